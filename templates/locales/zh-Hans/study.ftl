### Studies, drills and collections.

your-studies = 你的研究
studies-about = 一份研究可以保存一局棋或一种开局的全部变化，每一步都能写注释。改动会随时保存。
new-study = 新建研究
import-a-study = 导入研究
import-study-paste = 粘贴 PGN 或 SGF 棋谱，可以带变化和注释
import-study-file = 也可以选择文件；选了文件就不再读取输入框
study-title = { $text }
changed-on = 修改于 { $date }
study-details = 标题、名字和开局库
title-label = 标题
done-add-studies =
    { $count ->
        [1] 研究已保存，之后的每次改动也会自动保存。
       *[other] 已保存 { $count } 份研究。
    }
add-to-study = 把这路变化加入研究
undo-deletion = 撤销上次删除
study-was-stale = 打开那个页面之后，这份研究有过改动，所以刚才的操作没有保存。这里是最新的内容，请再试一次。
add-note = 添加注释
edit-note = 编辑注释
note-on-move = 第 { $number } 步 { $square } 的注释
note-on-start = 初始局面的注释
note-was-stale = 这份研究在另一个标签页里改动过，所以这条注释还没保存。想保留你在这里输入的内容，请再保存一次。
note-is-now = 那里现在的注释是：“{ $text }”
delete-this-study = 删除这份研究
ask-delete-named = 要删除“{ $text }”吗？
delete-study-loses = 其中的变化、注释和你的背谱进度都会永久删除。建议先<a href="{ $link }">下载这份研究</a>。
done-delete-study = 研究已删除。
repertoire-legend = 开局库
not-a-repertoire = 不用作开局库
repertoire-for-black = 我执黑时的下法
repertoire-for-white = 我执白时的下法
repertoire-about = 开局库可以用来背谱，复盘时也会指出对局从哪一步起偏离了它。
drill-it = 背谱
due-count = { $count } 个待复习
nothing-to-drill = 这个开局库暂时没有要复习的内容。每个局面过一阵都会再出现，看看你记住了没有。
other-played = { $other }下了 { $square }。
play-your-line = 按你准备的变化，该下哪里？
your-line-is = 你准备的是 { $square }。
your-note = 你的注释：“{ $text }”
go-on-with-line = 继续
next-line = 下一路变化
open-the-study = 打开研究
your-collections = 供查询用的棋谱集
collections-about = 棋谱集就是收录实战对局的文件。添加之后，分析棋盘旁的“棋谱查询”会显示这些对局在任一局面下怎么下、结果如何。
where-to-get-games = 本游戏不自带棋谱。大多数棋手用的是 WTHOR，这是法国黑白棋联合会在其网站 ffothello.org 上提供的比赛棋谱库。也可以用你平时下棋的平台导出的 PGN 文件。
add-a-collection = 添加棋谱集
collection-name = 棋谱集名称
collection-files = 棋谱文件，总共不超过 { $limit } MiB。导入 WTHOR 时，请把想要的各年份文件连同 .jou 和 .trn 文件一起选上。
done-add-collection = 这个棋谱集有 { $count } 局棋，现在可以在“棋谱查询”里查看其中的下法了。
delete-it = 删除
delete-the-collection = 删除棋谱集
delete-collection-loses = 其中的 { $count } 局棋会从“棋谱查询”里移除。你自己的对局和研究都会保留。
done-delete-collection = 棋谱集已删除。
guess-the-move = 猜下一步
guess-moves-of =
    { $color ->
        [black] 猜黑方的下法
       *[white] 猜白方的下法
    }
guess-now = 如果你是{ $side }，会下哪里？
guess-matches = { $square }，和实战一样。
guess-differs = 你选了 { $square }，实战下的是 { $reply }。
guesses-done = 要猜的棋都猜完了。
guesses-matched = 共 { $total } 步，有 <b>{ $count }</b> 步和实战一样。
guesses-lost = 和最佳下法相比，你猜的下法损失 <b>{ $own }</b> 子，实战下法损失 <b>{ $theirs }</b> 子。
