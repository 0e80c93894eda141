### Past games: the list, replay, importing and statistics.

## A game in one line

pairing-computer = 「{ $level }」と対戦（{ $side }番）
pairing-people = { $who } 対 { $rival }
move-count = { $count }手
remark-imported = 取り込んだ棋譜
remark-continued = 指定の局面から
remark-helped = 手助けあり
remark-helped-one = { $who }に手助けあり

## The list

your-games = 対局の記録
no-games-yet = まだ記録がありません。対局は、途中のものもふくめて、すべてここに残ります。
find-opponent = 相手
find-any-opponent = すべての相手
find-imported = 取り込んだ棋譜
find-result = 結果
find-any-result = すべての結果
find-name = 名前・大会名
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
done-delete-game-before = その対局は、もう記録にありません。

## Importing

import-a-game = 棋譜を取り込む
import-about = ほかのサイトやソフトの棋譜（きふ）を取り込んで、再生したり、ふり返ったり、好きな手から続きを打ったりできます。成績には入りません。
import-paste = f5d6c3のような手順、盤面、リンク、またはPGN・GGF・SGFなどの棋譜を貼り付けてください
import-file = ファイルも選べます（合計{ $limit } MiBまで）。選ぶと、入力欄の代わりにファイルを読み込みます。WTHOR形式では、.jouと.trnのファイルも選ぶと名前が入ります。
import = 取り込む
nothing-imported = 何も取り込んでいません。
choose-games = 対局を選ぶ
import-holds = この棋譜には{ $count }局が入っています。
import-found =
    { $count ->
        [0] 条件に合う対局はありません。
       *[other] 条件に合うのは{ $count }局です。
    }
import-search-label = 対局をさがす
import-search-note = 対局者、大会名、年、またはf5d6のような最初の手順でさがせます。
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
done-import = 棋譜を取り込みました。
done-import-before = この対局は記録に入っています。重複はありません。

## Statistics

your-statistics = あなたの成績
progress-ladder = 勝った相手 <b>{ $count }</b>/{ $total }
progress-ladder-none = まずは1勝
progress-lessons = 終わったレッスン <b>{ $count }</b>/{ $total }
progress-lessons-none = 最初のレッスンへ
progress-puzzles = 問題レート <b>{ $rating }</b>
progress-puzzles-none = 最初の問題に挑戦
nothing-to-count = まだ成績はありません。対局は、1手目を打ったときから数えます。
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
help-is = 「手助け」とは、ヒント、待った、評価値の表示のことです。「最高の勝ち」は、手助けなしで勝ったときの最大の石差です。
head-to-head-heading = 対戦成績
handicap-heading = ハンデ戦
recent-results = 最近の結果
recent-tally = { $own }勝{ $theirs }敗{ $drawn }分け
won-by-all = 64石勝ち
lost-by-all = 64石負け
your-accuracy = あなたの正確さ
your-accuracy-note = ふり返りのすんだ対局から
charts-as-table = グラフを表で見る
by-resignation = こうさん
dial-now = いまの強さ { $dial } / 100
dial-top = 100：「つよい」より上
dial-bottom = 0：でたらめに打つより弱い
dial-history = 最近の対局での強さは、{ $dials }でした。
dial-about = 手助けなしで勝つと強くなります。負けたり、こうさんしたり、負けそうな対局を中断したりすると弱くなります。
play-match-me = 「おまかせ」と対戦
reset-the-statistics = 成績をリセット
ask-reset = 成績をリセットしますか？
reset-loses = あなたの側の対戦成績もふくめて、すべての数が0にもどり、「おまかせ」も最初の強さにもどります。対局は「記録」に残ります。
keep-them = 残しておく
done-reset = 成績をリセットしました。
