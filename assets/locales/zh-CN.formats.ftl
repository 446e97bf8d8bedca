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
grid-no-mines = 棋盘上没有雷。请用 * 表示雷。
grid-no-position = 没有找到局面。请每行写一排格子，用 0 到 8 表示已翻开的，用 . 表示未翻开的。
grid-no-mine-total = 局面没有给出总雷数。请加上 --mines N，或在第一行写上 30x16x99 这样的说明。
