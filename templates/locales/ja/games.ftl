### Past games: the list, replay, importing and statistics.

## A game in one line

pairing-computer = 「{ $level }」と対戦（{ $side }番）
pairing-people = { $who } 対 { $rival }
move-count = { $count }手
remark-continued = 指定の局面から
remark-helped = 手助けあり
remark-helped-one = { $who }に手助けあり

## The list

your-games = 対局の記録
no-games-yet = まだ記録がありません。対局は、途中のものもふくめて、すべてここに残ります。
find-opponent = 相手
find-any-opponent = すべての相手
find-result = 結果
find-any-result = すべての結果
none-found = 条件に合う対局はありません。
show-all-games = すべての対局を表示
newest-games = 最新の対局
older-games = 以前の対局
download-all = すべてダウンロード
download-in-parts = 1つのファイルで取り込める数をこえているため、古い順に分けてダウンロードします。
download-part = その{ $number }

## Deleting a game

delete-this-game = この対局を削除
ask-delete-game = この対局を削除しますか？
delete-game-loses = 記録と成績から消え、ふり返りと、この対局から作られた問題もなくなります。元にはもどせません。
delete-game-dial = 「おまかせ」の強さは、この対局がなかったものとして決まります。
delete-game-leaves-other = { $who }の側に記録があれば、そちらはそのまま残ります。
delete-the-game = 削除する
keep-it = 残しておく
done-delete-game = 対局を削除しました。
done-delete-game-before = 削除するものは、もうありませんでした。

## Importing

import-about = ほかのサイトやソフトの棋譜を取り込んで、再生やふり返りができます。どの対局者があなたかを指定すると、損をしやすいところもコーチが調べます。星や、コンピューターとの成績には入りません。
import-paste = f5d6c3のような手順、盤面、リンク、またはPGN・GGF・SGFなどの棋譜を貼り付けてください
import-file = ファイルも選べます（合計{ $limit } MiBまで）。選ぶと、入力欄の代わりにファイルを読み込みます。WTHOR形式では、.jouと.trnのファイルも選ぶと名前が入ります。
import = 取り込む
nothing-imported = 何も取り込んでいません。
choose-games = 対局を選ぶ
import-holds = この棋譜には{ $count }局入っています。
import-found =
    { $count ->
        [0] 条件に合う対局はありません。
       *[other] 条件に合うのは{ $count }局です。
    }
import-search-label = 対局をさがす
search = 検索
import-all = { $count }局すべてを取り込む
import-all-found = この{ $count }局を取り込む
import-or-tick = 取り込む対局をチェックして選ぶこともできます
import-ticked = チェックした対局を取り込む
import-none-ticked = チェックされた対局がないため、何も取り込んでいません。
import-earlier = 前のページ
import-later = 次のページ
import-another = 別の棋譜を選ぶ
import-stopped = 取り込みが途中で止まりました。{ $count }局は取り込んであります。
import-stopped-advice = 同じ対局をもう一度取り込むと、残りだけが追加されます。
done-import-many = { $count }局を取り込みました。
done-import-all-known = { $count }局すべてが記録に入っています。重複はありません。
done-import-known = すでに記録にある{ $count }局は、取り込みませんでした。
done-import = 対局を保存しました。
done-import-before = この対局は記録に入っています。重複はありません。

## Statistics

