## Settings

language = 语言
browsers-language = 跟随浏览器
board-color = 棋盘颜色
felt-green = 绿色
felt-blue = 蓝色
felt-wood = 木色
felt-plum = 紫色
felt-contrast = 高对比度
while-playing = 下棋时
setting-marks = 用“+”标出可以下的地方
setting-letters = 在棋子上标字
setting-letters-note = 你的棋子标“你”，电脑的标“电”。
setting-large = 放大格子
setting-large-note = 屏幕放不下时，棋盘可以滚动。
setting-motion = 动画
setting-motion-note = 显示落子和翻转的动画，除非设备已开启“减弱动态效果”。
setting-sound = 音效
setting-sound-note = 落子有声音，赢棋有音乐。需要启用 JavaScript。
setting-pause = 离开时自动暂停
setting-pause-note = 离开页面、关闭浏览器或半小时没有操作时暂停。
done-settings = 设置已保存。

## Players

players-and-devices = 玩家与设备
players-and-devices-about = 和别人共用这个浏览器，把对局带到别的浏览器，或者下载、删除全部对局。
who-is-playing = 谁来下棋？
player-is = { $who }
player-numbered = { $who }（{ $number }）
playing-now = （当前）
players-about = 每位玩家都有自己的对局、设置和统计，不需要密码。
your-name = 你的名字
add = 添加
name-blank = 名字不能是空白的。
name-too-long = 名字太长了，最多 { $limit } 个字符。
name-taken = 你用的浏览器上已经有人叫“{ $name }”了。
done-name = 你的名字和头像已保存。
your-data = 你的数据
download-all-mine = 下载我的全部对局和研究
delete-this-player = 删除这位玩家
ask-delete-player = 要删除“{ $name }”吗？
ask-delete-unnamed = 要删除这位玩家吗？
delete-player-loses = 这位玩家的对局、研究、棋谱集、统计、课程、棋题和设置会在所有浏览器上全部删除，而且无法恢复。建议先<a href="{ $link }">下载对局和研究</a>。
delete-player-stays-in-backups = 此前的备份里仍有这位玩家，直到备份被新的替换，或被管理员删除。
delete-player-leaves-others = 和这位玩家下过棋的人仍会保留那些对局，只是不再显示这个名字。
delete-everything = 全部删除
keep-this-player = 保留这位玩家
done-delete-player = 已删除“{ $name }”。
done-delete-unnamed = 玩家已删除。
done-delete-player-before = 这里已经没有那位玩家了。

## Devices

another-device = 在其他设备上玩
another-device-about = 在能看到你对局的浏览器上获取登录码，再到另一个浏览器上输入，两边就能共享这些对局。
get-a-code = 获取登录码
your-code = 你的登录码
code-instructions = 用另一台设备扫描二维码，或者打开 <b>{ $link }</b> 并输入登录码。登录码 { $count } 分钟内有效，只能用一次。
code-address-is-local = 这个网址只能在这台电脑上打开。想用别的设备，需要管理员先向家里的局域网开放黑白棋，才会有别的设备也能打开的网址。
qr-code = 链接的二维码
code-spent = 这个登录码已经用过或已过期，可以重新获取一个。
enter-a-code = 输入登录码
code-about = 登录码可以把一位玩家及其对局带到这个浏览器上，这里原有的玩家不受影响。
code = 登录码
continue = 继续
code-wrong = 登录码输错了、已经用过，或者已超过 { $count } 分钟。请检查一下，或者重新获取。
linked-browsers = 已关联的浏览器
browser-this = { $text }（当前）
browser-other = { $text }
browser-unknown-this = 当前浏览器
browser-unknown = 未知浏览器
sign-out = 退出登录
sign-out-revokes-token = 让某个浏览器退出登录时，由它生成的 API 令牌也会被撤销。
ask-sign-out-here = 要在这个浏览器上退出登录吗？
ask-sign-out-there = 要在 { $text } 上退出登录吗？
ask-sign-out-unknown = 要在那个浏览器上退出登录吗？
sign-out-here-loses = 退出后，这里就看不到你的对局、统计和棋题了。在你的其他浏览器上仍能看到；想回到这里，需要从那边获取登录码。
sign-out-there-loses = 退出后，那个浏览器上就看不到你的对局、统计和棋题了，除非输入新的登录码。这里不受影响。
stay-signed-in = 保持登录
done-sign-out-here = { $who }已在这个浏览器上退出登录。
done-sign-out-there = 那个浏览器已退出登录。
last-browser-stays = 你现在只关联了这一个浏览器，所以它会保持登录，否则你就打不开自己的对局了。

## API tokens

for-programmers = 开发者选项
token-about = 有了令牌，脚本就能通过 <a href="{ $link }">API</a> 以你的身份下棋、做你的棋题、修改你的名字，以及读取、添加和删除你的对局、研究和棋谱集。
have-token = 你已有一个令牌。
have-no-token = 你还没有令牌。
issue-token = 生成令牌
show-token = 显示令牌
replace-token = 更换令牌
revoke-token = 撤销令牌
your-token = 你的令牌
token-warning = 任何人拿到它，都能以你的身份下棋、做你的棋题、修改你的名字，以及读取、添加和删除你的对局、研究和棋谱集。只有这个浏览器能显示它。
token-is-elsewhere = 这个浏览器无法显示你的令牌。更换之后，就能在这里看到新令牌。
token-is-newer = 打开那个页面之后，你的令牌已经更换过，所以新令牌没有被撤销。
ask-replace-token = 要更换令牌吗？
ask-revoke-token = 要撤销令牌吗？
token-loses = 所有使用当前令牌的脚本都会失效，这个令牌也无法恢复。
done-revoke = 令牌已撤销。

## The API's reference page

api-reference = API 参考
api-first-call = 请求一步棋。不需要令牌，也不会保存任何内容：
api-conventions = 无论内容类型是什么，请求体都按 JSON 解析；遇到未知字段会拒绝请求，并指出字段名。返回的坐标一律小写，传入时不区分大小写。无棋可下时会自动跳过。所有错误都以 <a href="#Problem">Problem</a> 的形式返回。本文档另有供程序读取的 <a href="{ $link }">OpenAPI 3.1</a> 版本。
api-calls = 接口
api-shapes = 数据结构
api-optional = 可选
api-needs-token = 需要令牌。
api-takes = 请求体为 <a href="{ $link }">{ $text }</a>。
api-answers = 返回 { $number }，响应体为 <a href="{ $link }">{ $text }</a>。
api-answers-text = 返回 { $number }，响应体为文本。
api-answers-nothing = 返回 { $number }，没有响应体。
api-in-order = 请在装有 curl 和 jq 的同一个 shell 里，按顺序运行这些示例。
add-a-player = 添加玩家
their-name = 名字
choose-a-face = 选个头像
face-number = 头像 { $number }
your-name-and-face = 你的名字和头像
family = 全家人
family-stars = <b>{ $count }</b>/{ $total } 颗星
family-week = 最近 7 天
family-games =
    { $count ->
        [0] 没有下棋
       *[other] 下了 { $count } 局，赢了 { $own } 局
    }
family-puzzles =
    { $count ->
        [0] 做对 0 道棋题
       *[other] 做对 { $count } 道棋题
    }
code-name-is-here = 这个登录码属于“{ $name }”，但这个浏览器上已经有人叫这个名字了。请给这里原有的那位换个名字。
new-name-for = 给这里原有的“{ $name }”起个新名字
browser-used-at = 上次使用：{ $date } { $time } 左右。
browser-linked-at = 关联时间：{ $date } { $time }。
