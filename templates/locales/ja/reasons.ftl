### The coach's reasons. Each is said of one move, $square, which $mover plays against $other.
### $mover is the untranslated word "you" for the reader, so each use selects on it; otherwise it is a side's name.
### A safe move is one that is no X-square and gives no corner.

## Corners

reason-takes-corner =
    { $count ->
        [1] { $square }は角を取る手です。角の石は、ぜったいに返されません。
       *[other] { $square }は角を取る手で、辺の石{ $count }こが、もう返されない確定石になります。
    }
reason-gives-corner = { $square }だと、{ $other }は{ $corner }の角を取れます。
reason-ignores-threat = { $other }は{ $corner }の角をねらっています。{ $square }では、それを防げません。
reason-defends-corner = { $square }なら、{ $other }がねらっている{ $corner }の角を守れます。
reason-loses-corner =
    { $mover ->
        [you] { $square }のあと、{ $other }は{ $reply }と応じます。するとあなたがどう打っても、{ $other }は{ $corner }の角を取れます。
       *[other] { $square }のあと、{ $other }は{ $reply }と応じます。すると{ $mover }がどう打っても、{ $other }は{ $corner }の角を取れます。
    }
reason-wins-corner =
    { $mover ->
        [you] { $square }のあとは、{ $other }がどう応じても、あなたは次に{ $corner }の角を取れます。
       *[other] { $square }のあとは、{ $other }がどう応じても、{ $mover }は次に{ $corner }の角を取れます。
    }
reason-corner-slips-away =
    { $mover ->
        [you] { $square }のあと、{ $other }は{ $reply }と応じます。するとあなたは、次の手では{ $corner }の角を取れません。
       *[other] { $square }のあと、{ $other }は{ $reply }と応じます。すると{ $mover }は、次の手では{ $corner }の角を取れません。
    }

## X-squares and C-squares

reason-x-square-gives-corner = { $square }は、空いている角のななめとなりのXマスです。ここに打つと、{ $other }はその角（{ $corner }）を取れます。
reason-x-square-loses-corner =
    { $mover ->
        [you] { $square }は、空いている角のななめとなりのXマスです。{ $other }は{ $reply }と応じ、そのあとあなたがどう打っても{ $corner }を取れます。
       *[other] { $square }は、空いている角のななめとなりのXマスです。{ $other }は{ $reply }と応じ、そのあと{ $mover }がどう打っても{ $corner }を取れます。
    }
reason-x-square-under-attack = { $square }は、空いている角のななめとなりのXマスです。{ $other }は{ $reply }と応じて、{ $corner }をねらいます。
reason-x-square-too-early = { $square }は、空いている角{ $corner }のななめとなりのXマスです。こんなに早く打つと、たいていその角を取られます。
reason-c-square-gives-corner = { $square }は、辺で空いている角のとなりにあるCマスです。{ $other }はこの石を返して、その角（{ $corner }）を取れるようになります。
reason-c-square-loses-corner =
    { $mover ->
        [you] { $square }は、辺で空いている角のとなりにあるCマスです。{ $other }は{ $reply }と応じ、そのあとあなたがどう打っても{ $corner }を取れます。
       *[other] { $square }は、辺で空いている角のとなりにあるCマスです。{ $other }は{ $reply }と応じ、そのあと{ $mover }がどう打っても{ $corner }を取れます。
    }
reason-c-square-under-attack = { $square }は、辺で空いている角のとなりにあるCマスです。{ $other }は{ $reply }と応じて、Cマスの石を返して{ $corner }を取る手をねらいます。
reason-lone-c-square = { $square }は、空いている角{ $corner }のとなりのCマスで、辺にぽつんと1つだけある石になります。こういう石は攻められやすく、角を取られるもとになります。

## Why an X-square or a gift of a corner is right

