## The status line: what just happened

you-played = Du spielst { $square }.
played =
    { $count ->
        [one] { $who } spielt { $square } und dreht 1 Stein um.
       *[other] { $who } spielt { $square } und dreht { $count } Steine um.
    }
passes = { $who } kann nicht ziehen und setzt aus.
computer-played =
    { $count ->
        [one] Der Computer spielt { $square } und dreht 1 Stein um.
       *[other] Der Computer spielt { $square } und dreht { $count } Steine um.
    }
computer-played-again = Du musst aussetzen, der Computer zieht noch mal: { $squares }.
computer-passed = Der Computer kann nicht ziehen und setzt aus.
taken-back = Zurückgenommen.
nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
page-was-stale = Die Seite war veraltet, deshalb wurde nichts geändert.
game-is-paused = Das Spiel ist pausiert.
thinking = Der Computer überlegt{ "\u00A0" }…
one-moment = Einen Moment{ "\u00A0" }…
unreachable = Der Server ist nicht erreichbar, das Brett ist vielleicht veraltet. Es wird aktualisiert, sobald er wieder da ist.
not-sent = Das kam nicht beim Server an. Versuch es noch mal.

## The status line: a move that was refused

square-taken = { $square } ist schon besetzt.
brackets-nothing = Ein Stein auf { $square } würde nichts umdrehen.
after-the-end = { $square } kommt erst nach dem Ende des Spiels.
choose-marked = Nimm ein Feld mit einem +.
nudge = Da darf kein Stein hin. Nimm ein Feld mit einem +.
choose-empty = Nimm ein leeres Feld.
must-trap =
    { $color ->
        [black] Du musst weiße Steine zwischen dem neuen und einem anderen schwarzen einschließen.
       *[white] Du musst schwarze Steine zwischen dem neuen und einem anderen weißen einschließen.
    }
not-a-square = „{ $text }“ ist kein Feld.
how-to-type = Gib einen Buchstaben von a bis h und eine Zahl von 1 bis 8 ein, etwa d3.
cannot-pass = Du kannst ziehen, also darfst du nicht aussetzen. Geht kein Zug, setzt du automatisch aus.

## The status line: what comes next

you-are = Du hast { $side }.
your-move = Du bist dran.
your-move-by-marks = Du bist dran: Nimm ein Feld mit +.
to-move = { $who } ist dran.
to-move-as = { $who } ist mit { $side } dran.
you-resigned = Du hast aufgegeben, der Computer gewinnt.
resigned = { $who } hat aufgegeben, { $rival } gewinnt.
neither-can-move = Niemand kann mehr ziehen.
over-you-won = Das Spiel ist aus: Du gewinnst { $score }.
over-you-lost = Das Spiel ist aus: Du verlierst { $score }.
over-won = Das Spiel ist aus: { $who } gewinnt { $score }.
over-drawn = Das Spiel ist aus: unentschieden, { $score }.
game-is-over = Das Spiel ist aus.

## Round the board

opponent-is = { $level }
level-at-dial = Augenhöhe { $dial }
two-players = Zu zweit
game-is-elsewhere = Dieses Spiel läuft dort, wo ihr beide seid
game-is-elsewhere-about = Dein Gegner ist in diesem Browser nicht angemeldet. Spielt in eurem gemeinsamen Browser weiter, oder beginne hier ein neues Spiel.
paused = Pause
paused-is-saved = Dein Spiel ist genau so gespeichert, wie du es verlassen hast.
undo = Zug zurück
hint = Tipp
pause = Pause
resign = Aufgeben
type-a-move = Zug eingeben
enter-move = Setzen
moves = Züge
pass = passt
no-moves-yet = Noch keine. Neu bei Reversi? <a href="{ $link }">Lerne es in zwei Minuten.</a>
replay-share-download = Nachspielen, teilen, herunterladen
overlays = Trainer-Anzeigen
overlay-values = Wert jedes Zuges
overlay-values-note = Der erwartete Vorsprung in Steinen. Gilt als Hilfe.
overlay-stable = Stabile Steine
overlay-stable-note = Eckig umrahmt: Niemand kann sie mehr umdrehen.
overlay-gifts = Züge, die eine Ecke verschenken
overlay-gifts-note = Mit ! markiert
apply = Anwenden
values-follow = Werte:
the-rules = Die Regeln von Reversi, auch Othello genannt
rule-place = Setze einen Stein so, dass zwischen ihm und einem anderen deiner Steine eine gerade Reihe der anderen Farbe liegt.
rule-flip = Jede Reihe, die du einschließt, wird umgedreht und gehört dir. Geht kein solcher Zug, setzt du aus.
rule-end = Wenn niemand mehr ziehen kann, gewinnt, wer mehr Steine hat.
marks-and-keys = Zeichen und Tasten
legend-legal = möglicher Zug
legend-hint = der Tipp
legend-placed = Punkt: eben gesetzt
legend-flipped = Ring: eben umgedreht
keys = Zeige auf ein + oder halte es gedrückt, dann siehst du, was der Zug umdrehen würde. Mit Tab erreichst du jedes erlaubte Feld, mit Eingabe- oder Leertaste setzt du. Mit JavaScript führen Pfeiltasten, Pos1 und Ende über das Brett, und Esc pausiert das Spiel. Im Textbrowser steht X für Schwarz und O für Weiß.

