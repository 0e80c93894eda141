### The board page.

## The status line: what just happened

you-played = あなたは{ $square }に置きました。
played = { $who }が{ $square }に置いて、{ $count }こ返しました。
passes = { $who }は置けるマスがないので、パスしました。
computer-played = コンピューターが{ $square }に置いて、{ $count }こ返しました。
computer-played-again = あなたは置けるマスがないのでパスになり、コンピューターが続けて{ $squares }に置きました。
computer-passed = コンピューターは置けるマスがないので、パスしました。
taken-back = 手をもどしました。
nothing-to-undo = もどせる手がありません。
page-was-stale = 画面が古かったので、何も変えていません。
game-is-paused = ひと休み中です。
thinking = コンピューターが考えています…
one-moment = 少しお待ちください…
unreachable = サーバーにつながらないため、この画面は古いかもしれません。つながると、新しくなります。
not-sent = サーバーにとどきませんでした。もう一度ためしてください。

## The status line: a move that was refused

square-taken = { $square }には、もう石があります。
brackets-nothing = { $square }では、石を1つもひっくり返せません。
after-the-end = ゲームが終わっているので、{ $square }には置けません。
choose-marked = 「+」のマスをえらんでください。
nudge = そこには置けません。「+」のマスをえらんでください。
choose-empty = 空いているマスをえらんでください。
must-trap =
    { $color ->
        [black] 黒と黒で白をはさめるマスに置いてください。
       *[white] 白と白で黒をはさめるマスに置いてください。
    }
not-a-square = 「{ $text }」というマスはありません。
how-to-type = 「d3」のように、a〜hの文字と1〜8の数字を入れてください。
cannot-pass = 置けるマスがあるときは、パスできません。置けないときは、自動でパスになります。

## The status line: what comes next

you-are = あなたは{ $side }です。
your-move = あなたの番です。
your-move-by-marks = あなたの番です。「+」のマスをえらんでください。
to-move = { $who }の番です。
to-move-as = { $who }（{ $side }）の番です。
you-resigned = こうさんしたので、コンピューターの勝ちです。
resigned = { $who }がこうさんしたので、{ $rival }の勝ちです。
neither-can-move = どちらも置けなくなりました。
over-you-won = ゲーム終了！{ $score }で、あなたの勝ちです。
over-you-lost = ゲーム終了。{ $score }で、あなたの負けです。
over-won = ゲーム終了！{ $score }で、{ $who }の勝ちです。
over-drawn = ゲーム終了。{ $score }で、引き分けです。
game-is-over = ゲームは終わりました。

## Round the board

opponent-is = { $level }
level-at-dial = おまかせ { $dial }
two-players = ふたりで対戦
game-is-elsewhere = このゲームは、ふたりがそろうブラウザで遊べます
game-is-elsewhere-about = このブラウザには相手がいません。いっしょに使っているブラウザで続けるか、ここで別のゲームを始めてください。
paused = ひと休み中
paused-is-saved = ゲームはそのまま残してあります。
undo = 待った
hint = ヒント
pause = 休む
resign = こうさん
type-a-move = 文字で入力
enter-move = 置く
moves = 手順
pass = パス
no-moves-yet = まだありません。リバーシは初めてですか？<a href="{ $link }">遊び方は2分でわかります。</a>
replay-share-download = 再生・共有・ダウンロード
overlays = コーチの目じるし
overlay-values = 手のよさ（評価値）
overlay-values-note = 最後に何石の差がつきそうかを出します。「手助けあり」になります。
overlay-stable = 確定石（かくていせき）
overlay-stable-note = もうひっくり返らない石に、四角いわくがつきます。
overlay-gifts = 角を取られる手
overlay-gifts-note = 「!」がつきます。
apply = 決定
values-follow = 評価値：
the-rules = リバーシ（オセロ）のルール
rule-place = たて・よこ・ななめのどれかで、相手の石を自分の石ではさめるマスに置きます。
rule-flip = はさんだ石は、ぜんぶ自分の色になります。はさめるマスがなければ、パスです。
rule-end = どちらも置けなくなったとき、石の多いほうが勝ちです。
marks-and-keys = しるしとキーの使い方
legend-legal = 置けるマス
legend-hint = ヒントのマス
legend-placed = 点：いま置いた石
legend-flipped = 輪：いま返った石
keys = 「+」にマウスを合わせるか長おしすると、どの石が返るかわかります。Tabキーで置けるマスを順にえらび、Enterキーかスペースキーで置きます。JavaScriptが使えるときは、矢印キー・Home・Endでマスを移動し、Escキーでひと休みできます。テキストブラウザでは、Xが黒、Oが白です。