reason-corner-goes-anyway = ここではどう打っても、{ $other }が{ $corner }の角を取るのを防げません。
reason-corner-is-not-worth-keeping = { $square }は、{ $corner }の角をゆずる手です。角を守っても、ほかのところで同じくらいか、それ以上の損をします。
reason-corner-is-not-worth-taking = { $square }のあと、{ $other }は{ $corner }の角を取れますが、ほかにも同じくらいか、もっとよい手があります。
reason-x-square-for-lack-of-moves = { $square }はXマスですが、安全な手はもう残っていません。また、{ $other }は次の手では{ $corner }の角を取れません。
reason-x-square-gives-nothing-yet = { $square }はXマスですが、{ $other }は次の手では{ $corner }の角を取れません。
reason-x-square-under-threat = { $square }はXマスで、{ $corner }の角があぶなくなります。{ $other }はすぐには取れませんが、{ $reply }でねらうことができます。角を守ろうとすると、ほかで同じかそれ以上の損をします。
reason-gives-corner-for-corner =
    { $mover ->
        [you] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、あなたは{ $next }の角を取れます。
       *[other] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、{ $mover }は{ $next }の角を取れます。
    }
reason-gives-corner-for-wedge =
    { $mover ->
        [you] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、あなたは{ $next }で{ $other }の石の間に割り込み、次の角をねらえます。
       *[other] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、{ $mover }は{ $next }で{ $other }の石の間に割り込み、次の角をねらえます。
    }
reason-gives-corner-for-last-move =
    { $mover ->
        [you] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、あなたはその空きの最後の1手（手止まり）を{ $next }に打てます。
       *[other] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、{ $mover }はその空きの最後の1手（手止まり）を{ $next }に打てます。
    }
reason-gives-corner-for-tempo =
    { $mover ->
        [you] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、あなたは{ $next }と応じることができ、{ $other }には安全な手がなくなります。
       *[other] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、{ $mover }は{ $next }と応じることができ、{ $other }には安全な手がなくなります。
    }
reason-corner-is-worth-little =
    { $count ->
        [1] { $square }のあとは{ $corner }の角を取られる形ですが、この角の価値はわずかです。{ $other }が取っても、ふえる確定石は角の1こだけです。
       *[other] { $square }のあとは{ $corner }の角を取られる形ですが、この角の価値はわずかです。{ $other }が取っても、ふえる確定石は{ $count }こだけです。
    }
reason-corner-for-lack-of-moves = { $square }は{ $corner }の角をあたえる手ですが、安全な手はもう残っていません。
reason-gives-corner-for-foothold =
    { $mover ->
        [you] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、あなたはそのとなりの{ $next }に割り込み、角からその辺に確定石が広がるのを止められます。
       *[other] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、{ $mover }はそのとなりの{ $next }に割り込み、角からその辺に確定石が広がるのを止められます。
    }
reason-gives-corner-for-free-moves =
    { $mover ->
        [you] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、あなたは{ $next }と応じ、{ $other }が打てない{ $squares }をあとに残しておけます。
       *[other] { $square }は、{ $corner }の角をわざとすてる手です。{ $other }が取れば、{ $mover }は{ $next }と応じ、{ $other }が打てない{ $squares }をあとに残しておけます。
    }

## Edges

reason-wedges = { $square }は、辺で{ $other }の2つの石の間に割り込み、{ $corner }の角をねらう手です。
reason-wedge-wins-corner =
    { $mover ->
        [you] { $square }は、辺で{ $other }の2つの石の間に割り込む手です。{ $other }がどう応じても、あなたは次に{ $corner }の角を取れます。
       *[other] { $square }は、辺で{ $other }の2つの石の間に割り込む手です。{ $other }がどう応じても、{ $mover }は次に{ $corner }の角を取れます。
    }
reason-allows-wedge = { $square }だと、{ $other }は辺の{ $reply }に割り込んで、{ $corner }の角をねらえます。
reason-wedge-loses-corner =
    { $mover ->
        [you] { $square }だと、{ $other }は辺の{ $reply }に割り込めます。そのあとあなたがどう打っても、{ $other }は{ $corner }の角を取れます。
       *[other] { $square }だと、{ $other }は辺の{ $reply }に割り込めます。そのあと{ $mover }がどう打っても、{ $other }は{ $corner }の角を取れます。
    }
