### The coach's reasons. Each is said of one move, $square, which $mover plays against $other.
### $mover is "you" for the reader, and otherwise a side's name, like $other.
### A safe move is one that is no X-square and gives no corner.

## Corners

reason-takes-corner =
    { $count ->
        [one] { $square } nimmt eine Ecke, und eine Ecke kann nie umgedreht werden.
       *[other] { $square } nimmt eine Ecke und sichert an der Kante { $count } Steine, die nie mehr umgedreht werden können.
    }
reason-gives-corner = Nach { $square } kann { $other } die Ecke { $corner } nehmen.
reason-ignores-threat = { $other } droht, die Ecke { $corner } zu nehmen, und { $square } verhindert das nicht.
reason-defends-corner = { $other } droht, die Ecke { $corner } zu nehmen, und { $square } verhindert das.
reason-loses-corner =
    { $mover ->
        [you] Auf { $square } antwortet { $other } mit { $reply } und kann dann die Ecke { $corner } nehmen, egal was du spielst.
       *[other] Auf { $square } antwortet { $other } mit { $reply } und kann dann die Ecke { $corner } nehmen, egal was { $mover } spielt.
    }
reason-wins-corner =
    { $mover ->
        [you] Nach { $square } kannst du im nächsten Zug die Ecke { $corner } nehmen, egal was { $other } antwortet.
       *[other] Nach { $square } kann { $mover } im nächsten Zug die Ecke { $corner } nehmen, egal was { $other } antwortet.
    }
reason-corner-slips-away =
    { $mover ->
        [you] Auf { $square } antwortet { $other } mit { $reply }, und du kannst die Ecke { $corner } im nächsten Zug nicht nehmen.
       *[other] Auf { $square } antwortet { $other } mit { $reply }, und { $mover } kann die Ecke { $corner } im nächsten Zug nicht nehmen.
    }

## X-squares and C-squares

reason-x-square-gives-corner = { $square } ist ein X-Feld, schräg neben einer leeren Ecke. Danach kann { $other } diese Ecke, { $corner }, nehmen.
reason-x-square-loses-corner =
    { $mover ->
        [you] { $square } ist ein X-Feld, schräg neben einer leeren Ecke. { $other } antwortet mit { $reply } und kann dann { $corner } nehmen, egal was du spielst.
       *[other] { $square } ist ein X-Feld, schräg neben einer leeren Ecke. { $other } antwortet mit { $reply } und kann dann { $corner } nehmen, egal was { $mover } spielt.
    }
reason-x-square-under-attack = { $square } ist ein X-Feld, schräg neben einer leeren Ecke. { $other } antwortet mit { $reply } und droht, { $corner } zu nehmen.
reason-x-square-too-early = { $square } ist ein X-Feld, schräg neben der leeren Ecke { $corner }. So früh im Spiel kostet das meist die Ecke.
reason-c-square-gives-corner = { $square } ist ein C-Feld, an der Kante neben einer leeren Ecke. { $other } kann den Stein jetzt umdrehen und diese Ecke, { $corner }, nehmen.
reason-c-square-loses-corner =
    { $mover ->
        [you] { $square } ist ein C-Feld, an der Kante neben einer leeren Ecke. { $other } antwortet mit { $reply } und kann dann { $corner } nehmen, egal was du spielst.
       *[other] { $square } ist ein C-Feld, an der Kante neben einer leeren Ecke. { $other } antwortet mit { $reply } und kann dann { $corner } nehmen, egal was { $mover } spielt.
    }
reason-c-square-under-attack = { $square } ist ein C-Feld, an der Kante neben einer leeren Ecke. { $other } antwortet mit { $reply } und droht, den Stein auf { $square } umzudrehen und { $corner } zu nehmen.
reason-lone-c-square = { $square } ist ein C-Feld neben der leeren Ecke { $corner }, und der Stein steht allein an der Kante. So ein Stein ist leicht anzugreifen und kann die Ecke kosten.

## Why an X-square or a gift of a corner is right

