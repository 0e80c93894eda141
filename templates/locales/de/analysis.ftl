## Ways in

analysis-board = Analyse{ "\u00AD" }brett
set-up-position = Stellung aufbauen
named-openings = Eröff{ "\u00AD" }nungen

## Where the board is

move-of-total = Zug { $number } von { $total }
move-of-variation = Variante, Zug { $number }
at-move = Zug { $number } von { $total }.
at-move-of-variation = Variante, Zug { $number }.
starting-position = Die Ausgangsstellung.
tap-to-begin = Tippe auf ein markiertes Feld: Du spielst beide Seiten.
steps = Schritte
step-start = Start
step-back = Zurück
step-next = Weiter
step-end = Ende
return-to-game = Zurück zum Spiel
return-to-main-line = Zurück zur Hauptvariante

## The move list

make-main-line = Zur Haupt{ "\u00AD" }variante machen
sign-inaccuracy = ?!
sign-mistake = ?
sign-blunder = ??

## The engine's opinion

stands-even = Etwa ausgeglichen
stands-ahead =
    { $count ->
        [one] { $side } steht um etwa 1 Stein besser
       *[other] { $side } steht um etwa { $count } Steine besser
    }
stands-drawn = Remis bei bestem Spiel
stands-to-win = { $side } kann mit +{ $count } gewinnen
best-lines = Die besten Varianten für { $side }
other-moves = Andere Züge
values-estimated = Schnelle Schätzung
values-at-depth =
    { $count ->
        [one] Geschätzt, 1 Zug tief
       *[other] Geschätzt, { $count } Züge tief
    }
values-exact = Gelöst: Die Werte sind exakt
look-deeper = Tiefer suchen
look-deeper-note = „Tiefer suchen“ rechnet bis zu { $count } Sekunden und löst die Stellung, wenn es geht.
stop-looking = Stopp
hide-values = Werte aus
show-values = Werte ein
values-are-hidden = Was würdest du spielen?
engine-is-busy = Die Engine ist gerade ausgelastet und kann keine Werte liefern. <a href="{ $link }">Noch mal versuchen</a>
review-is-not-ready = Der Trainer geht diese Partie noch durch. Die Auswertung ist gleich fertig.
open-when-ready = Öffnen, sobald sie fertig ist

## The coach's remarks

last-was-forced = { $square } war der einzige Zug
last-was-best = { $square } war der beste Zug
last-was-good = { $square } war ein guter Zug
last-was-inaccuracy = { $square } war ungenau, besser war { $better }
last-was-mistake = { $square } war ein Fehler, besser war { $better }
last-was-blunder = { $square } war ein Patzer, besser war { $better }
next-is-best = Der beste Zug für { $side } ist { $square }
see-better-line = Bessere Variante ansehen

## A game in play

game-is-in-play = Dieses Spiel läuft noch, deshalb siehst du keine Werte.
position-is-in-play = Die Werte würden dir in einem laufenden Spiel helfen, deshalb siehst du sie hier nicht. Züge kannst du weiter eingeben.
analyse-with-help = Spiel analysieren
ask-analyse = Ein laufendes Spiel analysieren?
analysis-helps-you = Das gilt als Hilfe, genau wie ein Tipp. Wenn du gewinnst, zählt es als Sieg mit Hilfe.
analysis-helps = { $who } ist am Zug und bekäme damit Hilfe. Gewinnt { $who }, zählt es als Sieg mit Hilfe.
analysis-is-free-later = Nach dem Spiel gilt die Analyse nicht mehr als Hilfe.
accept-help = Analysieren (gilt als Hilfe)

## Tools

turn-board = Drehen
mirror-board = Spiegeln
show-numbers = Nummern ein
hide-numbers = Nummern aus
save-to-games = Als Spiel speichern
share-and-keep = Teilen, herunterladen, drucken
share-about = Diese Links enthalten die Züge, verraten aber nicht, wer sie gespielt hat.
link-to-position = Link zu dieser Stellung
link-to-view = Link zu allem, was du hier siehst
transcript = Die ganze Zugfolge als Text
download-picture = Bild herunterladen
print-score-sheet = Spielformular drucken
download-as = { $text } herunterladen
how-to-read = Zeichen und Tasten
reading-values = Der Wert eines Feldes sagt, mit wie vielen Steinen Vorsprung die Seite am Zug am Ende rechnen kann, wenn sie dort spielt. Der beste Zug trägt einen Stern. Exakte Werte sind eingerahmt, alle anderen geschätzt.
reading-signs = In einem ausgewerteten Spiel steht ?! für eine Ungenauigkeit, ? für einen Fehler und ?? für einen Patzer.
reading-keys = Mit den Pfeiltasten links und rechts gehst du durch die Züge, mit Pos1 und Ende springst du zum Anfang und zum Schluss.

