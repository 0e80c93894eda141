### What the lessons’ boards ask and show. “You” are always Black.

## Tasks, of 25 full-width characters at most

task-any-move = すきな「+」をおして、石を置きましょう。
task-any-unmarked-move = こんどは、しるしなしで置いてみましょう。
task-flip = { $target }の白い石をひっくり返しましょう。
task-flip-lines = 1手で{ $count }方向の石をひっくり返しましょう。
task-force-pass = 白の置けるマスをなくしましょう。
task-wipe-out = 白をぜんぶひっくり返して、勝ちましょう。
task-take-corner = 角を取りましょう。
task-keep-corners = 白に角を取られないようにしましょう。
task-stay-safe = 安全な手は1つだけ。さがしましょう。
task-punish-x-square = 白がX打ちをしました。角をねらいましょう。
task-punish-c-square = 白がC打ちをしました。角をねらいましょう。
task-secure = 確定石をふやしましょう。
task-flip-few = よくばらず、いちばん少なく返しましょう。
task-restrict = 白の打てるマスを、できるだけへらしましょう。
task-squeeze = 白に悪い手だけを残して、角を取りましょう。
task-play-quietly = 中割りを見つけましょう。
task-keep-wall = 白の壁をやぶらない、安全な手をさがしましょう。
task-take-key-square = 白もねらっている中割りを、先に打ちましょう。
task-deny = 白のねらいは{ $target }。その種石を返しましょう。
task-poison = 白のねらいは{ $target }。じゃま石を作りましょう。
task-gain-tempo = 白の手をふやさない、安全な手をさがしましょう。
task-wedge = 割り込んで、角をねらいましょう。
task-hold-diagonal = ラインを通すX打ちを見つけましょう。
task-cut-diagonal = 白のラインを切って、角をねらいましょう。
task-sacrifice = 角をすてて、ウイングを攻めましょう。
task-set-trap = ストナーをしかけて、決めましょう。
task-spring-trap = わなの準備はできました。白の辺を攻めましょう。
task-count = 白に返される石まで数えて、勝ちましょう。
task-win-by-pass = 白にパスをさせて、勝ちましょう。
task-win-by-parity = 奇数空きから打って、勝ちましょう。

## Facts

fact-discs = あなたの石は{ $own }こ、白の石は{ $theirs }こです。
fact-won = ゲーム終了！{ $score }で、あなたの勝ちです。
fact-lost = ゲーム終了。{ $score }で、あなたの負けです。
fact-your-moves = あなたが置けるマスは{ $count }か所です。
fact-white-moves = いま白が置けるマスは{ $count }か所です。
fact-corners = 角は{ $squares }です。
fact-x-squares = <b>Xマス</b>は{ $squares }です。
fact-c-squares = 色のついたところが<b>Cマス</b>です。
fact-open-to-you = これで{ $corner }の角を取れます。
fact-open-to-white = これで白は{ $corner }の角を取れます。
fact-stable = あなたの確定石は{ $count }こです。
fact-frontier = 色のついたところが、あなたの外側の石です。
fact-wall = 色のついたところが、白の壁です。
fact-unbalanced-edge = 色のついた5マスが、白のウイングです。
fact-odd-region = 色のついたところが、奇数空きです。
fact-quiet-for-white = 白には{ $target }の中割りがあります。
fact-quiet-for-both = ここでは{ $target }が、黒にとっても白にとっても中割りです。
fact-anchor-for = 白が{ $target }に打つための種石は、{ $anchor }です。
fact-flips = { $square }に置くと、石が{ $count }こひっくり返ります。
fact-brackets = { $square }と{ $anchor }ではさんだ石が、ぜんぶひっくり返ります。
fact-lines =
    { $count ->
        [1] { $square }でひっくり返るのは、1方向だけです。
       *[other] { $square }に置くと、{ $count }方向の石がいちどにひっくり返ります。
    }
fact-corner = { $square }は角なので、ぜったいにひっくり返されません。
fact-no-corner = { $square }は角ではありません。
fact-opens =
    { $count ->
        [0] この手で、白が新しく打てるようになるマスはありません。
       *[other] この手で、白は新しく{ $count }か所に打てるようになります。
    }
