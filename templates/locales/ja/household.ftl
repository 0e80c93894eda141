### Settings, players, devices and tokens.

## Settings

language = 言語
browsers-language = ブラウザに合わせる
board-color = 盤の色
felt-green = 緑
felt-blue = 青
felt-wood = 木目
felt-plum = 紫
felt-contrast = くっきり
while-playing = 対局中
setting-marks = 置けるマスに「+」をつける
setting-letters = 石に文字をつける
setting-letters-note = 自分の石は「自」、相手のコンピューターの石は「相」です。
setting-large = マスを大きくする
setting-large-note = 盤が画面に入りきらないときは、スクロールできます。
setting-motion = 石の動き
setting-motion-note = 石を置く動きや返る動きを見せます。端末で動きを減らす設定にしているときは、動きません。
setting-sound = 音
setting-sound-note = 石の音が鳴り、勝つと曲が流れます。JavaScriptが必要です。
setting-pause = 席をはなれたら、ひと休みにする
setting-pause-note = ページをはなれたとき、ブラウザを閉じたとき、30分操作しなかったときに、対局を一時停止します。
done-settings = 設定を保存しました。

## Players

players-and-devices = プレイヤーと端末
players-and-devices-about = このブラウザをみんなで使ったり、記録を別のブラウザで使ったりできます。記録のダウンロードや全削除もこちらです。
who-is-playing = だれが遊びますか？
player-is = { $who }
player-numbered = { $who }（{ $number }）
playing-now = （選択中）
players-about = 記録・設定・成績は、プレイヤーごとに分かれています。パスワードはありません。
your-name = あなたの名前
add = 追加
name-blank = 空白ではない名前を入力してください。
name-too-long = 名前が長すぎます。{ $limit }文字までにしてください。
name-taken = お使いのブラウザのどれかに、「{ $name }」というプレイヤーがすでにいます。
done-name = 名前と顔を保存しました。
your-data = あなたのデータ
download-all-mine = 対局と研究をすべてダウンロード
delete-this-player = このプレイヤーを削除
ask-delete-player = 「{ $name }」を削除しますか？
ask-delete-unnamed = このプレイヤーを削除しますか？
delete-player-loses = このプレイヤーの対局・研究・棋譜集・成績・レッスン・問題・設定が、すべてのブラウザから削除されます。元にはもどせません。必要なら、先に<a href="{ $link }">対局と研究をダウンロード</a>してください。
delete-player-stays-in-backups = これまでのバックアップには、新しいものに入れかわるか管理者が削除するまで、このプレイヤーが残ります。
delete-player-leaves-others = 対戦した相手の記録には、名前を消したうえで対局が残ります。
delete-everything = すべて削除する
keep-this-player = このプレイヤーを残す
done-delete-player = 「{ $name }」を削除しました。
done-delete-unnamed = プレイヤーを削除しました。
done-delete-player-before = そのプレイヤーは、もういません。

## Devices

another-device = 別の端末で遊ぶ
another-device-about = 記録のあるブラウザでコードを発行し、もう一方のブラウザで入力してください。どちらでも同じ記録を使えるようになります。
get-a-code = コードを発行
your-code = あなたのコード
code-instructions = もう一方の端末でQRコードを読み取るか、<b>{ $link }</b> を開いてコードを入力してください。{ $count }分以内に、1回だけ使えます。
code-address-is-local = このアドレスは、このコンピューターでしか使えません。別の端末で使うには、リバーシの管理者に、家の中からつなげるよう設定してもらってください。その端末で使えるアドレスができます。
qr-code = リンクのQRコード
code-spent = そのコードは使用済みか、期限切れです。新しいコードを発行できます。
enter-a-code = コードを入力
code-about = コードを入力すると、そのプレイヤーと記録をこのブラウザで使えるようになります。いまいるプレイヤーも、そのまま残ります。
code = コード
continue = 次へ
code-wrong = コードがまちがっているか、使用済みか、発行から{ $count }分を過ぎています。確かめるか、新しいコードを発行してください。
linked-browsers = 登録されているブラウザ
browser-this = { $text }（このブラウザ）
browser-other = { $text }
browser-unknown-this = このブラウザ
browser-unknown = 別のブラウザ
sign-out = ログアウト
sign-out-revokes-token = ブラウザをログアウトさせると、そのブラウザで発行したAPIトークンも無効になります。
ask-sign-out-here = このブラウザからログアウトしますか？
ask-sign-out-there = { $text }からログアウトしますか？
ask-sign-out-unknown = そのブラウザからログアウトしますか？
sign-out-here-loses = このブラウザでは、記録・成績・問題を開けなくなります。ほかのブラウザには残ります。またここで使うには、そちらで発行したコードが必要です。
sign-out-there-loses = そのブラウザでは、新しいコードを入力するまで、記録・成績・問題を開けなくなります。このブラウザには残ります。
stay-signed-in = ログアウトしない
done-sign-out-here = { $who }は、このブラウザからログアウトしました。
done-sign-out-there = そのブラウザからログアウトしました。
last-browser-stays = 登録されているブラウザがこれだけなので、ログアウトしませんでした。ログアウトすると、記録を開けなくなってしまうためです。

