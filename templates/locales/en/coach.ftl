### Hints and reviews.

## Hints

hint-is = Hint: { $square }.
hint-idea = Here is a clue.
show-the-square = Show the square
hint-only-move = It is your only legal move.
hint-all-alike = Any will do, because your moves here are all mirror images.
hint-any-will-do = Your moves here are all about as good as each other.
hint-is-marked = The best move is one of the marked squares.
hint-trap =
    { $count ->
        [one] The game is hard to save, but this sets a trap: 1 of { $other }’s { $total } safe replies lets the win slip.
       *[other] The game is hard to save, but this sets a trap: { $count } of { $other }’s { $total } safe replies let the win slip.
    }
hint-resistance = The game is hard to save, but this move holds out well.
hint-proven-win = Why { $square } is right is hard to see, but played out to the end, it wins against any defence.
hint-proven-draw = Why { $square } is right is hard to see, but played out to the end, it holds a draw, and no move wins.
hint-hard-to-see = The full reason for { $square } is hard to see on the board. It shows when the moves are played through.

## Stopping at a blunder

blunder-stop = Wait: { $square } is a blunder.
take-it-back = Take it back
play-it-anyway = Play it anyway
setting-stop = Stop me at a blunder
setting-stop-note = The coach says what it allows, and you can take it back. Being stopped counts as help.

## Why a move was worse

hard-to-see = What is wrong with { $square } is hard to see on the board.
rest-is-hard-to-see = What else the move costs is hard to see on the board.
strongest-answer = { $other }’s strongest answer to { $square } is { $reply }.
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
board-after = After { $squares }
step-through = Step through
step-through-line = Step through the line after { $square }
exact = exact

## The review

verdict-given = Given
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
the-lesson = The lesson of this game
lesson-for = For { $who }
no-lesson = No one habit stands out in this game.
takeaway-idea =
    { $count ->
        [one] Missing this idea did the most harm, at move { $numbers }.
       *[other] Missing this idea did the most harm, at moves { $numbers }.
    }
takeaway-passed-over = The same good square, { $square }, was passed over { $count } times, at moves { $numbers }.
check-passed-over = Next time, look again at the squares that you thought about on your last turn.
well-found = Well found
find = Move { $number }: { $who } found { $square }, the only good move
find-yours = Move { $number }: You found { $square }, the only good move
column-idea = Idea
moments = The moments that mattered
moment = Move { $number }: { $who } played { $square }, and { $better } was better
moment-yours = Move { $number }: You played { $square }, and { $better } was better
moment-legend = ? is the move played, and * the better one.
swing-exact = It turned a win into a loss.
swing-likely = It turned a likely win into a likely loss.
no-moments-of-yours = None of your moves was clearly wrong.
no-moments = No move that was chosen here was clearly wrong.
every-move = Every move
review-method = A lead is the margin in discs that best play would give at the end, with any empty squares going to the winner. From { $count } empty squares on it is exact, and before that it is the engine’s estimate. Accuracy is 100% if every move was the best, and halves for every { $number } discs that a move lost on average. Forced moves are left out, and good moves count for less the further behind a side is.
column-move = Move
column-verdict = Verdict
column-better = Better
column-cost = Cost
column-blacks-lead = Black’s lead

## The ideas that cost most, under Stats

costly-ideas = What costs you most
discs-a-game =
    { $count ->
        [0] under 1 disc a game
        [one] about 1 disc a game
       *[other] about { $count } discs a game
    }
trend-improving = ↘ Getting better
trend-steady = → No change
trend-worsening = ↗ Costing more lately
what-follows = What follows
move-took = It took { $time }.
column-time = Time
next-game = Next game
full-review = The full review
one-thing-to-learn = One thing to learn
praise-find = Well done! At move { $number } you found { $square }, the only good move.
praise-corners =
    { $count ->
        [one] Well done! You took a corner.
       *[other] Well done! You took { $count } corners.
    }
praise-good-moves =
    { $count ->
        [0] Every game teaches you something.
        [one] Well done! You found 1 good move.
       *[other] Well done! You found { $count } good moves.
    }
you-left-repertoire = You left <a href="{ $link }">your repertoire</a> at move { $number }: you played { $square }, and your line has { $better }.
they-left-repertoire = Your opponent left <a href="{ $link }">your repertoire</a> at move { $number }, with { $square }.
repertoire-ended = The game followed <a href="{ $link }">your repertoire</a> to the end of its line. Move { $number } was the first beyond it.
