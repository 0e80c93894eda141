### The coach's reasons. Each is said of one move, $square, which $mover plays against $other.
### $other is always "Noir" or "Blanc". So is $mover, except for the reader, who needs a [you] variant.

## Corners

reason-takes-corner =
    { $count ->
        [one] { $square } prend un coin, et un coin ne peut jamais être retourné.
       *[other] { $square } prend un coin, et assure sur le bord { $count } pions qui ne pourront jamais être retournés.
    }
reason-gives-corner = { $square } permet à { $other } de prendre le coin { $corner }.
reason-ignores-threat = { $other } menace de prendre le coin { $corner }, et { $square } ne l’en empêche pas.
reason-defends-corner = { $square } pare la menace de { $other } de prendre le coin { $corner }.
reason-loses-corner =
    { $mover ->
        [you] Après { $square }, { $other } répond { $reply }, et peut ensuite prendre le coin { $corner }, quoi que tu joues.
       *[other] Après { $square }, { $other } répond { $reply }, et peut ensuite prendre le coin { $corner }, quoi que joue { $mover }.
    }
reason-wins-corner =
    { $mover ->
        [you] Après { $square }, tu peux prendre le coin { $corner } au coup suivant, quoi que réponde { $other }.
       *[other] Après { $square }, { $mover } peut prendre le coin { $corner } au coup suivant, quoi que réponde { $other }.
    }
reason-corner-slips-away =
    { $mover ->
        [you] Après { $square }, { $other } répond { $reply }, et tu ne peux pas prendre le coin { $corner } au coup suivant.
       *[other] Après { $square }, { $other } répond { $reply }, et { $mover } ne peut pas prendre le coin { $corner } au coup suivant.
    }

## X-squares and C-squares

reason-x-square-gives-corner = { $square } est une case X, qui touche un coin vide en diagonale. Ce coup permet à { $other } de prendre ce coin, { $corner }.
reason-x-square-loses-corner =
    { $mover ->
        [you] { $square } est une case X, qui touche un coin vide en diagonale. { $other } répond { $reply }, et peut ensuite prendre { $corner }, quoi que tu joues.
       *[other] { $square } est une case X, qui touche un coin vide en diagonale. { $other } répond { $reply }, et peut ensuite prendre { $corner }, quoi que joue { $mover }.
    }
reason-x-square-under-attack = { $square } est une case X, qui touche un coin vide en diagonale. { $other } répond { $reply }, et menace de prendre { $corner }.
reason-x-square-too-early = { $square } est une case X, qui touche en diagonale le coin vide { $corner }. Si tôt dans la partie, cela fait en général perdre le coin.
reason-c-square-gives-corner = { $square } est une case C, sur le bord à côté d’un coin vide. { $other } peut maintenant retourner ce pion et prendre ce coin, { $corner }.
reason-c-square-loses-corner =
    { $mover ->
        [you] { $square } est une case C, sur le bord à côté d’un coin vide. { $other } répond { $reply }, et peut ensuite prendre { $corner }, quoi que tu joues.
       *[other] { $square } est une case C, sur le bord à côté d’un coin vide. { $other } répond { $reply }, et peut ensuite prendre { $corner }, quoi que joue { $mover }.
    }
reason-c-square-under-attack = { $square } est une case C, sur le bord à côté d’un coin vide. { $other } répond { $reply }, et menace de retourner le pion { $square } et de prendre { $corner }.
reason-lone-c-square = { $square } est une case C, à côté du coin vide { $corner }, et ce pion est isolé sur le bord. Un tel pion est facile à attaquer, et peut coûter le coin.

## Why an X-square or a gift of a corner is right

