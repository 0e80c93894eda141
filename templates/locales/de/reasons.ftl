### The coach's reasons. Each is said of one move, $square, which $mover plays against $other.
### $mover is "you" for the reader, and otherwise a side's name, like $other.
### A safe move is one that is no X-square and gives no corner.

## Corners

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

reason-takes-key-square = Auch { $other } will { $square } spielen, als ruhigen Zug, der nur innere Steine umdreht. Zuerst dort zu setzen, nimmt diesen Zug weg.
reason-quiet =
    { $count ->
        [0] { $square } ist ein ruhiger Zug: Er dreht nur innere Steine um und gibt { $other } keinen neuen Zug.
        [one] { $square } ist ein ruhiger Zug: Er dreht nur innere Steine um und gibt { $other } nur 1 neuen Zug.
       *[other] { $square } ist ein ruhiger Zug: Er dreht nur innere Steine um und gibt { $other } { $count } neue Züge.
    }
reason-prepares-quiet-move =
    { $mover ->
        [you] { $square } bereitet einen ruhigen Zug vor. Antwortet { $other } mit { $reply }, kannst du { $next } spielen und dabei nur innere Steine umdrehen.
       *[other] { $square } bereitet einen ruhigen Zug vor. Antwortet { $other } mit { $reply }, kann { $mover } { $next } spielen und dabei nur innere Steine umdrehen.
    }
reason-stays-central = { $square } bleibt im Zentrum und dreht nur { $discs } um. Am Anfang halten wenige Steine in der Mitte die meisten Züge offen.
reason-flips-one = { $square } dreht nur einen Stein um: { $discs }. Wer jetzt wenig umdreht, behält mehr Züge für später.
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
reason-leaves-fewest =
    { $count ->
        [one] { $square } lässt { $other } nur 1 sicheren Zug. Jeder andere sichere Zug lässt { $other } mindestens { $instead } sichere Züge.
       *[other] { $square } lässt { $other } nur { $count } sichere Züge. Jeder andere sichere Zug lässt { $other } mindestens { $instead } sichere Züge.
    }
reason-poisoned = { $square } dreht in einer zweiten Richtung auch { $squares } um, und dadurch kann { $other } { $reply } spielen.
reason-opens-best-reply = { $square } ermöglicht { $other } den Zug { $reply }. Das ist die beste Antwort von { $other }, und sie dreht nur { $discs } um.
reason-shuts-out = Nach { $square } kann { $other } nicht { $reply } spielen.
reason-gets-there-first = Zuerst auf { $square } zu setzen, hält { $other } von diesem Feld fern.
reason-keeps-move =
    { $mover ->
        [you] { $next } kann warten: Nach { $square } und { $reply }, der besten Antwort von { $other }, kannst du immer noch dort setzen.
       *[other] { $next } kann warten: Nach { $square } und { $reply }, der besten Antwort von { $other }, kann { $mover } immer noch dort setzen.
    }
reason-corner-can-wait =
    { $mover ->
        [you] Es eilt nicht, die Ecke { $corner } zu nehmen. Nach { $square } kannst du sie immer noch nehmen, egal was { $other } antwortet. Dieser Zug bleibt also in der Hinterhand.
       *[other] Es eilt nicht, die Ecke { $corner } zu nehmen. Nach { $square } kann { $mover } sie immer noch nehmen, egal was { $other } antwortet. Dieser Zug bleibt also in der Hinterhand.
    }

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
