## Tasks, of 50 characters at most

task-any-move = Tippe auf ein +, um deinen Stein zu setzen.
task-any-unmarked-move = Diesmal ohne +. Finde selbst einen Zug.
task-flip = Dreh den weißen Stein auf { $target } um.
task-flip-lines =
    { $count ->
        [one] Dreh mit einem Zug 1 Reihe um.
       *[other] Dreh mit einem Zug { $count } Reihen um.
    }
task-force-pass = Lass Weiß keinen Zug übrig.
task-wipe-out = Beende das Spiel: Dreh alle weißen Steine um.
task-take-corner = Nimm eine Ecke.
task-keep-corners = Lass Weiß in keine Ecke.
task-stay-safe = Nur einer deiner Züge ist sicher. Finde ihn.
task-punish-x-square = Weiß steht auf einem X-Feld. Hol dir die Ecke.
task-punish-c-square = Weiß steht auf einem C-Feld. Hol dir die Ecke.
task-secure = Mach mehr von deinen Steinen stabil.
task-flip-few = Nicht gierig sein! Finde den kleinsten Zug.
task-restrict = Lass Weiß so wenige Züge wie möglich.
task-squeeze = Zwing Weiß zu einem Fehler und hol dir eine Ecke.
task-play-quietly = Finde den ruhigen Zug.
task-keep-wall = Finde einen sicheren Zug. Lass die Mauer stehen.
task-take-key-square = Nimm das ruhige Feld, das auch Weiß haben will.
task-deny = Weiß will nach { $target }. Dreh den Anker um.
task-poison = Weiß will nach { $target }. Vergifte diesen Zug.
task-gain-tempo = Mach einen sicheren Zug, gib Weiß nichts Neues.
task-wedge = Setze den Keil, und dann ab in die Ecke.
task-hold-diagonal = Finde das X-Feld, das eine ganze Diagonale hält.
task-cut-diagonal = Schneide die weiße Diagonale, hol dir die Ecke.
task-sacrifice = Opfere eine Ecke und greif die schwache Kante an.
task-set-trap = Stell die Stoner-Falle und lass sie zuschnappen.
task-spring-trap = Die Falle steht. Greif die weiße Kante an.
task-count = Zähle jeden Zug samt Antwort und gewinne.
task-win-by-pass = Lass Weiß aussetzen und gewinne.
task-win-by-parity = Beginne in der ungeraden Region und gewinne.

## Facts

fact-discs = Deine Steine: { $own }. Weiße Steine: { $theirs }.
fact-won = Das Spiel ist aus, und du gewinnst { $score }.
fact-lost = Das Spiel ist aus, und du verlierst { $score }.
fact-your-moves =
    { $count ->
        [one] Du hast 1 möglichen Zug.
       *[other] Du hast { $count } mögliche Züge.
    }
fact-white-moves =
    { $count ->
        [one] Weiß hat jetzt 1 möglichen Zug.
       *[other] Weiß hat jetzt { $count } mögliche Züge.
    }
fact-corners = Die Ecken sind { $squares }.
fact-x-squares = Die <b>X-Felder</b> sind { $squares }.
fact-c-squares = Die <b>C-Felder</b> sind markiert.
fact-open-to-you = Jetzt kannst du { $corner } nehmen.
fact-open-to-white = Jetzt kann Weiß { $corner } nehmen.
fact-stable =
    { $count ->
        [one] Du hast 1 stabilen Stein.
       *[other] Du hast { $count } stabile Steine.
    }
fact-frontier = Deine Front ist markiert.
fact-wall = Die weiße Mauer ist markiert.
fact-unbalanced-edge = Die fünf weißen Steine sind markiert.
fact-odd-region = Die ungerade Region ist markiert.
fact-quiet-for-white = Weiß hat auf { $target } einen ruhigen Zug.
fact-quiet-for-both = Hier ist { $target } für euch beide ein ruhiger Zug.
fact-anchor-for = Der weiße Anker für { $target } liegt auf { $anchor }.
fact-flips =
    { $count ->
        [one] { $square } dreht 1 Stein um.
       *[other] { $square } dreht { $count } Steine um.
    }
fact-brackets = Die Reihe geht von { $square } bis { $anchor }. Alles dazwischen wird umgedreht.
fact-lines =
    { $count ->
        [one] { $square } dreht nur 1 Reihe um.
       *[other] { $square } dreht { $count } Reihen auf einmal um.
    }
fact-corner = { $square } ist eine Ecke. Diesen Stein kann niemand mehr umdrehen.
fact-no-corner = { $square } ist keine Ecke.
fact-opens =
    { $count ->
        [one] Damit gibst du Weiß 1 neuen Zug.
       *[other] Damit gibst du Weiß { $count } neue Züge.
    }
fact-opens-for-you =
    { $count ->
        [one] Das gibt dir 1 neuen Zug.
       *[other] Das gibt dir { $count } neue Züge.
    }
