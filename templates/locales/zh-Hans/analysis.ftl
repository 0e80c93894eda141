## Ways in

analysis-board = 分析棋盘
set-up-position = 摆局面
named-openings = 开局定式

## Where the board is

move-of-total = 第 { $number } 步，共 { $total } 步
move-of-variation = 变化，第 { $number } 步
at-move = 第 { $number } 步，共 { $total } 步。
at-move-of-variation = 变化，第 { $number } 步。
starting-position = 初始局面。
tap-to-begin = 点一个有标记的格子，黑白双方都由你来下。
steps = 逐步查看
step-start = 开头
step-back = 后退
step-next = 前进
step-end = 结尾
return-to-game = 回到实战
return-to-main-line = 回到主线

## The move list

make-main-line = 设为主线
sign-inaccuracy = ?!
sign-mistake = ?
sign-blunder = ??

## The engine's opinion

stands-even = 大致均势
stands-ahead = { $side }约领先 { $count } 子
stands-drawn = 双方都下对是平局
stands-to-win = { $side }可赢 { $count } 子
best-lines = { $side }的最佳下法
other-moves = 其他下法
values-estimated = 快速估值
values-at-depth = 估值，深度 { $count } 步
values-exact = 已算到终局，数值精确
look-deeper = 深入计算
look-deeper-note = “深入计算”最多用时 { $count } 秒，来得及的话会一直算到终局。
stop-looking = 停止
hide-values = 隐藏估值
show-values = 显示估值
values-are-hidden = 你会下哪里？
engine-is-busy = 引擎正忙，暂时无法给出估值。<a href="{ $link }">再试一次</a>
review-is-not-ready = 教练还在查看这盘棋，复盘马上就好。
open-when-ready = 完成后打开

## The coach's remarks

last-was-forced = 只有 { $square } 可下
last-was-best = { $square } 是最佳下法
last-was-good = { $square } 是步好棋
last-was-inaccuracy = { $square } 是疑问手，下 { $better } 更好
last-was-mistake = { $square } 是失误，下 { $better } 更好
last-was-blunder = { $square } 是严重失误，下 { $better } 更好
next-is-best = { $side }的最佳下法是 { $square }
see-better-line = 看看更好的下法

## A game in play

game-is-in-play = 这局棋还没下完，所以不显示估值。
position-is-in-play = 这里的估值会帮到你正在下的一局棋，所以不显示。你仍然可以接着摆棋。
analyse-with-help = 分析这局棋
ask-analyse = 这局棋还没下完，现在就分析吗？
analysis-helps-you = 和提示一样，这也算使用辅助。如果你赢了，会记为“辅助获胜”。
analysis-helps = 现在轮到{ $who }，所以算这一方使用了辅助。如果这一方赢了，会记为“辅助获胜”。
analysis-is-free-later = 下完之后再分析，就不影响战绩。
accept-help = 分析，并记为辅助

## Tools

turn-board = 旋转
mirror-board = 镜像
show-numbers = 显示手数
hide-numbers = 隐藏手数
save-to-games = 保存到“对局”
share-and-keep = 分享、下载或打印
share-about = 这些链接只包含棋步，不包含对局者的任何信息。
link-to-position = 当前局面的链接
link-to-view = 本页全部内容的链接
transcript = 完整的文字棋谱
download-picture = 下载图片
print-score-sheet = 打印记录纸
download-as = 下载 { $text }
how-to-read = 标记与按键
reading-values = 格子里的数值表示：轮到的一方下在这里，终局时预计领先多少子。最佳下法带有星号。加了方框的是精确值，其余是估值。
reading-signs = 在复盘过的对局里，“?!”表示疑问手，“?”表示失误，“??”表示严重失误。
reading-keys = 按左右方向键可以逐步查看，按 Home 和 End 键可以跳到开头和结尾。

## Setting up a position

set-up-how = 点一下格子放上棋子，再点一下就拿走。
set-up-passes = { $side }无棋可下，所以由{ $other }先下。
set-up-is-over = 目前双方都无棋可下。
brush-legend = 点击时放上
brush-black = 黑子
brush-white = 白子
brush-empty = 空格
side-to-move = 轮到哪方
clear-board = 清空
standard-start = 标准初始局面
analyse-position = 分析这个局面

## Saving a line

save-about = 它会存入你的对局，可以回放和复盘。只有其中一方是你，才会计入你的弱点分析。每一栏都可以不填。
black-player = 黑方名字
white-player = 白方名字
played-at = 赛事
played-on = 日期
not-a-date = “{ $text }”不是有效的日期。请按年、月、日填写，例如 2027-03-09。

## The score sheet

score-sheet = 对局记录纸
final-discs = 子数
print = 打印
print-how = 打印本页时，只会印出记录纸。
back-to-analysis = 回到分析

## Openings

# Openings that are named after people keep their English names.
opening-name =
    { $opening ->
        [Aircraft] 飞机定式（{ $text }）
        [Buffalo] 水牛定式（{ $text }）
        [Cat] 猫定式（{ $text }）
        [Chimney] 烟囱定式（{ $text }）
        [Cow] 牛定式（{ $text }）
        [DiagonalOpening] 对角开局
        [Horse] 马定式（{ $text }）
        [Lollipop] 棒棒糖定式（{ $text }）
        [ParallelOpening] 平行开局
        [PerpendicularOpening] 垂直开局
        [Pyramid] 金字塔定式（{ $text }）
        [RaccoonDog] 狸定式（{ $text }）
        [Sailboat] 帆船定式（{ $text }）
        [Snake] 蛇定式（{ $text }）
        [Swallow] 燕定式（{ $text }）
        [Tiger] 虎定式（{ $text }）
        [XsquareOpening] 星位开局
       *[other] { $text }
    }
openings-about = 棋手们给常见的开局都起了名字。第一步有四种下法，无论选哪一种，都能下出这些定式，只是经过了旋转或镜像。
all-openings = 全部定式
openings-from-here = 后续定式
no-openings-ahead = 从这里往后，没有已命名的定式了。
variation-count = 另有 { $count } 个后续定式
your-results =
    { $drawn ->
        [0] 你的战绩：{ $own } 胜 { $theirs } 负。
       *[other] 你的战绩：{ $own } 胜 { $theirs } 负 { $drawn } 平。
    }
analyse-opening = 分析
play-opening = 从这里开始下
delete-from-move = 删除 { $square } 及后续
other-lines = 其他变化
main-line = 主线
board-is-crowded = 变化太多，链接快装不下了。请选择下面的“存为研究”，研究能容纳的变化多得多。
keep-as-study = 存为研究
which-line-is-the-game = 哪一路是实战？
save-main-line = 主线，共 { $count } 步
save-variation = 第 { $number } 步下 { $square } 的变化，共 { $count } 步
other-lines-stay = 其他变化仍留在分析棋盘上，可以在那里存为研究。
explorer-heading = 棋谱查询
explorer-games = { $count } 局
explorer-own-games = 你自己的 { $count } 局棋
explorer-results = 黑胜 { $own } 局，白胜 { $theirs } 局，平 { $drawn } 局
all-collections = 全部棋谱集
my-own-games = 我的对局
filter-player = 棋手
filter-color = 该棋手的颜色
filter-since = 起始年份
filter-until = 截止年份
some-of-these-games = 其中几局
play-against-this = 和这些下法对练
add-real-games = 看看高手怎么下
