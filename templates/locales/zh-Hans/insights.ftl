### What costs a player most, under Stats.

insights-need-more = 再复盘 { $count } 局，就能看出你在哪里最吃亏。可以在这里下棋，也可以<a href="{ $link }">导入你自己的对局</a>。
from-reviewed-games = 来自复盘过的 { $count } 局棋
costliest-is-opening = 你在<a href="{ $link }">开局</a>损失最多：每局约 { $count } 子。
costliest-is-midgame = 你在<a href="{ $link }">中局</a>损失最多：每局约 { $count } 子。
costliest-is-endgame = 你在<a href="{ $link }">残局</a>损失最多：每局约 { $count } 子。
costliest-opening =
    { $color ->
        [black] 你最吃亏的开局是<a href="{ $link }">执黑下的“{ $line }”</a>，共下过 { $total } 局，前 20 步平均每局损失约 { $count } 子。
       *[white] 你最吃亏的开局是<a href="{ $link }">执白下的“{ $line }”</a>，共下过 { $total } 局，前 20 步平均每局损失约 { $count } 子。
    }
openings-need-more = 要比较开局，需要有两种开局各下满五局。你至少还差 { $count } 局。
costliest-habit = 你在“<a href="{ $link }">{ $concept }</a>”上最吃亏：每局损失约 { $count } 子。
no-costly-habit = 你的失误没有集中在某一个要领上。
phase-opening = 开局：第 1 到 20 步
phase-midgame = 中局：第 21 到 40 步
phase-endgame = 残局：第 41 步起
by-phase = 各阶段损失的子数
by-habit = 各要领上损失的子数
by-color = 按执黑、执白
by-opening = 按开局（前 20 步）
by-date = 按对局日期
opening-as =
    { $color ->
        [black] { $line }，执黑
       *[white] { $line }，执白
    }
period = { $since }至{ $until }
period-on = { $since }
needs-more-games = 还需复盘 { $count } 局
trend-needs-more = 还需复盘 { $count } 局带日期的对局，才能看出趋势。
won-positions-let-go = 错失的胜局
wins-let-go =
    { $count ->
        [0] 目前还没有。
       *[other] 有 <a href="{ $link }">{ $count } 局棋</a>你曾占胜势，最后却没赢。
    }
discs-lost-are = 损失的子数，是指你的下法比最佳下法少得多少子。对手失误时又会把子送回来，所以损失的总数可能比最后输的子数还多。
discs-lost = 损失 { $count } 子。
see-move = 见第 { $number } 步。
costliest-first = 按损失从大到小排列
costliest-of-total = { $total } 局中损失最大的 { $count } 局
no-costly-phase = 你在各个阶段的损失，平均每局都不到 1 子。
no-costly-opening = 你在各种开局上的损失，平均每局都不到 1 子。
