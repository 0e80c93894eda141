### Why a game record cannot be read.

## Where

record-in-game-at-move = The fault is in game { $game }, move { $number }.
record-in-game = The fault is in game { $game }.
record-at-move = The fault is at move { $number }.

## What

record-no-game = No game was found. Reversi reads moves such as f5d6c3, a board, or a PGN, GGF or SGF record.
record-too-large = The record is larger than the limit of { $limit } MiB.
record-too-many-games = The record holds more than the limit of { $limit },000 games.
record-too-many-moves = The study holds more than the limit of { $limit },000 moves.
record-note-too-long = A note is longer than the limit of { $limit },000 characters.
record-different-starts = These games begin from different positions, so they cannot make one study.
record-too-deep = Its variations are nested deeper than the limit of { $limit }.
record-pass-not-forced = A pass is not allowed here, because { $side } has a move.
record-out-of-turn = { $square } is given to { $side }, but it is { $other }’s turn.
record-off-board = { $text } is off the board: squares run from a1 to h8.
record-not-a-move = “{ $text }” is not a move.
record-board-length = A board needs 64 cells, and this one has { $count }.
record-not-a-cell = “{ $text }” is not a cell: use X for black, O for white and - for empty.
record-no-side = A board needs exactly 64 cells and then the side to move, X or O.
record-other-size = The board’s size is { $text }, and only 8 by 8 is played here.
record-setup-during-play = Discs are added or removed after play began.
record-unclosed = The record is cut short: a closing { $text } is missing.
record-stray-bracket = A ] stands outside any value. Inside a name or comment, write it as \].
record-closed-early = The game goes on after the ) that closes it. Inside a name or comment, write ] as \].
record-bad-tag = “{ $text }” is not a PGN tag, which looks like [Black "Name"].
record-unused = “{ $text }” looks like a board or moves, but is not part of any game.
record-bad-row = The row “{ $text }” does not fit the rows around it.
record-sheet-number = A score sheet must show each move’s number once, and { $number } is missing or repeated.
record-unknown-json = This JSON is damaged, or is not a game from Othello Quest, from Egaroucid or with plain “moves”.
record-wthor-length = This WTHOR file should be { $count } bytes long, and is { $instead }.
record-names-only = This WTHOR file holds only names. The games are in a .wtb file.
record-saved-game-link = A link to a saved game carries no moves. Use the link under Share on that page.

## Records of something else

record-of-go = This is a record of Go, not of Reversi.
record-of-chess = This is a record of chess, not of Reversi.
record-of-anti = This is a record of anti-Reversi, not of standard Reversi.
record-with-komi = This is a record of Reversi with komi, not of standard Reversi.
record-of-puzzles = This is a file of WTHOR puzzles, not of games.
record-other-game = This is a record of “{ $text }”, not of standard Reversi.
record-is-picture = This is a picture, not a game record.
record-is-recording = This is a video or sound file, not a game record.
record-is-document = This is a PDF or word processor document, not a game record.
record-is-workbook = This is a spreadsheet workbook. Save it as CSV, and import that.
record-is-archive = This is an archive. Unpack it, and import the record that is inside.
record-is-binary = This is a binary file, not a game record.
