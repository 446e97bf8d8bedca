# Model-translated.
# tile 格子, mine 雷, flag 旗/插旗, mine mark 地雷标记, reveal 翻开, covered 未翻开, board 棋盘, opening 空,
# chord 连开 (players' 双击 also means a double click, so it is given only as a gloss), no-guess 无猜,
# daily 每日一局, replay and ghost 录像, hint 提示, odds 概率, streak 连胜, Records 战绩, record 纪录, drill 巩固,
# Fair 公平, Strict 严格, pattern 定式, wall 墙, reduce 化简, hole 洞, chain 连锁.

language-name = 简体中文
game-title = 扫雷
verbatim = { $text }

## Boards

level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-evil = 地狱
spec-width = 宽度须在 { $min } 到 { $max } 之间，不能是 { $width }。
spec-height = 高度须在 { $min } 到 { $max } 之间，不能是 { $height }。
spec-mines = { $size } 的棋盘可放 1 到 { $max } 颗雷，不能是 { $mines } 颗。
spec-not-an-amount = “{ $text }”既不是雷数（如 40），也不是百分比（如 20%）。
spec-cannot-wrap = { $size } 的棋盘无法环绕。最接近的可用尺寸是 { $nearest }。
unwritable-shape = { $format } 只能保存普通方格，而这个棋盘的形状是{ $shape }（{ $name }）。
grid-shape-line = 第 { $line } 行：请在棋盘上方写一次形状，如“shape: hex wrap”。形状有 square、hex、knight 和 cross。
shape-square = 方格
shape-hex = 六边形
shape-knight = 马步
shape-cross = 十字
shape-wrap = 环绕
board-dimensions = { $width }×{ $height } · { $mines } 雷

## Words used on many screens

joined = { $first } · { $second }
two-sentences = { $first }{ $second }
labelled = { $label }：{ $value }
percent = { $number }%
milliseconds = { $number } 毫秒
pixels = { $number } 像素
seconds = { $number } 秒
one-of = { $page } / { $pages }
numbered = { $number }. { $name }
less = 减少{ $name }
more = 增加{ $name }
state-on = 开
state-off = 关
back = 返回
ok = 确定
cancel = 取消
open = 打开
play = 开始
pause = 暂停
menu = 菜单

## Starting up

no-window = 无法打开窗口（{ $cause }）。要在终端里玩，请运行：minesweeper console
window-lost = 游戏不得不停止（{ $cause }）。重新启动即可从上次保存处继续。
load-failed = 游戏文件加载失败

## Menu

continue-game = 继续：{ $board }，{ $seconds } 秒
best-time = 最佳 { $time }
custom = 自定义
custom-detail = 任意大小、文件或分享码
daily = 每日一局
daily-streak = { $days ->
        [0] 今天的棋盘
       *[other] 已连续 { $days } 天
    }
no-guess = 无猜
no-guess-detail = 每一局都能只靠推理解开。
grade-any = 不限
guesses = 猜测
grade = 推理难度
grade-any-detail = 生成什么难度就玩什么。
grade-easy-detail = 每次只看一个数字就够了。
grade-medium-detail = 需要结合两个或更多数字。
grade-hard-detail = 有几步要同时考虑三个或更多数字。
how-to-play = 玩法
records = 战绩
settings = 设置
open-file = 打开文件
paste-code = 粘贴分享码
quit = 退出
paste-prompt = 粘贴分享码、链接、棋盘、局面或截图
pasted-text = 粘贴的内容

## Games in progress

saves = 进行中的对局
save-progress = { $seconds } 秒 · 已翻开 { $cleared }
no-saves = 没有进行中的对局。
save-is-gone = 那一局已在别处结束，可在战绩中查看。
taken-over = 这一局已在另一个窗口中打开。点“继续”可回到这里接着玩。
daily-spoiled = 这会显示今天“每日一局”的雷，因此它不再计入成绩。
give-up = 放弃
give-up-named = 放弃：{ $board }，{ $seconds } 秒
give-up-question = 放弃这一局？
give-up-detail = { $board }（{ $seconds } 秒）将在战绩中记为放弃。如果已进行了相当一部分，连胜也会中断。

## Daily boards

past-days = 往日棋盘
past-days-detail = 每天 UTC 零点更换棋盘。往日棋盘仅供练习，不计成绩，也不计入连续天数。
previous-month = 上个月
next-month = 下个月
# In English: monday or sunday.
week-starts-on = monday
day-won = 当天获胜
day-cleared = 已解开
day-tried = 已尝试
day-in-progress = 进行中
streak-of-days = { $days ->
        [0] 暂无连续天数
       *[other] 已连续 { $days } 天
    }
next-board-in = { $hours } 小时 { $minutes } 分钟后更换棋盘
next-board-is-open = 今日棋盘已开放
share-result = 分享成绩
result-copied = 已复制，可粘贴到消息中，不会泄露棋盘。
daily-message-title = 扫雷每日一局 { $date }
daily-message-won = 获胜，用时 { $time } 秒
daily-message-lost = { $time } 秒时踩到雷

## Custom board

custom-board = 自定义棋盘
fill-screen = 铺满屏幕
recent-boards = 最近的棋盘
choose-three-bv = 指定 3BV
choose-three-bv-detail = 用于练习，不计成绩
least-three-bv = 最小
most-three-bv = 最大
three-bv-range = 3BV { $least }..{ $most }
three-bv-out-of-reach = 没有找到这种 3BV 的棋盘。可以达到的范围是 { $least }..{ $most }。
option-not-a-range = “{ $text }”不是范围。应写成 120..140 这样，小的数在前。
width = 宽度
height = 高度
mines = 雷数
as-count = 按个数
as-percent = 按百分比
custom-not-a-number = { $name }须为整数。

## Playing

new-game = 新游戏
paused = 已暂停
resume = 继续
minimap = 棋盘小地图
pan-up = 向上移动视图
pan-down = 向下移动视图
pan-left = 向左移动视图
pan-right = 向右移动视图
larger-tiles = 放大格子
tool-dig = 翻开
tool-flag = 插旗
start-here = 请从圈出的格子开始。
thinking = 正在计算…
open-a-tile-first = 请先翻开一个格子。
odds-exact = 有雷的概率（百分比）
odds-estimated = 局面过于复杂，这些百分比是估计值
odds-elsewhere = 其余各处 { $risk }%
odds-best-guess = 方框处是最佳猜测
odds-key = 格子颜色越深，越可能有雷。
generating = 正在寻找无猜棋盘…
no-board = 没有找到棋盘
no-board-detail = 这样的雷数下，也许不存在只靠推理就能解开的棋盘。普通棋盘可能需要猜。
play-ordinary = 玩普通棋盘
game-assisted = 用过辅助
game-chosen-three-bv = 指定 3BV
game-race = 录像竞速
best-no-flags = 最佳盲扫
best-efficiency = 最佳效率
export-csv = 将历史对局导出为 CSV
game-flagged-by-number = 快速插旗
game-dimmed = 数字变暗
game-counted-down = 数字递减
with-comforts = 使用了代为计数的便利功能
game-undone = 撤销过
game-retried = 重玩
game-seeded = 指定种子
game-past-day = 往日
game-barely-begun = 刚开局
game-imported = 导入
game-collected = 收藏
game-safe-first-click = 首击未开空
last-game = 上一局：{ $progress } 3BV
last-game-estimate = 预计用时 { $time } 秒
sound-on = 声音已开启
sound-off = 声音已关闭

## Result

won = 你赢了！
won-best = 新纪录！
lost = 踩到雷了
lost-by-luck = 运气不好：这里只能猜，有雷的概率是 { $risk }。
lost-by-chord = 那几格不可能全都安全。
lost-by-wrong-flag = 打叉的旗插错了，所以连开时翻到了雷。
lost-by-strictness = 严格模式下，不必猜却去猜，一定踩雷。
lost-by-guess = 这一步本不必猜，风险为 { $risk }。
lost-by-blunder = 失误：那一格可以确定是雷。
lost-with-safe-tile = { $verdict }圈出的格子是安全的。
lost-off-start = { $verdict }圈出的格子是安全的，它是这个棋盘的起点。
first-win = 这是你在这种棋盘上的第一个成绩。
best-by = 比原纪录快 { $gap } 秒。
ranked = 第 { $rank } 名，+{ $gap } 秒
today-so-far = 今天：{ $games } 局，胜 { $wins } 局
average-of-five = 近五胜平均 { $time } 秒
time = 用时（秒）
three-bv = 3BV
three-bv-per-second = 3BV/s
clicks = 点击数
clicks-detail = 翻开 + 插旗 + 连开，含无效点击
three-bv-detail = 不插旗扫完所需的最少左键数，以及已完成的部分
three-bv-per-second-detail = 每秒完成的 3BV
more-measures = 更多
measures = 各项数据
measures-detail = ZiNi、效率、STNB 等
measures-of-board = 棋盘
measures-of-play = 操作
measure-openings = 空
measure-openings-detail = 一次点击就能展开的区域数
measure-islands = 岛
measure-islands-detail = 不与任何空相邻的数字连成的片数
measure-zini = ZiNi
measure-zini-detail = 使用插旗和连开时大约最少的点击数
measure-estimate = 预计用时
measure-estimate-detail = 按当前速度扫完全盘所需的秒数
efficiency-detail = 每次点击完成的 3BV。其他程序称之为 IOE
measure-correctness = 正确率
measure-correctness-detail = 有效点击所占的比例
measure-throughput = 通量
measure-throughput-detail = 每次有效点击完成的 3BV
measure-effective-clicks = 有效点击
measure-effective-clicks-detail = 翻开了格子或首次标中雷的点击
measure-rqp = RQP
measure-rqp-detail = 用时除以速度，越低越好
measure-stnb = STNB
measure-stnb-detail = 统一衡量中级、高级和 8×8 的分数，越高越好
measure-path = 路径
measure-path-detail = 鼠标移动的距离，每格按 16 像素计
measure-no-flags = 盲扫
measure-no-flags-detail = 从未给任何雷插旗
measure-click-rate = 点击/秒
measure-chords = 连开
yes = 是
no = 否
practise-like-this = 练习类似的棋盘
ahead-by = 领先
behind-by = 落后
beat-ghost = 你赢了录像 { $gap } 秒
lost-to-ghost = 录像赢了你 { $gap } 秒
efficiency = 效率
fold-result = 收起结果
show-result = 显示结果
play-again = 再来一局
retry = 重玩本局
undo = 撤销
review = 复盘
share = 分享

## Sharing

share-board = 分享这个棋盘
share-detail = 分享码包含整个棋盘和起始格。任何人在菜单里粘贴它，就能玩同一局。
share-needs-site = 这份游戏没有可供链接的网址。分享码在哪里都能用。
share-no-address = 此页面没有固定网址，无法生成链接。请改用分享码。
share-too-large = 分享码最多容纳 100×100 的棋盘，请以文件形式分享。
send = 发送…
scan-to-open = 用手机扫一扫，即可在手机上打开。
link-cut = 这个链接有误或不完整。请重新要一次，并完整复制。
copy-code = 复制分享码
copy-link = 复制链接
copied = 已复制
copy-failed = 无法使用剪贴板，请改为把棋盘保存成文件。
save-board = 保存棋盘
save-replay = 保存录像

## Replay viewer

play-from-here = 从这里接着玩
play-replay = 播放
step-back = 上一步
step-forward = 下一步
speed = 播放速度
next-doubt = 下一处猜测或失误
timeline = 时间轴
long-pause = 长停顿
graph = 已完成 3BV 随时间的变化
hesitations = 最长的停顿
hesitated-on = { $time } 秒：{ $pattern }
hesitated-to-guess = { $time } 秒：只能靠猜
replay-tools = 录像工具
a-replay = 录像
watch = 观看
race = 竞速
watching-shows-mines = 观看会暴露雷的位置，想竞速的话请先竞速。
race-ghost = 与录像竞速
race-ghost-detail = 在同一棋盘上与它的指针比赛，不计纪录
analyse-moment = 分析此刻的局面
analyse-moment-detail = 查看概率和证明，也可以修改局面
show-on-board = 在棋盘上显示
whole-path = 完整路径
wasted-clicks = 无效点击
wasted-clicks-detail = 圈出有无效点击的格子
save-evf = EVF
save-rawvf = RAWVF
save-own = .game
analyse-game = 分析这个局面（算作辅助）
position = 局面
total-mines = 总雷数
brush = 画笔：{ $tile }
copy-text = 复制为文本
paste-position = 粘贴局面
cover-all = 全部盖上
drawing-detail = 在下方选一种格子来画，或逐行输入数字 0 到 8。最后一支画笔会用空白格填满一片区域。
show-tile = 显示
conflict-of-numbers = { $count ->
        [1] 没有任何布雷方式能满足方框里的数字。
       *[other] 方框里的 { $count } 个数字无法同时成立。
    }
