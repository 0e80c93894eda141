### The coach's reasons. Each is said of one move, $square, which $mover plays against $other.
### $mover is a side's name, like $other, or for the reader the key "you", which must choose a variant.
### A safe move is one that is no X-square and gives no corner.

## Corners

reason-takes-corner =
    { $count ->
        [one] { $square } takes a corner, and a corner can never be flipped.
       *[other] { $square } takes a corner, and secures { $count } discs on the edge that can never be flipped.
    }
reason-gives-corner = { $square } lets { $other } take the corner { $corner }.
reason-ignores-threat = { $other } is threatening to take the corner { $corner }, and { $square } does not stop that.
reason-defends-corner = { $square } stops { $other }’s threat to take the corner { $corner }.
reason-loses-corner =
    { $mover ->
        [you] After { $square }, { $other } answers { $reply }, and can then take the corner { $corner } whatever you play.
       *[other] After { $square }, { $other } answers { $reply }, and can then take the corner { $corner } whatever { $mover } plays.
    }
reason-wins-corner = After { $square }, { $mover } can take the corner { $corner } next, whatever { $other } answers.
reason-corner-slips-away = After { $square }, { $other } answers { $reply }, and { $mover } cannot take the corner { $corner } next.

## X-squares and C-squares

reason-x-square-gives-corner = { $square } is an X-square, diagonally beside an empty corner. It lets { $other } take that corner, { $corner }.
reason-x-square-loses-corner =
    { $mover ->
        [you] { $square } is an X-square, diagonally beside an empty corner. { $other } answers { $reply }, and can then take { $corner } whatever you play.
       *[other] { $square } is an X-square, diagonally beside an empty corner. { $other } answers { $reply }, and can then take { $corner } whatever { $mover } plays.
    }
reason-x-square-under-attack = { $square } is an X-square, diagonally beside an empty corner. { $other } answers { $reply }, and threatens to take { $corner }.
reason-x-square-too-early = { $square } is an X-square, diagonally beside the empty corner { $corner }. So early in the game, that usually loses the corner.
reason-c-square-gives-corner = { $square } is a C-square, on the edge beside an empty corner. { $other } can now flip it and take that corner, { $corner }.
reason-c-square-loses-corner =
    { $mover ->
        [you] { $square } is a C-square, on the edge beside an empty corner. { $other } answers { $reply }, and can then take { $corner } whatever you play.
       *[other] { $square } is a C-square, on the edge beside an empty corner. { $other } answers { $reply }, and can then take { $corner } whatever { $mover } plays.
    }
reason-c-square-under-attack = { $square } is a C-square, on the edge beside an empty corner. { $other } answers { $reply }, and threatens to flip it and take { $corner }.
reason-lone-c-square = { $square } is a C-square, beside the empty corner { $corner }, and stands alone on the edge. Such a disc is easy to attack, and can cost the corner.

## Why an X-square or a gift of a corner is right

reason-corner-goes-anyway = No move here can keep { $other } out of the corner { $corner }.
reason-corner-is-not-worth-keeping = { $square } lets the corner { $corner } go. Guarding it would cost at least as much elsewhere.
reason-corner-is-not-worth-taking = { $square } leaves the corner { $corner } open. { $other } can take it, but has at least as good a move elsewhere.
reason-x-square-for-lack-of-moves = { $square } is an X-square, but there is no safe move left, and { $other } cannot answer with the corner { $corner }.
reason-x-square-gives-nothing-yet = { $square } is an X-square, but { $other } cannot answer with the corner { $corner }.
reason-x-square-under-threat = { $square } is an X-square, and risks the corner { $corner }: { $other } cannot take it at once, but can threaten it with { $reply }. Keeping it safe would cost at least as much elsewhere.
reason-gives-corner-for-corner = { $square } gives up the corner { $corner } on purpose. If { $other } takes it, { $mover } can take the corner { $next }.
reason-gives-corner-for-wedge = { $square } gives up the corner { $corner } on purpose. If { $other } takes it, { $mover } can wedge in between { $other }’s discs at { $next }, and threaten the next corner.
reason-gives-corner-for-last-move = { $square } gives up the corner { $corner } on purpose. If { $other } takes it, { $mover } can play { $next }, the last move in that region.
reason-gives-corner-for-tempo = { $square } gives up the corner { $corner } on purpose. If { $other } takes it, { $mover } can answer { $next }, and { $other } has no safe move left.
reason-corner-is-worth-little =
    { $count ->
        [one] { $square } leaves the corner { $corner } open, but it is worth little: { $other } would gain no stable disc but the corner itself.
       *[other] { $square } leaves the corner { $corner } open, but it is worth little: { $other } would gain only { $count } stable discs.
    }
