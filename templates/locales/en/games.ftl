### Past games: the list, replay, importing and statistics.

## A game in one line

pairing-computer = { $level }, as { $side }
pairing-people = { $who } against { $rival }
move-count =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
remark-continued = from a set position
remark-helped = with help
remark-helped-one = { $who } had help

## The list

your-games = Your games
no-games-yet = There are no games here yet. Every game that you play is kept, finished or not.
find-opponent = Opponent
find-any-opponent = Any opponent
find-result = Result
find-any-result = Any result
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
done-delete-game-before = There was nothing left to delete.

## Importing

import-about = Bring games from another site or program, to replay and review them. If you say which player is you, the coach also finds what costs you most. They never count for stars or in your results against the computer.
import-paste = Paste moves such as f5d6c3, a board, a link, or a record such as PGN, GGF or SGF
import-file = Or choose files of up to { $limit } MiB in all, which are read in place of the box. For WTHOR, choose the .jou and .trn files too, to get the names.
import = Import
nothing-imported = Nothing was imported.
choose-games = Choose games
import-holds =
    { $count ->
        [one] This record holds 1 game.
       *[other] This record holds { $count } games.
    }
import-found =
    { $count ->
        [0] None of them matches your search.
        [one] One matches your search.
       *[other] { $count } match your search.
    }
import-search-label = Find games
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
done-import = The game is saved.
done-import-before = This game is among your games, and is not there twice.

## Statistics

your-statistics = Your statistics
progress-ladder = <b>{ $count }</b> of { $total } opponents beaten
progress-ladder-none = Beat your first opponent
progress-lessons = <b>{ $count }</b> of { $total } lessons finished
progress-lessons-none = Finish your first lesson
progress-puzzles = Puzzle rating <b>{ $rating }</b>
progress-puzzles-none = Try your first puzzle
nothing-to-count = You have no results here yet.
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
help-is = Help is a hint, an undo, being stopped at a blunder, showing each move’s value, or analysing the game while it is in play. The best win is the largest lead in discs without help.
head-to-head-heading = Head to head
handicap-heading = Games with a handicap
recent-results = Recent results
recent-tally = { $own } won, { $theirs } lost, { $drawn } drawn
won-by-all = Won by 64
lost-by-all = Lost by 64
your-accuracy = Your accuracy
your-accuracy-note = in reviewed games
charts-as-table = The charts as a table
by-resignation = not played out
dial-now = now at { $dial } of 100
dial-top = 100: beyond Hard
dial-bottom = 0: weaker than random
dial-history = Its strength in your last games: { $dials }.
dial-about = It goes up when you win without help, and down when you lose, resign or leave a lost game.
play-match-me = Play Match me
reset-the-statistics = Reset the statistics
ask-reset = Reset your statistics?
reset-loses = Your results, stars and insights start again from nothing, your side of each head-to-head score included, and so does Match me. Your games, lessons, puzzles and puzzle rating stay.
keep-them = Keep them
done-reset = Your statistics are reset.
pairing-claimed = Against { $rival }, as { $side }
remark-elsewhere = played elsewhere
remark-xot = XOT-style opening
import-games = Import games
search-note = By a player, the event, the year, the opening or the first moves, such as f5 d6.
find-words = Name, year or moves
filters = Filters
find-whose = Which games
find-all-games = All games
find-played-here = Played here
find-claimed = Mine, from elsewhere
find-others = Other people’s
either-color = Either colour
as-black = As Black
as-white = As White
left-out =
    { $count ->
        [one] 1 game could not be read, and is left out.
       *[other] { $count } games could not be read, and are left out.
    }
annotations-not-kept = This record has comments or variations, which Games does not keep. To keep them, <a href="{ $link }">import it as a study</a>.
better-as-collection = These do not look like your own games. As a collection they stay out of your list, and the explorer shows what they played in any position.
add-to-explorer = Add them to the explorer
make-it-a-collection = A <a href="{ $link }">collection for the explorer</a> can hold more.
which-player-is-you = Which player is you?
none-of-them = None of them
search-for-your-name = To find another name, search for it.
ticked-elsewhere =
    { $count ->
        [one] 1 more game is ticked elsewhere in the list.
       *[other] { $count } more games are ticked elsewhere in the list.
    }
done-import-repeated =
    { $count ->
        [one] 1 was left out, because the record holds it twice.
       *[other] { $count } were left out, because they repeat other games of the record.
    }
done-import-study = Its comments and variations are kept as a study, under Study.
done-claim =
    { $count ->
        [0] No more of your imported games have a player of that name.
        [one] 1 game now counts as yours. Stats will show what costs you most.
       *[other] { $count } games now count as yours. Stats will show what costs you most.
    }
done-release =
    { $count ->
        [0] No game counts as yours under that name.
        [one] 1 game no longer counts as yours.
       *[other] { $count } games no longer count as yours.
    }
which-games-are-mine = Which imported games are mine?
claiming-about = The coach reviews the games that are yours, finds what costs you most, and turns your mistakes into puzzles. They never count for stars, for Match me or in your results against the computer.
your-names-elsewhere = Your names
names-in-other-games = Names in your other imported games
another-name = Another name
this-is-me = This is me
not-me = Not me
not-my-game = This is not my game
mark-xot = The first 8 moves were given (XOT)
unmark-xot = The first 8 moves were not given
done-mark-xot = The first 8 moves count as given, and are not graded.
done-unmark-xot = Every move of this game is graded.
latest-imports = Your latest imports
imported-at =
    { $count ->
        [one] 1 game, on { $date } at { $time }
       *[other] { $count } games, on { $date } at { $time }
    }
take-back-import = Take back
delete-found-games = Delete all the games that this search finds
ask-delete-games =
    { $count ->
        [one] Delete 1 game?
       *[other] Delete { $count } games?
    }
delete-games-loses =
    { $count ->
        [one] It leaves your games and your statistics for good, along with its review and its puzzles. Your stars stay.
       *[other] They leave your games and your statistics for good, along with their reviews and their puzzles. Your stars stay.
    }
delete-the-games =
    { $count ->
        [one] Delete the game
       *[other] Delete { $count } games
    }
done-delete-games = { $count } games are deleted.
delete-game-keeps-star = The star that it earned stays.
nothing-to-download = You have no games or studies to download yet.
reviewing-games =
    { $count ->
        [one] The coach is reviewing 1 game.
       *[other] The coach is reviewing your games: { $count } to go.
    }
check-again = Check again
whole-file-left-out = Nothing was taken from this file.