## A result

score = { $own }:{ $theirs }
result-you-won = Du hast { $score } gewonnen
result-you-lost = Du hast { $score } verloren
result-won = { $who } hat { $score } gewonnen
result-drawn = Unentschieden, { $score }
result-you-resigned = Du hast aufgegeben
result-unfinished = Nicht beendet
play-again = Noch mal
head-to-head =
    { $drawn ->
        [0] Siege bisher: { $who } { $own }, { $rival } { $theirs }.
       *[other] Siege bisher: { $who } { $own }, { $rival } { $theirs }, dazu { $drawn } Unentschieden.
    }
head-to-head-at-handicap =
    { $drawn ->
        [0] Siege mit dieser Vorgabe: { $who } { $own }, { $rival } { $theirs }.
       *[other] Siege mit dieser Vorgabe: { $who } { $own }, { $rival } { $theirs }, dazu { $drawn } Unentschieden.
    }
one-sided = Die letzten { $count } Spiele gingen alle gleich aus. So wird es spannender:
offer-even = Ohne Vorgabe spielen
offer-corners-to-you =
    { $count ->
        [one] Mit einer eigenen Ecke starten
       *[other] Mit { $count } eigenen Ecken starten
    }
offer-corners-to-computer =
    { $count ->
        [one] Dem Computer eine Ecke geben
       *[other] Dem Computer { $count } Ecken geben
    }
offer-corners =
    { $count ->
        [one] { $who } bekommt eine Ecke
       *[other] { $who } bekommt { $count } Ecken
    }

## Questions before resigning and undoing

ask-resign = Dieses Spiel aufgeben?
ask-who-resigns = Wer gibt auf?
resign-to-computer = Dann gewinnt der Computer. Nachspielen und auswerten kannst du das Spiel trotzdem.
resign-to-person = Dann gewinnt die andere Seite. Nachspielen und auswerten kannst du das Spiel trotzdem.
seat-resigns = { $who } gibt auf
keep-playing = Weiterspielen
ask-undo = Das Ende dieses Spiels zurücknehmen?
undo-loses-your-win = Du hast ohne Hilfe gewonnen. Nimmst du den Zug zurück, ist dieser Sieg für immer weg. Gewinnst du dann noch mal, zählt es als Sieg mit Hilfe.
undo-loses-win = { $who } hat ohne Hilfe gewonnen. Nimmst du den Zug zurück, ist dieses Ergebnis weg und das Spiel geht weiter.
undo-loses-dial = Auch „Augenhöhe“ fällt auf den Stand vor diesem Sieg zurück.
undo-anyway = Trotzdem zurück
keep-the-win = Sieg behalten
result-you-lost-on-time = Du hast auf Zeit verloren
result-you-won-on-time = Du hast auf Zeit gewonnen
result-you-won-by-resignation = Du hast durch Aufgabe gewonnen
result-won-on-time = { $who } hat auf Zeit gewonnen
result-won-by-resignation = { $who } hat durch Aufgabe gewonnen
you-ran-out-of-time = Deine Zeit ist abgelaufen, der Computer gewinnt.
ran-out-of-time = { $who } hat die Zeit überschritten, { $rival } gewinnt.
time-is-up = Die Zeit ist um.
end-the-game = Spiel beenden
time-left = { $who }: Restzeit
help-costs-star = Für einen Sieg mit Hilfe gibt es keinen Stern.
no-star-helped = Diesmal gibt es keinen Stern, weil du Hilfe hattest.
no-star-handicap = Diesmal gibt es keinen Stern, weil mit Vorgabe gespielt wurde.
no-star-set-position = Diesmal gibt es keinen Stern, weil das Spiel mit einer vorgegebenen Stellung begann.
offer-fewer-corners = Mit einer Ecke weniger spielen
how-to-play = So wird gespielt
tell-me-more = Mehr dazu
hint-try-the-star = Probiere { $square }, das Feld mit dem Stern.
gist-only-move = Das ist dein einziger Zug.
gist-corner = Damit holst du eine Ecke!
gist-play-again = Dann bist du gleich noch mal dran!
gist-keeps-corners = Damit verschenkst du keine Ecke.
gist-few-replies = So bleiben dem Computer die wenigsten Züge.
gist-good-square = Das ist ein gutes Feld.
welcome-back = Willkommen zurück
home-next-lesson = Deine nächste Lektion
home-puzzle = Ein Rätsel für dich
gist-stays-inside = So bleibst du nah an der Mitte.
paused-on-the-clock = Das Spiel ist pausiert, und die Uhr steht. Deshalb bleibt das Brett verdeckt, bis du weiterspielst.
