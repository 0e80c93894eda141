## A new game

set-aside = Dein laufendes Spiel beiseitelegen?
set-aside-stays = Du kannst es später unter „Spiele“ fortsetzen.
set-aside-dial = Stehst du dort auf Verlust, wird „Augenhöhe“ leichter.
keep-playing-it = Weiterspielen
will-not-count = Dieses Spiel zählt nicht für deine Statistik.
game-setup = Farbe, Vorgabe, Eröffnung und Uhr
choose-sides = Farbe und Uhr
choose-an-opponent = Oder tippe auf einen Gegner
ladder-key = Ein Stern heißt: ohne Hilfe besiegt. Die Zahlen sind Wertungen: Wer 200 mehr hat, gewinnt etwa drei von vier Spielen.
beaten-unaided = Ohne Hilfe besiegt
other-opponents = Auf Augenhöhe oder zu zweit
name-the-guest = Dem Gast einen Namen geben
lesson-to-beat = Lektion: { $concept }
your-ladder = Deine Leiter
about-beginner = Dreht gern Steine um und plant nichts. Hier gewinnen auch kleine Kinder.
about-easy = Nimmt eine Ecke, wenn es geht, sonst möglichst viele Steine. Gut zum Regelnlernen.
about-medium = Denkt eine Antwort voraus und achtet auf gute Felder und Bewegungsfreiheit.
about-hard = Rechnet einige Züge voraus, bestraft Leichtsinn an den Ecken und spielt den Schluss perfekt.
about-expert = Volle Stärke, mit bis zu einer Sekunde pro Zug. Macht keine absichtlichen Fehler.
about-puppy = Tollt auf die Kantenfelder neben einer leeren Ecke.
about-squirrel = Hortet von Anfang an Steine und hat dann kaum noch Züge.
about-tortoise = Baut sich außen einen Panzer aus Steinen und überlässt dir so alle Züge.
about-crab = Krabbelt die Kanten entlang und lässt Lücken, in die du schlüpfen kannst.
about-fox = Mag Fünferreihen an der Kante. Die sind schwächer, als sie aussehen.
about-bear = Schnappt sich fast jede Ecke, auch wenn sie nur dein Köder ist.
about-owl = Spielt durchweg weise, vergisst aber, wer in jeder Lücke zuletzt zieht.
about-wolf = Hat keine schlechte Angewohnheit und verfolgt eine Fährte weiter als „Schwer“.
about-elephant = Plant weit voraus und nimmt dir nach und nach die Züge.
about-octopus = Hat viele Pläne zugleich im Griff. Nur „Experte“ rechnet weiter voraus.
about-adaptive = Wird stärker, wenn du gewinnst, und sanfter, wenn du verlierst, aber nie mitten im Spiel. Jetzt bei { $dial } von 100.
about-player = Ihr zieht abwechselnd an diesem Brett. Das Spiel wird für euch beide gespeichert und zählt für euren direkten Vergleich.
about-guest = Ihr zieht zu zweit abwechselnd an diesem Brett, ohne Computer.
guest-name = Name des Gastes (freiwillig)
guest-name-taken = Hier heißt schon jemand { $name }. Gib dem Gast einen anderen Namen oder wähle einen Spieler aus der Liste.
your-color = Deine Farbe
moves-first = Fängt an.
moves-second = Zieht danach.
handicap = Vorgabe
handicap-note = Ecken von Anfang an, damit auch die schwächere Seite eine Chance hat.
handicap-none = Keine
handicap-yours =
    { $count ->
        [one] 1 Ecke für dich
       *[other] { $count } Ecken für dich
    }
handicap-opponents =
    { $count ->
        [one] 1 Ecke für deinen Gegner
       *[other] { $count } Ecken für deinen Gegner
    }
handicap-computers =
    { $count ->
        [one] 1 Ecke für den Computer
       *[other] { $count } Ecken für den Computer
    }
handicap-theirs =
    { $count ->
        [one] 1 Ecke für { $who }
       *[other] { $count } Ecken für { $who }
    }
random-opening = Mit zufälliger Eröffnung im XOT-Stil beginnen
random-opening-note = Acht Züge sind schon gespielt, und die Chancen stehen gleich.
start-the-game = Spiel starten

## After a game against a rung of the ladder

climb-next = Du hast „{ $level }“ ohne Hilfe besiegt! Auf zur nächsten Stufe:
climb-top = Du hast „{ $level }“ ohne Hilfe besiegt! Einen stärkeren Gegner gibt es nicht mehr zu schlagen.
climb-stuck = „{ $level }“ ist eine harte Nuss. Probiere doch erst etwas anderes:
climb-play = Gegen „{ $level }“

## Levels

level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-adaptive = Augenhöhe
level-puppy = Welpe
level-squirrel = Eich{ "\u00AD" }hörnchen
level-tortoise = Schild{ "\u00AD" }kröte
level-crab = Krabbe
level-fox = Fuchs
level-bear = Bär
level-owl = Eule
level-wolf = Wolf
level-elephant = Elefant
level-octopus = Krake
clock-legend = Uhr
clock-time = Bedenkzeit pro Seite
clock-added = Zeitgutschrift pro Zug
clock-minutes =
    { $count ->
        [0] Ohne Uhr
        [one] Je 1 Minute
       *[other] Je { $count } Minuten
    }
clock-increment =
    { $count ->
        [0] Keine Gutschrift
        [one] plus 1 Sekunde pro Zug
       *[other] plus { $count } Sekunden pro Zug
    }
clock-note = Die Uhr läuft nach dem ersten Zug los. „Pause“ hält sie an, ebenso ein Neustart des Servers. Nach einem Neustart gibt es die Zeit für den laufenden Zug zurück.
replies-are-drawn = Der Computer spielt die Züge aus den Spielen im Explorer, jeden so oft, wie er dort vorkommt. Gibt es dort keine mehr, übernimmt der Gegner, den du wählst.
