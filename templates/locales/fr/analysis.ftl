### The analysis board, and the pages around it.

## Ways in

analysis-board = Plateau d’analyse
set-up-position = Créer une position
named-openings = Ouvertures

## Where the board is

move-of-total = Coup { $number } sur { $total }
move-of-variation = Variante, coup { $number }
at-move = Coup { $number } sur { $total }.
at-move-of-variation = Variante, coup { $number }.
starting-position = Position de départ.
tap-to-begin = Touche une case marquée : tu joues les deux camps.
steps = Navigation
step-start = Début
step-back = Reculer
step-next = Avancer
step-end = Fin
return-to-game = Revenir à la partie
return-to-main-line = Revenir à la suite principale

## The move list

make-main-line = En faire la suite principale
sign-inaccuracy = ?!
sign-mistake = ?
sign-blunder = ??

## The engine's opinion

stands-even = Position équilibrée
stands-ahead =
    { $count ->
        [one] Avantage { $side }, d’environ { $count } pion
       *[other] Avantage { $side }, d’environ { $count } pions
    }
stands-drawn = Nulle avec un jeu parfait
stands-to-win =
    { $count ->
        [one] { $side } peut gagner de { $count } pion
       *[other] { $side } peut gagner de { $count } pions
    }
best-lines = Les meilleures suites pour { $side }
other-moves = Autres coups
values-estimated = Estimations rapides
values-at-depth =
    { $count ->
        [one] Estimations à { $count } coup de profondeur
       *[other] Estimations à { $count } coups de profondeur
    }
values-exact = Position résolue : valeurs exactes
look-deeper = Approfondir
look-deeper-note = « Approfondir » cherche pendant { $count } secondes au plus, et résout la position si possible.
stop-looking = Arrêter
hide-values = Cacher les valeurs
show-values = Voir les valeurs
values-are-hidden = Que jouerais-tu ?
engine-is-busy = Le moteur est trop occupé pour donner les valeurs en ce moment. <a href="{ $link }">Réessayer</a>
review-is-not-ready = Le coach examine encore cette partie. Le bilan sera prêt dans un instant.
open-when-ready = L’ouvrir dès qu’il est prêt

## The coach's remarks

last-was-forced = { $square } était le seul coup possible
last-was-best = { $square } était le meilleur coup
last-was-good = { $square } était un bon coup
last-was-inaccuracy = { $square } était une imprécision : mieux valait { $better }
last-was-mistake = { $square } était une erreur : mieux valait { $better }
last-was-blunder = { $square } était une gaffe : mieux valait { $better }
next-is-best = Le meilleur coup de { $side } est { $square }
see-better-line = Voir la meilleure suite

## A game in play

game-is-in-play = Cette partie est encore en cours : les valeurs ne sont donc pas affichées.
position-is-in-play = Ici, les valeurs t’aideraient dans une partie que tu es en train de jouer : elles ne sont donc pas affichées. Tu peux continuer à saisir des coups.
analyse-with-help = Analyser la partie
ask-analyse = Analyser une partie encore en cours ?
analysis-helps-you = Cela compte comme une aide, tout comme un indice. Si tu gagnes, ce sera une victoire avec aide.
analysis-helps = Cela compte comme une aide pour { $who }, qui doit jouer. Si { $who } gagne, ce sera une victoire avec aide.
analysis-is-free-later = Une fois la partie finie, tu peux l’analyser librement.
accept-help = Analyser (compte comme une aide)

## Tools

turn-board = Pivoter
mirror-board = Miroir
show-numbers = Voir les numéros
hide-numbers = Cacher les numéros
save-to-games = Ajouter aux parties
share-and-keep = Partager, télécharger ou imprimer
share-about = Ces liens contiennent les coups, mais rien sur les joueurs.
link-to-position = Lien vers cette position
link-to-view = Lien vers tout ce que tu vois ici
transcript = Tous les coups en notation
download-picture = Télécharger une image
print-score-sheet = Imprimer une feuille de partie
download-as = Télécharger en { $text }
how-to-read = Repères et touches
reading-values = La valeur d’une case est l’avance, en pions, que peut espérer en fin de partie le camp qui y joue. Le meilleur coup porte une étoile. Une valeur encadrée est exacte ; les autres sont des estimations.
reading-signs = Une fois le bilan d’une partie établi, « ?! » signale une imprécision, « ? » une erreur et « ?? » une gaffe.
reading-keys = Les flèches gauche et droite font défiler les coups ; les touches Début et Fin mènent au premier et au dernier.

