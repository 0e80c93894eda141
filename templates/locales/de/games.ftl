## A game in one line

pairing-computer = { $level }, du mit { $side }
pairing-people = { $who } gegen { $rival }
move-count =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
remark-continued = aus vorgegebener Stellung
remark-helped = mit Hilfe
remark-helped-one = { $who } hatte Hilfe

## The list

your-games = Deine Spiele
no-games-yet = Hier gibt es noch keine Spiele. Jedes deiner Spiele wird gespeichert, ob beendet oder nicht.
find-opponent = Gegner
find-any-opponent = Alle Gegner
find-result = Ergebnis
find-any-result = Alle Ergebnisse
none-found = Keines deiner Spiele passt zu dieser Suche.
show-all-games = Alle Spiele zeigen
newest-games = Neueste Spiele
older-games = Ältere Spiele
download-all = Alle herunterladen
download-in-parts = Du hast mehr Spiele, als sich aus einer Datei wieder importieren lassen. Deshalb kommen sie in Teilen, die ältesten zuerst.
download-part = Teil { $number }

## Deleting a game

delete-this-game = Dieses Spiel löschen
ask-delete-game = Dieses Spiel löschen?
delete-game-loses = Es verschwindet für immer aus deinen Spielen und deiner Statistik, samt Auswertung und Rätseln.
delete-game-dial = „Augenhöhe“ wählt die Stärke dann so, als hätte es dieses Spiel nie gegeben.
delete-game-leaves-other = Falls { $who } eine Kopie hat, bleibt sie erhalten.
delete-the-game = Spiel löschen
keep-it = Behalten
done-delete-game = Das Spiel wurde gelöscht.
done-delete-game-before = Es gab nichts mehr zu löschen.

## Importing

import-about = Hol Spiele von einer anderen Website oder aus einem anderen Programm hierher, zum Nachspielen und Auswerten. Wenn du angibst, welcher Spieler du bist, findet der Trainer auch heraus, was dich am meisten kostet. Für Sterne und deine Ergebnisse gegen den Computer zählen diese Spiele nie.
import-paste = Füge Züge wie f5d6c3, eine Stellung, einen Link oder eine Aufzeichnung wie PGN, GGF oder SGF ein
import-file = Oder wähle Dateien mit zusammen bis zu { $limit } MiB. Sie werden dann statt des Textfelds gelesen. Wähle bei WTHOR für die Namen auch die .jou- und die .trn-Datei.
import = Importieren
nothing-imported = Es wurde nichts importiert.
choose-games = Spiele auswählen
import-holds =
    { $count ->
        [one] Diese Aufzeichnung enthält 1 Spiel.
       *[other] Diese Aufzeichnung enthält { $count } Spiele.
    }
import-found =
    { $count ->
        [0] Keines davon passt zu deiner Suche.
        [one] Eines passt zu deiner Suche.
       *[other] { $count } passen zu deiner Suche.
    }
import-search-label = Spiele suchen
search = Suchen
import-all =
    { $count ->
        [2] Beide Spiele importieren
       *[other] Alle { $count } Spiele importieren
    }
import-all-found =
    { $count ->
        [one] Dieses Spiel importieren
       *[other] Diese { $count } Spiele importieren
    }
import-or-tick = Oder wähle einzelne aus
import-ticked = Auswahl importieren
import-none-ticked = Es war kein Spiel ausgewählt, deshalb wurde nichts importiert.
import-earlier = Vorige Seite
import-later = Nächste Seite
import-another = Andere Aufzeichnung wählen
import-stopped =
    { $count ->
        [one] Der Import wurde abgebrochen. 1 Spiel wurde importiert.
       *[other] Der Import wurde abgebrochen. { $count } Spiele wurden importiert.
    }
import-stopped-advice = Wenn du dieselben Spiele noch einmal importierst, kommen nur die übrigen hinzu.
done-import-many =
    { $count ->
        [one] 1 Spiel wurde importiert.
       *[other] { $count } Spiele wurden importiert.
    }
done-import-all-known = Alle { $count } sind in deiner Liste, keines davon doppelt.
done-import-known =
    { $count ->
        [one] 1 wurde übersprungen, weil du es schon hast.
       *[other] { $count } wurden übersprungen, weil du sie schon hast.
    }
