### Studies, drills and collections.

your-studies = Your studies
studies-about = A study keeps a game or an opening with all its variations, and your notes on any move. It saves as you go.
new-study = New study
import-a-study = Import a study
import-study-paste = Paste a PGN or SGF record, with its variations and comments
import-study-file = Or choose a file, which is read in place of the box
# $text is the title of a study or the name of a collection.
study-title = { $text }
changed-on = changed { $date }
study-details = Title, names and repertoire
title-label = Title
done-add-studies =
    { $count ->
        [one] The study is saved, and so is every change that you make to it.
       *[other] { $count } studies are saved.
    }
add-to-study = Add this line to the study
undo-deletion = Undo the last deletion
study-was-stale = The study had changed since that page was shown, so that was not saved. Here it is as it stands: try again.
add-note = Add a note
edit-note = Edit the note
note-on-move = Note on move { $number }, { $square }
note-on-start = Note on the starting position
note-was-stale = The study has been changed in another tab, so this is not saved yet. Save again to keep what you have typed here.
note-is-now = The note there now says: “{ $text }”
delete-this-study = Delete this study
ask-delete-named = Delete “{ $text }”?
delete-study-loses = Its variations and notes are deleted for good, and so is your progress in its drill. You may want to <a href="{ $link }">download it</a> first.
done-delete-study = The study is deleted.
repertoire-legend = Repertoire
not-a-repertoire = Not a repertoire
repertoire-for-black = My lines as Black
repertoire-for-white = My lines as White
repertoire-about = You can drill a repertoire, and a review says where a game left it.
drill-it = Drill
due-count = { $count } due
nothing-to-drill = Nothing in that repertoire is due now. Each position comes back later, to see whether it has stuck.
other-played = { $other } played { $square }.
play-your-line = What does your line play?
your-line-is = Your line has { $square }.
your-note = Your note: “{ $text }”
go-on-with-line = Go on
next-line = Next line
open-the-study = Open the study
your-collections = Collections for the explorer
collections-about = A collection is a file of real games. The explorer, beside the analysis board, then shows what they played in any position and how they ended.
where-to-get-games = Reversi comes with no games. Most players use WTHOR, the archive of tournament games that the French Othello Federation offers on its site, ffothello.org. A PGN file from wherever you play works too.
add-a-collection = Add a collection
collection-name = A name for it
collection-files = Its files, of up to { $limit } MiB in all. For WTHOR, choose all the years that you want together with the .jou and .trn files.
done-add-collection =
    { $count ->
        [one] The collection holds 1 game. The explorer now shows what it played.
       *[other] The collection holds { $count } games. The explorer now shows what they played.
    }
delete-it = Delete
delete-the-collection = Delete the collection
delete-collection-loses =
    { $count ->
        [one] Its 1 game leaves the explorer. Your own games and studies stay.
       *[other] Its { $count } games leave the explorer. Your own games and studies stay.
    }
done-delete-collection = The collection is deleted.
guess-the-move = Guess the move
guess-moves-of =
    { $color ->
        [black] Guess Black’s moves
       *[white] Guess White’s moves
    }
guess-now = What would you play as { $side }?
guess-matches = { $square }, as in the game.
guess-differs = You chose { $square }, and the game went { $reply }.
guesses-done = That was the last move to guess.
guesses-matched = Moves as in the game: <b>{ $count }</b> of { $total }.
guesses-lost = Discs lost against the best moves: <b>{ $own }</b> by your guesses, and <b>{ $theirs }</b> by the game’s moves.
