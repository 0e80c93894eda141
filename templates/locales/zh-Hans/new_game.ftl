## A new game

set-aside = 把没下完的这局先放一放？
set-aside-stays = 它会保留在“对局”里，随时可以继续。
set-aside-dial = 如果你这局处于劣势，智能陪练会降低强度。
keep-playing-it = 继续下这局
will-not-count = 这局棋不计入你的统计。
game-setup = 颜色、让角、开局和计时
choose-sides = 颜色和计时
choose-an-opponent = 或者点选一个对手
ladder-key = 星星表示你不用辅助赢过它。数字是等级分：高出 200 分，大约四局能赢三局。
beaten-unaided = 不用辅助赢过
other-opponents = 智能陪练或双人对局
name-the-guest = 给客人起个名字
lesson-to-beat = 课程：{ $concept }
your-ladder = 你的闯关之路
about-beginner = 只顾着翻棋子，没有任何打算。小朋友也能赢它。
about-easy = 有角就占角，没角就挑翻得最多的下。适合熟悉规则。
about-medium = 会想一步你的应对，也会考虑位置好坏和行动力。
about-hard = 能算好几步，专抓角附近的漏洞，收官滴水不漏。
about-expert = 全力以赴，每步最多想一秒，绝不放水。
about-puppy = 一看到空角，就往紧挨着它的边上扑。
about-squirrel = 一开局就忙着囤棋子，很快就没什么地方可下了。
about-tortoise = 爱用棋子在外面围一层壳，落点全都留给了你。
about-crab = 爱沿着边横着爬，总留下空当让你钻。
about-fox = 喜欢在边上把五颗棋子连成一排，看着结实，其实不然。
about-bear = 几乎见角就抢，连你放的诱饵也不放过。
about-owl = 整局都很精明，就是总忘了算每片空格谁下最后一步。
about-wolf = 没有坏习惯，循着踪迹一路追，比“困难”算得更远。
about-elephant = 算得很远，会一点点挤得你无棋可下。
about-octopus = 同时盘算着好几套方案。只有“专家”比它算得更远。
about-adaptive = 你赢了它就变强，你输了它就变弱，对局中途不会变。当前强度 { $dial }/100。
about-player = 在这个棋盘上轮流下。双方都会保存这局棋，并计入你们的交手记录。
about-guest = 两个人在这个棋盘上轮流下，电脑不参加。
guest-name = 客人的名字（可不填）
guest-name-taken = 这里已经有玩家叫“{ $name }”了。请给客人换个名字，或者从列表里选一位玩家。
your-color = 你的颜色
moves-first = 先下。
moves-second = 后下。
handicap = 让角
handicap-note = 较弱的一方开局就先占角，让双方旗鼓相当。
handicap-none = 不让角
handicap-yours = 让你 { $count } 个角
handicap-opponents = 让对手 { $count } 个角
handicap-computers = 让电脑 { $count } 个角
handicap-theirs = 让{ $who } { $count } 个角
random-opening = 从随机开局开始（XOT 式）
random-opening-note = 自动下好前八步，双方形势相当。
start-the-game = 开始对局

## After a game against a rung of the ladder

climb-next = 你全靠自己战胜了“{ $level }”！下一关是：
climb-top = 你全靠自己战胜了“{ $level }”，已经没有更强的对手等你挑战了！
climb-stuck = “{ $level }”不好对付。可以先试试别的：
climb-play = 挑战“{ $level }”

## Levels

level-beginner = 入门
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-adaptive = 智能陪练
level-puppy = 小狗
level-squirrel = 松鼠
level-tortoise = 乌龟
level-crab = 螃蟹
level-fox = 狐狸
level-bear = 大熊
level-owl = 猫头鹰
level-wolf = 灰狼
level-elephant = 大象
level-octopus = 章鱼
clock-legend = 计时
clock-time = 每方时限
clock-added = 每步加时
clock-minutes =
    { $count ->
        [0] 不计时
       *[other] 每方 { $count } 分钟
    }
clock-increment =
    { $count ->
        [0] 不加时
       *[other] 每步加 { $count } 秒
    }
clock-note = 下完第一步开始计时，暂停时不计时。服务器重启也会停止计时，并退还当前这一步用掉的时间。
replies-are-drawn = 电脑会照着“棋谱查询”里的对局来下，各种下法出现的比例也和棋谱里一样。没有棋谱可循之后，就由你选的对手接着下。