reason-corner-goes-anyway = { $square } lässt die Ecke { $corner } offen, aber kein Zug kann { $other } hier von ihr fernhalten.
reason-corner-is-not-worth-keeping = { $square } gibt die Ecke { $corner } mit Absicht her: Kein Zug, der die Ecke schützt, schneidet besser ab.
reason-corner-is-not-worth-taking = { $square } lässt die Ecke { $corner } offen. { $other } kann sie nehmen, hat aber anderswo einen mindestens ebenso guten Zug.
reason-x-square-for-lack-of-moves = { $square } ist ein X-Feld, aber es gibt keinen sicheren Zug mehr, und { $other } kann nicht mit der Ecke { $corner } antworten.
reason-x-square-gives-nothing-yet = { $square } ist ein X-Feld, aber { $other } kann nicht mit der Ecke { $corner } antworten.
reason-gives-corner-for-corner =
    { $mover ->
        [you] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kannst du die Ecke { $next } nehmen.
       *[other] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kann { $mover } die Ecke { $next } nehmen.
    }
reason-gives-corner-for-wedge =
    { $mover ->
        [you] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kannst du auf { $next } einen Keil zwischen die Steine von { $other } setzen und damit drohen, die nächste Ecke zu nehmen.
       *[other] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kann { $mover } auf { $next } einen Keil zwischen die Steine von { $other } setzen und damit drohen, die nächste Ecke zu nehmen.
    }
reason-gives-corner-for-last-move =
    { $mover ->
        [you] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kannst du { $next } spielen, den letzten Zug in dieser Region.
       *[other] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kann { $mover } { $next } spielen, den letzten Zug in dieser Region.
    }
reason-gives-corner-for-tempo =
    { $mover ->
        [you] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kannst du mit { $next } antworten, und { $other } hat keinen sicheren Zug mehr.
       *[other] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kann { $mover } mit { $next } antworten, und { $other } hat keinen sicheren Zug mehr.
    }
reason-corner-is-worth-little =
    { $count ->
        [one] { $square } lässt die Ecke { $corner } offen, aber sie ist wenig wert: { $other } bekäme außer der Ecke selbst keinen stabilen Stein dazu.
       *[other] { $square } lässt die Ecke { $corner } offen, aber sie ist wenig wert: { $other } bekäme nur { $count } stabile Steine dazu.
    }
reason-corner-for-lack-of-moves = { $square } gibt die Ecke { $corner } her, aber es gibt keinen sicheren Zug mehr.
reason-gives-corner-for-foothold =
    { $mover ->
        [you] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kannst du daneben auf { $next } einen Keil setzen. So kann sich { $other } von der Ecke aus nicht an dieser Kante ausbreiten.
       *[other] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kann { $mover } daneben auf { $next } einen Keil setzen. So kann sich { $other } von der Ecke aus nicht an dieser Kante ausbreiten.
    }

## Edges

reason-wedges = { $square } setzt an der Kante einen Keil zwischen zwei Steine von { $other } und droht, die Ecke { $corner } zu nehmen.
reason-wedge-wins-corner =
    { $mover ->
        [you] { $square } setzt an der Kante einen Keil zwischen zwei Steine von { $other }. Egal, was { $other } antwortet: Du kannst im nächsten Zug die Ecke { $corner } nehmen.
       *[other] { $square } setzt an der Kante einen Keil zwischen zwei Steine von { $other }. Egal, was { $other } antwortet: { $mover } kann im nächsten Zug die Ecke { $corner } nehmen.
    }
reason-allows-wedge = Nach { $square } kann { $other } auf { $reply } einen Keil an der Kante setzen und damit drohen, die Ecke { $corner } zu nehmen.
reason-wedge-loses-corner =
    { $mover ->
        [you] Nach { $square } kann { $other } auf { $reply } einen Keil an der Kante setzen. Dann kann { $other } die Ecke { $corner } nehmen, egal was du spielst.
       *[other] Nach { $square } kann { $other } auf { $reply } einen Keil an der Kante setzen. Dann kann { $other } die Ecke { $corner } nehmen, egal was { $mover } spielt.
    }
reason-attacks-edge =
    { $mover ->
        [you] { $square } bietet die Ecke { $corner } an und greift so die unausgeglichene Kante von { $other } an. Nimmt { $other } die Ecke, kannst du auf { $gap } einen Keil setzen.
       *[other] { $square } bietet die Ecke { $corner } an und greift so die unausgeglichene Kante von { $other } an. Nimmt { $other } die Ecke, kann { $mover } auf { $gap } einen Keil setzen.
    }
