## Where

record-in-game-at-move = Der Fehler steckt in Spiel { $game }, Zug { $number }.
record-in-game = Der Fehler steckt in Spiel { $game }.
record-at-move = Der Fehler steckt in Zug { $number }.

## What

record-no-game = Es wurde kein Spiel gefunden. Reversi liest Züge wie f5d6c3, eine Stellung oder eine Aufzeichnung als PGN, GGF oder SGF.
record-too-large = Die Aufzeichnung ist größer als die erlaubten { $limit } MiB.
record-too-many-games = Die Aufzeichnung enthält mehr als die erlaubten { $limit }.000 Spiele.
record-too-many-moves = Die Studie enthält mehr als die erlaubten { $limit }.000 Züge.
record-note-too-long = Eine Notiz ist länger als die erlaubten { $limit }.000 Zeichen.
record-different-starts = Diese Spiele beginnen mit verschiedenen Stellungen und passen deshalb nicht in eine gemeinsame Studie.
record-too-deep = Die Varianten sind tiefer verschachtelt als die erlaubten { $limit } Ebenen.
record-pass-not-forced = Aussetzen ist hier nicht erlaubt, denn { $side } kann ziehen.
record-out-of-turn = { $square } ist für { $side } notiert, aber { $other } ist am Zug.
record-off-board = { $text } liegt außerhalb des Bretts: Die Felder gehen von a1 bis h8.
record-not-a-move = „{ $text }“ ist kein Zug.
record-board-length = Eine Stellung braucht 64 Felder, diese hat { $count }.
record-not-a-cell = „{ $text }“ ist kein Zeichen für ein Feld: Nimm X für Schwarz, O für Weiß und - für leer.
record-no-side = Eine Stellung braucht genau 64 Felder und danach die Seite am Zug, X oder O.
record-other-size = Das Brett hat die Größe { $text }, hier wird aber nur auf 8 × 8 gespielt.
record-setup-during-play = Nach Spielbeginn werden Steine hinzugefügt oder entfernt.
record-unclosed = Die Aufzeichnung bricht ab: Das schließende Zeichen { $text } fehlt.
record-stray-bracket = Eine ] steht außerhalb eines Werts. Schreib sie in Namen und Kommentaren als \].
record-closed-early = Das Spiel geht nach der schließenden ) weiter. Schreib ] in Namen und Kommentaren als \].
record-bad-tag = „{ $text }“ ist kein PGN-Tag. So sieht eines aus: [Black "Name"].
record-unused = „{ $text }“ sieht aus wie eine Stellung oder Zugfolge, gehört aber zu keinem Spiel.
record-bad-row = Die Zeile „{ $text }“ passt nicht zu den Zeilen davor und danach.
record-sheet-number = Auf einem Spielformular muss jede Zugnummer genau einmal stehen. Die { $number } fehlt oder kommt mehrfach vor.
record-unknown-json = Dieses JSON ist beschädigt, oder es ist kein Spiel aus Othello Quest, aus Egaroucid oder mit einer einfachen Zugfolge unter „moves“.
record-wthor-length = Diese WTHOR-Datei müsste { $count } Byte lang sein, hat aber { $instead }.
record-names-only = Diese WTHOR-Datei enthält nur Namen. Die Spiele stehen in einer .wtb-Datei.
record-saved-game-link = Ein Link zu einem gespeicherten Spiel enthält keine Züge. Nimm auf jener Seite den Link unter „Teilen“.

## Records of something else

record-of-go = Hier wurde Go aufgezeichnet, nicht Reversi.
record-of-chess = Hier wurde Schach aufgezeichnet, nicht Reversi.
record-of-anti = Hier wurde Anti-Reversi aufgezeichnet, kein normales Reversi.
record-with-komi = Hier wurde Reversi mit Komi aufgezeichnet, kein normales Reversi.
record-of-puzzles = Diese WTHOR-Datei enthält Rätsel, keine Spiele.
record-other-game = Hier wurde „{ $text }“ aufgezeichnet, kein normales Reversi.
record-is-picture = Das ist ein Bild, keine Spielaufzeichnung.
record-is-recording = Das ist eine Video- oder Audiodatei, keine notierte Zugfolge.
record-is-document = Das ist ein PDF oder ein Dokument aus einer Textverarbeitung, keine Spielaufzeichnung.
record-is-workbook = Das ist eine Arbeitsmappe aus einer Tabellenkalkulation. Speichere sie als CSV und importiere die neue Datei.
record-is-archive = Das ist ein Archiv. Entpacke es und importiere die Aufzeichnung darin.
record-is-binary = Das ist eine Binärdatei, keine Spielaufzeichnung.
