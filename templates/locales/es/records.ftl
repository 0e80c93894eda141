### Why a game record cannot be read.

## Where

record-in-game-at-move = El error está en la partida { $game }, jugada { $number }.
record-in-game = El error está en la partida { $game }.
record-at-move = El error está en la jugada { $number }.

## What

record-no-game = No se encontró ninguna partida. Reversi lee jugadas como f5d6c3, un tablero o un registro PGN, GGF o SGF.
record-too-large = El registro supera el límite de { $limit } MiB.
record-too-many-games = El registro supera el límite de { $limit } 000 partidas.
record-too-many-moves = El estudio supera el límite de { $limit } 000 jugadas.
record-note-too-long = Una nota supera el límite de { $limit } 000 caracteres.
record-different-starts = Estas partidas empiezan en posiciones distintas, así que no pueden formar un solo estudio.
record-too-deep = Sus variantes superan el límite de { $limit } niveles de anidación.
record-pass-not-forced = Aquí no se puede pasar, porque las { $side } tienen jugada.
record-out-of-turn = { $square } figura como jugada de las { $side }, pero les toca a las { $other }.
record-off-board = { $text } está fuera del tablero: las casillas van desde a1 hasta h8.
record-not-a-move = «{ $text }» no es una jugada.
record-board-length = Un tablero necesita 64 casillas, y este tiene { $count }.
record-not-a-cell = «{ $text }» no vale como casilla: usa X para una ficha negra, O para una blanca y - para una casilla vacía.
record-no-side = Un tablero necesita exactamente 64 casillas y, a continuación, el color al que le toca: X u O.
record-other-size = El tamaño del tablero es { $text }, y aquí solo se juega en 8 por 8.
record-setup-during-play = Se añaden o se quitan fichas con la partida ya empezada.
record-unclosed = El registro está incompleto: falta un { $text } de cierre.
record-stray-bracket = Hay un ] fuera de todo valor. Dentro de un nombre o un comentario, escríbelo como \].
record-closed-early = La partida continúa después del ) que la cierra. Dentro de un nombre o un comentario, escribe ] como \].
record-bad-tag = «{ $text }» no es una etiqueta PGN. Una etiqueta tiene esta forma: [Black "Nombre"].
record-unused = «{ $text }» parece un tablero o unas jugadas, pero no forma parte de ninguna partida.
record-bad-row = La fila «{ $text }» no encaja con las que la rodean.
record-sheet-number = En una planilla, el número de cada jugada debe aparecer una sola vez, y el { $number } falta o está repetido.
record-unknown-json = Este JSON está dañado, o no es una partida de Othello Quest, de Egaroucid ni con un simple campo «moves».
record-wthor-length = Este archivo WTHOR debería tener { $count } bytes, pero tiene { $instead }.
record-names-only = Este archivo WTHOR solo contiene nombres. Las partidas están en un archivo .wtb.
record-saved-game-link = El enlace a una partida guardada no lleva las jugadas. Usa el enlace que aparece en «Compartir», en esa página.

## Records of something else

record-of-go = Este registro es de go, no de Reversi.
record-of-chess = Este registro es de ajedrez, no de Reversi.
record-of-anti = Este registro es de anti-Reversi, no de Reversi estándar.
record-with-komi = Este registro es de Reversi con komi, no de Reversi estándar.
record-of-puzzles = Este archivo WTHOR es de problemas, no de partidas.
record-other-game = Este registro es de «{ $text }», no de Reversi estándar.
record-is-picture = Esto es una imagen, no el registro de una partida.
record-is-recording = Esto es un archivo de video o de audio, no el registro de una partida.
record-is-document = Esto es un PDF o un documento de un procesador de textos, no el registro de una partida.
record-is-workbook = Esto es un libro de hojas de cálculo. Guárdalo como CSV e importa ese archivo.
record-is-archive = Esto es un archivo comprimido. Descomprímelo e importa el registro que contiene.
record-is-binary = Esto es un archivo binario, no el registro de una partida.
