### Studies, drills and collections.

your-studies = Tus estudios
studies-about = Un estudio contiene una partida o una apertura con todas sus variantes, y tus notas sobre cualquier jugada. Se guarda automáticamente.
new-study = Nuevo estudio
import-a-study = Importar un estudio
import-study-paste = Pega un registro PGN o SGF, con sus variantes y comentarios
import-study-file = O elige un archivo, que se leerá en lugar del cuadro de texto
# $text is the title of a study or the name of a collection.
study-title = { $text }
changed-on = modificado el { $date }
study-details = Título, nombres y repertorio
title-label = Título
done-add-studies =
    { $count ->
        [one] Se guardó el estudio, y también se guardará cada cambio que le hagas.
       *[other] Se guardaron { $count } estudios.
    }
add-to-study = Añadir esta línea al estudio
undo-deletion = Recuperar lo último eliminado
study-was-stale = El estudio cambió después de abrirse esa página, así que eso no se guardó. Aquí lo tienes al día: inténtalo otra vez.
add-note = Añadir una nota
edit-note = Editar la nota
note-on-move = Nota sobre la jugada { $number }, { $square }
note-on-start = Nota sobre la posición inicial
note-was-stale = El estudio se modificó en otra pestaña, así que esto aún no está guardado. Guarda otra vez para conservar lo que escribiste aquí.
note-is-now = Ahora la nota guardada dice: «{ $text }»
delete-this-study = Eliminar este estudio
ask-delete-named = ¿Eliminar «{ $text }»?
delete-study-loses = Sus variantes y sus notas se eliminarán para siempre, igual que tu progreso al repasarlo. Quizá quieras <a href="{ $link }">descargarlo</a> antes.
done-delete-study = Estudio eliminado.
repertoire-legend = Repertorio
not-a-repertoire = No es un repertorio
repertoire-for-black = Mis líneas con Negras
repertoire-for-white = Mis líneas con Blancas
repertoire-about = Puedes repasar un repertorio, y la revisión de cada partida indica dónde se salió de él.
drill-it = Repasar
due-count =
    { $count ->
        [one] 1 pendiente
       *[other] { $count } pendientes
    }
nothing-to-drill = Ahora no hay nada pendiente en ese repertorio. Cada posición volverá más adelante, para ver si la recuerdas.
other-played = Las { $other } jugaron { $square }.
play-your-line = ¿Cómo sigue tu línea?
your-line-is = Tu línea sigue con { $square }.
your-note = Tu nota: «{ $text }»
go-on-with-line = Seguir
next-line = Siguiente línea
open-the-study = Abrir el estudio
your-collections = Colecciones para el explorador
collections-about = Una colección es un archivo de partidas reales. Con ella, el explorador, junto al tablero de análisis, muestra qué se jugó en cada posición y cómo terminaron esas partidas.
where-to-get-games = Reversi no incluye partidas. La mayoría de los jugadores usa WTHOR, la base de partidas de torneo que la Federación Francesa de Othello ofrece en su sitio, ffothello.org. También sirve un archivo PGN del sitio donde juegues.
add-a-collection = Añadir una colección
collection-name = Nombre de la colección
collection-files = Sus archivos, de hasta { $limit } MiB en total. Con WTHOR, elige a la vez todos los años que quieras y los archivos .jou y .trn.
done-add-collection =
    { $count ->
        [one] La colección contiene 1 partida. El explorador ya muestra qué se jugó en ella.
       *[other] La colección contiene { $count } partidas. El explorador ya muestra qué se jugó en ellas.
    }
delete-it = Eliminar
delete-the-collection = Eliminar la colección
delete-collection-loses =
    { $count ->
        [one] Su única partida desaparecerá del explorador. Conservarás tus propias partidas y tus estudios.
       *[other] Sus { $count } partidas desaparecerán del explorador. Conservarás tus propias partidas y tus estudios.
    }
done-delete-collection = Colección eliminada.
guess-the-move = Adivina la jugada
guess-moves-of =
    { $color ->
        [black] Adivinar las jugadas de las Negras
       *[white] Adivinar las jugadas de las Blancas
    }
guess-now = ¿Qué jugarías con las { $side }?
guess-matches = { $square }, como en la partida.
guess-differs = Elegiste { $square }, y en la partida se jugó { $reply }.
guesses-done = Esa era la última jugada por adivinar.
guesses-matched = Jugadas iguales a las de la partida: <b>{ $count }</b> de { $total }.
guesses-lost = Fichas perdidas frente a las mejores jugadas: <b>{ $own }</b> con las tuyas y <b>{ $theirs }</b> con las de la partida.
