### Puzzles.

## An attempt at any puzzle

right = Bravo !
keep-going = Continue.
puzzle-right = { $square } est la solution.
puzzle-wrong = Ce n’est pas { $square }.
lets-win-go = { $square } laisse filer la victoire.
solved-by = Résolu : tu as gagné { $score } !
solved = Résolu
not-that-one = Pas ce coup-là
answer-is = La solution est { $better }.
play-the-answer = Joue ce coup pour voir ce qu’il fait.
why-not = Pourquoi ça ne marche pas
why-it-works = Pourquoi ça marche
try-again = Réessayer
show-answer = Voir la solution
next-puzzle = Problème suivant
more-practice = S’entraîner encore
all-practice = Tous les problèmes

## Practising one's own mistakes

own-mistakes = Tes propres erreurs
puzzles-waiting =
    { $count ->
        [one] { $count } position de tes parties t’attend. Trouveras-tu le meilleur coup, cette fois ?
       *[other] { $count } positions de tes parties t’attendent. Trouveras-tu le meilleur coup, cette fois ?
    }
no-puzzles-waiting = Rien en attente. Quand tu finis une partie, les moments qui t’ont coûté le plus cher deviennent ici des problèmes.
puzzles-solved =
    { $count ->
        [one] { $count } problème résolu.
       *[other] { $count } problèmes résolus.
    }
puzzles-later =
    { $count ->
        [one] { $count } problème raté reviendra d’ici une heure.
       *[other] { $count } problèmes ratés reviendront d’ici une heure.
    }
start-practice = Commencer
find-better-move = Trouve un meilleur coup
puzzle-was = Dans la partie, le coup joué ici était { $square }.
puzzle-was-fine = À y regarder de plus près, { $square }, joué dans la partie, était aussi un bon coup.
puzzle-back-soon = Ce problème reviendra plus tard, pour un nouvel essai.
puzzle-back-in =
    { $count ->
        [one] Ce problème reviendra dans un jour, pour voir si tu l’as retenu.
       *[other] Ce problème reviendra dans { $count } jours, pour voir si tu l’as retenu.
    }
puzzle-learned = Tu connais ce problème, maintenant : il ne reviendra plus.
see-the-game = Voir la partie

## Endgames

endgames = Finales
endgames-about = Un seul coup gagne, et l’ordinateur répond parfaitement. Plus il y a de cases vides, plus c’est difficile.
empty-squares = { $count } cases vides
win-from-here = Joue et gagne
now-win-from-here = Un seul coup gagne. Trouve-le, puis joue jusqu’au bout.
another-puzzle = Un autre problème
harder-puzzle = Plus difficile

## The bank

puzzle = Problème
puzzle-on-theme = { $concept }
find-best-move = Trouve le meilleur coup.
find-only-win = Un seul coup gagne. Trouve-le.
your-rating = Classement { $rating }
rating-up = Classement { $rating } <b class="gain">+{ $change }</b>
rating-down = Classement { $rating } <b>−{ $change }</b>
puzzle-rated = Ce problème est classé { $rating }.
only-first-try-counts = Tu as déjà tenté ce problème, et seul le premier essai compte pour ton classement.
missed = Raté
your-next-puzzle = Ton prochain problème
solve-it = Le résoudre
puzzles-keep-pace = La difficulté s’adapte à toi. Arrête-toi quand tu veux.
rating-and-solved =
    { $count ->
        [0] Ton classement aux problèmes est de <b>{ $rating }</b>.
        [one] Ton classement est de <b>{ $rating }</b>, et tu as résolu { $count } problème.
       *[other] Ton classement est de <b>{ $rating }</b>, et tu as résolu { $count } problèmes.
    }
puzzle-of-the-day = Problème du jour
daily-about = Ici, tout le monde a le même.
daily-solved = Tu l’as résolu. Il y en aura un nouveau demain.
daily-tried = Tu l’as tenté. Il y en aura un nouveau demain.
try-todays = Essayer
themes = Choisis un thème
theme-size =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
theme-solved =
    { $count ->
        [one] { $count } résolu sur { $total }
       *[other] { $count } résolus sur { $total }
    }
weakest-about = Le thème où tu peux le plus progresser : <b>{ $concept }</b>.
train-weakest = Travailler ton point faible
costs-rating = (compte comme un échec et fait baisser ton classement)
see-todays-again = Le revoir
long-endgames = Finales longues
long-endgames-about = Elles viennent de tes parties ou de tes collections, si tu en as. Le camp qui doit jouer peut gagner, et le jeu s’arrête au coup qui laisse filer la victoire.
keep-the-win-to-the-end = Tu peux gagner à partir d’ici. Ne laisse pas filer la victoire, et joue jusqu’au bout.
step-of-total = { $number } sur { $total }
next-moment = Moment suivant
see-the-review = Voir le bilan
practise-now = S’entraîner
practise-now-about = Une courte série : tes propres erreurs, des problèmes sur ce qui te coûte le plus, tes suites d’ouverture et une finale.
finish-round = Terminer
round-done = La série est terminée
round-is-over = Cette série est terminée, car tu en as commencé une autre depuis.
round-score =
    { $count ->
        [one] Tu as résolu { $count } problème sur { $total } au premier essai.
       *[other] Tu as résolu { $count } problèmes sur { $total } au premier essai.
    }
round-mistakes =
    { $count ->
        [one] Tu as trouvé un meilleur coup pour une de tes propres erreurs.
       *[other] Tu as trouvé un meilleur coup pour { $count } de tes propres erreurs.
    }
round-theme =
    { $count ->
        [one] Tu as résolu { $count } problème sur ce thème : { $concept }.
       *[other] Tu as résolu { $count } problèmes sur ce thème : { $concept }.
    }
round-openings =
    { $count ->
        [one] Tu as retrouvé { $count } coup de tes suites d’ouverture.
       *[other] Tu as retrouvé { $count } coups de tes suites d’ouverture.
    }
round-endgame = Tu as gagné la finale.
round-rating = Ton classement aux problèmes est passé de { $instead } à <b>{ $count }</b>.
another-round = Une autre série
