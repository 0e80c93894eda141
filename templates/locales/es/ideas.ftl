### The ideas that the coach knows.

## Their names, which also fill $concept

idea-too-many-discs = Demasiadas fichas
idea-mobility = Movilidad
idea-frontier = Frontera
idea-quiet-move = Jugada tranquila
idea-breaking-a-wall = Romper un muro
idea-key-square = Casilla clave
idea-poisoned-move = Jugada envenenada
idea-tempo = Ganar un tiempo
idea-x-square = Casilla X
idea-c-square = Casilla C
idea-corner = Esquina
idea-wedge = Cuña
idea-unbalanced-edge = Borde desequilibrado
idea-corner-sacrifice = Sacrificio de esquina
idea-stoner-trap = Trampa de Stoner
idea-anchor-disc = Ficha ancla
idea-diagonal = Diagonal
idea-stable-discs = Fichas estables
idea-parity = Paridad
idea-forced-pass = Pase forzado
idea-counting = Contar fichas

## The first step of a hint

clue-too-many-discs = Una jugada que voltee poco puede dejarte más jugadas para después.
clue-mobility = Busca una jugada que no regale nada y le deje pocas jugadas seguras a tu rival.
clue-frontier = Busca una jugada que voltee pocas fichas de fuera y le abra pocas jugadas nuevas a tu rival.
clue-quiet-move = Busca una jugada tranquila, que solo voltee fichas de dentro, o una forma de prepararla.
clue-breaking-a-wall = Tu rival tiene un muro. Intenta dejarlo en pie.
clue-key-square = ¿En qué casilla le gustaría más jugar a tu rival?
clue-poisoned-move = Antes de jugar, mira todas las direcciones en las que vas a voltear.
clue-tempo = Busca una jugada en el borde, o una amenaza, que deje a tu rival con pocas jugadas seguras.
clue-x-square = Evita las casillas que tocan en diagonal una esquina vacía.
clue-c-square = Cuidado con las casillas del borde que están junto a una esquina vacía.
clue-corner = Mira las esquinas. ¿Quién puede llegar a ellas?
clue-wedge = Busca un hueco entre dos fichas de un borde.
clue-unbalanced-edge = Cinco fichas seguidas en un borde son un punto débil. Busca esa forma.
clue-corner-sacrifice = Puede valer la pena ceder una esquina si consigues algo a cambio: otra esquina, una cuña o la última jugada.
clue-stoner-trap = Una diagonal y un borde débil pueden combinarse para ganar una esquina.
clue-anchor-disc = Toda jugada necesita una ficha en el otro extremo. ¿Qué buena jugada podrías perder tú, o tu rival?
clue-diagonal = Mira las grandes diagonales. ¿Quién tiene fichas en ellas?
clue-stable-discs = Piensa en las fichas que ya no se pueden voltear, junto a las esquinas.
clue-parity = Cuenta las casillas vacías de cada zona. ¿Quién hará ahí la última jugada?
clue-forced-pass = Alguien está a punto de quedarse sin jugadas.
clue-counting = Quedan pocas casillas. Cuenta cuántas fichas se voltean en cada orden posible.

## The second step of a hint

# It comes before what is said of a wrong move.
hint-compare = Compara con { $square }.
hint-known-opening = { $square } es una jugada habitual aquí. Forma parte de la apertura { $line }, que los expertos se aprenden de memoria.

## One thing to check in the next game

check-too-many-discs = La próxima vez, antes de voltear muchas fichas al principio, busca una jugada que voltee menos.
check-mobility = La próxima vez, cuenta las jugadas seguras que tendrá cada color después de tu jugada.
check-frontier = La próxima vez, quédate por dentro y mira cuántas de tus fichas nuevas tocan casillas vacías.
check-quiet-move = La próxima vez, busca primero las jugadas tranquilas, tanto las tuyas como las de tu rival.
check-breaking-a-wall = La próxima vez, busca una jugada que deje en pie el muro de tu rival.
check-key-square = La próxima vez, pregúntate dónde quiere jugar tu rival y si puedes llegar antes.
check-poisoned-move = La próxima vez, antes de hacer una jugada, mira todas las direcciones en las que voltea.
check-tempo = La próxima vez, busca en los bordes, para los dos colores, una jugada que no regale nada.
check-x-square = La próxima vez, mientras tengas una jugada segura, evita las casillas que tocan en diagonal una esquina vacía.
check-c-square = La próxima vez, antes de jugar en el borde junto a una esquina vacía, mira cómo se puede atacar esa ficha.
check-corner = La próxima vez, mira antes de cada jugada quién podrá llegar a las esquinas después de ella.
check-wedge = La próxima vez, busca en los bordes huecos de una casilla entre fichas.
check-unbalanced-edge = La próxima vez, busca cinco fichas seguidas en un borde. Evita crear esa forma, y ataca la de tu rival.
check-corner-sacrifice = La próxima vez, antes de defender una esquina, pregúntate qué conseguirías a cambio de cederla.
check-stoner-trap = La próxima vez, cuando domines una diagonal, busca un ataque en el borde de al lado.
check-anchor-disc = La próxima vez, mira qué buenas jugadas das o quitas, a los dos colores, con las fichas que volteas.
check-diagonal = La próxima vez, mira quién tiene fichas en las dos grandes diagonales.
check-stable-discs = La próxima vez, busca junto a las esquinas fichas que nunca se puedan voltear.
check-parity = La próxima vez, cuenta las casillas vacías de cada zona y empieza por una zona impar.
check-forced-pass = La próxima vez, cerca del final, mira si alguno de los dos colores está a punto de quedarse sin jugadas.
check-counting = La próxima vez, en las últimas casillas, cuenta cuántas fichas se voltean en cada orden posible.
