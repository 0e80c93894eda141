### The coach's reasons. $mover is the key `you` for the reader, so every use of it chooses a variant.
### $other, and otherwise $mover, is 黑方 or 白方.

## Corners

reason-takes-corner =
    { $count ->
        [1] 下 { $square } 占到一个角，而角永远不会被翻。
       *[other] 下 { $square } 占到一个角，在边上稳住 { $count } 颗棋子，它们永远不会被翻。
    }
reason-gives-corner = 下 { $square } 让{ $other }可以占 { $corner } 角。
reason-ignores-threat = { $other }正威胁要占 { $corner } 角，下 { $square } 防不住。
reason-defends-corner = 下 { $square } 可以防住{ $other }占 { $corner } 角的威胁。
reason-loses-corner =
    { $mover ->
        [you] 下完 { $square }，{ $other }应 { $reply }，之后不管你怎么下，{ $other }都能占 { $corner } 角。
       *[other] 下完 { $square }，{ $other }应 { $reply }，之后不管{ $mover }怎么下，{ $other }都能占 { $corner } 角。
    }
reason-wins-corner =
    { $mover ->
        [you] 下完 { $square }，不管{ $other }怎么应，你下一步都能占 { $corner } 角。
       *[other] 下完 { $square }，不管{ $other }怎么应，{ $mover }下一步都能占 { $corner } 角。
    }
reason-corner-slips-away =
    { $mover ->
        [you] 下完 { $square }，{ $other }应 { $reply }，你下一步就占不到 { $corner } 角。
       *[other] 下完 { $square }，{ $other }应 { $reply }，{ $mover }下一步就占不到 { $corner } 角。
    }

## X-squares and C-squares

reason-x-square-gives-corner = { $square } 是星位，斜挨着空角。下在这里，{ $other }就能占这个角（{ $corner }）。
reason-x-square-loses-corner =
    { $mover ->
        [you] { $square } 是星位，斜挨着空角。{ $other }应 { $reply }，之后不管你怎么下，{ $other }都能占 { $corner }。
       *[other] { $square } 是星位，斜挨着空角。{ $other }应 { $reply }，之后不管{ $mover }怎么下，{ $other }都能占 { $corner }。
    }
reason-x-square-under-attack = { $square } 是星位，斜挨着空角。{ $other }应 { $reply }，威胁要占 { $corner }。
reason-x-square-too-early = { $square } 是星位，斜挨着空角 { $corner }。这么早下在这里，通常会丢掉这个角。
reason-c-square-gives-corner = { $square } 是 C 位，在边上紧挨着空角。{ $other }现在可以翻掉它，占到这个角（{ $corner }）。
reason-c-square-loses-corner =
    { $mover ->
        [you] { $square } 是 C 位，在边上紧挨着空角。{ $other }应 { $reply }，之后不管你怎么下，{ $other }都能占 { $corner }。
       *[other] { $square } 是 C 位，在边上紧挨着空角。{ $other }应 { $reply }，之后不管{ $mover }怎么下，{ $other }都能占 { $corner }。
    }
reason-c-square-under-attack = { $square } 是 C 位，在边上紧挨着空角。{ $other }应 { $reply }，威胁要翻掉 { $square }、占到 { $corner }。
reason-lone-c-square = { $square } 是 C 位，紧挨着空角 { $corner }，在边上孤立无援。这样的棋子容易被进攻，可能因此丢角。

## Why an X-square or a gift of a corner is right

reason-corner-goes-anyway = 现在不管下哪里，都拦不住{ $other }占 { $corner } 角。
reason-corner-is-not-worth-keeping = 下 { $square } 放弃了 { $corner } 角。要守住这个角，在别处的损失至少一样大。
reason-corner-is-not-worth-taking = 下 { $square } 会让{ $other }有机会占 { $corner } 角，不过{ $other }在别处有至少一样好的棋。
reason-x-square-for-lack-of-moves = { $square } 是星位，但现在已经没有安全落点了，而且{ $other }下一步占不到 { $corner } 角。
reason-x-square-gives-nothing-yet = { $square } 是星位，但{ $other }下一步占不到 { $corner } 角。
reason-x-square-under-threat = { $square } 是星位，会让 { $corner } 角有危险：{ $other }不能马上占角，但可以用 { $reply } 威胁它。要保住这个角，在别处付出的代价至少一样大。
reason-gives-corner-for-corner =
    { $mover ->
        [you] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，你就能占 { $next } 角。
       *[other] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，{ $mover }就能占 { $next } 角。
    }
