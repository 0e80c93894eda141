### The coach's reasons. Each is said of one move, $square, which $mover plays against $other.
### $other is "Negras" or "Blancas", so it takes "las" and a plural verb. So does $mover, unless it is
### "you", the reader: every message that names $mover selects on it.
### safe move = jugada segura; waiting move = jugada de espera; spare move = jugada de reserva.
### inside disc = ficha de dentro; on the outside = de fuera, por fuera; hole, gap = hueco.

## Corners

reason-takes-corner =
    { $count ->
        [one] { $square } toma una esquina, y una esquina nunca se puede voltear.
       *[other] { $square } toma una esquina y asegura en el borde { $count } fichas que nunca se pueden voltear.
    }
reason-gives-corner = { $square } deja que las { $other } tomen la esquina { $corner }.
reason-ignores-threat = Las { $other } amenazan con tomar la esquina { $corner }, y { $square } no lo impide.
reason-defends-corner = Las { $other } amenazan con tomar la esquina { $corner }, y { $square } lo impide.
reason-loses-corner =
    { $mover ->
        [you] Tras { $square }, las { $other } responden { $reply } y luego pueden tomar la esquina { $corner }, juegues lo que juegues.
       *[other] Tras { $square }, las { $other } responden { $reply } y luego pueden tomar la esquina { $corner }, jueguen lo que jueguen las { $mover }.
    }
reason-wins-corner =
    { $mover ->
        [you] Tras { $square }, puedes tomar la esquina { $corner } en tu próxima jugada, respondan lo que respondan las { $other }.
       *[other] Tras { $square }, las { $mover } pueden tomar la esquina { $corner } en su próxima jugada, respondan lo que respondan las { $other }.
    }
reason-corner-slips-away =
    { $mover ->
        [you] Tras { $square }, las { $other } responden { $reply }, y no puedes tomar la esquina { $corner } en tu próxima jugada.
       *[other] Tras { $square }, las { $other } responden { $reply }, y las { $mover } no pueden tomar la esquina { $corner } en su próxima jugada.
    }

## X-squares and C-squares

reason-x-square-gives-corner = { $square } es una casilla X: toca en diagonal una esquina vacía. Eso deja que las { $other } tomen esa esquina, { $corner }.
reason-x-square-loses-corner =
    { $mover ->
        [you] { $square } es una casilla X: toca en diagonal una esquina vacía. Las { $other } responden { $reply } y luego pueden tomar { $corner }, juegues lo que juegues.
       *[other] { $square } es una casilla X: toca en diagonal una esquina vacía. Las { $other } responden { $reply } y luego pueden tomar { $corner }, jueguen lo que jueguen las { $mover }.
    }
reason-x-square-under-attack = { $square } es una casilla X: toca en diagonal una esquina vacía. Las { $other } responden { $reply } y amenazan con tomar { $corner }.
reason-x-square-too-early = { $square } es una casilla X: toca en diagonal la esquina vacía { $corner }. Tan pronto en la partida, eso suele costar la esquina.
reason-c-square-gives-corner = { $square } es una casilla C: está en el borde, junto a una esquina vacía. Ahora las { $other } pueden voltear esa ficha y tomar esa esquina, { $corner }.
reason-c-square-loses-corner =
    { $mover ->
        [you] { $square } es una casilla C: está en el borde, junto a una esquina vacía. Las { $other } responden { $reply } y luego pueden tomar { $corner }, juegues lo que juegues.
       *[other] { $square } es una casilla C: está en el borde, junto a una esquina vacía. Las { $other } responden { $reply } y luego pueden tomar { $corner }, jueguen lo que jueguen las { $mover }.
    }
reason-c-square-under-attack = { $square } es una casilla C: está en el borde, junto a una esquina vacía. Las { $other } responden { $reply } y amenazan con voltear la ficha de { $square } y tomar { $corner }.
reason-lone-c-square = { $square } es una casilla C, junto a la esquina vacía { $corner }, y su ficha queda sola en el borde. Una ficha así es fácil de atacar y puede costar la esquina.