fact-cuts-diagonal = { $square } bringt einen Stein auf die lange Diagonale. Das öffnet den Weg nach { $corner }.
fact-last-in-region = { $square } ist der letzte Zug in dieser Region.
fact-no-chain = Jetzt liegt { $target } zwischen zwei schwarzen Steinen, bleibt aber weiß. Von { $square } aus wird dieser Stein nicht eingeschlossen.
fact-passes = Nach { $square } kann Weiß nicht ziehen und muss aussetzen.
fact-leaves =
    { $count ->
        [one] Damit lässt du Weiß 1 Zug.
       *[other] Damit lässt du Weiß { $count } Züge.
    }
fact-leaves-fewest =
    { $count ->
        [one] { $square } lässt Weiß nur 1 Zug.
       *[other] { $square } lässt Weiß nur { $count } Züge. Sonst wären es mehr.
    }
fact-flips-fewest =
    { $count ->
        [one] { $square } dreht als einziger Zug nur 1 Stein um.
       *[other] { $square } dreht als einziger Zug nur { $count } Steine um.
    }
fact-nets-most =
    { $count ->
        [one] Weiß kann nur 1 Stein zurückdrehen, also ist das dein bester Tausch.
       *[other] Weiß kann { $count } Steine zurückdrehen, trotzdem ist das dein bester Tausch.
    }
fact-beside-corner = { $square } liegt neben der leeren Ecke { $corner }.
fact-gives-corner = Nach { $square } kann Weiß { $corner } nehmen.
fact-keeps-corners = Nach { $square } kommt Weiß nicht an { $corner } heran.
fact-avoids-x-squares = { $square } ist sicher. Ein X-Feld würde Weiß eine Ecke schenken: { $squares }.
fact-avoids-c-squares =
    { $count ->
        [one] Mit { $square } meidest du das C-Feld { $squares }.
       *[other] Mit { $square } meidest du die C-Felder { $squares }.
    }
fact-attacks-c-square = { $square } greift an der Kante an und droht, { $corner } zu nehmen.
fact-secures =
    { $count ->
        [one] Du bekommst 1 stabilen Stein dazu.
       *[other] Du bekommst { $count } stabile Steine dazu.
    }
fact-quiet = { $square } dreht nur innere Steine um und gibt Weiß keinen neuen Zug.
fact-breaks-wall = { $square } durchbricht die Mauer.
fact-keeps-wall = { $square } lässt die Mauer stehen.
fact-takes-key-square = { $square } war für euch beide ein ruhiger Zug, und du warst zuerst da.
fact-denies = { $square } dreht den Anker auf { $anchor } um, also kann Weiß nicht { $target } spielen.
fact-poisons = { $square } vergiftet { $target }: Dieser Zug würde jetzt mehr als eine Reihe umdrehen.
fact-free = { $square } ist ein freier Zug. Nur du konntest ihn spielen, und er gibt Weiß nichts Neues.
fact-wedge = { $square } ist ein Keil. Zwischen zwei weißen Steinen kann er entlang der Kante nicht umgedreht werden.
fact-holds-diagonal = Nach { $square } gehört dir die ganze Diagonale, also hat Weiß dort keinen Anker.
fact-sacrifice = { $square } bietet die Ecke { $corner } an. Nimmt Weiß sie, setzt du daneben einen Keil und erreichst die andere Ecke.
fact-springs-trap = Mit { $square } drohst du, { $corner } zu nehmen. Dreht Weiß den Stein entlang der Kante um, wird auch dein X-Feld weiß, und die andere Ecke gehört dir.
fact-plays-odd = { $square } liegt in der einzigen ungeraden Region. Die geraden überlässt du Weiß.

## How a wrong move misses a task, by the fact that it lacks

not-corner = { $square } ist nicht die Ecke.
not-attacks-c-square = { $square } droht nicht, die Ecke entlang der Kante zu nehmen.
not-cuts-diagonal = { $square } öffnet dir über die Diagonale keinen Weg zu einer Ecke.
not-secures = { $square } macht keinen deiner Steine stabil.
not-takes-key-square = { $square } ist nicht für euch beide ein ruhiger Zug.
not-denies = { $square } nimmt den Zug { $target } nicht durch Umdrehen seines Ankers weg.
not-poisons = { $square } sorgt nicht dafür, dass der Zug von Weiß auf { $target } eine zweite Reihe umdreht.
not-wedge = { $square } liegt nicht zwischen zwei weißen Steinen an einer Kante.
not-holds-diagonal = { $square } ist kein X-Feld, mit dem dir die ganze Diagonale gehört.
not-sacrifice = { $square } bietet nicht die Ecke an, die dir einen Keil einbringen würde.
not-springs-trap = { $square } lässt die Falle nicht zuschnappen.
not-plays-odd = { $square } liegt nicht in der ungeraden Region.
not-nets-most = Nach { $square } und der Antwort, mit der Weiß am meisten umdreht, bleiben dir nicht mehr Steine als nach einem anderen Zug.