reason-edge-under-attack =
    { $mover ->
        [you] Nach { $square } greift { $other } mit { $reply } deine unausgeglichene Kante an. Nimmst du die Ecke { $corner }, kann { $other } auf { $gap } einen Keil setzen.
       *[other] Nach { $square } greift { $other } mit { $reply } die unausgeglichene Kante von { $mover } an. Nimmt { $mover } die Ecke { $corner }, kann { $other } auf { $gap } einen Keil setzen.
    }
reason-makes-unbalanced-edge = { $square } bildet eine unausgeglichene Kante: fünf Steine in einer Reihe, mit einer Lücke auf { $gap }. Dieses Muster lädt zu einem Angriff vom X-Feld neben der Lücke ein.
reason-sets-stoner-trap =
    { $mover ->
        [you] { $square } ist ein X-Feld und stellt eine Stoner-Falle. Antwortet { $other } mit { $reply }, kannst du auf { $next } die Kante angreifen und dann eine der Ecken { $squares } nehmen, egal was { $other } spielt.
       *[other] { $square } ist ein X-Feld und stellt eine Stoner-Falle. Antwortet { $other } mit { $reply }, kann { $mover } auf { $next } die Kante angreifen und dann eine der Ecken { $squares } nehmen, egal was { $other } spielt.
    }
reason-springs-stoner-trap =
    { $mover ->
        [you] { $square } lässt eine Stoner-Falle zuschnappen. Egal, was { $other } antwortet: Du kannst eine der Ecken { $squares } nehmen.
       *[other] { $square } lässt eine Stoner-Falle zuschnappen. Egal, was { $other } antwortet: { $mover } kann eine der Ecken { $squares } nehmen.
    }
reason-waits = { $square } ist ein Wartezug an der Kante. Er gibt { $other } keinen neuen sicheren Zug, und dann muss { $other } ziehen.
reason-allows-waiting-move =
    { $mover ->
        [you] Nach { $square } kann { $other } auf { $reply } einen Wartezug an der Kante spielen. Dieser gibt dir keinen neuen sicheren Zug, und du musst wieder ziehen.
       *[other] Nach { $square } kann { $other } auf { $reply } einen Wartezug an der Kante spielen. Dieser gibt { $mover } keinen neuen sicheren Zug, und { $mover } muss wieder ziehen.
    }
reason-spends-free-move = { $square } ist ein freier Zug: { $other } kann dort nicht setzen, also eilt es nicht, ihn zu verbrauchen.
reason-defends-edge = { $other } droht, { $reply } zu spielen und an der Kante { $squares } umzudrehen. { $square } verhindert das.
reason-loses-edge =
    { $mover ->
        [you] Nach { $square } spielt { $other } { $reply } und dreht an der Kante { $squares } um. Das gibt dir keinen neuen sicheren Zug, also gewinnt { $other } ein Tempo.
       *[other] Nach { $square } spielt { $other } { $reply } und dreht an der Kante { $squares } um. Das gibt { $mover } keinen neuen sicheren Zug, also gewinnt { $other } ein Tempo.
    }
reason-leaves-gap = { $square } lässt auf { $gap } eine Lücke von einem Feld. Setzt { $other } dort einen Keil, lässt sich dieser Stein entlang der Kante nicht umdrehen.
reason-takes-edge = { $square } erobert an der Kante { $squares }, und keine Antwort macht das rückgängig. Der Zug gibt { $other } keinen neuen sicheren Zug und gewinnt so ein Tempo.
reason-allows-threat = Auf { $square } antwortet { $other } mit { $reply } und droht, die Ecke { $corner } zu nehmen.
reason-spends-corner = Die Ecke { $square } sofort zu nehmen, verbraucht einen Extrazug. Der ist später mehr wert, wenn die sicheren Züge knapp werden.

## Diagonals

