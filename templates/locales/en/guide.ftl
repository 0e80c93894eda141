### The pages of the course, and the questions that people ask.

## The way through

the-course = The course
stage-rules = How to play
stage-corners = Corners
stage-moves = Good moves
stage-edges = Edges and traps
stage-ending = The ending
start-course = Start the course
continue-course = Continue
course-finished = You have finished the course!
course-finished-advice = Now try your ideas in a game, or keep them sharp with puzzles.
lessons-finished = Lessons finished: { $count } of { $total }
exercises-solved = { $count } of { $total } solved
all-lessons = All lessons

## A lesson

lesson-number = Lesson { $number }
you-play = You play { $square }.
white-plays = White plays { $square }.
play-instead = Go back, and play { $square } instead.
your-turn = Your turn
remember = Remember
board-key = A dot marks the disc just placed, and a ring marks each disc that it flipped. Squares are named by column and row, so a1 is at the top left.

## An exercise

exercises = Exercises
exercise-of-total = { $number } of { $total }
exercise-number = Exercise { $number }
exercise-number-solved = Exercise { $number }, solved
next-exercise = Next exercise
next-lesson = Next lesson
lesson-finished = That finishes the lesson. Well done!
back-to-lesson = Back to the lesson
more-puzzles = More puzzles
look-for-bracket = Look for a white disc with a black one behind it.
not-quite = Not quite.

## Questions

questions = Questions
questions-othello = Is Reversi the same as Othello?
questions-othello-answer = Nearly. Reversi dates from the 1880s. Othello is a trademark for a version from the 1970s, which fixed the four starting discs on the diagonals. This game uses that start, as most people now do. It has no connection with the trademark’s owners.
questions-skipped = Why was my turn skipped?
questions-skipped-answer = You had no move that would flip a disc, so you passed and the other side moved again. See <a href="{ $link }">passes</a>.
questions-anywhere = Can I play anywhere?
questions-anywhere-answer = No. The square must be empty, and your disc must flip at least one of the other colour. A + marks each such square.
questions-diagonals = Do diagonals count?
questions-diagonals-answer = Yes, just as rows and columns do.
questions-capture = Does the biggest capture win?
questions-capture-answer = Rarely. Big early captures usually give your opponent more moves and you fewer. See <a href="{ $link }">why fewer discs is often better</a>.
questions-not-full = Who wins if the board is not full?
questions-not-full-answer = Whoever has more discs when neither side can move. Empty squares go to nobody, and equal counts are a draw.
questions-multiplayer = Is this multiplayer?
questions-multiplayer-answer = Two people can share one board: choose another player or a guest under <a href="{ $link }">New game</a>. There is no play between devices. Several people can also keep their own games on one browser, under Settings, Players and devices.
questions-kept = Where are my games kept?
questions-kept-answer = On the computer that runs this site, and nowhere else. A cookie tells it which games are yours, so there is no account. A one-time code <a href="{ $link }">takes them to another browser</a>. If you lose the cookie, the games are still there, and whoever runs the server can give you a code for them.
lesson-begins-with-example = This lesson begins with an example. Tap the board to see it.
