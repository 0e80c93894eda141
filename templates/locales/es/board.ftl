### The board page.

## The status line: what just happened

you-played = Jugaste { $square }.
played =
    { $who ->
        [Negras] Las Negras jugaron { $square } y voltearon { $count }
        [Blancas] Las Blancas jugaron { $square } y voltearon { $count }
       *[other] { $who } jugó { $square } y volteó { $count }
    } { $count ->
        [one] ficha
       *[other] fichas
    }.
passes =
    { $who ->
        [Negras] Las Negras no podían jugar y pasaron.
        [Blancas] Las Blancas no podían jugar y pasaron.
       *[other] { $who } no podía jugar y pasó.
    }
computer-played =
    { $count ->
        [one] La máquina jugó { $square } y volteó 1 ficha.
       *[other] La máquina jugó { $square } y volteó { $count } fichas.
    }
computer-played-again = No podías jugar, así que la máquina volvió a jugar: { $squares }.
computer-passed = La máquina no podía jugar, así que te toca otra vez.
taken-back = Jugada deshecha.
nothing-to-undo = No hay ninguna jugada que deshacer.
page-was-stale = Esa página no estaba al día, así que no se cambió nada.
game-is-paused = La partida está en pausa.
thinking = La máquina está pensando…
one-moment = Un momento…
unreachable = No hay conexión con el servidor y puede que el tablero no esté al día. Se actualizará cuando vuelva la conexión.
not-sent = Eso no llegó al servidor. Inténtalo otra vez.

## The status line: a move that was refused

square-taken = En { $square } ya hay una ficha.
brackets-nothing = Una ficha en { $square } no voltearía ninguna.
after-the-end = La partida termina antes de { $square }.
choose-marked = Prueba en una casilla con +.
nudge = Ahí no puede ir una ficha. Prueba en una casilla con +.
choose-empty = Elige una casilla vacía.
must-trap =
    { $color ->
        [black] Hay que atrapar fichas blancas entre la ficha nueva y otra negra.
       *[white] Hay que atrapar fichas negras entre la ficha nueva y otra blanca.
    }
not-a-square = «{ $text }» no es una casilla.
how-to-type = Escribe una letra entre la a y la h, y un número del 1 al 8. Por ejemplo, d3.
cannot-pass = Tienes jugada, así que no puedes pasar. Cuando no tengas ninguna, pasarás automáticamente.

## The status line: what comes next

you-are = Juegas con las { $side }.
your-move = Te toca.
your-move-by-marks = Te toca: elige una casilla con +.
to-move =
    { $who ->
        [Negras] Juegan las Negras.
        [Blancas] Juegan las Blancas.
       *[other] Juega { $who }.
    }
to-move-as = Juega { $who }, con las { $side }.
you-resigned = Te rendiste, así que gana la máquina.
resigned =
    { $who ->
        [Negras] Las Negras se rindieron
        [Blancas] Las Blancas se rindieron
       *[other] { $who } se rindió
    }, así que { $rival ->
        [Negras] ganan las Negras
        [Blancas] ganan las Blancas
       *[other] gana { $rival }
    }.
neither-can-move = Ya nadie puede jugar.
over-you-won = Fin de la partida: ganaste { $score }.
over-you-lost = Fin de la partida: perdiste { $score }.
over-won =
    { $who ->
        [Negras] Fin de la partida: ganaron las Negras, { $score }.
        [Blancas] Fin de la partida: ganaron las Blancas, { $score }.
       *[other] Fin de la partida: ganó { $who }, { $score }.
    }
over-drawn = Fin de la partida: empate, { $score }.
game-is-over = La partida terminó.

## Round the board

opponent-is = { $level }
level-at-dial = A tu medida ({ $dial })
two-players = Dos jugadores
game-is-elsewhere = Esta partida se juega en un navegador compartido
game-is-elsewhere-about = Tu rival no está en este navegador. Sigue la partida en el que compartes con esa persona, o empieza otra aquí.
paused = En pausa
paused-is-saved = Tu partida está guardada tal como la dejaste.
undo = Deshacer
hint = Pista
pause = Pausa
resign = Rendirse
type-a-move = Escribe una jugada
enter-move = Aceptar
moves = Jugadas
pass = pasa
no-moves-yet = Ninguna todavía. ¿No conoces el Reversi? <a href="{ $link }">Aprende en dos minutos.</a>
replay-share-download = Reproducir, compartir o descargar
overlays = Marcas del entrenador
overlay-values = Valor de cada jugada
overlay-values-note = Las fichas de ventaja que debería dar. Cuenta como ayuda.
overlay-stable = Fichas estables
overlay-stable-note = Llevan un recuadro: ya no se pueden voltear.
overlay-gifts = Jugadas que regalan una esquina
overlay-gifts-note = Llevan el signo !
apply = Aplicar
values-follow = Valores:
the-rules = Las reglas del Reversi, u Othello
rule-place = Pon una ficha de modo que quede una línea recta del otro color entre ella y otra ficha tuya.
rule-flip = Cada línea que atrapas se voltea y queda de tu color. Si no puedes atrapar ninguna, pasas.
rule-end = Cuando nadie puede jugar, gana quien tiene más fichas.
marks-and-keys = Marcas y teclas
legend-legal = jugada válida
legend-hint = la pista
legend-placed = un punto: recién puesta
legend-flipped = un aro: recién volteada
keys = Señala un + o mantenlo pulsado para ver qué voltearía. Tab recorre las casillas válidas, y Enter o Espacio hacen la jugada. Con JavaScript, las flechas, Inicio (Home) y Fin (End) te mueven por el tablero, y Escape pausa la partida. En un navegador de texto, X es una ficha negra y O, una blanca.

