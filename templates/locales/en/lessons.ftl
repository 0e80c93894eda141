### Each lesson’s name, the words that open it, and the one thing to remember.
### They are written for a child of ten, who is always Black. An opening must fit five lines on a phone.

lesson-rules = Your first disc
lesson-rules-intro = Take turns to place one disc. Trap a straight line of the other colour between your new disc and an old one, and that line flips. Whoever ends with more discs wins.
lesson-rules-tip = Every move must flip at least one disc.

lesson-directions = Many lines at once
lesson-directions-intro = Lines run across, up and down, and diagonally. One disc can trap several lines, and they all flip. But flips do not chain: each line must start at the new disc.
lesson-directions-tip = Look all round a square before you play it.

lesson-passes = Passes and the end
lesson-passes-intro = If you have a move, you must play it. If you have none, you pass. When neither side can move, the game is over, even with squares still empty.
lesson-passes-tip = With no move you pass, and with any move you must play.

lesson-corners = Corners
lesson-corners-intro = To flip a disc, you need a square on each side of it. A corner is at the end of all its lines, so nobody can ever flip it.
lesson-corners-tip = Take corners, and keep White out of them.

lesson-x-square = X-squares
lesson-x-square-intro = White can only reach a corner by flipping one of your discs next to it. The square diagonally next to an empty corner is the most dangerous on the board.
lesson-x-square-tip = Stay off an X-square while its corner is empty.

lesson-c-square = C-squares
lesson-c-square-intro = The edge squares beside an empty corner are risky too. A disc there can be attacked along the edge. Here White has one on g8.
lesson-c-square-tip = A lonely disc on a C-square is a target.

lesson-stable = Stable discs
lesson-stable-intro = A disc that can never flip again is <b>stable</b>. A corner is stable, and so is a row of your discs that grows from it along the edge.
lesson-stable-tip = Grow outward from your corner.

lesson-too-many-discs = Fewer is better
lesson-too-many-discs-intro = Only the last count matters. You move by flipping the other side’s discs, so each disc that you grab early gives White more to aim at.
lesson-too-many-discs-tip = Early in the game, flip only a little.

lesson-mobility = Count the moves
lesson-mobility-intro = Having many moves to choose from is called <b>mobility</b>. White must move when it can. Take away its good moves, and it has to play a bad one.
lesson-mobility-tip = Leave White few moves, and corners will come.

lesson-quiet-move = Quiet moves
lesson-quiet-move-intro = Your discs that touch an empty square are your <b>frontier</b>. They are what White can flip. A <b>quiet move</b> flips only discs on the inside.
lesson-quiet-move-tip = Flip on the inside, not on the outside.

lesson-walls = Walls
lesson-walls-intro = A <b>wall</b> is a run of one colour along the outside. White has no moves behind its own wall, until you flip a hole in it.
lesson-walls-tip = Leave White’s wall standing as long as you can.

lesson-key-square = Key squares
lesson-key-square-intro = Sometimes both sides want the same square. That is a <b>key square</b>, and whoever plays there first gets a good move and takes one away.
lesson-key-square-tip = Find White’s best square, and take it first.

lesson-anchor-disc = Anchor discs
lesson-anchor-disc-intro = Every move needs an old disc at the far end of its line: its <b>anchor</b>. Flip White’s anchor, and the move is gone. Make one of your own, and you gain a move.
lesson-anchor-disc-tip = To stop a move, flip its anchor.

lesson-poisoned-move = Poisoned moves
lesson-poisoned-move-intro = A move must flip every line that it traps. Give White’s good move a second line to flip, and it turns into a bad one. You have <b>poisoned</b> it.
lesson-poisoned-move-tip = If you cannot stop a move, spoil it.

lesson-tempo = Free moves
lesson-tempo-intro = Sometimes whoever moves next must open up the board. A safe move on an edge hands that job to White. This is called gaining a <b>tempo</b>.
lesson-tempo-tip = Play a safe move, and let White open up.

lesson-wedge = Wedges
lesson-wedge-intro = Look for a gap of one square between White’s discs on an edge. Your disc there is a <b>wedge</b>, and it gives you a way to the corner.
lesson-wedge-tip = A gap on an edge is a door to a corner.

lesson-diagonal = The long diagonals
lesson-diagonal-intro = An X-square is safe while every disc on its long diagonal is yours, because White has no anchor there. If White holds a diagonal, <b>cut</b> it: flip one disc on it.
lesson-diagonal-tip = Hold your diagonal, and cut White’s.

lesson-unbalanced-edge = Giving up a corner
lesson-unbalanced-edge-intro = Five discs on an edge, with two empty squares at one end and one at the other, are <b>unbalanced</b>. Offer the corner at the open end: a <b>sacrifice</b>.
lesson-unbalanced-edge-tip = A corner is worth giving for an edge and another corner.

lesson-stoner-trap = The Stoner trap
lesson-stoner-trap-intro = This trap has two steps. First play an X-square while you hold its diagonal. Then attack White’s weak edge, so that defending it flips the X-square.
lesson-stoner-trap-tip = First the X-square, then the attack on the edge.

lesson-counting = Counting to the end
lesson-counting-intro = With two or three squares left, you need not guess. For each move, count the discs that you flip, then take away those that White flips back.
lesson-counting-tip = Count White’s reply as well as your move.

lesson-forced-pass = Two moves in a row
lesson-forced-pass-intro = Near the end, look for squares where White cannot play. Save them for later, and play the others first. When White must pass, you move again.
lesson-forced-pass-tip = Keep for last the squares that only you can play.

lesson-parity = Parity
lesson-parity-intro = Near the end, the empty squares split into regions. The last move in a region usually keeps its flips. Start in a region with an odd number of squares, and it should be yours.
lesson-parity-tip = Play in odd regions. Leave even ones to White.