reason-attacks-edge =
    { $mover ->
        [you] { $square }は、{ $corner }の角を差し出して、{ $other }のウイングを攻める手です。{ $other }が角を取れば、あなたは{ $gap }に割り込めます。
       *[other] { $square }は、{ $corner }の角を差し出して、{ $other }のウイングを攻める手です。{ $other }が角を取れば、{ $mover }は{ $gap }に割り込めます。
    }
reason-edge-under-attack =
    { $mover ->
        [you] { $square }のあと、{ $other }は{ $reply }からあなたのウイングを攻めます。あなたが{ $corner }の角を取れば、{ $other }は{ $gap }に割り込めます。
       *[other] { $square }のあと、{ $other }は{ $reply }から{ $mover }のウイングを攻めます。{ $mover }が{ $corner }の角を取れば、{ $other }は{ $gap }に割り込めます。
    }
reason-makes-unbalanced-edge = { $square }に打つと、辺に石が5つならび、{ $gap }がすき間になった「ウイング」ができます。すき間のとなりのXマスから攻められやすい形です。
reason-sets-stoner-trap =
    { $mover ->
        [you] { $square }は、ストナーをしかけるX打ちです。{ $other }が{ $reply }と応じれば、あなたは{ $next }で辺を攻め、そのあと{ $other }がどう打っても、角（{ $squares }）のどちらかを取れます。
       *[other] { $square }は、ストナーをしかけるX打ちです。{ $other }が{ $reply }と応じれば、{ $mover }は{ $next }で辺を攻め、そのあと{ $other }がどう打っても、角（{ $squares }）のどちらかを取れます。
    }
reason-springs-stoner-trap =
    { $mover ->
        [you] { $square }は、ストナーを決める手です。{ $other }がどう応じても、あなたは角（{ $squares }）のどちらかを取れます。
       *[other] { $square }は、ストナーを決める手です。{ $other }がどう応じても、{ $mover }は角（{ $squares }）のどちらかを取れます。
    }
reason-waits = { $square }は、辺に打つ待ちの手です。{ $other }は新しい安全な手ができないまま、次の手をさがさなければなりません。
reason-allows-waiting-move =
    { $mover ->
        [you] { $square }だと、{ $other }は辺の{ $reply }に待ちの手を打てます。その手ではあなたに新しい安全な手ができないので、{ $other }の手得になります。
       *[other] { $square }だと、{ $other }は辺の{ $reply }に待ちの手を打てます。その手では{ $mover }に新しい安全な手ができないので、{ $other }の手得になります。
    }
reason-spends-free-move = { $square }は{ $other }が打てないマスなので、余裕手としてあとに残しておけます。
reason-shared-move-first =
    { $mover ->
        [you] { $square }は{ $other }も打てるマスなので、こちらを先に打ちます。{ $other }が最善の{ $reply }で応じたあとでも、あなたは{ $next }に打てます。
       *[other] { $square }は{ $other }も打てるマスなので、こちらを先に打ちます。{ $other }が最善の{ $reply }で応じたあとでも、{ $mover }は{ $next }に打てます。
    }
reason-leaves-hole = { $square }だと、辺の{ $gap }が、{ $other }だけが打てるマスになります。{ $other }は、これをあとで待ちの手に使えます。
reason-has-no-waiting-move =
    { $mover ->
        [you] { $square }のあと、{ $other }は{ $reply }と応じます。するとあなたには、辺に打てる待ちの手がありません。
       *[other] { $square }のあと、{ $other }は{ $reply }と応じます。すると{ $mover }には、辺に打てる待ちの手がありません。
    }
