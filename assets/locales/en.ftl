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
board-dimensions = { $width }×{ $height } · { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }

## Words used on many screens

joined = { $first } · { $second }
labelled = { $label }: { $value }
percent = { $number }%
milliseconds = { $number } ms
page-of = { $page } of { $pages }
less = Less: { $name }
more = More: { $name }
state-on = on
state-off = off
back = Back
cancel = Cancel
open = Open
play = Play
pause = Pause
menu = Menu

## Starting up

no-window = Cannot open a window ({ $cause }). To play in this terminal, run: minesweeper console
load-failed = The game could not load its files

## Menu

continue-game = Continue: { $board }, { $seconds } s
best-time = Best { $time }
custom = Custom
custom-detail = Any size, any mines
daily = Daily
daily-streak = { $days ->
        [0] One board for all
       *[other] { $days }-day streak
    }
no-guess = No guessing
no-guess-detail = Logic alone can clear every board
grade-any = Any
how-to-play = How to play
records = Records
settings = Settings
open-file = Open file
paste-code = Paste code
quit = Quit
paste-prompt = Paste a share code or a link
pasted-text = The pasted text

## Custom board

custom-board = Custom board
width = Width
height = Height
mines = Mines
as-count = As a count
as-percent = As a percentage
custom-not-a-number = { $name } needs a whole number.

## Playing

new-game = New game
paused = Paused
resume = Resume
minimap = Map of the board
tool-dig = Dig
tool-flag = Flag
thinking = Working it out…
open-a-tile-first = Reveal a tile first.
odds-exact = Each tile shows its chance of a mine, in percent.
odds-estimated = Too tangled to count exactly: these percentages are estimates.
generating = Finding a no-guess board…
no-board = No board found
no-board-detail = There may be no board with these mines that logic alone can clear. An ordinary one may need a guess.
play-ordinary = Play an ordinary board
game-assisted = Assisted
game-undone = Undone
game-retried = Retried
game-imported = Imported
sound-on = Sound on
sound-off = Sound off

## Result

won = You won!
won-best = New best time!
lost = You hit a mine
lost-by-luck = Bad luck: no tile was safe, and this one had a { $risk } risk.
lost-by-guess = A needless guess, with a { $risk } risk.
lost-by-blunder = A mistake: that tile was certainly a mine.
lost-with-proof = { $verdict } The ringed tile was safe. { $proof }
time = Time (s)
three-bv = 3BV
three-bv-per-second = 3BV/s
efficiency = Efficiency
play-again = Play again
retry = Retry board
undo = Undo
review = Review
share = Share

## Sharing

share-board = Share this board
share-detail = This code holds the whole board and its start tile. Anyone can paste it on the menu and play it.
share-needs-site = To make links, enter the address of the web game in Settings.
share-too-large = A code holds boards up to 100×100. Share this one as a file.
copy-code = Copy code
copy-link = Copy link
copied = Copied
copy-failed = The clipboard could not be reached. Save the board as a file instead.
save-board = Save board
save-replay = Save replay

## Replay viewer

play-from-here = Play from here
step-back = Previous move
step-forward = Next move
speed = Speed
next-doubt = Next guess or mistake
timeline = Timeline
long-pause = Long pause
reviewing = Reviewing the moves… { $share }
too-large-to-review = This board is too large for a review of its moves.
verdict-with-risk = { $verdict }, { $risk } risk

## Records screen

no-records = Finish a game, and its time and replay will be here.
previous-board = Previous board
next-board = Next board
best = Best time (s)
best-speed = Best 3BV/s
win-rate = Win rate
wins = Won
streak = Streak
longest-streak = Longest streak
chart-time = Time of recent wins
chart-speed = 3BV/s of recent wins
history = History
newer-games = Newer games
older-games = Older games
history-won = Won in { $time } s · { $speed } 3BV/s
history-lost = Lost at { $time } s
export = Export data
import = Import data

## Settings

settings-display = Display
settings-sound = Sound
settings-rules = Rules
settings-controls = Controls
settings-sharing = Sharing
language = Language
follow-system = System
theme = Theme
theme-follows-system = Follow the system’s light or dark
open-theme = Open a theme or skin…
theme-advice = You can also drop a theme or a Minesweeper X skin on the game.
theme-installed = The theme “{ $name }” has been added.
interface-scale = Interface size
reduced-motion = Reduce motion
volume = Volume
muted = Mute
first-click = First click
first-click-detail = The first tile is never a mine
first-click-opening = Opens an area
first-click-safe = Is only safe
question-marks = Question marks
question-marks-detail = Right click goes on from flag to “?”
left-click-chords = Click a number to chord
left-click-chords-detail = Opens around it once its mines are flagged
swap-buttons = Swap mouse buttons
long-press = Long press
keys = Keys
site = Web game address
site-detail = Share links point here
press-a-key = Press a key…
key-none = None
reset-keys = Restore the default keys

## What keys do

intent-up = Up
intent-down = Down
intent-left = Left
intent-right = Right
intent-open = Reveal or chord
intent-flag = Flag
intent-mine-mark = Mine mark
intent-question-mark = Question mark
intent-new-game = New game
intent-back = Pause or back
intent-hint = Hint
intent-odds = Odds
intent-undo = Undo a fatal move
intent-zoom-in = Zoom in
intent-zoom-out = Zoom out
intent-whole-board = Whole board
intent-mute = Mute

## How to play

guide-goal = Reveal every tile that is not a mine. Your first click is always safe.
guide-numbers = Read the numbers
guide-numbers-detail = A number counts the mines on the eight tiles around it.
guide-flags = Flag the mines
guide-flags-detail = A 1 that touches only one covered tile has found its mine. Flag it.
guide-chords = Chord to go faster
guide-chords-detail = Once a number has all its flags, click it to reveal the rest around it.
guide-mouse = Mouse
guide-mouse-detail = Left click reveals and right click flags. Both buttons, the middle button or Shift+click chord. On a large board the wheel pans and Ctrl+wheel zooms.
guide-keyboard = Keyboard
guide-keyboard-detail = Arrows move. Reveal: { $open }. Flag: { $flag }. Mine mark: { $mine }. Question mark: { $question }. Hint: { $hint }. New game: { $new }. Pause: { $back }.
guide-touch = Touch
guide-touch-detail = Tap to reveal, and press and hold to flag; the Dig / Flag switch swaps the two. Drag to pan and pinch to zoom.
guide-gamepad = Gamepad
guide-gamepad-detail = The pad or left stick moves. The bottom button reveals, the left one flags, the top one hints and the right one goes back. Triggers zoom.
guide-stuck = Stuck?
guide-stuck-detail = Each press of Hint tells a little more: where to look, why, then the move. Odds shows every tile’s risk. A game that used either sets no record.
guide-figures = 3BV and efficiency
guide-figures-detail = 3BV is the fewest left clicks that clear a board. 3BV/s is your speed, and efficiency is 3BV divided by your clicks.

## For screen readers

face-covered = covered
face-flag = flag
face-mine-mark = mine mark
face-question = question mark
face-open = { $mines ->
        [0] empty
       *[other] { $mines }
    }
say-tile = Row { $row }, column { $col }: { $face }.
say-marked = { $tile } Mines left: { $left }.
say-opened = { $tile } { $opened ->
        [one] 1 tile
       *[other] { $opened } tiles
    } revealed.
say-won = You won in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
say-lost = You hit a mine. The game is over.
