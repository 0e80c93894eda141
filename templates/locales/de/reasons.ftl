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
reason-defends-corner = { $square } wehrt die Drohung von { $other } ab, die Ecke { $corner } zu nehmen.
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

reason-corner-goes-anyway = Kein Zug kann hier verhindern, dass { $other } an die Ecke { $corner } kommt.
reason-corner-is-not-worth-keeping = { $square } gibt die Ecke { $corner } her. Sie zu verteidigen, würde anderswo mindestens ebenso viel kosten.
reason-corner-is-not-worth-taking = { $square } lässt die Ecke { $corner } offen. { $other } kann sie nehmen, hat aber anderswo einen mindestens ebenso guten Zug.
reason-x-square-for-lack-of-moves = { $square } ist ein X-Feld, aber es gibt keinen sicheren Zug mehr, und { $other } kann nicht mit der Ecke { $corner } antworten.
reason-x-square-gives-nothing-yet = { $square } ist ein X-Feld, aber { $other } kann nicht mit der Ecke { $corner } antworten.
reason-x-square-under-threat = { $square } ist ein X-Feld und riskiert die Ecke { $corner }: { $other } kann sie nicht sofort nehmen, aber mit { $reply } bedrohen. Sie zu schützen, würde anderswo mindestens genauso viel kosten.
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
reason-gives-corner-for-free-moves =
    { $mover ->
        [you] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kannst du mit { $next } antworten und { $squares } für später aufheben, denn dort kann { $other } nicht setzen.
       *[other] { $square } gibt die Ecke { $corner } mit Absicht her. Nimmt { $other } sie, kann { $mover } mit { $next } antworten und { $squares } für später aufheben, denn dort kann { $other } nicht setzen.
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
reason-waits = { $square } ist ein Wartezug an der Kante. Er gibt { $other } keinen neuen sicheren Zug, und jetzt muss { $other } einen Zug finden.
reason-allows-waiting-move =
    { $mover ->
        [you] Nach { $square } hat { $other } auf { $reply } einen Wartezug an der Kante. Der gibt dir keinen neuen sicheren Zug, also gewinnt { $other } ein Tempo.
       *[other] Nach { $square } hat { $other } auf { $reply } einen Wartezug an der Kante. Der gibt { $mover } keinen neuen sicheren Zug, also gewinnt { $other } ein Tempo.
    }
reason-spends-free-move = { $other } kann nicht auf { $square } setzen. Das ist also ein freier Zug, der sich für später aufheben lässt.
reason-shared-move-first =
    { $mover ->
        [you] { $square } geht vor, denn auch { $other } könnte dort setzen. Nach der besten Antwort von { $other }, { $reply }, kannst du immer noch { $next } spielen.
       *[other] { $square } geht vor, denn auch { $other } könnte dort setzen. Nach der besten Antwort von { $other }, { $reply }, kann { $mover } immer noch { $next } spielen.
    }
reason-leaves-hole = { $square } öffnet an der Kante das Feld { $gap }, auf das nur { $other } setzen kann. So bekommt { $other } einen Wartezug für später.
reason-has-no-waiting-move =
    { $mover ->
        [you] Auf { $square } antwortet { $other } mit { $reply }, und dann hast du an keiner Kante einen Wartezug.
       *[other] Auf { $square } antwortet { $other } mit { $reply }, und dann hat { $mover } an keiner Kante einen Wartezug.
    }
reason-has-waiting-move =
    { $mover ->
        [you] Nach { $square } und der besten Antwort von { $other }, { $reply }, hast du auf { $next } einen Wartezug: Dieser Zug an der Kante gibt { $other } keinen neuen sicheren Zug.
       *[other] Nach { $square } und der besten Antwort von { $other }, { $reply }, hat { $mover } auf { $next } einen Wartezug: Dieser Zug an der Kante gibt { $other } keinen neuen sicheren Zug.
    }
reason-allows-capture =
    { $mover ->
        [you] Auf { $square } antwortet { $other } mit { $reply } und erobert an der Kante { $squares }. Du kannst davon nichts sofort zurückdrehen.
       *[other] Auf { $square } antwortet { $other } mit { $reply } und erobert an der Kante { $squares }. { $mover } kann davon nichts sofort zurückdrehen.
    }
reason-defends-edge = { $square } wehrt die Drohung von { $other } ab, { $reply } zu spielen und an der Kante { $squares } umzudrehen.
reason-loses-edge =
    { $mover ->
        [you] Auf { $square } antwortet { $other } mit { $reply } und erobert an der Kante { $squares }. Das gibt dir keinen neuen sicheren Zug, also gewinnt { $other } ein Tempo.
       *[other] Auf { $square } antwortet { $other } mit { $reply } und erobert an der Kante { $squares }. Das gibt { $mover } keinen neuen sicheren Zug, also gewinnt { $other } ein Tempo.
    }
reason-leaves-gap = Nach { $square } kann { $other } auf { $reply } einen Keil zwischen zwei Steine an der Kante setzen. Ein Keil ist schwer umzudrehen und hilft dabei, die Kante zu erobern.
reason-takes-edge = { $square } erobert an der Kante { $squares }, und { $other } kann davon nichts sofort zurückdrehen. Der Zug gibt { $other } keinen neuen sicheren Zug und gewinnt so ein Tempo.
reason-allows-threat = Auf { $square } antwortet { $other } mit { $reply } und droht, die Ecke { $corner } zu nehmen.
reason-threatens-corner = { $square } droht, im nächsten Zug die Ecke { $corner } zu nehmen.
reason-spends-corner = Die Ecke { $square } sofort zu nehmen, verbraucht einen freien Zug. Der ist später mehr wert, wenn die sicheren Züge knapp werden.

## Diagonals

reason-holds-diagonal =
    { $count ->
        [0] { $square } ist ein X-Feld, erobert aber die ganze Diagonale, sodass { $other } nicht mit der Ecke { $corner } antworten kann. Der Zug gewinnt ein Tempo: { $other } bekommt keinen neuen sicheren Zug und muss ziehen.
       *[other] { $square } ist ein X-Feld, erobert aber die ganze Diagonale, sodass { $other } nicht mit der Ecke { $corner } antworten kann. Das ist ein freier Zug, der { $other } nur einen neuen sicheren Zug gibt.
    }
reason-diagonal-buys-time = { $square } ist ein X-Feld, mit Absicht gespielt, um einen Zug zu gewinnen. Der Zug erobert die ganze Diagonale, sodass { $other } nicht mit der Ecke { $corner } antworten kann. { $other } kann einen Zug aufwenden, { $reply }, um die Diagonale zu durchschneiden, und droht erst dann, die Ecke zu nehmen.
reason-cuts-diagonal = { $square } dreht einen Stein auf der Diagonale von { $other } um und droht so, die Ecke { $corner } zu nehmen.
reason-allows-diagonal =
    { $mover ->
        [you] Nach { $square } kann { $other } auf das X-Feld { $reply } setzen und die ganze Diagonale halten, sodass du nicht mit der Ecke { $corner } antworten kannst.
       *[other] Nach { $square } kann { $other } auf das X-Feld { $reply } setzen und die ganze Diagonale halten, sodass { $mover } nicht mit der Ecke { $corner } antworten kann.
    }
reason-diagonal-is-cut = { $square } ist ein X-Feld und nur sicher, solange { $other } keinen Stein auf der Diagonale hat. { $other } antwortet mit { $reply }, schneidet die Diagonale und droht, die Ecke { $corner } zu nehmen.

## The fight for moves

reason-leaves-key-square = Beide Seiten wollen { $reply } spielen. Nach { $square } ist { $other } zuerst dort.
reason-takes-key-square = { $square } besetzt ein Feld, das auch { $other } gern hätte: Dort hätte { $other } einen ruhigen Zug, der nur innere Steine umdreht.
reason-takes-easy-key-square = { $square } besetzt ein Feld, das auch { $other } gern hätte: Dort würde { $other } nur { $discs } umdrehen.
reason-quiet =
    { $count ->
        [0] { $square } ist ein ruhiger Zug: Er dreht nur innere Steine um und gibt { $other } keinen neuen Zug.
        [one] { $square } ist ein ruhiger Zug: Er dreht nur innere Steine um und gibt { $other } nur einen neuen Zug.
       *[other] { $square } ist ein ruhiger Zug: Er dreht nur innere Steine um und gibt { $other } nur { $count } neue Züge.
    }
reason-allows-quiet-move =
    { $count ->
        [one] Auf { $square } kann { $other } mit { $reply } antworten, einem ruhigen Zug, der nur den inneren Stein auf { $discs } umdreht.
       *[other] Auf { $square } kann { $other } mit { $reply } antworten, einem ruhigen Zug, der nur die inneren Steine auf { $discs } umdreht.
    }
reason-opens-little =
    { $count ->
        [0] { $square } dreht nur { $discs } um und gibt { $other } keinen neuen Zug.
       *[other] { $square } dreht nur { $discs } um und gibt { $other } nur einen neuen Zug: { $squares }.
    }
reason-opens-at-most-one =
    { $count ->
        [0] { $square } gibt { $other } keinen neuen Zug.
       *[other] { $square } gibt { $other } nur einen neuen Zug: { $squares }.
    }
reason-stays-central = { $square } bleibt im Zentrum und dreht nur { $discs } um. Am Anfang halten wenige Steine in der Mitte die meisten Züge offen.
reason-flips-one = { $square } dreht nur den Stein auf { $discs } um und gibt { $other } nur auf { $squares } neue Züge.
reason-flips-outside =
    { $count ->
        [0] { $square } dreht außen { $discs } um, neben leeren Feldern.
        [one] { $square } dreht außen { $discs } um und gibt { $other } einen neuen Zug auf { $squares }.
       *[other] { $square } dreht außen { $discs } um und gibt { $other } neue Züge auf { $squares }.
    }
reason-flips-many =
    { $count ->
        [0] { $square } dreht { $instead } Steine um und lässt so mehr Steine außen stehen, neben leeren Feldern.
        [one] { $square } dreht { $instead } Steine um und gibt { $other } einen neuen Zug auf { $squares }.
       *[other] { $square } dreht { $instead } Steine um und gibt { $other } neue Züge auf { $squares }.
    }
reason-opens-nothing-good =
    { $count ->
        [0] { $square } gibt { $other } keinen einzigen neuen Zug.
        [one] { $square } gibt { $other } nur einen neuen Zug, { $squares }, und dieses Feld liegt neben einer leeren Ecke.
       *[other] { $square } gibt { $other } nur auf { $squares } neue Züge, und jedes dieser Felder liegt neben einer leeren Ecke.
    }
reason-builds-wall =
    { $mover ->
        [you] { $square } baut eine Mauer aus { $count } Steinen. Sie bringt Züge für { $other }, aber keine für dich.
       *[other] { $square } baut eine Mauer aus { $count } Steinen. Sie bringt Züge für { $other }, aber keine für { $mover }.
    }
reason-breaks-wall =
    { $count ->
        [one] { $square } durchbricht die Mauer von { $other } und gibt { $other } einen neuen Zug auf { $squares }.
       *[other] { $square } durchbricht die Mauer von { $other } und gibt { $other } neue Züge auf { $squares }.
    }
reason-leaves-wall = { $other } hat eine Mauer aus { $count } Steinen, und { $square } lässt sie stehen. Solange sie steht, fehlen { $other } auf dieser Seite die Züge.
reason-breaks-wall-least = Jeder sichere Zug durchbricht die Mauer von { $other }. { $square } tut das behutsam und dreht nur { $discs } um.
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
reason-leaves-moves = Nach { $square } hat { $other } { $count } Züge zur Auswahl, darunter { $squares }.
reason-leaves-one-move = { $square } lässt { $other } nur einen möglichen Zug: { $reply }.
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
reason-only-safe-move = { $square } ist der einzige sichere Zug. Jeder andere geht auf ein X-Feld oder gibt eine Ecke her.
reason-takes-moves-away =
    { $count ->
        [one] { $square } nimmt { $other } die Züge auf { $squares }, denn die dafür nötigen Steine werden umgedreht. Insgesamt hat { $other } statt { $instead } Zügen nur noch einen.
       *[other] { $square } nimmt { $other } die Züge auf { $squares }, denn die dafür nötigen Steine werden umgedreht. Insgesamt hat { $other } statt { $instead } nur noch { $count } mögliche Züge.
    }
reason-leaves-fewest =
    { $count ->
        [one] { $square } lässt { $other } nur 1 sicheren Zug. Jeder andere sichere Zug lässt { $other } mindestens { $instead } sichere Züge.
       *[other] { $square } lässt { $other } nur { $count } sichere Züge. Jeder andere sichere Zug lässt { $other } mindestens { $instead } sichere Züge.
    }
reason-poisoned = { $square } dreht in einer zweiten Richtung auch { $squares } um, und dadurch kann { $other } { $reply } spielen.
reason-poisons = { $square } vergiftet den Zug von { $other } auf { $reply }: Dieser würde jetzt außen auch { $squares } umdrehen.
reason-makes-reply-dearer = Nach { $square } würde ein Zug auf { $reply } außen auch { $squares } umdrehen. Das verdirbt { $other } diesen Zug.
reason-opens-best-reply = { $square } eröffnet { $other } auf { $reply } einen guten Zug, der nur { $discs } umdreht.
reason-shuts-out = Nach { $square } kann { $other } nicht { $reply } spielen.
reason-gets-there-first = Es ist besser, { $square } zu spielen, bevor { $other } es tun kann.
reason-loses-good-move =
    { $mover ->
        [you] Es kommt auf die Reihenfolge an. Auf { $square } antwortet { $other } mit { $reply }, und dann kannst du { $next } nicht mehr spielen.
       *[other] Es kommt auf die Reihenfolge an. Auf { $square } antwortet { $other } mit { $reply }, und dann kann { $mover } { $next } nicht mehr spielen.
    }
reason-keeps-move =
    { $mover ->
        [you] Beginnst du mit { $square }, hebst du dir { $next } für später auf: Nach der besten Antwort von { $other }, { $reply }, kannst du immer noch auf { $next } setzen.
       *[other] Beginnt { $mover } mit { $square }, bleibt { $next } für später: Nach der besten Antwort von { $other }, { $reply }, kann { $mover } immer noch auf { $next } setzen.
    }
reason-allows-costless-move =
    { $mover ->
        [you] Auf { $square } kann { $other } ohne Nachteil mit { $reply } antworten: Das gibt dir keinen neuen Zug.
       *[other] Auf { $square } kann { $other } ohne Nachteil mit { $reply } antworten: Das gibt { $mover } keinen neuen Zug.
    }
reason-corner-can-wait =
    { $mover ->
        [you] Die Ecke { $corner } kann warten: Nach { $square } kannst du sie immer noch nehmen, egal was { $other } antwortet.
       *[other] Die Ecke { $corner } kann warten: Nach { $square } kann { $mover } sie immer noch nehmen, egal was { $other } antwortet.
    }
reason-leaves-good-move = Nach { $square } hat { $other } auf { $reply } einen bequemen Zug, der nur { $discs } umdreht.
reason-flips-anchor = { $square } dreht den Stein auf { $anchor } um, den { $other } für { $reply } braucht, und verhindert so diesen Zug.
reason-leaves-easy-key-square = Beide Seiten wollen { $reply } spielen. Nach { $square } ist { $other } zuerst dort und dreht nur { $discs } um.
reason-leaves-centre = { $square } entfernt sich zu früh vom Zentrum.
reason-flips-few = { $square } dreht nur { $discs } um.
reason-flips-mostly-inside =
    { $count ->
        [0] Keiner der Steine, die { $square } umdreht, liegt außen.
        [one] Nur einer der Steine, die { $square } umdreht, liegt außen.
       *[other] Nur { $count } der Steine, die { $square } umdreht, liegen außen.
    }
reason-cuts-in =
    { $count ->
        [one] { $square } schneidet in die Mitte und erobert den inneren Stein auf { $discs }.
       *[other] { $square } schneidet durch die Mitte und erobert die inneren Steine auf { $discs }.
    }
reason-spoils-own-move =
    { $mover ->
        [you] Es kommt auf die Reihenfolge an. { $square } dreht { $discs } um, und dann kannst du { $next } nicht mehr spielen.
       *[other] Es kommt auf die Reihenfolge an. { $square } dreht { $discs } um, und dann kann { $mover } { $next } nicht mehr spielen.
    }
reason-poisoned-later = { $next } wird am besten jetzt gespielt. Auf { $square } antwortet { $other } mit { $reply }, und dann würde { $next } außen auch { $squares } umdrehen.
reason-removes-easy-move = { $square } dreht { $anchor } um und nimmt { $other } so den bequemen Zug auf { $reply }, der nur { $discs } umdrehen würde.

## The ending

reason-gains-stable = { $square } bringt { $count } stabile Steine ein, die nie mehr umgedreht werden können.
reason-allows-stable = Auf { $square } antwortet { $other } mit { $reply } und bekommt { $count } stabile Steine dazu, die nie mehr umgedreht werden können.
reason-last-in-region = { $square } ist das letzte leere Feld seiner Region, und beide Seiten können dort setzen. Wer es besetzt, gewinnt einen Zug.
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
    }{ $passes ->
        [0] { "" }
       *[other] { " " }Vor { $squares } wird gepasst.
    }
