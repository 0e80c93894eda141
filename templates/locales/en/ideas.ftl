### The ideas that the coach knows.

## Their names, which also fill $concept

idea-too-many-discs = Too many discs
idea-mobility = Mobility
idea-frontier = Frontier
idea-quiet-move = Quiet move
idea-breaking-a-wall = Breaking a wall
idea-key-square = Key square
idea-poisoned-move = Poisoned move
idea-tempo = Tempo
idea-x-square = X-square
idea-c-square = C-square
idea-corner = Corner
idea-wedge = Wedge
idea-unbalanced-edge = Unbalanced edge
idea-corner-sacrifice = Corner sacrifice
idea-stoner-trap = Stoner trap
idea-anchor-disc = Anchor disc
idea-diagonal = Diagonal
idea-stable-discs = Stable discs
idea-parity = Parity
idea-forced-pass = Forced pass
idea-counting = Counting

## The first step of a hint

clue-too-many-discs = Flipping fewer discs now can keep you more moves for later.
clue-mobility = Look for a move that leaves you more choices than your opponent.
clue-frontier = Try to keep your discs on the inside, away from empty squares.
clue-quiet-move = Look for a move that flips only discs tucked inside.
clue-breaking-a-wall = Your opponent has a wall. Try to leave it standing.
clue-key-square = Which square would your opponent most like to play?
clue-poisoned-move = Check every direction that a move flips before you play it.
clue-tempo = Look along the edges, and think about who runs out of safe moves first.
clue-x-square = Stay away from the squares diagonally beside empty corners.
clue-c-square = Be careful with the edge squares beside empty corners.
clue-corner = Look at the corners. Who can reach them?
clue-wedge = Look for a gap between two discs on an edge.
clue-unbalanced-edge = Five in a row on an edge is weak. Look for that shape.
clue-corner-sacrifice = A corner can be worth giving away, if you get another for it.
clue-stoner-trap = A diagonal and a weak edge can work together to win a corner.
clue-anchor-disc = Every move needs a disc at its far end. Which disc matters most here?
clue-diagonal = Look along the long diagonals. Who has discs on them?
clue-stable-discs = Think about discs that can never be flipped, beside the corners.
clue-parity = Count the empty squares in each pocket. Who will play last there?
clue-forced-pass = One side is close to having no move at all.
clue-counting = Only a few squares are left. Count the flips in each order.

## The lesson of a game

habit-too-many-discs = You took too many discs early, and ran short of moves.
habit-mobility = You let your opponent have more moves to choose from than you had.
habit-frontier = You had too many discs on the outside, and they gave your opponent moves.
habit-quiet-move = You passed over quiet moves, which flip only inside discs.
habit-breaking-a-wall = You broke through your opponent’s walls, and that gave them their moves back.
habit-key-square = You left good squares for your opponent to take first.
habit-poisoned-move = Your moves flipped in a second direction too, and that opened good replies.
habit-tempo = You lost the race for safe moves along the edges.
habit-x-square = You played diagonally beside an empty corner, and put that corner at risk.
habit-c-square = You played on the edge beside an empty corner, and lost that corner.
habit-corner = A corner cost you. Before each move, check who can reach the corners.
habit-wedge = A wedge on the edge cost you. Watch for gaps between edge discs.
habit-unbalanced-edge = An edge of five in a row cost you. Avoid making one, and attack your opponent’s.
habit-corner-sacrifice = You held on to a corner when giving it up would have won more.
habit-stoner-trap = A trap on the diagonal and the edge cost you.
habit-anchor-disc = You overlooked the one disc that a good move depended on.
habit-diagonal = A long diagonal cost you. Watch who has discs on it.
habit-stable-discs = You missed chances to make discs that can never be flipped.
habit-parity = You let your opponent play last in the pockets of empty squares.
habit-forced-pass = A pass cost you. Near the end, watch for who runs out of moves first.
habit-counting = In the last few squares, counting the flips would have saved discs.
