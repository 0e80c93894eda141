### The analysis board, and the pages around it.

## Ways in

analysis-board = 検討盤
set-up-position = 局面を作る
named-openings = 定石

## Where the board is

move-of-total = { $number }手目 / 全{ $total }手
move-of-variation = 変化の{ $number }手目
at-move = 全{ $total }手中の{ $number }手目です。
at-move-of-variation = 変化の{ $number }手目です。
starting-position = 最初の局面です。
tap-to-begin = しるしのマスを押してください。黒と白の両方を打てます。
steps = 手順の操作
step-start = 最初
step-back = 前へ
step-next = 次へ
step-end = 最後
return-to-game = 実戦の手順にもどる
return-to-main-line = 本譜にもどる

## The move list

make-main-line = この手順を本譜にする
sign-inaccuracy = ?!
sign-mistake = ?
sign-blunder = ??

## The engine's opinion

stands-even = ほぼ互角
stands-ahead = { $side }が約{ $count }石優勢
stands-drawn = 双方最善で引き分け
stands-to-win = 双方最善で{ $side }の{ $count }石勝ち
best-lines = { $side }の有力な進行
other-moves = そのほかの手
values-estimated = おおまかな推定値
values-at-depth = { $count }手読みの推定値
values-exact = 完全読み（正確な値）
look-deeper = 深く読む
look-deeper-note = 「深く読む」を押すと最大{ $count }秒考え、できれば最後まで読み切ります。
stop-looking = 止める
hide-values = 評価値を隠す
show-values = 評価値を表示
values-are-hidden = あなたなら、どこに打ちますか？
engine-is-busy = コンピューターが混み合っていて、いまは評価値を出せません。<a href="{ $link }">もう一度試す</a>
review-is-not-ready = コーチがこの対局を調べています。ふり返りはもうすぐできあがります。
open-when-ready = できあがったら開く

## The coach's remarks

last-was-forced = { $square }しか打てない局面でした
last-was-best = { $square }は最善手でした
last-was-good = { $square }は、ほぼ最善でした
last-was-inaccuracy = { $square }は疑問手で、{ $better }のほうがよい手でした
last-was-mistake = { $square }は悪手で、{ $better }のほうがよい手でした
last-was-blunder = { $square }は大悪手で、{ $better }のほうがよい手でした
next-is-best = { $side }の最善手は{ $square }です
see-better-line = よりよい進行を見る

## A game in play

game-is-in-play = 対局中のため、評価値は表示していません。
position-is-in-play = いま打っている対局の手助けになるため、評価値は表示していません。手の入力は続けられます。
analyse-with-help = この対局を検討する
ask-analyse = 対局の途中ですが、検討しますか？
analysis-helps-you = ヒントと同じく、手助けになります。勝っても「手助けあり」の勝ちとして記録されます。
analysis-helps = 手番の{ $who }への手助けになります。{ $who }が勝っても「手助けあり」の勝ちとして記録されます。
analysis-is-free-later = 対局が終わってからなら、検討しても成績に影響しません。
accept-help = 「手助けあり」にして検討する

## Tools

turn-board = 回転
mirror-board = 反転
show-numbers = 番号を表示
hide-numbers = 番号を隠す
save-to-games = 記録に保存
share-and-keep = 共有・ダウンロード・印刷
share-about = リンクに入るのは手順だけで、対局者の情報は入りません。
link-to-position = この局面へのリンク
link-to-view = いまの表示全体へのリンク
transcript = 全手順の棋譜
download-picture = 画像をダウンロード
print-score-sheet = 棋譜用紙を印刷
download-as = { $text }をダウンロード
how-to-read = しるしとキーの使い方
reading-values = マスの評価値は、手番の側がそこに打つと、最後に何石の差をつけられそうかを表します。最善手には星がつきます。枠で囲まれた値は読み切った値、それ以外は推定値です。
reading-signs = ふり返りのすんだ対局では、「?!」が疑問手、「?」が悪手、「??」が大悪手です。
reading-keys = 左右の矢印キーで1手ずつ動かせます。Homeキーで最初へ、Endキーで最後へ移ります。

## Setting up a position

set-up-how = マスを押すと石が置かれ、もう一度押すと消えます。
set-up-passes = { $side }は打てるマスがないので、{ $other }から打ちます。
set-up-is-over = まだ、どちらも打てるマスがありません。
brush-legend = 置く石
brush-black = 黒
brush-white = 白
brush-empty = なし
side-to-move = 手番
clear-board = すべて消す
standard-start = 初期配置
analyse-position = この局面を検討する

## Saving a line

save-about = 記録に入り、再生やふり返りができます。傾向の分析に使うのは、対局者のどちらかがあなたの場合だけです。空欄があってもかまいません。
black-player = 黒の名前
white-player = 白の名前
played-at = 大会名など
played-on = 日付
not-a-date = 「{ $text }」は日付として読めません。2027-03-09のように、年・月・日を半角で入力してください。

## The score sheet

