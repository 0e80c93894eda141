### Hints and reviews.

## Hints

hint-is = Indice : { $square }.
hint-idea = Voici une piste.
show-the-square = Montrer la case
hint-only-move = C’est ton seul coup possible.
hint-all-alike = Joue celui que tu veux : ici, tous tes coups sont symétriques.
hint-any-will-do = Ici, tous tes coups se valent à peu près.
hint-is-marked = Le meilleur coup est sur l’une des cases marquées.
hint-trap =
    { $count ->
        [one] La partie est difficile à sauver, mais ce coup tend un piège : sur les { $total } réponses sûres en apparence pour { $other }, { $count } laisse filer la victoire.
       *[other] La partie est difficile à sauver, mais ce coup tend un piège : sur les { $total } réponses sûres en apparence pour { $other }, { $count } laissent filer la victoire.
    }
hint-resistance = La partie est difficile à sauver, mais ce coup résiste bien.
hint-proven-win = Il est difficile de voir pourquoi { $square } est le bon coup, mais si tu joues bien jusqu’au bout, il gagne contre toute défense.
hint-proven-draw = Il est difficile de voir pourquoi { $square } est le bon coup, mais si tu joues bien jusqu’au bout, il assure l’égalité, et aucun coup ne gagne.
hint-hard-to-see = Toute la raison de { $square } est difficile à voir sur le plateau. Elle apparaît quand on joue la suite.

## Stopping at a blunder

blunder-stop = Attends : { $square } est une gaffe.
take-it-back = Annuler ce coup
play-it-anyway = Jouer quand même
setting-stop = M’arrêter en cas de gaffe
setting-stop-note = Le coach t’explique ce que tu risques, et tu peux annuler ton coup. Chaque arrêt compte comme une aide.

## Why a move was worse

hard-to-see = Ce qui ne va pas avec { $square } est difficile à voir sur le plateau.
rest-is-hard-to-see = Les autres défauts de ce coup sont difficiles à voir sur le plateau.
strongest-answer = Après { $square }, la meilleure réponse de { $other } est { $reply }.
cost-exact =
    { $count ->
        [one] Un autre coup rapporte { $count } pion de plus.
       *[other] Un autre coup rapporte { $count } pions de plus.
    }
cost-about =
    { $count ->
        [one] Un autre coup rapporte environ { $count } pion de plus.
       *[other] Un autre coup rapporte environ { $count } pions de plus.
    }

## Where a move leads

line-draws = Après { $square } : égalité
line-you-win =
    { $count ->
        [one] Après { $square } : tu gagnes de { $count } pion
       *[other] Après { $square } : tu gagnes de { $count } pions
    }
line-wins =
    { $count ->
        [one] Après { $square } : { $who } gagne de { $count } pion
       *[other] Après { $square } : { $who } gagne de { $count } pions
    }
line-you-lose =
    { $count ->
        [one] Après { $square } : tu perds de { $count } pion
       *[other] Après { $square } : tu perds de { $count } pions
    }
line-loses =
    { $count ->
        [one] Après { $square } : { $who } perd de { $count } pion
       *[other] Après { $square } : { $who } perd de { $count } pions
    }
line-even = Après { $square } : position équilibrée
line-you-ahead =
    { $count ->
        [one] Après { $square } : tu gagnerais d’environ { $count } pion
       *[other] Après { $square } : tu gagnerais d’environ { $count } pions
    }
line-ahead =
    { $count ->
        [one] Après { $square } : { $who } gagnerait d’environ { $count } pion
       *[other] Après { $square } : { $who } gagnerait d’environ { $count } pions
    }
line-you-behind =
    { $count ->
        [one] Après { $square } : tu perdrais d’environ { $count } pion
       *[other] Après { $square } : tu perdrais d’environ { $count } pions
    }
line-behind =
    { $count ->
        [one] Après { $square } : { $who } perdrait d’environ { $count } pion
       *[other] Après { $square } : { $who } perdrait d’environ { $count } pions
    }
board-after = Après { $squares }
step-through = Coup par coup
step-through-line = Voir coup par coup la suite après { $square }
exact = exact

## The review

