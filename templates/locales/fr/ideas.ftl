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

clue-too-many-discs = Un coup qui retourne peu de pions peut te garder plus de choix pour la suite.
clue-mobility = Cherche un coup qui ne donne rien, et qui laisse peu de coups sûrs à ton adversaire.
clue-frontier = Cherche un coup qui retourne peu de pions extérieurs, et ouvre peu de nouveaux coups à ton adversaire.
clue-quiet-move = Cherche un coup tranquille, qui ne retourne que des pions intérieurs, ou un moyen d’en préparer un.
clue-breaking-a-wall = Ton adversaire a un mur. Essaie de ne pas le percer.
clue-key-square = Sur quelle case ton adversaire aimerait-il le plus jouer ?
clue-poisoned-move = Avant de jouer un coup, regarde quels pions il retourne dans chaque direction.
clue-tempo = Cherche un coup sur un bord, ou une menace, qui laisse ton adversaire à court de coups sûrs.
clue-x-square = Évite les cases qui touchent un coin vide en diagonale.
clue-c-square = Méfie-toi des cases du bord qui touchent un coin vide.
clue-corner = Regarde les coins. Qui peut les atteindre ?
clue-wedge = Cherche un trou entre deux pions sur un bord.
clue-unbalanced-edge = Cinq pions à la suite sur un bord, c’est fragile. Cherche cette forme.
clue-corner-sacrifice = Céder un coin peut valoir la peine, si tu obtiens quelque chose en échange : un autre coin, une insertion ou le dernier coup.
clue-stoner-trap = Une diagonale et un bord fragile peuvent, ensemble, faire gagner un coin.
clue-anchor-disc = Chaque coup s’appuie sur un pion au bout de sa ligne. Quel bon coup pourrait disparaître, pour toi ou pour ton adversaire ?
clue-diagonal = Regarde les grandes diagonales. Qui y a des pions ?
clue-stable-discs = Pense aux pions qu’on ne peut plus retourner, près des coins.
clue-parity = Compte les cases vides de chaque région. Qui y jouera en dernier ?
clue-forced-pass = L’un des deux camps risque de ne plus avoir aucun coup.
clue-counting = Il ne reste que quelques cases. Compte les pions retournés pour chaque ordre possible.

## The second step of a hint

hint-compare = Compare avec { $square }.
hint-known-opening = { $square } est un coup classique ici. Il fait partie de l’ouverture « { $line } », que les bons joueurs apprennent par cœur.

## One thing to check in the next game

check-too-many-discs = La prochaine fois, avant de retourner beaucoup de pions en début de partie, cherche un coup qui en retourne moins.
check-mobility = La prochaine fois, compte les coups sûrs qu’aura chaque camp après ton coup.
check-frontier = La prochaine fois, reste à l’intérieur, et regarde combien de tes nouveaux pions touchent des cases vides.
check-quiet-move = La prochaine fois, cherche d’abord les coups tranquilles, les tiens comme ceux de ton adversaire.
check-breaking-a-wall = La prochaine fois, cherche un coup qui laisse debout le mur de ton adversaire.
check-key-square = La prochaine fois, demande-toi où ton adversaire veut jouer, et si tu peux y jouer avant.
check-poisoned-move = La prochaine fois, avant de jouer un coup, vérifie chaque direction dans laquelle il retourne des pions.
check-tempo = La prochaine fois, cherche sur les bords, pour chaque camp, un coup qui ne cède rien.
check-x-square = La prochaine fois, tant que tu as un coup sûr, évite les cases qui touchent un coin vide en diagonale.
check-c-square = La prochaine fois, avant de jouer sur le bord à côté d’un coin vide, regarde comment ce pion peut être attaqué.
check-corner = La prochaine fois, regarde avant chaque coup qui pourra atteindre les coins après ce coup.
check-wedge = La prochaine fois, cherche les trous d’une seule case entre des pions sur les bords.
check-unbalanced-edge = La prochaine fois, repère les rangées de cinq pions sur un bord. Évite d’en former une, et attaque celles de ton adversaire.
check-corner-sacrifice = La prochaine fois, avant de défendre un coin, demande-toi ce que tu obtiendrais en le cédant.
check-stoner-trap = La prochaine fois, quand tu contrôles une diagonale, cherche une attaque sur le bord voisin.
check-anchor-disc = La prochaine fois, regarde quels bons coups tu donnes ou enlèves à chaque camp en retournant des pions.
check-diagonal = La prochaine fois, regarde qui a des pions sur les deux grandes diagonales.
check-stable-discs = La prochaine fois, cherche à côté des coins les pions qui ne pourront jamais être retournés.
check-parity = La prochaine fois, compte les cases vides de chaque région, et commence par une région impaire.
check-forced-pass = La prochaine fois, vers la fin, regarde si l’un des deux camps est sur le point de ne plus avoir de coup.
check-counting = La prochaine fois, dans les dernières cases, compte les pions retournés pour chaque ordre possible.
