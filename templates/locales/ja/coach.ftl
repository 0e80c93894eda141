### Hints and reviews.

## Hints

hint-is = ヒントは{ $square }です。
hint-idea = 考え方のヒントです。
show-the-square = マスを見る
hint-only-move = 置けるマスは、ここだけです。
hint-all-alike = 向きがちがうだけで同じ形になるので、どこに置いてもかまいません。
hint-any-will-do = ここでは、どこに置いてもあまり差はありません。
hint-is-marked = いちばんよい手は、しるしのついたマスのどれかです。
hint-trap = 苦しいゲームですが、この手はわなになります。{ $other }の安全そうな手{ $total }通りのうち、{ $count }通りは勝ちをのがす手です。
hint-resistance = 苦しいゲームですが、この手ならねばれます。
hint-proven-win = { $square }がよい理由は見えにくいのですが、最後まで読み切ると、相手がどう応じても勝てる手です。
hint-proven-draw = { $square }がよい理由は見えにくいのですが、最後まで読み切ると、引き分けにできる手です。勝てる手はありません。
hint-hard-to-see = { $square }がよい本当の理由は、盤面からは見えにくいものです。先まで進めてみるとわかります。

## Stopping at a blunder

blunder-stop = ちょっと待って！{ $square }は大きなミスです。
take-it-back = やり直す
play-it-anyway = このまま置く
setting-stop = 大きなミスの前に止める
setting-stop-note = どこがいけないかをコーチが教えてくれて、やり直せます。止められると「手助けあり」になります。

## Why a move was worse

hard-to-see = { $square }のどこが悪いのかは、盤面を見ただけではわかりにくいところです。
rest-is-hard-to-see = ほかにどんな損があるのかは、盤面を見ただけではわかりにくいところです。
strongest-answer = { $square }に対して、{ $other }のいちばんきびしい手は{ $reply }です。
cost-exact = これより{ $count }石得をする手があります。
cost-about = これより{ $count }石ほど得をする手があります。

## Where a move leads

line-draws = { $square }なら、引き分け
line-you-win = { $square }なら、あなたの{ $count }石勝ち
line-wins = { $square }なら、{ $who }の{ $count }石勝ち
line-you-lose = { $square }なら、あなたの{ $count }石負け
line-loses = { $square }なら、{ $who }の{ $count }石負け
line-even = { $square }なら、ほぼ互角
line-you-ahead = { $square }なら、あなたが{ $count }石ほど勝ちそう
line-ahead = { $square }なら、{ $who }が{ $count }石ほど勝ちそう
line-you-behind = { $square }なら、あなたが{ $count }石ほど負けそう
line-behind = { $square }なら、{ $who }が{ $count }石ほど負けそう
board-after = { $squares }と進んだ局面
step-through = 1手ずつ見る
step-through-line = { $square }からの進み方を1手ずつ見る
exact = 読み切り

## The review

verdict-given = 指定の手
verdict-forced = 唯一の手
verdict-best = 最善手
verdict-good = ほぼ最善
verdict-inaccuracy = 疑問手
verdict-mistake = 悪手
verdict-blunder = 大悪手
who-stood-better = 形勢の移り変わり
who-stood-better-note = その時点の石数ではなく、最終結果の見込みです
black-ahead = 黒が優勢
white-ahead = 白が優勢
seat-accuracy = { $who }：正確さ <b>{ $count }%</b>
the-lesson = この対局で学べること
lesson-for = { $who }へ
no-lesson = この対局では、気になるくせは特にありませんでした。
takeaway-idea = いちばん損が大きかったのは、このポイントです（{ $numbers }手目の{ $count }回）。
takeaway-passed-over = 同じ{ $square }というよい手を、{ $count }回見送りました（{ $numbers }手目）。
check-passed-over = 次からは、前の番で考えたマスをもう一度見直しましょう。
well-found = お見事
find = { $number }手目：{ $who }が、ただ一つの好手{ $square }を見つけました
find-yours = { $number }手目：ただ一つの好手{ $square }を見つけました
column-idea = ポイント
moments = 勝負の分かれ目
moment = { $number }手目：{ $who }は{ $square }に打ちましたが、{ $better }のほうがよい手でした
moment-yours = { $number }手目：{ $square }に打ちましたが、{ $better }のほうがよい手でした
moment-legend = 「?」が実際に打った手、「*」がよりよい手です。
swing-exact = この手で、勝ちが負けに変わりました。
swing-likely = この手で、優勢から劣勢に変わりました。
no-moments-of-yours = あなたの手に、はっきりしたミスはありませんでした。
no-moments = この対局で選ばれた手に、はっきりしたミスはありませんでした。
every-move = すべての手
review-method = 石差は、双方が最善をつくしたときの終局時の差で、空きマスは勝った側に数えます。残り{ $count }マスからは正確な値で、それより前はコンピューターの推定値です。正確さは、すべて最善手なら100%で、1手あたりの平均の損が{ $number }石ふえるごとに半分になります。ほかに打つところがなかった手は数えず、大きく負けているときのよい手ほど、軽く数えます。
column-move = 手
column-verdict = 判定
column-better = よりよい手
column-cost = 石損
column-blacks-lead = 黒から見た石差

## The ideas that cost most, under Stats

costly-ideas = 損をしやすいところ
discs-a-game =
    { $count ->
        [0] 1局あたり1石未満
       *[other] 1局あたり約{ $count }石
    }
trend-improving = ↘ よくなっています
trend-steady = → 変わりません
trend-worsening = ↗ 最近、損が増えています
what-follows = この先の進行
move-took = 考えた時間は{ $time }です。
column-time = 時間
next-game = 次のゲーム
full-review = くわしいふり返り
one-thing-to-learn = これだけはおぼえよう
praise-find = お見事！{ $number }手目に、たった1つのよい手{ $square }を見つけました。
praise-corners = お見事！角を{ $count }つ取りました。
praise-good-moves =
    { $count ->
        [0] どのゲームにも、学べることがあります。
       *[other] お見事！よい手を{ $count }回見つけました。
    }
you-left-repertoire = { $number }手目で<a href="{ $link }">レパートリー</a>から外れました。打ったのは{ $square }ですが、用意した手は{ $better }です。
they-left-repertoire = 相手が{ $number }手目の{ $square }で、<a href="{ $link }">あなたのレパートリー</a>から外れました。
repertoire-ended = <a href="{ $link }">レパートリー</a>の手順どおりに最後まで進みました。{ $number }手目からは、用意した手順の先です。