## Why an X-square or a gift of a corner is right

reason-corner-goes-anyway = { $square } deja expuesta la esquina { $corner }, pero aquí ninguna jugada puede impedir que las { $other } la tomen.
reason-corner-is-not-worth-keeping = { $square } cede a propósito la esquina { $corner }: ninguna jugada que la proteja da mejor resultado.
reason-corner-is-not-worth-taking = { $square } deja expuesta la esquina { $corner }. Las { $other } pueden tomarla, pero tienen otra jugada igual de buena o mejor.
reason-x-square-for-lack-of-moves = { $square } es una casilla X, pero no queda ninguna jugada segura, y las { $other } no pueden responder tomando la esquina { $corner }.
reason-x-square-gives-nothing-yet = { $square } es una casilla X, pero las { $other } no pueden responder tomando la esquina { $corner }.
reason-gives-corner-for-corner =
    { $mover ->
        [you] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, puedes tomar la esquina { $next }.
       *[other] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, las { $mover } pueden tomar la esquina { $next }.
    }
reason-gives-corner-for-wedge =
    { $mover ->
        [you] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, puedes meter una cuña en { $next }, entre las fichas de las { $other }, y amenazar la siguiente esquina.
       *[other] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, las { $mover } pueden meter una cuña en { $next }, entre las fichas de las { $other }, y amenazar la siguiente esquina.
    }
reason-gives-corner-for-last-move =
    { $mover ->
        [you] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, puedes jugar { $next }, la última jugada de esa zona.
       *[other] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, las { $mover } pueden jugar { $next }, la última jugada de esa zona.
    }
reason-gives-corner-for-tempo =
    { $mover ->
        [you] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, puedes responder { $next }, y las { $other } se quedan sin jugadas seguras.
       *[other] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, las { $mover } pueden responder { $next }, y las { $other } se quedan sin jugadas seguras.
    }
reason-corner-is-worth-little =
    { $count ->
        [one] { $square } deja expuesta la esquina { $corner }, pero esa esquina vale poco: las { $other } no ganarían más fichas estables que la de la propia esquina.
       *[other] { $square } deja expuesta la esquina { $corner }, pero esa esquina vale poco: las { $other } solo ganarían { $count } fichas estables.
    }
reason-corner-for-lack-of-moves = { $square } cede la esquina { $corner }, pero no queda ninguna jugada segura.
reason-gives-corner-for-foothold =
    { $mover ->
        [you] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, puedes meter una cuña al lado, en { $next }, y así impedir que las { $other } se extiendan por ese borde desde la esquina.
       *[other] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, las { $mover } pueden meter una cuña al lado, en { $next }, y así impedir que las { $other } se extiendan por ese borde desde la esquina.
    }

## Edges

reason-wedges = { $square } mete una cuña en el borde, entre dos fichas de las { $other }, y amenaza con tomar la esquina { $corner }.
reason-wedge-wins-corner =
    { $mover ->
        [you] { $square } mete una cuña en el borde, entre dos fichas de las { $other }. Respondan lo que respondan las { $other }, puedes tomar la esquina { $corner } en tu próxima jugada.
       *[other] { $square } mete una cuña en el borde, entre dos fichas de las { $other }. Respondan lo que respondan las { $other }, las { $mover } pueden tomar la esquina { $corner } en su próxima jugada.
    }
reason-allows-wedge = { $square } deja que las { $other } metan una cuña en el borde, en { $reply }, y amenacen con tomar la esquina { $corner }.
reason-wedge-loses-corner =
    { $mover ->
        [you] { $square } deja que las { $other } metan una cuña en el borde, en { $reply }. Luego las { $other } pueden tomar la esquina { $corner }, juegues lo que juegues.
       *[other] { $square } deja que las { $other } metan una cuña en el borde, en { $reply }. Luego las { $other } pueden tomar la esquina { $corner }, jueguen lo que jueguen las { $mover }.
    }
