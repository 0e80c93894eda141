### Starting a game, and the levels.

## A new game

set-aside = Set your unfinished game aside?
set-aside-stays = It stays under Games, where you can resume it.
set-aside-dial = If you are losing it, Match me will ease off.
keep-playing-it = Keep playing it
will-not-count = This game will not count in your statistics.
game-setup = Colour, handicap, opening and clock
choose-sides = Colour and clock
choose-an-opponent = Or tap an opponent
ladder-key = A star means that you have won with no help. The numbers are ratings: 200 more wins about three games in four.
beaten-unaided = Beaten with no help
other-opponents = Match me, or a game for two
name-the-guest = Give the guest a name
lesson-to-beat = Lesson: { $concept }
your-ladder = Your ladder
about-beginner = Likes to flip discs and plans nothing. A small child can win.
about-easy = Takes a corner if it can, otherwise the most flips. For learning the rules.
about-medium = Looks one reply ahead, and weighs good squares and freedom to move.
about-hard = Searches a few moves ahead, punishes loose corner play and finishes perfectly.
about-expert = Full strength, for up to a second a move. It makes no mistakes on purpose.
about-puppy = Bounds onto the edge squares beside an empty corner.
about-squirrel = Hoards discs from the start, and runs short of moves.
about-tortoise = Builds a shell of discs on the outside, which gives you all the moves.
about-crab = Scuttles along the edges, and leaves gaps that you can slip into.
about-fox = Likes five in a row on an edge, which is weaker than it looks.
about-bear = Grabs almost any corner, even one that you left as bait.
about-owl = Wise all game, but forgets who will move last in each gap.
about-wolf = Has no bad habit, and follows a trail further than Hard does.
about-elephant = Plans a long way ahead, and slowly squeezes you out of moves.
about-octopus = Keeps hold of many plans at once. Only Expert looks further.
about-adaptive = Gets stronger when you win and gentler when you lose, never during a game. Now at { $dial } of 100.
about-player = Take turns on this board. You both keep the game, and it adds to your score against each other.
about-guest = Two players take turns on this board, with no computer.
guest-name = The guest’s name, if any
guest-name-taken = A player here is called { $name }. Give the guest another name, or choose a player from the list.
your-color = Your colour
moves-first = Moves first.
moves-second = Moves second.
handicap = Handicap
handicap-note = Corners from the start, so that the weaker side gets a close game.
handicap-none = None
handicap-yours =
    { $count ->
        [one] 1 corner for you
       *[other] { $count } corners for you
    }
handicap-opponents =
    { $count ->
        [one] 1 corner for your opponent
       *[other] { $count } corners for your opponent
    }
handicap-computers =
    { $count ->
        [one] 1 corner for the computer
       *[other] { $count } corners for the computer
    }
handicap-theirs =
    { $count ->
        [one] 1 corner for { $who }
       *[other] { $count } corners for { $who }
    }
random-opening = Start from a random opening, XOT-style
random-opening-note = Eight moves are played for you, and leave the game even.
start-the-game = Start the game

## After a game against a rung of the ladder

climb-next = You beat { $level } with no help! Here is your next opponent:
climb-top = You beat { $level } with no help, and there is no stronger opponent left to beat!
climb-stuck = { $level } is a tough one. You could try something else first:
climb-play = Play { $level }

## Levels

level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-adaptive = Match me
level-puppy = Puppy
level-squirrel = Squirrel
level-tortoise = Tortoise
level-crab = Crab
level-fox = Fox
level-bear = Bear
level-owl = Owl
level-wolf = Wolf
level-elephant = Elephant
level-octopus = Octopus
clock-legend = Clock
clock-time = Time for each side
clock-added = Time added for each move
clock-minutes =
    { $count ->
        [0] No clock
        [one] 1 minute each
       *[other] { $count } minutes each
    }
clock-increment =
    { $count ->
        [0] No time added
        [one] plus 1 second a move
       *[other] plus { $count } seconds a move
    }
clock-note = It starts after the first move. Pause stops it, and so does a restart of the server, which gives back the time of that turn.
replies-are-drawn = The computer plays what the explorer’s games played, each move as often as they did. When they run out, the opponent that you choose takes over.
