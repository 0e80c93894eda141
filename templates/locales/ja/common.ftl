### Japanese. This folder is model-translated.
###
### Address: です/ます, with あなた only where the side must be named. Names take no さん, because the
### same variable can hold あなた, 黒 or a level. The board page and the first lessons keep to easy
### kanji, and say ゲーム, 置く and ひっくり返す where the other pages say 対局, 打つ and 返す.
### A lesson gives the reading of each hard term in brackets when it brings it in.
###
### disc = 石, square = マス, edge = 辺, corner = 角 (the formal 隅 is named in its lesson),
### X-square = Xマス (playing there: X打ち), C-square = Cマス (C打ち), stable disc = 確定石,
### mobility = 手数, frontier = 外側の石, wall = 壁, quiet move = 中割り, key square = 天王山,
### anchor = 種石, poisoned move = じゃま石 (the disc that spoils it), tempo = 手得, free move = 余裕手,
### wedge = 割り込み, unbalanced edge = ウイング, Stoner trap = ストナー, diagonal = 対角線
### (hold = ラインを通す, cut = ラインを切る), counting = 終盤の数え読み,
### parity = 偶数理論, odd region = 奇数空き, last move there = 手止まり,
### safe move = 安全な手, waiting move = 待ちの手, spare move = 手待ち, region = 空き,
### two moves in a row = 連打, opening = 定石, transcript or record = 棋譜, value = 評価値,
### best / good / inaccuracy / mistake / blunder = 最善手 / ほぼ最善 / 疑問手 / 悪手 / 大悪手,
### review = ふり返り, analysis = 検討, undo = 待った, resign = こうさん, help = 手助け,
### unaided = 自力, puzzle = 問題, Games = 記録, Match me = おまかせ,
### study = 研究, note = メモ, main line = 本譜, variation = 変化, repertoire = レパートリー
### (its move = 用意した手), drill = ドリル, collection = 棋譜集, explorer = 実戦データ,
### insights = 傾向の分析, discs lost = 石損, round of practice = セット, clock = 持ち時間, face = 顔.

language-name = 日本語
between-sentences = { "" }
between-items = 、
list-end = { $first }、{ $last }
date = { $year }年{ $month }月{ $day }日
date-month = { $year }年{ $month }月
date-year = { $year }年
percent = { $count }%
signed-plus = +{ $count }
signed-zero = 0
signed-minus = −{ $count }
decimal = { $whole }.{ $tenth }
decimal-plus = +{ $whole }.{ $tenth }
decimal-minus = −{ $whole }.{ $tenth }

## The masthead

reversi = リバーシ
nav-main = メインメニュー
learn = 学ぶ
practice = 練習
games = 記録
stats = 成績
settings = 設定
switch = 交代

## Names, which also fill $who, $rival, $side, $other and $level

black = 黒
white = 白
you = あなた
computer = コンピューター
guest = ゲスト
deleted-players = 削除されたプレイヤー
unnamed-player = 名前のないプレイヤー

## Buttons

back-to-board = ゲームにもどる
cancel = キャンセル
done = 完了
new-game = 新しいゲーム
play-a-game = ゲームで遊ぶ
play-on-from-here = ここから続きを打つ
resume = 続ける
review = ふり返り
save = 保存

## What a screen reader says of a square

board = 盤面
cell-black = 黒
cell-white = 白
cell-yours = あなたの石
cell-placed = いま置いた石
cell-flipped = いま返った石
cell-stable = 確定石
cell-empty = 空きマス
cell-legal = 置けます
cell-better = よりよい手
cell-played = 実際に打った手
cell-play = { $square }に置く
cell-suggested = おすすめ
cell-gift = かどを取られる手
cell-highlighted = 色つき
cell-outlined = 枠つき
cell-value = 評価値およそ{ $count }
cell-value-exact = 評価値ちょうど{ $count }
cell-number = { $number }手目
cell-holds =
    { $color ->
        [black] { $square }、黒
       *[white] { $square }、白
    }
cell-holds-nothing = { $square }、空きマス

## One character each, drawn on a disc

letter-yours = 自
letter-computers = 相
study-tab = 研究
