### The pages of the course, and the questions that people ask.

## The way through

the-course = El curso
stage-rules = Cómo se juega
stage-corners = Las esquinas
stage-moves = Buenas jugadas
stage-edges = Bordes y trampas
stage-ending = El final
start-course = Empezar el curso
continue-course = Continuar
course-finished = ¡Terminaste el curso!
course-finished-advice = Ahora pon a prueba tus ideas en una partida, o sigue entrenando con problemas.
lessons-finished = Lecciones terminadas: { $count } de { $total }
exercises-solved = { $count } de { $total } resueltos
all-lessons = Todas las lecciones

## A lesson

lesson-number = Lección { $number }
you-play = Juegas { $square }.
white-plays = Las Blancas juegan { $square }.
play-instead = Vuelve atrás y, esta vez, juega { $square }.
your-turn = Te toca
remember = Recuerda
board-key = Un punto marca la ficha recién puesta, y un aro, cada ficha que volteó. Las casillas se nombran por su columna y su fila: a1 está arriba a la izquierda.

## An exercise

exercises = Ejercicios
exercise-of-total = { $number } de { $total }
exercise-number = Ejercicio { $number }
exercise-number-solved = Ejercicio { $number }, resuelto
next-exercise = Siguiente ejercicio
next-lesson = Siguiente lección
lesson-finished = Terminaste la lección. ¡Muy bien!
back-to-lesson = Volver a la lección
more-puzzles = Más problemas
look-for-bracket = Busca una ficha blanca que tenga una negra detrás.
not-quite = No del todo.

## Questions

questions = Preguntas
questions-othello = ¿Reversi y Othello son lo mismo?
questions-othello-answer = Casi. El Reversi nació en la década de 1880. Othello es la marca registrada de una versión de la década de 1970, que fijó las cuatro fichas iniciales en diagonal. Este juego empieza así, como hace hoy casi todo el mundo. No tiene ninguna relación con los dueños de la marca.
questions-skipped = ¿Por qué perdí mi turno?
questions-skipped-answer = No tenías ninguna jugada que volteara una ficha, así que pasaste y tu rival volvió a jugar. Mira <a href="{ $link }">cuándo se pasa</a>.
questions-anywhere = ¿Puedo jugar en cualquier casilla?
questions-anywhere-answer = No. La casilla tiene que estar vacía, y tu ficha debe voltear al menos una del otro color. Las casillas que sirven llevan un +.
questions-diagonals = ¿Valen las diagonales?
questions-diagonals-answer = Sí, igual que las filas y las columnas.
questions-capture = ¿Gana quien hace la captura más grande?
questions-capture-answer = Pocas veces. Capturar mucho al principio suele darle más jugadas a tu rival y dejarte menos a ti. Mira <a href="{ $link }">por qué a menudo conviene tener menos fichas</a>.
questions-not-full = ¿Quién gana si el tablero no se llena?
questions-not-full-answer = Quien tenga más fichas cuando ya nadie pueda jugar. Las casillas vacías no son de nadie, y con el mismo número de fichas hay empate.
questions-multiplayer = ¿Pueden jugar varias personas?
questions-multiplayer-answer = Dos personas pueden compartir un tablero: elige a otro jugador o a un invitado en <a href="{ $link }">Nueva partida</a>. No se puede jugar de un dispositivo a otro. Además, varias personas pueden tener sus propias partidas en un mismo navegador, desde Ajustes, en «Jugadores y dispositivos».
questions-kept = ¿Dónde se guardan mis partidas?
questions-kept-answer = En el equipo donde funciona este sitio, y en ningún otro lugar. Una cookie le indica qué partidas son tuyas, así que no hace falta una cuenta. Un código de un solo uso <a href="{ $link }">las lleva a otro navegador</a>. Si pierdes la cookie, las partidas siguen ahí, y quien administra el servidor puede darte un código para recuperarlas.
lesson-begins-with-example = Esta lección empieza con un ejemplo. Toca el tablero para verlo.
