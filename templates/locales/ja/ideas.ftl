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
idea-counting = 終盤の数え読み

## The first step of a hint

clue-too-many-discs = 少しだけ返す手なら、あとで置けるマスを多く残せることがあります。
clue-mobility = 何もあたえず、相手の安全な手を少なくする手をさがしましょう。
clue-frontier = 外側の石をあまり返さず、相手の置けるマスをあまりふやさない手をさがしましょう。
clue-quiet-move = 内側の石だけを返す中割りか、その準備になる手をさがしましょう。
clue-breaking-a-wall = 相手の石が、かべになっています。やぶらずに残しましょう。
clue-key-square = 相手がいちばん置きたいマスは、どこでしょう？
clue-poisoned-move = 置く前に、どの方向の石が返るか、ぜんぶたしかめましょう。
clue-tempo = 辺に打つ手や角をねらう手で、相手の安全な手を少なくできないか考えてみましょう。
clue-x-square = 空いている角のななめとなりには、置かないようにしましょう。
clue-c-square = 辺では、空いている角のとなりに気をつけましょう。
clue-corner = 角を見てみましょう。取れそうなのは、どちらでしょう？
clue-wedge = 辺の石と石の間に、すき間がないかさがしましょう。
clue-unbalanced-edge = 辺に石が5つならぶと、弱い形になります。その形をさがしましょう。
clue-corner-sacrifice = べつの角や割り込み、最後の1手が代わりに手に入るなら、角をすてたほうがよいこともあります。
clue-stoner-trap = 対角線と弱い辺を組み合わせると、角を取れることがあります。
clue-anchor-disc = はさむには、反対側にも石がいります。自分や相手のよい手で、消されそうなものはどれでしょう？
clue-diagonal = 角と角をむすぶ、ななめの線を見てみましょう。どちらの石がありますか？
clue-stable-discs = 角の近くの、もうひっくり返らない石に注目しましょう。
clue-parity = 空いているマスを、まとまりごとに数えましょう。最後に置くのは、どちらでしょう？
clue-forced-pass = どちらかが、もう少しでどこにも置けなくなります。
clue-counting = 残りはあと少しです。置く順番を変えながら、返る石を数えましょう。

## The second step of a hint

# It comes before what is said of a wrong move.
hint-compare = { $square }とくらべてみましょう。
hint-known-opening = { $square }は、ここでの定番の手です。強い人がおぼえている定石「{ $line }」の1手です。

## One thing to check in the next game

check-too-many-discs = 次は、序盤でたくさん返す前に、もっと少なく返す手をさがしましょう。
check-mobility = 次は、自分が打ったあと、おたがいに安全な手がいくつあるか数えましょう。
check-frontier = 次は、なるべく内側に打ち、新しく自分の石になるもののうち、いくつが空きマスにふれているか、たしかめましょう。
check-quiet-move = 次は、まず自分と相手の両方の中割りをさがしましょう。
check-breaking-a-wall = 次は、相手の壁をやぶらずに残す手をさがしましょう。
check-key-square = 次は、相手がどこに打ちたいか、そこに自分が先に打てるかを考えましょう。
check-poisoned-move = 次は、打つ前に、どの方向の石が返るか、ぜんぶたしかめましょう。
check-tempo = 次は、相手に何もあたえない手が辺にないか、自分と相手の両方についてさがしましょう。
check-x-square = 次は、安全な手があるうちは、空いている角のななめとなりに打たないようにしましょう。
check-c-square = 次は、辺で空いている角のとなりに打つ前に、その石がどう攻められるか、たしかめましょう。
check-corner = 次は、毎回打つ前に、その手のあとでどちらが角を取れるか、たしかめましょう。
check-wedge = 次は、辺の石と石の間に、1マスのすき間がないかさがしましょう。
check-unbalanced-edge = 次は、辺に石が5つならぶ形をさがしましょう。自分では作らないようにして、相手が作ったら攻めましょう。
check-corner-sacrifice = 次は、角を守る前に、その角をすてたら代わりに何が手に入るかを考えましょう。
check-stoner-trap = 次は、ラインを通しているときに、そのとなりの辺を攻める手をさがしましょう。
check-anchor-disc = 次は、石を返すことでどのよい手が生まれたり消えたりするか、自分と相手の両方についてたしかめましょう。
check-diagonal = 次は、2本の対角線にどちらの石があるか、たしかめましょう。
check-stable-discs = 次は、角のそばで、もう返されない石をさがしましょう。
check-parity = 次は、空きマスをまとまりごとに数えて、奇数空きから打ちましょう。
check-forced-pass = 次は、終わりが近づいたら、どちらかの打てるマスがなくなりそうか、たしかめましょう。
check-counting = 次は、最後の数マスで、打つ順番ごとに返る石を数えましょう。