reason-corner-goes-anyway = Ici, aucun coup ne peut empêcher { $other } de prendre le coin { $corner }.
reason-corner-is-not-worth-keeping = { $square } cède le coin { $corner }. Le défendre coûterait au moins aussi cher ailleurs.
reason-corner-is-not-worth-taking = { $square } laisse le coin { $corner } accessible. { $other } peut le prendre, mais a un coup au moins aussi bon ailleurs.
reason-x-square-for-lack-of-moves = { $square } est une case X, mais il ne reste aucun coup sûr, et { $other } ne peut pas répondre en prenant le coin { $corner }.
reason-x-square-gives-nothing-yet = { $square } est une case X, mais { $other } ne peut pas répondre en prenant le coin { $corner }.
reason-x-square-under-threat = { $square } est une case X, et met en danger le coin { $corner } : { $other } ne peut pas le prendre tout de suite, mais peut le menacer avec { $reply }. Le protéger coûterait au moins autant ailleurs.
reason-gives-corner-for-corner =
    { $mover ->
        [you] { $square } cède exprès le coin { $corner }. Si { $other } le prend, tu peux prendre le coin { $next }.
       *[other] { $square } cède exprès le coin { $corner }. Si { $other } le prend, { $mover } peut prendre le coin { $next }.
    }
reason-gives-corner-for-wedge =
    { $mover ->
        [you] { $square } cède exprès le coin { $corner }. Si { $other } le prend, tu peux t’insérer en { $next } entre les pions de { $other }, et menacer de prendre le coin suivant.
       *[other] { $square } cède exprès le coin { $corner }. Si { $other } le prend, { $mover } peut s’insérer en { $next } entre les pions de { $other }, et menacer de prendre le coin suivant.
    }
reason-gives-corner-for-last-move =
    { $mover ->
        [you] { $square } cède exprès le coin { $corner }. Si { $other } le prend, tu peux jouer { $next }, le dernier coup de cette région.
       *[other] { $square } cède exprès le coin { $corner }. Si { $other } le prend, { $mover } peut jouer { $next }, le dernier coup de cette région.
    }
reason-gives-corner-for-tempo =
    { $mover ->
        [you] { $square } cède exprès le coin { $corner }. Si { $other } le prend, tu peux répondre { $next }, et { $other } n’a plus aucun coup sûr.
       *[other] { $square } cède exprès le coin { $corner }. Si { $other } le prend, { $mover } peut répondre { $next }, et { $other } n’a plus aucun coup sûr.
    }
reason-corner-is-worth-little =
    { $count ->
        [one] { $square } laisse le coin { $corner } accessible, mais ce coin vaut peu : { $other } n’y gagnerait aucun autre pion définitif que le coin lui-même.
       *[other] { $square } laisse le coin { $corner } accessible, mais ce coin vaut peu : { $other } n’y gagnerait que { $count } pions définitifs.
    }
reason-corner-for-lack-of-moves = { $square } cède le coin { $corner }, mais il ne reste aucun coup sûr.
reason-gives-corner-for-foothold =
    { $mover ->
        [you] { $square } cède exprès le coin { $corner }. Si { $other } le prend, tu peux t’insérer juste à côté, en { $next }, ce qui empêche { $other } de s’étendre sur ce bord depuis le coin.
       *[other] { $square } cède exprès le coin { $corner }. Si { $other } le prend, { $mover } peut s’insérer juste à côté, en { $next }, ce qui empêche { $other } de s’étendre sur ce bord depuis le coin.
    }
reason-gives-corner-for-free-moves =
    { $mover ->
        [you] { $square } cède exprès le coin { $corner }. Si { $other } le prend, tu peux répondre { $next } et garder { $squares } pour plus tard, car { $other } ne peut pas y jouer.
       *[other] { $square } cède exprès le coin { $corner }. Si { $other } le prend, { $mover } peut répondre { $next } et garder { $squares } pour plus tard, car { $other } ne peut pas y jouer.
    }

## Edges

reason-wedges = { $square } s’insère entre deux pions de { $other } sur le bord, et menace de prendre le coin { $corner }.
reason-wedge-wins-corner =
    { $mover ->
        [you] { $square } s’insère entre deux pions de { $other } sur le bord. Quoi que réponde { $other }, tu peux prendre le coin { $corner } au coup suivant.
       *[other] { $square } s’insère entre deux pions de { $other } sur le bord. Quoi que réponde { $other }, { $mover } peut prendre le coin { $corner } au coup suivant.
    }