reason-gives-corner-for-wedge =
    { $mover ->
        [you] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，你就能下 { $next }，楔入{ $other }的棋子之间，威胁要占下一个角。
       *[other] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，{ $mover }就能下 { $next }，楔入{ $other }的棋子之间，威胁要占下一个角。
    }
reason-gives-corner-for-last-move =
    { $mover ->
        [you] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，你就能下 { $next }，下到那片区域的最后一步。
       *[other] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，{ $mover }就能下 { $next }，下到那片区域的最后一步。
    }
reason-gives-corner-for-tempo =
    { $mover ->
        [you] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，你可以应 { $next }，{ $other }就没有安全落点了。
       *[other] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，{ $mover }可以应 { $next }，{ $other }就没有安全落点了。
    }
reason-corner-is-worth-little =
    { $count ->
        [1] 下 { $square } 会让{ $other }有机会占 { $corner } 角，但这个角价值不大：除了角本身，{ $other }得不到别的稳定子。
       *[other] 下 { $square } 会让{ $other }有机会占 { $corner } 角，但这个角价值不大：{ $other }只能得到 { $count } 颗稳定子。
    }
reason-corner-for-lack-of-moves = 下 { $square } 会送出 { $corner } 角，但现在已经没有安全落点了。
reason-gives-corner-for-foothold =
    { $mover ->
        [you] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，你就能在旁边的 { $next } 楔入，不让{ $other }从角沿着那条边扩展。
       *[other] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，{ $mover }就能在旁边的 { $next } 楔入，不让{ $other }从角沿着那条边扩展。
    }
reason-gives-corner-for-free-moves =
    { $mover ->
        [you] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，你可以应 { $next }，把{ $other }下不了的 { $squares } 留到以后。
       *[other] 下 { $square } 是故意放弃 { $corner } 角。如果{ $other }占了它，{ $mover }可以应 { $next }，把{ $other }下不了的 { $squares } 留到以后。
    }

## Edges

reason-wedges = 下 { $square } 楔入{ $other }边上的两颗棋子之间，威胁要占 { $corner } 角。
reason-wedge-wins-corner =
    { $mover ->
        [you] 下 { $square } 楔入{ $other }边上的两颗棋子之间。不管{ $other }怎么应，你下一步都能占 { $corner } 角。
       *[other] 下 { $square } 楔入{ $other }边上的两颗棋子之间。不管{ $other }怎么应，{ $mover }下一步都能占 { $corner } 角。
    }
reason-allows-wedge = 下 { $square } 让{ $other }可以在边上的 { $reply } 楔入，威胁要占 { $corner } 角。
reason-wedge-loses-corner =
    { $mover ->
        [you] 下 { $square } 让{ $other }可以在边上的 { $reply } 楔入。之后不管你怎么下，{ $other }都能占 { $corner } 角。
       *[other] 下 { $square } 让{ $other }可以在边上的 { $reply } 楔入。之后不管{ $mover }怎么下，{ $other }都能占 { $corner } 角。
    }
reason-attacks-edge =
    { $mover ->
        [you] 下 { $square } 是送出 { $corner } 角，来进攻{ $other }的不平衡边。如果{ $other }占了这个角，你就能在 { $gap } 楔入。
       *[other] 下 { $square } 是送出 { $corner } 角，来进攻{ $other }的不平衡边。如果{ $other }占了这个角，{ $mover }就能在 { $gap } 楔入。
    }
reason-edge-under-attack =
    { $mover ->
        [you] 下完 { $square }，{ $other }从 { $reply } 进攻你的不平衡边。如果你占 { $corner } 角，{ $other }就能在 { $gap } 楔入。
       *[other] 下完 { $square }，{ $other }从 { $reply } 进攻{ $mover }的不平衡边。如果{ $mover }占 { $corner } 角，{ $other }就能在 { $gap } 楔入。
    }
