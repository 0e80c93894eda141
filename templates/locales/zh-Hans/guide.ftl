## The way through

the-course = 课程
stage-rules = 基本玩法
stage-corners = 角的学问
stage-moves = 下出好棋
stage-edges = 边与陷阱
stage-ending = 残局
start-course = 开始学习
continue-course = 继续学习
course-finished = 你学完了全部课程！
course-finished-advice = 下一盘试试身手，或者做几道棋题巩固一下吧。
lessons-finished = 已学完 { $count } 课，共 { $total } 课
exercises-solved = 已做对 { $count }/{ $total } 题
all-lessons = 全部课程

## A lesson

lesson-number = 第 { $number } 课
you-play = 你下 { $square }。
white-plays = 白方下 { $square }。
play-instead = 退回去，改下 { $square }。
your-turn = 你来试试
remember = 记住
board-key = 圆点表示刚下的棋子，圆圈表示被它翻过来的棋子。格子的名字由列的字母和行的数字组成，比如左上角是 a1。

## An exercise

exercises = 练一练
exercise-of-total = 第 { $number }/{ $total } 题
exercise-number = 第 { $number } 题
exercise-number-solved = 第 { $number } 题，已做对
next-exercise = 下一题
next-lesson = 下一课
lesson-finished = 这一课学完了，真棒！
back-to-lesson = 回到本课
more-puzzles = 更多棋题
look-for-bracket = 找一找，哪颗白子的后面有黑子？
not-quite = 还差一点。

## Questions

questions = 常见问题
questions-othello = 黑白棋和奥赛罗棋（Othello）一样吗？
questions-othello-answer = 差不多。黑白棋（Reversi）诞生于 19 世纪 80 年代。Othello 是一个商标，指 20 世纪 70 年代推出的版本，它规定开局的四颗棋子交叉摆放。如今大多数人都这样开局，本游戏也是如此。本游戏与该商标的所有者没有任何关系。
questions-skipped = 为什么跳过了我？
questions-skipped-answer = 因为你下在哪里都翻不了棋子，只能跳过，由对方接着下。请看<a href="{ $link }">跳过的规则</a>。
questions-anywhere = 想下哪里都可以吗？
questions-anywhere-answer = 不可以。只能下在空格里，而且至少要翻对方一颗棋子。这样的格子都标有“+”。
questions-diagonals = 斜着夹住也算吗？
questions-diagonals-answer = 算，和横着、竖着一样。
questions-capture = 每步翻得越多就越容易赢吗？
questions-capture-answer = 多半不是。开局翻得太多，往往会让对手能下的地方变多，你能下的地方变少。请看<a href="{ $link }">为什么棋子少反而好</a>。
questions-not-full = 棋盘没下满，算谁赢？
questions-not-full-answer = 双方都没有地方可下时，谁的棋子多谁就赢。空格不算给任何一方，棋子一样多就是平局。
questions-multiplayer = 可以和别人一起玩吗？
questions-multiplayer-answer = 两个人可以共用一个棋盘：在<a href="{ $link }">新对局</a>里选择另一位玩家或客人就行。不支持跨设备联机对战。几个人也可以在同一个浏览器上各自保存对局，请到“设置”里的“玩家与设备”添加。
questions-kept = 我的对局保存在哪里？
questions-kept-answer = 只保存在运行本站的那台电脑上。它靠 Cookie 认出哪些对局是你的，所以不需要账号。用一次性登录码，就能<a href="{ $link }">把对局带到另一个浏览器</a>。就算 Cookie 丢了，对局也还在，向服务器管理员要一个登录码就能找回。
lesson-begins-with-example = 这一课先看一个例子。点一下棋盘就能看到。