reason-allows-wedge = { $square } permet à { $other } de s’insérer sur le bord en { $reply }, et de menacer de prendre le coin { $corner }.
reason-wedge-loses-corner =
    { $mover ->
        [you] { $square } permet à { $other } de s’insérer sur le bord en { $reply }. { $other } peut ensuite prendre le coin { $corner }, quoi que tu joues.
       *[other] { $square } permet à { $other } de s’insérer sur le bord en { $reply }. { $other } peut ensuite prendre le coin { $corner }, quoi que joue { $mover }.
    }
reason-attacks-edge =
    { $mover ->
        [you] { $square } attaque le bord de cinq de { $other } en offrant le coin { $corner }. Si { $other } prend ce coin, tu peux t’insérer en { $gap }.
       *[other] { $square } attaque le bord de cinq de { $other } en offrant le coin { $corner }. Si { $other } prend ce coin, { $mover } peut s’insérer en { $gap }.
    }
reason-edge-under-attack =
    { $mover ->
        [you] Après { $square }, { $other } attaque ton bord de cinq en jouant { $reply }. Si tu prends le coin { $corner }, { $other } peut s’insérer en { $gap }.
       *[other] Après { $square }, { $other } attaque le bord de cinq de { $mover } en jouant { $reply }. Si { $mover } prend le coin { $corner }, { $other } peut s’insérer en { $gap }.
    }
reason-makes-unbalanced-edge = { $square } forme un bord de cinq : cinq pions à la suite, avec un trou en { $gap }. Cette forme invite à une attaque depuis la case X voisine du trou.
reason-sets-stoner-trap =
    { $mover ->
        [you] { $square } est une case X qui tend un piège de Stoner. Si { $other } répond { $reply }, tu peux attaquer le bord en { $next }, puis prendre l’un des coins { $squares }, quoi que joue { $other }.
       *[other] { $square } est une case X qui tend un piège de Stoner. Si { $other } répond { $reply }, { $mover } peut attaquer le bord en { $next }, puis prendre l’un des coins { $squares }, quoi que joue { $other }.
    }
reason-springs-stoner-trap =
    { $mover ->
        [you] { $square } referme un piège de Stoner. Quoi que réponde { $other }, tu peux prendre l’un des coins { $squares }.
       *[other] { $square } referme un piège de Stoner. Quoi que réponde { $other }, { $mover } peut prendre l’un des coins { $squares }.
    }
reason-waits = { $square } est un coup d’attente sur le bord. Il n’ouvre aucun nouveau coup sûr à { $other }, et c’est maintenant à { $other } de trouver un coup.
reason-allows-waiting-move =
    { $mover ->
        [you] { $square } permet à { $other } de jouer un coup d’attente sur le bord, en { $reply }. Cela ne t’ouvre aucun nouveau coup sûr : { $other } gagne donc un temps.
       *[other] { $square } permet à { $other } de jouer un coup d’attente sur le bord, en { $reply }. Cela n’ouvre aucun nouveau coup sûr à { $mover } : { $other } gagne donc un temps.
    }
reason-spends-free-move = { $other } ne peut pas jouer { $square } : c’est donc un coup d’appoint, qu’on peut garder pour plus tard.
reason-shared-move-first =
    { $mover ->
        [you] { $square } passe en premier, car { $other } pourrait y jouer aussi. Après la meilleure réponse de { $other }, { $reply }, tu peux encore jouer { $next }.
       *[other] { $square } passe en premier, car { $other } pourrait y jouer aussi. Après la meilleure réponse de { $other }, { $reply }, { $mover } peut encore jouer { $next }.
    }
reason-leaves-hole = { $square } ouvre sur le bord la case { $gap }, où seul { $other } peut jouer. Cela lui donne un coup d’attente pour plus tard.
reason-has-no-waiting-move =
    { $mover ->
        [you] Après { $square }, { $other } répond { $reply }, ce qui ne te laisse aucun coup d’attente sur les bords.
       *[other] Après { $square }, { $other } répond { $reply }, ce qui ne laisse à { $mover } aucun coup d’attente sur les bords.
    }
reason-has-waiting-move =
    { $mover ->
        [you] Après { $square } et la meilleure réponse de { $other }, { $reply }, tu as un coup d’attente en { $next } : ce coup sur le bord n’ouvre aucun nouveau coup sûr à { $other }.
       *[other] Après { $square } et la meilleure réponse de { $other }, { $reply }, { $mover } a un coup d’attente en { $next } : ce coup sur le bord n’ouvre aucun nouveau coup sûr à { $other }.
    }
