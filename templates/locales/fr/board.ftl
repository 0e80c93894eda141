### The board page.

## The status line: what just happened

you-played = Tu as joué { $square }.
played =
    { $count ->
        [one] { $who } a joué { $square } et retourné { $count } pion.
       *[other] { $who } a joué { $square } et retourné { $count } pions.
    }
passes = { $who } ne pouvait pas jouer et a dû passer.
computer-played =
    { $count ->
        [one] L’ordinateur a joué { $square } et retourné { $count } pion.
       *[other] L’ordinateur a joué { $square } et retourné { $count } pions.
    }
computer-played-again = Tu ne pouvais pas jouer, alors l’ordinateur a rejoué : { $squares }.
computer-passed = L’ordinateur ne pouvait pas jouer, alors tu rejoues.
taken-back = Coup annulé.
nothing-to-undo = Il n’y a aucun coup à annuler.
page-was-stale = La page n’était plus à jour : rien n’a été modifié.
game-is-paused = La partie est en pause.
thinking = L’ordinateur réfléchit…
one-moment = Un instant…
unreachable = Le serveur ne répond pas : ce plateau n’est peut-être plus à jour. Il s’actualisera dès le retour du serveur.
not-sent = Le serveur n’a rien reçu. Réessaie.

## The status line: a move that was refused

square-taken = La case { $square } est déjà prise.
brackets-nothing = Un pion en { $square } ne retournerait rien.
after-the-end = { $square } vient après la fin de la partie.
choose-marked = Essaie une case avec un +.
nudge = Tu ne peux pas jouer là. Essaie une case avec un +.
choose-empty = Choisis une case vide.
must-trap =
    { $color ->
        [black] Il faut encadrer des pions blancs entre le nouveau pion et un autre pion noir.
       *[white] Il faut encadrer des pions noirs entre le nouveau pion et un autre pion blanc.
    }
not-a-square = « { $text } » n’est pas une case.
how-to-type = Tape une lettre (a à h) et un chiffre (1 à 8), par exemple d3.
cannot-pass = Tu peux jouer, donc tu ne peux pas passer. Quand tu n’as aucun coup, ton tour passe tout seul.

## The status line: what comes next

you-are = Ta couleur : { $side }.
your-move = À toi de jouer.
your-move-by-marks = À toi : choisis une case avec un +.
to-move = { $who } doit jouer.
to-move-as = { $who } ({ $side }) doit jouer.
you-resigned = Tu as abandonné : l’ordinateur gagne.
resigned = { $who } a abandonné : { $rival } gagne.
neither-can-move = Plus personne ne peut jouer.
over-you-won = Partie finie : tu as gagné { $score }.
over-you-lost = Partie finie : tu as perdu { $score }.
over-won = Partie finie : { $who } a gagné { $score }.
over-drawn = Partie finie : égalité, { $score }.
game-is-over = La partie est finie.

## Round the board

opponent-is = { $level }
level-at-dial = Sur mesure { $dial }
two-players = Deux joueurs
game-is-elsewhere = Cette partie se joue là où vous êtes tous les deux
game-is-elsewhere-about = L’autre joueur n’est pas sur ce navigateur. Continue la partie sur celui que vous partagez, ou commences-en une autre ici.
paused = En pause
paused-is-saved = Ta partie t’attend, telle que tu l’as laissée.
undo = Annuler
hint = Indice
pause = Pause
resign = Abandonner
type-a-move = Saisir un coup
enter-move = Valider
moves = Coups
pass = passe
no-moves-yet = Aucun pour l’instant. Tu découvres Reversi ? <a href="{ $link }">Apprends à jouer en deux minutes.</a>
replay-share-download = Revoir, partager ou télécharger
overlays = Repères du coach
overlay-values = Valeur de chaque coup
overlay-values-note = L’avance en pions qu’il devrait donner. Compte comme une aide.
overlay-stable = Pions définitifs
overlay-stable-note = Dans un cadre carré : on ne peut plus les retourner.
overlay-gifts = Coups qui donnent un coin
overlay-gifts-note = Marqués d’un « ! »
apply = Appliquer
values-follow = Valeurs :
the-rules = Les règles de Reversi, ou Othello
rule-place = Pose un pion de façon à encadrer une ligne droite de pions de l’autre couleur entre lui et un autre de tes pions.
rule-flip = Chaque ligne encadrée se retourne et prend ta couleur. Si tu ne peux rien encadrer, tu passes ton tour.
rule-end = Quand plus personne ne peut jouer, le camp qui a le plus de pions gagne.
marks-and-keys = Repères et touches
legend-legal = un coup possible
legend-hint = l’indice
legend-placed = un point : vient d’être posé
legend-flipped = un anneau : vient d’être retourné
keys = Survole un +, ou laisse le doigt dessus, pour voir ce qu’il retournerait. Tab passe d’une case jouable à l’autre, et Entrée ou Espace joue le coup. Avec JavaScript, les flèches, Début et Fin parcourent le plateau, et Échap met en pause. Dans un navigateur texte, X est un pion noir et O un pion blanc.