reason-attacks-edge =
    { $mover ->
        [you] { $square } ataca el borde desequilibrado de las { $other } ofreciendo la esquina { $corner }. Si las { $other } la toman, puedes meter una cuña en { $gap }.
       *[other] { $square } ataca el borde desequilibrado de las { $other } ofreciendo la esquina { $corner }. Si las { $other } la toman, las { $mover } pueden meter una cuña en { $gap }.
    }
reason-edge-under-attack =
    { $mover ->
        [you] Tras { $square }, las { $other } atacan desde { $reply } tu borde desequilibrado. Si tomas la esquina { $corner }, las { $other } pueden meter una cuña en { $gap }.
       *[other] Tras { $square }, las { $other } atacan desde { $reply } el borde desequilibrado de las { $mover }. Si las { $mover } toman la esquina { $corner }, las { $other } pueden meter una cuña en { $gap }.
    }
reason-makes-unbalanced-edge = { $square } forma un borde desequilibrado: cinco fichas seguidas, con un hueco en { $gap }. Esa forma invita a un ataque desde la casilla X que está junto al hueco.
reason-sets-stoner-trap =
    { $mover ->
        [you] { $square } es una casilla X que prepara una trampa de Stoner. Si las { $other } responden { $reply }, puedes atacar el borde en { $next } y luego tomar una de las esquinas { $squares }, jueguen lo que jueguen las { $other }.
       *[other] { $square } es una casilla X que prepara una trampa de Stoner. Si las { $other } responden { $reply }, las { $mover } pueden atacar el borde en { $next } y luego tomar una de las esquinas { $squares }, jueguen lo que jueguen las { $other }.
    }
reason-springs-stoner-trap =
    { $mover ->
        [you] { $square } cierra una trampa de Stoner. Respondan lo que respondan las { $other }, puedes tomar una de las esquinas { $squares }.
       *[other] { $square } cierra una trampa de Stoner. Respondan lo que respondan las { $other }, las { $mover } pueden tomar una de las esquinas { $squares }.
    }
reason-waits = { $square } es una jugada de espera en el borde. No les da a las { $other } ninguna jugada segura nueva, y después ellas tienen que jugar.
reason-allows-waiting-move =
    { $mover ->
        [you] { $square } deja que las { $other } hagan una jugada de espera en el borde, en { $reply }. Eso no te da ninguna jugada segura nueva, y tienes que volver a jugar.
       *[other] { $square } deja que las { $other } hagan una jugada de espera en el borde, en { $reply }. Eso no les da a las { $mover } ninguna jugada segura nueva, y las { $mover } tienen que volver a jugar.
    }
reason-spends-free-move = { $square } es una jugada libre: las { $other } no pueden jugar ahí, así que no hay prisa por gastarla.
reason-defends-edge = Las { $other } amenazan con jugar { $reply } y voltear { $squares } en el borde. { $square } lo impide.
reason-loses-edge =
    { $mover ->
        [you] Tras { $square }, las { $other } juegan { $reply } y voltean { $squares } en el borde. Eso no te da ninguna jugada segura nueva, así que las { $other } ganan un tiempo.
       *[other] Tras { $square }, las { $other } juegan { $reply } y voltean { $squares } en el borde. Eso no les da a las { $mover } ninguna jugada segura nueva, así que las { $other } ganan un tiempo.
    }
reason-leaves-gap = { $square } deja un hueco de una casilla en { $gap }. Si las { $other } meten ahí una cuña, esa ficha no se puede voltear a lo largo del borde.
reason-takes-edge = { $square } captura { $squares } en el borde, y ninguna respuesta recupera lo capturado. No les da a las { $other } ninguna jugada segura nueva, así que gana un tiempo.
reason-allows-threat = Tras { $square }, las { $other } responden { $reply } y amenazan con tomar la esquina { $corner }.
reason-spends-corner = Tomar ya la esquina { $square } gasta una jugada de reserva, que vale más después, cuando escasean las jugadas seguras.

## Diagonals

