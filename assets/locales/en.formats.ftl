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
grid-too-many-rows = The grid has more than { $max } rows, the most that a board can have.
grid-no-mines = The board has no mines. Write each one as *.
grid-no-position = There is no position here. Write one row a line, with 0 to 8 for an open tile and . for a covered one.
grid-no-mine-total = The position does not say how many mines it has. Add --mines N, or a first line such as 30x16x99.

## Options, as flags and in the page's address

option-not-one-of = “{ $text }” is not one of: { $choices }.
option-not-a-size = “{ $text }” is not a size. Write the width and the height, such as 30x16.
option-not-a-tile = “{ $text }” is not a tile. Write the row and the column, such as 3,4.
option-not-a-number = “{ $text }” is not a whole number from { $min } to { $max }.
option-generator = There is no generator “{ $text }” in this version of the game. The newest is { $newest }.
option-level-or-size = Give either a level, or both a size and a number of mines.
option-in-address = The link’s “{ $key }” is wrong. { $cause }

## Command line: errors

cli-error = error: { $cause }
cli-in-file = { $file }: { $cause }
cli-standard-input = standard input
cli-no-such-file = There is no such file.
cli-is-a-folder = This is a folder, not a file.
cli-cannot-read = It cannot be read: { $cause }
cli-cannot-write = The output cannot be written: { $cause }
cli-no-mines-yet = This game has no mines yet: nothing in it was revealed.
cli-no-such-row = There is no row { $number }. Rows go from 1 to { $max }.
cli-no-such-column = There is no column { $number }. Columns go from 1 to { $max }.
usage-see-help = For usage, add --help.
usage-value = { $option }: { $cause }
usage-no-value = { $option } needs a value.
usage-takes-no-value = { $option } takes no value.
usage-unexpected = “{ $text }” is not expected here.
usage-unknown-command = “{ $text }” is not a command, a file or a share code.
usage-repeated = { $option } is given more than once.
usage-conflict = { $option } cannot be used with { $other }.
usage-missing = This is needed too: { $option }
usage-missing-command = A command is needed here.
usage-not-text = An argument is not valid Unicode.
usage-suggestion = { $problem } Did you mean { $suggestion }?
usage-options-before-command = Put the command first and its options after it, as in: minesweeper console --level expert

## Command line: help

help = Minesweeper. With no command, it opens the game’s window.
help-console = Play in the terminal
help-generate = Print new boards
help-inspect = Show what a board, a replay or a share code holds
help-analyze = Work out each tile’s chance of a mine, and the best move
help-review = Judge each move of a replay
help-autoplay = Let the solver play, and count its wins
help-completions = Print a shell’s completion script
help-help = Show the help for a command
help-heading-usage = Usage:
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-game = Board
help-heading-general = General
help-arg-level = beginner (the default), intermediate, expert or evil
help-arg-size = Width and height, from 2x2 to 1000x1000
help-arg-mines = Mines, as a number or a percentage of the tiles
help-arg-board = Use the board in a file or a share code, as it is
help-arg-seed = The same options, seed and first click give the same board
help-arg-first-click = opening (the default) clears the tiles around it too; safe, only itself
help-arg-no-guess = A board that logic alone can clear
help-arg-grade = A no-guess board that is easy, medium or hard
help-arg-generator = The generator’s version: 1
help-arg-document = A board or replay file (- for standard input), a share code or a link
help-arg-theme = A theme’s name, folder or zip file
help-arg-trace = Report the window’s layout as JSON, for test drivers
help-arg-json = Print JSON, one object a line
help-arg-start = The first click; by default the middle of the board
help-arg-count = How many boards; each takes the next seed
help-arg-format = text (the default), mbf or code
help-arg-position = A position as text (- for standard input)
help-arg-total = The board’s total of mines, if no first line such as 30x16x99 gives it
help-arg-replay = A replay file (- for standard input)
help-arg-games = How many games to play
help-arg-threads = How many threads; by default one for each core
help-arg-shell = bash, elvish, fish, powershell or zsh
help-arg-lang = en or zh-CN; by default the game’s setting, or else the system’s
help-arg-data-dir = Where settings, games and themes are kept; also MINESWEEPER_DATA_DIR
help-arg-help = Show this help
help-arg-version = Show the version

