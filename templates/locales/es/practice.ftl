### Puzzles.

## An attempt at any puzzle

right = ¡Correcto!
keep-going = Continúa.
puzzle-right = { $square } es la solución.
puzzle-wrong = No es { $square }.
lets-win-go = { $square } deja escapar la victoria.
solved-by = Resuelto: ¡ganaste { $score }!
solved = Resuelto
not-that-one = Esa no es
answer-is = La solución es { $better }.
play-the-answer = Juégala y mira qué pasa.
why-not = Por qué no
why-it-works = Por qué funciona
try-again = Reintentar
show-answer = Ver la solución
next-puzzle = Siguiente problema
more-practice = Practicar más
all-practice = Volver a Práctica

## Practising one's own mistakes

own-mistakes = Tus propios errores
puzzles-waiting =
    { $count ->
        [one] Te espera 1 posición de tus partidas. ¿Encontrarás esta vez la mejor jugada?
       *[other] Te esperan { $count } posiciones de tus partidas. ¿Encontrarás esta vez la mejor jugada?
    }
no-puzzles-waiting = No hay nada pendiente. Cuando terminas una partida, los momentos que te salieron más caros aparecen aquí como problemas.
puzzles-solved =
    { $count ->
        [one] 1 resuelto.
       *[other] { $count } resueltos.
    }
puzzles-later =
    { $count ->
        [one] El que fallaste volverá en menos de una hora.
       *[other] Los { $count } que fallaste volverán en menos de una hora.
    }
start-practice = Empezar
find-better-move = Encuentra una jugada mejor
puzzle-was = En la partida, aquí se jugó { $square }.
puzzle-was-fine = Mirándolo mejor, { $square } también fue una buena jugada en la partida.
puzzle-back-soon = Este problema volverá más tarde, para que lo intentes de nuevo.
puzzle-back-in =
    { $count ->
        [one] Este problema volverá dentro de un día, para ver si lo recuerdas.
       *[other] Este problema volverá dentro de { $count } días, para ver si lo recuerdas.
    }
puzzle-learned = Este ya te lo sabes, así que no volverá.
see-the-game = Ver la partida

## Endgames

endgames = Finales
endgames-about = Hay una sola jugada ganadora, y la máquina responde a la perfección. Cuantas más casillas vacías, más difícil.
empty-squares = { $count } casillas vacías
win-from-here = Gana desde aquí
now-win-from-here = Hay una sola jugada ganadora. Encuéntrala y sigue hasta el final.
another-puzzle = Otro problema
harder-puzzle = Uno más difícil

## The bank

puzzle = Problema
puzzle-on-theme = { $concept }
find-best-move = Encuentra la mejor jugada.
find-only-win = Hay una sola jugada ganadora. Encuéntrala.
your-rating = Puntuación: { $rating }
rating-up = Puntuación: { $rating } <b class="gain">+{ $change }</b>
rating-down = Puntuación: { $rating } <b>−{ $change }</b>
puzzle-rated = Este problema tiene una dificultad de { $rating }.
only-first-try-counts = Este ya lo habías intentado, y solo el primer intento cuenta para tu puntuación.
missed = No resuelto
your-next-puzzle = Tu próximo problema
solve-it = Resolver
puzzles-keep-pace = Se vuelven más fáciles o más difíciles según cómo te vaya. Puedes parar cuando quieras.
rating-and-solved =
    { $count ->
        [0] Tu puntuación en problemas es <b>{ $rating }</b>.
        [one] Tu puntuación en problemas es <b>{ $rating }</b>, y has resuelto 1.
       *[other] Tu puntuación en problemas es <b>{ $rating }</b>, y has resuelto { $count }.
    }
puzzle-of-the-day = Problema del día
daily-about = Aquí es el mismo para todos.
daily-solved = Ya lo resolviste. Mañana habrá uno nuevo.
daily-tried = Ya lo intentaste. Mañana habrá uno nuevo.
try-todays = Intentarlo
themes = Elige un tema
theme-size =
    { $count ->
        [one] 1 problema
       *[other] { $count } problemas
    }
theme-solved = Resueltos: { $count } de { $total }
weakest-about = El tema en el que más puedes mejorar: <b>{ $concept }</b>.
train-weakest = Entrenar tu punto débil
costs-rating = (cuenta como fallo y baja tu puntuación)
see-todays-again = Verlo otra vez
long-endgames = Finales largos
long-endgames-about = Salen de tus partidas o colecciones, si tienes alguna. Quien tiene el turno puede ganar, y el juego se detiene en la jugada que deja escapar la victoria.
keep-the-win-to-the-end = Desde aquí puedes ganar. No dejes escapar la victoria.
step-of-total = { $number } de { $total }
next-moment = Siguiente momento
see-the-review = Ver la revisión
practise-now = Practicar ahora
practise-now-about = Una ronda corta: tus propios errores, problemas sobre lo que te sale más caro, tus líneas de apertura y un final.
finish-round = Terminar
round-done = Ronda terminada
round-is-over = Esa ronda ya terminó, porque después empezaste otra.
round-score = Resolviste { $count } de { $total } al primer intento.
round-mistakes =
    { $count ->
        [one] Encontraste la mejor jugada en 1 de tus propios errores.
       *[other] Encontraste la mejor jugada en { $count } de tus propios errores.
    }
round-theme =
    { $count ->
        [one] Resolviste 1 problema de este tema: { $concept }.
       *[other] Resolviste { $count } problemas de este tema: { $concept }.
    }
round-openings =
    { $count ->
        [one] Recordaste 1 jugada de tus líneas de apertura.
       *[other] Recordaste { $count } jugadas de tus líneas de apertura.
    }
round-endgame = Ganaste el final.
round-rating = Tu puntuación en problemas pasó de { $instead } a <b>{ $count }</b>.
another-round = Otra ronda
