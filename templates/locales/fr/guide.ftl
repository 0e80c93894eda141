### The pages of the course, and the questions that people ask.

## The way through

the-course = Le parcours
stage-rules = Comment jouer
stage-corners = Les coins
stage-moves = Les bons coups
stage-edges = Bords et pièges
stage-ending = La finale
start-course = Commencer le parcours
continue-course = Continuer
course-finished = Tu as terminé le parcours !
course-finished-advice = Maintenant, essaie tes idées dans une partie, ou garde la main avec les problèmes.
lessons-finished = Leçons terminées : { $count } sur { $total }
exercises-solved =
    { $count ->
        [one] { $count } réussi sur { $total }
       *[other] { $count } réussis sur { $total }
    }
all-lessons = Toutes les leçons

## A lesson

lesson-number = Leçon { $number }
you-play = Tu joues { $square }.
white-plays = Blanc joue { $square }.
play-instead = Reviens en arrière et joue plutôt { $square }.
your-turn = À toi de jouer
remember = À retenir
board-key = Un point marque le pion qui vient d’être posé, et un anneau chaque pion qu’il a retourné. Une case se nomme par sa colonne et sa ligne : a1 est en haut à gauche.

## An exercise

exercises = Exercices
exercise-of-total = { $number } sur { $total }
exercise-number = Exercice { $number }
exercise-number-solved = Exercice { $number }, réussi
next-exercise = Exercice suivant
next-lesson = Leçon suivante
lesson-finished = La leçon est terminée. Bravo !
back-to-lesson = Retour à la leçon
more-puzzles = D’autres problèmes
look-for-bracket = Cherche un pion blanc avec un pion noir derrière lui.
not-quite = Pas tout à fait.

## Questions

questions = Questions
questions-othello = Reversi et Othello, c’est pareil ?
questions-othello-answer = Presque. Reversi date des années 1880. Othello est une marque déposée qui désigne une version des années 1970, où les quatre pions de départ sont toujours placés en diagonale. Ce jeu utilise ce départ, comme presque tout le monde aujourd’hui. Il n’a aucun lien avec les propriétaires de la marque.
questions-skipped = Pourquoi mon tour a-t-il été sauté ?
questions-skipped-answer = Tu ne pouvais retourner aucun pion : tu as donc passé, et l’autre camp a rejoué. Découvre <a href="{ $link }">quand on passe son tour</a>.
questions-anywhere = Est-ce que je peux jouer n’importe où ?
questions-anywhere-answer = Non. La case doit être vide, et ton pion doit en retourner au moins un de l’autre couleur. Un + marque chacune de ces cases.
questions-diagonals = Les diagonales comptent-elles ?
questions-diagonals-answer = Oui, tout comme les lignes et les colonnes.
questions-capture = Faut-il retourner le plus de pions possible ?
questions-capture-answer = Rarement. En début de partie, les grosses prises donnent en général plus de coups à ton adversaire, et t’en laissent moins. Découvre <a href="{ $link }">pourquoi il vaut souvent mieux avoir moins de pions</a>.
questions-not-full = Qui gagne si le plateau n’est pas plein ?
questions-not-full-answer = Le camp qui a le plus de pions quand plus personne ne peut jouer. Les cases vides ne vont à personne, et s’il y a autant de pions de chaque couleur, la partie est nulle.
questions-multiplayer = Peut-on jouer à plusieurs ?
questions-multiplayer-answer = On peut jouer à deux sur le même plateau : choisis un autre joueur ou un invité dans <a href="{ $link }">Nouvelle partie</a>. On ne peut pas s’affronter d’un appareil à l’autre. Plusieurs personnes peuvent aussi avoir chacune leurs parties sur un même navigateur : va dans « Réglages », puis « Joueurs et appareils ».
questions-kept = Où mes parties sont-elles gardées ?
questions-kept-answer = Sur l’ordinateur qui héberge ce site, et nulle part ailleurs. Un cookie lui indique quelles parties sont les tiennes : pas besoin de compte. Un code à usage unique permet de <a href="{ $link }">les retrouver sur un autre navigateur</a>. Si tu perds le cookie, tes parties sont toujours là, et la personne qui gère le serveur peut te donner un code pour y accéder.
lesson-begins-with-example = Cette leçon commence par un exemple. Touche le plateau pour le voir.
