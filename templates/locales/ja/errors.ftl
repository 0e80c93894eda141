### Error pages. Each has a heading, and then what to do about it.

error-did-not-work = うまくいかなかったため、何も変更していません
error-unreadable = アドレスか入力内容を読み取れませんでした。
error-unreadable-value = アドレスか入力内容にある「{ $text }」の値を読み取れませんでした。
error-form-too-large = 入力内容が、上限の{ $limit } KiBをこえています。
error-cut-short = ブラウザからの送信が途中で切れたか、時間がかかりすぎました。
error-read-only = 取り込んだ棋譜には、そのままでは打てません。「記録」から開いて、「ここから続きを打つ」を選んでください。
error-wrong-seat = いまは、{ $side }はその操作をできません。

error-not-found = ページが見つかりません
error-not-found-advice = アドレスがまちがっているか、リンク先が削除されたか、ほかのプレイヤーのものかもしれません。
error-no-puzzle-advice = その問題はありません。「練習」から別の問題を選んでください。
error-unfinished = この対局は、まだ終わっていません
error-unfinished-advice = ふり返りは、対局が終わると見られます。
error-upload-gone = そのファイルは、もう残っていません
error-upload-gone-advice = 複数の対局が入ったファイルを保管するのは、長くても30分です。<a href="{ $link }">もう一度選んでください。</a>

## The wrong player

error-page-of = 「{ $name }」のページでした
error-other-player = ほかのプレイヤーのページでした
error-nobodys-page = いまのプレイヤーになる前のページでした
error-other-player-advice = ページを開いたあとでプレイヤーが交代したため、何も変更していません。
error-signed-out-advice = ページを開いたあとでこのブラウザがログアウトされたため、何も変更していません。もう一度ログインするには、<a href="{ $link }">コードを入力</a>してください。
error-player-gone-advice = そのプレイヤーは削除されたか、このブラウザにいないため、何も変更していません。
switch-back = { $who }にもどす
error-named-rival-away = 「{ $name }」は、このブラウザにいません
error-rival-away = 対戦相手が、このブラウザにいません
error-rival-away-advice = ふたりの対戦は、ふたりとも登録されているブラウザで、1つの盤を使って行います。何も変更していません。

## The browser

error-no-cookie = このブラウザでは、Cookieが使えません
error-no-cookie-advice = リバーシは、Cookie（クッキー）であなたの対局を見分けています。このサイトのCookieを許可してから、もう一度お試しください。
error-wrong-address = 安全なアドレスを使ってください
error-wrong-address-advice = 対局を保存できるのは、<a href="{ $link }">{ $link }</a> だけです。ここでは何も変更していません。Cookieを許可してそのアドレスを開き、もう一度お試しください。
error-cross-site = ほかのサイトからの操作でした
error-cross-site-advice = リバーシは、このサイトのページからの操作しか受け付けないため、何も変更していません。このサイトで操作していた場合は、サーバーの管理者に公開URLを設定してもらってください。

## The server, in the one line that the board's status has room for

brief-busy = こみ合っていて、進められませんでした。少し待って、もう一度どうぞ。
brief-not-saved = 保存できませんでした。前に保存した手までは残っています。

## The server

error-busy = コンピューターが混み合っています
error-busy-advice = たくさんの人が同時に使っています。記録は消えていません。少し待ってから、もう一度お試しください。
error-no-room-advice = いま、ほかの大きなファイルを送受信しています。何も変更していません。少し待ってから、もう一度お試しください。
error-too-often = 試した回数が多すぎます
error-too-often-advice = { $count }分待ってから、もう一度お試しください。
error-locked = いまは保存できませんでした
error-locked-advice = ほかのプログラムがデータベースをロックしています。対局は、最後に保存した手まで残っています。少し待ってから、もう一度お試しください。
error-cannot-save = 保存できませんでした
error-cannot-save-advice = サーバーのディスクがいっぱいか、書き込めない状態です。対局は、最後に保存した手まで残っています。サーバーの管理者に知らせてください。
error-database-lost-advice = 対局を保存しているファイルが削除されたか、こわれています。サーバーの管理者に知らせてください。復元の方法は、サーバーのログに書かれています。
error-internal = エラーが起きました
error-internal-advice = サーバー側の不具合で、あなたの操作のせいではありません。対局は、最後に保存した手まで残っています。もう一度お試しください。
error-too-many-studies = 研究の数が、上限の{ $limit }件に達しました。どれかを削除して、空きを作ってください。
error-too-many-collected = 棋譜集に入れられるのは、合計{ $limit },000局までです。棋譜集をどれか削除して、空きを作ってください。
error-too-many-variations = 検討盤には、これ以上変化を入れられません。前のページにもどって研究として保存すると、ずっと多くの変化を残せます。