## A result

score = { $own }–{ $theirs }
result-you-won = Ganaste { $score }
result-you-lost = Perdiste { $score }
result-won =
    { $who ->
        [Negras] Las Negras ganaron { $score }
        [Blancas] Las Blancas ganaron { $score }
       *[other] { $who } ganó { $score }
    }
result-drawn = Empate { $score }
result-you-resigned = Te rendiste
result-unfinished = Sin terminar
play-again = Jugar otra vez
head-to-head =
    { $drawn ->
        [0] Victorias hasta ahora: { $who } { $own }, { $rival } { $theirs }.
       *[other] Victorias hasta ahora: { $who } { $own }, { $rival } { $theirs }. Empates: { $drawn }.
    }
head-to-head-at-handicap =
    { $drawn ->
        [0] Victorias con este hándicap: { $who } { $own }, { $rival } { $theirs }.
       *[other] Victorias con este hándicap: { $who } { $own }, { $rival } { $theirs }. Empates: { $drawn }.
    }
one-sided = Las últimas { $count } partidas tuvieron el mismo ganador. Para jugar una más reñida:
offer-even = Jugar sin hándicap
offer-corners-to-you =
    { $count ->
        [one] Empezar con una esquina tuya
       *[other] Empezar con { $count } esquinas tuyas
    }
offer-corners-to-computer =
    { $count ->
        [one] Dar una esquina a la máquina
       *[other] Dar { $count } esquinas a la máquina
    }
offer-corners =
    Dar { $count ->
        [one] una esquina
       *[other] { $count } esquinas
    } { $who ->
        [Negras] a las Negras
        [Blancas] a las Blancas
        [Invitado] al invitado
       *[other] a { $who }
    }

## Questions before resigning and undoing

ask-resign = ¿Quieres rendirte?
ask-who-resigns = ¿Quién se rinde?
resign-to-computer = Ganará la máquina. Después podrás reproducir y revisar la partida.
resign-to-person = Ganará el otro jugador. Después podrás reproducir y revisar la partida.
seat-resigns =
    { $who ->
        [Negras] Se rinden las Negras
        [Blancas] Se rinden las Blancas
       *[other] Se rinde { $who }
    }
keep-playing = Seguir jugando
ask-undo = ¿Deshacer el final de esta partida?
undo-loses-your-win = Ganaste sin ayuda. Si deshaces, pierdes esa victoria para siempre: si vuelves a ganar, contará como victoria con ayuda.
undo-loses-win =
    { $who ->
        [Negras] Las Negras ganaron sin ayuda. Si deshaces, ese resultado se borra y la partida continúa.
        [Blancas] Las Blancas ganaron sin ayuda. Si deshaces, ese resultado se borra y la partida continúa.
       *[other] { $who } ganó sin ayuda. Si deshaces, ese resultado se borra y la partida continúa.
    }
undo-loses-dial = Además, «A tu medida» volverá a la fuerza que tenía antes de esta victoria.
undo-anyway = Sí, deshacer
keep-the-win = Conservar la victoria
result-you-lost-on-time = Perdiste por tiempo
result-you-won-on-time = Ganaste por tiempo
result-you-won-by-resignation = Ganaste por abandono
result-won-on-time =
    { $who ->
        [Negras] Las Negras ganaron por tiempo
        [Blancas] Las Blancas ganaron por tiempo
       *[other] { $who } ganó por tiempo
    }
result-won-by-resignation =
    { $who ->
        [Negras] Las Negras ganaron por abandono
        [Blancas] Las Blancas ganaron por abandono
       *[other] { $who } ganó por abandono
    }
you-ran-out-of-time = Te quedaste sin tiempo, así que gana la máquina.
ran-out-of-time =
    { $who ->
        [Negras] Las Negras se quedaron sin tiempo
        [Blancas] Las Blancas se quedaron sin tiempo
       *[other] { $who } se quedó sin tiempo
    }, así que { $rival ->
        [Negras] ganan las Negras
        [Blancas] ganan las Blancas
       *[other] gana { $rival }
    }.
time-is-up = Se acabó el tiempo.
end-the-game = Terminar la partida
time-left = { $who }: tiempo restante
help-costs-star = Una victoria con ayuda no da estrella.
no-star-helped = Esta vez no hay estrella, porque tuviste ayuda.
no-star-handicap = Esta vez no hay estrella, porque la partida fue con hándicap.
no-star-set-position = Esta vez no hay estrella, porque la partida empezó desde una posición dada.
offer-fewer-corners = Jugar con una esquina menos
how-to-play = Cómo se juega
tell-me-more = Cuéntame más
hint-try-the-star = Prueba en { $square }, la casilla de la estrella.
gist-only-move = Es tu única jugada.
gist-corner = ¡Así tomas una esquina!
gist-play-again = ¡Y luego te toca otra vez!
gist-keeps-corners = No regala ninguna esquina.
gist-few-replies = Es la que le deja menos jugadas a la máquina.
gist-good-square = Es una buena casilla.
welcome-back = ¡Hola de nuevo!
home-next-lesson = Tu próxima lección
home-puzzle = Un problema para ti
gist-stays-inside = Así te quedas cerca del centro.
paused-on-the-clock = La partida está en pausa y el reloj está detenido. Por eso el tablero queda oculto hasta que continúes.
