## Hints

hint-is = Tipp: { $square }.
hint-idea = Hier ist ein Hinweis.
show-the-square = Feld zeigen
hint-only-move = Das ist dein einziger möglicher Zug.
hint-all-alike = Du hast freie Wahl: Deine Züge sind hier alle spiegelgleich.
hint-any-will-do = Deine Züge sind hier alle etwa gleich gut.
hint-is-marked = Der beste Zug ist auf einem der markierten Felder.
hint-trap =
    { $count ->
        [one] Das Spiel ist kaum zu retten, aber dieser Zug stellt eine Falle: Mit 1 von { $total } sicheren Antworten verschenkt { $other } den Sieg.
       *[other] Das Spiel ist kaum zu retten, aber dieser Zug stellt eine Falle: Mit { $count } von { $total } sicheren Antworten verschenkt { $other } den Sieg.
    }
hint-resistance = Das Spiel ist kaum zu retten, aber mit diesem Zug wehrst du dich zäh.
hint-proven-win = Es ist schwer zu sehen, warum { $square } richtig ist. Bis zum Ende durchgerechnet gewinnt der Zug aber gegen jede Verteidigung.
hint-proven-draw = Es ist schwer zu sehen, warum { $square } richtig ist. Bis zum Ende durchgerechnet hält der Zug aber das Unentschieden, und kein Zug gewinnt.
hint-hard-to-see = Der ganze Grund für { $square } ist auf dem Brett schwer zu sehen. Er zeigt sich, wenn man die Züge durchspielt.

## Stopping at a blunder

blunder-stop = Moment: { $square } ist ein Patzer.
take-it-back = Zurücknehmen
play-it-anyway = Trotzdem spielen
setting-stop = Bei Patzern warnen
setting-stop-note = Der Trainer sagt dir, was dann droht, und du kannst den Zug zurücknehmen. Eine Warnung gilt als Hilfe.

## Why a move was worse

hard-to-see = Was gegen { $square } spricht, ist auf dem Brett schwer zu sehen.
rest-is-hard-to-see = Was der Zug sonst noch kostet, ist auf dem Brett schwer zu sehen.
strongest-answer = Auf { $square } antwortet { $other } am stärksten mit { $reply }.
cost-exact =
    { $count ->
        [one] Ein anderer Zug ist um 1 Stein besser.
       *[other] Ein anderer Zug ist um { $count } Steine besser.
    }
cost-about =
    { $count ->
        [one] Ein anderer Zug ist um etwa 1 Stein besser.
       *[other] Ein anderer Zug ist um etwa { $count } Steine besser.
    }

## Where a move leads

line-draws = Nach { $square }: unentschieden
line-you-win = Nach { $square }: Du gewinnst mit +{ $count }
line-wins = Nach { $square }: { $who } gewinnt mit +{ $count }
line-you-lose = Nach { $square }: Du verlierst mit −{ $count }
line-loses = Nach { $square }: { $who } verliert mit −{ $count }
line-even = Nach { $square }: etwa ausgeglichen
line-you-ahead =
    { $count ->
        [one] Nach { $square }: Du lägst am Ende um etwa 1 Stein vorn
       *[other] Nach { $square }: Du lägst am Ende um etwa { $count } Steine vorn
    }
line-ahead =
    { $count ->
        [one] Nach { $square }: { $who } läge am Ende um etwa 1 Stein vorn
       *[other] Nach { $square }: { $who } läge am Ende um etwa { $count } Steine vorn
    }
line-you-behind =
    { $count ->
        [one] Nach { $square }: Du lägst am Ende um etwa 1 Stein zurück
       *[other] Nach { $square }: Du lägst am Ende um etwa { $count } Steine zurück
    }
line-behind =
    { $count ->
        [one] Nach { $square }: { $who } läge am Ende um etwa 1 Stein zurück
       *[other] Nach { $square }: { $who } läge am Ende um etwa { $count } Steine zurück
    }
board-after = Nach { $squares }
step-through = Nachspielen
step-through-line = Nachspielen: die Variante nach { $square }
exact = exakt

## The review

