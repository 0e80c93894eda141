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

clue-too-many-discs = Si volteas menos fichas ahora, puede que tengas más jugadas después.
clue-mobility = Busca una jugada que te deje más opciones que a tu rival.
clue-breaking-a-wall = Tu rival tiene un muro. Intenta dejarlo en pie.
clue-key-square = ¿En qué casilla le gustaría más jugar a tu rival?
clue-poisoned-move = Antes de jugar, mira todas las direcciones en las que vas a voltear.
clue-tempo = Fíjate en los bordes y piensa quién se quedará antes sin jugadas seguras.
clue-x-square = Evita las casillas que tocan en diagonal una esquina vacía.
clue-c-square = Cuidado con las casillas del borde que están junto a una esquina vacía.
clue-corner = Mira las esquinas. ¿Quién puede llegar a ellas?
clue-wedge = Busca un hueco entre dos fichas de un borde.
clue-unbalanced-edge = Cinco fichas seguidas en un borde son un punto débil. Busca esa forma.
clue-corner-sacrifice = Puede valer la pena ceder una esquina si consigues otra a cambio.
clue-stoner-trap = Una diagonal y un borde débil pueden combinarse para ganar una esquina.
clue-diagonal = Mira las grandes diagonales. ¿Quién tiene fichas en ellas?
clue-stable-discs = Piensa en las fichas que ya no se pueden voltear, junto a las esquinas.
clue-parity = Cuenta las casillas vacías de cada zona. ¿Quién hará ahí la última jugada?
clue-forced-pass = Alguien está a punto de quedarse sin jugadas.
clue-counting = Quedan pocas casillas. Cuenta cuántas fichas se voltean en cada orden posible.

## The lesson of a game

