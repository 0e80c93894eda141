## Tasks, of about 25 characters at most

task-any-move = 随便点一个“+”，放下你的棋子。
task-any-unmarked-move = 这次没有标记，自己找个地方下吧。
task-flip = 把 { $target } 的白子翻过来。
task-flip-lines = 用一步棋翻 { $count } 条线。
task-force-pass = 让白方没有地方可下。
task-wipe-out = 翻光所有白子，结束这局棋。
task-take-corner = 占一个角。
task-keep-corners = 别让白方占到角。
task-stay-safe = 只有一步是安全的，把它找出来。
task-punish-x-square = 白方下在了星位，把角拿下。
task-punish-c-square = 白方下在了 C 位，把角拿下。
task-secure = 让你的稳定子变多。
task-flip-few = 别贪心，找出翻得最少的一步。
task-restrict = 让白方能下的地方越少越好。
task-squeeze = 逼白方下出坏棋，再拿下一个角。
task-play-quietly = 找出安静步。
task-keep-wall = 找一步安全的棋，别打破白方的墙。
task-take-key-square = 抢下白方也想要的安静步。
task-deny = 白方想下 { $target }，翻掉它的支点。
task-poison = 白方想下 { $target }，把它变成毒步。
task-gain-tempo = 找一步安全的棋，不给白方新落点。
task-wedge = 找到楔入的地方，再去占角。
task-hold-diagonal = 找出能控制整条对角线的星位。
task-cut-diagonal = 切断白方的对角线，再去占角。
task-sacrifice = 送出一个角，进攻不平衡边。
task-set-trap = 布下斯通纳陷阱，再收网。
task-spring-trap = 陷阱布好了，进攻白方的边吧。
task-count = 算清每一步和白方的应对，赢下这局。
task-win-by-pass = 逼白方跳过，赢下这局。
task-win-by-parity = 先下奇数区域，赢下这局。

## Facts

fact-discs = 你有 { $own } 颗棋子，白方有 { $theirs } 颗。
fact-won = 对局结束，{ $score }，你赢了。
fact-lost = 对局结束，{ $score }，你输了。
fact-your-moves = 你有 { $count } 个地方可以下。
fact-white-moves = 现在白方有 { $count } 个地方可以下。
fact-corners = 角就是 { $squares }。
fact-x-squares = <b>星位</b>就是 { $squares }。
fact-c-squares = 亮起来的格子就是 <b>C 位</b>。
fact-open-to-you = 现在你可以占 { $corner } 了。
fact-open-to-white = 现在白方可以占 { $corner } 了。
fact-stable = 你有 { $count } 颗稳定子。
fact-frontier = 亮起来的是你的边缘子。
fact-wall = 亮起来的是白方的墙。
fact-unbalanced-edge = 亮起来的就是那五颗白子。
fact-odd-region = 亮起来的是奇数区域。
fact-quiet-for-white = 白方在 { $target } 有一手安静步。
fact-quiet-for-both = 这里的 { $target } 对双方来说都是安静步。
fact-anchor-for = 白方要下 { $target }，靠的是支点 { $anchor }。
fact-flips = 下 { $square } 翻了 { $count } 颗棋子。
fact-brackets = 从 { $square } 到 { $anchor } 连成一条线，夹在中间的棋子全都翻过来。
fact-lines =
    { $count ->
        [1] 下 { $square } 只翻了 1 条线。
       *[other] 下 { $square } 一次翻了 { $count } 条线。
    }
fact-corner = { $square } 是角，这里的棋子永远不会被翻。
fact-no-corner = { $square } 不是角。
fact-opens =
    { $count ->
        [0] 你这一步没有给白方新落点。
       *[other] 你这一步给了白方 { $count } 个新落点。
    }
fact-opens-for-you =
    { $count ->
        [0] 这一步没有给你新落点。
       *[other] 这样你就有了 { $count } 个新落点。
    }
