### Puzzles.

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
right = Right!
puzzle-right = { $square } is the kind of move that was needed.
not-that-one = Not that one
puzzle-wrong = Not { $square }. The board shows what comes next. This puzzle will return later.
why-not = Why not
try-again = Try again
show-answer = Show the answer
answer-is = The answer is { $better }.
next-puzzle = Next puzzle
all-practice = All practice
see-the-game = See the game

## Endgames

endgames = Endgames
endgames-about = Only one move wins, and the computer’s replies are perfect. Choose a grade. It is the number of squares still empty: the more, the harder.
empty-squares = { $count } empty squares
grade = Grade { $count }
win-from-here = Win from here
win-is-gone = The win is gone
solved = Solved
now-win-from-here = Win from here.
good = Good.
lets-win-go = { $square } lets the win go.
solved-by = Solved: you won { $own }–{ $theirs }!
another-puzzle = Another puzzle
harder-puzzle = A harder one
