error-did-not-work = 操作没有成功，也没有任何改动
error-unreadable = 无法识别网址或表单的内容。
error-unreadable-value = 无法识别网址或表单中“{ $text }”的值。
error-form-too-large = 表单大小超过了 { $limit } KiB 的上限。
error-cut-short = 浏览器发来的内容不完整，或者传输超时了。
error-read-only = 导入的对局不能直接落子。请在“对局”里打开它，再选择“从这里接着下”。
error-wrong-seat = { $side }现在不能进行这项操作。

error-not-found = 这里什么也没有
error-not-found-advice = 可能是网址输错了，也可能是它指向的内容已被删除，或者属于另一位玩家。
error-no-puzzle-advice = 没有这道棋题。去“练习”里另找一道吧。
error-unfinished = 这局棋还没下完
error-unfinished-advice = 下完就可以复盘了。
error-upload-gone = 这个文件已经不在了
error-upload-gone-advice = 含有多局棋的文件最多保留半小时。<a href="{ $link }">请重新选择文件。</a>

## The wrong player

error-page-of = 刚才是{ $name }的页面
error-other-player = 刚才是另一位玩家的页面
error-nobodys-page = 刚才的页面是这位玩家加入前打开的
error-other-player-advice = 打开那个页面之后，这个浏览器切换过玩家，所以操作没有生效。
error-signed-out-advice = 打开那个页面之后，这个浏览器已退出登录，所以操作没有生效。要重新登录，请<a href="{ $link }">输入登录码</a>。
error-player-gone-advice = 那位玩家已被删除，或者不在这个浏览器上，所以操作没有生效。
switch-back = 切换回{ $who }
error-named-rival-away = { $name }不在这个浏览器上
error-rival-away = 另一位玩家不在这个浏览器上
error-rival-away-advice = 双人对局共用一个棋盘，两个人必须登录同一个浏览器。操作没有生效。

## The browser

error-no-cookie = 这个浏览器禁用了 Cookie
error-no-cookie-advice = 黑白棋靠 Cookie 来认出哪局棋是你的。请允许本站使用 Cookie，然后再试一次。
error-wrong-address = 请使用安全网址
error-wrong-address-advice = 只有通过 <a href="{ $link }">{ $link }</a> 访问，黑白棋才能保存你的对局。刚才的操作没有生效。请打开这个网址，允许使用 Cookie，然后再试一次。
error-cross-site = 这个请求来自别的网站
error-cross-site-advice = 黑白棋只接受本站页面上的落子，所以操作没有生效。如果你刚才就在本站，请让服务器管理员设置公开网址（public URL）。

## The server, in the one line that the board's status has room for

brief-busy = 电脑正忙，操作没有生效。请稍后再试。
brief-not-saved = 没能保存。之前存好的棋步都还在。

## The server

error-busy = 电脑正忙
error-busy-advice = 同时找它算棋的人太多了。你的数据都还在，请稍后再试。
error-no-room-advice = 它正在收发其他大文件。操作没有生效，请稍后再试。
error-too-often = 尝试次数太多
error-too-often-advice = 请过 { $count } 分钟再试。
error-locked = 暂时无法保存
error-locked-advice = 数据库被另一个程序锁定了。之前存好的棋步都还在，请稍后再试。
error-cannot-save = 无法保存
error-cannot-save-advice = 服务器的磁盘已满或无法写入。之前存好的棋步都还在。请告诉服务器管理员。
error-database-lost-advice = 存放对局的文件已被删除或损坏。请告诉服务器管理员，日志里写有恢复的方法。
error-internal = 出了点问题
error-internal-advice = 是服务器出了错，不是你的问题。之前存好的棋步都还在，请再试一次。
error-too-many-studies = 你的研究已达到 { $limit } 份的上限。请删除一份，腾出空间。
error-too-many-collected = 你的棋谱集总共最多能存 { $limit },000 局。请删除一个棋谱集，腾出空间。
error-too-many-variations = 分析棋盘装不下更多变化了。请返回并存为研究，研究能容纳的变化多得多。