## A result

score = { $own }対{ $theirs }
result-you-won = { $score }であなたの勝ち
result-you-lost = { $score }であなたの負け
result-won = { $score }で{ $who }の勝ち
result-drawn = { $score }で引き分け
result-you-resigned = あなたがこうさん
result-unfinished = とちゅう
play-again = もう一回
head-to-head =
    { $drawn ->
        [0] これまでの成績は、{ $who } { $own }勝、{ $rival } { $theirs }勝です。
       *[other] これまでの成績は、{ $who } { $own }勝、{ $rival } { $theirs }勝、引き分け{ $drawn }回です。
    }
head-to-head-at-handicap =
    { $drawn ->
        [0] このハンデでの成績は、{ $who } { $own }勝、{ $rival } { $theirs }勝です。
       *[other] このハンデでの成績は、{ $who } { $own }勝、{ $rival } { $theirs }勝、引き分け{ $drawn }回です。
    }
one-sided = { $count }回続けて同じほうが勝っています。こうすると、いい勝負になりそうです。
offer-even = ハンデなしで遊ぶ
offer-corners-to-you = 角を{ $count }つもらって始める
offer-corners-to-computer = コンピューターに角を{ $count }つあげる
offer-corners = { $who }に角を{ $count }つあげる

## Questions before resigning and undoing

ask-resign = こうさんしますか？
ask-who-resigns = どちらがこうさんしますか？
resign-to-computer = コンピューターの勝ちになります。あとで再生やふり返りもできます。
resign-to-person = 相手の勝ちになります。あとで再生やふり返りもできます。
seat-resigns = { $who }がこうさんする
keep-playing = ゲームを続ける
ask-undo = 終わったゲームで「待った」をしますか？
undo-loses-your-win = あなたは手助けなしで勝ちました。「待った」をすると、この勝ちは消えて、元にもどせません。もう一度勝っても「手助けあり」の勝ちになります。
undo-loses-win = { $who }は手助けなしで勝ちました。「待った」をすると、この勝ちは消えて、ゲームが続きます。
undo-loses-dial = 「おまかせ」の強さも、勝つ前にもどります。
undo-anyway = それでも待ったをする
keep-the-win = 勝ちを残す
result-you-lost-on-time = 時間切れであなたの負け
result-you-won-on-time = 相手の時間切れであなたの勝ち
result-you-won-by-resignation = 相手のこうさんであなたの勝ち
result-won-on-time = 相手の時間切れで{ $who }の勝ち
result-won-by-resignation = 相手のこうさんで{ $who }の勝ち
you-ran-out-of-time = あなたの時間がなくなったので、コンピューターの勝ちです。
ran-out-of-time = { $who }の時間がなくなったので、{ $rival }の勝ちです。
time-is-up = 時間切れです。
end-the-game = ゲームを終える
time-left = { $who }の残り時間
help-costs-star = 「手助けあり」で勝っても、星はもらえません。
no-star-helped = 手助けがあったので、今回は星はもらえません。
no-star-handicap = ハンデがあったので、今回は星はもらえません。
no-star-set-position = とちゅうの形から始めたゲームなので、今回は星はもらえません。
offer-fewer-corners = ハンデの角を1つへらす
how-to-play = 遊び方
tell-me-more = もっとくわしく
hint-try-the-star = 星のマス、{ $square }に置いてみましょう。
gist-only-move = 置けるマスは、ここだけです。
gist-corner = 角が取れます！
gist-play-again = 続けてもう一回置けます！
gist-keeps-corners = ここなら、角を取られません。
gist-few-replies = コンピューターの置けるマスが、いちばん少なくなります。
gist-good-square = ここは、よいマスです。
welcome-back = おかえりなさい
home-next-lesson = 次のレッスン
home-puzzle = おすすめの問題
gist-stays-inside = まん中の近くに置く手です。
paused-on-the-clock = ひと休み中で、時計も止まっています。そのため、ゲームを続けるまで石は見えません。
