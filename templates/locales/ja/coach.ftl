### Hints and reviews.

## Hints

hint-is = ヒントは{ $square }です。
hint-idea = 考え方のヒントです。
show-the-square = マスを見る
hint-only-move = 置けるマスは、ここだけです。
hint-all-alike = 向きがちがうだけで同じ形になるので、どこに置いてもかまいません。
hint-any-will-do = ここでは、どこに置いてもあまり差はありません。

## Stopping at a blunder

blunder-stop = ちょっと待って！{ $square }は大きなミスです。
take-it-back = やり直す
play-it-anyway = このまま置く
setting-stop = 大きなミスの前に止める
setting-stop-note = どこがいけないかをコーチが教えてくれて、やり直せます。止められると「手助けあり」になります。

## Why a move was worse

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
step-through = 1手ずつ見る
step-through-line = { $square }からの進み方を1手ずつ見る
exact = 読み切り

## The review

verdict-given = 指定の手
verdict-forced = 唯一の手
verdict-best = 最善手
verdict-good = 好手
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
practise-moments = この場面を練習する
every-move = すべての手
column-move = 手
column-verdict = 判定
column-better = よりよい手
column-cost = 石損
column-blacks-lead = 黒から見た石差

## The ideas that cost most, under Stats

costly-ideas = 損をしやすいところ
costly-ideas-add-up = 相手のミスで石を取りもどすこともあるので、合計が最後の石差より大きくなることがあります。
costly-ideas-about =
    { $count ->
        [1] 前回の対局のふり返りから
       *[other] 最近{ $count }局のふり返りから
    }
discs-a-game =
    { $count ->
        [0] 1局あたり1石未満
       *[other] 1局あたり約{ $count }石
    }
trend-improving = ↘ よくなっています
trend-steady = → 変わりません
trend-worsening = ↗ 最近、損が増えています
