## A game in one line

pairing-computer = 对手：{ $level }，你是{ $side }
pairing-people = { $who } 对 { $rival }
move-count = { $count } 步
remark-continued = 从指定局面开始
remark-helped = 用了辅助
remark-helped-one = { $who }用了辅助

## The list

your-games = 你的对局
no-games-yet = 这里还没有对局。你下的每一局都会保存，没下完的也一样。
find-opponent = 对手
find-any-opponent = 全部对手
find-result = 结果
find-any-result = 全部结果
none-found = 没有找到符合条件的对局。
show-all-games = 显示全部对局
newest-games = 最新的对局
older-games = 更早的对局
download-all = 全部下载
download-in-parts = 你的对局太多，放在一个文件里就无法重新导入，所以按从早到晚的顺序分成了几部分。
download-part = 第 { $number } 部分

## Deleting a game

delete-this-game = 删除这局棋
ask-delete-game = 要删除这局棋吗？
delete-game-loses = 这局棋会从你的对局和统计中永久删除，它的复盘和棋题也会一并删除。
delete-game-dial = 智能陪练会重新调整强度，就当这局没下过。
delete-game-leaves-other = 如果{ $who }也存有这局棋，那一份不受影响。
delete-the-game = 删除对局
keep-it = 保留
done-delete-game = 对局已删除。
done-delete-game-before = 已经没有可删除的内容了。

## Importing

import-about = 把别的网站或软件里的对局导入进来，就能回放和复盘。指明哪一方是你，教练还会找出你在哪里最吃亏。这些对局不能获得星星，也不计入你对电脑的战绩。
import-paste = 粘贴棋步（如 f5d6c3）、局面、链接，或 PGN、GGF、SGF 等格式的棋谱
import-file = 也可以选择文件，总共不超过 { $limit } MiB；选了文件就不再读取输入框。导入 WTHOR 时，一并选上 .jou 和 .trn 文件才能显示名字。
import = 导入
nothing-imported = 没有导入任何内容。
choose-games = 选择对局
import-holds = 这份棋谱里有 { $count } 局棋。
import-found =
    { $count ->
        [0] 没有符合条件的对局。
       *[other] 其中 { $count } 局符合条件。
    }
import-search-label = 查找对局
search = 搜索
import-all = 导入全部 { $count } 局
import-all-found =
    { $count ->
        [1] 导入这一局
       *[other] 导入这 { $count } 局
    }
import-or-tick = 或者勾选想要的对局
import-ticked = 导入勾选的对局
import-none-ticked = 没有勾选对局，所以什么也没导入。
import-earlier = 上一页
import-later = 下一页
import-another = 换一份棋谱
import-stopped = 导入中途停止了。已导入 { $count } 局。
import-stopped-advice = 再次导入同样的对局，只会添加剩下的部分。
done-import-many = 已导入 { $count } 局。
done-import-all-known = 这 { $count } 局都已在你的对局里，没有重复添加。
done-import-known = 有 { $count } 局原来就有，没有重复导入。
done-import = 对局已保存。
done-import-before = 这局棋已在你的对局里，没有重复添加。

## Statistics