reason-makes-unbalanced-edge = 下 { $square } 形成不平衡边：五颗连成一排，在 { $gap } 留下空当。这种棋形容易被对方从空当旁边的星位进攻。
reason-sets-stoner-trap =
    { $mover ->
        [you] { $square } 是星位，下在这里就布下了斯通纳陷阱。如果{ $other }应 { $reply }，你可以下 { $next } 攻边，之后不管{ $other }怎么下，你都能占到 { $squares } 中的一个角。
       *[other] { $square } 是星位，下在这里就布下了斯通纳陷阱。如果{ $other }应 { $reply }，{ $mover }可以下 { $next } 攻边，之后不管{ $other }怎么下，{ $mover }都能占到 { $squares } 中的一个角。
    }
reason-springs-stoner-trap =
    { $mover ->
        [you] 下 { $square }，斯通纳陷阱就收网了。不管{ $other }怎么应，你都能占到 { $squares } 中的一个角。
       *[other] 下 { $square }，斯通纳陷阱就收网了。不管{ $other }怎么应，{ $mover }都能占到 { $squares } 中的一个角。
    }
reason-waits = 下 { $square } 是在边上等一手。它不给{ $other }新的安全落点，现在轮到{ $other }找棋下了。
reason-allows-waiting-move =
    { $mover ->
        [you] 下 { $square } 让{ $other }可以在边上的 { $reply } 等一手。那一步不给你新的安全落点，所以{ $other }赚到一步余裕手。
       *[other] 下 { $square } 让{ $other }可以在边上的 { $reply } 等一手。那一步不给{ $mover }新的安全落点，所以{ $other }赚到一步余裕手。
    }
reason-spends-free-move = { $other }下不了 { $square }，所以这是一步余裕手，可以留到以后再下。
reason-shared-move-first =
    { $mover ->
        [you] 要先下 { $square }，因为{ $other }也能下这里。{ $other }最好的应对是 { $reply }，之后你仍然可以下 { $next }。
       *[other] 要先下 { $square }，因为{ $other }也能下这里。{ $other }最好的应对是 { $reply }，之后{ $mover }仍然可以下 { $next }。
    }
reason-leaves-hole = 下 { $square } 让边上的 { $gap } 成了只有{ $other }能下的落点。{ $other }以后就可以在那里等一手。
reason-has-no-waiting-move =
    { $mover ->
        [you] 下完 { $square }，{ $other }应 { $reply }，你就没法在边上等一手了。
       *[other] 下完 { $square }，{ $other }应 { $reply }，{ $mover }就没法在边上等一手了。
    }
reason-has-waiting-move =
    { $mover ->
        [you] 下完 { $square }，{ $other }最好的应对是 { $reply }，之后你可以在边上的 { $next } 等一手：那一步不给{ $other }新的安全落点。
       *[other] 下完 { $square }，{ $other }最好的应对是 { $reply }，之后{ $mover }可以在边上的 { $next } 等一手：那一步不给{ $other }新的安全落点。
    }
reason-allows-capture =
    { $mover ->
        [you] 下完 { $square }，{ $other }下 { $reply }，翻掉边上的 { $squares }，而你没法马上翻回来。
       *[other] 下完 { $square }，{ $other }下 { $reply }，翻掉边上的 { $squares }，而{ $mover }没法马上翻回来。
    }
reason-defends-edge = 下 { $square } 可以防住{ $other }下 { $reply }、翻掉边上 { $squares } 的威胁。
reason-loses-edge =
    { $mover ->
        [you] 下完 { $square }，{ $other }下 { $reply }，翻掉边上的 { $squares }。那一步不给你新的安全落点，所以{ $other }赚到一步余裕手。
       *[other] 下完 { $square }，{ $other }下 { $reply }，翻掉边上的 { $squares }。那一步不给{ $mover }新的安全落点，所以{ $other }赚到一步余裕手。
    }
reason-leaves-gap = 下 { $square } 让{ $other }可以下 { $reply }，楔入边上的两颗棋子之间。楔入的棋子很难被翻，还能成为夺取这条边的立足点。
reason-takes-edge = 下 { $square } 翻掉边上的 { $squares }，而{ $other }没法马上翻回去。这一步不给{ $other }新的安全落点，所以赚到一步余裕手。
reason-allows-threat = 下完 { $square }，{ $other }应 { $reply }，威胁要占 { $corner } 角。
reason-threatens-corner = 下 { $square } 形成威胁，下一步就要占 { $corner } 角。
reason-spends-corner = 马上占 { $square } 角，就用掉了手里留着的一步棋。等到安全落点不够用时，这步棋更有价值。

