### What the lessons’ boards ask and show. “You” are always Black.

## Tasks, of 50 characters at most

task-any-move = Toca cualquier + para poner tu ficha.
task-any-unmarked-move = Esta vez no hay marcas. Busca tú una jugada.
task-flip = Voltea la ficha blanca de { $target }.
task-flip-lines =
    { $count ->
        [one] Voltea 1 línea con una sola jugada.
       *[other] Voltea { $count } líneas con una sola jugada.
    }
task-force-pass = Deja a las Blancas sin jugadas.
task-wipe-out = Termina la partida: voltea cada ficha blanca.
task-take-corner = Toma una esquina.
task-keep-corners = No dejes que las Blancas tomen una esquina.
task-stay-safe = Solo tienes una jugada segura. Encuéntrala.
task-punish-x-square = Hay una blanca en una casilla X. Gana la esquina.
task-punish-c-square = Hay una blanca en una casilla C. Gana la esquina.
task-secure = Consigue más fichas estables.
task-flip-few = Sin avaricia: busca la jugada que menos voltea.
task-restrict = Deja a las Blancas con el mínimo de jugadas.
task-squeeze = Fuerza una mala jugada blanca y gana una esquina.
task-play-quietly = Encuentra la jugada tranquila.
task-keep-wall = Juega seguro y sin romper el muro blanco.
task-take-key-square = Toma la casilla tranquila antes que las Blancas.
task-deny = Las Blancas quieren { $target }. Voltea su ancla.
task-poison = Las Blancas quieren { $target }. Envenena esa jugada.
task-gain-tempo = Juega seguro, sin dar nada nuevo a las Blancas.
task-wedge = Encuentra la cuña y avanza hacia la esquina.
task-hold-diagonal = Busca la casilla X que domina toda una diagonal.
task-cut-diagonal = Corta la diagonal blanca y llega a la esquina.
task-sacrifice = Ofrece una esquina: ataca el borde desequilibrado.
task-set-trap = Prepara la trampa de Stoner y luego ciérrala.
task-spring-trap = La trampa está lista. Ataca el borde blanco.
task-count = Cuenta cada jugada y su respuesta, y gana.
task-win-by-pass = Obliga a las Blancas a pasar, y gana.
task-win-by-parity = Empieza por la zona impar, y gana.

## Facts

fact-discs = Tus fichas: { $own }. Las de las Blancas: { $theirs }.
fact-won = Se acabó la partida: ganas { $score }.
fact-lost = Se acabó la partida: pierdes { $score }.
fact-your-moves =
    { $count ->
        [one] Tienes 1 jugada.
       *[other] Tienes { $count } jugadas.
    }
fact-white-moves =
    { $count ->
        [one] Ahora las Blancas tienen 1 jugada.
       *[other] Ahora las Blancas tienen { $count } jugadas.
    }
fact-corners = Las esquinas son { $squares }.
fact-x-squares = Las <b>casillas X</b> son { $squares }.
fact-c-squares = Las <b>casillas C</b> están resaltadas.
fact-open-to-you = Ahora puedes tomar { $corner }.
fact-open-to-white = Ahora las Blancas pueden tomar { $corner }.
fact-stable =
    { $count ->
        [one] Tienes 1 ficha estable.
       *[other] Tienes { $count } fichas estables.
    }
fact-frontier = Tu frontera está resaltada.
fact-wall = El muro blanco está resaltado.
fact-unbalanced-edge = Las cinco fichas blancas están resaltadas.
fact-odd-region = La zona impar está resaltada.
fact-quiet-for-white = Las Blancas tienen una jugada tranquila en { $target }.
fact-quiet-for-both = Aquí, { $target } es una jugada tranquila para ti y para las Blancas.
fact-anchor-for = El ancla de las Blancas para jugar { $target } está en { $anchor }.
fact-flips =
    { $count ->
        [one] { $square } voltea 1 ficha.
       *[other] { $square } voltea { $count } fichas.
    }
fact-brackets = La línea va desde { $square } hasta { $anchor }, y se voltea todo lo que hay en medio.
fact-lines =
    { $count ->
        [one] { $square } solo voltea 1 línea.
       *[other] { $square } voltea { $count } líneas a la vez.
    }
fact-corner = { $square } es una esquina: nunca se puede voltear.
fact-no-corner = { $square } no es una esquina.
fact-opens =
    { $count ->
        [one] Así les das a las Blancas 1 jugada nueva.
       *[other] Así les das a las Blancas { $count } jugadas nuevas.
    }
