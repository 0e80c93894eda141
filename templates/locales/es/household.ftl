### Settings, players, devices and tokens.

## Settings

language = Idioma
browsers-language = El del navegador
board-color = Color del tablero
felt-green = Verde
felt-blue = Azul
felt-wood = Madera
felt-plum = Ciruela
felt-contrast = Alto contraste
while-playing = Mientras juegas
setting-marks = Marcar con + las jugadas válidas
setting-letters = Letras en las fichas
setting-letters-note = T en las tuyas, M en las de la máquina.
setting-large = Casillas más grandes
setting-large-note = Si el tablero no cabe, se puede desplazar.
setting-motion = Animaciones
setting-motion-note = Las fichas caen y giran, salvo que tu dispositivo pida reducir el movimiento.
setting-sound = Sonido
setting-sound-note = Las fichas hacen clic, y al ganar suena una melodía. Necesita JavaScript.
setting-pause = Pausar cuando no estoy
setting-pause-note = Cuando sales de la página, cierras el navegador o pasas media hora sin jugar.
done-settings = Ajustes guardados.

## Players

players-and-devices = Jugadores y dispositivos
players-and-devices-about = Comparte este navegador, lleva tus partidas a otro, descárgalas o elimínalas todas.
who-is-playing = ¿Quién juega?
player-is = { $who }
player-numbered = { $who } ({ $number })
playing-now = (ahora)
players-about = Cada jugador tiene sus propias partidas, ajustes y estadísticas. No hay contraseñas.
your-name = Tu nombre
add = Añadir
name-blank = Escribe un nombre que se pueda ver.
name-too-long = Ese nombre es demasiado largo. Puede tener hasta { $limit } caracteres.
name-taken = En uno de tus navegadores ya hay alguien que se llama «{ $name }».
done-name = Se guardaron tu nombre y tu avatar.
your-data = Tus datos
download-all-mine = Descargar todas mis partidas y estudios
delete-this-player = Eliminar este jugador
ask-delete-player = ¿Eliminar a { $name }?
ask-delete-unnamed = ¿Eliminar este jugador?
delete-player-loses = Se eliminarán todas las partidas, estudios, colecciones, estadísticas, lecciones, problemas y ajustes de este jugador, en todos los navegadores, y no se podrá deshacer. Quizá quieras <a href="{ $link }">descargar las partidas y los estudios</a> antes.
delete-player-stays-in-backups = Las copias de seguridad anteriores seguirán incluyendo a este jugador hasta que se sustituyan o las borre quien administra Reversi.
delete-player-leaves-others = Quienes jugaron contra esta persona conservarán esas partidas, pero sin su nombre.
delete-everything = Eliminar todo
keep-this-player = Conservar este jugador
done-delete-player = Se eliminó a { $name }.
done-delete-unnamed = Jugador eliminado.
done-delete-player-before = Ese jugador ya no está aquí.

## Devices

another-device = Jugar en otro dispositivo
another-device-about = Pide un código en el navegador que tiene tus partidas y escríbelo en el otro. Así las tendrás en los dos.
get-a-code = Pedir un código
your-code = Tu código
code-instructions =
    { $count ->
        [one] En el otro dispositivo, escanea la imagen, o abre <b>{ $link }</b> y escribe el código. Sirve una sola vez y vence en un minuto.
       *[other] En el otro dispositivo, escanea la imagen, o abre <b>{ $link }</b> y escribe el código. Sirve una sola vez y vence en { $count } minutos.
    }
