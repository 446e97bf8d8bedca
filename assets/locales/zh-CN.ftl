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