## Diagonals

reason-holds-diagonal =
    { $count ->
        [0] { $square } 是星位，但它控制了整条对角线，所以{ $other }下一步占不到 { $corner } 角。这样就赚到一步余裕手：{ $other }没有新的安全落点，又必须落子。
       *[other] { $square } 是星位，但它控制了整条对角线，所以{ $other }下一步占不到 { $corner } 角。这是多出来的一步棋，只给{ $other }一个新的安全落点。
    }
reason-diagonal-buys-time = { $square } 是星位，这是为了多赚一步棋而有意下的。它控制了整条对角线，所以{ $other }下一步占不到 { $corner } 角。{ $other }可以花一步下 { $reply } 切断对角线，那时才威胁到这个角。
reason-cuts-diagonal = 下 { $square } 翻掉{ $other }对角线上的一颗棋子，从而威胁要占 { $corner } 角。
reason-allows-diagonal =
    { $mover ->
        [you] 下 { $square } 让{ $other }可以下星位 { $reply }，控制整条对角线，这样你下一步就占不到 { $corner } 角。
       *[other] 下 { $square } 让{ $other }可以下星位 { $reply }，控制整条对角线，这样{ $mover }下一步就占不到 { $corner } 角。
    }
reason-diagonal-is-cut = { $square } 是星位，只有{ $other }在这条对角线上没有棋子时才安全。{ $other }应 { $reply }，切断对角线，威胁要占 { $corner } 角。

## The fight for moves

reason-leaves-key-square = 双方都想下 { $reply }。下完 { $square }，{ $other }就会抢先下到那里。
reason-takes-key-square = 下 { $square } 抢先占了{ $other }也想下的位置：那对{ $other }来说是只翻里面棋子的安静步。
reason-takes-easy-key-square = 下 { $square } 抢先占了{ $other }也想下的位置：{ $other }下在那里只翻 { $discs }。
reason-quiet =
    { $count ->
        [0] { $square } 是安静步：只翻里面的棋子，不给{ $other }新落点。
       *[other] { $square } 是安静步：只翻里面的棋子，只给{ $other } { $count } 个新落点。
    }
reason-allows-quiet-move = 下 { $square } 让{ $other }可以应 { $reply }，那是安静步，只翻里面的 { $discs } 这 { $count } 颗棋子。
reason-opens-little =
    { $count ->
        [0] 下 { $square } 只翻 { $discs }，不给{ $other }新落点。
       *[other] 下 { $square } 只翻 { $discs }，只给{ $other }一个新落点：{ $squares }。
    }
reason-opens-at-most-one =
    { $count ->
        [0] 下 { $square } 不给{ $other }新落点。
       *[other] 下 { $square } 只给{ $other }一个新落点：{ $squares }。
    }
reason-stays-central = 下 { $square } 留在中央，只翻 { $discs }。开局时，棋子少而居中，能保留最多的落点。
reason-flips-one = 下 { $square } 只翻 { $discs } 这一颗棋子，给{ $other }的新落点只有 { $squares }。
reason-flips-outside =
    { $count ->
        [0] 下 { $square } 会翻到外面挨着空格的 { $discs }。
       *[other] 下 { $square } 会翻到外面的 { $discs }，给了{ $other }新落点：{ $squares }。
    }
reason-flips-many =
    { $count ->
        [0] 下 { $square } 会翻 { $instead } 颗棋子，这样露在外面、挨着空格的棋子就更多了。
       *[other] 下 { $square } 会翻 { $instead } 颗棋子，给了{ $other }新落点：{ $squares }。
    }
reason-opens-nothing-good =
    { $count ->
        [0] 下 { $square } 不给{ $other }任何新落点。
        [1] 下 { $square } 只给{ $other }一个新落点 { $squares }，而且它挨着空角。
       *[other] 下 { $square } 给{ $other }的新落点只有 { $squares }，而且它们都挨着空角。
    }
reason-builds-wall =
    { $mover ->
        [you] 下 { $square } 会形成一堵 { $count } 颗棋子的墙。这堵墙只给{ $other }落点，不给你落点。
       *[other] 下 { $square } 会形成一堵 { $count } 颗棋子的墙。这堵墙只给{ $other }落点，不给{ $mover }落点。
    }
