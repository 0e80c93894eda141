### What costs a player most, under Stats.

insights-need-more =
    { $count ->
        [one] Con 1 partida revisada más, esta página te dirá dónde pierdes más fichas. Juega aquí o <a href="{ $link }">importa tus partidas</a>.
       *[other] Con { $count } partidas revisadas más, esta página te dirá dónde pierdes más fichas. Juega aquí o <a href="{ $link }">importa tus partidas</a>.
    }
from-reviewed-games = según { $count } partidas revisadas
costliest-is-opening =
    { $count ->
        [one] Donde más pierdes es en <a href="{ $link }">la apertura</a>: alrededor de 1 ficha por partida.
       *[other] Donde más pierdes es en <a href="{ $link }">la apertura</a>: unas { $count } fichas por partida.
    }
costliest-is-midgame =
    { $count ->
        [one] Donde más pierdes es en <a href="{ $link }">el medio juego</a>: alrededor de 1 ficha por partida.
       *[other] Donde más pierdes es en <a href="{ $link }">el medio juego</a>: unas { $count } fichas por partida.
    }
costliest-is-endgame =
    { $count ->
        [one] Donde más pierdes es en <a href="{ $link }">el final</a>: alrededor de 1 ficha por partida.
       *[other] Donde más pierdes es en <a href="{ $link }">el final</a>: unas { $count } fichas por partida.
    }
costliest-opening =
    { $color ->
        [black] La apertura que te sale más cara es <a href="{ $link }">{ $line }, con Negras</a>, en { $total } partidas. Fichas perdidas hasta la jugada 20: alrededor de { $count } por partida.
       *[white] La apertura que te sale más cara es <a href="{ $link }">{ $line }, con Blancas</a>, en { $total } partidas. Fichas perdidas hasta la jugada 20: alrededor de { $count } por partida.
    }
openings-need-more =
    { $count ->
        [one] Para comparar aperturas hacen falta dos, con cinco partidas cada una. Necesitas al menos 1 partida más.
       *[other] Para comparar aperturas hacen falta dos, con cinco partidas cada una. Necesitas al menos { $count } partidas más.
    }
costliest-habit =
    { $count ->
        [one] La idea con la que más pierdes es «<a href="{ $link }">{ $concept }</a>»: alrededor de 1 ficha por partida.
       *[other] La idea con la que más pierdes es «<a href="{ $link }">{ $concept }</a>»: unas { $count } fichas por partida.
    }
no-costly-habit = Ninguna idea explica por sí sola tus errores.
phase-opening = Apertura, jugadas 1 a 20
phase-midgame = Medio juego, jugadas 21 a 40
phase-endgame = Final, desde la jugada 41
by-phase = Fichas perdidas, por fase
by-habit = Fichas perdidas, por idea
by-color = Por color
by-opening = Por apertura, hasta la jugada 20
by-date = Por fecha de la partida
opening-as =
    { $color ->
        [black] { $line }, con Negras
       *[white] { $line }, con Blancas
    }
period = { $since } – { $until }
period-on = { $since }
needs-more-games =
    { $count ->
        [one] Falta 1 partida revisada
       *[other] Faltan { $count } partidas revisadas
    }
trend-needs-more =
    { $count ->
        [one] Para ver una tendencia falta 1 partida revisada que tenga fecha.
       *[other] Para ver una tendencia faltan { $count } partidas revisadas que tengan fecha.
    }
won-positions-let-go = Victorias que se te escaparon
wins-let-go =
    { $count ->
        [0] Ninguna hasta ahora.
        [one] En <a href="{ $link }">1 partida</a> tenías una posición ganadora y no ganaste.
       *[other] En <a href="{ $link }">{ $count } partidas</a> tenías una posición ganadora y no ganaste.
    }
discs-lost-are = Las fichas perdidas son lo que cuestan tus jugadas frente a las mejores. Los errores de tu rival te devuelven fichas, así que el total puede superar la diferencia por la que pierdes una partida.
discs-lost =
    { $count ->
        [one] 1 ficha perdida.
       *[other] { $count } fichas perdidas.
    }
see-move = Mira la jugada { $number }.
costliest-first = Primero, donde más fichas perdiste
costliest-of-total = Las { $count } partidas en las que más fichas perdiste, de un total de { $total }
no-costly-phase = Ninguna fase llega a costarte una ficha por partida.
no-costly-opening = Ninguna apertura llega a costarte una ficha por partida.
