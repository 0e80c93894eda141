## Hints

hint-is = 提示：{ $square }。
hint-idea = 给你一条线索。
show-the-square = 告诉我下哪里
hint-only-move = 你只有这里可以下。
hint-all-alike = 下哪里都行，这几种下法是对称的。
hint-any-will-do = 这几种下法都差不多。

## Stopping at a blunder

blunder-stop = 等一下，{ $square } 是严重失误。
take-it-back = 收回这步
play-it-anyway = 就这么下
setting-stop = 严重失误时叫住我
setting-stop-note = 教练会告诉你这步棋的后果，你可以收回重下。被叫住算作使用辅助。

## Why a move was worse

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
practise-moments = 练一练这些局面
every-move = 每一步
column-move = 棋步
column-verdict = 评价
column-better = 更好下法
column-cost = 损失
column-blacks-lead = 黑方领先

## The ideas that cost most, under Stats

costly-ideas = 你在哪里最吃亏
costly-ideas-add-up = 对手失误时你会赢回棋子，所以加起来可能比终局的差距还大。
costly-ideas-about =
    { $count ->
        [1] 根据你上一局的复盘得出。
       *[other] 根据你最近 { $count } 局的复盘得出。
    }
discs-a-game =
    { $count ->
        [0] 每局不到 1 子
       *[other] 每局约 { $count } 子
    }
trend-improving = ↘ 有进步
trend-steady = → 没有变化
trend-worsening = ↗ 最近亏得更多
