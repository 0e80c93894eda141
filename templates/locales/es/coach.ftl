### Hints and reviews.

## Hints

hint-is = Pista: { $square }.
hint-idea = Aquí va una pista.
show-the-square = Mostrar la casilla
hint-only-move = Es tu única jugada válida.
hint-all-alike = Sirve cualquiera, porque aquí todas tus jugadas son simétricas.
hint-any-will-do = Aquí todas tus jugadas son más o menos igual de buenas.

## Stopping at a blunder

blunder-stop = Espera: { $square } es un error grave.
take-it-back = Deshacer
play-it-anyway = Jugarla igualmente
setting-stop = Avisarme de los errores graves
setting-stop-note = El entrenador te explica el peligro y puedes deshacer la jugada. El aviso cuenta como ayuda.

## Why a move was worse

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
practise-moments = Practicar estos momentos
every-move = Todas las jugadas
column-move = Jugada
column-verdict = Valoración
column-better = Mejor
column-cost = Pérdida
column-blacks-lead = Ventaja negra

## The ideas that cost most, under Stats

costly-ideas = Dónde pierdes más fichas
costly-ideas-add-up = Los errores del rival te devuelven fichas, así que la suma puede superar la diferencia final.
costly-ideas-about =
    { $count ->
        [one] Según la revisión de tu última partida.
       *[other] Según las revisiones de tus últimas { $count } partidas.
    }
discs-a-game =
    { $count ->
        [0] menos de 1 ficha por partida
        [one] alrededor de 1 ficha por partida
       *[other] unas { $count } fichas por partida
    }
trend-improving = ↘ Vas mejorando
trend-steady = → Sin cambios
trend-worsening = ↗ Últimamente, peor
