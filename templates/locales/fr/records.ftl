### Why a game record cannot be read.

## Where

record-in-game-at-move = L’erreur se trouve dans la partie { $game }, au coup { $number }.
record-in-game = L’erreur se trouve dans la partie { $game }.
record-at-move = L’erreur se trouve au coup { $number }.

## What

record-no-game = Aucune partie trouvée. Reversi sait lire des coups (comme f5d6c3), une position, ou une partie au format PGN, GGF ou SGF.
record-too-large = Le fichier dépasse la limite de { $limit } Mio.
record-too-many-games = Le fichier dépasse la limite de { $limit } 000 parties.
record-too-many-moves = L’étude dépasse la limite de { $limit } 000 coups.
record-note-too-long = Une note dépasse la limite de { $limit } 000 caractères.
record-different-starts = Ces parties commencent par des positions différentes : elles ne peuvent donc pas former une seule étude.
record-too-deep = Ses variantes dépassent la limite de { $limit } niveaux d’imbrication.
record-pass-not-forced = Il est interdit de passer ici, car { $side } peut jouer.
record-out-of-turn = { $square } est attribué à { $side }, mais c’est à { $other } de jouer.
record-off-board = { $text } est hors du plateau : la première case est a1 et la dernière h8.
record-not-a-move = « { $text } » n’est pas un coup.
record-board-length = Une position doit avoir 64 cases, et celle-ci en a { $count }.
record-not-a-cell = « { $text } » ne décrit pas une case : utilise X pour un pion noir, O pour un pion blanc et - pour une case vide.
record-no-side = Une position doit avoir exactement 64 cases, suivies du camp qui doit jouer, X ou O.
record-other-size = La taille du plateau est { $text }, mais on ne joue ici qu’en 8 sur 8.
record-setup-during-play = Des pions sont ajoutés ou retirés après le début de la partie.
record-unclosed = Le texte est incomplet : il manque un { $text } fermant.
record-stray-bracket = Un ] se trouve hors de toute valeur. Dans un nom ou un commentaire, écris-le \].
record-closed-early = La partie continue après la ) qui la termine. Dans un nom ou un commentaire, écris \] au lieu de ].
record-bad-tag = « { $text } » n’est pas une balise PGN. Une balise s’écrit ainsi : [Black "Nom"].
record-unused = « { $text } » ressemble à une position ou à des coups, mais n’appartient à aucune partie.
record-bad-row = La ligne « { $text } » ne concorde pas avec celles qui l’entourent.
record-sheet-number = Sur une feuille de partie, chaque numéro de coup doit figurer une seule fois, or le { $number } manque ou est répété.
record-unknown-json = Ce JSON est endommagé, ou n’est ni une partie d’Othello Quest, ni une partie d’Egaroucid, ni une partie avec un simple champ « moves ».
record-wthor-length = Ce fichier WTHOR devrait faire { $count } octets, mais il en fait { $instead }.
record-names-only = Ce fichier WTHOR ne contient que des noms. Les parties sont dans un fichier .wtb.
record-saved-game-link = Le lien d’une partie enregistrée ne contient pas ses coups. Utilise celui de la rubrique « Partager », sur la page de cette partie.

## Records of something else

record-of-go = C’est une partie de go, pas de Reversi.
record-of-chess = C’est une partie d’échecs, pas de Reversi.
record-of-anti = C’est une partie d’anti-Reversi, pas de Reversi classique.
record-with-komi = C’est une partie de Reversi avec komi, pas de Reversi classique.
record-of-puzzles = C’est un fichier de problèmes WTHOR, pas de parties.
record-other-game = C’est une partie du jeu « { $text } », pas de Reversi classique.
record-is-picture = C’est une image, pas un fichier de partie.
record-is-recording = C’est une vidéo ou un son, pas un fichier de partie.
record-is-document = C’est un PDF ou un document de traitement de texte, pas un fichier de partie.
record-is-workbook = C’est un classeur de tableur. Enregistre-le au format CSV, puis importe ce fichier.
record-is-archive = C’est une archive. Décompresse-la, puis importe le fichier qu’elle contient.
record-is-binary = C’est un fichier binaire, pas un fichier de partie.