your-statistics = 你的统计
progress-ladder = 已战胜 <b>{ $count }</b>/{ $total } 个对手
progress-ladder-none = 去战胜第一个对手
progress-lessons = 已学完 <b>{ $count }</b>/{ $total } 课
progress-lessons-none = 去学完第一课
progress-puzzles = 解题等级分 <b>{ $rating }</b>
progress-puzzles-none = 去试试第一道棋题
nothing-to-count = 你在这里还没有战绩。
results-by-level = 各难度战绩
won = 胜
lost = 负
drawn = 平
tally-played = 共 { $count } 局
tally-won = { $count } 胜
tally-won-with-help = { $count } 局辅助获胜
tally-lost = { $count } 负
tally-drawn = { $count } 平
tally-unfinished = { $count } 局未下完
tally-best-win = 最多赢 { $count } 子
column-game = 对局（从早到晚）
column-lead = 子数差
column-accuracy = 准确率
help-is = 辅助包括：提示、悔棋、严重失误时被叫住、显示每步棋的估值，以及分析还没下完的对局。“最多赢”指不用辅助获胜时最大的子数差。
head-to-head-heading = 交手记录
handicap-heading = 让角对局
recent-results = 近期战绩
recent-tally = { $own } 胜 { $theirs } 负 { $drawn } 平
won-by-all = 赢 64 子
lost-by-all = 输 64 子
your-accuracy = 你的准确率
your-accuracy-note = 来自复盘过的对局
charts-as-table = 用表格查看
by-resignation = 未下到终局
dial-now = 当前强度 { $dial }/100
dial-top = 100：比“困难”还强
dial-bottom = 0：比随便下还弱
dial-history = 它在最近几局的强度：{ $dials }。
dial-about = 你不用辅助赢了，它就变强；你输了、认输，或者在败局中离开，它就变弱。
play-match-me = 和智能陪练下一盘
reset-the-statistics = 重置统计
ask-reset = 要重置你的统计吗？
reset-loses = 你的战绩、星星和弱点分析都会清零，包括交手记录里你这一方的成绩；智能陪练也会从头开始。你的对局、课程、棋题和解题等级分都会保留。
keep-them = 保留
done-reset = 统计已重置。
pairing-claimed = 对手：{ $rival }，你是{ $side }
remark-elsewhere = 在别处下的
remark-xot = XOT 式开局
import-games = 导入对局
search-note = 可以按棋手、赛事、年份、定式或开头几步（如 f5 d6）查找。
find-words = 名字、年份或棋步
filters = 筛选
find-whose = 对局范围
find-all-games = 全部对局
find-played-here = 在这里下的
find-claimed = 我在别处下的
find-others = 别人下的
either-color = 黑白不限
as-black = 执黑
as-white = 执白
left-out = 有 { $count } 局无法读取，已略过。
annotations-not-kept = 这份棋谱带有注释或变化，“对局”里不会保存这些内容。想保留的话，请<a href="{ $link }">把它导入为研究</a>。
better-as-collection = 这些看起来不是你自己的对局。存为棋谱集，它们就不会出现在你的对局列表里，还能用“棋谱查询”查看它们在任一局面下的下法。
add-to-explorer = 加入棋谱查询
make-it-a-collection = <a href="{ $link }">供查询用的棋谱集</a>能存更多对局。
which-player-is-you = 哪位棋手是你？
none-of-them = 都不是
search-for-your-name = 想找其他名字，可以搜索。
ticked-elsewhere = 列表的其他地方还勾选了 { $count } 局。
done-import-repeated = 有 { $count } 局与棋谱里的其他对局重复，已略过。
done-import-study = 注释和变化已另存一份，可以在“研究”里找到。
done-claim =
    { $count ->
        [0] 你导入的其余对局里，没有叫这个名字的棋手。
       *[other] 已把 { $count } 局算作你的对局。“统计”里会显示你在哪里最吃亏。
    }
done-release =
    { $count ->
        [0] 这个名字下没有哪局棋算作你的。
       *[other] 有 { $count } 局不再算作你的对局。
    }
which-games-are-mine = 导入的对局里，哪些是我下的？
claiming-about = 教练会复盘你下的对局，找出你在哪里最吃亏，再把你的失误变成棋题。这些对局不能获得星星，不影响智能陪练，也不计入你对电脑的战绩。
your-names-elsewhere = 你用过的名字
names-in-other-games = 其他导入对局里的名字
another-name = 其他名字
this-is-me = 这是我
not-me = 不是我
not-my-game = 这局不是我下的
mark-xot = 前 8 步是预设的（XOT）
unmark-xot = 前 8 步不是预设的
done-mark-xot = 前 8 步已记为预设，不作评价。
done-unmark-xot = 这局棋的每一步都会评价。
latest-imports = 最近的导入
imported-at = { $count } 局，导入于 { $date } { $time }
take-back-import = 撤销
delete-found-games = 删除搜索到的全部对局
ask-delete-games = 要删除这 { $count } 局棋吗？
delete-games-loses =
    { $count ->
        [1] 这局棋会从你的对局和统计中永久删除，它的复盘和棋题也会一并删除。你的星星会保留。
       *[other] 这些棋局会从你的对局和统计中永久删除，它们的复盘和棋题也会一并删除。你的星星会保留。
    }
delete-the-games = 删除这 { $count } 局
done-delete-games = 已删除 { $count } 局。
delete-game-keeps-star = 这局赢得的星星会保留。
nothing-to-download = 你还没有可以下载的对局或研究。
reviewing-games = 教练正在复盘你的对局，还剩 { $count } 局。
check-again = 刷新进度
whole-file-left-out = 没有从这个文件导入任何内容。
