## Settings

language = Sprache
browsers-language = Wie im Browser
board-color = Brettfarbe
felt-green = Grün
felt-blue = Blau
felt-wood = Holz
felt-plum = Pflaume
felt-contrast = Hoher Kontrast
while-playing = Beim Spielen
setting-marks = Mögliche Züge mit + zeigen
setting-letters = Buchstaben auf den Steinen
setting-letters-note = D für dich, C für den Computer.
setting-large = Größere Felder
setting-large-note = Ist das Brett zu groß, lässt es sich verschieben.
setting-motion = Animationen
setting-motion-note = Steine landen und drehen sich, außer dein Gerät ist auf weniger Bewegung eingestellt.
setting-sound = Ton
setting-sound-note = Steine klacken, und zum Sieg gibt es eine Melodie. Braucht JavaScript.
setting-pause = Pause, wenn ich weg bin
setting-pause-note = Wenn du die Seite verlässt, den Browser schließt oder eine halbe Stunde nichts tust.
done-settings = Deine Optionen sind gespeichert.

## Players

players-and-devices = Spieler und Geräte
players-and-devices-about = Teile diesen Browser mit anderen, nimm deine Spiele in einen anderen mit, lade sie herunter oder lösche sie alle.
who-is-playing = Wer spielt?
player-is = { $who }
player-numbered = { $who } ({ $number })
playing-now = (aktiv)
players-about = Alle haben ihre eigenen Spiele, Optionen und Statistiken. Passwörter gibt es nicht.
your-name = Dein Name
add = Hinzufügen
name-blank = Gib einen Namen aus sichtbaren Zeichen ein.
name-too-long = Der Name ist zu lang. Erlaubt sind { $limit } Zeichen.
name-taken = In einem deiner Browser heißt schon jemand „{ $name }“.
done-name = Dein Name und dein Gesicht sind gespeichert.
your-data = Deine Daten
download-all-mine = Alle meine Spiele und Studien herunter{ "\u00AD" }laden
delete-this-player = Diesen Spieler löschen
ask-delete-player = { $name } löschen?
ask-delete-unnamed = Diesen Spieler löschen?
delete-player-loses = Alle Spiele, Studien, Sammlungen, Statistiken, Lektionen, Rätsel und Optionen dieses Spielers werden gelöscht, in jedem Browser. Das lässt sich nicht rückgängig machen. Du kannst vorher <a href="{ $link }">die Spiele und Studien herunterladen</a>.
delete-player-stays-in-backups = Frühere Sicherungskopien enthalten diesen Spieler noch, bis sie ersetzt werden oder die Person, die Reversi betreibt, sie löscht.
delete-player-leaves-others = Wer gegen diese Person gespielt hat, behält die gemeinsamen Spiele, aber ohne den Namen.
delete-everything = Alles löschen
keep-this-player = Spieler behalten
done-delete-player = { $name } wurde gelöscht.
done-delete-unnamed = Der Spieler wurde gelöscht.
done-delete-player-before = Diesen Spieler gibt es hier nicht mehr.

## Devices

another-device = Auf einem anderen Gerät spielen
another-device-about = Hol dir im Browser mit deinen Spielen einen Code und gib ihn im anderen ein. Dann hast du sie in beiden.
get-a-code = Code holen
your-code = Dein Code
code-instructions =
    { $count ->
        [one] Scanne das Bild mit dem anderen Gerät, oder öffne dort <b>{ $link }</b> und gib den Code ein. Er gilt eine Minute lang und nur einmal.
       *[other] Scanne das Bild mit dem anderen Gerät, oder öffne dort <b>{ $link }</b> und gib den Code ein. Er gilt { $count } Minuten lang und nur einmal.
    }
