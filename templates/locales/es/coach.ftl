### Hints and reviews.

## Hints

hint-is = Pista: { $square }.
hint-idea = Aquí va una pista.
show-the-square = Mostrar la casilla
hint-only-move = Es tu única jugada válida.
hint-all-alike = Sirve cualquiera, porque aquí todas tus jugadas son simétricas.
hint-any-will-do = Aquí todas tus jugadas son más o menos igual de buenas.
hint-is-marked = La mejor jugada está en una de las casillas marcadas.
hint-trap =
    { $count ->
        [one] La partida es difícil de salvar, pero esta jugada tiende una trampa: 1 de las { $total } respuestas seguras de las { $other } deja escapar la victoria.
       *[other] La partida es difícil de salvar, pero esta jugada tiende una trampa: { $count } de las { $total } respuestas seguras de las { $other } dejan escapar la victoria.
    }
hint-resistance = La partida es difícil de salvar, pero esta jugada resiste bien.
hint-proven-win = Cuesta ver por qué { $square } es la jugada correcta, pero, con juego perfecto hasta el final, gana contra cualquier defensa.
hint-proven-draw = Cuesta ver por qué { $square } es la jugada correcta, pero, con juego perfecto hasta el final, asegura el empate, y no hay ninguna jugada que gane.
hint-hard-to-see = La razón completa de { $square } cuesta verla en el tablero. Se aprecia al jugar lo que sigue.

## Stopping at a blunder

blunder-stop = Espera: { $square } es un error grave.
take-it-back = Deshacer
play-it-anyway = Jugarla igualmente
setting-stop = Avisarme de los errores graves
setting-stop-note = El entrenador te explica el peligro y puedes deshacer la jugada. El aviso cuenta como ayuda.

## Why a move was worse

hard-to-see = Cuesta ver en el tablero qué tiene de malo { $square }.
rest-is-hard-to-see = Cuesta ver en el tablero qué más se pierde con esa jugada.
strongest-answer = La mejor respuesta de las { $other } a { $square } es { $reply }.
cost-exact =
    { $count ->
        [one] Otra jugada consigue 1 ficha más de ventaja.
       *[other] Otra jugada consigue { $count } fichas más de ventaja.
    }
cost-about =
    { $count ->
        [one] Otra jugada consigue alrededor de 1 ficha más de ventaja.
       *[other] Otra jugada consigue unas { $count } fichas más de ventaja.
    }

## Where a move leads

line-draws = Tras { $square }: empate
line-you-win = Tras { $square }: ganas por { $count }
line-wins =
    { $who ->
        [Negras] Tras { $square }: las Negras ganan por { $count }
        [Blancas] Tras { $square }: las Blancas ganan por { $count }
       *[other] Tras { $square }: { $who } gana por { $count }
    }
line-you-lose = Tras { $square }: pierdes por { $count }
line-loses =
    { $who ->
        [Negras] Tras { $square }: las Negras pierden por { $count }
        [Blancas] Tras { $square }: las Blancas pierden por { $count }
       *[other] Tras { $square }: { $who } pierde por { $count }
    }
line-even = Tras { $square }: partida igualada
line-you-ahead = Tras { $square }: ganarías más o menos por { $count }
line-ahead =
    { $who ->
        [Negras] Tras { $square }: las Negras ganarían más o menos por { $count }
        [Blancas] Tras { $square }: las Blancas ganarían más o menos por { $count }
       *[other] Tras { $square }: { $who } ganaría más o menos por { $count }
    }
line-you-behind = Tras { $square }: perderías más o menos por { $count }
line-behind =
    { $who ->
        [Negras] Tras { $square }: las Negras perderían más o menos por { $count }
        [Blancas] Tras { $square }: las Blancas perderían más o menos por { $count }
       *[other] Tras { $square }: { $who } perdería más o menos por { $count }
    }
board-after = Tras { $squares }
step-through = Paso a paso
step-through-line = Paso a paso: la línea tras { $square }
exact = exacto

## The review