code-address-is-local = Esa dirección solo funciona en este equipo. Para usar otro dispositivo, quien administra Reversi debe abrirlo antes a la red de la casa; así tendrá una dirección que funcione allí.
qr-code = Código QR del enlace
code-spent = Ese código ya se usó o venció. Puedes pedir otro.
enter-a-code = Escribir un código
code-about = Un código trae a este navegador a un jugador con sus partidas. Quienes ya juegan aquí también se quedan.
code = Código
continue = Continuar
code-wrong = Ese código está mal escrito, ya se usó o tiene más de { $count } minutos. Revísalo o pide uno nuevo.
linked-browsers = Navegadores vinculados
browser-this = { $text } (este)
browser-other = { $text }
browser-unknown-this = Este navegador
browser-unknown = Un navegador
sign-out = Cerrar sesión
sign-out-revokes-token = Al cerrar la sesión de un navegador también se revoca tu token de la API, si se creó en él.
ask-sign-out-here = ¿Cerrar la sesión en este navegador?
ask-sign-out-there = ¿Cerrar la sesión en { $text }?
ask-sign-out-unknown = ¿Cerrar la sesión en ese navegador?
sign-out-here-loses = Ya no podrás abrir aquí tus partidas, estadísticas y problemas. Seguirán en tus otros navegadores, y para volver necesitarás un código de uno de ellos.
sign-out-there-loses = Tus partidas, estadísticas y problemas no se podrán abrir en ese navegador hasta que reciba un código nuevo. Aquí los seguirás teniendo.
stay-signed-in = Mantener la sesión
done-sign-out-here = Se cerró la sesión de { $who } en este navegador.
done-sign-out-there = Se cerró la sesión en ese navegador.
last-browser-stays = Ahora este es tu único navegador, así que la sesión sigue abierta. Si no, perderías el acceso a tus partidas.

## API tokens

for-programmers = Para programadores
token-about = Con un token, un script puede actuar en tu nombre a través de <a href="{ $link }">la API</a>: jugar, responder a tus problemas, cambiarte el nombre, y leer, añadir y eliminar tus partidas, estudios y colecciones.
have-token = Tienes uno.
have-no-token = No tienes ninguno.
issue-token = Crear un token
show-token = Ver el token
replace-token = Reemplazar el token
revoke-token = Revocar el token
your-token = Tu token
token-warning = Quien lo tenga puede jugar por ti, responder a tus problemas, cambiarte el nombre, y leer, añadir y eliminar tus partidas, estudios y colecciones. Solo se puede ver en este navegador.
token-is-elsewhere = Tu token no se puede ver en este navegador. Para tener uno que sí se vea aquí, reemplázalo.
token-is-newer = Tu token se reemplazó después de abrirse esa página, así que el nuevo no se revocó.
ask-replace-token = ¿Reemplazar tu token?
ask-revoke-token = ¿Revocar tu token?
token-loses = Todos los scripts que usen el token actual dejarán de funcionar, y ese token no se podrá recuperar.
done-revoke = Token revocado.

## The API's reference page

api-reference = Referencia de la API
api-first-call = Pide una jugada. No hace falta token y no se guarda nada:
api-conventions = Los cuerpos son JSON, sea cual sea su tipo de contenido, y un campo desconocido se rechaza indicando su nombre. Las casillas se devuelven en minúsculas y se aceptan en mayúsculas o minúsculas. Los pases forzados se hacen automáticamente. Todo error es un <a href="#Problem">Problem</a>. Esta misma referencia está disponible para programas como <a href="{ $link }">OpenAPI 3.1</a>.
api-calls = Llamadas
api-shapes = Esquemas
api-optional = opcional
api-needs-token = Necesita un token.
api-takes = Recibe <a href="{ $link }">{ $text }</a>.
api-answers = Responde { $number } con <a href="{ $link }">{ $text }</a>.
api-answers-text = Responde { $number } con texto.
api-answers-nothing = Responde { $number }, sin cuerpo.
api-in-order = Los ejemplos funcionan si se ejecutan en orden, en una misma terminal que tenga curl y jq.
add-a-player = Añadir un jugador
their-name = Nombre
choose-a-face = Elige un avatar
face-number = Avatar { $number }
your-name-and-face = Tu nombre y tu avatar
family = La familia
family-stars = <b>{ $count }</b> de { $total } estrellas
family-week = En los últimos 7 días
family-games =
    { $count ->
        [0] Ninguna partida
        [one] 1 partida (ganadas: { $own })
       *[other] { $count } partidas (ganadas: { $own })
    }
family-puzzles =
    { $count ->
        [0] Ningún problema resuelto
        [one] 1 problema resuelto
       *[other] { $count } problemas resueltos
    }
code-name-is-here = El código es de «{ $name }», y en este navegador ya hay alguien con ese nombre. Ponle otro a quien ya está aquí.
new-name-for = Nuevo nombre para quien ya se llama { $name } aquí
browser-used-at = Último uso: { $date }, { $time } aproximadamente.
browser-linked-at = Vinculado: { $date }, { $time }.
