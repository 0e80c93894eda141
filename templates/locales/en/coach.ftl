### Hints and reviews.

## Hints

hint-is = Hint: { $square }.
merit-only-move = It is your only legal move.
merit-all-alike = Any will do, because your moves here are all mirror images.
merit-corner = It takes a corner, which can never be flipped.
merit-forces-pass = It leaves { $other } with no move, so you play again.
merit-guards-corner = { $other } was threatening to take the corner { $corner }, and this stops that.
merit-only-safe-move = Every other move lets { $other } take a corner.
merit-proven-win = With best play from there you win, whatever { $other } does.
merit-proven-draw = It holds a draw, and no move wins against best play.
merit-smallest-loss = Best play beats every move here, and none loses by less.
merit-fewest-replies =
    { $count ->
        [one] It leaves { $other } 1 move, and no move leaves fewer.
       *[other] It leaves { $other } { $count } moves, and no move leaves fewer.
    }
merit-quiet = It flips only discs that touch no empty square.
merit-secures = After it, at least { $count } of your discs can never be flipped.
merit-least-exposed = No move leaves fewer of your discs beside empty squares, where they can give { $other } moves.
merit-fewer-replies =
    { $count ->
        [one] It leaves { $other } 1 move, where { $worst } would leave { $instead }.
       *[other] It leaves { $other } { $count } moves, where { $worst } would leave { $instead }.
    }
merit-avoids-gift = It does best looking ahead, and unlike { $worst } it gives away no corner.
merit-even = Looking ahead it does best, and keeps the game about even.
merit-ahead =
    { $count ->
        [one] Looking ahead it does best, and should finish about 1 disc ahead.
       *[other] Looking ahead it does best, and should finish about { $count } discs ahead.
    }
merit-behind =
    { $count ->
        [one] Looking ahead it does best, and should finish about 1 disc behind.
       *[other] Looking ahead it does best, and should finish about { $count } discs behind.
    }

## Why a move was worse

reason-loses-at-once = This let { $other } flip every disc with { $square }, and win at once.
reason-gave-corner = This let { $other } take the corner { $corner }.
reason-loses-corner-later = In the line that follows, { $other } gets the corner { $corner }.
reason-loses-last-move = This gave { $other } the last move of the game, whose flips can never be flipped back.
reason-beside-empty-corner = This is diagonally beside the empty corner { $corner }, which puts that corner at risk.
reason-missed-corner = This passed up the corner { $corner }.
reason-missed-pass = { $better } would have left { $other } with no move at all.
reason-fewer-moves-for-you =
    { $count ->
        [one] After { $other }’s best reply, this left you 1 move; { $better } would have left you { $instead }.
       *[other] After { $other }’s best reply, this left you { $count } moves; { $better } would have left you { $instead }.
    }
reason-fewer-moves =
    { $count ->
        [one] After { $other }’s best reply, this left { $who } 1 move; { $better } would have left { $who } { $instead }.
       *[other] After { $other }’s best reply, this left { $who } { $count } moves; { $better } would have left { $who } { $instead }.
    }
reason-more-replies = This gave { $other } { $count } moves to choose from; { $better } would have given { $instead }.
reason-more-exposed-for-you = This left you { $count } discs beside empty squares, where they can give { $other } moves; { $better } would have left { $instead }.
reason-more-exposed = This left { $who } { $count } discs beside empty squares, where they can give { $other } moves; { $better } would have left { $instead }.
reason-none = No simple rule explains this one. The lines show the difference.
cost-exact =
    { $count ->
        [one] Another move does 1 disc better.
       *[other] Another move does { $count } discs better.
    }
cost-about =
    { $count ->
        [one] Another move does about 1 disc better.
       *[other] Another move does about { $count } discs better.
    }

## Where a move leads

line-draws = After { $square }: a draw
line-you-win = After { $square }: a win by { $count } for you
line-wins = After { $square }: a win by { $count } for { $who }
line-you-lose = After { $square }: a loss by { $count } for you
line-loses = After { $square }: a loss by { $count } for { $who }
line-even = After { $square }: about even
line-you-ahead = After { $square }: you would finish about { $count } ahead
line-ahead = After { $square }: { $who } would finish about { $count } ahead
line-you-behind = After { $square }: you would finish about { $count } behind
line-behind = After { $square }: { $who } would finish about { $count } behind
best-play = Best play: { $squares }
best-play-begins = Best play: { $squares }…
exact = exact

## The review

verdict-forced = Forced
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
who-stood-better = Who stood better
who-stood-better-note = by how the game should end, not by the discs on the board
black-ahead = Black ahead
white-ahead = White ahead
seat-accuracy = { $who }: <b>{ $count }%</b> accuracy
moments = The moments that mattered
moment = Move { $number }: { $who } played { $square }, and { $better } was better
moment-yours = Move { $number }: You played { $square }, and { $better } was better
moment-legend = ? is the move played, and * the better one.
swing-exact = It turned a win into a loss.
swing-likely = It turned a likely win into a likely loss.
no-moments-of-yours = None of your moves lost as much as a disc.
no-moments = No move that was chosen here lost as much as a disc.
replay = Replay
practise-moments = Practise these moments
every-move = Every move
review-method = A lead is the margin in discs that best play would give at the end, with any empty squares going to the winner. From { $count } empty squares on it is exact, and before that it is the engine’s estimate. For accuracy, a best move scores 100, every 6 discs lost halve the score, and forced moves are left out.
column-move = Move
column-verdict = Verdict
column-better = Better
column-cost = Cost
column-blacks-lead = Black’s lead
