### The board page.

## The status line: what just happened

you-played = You played { $square }.
played = { $who } played { $square } and flipped { $count }.
passes = { $who } had no legal move, and passed.
computer-played = Computer played { $square } and flipped { $count }.
computer-played-again = You had no legal move, so the computer played again: { $squares }.
computer-passed = The computer had no legal move, so you play again.
taken-back = Taken back.
nothing-to-undo = There is no move to take back.
page-was-stale = That page was out of date, so nothing was changed.
game-is-paused = The game is paused.
thinking = The computer is thinking…
one-moment = One moment…
unreachable = The server cannot be reached, so this board may be out of date. It will catch up when the server is back.
not-sent = That did not reach the server. Try again.

## The status line: a move that was refused

square-taken = { $square } is already taken.
brackets-nothing = A disc on { $square } would flip nothing.
after-the-end = { $square } comes after the end of the game.
choose-marked = Try a square with a +.
nudge = A disc cannot go there. Try a square with a +.
choose-empty = Choose an empty square.
must-trap =
    { $color ->
        [black] A move must trap white discs between the new disc and another black one.
       *[white] A move must trap black discs between the new disc and another white one.
    }
not-a-square = “{ $text }” is not a square.
how-to-type = Type a letter from a to h and a number from 1 to 8, such as d3.
cannot-pass = You have a move, so you cannot pass. When you have none, the pass is made for you.

## The status line: what comes next

you-are = You are { $side }.
your-move = Your move.
your-move-by-marks = Your move: choose a square marked +.
to-move = { $who } to move.
to-move-as = { $who } to move, as { $side }.
you-resigned = You resigned, so the computer wins.
resigned = { $who } resigned, so { $rival } wins.
neither-can-move = Neither side can move.
over-you-won = Game over: you won { $score }.
over-you-lost = Game over: you lost { $score }.
over-won = Game over: { $who } won { $score }.
over-drawn = Game over: a draw, { $score }.
game-is-over = The game is over.

## Round the board

opponent-is = { $level }
level-at-dial = Match me { $dial }
two-players = Two players
game-is-elsewhere = This game is played where you both are
game-is-elsewhere-about = The other player is not on this browser. Go on with it on the one that you share, or start another game here.
paused = Paused
paused-is-saved = Your game is saved just as you left it.
undo = Undo
hint = Hint
pause = Pause
resign = Resign
type-a-move = Type a move
enter-move = Enter
moves = Moves
pass = pass
no-moves-yet = None yet. New to Reversi? <a href="{ $link }">Learn it in two minutes.</a>
replay-share-download = Replay, share or download
overlays = Coach’s overlays
overlay-values = Each move’s value
overlay-values-note = The lead in discs that it should give. Counts as help.
overlay-stable = Stable discs
overlay-stable-note = A square frame: they can never flip.
overlay-gifts = Moves that give away a corner
overlay-gifts-note = Marked !
apply = Apply
values-follow = Values:
the-rules = The rules of Reversi, or Othello
rule-place = Place a disc so that a straight line of the other colour lies between it and another of yours.
rule-flip = Every line that you trap flips to your colour. With no such move, you pass.
rule-end = When neither side can move, the side with more discs wins.
marks-and-keys = Marks and keys
legend-legal = a legal move
legend-hint = the hint
legend-placed = a dot: just placed
legend-flipped = a ring: just flipped
keys = Point at a +, or hold it, to see what it would flip. Tab reaches each legal square, and Enter or Space plays it. With JavaScript, the arrow keys, Home and End move through the board, and Escape pauses. In a text browser, X is black and O is white.

## A result

# The two sides’ discs at the end, which fills $score.
score = { $own }–{ $theirs }
result-you-won = You won { $score }
result-you-lost = You lost { $score }
result-won = { $who } won { $score }
result-drawn = Drawn { $score }
result-you-resigned = You resigned
result-unfinished = Unfinished
play-again = Play again
head-to-head =
    { $drawn ->
        [0] Games won so far: { $who } { $own }, { $rival } { $theirs }.
       *[other] Games won so far: { $who } { $own }, { $rival } { $theirs }, and { $drawn } drawn.
    }
head-to-head-at-handicap =
    { $drawn ->
        [0] Games won at this handicap: { $who } { $own }, { $rival } { $theirs }.
       *[other] Games won at this handicap: { $who } { $own }, { $rival } { $theirs }, and { $drawn } drawn.
    }
one-sided = The last { $count } games all went the same way. For a closer one:
offer-even = Play with no handicap
offer-corners-to-you =
    { $count ->
        [one] Start with a corner of your own
       *[other] Start with { $count } corners of your own
    }
offer-corners-to-computer =
    { $count ->
        [one] Give the computer a corner
       *[other] Give the computer { $count } corners
    }
offer-corners =
    { $count ->
        [one] Give { $who } a corner
       *[other] Give { $who } { $count } corners
    }

## Questions before resigning and undoing

ask-resign = Resign this game?
ask-who-resigns = Who resigns this game?
resign-to-computer = The computer wins. You can still replay and review the game.
resign-to-person = The other player wins. You can still replay and review the game.
seat-resigns = { $who } resigns
keep-playing = Keep playing
ask-undo = Take back the end of this game?
undo-loses-your-win = You won with no help. An undo takes that win away for good: if you win again, it counts as a win with help.
undo-loses-win = { $who } won with no help. An undo takes that result away, and the game goes on.
undo-loses-dial = Match me also goes back to where it was before this win.
undo-anyway = Undo anyway
keep-the-win = Keep the win
result-you-lost-on-time = You lost on time
result-you-won-on-time = You won on time
result-you-won-by-resignation = You won by resignation
result-won-on-time = { $who } won on time
result-won-by-resignation = { $who } won by resignation
you-ran-out-of-time = You ran out of time, so the computer wins.
ran-out-of-time = { $who } ran out of time, so { $rival } wins.
time-is-up = The time is up.
end-the-game = End the game
time-left = { $who }: time left
help-costs-star = A win with help earns no star.
no-star-helped = No star this time, because you had help.
no-star-handicap = No star this time, because the game had a handicap.
no-star-set-position = No star this time, because the game began from a set position.
offer-fewer-corners = Play with one corner fewer
how-to-play = How to play
tell-me-more = Tell me more
hint-try-the-star = Try { $square }, the square with the star.
gist-only-move = It is your only move.
gist-corner = It takes a corner!
gist-play-again = Then you get to play again!
gist-keeps-corners = It gives no corner away.
gist-few-replies = It leaves the computer the fewest moves.
gist-good-square = It is a good square.
welcome-back = Welcome back
home-next-lesson = Your next lesson
home-puzzle = A puzzle for you
gist-stays-inside = It stays near the middle.
paused-on-the-clock = This game is paused, and its clock is stopped. So its board stays hidden until you resume.
