### Hints and reviews.

## Hints

hint-is = Indice : { $square }.
hint-idea = Voici une piste.
show-the-square = Montrer la case
hint-only-move = C’est ton seul coup possible.
hint-all-alike = Joue celui que tu veux : ici, tous tes coups sont symétriques.
hint-any-will-do = Ici, tous tes coups se valent à peu près.

## Stopping at a blunder

blunder-stop = Attends : { $square } est une gaffe.
take-it-back = Annuler ce coup
play-it-anyway = Jouer quand même
setting-stop = M’arrêter en cas de gaffe
setting-stop-note = Le coach t’explique ce que tu risques, et tu peux annuler ton coup. Chaque arrêt compte comme une aide.

## Why a move was worse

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
practise-moments = Travailler ces moments
every-move = Tous les coups
column-move = Coup
column-verdict = Verdict
column-better = Mieux
column-cost = Coût
column-blacks-lead = Avance de Noir

## The ideas that cost most, under Stats

costly-ideas = Ce qui te coûte le plus
costly-ideas-add-up = Les erreurs de l’adversaire te rendent des pions : le total peut donc dépasser l’écart final.
costly-ideas-about =
    { $count ->
        [one] D’après le bilan de ta dernière partie.
       *[other] D’après les bilans de tes { $count } dernières parties.
    }
discs-a-game =
    { $count ->
        [0] moins d’un pion par partie
        [one] environ { $count } pion par partie
       *[other] environ { $count } pions par partie
    }
trend-improving = ↘ En progrès
trend-steady = → Stable
trend-worsening = ↗ Plus coûteux ces temps-ci
