### The guide, and its boards for trying a move.

the-guide = The guide
chapter-rules = How to play
chapter-example = A game, move by move
chapter-directions = Lines in several directions
chapter-passes = Passes and early endings
chapter-corners = Corners
chapter-mobility = Why fewer discs is often better
chapter-stable = Stable discs
chapter-questions = Questions
next-chapter = Next:
go-to-board = Go to the board
disc-counts = Black { $own }, White { $theirs }.

## Trying a move

try-it-title = Try it { $number } of { $total }
goal-any-move = Find a move
goal-three-lines = Flip three lines at once
goal-force-pass = Make White pass
goal-take-corner = Take a corner
goal-keep-corner = Keep the corner safe
task-any-move = There are no marks this time. Choose any square that brackets a white disc.
task-only-one = Only one of the marked moves does it.
task-keep-corner = Only one of your moves keeps White out of the corner.
look-for-bracket = Look for a white disc with a black one behind it.
not-quite = Not quite.
tried-brackets =
    { $count ->
        [one] { $square } brackets 1 white disc, which flips.
       *[other] { $square } brackets { $count } white discs, which flip.
    }
tried-directions =
    { $count ->
        [one] { $square } flips in 1 direction.
       *[other] { $square } flips in { $count } directions.
    }
tried-replies =
    { $count ->
        [one] After { $square }, White has 1 move.
       *[other] After { $square }, White has { $count } moves.
    }
tried-corner = { $square } is a corner, and yours for good.
tried-no-corner = { $square } is not a corner.
tried-gives-corner = After { $square }, White can take { $corner }.
tried-keeps-corner = After { $square }, White cannot reach a corner.
next-try-it = Next try-it
back-to-guide = Back to the guide
only-for-trying = This board is only for trying. It does not touch your game.

## Chapter: rules

rules-intro = Two players, Black and White, take turns to put one disc on the board. Discs change colour as the game goes on. Whoever has more at the end wins.
rules-making-a-move = Making a move
rules-brackets = Put your disc on an empty square so that it <b>brackets</b> the other colour: your new disc at one end, one of your old discs at the other, and an unbroken straight line of the other side’s discs between them. The discs in between flip to your colour.
rules-squares = Squares are named by column and row, so a1 is at the top left.
rules-start-figure = The start. Black moves first, and has four moves, marked +.
rules-first-figure = Black plays c4. The white disc on d4 lies between c4 and e4, so it flips: 4–1.
rules-reply-figure = White replies c3. Now d4 lies between c3 and e5, so White takes it back: 3–3.
rules-marks = A dot marks the disc just placed, and a ring marks each disc that it flipped.
rules-try = Try it: find a move
rules-the-rest = The rest of the rules
rules-must-flip = A move must flip at least one disc.
rules-lines = Lines run across, up and down, and diagonally. Every line that you bracket flips.
rules-passing = If you have no move, you pass. If you have one, you must play.
rules-ending = The game ends when neither side can move. More discs wins, and equal counts are a draw.

## Chapter: example

example-intro = Here are the first six moves of a game. Before you read each caption, look for the two discs at the ends of the line.
example-first = 1. Black plays f5, and flips e5 along the row to d5.
example-second = 2. White plays d6, and flips d5 up the column to d4.
example-third = 3. Black plays c3, and flips d4 along the diagonal to e5.
example-fourth = 4. White plays d3, and takes d4 back, down the column to d5.
example-fifth = 5. Black plays c4, and d4 changes hands a third time, along the row to e4.
example-sixth = 6. White plays f4, and flips e5 along the diagonal to d6.
example-moral = Discs in the middle flip again and again, so an early lead means very little. Notice too that both players flipped only one disc each time. Strong players open this way on purpose, and this sequence even has a name: the Tiger.

## Chapter: directions

directions-intro = One disc can bracket in up to eight directions at once. Every bracketed line flips: you cannot choose among them.
directions-before-figure = Black to move. Look at f3.
directions-after-figure = f3 flips three lines: e3 along the row, f4 down the column and e4 on the diagonal.
directions-no-chain = Flips do not chain
directions-no-chain-rule = Only lines that start at the disc just placed can flip. A disc that has just flipped brackets nothing by itself.
directions-no-chain-example = Above, the white disc on e5 stands between Black’s d5 and f5, and stays white. No black disc was placed at the end of that line after e5 turned white.
directions-try = Try it: flip three lines at once

## Chapter: passes

passes-intro = If no empty square would flip anything for you, you pass, and the other side moves again. That can happen several times running. It is no fault in the game: about two games in three have a pass. Here it is made for you, and the line above the board says so.
passes-stuck-figure = White has just played c1. Black has no move at all, and passes.
passes-again-figure = So White moves again, on e3.
passes-never-by-choice = You can never pass by choice. If you have even one move, you must play it.
passes-try = Try it: make White pass
passes-early = Games that end early
passes-early-rule = The game is over as soon as neither side can move, even with squares still empty. Those squares go to nobody.
passes-wipe-out-figure = After only nine moves White has no discs left, so nobody can bracket anything. Black wins.

## Chapter: corners

corners-intro = A disc in a corner can never be flipped, because no line has a square on both sides of it. From a corner you can build a whole region that is yours for good.
corners-beside = The squares beside them
corners-beside-rule = Your opponent can only take a corner by flipping one of your discs next to it. So while a corner is empty, be wary of the three squares round it. The diagonal one (b2, g2, b7 or g7) is the most dangerous.
corners-x-square-figure = Black plays b2, beside an empty corner.
corners-taken-figure = White takes a1 at once, and keeps it to the end.
corners-c-squares = The two squares along the edges are less risky, but can cost the corner a few moves later. Once the corner is taken, the squares beside it lose their danger.
corners-try-taking = Try it: take a corner
corners-try-keeping = Try it: keep the corner safe

## Chapter: mobility

mobility-intro = You need more discs at the end, not in the middle. Until then, what matters most is <b>mobility</b>: how many moves you have to choose from.
mobility-outside = You move by flipping the other side’s discs. So the more discs you have on the outside of the group, the more moves you hand to your opponent, and the fewer you have yourself.
mobility-figure = White has twice as many discs, and is in deep trouble. Black has { $own } moves, and White would have { $theirs }.
mobility-unsafe = A player who runs out of safe moves must play an unsafe one, such as a square beside a corner. That is how corners are really won.
mobility-quiet = Prefer quiet moves, which flip a disc or two inside the group.
mobility-wall = Avoid building a wall of your own discs along the outside.
mobility-count = Before you move, count the new moves that it gives your opponent.

## Chapter: stable

stable-intro = A disc is <b>stable</b> when it can never be flipped again. Stable discs are points already scored.
stable-spread = A corner is stable. So is an unbroken run of your discs along the edge from your corner, and stability spreads inward from there. A disc is also stable when its row, its column and both its diagonals are full.
stable-corner-figure = Black has just taken a1. The framed discs are stable.
stable-grown-figure = Four moves later, the stable region has grown down the edge and inward.
stable-edge = An edge disc with no corner behind it is not safe: the whole edge can be flipped from one end.
stable-overlay = To see stable discs in your own games, open <b>Coach’s overlays</b> on the board page.

## Chapter: questions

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
