### Settings, players, devices and tokens.

## Settings

language = Language
browsers-language = As the browser
board-color = Board colour
felt-green = Green
felt-blue = Blue
felt-wood = Wood
felt-plum = Plum
felt-contrast = High contrast
while-playing = While you play
setting-marks = Mark legal moves with +
setting-letters = Letters on the discs
setting-letters-note = Y for you, C for the computer.
setting-large = Larger squares
setting-large-note = The board scrolls if it does not fit.
setting-motion = Motion
setting-motion-note = Discs land and flip, unless your device asks for less motion.
setting-sound = Sound
setting-sound-note = Discs click, and a win plays a tune. It needs JavaScript.
setting-pause = Pause when I am away
setting-pause-note = When you leave the page, close the browser or stop for half an hour.
done-settings = Your settings are saved.

## Players

players-and-devices = Players and devices
players-and-devices-about = Share this browser, take your games to another one, download them or delete them all.
who-is-playing = Who is playing?
player-is = { $who }
player-numbered = { $who } ({ $number })
playing-now = (now)
players-about = Each player has their own games, settings and statistics. There are no passwords.
your-name = Your name
add = Add
name-blank = Type a name that can be seen.
name-too-long = That name is too long. A name can have { $limit } characters.
name-taken = Someone on one of your browsers is already called “{ $name }”.
done-name = Your name and face are saved.
your-data = Your data
download-all-mine = Download all my games and studies
delete-this-player = Delete this player
ask-delete-player = Delete { $name }?
ask-delete-unnamed = Delete this player?
delete-player-loses = All of this player’s games, studies, collections, statistics, lessons, puzzles and settings are deleted, on every browser, and you cannot undo this. You may want to <a href="{ $link }">download the games and studies</a> first.
delete-player-stays-in-backups = Backups made before now still hold this player, until they are replaced or whoever runs Reversi deletes them.
delete-player-leaves-others = Anyone who played against them keeps those games, without the name.
delete-everything = Delete everything
keep-this-player = Keep this player
done-delete-player = { $name } is deleted.
done-delete-unnamed = The player is deleted.
done-delete-player-before = That player is no longer here.

## Devices

another-device = Play on another device
another-device-about = Get a code on the browser that has your games, and enter it on the other. Both then share them.
get-a-code = Get a code
your-code = Your code
code-instructions =
    { $count ->
        [one] On the other device, scan the picture, or open <b>{ $link }</b> and type the code. It works once, within a minute.
       *[other] On the other device, scan the picture, or open <b>{ $link }</b> and type the code. It works once, within { $count } minutes.
    }
code-address-is-local = That address works only on this computer. For another device, whoever runs Reversi must first open it to the house, which gives it an address that works there.
qr-code = QR code of the link
code-spent = That code has been used, or has run out. You can get another.
enter-a-code = Enter a code
code-about = A code brings a player and their games to this browser. Anyone who already plays here stays too.
code = Code
continue = Continue
code-wrong = That code is mistyped, already used or more than { $count } minutes old. Check it, or get a new one.
linked-browsers = Linked browsers
browser-this = { $text } (this one)
browser-other = { $text }
browser-unknown-this = This browser
browser-unknown = A browser
sign-out = Sign out
sign-out-revokes-token = Signing a browser out also revokes your API token, if that browser issued it.
ask-sign-out-here = Sign out this browser?
ask-sign-out-there = Sign out { $text }?
ask-sign-out-unknown = Sign out that browser?
sign-out-here-loses = Your games, statistics and puzzles can no longer be opened here. They stay on your other browsers, and you would need a code from one of those to come back here.
sign-out-there-loses = Your games, statistics and puzzles can no longer be opened on that browser, until it is given a new code. They stay here.
stay-signed-in = Stay signed in
done-sign-out-here = { $who } is signed out of this browser.
done-sign-out-there = That browser is signed out.
last-browser-stays = This is your only browser now, so it stays signed in. Your games would otherwise be out of reach.

## API tokens

for-programmers = For programmers
token-about = A token lets a script act as you through <a href="{ $link }">the API</a>: play, answer your puzzles, change your name, and read, add and delete your games, studies and collections.
have-token = You have one.
have-no-token = You have none.
issue-token = Issue a token
show-token = Show the token
replace-token = Replace the token
revoke-token = Revoke the token
your-token = Your token
token-warning = Anyone who has it can play as you, answer your puzzles, change your name, and read, add and delete your games, studies and collections. Only this browser can show it.
token-is-elsewhere = Your token cannot be shown on this browser. To get one that can, replace it.
token-is-newer = Your token has been replaced since that page was opened, so the new one was not revoked.
ask-replace-token = Replace your token?
ask-revoke-token = Revoke your token?
token-loses = Every script that uses the present token stops working, and that token cannot be brought back.
done-revoke = The token is revoked.

## The API's reference page

api-reference = API reference
api-first-call = Ask for a move. It needs no token, and nothing is stored:
api-conventions = Bodies are JSON whatever their content type, and an unknown field is refused by name. Squares are lower case on the way out and any case on the way in. Forced passes are made for you. Every error is a <a href="#Problem">Problem</a>. The same reference is there for machines as <a href="{ $link }">OpenAPI 3.1</a>.
api-calls = Calls
api-shapes = Shapes
api-optional = optional
api-needs-token = Needs a token.
api-takes = Takes <a href="{ $link }">{ $text }</a>.
api-answers = Answers { $number } with <a href="{ $link }">{ $text }</a>.
api-answers-text = Answers { $number } with text.
api-answers-nothing = Answers { $number }, with no body.
api-in-order = The examples work when they are run in order, in one shell that has curl and jq.
add-a-player = Add a player
their-name = Name
choose-a-face = Choose a face
face-number = Face { $number }
your-name-and-face = Your name and face
family = The family
family-stars = <b>{ $count }</b> of { $total } stars
family-week = In the last 7 days
family-games =
    { $count ->
        [0] No games
        [one] 1 game, { $own } won
       *[other] { $count } games, { $own } won
    }
family-puzzles =
    { $count ->
        [0] No puzzles solved
        [one] 1 puzzle solved
       *[other] { $count } puzzles solved
    }
code-name-is-here = The code is for “{ $name }”, and someone on this browser already has that name. Give the one who is here another.
new-name-for = A new name for the { $name } who is here
browser-used-at = Last used { $date }, at about { $time }.
browser-linked-at = Linked { $date }, at { $time }.
