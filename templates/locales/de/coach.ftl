## Hints

hint-is = Tipp: { $square }.
hint-idea = Hier ist ein Hinweis.
show-the-square = Feld zeigen
hint-only-move = Das ist dein einziger möglicher Zug.
hint-all-alike = Du hast freie Wahl: Deine Züge sind hier alle spiegelgleich.
hint-any-will-do = Deine Züge sind hier alle etwa gleich gut.

## Stopping at a blunder

blunder-stop = Moment: { $square } ist ein Patzer.
take-it-back = Zurücknehmen
play-it-anyway = Trotzdem spielen
setting-stop = Bei Patzern warnen
setting-stop-note = Der Trainer sagt dir, was dann droht, und du kannst den Zug zurücknehmen. Eine Warnung gilt als Hilfe.

## Why a move was worse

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
line-you-ahead = Nach { $square }: Du lägst am Ende um etwa { $count } vorn
line-ahead = Nach { $square }: { $who } läge am Ende um etwa { $count } vorn
line-you-behind = Nach { $square }: Du lägst am Ende um etwa { $count } zurück
line-behind = Nach { $square }: { $who } läge am Ende um etwa { $count } zurück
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
practise-moments = Diese Momente üben
every-move = Alle Züge
column-move = Zug
column-verdict = Urteil
column-better = Besser
column-cost = Verlust
column-blacks-lead = Vorsprung Schwarz

## The ideas that cost most, under Stats

costly-ideas = Was dich am meisten kostet
costly-ideas-add-up = Fehler des Gegners geben dir Steine zurück. Darum kann die Summe größer sein als dein Rückstand am Ende.
costly-ideas-about =
    { $count ->
        [one] Aus der Auswertung deines letzten Spiels.
       *[other] Aus den Auswertungen deiner letzten { $count } Spiele.
    }
discs-a-game =
    { $count ->
        [0] unter 1 Stein pro Spiel
        [one] etwa 1 Stein pro Spiel
       *[other] etwa { $count } Steine pro Spiel
    }
trend-improving = ↘ Wird besser
trend-steady = → Unverändert
trend-worsening = ↗ Kostet zuletzt mehr
