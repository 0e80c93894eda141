### The analysis board, and the pages around it.

## Ways in

study-heading = Étudier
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

variation = Variante
make-main-line = En faire la suite principale
end-line-here = Effacer les coups suivants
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
position-is-in-play = C’est la position de ta partie en cours : les valeurs ne sont donc pas affichées.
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

save-about = Cette partie rejoindra les tiennes : tu pourras la revoir et en faire le bilan, mais elle ne comptera pas dans tes statistiques. Tous les champs sont facultatifs.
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
browse-openings = Explorer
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
