language-name = English
game-title = Minesweeper
verbatim = { $text }

## Boards

level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-evil = Evil
spec-width = The width must be { $min } to { $max }, not { $width }.
spec-height = The height must be { $min } to { $max }, not { $height }.
spec-mines = A { $size } board holds 1 to { $max } mines, not { $mines }.
spec-not-an-amount = “{ $text }” is neither a number of mines, such as 40, nor a percentage, such as 20%.
