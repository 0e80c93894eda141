### The pages of the course, and the questions that people ask.

## The way through

the-course = リバーシ教室
stage-rules = 遊び方
stage-corners = 角
stage-moves = よい手
stage-edges = 辺とわな
stage-ending = 終盤
start-course = レッスンを始める
continue-course = 続きから
course-finished = すべてのレッスンが終わりました！
course-finished-advice = 学んだことをゲームでためしたり、問題をといて腕をみがいたりしましょう。
lessons-finished = 終わったレッスン：{ $count } / { $total }
exercises-solved = { $total }問中{ $count }問正解
all-lessons = すべてのレッスン

## A lesson

lesson-number = レッスン{ $number }
you-play = あなたが{ $square }に置きます。
white-plays = 白が{ $square }に置きます。
play-instead = もどって、こんどは{ $square }に置いてみます。
your-turn = やってみましょう
remember = おぼえておきましょう
board-key = 点はいま置いた石、輪はひっくり返った石のしるしです。マスの名前は、上の文字と横の数字を組み合わせます。左上がa1です。

## An exercise

exercises = 練習問題
exercise-of-total = { $number } / { $total }
exercise-number = 第{ $number }問
exercise-number-solved = 第{ $number }問、正解ずみ
next-exercise = 次の問題
next-lesson = 次のレッスン
lesson-finished = これでこのレッスンは終わりです。よくできました！
back-to-lesson = レッスンにもどる
more-puzzles = もっと問題をとく
look-for-bracket = 黒い石とはさめそうな、白い石をさがしましょう。
not-quite = おしい！

## Questions

questions = よくある質問
questions-othello = リバーシとオセロは同じですか？
questions-othello-answer = ほとんど同じです。リバーシは1880年代に生まれました。オセロは、最初の4つの石をななめに置くと決めた、1970年代のゲームの商標です。このゲームも、いま広く使われているその置き方で始めます。商標の権利者とは関係ありません。
questions-skipped = 自分の番がとばされたのは、なぜですか？
questions-skipped-answer = 石をひっくり返せるマスがなかったので、パスになり、相手が続けて置きました。くわしくは<a href="{ $link }">パスのレッスン</a>をご覧ください。
questions-anywhere = どこに置いてもいいのですか？
questions-anywhere-answer = いいえ。空いていて、相手の石を1つ以上ひっくり返せるマスにだけ置けます。置けるマスには「+」がつきます。
questions-diagonals = ななめにもはさめますか？
questions-diagonals-answer = はい。たて・よこと同じようにはさめます。
questions-capture = たくさんひっくり返せば勝てますか？
questions-capture-answer = なかなかそうはいきません。早くからたくさん返すと、たいてい相手の置けるマスがふえ、自分の置けるマスがへります。<a href="{ $link }">少なく返すほうがよいわけ</a>をご覧ください。
questions-not-full = マスが全部うまらなかったら、どちらの勝ちですか？
questions-not-full-answer = どちらも置けなくなったときに、石の多いほうが勝ちです。空いたマスはどちらにも数えません。同じ数なら引き分けです。
questions-multiplayer = ほかの人と対戦できますか？
questions-multiplayer-answer = 1つの画面で、ふたりで対戦できます。<a href="{ $link }">新しいゲーム</a>で、ほかのプレイヤーかゲストを選んでください。別々の端末での対戦はできません。「設定」の「プレイヤーと端末」を使えば、1つのブラウザを何人かで使い、それぞれの記録を残せます。
questions-kept = 対局の記録は、どこに保存されますか？
questions-kept-answer = このサイトを動かしているコンピューターにだけ保存されます。だれの記録かはCookie（クッキー）で見分けるので、アカウントはいりません。1回かぎりのコードで、<a href="{ $link }">別のブラウザでも使えます</a>。Cookieが消えても記録は残っていて、サーバーの管理者にコードを出してもらえます。
lesson-begins-with-example = このレッスンは、お手本から始まります。盤面をおすと見られます。