conflict-of-total = 总雷数为 { $mines } 时，这些数字无法成立。请在“局面”里修改总雷数。
position-unfit = 分析板的边长须为 2 到 { $most } 格，而这个局面是 { $size }。
reviewing = 正在分析每一步… { $share }
too-large-to-review = 棋盘太大，无法逐步分析。
verdict-with-risk = { $verdict }，风险 { $risk }
replay-mode-standard = 标准模式
replay-mode-known-board = 此局的棋盘事先已知
replay-mode-cheat = 此局使用作弊模式
replay-mode-density = 此局使用密度模式
replay-mode-windows7 = 此局使用 Windows 7 模式
replay-mode-no-guess = 此局使用无猜模式
replay-mode-guessable = 此局使用可猜模式

## Records screen

no-records = 完成一局之后，成绩和录像就会出现在这里。
boards = 棋盘
sum-of-levels = 初级 + 中级 + 高级
collect-detail = 也可以导入 Arbiter 录像的 zip 文件，或把录像文件夹拖到这里。
sort-by = 排序方式
sort-date = 日期
best = 最佳用时（秒）
best-speed = 最佳 3BV/s
win-rate = 胜率
wins = 胜局
streak = 当前连胜
longest-streak = 最长连胜
unlucky-losses = 输在运气
abandoned-games = 已放弃
best-ten = 前十名
best-row = 第 { $rank } 名：{ $time } 秒 · { $speed } 3BV/s
speed-with-unit = { $speed } 3BV/s
no-best-times = 不借助辅助赢一局，成绩就会出现在这里。
trends = 走势
no-trends = 赢两局之后，就能在这里看到成绩的变化。
chart-time = 用时（秒）
chart-speed = 3BV/s
chart-average = { $wins } 胜平均：{ $value }
chart-against-three-bv = 各 3BV 的用时（秒）
chart-latest-win = 最近：{ $value } 秒
chart-spread = 用时分布
chart-median = 中位数 { $value } 秒
history = 历史对局
filter-all = 全部
filter-won = 胜
filter-lost = 负
filter-abandoned = 放弃
no-such-games = 没有这样的对局。
newer-games = 上一页
older-games = 下一页
history-won = 胜 · { $time } 秒 · { $speed } 3BV/s
history-lost = 负 · { $time } 秒
history-unlucky = 负 · { $time } 秒 · 运气不好
history-abandoned = 放弃 · { $time } 秒
patterns = 定式
patterns-of-all-boards = 定式（所有棋盘）
pattern-met = 遇到
pattern-missed = 错过
pattern-row = 遇到 { $met } 次，错过 { $missed } 次，平均 { $time } 秒
no-patterns = 不借助辅助完成一局后，这里会显示你找到和错过了哪些定式。
practise-weakest = 练习薄弱项：{ $pattern }
export = 导出数据
import = 导入数据
export-detail = 把对局、战绩、学习进度、主题和设置存为一个文件。
free-space = 释放空间
delete-replays = 删除录像
replays-not-won = 失败和放弃的对局
replays-but-best = 各棋盘最佳成绩以外的全部对局
delete-replays-question = 要删除这些录像吗？
delete-replays-detail = 用时和连胜仍会留在战绩中。录像只能通过导出文件恢复。
delete = 删除
import-settings = 导入文件中的设置
import-settings-detail = 对局已导入。文件中还有设置，其中这几项与你的不同：
keep-my-settings = 保留我的
replace-my-settings = 替换我的

## Settings

settings-display = 显示
settings-board = 棋盘
settings-sound = 声音
settings-rules = 规则
settings-controls = 操作
language = 语言
follow-system = 跟随系统
theme = 主题
theme-follows-system = 跟随系统的浅色或深色
open-theme = 打开主题或皮肤…
theme-advice = 也可以把主题或 Minesweeper X 皮肤直接拖进游戏。
theme-advice-no-drop = 可以打开主题的 zip 文件或 Minesweeper X 皮肤。
theme-installed = 已添加主题“{ $name }”。
theme-duplicate = 复制并编辑“{ $name }”
theme-copy-title = { $name }副本
theme-edit = 编辑
theme-downloading = 正在下载…
theme-edit-named = 编辑{ $name }
theme-remove = 移除
theme-remove-named = 移除{ $name }
theme-remove-question = 移除“{ $name }”？
theme-remove-moves = “{ $file }”将被移到游戏数据文件夹的“removed”中。
theme-remove-deletes = “{ $file }”将从这个浏览器中删除。以后要用，需要重新打开原文件。
theme-remove-breaks = “{ $name }”继承了它，将无法使用。
theme-removed = 已移除主题。
theme-changed-since = 它已在编辑器之外被修改，因此无法撤销这一步。
theme-kept-beside = 这个主题也在别处被修改过，那个版本已保留为“{ $file }”。
theme-not-removed = 无法移除主题：{ $cause }
interface-scale = 界面大小
reduced-motion = 减少动画
hover = 高亮指针下的格子
mark-reach = 标出数字所数的格子
mark-reach-never = 从不
mark-reach-when-far = 不相邻时
mark-reach-always = 总是
fixed-tile-size = 固定格子大小
shape = 形状
shape-hex-detail = 六边形：数字数的是相邻的六格。
shape-knight-detail = 马步：数字数的是马一步能跳到的格子。
shape-cross-detail = 十字：数字数的是上下左右各两格。
shape-wrap-detail = 每条边都与对边相连。
tile-size = 格子大小
tiles-fit = 目前格子随窗口缩放
tiles-fit-up-to = 目前格子随窗口缩放，最大 { $number } 像素
volume = 音量
muted = 静音
music = 音乐
music-none = 此主题没有音乐
music-volume = 音乐音量
first-click = 第一次点击
first-click-detail = 第一格永远不是雷
first-click-opening = 必开一片
first-click-safe = 只保证安全
question-marks = 问号标记
question-marks-detail = 右键点旗子会变成问号
question-marks-by-finger = 长按旗子会变成问号
left-click-chords = 单击数字即可连开
mine-marks = 地雷标记
mine-marks-detail = 右键点旗子会变成地雷标记
mine-marks-by-finger = 长按旗子会变成地雷标记
settings-comforts = 便利功能
flag-by-number = 快速插旗
flag-by-number-detail = 数字周围只剩雷时，点它即可全部插旗
dim-numbers = 已完成的数字变暗
dim-numbers-detail = 并框出旗子过多的数字
count-down = 数字递减
count-down-detail = 数字显示还差几面旗
comforts-are-noted = 成绩照常计入，并注明用过的便利功能。
vibration = 振动
vibration-detail = 插旗和踩雷时振动
settings-speed = 竞速
desk = 竞速工作台
desk-detail = 使用“经典”主题和小格子，并把以下各项都调为适合竞速
hints-in-play = 提示和概率
hints-in-play-detail = 关闭后，就不会因误按按键而让成绩作废
small-beginner = 初级 8×8
small-beginner-detail = 与世界排名一致，取代 9×9
hug-board = 窗口贴合棋盘
live-measures = 实时数据
live-measures-detail = 显示在棋盘旁。还能创纪录时，不显示与雷位有关的数据
restart-on-loss = 踩雷后立即重开
restart-on-loss-detail = 不显示结果
left-click-chords-detail = 旗插够后翻开周围其余的格子，俗称“双击”
swap-buttons = 交换鼠标左右键
long-press = 长按时间
keys = 按键
site = 网页版地址
press-a-key = 请按一个键…
key-none = 无
key-space = 空格
key-enter = 回车
key-escape = Esc
key-taken = “{ $key }”键不再用于“{ $command }”。
reset-keys = 恢复默认按键

## What keys do

intent-up = 上
intent-down = 下
intent-left = 左
intent-right = 右
intent-open = 翻开或连开
intent-flag = 插旗
intent-mine-mark = 地雷标记
intent-question-mark = 问号
intent-new-game = 新游戏
intent-back = 暂停或返回
intent-hint = 提示
intent-hint-back = 提示的上一步
intent-odds = 概率
intent-undo = 撤销踩雷的一步
intent-pencil = 铅笔
intent-zoom-in = 放大
intent-zoom-out = 缩小
intent-whole-board = 显示全盘
intent-mute = 静音
intent-full-screen = 全屏

## How to play

guide-goal = 翻开所有不是雷的格子就能获胜。第一次点击总是安全的。
guide-numbers = 看懂数字
guide-numbers-detail = 数字表示它周围八个格子里有几颗雷。
guide-flags = 给雷插旗
guide-flags-detail = 如果 1 的周围只剩一个没翻开的格子，那就是雷，插上旗。
guide-chords = 用连开提速
guide-chords-detail = 数字周围的旗插够以后，点它就能一次翻开周围其余的格子。这就是连开，俗称“双击”。
guide-mouse = 鼠标
guide-mouse-detail = 左键翻开，右键插旗。左右键同按、中键或 Shift+左键都能连开。大棋盘上用滚轮平移，Ctrl+滚轮缩放。
guide-keyboard = 键盘
guide-keyboard-detail = 方向键移动。翻开：{ $open }。插旗：{ $flag }。地雷标记：{ $mine }。问号：{ $question }。提示：{ $hint }。新游戏：{ $new }。暂停：{ $back }。
guide-touch = 触屏
guide-touch-detail = 轻点翻开，长按插旗；“翻开 / 插旗”开关可以对调两者。拖动平移，双指缩放。
guide-gamepad = 手柄
guide-gamepad-detail = 十字键或左摇杆移动。下方按键翻开，左侧按键插旗，上方按键提示，右侧按键返回。扳机键缩放。
guide-stuck = 卡住了？
guide-stuck-detail = 每按一次“提示”就多说一点：看哪里、证明的每一步、怎么走。“概率”会显示每个格子的风险。用过它们的对局不计入纪录。
guide-figures = 3BV 与效率
guide-figures-detail = 3BV 是扫完一局最少需要的左键次数。3BV/s 是你的速度，效率是 3BV 除以你的点击次数。

## For screen readers

face-covered = 未翻开
face-flag = 旗
face-mine-mark = 地雷标记
face-question = 问号
face-open = { $mines ->
        [0] 空白
       *[other] { $mines }
    }
say-tile = 第 { $row } 行第 { $col } 列：{ $face }。
say-marked = { $tile }剩余 { $left } 颗雷。
say-opened = { $tile }翻开了 { $opened } 格。
say-won = 你赢了，用时 { $seconds } 秒。
say-lost = 踩到雷了，本局结束。
say-start = 这个棋盘要从圈出的格子开始：第 { $row } 行第 { $col } 列。

## Hints: where to look

hint-look = 看看{ $place }的数字。
hint-look-count = 先数一数雷，再看{ $place }。
hint-look-wrong-mark = 检查一下{ $place }的标记。
in-the-circle = 圆圈里
around-place = 第 { $row } 行第 { $col } 列附近
with-pattern = { $words }定式：{ $pattern }。

## Hints: why

hint-why-satisfied =
    { $number ->
        [0] 0 的周围没有雷，所以这一格是安全的。
       *[other] 这一格旁边的 { $number } 已经挨着 { $number } 颗确定的雷，所以它周围其余的格子都安全。
    }
hint-why-needs-all =
    { $number ->
        [1] 这个 1 周围只有一个未翻开的格子，所以那一格是雷。
       *[other] 这个 { $number } 周围只有 { $number } 个未翻开的格子，所以每一格都是雷。
    }
hint-why-needs-rest = 排除安全的格子后，这一格旁边的 { $number } 剩下的格子必须全是雷。
hint-other-number = 附近的 { $number }
hint-same-number = 另一个 { $number }
hint-why-overlap-safe = 这一格旁边的 { $number } 所缺的 { $shared } 颗雷，必在它与{ $other } 共有的格子里，所以它其余的格子都安全。
hint-why-overlap-mine = 这一格旁边的 { $number } 与{ $other } 最多共用 { $shared } 颗雷，所以它其余的格子都是雷。
hint-why-after-certain = 除去已确定的格子：{ $why }
hint-why-several-safe = 如果这一格是雷，这 { $clues } 个数字就无法同时成立。
hint-why-several-mine = 如果这一格不是雷，这 { $clues } 个数字就无法同时成立。
hint-why-count-safe = 如果这一格是雷，这些数字就与总雷数 { $mines } 对不上。
hint-why-count-mine = 如果这一格不是雷，这些数字就与总雷数 { $mines } 对不上。
hint-why-total-safe = 棋盘上没有雷，所以每一格都安全。
hint-why-total-mine = 未翻开的格子和雷一样多，所以每一格都是雷。
hint-why-guess = 没有必定安全的格子；这一格的风险为 { $risk }，猜它最有希望获胜。
hint-why-estimate = 局面太复杂，无法精确计算；这一格看起来最安全，风险约为 { $risk }。
hint-why-coin-toss = 之后无论怎么走都解不开这处二选一，不如现在就猜。

## Hints: the move