verdict-given = Vorgegeben
verdict-forced = Erzwungen
verdict-best = Optimal
verdict-good = Gut
verdict-inaccuracy = Ungenau
verdict-mistake = Fehler
verdict-blunder = Patzer
who-stood-better = Wer besser stand
who-stood-better-note = nach dem erwarteten Endstand, nicht nach den Steinen auf dem Brett
black-ahead = Schwarz vorn
white-ahead = Weiß vorn
seat-accuracy = { $who }: <b>{ $count }{ "\u00A0" }%</b> Genauigkeit
the-lesson = Die Lehre aus diesem Spiel
lesson-for = Für { $who }
no-lesson = In diesem Spiel fällt keine bestimmte Schwäche auf.
takeaway-idea =
    { $count ->
        [one] Dieses Motiv hat am meisten gekostet, in Zug { $numbers }.
       *[other] Dieses Motiv hat am meisten gekostet, in den Zügen { $numbers }.
    }
takeaway-passed-over = Dasselbe gute Feld, { $square }, blieb { $count }-mal ungenutzt, in den Zügen { $numbers }.
check-passed-over = Schau dir nächstes Mal die Felder noch einmal an, über die du schon beim letzten Zug nachgedacht hast.
well-found = Gut gesehen
find = Zug { $number }: { $who } hat { $square } gefunden, den einzigen guten Zug
find-yours = Zug { $number }: Du hast { $square } gefunden, den einzigen guten Zug
column-idea = Motiv
moments = Die Schlüsselmomente
moment = Zug { $number }: { $who } hat { $square } gespielt, besser war { $better }
moment-yours = Zug { $number }: Du hast { $square } gespielt, besser war { $better }
moment-legend = ? ist der gespielte Zug, * der bessere.
swing-exact = So wurde aus einem Sieg eine Niederlage.
swing-likely = Vorher sah es nach Sieg aus, danach nach Niederlage.
no-moments-of-yours = Keiner deiner Züge war eindeutig falsch.
no-moments = Keiner der hier gewählten Züge war eindeutig falsch.
every-move = Alle Züge
review-method = Der Vorsprung ist der Abstand in Steinen, den bestes Spiel am Ende ergäbe. Leere Felder zählen dabei für den Sieger. Sind höchstens noch { $count } Felder leer, ist er exakt, vorher schätzt ihn die Engine. Die Genauigkeit beträgt 100{ "\u00A0" }%, wenn jeder Zug der beste war, und halbiert sich mit je { $number } Steinen, die ein Zug im Schnitt gekostet hat. Erzwungene Züge zählen nicht mit, und gute Züge zählen umso weniger, je größer der Rückstand ist.
column-move = Zug
column-verdict = Urteil
column-better = Besser
column-cost = Verlust
column-blacks-lead = Vorsprung Schwarz

## The ideas that cost most, under Stats

costly-ideas = Was dich am meisten kostet
discs-a-game =
    { $count ->
        [0] unter 1 Stein pro Spiel
        [one] etwa 1 Stein pro Spiel
       *[other] etwa { $count } Steine pro Spiel
    }
trend-improving = ↘ Wird besser
trend-steady = → Unverändert
trend-worsening = ↗ Kostet zuletzt mehr
what-follows = Was dann folgt
move-took = Bedenkzeit: { $time }.
column-time = Zeit
next-game = Nächstes Spiel
full-review = Die ganze Auswertung
one-thing-to-learn = Das kannst du daraus lernen
praise-find = Gut gemacht! In Zug { $number } hast du { $square } gefunden, den einzigen guten Zug.
praise-corners =
    { $count ->
        [one] Gut gemacht! Du hast eine Ecke geholt.
       *[other] Gut gemacht! Du hast { $count } Ecken geholt.
    }
praise-good-moves =
    { $count ->
        [0] Aus jedem Spiel lernst du etwas.
        [one] Gut gemacht! Du hast 1 guten Zug gefunden.
       *[other] Gut gemacht! Du hast { $count } gute Züge gefunden.
    }
you-left-repertoire = Du hast <a href="{ $link }">dein Repertoire</a> in Zug { $number } verlassen: Du hast { $square } gespielt, in deiner Variante steht { $better }.
they-left-repertoire = Dein Gegner ist in Zug { $number } mit { $square } von <a href="{ $link }">deinem Repertoire</a> abgewichen.
repertoire-ended = Das Spiel folgte <a href="{ $link }">deinem Repertoire</a> bis zum Ende der Variante. Zug { $number } war der erste danach.