reason-has-waiting-move =
    { $mover ->
        [you] { $square }なら、{ $other }が最善の{ $reply }で応じたあと、あなたは辺の{ $next }に待ちの手を打てます。その手では、{ $other }に新しい安全な手はできません。
       *[other] { $square }なら、{ $other }が最善の{ $reply }で応じたあと、{ $mover }は辺の{ $next }に待ちの手を打てます。その手では、{ $other }に新しい安全な手はできません。
    }
reason-allows-capture =
    { $mover ->
        [you] { $square }のあと、{ $other }は{ $reply }に打って、辺の{ $squares }を取ります。あなたは、その石をすぐには返せません。
       *[other] { $square }のあと、{ $other }は{ $reply }に打って、辺の{ $squares }を取ります。{ $mover }は、その石をすぐには返せません。
    }
reason-defends-edge = { $square }なら、{ $other }が{ $reply }に打って辺の{ $squares }を返す手を防げます。
reason-loses-edge =
    { $mover ->
        [you] { $square }のあと、{ $other }は{ $reply }に打って、辺の{ $squares }を取ります。その手ではあなたに新しい安全な手ができないので、{ $other }の手得になります。
       *[other] { $square }のあと、{ $other }は{ $reply }に打って、辺の{ $squares }を取ります。その手では{ $mover }に新しい安全な手ができないので、{ $other }の手得になります。
    }
reason-leaves-gap = { $square }だと、{ $other }は{ $reply }で、辺の2つの石の間に割り込めます。割り込んだ石は返されにくく、辺を取る足がかりになります。
reason-takes-edge = { $square }は辺の{ $squares }を取る手で、{ $other }はその石をすぐには返せません。{ $other }に新しい安全な手をあたえないので、手得になります。
reason-allows-threat = { $square }のあと、{ $other }は{ $reply }と応じて、{ $corner }の角をねらいます。
reason-threatens-corner = { $square }は、次に{ $corner }の角をねらう手です。
reason-spends-corner = { $square }の角をすぐに取ると、手待ちの1手を使ってしまいます。この1手は、あとで安全な手が少なくなったときのほうが役に立ちます。

## Diagonals

reason-holds-diagonal =
    { $count ->
        [0] { $square }はXマスですが、ラインを通すので、{ $other }は次の手では{ $corner }の角を取れません。{ $other }は新しい安全な手ができないまま打たなければならず、手得になります。
       *[other] { $square }はXマスですが、ラインを通すので、{ $other }は次の手では{ $corner }の角を取れません。手待ちに使える手で、{ $other }に新しくできる安全な手は1つだけです。
    }
reason-diagonal-buys-time = { $square }はXマスですが、1手かせぐために、わざと打つ手です。ラインを通すので、{ $other }は次の手では{ $corner }の角を取れません。{ $other }が{ $reply }に1手使ってラインを切ると、はじめてその角をねらえます。
reason-cuts-diagonal = { $square }は、{ $other }が通しているラインの石を返して、{ $corner }の角をねらう手です。
reason-allows-diagonal =
    { $mover ->
        [you] { $square }だと、{ $other }はXマスの{ $reply }に打ってラインを通せます。そのためあなたは、その次の手では{ $corner }の角を取れません。
       *[other] { $square }だと、{ $other }はXマスの{ $reply }に打ってラインを通せます。そのため{ $mover }は、その次の手では{ $corner }の角を取れません。
    }
reason-diagonal-is-cut = { $square }はXマスなので、安全なのは、対角線に{ $other }の石がない間だけです。{ $other }は{ $reply }と応じてラインを切り、{ $corner }の角をねらいます。

## The fight for moves

reason-leaves-key-square = { $reply }は、どちらも打ちたいマスです。{ $square }だと、{ $other }に先に打たれます。
reason-takes-key-square = { $square }は、{ $other }も打ちたいマスです。{ $other }にとって、内側の石だけを返す中割りになるからです。いまのうちに打つのがいちばんです。
reason-takes-easy-key-square = { $square }は、{ $other }も打ちたいマスです。{ $other }が打つと、返す石が{ $discs }だけですむからです。いまのうちに打つのがいちばんです。
reason-quiet =
    { $count ->
        [0] { $square }は、内側の石だけを返す中割りです。{ $other }が新しく打てるようになるマスはありません。
       *[other] { $square }は、内側の石だけを返す中割りです。{ $other }が新しく打てるようになるマスは{ $count }か所だけです。
    }
