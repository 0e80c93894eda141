### Starting a game, and the levels.

## A new game

set-aside = ¿Dejar para después tu partida sin terminar?
set-aside-stays = Se queda en Partidas, donde podrás continuarla.
set-aside-dial = Si vas perdiendo, «A tu medida» bajará su fuerza.
keep-playing-it = Seguir jugándola
will-not-count = Esta partida no contará en tus estadísticas.
game-setup = Color, hándicap, apertura y reloj
choose-sides = Color y reloj
choose-an-opponent = O elige un rival
ladder-key = Una estrella indica que ganaste sin ayuda. Los números miden la fuerza: con 200 puntos más se ganan unas tres partidas de cada cuatro.
beaten-unaided = Superado sin ayuda
other-opponents = «A tu medida» o una partida para dos
name-the-guest = Ponle nombre al invitado
lesson-to-beat = Lección: { $concept }
your-ladder = Tu escalera
about-beginner = Le gusta voltear fichas y no planea nada. Hasta los más pequeños pueden ganarle.
about-easy = Si puede, toma una esquina; si no, voltea todo lo posible. Para aprender las reglas.
about-medium = Prevé tu respuesta, y valora las buenas casillas y la libertad para jugar.
about-hard = Calcula varias jugadas, castiga los descuidos con las esquinas y remata a la perfección.
about-expert = Toda su fuerza, con hasta un segundo por jugada. Nunca falla a propósito.
about-puppy = Salta a las casillas del borde que están junto a una esquina vacía.
about-squirrel = Acumula fichas desde el principio y se queda sin jugadas.
about-tortoise = Se hace un caparazón de fichas por fuera, y así te deja todas las jugadas.
about-crab = Corretea por los bordes y deja huecos en los que puedes colarte.
about-fox = Le gusta alinear cinco fichas en un borde, una forma más débil de lo que parece.
about-bear = Se lanza sobre casi cualquier esquina, aunque se la dejes como cebo.
about-owl = Es sabio toda la partida, pero olvida quién hará la última jugada en cada hueco.
about-wolf = No tiene malos hábitos y sigue el rastro más lejos que el nivel Difícil.
about-elephant = Planea con mucha antelación y poco a poco te va dejando sin jugadas.
about-octopus = Maneja muchos planes a la vez. Solo el nivel Experto ve más lejos.
about-adaptive = Se hace más fuerte cuando ganas y más suave cuando pierdes, nunca a media partida. Ahora está en { $dial } de 100.
about-player = Por turnos, en este tablero. La partida se guarda para cada cual y cuenta en el cara a cara.
about-guest = Dos personas juegan por turnos en este tablero, sin la máquina.
guest-name = Nombre del invitado (opcional)
guest-name-taken = Aquí ya hay alguien que se llama { $name }. Ponle otro nombre al invitado o elige un jugador de la lista.
your-color = Tu color
moves-first = Juegan primero.
moves-second = Juegan después.
handicap = Hándicap
handicap-note = Esquinas de regalo al empezar, para que el lado más débil tenga una partida reñida.
handicap-none = Ninguno
handicap-yours =
    { $count ->
        [one] 1 esquina para ti
       *[other] { $count } esquinas para ti
    }
handicap-opponents =
    { $count ->
        [one] 1 esquina para tu rival
       *[other] { $count } esquinas para tu rival
    }
handicap-computers =
    { $count ->
        [one] 1 esquina para la máquina
       *[other] { $count } esquinas para la máquina
    }
handicap-theirs =
    { $count ->
        [one] 1 esquina para { $who }
       *[other] { $count } esquinas para { $who }
    }
random-opening = Empezar con una apertura al azar, tipo XOT
random-opening-note = Las ocho primeras jugadas se hacen solas y dejan la partida igualada.
start-the-game = Empezar la partida

## After a game against a rung of the ladder

climb-next = ¡Superaste el nivel { $level } sin ayuda! Este es el siguiente escalón:
climb-top = ¡Superaste el nivel { $level } sin ayuda, y ya no queda ningún rival más fuerte!
climb-stuck = El nivel { $level } es un hueso duro de roer. Puedes probar antes otra cosa:
climb-play = Jugar contra { $level }

## Levels

level-beginner = Principiante
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-adaptive = A tu medida
level-puppy = Perrito
level-squirrel = Ardilla
level-tortoise = Tortuga
level-crab = Cangrejo
level-fox = Zorro
level-bear = Oso
level-owl = Búho
level-wolf = Lobo
level-elephant = Elefante
level-octopus = Pulpo
clock-legend = Reloj
clock-time = Tiempo por jugador
clock-added = Tiempo añadido por jugada
clock-minutes =
    { $count ->
        [0] Sin reloj
        [one] 1 minuto cada uno
       *[other] { $count } minutos cada uno
    }
clock-increment =
    { $count ->
        [0] Sin tiempo añadido
        [one] más 1 segundo por jugada
       *[other] más { $count } segundos por jugada
    }
clock-note = Empieza a correr tras la primera jugada. Se detiene con la pausa, y también si el servidor se reinicia; en ese caso se devuelve el tiempo de ese turno.
replies-are-drawn = La máquina hace las jugadas de las partidas del explorador, cada una con la frecuencia con que se jugó. Cuando se acaban, sigue el rival que elijas.