reason-holds-diagonal =
    { $count ->
        [0] { $square } ist ein X-Feld, erobert aber die ganze Diagonale, sodass { $other } nicht mit der Ecke { $corner } antworten kann. Der Zug gewinnt ein Tempo: { $other } bekommt keinen neuen sicheren Zug und muss ziehen.
       *[other] { $square } ist ein X-Feld, erobert aber die ganze Diagonale, sodass { $other } nicht mit der Ecke { $corner } antworten kann. Das ist ein Extrazug, der { $other } nur einen neuen sicheren Zug gibt.
    }
reason-cuts-diagonal = { $square } dreht einen Stein auf der Diagonale von { $other } um und droht so, die Ecke { $corner } zu nehmen.
reason-allows-diagonal =
    { $mover ->
        [you] Nach { $square } kann { $other } auf das X-Feld { $reply } setzen und die ganze Diagonale halten, sodass du nicht mit der Ecke { $corner } antworten kannst.
       *[other] Nach { $square } kann { $other } auf das X-Feld { $reply } setzen und die ganze Diagonale halten, sodass { $mover } nicht mit der Ecke { $corner } antworten kann.
    }

## The fight for moves

reason-leaves-key-square =
    { $count ->
        [one] Beide Seiten wollen { $reply } spielen. Nach { $square } ist { $other } zuerst dort und dreht 1 Stein um.
       *[other] Beide Seiten wollen { $reply } spielen. Nach { $square } ist { $other } zuerst dort und dreht { $count } Steine um.
    }
reason-takes-key-square = Auch { $other } will { $square } spielen, als ruhigen Zug, der nur innere Steine umdreht. Zuerst dort zu setzen, nimmt diesen Zug weg.
reason-fills-hole = { $square } füllt eine Lücke, in die auch { $other } günstig setzen könnte. Zuerst dort zu setzen, nimmt diesen Zug weg.
reason-quiet =
    { $count ->
        [0] { $square } ist ein ruhiger Zug: Er dreht nur innere Steine um und gibt { $other } keinen neuen Zug.
        [one] { $square } ist ein ruhiger Zug: Er dreht nur innere Steine um und gibt { $other } nur 1 neuen Zug.
       *[other] { $square } ist ein ruhiger Zug: Er dreht nur innere Steine um und gibt { $other } { $count } neue Züge.
    }
reason-allows-quiet-move =
    { $count ->
        [one] Auf { $square } kann { $other } mit { $reply } antworten, einem ruhigen Zug, der nur den inneren Stein auf { $discs } umdreht.
       *[other] Auf { $square } kann { $other } mit { $reply } antworten, einem ruhigen Zug, der nur die inneren Steine auf { $discs } umdreht.
    }
reason-prepares-quiet-move =
    { $mover ->
        [you] { $square } bereitet einen ruhigen Zug vor. Antwortet { $other } mit { $reply }, kannst du { $next } spielen und dabei nur innere Steine umdrehen.
       *[other] { $square } bereitet einen ruhigen Zug vor. Antwortet { $other } mit { $reply }, kann { $mover } { $next } spielen und dabei nur innere Steine umdrehen.
    }
reason-opens-little =
    { $count ->
        [0] { $square } dreht nur { $discs } um und gibt { $other } keinen neuen Zug.
       *[other] { $square } dreht nur { $discs } um und gibt { $other } nur einen neuen Zug: { $squares }.
    }
reason-stays-compact = { $square } dreht nur { $discs } um und hält die Stellung kompakt: Ringsum sind nur wenige Felder leer.
reason-stays-central = { $square } bleibt im Zentrum und dreht nur { $discs } um. Am Anfang halten wenige Steine in der Mitte die meisten Züge offen.
reason-flips-one = { $square } dreht nur einen Stein um: { $discs }. Wer jetzt wenig umdreht, behält mehr Züge für später.
reason-flips-outside =
    { $count ->
        [0] { $square } dreht außen { $discs } um, neben leeren Feldern.
        [one] { $square } dreht außen { $discs } um und gibt { $other } einen neuen Zug auf { $squares }.
       *[other] { $square } dreht außen { $discs } um und gibt { $other } neue Züge auf { $squares }.
    }
