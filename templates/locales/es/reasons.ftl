### The coach's reasons. Each is said of one move, $square, which $mover plays against $other.
### $other is "Negras" or "Blancas", so it takes "las" and a plural verb. So does $mover, unless it is
### "you", the reader: every message that names $mover selects on it.
### safe move = jugada segura; waiting move = jugada de espera; spare move = jugada de reserva.
### inside disc = ficha de dentro; on the outside = de fuera, por fuera; hole, gap = hueco.
### capture = capturar; easy move = jugada cómoda; foothold = apoyo.

## Corners

reason-takes-corner =
    { $count ->
        [one] { $square } toma una esquina, y una esquina nunca se puede voltear.
       *[other] { $square } toma una esquina y asegura en el borde { $count } fichas que nunca se pueden voltear.
    }
reason-gives-corner = { $square } deja que las { $other } tomen la esquina { $corner }.
reason-ignores-threat = Las { $other } amenazan con tomar la esquina { $corner }, y { $square } no lo impide.
reason-defends-corner = { $square } frena la amenaza de las { $other } de tomar la esquina { $corner }.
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

reason-corner-goes-anyway = Aquí ninguna jugada puede impedir que las { $other } tomen la esquina { $corner }.
reason-corner-is-not-worth-keeping = { $square } cede la esquina { $corner }. Defenderla costaría lo mismo o más en otra parte del tablero.
reason-corner-is-not-worth-taking = { $square } deja expuesta la esquina { $corner }. Las { $other } pueden tomarla, pero tienen otra jugada igual de buena o mejor.
reason-x-square-for-lack-of-moves = { $square } es una casilla X, pero no queda ninguna jugada segura, y las { $other } no pueden responder tomando la esquina { $corner }.
reason-x-square-gives-nothing-yet = { $square } es una casilla X, pero las { $other } no pueden responder tomando la esquina { $corner }.
reason-x-square-under-threat = { $square } es una casilla X y arriesga la esquina { $corner }: las { $other } no pueden tomarla enseguida, pero pueden amenazarla con { $reply }. Protegerla costaría al menos lo mismo en otra parte.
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
reason-gives-corner-for-free-moves =
    { $mover ->
        [you] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, puedes responder { $next } y guardar { $squares } para después, porque las { $other } no pueden jugar ahí.
       *[other] { $square } cede a propósito la esquina { $corner }. Si las { $other } la toman, las { $mover } pueden responder { $next } y guardar { $squares } para después, porque las { $other } no pueden jugar ahí.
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
reason-waits = { $square } es una jugada de espera en el borde. No les abre a las { $other } ninguna jugada segura nueva, y ahora son ellas las que tienen que buscar dónde jugar.
reason-allows-waiting-move =
    { $mover ->
        [you] { $square } deja que las { $other } hagan una jugada de espera en el borde, en { $reply }. Eso no te abre ninguna jugada segura nueva, así que las { $other } ganan un tiempo.
       *[other] { $square } deja que las { $other } hagan una jugada de espera en el borde, en { $reply }. Eso no les abre a las { $mover } ninguna jugada segura nueva, así que las { $other } ganan un tiempo.
    }
reason-spends-free-move = Las { $other } no pueden jugar { $square }, así que es una jugada de reserva que se puede guardar para después.
reason-shared-move-first =
    { $mover ->
        [you] { $square } va primero, porque las { $other } también podrían jugar ahí. Tras la mejor respuesta de las { $other }, { $reply }, todavía puedes jugar { $next }.
       *[other] { $square } va primero, porque las { $other } también podrían jugar ahí. Tras la mejor respuesta de las { $other }, { $reply }, las { $mover } todavía pueden jugar { $next }.
    }
reason-leaves-hole = { $square } abre un hueco en el borde, en { $gap }, donde solo pueden jugar las { $other }. Eso les da una jugada de espera para después.
reason-has-no-waiting-move =
    { $mover ->
        [you] Tras { $square }, las { $other } responden { $reply }, y eso te deja sin jugadas de espera en los bordes.
       *[other] Tras { $square }, las { $other } responden { $reply }, y eso deja a las { $mover } sin jugadas de espera en los bordes.
    }
reason-has-waiting-move =
    { $mover ->
        [you] Tras { $square } y la mejor respuesta de las { $other }, { $reply }, tienes una jugada de espera en { $next }: está en el borde y no les abre a las { $other } ninguna jugada segura nueva.
       *[other] Tras { $square } y la mejor respuesta de las { $other }, { $reply }, las { $mover } tienen una jugada de espera en { $next }: está en el borde y no les abre a las { $other } ninguna jugada segura nueva.
    }
reason-allows-capture =
    { $mover ->
        [you] Tras { $square }, las { $other } juegan { $reply } y capturan { $squares } en el borde, y no puedes recuperar de inmediato lo perdido.
       *[other] Tras { $square }, las { $other } juegan { $reply } y capturan { $squares } en el borde, y las { $mover } no pueden recuperar de inmediato lo perdido.
    }
reason-defends-edge = { $square } frena la amenaza de las { $other } de jugar { $reply } y voltear { $squares } en el borde.
reason-loses-edge =
    { $mover ->
        [you] Tras { $square }, las { $other } juegan { $reply } y capturan { $squares } en el borde. Eso no te abre ninguna jugada segura nueva, así que las { $other } ganan un tiempo.
       *[other] Tras { $square }, las { $other } juegan { $reply } y capturan { $squares } en el borde. Eso no les abre a las { $mover } ninguna jugada segura nueva, así que las { $other } ganan un tiempo.
    }
reason-leaves-gap = { $square } deja que las { $other } metan una cuña en { $reply }, entre dos fichas del borde. Una cuña es difícil de voltear y sirve de apoyo para tomar el borde.
reason-takes-edge = { $square } captura { $squares } en el borde, y las { $other } no pueden recuperar de inmediato lo perdido. No les abre ninguna jugada segura nueva, así que gana un tiempo.
reason-allows-threat = Tras { $square }, las { $other } responden { $reply } y amenazan con tomar la esquina { $corner }.
reason-threatens-corner = { $square } amenaza con tomar la esquina { $corner } en la próxima jugada.
reason-spends-corner = Tomar ya la esquina { $square } gasta una jugada de reserva, que vale más después, cuando escasean las jugadas seguras.

## Diagonals

reason-holds-diagonal =
    { $count ->
        [0] { $square } es una casilla X, pero domina toda la diagonal, así que las { $other } no pueden responder tomando la esquina { $corner }. Así se gana un tiempo: las { $other } no consiguen ninguna jugada segura nueva y tienen que jugar.
       *[other] { $square } es una casilla X, pero domina toda la diagonal, así que las { $other } no pueden responder tomando la esquina { $corner }. Es una jugada de reserva que les da a las { $other } una sola jugada segura nueva.
    }
reason-diagonal-buys-time = { $square } es una casilla X, jugada a propósito para ganar una jugada. Domina toda la diagonal, así que las { $other } no pueden responder tomando la esquina { $corner }. Pueden gastar una jugada, { $reply }, en cortar la diagonal, y solo entonces amenazan esa esquina.
reason-cuts-diagonal = { $square } voltea una ficha en la diagonal de las { $other }, y así amenaza con tomar la esquina { $corner }.
reason-allows-diagonal =
    { $mover ->
        [you] { $square } deja que las { $other } jueguen en la casilla X { $reply } y dominen toda la diagonal, así que no puedes responder tomando la esquina { $corner }.
       *[other] { $square } deja que las { $other } jueguen en la casilla X { $reply } y dominen toda la diagonal, así que las { $mover } no pueden responder tomando la esquina { $corner }.
    }
reason-diagonal-is-cut = { $square } es una casilla X, que solo es segura mientras las { $other } no tengan ninguna ficha en la diagonal. Las { $other } responden { $reply }, cortan la diagonal y amenazan con tomar la esquina { $corner }.

## The fight for moves

reason-leaves-key-square = Los dos colores quieren { $reply }. Tras { $square }, las { $other } llegan antes.
reason-takes-key-square = { $square } ocupa una casilla que también quieren las { $other }: para ellas sería una jugada tranquila, que solo voltea fichas de dentro.
reason-takes-easy-key-square = { $square } ocupa una casilla que también quieren las { $other }: ahí solo voltearían { $discs }.
reason-quiet =
    { $count ->
        [0] { $square } es una jugada tranquila: solo voltea fichas de dentro y no les da a las { $other } ninguna jugada nueva.
        [one] { $square } es una jugada tranquila: solo voltea fichas de dentro y les da a las { $other } una sola jugada nueva.
       *[other] { $square } es una jugada tranquila: solo voltea fichas de dentro y les da a las { $other } solo { $count } jugadas nuevas.
    }
reason-allows-quiet-move =
    { $count ->
        [one] { $square } deja que las { $other } respondan { $reply }, una jugada tranquila que solo voltea una ficha de dentro, { $discs }.
       *[other] { $square } deja que las { $other } respondan { $reply }, una jugada tranquila que solo voltea fichas de dentro: { $discs }.
    }
reason-opens-little =
    { $count ->
        [0] { $square } solo voltea { $discs }, y no les da a las { $other } ninguna jugada nueva.
       *[other] { $square } solo voltea { $discs }, y les da a las { $other } una sola jugada nueva, { $squares }.
    }
reason-opens-at-most-one =
    { $count ->
        [0] { $square } no les da a las { $other } ninguna jugada nueva.
       *[other] { $square } les da a las { $other } una sola jugada nueva, { $squares }.
    }
reason-stays-central = { $square } se queda en el centro y solo voltea { $discs }. Al principio, tener pocas fichas, y en el centro, es lo que conserva más jugadas.
reason-flips-one = { $square } voltea una sola ficha, { $discs }, y a las { $other } solo les abre { $squares }.
reason-flips-outside =
    { $count ->
        [0] { $square } voltea { $discs } por fuera, junto a casillas vacías.
        [one] { $square } voltea { $discs } por fuera y les da a las { $other } una jugada nueva en { $squares }.
       *[other] { $square } voltea { $discs } por fuera y les da a las { $other } jugadas nuevas en { $squares }.
    }
reason-flips-many =
    { $count ->
        [0] { $square } voltea { $instead } fichas y así deja más fichas por fuera, junto a casillas vacías.
        [one] { $square } voltea { $instead } fichas y les da a las { $other } una jugada nueva en { $squares }.
       *[other] { $square } voltea { $instead } fichas y les da a las { $other } jugadas nuevas en { $squares }.
    }
reason-opens-nothing-good =
    { $count ->
        [0] { $square } no les da a las { $other } ni una sola jugada nueva.
        [one] { $square } les da a las { $other } una sola jugada nueva, { $squares }, y esa casilla está junto a una esquina vacía.
       *[other] { $square } solo les abre a las { $other } las casillas { $squares }, y cada una está junto a una esquina vacía.
    }
reason-builds-wall =
    { $mover ->
        [you] { $square } forma un muro de { $count } fichas. Ese muro les da jugadas a las { $other }, y a ti no te da ninguna.
       *[other] { $square } forma un muro de { $count } fichas. Ese muro les da jugadas a las { $other }, y a las { $mover } no les da ninguna.
    }
reason-breaks-wall =
    { $count ->
        [one] { $square } rompe el muro de las { $other } y les da una jugada nueva en { $squares }.
       *[other] { $square } rompe el muro de las { $other } y les da jugadas nuevas en { $squares }.
    }
reason-leaves-wall = { $square } deja en pie el muro de { $count } fichas de las { $other }. Mientras siga ahí, las { $other } tendrán pocas jugadas por ese lado.
reason-breaks-wall-least = Todas las jugadas seguras rompen el muro de las { $other }. { $square } lo hace con cuidado: solo voltea { $discs }.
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
reason-leaves-moves = Tras { $square }, las { $other } tienen { $count } jugadas para elegir, entre ellas { $squares }.
reason-leaves-one-move = { $square } deja a las { $other } con una sola jugada válida, { $reply }.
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
reason-only-safe-move = { $square } es la única jugada segura. Cualquier otra es una casilla X o cede una esquina.
reason-takes-moves-away = { $square } les quita a las { $other } sus jugadas en { $squares }, porque voltea las fichas que necesitan para hacerlas. En total, sus jugadas bajan de { $instead } a { $count }.
reason-leaves-fewest =
    { $count ->
        [one] { $square } les deja a las { $other } solo 1 jugada segura. Cualquier otra jugada segura les deja al menos { $instead } jugadas seguras.
       *[other] { $square } les deja a las { $other } solo { $count } jugadas seguras. Cualquier otra jugada segura les deja al menos { $instead } jugadas seguras.
    }
reason-poisoned = { $square } también voltea { $squares } en una segunda dirección, y eso deja que las { $other } jueguen { $reply }.
reason-poisons = { $square } envenena la jugada de las { $other } en { $reply }, que ahora también voltearía { $squares } por fuera.
reason-makes-reply-dearer = Tras { $square }, jugar { $reply } ya no les conviene tanto a las { $other }, porque también voltearían { $squares } por fuera.
reason-opens-best-reply = { $square } les abre a las { $other } una buena jugada en { $reply }, que solo voltea { $discs }.
reason-shuts-out = Tras { $square }, las { $other } no pueden jugar { $reply }.
reason-gets-there-first = Es mejor jugar { $square } antes de que puedan hacerlo las { $other }.
reason-loses-good-move =
    { $mover ->
        [you] El orden importa. Tras { $square }, las { $other } responden { $reply }, y ya no puedes jugar { $next }.
       *[other] El orden importa. Tras { $square }, las { $other } responden { $reply }, y las { $mover } ya no pueden jugar { $next }.
    }
reason-keeps-move =
    { $mover ->
        [you] Al empezar por { $square }, { $next } queda para después: tras la mejor respuesta de las { $other }, { $reply }, todavía puedes jugar { $next }.
       *[other] Al empezar por { $square }, { $next } queda para después: tras la mejor respuesta de las { $other }, { $reply }, las { $mover } todavía pueden jugar { $next }.
    }
reason-allows-costless-move =
    { $mover ->
        [you] { $square } deja que las { $other } respondan { $reply } sin perder nada: eso no te abre ninguna jugada nueva.
       *[other] { $square } deja que las { $other } respondan { $reply } sin perder nada: eso no les abre a las { $mover } ninguna jugada nueva.
    }
reason-corner-can-wait =
    { $mover ->
        [you] La esquina { $corner } puede esperar: tras { $square }, todavía puedes tomarla, respondan lo que respondan las { $other }.
       *[other] La esquina { $corner } puede esperar: tras { $square }, las { $mover } todavía pueden tomarla, respondan lo que respondan las { $other }.
    }
reason-leaves-good-move = Tras { $square }, las { $other } tienen una jugada cómoda en { $reply }, que solo voltea { $discs }.
reason-flips-anchor = { $square } voltea { $anchor }, la ficha que las { $other } necesitan para jugar { $reply }, y así les quita esa jugada.
reason-leaves-easy-key-square = Los dos colores quieren { $reply }. Tras { $square }, las { $other } llegan antes y solo voltean { $discs }.
reason-leaves-centre = { $square } se aleja del centro demasiado pronto.
reason-flips-few = { $square } solo voltea { $discs }.
reason-flips-mostly-inside =
    { $count ->
        [0] Ninguna de las fichas que voltea { $square } está por fuera.
        [one] Solo una de las fichas que voltea { $square } está por fuera.
       *[other] Solo { $count } de las fichas que voltea { $square } están por fuera.
    }
reason-cuts-in =
    { $count ->
        [one] { $square } entra por el centro y gana una ficha de dentro: { $discs }.
       *[other] { $square } corta por el centro y gana fichas de dentro: { $discs }.
    }
reason-spoils-own-move =
    { $mover ->
        [you] El orden importa. { $square } voltea { $discs }, y entonces ya no puedes jugar { $next }.
       *[other] El orden importa. { $square } voltea { $discs }, y entonces las { $mover } ya no pueden jugar { $next }.
    }
reason-poisoned-later = Conviene jugar { $next } ahora. Tras { $square }, las { $other } responden { $reply }, y entonces { $next } también voltearía { $squares } por fuera.
reason-removes-easy-move = { $square } voltea { $anchor }, y así les quita a las { $other } la jugada cómoda en { $reply }, que solo voltearía { $discs }.

## The ending

reason-gains-stable = { $square } gana { $count } fichas estables, que nunca se pueden voltear.
reason-allows-stable = Tras { $square }, las { $other } responden { $reply } y ganan { $count } fichas estables, que nunca se pueden voltear.
reason-last-in-region = { $square } es la última casilla vacía de su zona, y los dos colores pueden jugar ahí. Quien la ocupa gana una jugada.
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
    }{ $passes ->
        [0] { "" }
       *[other] { " " }Antes de { $squares } hay un pase.
    }
