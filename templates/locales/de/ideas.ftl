## Their names, which also fill $concept

idea-too-many-discs = Zu viele Steine
idea-mobility = Mobilität
idea-frontier = Frontsteine
idea-quiet-move = Ruhiger Zug
idea-breaking-a-wall = Mauer{ "\u00AD" }durchbruch
idea-key-square = Schlüsselfeld
idea-poisoned-move = Vergifteter Zug
idea-tempo = Tempo
idea-x-square = X-Feld
idea-c-square = C-Feld
idea-corner = Ecke
idea-wedge = Keil
idea-unbalanced-edge = Unausgeglichene Kante
idea-corner-sacrifice = Eckopfer
idea-stoner-trap = Stoner-Falle
idea-anchor-disc = Ankerstein
idea-diagonal = Diagonale
idea-stable-discs = Stabile Steine
idea-parity = Parität
idea-forced-pass = Aussetzen
idea-counting = Auszählen

## The first step of a hint

clue-too-many-discs = Ein kleiner Zug kann dir mehr Züge für später offenhalten.
clue-mobility = Suche einen Zug, der nichts hergibt und deinem Gegner nur wenige sichere Züge lässt.
clue-frontier = Suche einen Zug, der wenige äußere Steine umdreht und deinem Gegner wenige neue Züge gibt.
clue-quiet-move = Suche einen ruhigen Zug, der nur innere Steine umdreht, oder bereite einen vor.
clue-breaking-a-wall = Dein Gegner hat eine Mauer. Lass sie möglichst stehen.
clue-key-square = Auf welches Feld würde dein Gegner am liebsten setzen?
clue-poisoned-move = Prüfe vor dem Setzen in jeder Richtung, was dein Zug umdreht.
clue-tempo = Suche einen Zug an der Kante oder eine Drohung, sodass deinem Gegner die sicheren Züge knapp werden.
clue-x-square = Meide die Felder schräg neben leeren Ecken.
clue-c-square = Vorsicht mit den Kantenfeldern neben leeren Ecken.
clue-corner = Schau auf die Ecken. Wer kann sie erreichen?
clue-wedge = Suche an einer Kante eine Lücke zwischen zwei Steinen.
clue-unbalanced-edge = Fünf in einer Reihe sind an der Kante schwach. Suche dieses Muster.
clue-corner-sacrifice = Es kann sich lohnen, eine Ecke herzugeben, wenn du etwas dafür bekommst: eine andere Ecke, einen Keil oder den letzten Zug.
clue-stoner-trap = Eine Diagonale und eine schwache Kante können zusammen eine Ecke einbringen.
clue-anchor-disc = Jeder Zug braucht einen Stein am anderen Ende der Reihe. Welcher gute Zug könnte verloren gehen, deiner oder der deines Gegners?
clue-diagonal = Schau auf die langen Diagonalen. Wer hat dort Steine?
clue-stable-discs = Denk an die Steine bei den Ecken, die niemand mehr umdrehen kann.
clue-parity = Zähle die leeren Felder in jeder Region. Wer zieht dort zuletzt?
clue-forced-pass = Eine Seite hat bald gar keinen Zug mehr.
clue-counting = Nur noch wenige Felder sind frei. Zähle für jede Reihenfolge, was umgedreht wird.

## The second step of a hint

hint-compare = Vergleiche mit { $square }.
hint-known-opening = { $square } ist hier ein Standardzug. Er gehört zur Eröffnung „{ $line }“, die starke Spieler auswendig lernen.

## One thing to check in the next game

check-too-many-discs = Suche nächstes Mal nach einem kleineren Zug, bevor du früh im Spiel viel umdrehst.
check-mobility = Zähle nächstes Mal die sicheren Züge, die jede Seite nach deinem Zug hat.
check-frontier = Bleib nächstes Mal innen, und prüfe, wie viele deiner neuen Steine an leere Felder grenzen.
check-quiet-move = Suche nächstes Mal zuerst nach ruhigen Zügen, nach deinen und nach denen deines Gegners.
check-breaking-a-wall = Suche nächstes Mal einen Zug, der die Mauer deines Gegners stehen lässt.
check-key-square = Frag dich nächstes Mal, wohin dein Gegner setzen will und ob du zuerst dort sein kannst.
check-poisoned-move = Prüfe nächstes Mal vor dem Setzen in jeder Richtung, was ein Zug umdreht.
check-tempo = Suche nächstes Mal an den Kanten für beide Seiten nach einem Zug, der nichts hergibt.
check-x-square = Meide nächstes Mal die Felder schräg neben leeren Ecken, solange du einen sicheren Zug hast.
check-c-square = Bevor du nächstes Mal an der Kante neben eine leere Ecke setzt, prüfe, wie dieser Stein angegriffen werden kann.
check-corner = Prüfe nächstes Mal vor jedem Zug, wer danach die Ecken erreichen kann.
check-wedge = Suche nächstes Mal an den Kanten nach einzelnen leeren Feldern zwischen Steinen.
check-unbalanced-edge = Achte nächstes Mal auf fünf Steine in einer Reihe an der Kante. Vermeide selbst so eine Reihe und greif die deines Gegners an.
check-corner-sacrifice = Bevor du nächstes Mal eine Ecke verteidigst, frag dich, was du dafür bekämst, sie herzugeben.
check-stoner-trap = Wenn du nächstes Mal eine Diagonale hältst, suche nach einem Angriff auf die Kante daneben.
check-anchor-disc = Prüfe nächstes Mal für beide Seiten, welche guten Züge durch dein Umdrehen entstehen oder wegfallen.
check-diagonal = Prüfe nächstes Mal, wer Steine auf den beiden langen Diagonalen hat.
check-stable-discs = Suche nächstes Mal neben den Ecken nach Steinen, die niemand mehr umdrehen kann.
check-parity = Zähle nächstes Mal die leeren Felder in jeder Region und beginne in einer ungeraden.
check-forced-pass = Prüfe nächstes Mal gegen Ende, ob einer Seite gleich die Züge ausgehen.
check-counting = Zähle nächstes Mal bei den letzten Feldern für jede Reihenfolge, was umgedreht wird.
