### The analysis board, and the pages around it.

## Ways in

analysis-board = Tablero de análisis
set-up-position = Crear una posición
named-openings = Aperturas

## Where the board is

move-of-total = Jugada { $number } de { $total }
move-of-variation = Variante, jugada { $number }
at-move = Jugada { $number } de { $total }.
at-move-of-variation = Variante, jugada { $number }.
starting-position = Posición inicial.
tap-to-begin = Toca una casilla marcada: juegas con los dos colores.
steps = Pasos
step-start = Inicio
step-back = Atrás
step-next = Avanzar
step-end = Final
return-to-game = Volver a la partida
return-to-main-line = Volver a la línea principal

## The move list

make-main-line = Convertir en línea principal
sign-inaccuracy = ?!
sign-mistake = ?
sign-blunder = ??

## The engine's opinion

stands-even = Posición igualada
stands-ahead =
    { $count ->
        [one] Las { $side } tienen alrededor de 1 ficha de ventaja
       *[other] Las { $side } tienen unas { $count } fichas de ventaja
    }
stands-drawn = Empate con juego perfecto
stands-to-win = Las { $side } pueden ganar por { $count }
best-lines = Las mejores líneas para las { $side }
other-moves = Otras jugadas
values-estimated = Estimaciones rápidas
values-at-depth =
    { $count ->
        [one] Estimaciones a 1 jugada de profundidad
       *[other] Estimaciones a { $count } jugadas de profundidad
    }
values-exact = Posición resuelta: valores exactos
look-deeper = Profundizar
look-deeper-note = «Profundizar» calcula durante { $count } segundos como máximo y, si puede, resuelve la posición.
stop-looking = Detener
hide-values = Ocultar valores
show-values = Ver valores
values-are-hidden = ¿Qué jugarías tú?
engine-is-busy = El motor está demasiado ocupado para dar valores ahora. <a href="{ $link }">Reintentar</a>
review-is-not-ready = El entrenador todavía está repasando esta partida. La revisión estará lista en un momento.
open-when-ready = Abrirla cuando esté lista

## The coach's remarks

last-was-forced = { $square } era la única jugada
last-was-best = { $square } fue la mejor jugada
last-was-good = { $square } fue una buena jugada
last-was-inaccuracy = { $square } fue una imprecisión: era mejor { $better }
last-was-mistake = { $square } fue un error: era mejor { $better }
last-was-blunder = { $square } fue un error grave: era mejor { $better }
next-is-best = La mejor jugada de las { $side } es { $square }
see-better-line = Ver la mejor línea

## A game in play

game-is-in-play = Esta partida sigue en juego, así que se muestra sin valores.
position-is-in-play = Estos valores te ayudarían en una partida que estás jugando, así que no se muestran. Puedes seguir haciendo jugadas.
analyse-with-help = Analizar la partida
ask-analyse = ¿Analizar una partida que sigue en juego?
analysis-helps-you = Cuenta como ayuda, igual que una pista. Si ganas, será una victoria con ayuda.
analysis-helps =
    { $who ->
        [Negras] Cuenta como ayuda para las Negras, que tienen el turno. Si ganan, será una victoria con ayuda.
        [Blancas] Cuenta como ayuda para las Blancas, que tienen el turno. Si ganan, será una victoria con ayuda.
       *[other] Cuenta como ayuda para { $who }, que tiene el turno. Si gana, será una victoria con ayuda.
    }
analysis-is-free-later = Cuando la partida termine, podrás analizarla sin que cuente como ayuda.
accept-help = Analizar y contarlo como ayuda

## Tools

turn-board = Girar
mirror-board = Reflejar
show-numbers = Ver números
hide-numbers = Ocultar números
save-to-games = Guardar en Partidas
share-and-keep = Compartir, descargar o imprimir
share-about = Estos enlaces llevan las jugadas, pero ningún dato de quién las hizo.
link-to-position = Enlace a esta posición
link-to-view = Enlace a todo lo que ves aquí
transcript = Transcripción de toda la línea
download-picture = Descargar una imagen
print-score-sheet = Imprimir una planilla
download-as = Descargar { $text }
how-to-read = Marcas y teclas
reading-values = El valor de una casilla son las fichas de ventaja con las que puede esperar acabar quien tiene el turno si juega ahí. La mejor jugada lleva una estrella. Los valores exactos van en un recuadro; los demás son estimaciones.
reading-signs = En una partida revisada, ?! marca una imprecisión; ?, un error, y ??, un error grave.
reading-keys = Las flechas izquierda y derecha recorren las jugadas; Inicio (Home) y Fin (End) llevan a la primera y a la última.

## Setting up a position

