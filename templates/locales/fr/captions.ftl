### What the lessons’ boards ask and show. The reader is always Black.

## Tasks, of 50 characters at most

task-any-move = Touche un + pour poser ton pion.
task-any-unmarked-move = Cette fois, pas de +. À toi de trouver un coup.
task-flip = Retourne le pion blanc en { $target }.
task-flip-lines =
    { $count ->
        [one] Retourne { $count } ligne en un seul coup.
       *[other] Retourne { $count } lignes en un seul coup.
    }
task-force-pass = Ne laisse aucun coup à Blanc.
task-wipe-out = Finis la partie : retourne tous les pions blancs.
task-take-corner = Prends un coin.
task-keep-corners = Empêche Blanc de prendre un coin.
task-stay-safe = Un seul de tes coups est sans danger. Trouve-le.
task-punish-x-square = Blanc est sur une case X. Gagne le coin.
task-punish-c-square = Blanc est sur une case C. Gagne le coin.
task-secure = Gagne de nouveaux pions définitifs.
task-flip-few = Du calme ! Retourne le moins de pions possible.
task-restrict = Laisse à Blanc le moins de coups possible.
task-squeeze = Force Blanc à mal jouer, puis gagne un coin.
task-play-quietly = Trouve le coup tranquille.
task-keep-wall = Trouve un coup sûr qui ne perce pas le mur blanc.
task-take-key-square = Prends la case tranquille que Blanc veut aussi.
task-deny = Blanc vise { $target }. Retourne son pion d’appui.
task-poison = Blanc vise { $target }. Empoisonne ce coup.
task-gain-tempo = Trouve un coup sûr qui n’ouvre rien à Blanc.
task-wedge = Trouve l’insertion, puis file vers le coin.
task-hold-diagonal = Trouve la case X qui contrôle toute la diagonale.
task-cut-diagonal = Coupe la diagonale blanche pour gagner le coin.
task-sacrifice = Offre un coin pour attaquer le bord de cinq.
task-set-trap = Tends le piège de Stoner, puis referme-le.
task-spring-trap = Le piège est tendu. Attaque le bord de Blanc.
task-count = Compte chaque coup et sa réponse, et gagne.
task-win-by-pass = Force Blanc à passer, et gagne.
task-win-by-parity = Commence par la région impaire, et gagne.

## Facts

fact-discs = Tes pions : { $own }. Ceux de Blanc : { $theirs }.
fact-won = La partie est finie : tu gagnes { $score }.
fact-lost = La partie est finie : tu perds { $score }.
fact-your-moves =
    { $count ->
        [one] Tu as { $count } coup possible.
       *[other] Tu as { $count } coups possibles.
    }
fact-white-moves =
    { $count ->
        [one] Blanc a maintenant { $count } coup possible.
       *[other] Blanc a maintenant { $count } coups possibles.
    }
fact-corners = Voici les coins : { $squares }.
fact-x-squares = Voici les <b>cases X</b> : { $squares }.
fact-c-squares = Les <b>cases C</b> sont surlignées.
fact-open-to-you = Maintenant, tu peux prendre { $corner }.
fact-open-to-white = Maintenant, Blanc peut prendre { $corner }.
fact-stable =
    { $count ->
        [one] Tu as { $count } pion définitif.
       *[other] Tu as { $count } pions définitifs.
    }
fact-frontier = Ta frontière est surlignée.
fact-wall = Le mur de Blanc est surligné.
fact-unbalanced-edge = Les cinq pions de Blanc sont surlignés.
fact-odd-region = La région impaire est surlignée.
fact-quiet-for-white = Blanc a un coup tranquille en { $target }.
fact-quiet-for-both = Ici, { $target } est un coup tranquille pour toi comme pour Blanc.
fact-anchor-for = Pour jouer { $target }, Blanc s’appuie sur son pion { $anchor }.
fact-flips =
    { $count ->
        [one] { $square } retourne { $count } pion.
       *[other] { $square } retourne { $count } pions.
    }
fact-brackets = La ligne relie { $square } et { $anchor } : tous les pions entre les deux se retournent.
fact-lines =
    { $count ->
        [one] { $square } ne retourne qu’une ligne.
       *[other] { $square } retourne { $count } lignes à la fois.
    }
fact-corner = { $square } est un coin : ce pion ne sera jamais retourné.
fact-no-corner = { $square } n’est pas un coin.
fact-opens =
    { $count ->
        [one] Ton coup donne { $count } nouveau coup à Blanc.
       *[other] Ton coup donne { $count } nouveaux coups à Blanc.
    }
fact-opens-for-you =
    { $count ->
        [one] Cela te donne { $count } nouveau coup.
       *[other] Cela te donne { $count } nouveaux coups.
    }
