## Their names, which also fill $concept

idea-too-many-discs = 贪多
idea-mobility = 行动力
idea-frontier = 边缘子
idea-quiet-move = 安静步
idea-breaking-a-wall = 破墙
idea-key-square = 必争点
idea-poisoned-move = 毒步
idea-tempo = 余裕手
idea-x-square = 星位
idea-c-square = C 位
idea-corner = 角
idea-wedge = 楔入
idea-unbalanced-edge = 不平衡边
idea-corner-sacrifice = 弃角
idea-stoner-trap = 斯通纳陷阱
idea-anchor-disc = 支点
idea-diagonal = 对角线
idea-stable-discs = 稳定子
idea-parity = 奇偶
idea-forced-pass = 逼对方跳过
idea-counting = 算子

## The first step of a hint

clue-too-many-discs = 少翻几颗，能给以后留下更多落点。
clue-mobility = 找一步什么都不送、又让对手少有安全落点的棋。
clue-frontier = 找一步棋，既少翻外面的棋子，又少给对手新落点。
clue-quiet-move = 找一步只翻里面棋子的安静步，或者为它做准备的棋。
clue-breaking-a-wall = 对手有一堵墙，尽量别打破它。
clue-key-square = 对手最想下在哪一格？
clue-poisoned-move = 落子之前，看清每个方向会翻哪些棋子。
clue-tempo = 找一步边上的棋，或一步带威胁的棋，让对手缺少安全的棋可下。
clue-x-square = 空角斜对着的那一格，先别去碰。
clue-c-square = 边上紧挨着空角的格子，要小心。
clue-corner = 看看四个角，谁能占到？
clue-wedge = 找找边上两颗棋子之间的空当。
clue-unbalanced-edge = 边上五颗连成一排是弱点，找找这种棋形。
clue-corner-sacrifice = 只要有回报，角也可以送：比如换来另一个角、楔入的机会或最后一步。
clue-stoner-trap = 把对角线和弱边配合起来，就能拿下一个角。
clue-anchor-disc = 每步棋都要靠另一头的棋子来夹。双方的好棋里，哪一步可能被消掉？
clue-diagonal = 看看两条大对角线，上面有谁的棋子？
clue-stable-discs = 想想角附近那些永远不会被翻的棋子。
clue-parity = 数数每片区域有几个空格，最后一步会是谁下？
clue-forced-pass = 有一方快要没有地方可下了。
clue-counting = 只剩几格了。按不同的顺序，算算各能翻几颗。

## The second step of a hint

hint-compare = 再拿 { $square } 比较一下。
hint-known-opening = { $square } 是这里的定式下法，出自“{ $line }”，高手都会把这个定式背熟。

## One thing to check in the next game

check-too-many-discs = 下次在开局想翻一大片之前，先找找翻得少的下法。
check-mobility = 下次数一数，你下完之后双方各有几个安全落点。
check-frontier = 下次尽量下在里面，再看一看你新得到的棋子有几颗挨着空格。
check-quiet-move = 下次先找安静步，自己的和对手的都要找。
check-breaking-a-wall = 下次找一步不打破对手那堵墙的棋。
check-key-square = 下次想一想，对手想下哪里，你能不能抢先。
check-poisoned-move = 下次落子之前，看清每个方向会翻哪些棋子。
check-tempo = 下次沿着边找找不给对方任何好处的下法，双方的都要找。
check-x-square = 下次只要还有安全落点，就别下斜挨着空角的格子。
check-c-square = 下次在边上紧挨着空角落子之前，先看看这颗棋子可能怎样被进攻。
check-corner = 下次每步落子之前，都看看下完之后谁能占角。
check-wedge = 下次找找边上棋子之间只空一格的空当。
check-unbalanced-edge = 下次留意边上五颗连成一排的棋形。自己别下成这样，对手有就去进攻。
check-corner-sacrifice = 下次守角之前，先想想放弃它能换来什么。
check-stoner-trap = 下次控制了对角线，就找找进攻旁边那条边的机会。
check-anchor-disc = 下次看一看，你翻的棋子会让双方多出或失去哪些好棋。
check-diagonal = 下次看一看，两条大对角线上有谁的棋子。
check-stable-discs = 下次在角的旁边，找找永远不会被翻的棋子。
check-parity = 下次数数每片区域有几个空格，先下奇数区域。
check-forced-pass = 下次快到终局时，看看有没有哪一方快要没有地方可下了。
check-counting = 下次只剩最后几格时，算算每种顺序各能翻几颗。