reason-leaves-frontier =
    { $mover ->
        [you]
            { $count ->
                [one] Nach { $square } hast du 1 Stein an der Front, neben einem leeren Feld.
               *[other] Nach { $square } hast du { $count } Steine an der Front, neben leeren Feldern.
            }
       *[other]
            { $count ->
                [one] Nach { $square } hat { $mover } 1 Stein an der Front, neben einem leeren Feld.
               *[other] Nach { $square } hat { $mover } { $count } Steine an der Front, neben leeren Feldern.
            }
    }
reason-builds-wall =
    { $mover ->
        [you] { $square } baut eine Mauer aus { $count } Steinen. { $other } kann durch eine Mauer hindurchspielen, du nicht.
       *[other] { $square } baut eine Mauer aus { $count } Steinen. { $other } kann durch eine Mauer hindurchspielen, { $mover } nicht.
    }
reason-breaks-wall = { $square } durchbricht die Mauer von { $other } und gibt { $other } neue Züge auf { $squares }.
reason-leaves-wall = { $square } lässt die Mauer von { $other } mit ihren { $count } Steinen stehen. Niemand kann durch die eigene Mauer hindurchspielen, also kostet sie { $other } Züge.
reason-flips-and-leaves =
    { $square } dreht { $count ->
        [one] 1 Stein
       *[other] { $count } Steine
    } um und lässt { $other } { $instead ->
        [0] keinen Zug.
        [one] 1 möglichen Zug.
       *[other] { $instead } Züge zur Auswahl.
    }
reason-leaves-safe-moves =
    { $count ->
        [0] Nach { $square } hat { $other } keinen sicheren Zug: Jeder Zug geht auf ein X-Feld oder gibt eine Ecke her.
        [one] Nach { $square } hat { $other } nur 1 sicheren Zug.
       *[other] Nach { $square } hat { $other } { $count } sichere Züge zur Auswahl.
    }
reason-opens-safe-moves = { $square } eröffnet { $other } neue sichere Züge auf { $squares }. Damit hat { $other } { $count } sichere Züge zur Auswahl.
reason-runs-short =
    { $mover ->
        [you]
            { $count ->
                [0] Auf { $square } antwortet { $other } mit { $reply }, und dann bleibt dir kein sicherer Zug.
                [one] Auf { $square } antwortet { $other } mit { $reply }, und dann bleibt dir nur 1 sicherer Zug.
               *[other] Auf { $square } antwortet { $other } mit { $reply }, und dann bleiben dir { $count } sichere Züge.
            }
       *[other]
            { $count ->
                [0] Auf { $square } antwortet { $other } mit { $reply }, und dann bleibt { $mover } kein sicherer Zug.
                [one] Auf { $square } antwortet { $other } mit { $reply }, und dann bleibt { $mover } nur 1 sicherer Zug.
               *[other] Auf { $square } antwortet { $other } mit { $reply }, und dann bleiben { $mover } { $count } sichere Züge.
            }
    }
reason-left-with-moves =
    { $mover ->
        [you]
            { $count ->
                [one] Auf { $square } antwortet { $other } mit { $reply }, und dann bleibt dir nur 1 möglicher Zug.
               *[other] Auf { $square } antwortet { $other } mit { $reply }, und dann bleiben dir { $count } Züge zur Auswahl.
            }
       *[other]
            { $count ->
                [one] Auf { $square } antwortet { $other } mit { $reply }, und dann bleibt { $mover } nur 1 möglicher Zug.
               *[other] Auf { $square } antwortet { $other } mit { $reply }, und dann bleiben { $mover } { $count } Züge zur Auswahl.
            }
    }
reason-loses-moves =
    { $mover ->
        [you] { $square } kostet dich Züge: Nachdem { $other } mit { $reply } geantwortet hat, kannst du { $squares } nicht mehr spielen.
       *[other] { $square } kostet { $mover } Züge: Nachdem { $other } mit { $reply } geantwortet hat, kann { $mover } { $squares } nicht mehr spielen.
    }
reason-keeps-moves =
    { $mover ->
        [you] { $square } bewahrt mehr Auswahl: Nach { $reply }, der besten Antwort von { $other }, kannst du immer noch { $squares } spielen.
       *[other] { $square } bewahrt mehr Auswahl: Nach { $reply }, der besten Antwort von { $other }, kann { $mover } immer noch { $squares } spielen.
    }