reason-corner-for-lack-of-moves = { $square } gives up the corner { $corner }, but there is no safe move left.
reason-gives-corner-for-foothold = { $square } gives up the corner { $corner } on purpose. If { $other } takes it, { $mover } can wedge in beside it at { $next }, which stops the corner spreading along that edge.
reason-gives-corner-for-free-moves = { $square } gives up the corner { $corner } on purpose. If { $other } takes it, { $mover } can answer { $next } and save { $squares } for later, since { $other } cannot play there.

## Edges

reason-wedges = { $square } wedges in between two of { $other }’s discs on the edge, and threatens to take the corner { $corner }.
reason-wedge-wins-corner = { $square } wedges in between two of { $other }’s discs on the edge. Whatever { $other } answers, { $mover } can take the corner { $corner } next.
reason-allows-wedge = { $square } lets { $other } wedge in on the edge at { $reply }, and threaten to take the corner { $corner }.
reason-wedge-loses-corner =
    { $mover ->
        [you] { $square } lets { $other } wedge in on the edge at { $reply }. { $other } can then take the corner { $corner } whatever you play.
       *[other] { $square } lets { $other } wedge in on the edge at { $reply }. { $other } can then take the corner { $corner } whatever { $mover } plays.
    }
reason-attacks-edge = { $square } attacks { $other }’s unbalanced edge by offering the corner { $corner }. If { $other } takes it, { $mover } can wedge in at { $gap }.
reason-edge-under-attack =
    { $mover ->
        [you] After { $square }, { $other } attacks your unbalanced edge from { $reply }. If you take the corner { $corner }, { $other } can wedge in at { $gap }.
       *[other] After { $square }, { $other } attacks { $mover }’s unbalanced edge from { $reply }. If { $mover } takes the corner { $corner }, { $other } can wedge in at { $gap }.
    }
reason-makes-unbalanced-edge = { $square } makes an unbalanced edge: five in a row, with a gap at { $gap }. That shape invites an attack from the X-square beside the gap.
reason-sets-stoner-trap = { $square } is an X-square that sets a Stoner trap. If { $other } answers { $reply }, { $mover } can attack the edge at { $next }, and then take one of the corners { $squares }, whatever { $other } plays.
reason-springs-stoner-trap = { $square } springs a Stoner trap. Whatever { $other } answers, { $mover } can take one of the corners { $squares }.
reason-waits = { $square } is a waiting move on the edge. It opens no new safe move for { $other }, and now it is { $other } who must find a move.
reason-allows-waiting-move = { $square } lets { $other } play a waiting move on the edge, at { $reply }. That opens no new safe move for { $mover }, so { $other } gains a tempo.
reason-spends-free-move = { $other } cannot play { $square }, so it is a free move that can be saved for later.
reason-shared-move-first = { $square } comes first, because { $other } could play it too. After { $other }’s best answer, { $reply }, { $mover } can still play { $next }.
reason-leaves-hole = { $square } opens { $gap } on the edge, which only { $other } can play. That gives { $other } a waiting move for later.
reason-has-no-waiting-move = After { $square }, { $other } answers { $reply }, and that leaves { $mover } no waiting move on an edge.
reason-has-waiting-move = After { $square } and { $other }’s best answer, { $reply }, { $mover } can wait at { $next }: that edge move opens no new safe move for { $other }.
reason-allows-capture = After { $square }, { $other } plays { $reply } and captures { $squares } on the edge, which { $mover } cannot flip straight back.
reason-defends-edge = { $square } stops { $other }’s threat to play { $reply } and flip { $squares } on the edge.
reason-loses-edge = After { $square }, { $other } plays { $reply } and captures { $squares } on the edge. That opens no new safe move for { $mover }, so { $other } gains a tempo.
reason-leaves-gap = { $square } lets { $other } wedge in at { $reply }, between two discs on the edge. A wedge is hard to flip, and is a foothold for taking the edge.
reason-takes-edge = { $square } captures { $squares } on the edge, which { $other } cannot flip straight back. It opens no new safe move for { $other }, so it gains a tempo.
reason-allows-threat = After { $square }, { $other } answers { $reply }, and threatens to take the corner { $corner }.
reason-threatens-corner = { $square } threatens to take the corner { $corner } next.
reason-spends-corner = Taking the corner { $square } at once uses up a move that could wait, and that is worth more later, when safe moves run short.

## Diagonals

reason-holds-diagonal =
    { $count ->
        [0] { $square } is an X-square, but it takes the whole diagonal, so { $other } cannot answer with the corner { $corner }. It gains a tempo: { $other } gets no new safe move, and has to play.
       *[other] { $square } is an X-square, but it takes the whole diagonal, so { $other } cannot answer with the corner { $corner }. It hands over the turn, and gives { $other } just one new safe move.
    }
