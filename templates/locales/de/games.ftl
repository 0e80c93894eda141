## A game in one line

pairing-computer = { $level }, du mit { $side }
pairing-people = { $who } gegen { $rival }
move-count =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
remark-imported = importiert
remark-continued = aus vorgegebener Stellung
remark-helped = mit Hilfe
remark-helped-one = { $who } hatte Hilfe

## The list

your-games = Deine Spiele
no-games-yet = Hier gibt es noch keine Spiele. Jedes deiner Spiele wird gespeichert, ob beendet oder nicht.
find-opponent = Gegner
find-any-opponent = Alle Gegner
find-imported = Importierte Spiele
find-result = Ergebnis
find-any-result = Alle Ergebnisse
find-name = Name oder Turnier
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
done-delete-game-before = Dieses Spiel ist nicht mehr in deiner Liste.

## Importing

import-a-game = Spiel-Import
import-about = Hol ein Spiel von einer anderen Website oder aus einem anderen Programm, um es nachzuspielen, auszuwerten oder ab einem beliebigen Zug weiterzuspielen. Für deine Statistik zählt es nicht.
import-paste = Füge Züge wie f5d6c3, eine Stellung, einen Link oder eine Aufzeichnung wie PGN, GGF oder SGF ein
import-file = Oder wähle Dateien mit zusammen bis zu { $limit } MiB. Sie werden dann statt des Textfelds gelesen. Wähle bei WTHOR für die Namen auch die .jou- und die .trn-Datei.
import = Importieren
nothing-imported = Es wurde nichts importiert.
choose-games = Spiele auswählen
import-holds = Diese Aufzeichnung enthält { $count } Spiele.
import-found =
    { $count ->
        [0] Keines davon passt zu deiner Suche.
        [one] Eines passt zu deiner Suche.
       *[other] { $count } passen zu deiner Suche.
    }
import-search-label = Spiele suchen
import-search-note = Nach Spieler, Turnier, Jahr oder den ersten Zügen, etwa f5d6.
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
done-import = Das Spiel wurde importiert.
done-import-before = Dieses Spiel ist in deiner Liste, und zwar nur einmal.

## Statistics

your-statistics = Deine Statistik
progress-ladder = <b>{ $count }</b> von { $total } Gegnern besiegt
progress-ladder-none = Besiege deinen ersten Gegner
progress-lessons = <b>{ $count }</b> von { $total } Lektionen geschafft
progress-lessons-none = Schaffe deine erste Lektion
progress-puzzles = Rätselwertung <b>{ $rating }</b>
progress-puzzles-none = Probiere dein erstes Rätsel
nothing-to-count = Noch gibt es nichts zu zählen. Ein Spiel zählt ab dem ersten Zug.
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
help-is = Als Hilfe gelten Tipps, zurückgenommene Züge und eingeblendete Zugwerte. Der höchste Sieg ist der größte Vorsprung an Steinen ohne Hilfe.
head-to-head-heading = Direkter Vergleich
handicap-heading = Spiele mit Vorgabe
recent-results = Letzte Ergebnisse
recent-tally = { $own } gewonnen, { $theirs } verloren, { $drawn } unentschieden
won-by-all = Sieg mit +64
lost-by-all = Niederlage mit −64
your-accuracy = Deine Genauigkeit
your-accuracy-note = in ausgewerteten Spielen
charts-as-table = Die Diagramme als Tabelle
by-resignation = aufgegeben
dial-now = jetzt bei { $dial } von 100
dial-top = 100: stärker als „Schwer“
dial-bottom = 0: schwächer als der Zufall
dial-history = Die Stärke in deinen letzten Spielen: { $dials }.
dial-about = Die Stärke steigt, wenn du ohne Hilfe gewinnst. Sie sinkt, wenn du verlierst, aufgibst oder ein verlorenes Spiel verlässt.
play-match-me = Auf Augenhöhe spielen
reset-the-statistics = Statistik zurücksetzen
ask-reset = Deine Statistik zurücksetzen?
reset-loses = Alle Zähler gehen auf null, auch deine Seite jedes direkten Vergleichs, und „Augenhöhe“ fängt von vorn an. Deine Spiele bleiben unter „Spiele“ erhalten.
keep-them = Behalten
done-reset = Deine Statistik wurde zurückgesetzt.
