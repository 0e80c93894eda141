### Looking at games and positions.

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