reason-holds-diagonal =
    { $count ->
        [0] { $square } es una casilla X, pero domina toda la diagonal, así que las { $other } no pueden responder tomando la esquina { $corner }. Así se gana un tiempo: las { $other } no consiguen ninguna jugada segura nueva y tienen que jugar.
       *[other] { $square } es una casilla X, pero domina toda la diagonal, así que las { $other } no pueden responder tomando la esquina { $corner }. Es una jugada de reserva que les da a las { $other } una sola jugada segura nueva.
    }
reason-cuts-diagonal = { $square } voltea una ficha en la diagonal de las { $other }, y así amenaza con tomar la esquina { $corner }.
reason-allows-diagonal =
    { $mover ->
        [you] { $square } deja que las { $other } jueguen en la casilla X { $reply } y dominen toda la diagonal, así que no puedes responder tomando la esquina { $corner }.
       *[other] { $square } deja que las { $other } jueguen en la casilla X { $reply } y dominen toda la diagonal, así que las { $mover } no pueden responder tomando la esquina { $corner }.
    }

## The fight for moves

reason-leaves-key-square =
    { $count ->
        [one] Los dos colores quieren { $reply }. Tras { $square }, las { $other } llegan antes y voltean 1 ficha.
       *[other] Los dos colores quieren { $reply }. Tras { $square }, las { $other } llegan antes y voltean { $count } fichas.
    }
reason-takes-key-square = Las { $other } también quieren { $square }, como jugada tranquila que solo voltea fichas de dentro. Al jugar ahí antes, se les quita esa jugada.
reason-fills-hole = { $square } llena un hueco en el que las { $other } también podrían jugar con poco que perder. Al jugar ahí antes, se les quita esa jugada.
reason-quiet =
    { $count ->
        [0] { $square } es una jugada tranquila: solo voltea fichas de dentro y no les da a las { $other } ninguna jugada nueva.
        [one] { $square } es una jugada tranquila: solo voltea fichas de dentro y les da a las { $other } solo 1 jugada nueva.
       *[other] { $square } es una jugada tranquila: solo voltea fichas de dentro y les da a las { $other } { $count } jugadas nuevas.
    }
reason-allows-quiet-move =
    { $count ->
        [one] { $square } deja que las { $other } respondan { $reply }, una jugada tranquila que solo voltea una ficha de dentro, { $discs }.
       *[other] { $square } deja que las { $other } respondan { $reply }, una jugada tranquila que solo voltea fichas de dentro: { $discs }.
    }
reason-prepares-quiet-move =
    { $mover ->
        [you] { $square } prepara una jugada tranquila. Si las { $other } responden { $reply }, puedes jugar { $next } y voltear solo fichas de dentro.
       *[other] { $square } prepara una jugada tranquila. Si las { $other } responden { $reply }, las { $mover } pueden jugar { $next } y voltear solo fichas de dentro.
    }
reason-opens-little =
    { $count ->
        [0] { $square } solo voltea { $discs }, y no les da a las { $other } ninguna jugada nueva.
       *[other] { $square } solo voltea { $discs }, y les da a las { $other } una sola jugada nueva, { $squares }.
    }
reason-stays-compact = { $square } solo voltea { $discs }, y mantiene la posición compacta, con pocas casillas vacías alrededor de esas fichas.
reason-stays-central = { $square } se queda en el centro y solo voltea { $discs }. Al principio, tener pocas fichas, y en el centro, es lo que conserva más jugadas.
reason-flips-one = { $square } voltea una sola ficha, { $discs }. Voltear poco ahora conserva más jugadas para después.
reason-flips-outside =
    { $count ->
        [0] { $square } voltea { $discs } por fuera, junto a casillas vacías.
        [one] { $square } voltea { $discs } por fuera y les da a las { $other } una jugada nueva en { $squares }.
       *[other] { $square } voltea { $discs } por fuera y les da a las { $other } jugadas nuevas en { $squares }.
    }
