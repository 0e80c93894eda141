## The status line: what just happened

you-played = 你下了 { $square }。
played = { $who }下了 { $square }，翻了 { $count } 颗棋子。
passes = { $who }没有地方可下，跳过一轮。
computer-played = 电脑下了 { $square }，翻了 { $count } 颗棋子。
computer-played-again = 你没有地方可下，所以电脑接着下了 { $squares }。
computer-passed = 电脑没有地方可下，你接着下。
taken-back = 已悔棋。
nothing-to-undo = 现在没有棋可以悔。
page-was-stale = 刚才的页面已过期，操作没有生效。
game-is-paused = 对局已暂停。
thinking = 电脑正在思考……
one-moment = 请稍等……
unreachable = 连不上服务器，棋盘可能不是最新的。连接恢复后会自动更新。
not-sent = 没能发送到服务器，请再试一次。

## The status line: a move that was refused

square-taken = { $square } 已经有棋子了。
brackets-nothing = 下在 { $square } 一颗棋子也翻不了。
after-the-end = 对局已经结束，不能再下 { $square }。
choose-marked = 试试有“+”的格子。
nudge = 这里不能下。试试有“+”的格子。
choose-empty = 请选一个空格子。
must-trap =
    { $color ->
        [black] 新下的棋子要和另一颗黑子一起，把白子夹在中间。
       *[white] 新下的棋子要和另一颗白子一起，把黑子夹在中间。
    }
not-a-square = 棋盘上没有“{ $text }”这一格。
how-to-type = 请输入一个字母（a 到 h）和一个数字（1 到 8），例如 d3。
cannot-pass = 你还有地方可下，不能跳过。没有地方可下时，会自动帮你跳过。

## The status line: what comes next

you-are = 你是{ $side }。
your-move = 轮到你了。
your-move-by-marks = 轮到你了，选一个有“+”的格子吧。
to-move = 轮到{ $who }。
to-move-as = 轮到{ $who }（{ $side }）。
you-resigned = 你认输了，电脑获胜。
resigned = { $who }认输，{ $rival }获胜。
neither-can-move = 双方都没有地方可下了。
over-you-won = 对局结束：{ $score }，你赢了！
over-you-lost = 对局结束：{ $score }，你输了。
over-won = 对局结束：{ $score }，{ $who }赢了。
over-drawn = 对局结束：{ $score }，平局。
game-is-over = 这局棋已经结束了。

## Round the board

opponent-is = { $level }
level-at-dial = 智能陪练 { $dial }
two-players = 双人对局
game-is-elsewhere = 这局棋需要两个人都在场
game-is-elsewhere-about = 另一位玩家不在这个浏览器上。请到你们共用的浏览器上继续，或者在这里另开一局。
paused = 已暂停
paused-is-saved = 棋局已经保存好，随时可以接着下。
undo = 悔棋
hint = 提示
pause = 暂停
resign = 认输
type-a-move = 输入坐标
enter-move = 落子
moves = 棋谱
pass = 跳过
no-moves-yet = 还没有落子。第一次玩黑白棋？<a href="{ $link }">两分钟就能学会。</a>
replay-share-download = 回放、分享或下载
overlays = 教练标注
overlay-values = 每步棋的估值
overlay-values-note = 下这一步预计能领先多少子。算作使用辅助。
overlay-stable = 稳定子
overlay-stable-note = 用方框标出，它们再也不会被翻转。
overlay-gifts = 会送角的下法
overlay-gifts-note = 用“!”标出
apply = 应用
values-follow = 估值：
the-rules = 黑白棋（奥赛罗棋）的规则
rule-place = 放下一颗棋子，让它和你的另一颗棋子在一条直线上夹住对方的棋子。
rule-flip = 夹住的棋子全都翻成你的颜色。如果哪里都夹不住，就跳过这一轮。
rule-end = 双方都没有地方可下时，谁的棋子多，谁就赢。
marks-and-keys = 标记与按键
legend-legal = 可以下的地方
legend-hint = 提示的位置
legend-placed = 圆点：刚下的棋子
legend-flipped = 圆圈：刚翻的棋子
keys = 把鼠标移到“+”上或者长按它，可以看到会翻哪些棋子。按 Tab 键依次选中可以下的格子，按回车或空格键落子。启用 JavaScript 后，可以用方向键、Home 和 End 键在棋盘上移动，按 Esc 键暂停。在文本浏览器里，X 是黑子，O 是白子。

