### Past games: the list, replay, importing and statistics.

## A game in one line

pairing-computer = { $level } (toi : { $side })
pairing-people = { $who } contre { $rival }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
remark-imported = importée
remark-continued = depuis une position donnée
remark-helped = avec aide
remark-helped-one = { $who } a eu de l’aide

## The list

your-games = Tes parties
no-games-yet = Il n’y a pas encore de partie ici. Toutes celles que tu joues sont gardées, finies ou non.
find-opponent = Adversaire
find-any-opponent = Tout adversaire
find-imported = Parties importées
find-result = Résultat
find-any-result = Tout résultat
find-name = Nom ou tournoi
none-found = Aucune de tes parties ne correspond à cette recherche.
show-all-games = Voir toutes les parties
newest-games = Les plus récentes
older-games = Plus anciennes
download-all = Tout télécharger
download-in-parts = Tu as trop de parties pour pouvoir les réimporter en un seul fichier. Elles sont donc réparties en lots, les plus anciennes d’abord.
download-part = Lot { $number }

## Deleting a game

delete-this-game = Supprimer cette partie
ask-delete-game = Supprimer cette partie ?
delete-game-loses = Elle disparaîtra pour de bon de tes parties et de tes statistiques, avec son bilan et ses problèmes.
delete-game-dial = Le niveau Sur mesure réglera sa force comme si cette partie n’avait pas été jouée.
delete-game-leaves-other = Si { $who } en a une copie, elle reste intacte.
delete-the-game = Supprimer la partie
keep-it = Garder
done-delete-game = La partie est supprimée.
done-delete-game-before = Cette partie ne figure plus parmi les tiennes.

## Importing

import-a-game = Importer une partie
import-about = Récupère une partie d’un autre site ou logiciel pour la revoir, en faire le bilan ou la reprendre à n’importe quel coup. Elle ne compte pas dans tes statistiques.
import-paste = Colle des coups (comme f5d6c3), une position, un lien ou une partie au format PGN, GGF ou SGF, par exemple
import-file = Ou choisis des fichiers ({ $limit } Mio au plus en tout), qui seront lus à la place du texte. Pour WTHOR, ajoute les fichiers .jou et .trn afin d’avoir les noms.
import = Importer
nothing-imported = Rien n’a été importé.
choose-games = Choisir des parties
import-holds =
    { $count ->
        [one] Ce fichier contient { $count } partie.
       *[other] Ce fichier contient { $count } parties.
    }
import-found =
    { $count ->
        [0] Aucune ne correspond à ta recherche.
        [one] Une seule correspond à ta recherche.
       *[other] { $count } correspondent à ta recherche.
    }
import-search-label = Chercher des parties
import-search-note = Par joueur, tournoi, année ou premiers coups, comme f5d6.
search = Chercher
import-all = Importer les { $count } parties
import-all-found =
    { $count ->
        [one] Importer cette partie
       *[other] Importer ces { $count } parties
    }
import-or-tick = Ou coche celles que tu veux
import-ticked = Importer les parties cochées
import-none-ticked = Aucune partie n’était cochée : rien n’a été importé.
import-earlier = Parties précédentes
import-later = Parties suivantes
import-another = Choisir un autre fichier
import-stopped =
    { $count ->
        [one] L’importation s’est arrêtée en cours de route. { $count } partie a été importée.
       *[other] L’importation s’est arrêtée en cours de route. { $count } parties ont été importées.
    }
import-stopped-advice = Si tu importes de nouveau les mêmes parties, seules celles qui manquent seront ajoutées.
done-import-many =
    { $count ->
        [one] { $count } partie importée.
       *[other] { $count } parties importées.
    }
done-import-all-known = Ces { $count } parties figurent toutes parmi les tiennes, sans doublon.
done-import-known =
    { $count ->
        [one] { $count } a été ignorée, car tu l’as déjà.
       *[other] { $count } ont été ignorées, car tu les as déjà.
    }
done-import = La partie est importée.
done-import-before = Cette partie figure parmi les tiennes, sans doublon.

## Statistics

your-statistics = Tes statistiques
progress-ladder =
    { $count ->
        [one] <b>{ $count }</b> adversaire battu sur { $total }
       *[other] <b>{ $count }</b> adversaires battus sur { $total }
    }
progress-ladder-none = Bats ton premier adversaire
progress-lessons =
    { $count ->
        [one] <b>{ $count }</b> leçon terminée sur { $total }
       *[other] <b>{ $count }</b> leçons terminées sur { $total }
    }
progress-lessons-none = Termine ta première leçon
progress-puzzles = Classement aux problèmes : <b>{ $rating }</b>
progress-puzzles-none = Essaie ton premier problème
nothing-to-count = Il n’y a encore rien à compter. Une partie compte dès son premier coup.
results-by-level = Résultats par niveau
won = Gagnée
lost = Perdue
drawn = Nulle
tally-played =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
tally-won =
    { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
tally-won-with-help =
    { $count ->
        [one] { $count } gagnée avec aide
       *[other] { $count } gagnées avec aide
    }
tally-lost =
    { $count ->
        [one] { $count } perdue
       *[other] { $count } perdues
    }
tally-drawn =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
tally-unfinished =
    { $count ->
        [one] { $count } inachevée
       *[other] { $count } inachevées
    }
tally-best-win = meilleure victoire +{ $count }
column-game = Partie, par ordre de date
column-lead = Écart
column-accuracy = Précision
help-is = Une aide, c’est un indice, un coup annulé ou l’affichage de la valeur des coups. La meilleure victoire est le plus grand écart de pions obtenu sans aide.
head-to-head-heading = Face-à-face
handicap-heading = Parties à handicap
recent-results = Derniers résultats
recent-tally =
    { $own } { $own ->
        [one] gagnée
       *[other] gagnées
    }, { $theirs } { $theirs ->
        [one] perdue
       *[other] perdues
    }, { $drawn } { $drawn ->
        [one] nulle
       *[other] nulles
    }
won-by-all = Gagnée de 64 pions
lost-by-all = Perdue de 64 pions
your-accuracy = Ta précision
your-accuracy-note = dans les parties avec bilan
charts-as-table = Les graphiques en tableau
by-resignation = abandon
dial-now = actuellement à { $dial } sur 100
dial-top = 100 : au-delà de Difficile
dial-bottom = 0 : plus faible que le hasard
dial-history = Sa force lors de tes dernières parties : { $dials }.
dial-about = Sa force monte quand tu gagnes sans aide, et baisse quand tu perds, abandonnes ou quittes une partie perdue.
play-match-me = Jouer une partie Sur mesure
reset-the-statistics = Remettre les stats à zéro
ask-reset = Remettre tes statistiques à zéro ?
reset-loses = Tous les compteurs repartent de zéro, y compris les tiens dans chaque face-à-face, et le niveau Sur mesure reprend du début. Tes parties restent dans « Parties ».
keep-them = Les garder
done-reset = Tes statistiques sont remises à zéro.
