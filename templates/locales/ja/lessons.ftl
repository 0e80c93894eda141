### Each lesson’s name, the words that open it, and the one thing to remember.
### An opening must fit five lines on a phone: about 90 full-width characters.

lesson-rules = はじめの1手
lesson-rules-intro = じゅんばんに、石を1つずつ置きます。置いた石と自分の石で相手の石をまっすぐはさむと、ひっくり返って自分の色になります。さいごに石の多いほうが勝ちです。
lesson-rules-tip = 置けるのは、相手の石をひっくり返せるマスだけです。

lesson-directions = たて・よこ・ななめ
lesson-directions-intro = 石は、たて・よこ・ななめにはさめます。いくつもの方向ではさんだら、ぜんぶひっくり返ります。ただし、返るのは、いま置いた石ではさんだ石だけです。
lesson-directions-tip = 置く前に、マスのまわりをぐるりと見ましょう。

lesson-passes = パスとゲームの終わり
lesson-passes-intro = 置けるマスがあるときは、かならず置きます。ないときは、パスです。どちらも置けなくなったら、空いているマスがあってもゲームは終わりです。
lesson-passes-tip = 置けないときはパス。置けるときは、かならず置きます。

lesson-corners = 角（かど）
lesson-corners-intro = 石をひっくり返すには、両がわからはさみます。でも、角の石はどの方向からもはさめないので、ぜったいに返されません。角は「隅（すみ）」ともいいます。
lesson-corners-tip = 角は自分で取って、白には取らせないようにしましょう。

lesson-x-square = X打ち
lesson-x-square-intro = 白が角を取れるのは、角のとなりの黒い石をはさめるときだけです。空いている角のななめとなりは、いちばんあぶないマス。ここに置くことを「X打ち」といいます。
lesson-x-square-tip = 角が空いているうちは、X打ちをさけましょう。

lesson-c-square = C打ち
lesson-c-square-intro = いちばん外の列を辺（へん）といいます。辺で、空いている角のとなりに置く「C打ち」も、あぶない手です。辺にそってねらわれるからです。ここでは、白がg8に置いています。
lesson-c-square-tip = Cマスにぽつんとある石は、ねらわれます。

lesson-stable = 確定石
lesson-stable-intro = もう二度とひっくり返らない石を、<b>確定石</b>（かくていせき）といいます。角の石は確定石です。角から辺にそってつながった自分の石も、確定石になります。
lesson-stable-tip = 取った角から、石をつなげていきましょう。

lesson-too-many-discs = はじめは少なく
lesson-too-many-discs-intro = 勝ち負けは、さいごの石の数だけで決まります。石を置くには、はさむ相手の石がいります。早くからたくさん取ると、白のはさめる石をふやしてしまいます。
lesson-too-many-discs-tip = はじめのうちは、少しだけ返しましょう。

lesson-mobility = 打てるマスの数
lesson-mobility-intro = 打てるマスの数を<b>手数</b>（てかず）といいます。白は、打てるマスがあればパスできません。よい手をなくしてしまえば、白は悪い手を打つしかなくなります。
lesson-mobility-tip = 白の手数をへらせば、角は自然に手に入ります。

lesson-quiet-move = 中割り
lesson-quiet-move-intro = 空いているマスにふれている石を<b>外側の石</b>といいます。白は、あなたの外側の石をねらって打ちます。内側の石だけを返す手が<b>中割り</b>（なかわり）です。
lesson-quiet-move-tip = 外側ではなく、内側の石を返しましょう。

lesson-walls = 壁
lesson-walls-intro = 外側に同じ色の石がずらりとならんだ形を、<b>壁</b>（かべ）といいます。あなたが白の壁に穴をあけないかぎり、白はその向こう側に打てません。
lesson-walls-tip = 白の壁は、できるだけやぶらずに残しましょう。

lesson-key-square = 天王山
lesson-key-square-intro = 黒も白も打ちたいマスを、<b>天王山</b>（てんのうざん）といいます。先に打てば、自分はよい手を打てて、相手のよい手は1つへります。
lesson-key-square-tip = 白がいちばん打ちたいマスを見つけて、先に打ちましょう。

lesson-anchor-disc = 種石
lesson-anchor-disc-intro = 石をはさむには、反対側に自分の石がいります。これが<b>種石</b>（たねいし）です。白の種石を返せば、白はその手を打てません。自分の種石を作れば、打てる手がふえます。
lesson-anchor-disc-tip = 打たれたくない手は、種石を返して止めましょう。

lesson-poisoned-move = じゃま石
lesson-poisoned-move-intro = はさんだ石は、いやでも全部返ります。白のよい手も、よけいな方向まで返るようにすれば、悪い手に変わります。その原因になる石が<b>じゃま石</b>です。
lesson-poisoned-move-tip = 止められない手は、悪い手に変えてしまいましょう。

lesson-tempo = 余裕手と手得
lesson-tempo-intro = 次に打つほうが、相手の手をふやしてしまう場面があります。そんなとき辺に安全な手があれば、困る番を白に回せます。これを<b>手得</b>（てどく）といいます。
lesson-tempo-tip = 安全な手で待って、白から形をくずさせましょう。

lesson-wedge = 割り込み
lesson-wedge-intro = 辺の白と白の間に、1マスだけのすき間はありませんか。そこに打つ手が<b>割り込み</b>（わりこみ）です。割り込んだ石は、角を取る足がかりになります。
lesson-wedge-tip = 辺のすき間は、角への入り口です。

lesson-diagonal = 対角線
lesson-diagonal-intro = 対角線の石をすべて自分の色にすることを「ラインを通す」といいます。通っている間は白の種石がないので、X打ちも安全です。白に通されたら、その石を1つ返して<b>切り</b>ましょう。
lesson-diagonal-tip = 自分のラインは通し、白のラインは切りましょう。

lesson-unbalanced-edge = 角をすてる
lesson-unbalanced-edge-intro = 辺に石が5つならび、片側が2マス、反対側が1マス空いた形を<b>ウイング</b>といいます。2マス空いた側の角をわざと取らせる、<b>角すて</b>で攻めましょう。
lesson-unbalanced-edge-tip = 辺と反対側の角が手に入るなら、角をすてても得です。

lesson-stoner-trap = ストナー
lesson-stoner-trap-intro = ストナーは、2段がまえのわなです。まず、ラインを通しながらX打ちをします。次に、白の弱い辺を攻めます。白が辺を守ると、Xマスの石まで返ってしまうしかけです。
lesson-stoner-trap-tip = まずX打ち、それから辺を攻めましょう。

lesson-counting = 最後まで数える
lesson-counting-intro = 残りが2、3マスになったら、かんにたよらなくても答えが出せます。打てる手ごとに、自分が返す石を数えて、そこから白に返される石を引きましょう。
lesson-counting-tip = 自分の手だけでなく、白の次の手も数えましょう。

lesson-forced-pass = 連打
lesson-forced-pass-intro = 終わりが近づいたら、白が打てないマスをさがします。そこは残しておき、ほかから打ちましょう。白がパスになれば、続けて打てます。これが連打（れんだ）です。
lesson-forced-pass-tip = 自分だけが打てるマスは、最後まで取っておきましょう。

lesson-parity = 偶数理論
lesson-parity-intro = 終わりが近づくと、空きマスはいくつかのまとまりに分かれます。その中で最後に返した石は、たいてい残ります。マスが奇数の「奇数空き」なら、先に打てば最後も打てるはずです。
lesson-parity-tip = 奇数空きには自分から打ち、偶数空きは白に打たせましょう。
