## Hints: where to look

hint-look = 看看第 { $row } 行第 { $col } 列附近的数字。
hint-look-count = 先数一数雷，再看第 { $row } 行第 { $col } 列。
hint-look-wrong-mark = 检查一下第 { $row } 行第 { $col } 列附近的标记。
hint-look-guess = 没有必定安全的格子。看看第 { $row } 行第 { $col } 列附近。
hint-look-estimate = 没有找到安全的格子。看看第 { $row } 行第 { $col } 列附近。

## Hints: why

hint-why-satisfied =
    { $number ->
        [0] 0 的周围没有雷，所以这一格是安全的。
       *[other] 这一格旁边的 { $number } 已经挨着 { $number } 颗确定的雷，所以它周围其余的格子都安全。
    }
hint-why-needs-all = 这个 { $number } 周围只有 { $number } 个未翻开的格子，所以必定是雷。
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
hint-move-guess = 试试第 { $row } 行第 { $col } 列：有雷的概率为 { $risk }。
hint-move-estimate = 试试第 { $row } 行第 { $col } 列：有雷的概率估计为 { $risk }。

## Impossible positions

contradiction-number = 没有任何布雷方式能同时满足第 { $row } 行第 { $col } 列及其附近的数字。
contradiction-total = 总雷数为 { $mines } 时，没有任何布雷方式能满足这些数字。

## No-guess boards

no-guess-not-found = 没有找到符合要求的无猜棋盘。请减少雷数、换一个难度，或改玩普通棋盘。
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