verdict-given = Imposé
verdict-forced = Forcé
verdict-best = Meilleur
verdict-good = Bon
verdict-inaccuracy = Imprécision
verdict-mistake = Erreur
verdict-blunder = Gaffe
who-stood-better = Qui avait l’avantage
who-stood-better-note = d’après l’issue prévue de la partie, et non d’après les pions sur le plateau
black-ahead = Avantage Noir
white-ahead = Avantage Blanc
seat-accuracy = { $who } : <b>{ $count } %</b> de précision
the-lesson = La leçon de cette partie
lesson-for = Pour { $who }
no-lesson = Aucune mauvaise habitude ne ressort de cette partie.
takeaway-idea =
    { $count ->
        [one] C’est cette idée qui a coûté le plus cher, au coup { $numbers }.
       *[other] C’est cette idée qui a coûté le plus cher, aux coups { $numbers }.
    }
takeaway-passed-over = La même bonne case, { $square }, a été négligée { $count } fois, aux coups { $numbers }.
check-passed-over = La prochaine fois, regarde de nouveau les cases auxquelles tu pensais au tour précédent.
well-found = Bien vu
find = Coup { $number } : { $who } a trouvé { $square }, le seul bon coup
find-yours = Coup { $number } : tu as trouvé { $square }, le seul bon coup
column-idea = Idée
moments = Les moments décisifs
moment = Coup { $number } : { $who } a joué { $square }, mais mieux valait { $better }
moment-yours = Coup { $number } : tu as joué { $square }, mais mieux valait { $better }
moment-legend = « ? » marque le coup joué, et « * » le meilleur.
swing-exact = Ce coup a transformé une victoire en défaite.
swing-likely = Ce coup a transformé une victoire probable en défaite probable.
no-moments-of-yours = Aucun de tes coups n’était vraiment mauvais.
no-moments = Aucun des coups choisis ici n’était vraiment mauvais.
every-move = Tous les coups
review-method = L’avance est l’écart en pions que donnerait un jeu parfait en fin de partie, les cases vides allant au vainqueur. Elle est exacte quand il reste { $count } cases vides ou moins ; avant, c’est une estimation du moteur. La précision est de 100 % si chaque coup était le meilleur, et elle est divisée par deux chaque fois que la perte moyenne par coup augmente de { $number } pions. Les coups forcés ne comptent pas, et les bons coups comptent d’autant moins que le retard est grand.
column-move = Coup
column-verdict = Verdict
column-better = Mieux
column-cost = Coût
column-blacks-lead = Avance de Noir

## The ideas that cost most, under Stats

costly-ideas = Ce qui te coûte le plus
discs-a-game =
    { $count ->
        [0] moins d’un pion par partie
        [one] environ { $count } pion par partie
       *[other] environ { $count } pions par partie
    }
trend-improving = ↘ En progrès
trend-steady = → Stable
trend-worsening = ↗ Plus coûteux ces temps-ci
what-follows = La suite
move-took = Temps de réflexion : { $time }.
column-time = Temps
next-game = Partie suivante
full-review = Le bilan complet
one-thing-to-learn = Une chose à retenir
praise-find = Bravo ! Au coup { $number }, tu as trouvé { $square }, le seul bon coup.
praise-corners =
    { $count ->
        [one] Bravo ! Tu as pris un coin.
       *[other] Bravo ! Tu as pris { $count } coins.
    }
praise-good-moves =
    { $count ->
        [0] Chaque partie t’apprend quelque chose.
        [one] Bravo ! Tu as trouvé { $count } bon coup.
       *[other] Bravo ! Tu as trouvé { $count } bons coups.
    }
you-left-repertoire = Tu as quitté <a href="{ $link }">ton répertoire</a> au coup { $number } : tu as joué { $square }, alors que ta suite prévoit { $better }.
they-left-repertoire = Ton adversaire a quitté <a href="{ $link }">ton répertoire</a> au coup { $number }, en jouant { $square }.
repertoire-ended = La partie a suivi <a href="{ $link }">ton répertoire</a> jusqu’au bout de la suite prévue. Le coup { $number } était le premier hors répertoire.