done-import = Das Spiel ist gespeichert.
done-import-before = Dieses Spiel ist in deiner Liste, und zwar nur einmal.

## Statistics

your-statistics = Deine Statistik
progress-ladder = <b>{ $count }</b> von { $total } Gegnern besiegt
progress-ladder-none = Besiege deinen ersten Gegner
progress-lessons = <b>{ $count }</b> von { $total } Lektionen geschafft
progress-lessons-none = Schaffe deine erste Lektion
progress-puzzles = Rätselwertung <b>{ $rating }</b>
progress-puzzles-none = Probiere dein erstes Rätsel
nothing-to-count = Du hast hier noch keine Ergebnisse.
results-by-level = Ergebnisse nach Stufe
won = Gewonnen
lost = Verloren
drawn = Unentschieden
tally-played =
    { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }
tally-won = { $count } gewonnen
tally-won-with-help = { $count } mit Hilfe gewonnen
tally-lost = { $count } verloren
tally-drawn = { $count } unentschieden
tally-unfinished = { $count } nicht beendet
tally-best-win = höchster Sieg +{ $count }
column-game = Spiel, ältestes zuerst
column-lead = Vorsprung
column-accuracy = Genauigkeit
help-is = Als Hilfe gelten Tipps, zurückgenommene Züge, Warnungen vor Patzern, angezeigte Zugwerte und die Analyse eines laufenden Spiels. Der höchste Sieg ist der mit dem größten Vorsprung in Steinen, ohne Hilfe.
head-to-head-heading = Direkter Vergleich
handicap-heading = Spiele mit Vorgabe
recent-results = Letzte Ergebnisse
recent-tally = { $own } gewonnen, { $theirs } verloren, { $drawn } unentschieden
won-by-all = Sieg mit +64
lost-by-all = Niederlage mit −64
your-accuracy = Deine Genauigkeit
your-accuracy-note = in ausgewerteten Spielen
charts-as-table = Die Diagramme als Tabelle
by-resignation = nicht zu Ende gespielt
dial-now = jetzt bei { $dial } von 100
dial-top = 100: stärker als „Schwer“
dial-bottom = 0: schwächer als der Zufall
dial-history = Die Stärke in deinen letzten Spielen: { $dials }.
dial-about = Die Stärke steigt, wenn du ohne Hilfe gewinnst. Sie sinkt, wenn du verlierst, aufgibst oder ein verlorenes Spiel verlässt.
play-match-me = Auf Augenhöhe spielen
reset-the-statistics = Statistik zurücksetzen
ask-reset = Deine Statistik zurücksetzen?
reset-loses = Deine Ergebnisse, Sterne und Fehleranalyse beginnen wieder bei null, ebenso deine Seite jedes direkten Vergleichs und „Augenhöhe“. Deine Spiele, Lektionen, Rätsel und deine Rätselwertung bleiben erhalten.
keep-them = Behalten
done-reset = Deine Statistik wurde zurückgesetzt.
pairing-claimed = Gegen { $rival }, du mit { $side }
remark-elsewhere = anderswo gespielt
remark-xot = Eröffnung im XOT-Stil
import-games = Spiele importieren
search-note = Nach Spieler, Turnier, Jahr, Eröffnung oder den ersten Zügen, etwa f5 d6.
find-words = Name, Jahr oder Züge
filters = Filter
find-whose = Welche Spiele
find-all-games = Alle Spiele
find-played-here = Hier gespielt
find-claimed = Meine von anderswo
find-others = Spiele anderer
either-color = Beide Farben
as-black = Mit Schwarz
as-white = Mit Weiß
left-out =
    { $count ->
        [one] 1 Spiel war nicht lesbar und wird übersprungen.
       *[other] { $count } Spiele waren nicht lesbar und werden übersprungen.
    }
