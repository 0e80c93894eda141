### Starting a game, and the levels.

## A new game

set-aside = とちゅうのゲームを中断しますか？
set-aside-stays = 「記録」に残るので、あとで続きを遊べます。
set-aside-dial = 負けそうなゲームだった場合は、「おまかせ」が少し弱くなります。
keep-playing-it = 続きを遊ぶ
will-not-count = このゲームは成績に入りません。
game-setup = 色・ハンデ・始め方・持ち時間
choose-sides = 色と持ち時間
choose-an-opponent = ほかの相手をえらぶ
ladder-key = 星は、手助けなしで勝った相手のしるしです。数字は強さの目安（レート）で、200高いと4回に3回くらい勝ちます。
beaten-unaided = 手助けなしで勝った相手
other-opponents = おまかせ・ふたりで対戦
name-the-guest = ゲストに名前をつける
lesson-to-beat = レッスン：{ $concept }
your-ladder = 勝ちぬきの記録
about-beginner = ひっくり返すのが大すきで、先のことは考えません。小さな子でも勝てます。
about-easy = 角が取れれば取り、取れなければいちばん多く返します。ルールをおぼえるのにぴったりです。
about-medium = 相手の次の手まで読み、マスのよしあしと打ちやすさを考えます。
about-hard = 数手先まで読み、角のすきを見のがしません。最後のつめは完ぺきです。
about-expert = 1手に最大1秒かけて、全力で考えます。わざとまちがえることはありません。
about-puppy = 空いている角のとなりにある辺のマスに、すぐ飛びついてしまいます。
about-squirrel = はじめから石をためこんで、置けるマスがなくなってしまいます。
about-tortoise = 外側に石のこうらを作るので、あなたはあちこちに置けます。
about-crab = 辺をちょこちょこ横歩きして、入りこめるすき間を残します。
about-fox = 辺に石を5つならべるのがすきです。でも、見た目ほど強い形ではありません。
about-bear = 角を見ると、たいてい手を出します。おとりの角でもおかまいなしです。
about-owl = ずっとかしこく打ちますが、空いたところで最後に打つのがどちらかは、わすれてしまいます。
about-wolf = 悪いくせがなく、「つよい」よりも先まで、えものを追うように読みます。
about-elephant = ずっと先まで考えて、あなたの置けるマスをじわじわへらしていきます。
about-octopus = いくつもの作戦を同時にあやつります。これより先まで読むのは「達人」だけです。
about-adaptive = あなたが勝つと強く、負けるとやさしくなります。ゲーム中は変わりません。いまの強さは、100のうち{ $dial }です。
about-player = この画面で、交代で打ちます。ゲームはふたりの記録に残り、対戦成績にも入ります。
about-guest = コンピューターは使わず、この画面でふたりが交代で打ちます。
guest-name = ゲストの名前（なくてもかまいません）
guest-name-taken = 「{ $name }」というプレイヤーがすでにいます。ゲストに別の名前をつけるか、一覧からプレイヤーをえらんでください。
your-color = あなたの色
moves-first = 先手
moves-second = 後手
handicap = ハンデ
handicap-note = 弱いほうがはじめから角をもらって、いい勝負にします。
handicap-none = なし
handicap-yours = あなたに角{ $count }つ
handicap-opponents = 相手に角{ $count }つ
handicap-computers = コンピューターに角{ $count }つ
handicap-theirs = { $who }に角{ $count }つ
random-opening = ランダムな形から始める（XOT形式）
random-opening-note = はじめの8手を自動で進めて、互角の形から始めます。
start-the-game = ゲームを始める

## After a game against a rung of the ladder

climb-next = 手助けなしで「{ $level }」に勝ちました！次の相手はこちらです。
climb-top = 手助けなしで「{ $level }」に勝ちました！これより強い相手は、もういません！
climb-stuck = 「{ $level }」は手ごわいですね。先にこちらをためしてみませんか？
climb-play = 「{ $level }」と対戦

## Levels

level-beginner = 入門
level-easy = やさしい
level-medium = ふつう
level-hard = つよい
level-expert = 達人
level-adaptive = おまかせ
level-puppy = 子犬
level-squirrel = リス
level-tortoise = カメ
level-crab = カニ
level-fox = キツネ
level-bear = クマ
level-owl = フクロウ
level-wolf = オオカミ
level-elephant = ゾウ
level-octopus = タコ
clock-legend = 持ち時間
clock-time = それぞれの持ち時間
clock-added = 1手ごとにふえる時間
clock-minutes =
    { $count ->
        [0] 時間制限なし
       *[other] { $count }分ずつ
    }
clock-increment =
    { $count ->
        [0] 追加なし
       *[other] 1手ごとに{ $count }秒追加
    }
clock-note = 時計は1手目のあとに動き出し、「休む」で止まります。サーバーが再起動したときも止まり、その番で使った時間はもどります。
replies-are-drawn = コンピューターは、実戦データにある手を、実際に打たれた割合で打ちます。データがなくなったら、えらんだ相手が続きを打ちます。