reason-allows-quiet-move = { $square }だと、{ $other }は{ $reply }と応じることができます。内側の石{ $count }こ（{ $discs }）だけを返す中割りです。
reason-opens-little =
    { $count ->
        [0] { $square }で返す石は{ $discs }だけで、{ $other }が新しく打てるようになるマスはありません。
       *[other] { $square }で返す石は{ $discs }だけで、{ $other }が新しく打てるようになるマスは{ $squares }の1か所だけです。
    }
reason-opens-at-most-one =
    { $count ->
        [0] { $square }なら、{ $other }が新しく打てるようになるマスはありません。
       *[other] { $square }なら、{ $other }が新しく打てるようになるマスは{ $squares }の1か所だけです。
    }
reason-stays-central = { $square }は中央にとどまる手で、返す石は{ $discs }だけです。序盤は、中央に少しだけ石を持つと、打てるマスがいちばん多く残ります。
reason-flips-one = { $square }で返す石は{ $discs }の1こだけで、{ $other }が新しく打てるようになるマスも{ $squares }だけです。
reason-flips-outside =
    { $count ->
        [0] { $square }は、空きマスにふれている外側の石{ $discs }を返します。
       *[other] { $square }は外側の石{ $discs }を返し、{ $other }は新しく{ $squares }に打てるようになります。
    }
reason-flips-many =
    { $count ->
        [0] { $square }は石を{ $instead }こ返すので、空きマスにふれている外側の石が多くなります。
       *[other] { $square }は石を{ $instead }こ返し、{ $other }は新しく{ $squares }に打てるようになります。
    }
reason-opens-nothing-good =
    { $count ->
        [0] { $square }なら、{ $other }が新しく打てるようになるマスは1か所もありません。
        [1] { $square }なら、{ $other }が新しく打てるようになるマスは{ $squares }だけで、しかもそこは空いている角のとなりです。
       *[other] { $square }なら、{ $other }が新しく打てるようになるマスは{ $squares }だけで、しかもどれも空いている角のとなりです。
    }
reason-builds-wall =
    { $mover ->
        [you] { $square }だと、石が{ $count }こならんだ壁ができます。この壁は{ $other }の打てるマスをふやすだけで、あなたの打てるマスはふやしません。
       *[other] { $square }だと、石が{ $count }こならんだ壁ができます。この壁は{ $other }の打てるマスをふやすだけで、{ $mover }の打てるマスはふやしません。
    }
reason-breaks-wall = { $square }は{ $other }の壁をやぶるので、{ $other }は新しく{ $squares }の{ $count }か所に打てるようになります。
reason-leaves-wall = { $square }なら、石が{ $count }こならんだ{ $other }の壁をやぶらずにすみます。壁があるうちは、{ $other }はそちら側に打てるマスがあまりありません。
reason-breaks-wall-least = どの安全な手を選んでも、{ $other }の壁をやぶることになります。{ $square }なら、返す石は{ $discs }だけなので、やぶり方が小さくてすみます。
reason-flips-and-leaves =
    { $instead ->
        [0] { $square }は石を{ $count }こ返し、{ $other }の打てるマスはなくなります。
       *[other] { $square }は石を{ $count }こ返し、{ $other }の打てるマスは{ $instead }か所になります。
    }
reason-leaves-safe-moves =
    { $count ->
        [0] { $square }のあと、{ $other }には安全な手がありません。どの手も、X打ちか、角をあたえる手です。
        [1] { $square }のあと、{ $other }の安全な手は1つだけです。
       *[other] { $square }のあと、{ $other }が選べる安全な手は{ $count }通りです。
    }
