### Studies, drills and collections.

your-studies = あなたの研究
studies-about = 研究には、対局や定石をすべての変化とともに残せて、どの手にもメモを書けます。変更は自動で保存されます。
new-study = 新しい研究
import-a-study = 研究を取り込む
import-study-paste = PGNかSGFの棋譜を、変化やコメントごと貼り付けてください
import-study-file = ファイルも選べます。選ぶと、入力欄の代わりにファイルを読み込みます
# $text is the title of a study or the name of a collection.
study-title = { $text }
changed-on = { $date }更新
study-details = タイトル・名前・レパートリー
title-label = タイトル
done-add-studies =
    { $count ->
        [1] 研究を保存しました。このあとの変更も、自動で保存されます。
       *[other] 研究を{ $count }件保存しました。
    }
add-to-study = この手順を研究に追加
undo-deletion = 直前の削除を取り消す
study-was-stale = ページを開いたあとで研究が変更されていたため、保存しませんでした。最新の内容を表示したので、もう一度お試しください。
add-note = メモを書く
edit-note = メモを編集
note-on-move = { $number }手目{ $square }のメモ
note-on-start = 開始局面のメモ
note-was-stale = 別のタブで研究が変更されたため、まだ保存していません。ここに入力した内容を残すには、もう一度保存してください。
note-is-now = いま保存されているメモ：「{ $text }」
delete-this-study = この研究を削除
ask-delete-named = 「{ $text }」を削除しますか？
delete-study-loses = 変化とメモ、ドリルの進み具合が削除されます。元にはもどせません。必要なら、先に<a href="{ $link }">ダウンロード</a>してください。
done-delete-study = 研究を削除しました。
repertoire-legend = レパートリー
not-a-repertoire = レパートリーにしない
repertoire-for-black = 黒番のレパートリー
repertoire-for-white = 白番のレパートリー
repertoire-about = レパートリー（自分が使う手順）にすると、ドリルでくり返し練習できます。対局がどこで手順から外れたかも、ふり返りでわかります。
drill-it = ドリル
due-count = 復習 { $count }問
nothing-to-drill = このレパートリーに、いま復習する局面はありません。身についたかたしかめるため、どの局面もあとでまた出てきます。
other-played = { $other }が{ $square }に打ちました。
play-your-line = 用意した手はどこですか？
your-line-is = 用意した手は{ $square }です。
your-note = あなたのメモ：「{ $text }」
go-on-with-line = 続ける
next-line = 次の手順
open-the-study = 研究を開く
your-collections = 実戦データ用の棋譜集
collections-about = 棋譜集は、実戦の棋譜を集めたファイルです。追加すると、検討盤のとなりの「実戦データ」で、局面ごとに打たれた手とその勝敗がわかります。
where-to-get-games = このリバーシに、棋譜は付属していません。よく使われるのは、フランスオセロ連盟がサイト（ffothello.org）で公開している大会の棋譜集、WTHORです。ふだん対局しているサイトなどのPGNファイルも使えます。
add-a-collection = 棋譜集を追加
collection-name = 棋譜集の名前
collection-files = ファイル（合計{ $limit } MiBまで）。WTHOR形式では、必要な年のファイルすべてと、.jouと.trnのファイルをまとめて選んでください。
done-add-collection = 棋譜集に{ $count }局入りました。打たれた手を「実戦データ」で見られます。
delete-it = 削除
delete-the-collection = 棋譜集を削除する
delete-collection-loses = この棋譜集の{ $count }局が、実戦データから消えます。あなた自身の対局と研究は残ります。
done-delete-collection = 棋譜集を削除しました。
guess-the-move = 次の一手当て
guess-moves-of =
    { $color ->
        [black] 黒の手を当てる
       *[white] 白の手を当てる
    }
guess-now = あなたが{ $side }なら、どこに打ちますか？
guess-matches = { $square }は、実戦と同じ手です。
guess-differs = あなたの予想は{ $square }、実戦は{ $reply }でした。
guesses-done = 当てる手は、これで終わりです。
guesses-matched = { $total }手中<b>{ $count }</b>手が、実戦と同じでした。
guesses-lost = 最善手とくらべた損は、あなたの予想が<b>{ $own }</b>石、実戦の手が<b>{ $theirs }</b>石でした。
