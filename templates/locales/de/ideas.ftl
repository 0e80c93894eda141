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

clue-too-many-discs = Wenn du jetzt weniger umdrehst, bleiben dir später oft mehr Züge.
clue-mobility = Suche einen Zug, nach dem du mehr Auswahl hast als dein Gegner.
clue-breaking-a-wall = Dein Gegner hat eine Mauer. Lass sie möglichst stehen.
clue-key-square = Auf welches Feld würde dein Gegner am liebsten setzen?
clue-poisoned-move = Prüfe vor dem Setzen in jeder Richtung, was dein Zug umdreht.
clue-tempo = Schau auf die Kanten: Wem gehen zuerst die sicheren Züge aus?
clue-x-square = Meide die Felder schräg neben leeren Ecken.
clue-c-square = Vorsicht mit den Kantenfeldern neben leeren Ecken.
clue-corner = Schau auf die Ecken. Wer kann sie erreichen?
clue-wedge = Suche an einer Kante eine Lücke zwischen zwei Steinen.
clue-unbalanced-edge = Fünf in einer Reihe sind an der Kante schwach. Suche dieses Muster.
clue-corner-sacrifice = Eine Ecke herzugeben kann sich lohnen, wenn du dafür eine andere bekommst.
clue-stoner-trap = Eine Diagonale und eine schwache Kante können zusammen eine Ecke einbringen.
clue-diagonal = Schau auf die langen Diagonalen. Wer hat dort Steine?
clue-stable-discs = Denk an die Steine bei den Ecken, die niemand mehr umdrehen kann.
clue-parity = Zähle die leeren Felder in jeder Region. Wer zieht dort zuletzt?
clue-forced-pass = Eine Seite hat bald gar keinen Zug mehr.
clue-counting = Nur noch wenige Felder sind frei. Zähle für jede Reihenfolge, was umgedreht wird.

## The lesson of a game

