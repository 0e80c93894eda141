## Hints

hint-is = 提示：{ $square }。
hint-idea = 给你一条线索。
show-the-square = 告诉我下哪里
hint-only-move = 你只有这里可以下。
hint-all-alike = 下哪里都行，这几种下法是对称的。
hint-any-will-do = 这几种下法都差不多。
hint-is-marked = 最佳下法就在标出的格子里。
hint-trap = 这局很难挽回了，不过这一步设下了陷阱：{ $other }的 { $total } 种安全应对里，有 { $count } 种会错失胜局。
hint-resistance = 这局很难挽回了，不过这一步很顽强。
hint-proven-win = { $square } 好在哪里不容易看出来，但算到终局，不管对手怎么防守，这步棋都能赢。
hint-proven-draw = { $square } 好在哪里不容易看出来，但算到终局，这步棋能守住平局，而且这里没有能赢的下法。
hint-hard-to-see = { $square } 好在哪里，光看棋盘不容易看全，往后摆下去才显出来。

## Stopping at a blunder

blunder-stop = 等一下，{ $square } 是严重失误。
take-it-back = 收回这步
play-it-anyway = 就这么下
setting-stop = 严重失误时叫住我
setting-stop-note = 教练会告诉你这步棋的后果，你可以收回重下。被叫住算作使用辅助。

## Why a move was worse

hard-to-see = { $square } 错在哪里，从盘面上不容易看出来。
rest-is-hard-to-see = 这步棋还亏在哪里，从盘面上不容易看出来。
strongest-answer = 下 { $square } 之后，{ $other }最强的应对是 { $reply }。
cost-exact = 换一种下法能多得 { $count } 子。
cost-about = 换一种下法大约能多得 { $count } 子。

## Where a move leads

line-draws = 下 { $square }：平局
line-you-win = 下 { $square }：你赢 { $count } 子
line-wins = 下 { $square }：{ $who }赢 { $count } 子
line-you-lose = 下 { $square }：你输 { $count } 子
line-loses = 下 { $square }：{ $who }输 { $count } 子
line-even = 下 { $square }：大致均势
line-you-ahead = 下 { $square }：终局时你约领先 { $count } 子
line-ahead = 下 { $square }：终局时{ $who }约领先 { $count } 子
line-you-behind = 下 { $square }：终局时你约落后 { $count } 子
line-behind = 下 { $square }：终局时{ $who }约落后 { $count } 子
board-after = 下完 { $squares } 之后
step-through = 逐步查看
step-through-line = 逐步查看 { $square } 之后的变化
exact = 精确

## The review

verdict-given = 预设
verdict-forced = 唯一
verdict-best = 最佳
verdict-good = 好棋
verdict-inaccuracy = 疑问手
verdict-mistake = 失误
verdict-blunder = 严重失误
who-stood-better = 形势走向
who-stood-better-note = 看的是预计的终局结果，而不是当时的子数
black-ahead = 黑方占优
white-ahead = 白方占优
seat-accuracy = { $who }：准确率 <b>{ $count }%</b>
the-lesson = 这局棋的收获
lesson-for = 给{ $who }的建议
no-lesson = 这局棋没有特别突出的问题。
takeaway-idea = 在这个要领上吃亏最多，共 { $count } 次，在第 { $numbers } 步。
takeaway-passed-over = 同一个好点 { $square } 被错过了 { $count } 次，分别在第 { $numbers } 步。
check-passed-over = 下次记得再看看上一轮考虑过的格子。
well-found = 妙手
find = 第 { $number } 步：{ $who }找到了唯一的好棋 { $square }
find-yours = 第 { $number } 步：你找到了唯一的好棋 { $square }
column-idea = 要领
moments = 关键时刻
moment = 第 { $number } 步：{ $who }下了 { $square }，其实 { $better } 更好
moment-yours = 第 { $number } 步：你下了 { $square }，其实 { $better } 更好
moment-legend = “?”是实战下法，“*”是更好的下法。
swing-exact = 这一步把赢棋下成了输棋。
swing-likely = 这一步让优势变成了劣势。
no-moments-of-yours = 你没有下出明显的错棋。
no-moments = 这局实际下出的棋里，没有明显的错棋。
every-move = 每一步
review-method = “领先”指双方都按最佳下法下到终局时的子数差，剩下的空格算给胜方。空格不超过 { $count } 个时是精确值，在那之前是引擎的估值。如果每步都是最佳下法，准确率就是 100%；平均每步每多损失 { $number } 子，准确率就减半。只有一处可下的棋步不计入；落后越多，好棋的分量越轻。
column-move = 棋步
column-verdict = 评价
column-better = 更好下法
column-cost = 损失
column-blacks-lead = 黑方领先

## The ideas that cost most, under Stats

costly-ideas = 你在哪里最吃亏
discs-a-game =
    { $count ->
        [0] 每局不到 1 子
       *[other] 每局约 { $count } 子
    }
trend-improving = ↘ 有进步
trend-steady = → 没有变化
trend-worsening = ↗ 最近亏得更多
what-follows = 后续变化
move-took = 这一步用时 { $time }。
column-time = 用时
next-game = 下一局
full-review = 完整复盘
one-thing-to-learn = 学一招
praise-find = 真棒！第 { $number } 步你找到了唯一的好棋 { $square }。
praise-corners = 真棒！你占了 { $count } 个角。
praise-good-moves =
    { $count ->
        [0] 每下一局，都能学到一点东西。
       *[other] 真棒！你下出了 { $count } 步好棋。
    }
you-left-repertoire = 你在第 { $number } 步偏离了<a href="{ $link }">你的开局库</a>：实战下了 { $square }，你准备的是 { $better }。
they-left-repertoire = 对手在第 { $number } 步下了 { $square }，偏离了<a href="{ $link }">你的开局库</a>。
repertoire-ended = 这局棋按<a href="{ $link }">你的开局库</a>下完了整路变化，从第 { $number } 步起超出了准备的范围。