reason-diagonal-buys-time = { $square } is an X-square, played on purpose to gain a move. It takes the whole diagonal, so { $other } cannot answer with the corner { $corner }. { $other } can spend a move, { $reply }, to cut the diagonal, and only then threatens that corner.
reason-cuts-diagonal = { $square } flips a disc on { $other }’s diagonal, and so threatens to take the corner { $corner }.
reason-allows-diagonal = { $square } lets { $other } play the X-square { $reply } and own the whole diagonal, so { $mover } cannot answer with the corner { $corner }.
reason-diagonal-is-cut = { $square } is an X-square, which is safe only while { $other } has no disc on the diagonal. { $other } answers { $reply }, cuts the diagonal, and threatens to take the corner { $corner }.

## The fight for moves

reason-leaves-key-square = Both sides want { $reply }. After { $square }, { $other } gets there first.
reason-takes-key-square = { $square } takes a square that { $other } wants too: there { $other } would have a quiet move, and flip only inside discs.
reason-takes-easy-key-square = { $square } takes a square that { $other } wants too: there { $other } would flip only { $discs }.
reason-quiet =
    { $count ->
        [0] { $square } is a quiet move: it flips only inside discs, and gives { $other } no new move.
        [one] { $square } is a quiet move: it flips only inside discs, and gives { $other } just one new move.
       *[other] { $square } is a quiet move: it flips only inside discs, and gives { $other } just { $count } new moves.
    }
reason-allows-quiet-move =
    { $count ->
        [one] { $square } lets { $other } answer { $reply }, a quiet move that flips only the inside disc { $discs }.
       *[other] { $square } lets { $other } answer { $reply }, a quiet move that flips only the inside discs { $discs }.
    }
reason-opens-little =
    { $count ->
        [0] { $square } flips only { $discs }, and gives { $other } no new move.
       *[other] { $square } flips only { $discs }, and gives { $other } just one new move, { $squares }.
    }
reason-opens-at-most-one =
    { $count ->
        [0] { $square } gives { $other } no new move.
       *[other] { $square } gives { $other } just one new move, { $squares }.
    }
reason-stays-central = { $square } stays in the centre, and flips only { $discs }. Early on, a few discs in the middle keep the most moves open.
reason-flips-one = { $square } flips just one disc, { $discs }, and opens only { $squares } for { $other }.
reason-flips-outside =
    { $count ->
        [0] { $square } flips { $discs } on the outside, beside empty squares.
        [one] { $square } flips { $discs } on the outside, and gives { $other } a new move at { $squares }.
       *[other] { $square } flips { $discs } on the outside, and gives { $other } new moves at { $squares }.
    }
reason-flips-many =
    { $count ->
        [0] { $square } flips { $instead } discs, and so leaves more discs on the outside, beside empty squares.
        [one] { $square } flips { $instead } discs, and gives { $other } a new move at { $squares }.
       *[other] { $square } flips { $instead } discs, and gives { $other } new moves at { $squares }.
    }
reason-opens-nothing-good =
    { $count ->
        [0] { $square } gives { $other } no new move at all.
        [one] { $square } gives { $other } just one new move, { $squares }, and that is beside an empty corner.
       *[other] { $square } opens only { $squares } for { $other }, and those squares are beside an empty corner.
    }
reason-builds-wall = { $square } builds a wall of { $count } discs. That wall gives { $other } moves, and gives { $mover } none.
reason-breaks-wall =
    { $count ->
        [one] { $square } breaks through { $other }’s wall, and gives { $other } a new move at { $squares }.
       *[other] { $square } breaks through { $other }’s wall, and gives { $other } new moves at { $squares }.
    }
reason-leaves-wall = { $square } leaves { $other }’s wall of { $count } discs standing. While it stands, it keeps { $other } short of moves on that side.
reason-breaks-wall-least = Every safe move has to break { $other }’s wall. { $square } does it gently, and flips only { $discs }.
reason-flips-and-leaves =
    { $square } flips { $count ->
        [one] 1 disc
       *[other] { $count } discs
    }, and leaves { $other } { $instead ->
        [0] no move.
        [one] 1 move.
       *[other] { $instead } moves to choose from.
    }
reason-leaves-safe-moves =
    { $count ->
        [0] After { $square }, { $other } has no safe move: each one is an X-square or gives a corner.
        [one] After { $square }, { $other } has only 1 safe move.
       *[other] After { $square }, { $other } has { $count } safe moves to choose from.
    }
reason-leaves-moves = After { $square }, { $other } has { $count } moves to choose from, including { $squares }.
reason-leaves-one-move = { $square } leaves { $other } just one legal move, { $reply }.
reason-opens-safe-moves = { $square } opens new safe moves for { $other } at { $squares }, so { $other } has { $count } safe moves to choose from.
reason-runs-short =
    { $count ->
        [0] After { $square }, { $other } answers { $reply }, and that leaves { $mover } no safe move.
        [one] After { $square }, { $other } answers { $reply }, and that leaves { $mover } only 1 safe move.
       *[other] After { $square }, { $other } answers { $reply }, and that leaves { $mover } { $count } safe moves.
    }
