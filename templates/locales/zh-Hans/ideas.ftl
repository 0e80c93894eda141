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

clue-too-many-discs = 现在少翻几颗，以后能下的地方就更多。
clue-mobility = 找一步棋，让你的选择比对手多。
clue-breaking-a-wall = 对手有一堵墙，尽量别打破它。
clue-key-square = 对手最想下在哪一格？
clue-poisoned-move = 落子之前，看清每个方向会翻哪些棋子。
clue-tempo = 看看四条边，想想谁会先没有安全的棋可下。
clue-x-square = 空角斜对着的那一格，先别去碰。
clue-c-square = 边上紧挨着空角的格子，要小心。
clue-corner = 看看四个角，谁能占到？
clue-wedge = 找找边上两颗棋子之间的空当。
clue-unbalanced-edge = 边上五颗连成一排是弱点，找找这种棋形。
clue-corner-sacrifice = 如果能换回另一个角，送一个角也值得。
clue-stoner-trap = 把对角线和弱边配合起来，就能拿下一个角。
clue-diagonal = 看看两条大对角线，上面有谁的棋子？
clue-stable-discs = 想想角附近那些永远不会被翻的棋子。
clue-parity = 数数每片区域有几个空格，最后一步会是谁下？
clue-forced-pass = 有一方快要没有地方可下了。
clue-counting = 只剩几格了。按不同的顺序，算算各能翻几颗。

## The lesson of a game

