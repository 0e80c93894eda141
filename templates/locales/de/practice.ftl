## An attempt at any puzzle

right = Richtig!
keep-going = Mach weiter.
puzzle-right = { $square } ist die Lösung.
puzzle-wrong = { $square } ist es nicht.
lets-win-go = { $square } verschenkt den Sieg.
solved-by = Gelöst: Du hast { $score } gewonnen!
solved = Gelöst
not-that-one = Leider nicht
answer-is = Die Lösung ist { $better }.
play-the-answer = Spiel den Zug und schau, was passiert.
why-not = Warum nicht?
why-it-works = Warum das klappt
try-again = Noch mal
show-answer = Lösung zeigen
next-puzzle = Nächstes Rätsel
more-practice = Weiter üben
all-practice = Zur Übersicht

## Practising one's own mistakes

own-mistakes = Deine eigenen Fehler
puzzles-waiting =
    { $count ->
        [one] 1 Stellung aus deinen Spielen wartet. Findest du diesmal den besseren Zug?
       *[other] { $count } Stellungen aus deinen Spielen warten. Findest du diesmal den besseren Zug?
    }
no-puzzles-waiting = Gerade wartet nichts. Nach jedem beendeten Spiel landen die Momente, die dich am meisten gekostet haben, hier als Rätsel.
puzzles-solved = { $count } gelöst.
puzzles-later =
    { $count ->
        [one] 1 ungelöstes Rätsel kommt innerhalb einer Stunde wieder.
       *[other] { $count } ungelöste Rätsel kommen innerhalb einer Stunde wieder.
    }
start-practice = Starten
find-better-move = Finde den besseren Zug
puzzle-was = Im Spiel folgte hier { $square }.
puzzle-was-fine = Genauer betrachtet war auch { $square } aus dem Spiel ein guter Zug.
puzzle-back-soon = Dieses Rätsel kommt später wieder, für einen neuen Versuch.
puzzle-back-in =
    { $count ->
        [one] Dieses Rätsel kommt in einem Tag wieder. Mal sehen, ob es dann noch sitzt.
       *[other] Dieses Rätsel kommt in { $count } Tagen wieder. Mal sehen, ob es dann noch sitzt.
    }
puzzle-learned = Dieses Rätsel kannst du jetzt. Es kommt nicht wieder.
see-the-game = Spiel ansehen

## Endgames

endgames = Endspiele
endgames-about = Nur ein Zug gewinnt, und der Computer antwortet perfekt. Je mehr Felder leer sind, desto schwerer wird es.
empty-squares = { $count } leere Felder
win-from-here = Gewinne diese Stellung
now-win-from-here = Nur ein Zug gewinnt. Finde ihn und spiel bis zum Ende.
another-puzzle = Noch ein Rätsel
harder-puzzle = Ein schwereres

## The bank

puzzle = Rätsel
puzzle-on-theme = { $concept }
find-best-move = Finde den besten Zug.
find-only-win = Nur ein Zug gewinnt. Finde ihn.
your-rating = Wertung { $rating }
rating-up = Wertung { $rating } <b class="gain">+{ $change }</b>
rating-down = Wertung { $rating } <b>−{ $change }</b>
puzzle-rated = Dieses Rätsel hat die Wertung { $rating }.
only-first-try-counts = Dieses Rätsel hast du schon versucht. Für deine Wertung zählt nur der erste Versuch.
missed = Nicht gelöst
your-next-puzzle = Dein nächstes Rätsel
solve-it = Lösen
puzzles-keep-pace = Die Rätsel werden schwerer oder leichter, so wie es zu dir passt. Hör auf, wann du willst.
rating-and-solved =
    { $count ->
        [0] Deine Rätselwertung ist <b>{ $rating }</b>.
        [one] Deine Rätselwertung ist <b>{ $rating }</b>, und du hast 1 Rätsel gelöst.
       *[other] Deine Rätselwertung ist <b>{ $rating }</b>, und du hast { $count } Rätsel gelöst.
    }
puzzle-of-the-day = Rätsel des Tages
daily-about = Alle hier bekommen dasselbe.
daily-solved = Du hast es gelöst. Morgen gibt es ein neues.
daily-tried = Du hast es versucht. Morgen gibt es ein neues.
try-todays = Probieren
themes = Wähle ein Thema
theme-size = { $count } Rätsel
theme-solved = { $count } von { $total } gelöst
weakest-about = Bei diesem Thema kannst du am meisten dazulernen: <b>{ $concept }</b>.
train-weakest = Schwächstes Thema üben
costs-rating = (gilt als nicht gelöst und kostet Wertungspunkte)
see-todays-again = Noch mal ansehen
long-endgames = Lange Endspiele
long-endgames-about = Sie stammen aus deinen eigenen Spielen oder Sammlungen, falls du welche hast. Die Seite am Zug kann gewinnen. Sobald ein Zug den Sieg verschenkt, ist Schluss.
keep-the-win-to-the-end = Du kannst diese Stellung gewinnen. Gib den Sieg bis zum Ende nicht aus der Hand.
step-of-total = { $number } von { $total }
next-moment = Nächster Moment
see-the-review = Zur Auswertung
practise-now = Jetzt üben
practise-now-about = Eine kurze Runde: deine eigenen Fehler, Rätsel zu dem, was dich am meisten kostet, deine Eröffnungsvarianten und ein Endspiel.
finish-round = Beenden
round-done = Runde geschafft
round-is-over = Diese Runde ist vorbei, weil du inzwischen eine neue begonnen hast.
round-score = Du hast { $count } von { $total } Aufgaben im ersten Versuch gelöst.
round-mistakes =
    { $count ->
        [one] Bei einem deiner eigenen Fehler hast du den besseren Zug gefunden.
       *[other] Bei { $count } deiner eigenen Fehler hast du den besseren Zug gefunden.
    }
round-theme =
    { $count ->
        [one] Du hast 1 Rätsel zum Thema „{ $concept }“ gelöst.
       *[other] Du hast { $count } Rätsel zum Thema „{ $concept }“ gelöst.
    }
round-openings =
    { $count ->
        [one] Du wusstest 1 Zug aus deinen Eröffnungsvarianten.
       *[other] Du wusstest { $count } Züge aus deinen Eröffnungsvarianten.
    }
round-endgame = Du hast das Endspiel gewonnen.
round-rating = Deine Rätselwertung lag bei { $instead } und liegt jetzt bei <b>{ $count }</b>.
another-round = Noch eine Runde