reason-allows-capture =
    { $mover ->
        [you] Après { $square }, { $other } joue { $reply } et prend { $squares } sur le bord, sans que tu puisses reprendre aussitôt.
       *[other] Après { $square }, { $other } joue { $reply } et prend { $squares } sur le bord, sans que { $mover } puisse reprendre aussitôt.
    }
reason-defends-edge = { $square } pare la menace de { $other } de jouer { $reply } et de retourner { $squares } sur le bord.
reason-loses-edge =
    { $mover ->
        [you] Après { $square }, { $other } joue { $reply } et prend { $squares } sur le bord. Cela ne t’ouvre aucun nouveau coup sûr : { $other } gagne donc un temps.
       *[other] Après { $square }, { $other } joue { $reply } et prend { $squares } sur le bord. Cela n’ouvre aucun nouveau coup sûr à { $mover } : { $other } gagne donc un temps.
    }
reason-leaves-gap = { $square } permet à { $other } de s’insérer en { $reply }, entre deux pions du bord. Un pion inséré est difficile à retourner, et sert d’appui pour prendre le bord.
reason-takes-edge = { $square } prend { $squares } sur le bord, sans que { $other } puisse reprendre aussitôt. Cela n’ouvre aucun nouveau coup sûr à { $other }, et fait donc gagner un temps.
reason-allows-threat = Après { $square }, { $other } répond { $reply }, et menace de prendre le coin { $corner }.
reason-threatens-corner = { $square } menace de prendre le coin { $corner } au coup suivant.
reason-spends-corner = Prendre le coin { $square } tout de suite dépense un coup d’appoint, qui vaudra davantage plus tard, quand les coups sûrs viendront à manquer.

## Diagonals

reason-holds-diagonal =
    { $count ->
        [0] { $square } est une case X, mais ce coup prend toute la diagonale : { $other } ne peut donc pas répondre en prenant le coin { $corner }. Cela gagne un temps : { $other } n’obtient aucun nouveau coup sûr, et doit jouer.
       *[other] { $square } est une case X, mais ce coup prend toute la diagonale : { $other } ne peut donc pas répondre en prenant le coin { $corner }. C’est un coup d’appoint, qui ne donne qu’un nouveau coup sûr à { $other }.
    }
reason-diagonal-buys-time = { $square } est une case X, jouée exprès pour gagner un coup. Ce coup prend toute la diagonale : { $other } ne peut donc pas répondre en prenant le coin { $corner }. { $other } peut dépenser un coup, { $reply }, pour couper la diagonale, et ne menace ce coin qu’ensuite.
reason-cuts-diagonal = { $square } retourne un pion sur la diagonale de { $other }, et menace ainsi de prendre le coin { $corner }.
reason-allows-diagonal =
    { $mover ->
        [you] { $square } permet à { $other } de jouer la case X { $reply } et de contrôler toute la diagonale : tu ne peux donc pas répondre en prenant le coin { $corner }.
       *[other] { $square } permet à { $other } de jouer la case X { $reply } et de contrôler toute la diagonale : { $mover } ne peut donc pas répondre en prenant le coin { $corner }.
    }
reason-diagonal-is-cut = { $square } est une case X, qui est sûre seulement tant que { $other } n’a aucun pion sur la diagonale. { $other } répond { $reply }, coupe la diagonale, et menace de prendre le coin { $corner }.

## The fight for moves

reason-leaves-key-square = Les deux camps veulent jouer { $reply }. Après { $square }, { $other } y arrive le premier.
reason-takes-key-square = { $square } prend une case que { $other } veut aussi : { $other } y aurait un coup tranquille, qui ne retournerait que des pions intérieurs.
reason-takes-easy-key-square = { $square } prend une case que { $other } veut aussi : { $other } n’y retournerait que { $discs }.
reason-quiet =
    { $count ->
        [0] { $square } est un coup tranquille : il ne retourne que des pions intérieurs, et ne donne aucun nouveau coup à { $other }.
        [one] { $square } est un coup tranquille : il ne retourne que des pions intérieurs, et ne donne qu’un nouveau coup à { $other }.
       *[other] { $square } est un coup tranquille : il ne retourne que des pions intérieurs, et ne donne que { $count } nouveaux coups à { $other }.
    }