## Setting up a position

set-up-how = Touche une case pour poser un pion, et encore une fois pour l’enlever.
set-up-passes = { $side } ne peut pas jouer : c’est { $other } qui commencera.
set-up-is-over = Pour l’instant, aucun camp ne peut jouer.
brush-legend = Pion à poser
brush-black = Noir
brush-white = Blanc
brush-empty = Aucun
side-to-move = Qui doit jouer
clear-board = Vider
standard-start = Départ habituel
analyse-position = Analyser cette position

## Saving a line

save-about = Tu la retrouveras dans tes parties, pour la revoir et en faire le bilan. Elle ne compte dans ton diagnostic que si tu es l’un des deux joueurs. Tous les champs sont facultatifs.
black-player = Nom de Noir
white-player = Nom de Blanc
played-at = Tournoi
played-on = Date
not-a-date = « { $text } » n’est pas une date valide. Écris l’année, le mois puis le jour, par exemple 2027-03-09.

## The score sheet

score-sheet = Feuille de partie
final-discs = Pions
print = Imprimer
print-how = Seule la feuille de partie sera imprimée.
back-to-analysis = Retour à l’analyse

## Openings

# Any name that is not listed stays in English.
opening-name =
    { $opening ->
        [BatKlingAlternative] Bat (variante Kling)
        [BatKlingContinuation] Bat (suite Kling)
        [BatPiauContinuation2] Bat (suite Piau 2)
        [Cat] Chat
        [Chimney] Cheminée
        [DiagonalOpening] Ouverture diagonale
        [HeathChimney] Heath-Cheminée
        [Italian] Italienne
        [Iwasakivariation] Variante Iwasaki
        [LeadersTiger] Tigre de Leader
        [MainlineTiger] Tigre (suite principale)
        [MimuravariationII] Variante Mimura II
        [MurakamiVariation] Variante Murakami
        [NoCatContinuation] No-Cat (suite)
        [NoKungContinuation] No-Kung (suite)
        [ParallelOpening] Ouverture parallèle
        [PerpendicularOpening] Ouverture perpendiculaire
        [Pyramid] Pyramide
        [RotatingFlatKlingContinuation] Rotating Flat (suite Kling)
        [SemiWingVariation] Variante Semi-Wing
        [Tiger] Tigre
        [WingVariation] Variante Wing
        [XsquareOpening] Ouverture de la case X
       *[other] { $text }
    }
openings-about = Les joueurs ont donné un nom aux débuts les plus courants. Chacun se joue aussi pivoté ou en miroir, à partir de n’importe lequel des quatre premiers coups possibles.
all-openings = Toutes les ouvertures
openings-from-here = Où elle mène
no-openings-ahead = Aucune ouverture répertoriée ne part d’ici.
variation-count =
    { $count ->
        [one] mène à { $count } autre ouverture
       *[other] mène à { $count } autres ouvertures
    }
your-results =
    { $drawn ->
        [0] Tes victoires : { $own }. Tes défaites : { $theirs }.
       *[other] Tes victoires : { $own }. Tes défaites : { $theirs }. Nulles : { $drawn }.
    }
analyse-opening = Analyser
play-opening = Jouer à partir d’ici
delete-from-move = Supprimer { $square } et les coups suivants
other-lines = Autres suites
main-line = suite principale
board-is-crowded = Cela fait beaucoup de variantes pour un lien. Choisis « Garder comme étude » ci-dessous : une étude peut en contenir bien plus.
keep-as-study = Garder comme étude
which-line-is-the-game = Quelle suite correspond à la partie ?
save-main-line =
    { $count ->
        [one] La suite principale, en { $count } coup
       *[other] La suite principale, en { $count } coups
    }
save-variation =
    { $count ->
        [one] La suite avec { $square } au coup { $number }, en { $count } coup
       *[other] La suite avec { $square } au coup { $number }, en { $count } coups
    }
other-lines-stay = Les autres suites restent sur le plateau, où tu peux les garder comme étude.
explorer-heading = Explorateur
explorer-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
explorer-own-games = { $count } de tes parties
explorer-results = Victoires de Noir : { $own }, victoires de Blanc : { $theirs }, nulles : { $drawn }
all-collections = Toutes les collections
my-own-games = Mes parties
filter-player = Joueur
filter-color = Couleur de ce joueur
filter-since = De l’année
filter-until = À l’année
some-of-these-games = Quelques-unes de ces parties
play-against-this = Jouer contre ces coups
add-real-games = Voir les choix des bons joueurs
