### Studies, drills and collections.

your-studies = Deine Studien
studies-about = Eine Studie enthält ein Spiel oder eine Eröffnung mit allen Varianten und deinen Notizen zu beliebigen Zügen. Jede Änderung wird sofort gespeichert.
new-study = Neue Studie
import-a-study = Studie importieren
import-study-paste = Füge eine PGN- oder SGF-Aufzeichnung samt Varianten und Kommentaren ein
import-study-file = Oder wähle eine Datei. Sie wird dann statt des Textfelds gelesen.
# $text is the title of a study or the name of a collection.
study-title = { $text }
changed-on = geändert am { $date }
study-details = Titel, Namen und Repertoire
title-label = Titel
done-add-studies =
    { $count ->
        [one] Die Studie ist gespeichert. Auch jede Änderung daran wird gespeichert.
       *[other] { $count } Studien sind gespeichert.
    }
add-to-study = Variante in die Studie aufnehmen
undo-deletion = Letztes Löschen rückgängig machen
study-was-stale = Die Studie wurde geändert, seit die Seite geöffnet wurde. Deshalb wurde das nicht gespeichert. Hier ist der aktuelle Stand: Versuch es noch mal.
add-note = Notiz hinzufügen
edit-note = Notiz bearbeiten
note-on-move = Notiz zu Zug { $number }, { $square }
note-on-start = Notiz zur Ausgangs{ "\u00AD" }stellung
note-was-stale = Die Studie wurde in einem anderen Tab geändert, deshalb ist das noch nicht gespeichert. Speichere noch mal, um deinen Text zu behalten.
note-is-now = Dort lautet die Notiz jetzt: „{ $text }“
delete-this-study = Diese Studie löschen
ask-delete-named = „{ $text }“ löschen?
delete-study-loses = Die Varianten und Notizen der Studie werden für immer gelöscht, ebenso dein Fortschritt beim Abfragen. Du kannst <a href="{ $link }">sie vorher herunterladen</a>.
done-delete-study = Die Studie wurde gelöscht.
repertoire-legend = Repertoire
not-a-repertoire = Kein Repertoire
repertoire-for-black = Meine Varianten mit Schwarz
repertoire-for-white = Meine Varianten mit Weiß
repertoire-about = Ein Repertoire kannst du durch Abfragen einüben, und die Auswertung zeigt, wo ein Spiel davon abgewichen ist.
drill-it = Abfragen
due-count = { $count } fällig
nothing-to-drill = In diesem Repertoire ist gerade nichts fällig. Jede Stellung kommt später wieder. Mal sehen, ob sie dann noch sitzt.
other-played = { $other } hat { $square } gespielt.
play-your-line = Wie geht deine Variante weiter?
your-line-is = In deiner Variante steht { $square }.
your-note = Deine Notiz: „{ $text }“
go-on-with-line = Weiter
next-line = Nächste Variante
open-the-study = Studie öffnen
your-collections = Sammlungen für den Explorer
collections-about = Eine Sammlung ist eine Datei mit echten Spielen. Der Explorer neben dem Analysebrett zeigt dann zu jeder Stellung, was darin gezogen wurde und wie die Spiele ausgingen.
where-to-get-games = Reversi bringt selbst keine Spiele mit. Die meisten nutzen WTHOR, das Archiv von Turnierspielen, das der französische Othello-Verband auf seiner Website ffothello.org anbietet. Eine PGN-Datei von dort, wo du spielst, geht auch.
add-a-collection = Sammlung hinzufügen
collection-name = Name der Sammlung
collection-files = Die Dateien, zusammen bis zu { $limit } MiB. Wähle bei WTHOR alle gewünschten Jahrgänge und dazu die .jou- und die .trn-Datei.
done-add-collection =
    { $count ->
        [one] Die Sammlung enthält 1 Spiel. Der Explorer zeigt jetzt, was darin gezogen wurde.
       *[other] Die Sammlung enthält { $count } Spiele. Der Explorer zeigt jetzt, was darin gezogen wurde.
    }
delete-it = Löschen
delete-the-collection = Sammlung löschen
delete-collection-loses =
    { $count ->
        [one] Das einzige Spiel der Sammlung verschwindet aus dem Explorer. Deine eigenen Spiele und Studien bleiben erhalten.
       *[other] Die { $count } Spiele der Sammlung verschwinden aus dem Explorer. Deine eigenen Spiele und Studien bleiben erhalten.
    }
done-delete-collection = Die Sammlung wurde gelöscht.
guess-the-move = Züge raten
guess-moves-of =
    { $color ->
        [black] Züge von Schwarz raten
       *[white] Züge von Weiß raten
    }
guess-now = Was würdest du mit { $side } spielen?
guess-matches = { $square }, wie im Spiel.
guess-differs = Du hast { $square } gewählt, im Spiel folgte { $reply }.
guesses-done = Das war der letzte Zug zum Raten.
guesses-matched = Züge wie im Spiel: <b>{ $count }</b> von { $total }.
guesses-lost = Verlorene Steine im Vergleich zu den besten Zügen: <b>{ $own }</b> durch deine Züge, <b>{ $theirs }</b> durch die Züge im Spiel.
