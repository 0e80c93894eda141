### Past games: the list, replay, importing and statistics.

## A game in one line

pairing-computer = { $level }, as { $side }
pairing-people = { $who } against { $rival }
move-count =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
remark-imported = imported
remark-continued = from a set position
remark-helped = with help
remark-helped-one = { $who } had help

## The list

your-games = Your games
no-games-yet = There are no games here yet. Every game that you play is kept, finished or not.
newest-games = Newest games
older-games = Older games
download-all = Download all

## Replay

move-of-total = Move { $number } of { $total }
at-move = Move { $number } of { $total }.
starting-position = The starting position.
steps = Steps
step-start = Start
step-back = Back
step-next = Next
step-end = End
shared-position = A shared position
share = Share
share-about = A link to this position. It carries the moves, and nothing about who played them.
open-the-link = Open the link
keep = Keep
transcript = The whole game as a transcript
download-as = Download { $text }

## Deleting a game

delete-this-game = Delete this game
ask-delete-game = Delete this game?
delete-game-loses = It leaves your games and your statistics for good, along with its review and its puzzles.
delete-game-leaves-other = Any copy that { $who } has is left as it is.
delete-the-game = Delete the game
keep-it = Keep it
done-delete-game = The game is deleted.
done-delete-game-before = That game is no longer among your games.

## Importing

import-a-game = Import a game
import-about = Bring a game from another site or program, to replay it, review it or play on from any move. It does not count in your statistics.
import-paste = Paste moves such as f5d6c3, a board, or a PGN, GGF or SGF record
import-file = Or choose a file of up to { $limit } MiB, which is read in place of the box
import = Import
nothing-imported = Nothing was imported.
choose-a-game = Choose a game
import-which = This record holds { $count } games. Which one would you like?
import-option =
    { $count ->
        [0] { $number }. { $who } { $own }, { $rival } { $theirs } (no moves)
        [one] { $number }. { $who } { $own }, { $rival } { $theirs } (1 move: { $squares })
       *[other] { $number }. { $who } { $own }, { $rival } { $theirs } ({ $count } moves: { $squares })
    }
import-this-game = Import this game
done-import = The game is imported.
done-import-before = This game is already among your games, so no second copy was made.

## Statistics

your-statistics = Your statistics
nothing-to-count = There is nothing to count yet. A game counts from its first move.
results-by-level = Results by level
won = Won
lost = Lost
drawn = Drawn
column-level = Level
column-played = Played
column-won-with-help = Won with help
column-best-win = Best win
column-against = Against
column-game = Game, oldest first
column-lead = Lead
column-accuracy = Accuracy
help-is = Help is a hint, an undo or the overlay of values. The best win is the largest lead in discs without help.
head-to-head-heading = Head to head
handicap-heading = Games with a handicap
recent-results = Recent results
recent-tally = { $own } won, { $theirs } lost, { $drawn } drawn
won-by-all = Won by 64
lost-by-all = Lost by 64
your-accuracy = Your accuracy
your-accuracy-note = in reviewed games
charts-as-table = The charts as a table
by-resignation = resigned
dial-now = now at { $dial } of 100
dial-top = 100: beyond Hard
dial-bottom = 0: weaker than random
dial-history = Its strength in your last games: { $dials }.
dial-about = It goes up when you win without help, and down when you lose, resign or leave a lost game.
play-match-me = Play Match me
reset-the-statistics = Reset the statistics
ask-reset = Reset your statistics?
reset-loses = Every count goes back to zero, your side of each head-to-head score included, and Match me starts afresh. Your games stay under Games.
keep-them = Keep them
done-reset = Your statistics are reset.