fact-opens-for-you =
    { $count ->
        [one] Eso te da 1 jugada nueva.
       *[other] Eso te da { $count } jugadas nuevas.
    }
fact-cuts-diagonal = { $square } pone una ficha en la gran diagonal y abre el camino hacia { $corner }.
fact-last-in-region = { $square } es la última jugada de su zona.
fact-no-chain = Ahora { $target } está entre dos fichas negras, pero sigue siendo blanca. No la atrapa ninguna línea que salga de { $square }.
fact-passes = Después de { $square }, las Blancas no pueden jugar y tienen que pasar.
fact-leaves =
    { $count ->
        [one] Así dejas a las Blancas con 1 jugada.
       *[other] Así dejas a las Blancas con { $count } jugadas.
    }
fact-leaves-fewest =
    { $count ->
        [one] { $square } deja a las Blancas con una sola jugada.
       *[other] { $square } deja a las Blancas con solo { $count } jugadas. Cualquier otra les deja más.
    }
fact-flips-fewest =
    { $count ->
        [one] { $square } es la única jugada que voltea solo 1 ficha.
       *[other] { $square } es la única jugada que voltea solo { $count } fichas.
    }
fact-nets-most =
    { $count ->
        [one] Las Blancas solo pueden voltearte 1 ficha, así que es tu mejor intercambio.
       *[other] Las Blancas pueden voltearte { $count } fichas, y aun así es tu mejor intercambio.
    }
fact-beside-corner = { $square } está junto a la esquina vacía { $corner }.
fact-gives-corner = { $square } deja que las Blancas tomen { $corner }.
fact-keeps-corners = Después de { $square }, las Blancas no pueden llegar hasta { $corner }.
fact-avoids-x-squares = { $square } es segura. Una casilla X les daría una esquina a las Blancas: { $squares }.
fact-avoids-c-squares =
    { $count ->
        [one] Con { $square } evitas la casilla C ({ $squares }).
       *[other] Con { $square } evitas las casillas C ({ $squares }).
    }
fact-attacks-c-square = { $square } ataca por el borde y amenaza con tomar { $corner }.
fact-secures =
    { $count ->
        [one] Ganas 1 ficha estable.
       *[other] Ganas { $count } fichas estables.
    }
fact-quiet = { $square } solo voltea por dentro y no les da jugadas nuevas a las Blancas.
fact-breaks-wall = { $square } rompe el muro.
fact-keeps-wall = { $square } deja el muro en pie.
fact-takes-key-square = { $square } era una jugada tranquila para ti y para las Blancas, y tú llegaste antes.
fact-denies = { $square } voltea el ancla de { $anchor }, y las Blancas ya no pueden jugar { $target }.
fact-poisons = { $square } envenena { $target }, que ahora voltearía más de una línea.
fact-free = { $square } es una jugada libre: solo tú podías hacerla, y no les da nada nuevo a las Blancas.
fact-wedge = { $square } es una cuña. Con una ficha blanca a cada lado, no se puede voltear por el borde.
fact-holds-diagonal = Después de { $square }, toda la diagonal es tuya y las Blancas no tienen ancla en ella.
fact-sacrifice = { $square } ofrece { $corner }. Si las Blancas la toman, metes una cuña al lado y llegas a la otra esquina.
fact-springs-trap = { $square } amenaza { $corner }. Si las Blancas voltean esa ficha por el borde, voltean también tu casilla X, y la otra esquina es tuya.
fact-plays-odd = { $square } está en la única zona impar, y deja las pares para las Blancas.

## How a wrong move misses a task, by the fact that it lacks

not-corner = { $square } no es la esquina.
not-attacks-c-square = { $square } no amenaza con tomar la esquina por el borde.
not-cuts-diagonal = { $square } no te abre el camino a una esquina por la diagonal.
not-secures = { $square } no hace estable ninguna de tus fichas.
not-takes-key-square = { $square } no es una jugada tranquila para ti y para las Blancas a la vez.
not-denies = { $square } no impide { $target } volteando su ancla.
not-poisons = { $square } no hace que la jugada de las Blancas en { $target } voltee una segunda línea.
not-wedge = { $square } no queda entre dos fichas blancas en un borde.
not-holds-diagonal = { $square } no es una casilla X que te deje toda la diagonal.
not-sacrifice = { $square } no ofrece la esquina que te daría una cuña.
not-springs-trap = { $square } no cierra la trampa.
not-plays-odd = { $square } no está en la zona impar.
not-nets-most = Tras { $square } y la respuesta de las Blancas que más voltea, no conservas más fichas de las que te dejaría otra jugada.
