### What the lessons’ boards ask and show. “You” are always Black.

## Tasks, of 50 characters at most

task-any-move = Tap any + to place your disc.
task-any-unmarked-move = No marks this time. Find a move yourself.
task-flip = Flip the white disc on { $target }.
task-flip-lines =
    { $count ->
        [one] Flip 1 line with one move.
       *[other] Flip { $count } lines with one move.
    }
task-force-pass = Leave White with no move.
task-wipe-out = End the game: flip every white disc.
task-take-corner = Take a corner.
task-keep-corners = Keep White out of the corners.
task-stay-safe = Only one of your moves is safe. Find it.
task-punish-x-square = White is on an X-square. Win the corner.
task-punish-c-square = White is on a C-square. Win the corner.
task-secure = Make more of your discs stable.
task-flip-few = Do not be greedy. Find the smallest move.
task-restrict = Leave White as few moves as you can.
task-squeeze = Leave White only a bad move, then win a corner.
task-play-quietly = Find the quiet move.
task-keep-wall = Find a safe move that leaves White’s wall whole.
task-take-key-square = Take the quiet square that White wants too.
task-deny = White wants { $target }. Flip its anchor.
task-poison = White wants { $target }. Poison that move.
task-gain-tempo = Find a safe move that gives White nothing new.
task-wedge = Find the wedge, and head for the corner.
task-hold-diagonal = Find the X-square that holds a whole diagonal.
task-cut-diagonal = Cut White’s diagonal to reach the corner.
task-sacrifice = Offer a corner to attack the unbalanced edge.
task-set-trap = Set the Stoner trap, then spring it.
task-spring-trap = The trap is set. Attack White’s edge.
task-count = Count each move and its reply, and win.
task-win-by-pass = Make White pass, and win.
task-win-by-parity = Start in the odd region, and win.

## Facts. $square is the last move, $own and $theirs are the two sides’ discs, and $score is both. $squares are those that show the fact
## to be true, $count is their number, and $corner or $anchor is the first. $target is the square that the lesson names,
## or else that first square too.

fact-discs = Your discs: { $own }. White’s: { $theirs }.
fact-won = The game is over, and you win { $score }.
fact-lost = The game is over, and you lose { $score }.
fact-your-moves =
    { $count ->
        [one] You have 1 move.
       *[other] You have { $count } moves.
    }
fact-white-moves =
    { $count ->
        [one] White has 1 move now.
       *[other] White has { $count } moves now.
    }
fact-corners = The corners are { $squares }.
fact-x-squares = The <b>X-squares</b> are { $squares }.
fact-c-squares = The <b>C-squares</b> are highlighted.
fact-open-to-you = Now you can take { $corner }.
fact-open-to-white = Now White can take { $corner }.
fact-stable =
    { $count ->
        [one] You have 1 stable disc.
       *[other] You have { $count } stable discs.
    }
fact-frontier = Your frontier is highlighted.
fact-wall = White’s wall is highlighted.
fact-unbalanced-edge = White’s five are highlighted.
fact-odd-region = The odd region is highlighted.
fact-quiet-for-white = White has a quiet move at { $target }.
fact-quiet-for-both = Here { $target } is a quiet move for both of you.
fact-anchor-for = White’s anchor for { $target } is { $anchor }.
fact-flips =
    { $count ->
        [one] { $square } flips 1 disc.
       *[other] { $square } flips { $count } discs.
    }
fact-brackets = The line runs from { $square } to { $anchor }, and everything between them flips.
fact-lines =
    { $count ->
        [one] { $square } flips only 1 line.
       *[other] { $square } flips { $count } lines at once.
    }
fact-corner = { $square } is a corner, and can never be flipped.
fact-no-corner = { $square } is not a corner.
fact-opens =
    { $count ->
        [one] Your move gives White 1 new move.
       *[other] Your move gives White { $count } new moves.
    }
fact-opens-for-you =
    { $count ->
        [one] That gives you 1 new move.
       *[other] That gives you { $count } new moves.
    }
fact-cuts-diagonal = { $square } puts a disc on the long diagonal, which opens the way to { $corner }.
fact-last-in-region = { $square } is the last move in its region.
fact-no-chain = Now { $target } lies between two black discs, but it stays white. No line from { $square } traps it.
fact-passes = After { $square }, White has no move and must pass.
fact-leaves =
    { $count ->
        [one] Your move leaves White 1 move.
       *[other] Your move leaves White { $count } moves.
    }
fact-leaves-fewest =
    { $count ->
        [one] { $square } leaves White only 1 move.
       *[other] { $square } leaves White only { $count } moves. Any other move leaves more.
    }
fact-flips-fewest =
    { $count ->
        [one] { $square } is the only move that flips just 1 disc.
       *[other] { $square } is the only move that flips just { $count } discs.
    }
fact-nets-most =
    { $count ->
        [one] White can flip back only 1, so this is your best exchange.
       *[other] White can flip back { $count }, and this is still your best exchange.
    }
fact-beside-corner = { $square } is next to the empty corner { $corner }.
fact-gives-corner = { $square } lets White take { $corner }.
fact-keeps-corners = After { $square }, White cannot reach { $corner }.
fact-avoids-x-squares = { $square } is safe. An X-square would give White a corner: { $squares }.
fact-avoids-c-squares =
    { $count ->
        [one] { $square } keeps you off the C-square { $squares }.
       *[other] { $square } keeps you off the C-squares { $squares }.
    }
fact-attacks-c-square = { $square } attacks along the edge, and threatens to take { $corner }.
fact-secures =
    { $count ->
        [one] You gain 1 stable disc.
       *[other] You gain { $count } stable discs.
    }
fact-quiet = { $square } flips only on the inside, and gives White no new move.
fact-breaks-wall = { $square } breaks through the wall.
fact-keeps-wall = { $square } leaves the wall standing.
fact-takes-key-square = { $square } was a quiet move for both of you, and you got there first.
fact-denies = { $square } flips the anchor on { $anchor }, so White cannot play { $target }.
fact-poisons = { $square } poisons { $target }, which would now flip more than one line.
fact-free = { $square } is a free move. Only you could play it, and it gives White nothing new.
fact-wedge = { $square } is a wedge. With a white disc on each side, it cannot be flipped along the edge.
fact-holds-diagonal = After { $square } the whole diagonal is yours, so White has no anchor on it.
fact-sacrifice = { $square } offers { $corner }. If White takes it, you wedge in beside it and reach the far corner.
fact-springs-trap = { $square } threatens { $corner }. If White flips it along the edge, your X-square flips too, and the other corner is yours.
fact-plays-odd = { $square } is in the only odd region, and leaves the even ones to White.

## How a wrong move misses a task, by the fact that it lacks

not-corner = { $square } is not the corner.
not-attacks-c-square = { $square } does not threaten to take the corner along the edge.
not-cuts-diagonal = { $square } does not open a corner for you along the diagonal.
not-secures = { $square } makes none of your discs stable.
not-takes-key-square = { $square } is not a quiet move for both of you.
not-denies = { $square } does not take { $target } away by flipping its anchor.
not-poisons = { $square } does not make White’s move at { $target } flip a second line.
not-wedge = { $square } does not land between two white discs on an edge.
not-holds-diagonal = { $square } is not an X-square that leaves you the whole diagonal.
not-sacrifice = { $square } does not offer the corner that would win you a wedge.
not-springs-trap = { $square } does not spring the trap.
not-plays-odd = { $square } is not in the odd region.
not-nets-most = After { $square } and White’s biggest reply, you keep no more discs than another move would leave you.
