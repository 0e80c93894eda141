### French. This folder is model-translated.
### The player is addressed as "tu", in words that do not mark their gender. The sides are "Noir" and
### "Blanc", singular and with no article, as the Fédération Française d'Othello writes them.
### A no-break space (U+00A0) goes before : ; ? ! % and inside « ». No word that elides (de, que, le)
### stands before a person's name, a level or a square. The plural [one] covers 0 as well as 1.
###
### board = plateau, square = case, disc = pion, move = coup, flip = retourner, trap = encadrer,
### pass = passer, corner = coin, edge = bord, X-square = case X, C-square = case C,
### stable disc = pion définitif, mobility = mobilité, frontier = frontière, wall = mur,
### quiet move = coup tranquille, tempo = temps, waiting move = coup d'attente,
### free move = coup en réserve, parity = parité, region = région, wedge = insertion,
### unbalanced edge = bord de cinq, anchor = pion d'appui, Stoner trap = piège de Stoner,
### endgame = finale, line = suite, hint = indice, review = bilan, blunder = gaffe,
### puzzle = problème, rating = classement, Match me = Sur mesure, token = jeton,
### study = étude, variation = variante, repertoire = répertoire, drill = réviser,
### explorer = explorateur, insights = diagnostic, midgame = milieu de partie, clock = pendule,
### round (of practice) = série, face = avatar, given move = coup imposé, safe move = coup sûr,
### spare move = coup d'appoint, inside disc = pion intérieur, outside disc = pion extérieur,
### capture (on an edge) = prendre, flip back = reprendre, break a wall = percer un mur.

language-name = Français
between-sentences = { " " }
between-items = ,{ " " }
list-end = { $first } et { $last }
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
date-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
date-year = { $year }
percent = { $count } %
signed-plus = +{ $count }
signed-zero = 0
signed-minus = −{ $count }
decimal = { $whole },{ $tenth }
decimal-plus = +{ $whole },{ $tenth }
decimal-minus = −{ $whole },{ $tenth }

## The masthead

reversi = Reversi
nav-main = Menu principal
learn = Leçons
practice = Problèmes
games = Parties
stats = Stats
settings = Réglages
switch = changer

## Names, which also fill $who, $rival, $side, $other and $level

black = Noir
white = Blanc
you = Toi
computer = Ordinateur
guest = Invité
deleted-players = Joueurs supprimés
unnamed-player = Joueur sans nom

## Buttons

back-to-board = Retour au plateau
cancel = Annuler
done = Terminé
new-game = Nouvelle partie
play-a-game = Jouer une partie
play-on-from-here = Jouer à partir d’ici
resume = Reprendre
review = Bilan
save = Enregistrer

## What a screen reader says of a square. Several are joined by between-items.

board = Plateau
cell-black = pion noir
cell-white = pion blanc
cell-yours = à toi
cell-placed = vient d’être posé
cell-flipped = vient d’être retourné
cell-stable = définitif
cell-empty = vide
cell-legal = coup possible
cell-better = meilleur coup
cell-played = coup joué
cell-play = Jouer { $square }
cell-suggested = coup conseillé
cell-gift = donne un coin
cell-highlighted = case surlignée
cell-outlined = case entourée
cell-value = valeur estimée { $count }
cell-value-exact = valeur exacte { $count }
cell-number = coup { $number }
cell-holds =
    { $color ->
        [black] { $square }, pion noir
       *[white] { $square }, pion blanc
    }
cell-holds-nothing = { $square }, vide

## One character each, drawn on a disc

letter-yours = T
# For "adversaire": the O of "ordinateur" would look like the ring on a disc that has just flipped.
letter-computers = A
study-tab = Études