reason-allows-quiet-move =
    { $count ->
        [one] { $square } permet à { $other } de répondre { $reply }, un coup tranquille qui ne retourne que le pion intérieur { $discs }.
       *[other] { $square } permet à { $other } de répondre { $reply }, un coup tranquille qui ne retourne que les pions intérieurs { $discs }.
    }
reason-opens-little =
    { $count ->
        [0] { $square } retourne seulement { $discs }, et ne donne aucun nouveau coup à { $other }.
       *[other] { $square } retourne seulement { $discs }, et ne donne à { $other } qu’un nouveau coup, { $squares }.
    }
reason-opens-at-most-one =
    { $count ->
        [0] { $square } ne donne aucun nouveau coup à { $other }.
       *[other] { $square } ne donne à { $other } qu’un nouveau coup, { $squares }.
    }
reason-stays-central = { $square } reste au centre, et retourne seulement { $discs }. En début de partie, c’est avec quelques pions au milieu qu’on garde le plus de coups possibles.
reason-flips-one = { $square } ne retourne qu’un pion, { $discs }, et n’ouvre à { $other } que les cases { $squares }.
reason-flips-outside =
    { $count ->
        [0] { $square } retourne { $discs } à l’extérieur, à côté de cases vides.
        [one] { $square } retourne { $discs } à l’extérieur, et donne à { $other } un nouveau coup en { $squares }.
       *[other] { $square } retourne { $discs } à l’extérieur, et donne à { $other } de nouveaux coups en { $squares }.
    }
reason-flips-many =
    { $count ->
        [0] { $square } retourne { $instead } pions, et laisse donc plus de pions à l’extérieur, à côté de cases vides.
        [one] { $square } retourne { $instead } pions, et donne à { $other } un nouveau coup en { $squares }.
       *[other] { $square } retourne { $instead } pions, et donne à { $other } de nouveaux coups en { $squares }.
    }
reason-opens-nothing-good =
    { $count ->
        [0] { $square } ne donne aucun nouveau coup à { $other }.
        [one] { $square } ne donne à { $other } qu’un nouveau coup, { $squares }, et cette case touche un coin vide.
       *[other] { $square } n’ouvre à { $other } que les cases { $squares }, et chacune touche un coin vide.
    }
reason-builds-wall =
    { $mover ->
        [you] { $square } forme un mur de { $count } pions. Ce mur donne des coups à { $other }, et ne t’en donne aucun.
       *[other] { $square } forme un mur de { $count } pions. Ce mur donne des coups à { $other }, et n’en donne aucun à { $mover }.
    }
reason-breaks-wall =
    { $count ->
        [one] { $square } perce le mur de { $other }, et lui donne un nouveau coup en { $squares }.
       *[other] { $square } perce le mur de { $other }, et lui donne de nouveaux coups en { $squares }.
    }
reason-leaves-wall = { $square } laisse debout le mur de { $other }, long de { $count } pions. Tant que ce mur tient, { $other } manque de coups de ce côté.
reason-breaks-wall-least = Tous les coups sûrs percent le mur de { $other }. { $square } le fait en douceur, et retourne seulement { $discs }.
reason-flips-and-leaves =
    { $square } retourne { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }, et { $instead ->
        [0] ne laisse aucun coup à { $other }.
        [one] laisse { $instead } coup possible à { $other }.
       *[other] laisse à { $other } le choix entre { $instead } coups.
    }
reason-leaves-safe-moves =
    { $count ->
        [0] Après { $square }, { $other } n’a aucun coup sûr : chacun de ses coups est une case X ou donne un coin.
        [one] Après { $square }, { $other } n’a qu’un coup sûr.
       *[other] Après { $square }, { $other } a le choix entre { $count } coups sûrs.
    }