reason-leaves-frontier =
    { $count ->
        [one]
            { $mover ->
                [you] { $square } te deja con 1 ficha en la frontera, junto a una casilla vacía.
               *[other] { $square } deja a las { $mover } con 1 ficha en la frontera, junto a una casilla vacía.
            }
       *[other]
            { $mover ->
                [you] { $square } te deja con { $count } fichas en la frontera, junto a casillas vacías.
               *[other] { $square } deja a las { $mover } con { $count } fichas en la frontera, junto a casillas vacías.
            }
    }
reason-builds-wall =
    { $mover ->
        [you] { $square } levanta un muro de { $count } fichas. Las { $other } pueden jugar a través de un muro, y tú no.
       *[other] { $square } levanta un muro de { $count } fichas. Las { $other } pueden jugar a través de un muro, y las { $mover } no.
    }
reason-breaks-wall = { $square } rompe el muro de las { $other } y les da jugadas nuevas en { $squares }.
reason-leaves-wall = { $square } deja en pie el muro de { $count } fichas de las { $other }. Nadie puede jugar a través de su propio muro, así que eso les quita jugadas a las { $other }.
reason-flips-and-leaves =
    { $count ->
        [one]
            { $instead ->
                [0] { $square } voltea 1 ficha y deja a las { $other } sin jugadas.
                [one] { $square } voltea 1 ficha y deja a las { $other } con 1 jugada.
               *[other] { $square } voltea 1 ficha y deja a las { $other } con { $instead } jugadas para elegir.
            }
       *[other]
            { $instead ->
                [0] { $square } voltea { $count } fichas y deja a las { $other } sin jugadas.
                [one] { $square } voltea { $count } fichas y deja a las { $other } con 1 jugada.
               *[other] { $square } voltea { $count } fichas y deja a las { $other } con { $instead } jugadas para elegir.
            }
    }
reason-leaves-safe-moves =
    { $count ->
        [0] Tras { $square }, las { $other } no tienen ninguna jugada segura: cada una de sus jugadas es una casilla X o cede una esquina.
        [one] Tras { $square }, las { $other } solo tienen 1 jugada segura.
       *[other] Tras { $square }, las { $other } tienen { $count } jugadas seguras para elegir.
    }
reason-opens-safe-moves = { $square } les abre a las { $other } nuevas jugadas seguras en { $squares }, así que tienen { $count } jugadas seguras para elegir.
reason-runs-short =
    { $count ->
        [0]
            { $mover ->
                [you] Tras { $square }, las { $other } responden { $reply }, y eso te deja sin jugadas seguras.
               *[other] Tras { $square }, las { $other } responden { $reply }, y eso deja a las { $mover } sin jugadas seguras.
            }
        [one]
            { $mover ->
                [you] Tras { $square }, las { $other } responden { $reply }, y eso te deja con solo 1 jugada segura.
               *[other] Tras { $square }, las { $other } responden { $reply }, y eso deja a las { $mover } con solo 1 jugada segura.
            }
       *[other]
            { $mover ->
                [you] Tras { $square }, las { $other } responden { $reply }, y eso te deja con { $count } jugadas seguras.
               *[other] Tras { $square }, las { $other } responden { $reply }, y eso deja a las { $mover } con { $count } jugadas seguras.
            }
    }
reason-left-with-moves =
    { $count ->
        [one]
            { $mover ->
                [you] Tras { $square }, las { $other } responden { $reply }, y eso te deja con solo 1 jugada.
               *[other] Tras { $square }, las { $other } responden { $reply }, y eso deja a las { $mover } con solo 1 jugada.
            }
       *[other]
            { $mover ->
                [you] Tras { $square }, las { $other } responden { $reply }, y eso te deja con { $count } jugadas para elegir.
               *[other] Tras { $square }, las { $other } responden { $reply }, y eso deja a las { $mover } con { $count } jugadas para elegir.
            }
    }
reason-loses-moves =
    { $mover ->
        [you] { $square } te cuesta jugadas: tras la respuesta de las { $other } en { $reply }, ya no puedes jugar { $squares }.
       *[other] { $square } les cuesta jugadas a las { $mover }: tras la respuesta de las { $other } en { $reply }, las { $mover } ya no pueden jugar { $squares }.
    }
