error-did-not-work = Das hat nicht geklappt, und nichts wurde geändert
error-unreadable = Die Adresse oder das Formular war nicht lesbar.
error-unreadable-value = Der Wert von „{ $text }“ in der Adresse oder im Formular war nicht lesbar.
error-form-too-large = Das Formular ist größer als die erlaubten { $limit } KiB.
error-cut-short = Was dein Browser gesendet hat, kam unvollständig oder zu langsam an.
error-read-only = In einem importierten Spiel kannst du nicht ziehen. Öffne es unter „Spiele“ und wähle „Ab hier weiterspielen“.
error-wrong-seat = Das darf { $side } gerade nicht.

error-not-found = Hier ist nichts
error-not-found-advice = Vielleicht ist die Adresse falsch geschrieben. Oder das, wohin sie führt, wurde gelöscht oder gehört einem anderen Spieler.
error-no-puzzle-advice = Dieses Rätsel gibt es nicht. Unter „Üben“ findest du andere.
error-unfinished = Dieses Spiel ist noch nicht zu Ende
error-unfinished-advice = Die Auswertung gibt es, sobald es vorbei ist.
error-upload-gone = Die Datei ist nicht mehr da
error-upload-gone-advice = Eine Datei mit mehreren Spielen wird höchstens eine halbe Stunde aufbewahrt. <a href="{ $link }">Wähle sie noch einmal aus.</a>

## The wrong player

error-page-of = Diese Seite war für { $name }
error-other-player = Diese Seite war für jemand anderen
error-nobodys-page = Diese Seite stammt von vor deiner Anmeldung
error-other-player-advice = Seit die Seite geöffnet wurde, hat in diesem Browser der Spieler gewechselt. Deshalb wurde nichts geändert.
error-signed-out-advice = Seit die Seite geöffnet wurde, ist dieser Browser abgemeldet worden. Deshalb wurde nichts geändert. <a href="{ $link }">Gib einen Code ein</a>, um dich wieder anzumelden.
error-player-gone-advice = Dieser Spieler wurde gelöscht oder ist in diesem Browser nicht angemeldet. Deshalb wurde nichts geändert.
switch-back = Zurück zu „{ $who }“
error-named-rival-away = { $name } ist in diesem Browser nicht angemeldet
error-rival-away = Dein Gegner ist in diesem Browser nicht angemeldet
error-rival-away-advice = Zu zweit spielt ihr an einem Brett, in einem Browser, in dem ihr beide angemeldet seid. Es wurde nichts geändert.

## The browser

error-no-cookie = Dieser Browser lehnt Cookies ab
error-no-cookie-advice = An einem Cookie erkennt Reversi, welches Spiel deins ist. Erlaube Cookies für diese Website und versuch es noch mal.
error-wrong-address = Nutze die sichere Adresse
error-wrong-address-advice = Reversi kann deine Spiele nur unter <a href="{ $link }">{ $link }</a> speichern. Hier wurde nichts geändert. Öffne diese Adresse, erlaube Cookies und versuch es noch mal.
error-cross-site = Das kam von einer anderen Website
error-cross-site-advice = Reversi nimmt Züge nur von den eigenen Seiten an, deshalb wurde nichts geändert. Warst du auf einer davon? Dann muss die Person, die den Server betreibt, seine öffentliche URL einstellen.

## The server, in the one line that the board's status has room for

brief-busy = Der Computer ist ausgelastet, nichts wurde geändert. Versuch es gleich noch mal.
brief-not-saved = Speichern fehlgeschlagen. Bis zum letzten gespeicherten Zug ist alles noch da.

## The server

error-busy = Der Computer ist ausgelastet
error-busy-advice = Er muss gerade für viele gleichzeitig nachdenken. Nichts ist verloren. Versuch es gleich noch mal.
error-no-room-advice = Er sendet oder empfängt gerade andere große Dateien. Es wurde nichts geändert. Versuch es gleich noch mal.
error-too-often = Zu viele Versuche
error-too-often-advice =
    { $count ->
        [one] Warte eine Minute und versuch es dann noch mal.
       *[other] Warte { $count } Minuten und versuch es dann noch mal.
    }
error-locked = Das ließ sich gerade nicht speichern
error-locked-advice = Ein anderes Programm hat die Datenbank gesperrt. Dein Spiel bleibt bis zum letzten gespeicherten Zug erhalten. Versuch es gleich noch mal.
error-cannot-save = Das ließ sich nicht speichern
error-cannot-save-advice = Die Festplatte des Servers ist voll oder nicht beschreibbar. Dein Spiel bleibt bis zum letzten gespeicherten Zug erhalten. Sag der Person Bescheid, die den Server betreibt.
error-database-lost-advice = Die Datei mit den Spielen wurde gelöscht oder beschädigt. Sag der Person Bescheid, die den Server betreibt: Im Log steht, wie sich die Spiele zurückholen lassen.
error-internal = Etwas ist schiefgegangen
error-internal-advice = Das liegt am Server, nicht an dir. Dein Spiel bleibt bis zum letzten gespeicherten Zug erhalten. Versuch es noch mal.
error-too-many-studies = Mehr als { $limit } Studien kannst du nicht haben. Lösche eine, um Platz zu schaffen.
error-too-many-collected = In deine Sammlungen passen insgesamt { $limit }.000 Spiele. Lösche eine Sammlung, um Platz zu schaffen.
error-too-many-variations = Auf das Analysebrett passen keine weiteren Varianten. Geh zurück und speichere alles als Studie: Dort passt viel mehr hinein.
