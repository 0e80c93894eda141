### Past games: the list, replay, importing and statistics.

## A game in one line

pairing-computer = { $level }, tú con { $side }
pairing-people = { $who } contra { $rival }
move-count =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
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
find-result = Resultado
find-any-result = Cualquier resultado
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
done-delete-game-before = Ya no quedaba nada que eliminar.

## Importing

import-about = Trae partidas de otro sitio o programa para reproducirlas y revisarlas. Si indicas qué jugador eres, el entrenador también busca dónde pierdes más fichas. Nunca cuentan para las estrellas ni en tus resultados contra la máquina.
import-paste = Pega jugadas como f5d6c3, un tablero, un enlace o un registro como PGN, GGF o SGF
import-file = O elige archivos, de hasta { $limit } MiB en total, que se leerán en lugar del cuadro de texto. Con WTHOR, elige también los archivos .jou y .trn para tener los nombres.
import = Importar
nothing-imported = No se importó nada.
choose-games = Elegir partidas
import-holds =
    { $count ->
        [one] Este registro contiene 1 partida.
       *[other] Este registro contiene { $count } partidas.
    }
import-found =
    { $count ->
        [0] Ninguna coincide con tu búsqueda.
        [one] Una coincide con tu búsqueda.
       *[other] { $count } coinciden con tu búsqueda.
    }
import-search-label = Buscar partidas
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
done-import = Partida guardada.
done-import-before = Esta partida está entre las tuyas, y no está repetida.

## Statistics

your-statistics = Tus estadísticas
progress-ladder = <b>{ $count }</b> de { $total } rivales vencidos
progress-ladder-none = Vence a tu primer rival
progress-lessons = <b>{ $count }</b> de { $total } lecciones terminadas
progress-lessons-none = Termina tu primera lección
progress-puzzles = Puntuación en problemas: <b>{ $rating }</b>
progress-puzzles-none = Intenta tu primer problema
nothing-to-count = Todavía no tienes resultados aquí.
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
help-is = Cuenta como ayuda pedir una pista, deshacer, recibir un aviso de error grave, ver el valor de cada jugada o analizar la partida mientras sigue en juego. La mejor victoria es la de mayor ventaja en fichas, sin ayuda.
head-to-head-heading = Cara a cara
handicap-heading = Partidas con hándicap
recent-results = Últimos resultados
recent-tally = Ganadas: { $own }, perdidas: { $theirs }, empatadas: { $drawn }
won-by-all = Victoria por 64
lost-by-all = Derrota por 64
your-accuracy = Tu precisión
your-accuracy-note = en las partidas revisadas
charts-as-table = Los gráficos en una tabla
by-resignation = no se jugó hasta el final
dial-now = ahora en { $dial } de 100
dial-top = 100: más fuerte que Difícil
dial-bottom = 0: peor que jugar al azar
dial-history = Su fuerza en tus últimas partidas: { $dials }.
dial-about = Sube cuando ganas sin ayuda, y baja cuando pierdes, te rindes o dejas una partida perdida.
play-match-me = Jugar «A tu medida»
reset-the-statistics = Reiniciar las estadísticas
ask-reset = ¿Reiniciar tus estadísticas?
reset-loses = Tus resultados, tus estrellas y tu diagnóstico empiezan de cero, igual que tu parte de cada cara a cara. «A tu medida» también se reinicia. Conservas tus partidas, lecciones y problemas, y tu puntuación en problemas.
keep-them = Conservarlas
done-reset = Estadísticas reiniciadas.
pairing-claimed =
    { $rival ->
        [Negras] Contra las Negras, tú con { $side }
        [Blancas] Contra las Blancas, tú con { $side }
       *[other] Contra { $rival }, tú con { $side }
    }
remark-elsewhere = jugada en otro sitio
remark-xot = apertura tipo XOT
import-games = Importar partidas
search-note = Por jugador, evento, año, apertura o primeras jugadas, como f5 d6.
find-words = Nombre, año o jugadas
filters = Filtros
find-whose = Qué partidas
find-all-games = Todas las partidas
find-played-here = Las que jugué aquí
find-claimed = Las mías de otros sitios
find-others = Las de otras personas
either-color = Cualquier color
as-black = Con Negras
as-white = Con Blancas
left-out =
    { $count ->
        [one] Se omitió 1 partida que no se pudo leer.
       *[other] Se omitieron { $count } partidas que no se pudieron leer.
    }
