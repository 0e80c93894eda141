### Puzzles.

## An attempt at any puzzle

right = Right!
keep-going = Keep going.
puzzle-right = { $square } solves it.
puzzle-wrong = Not { $square }.
lets-win-go = { $square } lets the win go.
solved-by = Solved: you won { $score }!
solved = Solved
not-that-one = Not that one
answer-is = The answer is { $better }.
play-the-answer = Play it, and see what it does.
why-not = Why not
why-it-works = Why it works
try-again = Try again
show-answer = Show the answer
next-puzzle = Next puzzle
more-practice = More practice
all-practice = All practice

## Practising one's own mistakes

own-mistakes = Your own mistakes
puzzles-waiting =
    { $count ->
        [one] 1 position from your games is waiting. Can you find the better move this time?
       *[other] { $count } positions from your games are waiting. Can you find the better move this time?
    }
no-puzzles-waiting = Nothing is waiting. When you finish a game, the moments that cost you most come here as puzzles.
puzzles-solved = { $count } solved.
puzzles-later = { $count } that you missed will come back within the hour.
start-practice = Start
find-better-move = Find the better move
puzzle-was = In the game, the move here was { $square }.
puzzle-was-fine = On a closer look, { $square } was a good move in the game too.
puzzle-back-soon = This puzzle will return later, for a fresh try.
puzzle-back-in =
    { $count ->
        [one] This puzzle will return in a day, to see whether it has stuck.
       *[other] This puzzle will return in { $count } days, to see whether it has stuck.
    }
puzzle-learned = You know this one now, so it will not return.
see-the-game = See the game

## Endgames

endgames = Endgames
endgames-about = Only one move wins, and the computer’s replies are perfect. The more squares are empty, the harder it is.
empty-squares = { $count } empty squares
win-from-here = Win from here
now-win-from-here = Only one move wins. Find it, and play to the end.
another-puzzle = Another puzzle
harder-puzzle = A harder one

## The bank

puzzle = Puzzle
puzzle-on-theme = { $concept }
find-best-move = Find the best move.
find-only-win = Only one move wins. Find it.
your-rating = Rating { $rating }
rating-up = Rating { $rating } <b class="gain">+{ $change }</b>
rating-down = Rating { $rating } <b>−{ $change }</b>
puzzle-rated = This puzzle is rated { $rating }.
only-first-try-counts = You have tried this one before, and only the first try counts for your rating.
missed = Missed
your-next-puzzle = Your next puzzle
solve-it = Solve it
puzzles-keep-pace = They get harder or easier to suit you. Stop whenever you like.
rating-and-solved =
    { $count ->
        [0] Your puzzle rating is <b>{ $rating }</b>.
        [one] Your puzzle rating is <b>{ $rating }</b>, and you have solved 1 puzzle.
       *[other] Your puzzle rating is <b>{ $rating }</b>, and you have solved { $count } puzzles.
    }
puzzle-of-the-day = Puzzle of the day
daily-about = Everyone here gets the same one.
daily-solved = You solved it. There is a new one tomorrow.
daily-tried = You have tried it. There is a new one tomorrow.
try-todays = Try it
themes = Choose a theme
theme-size =
    { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
theme-solved = { $count } of { $total } solved
weakest-about = The theme where you have most to gain: <b>{ $concept }</b>.
train-weakest = Train your weakest theme
costs-rating = (it counts as a miss, and costs rating)
see-todays-again = See it again
long-endgames = Long endgames
long-endgames-about = They come from your own games or collections, if you have any. The side to move can win, and play stops at the move that lets the win go.
keep-the-win-to-the-end = You can win from here. Keep the win to the end.
step-of-total = { $number } of { $total }
next-moment = Next moment
see-the-review = See the review
practise-now = Practise now
practise-now-about = A short round: your own mistakes, puzzles on what costs you most, your opening lines and an endgame.
finish-round = Finish
round-done = That is the round done
round-is-over = That round is over, because you have begun another since.
round-score = You solved { $count } of { $total } at the first try.
round-mistakes =
    { $count ->
        [one] You found the better move for 1 of your own mistakes.
       *[other] You found the better move for { $count } of your own mistakes.
    }
round-theme =
    { $count ->
        [one] You solved 1 puzzle on this theme: { $concept }.
       *[other] You solved { $count } puzzles on this theme: { $concept }.
    }
round-openings =
    { $count ->
        [one] You remembered 1 move of your opening lines.
       *[other] You remembered { $count } moves of your opening lines.
    }
round-endgame = You won the endgame.
round-rating = Your puzzle rating went from { $instead } to <b>{ $count }</b>.
another-round = Another round
