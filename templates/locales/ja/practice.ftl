### Puzzles.

## An attempt at any puzzle

right = 正解！
keep-going = その調子で続けましょう。
puzzle-right = 答えは{ $square }でした。
puzzle-wrong = { $square }ではありません。
lets-win-go = { $square }だと、勝ちをのがします。
solved-by = クリア！{ $score }で、あなたの勝ちです。
solved = 正解
not-that-one = ざんねん
answer-is = 答えは{ $better }です。
play-the-answer = そこに置いて、どうなるか見てみましょう。
why-not = うまくいかないわけ
why-it-works = うまくいくわけ
try-again = もう一度
show-answer = 答えを見る
next-puzzle = 次の問題
more-practice = もっと練習する
all-practice = 練習メニュー

## Practising one's own mistakes

own-mistakes = 自分のミスを復習
puzzles-waiting = あなたの対局から、問題が{ $count }問あります。こんどは、もっとよい手を見つけられるでしょうか？
no-puzzles-waiting = いまは問題がありません。対局が終わると、大きく損をした場面が問題になって、ここに出てきます。
puzzles-solved = { $count }問正解しました。
puzzles-later = まちがえた{ $count }問は、1時間以内にまた出てきます。
start-practice = 始める
find-better-move = もっとよい手をさがしましょう
puzzle-was = 実際の対局では、ここで{ $square }に打ちました。
puzzle-was-fine = よく調べてみると、対局で打った{ $square }もよい手でした。
puzzle-back-soon = この問題は、あとでもう一度出てきます。
puzzle-back-in = 身についたかたしかめるため、この問題は{ $count }日後にまた出てきます。
puzzle-learned = しっかり身についたので、この問題は卒業です。
see-the-game = 対局を見る

## Endgames

endgames = 終盤の問題
endgames-about = 勝てる手は1つだけで、コンピューターは最善の手で応じます。空きマスが多いほど、むずかしくなります。
empty-squares = { $count }マス空き
win-from-here = ここから勝ちましょう
now-win-from-here = 勝てる手は1つだけです。見つけて、最後まで打ちましょう。
another-puzzle = 別の問題
harder-puzzle = もっとむずかしく

## The bank

puzzle = 問題
puzzle-on-theme = { $concept }
find-best-move = いちばんよい手をさがしましょう。
find-only-win = 勝てる手は1つだけです。さがしましょう。
your-rating = レート { $rating }
rating-up = レート { $rating } <b class="gain">+{ $change }</b>
rating-down = レート { $rating } <b>−{ $change }</b>
puzzle-rated = この問題のレートは{ $rating }です。
only-first-try-counts = 前に挑戦した問題です。レートが変わるのは、最初の挑戦のときだけです。
missed = 不正解
your-next-puzzle = あなたへの次の問題
solve-it = といてみる
puzzles-keep-pace = 実力に合わせて、むずかしさが変わります。いつやめてもかまいません。
rating-and-solved =
    { $count ->
        [0] あなたの問題レートは<b>{ $rating }</b>です。
       *[other] あなたの問題レートは<b>{ $rating }</b>で、これまでに{ $count }問正解しました。
    }
puzzle-of-the-day = 今日の1問
daily-about = みんなに同じ問題が出ます。
daily-solved = 正解しました。明日は新しい問題が出ます。
daily-tried = 今日はもう挑戦しました。明日は新しい問題が出ます。
try-todays = 挑戦する
themes = テーマをえらぶ
theme-size = { $count }問
theme-solved = { $total }問中{ $count }問正解
weakest-about = いちばんのびしろがあるテーマは、<b>{ $concept }</b>です。
train-weakest = 苦手なテーマを練習
costs-rating = （不正解になり、レートが下がります）
see-todays-again = もう一度見る
long-endgames = 長い終盤の問題
long-endgames-about = あなたの対局や棋譜集があれば、そこから出題します。手番の側が勝てる局面から始まり、勝ちをのがす手を打つと、そこで止まります。
keep-the-win-to-the-end = 勝てる局面です。最後まで勝ちを守りきりましょう。
step-of-total = { $number } / { $total }
next-moment = 次の場面
see-the-review = ふり返りを見る
practise-now = いますぐ練習
practise-now-about = 自分のミス、損をしやすいテーマの問題、用意した序盤の手順、終盤の問題を、短い1セットで練習します。
finish-round = 終わる
round-done = 1セット終わりました
round-is-over = 別のセットを始めたため、そのセットは終了しています。
round-score = { $total }問中{ $count }問を、1回で正解しました。
round-mistakes = 自分がミスした場面のうち{ $count }問で、よりよい手を見つけました。
round-theme = 「{ $concept }」の問題に{ $count }問正解しました。
round-openings = 用意した序盤の手を、{ $count }手思い出せました。
round-endgame = 終盤の問題で勝ちきりました。
round-rating = 問題レートは、{ $instead }から<b>{ $count }</b>になりました。
another-round = もう1セット