annotations-not-kept = Este registro tiene comentarios o variantes, que no se guardan en Partidas. Para conservarlos, <a href="{ $link }">impórtalo como estudio</a>.
better-as-collection = Estas partidas no parecen tuyas. Si las guardas como colección, quedan fuera de tu lista, y el explorador muestra qué se jugó en cada posición.
add-to-explorer = Añadirlas al explorador
make-it-a-collection = En una <a href="{ $link }">colección para el explorador</a> caben más.
which-player-is-you = ¿Qué jugador eres?
none-of-them = Ninguno
search-for-your-name = Si tu nombre no aparece, búscalo.
ticked-elsewhere =
    { $count ->
        [one] Hay 1 partida más marcada en otra parte de la lista.
       *[other] Hay { $count } partidas más marcadas en otras partes de la lista.
    }
done-import-repeated =
    { $count ->
        [one] Se omitió 1 partida porque está repetida en el registro.
       *[other] Se omitieron { $count } partidas porque están repetidas en el registro.
    }
done-import-study = Sus comentarios y variantes se guardaron como estudio, en la sección Estudio.
done-claim =
    { $count ->
        [0] Ese nombre no aparece en ninguna otra de tus partidas importadas.
        [one] Ahora 1 partida cuenta como tuya. En Progreso verás dónde pierdes más fichas.
       *[other] Ahora { $count } partidas cuentan como tuyas. En Progreso verás dónde pierdes más fichas.
    }
done-release =
    { $count ->
        [0] Ninguna partida cuenta como tuya con ese nombre.
        [one] 1 partida ya no cuenta como tuya.
       *[other] { $count } partidas ya no cuentan como tuyas.
    }
which-games-are-mine = ¿Qué partidas importadas son mías?
claiming-about = El entrenador revisa las partidas que son tuyas, busca dónde pierdes más fichas y convierte tus errores en problemas. Esas partidas nunca cuentan para las estrellas, para «A tu medida» ni en tus resultados contra la máquina.
your-names-elsewhere = Tus nombres
names-in-other-games = Nombres en tus otras partidas importadas
another-name = Otro nombre
this-is-me = Soy yo
not-me = No soy yo
not-my-game = Esta partida no es mía
mark-xot = Las 8 primeras jugadas estaban prefijadas (XOT)
unmark-xot = Las 8 primeras jugadas no estaban prefijadas
done-mark-xot = Las 8 primeras jugadas cuentan como prefijadas y no se valoran.
done-unmark-xot = Se valoran todas las jugadas de esta partida.
latest-imports = Tus últimas importa­ciones
imported-at =
    { $count ->
        [one] 1 partida ({ $date }, { $time })
       *[other] { $count } partidas ({ $date }, { $time })
    }
take-back-import = Deshacer
delete-found-games = Eliminar todas las partidas de esta búsqueda
ask-delete-games =
    { $count ->
        [one] ¿Eliminar 1 partida?
       *[other] ¿Eliminar { $count } partidas?
    }
delete-games-loses =
    { $count ->
        [one] Desaparecerá para siempre de tus partidas y de tus estadísticas, junto con su revisión y sus problemas. Conservarás tus estrellas.
       *[other] Desaparecerán para siempre de tus partidas y de tus estadísticas, junto con sus revisiones y sus problemas. Conservarás tus estrellas.
    }
delete-the-games =
    { $count ->
        [one] Eliminar la partida
       *[other] Eliminar { $count } partidas
    }
done-delete-games =
    { $count ->
        [one] Se eliminó 1 partida.
       *[other] Se eliminaron { $count } partidas.
    }
delete-game-keeps-star = Conservarás la estrella que ganaste con ella.
nothing-to-download = Todavía no tienes partidas ni estudios que descargar.
reviewing-games =
    { $count ->
        [one] El entrenador está revisando 1 partida.
       *[other] El entrenador está revisando tus partidas: faltan { $count }.
    }
check-again = Actualizar
whole-file-left-out = No se importó nada de este archivo.
