## Where

record-in-game-at-move = 问题出在第 { $game } 局的第 { $number } 步。
record-in-game = 问题出在第 { $game } 局。
record-at-move = 问题出在第 { $number } 步。

## What

record-no-game = 没有找到对局。可以识别的内容有：棋步（如 f5d6c3）、局面，以及 PGN、GGF 或 SGF 棋谱。
record-too-large = 棋谱大小超过了 { $limit } MiB 的上限。
record-too-many-games = 棋谱里的对局超过了 { $limit },000 局的上限。
record-too-many-moves = 这份研究里的棋步超过了 { $limit },000 步的上限。
record-note-too-long = 有一条注释超过了 { $limit },000 个字符的上限。
record-different-starts = 这些对局的初始局面不同，不能合成一份研究。
record-too-deep = 棋谱里的变化嵌套超过了 { $limit } 层的上限。
record-pass-not-forced = { $side }还有棋可下，这里不能跳过。
record-out-of-turn = 棋谱把 { $square } 记成了{ $side }的棋，但这时轮到{ $other }。
record-off-board = { $text } 不在棋盘上，坐标范围是 a1 到 h8。
record-not-a-move = “{ $text }”不是有效的棋步。
record-board-length = 局面应有 64 格，这里却有 { $count } 格。
record-not-a-cell = “{ $text }”不是有效的格子内容。请用“X”表示黑子，“O”表示白子，“-”表示空格。
record-no-side = 局面应正好有 64 格，后面再用 X 或 O 注明轮到哪一方。
record-other-size = 这个棋盘的大小是 { $text }，这里只支持 8×8。
record-setup-during-play = 棋谱在对局开始后又添加或移除了棋子。
record-unclosed = 棋谱不完整，缺少用来闭合的“{ $text }”。
record-stray-bracket = 有一个“]”不在任何属性值里。在名字或注释中，请把它写成“\]”。
record-closed-early = 表示对局结束的“)”后面还有内容。在名字或注释中，请把“]”写成“\]”。
record-bad-tag = “{ $text }”不是 PGN 标签，正确的写法如 [Black "Name"]。
record-unused = “{ $text }”看起来像局面或棋步，但不属于任何一局棋。
record-bad-row = “{ $text }”这一行和前后几行对不上。
record-sheet-number = 记录纸上每个手数都应正好出现一次，但 { $number } 缺失或重复了。
record-unknown-json = 这份 JSON 已损坏，或者不是可识别的对局。可以识别的有：Othello Quest 或 Egaroucid 的对局，以及用“moves”直接列出棋步的对局。
record-wthor-length = 这个 WTHOR 文件应为 { $count } 字节，实际为 { $instead } 字节。
record-names-only = 这个 WTHOR 文件里只有名字，对局在 .wtb 文件里。
record-saved-game-link = 已保存对局的网址不包含棋步。请使用那个页面上“分享”里的链接。

## Records of something else

record-of-go = 这是围棋的棋谱，不是黑白棋的。
record-of-chess = 这是国际象棋的棋谱，不是黑白棋的。
record-of-anti = 这是反式黑白棋（子少者胜）的棋谱，不是标准黑白棋的。
record-with-komi = 这是带贴子的黑白棋棋谱，不是标准黑白棋的。
record-of-puzzles = 这是 WTHOR 的棋题文件，不是对局文件。
record-other-game = 这是“{ $text }”的棋谱，不是标准黑白棋的。
record-is-picture = 这是图片，不是棋谱。
record-is-recording = 这是视频或音频文件，不是棋谱。
record-is-document = 这是 PDF 或 Word 之类的文档，不是棋谱。
record-is-workbook = 这是电子表格工作簿。请另存为 CSV 后再导入。
record-is-archive = 这是压缩包。请先解压，再导入里面的棋谱。
record-is-binary = 这是二进制文件，不是棋谱。
