## A game in one line

pairing-computer = 对手：{ $level }，你是{ $side }
pairing-people = { $who } 对 { $rival }
move-count = { $count } 步
remark-imported = 导入
remark-continued = 从指定局面开始
remark-helped = 用了辅助
remark-helped-one = { $who }用了辅助

## The list

your-games = 你的对局
no-games-yet = 这里还没有对局。你下的每一局都会保存，没下完的也一样。
find-opponent = 对手
find-any-opponent = 全部对手
find-imported = 导入的对局
find-result = 结果
find-any-result = 全部结果
find-name = 名字或赛事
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
done-delete-game-before = 那局棋已经不在你的对局里了。

## Importing

import-a-game = 导入棋谱
import-about = 导入其他网站或软件的棋谱，可以回放、复盘，也可以从任意一步接着下。导入的对局不计入统计。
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
import-search-note = 可以按棋手、赛事、年份或开头几步（如 f5d6）查找。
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
done-import = 棋谱已导入。
done-import-before = 这局棋已在你的对局里，没有重复添加。

## Statistics

your-statistics = 你的统计
progress-ladder = 已战胜 <b>{ $count }</b>/{ $total } 个对手
progress-ladder-none = 去战胜第一个对手
progress-lessons = 已学完 <b>{ $count }</b>/{ $total } 课
progress-lessons-none = 去学完第一课
progress-puzzles = 解题等级分 <b>{ $rating }</b>
progress-puzzles-none = 去试试第一道棋题
nothing-to-count = 还没有数据。只要下了第一步，这局棋就会计入统计。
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
help-is = 辅助是指提示、悔棋或显示每步棋的估值。“最多赢”只统计没用辅助的对局。
head-to-head-heading = 交手记录
handicap-heading = 让角对局
recent-results = 近期战绩
recent-tally = { $own } 胜 { $theirs } 负 { $drawn } 平
won-by-all = 赢 64 子
lost-by-all = 输 64 子
your-accuracy = 你的准确率
your-accuracy-note = 来自复盘过的对局
charts-as-table = 用表格查看
by-resignation = 认输
dial-now = 当前强度 { $dial }/100
dial-top = 100：比“困难”还强
dial-bottom = 0：比随便下还弱
dial-history = 它在最近几局的强度：{ $dials }。
dial-about = 你不用辅助赢了，它就变强；你输了、认输，或者在败局中离开，它就变弱。
play-match-me = 和智能陪练下一盘
reset-the-statistics = 重置统计
ask-reset = 要重置你的统计吗？
reset-loses = 所有数据都会清零，包括你这边的交手记录，智能陪练也会从头开始。下过的棋仍会保留在“对局”里。
keep-them = 保留
done-reset = 统计已重置。