## Setting up a position

set-up-how = Tippe auf ein Feld, um einen Stein zu setzen, und noch mal, um ihn zu entfernen.
set-up-passes = { $side } kann nicht ziehen, also beginnt { $other }.
set-up-is-over = Noch kann keine Seite ziehen.
brush-legend = Antippen setzt
brush-black = Schwarz
brush-white = Weiß
brush-empty = Nichts
side-to-move = Am Zug
clear-board = Leeren
standard-start = Grundstellung
analyse-position = Stellung analysieren

## Saving a line

save-about = Das Spiel steht dann unter „Spiele“, zum Nachspielen und Auswerten. Für deine Fehleranalyse zählt es nur, wenn du selbst mitgespielt hast. Alle Angaben sind freiwillig.
black-player = Name für Schwarz
white-player = Name für Weiß
played-at = Turnier
played-on = Datum
not-a-date = „{ $text }“ ist kein gültiges Datum. Schreib Jahr, Monat und Tag so: 2027-03-09.

## The score sheet

score-sheet = Spielformular
final-discs = Steine
print = Drucken
print-how = Gedruckt wird nur das Formular.
back-to-analysis = Zurück zur Analyse

## Openings

opening-name =
    { $opening ->
        [DiagonalOpening] Diagonale Eröffnung
        [ParallelOpening] Parallele Eröffnung
        [PerpendicularOpening] Senkrechte Eröffnung
        [XsquareOpening] X-Feld-Eröffnung
       *[other] { $text }
    }
openings-about = Die gängigen Spielanfänge haben Namen. Jeder lässt sich auch gedreht oder gespiegelt spielen, mit jedem der vier ersten Züge.
all-openings = Alle Eröffnungen
openings-from-here = So geht es weiter
no-openings-ahead = Von hier führt keine benannte Eröffnung weiter.
variation-count =
    { $count ->
        [one] 1 weiterer Name folgt
       *[other] { $count } weitere Namen folgen
    }
your-results =
    { $drawn ->
        [0] Deine Bilanz: { $own } gewonnen, { $theirs } verloren.
       *[other] Deine Bilanz: { $own } gewonnen, { $theirs } verloren, { $drawn } unentschieden.
    }
analyse-opening = Analysieren
play-opening = Ab hier spielen
delete-from-move = Ab { $square } alles löschen
other-lines = Andere Varianten
main-line = Hauptvariante
board-is-crowded = Für einen Link sind das sehr viele Varianten. Wähle unten „Als Studie speichern“: In eine Studie passt viel mehr.
keep-as-study = Als Studie speichern
which-line-is-the-game = Welche Variante ist das Spiel?
save-main-line =
    { $count ->
        [one] Die Hauptvariante, 1 Zug lang
       *[other] Die Hauptvariante, { $count } Züge lang
    }
save-variation =
    { $count ->
        [one] Die Variante mit { $square } in Zug { $number }, 1 Zug lang
       *[other] Die Variante mit { $square } in Zug { $number }, { $count } Züge lang
    }
other-lines-stay = Die anderen Varianten bleiben auf dem Brett. Dort kannst du sie als Studie speichern.
explorer-heading = Explorer
explorer-games =
    { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }
explorer-own-games = { $count } deiner Spiele
explorer-results = Siege für Schwarz: { $own }, für Weiß: { $theirs }, unentschieden: { $drawn }
all-collections = Alle Sammlungen
my-own-games = Meine Spiele
filter-player = Spieler
filter-color = Farbe dieses Spielers
filter-since = Ab Jahr
filter-until = Bis Jahr
some-of-these-games = Einige dieser Spiele
play-against-this = Gegen diese Züge spielen
add-real-games = Sehen, was starke Spieler ziehen
