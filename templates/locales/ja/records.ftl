### Why a game record cannot be read.

## Where

record-in-game-at-move = { $game }局目の{ $number }手目に誤りがあります。
record-in-game = { $game }局目に誤りがあります。
record-at-move = { $number }手目に誤りがあります。

## What

record-no-game = 対局が見つかりませんでした。読み込めるのは、f5d6c3のような手順、盤面、PGN・GGF・SGFの棋譜です。
record-too-large = 棋譜の大きさが、上限の{ $limit } MiBをこえています。
record-too-many-games = 対局の数が、上限の{ $limit },000局をこえています。
record-too-many-moves = 研究に入っている手の数が、上限の{ $limit },000手をこえています。
record-note-too-long = メモの長さが、上限の{ $limit },000文字をこえています。
record-different-starts = 開始局面がちがう対局は、1つの研究にまとめられません。
record-too-deep = 変化の入れ子が、上限の{ $limit }段をこえています。
record-pass-not-forced = { $side }には打てるマスがあるので、ここではパスできません。
record-out-of-turn = { $square }が{ $side }の手になっていますが、ここは{ $other }の番です。
record-off-board = { $text }は盤の外です。マスはa1からh8までです。
record-not-a-move = 「{ $text }」は手として読めません。
record-board-length = 盤面には64マス必要ですが、この盤面は{ $count }マスです。
record-not-a-cell = 「{ $text }」はマスの記号として読めません。黒は「X」、白は「O」、空きマスは「-」で書いてください。
record-no-side = 盤面は、ちょうど64マスのあとに手番（XかO）を書いてください。
record-other-size = 盤の大きさが{ $text }です。ここで使えるのは8×8だけです。
record-setup-during-play = 対局が始まったあとで、石が足されたり取り除かれたりしています。
record-unclosed = 棋譜が途中で切れています。閉じるための「{ $text }」がありません。
record-stray-bracket = 値の外に「]」があります。名前やコメントの中では「\]」と書いてください。
record-closed-early = 対局を閉じる「)」のあとにも続きがあります。名前やコメントの中では、「]」を「\]」と書いてください。
record-bad-tag = 「{ $text }」はPGNのタグではありません。タグは [Black "Name"] のように書きます。
record-unused = 「{ $text }」は盤面か手順のようですが、どの対局にもふくまれていません。
record-bad-row = 「{ $text }」の行が、前後の行と合いません。
record-sheet-number = 棋譜用紙には手の番号が1回ずつ必要ですが、{ $number }が抜けているか、重複しています。
record-unknown-json = このJSONはこわれているか、読み込めない形式です。読み込めるのは、オセロクエストやEgaroucidの棋譜と、「moves」に手順をそのまま書いたものです。
record-wthor-length = このWTHORファイルは{ $count }バイトのはずですが、{ $instead }バイトです。
record-names-only = このWTHORファイルには名前しか入っていません。棋譜は.wtbファイルに入っています。
record-saved-game-link = 保存した対局へのリンクには、手順が入っていません。そのページの「共有」にあるリンクを使ってください。

## Records of something else

record-of-go = これは囲碁の棋譜で、リバーシの棋譜ではありません。
record-of-chess = これはチェスの棋譜で、リバーシの棋譜ではありません。
record-of-anti = これはアンチリバーシ（石の少ないほうが勝ち）の棋譜で、通常のリバーシの棋譜ではありません。
record-with-komi = これはコミありの棋譜で、通常のリバーシの棋譜ではありません。
record-of-puzzles = これはWTHORの問題集のファイルで、棋譜ではありません。
record-other-game = これは「{ $text }」の棋譜で、通常のリバーシの棋譜ではありません。
record-is-picture = これは画像で、棋譜ではありません。
record-is-recording = これは動画か音声のファイルで、棋譜ではありません。
record-is-document = これはPDFかワープロの文書で、棋譜ではありません。
record-is-workbook = これは表計算のファイルです。CSV形式で保存してから、取り込んでください。
record-is-archive = これは圧縮ファイルです。展開してから、中の棋譜を取り込んでください。
record-is-binary = これはバイナリファイルで、棋譜ではありません。