## Console game

console-menu =
    Minesweeper
      1  Play
      0  Quit
console-menu-again = Type 1 to play or 0 to quit.
console-welcome = Type a row and a column to reveal a tile, such as 3 4. Type help for more.
console-help =
    ROW COL     reveal a tile; on an open number, chord
    f ROW COL   set or clear a flag (F)
    m ROW COL   set or clear a mine mark (M)
    ? ROW COL   set or clear a question mark (?)
    hint        show a move, and why
    help        show this list
    q           quit
console-mines-left = Mines left: { $mines }
console-start-here = Mines left: { $mines }. Start at row { $row }, column { $col }.
console-won = You won! Time: { $seconds } s. 3BV: { $bv }.
console-lost = You lost. X is the mine that you hit, * another mine, ! a wrong mark.
console-empty-line = The line is empty. Type a row and a column, or help.
console-unknown-command = “{ $text }” is not a command. Type help to see them.
console-not-a-number = “{ $text }” is not a row or column number.
console-two-numbers = A tile takes two numbers, a row and a column, but this line has { $found }.
console-already-open = Row { $row }, column { $col } is already open.
console-marked = Row { $row }, column { $col } is marked. Clear the mark to reveal it.
console-no-chord = Nothing to chord at row { $row }, column { $col }. It needs as many marks around it as its number, and a tile left to reveal.
console-ordinary-instead = { $cause } Reveal a tile again to play the ordinary one, or type q to quit.
console-first-reveal = The first tile that you reveal is always safe. Try row { $row }, column { $col }.
console-marked-start = This board is meant to be started at row { $row }, column { $col }.

## Command line: results

generate-progress = Generating
generate-seed = Seed { $seed }, first click at row { $row }, column { $col }.
generate-one-mbf = An MBF file holds one board, so --format mbf cannot be used with --count.
generate-mbf-to-terminal = MBF is binary. Send it to a file, as in: minesweeper generate --format mbf > board.mbf
generate-too-large-for-code = A share code holds boards up to 100x100, not { $size }.
inspect-board =
    Format: { $format }
    Size: { $width }x{ $height }
    Mines: { $mines }
    3BV: { $bv }
    Openings: { $openings }
inspect-start = Start: row { $row }, column { $col }
inspect-code = Share code: { $code }
inspect-player = Player: { $player }
inspect-replay =
    Outcome: { $outcome }
    Time: { $seconds } s
    Solved 3BV: { $solved }
    Clicks: { $left } left, { $right } right, { $chord } chord
analyze-progress = Analysing
analyze-hint = { $action } { $why }
analyze-clues = Numbers used, by row and column: { $clues }
analyze-estimate = This position is too tangled to count exactly, so the chances are estimates.
analyze-no-move = No move is left: every covered tile is a marked mine.
autoplay-progress = Playing
autoplay-result = Won { $wins } of { $games }: { $rate } (95% interval: { $low } to { $high }), in { $seconds } s.
autoplay-seed = Seed: { $seed }
review-command-not-a-replay = This is a board, not a replay, so it has no moves to review.
review-command-too-large = Only games on boards of up to { $max } tiles can be reviewed.
review-command-certain = { $seconds } s  row { $row }, column { $col }: { $verdict }
review-command-guess = { $seconds } s  row { $row }, column { $col }: { $verdict }, { $risk } risk
review-command-estimate = { $seconds } s  row { $row }, column { $col }: { $verdict }, an estimated { $risk } risk
review-command-total = { $verdict }: { $count }