reason-leaves-moves = { $square }のあと、{ $other }の打てるマスは、{ $squares }をふくめて{ $count }か所です。
reason-leaves-one-move = { $square }のあと、{ $other }の打てるマスは{ $reply }の1か所だけです。
reason-opens-safe-moves = { $square }に打つと、{ $other }には新しく{ $squares }に安全な手ができ、{ $other }が選べる安全な手は{ $count }通りになります。
reason-runs-short =
    { $count ->
        [0]
            { $mover ->
                [you] { $square }のあと、{ $other }は{ $reply }と応じます。するとあなたには安全な手がなくなります。
               *[other] { $square }のあと、{ $other }は{ $reply }と応じます。すると{ $mover }には安全な手がなくなります。
            }
        [1]
            { $mover ->
                [you] { $square }のあと、{ $other }は{ $reply }と応じます。するとあなたの安全な手は1つだけになります。
               *[other] { $square }のあと、{ $other }は{ $reply }と応じます。すると{ $mover }の安全な手は1つだけになります。
            }
       *[other]
            { $mover ->
                [you] { $square }のあと、{ $other }は{ $reply }と応じます。するとあなたの安全な手は{ $count }通りになります。
               *[other] { $square }のあと、{ $other }は{ $reply }と応じます。すると{ $mover }の安全な手は{ $count }通りになります。
            }
    }
reason-only-safe-move = 安全な手は{ $square }だけです。ほかの手はどれも、X打ちか、角をあたえる手です。
reason-takes-moves-away = { $square }で種石を返すので、{ $other }は{ $squares }に打てなくなります。{ $other }の打てるマスは、ぜんぶで{ $instead }か所から{ $count }か所にへります。
reason-leaves-fewest = { $square }なら、{ $other }の安全な手は{ $count }通りだけです。ほかの安全な手を打つと、どれでも{ $other }に安全な手が{ $instead }通り以上残ります。
reason-poisoned = { $square }は別の方向の{ $squares }も返すので、{ $other }が{ $reply }に打てるようになります。
reason-poisons = { $square }は、{ $other }の{ $reply }に対して、じゃま石を作る手です。{ $other }がそこに打つと、外側の{ $squares }まで返すことになります。
reason-makes-reply-dearer = { $square }のあと、{ $other }は{ $reply }に打ちにくくなります。そこに打つと、外側の{ $squares }まで返すことになるからです。
reason-opens-best-reply = { $square }だと、{ $other }には新しく{ $reply }というよい手ができます。返す石が{ $discs }だけですむ手です。
reason-shuts-out = { $square }のあと、{ $other }は{ $reply }に打てません。
reason-gets-there-first = { $square }には、{ $other }より先に打つほうが得です。
reason-loses-good-move =
    { $mover ->
        [you] 打つ順番が大切です。{ $square }だと{ $other }が{ $reply }と応じ、あなたは{ $next }に打てなくなります。
       *[other] 打つ順番が大切です。{ $square }だと{ $other }が{ $reply }と応じ、{ $mover }は{ $next }に打てなくなります。
    }
reason-keeps-move =
    { $mover ->
        [you] 先に{ $square }に打てば、{ $next }をあとに残せます。{ $other }が最善の{ $reply }で応じたあとでも、あなたは{ $next }に打てます。
       *[other] 先に{ $square }に打てば、{ $next }をあとに残せます。{ $other }が最善の{ $reply }で応じたあとでも、{ $mover }は{ $next }に打てます。
    }
reason-allows-costless-move =
    { $mover ->
        [you] { $square }だと、{ $other }は損をせずに{ $reply }と応じることができます。その手であなたが新しく打てるようになるマスはありません。
       *[other] { $square }だと、{ $other }は損をせずに{ $reply }と応じることができます。その手で{ $mover }が新しく打てるようになるマスはありません。
    }
reason-corner-can-wait =
    { $mover ->
        [you] { $corner }の角を急いで取る必要はありません。{ $square }のあと、{ $other }がどう応じても、あなたはその角を取れます。
       *[other] { $corner }の角を急いで取る必要はありません。{ $square }のあと、{ $other }がどう応じても、{ $mover }はその角を取れます。
    }