annotations-not-kept = Diese Aufzeichnung enthält Kommentare oder Varianten, die unter „Spiele“ nicht gespeichert werden. Um sie zu behalten, <a href="{ $link }">importiere die Aufzeichnung als Studie</a>.
better-as-collection = Das sind wohl nicht deine eigenen Spiele. Als Sammlung bleiben sie aus deiner Liste heraus, und der Explorer zeigt zu jeder Stellung, was darin gespielt wurde.
add-to-explorer = Zum Explorer hinzufügen
make-it-a-collection = In eine <a href="{ $link }">Sammlung für den Explorer</a> passt mehr.
which-player-is-you = Welcher Spieler bist du?
none-of-them = Keiner davon
search-for-your-name = Andere Namen findest du über die Suche.
ticked-elsewhere =
    { $count ->
        [one] An anderer Stelle der Liste ist 1 weiteres Spiel ausgewählt.
       *[other] An anderer Stelle der Liste sind { $count } weitere Spiele ausgewählt.
    }
done-import-repeated =
    { $count ->
        [one] 1 Spiel wurde übersprungen, weil es doppelt in der Aufzeichnung steht.
       *[other] { $count } Spiele wurden übersprungen, weil sie andere Spiele der Aufzeichnung wiederholen.
    }
done-import-study = Die Kommentare und Varianten sind als Studie gespeichert, unter „Studien“.
done-claim =
    { $count ->
        [0] In keinem weiteren deiner importierten Spiele kommt dieser Name vor.
        [one] 1 Spiel gilt jetzt als deins. Die Statistik wird zeigen, was dich am meisten kostet.
       *[other] { $count } Spiele gelten jetzt als deine. Die Statistik wird zeigen, was dich am meisten kostet.
    }
done-release =
    { $count ->
        [0] Unter diesem Namen gilt kein Spiel als deins.
        [one] 1 Spiel gilt nicht mehr als deins.
       *[other] { $count } Spiele gelten nicht mehr als deine.
    }
which-games-are-mine = Welche impor{ "\u00AD" }tierten Spiele sind meine?
claiming-about = Der Trainer wertet deine eigenen Spiele aus, findet heraus, was dich am meisten kostet, und macht aus deinen Fehlern Rätsel. Für Sterne, „Augenhöhe“ und deine Ergebnisse gegen den Computer zählen importierte Spiele nie.
your-names-elsewhere = Deine Namen
names-in-other-games = Namen in deinen übrigen impor{ "\u00AD" }tierten Spielen
another-name = Anderer Name
this-is-me = Das bin ich
not-me = Bin ich nicht
not-my-game = Das ist nicht mein Spiel
mark-xot = Die ersten 8 Züge waren vorgegeben (XOT)
unmark-xot = Die ersten 8 Züge waren nicht vorgegeben
done-mark-xot = Die ersten 8 Züge gelten als vorgegeben und werden nicht bewertet.
done-unmark-xot = Alle Züge dieses Spiels werden bewertet.
latest-imports = Deine letzten Importe
imported-at =
    { $count ->
        [one] 1 Spiel, am { $date } um { $time }
       *[other] { $count } Spiele, am { $date } um { $time }
    }
take-back-import = Rückgängig
delete-found-games = Alle Spiele dieser Suche löschen
ask-delete-games =
    { $count ->
        [one] 1 Spiel löschen?
       *[other] { $count } Spiele löschen?
    }
delete-games-loses =
    { $count ->
        [one] Es verschwindet für immer aus deinen Spielen und deiner Statistik, samt Auswertung und Rätseln. Deine Sterne bleiben.
       *[other] Sie verschwinden für immer aus deinen Spielen und deiner Statistik, samt Auswertungen und Rätseln. Deine Sterne bleiben.
    }
delete-the-games =
    { $count ->
        [one] Spiel löschen
       *[other] { $count } Spiele löschen
    }
done-delete-games = { $count } Spiele wurden gelöscht.
delete-game-keeps-star = Der Stern, den du dafür bekommen hast, bleibt.
nothing-to-download = Du hast noch keine Spiele oder Studien zum Herunterladen.
reviewing-games =
    { $count ->
        [one] Der Trainer wertet gerade 1 Spiel aus.
       *[other] Der Trainer wertet gerade deine Spiele aus. Es fehlen noch { $count } Spiele.
    }
check-again = Noch mal prüfen
whole-file-left-out = Aus dieser Datei wurde nichts übernommen.
