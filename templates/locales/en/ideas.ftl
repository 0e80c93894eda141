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

clue-too-many-discs = A small move can keep you more moves for later.
clue-mobility = Look for a move that gives nothing away, and leaves your opponent few safe moves.
clue-frontier = Look for a move that flips few discs on the outside, and opens few new moves for your opponent.
clue-quiet-move = Look for a quiet move, which flips only inside discs, or for a way to prepare one.
clue-breaking-a-wall = Your opponent has a wall. Try to leave it standing.
clue-key-square = Which square would your opponent most like to play?
clue-poisoned-move = Check every direction that a move flips before you play it.
clue-tempo = Look for a move on an edge, or a threat, that leaves your opponent short of safe moves.
clue-x-square = Stay away from the squares diagonally beside empty corners.
clue-c-square = Be careful with the edge squares beside empty corners.
clue-corner = Look at the corners. Who can reach them?
clue-wedge = Look for a gap between two discs on an edge.
clue-unbalanced-edge = Five in a row on an edge is weak. Look for that shape.
clue-corner-sacrifice = A corner can be worth giving away, if you get something for it: another corner, a wedge or the last move.
clue-stoner-trap = A diagonal and a weak edge can work together to win a corner.
clue-anchor-disc = Every move needs a disc at its far end. Which good move could be taken away, from either side?
clue-diagonal = Look along the long diagonals. Who has discs on them?
clue-stable-discs = Think about discs that can never be flipped, beside the corners.
clue-parity = Count the empty squares in each pocket. Who will play last there?
clue-forced-pass = One side is close to having no move at all.
clue-counting = Only a few squares are left. Count the flips in each order.

## The second step of a hint

# It comes before what is said of a wrong move.
hint-compare = Compare { $square }.
hint-known-opening = { $square } is a standard move here. It is part of the opening called { $line }, which strong players learn by heart.

## One thing to check in the next game

check-too-many-discs = Next time, before a big flip early on, look for a smaller move.
check-mobility = Next time, count the safe moves that each side will have after your move.
check-frontier = Next time, keep to the inside, and check how many of your new discs touch empty squares.
check-quiet-move = Next time, look first for quiet moves, both yours and your opponent’s.
check-breaking-a-wall = Next time, look for a move that leaves your opponent’s wall standing.
check-key-square = Next time, ask where your opponent wants to play, and whether you can get there first.
check-poisoned-move = Next time, check every direction that a move flips before you play it.
check-tempo = Next time, look along the edges for a move that gives nothing away, for both sides.
check-x-square = Next time, keep off the squares diagonally beside empty corners while you have a safe move.
check-c-square = Next time, before you play on the edge beside an empty corner, check how that disc can be attacked.
check-corner = Next time, check before each move who can reach the corners after it.
check-wedge = Next time, look for one-square gaps between discs on the edges.
check-unbalanced-edge = Next time, look for five in a row on an edge. Avoid making one, and attack your opponent’s.
check-corner-sacrifice = Next time, before you defend a corner, ask what you would get for giving it up.
check-stoner-trap = Next time, when you hold a diagonal, look for an attack on the edge beside it.
check-anchor-disc = Next time, check which good moves your flips give or take away, for both sides.
check-diagonal = Next time, check who has discs on the two long diagonals.
check-stable-discs = Next time, look beside the corners for discs that can never be flipped.
check-parity = Next time, count the empty squares in each region, and start in an odd one.
check-forced-pass = Next time, near the end, check whether either side is about to run out of moves.
check-counting = Next time, count the flips of each order in the last few squares.