reason-leaves-moves = Après { $square }, { $other } a le choix entre { $count } coups, dont { $squares }.
reason-leaves-one-move = { $square } ne laisse à { $other } qu’un coup possible, { $reply }.
reason-opens-safe-moves = { $square } ouvre de nouveaux coups sûrs en { $squares } à { $other }, qui a donc le choix entre { $count } coups sûrs.
reason-runs-short =
    { $count ->
        [0]
            { $mover ->
                [you] Après { $square }, { $other } répond { $reply }, ce qui ne te laisse aucun coup sûr.
               *[other] Après { $square }, { $other } répond { $reply }, ce qui ne laisse aucun coup sûr à { $mover }.
            }
        [one]
            { $mover ->
                [you] Après { $square }, { $other } répond { $reply }, ce qui ne te laisse qu’un coup sûr.
               *[other] Après { $square }, { $other } répond { $reply }, ce qui ne laisse qu’un coup sûr à { $mover }.
            }
       *[other]
            { $mover ->
                [you] Après { $square }, { $other } répond { $reply }, ce qui te laisse { $count } coups sûrs.
               *[other] Après { $square }, { $other } répond { $reply }, ce qui laisse { $count } coups sûrs à { $mover }.
            }
    }
reason-only-safe-move = { $square } est le seul coup sûr. Tout autre coup est une case X ou donne un coin.
reason-takes-moves-away = { $square } prive { $other } de ses coups en { $squares }, en retournant les pions sur lesquels ils s’appuient. En tout, le nombre de coups possibles pour { $other } tombe de { $instead } à { $count }.
reason-leaves-fewest =
    { $count ->
        [0] { $square } ne laisse aucun coup sûr à { $other }. Tout autre coup sûr lui laisse au moins { $instead } coups sûrs.
        [one] { $square } ne laisse qu’un coup sûr à { $other }. Tout autre coup sûr lui laisse au moins { $instead } coups sûrs.
       *[other] { $square } ne laisse que { $count } coups sûrs à { $other }. Tout autre coup sûr lui laisse au moins { $instead } coups sûrs.
    }
reason-poisoned = { $square } retourne aussi { $squares } dans une deuxième direction, ce qui permet à { $other } de jouer { $reply }.
reason-poisons = { $square } empoisonne le coup de { $other } en { $reply }, qui retournerait maintenant aussi { $squares } à l’extérieur.
reason-makes-reply-dearer = Après { $square }, un coup en { $reply } retournerait aussi { $squares } à l’extérieur, ce qui le rend moins bon pour { $other }.
reason-opens-best-reply = { $square } ouvre à { $other } un bon coup en { $reply }, qui retourne seulement { $discs }.
reason-shuts-out = Après { $square }, { $other } ne peut pas jouer { $reply }.
reason-gets-there-first = Mieux vaut jouer { $square } avant que { $other } puisse le faire.
reason-loses-good-move =
    { $mover ->
        [you] L’ordre des coups compte. Après { $square }, { $other } répond { $reply }, et tu ne peux plus jouer { $next }.
       *[other] L’ordre des coups compte. Après { $square }, { $other } répond { $reply }, et { $mover } ne peut plus jouer { $next }.
    }
reason-keeps-move =
    { $mover ->
        [you] Commencer par { $square } permet de garder { $next } pour plus tard : après la meilleure réponse de { $other }, { $reply }, tu peux encore y jouer.
       *[other] Commencer par { $square } permet de garder { $next } pour plus tard : après la meilleure réponse de { $other }, { $reply }, { $mover } peut encore y jouer.
    }
reason-allows-costless-move =
    { $mover ->
        [you] { $square } permet à { $other } de répondre { $reply } sans rien céder : cela ne t’ouvre aucun nouveau coup.
       *[other] { $square } permet à { $other } de répondre { $reply } sans rien céder : cela n’ouvre aucun nouveau coup à { $mover }.
    }
reason-corner-can-wait =
    { $mover ->
        [you] Le coin { $corner } peut attendre : après { $square }, tu peux encore le prendre, quoi que réponde { $other }.
       *[other] Le coin { $corner } peut attendre : après { $square }, { $mover } peut encore le prendre, quoi que réponde { $other }.
    }