reason-leaves-good-move = { $square }のあと、{ $other }には、{ $discs }だけを返す{ $reply }という打ちやすい手があります。
reason-flips-anchor = { $other }が{ $reply }に打つための種石は、{ $anchor }です。{ $square }ならその石を返すので、{ $other }は{ $reply }に打てなくなります。
reason-leaves-easy-key-square = { $reply }は、どちらも打ちたいマスです。{ $square }だと、{ $other }が先にそこに打ち、返す石は{ $discs }だけですみます。
reason-leaves-centre = { $square }は、中央からはなれるのが早すぎます。
reason-flips-few = { $square }で返す石は、{ $discs }だけです。
reason-flips-mostly-inside =
    { $count ->
        [0] { $square }で返す石の中に、外側の石はありません。
       *[other] { $square }で返す石のうち、外側の石は{ $count }こだけです。
    }
reason-cuts-in = { $square }は、中央に切り込んで、内側の石{ $count }こ（{ $discs }）を取る手です。
reason-spoils-own-move =
    { $mover ->
        [you] 打つ順番が大切です。{ $square }だと{ $discs }を返すので、あなたは{ $next }に打てなくなります。
       *[other] 打つ順番が大切です。{ $square }だと{ $discs }を返すので、{ $mover }は{ $next }に打てなくなります。
    }
reason-poisoned-later = { $next }には、いま打つのがいちばんです。{ $square }だと{ $other }が{ $reply }と応じ、そのあと{ $next }に打つと、外側の{ $squares }まで返すことになります。
reason-removes-easy-move = { $square }で{ $anchor }の種石を返すと、{ $other }は{ $discs }だけを返す打ちやすい手、{ $reply }に打てなくなります。

## The ending

reason-gains-stable = { $square }で、確定石（もう返されない石）が{ $count }こふえます。
reason-allows-stable = { $square }のあと、{ $other }は{ $reply }と応じて、確定石（もう返されない石）を{ $count }こふやします。
reason-last-in-region = { $square }はその空きの最後の1マスで、どちらも打てます。ここに打った側が、1手ぶん得をします。
reason-odd-region = { $square }は、{ $count }マスの空きの中にあります。奇数空きなので、たいていは、そこに先に打ったほうが最後の1手も打ちます。
reason-even-region = { $square }は、{ $count }マスの空きに先に打つ手です。偶数空きなので、そこの最後の1手は{ $other }が打てる見込みです。
reason-leaves-odd-region = { $square }のあと、{ $other }は{ $reply }で、{ $count }マスの空きに先に打ちます。奇数空きなので、そこの最後の1手も{ $other }が打てる見込みです。
reason-enters-closed-region = { $square }のまわりの空きには{ $other }の打てるマスがないので、急いでそこに打つ必要はありません。
reason-forces-pass =
    { $mover ->
        [you] { $square }で{ $other }はどこにも打てなくなり、あなたが続けて打てます。
       *[other] { $square }で{ $other }はどこにも打てなくなり、{ $mover }が続けて打てます。
    }
reason-must-pass =
    { $mover ->
        [you] { $square }のあと、{ $other }は{ $reply }と応じます。するとあなたはパスするしかなく、{ $other }が続けて打ちます。
       *[other] { $square }のあと、{ $other }は{ $reply }と応じます。すると{ $mover }はパスするしかなく、{ $other }が続けて打ちます。
    }
reason-counted-out =
    { $mover ->
        [you] { $square }の場合、おたがいに最善をつくすと{ $moves }と進み、最後はあなたの石が{ $count }こ、{ $other }の石が{ $instead }こになります。
       *[other] { $square }の場合、おたがいに最善をつくすと{ $moves }と進み、最後は{ $mover }の石が{ $count }こ、{ $other }の石が{ $instead }こになります。
    }{ $passes ->
        [0] { "" }
       *[other] { $squares }の前にパスが入ります。
    }
