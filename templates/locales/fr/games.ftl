### Past games: the list, replay, importing and statistics.

## A game in one line

pairing-computer = { $level } (toi : { $side })
pairing-people = { $who } contre { $rival }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
remark-continued = depuis une position donnée
remark-helped = avec aide
remark-helped-one = { $who } a eu de l’aide

## The list

your-games = Tes parties
no-games-yet = Il n’y a pas encore de partie ici. Toutes celles que tu joues sont gardées, finies ou non.
find-opponent = Adversaire
find-any-opponent = Tout adversaire
find-result = Résultat
find-any-result = Tout résultat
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
done-delete-game-before = Il n’y avait plus rien à supprimer.

## Importing

import-about = Importe des parties d’un autre site ou d’un autre logiciel, pour les revoir et en faire le bilan. Si tu indiques quel joueur tu es, le coach trouve aussi ce qui te coûte le plus. Elles ne comptent jamais pour les étoiles ni dans tes résultats contre l’ordinateur.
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
done-import = La partie est enregistrée.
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
nothing-to-count = Tu n’as pas encore de résultats ici.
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
help-is = Tu as de l’aide quand tu demandes un indice, annules un coup, te fais arrêter sur une gaffe, affiches la valeur de chaque coup ou analyses la partie en cours. La meilleure victoire est le plus grand écart en pions obtenu sans aide.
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
by-resignation = non jouée jusqu’au bout
dial-now = actuellement à { $dial } sur 100
dial-top = 100 : au-delà de Difficile
dial-bottom = 0 : plus faible que le hasard
dial-history = Sa force lors de tes dernières parties : { $dials }.
dial-about = Sa force monte quand tu gagnes sans aide, et baisse quand tu perds, abandonnes ou quittes une partie perdue.
play-match-me = Jouer une partie Sur mesure
reset-the-statistics = Remettre les stats à zéro
ask-reset = Remettre tes statistiques à zéro ?
reset-loses = Tes résultats, tes étoiles et ton diagnostic repartent de zéro, y compris ton côté de chaque face-à-face, tout comme le niveau Sur mesure. Tu gardes tes parties, tes leçons, tes problèmes et ton classement aux problèmes.
keep-them = Les garder
done-reset = Tes statistiques sont remises à zéro.
pairing-claimed = Contre { $rival } (toi : { $side })
remark-elsewhere = jouée ailleurs
remark-xot = ouverture de type XOT
import-games = Importer des parties
search-note = Par joueur, tournoi, année, ouverture ou premiers coups, par exemple f5 d6.
find-words = Nom, année ou coups
filters = Filtres
find-whose = Quelles parties
find-all-games = Toutes les parties
find-played-here = Jouées ici
find-claimed = Les miennes, jouées ailleurs
find-others = Celles des autres
either-color = Toute couleur
as-black = Avec Noir
as-white = Avec Blanc
left-out =
    { $count ->
        [one] { $count } partie illisible a été ignorée.
       *[other] { $count } parties illisibles ont été ignorées.
    }
annotations-not-kept = Ce fichier contient des commentaires ou des variantes, qui ne sont pas conservés dans « Parties ». Pour les garder, <a href="{ $link }">importe-le comme étude</a>.
better-as-collection = Ces parties ne semblent pas être les tiennes. Dans une collection, elles restent hors de ta liste, et l’explorateur montre ce qui y a été joué dans chaque position.
add-to-explorer = Les ajouter à l’explo­rateur
make-it-a-collection = Une <a href="{ $link }">collection pour l’explorateur</a> peut en contenir davantage.
which-player-is-you = Quel joueur es-tu ?
none-of-them = Aucun d’eux
search-for-your-name = Pour trouver un autre nom, lance une recherche.
ticked-elsewhere =
    { $count ->
        [one] { $count } autre partie est cochée ailleurs dans la liste.
       *[other] { $count } autres parties sont cochées ailleurs dans la liste.
    }
done-import-repeated =
    { $count ->
        [one] { $count } a été ignorée, car elle figure deux fois dans le fichier.
       *[other] { $count } ont été ignorées, car ce sont des doublons d’autres parties du fichier.
    }
done-import-study = Ses commentaires et ses variantes sont gardés comme étude, dans « Études ».
done-claim =
    { $count ->
        [0] Aucune autre de tes parties importées n’a de joueur de ce nom.
        [one] { $count } partie compte désormais comme la tienne. La page « Stats » montrera ce qui te coûte le plus.
       *[other] { $count } parties comptent désormais comme les tiennes. La page « Stats » montrera ce qui te coûte le plus.
    }
done-release =
    { $count ->
        [0] Aucune partie ne compte comme la tienne sous ce nom.
        [one] { $count } partie ne compte plus comme la tienne.
       *[other] { $count } parties ne comptent plus comme les tiennes.
    }
which-games-are-mine = Quelles parties importées sont les miennes ?
claiming-about = Le coach fait le bilan des parties qui sont les tiennes, trouve ce qui te coûte le plus et transforme tes erreurs en problèmes. Ces parties ne comptent jamais pour les étoiles, ni pour le niveau Sur mesure, ni dans tes résultats contre l’ordinateur.
your-names-elsewhere = Tes noms
names-in-other-games = Noms dans tes autres parties importées
another-name = Un autre nom
this-is-me = C’est moi
not-me = Ce n’est pas moi
not-my-game = Ce n’est pas ma partie
mark-xot = Les 8 premiers coups étaient imposés (XOT)
unmark-xot = Les 8 premiers coups n’étaient pas imposés
done-mark-xot = Les 8 premiers coups comptent comme imposés, et ne sont pas évalués.
done-unmark-xot = Tous les coups de cette partie sont évalués.
latest-imports = Tes dernières importations
imported-at =
    { $count ->
        [one] { $count } partie, le { $date } à { $time }
       *[other] { $count } parties, le { $date } à { $time }
    }
take-back-import = Retirer
delete-found-games = Supprimer toutes les parties trouvées
ask-delete-games =
    { $count ->
        [one] Supprimer { $count } partie ?
       *[other] Supprimer { $count } parties ?
    }
delete-games-loses =
    { $count ->
        [one] Elle disparaîtra pour de bon de tes parties et de tes statistiques, avec son bilan et ses problèmes. Tu gardes tes étoiles.
       *[other] Elles disparaîtront pour de bon de tes parties et de tes statistiques, avec leurs bilans et leurs problèmes. Tu gardes tes étoiles.
    }
delete-the-games =
    { $count ->
        [one] Supprimer la partie
       *[other] Supprimer { $count } parties
    }
done-delete-games = { $count } parties sont supprimées.
delete-game-keeps-star = Tu gardes l’étoile qu’elle t’a rapportée.
nothing-to-download = Tu n’as pas encore de partie ni d’étude à télécharger.
reviewing-games =
    { $count ->
        [one] Le coach examine { $count } partie.
       *[other] Le coach examine tes parties : il en reste { $count }.
    }
check-again = Actualiser
whole-file-left-out = Rien n’a été importé de ce fichier.
