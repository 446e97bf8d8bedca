## Board and replay files

file-empty = The file is empty.
file-too-long = The file is larger than { $limit } MiB, the most that can be opened.
file-unrecognized = This is not a share code, a text board or a whole MBF, ABF, AVF, RMV, EVF or RAWVF file. It may be damaged, or in a format that is not supported, such as MVF.
file-damaged = This { $format } file cannot be read. { $cause }
file-truncated = It ends too soon.
file-version = Its version, { $version }, is not supported.
file-other-rules = Its game was played by other rules.
file-mines = A mine is off the board, listed twice or missing.
file-event = It has an unknown event, code { $code }.
file-too-many-events = It has more than { $max } events.
file-field = Its { $field } field is missing or wrong.
file-line = Line { $line } is damaged.
file-too-large-for-mbf = MBF holds boards up to 255x255, not { $size }.
code-mistyped = This share code is mistyped or incomplete. Copy all of it again.
code-newer = This share code is mistyped, or comes from a newer version of the game.
grid-ragged =
    Line { $line } has { $found ->
        [one] 1 tile
       *[other] { $found } tiles
    }, but the other rows have { $expected }.
grid-not-a-board-tile = Line { $line }, tile { $col }: “{ $character }” is not a tile. Use * for a mine and . for a safe tile.
grid-not-a-position-tile = Line { $line }, tile { $col }: “{ $character }” is not a tile of a position. Use 0 to 8 for an open tile and . for a covered one.
grid-header-size = Line { $line } says that the grid is { $stated }, but it is { $found }.
grid-header-mines = Line { $line } gives the number of mines as { $stated }, but the board has { $found }.
grid-no-mines = The board has no mines. Write each one as *.
grid-no-position = There is no position here. Write one row a line, with 0 to 8 for an open tile and . for a covered one.
grid-no-mine-total = The position does not say how many mines it has. Add --mines N, or a first line such as 30x16x99.