hint-move-safe = 翻开第 { $row } 行第 { $col } 列：它是安全的。
hint-move-wrong-mark = 第 { $row } 行第 { $col } 列标错了：请取消标记并翻开它。
hint-move-mine = 在第 { $row } 行第 { $col } 列插旗：它是雷。
hint-move-chord = 在第 { $row } 行第 { $col } 列连开：这样更省点击。
hint-move-guess = 试试第 { $row } 行第 { $col } 列：有雷的概率为 { $risk }。
hint-move-estimate = 试试第 { $row } 行第 { $col } 列：有雷的概率估计为 { $risk }。
hint-ringed-safe = 翻开圈出的格子：它是安全的。
hint-ringed-wrong-mark = 圈出的格子标错了：请取消标记并翻开它。
hint-ringed-mine = 在圈出的格子插旗：它是雷。
hint-circled-chord = 在圈出的数字上连开：这样更省点击。
hint-so-mine = 所以圈出的格子是雷。
hint-so-safe = 所以圈出的格子是安全的。
hint-too-few-clicks = 剩余的点击次数不够了。重玩后，提示会指出走法。
hint-next = 下一步
hint-to-last-step = 跳到最后一步
hint-close = 关闭提示
hint-lesson = 课程：{ $pattern }
why = 为什么？

## Hints: the steps of a proof

count-of-mines = { $count } 颗雷
count-of-more-mines = { $count } 颗雷
less-found = { $mines }（{ $number } − 已找到 { $found }）
number-boxed = 方框里的 { $number }
number-circled = 圆圈里的 { $number }
number-at = { $place } 处的 { $number }
with-numbers = { $words }数字：{ $tiles }。
with-neighbors = { $words }所数的格子：{ $tiles }。
with-mines = { $words }雷：{ $tiles }。
with-safe = { $words }安全：{ $tiles }。
with-counter = { $words }剩余：计数器的 { $whole } − 已画出的 { $found } = { $left }。
with-total = { $words }剩余：总数 { $whole } − 已找到 { $found } = { $left }。
step-full = { $name } 周围已经有 { $mines } 颗雷，所以它其余的格子都安全。
step-needs-all = { $name } 还需要 { $needs }，而它只剩 { $tiles ->
        [1] 1 个格子，所以那一格是雷。
       *[other] { $tiles } 个格子，所以每一格都是雷。
    }
step-single-numbers = 数字周围的格子数正好等于所需雷数时，它们都是雷。这样可找到 { $found } 颗。
step-overlap-safe = { $more } 还需要 { $needs }，只能在它与 { $fewer } 共有的格子里。这样 { $filled } 就满了，它其余的格子都安全。
step-overlap-mine = { $fewer } 只允许共有的格子里有 { $shared }。{ $more } 还需要 { $needs }，所以它其余的格子都是雷。
step-overlap-both = { $fewer } 只允许共有的格子里有 { $shared }。{ $more } 还需要 { $needs }，所以它独有的格子是雷，另一边的格子安全。
step-none-left = 雷已经找齐了，所以其余的格子都安全。
step-few-left = 这些数字至少需要 { $needed }，而剩下的雷正好是 { $left } 颗。所以其余的格子都安全。
step-all-left = { $left ->
        [1] 还剩 1 颗雷，格子也只剩 1 个，所以那一格是雷。
       *[other] 还剩 { $left } 颗雷，格子也只剩这么多，所以每一格都是雷。
    }
step-many-left = 剩下的 { $left } 颗雷里，这些数字最多容纳 { $held } 颗。所以其余 { $others } 个格子必定是雷。
step-tangled-safe = 如果这一格是雷，这 { $clues } 个数字就与总雷数对不上。
step-tangled-mine = 如果这一格不是雷，这 { $clues } 个数字就与总雷数对不上。
step-suppose-mine = 假设这一格是雷。
step-suppose-safe = 假设这一格安全。
step-if-so = 那么：{ $step }
step-so-safe = { $clash }所以假设为雷的那一格其实安全。
step-so-mine = { $clash }所以假设安全的那一格其实是雷。
clash-full = 可是这样 { $name } 周围就有 { $mines }，太多了。
clash-no-room = 可是这样 { $name } 还需要 { $needs }，却{ $tiles ->
        [0] 没有格子可放了
       *[other] 只剩 { $tiles } 个格子
    }。
clash-overlap = 可是这样 { $more } 还需要 { $needs }，而 { $fewer } 只给它留下 { $room } 颗的位置。
clash-too-many = 可是这样雷就超过总数了。
clash-few-left = 可是这样一来，这些数字至少需要 { $needed }，而雷只剩 { $left } 颗。
clash-many-left = 可是这样还剩 { $left }，却只放得下 { $room } 颗。
clash-tangled = 可是这样一来，这些数字就无法同时成立。

## Hints: where nothing is safe

guess-needed = 没有必定安全的格子，只能猜了。
guess-coin-toss = 没有必定安全的格子。这是真正的二选一。
guess-not-found = 没有找到安全的格子，可能只能猜了。
guess-ringed = 试试圈出的格子。{ $why }
guess-at = 试试第 { $row } 行第 { $col } 列。{ $why }
guess-safest = 它的风险是 { $risk }，没有更安全的格子了。
guess-unavoidable = 它的风险是 { $risk }。之后的数字都解不开这里，不如现在就猜。
guess-telling = 它的风险是 { $risk }。另有一格只有 { $least }，但这一格的数字更可能打开局面。
guess-wins-most = 它的风险是 { $risk }，在所有收尾方法中胜率最高。

## Patterns

pattern-one-number = 单个数字
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-reduced-1-1 = 化简后的 1-1
pattern-reduced-1-2 = 化简后的 1-2
pattern-reduced-1-2-1 = 化简后的 1-2-1
pattern-reduced-1-2-2-1 = 化简后的 1-2-2-1
pattern-corner = 拐角
pattern-hole = 洞
pattern-overlap = 重叠
pattern-chain = 连锁
pattern-suppose = 假设法
pattern-mine-count = 数雷
pattern = 定式

## Learn

learn = 学习
offer-tutorial = 第一次玩？一分钟学会
shape-lesson = 一分钟学会
shape-lesson-offer = 第一次玩这种形状？
decline-tutorial = 不用教程，谢谢
course = 课程
practice = 练习
practise = 去练习
start-course = 开始：{ $title }
go-on-with = 下一课：{ $title }
lessons-done = 已完成 { $done }/{ $lessons } 课。顺序不限。
practice-patterns = 按定式练习，题目无穷
your-weakest = 你的薄弱项
drills = 你自己的失误
drills-detail = 对局中每一次多余的猜测和失误都会回到这里，间隔越来越长，直到你掌握为止。
drills-due = 待练 { $count } 题
drills-due-now = 现在该练
drills-waiting = 以后再练
drills-known = 已掌握
start-drills = 开始巩固
drills-done = 暂时没有要巩固的题了。
studying-games = 正在分析你的对局… 还剩 { $count } 局。
next = 继续
skip = 跳过
done = 完成
previous-page = 上一页
next-lesson = 下一课
more-lessons = 更多课程
back-to-game = 回到对局
solved = 已解出
clicks-left = 剩余点击
task-look = 在棋盘上试一试，然后继续。
task-open-one = 翻开一个必定安全的格子。
task-open-all = 翻开这些数字能证明安全的所有格子。
task-flag-all = 给这些数字能证明的所有雷插旗。
task-clear = 不靠猜测扫完棋盘。
task-clear-within = 不靠猜测，在 { $clicks } 次点击内扫完棋盘。
task-guess = 没有必定安全的格子。请选出最佳猜测。
task-drill-safe = 圈出的格子那一步走错了。请找出一个安全的格子。
task-drill-mine = 圈出的格子那一步翻开了数字可以证明的雷。请给它插旗。
tiles-to-find = 还差 { $count } 个。
answer-right = 答对了。
answer-best-guess = 这是最佳猜测，风险为 { $risk }。现在每个格子都标出了风险。
answer-out-of-clicks = 点击次数用完了。还有更省的走法。
answer-may-be-mine = 这一格可能是雷：图中这样布雷符合每一个数字。它的风险为 { $risk }。
answer-may-be-safe = 这一格不一定是雷：图中的布雷方式没有用到它，也符合每一个数字。
answer-is-mine = 这一格必定是雷。没关系，换一格试试。
answer-flag-it = 那是雷，应该插旗。{ $flag }
answer-is-safe = 这一格不可能是雷。图中是一种可能的布雷方式。
answer-reveal-it = 那一格是安全的，不用插旗。{ $open }
answer-better-guess = { $words }还有更好的猜法。
this-lesson-done = 这一课完成了。
tutorial-done = 你已经学会怎么赢了。
course-done = 这是最后一课。去挑战高级吧。
to-open-click = 点击格子即可翻开。
to-open-right-click = 右键点击格子即可翻开。
to-open-tap = 轻点格子即可翻开。
to-open-key = 用方向键移动，按 { $keys } 翻开。
to-open-gamepad = 用十字键移动，按下方按键翻开。
to-flag-click = 点击格子即可插旗。
to-flag-right-click = 右键点击格子即可插旗。
to-flag-hold = 长按格子即可插旗。
to-flag-key = 移到格子上，按 { $keys } 插旗。
to-flag-gamepad = 移到格子上，按左侧按键插旗。
to-chord-click = 点击数字即可连开。
to-chord-both-buttons = 在数字上同时按左右键即可连开。
to-chord-tap = 轻点数字即可连开。
to-chord-key = 移到数字上，按 { $keys } 连开。
to-chord-gamepad = 移到数字上，按下方按键连开。

## Lesson files

fault-on-line = 第 { $line } 行：{ $cause }
fault-too-long = 一节课最多 { $pages } 页、{ $kibibytes } KiB。
fault-no-title = 课程应以“lesson:”和标题开头。
fault-no-page = 这节课没有任何一页。请用 show:、open:、open-all:、flag:、clear: 或 guess: 开始一页。
fault-unexpected = “{ $text }”不应出现在这里。
fault-not-a-count = “{ $text }”不是整数。
fault-no-board = 这一页没有棋盘。
fault-not-a-tile = “{ $text }”不是格子。请用 0 到 8、点号、*、F、M 或 S，并把每页的文字写在一行里。
fault-ragged = 这一行有 { $found } 格，而第一行有 { $expected } 格。
fault-too-large = 课程的棋盘最多 { $max } 行、{ $max } 列。
fault-wrong-number = 第 { $col } 列的数字与周围的雷不符。
fault-beside-zero = 第 { $col } 列的 0 旁边有未翻开的格子，而 0 会自动翻开它。
fault-unproven = 数字无法证明第 { $col } 列的格子。
fault-no-answer = 这一页没有能由数字证明的答案。
fault-too-tangled = 到这里为止的棋盘过于复杂，无法检查。请缩小棋盘，或把课程拆开。
fault-no-need-to-guess = 这里有必定安全的格子，不需要猜。
fault-too-few-clicks = 没有找到在 { $clicks } 次点击内获胜的方法。
fault-other-idea = 这里最简单的解法是“{ $idea }”，而不是本课要教的解法。

## Impossible positions

contradiction-number = 没有任何布雷方式能同时满足第 { $row } 行第 { $col } 列及其附近的数字。
contradiction-total = 总雷数为 { $mines } 时，没有任何布雷方式能满足这些数字。

## No-guess boards

no-guess-not-found = 没有找到符合要求的无猜棋盘。请减少雷数、换一个推理难度，或改玩普通棋盘。
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难

## Records

mode-classic = 普通
mode-fair = 公平
mode-strict = 严格
mode-classic-detail = 有时只能靠猜，猜错就输。
mode-fair-detail = 只能靠猜时，一定猜得对。
mode-strict-detail = 不必猜却去猜，一定踩雷。
rules-too-large = 公平和严格模式的棋盘最多 { $most } 格，而这个棋盘有 { $tiles } 格。
rules-set-aside = 棋盘超过 { $most } 格时，公平和严格模式不生效。
too-tangled-to-rule = 这个局面太复杂，无法精确计算，所以这一步按雷原本的位置处理。
fair-guess = 没有必定安全的格子。在公平模式下，这时凡是可能安全的格子都安全。
fair-guess-ringed = 比如，翻开圈出的格子。
fair-guess-by-place = 比如，翻开第 { $row } 行第 { $col } 列。
console-missed = 走这一步之前，另有一格必定安全：
mode-daily = 每日一局
verdict-proven = 确定安全
verdict-forced-guess = 被迫猜测
verdict-needless-guess = 多余的猜测
verdict-blunder = 失误
record-damaged = 这份对局存档已损坏或不完整。
record-newer = 这局游戏由更新版本的扫雷保存（格式 { $version }），请升级后再打开。

## Storage