fact-opens-for-you =
    { $count ->
        [0] あなたが新しく打てるようになるマスはありません。
       *[other] これで、あなたは新しく{ $count }か所に打てるようになります。
    }
fact-cuts-diagonal = { $square }で対角線に黒い石ができて、{ $corner }への道が開きます。
fact-last-in-region = { $square }は、この空きの最後の1手（手止まり）です。
fact-no-chain = { $target }は黒と黒の間になりましたが、白のままです。いま置いた{ $square }ではさんだ石ではないからです。
fact-passes = { $square }に置くと、白は置けるマスがなくなり、パスになります。
fact-leaves = この手だと、白の打てるマスは{ $count }か所です。
fact-leaves-fewest =
    { $count ->
        [1] { $square }なら、白の打てるマスは1か所だけです。
       *[other] { $square }なら、白の打てるマスは{ $count }か所だけです。ほかの手では、もっと多くなります。
    }
fact-flips-fewest = 返す石が{ $count }こですむのは、{ $square }だけです。
fact-nets-most =
    { $count ->
        [1] 白に返されるのは1こだけなので、差し引きでいちばん得です。
       *[other] 白に{ $count }こ返されますが、それでも差し引きでいちばん得です。
    }
fact-beside-corner = { $square }は、空いている角{ $corner }のとなりです。
fact-gives-corner = { $square }に置くと、白に{ $corner }の角を取られます。
fact-keeps-corners = { $square }なら、白は{ $corner }の角を取れません。
fact-avoids-x-squares = { $square }は安全です。Xマス（{ $squares }）に置くと、白に角を取られます。
fact-avoids-c-squares =
    { $count ->
       *[other] { $square }なら、Cマス（{ $squares }）に置かずにすみます。
    }
fact-attacks-c-square = { $square }は、辺にそって{ $corner }の角をねらう手です。
fact-secures = 確定石が{ $count }こふえます。
fact-quiet = { $square }は内側の石だけを返すので、白の打てるマスがふえません。
fact-breaks-wall = { $square }は、壁をやぶってしまいます。
fact-keeps-wall = { $square }なら、壁はそのまま残ります。
fact-takes-key-square = { $square }はどちらにとっても中割りでしたが、あなたが先に打ちました。
fact-denies = { $square }で{ $anchor }の種石を返したので、白は{ $target }に打てません。
fact-poisons = { $square }でじゃま石ができました。白が{ $target }に打つと、よけいな方向まで返ってしまいます。
fact-free = { $square }は余裕手です。あなただけが打てるマスで、白の手もふやしません。
fact-wedge = { $square }は割り込みです。両どなりが白なので、辺の方向には返されません。
fact-holds-diagonal = { $square }で対角線の石がすべて黒になり、そこに白の種石はありません。
fact-sacrifice = { $square }は、{ $corner }の角をわざとすてる手です。白が取ったら、そのとなりに割り込んで、反対側の角を取れます。
fact-springs-trap = { $square }は{ $corner }の角をねらう手です。白が辺でこの石を返すと、Xマスの石まで返るので、もう一方の角を取れます。
fact-plays-odd = { $square }は、1つしかない奇数空きに打つ手です。偶数空きは、白に先に打たせます。

## How a wrong move misses a task, by the fact that it lacks

not-corner = { $square }は、その角ではありません。
not-attacks-c-square = { $square }は、辺にそって角をねらう手ではありません。
not-cuts-diagonal = { $square }では、対角線から角を取る道は開きません。
not-secures = { $square }では、あなたの確定石はふえません。
not-takes-key-square = { $square }は、「どちらにとっても中割り」のマスではありません。
not-denies = { $square }は、種石を返して{ $target }に打てなくする手ではありません。
not-poisons = { $square }は、白の{ $target }で2つめの方向まで返るようにする手ではありません。
not-wedge = { $square }は、辺で2つの白い石の間に入る手ではありません。
not-holds-diagonal = { $square }は、ラインを通すX打ちではありません。
not-sacrifice = { $square }は、割り込みにつながる角を差し出す手ではありません。
not-springs-trap = { $square }は、わなを決める手ではありません。
not-plays-odd = { $square }は、奇数空きのマスではありません。
not-nets-most = { $square }のあと、白がいちばん多く返す手で応じると、残るあなたの石は、ある別の手を打った場合とくらべて、同じか少なくなります。
