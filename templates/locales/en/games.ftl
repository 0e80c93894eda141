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
find-opponent = Opponent
find-any-opponent = Any opponent
find-imported = Imported games
find-result = Result
find-any-result = Any result
find-name = Name or event
none-found = None of your games matches that search.
show-all-games = Show all games
newest-games = Newest games
older-games = Older games
download-all = Download all
download-in-parts = You have more games than one file can bring back in, so they come in parts, oldest first.
download-part = Part { $number }

## Deleting a game

delete-this-game = Delete this game
ask-delete-game = Delete this game?
delete-game-loses = It leaves your games and your statistics for good, along with its review and its puzzles.
delete-game-dial = Match me will choose its strength as if this game had not been played.
delete-game-leaves-other = Any copy that { $who } has is left as it is.
delete-the-game = Delete the game
keep-it = Keep it
done-delete-game = The game is deleted.
done-delete-game-before = That game is no longer among your games.

## Importing

import-a-game = Import a game
import-about = Bring a game from another site or program, to replay it, review it or play on from any move. It does not count in your statistics.
import-paste = Paste moves such as f5d6c3, a board, a link, or a record such as PGN, GGF or SGF
import-file = Or choose files of up to { $limit } MiB in all, which are read in place of the box. For WTHOR, choose the .jou and .trn files too, to get the names.
import = Import
nothing-imported = Nothing was imported.
choose-games = Choose games
import-holds = This record holds { $count } games.
import-found =
    { $count ->
        [0] None of them matches your search.
        [one] One matches your search.
       *[other] { $count } match your search.
    }
import-search-label = Find games
import-search-note = By a player, the event, the year or the first moves, such as f5d6.
search = Search
import-all =
    { $count ->
        [2] Import both games
       *[other] Import all { $count } games
    }
import-all-found =
    { $count ->
        [one] Import that game
       *[other] Import those { $count } games
    }
import-or-tick = Or tick the ones that you want
import-ticked = Import the ticked games
import-none-ticked = No game was ticked, so nothing was imported.
import-earlier = Earlier in the list
import-later = Later in the list
import-another = Choose another record
import-stopped =
    { $count ->
        [one] The import stopped part way. 1 game was imported.
       *[other] The import stopped part way. { $count } games were imported.
    }
import-stopped-advice = Importing the same games again adds only the rest.
done-import-many =
    { $count ->
        [one] 1 game is imported.
       *[other] { $count } games are imported.
    }
done-import-all-known = All { $count } are among your games, and none is there twice.
done-import-known =
    { $count ->
        [one] 1 was left out, because you have it already.
       *[other] { $count } were left out, because you have them already.
    }
done-import = The game is imported.
done-import-before = This game is among your games, and is not there twice.

## Statistics

your-statistics = Your statistics
progress-ladder = <b>{ $count }</b> of { $total } opponents beaten
progress-ladder-none = Beat your first opponent
progress-lessons = <b>{ $count }</b> of { $total } lessons finished
progress-lessons-none = Finish your first lesson
progress-puzzles = Puzzle rating <b>{ $rating }</b>
progress-puzzles-none = Try your first puzzle
nothing-to-count = There is nothing to count yet. A game counts from its first move.
results-by-level = Results by level
won = Won
lost = Lost
drawn = Drawn
tally-played =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
tally-won = { $count } won
tally-won-with-help = { $count } won with help
tally-lost = { $count } lost
tally-drawn = { $count } drawn
tally-unfinished = { $count } unfinished
tally-best-win = best win +{ $count }
column-game = Game, oldest first
column-lead = Lead
column-accuracy = Accuracy
help-is = Help is a hint, an undo, or showing each move’s value. The best win is the largest lead in discs without help.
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
