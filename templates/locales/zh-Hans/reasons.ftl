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
reason-defends-corner = { $other }正威胁要占 { $corner } 角，下 { $square } 可以防住。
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

reason-corner-is-not-worth-taking = 下 { $square } 会让{ $other }有机会占 { $corner } 角，不过{ $other }在别处有至少一样好的棋。
reason-x-square-for-lack-of-moves = { $square } 是星位，但现在已经没有安全落点了，而且{ $other }下一步占不到 { $corner } 角。
reason-x-square-gives-nothing-yet = { $square } 是星位，但{ $other }下一步占不到 { $corner } 角。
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
reason-defends-edge = { $other }正威胁要下 { $reply }，翻掉边上的 { $squares }。下 { $square } 可以防住。
reason-allows-threat = 下完 { $square }，{ $other }应 { $reply }，威胁要占 { $corner } 角。
reason-spends-corner = 马上占 { $square } 角，就用掉了手里留着的一步棋。等到安全落点不够用时，这步棋更有价值。

## Diagonals

reason-holds-diagonal =
    { $count ->
        [0] { $square } 是星位，但它控制了整条对角线，所以{ $other }下一步占不到 { $corner } 角。这样就赚到一步余裕手：{ $other }没有新的安全落点，又必须落子。
       *[other] { $square } 是星位，但它控制了整条对角线，所以{ $other }下一步占不到 { $corner } 角。这是多出来的一步棋，只给{ $other }一个新的安全落点。
    }
reason-cuts-diagonal = 下 { $square } 翻掉{ $other }对角线上的一颗棋子，从而威胁要占 { $corner } 角。
reason-allows-diagonal =
    { $mover ->
        [you] 下 { $square } 让{ $other }可以下星位 { $reply }，控制整条对角线，这样你下一步就占不到 { $corner } 角。
       *[other] 下 { $square } 让{ $other }可以下星位 { $reply }，控制整条对角线，这样{ $mover }下一步就占不到 { $corner } 角。
    }

## The fight for moves

reason-allows-quiet-move = 下 { $square } 让{ $other }可以应 { $reply }，那是安静步，只翻里面的 { $discs } 这 { $count } 颗棋子。
reason-opens-little =
    { $count ->
        [0] 下 { $square } 只翻 { $discs }，不给{ $other }新落点。
       *[other] 下 { $square } 只翻 { $discs }，只给{ $other }一个新落点：{ $squares }。
    }
reason-stays-central = 下 { $square } 留在中央，只翻 { $discs }。开局时，棋子少而居中，能保留最多的落点。
reason-flips-outside =
    { $count ->
        [0] 下 { $square } 会翻到外面挨着空格的 { $discs }。
       *[other] 下 { $square } 会翻到外面的 { $discs }，给了{ $other }新落点：{ $squares }。
    }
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
reason-leaves-fewest = 下完 { $square }，{ $other }只剩 { $count } 个安全落点。改下其他任何一步安全的棋，{ $other }都至少有 { $instead } 个安全落点。
reason-poisoned = 下 { $square } 还会在另一个方向翻到 { $squares }，这就让{ $other }可以下 { $reply }。
reason-poisons = 下 { $square } 把{ $other }的 { $reply } 变成了毒步：现在那一步还会翻到外面的 { $squares }。
reason-shuts-out = 下完 { $square }，{ $other }就下不了 { $reply }。
reason-allows-costless-move =
    { $mover ->
        [you] 下 { $square } 让{ $other }可以毫无代价地应 { $reply }：那一步不给你新落点。
       *[other] 下 { $square } 让{ $other }可以毫无代价地应 { $reply }：那一步不给{ $mover }新落点。
    }
reason-leaves-good-move = 下完 { $square }，{ $other }可以轻松地下 { $reply }，只翻 { $discs }。
reason-leaves-easy-key-square = 双方都想下 { $reply }。下完 { $square }，{ $other }就会抢先下到那里，而且只翻 { $discs }。
reason-leaves-centre = { $square } 过早离开了中心。
reason-flips-few = 下 { $square } 只翻 { $discs }。
reason-poisoned-later = { $next } 最好现在就下。如果先下 { $square }，{ $other }应 { $reply }，那时再下 { $next } 就会多翻到外面的 { $squares }。

## The ending

reason-gains-stable = 下 { $square } 增加 { $count } 颗稳定子，它们永远不会被翻。
reason-allows-stable = 下完 { $square }，{ $other }应 { $reply }，增加 { $count } 颗稳定子，它们永远不会被翻。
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
    }