reason-breaks-wall = 下 { $square } 打破了{ $other }的墙，给了{ $other } { $count } 个新落点：{ $squares }。
reason-leaves-wall = 下 { $square } 没有打破{ $other }那堵 { $count } 颗棋子的墙。只要墙还在，{ $other }在那一侧就缺少落点。
reason-breaks-wall-least = 每一步安全的棋都得打破{ $other }的墙。下 { $square } 对墙的破坏小，只翻 { $discs }。
reason-flips-and-leaves =
    { $instead ->
        [0] 下 { $square } 翻 { $count } 颗棋子，之后{ $other }没有地方可下。
        [1] 下 { $square } 翻 { $count } 颗棋子，之后{ $other }有 1 个落点。
       *[other] 下 { $square } 翻 { $count } 颗棋子，之后{ $other }有 { $instead } 个落点可选。
    }
reason-leaves-safe-moves =
    { $count ->
        [0] 下完 { $square }，{ $other }没有安全落点：每个落点要么是星位，要么会送角。
        [1] 下完 { $square }，{ $other }只有 1 个安全落点。
       *[other] 下完 { $square }，{ $other }有 { $count } 个安全落点可选。
    }
reason-leaves-moves = 下完 { $square }，{ $other }有 { $count } 个落点可选，包括 { $squares }。
reason-leaves-one-move = 下完 { $square }，{ $other }只剩 { $reply } 这一个落点。
reason-opens-safe-moves = 下 { $square } 给了{ $other }新的安全落点 { $squares }，这样{ $other }就有 { $count } 个安全落点可选。
reason-runs-short =
    { $count ->
        [0]
            { $mover ->
                [you] 下完 { $square }，{ $other }应 { $reply }，你就没有安全落点了。
               *[other] 下完 { $square }，{ $other }应 { $reply }，{ $mover }就没有安全落点了。
            }
        [1]
            { $mover ->
                [you] 下完 { $square }，{ $other }应 { $reply }，你就只剩 1 个安全落点。
               *[other] 下完 { $square }，{ $other }应 { $reply }，{ $mover }就只剩 1 个安全落点。
            }
       *[other]
            { $mover ->
                [you] 下完 { $square }，{ $other }应 { $reply }，你剩下 { $count } 个安全落点。
               *[other] 下完 { $square }，{ $other }应 { $reply }，{ $mover }剩下 { $count } 个安全落点。
            }
    }
reason-only-safe-move = { $square } 是唯一的安全落点。其他落点要么是星位，要么会送角。
reason-takes-moves-away = 下 { $square } 翻掉了{ $other }要用的棋子，让{ $other }下不了 { $squares }。算下来，{ $other }的落点从 { $instead } 个减少到 { $count } 个。
reason-leaves-fewest = 下完 { $square }，{ $other }只剩 { $count } 个安全落点。改下其他任何一步安全的棋，{ $other }都至少有 { $instead } 个安全落点。
reason-poisoned = 下 { $square } 还会在另一个方向翻到 { $squares }，这就让{ $other }可以下 { $reply }。
reason-poisons = 下 { $square } 把{ $other }的 { $reply } 变成了毒步：现在那一步还会翻到外面的 { $squares }。
reason-makes-reply-dearer = 下完 { $square }，{ $other }再下 { $reply } 就会多翻到外面的 { $squares }，那一步就不好下了。
reason-opens-best-reply = 下 { $square } 给了{ $other }一步好棋 { $reply }，那一步只翻 { $discs }。
reason-shuts-out = 下完 { $square }，{ $other }就下不了 { $reply }。
reason-gets-there-first = 最好抢在{ $other }前面下 { $square }。
reason-loses-good-move =
    { $mover ->
        [you] 次序很重要。下完 { $square }，{ $other }应 { $reply }，你就下不了 { $next } 了。
       *[other] 次序很重要。下完 { $square }，{ $other }应 { $reply }，{ $mover }就下不了 { $next } 了。
    }
reason-keeps-move =
    { $mover ->
        [you] 先下 { $square }，可以把 { $next } 留到后面：{ $other }最好的应对是 { $reply }，之后你仍然可以下 { $next }。
       *[other] 先下 { $square }，可以把 { $next } 留到后面：{ $other }最好的应对是 { $reply }，之后{ $mover }仍然可以下 { $next }。
    }
