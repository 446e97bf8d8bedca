## Board and replay files

file-empty = 文件是空的。
file-too-long = 文件超过 { $limit } MiB，无法打开。
file-unrecognized = 这不是分享码、文本棋盘，也不是完整的 MBF、ABF、AVF、RMV、EVF 或 RAWVF 文件。它可能已损坏，或是不支持的格式（如 MVF）。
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

## Options, as flags and in the page's address

option-not-one-of = “{ $text }”不是可选的值。可选：{ $choices }。
option-not-a-size = “{ $text }”不是棋盘大小。请写宽和高，如 30x16。
option-not-a-tile = “{ $text }”不是格子的位置。请写行和列，如 3,4。
option-not-a-number = “{ $text }”不是 { $min } 到 { $max } 之间的整数。
option-generator = 这个版本的游戏没有“{ $text }”号生成器，最新的是 { $newest } 号。
option-level-or-size = 请指定难度，或同时指定大小和雷数，二者只能选一。
option-in-address = 链接中的“{ $key }”有误。{ $cause }

## Command line: errors

cli-error = 错误：{ $cause }
cli-in-file = { $file }：{ $cause }
cli-standard-input = 标准输入
cli-no-such-file = 文件不存在。
cli-is-a-folder = 这是文件夹，不是文件。
cli-cannot-read = 无法读取：{ $cause }
cli-cannot-write = 无法写入输出：{ $cause }
cli-no-mines-yet = 这局游戏还没有翻开任何格子，所以尚未布雷。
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
help-analyze = 计算每个格子有雷的概率，并给出最佳走法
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
help-arg-level = 难度：beginner（默认）、intermediate、expert 或 evil
help-arg-size = 宽和高，从 2x2 到 1000x1000
help-arg-mines = 雷数，或雷占格子的百分比
help-arg-board = 原样使用文件或分享码中的棋盘
help-arg-seed = 种子：选项、种子和首次点击都相同时，棋盘也相同
help-arg-first-click = 首次点击：opening（默认）保证周围也没有雷，safe 只保证该格没有雷
help-arg-no-guess = 无猜棋盘，只靠推理就能完成
help-arg-grade = 指定推理难度的无猜棋盘：easy、medium 或 hard
help-arg-generator = 生成器的版本：1
help-arg-document = 棋盘或录像文件（- 表示标准输入）、分享码或链接
help-arg-theme = 主题的名称、文件夹或 zip 文件
help-arg-trace = 以 JSON 报告窗口布局，供测试程序使用
help-arg-json = 输出 JSON，每行一个对象
help-arg-start = 首次点击的位置，默认在棋盘中央
help-arg-count = 棋盘数量，种子依次加一
help-arg-format = 格式：text（默认）、mbf 或 code
help-arg-position = 文本形式的局面（- 表示标准输入）
help-arg-total = 棋盘的总雷数；第一行已写明（如 30x16x99）时可省略
help-arg-replay = 录像文件（- 表示标准输入）
help-arg-games = 要玩的局数
help-arg-threads = 线程数，默认每个核心一个
help-arg-shell = bash、elvish、fish、powershell 或 zsh
help-arg-lang = 语言：en 或 zh-CN；默认跟随游戏设置，其次跟随系统
help-arg-data-dir = 存放设置、对局和主题的文件夹；也可用 MINESWEEPER_DATA_DIR 指定
help-arg-help = 显示这份帮助
help-arg-version = 显示版本

## Console game

console-menu =
    扫雷
      1  开始游戏
      0  退出
console-menu-again = 请输入 1 开始游戏，或输入 0 退出。
console-welcome = 输入行号和列号来翻开格子，如 3 4。输入 help 查看更多命令。
console-help =
    行 列     翻开格子；在已翻开的数字上则是双击
    f 行 列   插上或拔掉旗（F）
    m 行 列   加上或去掉雷标记（M）
    ? 行 列   加上或去掉问号（?）
    hint      提示一步，并说明理由
    help      显示这份列表
    q         退出
console-mines-left = 剩余雷数：{ $mines }
console-start-here = 剩余雷数：{ $mines }。请从第 { $row } 行第 { $col } 列开始。
console-won = 你赢了！用时 { $seconds } 秒，3BV 为 { $bv }。
console-lost = 你输了。X 是踩到的雷，* 是其他的雷，! 是标错的格子。
console-empty-line = 这一行是空的。请输入行号和列号，或输入 help。
console-unknown-command = “{ $text }”不是命令。输入 help 查看所有命令。
console-not-a-number = “{ $text }”不是行号或列号。
console-two-numbers = 指定格子需要行号和列号两个数，这一行却有 { $found } 个。
console-already-open = 第 { $row } 行第 { $col } 列已经翻开了。
console-marked = 第 { $row } 行第 { $col } 列有标记，去掉标记才能翻开。
console-no-chord = 第 { $row } 行第 { $col } 列无法双击：周围的标记数须等于它的数字，并且还有格子可以翻开。
console-ordinary-instead = { $cause }再次翻开格子可改玩普通棋盘，或输入 q 退出。
console-first-reveal = 第一个翻开的格子总是安全的，试试第 { $row } 行第 { $col } 列。
console-marked-start = 这个棋盘应从第 { $row } 行第 { $col } 列开始。

## Command line: results

generate-progress = 正在生成
generate-seed = 种子 { $seed }，首次点击在第 { $row } 行第 { $col } 列。
generate-one-mbf = 一个 MBF 文件只能存一个棋盘，所以 --format mbf 不能与 --count 同时使用。
generate-mbf-to-terminal = MBF 是二进制格式，请输出到文件，如：minesweeper generate --format mbf > board.mbf
generate-too-large-for-code = 分享码最大只能容纳 100x100 的棋盘，容纳不下 { $size }。
inspect-board =
    格式：{ $format }
    大小：{ $width }x{ $height }
    雷数：{ $mines }
    3BV：{ $bv }
    空白区：{ $openings }
inspect-start = 起点：第 { $row } 行第 { $col } 列
inspect-code = 分享码：{ $code }
inspect-player = 玩家：{ $player }
inspect-replay =
    结果：{ $outcome ->
        [won] 胜利
        [lost] 失败
       *[unfinished] 未完成
    }
    用时：{ $seconds } 秒
    已完成的 3BV：{ $solved }
    点击：左键 { $left } 次，右键 { $right } 次，双击 { $chord } 次
analyze-progress = 正在分析
analyze-hint = { $action }{ $why }
analyze-clues = 用到的数字（行, 列）：{ $clues }
analyze-estimate = 局面太复杂，无法精确计算，以上概率是估计值。
analyze-no-move = 已无棋可走：未翻开的格子都是已标记的雷。
autoplay-progress = 正在对局
autoplay-result = 共 { $games } 局，胜 { $wins } 局，胜率 { $rate }（95% 置信区间：{ $low } 到 { $high }），用时 { $seconds } 秒。
autoplay-seed = 种子：{ $seed }
review-command-not-a-replay = 这是棋盘而不是录像，没有可点评的走法。
review-command-too-large = 只能点评不超过 { $max } 个格子的棋盘上的对局。
review-command-certain = { $seconds } 秒  第 { $row } 行第 { $col } 列：{ $verdict }
review-command-guess = { $seconds } 秒  第 { $row } 行第 { $col } 列：{ $verdict }，风险 { $risk }
review-command-estimate = { $seconds } 秒  第 { $row } 行第 { $col } 列：{ $verdict }，风险约 { $risk }
review-command-total = { $verdict }：{ $count }