reason-keeps-moves =
    { $mover ->
        [you] { $square } conserva más opciones: tras la mejor respuesta de las { $other }, { $reply }, todavía puedes jugar { $squares }.
       *[other] { $square } conserva más opciones: tras la mejor respuesta de las { $other }, { $reply }, las { $mover } todavía pueden jugar { $squares }.
    }
reason-only-safe-move = { $square } es la única jugada segura. Cada una de las demás es una casilla X o cede una esquina.
reason-takes-moves-away = { $square } les quita a las { $other } la opción de jugar en { $squares }. Contando las nuevas, si las hay, sus jugadas bajan de { $instead } a { $count }.
reason-leaves-fewest =
    { $count ->
        [one] { $square } les deja a las { $other } solo 1 jugada segura. Cualquier otra jugada segura les deja al menos { $instead }.
       *[other] { $square } les deja a las { $other } solo { $count } jugadas seguras. Cualquier otra jugada segura les deja al menos { $instead }.
    }
reason-poisoned = { $square } también voltea { $squares } en una segunda dirección, y eso deja que las { $other } jueguen { $reply }.
reason-poisons = { $square } envenena la jugada de las { $other } en { $reply }, que ahora también voltearía { $squares } por fuera.
reason-opens-best-reply = { $square } les abre { $reply } a las { $other }. Esa es su mejor respuesta, y solo voltea { $discs }.
reason-shuts-out = Tras { $square }, las { $other } no pueden jugar { $reply }.
reason-gets-there-first = Jugar primero en { $square } impide que las { $other } jueguen ahí.
reason-loses-good-move =
    { $mover ->
        [you] Conviene jugar { $next } ahora: tras { $square }, las { $other } responden { $reply }, y eso te impide jugar en { $next }.
       *[other] Conviene jugar { $next } ahora: tras { $square }, las { $other } responden { $reply }, y eso les impide a las { $mover } jugar en { $next }.
    }
reason-keeps-move =
    { $mover ->
        [you] { $next } puede esperar: tras { $square } y la mejor respuesta de las { $other }, { $reply }, todavía puedes jugar en { $next }.
       *[other] { $next } puede esperar: tras { $square } y la mejor respuesta de las { $other }, { $reply }, las { $mover } todavía pueden jugar en { $next }.
    }
reason-allows-costless-move =
    { $mover ->
        [you] { $square } deja que las { $other } respondan { $reply } sin perder nada: eso no te abre ninguna jugada nueva.
       *[other] { $square } deja que las { $other } respondan { $reply } sin perder nada: eso no les abre a las { $mover } ninguna jugada nueva.
    }
reason-corner-can-wait =
    { $mover ->
        [you] No hay prisa por tomar la esquina { $corner }. Tras { $square }, todavía puedes tomarla, respondan lo que respondan las { $other }, así que es una jugada de reserva.
       *[other] No hay prisa por tomar la esquina { $corner }. Tras { $square }, las { $mover } todavía pueden tomarla, respondan lo que respondan las { $other }, así que es una jugada de reserva.
    }
reason-leaves-good-move = Tras { $square }, las { $other } tienen una jugada cómoda en { $reply }, que solo voltea { $discs }.
reason-flips-anchor = { $square } les quita a las { $other } la jugada en { $reply } al voltear la ficha de { $anchor }, de la que depende esa jugada.
reason-leaves-easy-key-square = Los dos colores quieren { $reply }. Tras { $square }, las { $other } llegan antes y solo voltean { $discs }.
reason-sticks-out = { $square } sobresale y toca { $count } casillas vacías. Las fichas expuestas suelen darle jugadas al rival.
reason-tucks-in =
    { $count ->
        [0] { $square } llena un hueco, y su ficha no toca ninguna casilla vacía.
        [one] { $square } encaja entre las demás fichas y solo toca 1 casilla vacía.
       *[other] { $square } encaja entre las demás fichas y solo toca { $count } casillas vacías.
    }