reason-only-safe-move = { $square } ist der einzige sichere Zug. Jeder andere geht auf ein X-Feld oder gibt eine Ecke her.
reason-takes-moves-away = Nach { $square } kann { $other } { $squares } nicht mehr spielen. Die Zahl der möglichen Züge von { $other } sinkt von { $instead } auf { $count }, etwaige neue mitgezählt.
reason-leaves-fewest =
    { $count ->
        [one] { $square } lässt { $other } nur 1 sicheren Zug. Jeder andere sichere Zug lässt { $other } mindestens { $instead } sichere Züge.
       *[other] { $square } lässt { $other } nur { $count } sichere Züge. Jeder andere sichere Zug lässt { $other } mindestens { $instead } sichere Züge.
    }
reason-poisoned = { $square } dreht in einer zweiten Richtung auch { $squares } um, und dadurch kann { $other } { $reply } spielen.
reason-poisons = { $square } vergiftet den Zug von { $other } auf { $reply }: Dieser würde jetzt außen auch { $squares } umdrehen.
reason-opens-best-reply = { $square } ermöglicht { $other } den Zug { $reply }. Das ist die beste Antwort von { $other }, und sie dreht nur { $discs } um.
reason-shuts-out = Nach { $square } kann { $other } nicht { $reply } spielen.
reason-gets-there-first = Zuerst auf { $square } zu setzen, hält { $other } von diesem Feld fern.
reason-loses-good-move =
    { $mover ->
        [you] Am besten spielst du { $next } jetzt: Auf { $square } antwortet { $other } mit { $reply } und nimmt dir damit den Zug { $next } weg.
       *[other] Am besten spielt { $mover } { $next } jetzt: Auf { $square } antwortet { $other } mit { $reply } und nimmt { $mover } damit den Zug { $next } weg.
    }
reason-keeps-move =
    { $mover ->
        [you] { $next } kann warten: Nach { $square } und { $reply }, der besten Antwort von { $other }, kannst du immer noch dort setzen.
       *[other] { $next } kann warten: Nach { $square } und { $reply }, der besten Antwort von { $other }, kann { $mover } immer noch dort setzen.
    }
reason-allows-costless-move =
    { $mover ->
        [you] Auf { $square } kann { $other } ohne Nachteil mit { $reply } antworten: Das gibt dir keinen neuen Zug.
       *[other] Auf { $square } kann { $other } ohne Nachteil mit { $reply } antworten: Das gibt { $mover } keinen neuen Zug.
    }
reason-corner-can-wait =
    { $mover ->
        [you] Es eilt nicht, die Ecke { $corner } zu nehmen. Nach { $square } kannst du sie immer noch nehmen, egal was { $other } antwortet. Dieser Zug bleibt also in der Hinterhand.
       *[other] Es eilt nicht, die Ecke { $corner } zu nehmen. Nach { $square } kann { $mover } sie immer noch nehmen, egal was { $other } antwortet. Dieser Zug bleibt also in der Hinterhand.
    }
reason-leaves-good-move = Nach { $square } hat { $other } auf { $reply } einen bequemen Zug, der nur { $discs } umdreht.
reason-flips-anchor = { $square } nimmt { $other } den Zug { $reply } weg, denn der dafür nötige Stein auf { $anchor } wird umgedreht.
reason-leaves-easy-key-square = Beide Seiten wollen { $reply } spielen. Nach { $square } ist { $other } zuerst dort und dreht nur { $discs } um.
reason-sticks-out = { $square } ragt heraus und grenzt an { $count } leere Felder. Frei stehende Steine geben der Gegenseite oft Züge.
reason-tucks-in =
    { $count ->
        [0] { $square } füllt eine Lücke, und der Stein grenzt an kein leeres Feld.
        [one] { $square } schmiegt sich zwischen die anderen Steine und grenzt nur an 1 leeres Feld.
       *[other] { $square } schmiegt sich zwischen die anderen Steine und grenzt nur an { $count } leere Felder.
    }
reason-leaves-centre = { $square } entfernt sich zu früh vom Zentrum.
reason-flips-few = { $square } dreht nur { $discs } um.
reason-flips-mostly-inside =
    { $count ->
        [0] { $square } dreht keinen äußeren Stein um.
        [one] { $square } dreht nur 1 äußeren Stein um.
       *[other] { $square } dreht nur { $count } äußere Steine um.
    }
