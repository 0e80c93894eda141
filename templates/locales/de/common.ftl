### German. This folder is model-translated. The player is addressed as "du".
###
### Names that fill variables cannot be declined, so they stand without an article or a pronoun, and
### level names are put in quotation marks inside a sentence. Scores are written 40:24.
### \u00A0 is a no-break space, and \u00AD a soft hyphen for a narrow button.
###
### disc = Stein, square = Feld, flip = umdrehen, trap (a line) = einschließen, line of discs = Reihe,
### move = Zug, pass = aussetzen ("passt" in a move list), game = Spiel, position = Stellung,
### corner = Ecke, edge = Kante, X-square = X-Feld, C-square = C-Feld, stable = stabil, safe = sicher,
### mobility = Mobilität, frontier = Front, wall = Mauer, quiet move = ruhiger Zug,
### key square = Schlüsselfeld, anchor = Anker, poisoned move = vergifteter Zug, tempo = Tempo,
### free or spare move = freier Zug, wedge = Keil, unbalanced edge = unausgeglichene Kante,
### corner sacrifice = Eckopfer, Stoner trap = Stoner-Falle, parity = Parität, region = Region,
### line of play = Variante, transcript = Zugfolge, game record = Aufzeichnung, review = Auswertung,
### inaccuracy = Ungenauigkeit, mistake = Fehler, blunder = Patzer, hint = Tipp, clue = Hinweis,
### coach = Trainer, puzzle = Rätsel, exercise = Übung, rating = Wertung, handicap = Vorgabe,
### Match me = Augenhöhe, Settings = Optionen, study = Studie, Study (the tab) = Studien,
### main line = Hauptvariante, note = Notiz, repertoire = Repertoire, drill = abfragen,
### collection = Sammlung, explorer = Explorer, insights = Fehleranalyse, idea = Motiv,
### discs lost = verlorene Steine, clock = Uhr, time added = Zeitgutschrift, round = Runde, face = Gesicht,
### waiting move = Wartezug, inside and outside discs = innere und äußere Steine,
### capture (on an edge) = erobern, cut (a diagonal) = schneiden, easy move = bequemer Zug.

language-name = Deutsch
between-sentences = { " " }
between-items = ,{ " " }
list-end = { $first } und { $last }
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
date-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
date-year = { $year }
percent = { $count }{ "\u00A0" }%
signed-plus = +{ $count }
signed-zero = 0
signed-minus = −{ $count }
decimal = { $whole },{ $tenth }
decimal-plus = +{ $whole },{ $tenth }
decimal-minus = −{ $whole },{ $tenth }

## The masthead

reversi = Reversi
nav-main = Hauptmenü
learn = Lernen
practice = Üben
games = Spiele
stats = Statistik
settings = Optionen
switch = wechseln

## Names, which also fill $who, $rival, $side, $other and $level

black = Schwarz
white = Weiß
you = Du
computer = Computer
guest = Gast
deleted-players = Gelöschte Spieler
unnamed-player = Spieler ohne Namen

## Buttons

back-to-board = Zurück zum Brett
cancel = Abbrechen
done = Fertig
new-game = Neues Spiel
play-a-game = Jetzt spielen
play-on-from-here = Ab hier weiterspielen
resume = Fortsetzen
review = Auswertung
save = Speichern

## What a screen reader says of a square

board = Brett
cell-black = schwarz
cell-white = weiß
cell-yours = dein Stein
cell-placed = eben gesetzt
cell-flipped = eben umgedreht
cell-stable = stabil
cell-empty = leer
cell-legal = möglicher Zug
cell-better = der bessere Zug
cell-played = der gespielte Zug
cell-play = { $square } spielen
cell-suggested = empfohlen
cell-gift = verschenkt eine Ecke
cell-highlighted = hervorgehoben
cell-outlined = umrandet
cell-value = Wert etwa { $count }
cell-value-exact = Wert genau { $count }
cell-number = Zug { $number }
cell-holds =
    { $color ->
        [black] { $square }, schwarz
       *[white] { $square }, weiß
    }
cell-holds-nothing = { $square }, leer

## One character each, drawn on a disc

letter-yours = D
letter-computers = C
study-tab = Studien