code-address-is-local = Diese Adresse funktioniert nur auf diesem Computer. Wer Reversi betreibt, muss es erst fürs Heimnetz freigeben. Dann bekommt es eine Adresse, die auch auf anderen Geräten funktioniert.
qr-code = QR-Code des Links
code-spent = Dieser Code wurde schon benutzt oder ist abgelaufen. Du kannst dir einen neuen holen.
enter-a-code = Code eingeben
code-about = Ein Code holt einen Spieler samt Spielen in diesen Browser. Wer hier schon spielt, bleibt ebenfalls.
code = Code
continue = Weiter
code-wrong = Der Code ist falsch geschrieben, schon benutzt oder älter als { $count } Minuten. Prüfe ihn oder hol dir einen neuen.
linked-browsers = Verbundene Browser
browser-this = { $text } (dieser hier)
browser-other = { $text }
browser-unknown-this = Dieser Browser
browser-unknown = Ein Browser
sign-out = Abmelden
sign-out-revokes-token = Wenn du einen Browser abmeldest, wird auch dein API-Token widerrufen, falls es dort erstellt wurde.
ask-sign-out-here = Diesen Browser abmelden?
ask-sign-out-there = { $text } abmelden?
ask-sign-out-unknown = Den anderen Browser abmelden?
sign-out-here-loses = Deine Spiele, Statistiken und Rätsel lassen sich dann hier nicht mehr öffnen. In deinen anderen Browsern bleiben sie erhalten. Um zurückzukommen, brauchst du einen Code von dort.
sign-out-there-loses = Deine Spiele, Statistiken und Rätsel lassen sich dort erst mit einem neuen Code wieder öffnen. Hier bleiben sie erhalten.
stay-signed-in = Angemeldet bleiben
done-sign-out-here = { $who } ist jetzt in diesem Browser abgemeldet.
done-sign-out-there = Der Browser wurde abgemeldet.
last-browser-stays = Das ist jetzt dein einziger Browser, deshalb bleibt er angemeldet. Sonst kämst du nicht mehr an deine Spiele.

## API tokens

for-programmers = Zum Programmieren
token-about = Mit einem Token kann ein Skript über <a href="{ $link }">die API</a> in deinem Namen handeln: spielen, deine Rätsel lösen, deinen Namen ändern sowie deine Spiele, Studien und Sammlungen lesen, ergänzen und löschen.
have-token = Du hast eins.
have-no-token = Du hast keins.
issue-token = Token erstellen
show-token = Token anzeigen
replace-token = Token ersetzen
revoke-token = Token widerrufen
your-token = Dein Token
token-warning = Wer es hat, kann in deinem Namen spielen, deine Rätsel lösen, deinen Namen ändern sowie deine Spiele, Studien und Sammlungen lesen, ergänzen und löschen. Nur dieser Browser kann es anzeigen.
token-is-elsewhere = Dieser Browser kann dein Token nicht anzeigen. Ersetze es, dann siehst du hier das neue.
token-is-newer = Dein Token wurde ersetzt, seit die Seite geöffnet wurde. Das neue wurde deshalb nicht widerrufen.
ask-replace-token = Dein Token ersetzen?
ask-revoke-token = Dein Token widerrufen?
token-loses = Skripte mit dem bisherigen Token funktionieren dann nicht mehr, und es lässt sich nicht wiederherstellen.
done-revoke = Das Token wurde widerrufen.

## The API's reference page

api-reference = API-Referenz
api-first-call = Frag nach einem Zug. Dafür brauchst du kein Token, und nichts wird gespeichert:
api-conventions = Der Body ist immer JSON, unabhängig vom Content-Type. Unbekannte Datenfelder werden mit ihrem Namen abgelehnt. Spielfelder werden kleingeschrieben ausgegeben, bei der Eingabe ist die Schreibweise egal. Wer nicht ziehen kann, setzt automatisch aus. Jeder Fehler ist ein <a href="#Problem">Problem</a>. Maschinenlesbar gibt es diese Referenz als <a href="{ $link }">OpenAPI 3.1</a>.
api-calls = Aufrufe
api-shapes = Datentypen
api-optional = optional
api-needs-token = Braucht ein Token.
api-takes = Erwartet <a href="{ $link }">{ $text }</a>.
api-answers = Antwortet mit { $number } und <a href="{ $link }">{ $text }</a>.
api-answers-text = Antwortet mit { $number } und Text.
api-answers-nothing = Antwortet mit { $number }, ohne Body.
api-in-order = Die Beispiele funktionieren, wenn du sie der Reihe nach in derselben Shell ausführst. Du brauchst curl und jq.
add-a-player = Spieler hinzufügen
their-name = Name
choose-a-face = Wähle ein Gesicht
face-number = Gesicht { $number }
your-name-and-face = Dein Name und dein Gesicht
family = Die Familie
family-stars = <b>{ $count }</b> von { $total } Sternen
family-week = In den letzten 7 Tagen
family-games =
    { $count ->
        [0] Keine Spiele
        [one] 1 Spiel, { $own } gewonnen
       *[other] { $count } Spiele, { $own } gewonnen
    }
family-puzzles =
    { $count ->
        [0] Keine Rätsel gelöst
        [one] 1 Rätsel gelöst
       *[other] { $count } Rätsel gelöst
    }
code-name-is-here = Der Code ist für „{ $name }“, aber in diesem Browser heißt schon jemand so. Gib der Person, die schon hier ist, einen anderen Namen.
new-name-for = Neuer Name für die Person, die hier schon { $name } heißt
browser-used-at = Zuletzt benutzt am { $date }, gegen { $time }.
browser-linked-at = Verbunden am { $date } um { $time }.
