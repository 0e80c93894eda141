### Spanish. This folder is model-translated.
### The player is "tú", never with a gendered adjective. The wording is meant for both Spain and Latin
### America: "la máquina" for the computer, "tomar" for take, and the simple past.
###
### The sides are names, feminine and plural: "Negras" in a label, "las Negras juegan" in a sentence.
### A person takes a singular verb, so some messages select on $who with the keys [Negras] and
### [Blancas] (and once [Invitado]). Those keys must match the messages `black`, `white` and `guest`.
###
### disc = ficha; flip = voltear; move = jugada; pass = pasar, pase; square = casilla; corner = esquina;
### edge = borde; X-square = casilla X; C-square = casilla C; stable disc = ficha estable;
### mobility = movilidad; frontier = frontera; wall = muro; quiet move = jugada tranquila;
### tempo = tiempo; free move = jugada libre; parity = paridad; region = zona; wedge = cuña;
### anchor = ancla; unbalanced edge = borde desequilibrado; Stoner trap = trampa de Stoner;
### opening = apertura; transcript = transcripción; record = registro; review = revisión;
### blunder = error grave; lead = ventaja; handicap = hándicap; draw = empate; hint = pista;
### puzzle = problema; rating = puntuación; ladder = escalera; Match me = A tu medida; Stats = Progreso;
### study = estudio; line = línea; variation = variante; repertoire = repertorio; drill = repasar;
### due = pendiente; collection = colección; explorer = explorador; insights = diagnóstico;
### midgame = medio juego; endgame = final; discs lost = fichas perdidas; round = ronda; clock = reloj;
### on time = por tiempo; by resignation = por abandono; given move = jugada prefijada; face = avatar.

language-name = Español
between-sentences = { " " }
between-items = ,{ " " }
list-end = { $first } y { $last }
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
date-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
date-year = { $year }
percent = { $count } %
signed-plus = +{ $count }
signed-zero = 0
signed-minus = −{ $count }
decimal = { $whole },{ $tenth }
decimal-plus = +{ $whole },{ $tenth }
decimal-minus = −{ $whole },{ $tenth }

## The masthead

reversi = Reversi
nav-main = Principal
learn = Aprender
practice = Práctica
games = Partidas
stats = Progreso
settings = Ajustes
switch = cambiar

## Names, which also fill $who, $rival, $side, $other and $level

black = Negras
white = Blancas
you = Tú
computer = Máquina
guest = Invitado
deleted-players = Jugadores eliminados
unnamed-player = Jugador sin nombre

## Buttons

back-to-board = Volver al tablero
cancel = Cancelar
done = Listo
new-game = Nueva partida
play-a-game = Jugar una partida
play-on-from-here = Seguir desde aquí
resume = Continuar
review = Revisión
save = Guardar

## What a screen reader says of a square

board = Tablero
cell-black = negra
cell-white = blanca
cell-yours = tuya
cell-placed = recién puesta
cell-flipped = recién volteada
cell-stable = estable
cell-empty = vacía
cell-legal = jugada válida
cell-better = la mejor jugada
cell-played = la jugada que se hizo
cell-play = Jugar { $square }
cell-suggested = sugerida
cell-gift = regala una esquina
cell-highlighted = resaltada
cell-outlined = enmarcada
cell-value = valor aproximado: { $count }
cell-value-exact = valor exacto: { $count }
cell-number = jugada { $number }
cell-holds =
    { $color ->
        [black] { $square }, negra
       *[white] { $square }, blanca
    }
cell-holds-nothing = { $square }, vacía

## One character each, drawn on a disc

letter-yours = T
letter-computers = M
study-tab = Estudio