reason-leaves-good-move = Après { $square }, { $other } a un coup facile en { $reply }, qui retourne seulement { $discs }.
reason-flips-anchor = { $square } retourne { $anchor }, le pion dont { $other } a besoin pour jouer { $reply }, et lui enlève ainsi ce coup.
reason-leaves-easy-key-square = Les deux camps veulent jouer { $reply }. Après { $square }, { $other } y arrive le premier, et retourne seulement { $discs }.
reason-leaves-centre = { $square } s’éloigne trop tôt du centre.
reason-flips-few = { $square } retourne seulement { $discs }.
reason-flips-mostly-inside =
    { $count ->
        [0] Aucun des pions retournés par { $square } n’est à l’extérieur.
        [one] Un seul des pions retournés par { $square } est à l’extérieur.
       *[other] Seuls { $count } des pions retournés par { $square } sont à l’extérieur.
    }
reason-cuts-in =
    { $count ->
        [one] { $square } entre au centre, et gagne le pion intérieur { $discs }.
       *[other] { $square } coupe par le centre, et gagne les pions intérieurs { $discs }.
    }
reason-spoils-own-move =
    { $mover ->
        [you] L’ordre des coups compte. { $square } retourne { $discs }, et tu ne peux alors plus jouer { $next }.
       *[other] L’ordre des coups compte. { $square } retourne { $discs }, et { $mover } ne peut alors plus jouer { $next }.
    }
reason-poisoned-later = Mieux vaut jouer { $next } maintenant. Après { $square }, { $other } répond { $reply }, et { $next } retournerait alors aussi { $squares } à l’extérieur.
reason-removes-easy-move = { $square } retourne { $anchor }, et prive ainsi { $other } de son coup facile en { $reply }, qui ne retournerait que { $discs }.

## The ending

reason-gains-stable = { $square } gagne { $count } pions définitifs, qui ne pourront jamais être retournés.
reason-allows-stable = Après { $square }, { $other } répond { $reply }, et gagne { $count } pions définitifs, qui ne pourront jamais être retournés.
reason-last-in-region = { $square } est la dernière case vide de sa région, et les deux camps peuvent y jouer. Celui qui la prend gagne un coup.
reason-odd-region = { $square } est dans une région de { $count } cases vides. C’est un nombre impair : celui qui y joue le premier y joue donc en général aussi le dernier.
reason-even-region = { $square } entame une région de { $count } cases vides. C’est un nombre pair : { $other } peut donc s’attendre à y jouer le dernier coup.
reason-leaves-odd-region = Après { $square }, { $other } joue { $reply }, et entre le premier dans une région de { $count } cases vides. C’est un nombre impair : { $other } peut donc s’attendre à y jouer aussi le dernier coup.
reason-enters-closed-region = { $other } n’a aucun coup dans la région de la case { $square }, donc rien ne presse d’y jouer.
reason-forces-pass =
    { $mover ->
        [you] { $square } ne laisse aucun coup à { $other } : tu peux donc rejouer.
       *[other] { $square } ne laisse aucun coup à { $other } : { $mover } peut donc rejouer.
    }
reason-must-pass =
    { $mover ->
        [you] Après { $square }, { $other } répond { $reply }. Tu dois alors passer, et { $other } rejoue.
       *[other] Après { $square }, { $other } répond { $reply }. { $mover } doit alors passer, et { $other } rejoue.
    }
reason-counted-out =
    { $count ->
        [one]
            { $mover ->
                [you] Avec { $square }, la meilleure suite est { $moves }, et elle se termine avec { $count } pion pour toi et { $instead } pour { $other }.
               *[other] Avec { $square }, la meilleure suite est { $moves }, et elle se termine avec { $count } pion pour { $mover } et { $instead } pour { $other }.
            }
       *[other]
            { $mover ->
                [you] Avec { $square }, la meilleure suite est { $moves }, et elle se termine avec { $count } pions pour toi et { $instead } pour { $other }.
               *[other] Avec { $square }, la meilleure suite est { $moves }, et elle se termine avec { $count } pions pour { $mover } et { $instead } pour { $other }.
            }
    }{ $passes ->
        [0] { "" }
       *[other] { " " }Un joueur doit passer avant { $squares }.
    }