your-statistics = あなたの成績
progress-ladder = 勝った相手 <b>{ $count }</b>/{ $total }
progress-ladder-none = まずは1勝
progress-lessons = 終わったレッスン <b>{ $count }</b>/{ $total }
progress-lessons-none = 最初のレッスンへ
progress-puzzles = 問題レート <b>{ $rating }</b>
progress-puzzles-none = 最初の問題に挑戦
nothing-to-count = ここでの対局の成績は、まだありません。
results-by-level = 相手別の成績
won = 勝ち
lost = 負け
drawn = 引き分け
tally-played = { $count }局
tally-won = { $count }勝
tally-won-with-help = 手助けありで{ $count }勝
tally-lost = { $count }敗
tally-drawn = { $count }分け
tally-unfinished = 途中{ $count }局
tally-best-win = 最高の勝ち +{ $count }
column-game = 対局（古い順）
column-lead = 石差
column-accuracy = 正確さ
help-is = 「手助け」とは、ヒント、待った、大きなミスの前に止めてもらうこと、評価値の表示、対局中の検討のことです。「最高の勝ち」は、手助けなしで勝ったときの最大の石差です。
head-to-head-heading = 対戦成績
handicap-heading = ハンデ戦
recent-results = 最近の結果
recent-tally = { $own }勝{ $theirs }敗{ $drawn }分け
won-by-all = 64石勝ち
lost-by-all = 64石負け
your-accuracy = あなたの正確さ
your-accuracy-note = ふり返りのすんだ対局から
charts-as-table = グラフを表で見る
by-resignation = 途中で決着
dial-now = いまの強さ { $dial } / 100
dial-top = 100：「つよい」より上
dial-bottom = 0：でたらめに打つより弱い
dial-history = 最近の対局での強さは、{ $dials }でした。
dial-about = 手助けなしで勝つと強くなります。負けたり、こうさんしたり、負けそうな対局を中断したりすると弱くなります。
play-match-me = 「おまかせ」と対戦
reset-the-statistics = 成績をリセット
ask-reset = 成績をリセットしますか？
reset-loses = 成績・星・傾向の分析が、最初の状態にもどります。あなたの側の対戦成績と、「おまかせ」の強さも同じです。対局の記録・レッスン・問題・問題レートは残ります。
keep-them = 残しておく
done-reset = 成績をリセットしました。
pairing-claimed = { $rival }と対戦（{ $side }番）
remark-elsewhere = 外部の対局
remark-xot = XOT形式の序盤
import-games = 棋譜を取り込む
search-note = 対局者、大会名、年、定石、またはf5 d6のような最初の手順でさがせます。
find-words = 名前・年・手順
filters = 絞り込み
find-whose = 対局の種類
find-all-games = すべての対局
find-played-here = ここでの対局
find-claimed = 自分の外部の対局
find-others = ほかの人の対局
either-color = 黒番・白番とも
as-black = 黒番
as-white = 白番
left-out = 読み込めなかった{ $count }局は、除いてあります。
annotations-not-kept = この棋譜にはコメントや変化がありますが、「記録」には保存されません。残すには、<a href="{ $link }">研究として取り込んでください</a>。
better-as-collection = あなた自身の対局ではないようです。棋譜集にすれば、記録の一覧には入らず、局面ごとに打たれた手を「実戦データ」で調べられます。
add-to-explorer = 実戦データに追加
make-it-a-collection = <a href="{ $link }">実戦データ用の棋譜集</a>なら、もっと多く入れられます。
which-player-is-you = あなたはどの対局者ですか？
none-of-them = この中にはいない
search-for-your-name = ほかの名前は、検索でさがせます。
ticked-elsewhere = 一覧のほかの場所でも、{ $count }局がチェックされています。
done-import-repeated = 棋譜の中で重複していた{ $count }局は、取り込みませんでした。
done-import-study = コメントと変化は、「研究」に保存しました。
done-claim =
    { $count ->
        [0] 取り込んだ棋譜に、その名前の対局はもうありません。
       *[other] { $count }局をあなたの対局にしました。損をしやすいところは、「成績」に表示されます。
    }
done-release =
    { $count ->
        [0] その名前であなたの対局になっているものは、ありません。
       *[other] { $count }局を、あなたの対局から外しました。
    }
which-games-are-mine = 取り込んだ棋譜から自分の対局を選ぶ
claiming-about = コーチがあなたの対局をふり返り、損をしやすいところを見つけて、ミスを問題にします。星、「おまかせ」の強さ、コンピューターとの成績には影響しません。
your-names-elsewhere = あなたの名前
names-in-other-games = 取り込んだほかの棋譜にある名前
another-name = 別の名前
this-is-me = これは自分
not-me = 自分ではない
not-my-game = 自分の対局ではない
mark-xot = 最初の8手を指定の手にする（XOT）
unmark-xot = 最初の8手を指定の手にしない
done-mark-xot = 最初の8手は指定の手として扱い、判定しません。
done-unmark-xot = この対局のすべての手を判定します。
latest-imports = 最近の取り込み
imported-at = { $count }局（{ $date } { $time }）
take-back-import = 取り消す
delete-found-games = この検索に合う対局をすべて削除
ask-delete-games = { $count }局を削除しますか？
delete-games-loses =
    { $count ->
        [1] 記録と成績から消え、ふり返りと、この対局から作られた問題もなくなります。元にはもどせません。星は残ります。
       *[other] 記録と成績から消え、ふり返りと、これらの対局から作られた問題もなくなります。元にはもどせません。星は残ります。
    }
delete-the-games = { $count }局を削除する
done-delete-games = { $count }局を削除しました。
delete-game-keeps-star = この対局でもらった星は残ります。
nothing-to-download = ダウンロードできる対局や研究は、まだありません。
reviewing-games = コーチが対局を調べています。残りは{ $count }局です。
check-again = もう一度確認
whole-file-left-out = このファイルからは、何も読み込んでいません。