reason-cuts-in =
    { $count ->
        [one] { $square } stößt in die Mitte vor: Der Zug erobert den inneren Stein auf { $discs } und dreht nur einen äußeren Stein um.
       *[other] { $square } stößt in die Mitte vor: Der Zug erobert die inneren Steine auf { $discs } und dreht nur einen äußeren Stein um.
    }
reason-gains-move =
    { $mover ->
        [you] { $square } verschafft dir einen neuen Zug. Antwortet { $other } mit { $reply }, kannst du { $next } spielen und dabei nur { $discs } umdrehen.
       *[other] { $square } verschafft { $mover } einen neuen Zug. Antwortet { $other } mit { $reply }, kann { $mover } { $next } spielen und dabei nur { $discs } umdrehen.
    }
reason-spoils-own-move = { $square } dreht schon { $discs } um und lässt einem Zug auf { $next } dort nichts mehr zum Umdrehen. Dieser gute Zug fällt damit weg.
reason-poisoned-later = { $next } wird am besten jetzt gespielt. Auf { $square } antwortet { $other } mit { $reply }, und dann würde { $next } außen auch { $squares } umdrehen.
reason-removes-quiet-move = { $other } hat auf { $reply } einen ruhigen Zug. { $square } nimmt ihn weg, denn der dafür nötige Stein auf { $anchor } wird umgedreht.
reason-forces-loud-answer = Nach { $square } ist { $reply } die beste Antwort von { $other }, und sie dreht außen { $discs } um.

## The ending

reason-gains-stable = { $square } bringt { $count } stabile Steine ein, die nie mehr umgedreht werden können.
reason-allows-stable = Auf { $square } antwortet { $other } mit { $reply } und bekommt { $count } stabile Steine dazu, die nie mehr umgedreht werden können.
reason-last-in-region = { $square } ist das letzte leere Feld seiner Region, und beide Seiten können dort setzen. Es ist ein Extrazug für die Seite, die zuerst dort ist.
reason-odd-region = { $square } liegt in einer Region mit { $count } leeren Feldern. Das ist eine ungerade Zahl: Wer dort anfängt, zieht dort also meist auch zuletzt.
reason-even-region = { $square } ist der erste Zug in einer Region mit { $count } leeren Feldern. Das ist eine gerade Zahl, also kann { $other } dort mit dem letzten Zug rechnen.
reason-leaves-odd-region = Nach { $square } spielt { $other } { $reply } und setzt damit zuerst in eine Region mit { $count } leeren Feldern. Das ist eine ungerade Zahl, also kann { $other } dort auch mit dem letzten Zug rechnen.
reason-enters-closed-region = { $other } hat in der Region um { $square } keinen Zug, also eilt es nicht, dort zu setzen.
reason-forces-pass =
    { $mover ->
        [you] { $square } lässt { $other } keinen Zug, also kannst du noch mal ziehen.
       *[other] { $square } lässt { $other } keinen Zug, also kann { $mover } noch mal ziehen.
    }
reason-must-pass =
    { $mover ->
        [you] Auf { $square } antwortet { $other } mit { $reply }. Dann musst du aussetzen, und { $other } zieht noch mal.
       *[other] Auf { $square } antwortet { $other } mit { $reply }. Dann muss { $mover } aussetzen, und { $other } zieht noch mal.
    }
reason-counted-out =
    { $mover ->
        [you]
            { $count ->
                [one] Mit { $square } lautet die Variante bei bestem Spiel { $moves }. Sie endet mit 1 Stein für dich und { $instead } für { $other }.
               *[other] Mit { $square } lautet die Variante bei bestem Spiel { $moves }. Sie endet mit { $count } Steinen für dich und { $instead } für { $other }.
            }
       *[other]
            { $count ->
                [one] Mit { $square } lautet die Variante bei bestem Spiel { $moves }. Sie endet mit 1 Stein für { $mover } und { $instead } für { $other }.
               *[other] Mit { $square } lautet die Variante bei bestem Spiel { $moves }. Sie endet mit { $count } Steinen für { $mover } und { $instead } für { $other }.
            }
    }
