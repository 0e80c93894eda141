### The analysis board, and the pages around it.

## Ways in

analysis-board = Analysis board
set-up-position = Set up a position
named-openings = Openings

## Where the board is

move-of-total = Move { $number } of { $total }
move-of-variation = Variation, move { $number }
at-move = Move { $number } of { $total }.
at-move-of-variation = Variation, move { $number }.
starting-position = The starting position.
tap-to-begin = Tap a marked square: you play both sides.
steps = Steps
step-start = Start
step-back = Back
step-next = Next
step-end = End
return-to-game = Return to the game
return-to-main-line = Return to the main line

## The move list

make-main-line = Make this the main line
sign-inaccuracy = ?!
sign-mistake = ?
sign-blunder = ??

## The engine's opinion

stands-even = About even
stands-ahead = { $side } is about { $count } better
stands-drawn = A draw with best play
stands-to-win = { $side } can win by { $count }
best-lines = The best lines for { $side }
other-moves = Other moves
values-estimated = Quick estimates
values-at-depth =
    { $count ->
        [one] Estimates, 1 move deep
       *[other] Estimates, { $count } moves deep
    }
values-exact = Solved: the values are exact
look-deeper = Look deeper
look-deeper-note = “Look deeper” searches for up to { $count } seconds, and solves the position if it can.
stop-looking = Stop
hide-values = Hide values
show-values = Show values
values-are-hidden = What would you play?
engine-is-busy = The engine is too busy to give values just now. <a href="{ $link }">Ask again</a>
review-is-not-ready = The coach is still going over this game. The review will be ready in a moment.
open-when-ready = Open it when it is ready

## The coach's remarks

last-was-forced = { $square } was the only move
last-was-best = { $square } was the best move
last-was-good = { $square } was a good move
last-was-inaccuracy = { $square } was an inaccuracy: { $better } was better
last-was-mistake = { $square } was a mistake: { $better } was better
last-was-blunder = { $square } was a blunder: { $better } was better
next-is-best = { $side }’s best move is { $square }
see-better-line = See the better line

## A game in play

game-is-in-play = This game is still in play, so it is shown without values.
position-is-in-play = Values here would help in a game that you are playing, so they are not shown. You can go on entering moves.
analyse-with-help = Analyse the game
ask-analyse = Analyse a game that is still in play?
analysis-helps-you = That counts as help, as a hint does. If you win, it will be counted as a win with help.
analysis-helps = That counts as help for { $who }, who is to move. A win of theirs will be counted as a win with help.
analysis-is-free-later = Once the game is over, analysing it costs nothing.
accept-help = Analyse, and count it as help

## Tools

turn-board = Turn
mirror-board = Mirror
show-numbers = Show numbers
hide-numbers = Hide numbers
save-to-games = Save to Games
share-and-keep = Share, download or print
share-about = These links carry the moves, and nothing about who played them.
link-to-position = A link to this position
link-to-view = A link to all that you see here
transcript = The whole line as a transcript
download-picture = Download a picture
print-score-sheet = Print a score sheet
download-as = Download { $text }
how-to-read = Marks and keys
reading-values = A square’s value is how many discs ahead the side to move can expect to finish after playing there. The best move has a star. An exact value is in a box, and any other is an estimate.
reading-signs = In a game that has been reviewed, ?! marks an inaccuracy, ? a mistake and ?? a blunder.
reading-keys = The left and right arrow keys step through the moves, and Home and End go to either end.

## Setting up a position

set-up-how = Tap a square to place a disc, and again to take it off.
set-up-passes = { $side } has no move, so { $other } will move first.
set-up-is-over = Neither side has a move yet.
brush-legend = A tap places
brush-black = Black
brush-white = White
brush-empty = Nothing
side-to-move = Side to move
clear-board = Clear
standard-start = Standard start
analyse-position = Analyse this position

## Saving a line

save-about = It will be among your games, to replay and review. It counts in your insights only if one of the players is you. Any box can be left empty.
black-player = Black’s name
white-player = White’s name
played-at = Event
played-on = Date
not-a-date = “{ $text }” is not a date. Write the year, month and day, like 2027-03-09.

## The score sheet

score-sheet = Score sheet
final-discs = Discs
print = Print
print-how = Printing this page gives the sheet alone.
back-to-analysis = Back to the analysis

## Openings

# $text is the English name. Where players have a name of their own, add a variant whose key is the
# English one with only its letters and digits, such as [LeadersTiger].
opening-name =
    { $opening ->
       *[other] { $text }
    }
openings-about = Players have named the common ways to begin. Each can also be played turned or mirrored, from any of the four first moves.
all-openings = All openings
openings-from-here = Where it leads
no-openings-ahead = No named opening goes on from here.
variation-count =
    { $count ->
        [one] 1 more name beyond it
       *[other] { $count } more names beyond it
    }
your-results =
    { $drawn ->
        [0] You won { $own } and lost { $theirs }.
       *[other] You won { $own }, lost { $theirs } and drew { $drawn }.
    }
analyse-opening = Analyse
play-opening = Play from here
delete-from-move = Delete { $square } and what follows
other-lines = Other lines
main-line = main line
board-is-crowded = That is a lot of variations for a link to carry. Choose “Keep as a study” below, which holds far more.
keep-as-study = Keep as a study
which-line-is-the-game = Which line is the game?
save-main-line =
    { $count ->
        [one] The main line, of 1 move
       *[other] The main line, of { $count } moves
    }
save-variation =
    { $count ->
        [one] The line with { $square } at move { $number }, of 1 move
       *[other] The line with { $square } at move { $number }, of { $count } moves
    }
other-lines-stay = The other lines stay on the board, where you can keep them as a study.
explorer-heading = Explorer
explorer-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
explorer-own-games = { $count } of your own games
explorer-results = Black won { $own }, White won { $theirs }, and { $drawn } drawn
all-collections = All collections
my-own-games = My own games
filter-player = Player
filter-color = That player’s colour
filter-since = From year
filter-until = To year
some-of-these-games = Some of these games
play-against-this = Play against these moves
add-real-games = See what strong players chose
