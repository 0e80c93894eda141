### Words that many pages share. Messages are HTML, and what fills a variable is escaped.
### src/web/words/variables.rs says what each variable holds.

# The language's own name for itself, as the picker shows it.
language-name = English
between-sentences = { " " }
between-items = ,{ " " }
list-end = { $first } and { $last }
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
date-year = { $year }
percent = { $count }%
signed-plus = +{ $count }
signed-zero = 0
signed-minus = −{ $count }
decimal = { $whole }.{ $tenth }
decimal-plus = +{ $whole }.{ $tenth }
decimal-minus = −{ $whole }.{ $tenth }

## The masthead

reversi = Reversi
nav-main = Main
learn = Learn
practice = Practice
games = Games
stats = Stats
settings = Settings
switch = switch

## Names, which also fill $who, $rival, $side, $other and $level

black = Black
white = White
you = You
computer = Computer
guest = Guest
deleted-players = Deleted players
unnamed-player = Unnamed player

## Buttons

back-to-board = Back to the board
cancel = Cancel
done = Done
new-game = New game
play-a-game = Play a game
play-on-from-here = Play on from here
resume = Resume
review = Review
save = Save

## What a screen reader says of a square. Several are joined by between-items.

board = Board
cell-black = black
cell-white = white
cell-yours = yours
cell-placed = just placed
cell-flipped = just flipped
cell-stable = stable
cell-empty = empty
cell-legal = a legal move
cell-better = the better move
cell-played = the move played
cell-play = Play { $square }
cell-suggested = suggested
cell-gift = gives away a corner
cell-highlighted = highlighted
cell-outlined = outlined
cell-value = value about { $count }
cell-value-exact = value exactly { $count }
cell-number = move { $number }
cell-holds =
    { $color ->
        [black] { $square }, black
       *[white] { $square }, white
    }
cell-holds-nothing = { $square }, empty

## One character each, drawn on a disc

letter-yours = Y
letter-computers = C
study-tab = Study