fact-cuts-diagonal = 下 { $square } 在大对角线上得到一颗棋子，打通了去 { $corner } 的路。
fact-last-in-region = { $square } 是这片区域的最后一步。
fact-no-chain = 现在 { $target } 在两颗黑子中间，但它还是白的，因为从 { $square } 出发的线都没有夹住它。
fact-passes = 下完 { $square }，白方没有地方可下，只能跳过。
fact-leaves = 下完这一步，白方还有 { $count } 个地方可以下。
fact-leaves-fewest =
    { $count ->
        [1] 下完 { $square }，白方只剩 1 个地方可以下。
       *[other] 下完 { $square }，白方只剩 { $count } 个地方可以下，比你下别处都少。
    }
fact-flips-fewest = 下 { $square } 只翻 { $count } 颗棋子，下别处都比它多。
fact-nets-most =
    { $count ->
        [1] 白方只能翻回 1 颗，所以这样下最划算。
       *[other] 白方能翻回 { $count } 颗，但还是这样下最划算。
    }
fact-beside-corner = { $square } 紧挨着空角 { $corner }。
fact-gives-corner = 下 { $square } 会让白方占到 { $corner }。
fact-keeps-corners = 下完 { $square }，白方就占不到 { $corner }。
fact-avoids-x-squares = { $square } 很安全。要是下在星位（{ $squares }），就会把角送给白方。
fact-avoids-c-squares =
    { $count ->
        [1] 下 { $square } 避开了 C 位（{ $squares }）。
       *[other] 下 { $square } 避开了这几个 C 位（{ $squares }）。
    }
fact-attacks-c-square = { $square } 沿着边进攻，接下来就要占 { $corner }。
fact-secures = 你多了 { $count } 颗稳定子。
fact-quiet = 下 { $square } 只翻里面的棋子，不给白方新落点。
fact-breaks-wall = 下 { $square } 把墙打破了。
fact-keeps-wall = 下 { $square } 没有动那堵墙。
fact-takes-key-square = { $square } 对双方都是安静步，被你抢先了。
fact-denies = 下 { $square } 翻掉了支点 { $anchor }，白方就下不了 { $target }。
fact-poisons = 下 { $square } 让 { $target } 变成了毒步：现在它要翻的不止一条线。
fact-free = { $square } 是余裕手：只有你能下，又不给白方新落点。
fact-wedge = { $square } 就是楔入。两旁都是白子，白方没法沿着边翻它。
fact-holds-diagonal = 下完 { $square }，整条对角线都是你的，白方在上面没有支点。
fact-sacrifice = 下 { $square } 是故意送出 { $corner }。白方一占角，你就在旁边楔入，再拿下另一头的角。
fact-springs-trap = 下完 { $square }，你就要占 { $corner } 了。白方要是沿着边翻它，会连你星位上的棋子一起翻，另一个角就归你了。
fact-plays-odd = { $square } 在唯一的奇数区域里，偶数区域都留给了白方。

## How a wrong move misses a task

not-corner = { $square } 不是那个角。
not-attacks-c-square = 下 { $square } 没有形成沿着边占角的威胁。
not-cuts-diagonal = 下 { $square } 没有为你打通沿对角线占角的路。
not-secures = 下 { $square } 没有让你的任何棋子变成稳定子。
not-takes-key-square = { $square } 并非对双方都是安静步。
not-denies = 下 { $square } 没能靠翻掉支点来拦住 { $target }。
not-poisons = 下 { $square } 没有让白方的 { $target } 这步棋多翻一条线。
not-wedge = { $square } 不在边上的两颗白子之间。
not-holds-diagonal = { $square } 不是能让你控制整条对角线的星位。
not-sacrifice = 下 { $square } 没有送出能换来楔入的那个角。
not-springs-trap = 下 { $square } 没能让陷阱收网。
not-plays-odd = { $square } 不在奇数区域里。
not-nets-most = 下完 { $square }，白方再用翻得最多的一步来应，你剩下的棋子并不比另一种下法多。