## A result

score = { $own } à { $theirs }
result-you-won = Tu as gagné { $score }
result-you-lost = Tu as perdu { $score }
result-won = { $who } a gagné { $score }
result-drawn = Égalité { $score }
result-you-resigned = Tu as abandonné
result-unfinished = Inachevée
play-again = Rejouer
head-to-head =
    { $drawn ->
        [0] Parties gagnées jusqu’ici : { $who } { $own }, { $rival } { $theirs }.
        [one] Parties gagnées jusqu’ici : { $who } { $own }, { $rival } { $theirs }, et { $drawn } nulle.
       *[other] Parties gagnées jusqu’ici : { $who } { $own }, { $rival } { $theirs }, et { $drawn } nulles.
    }
head-to-head-at-handicap =
    { $drawn ->
        [0] Parties gagnées avec ce handicap : { $who } { $own }, { $rival } { $theirs }.
        [one] Parties gagnées avec ce handicap : { $who } { $own }, { $rival } { $theirs }, et { $drawn } nulle.
       *[other] Parties gagnées avec ce handicap : { $who } { $own }, { $rival } { $theirs }, et { $drawn } nulles.
    }
one-sided = Les { $count } dernières parties ont eu le même vainqueur. Pour un match plus serré :
offer-even = Jouer sans handicap
offer-corners-to-you =
    { $count ->
        [one] Commencer avec un coin d’avance
       *[other] Commencer avec { $count } coins d’avance
    }
offer-corners-to-computer =
    { $count ->
        [one] Donner un coin à l’ordinateur
       *[other] Donner { $count } coins à l’ordinateur
    }
offer-corners =
    { $count ->
        [one] Donner un coin à { $who }
       *[other] Donner { $count } coins à { $who }
    }

## Questions before resigning and undoing

ask-resign = Abandonner cette partie ?
ask-who-resigns = Qui abandonne cette partie ?
resign-to-computer = L’ordinateur gagne. Tu pourras toujours revoir la partie et en faire le bilan.
resign-to-person = L’autre joueur gagne. Tu pourras toujours revoir la partie et en faire le bilan.
seat-resigns = { $who } abandonne
keep-playing = Continuer à jouer
ask-undo = Annuler la fin de cette partie ?
undo-loses-your-win = Tu as gagné sans aide. Annuler efface cette victoire pour de bon : si tu gagnes à nouveau, ce sera une victoire avec aide.
undo-loses-win = { $who } a gagné sans aide. Annuler efface ce résultat, et la partie reprend.
undo-loses-dial = Le niveau Sur mesure retrouve aussi sa force d’avant cette victoire.
undo-anyway = Annuler quand même
keep-the-win = Garder la victoire
result-you-lost-on-time = Tu as perdu au temps
result-you-won-on-time = Tu as gagné au temps
result-you-won-by-resignation = Tu as gagné par abandon
result-won-on-time = { $who } a gagné au temps
result-won-by-resignation = { $who } a gagné par abandon
you-ran-out-of-time = Ton temps est écoulé : l’ordinateur gagne.
ran-out-of-time = { $who } n’a plus de temps : { $rival } gagne.
time-is-up = Le temps est écoulé.
end-the-game = Terminer la partie
time-left = { $who } : temps restant
help-costs-star = Une victoire avec aide ne rapporte pas d’étoile.
no-star-helped = Pas d’étoile cette fois, car tu as eu de l’aide.
no-star-handicap = Pas d’étoile cette fois, car c’était une partie à handicap.
no-star-set-position = Pas d’étoile cette fois, car la partie a commencé depuis une position donnée.
offer-fewer-corners = Jouer avec un coin de moins
how-to-play = Comment jouer
tell-me-more = En savoir plus
hint-try-the-star = Essaie { $square }, la case avec l’étoile.
gist-only-move = C’est ton seul coup possible.
gist-corner = Ce coup prend un coin !
gist-play-again = Ensuite, c’est encore à toi !
gist-keeps-corners = Ce coup ne donne aucun coin.
gist-few-replies = C’est ce coup qui laisse le moins de choix à l’ordinateur.
gist-good-square = C’est une bonne case.
welcome-back = Te revoilà !
home-next-lesson = Ta prochaine leçon
home-puzzle = Un problème pour toi
gist-stays-inside = Ce coup reste près du centre.
paused-on-the-clock = Cette partie est en pause, et la pendule est arrêtée. Le plateau reste donc caché jusqu’à la reprise.