## API tokens

for-programmers = 開発者向け
token-about = トークンを使うと、スクリプトが<a href="{ $link }">API</a>を通じて、あなたとして操作できます。できるのは、対局、問題への解答、名前の変更と、対局の記録・研究・棋譜集の閲覧・追加・削除です。
have-token = トークンは発行済みです。
have-no-token = トークンは未発行です。
issue-token = トークンを発行
show-token = トークンを表示
replace-token = トークンを再発行
revoke-token = トークンを無効にする
your-token = あなたのトークン
token-warning = トークンを知っている人はだれでも、あなたとして対局や問題への解答、名前の変更ができ、対局の記録・研究・棋譜集の閲覧・追加・削除もできます。トークンを表示できるのは、このブラウザだけです。
token-is-elsewhere = いまのトークンは、このブラウザでは表示できません。再発行すると、表示できるようになります。
token-is-newer = そのページを開いたあとでトークンが再発行されたため、新しいトークンは無効にしていません。
ask-replace-token = トークンを再発行しますか？
ask-revoke-token = トークンを無効にしますか？
token-loses = いまのトークンを使っているスクリプトは、すべて動かなくなります。このトークンは元にもどせません。
done-revoke = トークンを無効にしました。

## The API's reference page

api-reference = APIリファレンス
api-first-call = まずは次の一手を聞いてみましょう。トークンは不要で、何も保存されません。
api-conventions = ボディはContent-TypeにかかわらずJSONとして扱い、不明なフィールドはその名前を示して拒否します。マスは小文字で出力し、入力は大文字・小文字のどちらでも受け付けます。打てないときのパスは自動で行われます。エラーはすべて<a href="#Problem">Problem</a>です。同じ内容を機械可読な<a href="{ $link }">OpenAPI 3.1</a>でも提供しています。
api-calls = エンドポイント
api-shapes = データ型
api-optional = 省略可
api-needs-token = トークンが必要です。
api-takes = <a href="{ $link }">{ $text }</a>を受け取ります。
api-answers = ステータス{ $number }で<a href="{ $link }">{ $text }</a>を返します。
api-answers-text = ステータス{ $number }でテキストを返します。
api-answers-nothing = ステータス{ $number }を返します。ボディはありません。
api-in-order = 例は、curlとjqが使える1つのシェルで、上から順に実行すると動きます。
add-a-player = プレイヤーを追加
their-name = 名前
choose-a-face = 顔をえらぶ
face-number = 顔{ $number }
your-name-and-face = あなたの名前と顔
family = 家族のみんな
family-stars = 星 <b>{ $count }</b>/{ $total }
family-week = この7日間
family-games =
    { $count ->
        [0] 対局なし
       *[other] { $count }局で{ $own }勝
    }
family-puzzles =
    { $count ->
        [0] 正解した問題なし
       *[other] { $count }問正解
    }
code-name-is-here = このコードは「{ $name }」のものですが、このブラウザには同じ名前のプレイヤーがすでにいます。いまいるプレイヤーに、別の名前をつけてください。
new-name-for = このブラウザにいる「{ $name }」の新しい名前
browser-used-at = 最後に使ったのは、{ $date } { $time }ごろです。
browser-linked-at = { $date } { $time }に登録しました。