set-up-how = Toca una casilla para poner una ficha, y tócala otra vez para quitarla.
set-up-passes = Las { $side } no tienen jugada, así que empezarán las { $other }.
set-up-is-over = Todavía no puede jugar ningún color.
brush-legend = Al tocar, poner
brush-black = Negra
brush-white = Blanca
brush-empty = Nada
side-to-move = A quién le toca
clear-board = Vaciar
standard-start = Posición inicial
analyse-position = Analizar esta posición

## Saving a line

save-about = Quedará entre tus partidas, para que la reproduzcas y la revises. Solo cuenta en tu diagnóstico si eres uno de los jugadores. Puedes dejar vacío cualquier campo.
black-player = Nombre (Negras)
white-player = Nombre (Blancas)
played-at = Evento
played-on = Fecha
not-a-date = «{ $text }» no es una fecha. Escribe el año, el mes y el día, así: 2027-03-09.

## The score sheet

score-sheet = Planilla
final-discs = Fichas
print = Imprimir
print-how = Al imprimir esta página, solo sale la planilla.
back-to-analysis = Volver al análisis

## Openings

# Openings that are named after a player keep the English name, $text.
opening-name =
    { $opening ->
        [Aircraft] Avión
        [BatKlingAlternative] Murciélago (alternativa de Kling)
        [BatKlingContinuation] Murciélago (continuación de Kling)
        [BatPiauContinuation2] Murciélago (continuación de Piau 2)
        [Buffalo] Búfalo
        [Cat] Gato
        [Chimney] Chimenea
        [Cow] Vaca
        [CowBat] Vaca-murciélago
        [DiagonalOpening] Apertura diagonal
        [HeathBat] Heath-murciélago
        [HeathChimney] Heath-chimenea
        [HokurikuBuffalo] Búfalo de Hokuriku
        [Horse] Caballo
        [Italian] Italiana
        [Iwasakivariation] Variante Iwasaki
        [LeadersTiger] Tigre de Leader
        [MainlineTiger] Tigre (línea principal)
        [MaruokaBuffalo] Búfalo de Maruoka
        [MimuravariationII] Variante Mimura II
        [MurakamiVariation] Variante Murakami
        [NoCat] No-Gato
        [NoCatContinuation] No-Gato (continuación)
        [NoKungContinuation] No-Kung (continuación)
        [ParallelOpening] Apertura paralela
        [PerpendicularOpening] Apertura perpendicular
        [Pyramid] Pirámide
        [RaccoonDog] Perro mapache
        [RotatingFlatKlingContinuation] Rotating Flat (continuación de Kling)
        [Sailboat] Velero
        [SemiWingVariation] Variante de la semiala
        [Snake] Serpiente
        [Swallow] Golondrina
        [TanidaBuffalo] Búfalo de Tanida
        [Tiger] Tigre
        [WingVariation] Variante del ala
        [XsquareOpening] Apertura de la casilla X
       *[other] { $text }
    }
openings-about = Las formas más comunes de empezar tienen nombre. Todas se pueden jugar también giradas o reflejadas, a partir de cualquiera de las cuatro jugadas iniciales.
all-openings = Todas las aperturas
openings-from-here = Adónde lleva
no-openings-ahead = De aquí no sale ninguna apertura con nombre.
variation-count =
    { $count ->
        [one] 1 variante más con nombre
       *[other] { $count } variantes más con nombre
    }
your-results =
    { $drawn ->
        [0] Ganaste { $own } y perdiste { $theirs }.
       *[other] Ganaste { $own }, perdiste { $theirs } y empataste { $drawn }.
    }
analyse-opening = Analizar
play-opening = Jugar desde aquí
delete-from-move = Eliminar desde { $square }
other-lines = Otras líneas
main-line = línea principal
board-is-crowded = Son muchas variantes para un enlace. Elige abajo «Guardar como estudio»: en un estudio caben muchas más.
keep-as-study = Guardar como estudio
which-line-is-the-game = ¿Qué línea es la partida?
save-main-line =
    { $count ->
        [one] La línea principal, de 1 jugada
       *[other] La línea principal, de { $count } jugadas
    }
save-variation =
    { $count ->
        [one] La línea con { $square } en la jugada { $number } (1 jugada en total)
       *[other] La línea con { $square } en la jugada { $number } ({ $count } jugadas en total)
    }
other-lines-stay = Las demás líneas siguen en el tablero, donde puedes guardarlas como estudio.
explorer-heading = Explorador
explorer-games =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
explorer-own-games = { $count } de tus partidas
explorer-results = Victorias de las Negras: { $own }; de las Blancas: { $theirs }; empates: { $drawn }
all-collections = Todas las colecciones
my-own-games = Mis partidas
filter-player = Jugador
filter-color = Color de ese jugador
filter-since = Desde el año
filter-until = Hasta el año
some-of-these-games = Algunas de estas partidas
play-against-this = Enfrentarme a estas jugadas
add-real-games = Ver qué eligieron los expertos
