### Error pages. Each has a heading, and then what to do about it.

error-did-not-work = That did not work, and nothing was changed
error-unreadable = The address or the form could not be read.
error-unreadable-value = The value of “{ $text }” in the address or the form could not be read.
error-form-too-large = The form is larger than the limit of { $limit } KiB.
error-cut-short = What your browser sent was cut short, or took too long to arrive.
error-read-only = An imported game cannot be played in. Open it under Games, and choose Play on from here.
error-wrong-seat = That is not for { $side } to do just now.

error-not-found = There is nothing here
error-not-found-advice = The address may be mistyped, or what it leads to may have been deleted or belong to another player.
error-no-puzzle-advice = There is no such puzzle. You can find another under Practice.
error-unfinished = This game is not over yet
error-unfinished-advice = Its review will be ready when it ends.
error-upload-gone = That file is no longer here
error-upload-gone-advice = A file of several games is held for half an hour at most. <a href="{ $link }">Choose it again.</a>

## The wrong player

error-page-of = That page was { $name }’s
error-other-player = That page was another player’s
error-nobodys-page = That page was from before this player came
error-other-player-advice = This browser has changed players since the page was opened, so nothing was changed.
error-signed-out-advice = This browser has been signed out since the page was opened, so nothing was changed. To sign in again, <a href="{ $link }">enter a code</a>.
error-player-gone-advice = That player has been deleted, or is not on this browser, so nothing was changed.
switch-back = Switch back to { $who }
error-named-rival-away = { $name } is not on this browser
error-rival-away = The other player is not on this browser
error-rival-away-advice = A game between two players is played on one board, at a browser that you are both on. Nothing was changed.

## The browser

error-no-cookie = This browser is refusing cookies
error-no-cookie-advice = A cookie is how Reversi knows which game is yours. Allow cookies for this site, then try again.
error-wrong-address = Use the secure address
error-wrong-address-advice = Reversi can keep your games only at <a href="{ $link }">{ $link }</a>. Nothing was changed here. Open that address, with cookies allowed, and try again.
error-cross-site = That came from another site
error-cross-site-advice = Reversi takes moves only from its own pages, so nothing was changed. If you were on one, whoever runs this server needs to set its public URL.

## The server, in the one line that the board's status has room for

brief-busy = The computer is busy, so nothing was changed. Try again in a moment.
brief-not-saved = That could not be saved. Your game is safe at its last saved move.

## The server

error-busy = The computer is busy
error-busy-advice = Many people are asking it to think at once. Nothing is lost. Try again in a moment.
error-no-room-advice = It is sending or receiving other large files just now. Nothing was changed. Try again in a moment.
error-too-often = Too many tries
error-too-often-advice =
    { $count ->
        [one] Wait a minute, then try again.
       *[other] Wait { $count } minutes, then try again.
    }
error-locked = That could not be saved just now
error-locked-advice = Another program has locked the database. Your game is safe at its last saved move. Try again in a moment.
error-cannot-save = That could not be saved
error-cannot-save-advice = The server’s disk is full or cannot be written. Your game is safe at its last saved move. Tell whoever runs the server.
error-database-lost-advice = The file that holds the games has been deleted or damaged. Tell whoever runs the server: its log says how to bring them back.
error-internal = Something went wrong
error-internal-advice = The fault is the server’s, not yours. Your game is safe at its last saved move. Try again.
error-too-many-studies = You have reached the limit of { $limit } studies. Delete one to make room.
error-too-many-collected = Your collections can hold { $limit },000 games in all. Delete one to make room.
error-too-many-variations = The analysis board cannot carry any more variations. Go back, and keep it as a study, which holds far more.
