### Past games: the list, replay, importing and statistics.

## A game in one line

pairing-computer = { $level }, tú con { $side }
pairing-people = { $who } contra { $rival }
move-count =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
remark-imported = importada
remark-continued = desde una posición dada
remark-helped = con ayuda
remark-helped-one =
    { $who ->
        [Negras] las Negras tuvieron ayuda
        [Blancas] las Blancas tuvieron ayuda
       *[other] { $who } tuvo ayuda
    }

## The list

your-games = Tus partidas
no-games-yet = Aquí todavía no hay partidas. Se guardan todas las que juegas, las termines o no.
find-opponent = Rival
find-any-opponent = Cualquier rival
find-imported = Partidas importadas
find-result = Resultado
find-any-result = Cualquier resultado
find-name = Nombre o evento
none-found = Ninguna de tus partidas coincide con la búsqueda.
show-all-games = Ver todas las partidas
newest-games = Las más recientes
older-games = Más antiguas
download-all = Descargar todas
download-in-parts = Tienes más partidas de las que se pueden importar de un solo archivo, así que van por partes, empezando por las más antiguas.
download-part = Parte { $number }

## Deleting a game

delete-this-game = Eliminar esta partida
ask-delete-game = ¿Eliminar esta partida?
delete-game-loses = Desaparecerá para siempre de tus partidas y de tus estadísticas, junto con su revisión y sus problemas.
delete-game-dial = «A tu medida» ajustará su fuerza como si esta partida no se hubiera jugado.
delete-game-leaves-other =
    { $who ->
        [Negras] Si las Negras tienen una copia, la conservarán.
        [Blancas] Si las Blancas tienen una copia, la conservarán.
       *[other] Si { $who } tiene una copia, la conservará.
    }
delete-the-game = Eliminar la partida
keep-it = Conservar
done-delete-game = Partida eliminada.
done-delete-game-before = Esa partida ya no está entre las tuyas.

## Importing

import-a-game = Importar una partida
import-about = Trae una partida de otro sitio o programa para reproducirla, revisarla o seguirla desde cualquier jugada. No cuenta en tus estadísticas.
import-paste = Pega jugadas como f5d6c3, un tablero, un enlace o un registro como PGN, GGF o SGF
import-file = O elige archivos, de hasta { $limit } MiB en total, que se leerán en lugar del cuadro de texto. Con WTHOR, elige también los archivos .jou y .trn para tener los nombres.
import = Importar
nothing-imported = No se importó nada.
choose-games = Elegir partidas
import-holds = Este registro contiene { $count } partidas.
import-found =
    { $count ->
        [0] Ninguna coincide con tu búsqueda.
        [one] Una coincide con tu búsqueda.
       *[other] { $count } coinciden con tu búsqueda.
    }
import-search-label = Buscar partidas
import-search-note = Por jugador, evento, año o primeras jugadas, como f5d6.
search = Buscar
import-all = Importar las { $count } partidas
import-all-found =
    { $count ->
        [one] Importar esa partida
       *[other] Importar esas { $count } partidas
    }
import-or-tick = O marca las que quieras
import-ticked = Importar las marcadas
import-none-ticked = No marcaste ninguna partida, así que no se importó nada.
import-earlier = Anteriores
import-later = Siguientes
import-another = Elegir otro registro
import-stopped =
    { $count ->
        [one] La importación se detuvo a medias. Se importó 1 partida.
       *[other] La importación se detuvo a medias. Se importaron { $count } partidas.
    }
import-stopped-advice = Si importas de nuevo las mismas partidas, solo se añaden las que faltan.
done-import-many =
    { $count ->
        [one] Se importó 1 partida.
       *[other] Se importaron { $count } partidas.
    }
done-import-all-known = Las { $count } están entre tus partidas, y ninguna está repetida.
done-import-known =
    { $count ->
        [one] Se omitió 1 porque ya la tenías.
       *[other] Se omitieron { $count } porque ya las tenías.
    }
done-import = Partida importada.
done-import-before = Esta partida está entre las tuyas, y no está repetida.

## Statistics

your-statistics = Tus estadísticas
progress-ladder = <b>{ $count }</b> de { $total } rivales vencidos
progress-ladder-none = Vence a tu primer rival
progress-lessons = <b>{ $count }</b> de { $total } lecciones terminadas
progress-lessons-none = Termina tu primera lección
progress-puzzles = Puntuación en problemas: <b>{ $rating }</b>
progress-puzzles-none = Intenta tu primer problema
nothing-to-count = Todavía no hay nada que contar. Una partida cuenta desde su primera jugada.
results-by-level = Resultados por nivel
won = Victoria
lost = Derrota
drawn = Empate
tally-played =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
tally-won =
    { $count ->
        [one] 1 ganada
       *[other] { $count } ganadas
    }
tally-won-with-help =
    { $count ->
        [one] 1 ganada con ayuda
       *[other] { $count } ganadas con ayuda
    }
tally-lost =
    { $count ->
        [one] 1 perdida
       *[other] { $count } perdidas
    }
tally-drawn =
    { $count ->
        [one] 1 empatada
       *[other] { $count } empatadas
    }
tally-unfinished = { $count } sin terminar
tally-best-win = mejor victoria: +{ $count }
column-game = Partida, desde la más antigua
column-lead = Ventaja
column-accuracy = Precisión
help-is = Cuenta como ayuda pedir una pista, deshacer o ver el valor de cada jugada. La mejor victoria es la de mayor ventaja en fichas sin ayuda.
head-to-head-heading = Cara a cara
handicap-heading = Partidas con hándicap
recent-results = Últimos resultados
recent-tally = Ganadas: { $own }, perdidas: { $theirs }, empatadas: { $drawn }
won-by-all = Victoria por 64
lost-by-all = Derrota por 64
your-accuracy = Tu precisión
your-accuracy-note = en las partidas revisadas
charts-as-table = Los gráficos en una tabla
by-resignation = rendición
dial-now = ahora en { $dial } de 100
dial-top = 100: más fuerte que Difícil
dial-bottom = 0: peor que jugar al azar
dial-history = Su fuerza en tus últimas partidas: { $dials }.
dial-about = Sube cuando ganas sin ayuda, y baja cuando pierdes, te rindes o dejas una partida perdida.
play-match-me = Jugar «A tu medida»
reset-the-statistics = Reiniciar las estadísticas
ask-reset = ¿Reiniciar tus estadísticas?
reset-loses = Todos los contadores vuelven a cero, incluida tu parte de cada cara a cara, y «A tu medida» empieza de nuevo. Tus partidas siguen en Partidas.
keep-them = Conservarlas
done-reset = Estadísticas reiniciadas.