## A result

score = { $own } 比 { $theirs }
result-you-won = 你赢了，{ $score }
result-you-lost = 你输了，{ $score }
result-won = { $who }赢了，{ $score }
result-drawn = 平局，{ $score }
result-you-resigned = 你认输了
result-unfinished = 未下完
play-again = 再来一局
head-to-head =
    { $drawn ->
        [0] 目前战绩：{ $who }胜 { $own } 局，{ $rival }胜 { $theirs } 局。
       *[other] 目前战绩：{ $who }胜 { $own } 局，{ $rival }胜 { $theirs } 局，平 { $drawn } 局。
    }
head-to-head-at-handicap =
    { $drawn ->
        [0] 这样让角的战绩：{ $who }胜 { $own } 局，{ $rival }胜 { $theirs } 局。
       *[other] 这样让角的战绩：{ $who }胜 { $own } 局，{ $rival }胜 { $theirs } 局，平 { $drawn } 局。
    }
one-sided = 最近 { $count } 局都是同一方获胜。想让胜负更有悬念，可以试试：
offer-even = 不让角，下一盘
offer-corners-to-you = 你先占 { $count } 个角再开始
offer-corners-to-computer = 让电脑 { $count } 个角
offer-corners = 让{ $who } { $count } 个角

## Questions before resigning and undoing

ask-resign = 这局要认输吗？
ask-who-resigns = 这局谁认输？
resign-to-computer = 认输后算电脑赢。这局棋仍然可以回放和复盘。
resign-to-person = 认输后算对方赢。这局棋仍然可以回放和复盘。
seat-resigns = { $who }认输
keep-playing = 接着下
ask-undo = 这局已经结束，还要悔棋吗？
undo-loses-your-win = 这局是你全靠自己赢的。一旦悔棋，这场胜利就找不回来了；就算再赢，也只记为“辅助获胜”。
undo-loses-win = 这局是{ $who }全靠自己赢的。悔棋会取消这个结果，对局继续。
undo-loses-dial = 智能陪练的强度也会回到这场胜利之前。
undo-anyway = 仍要悔棋
keep-the-win = 保留胜利
result-you-lost-on-time = 你超时输了
result-you-won-on-time = 对手超时，你赢了
result-you-won-by-resignation = 对手认输，你赢了
result-won-on-time = 对手超时，{ $who }赢了
result-won-by-resignation = 对手认输，{ $who }赢了
you-ran-out-of-time = 你超时了，电脑获胜。
ran-out-of-time = { $who }超时，{ $rival }获胜。
time-is-up = 时间到了。
end-the-game = 结束对局
time-left = { $who }的剩余时间
help-costs-star = 靠辅助获胜得不到星星。
no-star-helped = 这局用了辅助，所以没有星星。
no-star-handicap = 这局是让角对局，所以没有星星。
no-star-set-position = 这局是从指定局面开始的，所以没有星星。
offer-fewer-corners = 少让一个角再下
how-to-play = 怎么玩
tell-me-more = 详细说说
hint-try-the-star = 试试 { $square }，就是有星星的那一格。
gist-only-move = 你只有这里可以下。
gist-corner = 这一步能占到角！
gist-play-again = 下完还是轮到你！
gist-keeps-corners = 这一步不会送角。
gist-few-replies = 这样下，电脑能下的地方最少。
gist-good-square = 这是个好位置。
welcome-back = 欢迎回来
home-next-lesson = 你的下一课
home-puzzle = 来做道棋题
gist-stays-inside = 这一步靠近棋盘中间。
paused-on-the-clock = 对局已暂停，计时也停了，所以要等你继续下才会显示棋盘。
