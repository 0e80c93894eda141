### What costs a player most, under Stats.

insights-need-more =
    { $count ->
        [one] After 1 more reviewed game, this page will say what costs you most. Play here, or <a href="{ $link }">import your own games</a>.
       *[other] After { $count } more reviewed games, this page will say what costs you most. Play here, or <a href="{ $link }">import your own games</a>.
    }
from-reviewed-games = from { $count } reviewed games
costliest-is-opening =
    { $count ->
        [one] You lose most in <a href="{ $link }">the opening</a>: about 1 disc a game.
       *[other] You lose most in <a href="{ $link }">the opening</a>: about { $count } discs a game.
    }
costliest-is-midgame =
    { $count ->
        [one] You lose most in <a href="{ $link }">the midgame</a>: about 1 disc a game.
       *[other] You lose most in <a href="{ $link }">the midgame</a>: about { $count } discs a game.
    }
costliest-is-endgame =
    { $count ->
        [one] You lose most in <a href="{ $link }">the endgame</a>: about 1 disc a game.
       *[other] You lose most in <a href="{ $link }">the endgame</a>: about { $count } discs a game.
    }
costliest-opening =
    { $color ->
        [black] Your costliest opening is <a href="{ $link }">{ $line }, as Black</a>, over { $total } games. Discs lost by move 20: about { $count } a game.
       *[white] Your costliest opening is <a href="{ $link }">{ $line }, as White</a>, over { $total } games. Discs lost by move 20: about { $count } a game.
    }
openings-need-more =
    { $count ->
        [one] Comparing openings takes five games in each of two. You need at least 1 more game.
       *[other] Comparing openings takes five games in each of two. You need at least { $count } more games.
    }
costliest-habit =
    { $count ->
        [one] The idea that costs you most is <a href="{ $link }">{ $concept }</a>: about 1 disc a game.
       *[other] The idea that costs you most is <a href="{ $link }">{ $concept }</a>: about { $count } discs a game.
    }
no-costly-habit = No one idea explains your mistakes.
phase-opening = Opening, moves 1 to 20
phase-midgame = Midgame, moves 21 to 40
phase-endgame = Endgame, from move 41
by-phase = Discs lost, by phase
by-habit = Discs lost, by idea
by-color = By colour
by-opening = By opening, up to move 20
by-date = By the date played
opening-as =
    { $color ->
        [black] { $line }, as Black
       *[white] { $line }, as White
    }
period = { $since } to { $until }
period-on = { $since }
needs-more-games =
    { $count ->
        [one] Needs 1 more reviewed game
       *[other] Needs { $count } more reviewed games
    }
trend-needs-more =
    { $count ->
        [one] A trend takes 1 more reviewed game that has a date.
       *[other] A trend takes { $count } more reviewed games that have a date.
    }
won-positions-let-go = Won positions that you let go
wins-let-go =
    { $count ->
        [0] None so far.
        [one] In <a href="{ $link }">1 game</a> you were winning, and did not win.
       *[other] In <a href="{ $link }">{ $count } games</a> you were winning, and did not win.
    }
discs-lost-are = Discs lost are what your moves cost against the best ones. An opponent’s mistakes give discs back, so they can add up to more than a game is lost by.
discs-lost =
    { $count ->
        [one] 1 disc lost.
       *[other] { $count } discs lost.
    }
see-move = See move { $number }.
costliest-first = The costliest first
costliest-of-total = The { $count } costliest of { $total } games
no-costly-phase = No phase costs you a whole disc a game.
no-costly-opening = No opening costs you a whole disc a game.