storage-unavailable = 无法使用存储（{ $cause }）。你可以继续玩，但未能保存的内容会在关闭游戏后丢失。
storage-full = 存储空间已满。你可以继续玩，但如果不释放空间或导出数据，新内容会在关闭游戏后丢失。
storage-is-full = 存储空间已满
storage-has-room = 空间已足够，所有内容均已保存。
storage-may-not-last = 浏览器可能会清除你的战绩：Safari 会在一周未访问后清除，安装的应用里也可能没有这些数据。导出即可留一份备份。
storage-may-not-last-in-frame = 在其他网站的页面里，Safari 等浏览器可能会在退出时清除你的战绩。导出即可留一份备份。
storage-newer = { $file } 来自更新版本的扫雷，已原样保留。升级后即可使用。
storage-damaged = { $file } 已损坏，未能加载。原文件保留在 { $copy }。
storage-damaged-settings = settings.toml 第 { $line } 行无法读取。其余设置已加载，原文件保留在 { $copy }。
settings-unknown-key = settings.toml：“{ $key }”不是设置项，已忽略。
settings-unknown-value = settings.toml：“{ $value }”不能用作“{ $key }”的值，已忽略。
storage-damaged-history = { $file } 的一部分已损坏，损坏的内容保留在 { $copy }。其余记录已加载。
storage-restored = 战绩中缺少 { $count } 局游戏，已根据录像恢复。
storage-no-replay = 这局游戏的录像已无法查看。
storage-importing = 正在导入
storage-exporting = 正在导出
storage-deleting = 正在删除录像
storage-deleted = 已删除 { $count } 个录像。
storage-export-left-out = 未导出 { $file }：它无法读取、超过 256 MiB，或链接到主题之外。
storage-imported = 导入完成：新增 { $count } 局战绩、{ $saves } 局进行中的游戏和 { $themes } 个主题。
storage-import-unreadable = 导出文件中有 { $count } 个文件已损坏或来自更新的版本，已跳过。
storage-imported-replays = 已恢复 { $count } 个录像。
storage-collected = 已向“战绩”的收藏添加 { $count } 个录像，另有 { $known } 个已存在。
storage-collected-unreadable = 有 { $count } 个文件不是有效的录像，已跳过。
storage-import-full = 存储空间已满，导入已停止。已添加 { $count } 局，还有 { $left } 个文件未保存。请释放空间后重新导入。
storage-import-failed = 无法使用存储（{ $cause }），导入已停止。已添加 { $count } 局，还有 { $left } 个文件未保存。
storage-import-cut-short = 游戏在导入完成前被关闭了。重新导入该文件即可补上其余内容。
storage-import-damaged = 这份导出文件已损坏或不完整，未导入任何内容。
storage-import-newer = 这份导出文件来自更新版本的扫雷，请升级后再导入。
storage-import-too-large = 这份导出文件超过 { $mebibytes } MiB，未导入任何内容。

## Language files

open-language = 打开语言文件…
language-added = 已将 { $file } 添加到语言列表。
language-replace-question = 你已有另一个 { $file }。要用这个替换它吗？
language-replace = 替换
language-not-imported = 导出文件中有另一个 { $file }，已保留你现有的文件。
language-remove = 移除 { $file }
language-removed = 已移除 { $file }。
language-unreachable = 无法下载此语言。请检查网络连接，然后重新选择。仍然失败的话，请刷新页面。
language-bad-name = 语言文件须以语言标签命名，如 it.ftl 或 pt-PT.ftl。
language-no-messages = 其中没有本游戏的任何词条。
language-syntax = 此处无法识别为词条，已忽略。
language-too-long = 连同它引用的内容，此处过长，已忽略。
language-unknown-message = “{ $id }”不是本游戏的词条，已忽略。
language-unknown-placeholder = 词条“{ $id }”没有名为“{ $name }”的占位符，该词条已忽略。

## Themes

theme-name-dark = 深色
theme-name-light = 浅色
theme-name-classic = 经典
theme-name-contrast = 高对比度
theme-name-meadow = 草甸
theme-name-night-sea = 夜海

## Theme editor

editor-colors = 颜色
editor-pictures = 图片
editor-sounds = 声音
editor-share = 分享
editor-tiles = 格子
editor-numbers = 数字
editor-marks = 标记与地雷
editor-interface = 棋盘周围
editor-code = 颜色代码
editor-code-detail = 请写成 #4cc2a5 的形式
editor-hue = 色相
editor-saturation = 饱和度
editor-lightness = 明度
editor-opacity = 不透明度
editor-pictures-detail = PNG、JPEG、WebP、GIF 或 BMP。格子适合用 192 像素的正方形。
editor-sounds-detail = MP3、FLAC、M4A、Ogg Vorbis 或 WAV，最长 10 秒。音乐可以是整首歌。
editor-replace = 替换{ $name }
editor-replace-short = 替换…
editor-hear = 试听{ $name }
editor-awaited = 请选择文件，或拖放到此处
editor-name = 名称
editor-author = 作者
editor-license = 许可证
editor-export = 导出为 zip
editor-folder = 打开主题文件夹
editor-no-warnings = 所有内容都清晰易读。
editor-more-warnings = 另有 { $count } 条，见“分享”。
part-covered = 未翻开的格子
part-pressed = 按下的格子
part-open = 已翻开的格子
part-number = 数字 { $number }
part-flag = 旗子
part-mine-mark = 地雷标记
part-question = 问号
part-mine = 地雷
part-exploded = 爆炸的格子
part-wrong-flag = 插错的旗子
part-background = 背景
part-frame = 边框
part-logo = 标志
part-hex-covered = 未翻开的六边形
part-hex-pressed = 按下的六边形
part-hex-open = 已翻开的六边形
part-faces = 表情
part-digits = 计数器数字
part-flag-frames = 插旗动画
part-explosion-frames = 爆炸动画
part-win-particles = 胜利粒子
part-loss-particles = 失败粒子
color-background = 背景
color-frame = 边框
color-hover = 指针悬停
color-panel = 卡片
color-control = 按钮
color-outline = 描边
color-text = 文字
color-text-muted = 说明文字
color-accent = 强调色
color-on-accent = 强调色上的文字
color-danger = 危险
color-success = 成功
color-warning = 警告
sound-reveal = 翻开一格
sound-cascade = 翻开一片
sound-mark = 放置标记
sound-unmark = 清除标记
sound-chord = 连开
sound-hint = 提示
sound-loss = 失败
sound-win = 胜利
sound-button = 按钮
sound-music = 音乐

## Themes that do not load

theme-unknown = 没有名为“{ $name }”的主题。现有主题：{ $known }。
theme-circle = 这些主题循环继承：{ $circle }。
theme-not-found = 找不到这个文件或文件夹。
theme-unreadable = 无法读取：{ $detail }
theme-edit-by-hand = 它的 theme.toml 有错误，或者写法使编辑器无法添加内容。请用文本编辑器修改。
theme-not-fetched = 尚未下载。请先选择它一次。
theme-unreachable = 无法下载此主题。请检查网络连接，然后重新选择。仍然失败的话，请刷新页面。
theme-not-a-file = 这不是普通文件。
theme-not-a-theme = 这不是主题。主题可以是文件夹、zip 文件，或 BMP、PNG 格式的 Minesweeper X 皮肤。
theme-not-a-skin = Minesweeper X 皮肤应为 144×122 像素，或按比例放大。这张图片是 { $width }×{ $height }。
theme-no-manifest = 其中没有 theme.toml。
theme-missing-file = 主题中没有文件“{ $path }”。
theme-outside = “{ $path }”指向主题文件夹之外。请把文件复制到文件夹内，再填写相对路径。
theme-huge-file = 文件超过了 { $max } MiB。
theme-huge-archive = 主题解压后超过了 { $max } MiB。
theme-huge-picture = 图片为 { $width }×{ $height } 像素，每边最多 { $max } 像素。
theme-bad-archive = zip 文件已损坏、设有密码，或使用了不支持的压缩方式。
theme-bad-picture = 这不是 PNG、JPEG、WebP、GIF 或 BMP 图片，或者已损坏。
theme-other-picture = 这是 { $format } 文件。请把图片保存为 PNG、JPEG、WebP、GIF 或 BMP。
theme-bad-sound = 这不是 MP3、FLAC、M4A、Ogg Vorbis 或 WAV 声音，或者是空的或已损坏。
theme-other-sound = 这是 { $format } 文件。请把声音保存为 MP3、FLAC、M4A、Ogg Vorbis 或 WAV。
theme-bad-font = 这不是含拉丁字母的 TrueType 或 OpenType 字体，或者文件已损坏。
theme-uneven-strip = 这张图片应横排 { $cells } 个等宽的图案，宽度须能被 { $cells } 整除，而它是 { $width }×{ $height } 像素。
theme-uneven-sequence = 此图片由最多 { $max } 个正方形并排组成，宽度须为高度的整数倍（1 至 { $max } 倍）。它是 { $width }×{ $height } 像素。
theme-long-sound = 音效超过了 { $max } 秒。
theme-syntax = 每项设置只写一次，格式为 key = "value"，不要漏掉引号（{ $detail }）。
theme-key-too-long = 这个键里的点太多了。
theme-no-version = 文件开头必须有这一行：version = { $version }
theme-newer = 主题的格式版本是 { $found }，本游戏最高支持版本 { $version }。请更新游戏。
theme-unknown-key = 无法识别设置项“{ $key }”。此处可用：{ $known }。
theme-wants-section = “{ $key }”是小节标题，应单独一行写作 [{ $key }]。
theme-wants-text = “{ $key }”的值应是带引号的文字。
theme-wants-color = “{ $key }”的值应是颜色，例如 "#4cc2a5"。
theme-wants-number = “{ $key }”的值应是 0 到 { $max } 的整数。
theme-wants-switch = “{ $key }”的值应是 true 或 false，不带引号。
theme-wants-picture = “{ $key }”需要一张图片。请填写文件名，或删除这一行。
theme-wants-fewer = “{ $key }”列出的文件过多，上限为 { $max } 个。

## Themes that could be better

theme-not-utf8 = 有些字符无法识别。请以 UTF-8 编码保存文件。
theme-faint-text = “{ $ink }”在“{ $ground }”上的对比度为 { $ratio }:1，文字需要 { $min }:1。
theme-faint-number = 数字 { $number } 在格子上的对比度为 { $ratio }:1，数字需要 { $min }:1。
theme-same-tiles = 未翻开与已翻开的格子难以区分。
theme-faint-flag = 旗子与所在的格子难以区分。
theme-same-numbers = 数字 { $first } 和 { $second } 的颜色几乎相同。
theme-merging-numbers = { $kind }玩家难以区分数字 { $first } 和 { $second } 的颜色。
theme-protanopia = 红色盲
theme-deuteranopia = 绿色盲
theme-tritanopia = 蓝色盲

## The theme command

help-theme = 列出、创建、检查和打包主题
help-theme-list = 列出内置主题和你的主题
help-theme-new = 在数据文件夹中新建自己的主题
help-theme-check = 找出主题中的错误和看不清的地方
help-theme-pack = 把主题打包为 zip，以便分享
help-arg-from = 要复制的主题；默认为 dark
help-arg-zip = 写入的位置；默认为 NAME.zip
help-arg-theme-name = 主题及其文件夹的名称
theme-row = { $name }  { $about }
theme-error = 错误：{ $problem }
theme-bad-name = “{ $name }”不能用作主题名称。名称最多 { $max } 个字符，可含文字、数字、空格、- 和 _，须以文字或数字开头，且不能是 Windows 的保留名称。
theme-taken = 已有名为“{ $name }”的主题，请换一个名称。
theme-zip-exists = { $file } 已存在。如需覆盖或写入其他文件，请用 --out 指定。
theme-cannot-create = 无法创建 { $folder }：{ $detail }
theme-created = 已创建 { $folder }
theme-next-step = 在“设置 > 主题”中选择“{ $name }”，然后修改该文件夹中的文件。每次保存后，游戏会立即更新。
theme-failed = “{ $name }”有 { $errors } 个错误，无法加载。
theme-passed = “{ $name }”没有错误，{ $warnings ->
        [0] 也没有警告
       *[other] 有 { $warnings } 条警告
    }。

## Files and the clipboard

