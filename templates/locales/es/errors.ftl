### Error pages. Each has a heading, and then what to do about it.

error-did-not-work = No funcionó, y no se cambió nada
error-unreadable = No se pudo leer la dirección o el formulario.
error-unreadable-value = No se pudo leer el valor de «{ $text }» en la dirección o el formulario.
error-form-too-large = El formulario supera el límite de { $limit } KiB.
error-cut-short = Lo que envió tu navegador llegó incompleto o tardó demasiado.
error-read-only = En una partida importada no se puede jugar. Ábrela en Partidas y elige «Seguir desde aquí».
error-wrong-seat = Las { $side } no pueden hacer eso ahora.

error-not-found = Aquí no hay nada
error-not-found-advice = Puede que la dirección esté mal escrita, o que lo que buscas se haya eliminado o sea de otro jugador.
error-no-puzzle-advice = Ese problema no existe. Encontrarás otros en Práctica.
error-unfinished = Esta partida aún no ha terminado
error-unfinished-advice = La revisión estará lista cuando termine.
error-upload-gone = Ese archivo ya no está aquí
error-upload-gone-advice = Un archivo con varias partidas se guarda media hora como máximo. <a href="{ $link }">Vuelve a elegirlo.</a>

## The wrong player

error-page-of = Esa página era de { $name }
error-other-player = Esa página era de otro jugador
error-nobodys-page = Esa página es de antes de que llegara este jugador
error-other-player-advice = Este navegador cambió de jugador después de abrirse la página, así que no se modificó nada.
error-signed-out-advice = La sesión de este navegador se cerró después de abrirse la página, así que no se cambió nada. Para volver a entrar, <a href="{ $link }">escribe un código</a>.
error-player-gone-advice = Ese jugador se eliminó o no está en este navegador, así que no se cambió nada.
switch-back = Volver a jugar como { $who }
error-named-rival-away = { $name } no está en este navegador
error-rival-away = El otro jugador no está en este navegador
error-rival-away-advice = Una partida entre dos personas se juega en un solo tablero, en un navegador en el que estén las dos. No se cambió nada.

## The browser

error-no-cookie = Este navegador rechaza las cookies
error-no-cookie-advice = Reversi usa una cookie para saber cuál es tu partida. Permite las cookies de este sitio e inténtalo otra vez.
error-wrong-address = Usa la dirección segura
error-wrong-address-advice = Reversi solo puede guardar tus partidas en <a href="{ $link }">{ $link }</a>. Aquí no se cambió nada. Abre esa dirección, con las cookies permitidas, e inténtalo otra vez.
error-cross-site = Eso llegó desde otro sitio
error-cross-site-advice = Reversi solo acepta jugadas de sus propias páginas, así que no se cambió nada. Si estabas en una de ellas, quien administra este servidor tiene que configurar su URL pública.

## The server, in the one line that the board's status has room for

brief-busy = La máquina está ocupada y no se cambió nada. Prueba en un momento.
brief-not-saved = No se pudo guardar. Tu partida sigue en la última jugada guardada.

## The server

error-busy = La máquina está ocupada
error-busy-advice = Está pensando para mucha gente a la vez. No se perdió nada. Inténtalo otra vez en un momento.
error-no-room-advice = Ahora mismo está enviando o recibiendo otros archivos grandes. No se cambió nada. Inténtalo otra vez en un momento.
error-too-often = Demasiados intentos
error-too-often-advice =
    { $count ->
        [one] Espera un minuto e inténtalo otra vez.
       *[other] Espera { $count } minutos e inténtalo otra vez.
    }
error-locked = No se pudo guardar en este momento
error-locked-advice = Otro programa tiene bloqueada la base de datos. Tu partida está a salvo hasta la última jugada guardada. Inténtalo otra vez en un momento.
error-cannot-save = No se pudo guardar
error-cannot-save-advice = El disco del servidor está lleno o no se puede escribir en él. Tu partida está a salvo hasta la última jugada guardada. Avisa a quien administra el servidor.
error-database-lost-advice = El archivo que contiene las partidas se eliminó o está dañado. Avisa a quien administra el servidor: en el log se explica cómo recuperarlas.
error-internal = Algo salió mal
error-internal-advice = La culpa es del servidor, no tuya. Tu partida está a salvo hasta la última jugada guardada. Inténtalo otra vez.
error-too-many-studies = Llegaste al límite de { $limit } estudios. Elimina uno para hacer espacio.
error-too-many-collected = En tus colecciones caben { $limit } 000 partidas en total. Elimina una colección para hacer espacio.
error-too-many-variations = En el tablero de análisis no caben más variantes. Vuelve atrás y guárdalo como estudio, donde caben muchas más.
