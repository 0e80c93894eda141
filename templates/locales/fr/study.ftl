### Studies, drills and collections.

your-studies = Tes études
studies-about = Une étude conserve une partie ou une ouverture avec toutes ses variantes, et tes notes sur les coups de ton choix. Elle s’enregistre au fur et à mesure.
new-study = Nouvelle étude
import-a-study = Importer une étude
import-study-paste = Colle une partie au format PGN ou SGF, avec ses variantes et ses commentaires
import-study-file = Ou choisis un fichier, qui sera lu à la place du texte
# $text is the title of a study or the name of a collection.
study-title = { $text }
changed-on = modifiée le { $date }
study-details = Titre, noms et répertoire
title-label = Titre
done-add-studies =
    { $count ->
        [one] L’étude est enregistrée, et chacune de tes modifications le sera aussi.
       *[other] { $count } études sont enregistrées.
    }
add-to-study = Ajouter cette suite à l’étude
undo-deletion = Annuler la dernière suppression
study-was-stale = L’étude avait changé depuis l’affichage de la page : ta modification n’a donc pas été enregistrée. Voici l’étude à jour. Réessaie.
add-note = Ajouter une note
edit-note = Modifier la note
note-on-move = Note sur le coup { $number }, { $square }
note-on-start = Note sur la position de départ
note-was-stale = L’étude a été modifiée dans un autre onglet : ta note n’est donc pas encore enregistrée. Enregistre de nouveau pour garder ce que tu as écrit ici.
note-is-now = Voici la note actuelle : « { $text } »
delete-this-study = Supprimer cette étude
ask-delete-named = Supprimer « { $text } » ?
delete-study-loses = Ses variantes et ses notes seront supprimées pour de bon, tout comme tes progrès dans sa révision. Tu peux d’abord <a href="{ $link }">la télécharger</a>.
done-delete-study = L’étude est supprimée.
repertoire-legend = Répertoire
not-a-repertoire = Pas un répertoire
repertoire-for-black = Mes suites avec Noir
repertoire-for-white = Mes suites avec Blanc
repertoire-about = Tu peux réviser un répertoire, et le bilan d’une partie indique où elle s’en est écartée.
drill-it = Réviser
due-count = { $count } à revoir
nothing-to-drill = Rien à réviser dans ce répertoire pour l’instant. Chaque position reviendra plus tard, pour voir si tu l’as retenue.
other-played = { $other } a joué { $square }.
play-your-line = Quel coup ta suite prévoit-elle ?
your-line-is = Ta suite prévoit { $square }.
your-note = Ta note : « { $text } »
go-on-with-line = Continuer
next-line = Prochaine suite
open-the-study = Ouvrir l’étude
your-collections = Collections pour l’explo­rateur
collections-about = Une collection est un fichier de vraies parties. L’explorateur, à côté du plateau d’analyse, montre alors ce qui y a été joué dans chaque position, et comment elles se sont terminées.
where-to-get-games = Aucune partie n’est fournie avec Reversi. La plupart des joueurs utilisent WTHOR, la base de parties de tournoi que la Fédération Française d’Othello propose sur son site, ffothello.org. Un fichier PGN du site où tu joues convient aussi.
add-a-collection = Ajouter une collection
collection-name = Son nom
collection-files = Ses fichiers ({ $limit } Mio au plus en tout). Pour WTHOR, choisis en une fois toutes les années que tu veux, avec les fichiers .jou et .trn.
done-add-collection =
    { $count ->
        [one] La collection contient { $count } partie. L’explorateur montre maintenant ce qui y a été joué.
       *[other] La collection contient { $count } parties. L’explorateur montre maintenant ce qui y a été joué.
    }
delete-it = Supprimer
delete-the-collection = Supprimer la collection
delete-collection-loses =
    { $count ->
        [one] Son unique partie disparaîtra de l’explorateur. Tu gardes tes propres parties et tes études.
       *[other] Ses { $count } parties disparaîtront de l’explorateur. Tu gardes tes propres parties et tes études.
    }
done-delete-collection = La collection est supprimée.
guess-the-move = Devine le coup
guess-moves-of =
    { $color ->
        [black] Deviner les coups de Noir
       *[white] Deviner les coups de Blanc
    }
guess-now = Que jouerais-tu à la place de { $side } ?
guess-matches = { $square }, comme dans la partie.
guess-differs = Tu as choisi { $square }, et la partie a continué par { $reply }.
guesses-done = C’était le dernier coup à deviner.
guesses-matched = Coups identiques à ceux de la partie : <b>{ $count }</b> sur { $total }.
guesses-lost = Pions perdus par rapport aux meilleurs coups : <b>{ $own }</b> avec tes choix, et <b>{ $theirs }</b> avec les coups de la partie.