file-problem = { $file }：{ $cause }
file-problem-on-line = { $file } 第 { $line } 行：{ $cause }
file-over-kib = 文件超过了 { $max } KiB。
file-unwritable = 无法修改：{ $detail }
platform-too-large = “{ $name }”太大，无法打开。上限为 { $max } MiB。
platform-too-many-files = “{ $name }”里的文件超过 { $max } 个，无法作为主题打开。
platform-no-file-manager = 无法启动文件管理器。文件夹位于 { $path }
platform-unreadable = 无法读取“{ $name }”：{ $cause }
platform-no-file-dialog = 当前桌面没有文件对话框。请把文件拖到窗口上，或在命令行中指定。
platform-no-file-dialog-or-drop = 当前桌面没有文件对话框。请在命令行中指定文件。
platform-saved = 已保存到 { $path }
platform-not-saved = 无法保存 { $path }：{ $cause }
platform-clipboard-empty = 剪贴板里没有文字，也没有图片。
platform-clipboard-failed = 无法读取剪贴板：{ $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = 扫雷：无猜棋盘、有理有据的提示，还有录像复盘。
page-loading = 正在加载…
page-starting = 正在启动…
page-reload = 重新加载
page-no-script = 本游戏需要 JavaScript，请启用后重新加载。
page-no-webgl = 本游戏需要 WebGL2
page-no-webgl-advice = 请在浏览器设置中开启硬件加速，或换用较新的浏览器。
page-no-wasm = 此浏览器无法运行本游戏
page-no-wasm-advice = 请使用较新的浏览器，并启用 WebAssembly。
page-download-failed = 游戏下载失败
page-download-failed-advice = 请检查网络连接，然后重试。
page-crashed = 游戏已停止运行
page-crashed-advice = 出了点问题。重新加载后可从上次保存的地方继续。
page-graphics-lost = 浏览器重置了图形功能
page-graphics-lost-advice = 重新加载后可从上次保存的地方继续。
page-open-title = 打开棋盘、录像、课程、主题或语言文件
page-open = 选择文件
page-copy-title = 复制这段文字
page-copy = 复制
page-share = 发送
page-cancel = 取消

## Board and replay files

file-empty = 文件是空的。
file-too-long = 文件超过 { $limit } MiB，无法打开。
file-unrecognized = 这不是分享码、文本棋盘，也不是完整的 MBF、ABF、AVF、MVF、RMV、EVF 或 RAWVF 文件。它可能已损坏，或是不支持的格式。
file-picture = 这是图片。要从中读取局面，请在窗口中打开，或交给“minesweeper analyze”。
file-is-position = 这是一个局面，没有写明雷的位置。请交给“minesweeper analyze”，或在窗口中打开。
file-is-board = 这是写明了雷的棋盘，不是局面。请交给“minesweeper inspect”，或直接玩。
file-is-replay = 这是录像，不是局面。请交给“minesweeper review”或“minesweeper inspect”，或直接观看。
file-is-finished-game = 这一局已经结束，没有可分析的内容。请提供更早的一行或存档。
link-without-board = 这个链接里没有棋盘，游戏也不会从链接下载内容。请在那个页面保存棋盘，再打开文件。
tatham-seed-only = 这局 Simon Tatham’s Mines 还没有布雷。请先在那里点一下，再从 Game > Specific 复制游戏 ID。
tatham-other-puzzle = 这是 Simon Tatham 其他谜题的存档。只能打开 Mines。
unwritable-not-started = 还没有翻开任何格子，没有可保存的录像。
unwritable-too-large = EVF 最多容纳 255x255 的棋盘，而这个是 { $size }。请改用 RAWVF。
unwritable-too-long = 这一局的操作太多，该格式无法容纳。
file-damaged = 无法读取这个 { $format } 文件。{ $cause }
file-truncated = 文件不完整。
file-version = 不支持它的版本（{ $version }）。
file-other-rules = 这局游戏用的是其他规则。
file-mines = 有雷在棋盘之外、重复或缺失。
file-event = 其中有未知事件（代码 { $code }）。
file-too-many-events = 其中的事件超过 { $max } 个。
file-field = { $field } 字段缺失或有误。
file-line = 第 { $line } 行已损坏。
file-too-large-for-mbf = MBF 最大只能保存 255x255 的棋盘，存不下 { $size }。
code-mistyped = 分享码有误或不完整，请重新完整复制。
code-newer = 分享码有误，或来自更新版本的游戏。
grid-ragged = 第 { $line } 行有 { $found } 个格子，而其他行有 { $expected } 个。
grid-not-a-board-tile = 第 { $line } 行第 { $col } 格：“{ $character }”不是格子。请用 * 表示雷，用 . 表示安全的格子。
grid-not-a-position-tile = 第 { $line } 行第 { $col } 格：“{ $character }”不是局面中的格子。请用 0 到 8 表示已翻开的格子，用 . 表示未翻开的格子。
grid-header-size = 第 { $line } 行写的大小是 { $stated }，实际却是 { $found }。
grid-header-mines = 第 { $line } 行写的雷数是 { $stated }，棋盘上却有 { $found } 颗。
grid-too-many-rows = 行数超过了棋盘的上限 { $max } 行。
grid-no-mines = 棋盘上没有雷。请用 * 表示雷。
grid-no-position = 没有找到局面。请每行写一排格子，用 0 到 8 表示已翻开的，用 . 表示未翻开的。
grid-no-mine-total = 局面没有给出总雷数。请加上 --mines N，或在第一行写上 30x16x99 这样的说明。
grid-ruled-line = 第 { $line } 行可能是一排格子，也可能是分隔线。请删除它，或用 . 表示其中安全的格子。
grid-column-numbers = 第 { $line } 行可能是一排格子，也可能是列号。请删除它，或在第一行写上宽、高和雷数，如 30x16x99。
grid-row-numbers = 从第 { $line } 行起，边上的数字可能是格子，也可能是行号。请删除它们，或在第一行写上宽、高和雷数，如 30x16x99。
grid-empty-cell = 第 { $line } 行有空的单元格，无法确定它是不是格子。请写出每个格子，空白的写 0。
grid-sign = 第 { $line } 行有个符号既可能是空白格，也可能是未翻开的格子，两种读法都符合数字。请用 0 表示空白格，用 F 表示旗。
grid-crowded-cell = 第 { $line } 行有一个单元格里的数字不止一个字符。每个格子请只写一个字符。
grid-gap = 第 { $line } 行可能接着上面的棋盘，也可能是另一个棋盘的开头。请删除中间的空行，或在第二个棋盘上方加上标题。
grid-second = 第二个棋盘从第 { $line } 行开始。请一次只给一个棋盘。
grid-too-many = 一个文件最多包含 { $max } 个棋盘，而第 { $line } 行又开始了一个。
puzzle-fault-unrecognized = 这不是谜题的文件、分享码或链接，也不是 Hexcells 或 Tametsi 的关卡。
puzzle-fault-too-many = 一个文件或一次粘贴最多包含 { $max } 道谜题。
puzzle-fault-too-large = 谜题最多 { $max } 行、{ $max } 列。
puzzle-fault-too-many-areas = 谜题最多有 { $max } 个区域。
puzzle-fault-newer = 这道谜题的格式太新，当前版本的游戏无法读取。
puzzle-fault-malformed = 这里的内容有误、不完整或重复。
puzzle-fault-not-a-tile = “{ $text }”不是格子，或不能放在这里。
puzzle-fault-ragged = 这一行有 { $found } 格，但应为 { $expected } 格。
puzzle-fault-rows = 棋盘有 { $found } 行，但应为 { $expected } 行。
puzzle-fault-no-board = 这道谜题没有棋盘。
puzzle-fault-misplaced-clue = 这条线索放不进棋盘，或其数字的位置已被占用。
puzzle-fault-false-run = 这里有一条线索写错了雷是否相连。
puzzle-fault-off-grid = 无法打开这个关卡：它的格子不在同一个正方形或六边形网格上。
puzzle-fault-other-neighbors = 无法打开这个关卡：这里有个数字统计的格子与本游戏的任何形状都不符。

## Options, as flags and in the page's address

option-not-one-of = “{ $text }”不是可选的值。可选：{ $choices }。
option-not-a-size = “{ $text }”不是棋盘大小。请写宽和高，如 30x16。
option-not-a-date = “{ $text }”不是日期。请写年、月、日，如 2026-12-31。
option-not-a-tile = “{ $text }”不是格子的位置。请写行和列，如 3,4。
option-not-a-number = “{ $text }”不是 { $min } 到 { $max } 之间的整数。
option-generator = 这个版本的游戏没有“{ $text }”号生成器，最新的是 { $newest } 号。
option-level-or-size = 请指定难度，或同时指定大小和雷数，二者只能选一。
option-in-address = 链接中的“{ $key }”有误。{ $cause }

## Command line: errors

cli-error = 错误：{ $cause }
cli-warning = 警告：{ $problem }
cli-in-file = { $file }：{ $cause }
cli-standard-input = 标准输入
cli-no-such-file = 文件不存在。
cli-is-a-folder = 这是文件夹，不是文件。
cli-cannot-read = 无法读取：{ $cause }
cli-cannot-write = 无法写入输出：{ $cause }
cli-no-mines-yet = 这局游戏还没有翻开任何格子，所以尚未布雷。
cli-is-puzzle = 这是谜题。请交给“minesweeper puzzle solve”，或在窗口中打开。
cli-no-such-row = 没有第 { $number } 行，行号是 1 到 { $max }。
cli-no-such-column = 没有第 { $number } 列，列号是 1 到 { $max }。
usage-see-help = 加上 --help 可查看用法。
usage-value = { $option }：{ $cause }
usage-no-value = { $option } 需要一个值。
usage-takes-no-value = { $option } 不带值。
usage-unexpected = 这里不能使用“{ $text }”。
usage-unknown-command = “{ $text }”不是命令、文件或分享码。
usage-repeated = { $option } 只能出现一次。
usage-conflict = { $option } 不能与 { $other } 同时使用。
usage-missing = 还需要：{ $option }
usage-missing-command = 这里需要一个命令。
usage-not-text = 有参数不是有效的 Unicode 文本。
usage-suggestion = { $problem }是不是想用 { $suggestion }？
usage-options-before-command = 请先写命令，再写它的选项，如：minesweeper console --level expert

## Command line: help

help = 扫雷。不带命令时打开游戏窗口。
help-console = 在终端里玩
help-generate = 生成棋盘
help-inspect = 查看棋盘、录像或分享码的内容
help-convert = 把棋盘或录像转换为其他格式
help-analyze = 计算每个格子有雷的概率，并给出最佳走法
help-puzzle = 输出用于练习定式的局面
help-puzzle-make = 输出只靠推理就能解开的新谜题
help-puzzle-solve = 判断谜题能否靠推理解开，并给出难度
help-puzzle-campaign = 列出内置谜题
help-review = 逐步点评录像
help-autoplay = 让求解器自动玩，并统计胜率
help-completions = 输出 shell 补全脚本
help-help = 显示某个命令的帮助
help-heading-usage = 用法:
help-heading-commands = 命令
help-heading-arguments = 参数
help-heading-options = 选项
help-heading-game = 棋盘
help-heading-general = 通用
help-heading-examples = 示例
help-arg-level = 难度：beginner（默认）、intermediate、expert 或 evil
help-arg-size = 宽和高，从 2x2 到 1000x1000
help-arg-mines = 雷数，或雷占格子的百分比
help-arg-shape = 形状：square（默认）、hex、knight 或 cross
help-arg-wrap = 左右两边相连，上下两边相连
help-arg-board = 原样使用文件或分享码中的棋盘
help-arg-seed = 种子：选项、种子和首次点击都相同时，棋盘也相同
help-arg-first-click = 首次点击：opening（默认）保证周围也没有雷，safe 只保证该格没有雷
help-arg-no-guess = 无猜棋盘，只靠推理就能完成
help-arg-grade = 指定推理难度的无猜棋盘：easy、medium 或 hard
help-arg-fair = 没有必定安全的格子时，猜的格子必定安全
help-arg-strict = 有必定安全的格子时，猜的格子必定是雷
help-arg-three-bv = 3BV 在此范围内的棋盘，用于练习
help-arg-player-name = 玩家名字，用来替换录像里的名字
help-arg-duel = 与电脑比赛找雷：easy、medium 或 hard
help-arg-source = 棋盘或录像文件（- 表示标准输入）、分享码或链接
help-arg-to = 录像用 evf、rawvf 或 challenge；棋盘用 mbf、text 或 code
help-arg-record = 把每一局保存到这个文件夹，以便复盘或观看
help-arg-generator = 生成器的版本：1 或 2
help-arg-document = 棋盘或录像文件（- 表示标准输入）、分享码或链接；窗口还可以打开课程，或安装主题或语言
help-arg-theme = 主题的名称、文件夹或 zip 文件
help-arg-daily = 玩今天的每日一局
help-arg-trace = 以 JSON 报告窗口布局，供测试程序使用
help-arg-json = 输出 JSON，每行一个对象
help-arg-start = 首次点击的位置，默认在棋盘中央
help-arg-first-tile = 首次点击的位置，默认在左上角
help-arg-count = 棋盘数量，种子依次加一
help-arg-pattern = 最简单的解法所用的定式；默认轮流使用各种定式
help-arg-puzzle-seed = 定式和种子相同，局面就相同
help-arg-puzzle-count = 局面的数量；种子依次加一
help-arg-list = 列出各种定式
help-arg-puzzles = 谜题文件（也可来自 Hexcells 或 Tametsi；- 表示标准输入）、谜题的分享码或链接
help-arg-make-size = 宽和高；默认为 8x8
help-arg-make-clues = 线索的种类，用逗号分隔：number, unknown, liar, heavy, wide, line, area, runs；默认为 number
help-arg-make-grade = 难度：easy、medium（默认）、hard 或 extreme
help-arg-make-seed = 种子：选项和种子都相同时，谜题也相同
help-arg-make-count = 谜题的数量；种子依次加一
help-arg-format = 格式：text（默认）、mbf 或 code
help-arg-position = 文本形式的局面（- 表示标准输入）、它的分享码或截图
help-arg-total = 棋盘的总雷数；第一行已写明（如 30x16x99）或截图为标准级别时可省略
help-arg-whole = 截图包含整个棋盘，即使看起来不完整
help-arg-replay = 录像文件（- 表示标准输入）
help-arg-games = 要玩的局数
help-arg-threads = 线程数，默认每个核心一个
help-arg-shell = bash、elvish、fish、powershell 或 zsh
help-arg-lang = 语言标签，如 en、de 或 pt-BR；默认跟随游戏设置，其次跟随系统
help-arg-data-dir = 存放设置、对局和主题的文件夹；也可用 MINESWEEPER_DATA_DIR 指定
help-arg-help = 显示这份帮助
help-arg-version = 显示版本

## Console game

# What a player may type, in lower case, with spaces between other spellings. English always works.
console-word-hint = 提示 tishi
console-word-help = 帮助 bangzhu
console-word-quit = 退出 tuichu
console-menu =
    扫雷
      1  开始游戏
      0  退出
      2  中级
      3  高级
      4  地狱
console-menu-again = 请输入 1 到 4 开始游戏，或输入 0 退出。
console-welcome = 输入行号和列号来翻开格子，如 3 4。输入“帮助”查看更多命令。
console-help =
    行 列     翻开格子；在已翻开的数字上则是连开
    f 行 列   插上或拔掉旗（F）
    m 行 列   加上或去掉地雷标记（M）
    ? 行 列   加上或去掉问号（?）
    提示      提示一步，并说明理由
    帮助      显示这份列表
    q         退出
console-duel-help = 输入行和列，如 3 4，或输入 q 退出。A 是你的雷，B 是电脑的雷。
console-duel-only-tiles = 对决中没有标记，也没有提示。请输入行和列。
console-duel-taken = 第 { $row } 行第 { $col } 列已经翻开过了。
console-duel-score = 你（A）：{ $own }。电脑（B）：{ $theirs }。
console-mines-left = 剩余雷数：{ $mines }
console-start-here = 剩余雷数：{ $mines }。请从第 { $row } 行第 { $col } 列开始。
console-won = 你赢了！用时 { $seconds } 秒，3BV 为 { $bv }。
console-lost = 你输了。X 是踩到的雷，* 是其他的雷，! 是标错的格子。
console-empty-line = 这一行是空的。请输入行号和列号，或输入“帮助”。
console-unknown-command = “{ $text }”不是命令。输入“帮助”查看所有命令。
console-not-a-number = “{ $text }”不是行号或列号。
console-two-numbers = 指定格子需要行号和列号两个数，这一行却有 { $found } 个。
console-already-open = 第 { $row } 行第 { $col } 列已经翻开了。
console-marked = 第 { $row } 行第 { $col } 列有标记，去掉标记才能翻开。
console-no-chord = 第 { $row } 行第 { $col } 列无法连开：周围的标记数须等于它的数字，并且还有格子可以翻开。
console-ordinary-instead = { $cause }再次翻开格子可改玩普通棋盘，或输入 q 退出。
console-first-reveal = 第一个翻开的格子总是安全的，试试第 { $row } 行第 { $col } 列。
console-marked-start = 这个棋盘应从第 { $row } 行第 { $col } 列开始。

## Command line: results

generate-progress = 正在生成
generate-seed = 种子 { $seed }，首次点击在第 { $row } 行第 { $col } 列。
generate-one-mbf = 一个 MBF 文件只能存一个棋盘，所以 --format mbf 不能与 --count 同时使用。
convert-to-terminal = { $format } 不是文本格式。请输出到文件，例如“> game.{ $format }”。
convert-needs-replay = 这是一个棋盘，没有可写成录像的操作。请转换为 mbf、text 或 code。
generate-mbf-to-terminal = MBF 是二进制格式，请输出到文件，如：minesweeper generate --format mbf > board.mbf
generate-too-large-for-code = 分享码最大只能容纳 100x100 的棋盘，容纳不下 { $size }。
inspect-board =
    格式：{ $format }
    大小：{ $width }x{ $height }
    雷数：{ $mines }
    3BV：{ $bv }
    空：{ $openings }
inspect-start = 起点：第 { $row } 行第 { $col } 列
inspect-code = 分享码：{ $code }
inspect-player = 玩家：{ $player }
outcome-won = 胜利
outcome-lost = 失败
outcome-unfinished = 未完成
inspect-replay =
    结果：{ $outcome }
    用时：{ $seconds } 秒
    已完成的 3BV：{ $solved }
    点击：左键 { $left } 次，右键 { $right } 次，连开 { $chord } 次
analyze-progress = 正在分析
analyze-hint = { $action }{ $why }
analyze-clues = 用到的数字（行, 列）：{ $clues }
analyze-estimate = 局面太复杂，无法精确计算，以上概率是估计值。
analyze-no-total = 总雷数未知，所以这里只有数字能证明的结论。请用 --mines 指定。
analyze-no-move = 已无棋可走：未翻开的格子都是已标记的雷。
autoplay-progress = 正在对局
autoplay-result = 共 { $games } 局，胜 { $wins } 局，胜率 { $rate }（95% 置信区间：{ $low } 到 { $high }），用时 { $seconds } 秒。
autoplay-seed = 种子：{ $seed }
cli-puzzle-sides = 新谜题的行数和列数须为 { $min } 到 { $max }，不能是 { $size }。
cli-puzzle-not-made = 用种子 { $seed } 没有找到这样的谜题。请试试更大的棋盘、其他线索或更低的难度。
cli-puzzle-counts = 格子：{ $tiles }，雷：{ $mines }
cli-puzzle-solved = 可以靠推理解开。难度：{ $grade }
cli-puzzle-stuck = 需要猜。无法确定的格子（行, 列）：{ $tiles }
cli-puzzle-too-tangled = 太复杂，无法判断能否靠推理解开。
review-command-not-a-replay = 这是棋盘而不是录像，没有可点评的走法。
review-command-too-large = 只能点评不超过 { $max } 个格子的棋盘上的对局。
review-command-certain = { $seconds } 秒  第 { $row } 行第 { $col } 列：{ $verdict }
review-command-guess = { $seconds } 秒  第 { $row } 行第 { $col } 列：{ $verdict }，风险 { $risk }
review-command-estimate = { $seconds } 秒  第 { $row } 行第 { $col } 列：{ $verdict }，风险约 { $risk }
review-command-total = { $verdict }：{ $count }

## The course

lesson-tutorial = 一分钟上手
lesson-tutorial-1 = 数字表示它挨着几颗雷。避开标出的雷，翻开一个打勾的格子。{ $open }
lesson-tutorial-2 = 拐角处的 1 只挨着一个未翻开的格子，那就是雷，给它插上旗。{ $flag }
lesson-tutorial-3 = 每个 1 都挨着旗，所以周围不会再有别的雷。翻开这些 1 挨着的两个未翻开的格子。
lesson-tutorial-4 = 轮到你了：找到只挨着一个未翻开格子的 1，给那一格插旗。
lesson-tutorial-5 = 两面旗之间的 2 已经找齐了雷。“连开”能一次翻开它周围其余的格子。{ $chord }
lesson-tutorial-6 = 翻开所有不是雷的格子就能获胜。从最下面一行的 1 入手，卡住了就用“提示”。

chapter-basics = 数字、插旗与连开
lesson-numbers = 看懂数字
lesson-numbers-1 = 数字表示周围八格里有几颗雷，斜角也算。这个 2 挨着两颗标出的雷。空白格周围没有雷。
lesson-numbers-2 = 最上面的 2 只挨着两个未翻开的格子。它需要两颗雷，所以两格都是雷。
lesson-numbers-3 = 紧挨在它下面的 2 也挨着这两颗雷。雷已找齐，这个数字就“满”了，所以它剩下的那格（打勾处）是安全的。
lesson-numbers-4 = 找一个数字：它周围未翻开的格子数正好等于它本身。给这些格子插旗。{ $flag }
lesson-numbers-5 = 找一个已经满了的数字，翻开它挨着的另一个格子。{ $open }
lesson-flags = 给雷插旗
lesson-flags-1 = 旗是你给雷做的记号。试着给标出的雷插旗。{ $flag }
lesson-flags-2 = 插了旗的格子也要算上。上面的 3 挨着两面旗，此外只剩一个未翻开的格子，那就是第三颗雷。
lesson-flags-3 = 只给数字能证明的雷插旗。这里能找到两颗。
lesson-safe-tiles = 找出安全的格子
lesson-safe-tiles-1 = 一颗雷可以同时满足好几个数字。这里每个 1 都挨着旗，所以它们其余的格子都安全。
lesson-safe-tiles-2 = 逐个查看挨着旗的数字。如果它满了，就翻开它其余的格子。
lesson-safe-tiles-3 = 这次没有旗。先找出雷，再看哪个数字因此满了，然后翻开一个安全的格子。
lesson-chords = 连开
lesson-chords-1 = 数字周围的旗插够后，连开（俗称“双击”）能一次翻开其余的格子。试试两面旗之间的 2。{ $chord }
lesson-chords-2 = 在已满的数字上连开，翻开安全的格子。注意：正式对局中如果旗插错了，连开就可能踩雷。
lesson-chords-3 = 先给拐角处的雷插旗，再在它旁边的 1 上连开。一直做到扫完整个棋盘。
lesson-chords-4 = 换个大一点的棋盘。插旗、连开，再看看新出现的数字。

chapter-patterns = 基本定式
lesson-one-one = 1-1 定式
lesson-one-one-1 = 排成直线的未翻开格子叫作“墙”。最左边的 1 挨着墙上的两格，其中一格是雷，但不知道是哪一格。
lesson-one-one-2 = 不管是哪一格，旁边的 1 都挨着那颗雷，也就满了。所以它的第三格安全。这就是 1-1 定式。
lesson-one-one-3 = 找到只挨着两个未翻开格子的 1，再看它旁边的 1。翻开后者的第三格。
lesson-one-one-4 = 这个定式不一定从边上开始，只挨着两个未翻开格子的 1 都可以。
lesson-one-one-5 = 从两头各用一次这个定式，翻开这些数字能证明安全的所有格子。
lesson-one-two = 1-2 定式
lesson-one-two-1 = 沿着这面墙，左边的 1 和旁边的 2 共用两格，其中只能有一颗雷。所以 2 的第三格是雷。
lesson-one-two-2 = 看正中间相邻的 2 和 1。2 的外侧是雷；2 的另一颗雷必在共用的格子里，1 就满了，所以 1 的外侧安全。
lesson-one-two-3 = 找到对着同一面直墙的 1 和 2，翻开 1 外侧的那一格。
lesson-one-two-4 = 现在给 2 外侧的雷插旗。
lesson-one-two-one = 1-2-1 定式
lesson-one-two-one-1 = 中间三个数字是 1-2-1，也就是两个 1-2。每个都在 2 的外侧确定一颗雷，所以这两个 1 的正前方都是雷。
lesson-one-two-one-2 = 这两颗雷让三个数字都满了。2 的正前方安全，两端外侧的格子也安全。
lesson-one-two-one-3 = 找到 1-2-1，给它的两颗雷插旗。
lesson-one-two-two-one = 1-2-2-1 定式
lesson-one-two-two-one-1 = 沿墙的 1-2-2-1 是两个背靠背的 1-2，所以两个 2 的正前方都是雷。
lesson-one-two-two-one-2 = 这两颗雷让四个数字都满了，所以它们其余的格子都安全。

chapter-reduction = 化简
lesson-reduce = 减去已知的雷
lesson-reduce-1 = 这个 3 挨着两面旗，只缺一颗雷，可以把它看成 1。这样减去已知的雷，就叫“化简”。
lesson-reduce-2 = 这个 4 挨着三面旗，化简后是 1。除了旗，它只剩一个未翻开的格子，那一定是雷。
lesson-reduce-3 = 把每个数字减去它挨着的旗，再给还缺的那颗雷插旗。
lesson-reduce-4 = 化简后是 0 的数字就是满了。翻开所有安全的格子。
lesson-reduced-one-one = 化简后的 1-1
lesson-reduced-one-one-1 = 定式常藏在旗的后面。旗正下方的 2 挨着一面旗，减去这颗雷，它就是 1。
lesson-reduced-one-one-2 = 它和下面的 1 组成 1-1。最下面那个 1 的雷也会让这个 2 变满，所以 2 的第三格安全。
lesson-reduced-one-one-3 = 把数字减去旗数，找出 1-1，翻开安全的格子。
lesson-reduced-one-two = 化简后的 1-2
lesson-reduced-one-two-1 = 这个 3 和它下面的 2 各挨着一面旗。减去这些雷，它们就是沿墙的 2 和 1。
lesson-reduced-one-two-2 = 所以按 1-2 来解：3 的外侧是雷，2 的外侧安全。
lesson-reduced-one-two-3 = 化简数字，找出 1-2，翻开安全的格子。
lesson-reduced-one-two-one = 化简后的 1-2-1
lesson-reduced-one-two-one-1 = 墙边是 2-2-2，但两头的 2 各挨着一面旗。减去这些雷，就是 1-2-1。
lesson-reduced-one-two-one-2 = 和普通的 1-2-1 一样：两头数字的正前方是雷，其余三格安全。
lesson-reduced-one-two-one-3 = 化简数字，找出 1-2-1，给雷插旗。
lesson-reduced-one-two-two-one = 化简后的 1-2-2-1
lesson-reduced-one-two-two-one-1 = 四个 2 对着墙，但两头的 2 各挨着一面旗。减去这些雷，就是 1-2-2-1。
lesson-reduced-one-two-two-one-2 = 所以中间两个 2 的正前方是雷，墙上其余的格子都安全。
lesson-reduced-one-two-two-one-3 = 化简数字，找出 1-2-2-1，给雷插旗。

chapter-shapes = 拐角、洞与连锁
lesson-corners = 拐角
lesson-corners-1 = 墙拐弯处的数字挨着五格。最下面那个 1 的雷就在其中两格里，拐角的 1 因此满了，另外三格安全。
lesson-corners-2 = 这次拐角处是 4。它和下面的 1 共用两格，其中只有一颗雷，所以 4 的另外三格都是雷。
lesson-corners-3 = 把拐角处的数字和它旁边的比一比，翻开一个安全的格子。
lesson-corners-4 = 先减去旗数，再看拐角。翻开所有安全的格子。
lesson-holes = 墙上的洞
lesson-holes-1 = “洞”是嵌在墙里的已翻开格子。洞正下方那个 1 的雷，不在洞的左边就在右边。
lesson-holes-2 = 无论在哪边，这颗雷都让洞里的 1 满了。所以洞后面的三格都安全。
lesson-holes-3 = 找到洞，翻开它后面的格子。
lesson-holes-4 = 只要两个数字减去旗数后相等，这一招就成立。翻开安全的格子。
lesson-overlaps = 任意两个数字
lesson-overlaps-1 = 只要共用格子，任意两个数字都能比较。最上面那个 1 的两格都挨着孤立的 1，所以后者其余的格子都安全。
lesson-overlaps-2 = 这个 4 和最上面的 1 共用两格，其中只有一颗雷。所以 4 的另外三格必定都是雷。
lesson-overlaps-3 = 找一个数字，它未翻开的格子全都挨着孤立的 1。翻开一个安全的格子。
lesson-chains = 连锁
lesson-chains-1 = 一个定式的结果可以供下一个使用，这就是“连锁”。右边的 1 和旁边的 2 确定了一颗雷，但还没有安全格。
lesson-chains-2 = 最下面的 1 和它上面的 2 又确定了一颗。这两颗雷让拐角的 2 满了，所以它其余的格子都安全。
lesson-chains-3 = 先给一对数字能确定的雷插旗，再重新观察。翻开一个安全的格子。

chapter-supposing = 假设法
lesson-suppose-mine = 假设它是雷
lesson-suppose-mine-1 = 没有定式可用时，就在心里试一格。假设 2 右下方的格子是雷。
lesson-suppose-mine-2 = 两个 1 还各需要一颗雷，这两颗也都挨着 2，加起来就是三颗，太多了。所以那一格是安全的。
lesson-suppose-mine-3 = 假设某一格是雷，顺着数字推下去。如果有数字的雷多了或不够，就翻开那一格。
lesson-suppose-safe = 假设它安全
lesson-suppose-safe-1 = 也可以假设某一格是安全的。试试 3 右下方的格子。
lesson-suppose-safe-2 = 3 其余的格子都挨着某个 1，而两个 1 总共只容得下两颗雷，不够。所以那一格是雷。
lesson-suppose-safe-3 = 哪一格要是没有雷，3 就凑不够？给它插旗。
lesson-suppose-safe-4 = 两种假设都可以用。翻开一个必定安全的格子。

chapter-counting = 数雷
lesson-last-mines = 最后几颗雷
lesson-last-mines-1 = 计数器显示剩余雷数，也就是总雷数减去旗数。现在是 0，所以不挨着数字的格子也都安全。
lesson-last-mines-2 = 只剩一颗雷，而它必在最下面那个 1 挨着的两格里。所以别的格子都安全。
lesson-last-mines-3 = 看看计数器。最后一颗雷必在哪几格里？翻开一个它不可能在的格子。
lesson-add-up = 分组相加
lesson-add-up-1 = 两个 1 没有共用未翻开的格子，所以需要两颗不同的雷。剩下的正好是两颗，别的格子就都安全。
lesson-add-up-2 = 把互不重叠的几个数字所缺的雷加起来，和计数器比一比。翻开一个安全的格子。
lesson-few-or-many = 雷少还是雷多？
lesson-few-or-many-1 = 这些数字可以共用一颗雷，也可以分用两颗。计数器是 1，所以雷就是标出的那一格。
lesson-few-or-many-2 = 数字没变，但剩下三颗雷。这时数字旁必须有两颗，第三颗在角上。
lesson-few-or-many-3 = 想想有哪几种摆法能满足数字，留下与计数器相符的那种。翻开一个安全的格子。

chapter-guessing = 猜测
lesson-last-resort = 最后才猜
lesson-last-resort-1 = 有些局面非猜不可，但很多只是看起来如此。先试定式、假设法和数雷。这里打勾的格子是安全的。
lesson-last-resort-2 = 这里什么都确定不了：3 缺的那颗雷，在它没插旗的三格里都有可能。这时才该猜。
lesson-last-resort-3 = 这里需要猜吗？不需要。找出一个安全的格子。
lesson-last-resort-4 = 这次没有安全的格子。4 还缺两颗雷，却只剩三格，所以要离它远一点猜。
lesson-best-odds = 猜哪里
lesson-best-odds-1 = 比一比风险。3 缺的一颗雷在三格里，每格 33%；另外两颗雷在九格里，每格 22%。
lesson-best-odds-2 = 两个 2 可以共用一颗雷，也可以各用一颗。用雷少的摆法通常更可能：紧靠旗右边的格子，风险只有 8%。
lesson-best-odds-3 = 选一个风险最低的格子。风险相同时，角上较好：它只有三个邻格，更容易是空白。
lesson-fifty-fifty = 真正的二选一
lesson-fifty-fifty-1 = 两格里有一颗雷，任何数字都永远分不出是哪一格。这是真正的二选一，高手也会输掉一半。
lesson-fifty-fifty-2 = 这里每个 1 也是两格一雷，但不是真正的二选一。附近的格子翻开后可能给出答案，先走别处。
lesson-fifty-fifty-3 = 遇到真正的二选一就马上猜：等下去没有用，即使输了也少花时间。任选一格吧。
lesson-fifty-fifty-4 = 3 后面的三格里有两颗雷，每格风险 67%。这里最好的选择就是二选一。

chapter-efficiency = 减少点击
lesson-fewer-clicks = 让连开更划算
lesson-fewer-clicks-1 = 翻开、插旗、连开各算一次点击。打勾的格子逐个翻开要三次，插旗再连开只要两次。
lesson-fewer-clicks-2 = 一面旗可以反复利用。在旗正上方的 1 上再连开一次，就能翻开最后两个安全的格子。
lesson-fewer-clicks-3 = 用三次点击扫完：插一面旗，连开两次。
lesson-fewer-clicks-4 = 用四次点击扫完。挑翻开最多的地方连开。
lesson-flags-that-pay = 只插有用的旗
lesson-flags-that-pay-1 = 旗只有用来连开才划算。给右上角的雷插旗，一次连开就能翻开四个打勾的格子。别的雷不用插。
lesson-flags-that-pay-2 = 用两次点击扫完。只有一颗雷值得插旗。
lesson-flags-that-pay-3 = 用三次点击扫完。
lesson-flags-that-pay-4 = 用四次点击扫完。
lesson-no-flags = 不插旗的玩法
lesson-no-flags-1 = 获胜并不需要插旗。把这两颗雷记在心里，翻开它们中间的格子只要一次点击。
lesson-no-flags-2 = 空白格会自动翻开周围的格子。所以先翻离雷远的安全格：试试打勾的那一格。
lesson-no-flags-3 = 不插旗，用三次点击扫完。
lesson-no-flags-4 = 用两次点击扫完。找找可能是空白的安全格。
lesson-no-flags-5 = 最后一题：三次点击。做完就可以去挑战高级了。
chapter-other-shapes = 其他形状
lesson-hex = 六边形
lesson-hex-1 = 数字表示它挨着的六格里有几颗雷：上面两格，旁边两格，下面两格。这里六格都是雷。
lesson-hex-2 = 找一个未翻开的格子数正好等于雷数的数字，给两颗雷都插上旗。
lesson-knight = 马步
lesson-knight-1 = 数字表示国际象棋的马能跳到的八格里有几颗雷：直走两格，再横走一格。这里八格都是雷。
lesson-knight-2 = 挨着数字的格子不算。顺着马步找，给两颗雷都插上旗。
lesson-cross = 十字
lesson-cross-1 = 数字表示上下左右各两格里有几颗雷。这里八格都是雷。
lesson-cross-2 = 斜角不算。沿着行和列各看两格，给两颗雷都插上旗。
lesson-wrap = 环绕
lesson-wrap-1 = 左边连着右边，上边连着下边。所以角上的 8 挨着全部八颗标出的雷。
lesson-wrap-2 = 外面淡色的一圈是另一边的格子。把它们也算上，给两颗雷都插上旗。
lesson-other-shapes-3 = 指向数字或把手指停在上面，就能看到它的格子。找一个有了旗就满了的数字，翻开它的另一个格子。
lesson-other-shapes-4 = 现在把它扫完。先找雷，再找因此满了的数字。

## The pencil

take-pencil = 用铅笔做标记
put-pencil-down = 放下铅笔
pencil-in-hand = 已拿起铅笔。
pencil-put-down = 已放下铅笔。
pencil-mine = 试标为雷
pencil-safe = 试标为安全
pencil-line = 自由画线
pencil-color = 颜色 { $number }
pencil-clear = 全部擦除
pencil-full = 棋盘上画不下更多线了。请撤销或擦除一些。

## Puzzles: the ways in

puzzles = 谜题
puzzles-campaign = 闯关
puzzles-endless = 无尽
puzzles-own = 我的
puzzle-numbered = 谜题 { $number }
daily-puzzle = 今日谜题
puzzle-size = 大小
make-puzzle = 生成谜题
making-puzzle = 正在生成谜题…
puzzle-not-found = 没有找到这样的谜题。请加大尺寸，或换个难度。
grade-extreme = 极难
needs-a-guess = 需要猜
puzzle-grade-easy-detail = 每次看一条线索就够了。
puzzle-grade-medium-detail = 有些步骤要结合两条线索。
puzzle-grade-hard-detail = 有些步骤要结合三条或更多线索。
puzzle-grade-extreme-detail = 许多步骤要用三条线索，有一步要用五条。
medal-solved = 已解开
medal-perfect = 完美
idea-number = 数字
idea-unknown = 问号
idea-liar = 说谎者
idea-heavy = 加权
idea-wide = 广域
idea-line = 直线
idea-area = 区域
idea-runs = 相连
new-puzzle = 新建谜题
puzzle-untitled = 未命名
puzzle-draft = 草稿
puzzle-by = 作者：{ $author }
no-own-puzzles = 创建或打开一道谜题，也可以打开 Hexcells 或 Tametsi 的关卡。
puzzles-shelved = { $count } 道谜题已全部放入“谜题”中的“我的”。
delete-puzzle-question = 要删除这道谜题吗？

## Puzzles: the campaign. A lesson has to fit four short lines.

chapter-on-its-way = 正在获取章节…
chapter-missing = 无法获取这一章。请检查网络连接。
chapter-outlines = 轮廓
chapter-outlines-lesson = 翻开所有安全的格子，但要先用线索证明。数字表示周围有几颗雷，计数器也是一条线索。
chapter-unknowns = 问号
chapter-unknowns-lesson = 显示 ? 的格子是安全的，但不提供任何信息。请借助其他线索。
chapter-lines = 直线
chapter-lines-lesson = 格子外的数字表示箭头方向上有几颗雷，隔着空缺也算。指向它就能看到它的格子。
chapter-areas = 区域
chapter-areas-lesson = 花纹相同的格子属于同一区域。区域的按钮显示其中还剩几颗雷。
chapter-hexagons = 六边形
chapter-hexagons-lesson = 六边形有六个相邻的格子，直线有三个方向。
chapter-runs = 相连
chapter-runs-lesson = {"{3}"} 表示它的 3 颗雷连成一串，中间不断开。-3- 表示它们没有连成一串。
chapter-wide = 广域线索
chapter-wide-lesson = 带圆环的数字本身就是雷，它数的是两步以内的其他雷。给雷插旗，就能发现更多这样的数字。
chapter-liars = 说谎者
chapter-liars-lesson = 带 ± 的数字与实际正好差 1：3± 有 2 颗或 4 颗雷，绝不是 3 颗。
chapter-heavy = 加权格
chapter-heavy-lesson = 下方有两个点的数字是加权数字。对它来说，阴影格里的雷一颗算两颗。
chapter-reaches = 其他范围
chapter-reaches-lesson = 这里的数字可能按马步、十字或越过边界来数雷。指向数字就能看到它的格子。
chapter-finale = 终章
chapter-finale-lesson = 所有种类的线索都会在这里出现。指向线索就能回顾它的含义。

## Puzzles: playing

puzzle-task = 用线索证明格子安全后再翻开，直到全部翻完。指向线索就能看到它的格子。
puzzle-rules = 翻开所有安全的格子。{ $open }{ $flag }线索无法证明的操作不会执行，并记为一次失误。
puzzle-needs-guess = 这道谜题只靠推理无法完成。什么都证明不了时，可以猜。
puzzle-must-guess = 这里什么都证明不了，可以猜。
puzzle-options = 本题
puzzle-clock = 显示计时
start-afresh = 从头开始
edit-a-copy = 编辑副本
save-puzzle = 保存为文件
mistakes = 失误
hints-taken = 提示
puzzle-solved = 解开了！
puzzle-perfect = 完美！
puzzle-perfect-detail = 没有失误，也没用提示。
unproven-safe = 线索无法证明这一格安全。
unproven-mine = 线索无法证明这一格是雷。
refuted-safe = 这种布局符合所有线索，而方框里的格子是雷。
refuted-mine = 这种布局符合所有线索，而方框里的格子是安全的。
guess-not-safe = 运气不好：那一格是雷。
guess-not-mine = 运气不好：那一格是安全的。

## Puzzles: what a clue means. $mines is as count-of-mines gives it.

clue-number = 这一格周围有 { $mines }。
clue-liar = 这个数字与实际差 1。周围有 { $fewer } 颗或 { $more } 颗雷。
clue-liar-zero = 这个数字与实际差 1，所以周围有 1 颗雷。
clue-heavy = 这一格周围的雷合计为 { $count }，阴影格里的一颗算两颗。
clue-wide = 这颗雷的两步以内另有 { $mines }。
clue-line = 这条直线上有 { $mines }。
clue-area = 区域 { $area } 里有 { $mines }。
clue-together = 它们连成一串，中间不断开。
clue-apart = 它们分散开，不止一串。
area-left = 还剩 { $count } 颗没找到。
face-hole = 没有格子
face-clue = 已翻开，有线索
face-no-clue = 已翻开，无线索
face-shaded = 有阴影

## Puzzles: the steps of a proof. $clue and $other are number-boxed, number-circled, number-at, or
## one of the three names below.

name-of-total = 整个棋盘
name-of-area = 区域 { $area }
name-of-line = { $from } 到 { $to } 这条直线的 { $number }
proof-full = { $clue } 的雷已经找齐，所以它其余的格子都安全。
proof-needs-all = { $clue } 还需要 { $needs } 颗雷，所以它剩下的每一格都是雷。
proof-liar-full = { $clue } 与实际差 1，所以最多有 { $truth } 颗雷。现在已经够了，所以它其余的格子都安全。
proof-liar-needs-all = { $clue } 与实际差 1，所以至少有 { $truth } 颗雷。这样它剩下的每一格都得是雷。
proof-liar-last-tile = { $clue } 必须与实际正好差 1。这就确定了它的最后一格。
proof-weights = { $clue } 还差 { $needs }，而阴影格里的雷算 2。无论怎么凑，标出的格子结果都一样。
proof-together = { $clue } 的雷连成一串。无论怎么连，标出的格子结果都一样。
proof-apart = { $clue } 的雷不能连成一串。无论怎么分，标出的格子结果都一样。
proof-overlap-safe = { $other } 还需要 { $needs } 颗雷，至少 { $shared } 颗在它与 { $clue } 共有的格子里。这样 { $clue } 就满了，它其余的格子都安全。
proof-overlap-mine = { $clue } 只允许共有的格子里再有 { $shared } 颗雷。{ $other } 还需要 { $needs } 颗，所以它其余的格子都是雷。
proof-overlap-both = { $clue } 只允许共有的格子里再有 { $shared } 颗雷。{ $other } 还需要 { $needs } 颗，所以它独有的格子是雷，{ $clue } 独有的格子安全。
proof-sum-safe = { $clue } 还需要 { $needs } 颗雷。其他标出的线索都在它的范围内，共需要 { $inner } 颗，所以它其余的格子都安全。
proof-sum-mine = { $clue } 还需要 { $needs } 颗雷。其他标出的线索都在它的范围内，只需要 { $inner } 颗，所以它其余的格子都是雷。
proof-tangled-safe = 如果打勾的格子是雷，标出的线索就不能同时成立。
proof-tangled-mine = 如果没有这颗雷，标出的线索就不能同时成立。
proof-clash-too-many = 但这样 { $clue } 的雷就太多了。
proof-clash-too-few = 但这样 { $clue } 剩下的格子就不够了。
proof-clash-liar = 但这样 { $clue } 就说对了，而它必须差 1。
proof-clash-weights = 但这样剩下的格子就凑不出 { $clue }。
proof-clash-not-together = 但这样 { $clue } 的雷就无法连成一串。
proof-clash-not-apart = 但这样 { $clue } 的雷就只能连成一串。
proof-clash-overlap = 但这样 { $other } 还需要 { $needs } 颗雷，而 { $clue } 只允许共有的格子里有 { $shared } 颗。
proof-clash-sum = 但这样 { $clue } 还需要 { $needs } 颗雷，与它范围内其他标出的线索所需的 { $inner } 颗对不上。

## Puzzles: the editor

brush-mine = 雷：放置或移除一颗雷。
brush-hole = 空洞：移除或恢复一个格子。
brush-given = 已知：这一格开局就是已知的。
brush-shade = 阴影：对加权数字来说，这里的雷算两颗。
brush-unknown = 问号：这一格没有线索。
brush-number = 数字：数安全格子周围的雷。
brush-run = 相连：说明雷是否连成一串的数字。
brush-liar = 说谎者：比实际多 1，再按一次则少 1。
brush-heavy = 加权数字：阴影格里的雷算两颗。
brush-wide = 广域线索：放在雷上，数两步以内的雷。
brush-area = 区域 { $area }：涂出它的格子。
brush-line = 直线 { $arrow }：按线上的一格，再按一次可标明是否相连。
draft-solvable = 可以靠推理解开。难度：{ $grade }。
draft-stuck = 方框里的格子无法靠推理确定。
draft-tangled = 太复杂，无法检查。
draft-has-no-move = 没有留下需要解的格子。
add-lacking = 补上缺少的线索
remove-spare = 移除多余的线索
nothing-to-mend = 线索没有改动。
try-puzzle = 试玩
shows-total = 显示总雷数
puzzle-title = 标题
puzzle-author = 作者

## Versus

versus = 对战
you = 你
your-friend = 你的朋友
start = 开始
your-name = 你的名字
your-name-detail = 它会写入你的链接和保存的录像，不会发往任何服务器。
leave-name-out = 不留名
change-name = 修改名字
name-too-long = 名字最多 { $most } 个字符。
# $feat is such as “Ada: 41.2 s”.
dare-message = 你能在扫雷里超过这个成绩吗？{ $feat }
send-back = 发回成绩

## Challenges

challenges = 挑战
challenges-detail = 赢下一局后点“挑战”。朋友会在同一棋盘上与你竞速，再把成绩发回来。
paste-challenge = 粘贴链接或分享码
challenges-waiting = 等你应战
challenges-score = 比分
won-and-lost = { $won } 胜 · { $lost } 负
challenge = 挑战
challenge-detail = 生成链接，让朋友与这一局竞速
challenge-is-yours = 这是你自己的挑战。把它发给朋友吧。
challenge-too-large = 挑战的棋盘最大为 100×100，不能是 { $size }。
challenge-not-ended = 挑战需要一局安全开局且已分胜负的游戏。
mine-after = { $number } 秒时踩雷
had-help = 用过辅助：{ $kind }
you-win-by = 你以 { $gap } 秒优势获胜
they-win-by = { $name }以 { $gap } 秒优势获胜
dead-heat = 不分胜负
you-win-by-mine = 你赢了：{ $name }踩到雷了
they-win-by-mine = { $name }获胜：你踩到雷了
both-hit-mines = 你们都踩到雷了
not-scored = 有一方用过辅助，不计比分
where-time-went = 每四分之一程落后（+）或领先（−）的秒数
their-replay = 对方的录像

## Duel

duel = 对决
duel-rule = 先找到 { $goal } 颗雷者获胜。翻到雷可以继续，翻到安全格则换对方。
start-duel = 开始对决
your-duels = 你的对决
two-players = 双人
two-players-detail = 在这个屏幕上轮流玩。
strength-easy = 简单
strength-easy-detail = 电脑每次只看一个数字，还会看漏一些。
strength-medium = 中等
strength-medium-detail = 电脑总是选最可能是雷的格子。
strength-hard = 困难
strength-hard-detail = 电脑还会权衡失手会泄露什么。
the-game = 电脑
circles = 圆形
diamonds = 菱形
duel-turn-you = 轮到你
duel-turn-the-game = 轮到电脑
duel-turn-circles = 轮到圆形
duel-turn-diamonds = 轮到菱形
duel-won-you = 你赢了！
duel-won-the-game = 电脑获胜
duel-won-circles = 圆形获胜！
duel-won-diamonds = 菱形获胜！
duel-found-mine = { $side }：第 { $row } 行第 { $col } 列是雷。
duel-missed = { $side }：第 { $row } 行第 { $col } 列是安全格。
duel-review-mine = 方框里的格子是雷。
duel-review-miss = 方框里的格子是安全的。当时没有能确定的雷。
duel-review-passed-over = 漏掉了 { $count } 颗能确定的雷，已圈出。
duel-next-passed-over = 下一处漏掉雷的一步

## Rush

rush = 冲刺
rush-rules = 限时三分钟。在每个局面里翻开一个确定安全的格子。连对 { $streak } 题加 { $bonus } 秒，失误或猜测扣 { $penalty } 秒。
new-rush = 新的冲刺
daily-rush = 每日冲刺
daily-rush-detail = 所有人的局面都相同。只计第一次的成绩。
end-rush = 结束冲刺
time-left = 剩余时间
rush-points = 解出 { $count } 题
rush-right = 正确！
rush-bonus = 连对 { $streak } 题！+{ $seconds } 秒
rush-wrong = 这一步无法证明。−{ $seconds } 秒
rush-best = 你的纪录：{ $score }
rush-new-best = 新纪录！
rush-seen-before = 你见过这些局面，所以仍以第一次的 { $score } 分为准。
rush-you-win = 你以 { $own } 分获胜。{ $name }得了 { $theirs } 分。
rush-they-win = { $name }以 { $theirs } 比 { $own } 获胜
rush-tie = 平局。你：{ $own }。{ $name }：{ $theirs }。
rush-misses = 失误
rush-misses-detail = 它们都已加入“学习”里的巩固练习。
miss-guessed = 你猜了一步，风险为 { $risk }。
miss-opened-mine = 你选的格子可以确定是雷。
miss-flagged-unproven = 你给不一定是雷的格子插了旗。
miss-flagged-safe = 你给安全的格子插了旗。
miss-marks = 方框里是你选的格子，圈出的格子是安全的。

## Analyse

analyse = 分析
am-i-stuck = 有安全的一步吗？
am-i-stuck-detail = 给任意扫雷游戏截个图，就能得到一个安全格及其证明。图片只留在本设备上。
open-screenshot = 打开截图
paste-screenshot = 粘贴截图
draw-it = 手动输入
draw-it-detail = 选一个级别，把数字抄到棋盘上。
last-position = 上次的局面
paste-position-detail = 文本、分享码或链接
fill-blanks = 用空白格填满区域
from-to = 请输入 { $least } 到 { $most } 之间的数。
total-mines-detail = 包括已插旗的。不知道就留空。
position-is-cut = 棋盘超出了图片，所以这里只有数字能证明的结论。
answer-safe = 有：这一格是安全的
answer-guess = 没有：只能猜，猜这里最好
answer-wrong-flag = 这面旗插错了：这一格是安全的
answer-none-proven = 仅凭数字无法证明任何一格安全
answer-needs-total = 知道总雷数也许可以。请在“局面”里填写。
answer-needs-rest = 看到棋盘其余部分也许可以。请截下整个棋盘。
answer-cleared = 棋盘已解开
answer-cleared-detail = 未翻开的格子都是雷。

## Screenshots

reading-picture = 正在识别图片
your-picture = 你的图片
check-reading = 棋盘与图片一致吗？哪一格不对就点哪一格。
what-is-this-tile = 这一格显示的是什么？
tiles-alike = 第 { $row } 行第 { $col } 列。{ $count ->
        [1] 没有其他格子与它相同。
       *[other] 你的回答会用于全部 { $count } 个相同的格子。
    }
is-whole-board = 这就是整个棋盘
is-whole-board-detail = 棋盘似乎超出了图片。若是这样，只会给出数字能证明的结论。
find-safe-tile = 找一个安全格
picture-no-board = 这张图片里没有找到方格棋盘。请截一张能看到整个游戏的图。
picture-finished = 图片里的这一局已经结束：雷都显示出来了。
picture-too-large = 这张图片超过了 { $millions } 百万像素。请裁剪到只剩棋盘。
picture-damaged = 这张图片已损坏，或不是 PNG、JPEG、WebP、GIF 或 BMP。
picture-only-squares = 截图按普通方格识别。请去掉 --shape 和 --wrap。
picture-doubts = 这些格子无法准确识别（行, 列）：{ $tiles }。请在窗口中打开图片来更正。
