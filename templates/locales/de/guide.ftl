## The way through

the-course = Der Kurs
stage-rules = So wird gespielt
stage-corners = Ecken
stage-moves = Gute Züge
stage-edges = Kanten und Fallen
stage-ending = Das Endspiel
start-course = Kurs starten
continue-course = Weiter
course-finished = Du hast den Kurs geschafft!
course-finished-advice = Probiere das Gelernte jetzt im Spiel aus, oder bleib mit Rätseln in Form.
lessons-finished = { $count } von { $total } Lektionen geschafft
exercises-solved = { $count } von { $total } gelöst
all-lessons = Alle Lektionen

## A lesson

lesson-number = Lektion { $number }
you-play = Du spielst { $square }.
white-plays = Weiß spielt { $square }.
play-instead = Noch mal zurück: Diesmal spielst du { $square }.
your-turn = Jetzt du
remember = Merk dir
board-key = Ein Punkt zeigt den Stein, der eben gesetzt wurde, ein Ring jeden, den er umgedreht hat. Die Felder heißen nach Spalte und Zeile: a1 ist oben links.

## An exercise

exercises = Übungen
exercise-of-total = { $number } von { $total }
exercise-number = Übung { $number }
exercise-number-solved = Übung { $number }, gelöst
next-exercise = Nächste Übung
next-lesson = Nächste Lektion
lesson-finished = Lektion geschafft. Gut gemacht!
back-to-lesson = Zurück zur Lektion
more-puzzles = Mehr Rätsel
look-for-bracket = Suche einen weißen Stein, hinter dem ein schwarzer liegt.
not-quite = Nicht ganz.

## Questions

questions = Fragen
questions-othello = Ist Reversi dasselbe wie Othello?
questions-othello-answer = Fast. Reversi stammt aus den 1880er-Jahren. Othello ist der Markenname einer Version aus den 1970ern, bei der die vier Startsteine immer über Kreuz liegen. Dieses Spiel beginnt auch so, wie heute meist üblich. Mit den Inhabern der Marke hat es nichts zu tun.
questions-skipped = Warum wurde ich übersprungen?
questions-skipped-answer = Du konntest mit keinem Zug einen Stein umdrehen. Deshalb hast du ausgesetzt, und die andere Seite war noch mal dran. Mehr dazu unter <a href="{ $link }">Aussetzen</a>.
questions-anywhere = Darf ich überallhin setzen?
questions-anywhere-answer = Nein. Das Feld muss leer sein, und dein Stein muss mindestens einen der anderen Farbe umdrehen. Jedes solche Feld hat ein +.
questions-diagonals = Zählen auch Diagonalen?
questions-diagonals-answer = Ja, genau wie Zeilen und Spalten.
questions-capture = Gewinnt, wer am meisten umdreht?
questions-capture-answer = Selten. Wenn du früh viel umdrehst, hat dein Gegner meist mehr Züge und du weniger. Lies, <a href="{ $link }">warum weniger Steine oft besser sind</a>.
questions-not-full = Wer gewinnt, wenn das Brett nicht voll ist?
questions-not-full-answer = Wer mehr Steine hat, wenn niemand mehr ziehen kann. Leere Felder zählen für niemanden. Bei Gleichstand endet das Spiel unentschieden.
questions-multiplayer = Kann man zu zweit spielen?
questions-multiplayer-answer = Ja, an einem Brett: Wähle unter <a href="{ $link }">Neues Spiel</a> einen anderen Spieler oder einen Gast. Von Gerät zu Gerät geht es nicht. In einem Browser können auch mehrere Personen ihre eigenen Spiele haben, siehe „Optionen“, „Spieler und Geräte“.
questions-kept = Wo werden meine Spiele gespeichert?
questions-kept-answer = Auf dem Computer, auf dem diese Website läuft, und nirgendwo sonst. An einem Cookie erkennt er, welche Spiele deine sind, ein Konto gibt es also nicht. Ein Einmalcode <a href="{ $link }">bringt sie in einen anderen Browser</a>. Geht das Cookie verloren, sind die Spiele trotzdem noch da: Wer den Server betreibt, kann dir einen Code dafür geben.
lesson-begins-with-example = Diese Lektion beginnt mit einem Beispiel. Tippe auf das Brett, um es zu sehen.