score-sheet = 棋譜用紙
final-discs = 石数
print = 印刷
print-how = このページを印刷すると、棋譜用紙だけが出ます。
back-to-analysis = 検討にもどる

## Openings

# The first group are Japanese players' own names, matched by position (RoseTamenoriKling is named after its
# parent line). The second, from Berner on, are the English names in Japanese letters.
opening-name =
    { $opening ->
        [Aircraft] 飛行機定石
        [Aubrey] イエス流
        [BatKlingAlternative] こうもり定石（クリング変化）
        [BatKlingContinuation] こうもり定石（クリング進行）
        [BatPiauContinuation2] こうもり定石（ピオー進行2）
        [Brightwell] ブライトウェル
        [Buffalo] バッファロー定石
        [Cat] 猫定石
        [Chimney] 白大量取り
        [CompOth] コンポス
        [Cow] 牛定石
        [CowBat] こうもり定石
        [DiagonalOpening] 斜め取り
        [Flat] Fローズ
        [Greenberg] 手塚システム
        [Heath] 飛び出し牛
        [HeathBat] 裏こうもり
        [HeathChimney] 白裏大量
        [HokurikuBuffalo] 北陸バッファロー
        [Horse] 馬定石
        [Iago] 雪うさぎ
        [Inoue] 井上流
        [Italian] 羊定石
        [Iwasakivariation] 岩崎流
        [Kung] カン
        [LeadersTiger] リーダーズタイガー
        [MainlineTiger] 虎メインライン
        [MaruokaBuffalo] 丸岡バッファロー
        [MimuravariationII] 三村流II
        [MurakamiVariation] 村上流
        [NoKung] ノーカン
        [NoKungContinuation] ノーカン（続き）
        [ParallelOpening] 並び取り
        [PerpendicularOpening] 縦取り
        [Pyramid] バシリスク定石大量取り
        [RaccoonDog] たぬき定石
        [Rose] ローズ
        [RoseBill] ローズビル
        [Rosebirdie] 為則ローズ
        [RoseBirth] Sローズ
        [RoseTamenoriKling] 為則ローズ（クリング進行）
        [RotatingFlat] Fローズ・ローテーション型
        [RotatingFlatKlingContinuation] Fローズ・ローテーション型（クリング進行）
        [Sailboat] ヨット定石
        [Sakaguchi] 坂口流
        [Snake] ヘビ定石
        [Swallow] 燕定石
        [Tamenori] 金魚定石
        [TanidaBuffalo] 谷田バッファロー
        [Tiger] 虎定石
        [XsquareOpening] 暴走牛
        [Berner] バーナー
        [Bhagat] バガット
        [Brightstein] ブライトスタイン
        [Hamilton] ハミルトン
        [Ishii] イシイ
        [Landau] ランドー
        [Lollipop] ロリポップ
        [Maruoka] マルオカ
        [Melnikov] メルニコフ
        [NoCat] ノーキャット
        [NoCatContinuation] ノーキャット（続き）
        [Ralle] ラール
        [RosevToth] ローズ対トス
        [SemiWingVariation] セミウイング・バリエーション
        [Shaman] シャーマン
        [Stephenson] スティーブンソン
        [Tanida] タニダ
        [WingVariation] ウイング・バリエーション
       *[other] { $text }
    }
openings-about = よく打たれる序盤の手順を定石（じょうせき）といい、それぞれに名前があります。初手は4か所のどこからでもよく、回転・反転した形も同じ定石です。
all-openings = すべての定石
openings-from-here = ここから進める定石
no-openings-ahead = この先に、名前のついた定石はありません。
variation-count = この先に、さらに{ $count }種類
your-results =
    { $drawn ->
        [0] あなたの成績は{ $own }勝{ $theirs }敗です。
       *[other] あなたの成績は{ $own }勝{ $theirs }敗{ $drawn }分けです。
    }
analyse-opening = 検討する
play-opening = ここから対局
delete-from-move = { $square }以降を削除
other-lines = ほかの手順
main-line = 本譜
board-is-crowded = 変化が多く、リンクに入りきらなくなりそうです。下の「研究として保存」を選ぶと、ずっと多くの変化を残せます。
keep-as-study = 研究として保存
which-line-is-the-game = 実戦の手順はどれですか？
save-main-line = 本譜（全{ $count }手）
save-variation = { $number }手目が{ $square }の変化（全{ $count }手）
other-lines-stay = ほかの手順は検討盤に残り、そこから研究として保存できます。
explorer-heading = 実戦データ
explorer-games = { $count }局
explorer-own-games = 自分の対局 { $count }局
explorer-results = 黒{ $own }勝、白{ $theirs }勝、引き分け{ $drawn }局
all-collections = すべての棋譜集
my-own-games = 自分の対局
filter-player = 対局者
filter-color = その対局者の色
filter-since = 開始年
filter-until = 終了年
some-of-these-games = 対局の例
play-against-this = これらの手を相手に対戦
add-real-games = 強い人の手を調べる