reason-allows-costless-move =
    { $mover ->
        [you] 下 { $square } 让{ $other }可以毫无代价地应 { $reply }：那一步不给你新落点。
       *[other] 下 { $square } 让{ $other }可以毫无代价地应 { $reply }：那一步不给{ $mover }新落点。
    }
reason-corner-can-wait =
    { $mover ->
        [you] { $corner } 角不必急着占：下完 { $square }，不管{ $other }怎么应，你仍然能占到它。
       *[other] { $corner } 角不必急着占：下完 { $square }，不管{ $other }怎么应，{ $mover }仍然能占到它。
    }
reason-leaves-good-move = 下完 { $square }，{ $other }可以轻松地下 { $reply }，只翻 { $discs }。
reason-flips-anchor = { $other }要下 { $reply }，靠的是支点 { $anchor }。下 { $square } 翻掉了它，那步棋就下不成了。
reason-leaves-easy-key-square = 双方都想下 { $reply }。下完 { $square }，{ $other }就会抢先下到那里，而且只翻 { $discs }。
reason-leaves-centre = { $square } 过早离开了中心。
reason-flips-few = 下 { $square } 只翻 { $discs }。
reason-flips-mostly-inside =
    { $count ->
        [0] 下 { $square } 翻的棋子没有一颗在外面。
       *[other] 下 { $square } 翻的棋子里，只有 { $count } 颗在外面。
    }
reason-cuts-in = 下 { $square } 从中间切入，得到里面的 { $count } 颗棋子：{ $discs }。
reason-spoils-own-move =
    { $mover ->
        [you] 次序很重要。下 { $square } 会翻到 { $discs }，之后你就下不了 { $next } 了。
       *[other] 次序很重要。下 { $square } 会翻到 { $discs }，之后{ $mover }就下不了 { $next } 了。
    }
reason-poisoned-later = { $next } 最好现在就下。如果先下 { $square }，{ $other }应 { $reply }，那时再下 { $next } 就会多翻到外面的 { $squares }。
reason-removes-easy-move = 下 { $square } 翻掉支点 { $anchor }，{ $other }就下不了只翻 { $discs } 的轻松一步 { $reply }。

## The ending

reason-gains-stable = 下 { $square } 增加 { $count } 颗稳定子，它们永远不会被翻。
reason-allows-stable = 下完 { $square }，{ $other }应 { $reply }，增加 { $count } 颗稳定子，它们永远不会被翻。
reason-last-in-region = { $square } 是这片区域的最后一个空格，双方都能下。谁下到这里，谁就多赚一步棋。
reason-odd-region = { $square } 所在的区域有 { $count } 个空格。这是奇数，所以谁先在那里下，那里的最后一步通常也归谁。
reason-even-region = 下 { $square } 是率先下进一片有 { $count } 个空格的区域。这是偶数，所以那里的最后一步多半归{ $other }。
reason-leaves-odd-region = 下完 { $square }，{ $other }下 { $reply }，率先下进一片有 { $count } 个空格的区域。这是奇数，所以那里的最后一步多半也归{ $other }。
reason-enters-closed-region = { $other }在 { $square } 所在的区域没有落点，所以不必急着下在那里。
reason-forces-pass =
    { $mover ->
        [you] 下完 { $square }，{ $other }没有地方可下，所以你可以再下一步。
       *[other] 下完 { $square }，{ $other }没有地方可下，所以{ $mover }可以再下一步。
    }
reason-must-pass =
    { $mover ->
        [you] 下完 { $square }，{ $other }应 { $reply }。这时你只能跳过，{ $other }再下一步。
       *[other] 下完 { $square }，{ $other }应 { $reply }。这时{ $mover }只能跳过，{ $other }再下一步。
    }
reason-counted-out =
    { $mover ->
        [you] 如果下 { $square }，双方的最佳下法依次是 { $moves }，终局时你有 { $count } 颗棋子，{ $other }有 { $instead } 颗。
       *[other] 如果下 { $square }，双方的最佳下法依次是 { $moves }，终局时{ $mover }有 { $count } 颗棋子，{ $other }有 { $instead } 颗。
    }{ $passes ->
        [0] { "" }
       *[other] 下 { $squares } 之前有一方要跳过。
    }