reason-only-safe-move = { $square } is the only safe move. Any other is an X-square or gives a corner.
reason-takes-moves-away =
    { $square } takes away { $other }’s moves at { $squares }, by flipping the discs that those moves need. In all, { $other } drops from { $instead } moves to { $count ->
        [one] 1 move.
       *[other] { $count } moves.
    }
reason-leaves-fewest =
    { $count ->
        [one] { $square } leaves { $other } only 1 safe move. Any other safe move leaves { $other } at least { $instead } safe moves.
       *[other] { $square } leaves { $other } only { $count } safe moves. Any other safe move leaves { $other } at least { $instead } safe moves.
    }
reason-poisoned = { $square } also flips { $squares } in a second direction, and that lets { $other } play { $reply }.
reason-poisons = { $square } poisons { $other }’s move at { $reply }, which would now also flip { $squares } on the outside.
reason-makes-reply-dearer = After { $square }, a move at { $reply } would also flip { $squares } on the outside, which spoils it for { $other }.
reason-opens-best-reply = { $square } opens up a good move for { $other } at { $reply }, which flips only { $discs }.
reason-shuts-out = After { $square }, { $other } cannot play { $reply }.
reason-gets-there-first = It is better to play { $square } before { $other } can.
reason-loses-good-move = The order matters. After { $square }, { $other } answers { $reply }, and { $mover } can no longer play { $next }.
reason-keeps-move = Starting with { $square } keeps { $next } for later: after { $other }’s best answer, { $reply }, { $mover } can still play it.
reason-allows-costless-move = { $square } lets { $other } answer { $reply } at no cost: that opens no new move for { $mover }.
reason-corner-can-wait = The corner { $corner } can wait: after { $square }, { $mover } can still take it whatever { $other } answers.
reason-leaves-good-move = After { $square }, { $other } has an easy move at { $reply }, which flips only { $discs }.
reason-flips-anchor = { $square } flips { $anchor }, the disc that { $other } needs for { $reply }, and so takes that move away.
reason-leaves-easy-key-square = Both sides want { $reply }. After { $square }, { $other } gets there first, and flips only { $discs }.
reason-leaves-centre = { $square } moves away from the centre too soon.
reason-flips-few = { $square } flips only { $discs }.
reason-flips-mostly-inside =
    { $count ->
        [0] None of the discs that { $square } flips is on the outside.
        [one] Only one of the discs that { $square } flips is on the outside.
       *[other] Only { $count } of the discs that { $square } flips are on the outside.
    }
reason-cuts-in =
    { $count ->
        [one] { $square } cuts into the middle, and gains the inside disc { $discs }.
       *[other] { $square } cuts through the middle, and gains the inside discs { $discs }.
    }
reason-spoils-own-move = The order matters. { $square } flips { $discs }, and then { $mover } can no longer play { $next }.
reason-poisoned-later = { $next } is best played now. After { $square }, { $other } answers { $reply }, and { $next } would then also flip { $squares } on the outside.
reason-removes-easy-move = { $square } flips { $anchor }, and so takes away { $other }’s easy move at { $reply }, which would flip only { $discs }.

## The ending

reason-gains-stable = { $square } gains { $count } stable discs, which can never be flipped.
reason-allows-stable = After { $square }, { $other } answers { $reply }, and gains { $count } stable discs, which can never be flipped.
reason-last-in-region = { $square } is the last empty square in its region, and both sides can play it. Whoever fills it gains a move.
reason-odd-region = { $square } is in a region of { $count } empty squares. That is an odd number, so whoever starts there usually moves last there too.
reason-even-region = { $square } starts on a region of { $count } empty squares. That is an even number, so { $other } can expect the last move there.
reason-leaves-odd-region = After { $square }, { $other } plays { $reply }, and is first into a region of { $count } empty squares. That is an odd number, so { $other } can expect the last move there too.
reason-enters-closed-region = { $other } has no move in the region around { $square }, so there is no hurry to play there.
reason-forces-pass = { $square } leaves { $other } with no move, so { $mover } can play again.
reason-must-pass = After { $square }, { $other } answers { $reply }. Then { $mover } must pass, and { $other } plays again.
reason-counted-out =
    With { $square }, best play runs { $moves }, and ends with { $count ->
        [one] 1 disc
       *[other] { $count } discs
    } for { $mover } and { $instead } for { $other }.{ $passes ->
        [0] { "" }
       *[other] { " " }There is a pass before { $squares }.
    }
