### The ideas that the coach knows.

## Their names, which also fill $concept

idea-too-many-discs = Trop de pions
idea-mobility = Mobilité
idea-frontier = Frontière
idea-quiet-move = Coup tranquille
idea-breaking-a-wall = Percer un mur
idea-key-square = Case clé
idea-poisoned-move = Coup empoisonné
idea-tempo = Gain de temps
idea-x-square = Case X
idea-c-square = Case C
idea-corner = Coin
idea-wedge = Insertion
idea-unbalanced-edge = Bord de cinq
idea-corner-sacrifice = Sacrifice de coin
idea-stoner-trap = Piège de Stoner
idea-anchor-disc = Pion d’appui
idea-diagonal = Diagonale
idea-stable-discs = Pions définitifs
idea-parity = Parité
idea-forced-pass = Faire passer
idea-counting = Comptage

## The first step of a hint

clue-too-many-discs = Retourner moins de pions maintenant peut te garder plus de coups pour la suite.
clue-mobility = Cherche un coup qui te laisse plus de choix qu’à ton adversaire.
clue-breaking-a-wall = Ton adversaire a un mur. Essaie de ne pas le percer.
clue-key-square = Sur quelle case ton adversaire aimerait-il le plus jouer ?
clue-poisoned-move = Avant de jouer un coup, regarde ce qu’il retourne dans chaque direction.
clue-tempo = Regarde les bords : qui sera le premier à manquer de coups sûrs ?
clue-x-square = Évite les cases qui touchent un coin vide en diagonale.
clue-c-square = Méfie-toi des cases du bord qui touchent un coin vide.
clue-corner = Regarde les coins. Qui peut les atteindre ?
clue-wedge = Cherche un trou entre deux pions sur un bord.
clue-unbalanced-edge = Cinq pions à la suite sur un bord, c’est fragile. Cherche cette forme.
clue-corner-sacrifice = Donner un coin peut valoir la peine, si tu en gagnes un autre en échange.
clue-stoner-trap = Une diagonale et un bord fragile peuvent, ensemble, faire gagner un coin.
clue-diagonal = Regarde les grandes diagonales. Qui y a des pions ?
clue-stable-discs = Pense aux pions qu’on ne peut plus retourner, près des coins.
clue-parity = Compte les cases vides de chaque région. Qui y jouera en dernier ?
clue-forced-pass = L’un des deux camps risque de ne plus avoir aucun coup.
clue-counting = Il ne reste que quelques cases. Compte les pions retournés pour chaque ordre possible.

## The lesson of a game

