### Simplified Chinese. This folder is model-translated.
### The player is addressed as 你. Punctuation is full-width. A space stands between Chinese and
### a square, a number or a Latin word, but not around a name or inside a date.
###
### Reversi = 黑白棋; Black, White = 黑方, 白方; disc = 棋子, 子; flip = 翻转, 翻; trap = 夹住
### move = 一步, 下法; a square that can be played = 落点; pass = 跳过; undo = 悔棋; help = 辅助
### corner = 角; edge = 边; X-square = 星位 (also X 位); C-square = C 位; diagonal = 对角线
### stable disc = 稳定子; mobility = 行动力; frontier = 边缘子; wall = 墙; quiet move = 安静步
### tempo, free move = 余裕手; parity = 奇偶; wedge = 楔入; unbalanced edge = 不平衡边
### Stoner trap = 斯通纳陷阱; corner sacrifice = 弃角; key square = 必争点; anchor = 支点
### poisoned move = 毒步; opening = 开局, 定式; variation = 变化; value = 估值
### transcript, record = 棋谱; review = 复盘; inaccuracy, mistake, blunder = 疑问手, 失误, 严重失误
### puzzle = 棋题; rating = 等级分; handicap = 让角; Match me = 智能陪练; code = 登录码; token = 令牌
### study = 研究; note = 注释; line = 变化; main line = 主线; repertoire = 开局库; drill = 背谱
### collection = 棋谱集; explorer = 棋谱查询; insights = 弱点分析; idea = 要领; discs lost = 损失的子数
### safe move = 安全落点, 安全的棋; waiting move = 等一手; answer = 应, 应对; region = 区域; gap = 空当
### spare move = 余裕手; inside, outside = 里面, 外面; cut a diagonal = 切断; move order = 次序
### midgame, endgame = 中局, 残局; clock = 计时; star = 星星; face = 头像; round = 一轮

language-name = 简体中文
between-sentences = { "" }
between-items = 、
list-end = { $first } 和 { $last }
date = { $year }年{ $month }月{ $day }日
date-month = { $year }年{ $month }月
date-year = { $year }年
percent = { $count }%
signed-plus = +{ $count }
signed-zero = 0
signed-minus = −{ $count }
decimal = { $whole }.{ $tenth }
decimal-plus = +{ $whole }.{ $tenth }
decimal-minus = −{ $whole }.{ $tenth }

## The masthead

reversi = 黑白棋
nav-main = 主导航
learn = 学棋
practice = 练习
games = 对局
stats = 统计
settings = 设置
switch = 切换

## Names, which also fill $who, $rival, $side, $other and $level

black = 黑方
white = 白方
you = 你
computer = 电脑
guest = 客人
deleted-players = 已删除的玩家
unnamed-player = 未命名玩家

## Buttons

back-to-board = 回到棋盘
cancel = 取消
done = 完成
new-game = 新对局
play-a-game = 下一盘棋
play-on-from-here = 从这里接着下
resume = 继续
review = 复盘
save = 保存

## What a screen reader says of a square. Several are joined by between-items.

board = 棋盘
cell-black = 黑子
cell-white = 白子
cell-yours = 你的棋子
cell-placed = 刚落下
cell-flipped = 刚翻转
cell-stable = 稳定子
cell-empty = 空格
cell-legal = 可以下
cell-better = 更好的下法
cell-played = 实战下法
cell-play = 下在 { $square }
cell-suggested = 推荐
cell-gift = 会送角
cell-highlighted = 已高亮
cell-outlined = 已框出
cell-value = 估值约 { $count }
cell-value-exact = 精确值 { $count }
cell-number = 第 { $number } 步
cell-holds =
    { $color ->
        [black] { $square }，黑子
       *[white] { $square }，白子
    }
cell-holds-nothing = { $square }，空格

## One character each, drawn on a disc

letter-yours = 你
letter-computers = 电
study-tab = 研究