fact-cuts-diagonal = { $square } te donne un pion sur la grande diagonale, ce qui ouvre la route vers { $corner }.
fact-last-in-region = { $square } est le dernier coup de sa région.
fact-no-chain = Le pion { $target } est maintenant entre deux pions noirs, mais il reste blanc. Aucune ligne partie de la case { $square } ne l’encadre.
fact-passes = Après { $square }, Blanc ne peut pas jouer et doit passer.
fact-leaves =
    { $count ->
        [one] Ton coup laisse { $count } coup à Blanc.
       *[other] Ton coup laisse { $count } coups à Blanc.
    }
fact-leaves-fewest =
    { $count ->
        [0] { $square } ne laisse aucun coup à Blanc.
        [one] { $square } ne laisse qu’un coup à Blanc.
       *[other] { $square } ne laisse que { $count } coups à Blanc. Tout autre choix lui en laisse plus.
    }
fact-flips-fewest =
    { $count ->
        [one] { $square } est le seul coup qui ne retourne qu’un pion.
       *[other] { $square } est le seul coup qui ne retourne que { $count } pions.
    }
fact-nets-most =
    { $count ->
        [0] Blanc ne peut reprendre aucun pion : c’est ton meilleur échange.
        [one] Blanc ne peut reprendre qu’un pion : c’est ton meilleur échange.
       *[other] Blanc peut reprendre { $count } pions, mais cela reste ton meilleur échange.
    }
fact-beside-corner = { $square } touche le coin vide { $corner }.
fact-gives-corner = { $square } permet à Blanc de prendre { $corner }.
fact-keeps-corners = Après { $square }, Blanc ne peut pas atteindre { $corner }.
fact-avoids-x-squares = { $square } est sans danger. Une case X donnerait un coin à Blanc : { $squares }.
fact-avoids-c-squares =
    { $count ->
        [one] { $square } t’évite de jouer la case C { $squares }.
       *[other] { $square } t’évite de jouer les cases C { $squares }.
    }
fact-attacks-c-square = { $square } attaque le long du bord et menace de prendre { $corner }.
fact-secures =
    { $count ->
        [one] Tu gagnes { $count } pion définitif.
       *[other] Tu gagnes { $count } pions définitifs.
    }
fact-quiet = { $square } ne retourne que des pions intérieurs et ne donne aucun nouveau coup à Blanc.
fact-breaks-wall = { $square } perce le mur.
fact-keeps-wall = { $square } laisse le mur debout.
fact-takes-key-square = { $square } était un coup tranquille pour vous deux, et tu l’as joué avant Blanc.
fact-denies = { $square } retourne le pion d’appui { $anchor } : Blanc ne peut plus jouer { $target }.
fact-poisons = { $square } empoisonne { $target }, qui retournerait maintenant plusieurs lignes.
fact-free = { $square } est un coup en réserve : il n’était possible que pour toi, et il n’ouvre rien à Blanc.
fact-wedge = { $square } est une insertion. Avec un pion blanc de chaque côté, ton pion ne peut pas être retourné le long du bord.
fact-holds-diagonal = Après { $square }, toute la diagonale est à toi : Blanc n’y a aucun pion d’appui.
fact-sacrifice = { $square } offre le coin { $corner }. Si Blanc le prend, tu t’insères juste à côté et tu atteins l’autre coin.
fact-springs-trap = { $square } menace de prendre { $corner }. Si Blanc retourne ce pion le long du bord, il retourne aussi ta case X, et l’autre coin est à toi.
fact-plays-odd = { $square } est dans la seule région impaire, et laisse les régions paires à Blanc.

## How a wrong move misses a task, by the fact that it lacks

not-corner = { $square } n’est pas le coin.
not-attacks-c-square = { $square } ne menace pas de prendre le coin le long du bord.
not-cuts-diagonal = { $square } ne t’ouvre pas de coin le long de la diagonale.
not-secures = { $square } ne rend définitif aucun de tes pions.
not-takes-key-square = { $square } n’est pas un coup tranquille à la fois pour toi et pour Blanc.
not-denies = { $square } n’enlève pas le coup { $target } en retournant son pion d’appui.
not-poisons = { $square } n’amène pas le coup de Blanc en { $target } à retourner une deuxième ligne.
not-wedge = { $square } ne se place pas entre deux pions blancs sur un bord.
not-holds-diagonal = { $square } n’est pas une case X qui te laisse toute la diagonale.
not-sacrifice = { $square } n’offre pas le coin qui te ferait gagner une insertion.
not-springs-trap = { $square } ne referme pas le piège.
not-plays-odd = { $square } n’est pas dans la région impaire.
not-nets-most = Après { $square } et la réponse de Blanc qui retourne le plus de pions, tu ne gardes pas plus de pions qu’avec un autre coup.
