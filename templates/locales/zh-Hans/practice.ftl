## An attempt at any puzzle

right = 对了！
keep-going = 接着下。
puzzle-right = 正解就是 { $square }。
puzzle-wrong = 不是 { $square }。
lets-win-go = 下 { $square } 就赢不了了。
solved-by = 做对了！{ $score }，你赢了！
solved = 做对了
not-that-one = 不是这一步
answer-is = 答案是 { $better }。
play-the-answer = 下下看，会发生什么。
why-not = 为什么不行
why-it-works = 好在哪里
try-again = 再试一次
show-answer = 看答案
next-puzzle = 下一题
more-practice = 更多练习
all-practice = 全部练习

## Practising one's own mistakes

own-mistakes = 你的错题本
puzzles-waiting = 有 { $count } 个你实战中的局面等着你。这次能找到更好的下法吗？
no-puzzles-waiting = 暂时没有错题。每下完一局，你最吃亏的那几步就会变成棋题，收在这里。
puzzles-solved = 已做对 { $count } 题。
puzzles-later = 做错的 { $count } 题会在一小时内再次出现。
start-practice = 开始
find-better-move = 找出更好的下法
puzzle-was = 实战中，这里下的是 { $square }。
puzzle-was-fine = 仔细算下来，实战的 { $square } 其实也是好棋。
puzzle-back-soon = 这道题过一会儿还会出现，到时再试一次。
puzzle-back-in = 这道题 { $count } 天后还会出现，看看你记住了没有。
puzzle-learned = 这道题你已经掌握了，以后不会再出现。
see-the-game = 查看原局

## Endgames

endgames = 残局
endgames-about = 只有一种下法能赢，而且电脑的应对不会出错。空格越多，题目越难。
empty-squares = { $count } 个空格
win-from-here = 赢下这个残局
now-win-from-here = 只有一种下法能赢。把它找出来，一直下到终局。
another-puzzle = 再来一题
harder-puzzle = 来道更难的

## The bank

puzzle = 棋题
puzzle-on-theme = { $concept }
find-best-move = 找出最佳下法。
find-only-win = 只有一种下法能赢，把它找出来。
your-rating = 等级分 { $rating }
rating-up = 等级分 { $rating } <b class="gain">+{ $change }</b>
rating-down = 等级分 { $rating } <b>−{ $change }</b>
puzzle-rated = 这道题的难度是 { $rating } 分。
only-first-try-counts = 这道题你以前做过，只有第一次作答才计入等级分。
missed = 做错了
your-next-puzzle = 你的下一道题
solve-it = 去解题
puzzles-keep-pace = 题目难度会跟着你的水平变化，想停随时可以停。
rating-and-solved =
    { $count ->
        [0] 你的解题等级分是 <b>{ $rating }</b>。
       *[other] 你的解题等级分是 <b>{ $rating }</b>，已做对 { $count } 题。
    }
puzzle-of-the-day = 每日一题
daily-about = 这里的每个人做的都是同一道题。
daily-solved = 你做对了。明天还有新题。
daily-tried = 你已经试过了。明天还有新题。
try-todays = 试一试
themes = 选择专题
theme-size = { $count } 题
theme-solved = 已做对 { $count }/{ $total } 题
weakest-about = 你最有提升空间的专题：<b>{ $concept }</b>。
train-weakest = 专练薄弱专题
costs-rating = （算作做错，会扣等级分）
see-todays-again = 再看一遍
long-endgames = 长残局
long-endgames-about = 如果你有自己的对局或棋谱集，题目就从中选取。轮到的一方有办法赢；一旦下出错失胜局的一步，就会停下来。
keep-the-win-to-the-end = 这个局面你能赢。把胜势保持到终局吧。
step-of-total = 第 { $number }/{ $total } 题
next-moment = 下一个关键时刻
see-the-review = 查看复盘
practise-now = 马上练习
practise-now-about = 简短地练一轮：你的错题、针对你弱点的棋题、你准备的开局变化，再加一道残局题。
finish-round = 完成
round-done = 这一轮练完了
round-is-over = 你后来开始了新的一轮，所以那一轮已经结束。
round-score = 共 { $total } 题，你一次就做对的有 { $count } 题。
round-mistakes = 你在 { $count } 道错题里找到了更好的下法。
round-theme = 你做对了 { $count } 道“{ $concept }”专题的棋题。
round-openings = 你准备的开局变化，记对了 { $count } 步。
round-endgame = 你赢下了残局。
round-rating = 你的解题等级分从 { $instead } 变成了 <b>{ $count }</b>。
another-round = 再练一轮
