### The ideas that the coach knows.

## Their names, which also fill $concept

idea-too-many-discs = 石の取りすぎ
idea-mobility = 手数
idea-frontier = 外側の石
idea-quiet-move = 中割り
idea-breaking-a-wall = 壁やぶり
idea-key-square = 天王山
idea-poisoned-move = じゃま石
idea-tempo = 手得
idea-x-square = X打ち
idea-c-square = C打ち
idea-corner = 角
idea-wedge = 割り込み
idea-unbalanced-edge = ウイング
idea-corner-sacrifice = 角すて
idea-stoner-trap = ストナー
idea-anchor-disc = 種石
idea-diagonal = 対角線
idea-stable-discs = 確定石
idea-parity = 偶数理論
idea-forced-pass = パスと連打
idea-counting = 石の数え方

## The first step of a hint

clue-too-many-discs = いまは少なく返しておくと、あとで置けるマスが多く残ります。
clue-mobility = 置けるマスが相手より多くなる手をさがしましょう。
clue-breaking-a-wall = 相手の石が、かべになっています。やぶらずに残しましょう。
clue-key-square = 相手がいちばん置きたいマスは、どこでしょう？
clue-poisoned-move = 置く前に、どの方向の石が返るか、ぜんぶたしかめましょう。
clue-tempo = 辺を見てみましょう。安全な手が先になくなるのは、どちらでしょう？
clue-x-square = 空いている角のななめとなりには、置かないようにしましょう。
clue-c-square = 辺では、空いている角のとなりに気をつけましょう。
clue-corner = 角を見てみましょう。取れそうなのは、どちらでしょう？
clue-wedge = 辺の石と石の間に、すき間がないかさがしましょう。
clue-unbalanced-edge = 辺に石が5つならぶと、弱い形になります。その形をさがしましょう。
clue-corner-sacrifice = 代わりに別の角が取れるなら、角をあげてもよいことがあります。
clue-stoner-trap = 対角線と弱い辺を組み合わせると、角を取れることがあります。
clue-diagonal = 角と角をむすぶ、ななめの線を見てみましょう。どちらの石がありますか？
clue-stable-discs = 角の近くの、もうひっくり返らない石に注目しましょう。
clue-parity = 空いているマスを、まとまりごとに数えましょう。最後に置くのは、どちらでしょう？
clue-forced-pass = どちらかが、もう少しでどこにも置けなくなります。
clue-counting = 残りはあと少しです。置く順番を変えながら、返る石を数えましょう。

## The lesson of a game