reason-leaves-centre = { $square } se aleja del centro demasiado pronto.
reason-flips-few = { $square } solo voltea { $discs }.
reason-flips-mostly-inside =
    { $count ->
        [0] { $square } no voltea ninguna ficha de fuera.
        [one] { $square } solo voltea 1 ficha de fuera.
       *[other] { $square } solo voltea { $count } fichas de fuera.
    }
reason-cuts-in =
    { $count ->
        [one] { $square } corta por el centro: gana una ficha de dentro, { $discs }, y solo voltea una de fuera.
       *[other] { $square } corta por el centro: gana las fichas de dentro { $discs }, y solo voltea una de fuera.
    }
reason-gains-move =
    { $mover ->
        [you] { $square } te da una jugada nueva. Si las { $other } responden { $reply }, puedes jugar { $next } y voltear solo { $discs }.
       *[other] { $square } les da a las { $mover } una jugada nueva. Si las { $other } responden { $reply }, las { $mover } pueden jugar { $next } y voltear solo { $discs }.
    }
reason-spoils-own-move = { $square } voltea ya { $discs }, justo lo que hacía falta voltear para jugar en { $next }. Así se pierde esa buena jugada.
reason-poisoned-later = Conviene jugar { $next } ahora. Tras { $square }, las { $other } responden { $reply }, y entonces { $next } también voltearía { $squares } por fuera.
reason-removes-quiet-move = Las { $other } tienen una jugada tranquila en { $reply }. { $square } se la quita al voltear la ficha de { $anchor }, de la que depende esa jugada.
reason-forces-loud-answer = Tras { $square }, la mejor respuesta de las { $other } es { $reply }, que voltea { $discs } por fuera.

## The ending

reason-gains-stable = { $square } gana { $count } fichas estables, que nunca se pueden voltear.
reason-allows-stable = Tras { $square }, las { $other } responden { $reply } y ganan { $count } fichas estables, que nunca se pueden voltear.
reason-last-in-region = { $square } es la última casilla vacía de su zona, y los dos colores pueden jugar en ella. Es una jugada de reserva para quien llegue antes.
reason-odd-region = { $square } está en una zona de { $count } casillas vacías. Es un número impar, así que quien empieza ahí suele hacer también la última jugada de la zona.
reason-even-region = { $square } abre el juego en una zona de { $count } casillas vacías. Es un número par, así que cabe esperar que las { $other } hagan ahí la última jugada.
reason-leaves-odd-region = Tras { $square }, las { $other } juegan { $reply } y son las primeras en entrar en una zona de { $count } casillas vacías. Es un número impar, así que cabe esperar que también hagan ahí la última jugada.
reason-enters-closed-region = Las { $other } no tienen ninguna jugada en la zona de { $square }, así que no hay prisa por jugar ahí.
reason-forces-pass =
    { $mover ->
        [you] { $square } deja a las { $other } sin jugadas, así que puedes volver a jugar.
       *[other] { $square } deja a las { $other } sin jugadas, así que las { $mover } pueden volver a jugar.
    }
reason-must-pass =
    { $mover ->
        [you] Tras { $square }, las { $other } responden { $reply }. Entonces tienes que pasar, y las { $other } vuelven a jugar.
       *[other] Tras { $square }, las { $other } responden { $reply }. Entonces las { $mover } tienen que pasar, y las { $other } vuelven a jugar.
    }
reason-counted-out =
    { $count ->
        [one]
            { $mover ->
                [you] Con { $square }, la mejor secuencia es { $moves }, y termina con 1 ficha para ti y { $instead } para las { $other }.
               *[other] Con { $square }, la mejor secuencia es { $moves }, y termina con 1 ficha para las { $mover } y { $instead } para las { $other }.
            }
       *[other]
            { $mover ->
                [you] Con { $square }, la mejor secuencia es { $moves }, y termina con { $count } fichas para ti y { $instead } para las { $other }.
               *[other] Con { $square }, la mejor secuencia es { $moves }, y termina con { $count } fichas para las { $mover } y { $instead } para las { $other }.
            }
    }