verdict-given = Prefijada
verdict-forced = Forzada
verdict-best = La mejor
verdict-good = Buena
verdict-inaccuracy = Imprecisión
verdict-mistake = Error
verdict-blunder = Error grave
who-stood-better = Quién iba mejor
who-stood-better-note = según cómo debería acabar la partida, no según las fichas del tablero
black-ahead = Ventaja negra
white-ahead = Ventaja blanca
seat-accuracy = { $who }: <b>{ $count } %</b> de precisión
the-lesson = La lección de esta partida
lesson-for =
    { $who ->
        [Negras] Para las Negras
        [Blancas] Para las Blancas
       *[other] Para { $who }
    }
no-lesson = En esta partida no destaca ningún hábito en particular.
takeaway-idea =
    { $count ->
        [one] Esta idea fue la que más costó, en la jugada { $numbers }.
       *[other] Esta idea fue la que más costó, en las jugadas { $numbers }.
    }
takeaway-passed-over = La misma buena casilla, { $square }, se pasó por alto { $count } veces, en las jugadas { $numbers }.
check-passed-over = La próxima vez, vuelve a mirar las casillas en las que pensaste en tu turno anterior.
well-found = Bien visto
find =
    { $who ->
        [Negras] Jugada { $number }: las Negras encontraron { $square }, la única buena
        [Blancas] Jugada { $number }: las Blancas encontraron { $square }, la única buena
       *[other] Jugada { $number }: { $who } encontró { $square }, la única buena
    }
find-yours = Jugada { $number }: encontraste { $square }, la única buena
column-idea = Idea
moments = Los momentos clave
moment =
    { $who ->
        [Negras] Jugada { $number }: las Negras jugaron { $square }, pero era mejor { $better }
        [Blancas] Jugada { $number }: las Blancas jugaron { $square }, pero era mejor { $better }
       *[other] Jugada { $number }: { $who } jugó { $square }, pero era mejor { $better }
    }
moment-yours = Jugada { $number }: jugaste { $square }, pero era mejor { $better }
moment-legend = El signo ? marca la jugada que se hizo, y el *, la que era mejor.
swing-exact = Convirtió una victoria en una derrota.
swing-likely = Convirtió una probable victoria en una probable derrota.
no-moments-of-yours = Ninguna de tus jugadas fue claramente mala.
no-moments = Ninguna de las jugadas elegidas aquí fue claramente mala.
every-move = Todas las jugadas
review-method = La ventaja es la diferencia de fichas que habría al final con juego perfecto, sumando al ganador las casillas que queden vacías. Con { $count } casillas vacías o menos es exacta; antes es una estimación del motor. La precisión es del 100 % si todas las jugadas fueron las mejores, y se reduce a la mitad por cada { $number } fichas perdidas en promedio por jugada. Las jugadas forzadas no cuentan, y las buenas cuentan menos cuanto mayor es la desventaja.
column-move = Jugada
column-verdict = Valoración
column-better = Mejor
column-cost = Pérdida
column-blacks-lead = Ventaja negra

## The ideas that cost most, under Stats

costly-ideas = Dónde pierdes más fichas
discs-a-game =
    { $count ->
        [0] menos de 1 ficha por partida
        [one] alrededor de 1 ficha por partida
       *[other] unas { $count } fichas por partida
    }
trend-improving = ↘ Vas mejorando
trend-steady = → Sin cambios
trend-worsening = ↗ Últimamente, peor
what-follows = Cómo sigue
move-took = Tiempo empleado: { $time }.
column-time = Tiempo
next-game = Siguiente partida
full-review = La revisión completa
one-thing-to-learn = Algo que aprender
praise-find = ¡Muy bien! En la jugada { $number } encontraste { $square }, la única buena.
praise-corners =
    { $count ->
        [one] ¡Muy bien! Tomaste una esquina.
       *[other] ¡Muy bien! Tomaste { $count } esquinas.
    }
praise-good-moves =
    { $count ->
        [0] De cada partida se aprende algo.
        [one] ¡Muy bien! Encontraste 1 buena jugada.
       *[other] ¡Muy bien! Encontraste { $count } buenas jugadas.
    }
you-left-repertoire = Te saliste de <a href="{ $link }">tu repertorio</a> en la jugada { $number }: jugaste { $square }, y tu línea sigue con { $better }.
they-left-repertoire = Tu rival se salió de <a href="{ $link }">tu repertorio</a> en la jugada { $number }, con { $square }.
repertoire-ended = La partida siguió <a href="{ $link }">tu repertorio</a> hasta el final de la línea. La jugada { $number } fue la primera fuera de él.
