### What costs a player most, under Stats.

insights-need-more = ふり返りのすんだ対局があと{ $count }局あれば、損をしやすいところをこのページに表示します。ここで対局するか、<a href="{ $link }">自分の棋譜を取り込んでください</a>。
from-reviewed-games = ふり返りのすんだ{ $count }局から
costliest-is-opening = いちばん損をしているのは<a href="{ $link }">序盤</a>で、1局あたり約{ $count }石です。
costliest-is-midgame = いちばん損をしているのは<a href="{ $link }">中盤</a>で、1局あたり約{ $count }石です。
costliest-is-endgame = いちばん損をしているのは<a href="{ $link }">終盤</a>で、1局あたり約{ $count }石です。
costliest-opening =
    { $color ->
        [black] 損がいちばん大きい定石は、<a href="{ $link }">黒番の{ $line }</a>（{ $total }局）です。20手目までに、1局あたり約{ $count }石損をしています。
       *[white] 損がいちばん大きい定石は、<a href="{ $link }">白番の{ $line }</a>（{ $total }局）です。20手目までに、1局あたり約{ $count }石損をしています。
    }
openings-need-more = 定石をくらべるには、2つの定石で5局ずつ対局がいります。少なくとも、あと{ $count }局必要です。
costliest-habit = 損がいちばん大きいテーマは「<a href="{ $link }">{ $concept }</a>」で、1局あたり約{ $count }石です。
no-costly-habit = ミスの原因は、特定のテーマにかたよっていません。
phase-opening = 序盤（1〜20手目）
phase-midgame = 中盤（21〜40手目）
phase-endgame = 終盤（41手目から）
by-phase = 序盤・中盤・終盤の石損
by-habit = テーマ別の石損
by-color = 黒番・白番別
by-opening = 定石別（20手目まで）
by-date = 対局の時期別
opening-as =
    { $color ->
        [black] { $line }（黒番）
       *[white] { $line }（白番）
    }
period = { $since }〜{ $until }
period-on = { $since }
needs-more-games = ふり返りがあと{ $count }局必要
trend-needs-more = 移り変わりを見るには、日付があり、ふり返りのすんだ対局が、あと{ $count }局必要です。
won-positions-let-go = 勝ちをのがした対局
wins-let-go =
    { $count ->
        [0] いまのところ、ありません。
       *[other] 勝てる局面がありながら勝てなかった対局が、<a href="{ $link }">{ $count }局</a>あります。
    }
discs-lost-are = 石損は、あなたの手が最善手とくらべて何石損をしたかを表します。相手のミスで取りもどす分があるため、合計が、負けたときの石差より大きくなることもあります。
discs-lost = { $count }石の損です。
see-move = { $number }手目を見てみましょう。
costliest-first = 損の大きい順
costliest-of-total = 全{ $total }局のうち、損の大きい{ $count }局
no-costly-phase = 序盤・中盤・終盤のどれも、損は1局あたり1石未満です。
no-costly-opening = どの定石も、損は1局あたり1石未満です。
