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
board-dimensions = { $width }×{ $height } · { $mines } 雷

## Words used on many screens

joined = { $first } · { $second }
labelled = { $label }：{ $value }
percent = { $number }%
milliseconds = { $number } 毫秒
page-of = { $page } / { $pages }
less = 减少{ $name }
more = 增加{ $name }
state-on = 开
state-off = 关
back = 返回
cancel = 取消
open = 打开
play = 开始
pause = 暂停
menu = 菜单

## Starting up

no-window = 无法打开窗口（{ $cause }）。要在终端里玩，请运行：minesweeper console
load-failed = 游戏文件加载失败

## Menu

continue-game = 继续：{ $board }，{ $seconds } 秒
best-time = 最佳 { $time }
custom = 自定义
custom-detail = 大小和雷数随你定
daily = 每日一局
daily-streak = { $days ->
        [0] 所有人同一棋盘
       *[other] 已连续 { $days } 天
    }
no-guess = 无猜模式
no-guess-detail = 每一局都能只靠推理解开
grade-any = 不限
how-to-play = 玩法
records = 战绩
settings = 设置
open-file = 打开文件
paste-code = 粘贴分享码
quit = 退出
paste-prompt = 粘贴分享码或链接
pasted-text = 粘贴的内容

## Custom board

custom-board = 自定义棋盘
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
tool-dig = 翻开
tool-flag = 插旗
thinking = 正在计算…
open-a-tile-first = 请先翻开一个格子。
odds-exact = 格子上的数字是它有雷的概率（%）。
odds-estimated = 局面太复杂，无法精确计算：这些概率是估计值。
generating = 正在寻找无猜棋盘…
no-board = 没有找到棋盘
no-board-detail = 这样的雷数下，也许不存在只靠推理就能解开的棋盘。普通棋盘可能需要猜。
play-ordinary = 玩普通棋盘
game-assisted = 用过辅助
game-undone = 撤销过
game-retried = 重玩
game-imported = 导入
sound-on = 声音已开启
sound-off = 声音已关闭

## Result

won = 你赢了！
won-best = 新纪录！
lost = 踩到雷了
lost-by-luck = 运气不好：当时没有确定安全的格子，这一格有雷的概率是 { $risk }。
lost-by-guess = 这一步本不必猜，风险为 { $risk }。
lost-by-blunder = 失误：那一格可以确定是雷。
lost-with-proof = { $verdict }圈出的格子是安全的。{ $proof }
time = 用时（秒）
three-bv = 3BV
three-bv-per-second = 3BV/s
efficiency = 效率
play-again = 再来一局
retry = 重玩本局
undo = 撤销
review = 复盘
share = 分享

## Sharing

share-board = 分享这个棋盘
share-detail = 分享码包含整个棋盘和起始格。任何人在菜单里粘贴它，就能玩同一局。
share-needs-site = 要生成链接，请先在设置里填写网页版地址。
share-too-large = 分享码最多容纳 100×100 的棋盘，请以文件形式分享。
copy-code = 复制分享码
copy-link = 复制链接
copied = 已复制
copy-failed = 无法使用剪贴板，请改为把棋盘保存成文件。
save-board = 保存棋盘
save-replay = 保存录像

## Replay viewer

play-from-here = 从这里接着玩
step-back = 上一步
step-forward = 下一步
speed = 播放速度
next-doubt = 下一处猜测或失误
timeline = 时间轴
long-pause = 长考
reviewing = 正在分析每一步… { $share }
too-large-to-review = 棋盘太大，无法逐步分析。
verdict-with-risk = { $verdict }，风险 { $risk }

## Records screen

no-records = 完成一局之后，成绩和录像就会出现在这里。
previous-board = 上一种棋盘
next-board = 下一种棋盘
best = 最佳用时（秒）
best-speed = 最佳 3BV/s
win-rate = 胜率
wins = 胜局
streak = 当前连胜
longest-streak = 最长连胜
chart-time = 近期胜局用时
chart-speed = 近期胜局 3BV/s
history = 历史对局
newer-games = 较新的对局
older-games = 较早的对局
history-won = 胜 · { $time } 秒 · { $speed } 3BV/s
history-lost = 负 · { $time } 秒
export = 导出数据
import = 导入数据

## Settings

settings-display = 显示
settings-sound = 声音
settings-rules = 规则
settings-controls = 操作
settings-sharing = 分享
language = 语言
follow-system = 跟随系统
theme = 主题
theme-follows-system = 跟随系统的浅色或深色
open-theme = 打开主题或皮肤…
theme-advice = 也可以把主题或 Minesweeper X 皮肤直接拖进游戏。
theme-installed = 已添加主题“{ $name }”。
interface-scale = 界面大小
reduced-motion = 减少动画
volume = 音量
muted = 静音
first-click = 第一次点击
first-click-detail = 第一格永远不是雷
first-click-opening = 必开一片
first-click-safe = 只保证安全
question-marks = 问号标记
question-marks-detail = 右键点旗子会变成问号
left-click-chords = 单击数字即双击
left-click-chords-detail = 旗插够后，单击数字就翻开周围
swap-buttons = 交换鼠标左右键
long-press = 长按时间
keys = 按键
site = 网页版地址
site-detail = 分享链接会指向这里
press-a-key = 请按一个键…
key-none = 无
reset-keys = 恢复默认按键

## What keys do

intent-up = 上
intent-down = 下
intent-left = 左
intent-right = 右
intent-open = 翻开或双击
intent-flag = 插旗
intent-mine-mark = 雷标记
intent-question-mark = 问号
intent-new-game = 新游戏
intent-back = 暂停或返回
intent-hint = 提示
intent-odds = 概率
intent-undo = 撤销踩雷的一步
intent-zoom-in = 放大
intent-zoom-out = 缩小
intent-whole-board = 显示全盘
intent-mute = 静音

## How to play

guide-goal = 翻开所有不是雷的格子就能获胜。第一次点击总是安全的。
guide-numbers = 看懂数字
guide-numbers-detail = 数字表示它周围八个格子里有几颗雷。
guide-flags = 给雷插旗
guide-flags-detail = 如果 1 的周围只剩一个没翻开的格子，那就是雷，插上旗。
guide-chords = 用双击提速
guide-chords-detail = 数字周围的旗插够以后，点它就能翻开周围其余的格子。
guide-mouse = 鼠标
guide-mouse-detail = 左键翻开，右键插旗。左右键同按、中键或 Shift+左键都是双击。大棋盘上用滚轮平移，Ctrl+滚轮缩放。
guide-keyboard = 键盘
guide-keyboard-detail = 方向键移动。翻开：{ $open }。插旗：{ $flag }。雷标记：{ $mine }。问号：{ $question }。提示：{ $hint }。新游戏：{ $new }。暂停：{ $back }。
guide-touch = 触屏
guide-touch-detail = 轻点翻开，长按插旗；“翻开 / 插旗”开关可以对调两者。拖动平移，双指缩放。
guide-gamepad = 手柄
guide-gamepad-detail = 十字键或左摇杆移动。下方按键翻开，左侧按键插旗，上方按键提示，右侧按键返回。扳机键缩放。
guide-stuck = 卡住了？
guide-stuck-detail = 每按一次“提示”就多说一点：看哪里、为什么、怎么走。“概率”会显示每个格子的风险。用过它们的对局不计入纪录。
guide-figures = 3BV 与效率
guide-figures-detail = 3BV 是扫完一局最少需要的左键次数。3BV/s 是你的速度，效率是 3BV 除以你的点击次数。

## For screen readers

face-covered = 未翻开
face-flag = 旗
face-mine-mark = 雷标记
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
