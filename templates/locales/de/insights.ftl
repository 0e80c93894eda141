### What costs a player most, under Stats.

insights-need-more =
    { $count ->
        [one] Nach einem weiteren ausgewerteten Spiel steht hier, was dich am meisten kostet. Spiel hier oder <a href="{ $link }">importiere deine eigenen Spiele</a>.
       *[other] Nach { $count } weiteren ausgewerteten Spielen steht hier, was dich am meisten kostet. Spiel hier oder <a href="{ $link }">importiere deine eigenen Spiele</a>.
    }
from-reviewed-games = aus { $count } ausge{ "\u00AD" }werteten Spielen
costliest-is-opening =
    { $count ->
        [one] Am meisten verlierst du in <a href="{ $link }">der Eröffnung</a>: etwa 1 Stein pro Spiel.
       *[other] Am meisten verlierst du in <a href="{ $link }">der Eröffnung</a>: etwa { $count } Steine pro Spiel.
    }
costliest-is-midgame =
    { $count ->
        [one] Am meisten verlierst du im <a href="{ $link }">Mittelspiel</a>: etwa 1 Stein pro Spiel.
       *[other] Am meisten verlierst du im <a href="{ $link }">Mittelspiel</a>: etwa { $count } Steine pro Spiel.
    }
costliest-is-endgame =
    { $count ->
        [one] Am meisten verlierst du im <a href="{ $link }">Endspiel</a>: etwa 1 Stein pro Spiel.
       *[other] Am meisten verlierst du im <a href="{ $link }">Endspiel</a>: etwa { $count } Steine pro Spiel.
    }
costliest-opening =
    { $color ->
        [black] Diese Eröffnung kostet dich am meisten: <a href="{ $link }">{ $line }, mit Schwarz</a>, in { $total } Spielen. Verlorene Steine bis Zug 20: etwa { $count } pro Spiel.
       *[white] Diese Eröffnung kostet dich am meisten: <a href="{ $link }">{ $line }, mit Weiß</a>, in { $total } Spielen. Verlorene Steine bis Zug 20: etwa { $count } pro Spiel.
    }
openings-need-more =
    { $count ->
        [one] Für einen Vergleich braucht es zwei Eröffnungen mit je fünf Spielen. Dir fehlt noch mindestens 1 Spiel.
       *[other] Für einen Vergleich braucht es zwei Eröffnungen mit je fünf Spielen. Dir fehlen noch mindestens { $count } Spiele.
    }
costliest-habit =
    { $count ->
        [one] Am meisten kostet dich das Motiv „<a href="{ $link }">{ $concept }</a>“: etwa 1 Stein pro Spiel.
       *[other] Am meisten kostet dich das Motiv „<a href="{ $link }">{ $concept }</a>“: etwa { $count } Steine pro Spiel.
    }
no-costly-habit = Kein einzelnes Motiv erklärt deine Fehler.
phase-opening = Eröffnung, Zug 1 bis 20
phase-midgame = Mittelspiel, Zug 21 bis 40
phase-endgame = Endspiel, ab Zug 41
by-phase = Verlorene Steine nach Spielphase
by-habit = Verlorene Steine nach Motiv
by-color = Nach Farbe
by-opening = Nach Eröffnung, bis Zug 20
by-date = Nach Spieldatum
opening-as =
    { $color ->
        [black] { $line }, mit Schwarz
       *[white] { $line }, mit Weiß
    }
period = { $since } bis { $until }
period-on = { $since }
needs-more-games =
    { $count ->
        [one] Es fehlt noch 1 ausgewertetes Spiel
       *[other] Es fehlen noch { $count } ausgewertete Spiele
    }
trend-needs-more =
    { $count ->
        [one] Für einen Trend fehlt noch 1 ausgewertetes Spiel mit Datum.
       *[other] Für einen Trend fehlen noch { $count } ausgewertete Spiele mit Datum.
    }
won-positions-let-go = Verschenkte Siege
wins-let-go =
    { $count ->
        [0] Bisher keine.
        [one] In <a href="{ $link }">1 Spiel</a> standest du auf Gewinn und hast nicht gewonnen.
       *[other] In <a href="{ $link }">{ $count } Spielen</a> standest du auf Gewinn und hast nicht gewonnen.
    }
discs-lost-are = Verlorene Steine sind das, was deine Züge im Vergleich zu den besten kosten. Fehler des Gegners bringen dir Steine zurück. Deshalb kann die Summe größer sein als dein Rückstand am Ende.
discs-lost =
    { $count ->
        [one] 1 Stein verloren.
       *[other] { $count } Steine verloren.
    }
see-move = Zug { $number } ansehen.
costliest-first = Größte Verluste zuerst
costliest-of-total = Die { $count } von { $total } Spielen mit den größten Verlusten
no-costly-phase = Keine Spielphase kostet dich einen ganzen Stein pro Spiel.
no-costly-opening = Keine Eröffnung kostet dich einen ganzen Stein pro Spiel.
