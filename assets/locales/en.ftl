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
spec-cannot-wrap = A { $size } board cannot wrap. The nearest size that can is { $nearest }.
unwritable-shape = { $format } holds only ordinary squares, and this board’s shape is { $shape } ({ $name }).
grid-shape-line = Line { $line }: name the shape once, above its grid, as in “shape: hex wrap”. The shapes are square, hex, knight and cross.
shape-square = Squares
shape-hex = Hexagons
shape-knight = Knight
shape-cross = Cross
shape-wrap = Wrapped
board-dimensions = { $width }×{ $height } · { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }

## Words used on many screens

joined = { $first } · { $second }
two-sentences = { $first } { $second }
labelled = { $label }: { $value }
percent = { $number }%
milliseconds = { $number } ms
pixels = { $number } px
seconds = { $number } s
one-of = { $page } of { $pages }
numbered = { $number }. { $name }
less = Less: { $name }
more = More: { $name }
state-on = on
state-off = off
back = Back
ok = OK
cancel = Cancel
open = Open
play = Play
pause = Pause
menu = Menu

## Starting up

no-window = Cannot open a window ({ $cause }). To play in this terminal, run: minesweeper console
window-lost = The game had to stop ({ $cause }). Start it again to carry on from what was last saved.
load-failed = The game could not load its files

## Menu

continue-game = Continue: { $board }, { $seconds } s
best-time = Best { $time }
custom = Custom
custom-detail = Any size, a file or a code
daily = Daily
daily-streak = { $days ->
        [0] Today’s board
       *[other] { $days }-day streak
    }
no-guess = No guessing
no-guess-detail = Logic alone can clear every board.
grade-any = Any
guesses = Guesses
grade = How much thought
grade-any-detail = Whichever the board turns out to be.
grade-easy-detail = One number at a time is enough.
grade-medium-detail = It takes numbers in pairs, or more.
grade-hard-detail = Some moves need three numbers or more at once.
how-to-play = How to play
records = Records
settings = Settings
open-file = Open file
paste-code = Paste code
quit = Quit
paste-prompt = Paste a code, a link, a board, a position or a screenshot
pasted-text = The pasted text

## Games in progress

saves = Games in progress
save-progress = { $seconds } s · { $cleared } cleared
no-saves = No game is in progress.
save-is-gone = That game has been finished elsewhere. It is in Records.
taken-over = This game is open in another window. Resume brings it back here.
daily-spoiled = This shows the mines of today’s daily, which now sets no time.
give-up = Give up
give-up-named = Give up: { $board }, { $seconds } s
give-up-question = Give this game up?
give-up-detail = { $board }, { $seconds } s, will be listed in Records as abandoned. If it is well under way, that ends its streak.

## Daily boards

past-days = Past days
past-days-detail = A new board comes at midnight UTC. A past day is practice: it sets no time and adds to no streak.
previous-month = Previous month
next-month = Next month
# In English: monday or sunday.
week-starts-on = monday
day-won = Won on the day
day-cleared = Cleared
day-tried = Tried
day-in-progress = In progress
streak-of-days = { $days ->
        [0] No streak
       *[other] { $days }-day streak
    }
next-board-in = Next board in { $hours } h { $minutes } min
next-board-is-open = Today’s board is ready
share-result = Share result
result-copied = Copied. Paste it in a message: it gives nothing away.
daily-message-title = Minesweeper Daily { $date }
daily-message-won = Won in { $time } s
daily-message-lost = Hit a mine at { $time } s

## Custom board

custom-board = Custom board
fill-screen = Fill this screen
recent-boards = Recent boards
choose-three-bv = Choose the 3BV
choose-three-bv-detail = For practice: it sets no time
least-three-bv = From
most-three-bv = To
three-bv-range = 3BV { $least }..{ $most }
three-bv-out-of-reach = No board with such a 3BV was found. Within reach is { $least }..{ $most }.
option-not-a-range = “{ $text }” is not a range such as 120..140, with the lesser number first.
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
pan-up = Pan up
pan-down = Pan down
pan-left = Pan left
pan-right = Pan right
larger-tiles = Larger tiles
tool-dig = Reveal
tool-flag = Flag
start-here = Start from the ringed tile.
thinking = Working it out…
open-a-tile-first = Reveal a tile first.
odds-exact = Chance of a mine, in percent
odds-estimated = Too tangled to count: these percentages are estimates
odds-elsewhere = elsewhere { $risk }%
odds-best-guess = the best guess is framed
odds-key = Tiles darken from safe to mine.
generating = Finding a board with no guessing…
no-board = No board found
no-board-detail = There may be no board with these mines that logic alone can clear. An ordinary one may need a guess.
play-ordinary = Play an ordinary board
game-assisted = Assisted
game-chosen-three-bv = Chosen 3BV
game-race = Race
best-no-flags = Best with no flags
best-efficiency = Best efficiency
export-csv = Export the history as CSV
game-flagged-by-number = Quick flags
game-dimmed = Dimming
game-counted-down = Countdown
with-comforts = Played with a comfort that does some counting
game-undone = Undone
game-retried = Retried
game-seeded = Seeded
game-past-day = Past day
game-barely-begun = Barely begun
game-imported = Imported
game-collected = Collection
game-safe-first-click = No opening
last-game = Last game: { $progress } 3BV
last-game-estimate = on course for { $time } s
sound-on = Sound on
sound-off = Sound off

## Result

won = You won!
won-best = New best time!
lost = You hit a mine
lost-by-luck = Bad luck: this guess could not be avoided, and had a { $risk } risk.
lost-by-chord = Those tiles could not all be safe.
lost-by-wrong-flag = The crossed-out flag was wrong, so the chord opened a mine.
lost-by-strictness = In a strict game, a needless guess is a mine.
lost-by-guess = A needless guess, with a { $risk } risk.
lost-by-blunder = A mistake: that tile was certainly a mine.
lost-with-safe-tile = { $verdict } The ringed tile was safe.
lost-off-start = { $verdict } The ringed tile was safe. It is where this board starts.
first-win = Your first time on record here.
best-by = { $gap } s faster than your old best.
ranked = { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }st
        [two] { $rank }nd
        [few] { $rank }rd
       *[other] { $rank }th
    } best, +{ $gap } s
today-so-far = Today: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
average-of-five = average of five { $time } s
time = Time (s)
three-bv = 3BV
three-bv-per-second = 3BV/s
clicks = Clicks
clicks-detail = Reveals + flags + chords, wasted ones included
three-bv-detail = The fewest left clicks that clear the board, and how many are solved
three-bv-per-second-detail = Solved 3BV a second
more-measures = More
measures = Measures
measures-detail = ZiNi, efficiency, STNB and the rest
measures-of-board = The board
measures-of-play = The play
measure-openings = Openings
measure-openings-detail = Areas that one click opens
measure-islands = Islands
measure-islands-detail = Groups of numbers that no opening reaches
measure-zini = ZiNi
measure-zini-detail = About the fewest clicks with flags and chords
measure-estimate = Est. time
measure-estimate-detail = Seconds for the whole board at this pace
efficiency-detail = Solved 3BV for each click. Other programs call it IOE
measure-correctness = Correctness
measure-correctness-detail = The share of clicks that were effective
measure-throughput = Throughput
measure-throughput-detail = Solved 3BV for each effective click
measure-effective-clicks = Effective
measure-effective-clicks-detail = Clicks that opened a tile or first flagged a mine
measure-rqp = RQP
measure-rqp-detail = Time divided by speed. Lower is better
measure-stnb = STNB
measure-stnb-detail = Rates Intermediate, Expert and 8×8 alike. Higher is better
measure-path = Path
measure-path-detail = How far the mouse went, at 16 pixels a tile
measure-no-flags = No flags
measure-no-flags-detail = No mine was ever flagged
measure-click-rate = Clicks/s
measure-chords = Chords
yes = Yes
no = No
practise-like-this = Practise boards like this
ahead-by = Ahead by
behind-by = Behind by
beat-ghost = You beat the ghost by { $gap } s
lost-to-ghost = The ghost wins by { $gap } s
efficiency = Efficiency
fold-result = Fold the result away
show-result = Show the result
play-again = Play again
retry = Retry
undo = Undo
review = Review
share = Share

## Sharing

share-board = Share this board
share-detail = This code holds the whole board and its start tile. Anyone can paste it on the menu and play it.
share-needs-site = This copy of the game has no web address to link to. The code works anywhere.
share-no-address = This page has no lasting address to link to. Share the code instead.
share-too-large = A code holds boards up to 100×100. Share this one as a file.
send = Send…
scan-to-open = Scan this with a phone to open it there.
link-cut = This link is mistyped or was cut short. Ask for it again, and copy all of it.
copy-code = Copy code
copy-link = Copy link
copied = Copied
copy-failed = The clipboard could not be reached. Save the board as a file instead.
save-board = Save board
save-replay = Save replay

## Replay viewer

play-from-here = Play from here
play-replay = Play
step-back = Previous move
step-forward = Next move
speed = Speed
next-doubt = Next guess or mistake
timeline = Timeline
long-pause = Hesitation
graph = Solved 3BV against time
hesitations = Longest hesitations
hesitated-on = { $time } s on: { $pattern }
hesitated-to-guess = { $time } s before a guess
replay-tools = Replay tools
a-replay = A replay
watch = Watch
race = Race
watching-shows-mines = Watching shows where the mines are, so race it first if you mean to.
race-ghost = Race its ghost
race-ghost-detail = Play this board against its pointer. It sets no record
analyse-moment = Analyse this moment
analyse-moment-detail = The odds, the proof and what if
show-on-board = Show on the board
whole-path = The whole path
wasted-clicks = Wasted clicks
wasted-clicks-detail = A circle on each tile that had one
save-evf = EVF
save-rawvf = RAWVF
save-own = .game
analyse-game = Analyse this position (counts as help)
position = Position
total-mines = Mines in all
brush = Paint: { $tile }
copy-text = Copy as text
paste-position = Paste a position
cover-all = Cover all
drawing-detail = Choose a tile below and paint with it, or type the digits 0 to 8 row by row. The last brush fills an area with blanks.
show-tile = Show
conflict-of-numbers = { $count ->
        [one] No layout of mines fits the framed number.
       *[other] The { $count } framed numbers cannot all be true.
    }
conflict-of-total = No layout fits these numbers with a mine total of { $mines }. Change the total under Position.
position-unfit = The analysis board takes sides of 2 to { $most } tiles, and this position is { $size }.
reviewing = Reviewing the moves… { $share }
too-large-to-review = This board is too large for a review of its moves.
verdict-with-risk = { $verdict }, { $risk } risk
replay-mode-standard = Standard mode
replay-mode-known-board = Played on a board that was known beforehand
replay-mode-cheat = Played in cheat mode
replay-mode-density = Played in density mode
replay-mode-windows7 = Played in Windows 7 mode
replay-mode-no-guess = Played in a mode with no guessing
replay-mode-guessable = Played in a mode that forgives guesses

## Records screen

no-records = Finish a game, and its time and replay will be here.
boards = Boards
sum-of-levels = Beginner + Intermediate + Expert
collect-detail = Import also takes a zip of Arbiter replays. Or drop their folder here.
sort-by = Sort by
sort-date = Date
best = Best time (s)
best-speed = Best 3BV/s
win-rate = Win rate
wins = Won
streak = Streak
longest-streak = Longest streak
unlucky-losses = Losses by luck
abandoned-games = Abandoned
best-ten = Best ten
best-row = No. { $rank }: { $time } s · { $speed } 3BV/s
speed-with-unit = { $speed } 3BV/s
no-best-times = Win a game with no help, and its time will be here.
trends = Trends
no-trends = After two wins, you will see here how your times are going.
chart-time = Time (s)
chart-speed = 3BV/s
chart-average = Average of { $wins }: { $value }
chart-against-three-bv = Time (s) by 3BV
chart-latest-win = Latest: { $value } s
chart-spread = Spread of times
chart-median = Median { $value } s
history = History
filter-all = All
filter-won = Won
filter-lost = Lost
filter-abandoned = Abandoned
no-such-games = No such games.
newer-games = Previous page
older-games = Next page
history-won = Won in { $time } s · { $speed } 3BV/s
history-lost = Lost at { $time } s
history-unlucky = Lost at { $time } s · Bad luck
history-abandoned = Abandoned at { $time } s
patterns = Patterns
patterns-of-all-boards = Pattern, on all boards
pattern-met = Met
pattern-missed = Missed
pattern-row = Met { $met }, missed { $missed }, { $time } s on average
no-patterns = Finish a game with no help, and you will see here which patterns you find and which you miss.
practise-weakest = Practise your weakest: { $pattern }
export = Export data
import = Import data
export-detail = One file with your games, records, progress, themes and settings.
free-space = Free up space
delete-replays = Delete replays
replays-not-won = Lost and abandoned games
replays-but-best = All but your bests on each board
delete-replays-question = Delete these replays?
delete-replays-detail = The games stay in Records, with their times and streaks. Only an export can bring the replays back.
delete = Delete
import-settings = Settings in the import
import-settings-detail = The games have been imported. The file has settings too, and these differ from yours:
keep-my-settings = Keep mine
replace-my-settings = Replace mine

## Settings

settings-display = Display
settings-board = Board
settings-sound = Sound
settings-rules = Rules
settings-controls = Controls
language = Language
follow-system = System
theme = Theme
theme-follows-system = Follow the system’s light or dark
open-theme = Open a theme or skin…
theme-advice = You can also drop a theme or a Minesweeper X skin on the game.
theme-advice-no-drop = You can open a theme’s zip or a Minesweeper X skin.
theme-installed = The theme “{ $name }” has been added.
theme-duplicate = Duplicate and edit “{ $name }”
theme-copy-title = { $name } copy
theme-edit = Edit
theme-downloading = Downloading…
theme-edit-named = Edit { $name }
theme-remove = Remove
theme-remove-named = Remove { $name }
theme-remove-question = Remove “{ $name }”?
theme-remove-moves = “{ $file }” will be moved to “removed” in the game’s data folder.
theme-remove-deletes = “{ $file }” will be deleted from this browser. To have it back, you will need the file.
theme-remove-breaks = “{ $name }” builds on it, and will stop working.
theme-removed = The theme has been removed.
theme-changed-since = It has been changed outside the editor since, so that step cannot be undone.
theme-kept-beside = This theme was changed elsewhere too. That version is kept as “{ $file }”.
theme-not-removed = The theme could not be removed: { $cause }
interface-scale = Interface size
reduced-motion = Reduce motion
hover = Light up the tile under the pointer
mark-reach = Mark the tiles that a number counts
mark-reach-never = Never
mark-reach-when-far = If they lie apart
mark-reach-always = Always
fixed-tile-size = Fixed tile size
shape = Shape
shape-hex-detail = Hexagons: a number counts the six that touch it.
shape-knight-detail = Knight: a number counts the tiles a knight’s move away.
shape-cross-detail = Cross: a number counts two tiles up, down, left and right.
shape-wrap-detail = Each edge joins the opposite one.
tile-size = Tile size
tiles-fit = Tiles now fit the window
tiles-fit-up-to = Tiles now fit the window, up to { $number } px
volume = Volume
muted = Mute
music = Music
music-none = This theme has none
music-volume = Music volume
first-click = First click
first-click-detail = The first tile is never a mine
first-click-opening = Opens an area
first-click-safe = Is only safe
question-marks = Question marks
question-marks-detail = Right click goes on from flag to “?”
question-marks-by-finger = A long press goes on from flag to “?”
left-click-chords = Click a number to chord
mine-marks = Mine marks
mine-marks-detail = Right click goes on from flag to mine
mine-marks-by-finger = A long press goes on from flag to mine
settings-comforts = Comforts
flag-by-number = Quick flags
flag-by-number-detail = Click or tap a number to flag its mines, when no other tile is left around it
dim-numbers = Dim finished numbers
dim-numbers-detail = And frame one with too many flags
count-down = Count numbers down
count-down-detail = Each shows the flags it still needs
comforts-are-noted = Your times still count, with a note of the comforts used.
vibration = Vibration
vibration-detail = For a flag and for a loss
settings-speed = Speed play
desk = Speedrunner’s desk
desk-detail = The Classic theme, small tiles, and all of the below for speed
hints-in-play = Hint and Odds
hints-in-play-detail = With these off, no stray key can void a run
small-beginner = Beginner 8×8
small-beginner-detail = As in the world rankings, in place of 9×9
hug-board = Fit the window to the board
live-measures = Live measures
live-measures-detail = Beside the board. Those that need the mines wait while a record can be set
restart-on-loss = Restart on a loss
restart-on-loss-detail = At once, with no result
left-click-chords-detail = Opens around it once its mines are flagged
swap-buttons = Swap mouse buttons
long-press = Long press
keys = Keys
site = Web game address
press-a-key = Press a key…
key-none = None
key-space = Space
key-enter = Enter
key-escape = Esc
key-taken = { $key } is no longer a key for “{ $command }”.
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
intent-hint-back = Previous step of a hint
intent-odds = Odds
intent-undo = Undo a fatal move
intent-pencil = Pencil
intent-zoom-in = Zoom in
intent-zoom-out = Zoom out
intent-whole-board = Whole board
intent-mute = Mute
intent-full-screen = Full screen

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
guide-touch-detail = Tap to reveal, and press and hold to flag; the Reveal / Flag switch swaps the two. Drag to pan and pinch to zoom.
guide-gamepad = Gamepad
guide-gamepad-detail = The pad or left stick moves. The bottom button reveals, the left one flags, the top one hints and the right one goes back. Triggers zoom.
guide-stuck = Stuck?
guide-stuck-detail = Each press of Hint tells a little more: where to look, each step of the proof, then the move. Odds shows every tile’s risk. A game that used either sets no record.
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
say-start = This board starts at the ringed tile: row { $row }, column { $col }.

## Hints: where to look

hint-look = Look at the numbers { $place }.
hint-look-count = Count the mines, then look { $place }.
hint-look-wrong-mark = Check your marks { $place }.
in-the-circle = in the circle
around-place = around row { $row }, column { $col }
with-pattern = { $words } Pattern: { $pattern }.

## Hints: why

hint-why-satisfied =
    { $number ->
        [0] A 0 has no mine around it, so this tile is safe.
        [one] The 1 beside this tile already touches a certain mine, so its other tiles are safe.
       *[other] The { $number } beside this tile already touches { $number } certain mines, so its other tiles are safe.
    }
hint-why-needs-all =
    { $number ->
        [one] The 1 touches only one covered tile, so that tile is a mine.
       *[other] The { $number } touches only { $number } covered tiles, so each is a mine.
    }
hint-why-needs-rest = With the safe tiles ruled out, the { $number } beside this tile needs a mine on every tile it has left.
hint-other-number = the { $number }
hint-same-number = the other { $number }
hint-why-overlap-safe =
    The { $number } beside this tile gets { $shared ->
        [one] the mine
       *[other] the { $shared } mines
    } it needs from the tiles it shares with { $other }, so its other tiles are safe.
hint-why-overlap-mine =
    The { $number } beside this tile can share only { $shared ->
        [one] one mine
       *[other] { $shared } mines
    } with { $other }, so its other tiles are mines.
hint-why-after-certain = Leaving certain tiles aside: { $why }
hint-why-several-safe = With a mine on this tile, these { $clues } numbers could not all be right.
hint-why-several-mine = Without a mine on this tile, these { $clues } numbers could not all be right.
hint-why-count-safe = With a mine on this tile, these numbers would not fit the board’s mine total of { $mines }.
hint-why-count-mine = Without a mine on this tile, these numbers would not fit the board’s mine total of { $mines }.
hint-why-total-safe = The board has no mines, so every tile is safe.
hint-why-total-mine = There are as many mines as covered tiles, so each is a mine.
hint-why-guess = Nothing is certainly safe, and this tile, with a risk of { $risk }, is the best bet for a win.
hint-why-estimate = This position is too tangled to count exactly, but this tile looks safest, at about { $risk } risk.
hint-why-coin-toss = No later move can settle this 50/50, so it is best taken now.

## Hints: the move

hint-move-safe = Reveal row { $row }, column { $col }: it is safe.
hint-move-wrong-mark = The mark on row { $row }, column { $col } is wrong: clear it and reveal the tile.
hint-move-mine = Flag row { $row }, column { $col }: it is a mine.
hint-move-chord = Chord row { $row }, column { $col }: that saves clicks.
hint-move-guess = Try row { $row }, column { $col }: the chance of a mine is { $risk }.
hint-move-estimate = Try row { $row }, column { $col }: the chance of a mine is estimated at { $risk }.
hint-ringed-safe = Reveal the ringed tile: it is safe.
hint-ringed-wrong-mark = The mark on the ringed tile is wrong: clear it and reveal the tile.
hint-ringed-mine = Flag the ringed tile: it is a mine.
hint-circled-chord = Chord the circled number: that saves clicks.
hint-so-mine = So the ringed tile is a mine.
hint-so-safe = So the ringed tile is safe.
hint-too-few-clicks = Too few clicks are left to clear the board. Retry, and Hint will show the way.
hint-next = Next step
hint-to-last-step = Skip to the last step
hint-close = Close the hint
hint-lesson = Lesson: { $pattern }
why = Why?

## Hints: the steps of a proof

count-of-mines = { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
count-of-more-mines = { $count ->
        [one] 1 more mine
       *[other] { $count } more mines
    }
less-found = { $mines } ({ $number } − { $found } found)
number-boxed = boxed { $number }
number-circled = circled { $number }
number-at = { $number } at { $place }
with-numbers = { $words } Numbers: { $tiles }.
with-neighbors = { $words } It counts: { $tiles }.
with-mines = { $words } Mines: { $tiles }.
with-safe = { $words } Safe: { $tiles }.
with-counter = { $words } Left: { $whole } on the counter − { $found } drawn in = { $left }.
with-total = { $words } Left: { $whole } in all − { $found } found = { $left }.
step-full = The { $name } already touches { $mines ->
        [one] its mine
       *[other] its { $mines } mines
    }, so its other tiles are safe.
step-needs-all = The { $name } needs { $needs } and has just { $tiles ->
        [one] 1 tile left, so that is a mine.
       *[other] { $tiles } tiles left, so they are mines.
    }
step-single-numbers = Where a number has just as many tiles as it needs mines, they are all mines. That finds { $found }.
step-overlap-safe = The { $more } needs { $needs }, on tiles that it shares with the { $fewer }. That fills the { $filled }, whose unshared tiles are safe.
step-overlap-mine = The { $fewer } allows only { $shared } on the shared tiles. The { $more } needs { $needs }, so its unshared tiles are mines.
step-overlap-both = The { $fewer } allows only { $shared } on the shared tiles. The { $more } needs { $needs }, so its unshared tiles are mines. Those of the { $fewer } are safe.
step-none-left = That is all the mines, so every other tile is safe.
step-few-left = These numbers need at least { $needed }, and { $left ->
        [one] 1 is
       *[other] { $left } are
    } left. So every other tile is safe.
step-all-left = { $left ->
        [one] 1 mine is left and only 1 tile, so that is the mine.
       *[other] { $left } mines are left and only { $left } tiles, so each is a mine.
    }
step-many-left = These numbers hold at most { $held } of the { $left } mines left. { $others ->
        [one] The 1 other tile must be a mine.
       *[other] The { $others } other tiles must all be mines.
    }
step-tangled-safe = With a mine on this tile, these { $clues } numbers would not fit the mine total.
step-tangled-mine = Without a mine on this tile, these { $clues } numbers would not fit the mine total.
step-suppose-mine = Suppose that this tile is a mine.
step-suppose-safe = Suppose that this tile is safe.
step-if-so = If so: { $step }
step-so-safe = { $clash } So the supposed mine is safe.
step-so-mine = { $clash } So the tile supposed safe is a mine.
clash-full = But then the { $name } touches { $mines }, which is too many.
clash-no-room = But then the { $name } needs { $needs } and has { $tiles ->
        [0] no tile
        [one] only 1 tile
       *[other] only { $tiles } tiles
    } left.
clash-overlap = But then the { $more } needs { $needs }, and the { $fewer } leaves it room for { $room }.
clash-too-many = But that is more mines than the board has.
clash-few-left = But then these numbers need at least { $needed }, with only { $left } left.
clash-many-left = But that leaves { $left }, and room for only { $room }.
clash-tangled = But then these numbers cannot all be right.

## Hints: where nothing is safe

guess-needed = No tile is certainly safe, so you have to guess.
guess-coin-toss = No tile is certainly safe. This is a true 50/50.
guess-not-found = No safe tile was found, so you may have to guess.
guess-ringed = Try the ringed tile. { $why }
guess-at = Try row { $row }, column { $col }. { $why }
guess-safest = Its risk is { $risk }, and no tile is safer.
guess-unavoidable = Its risk is { $risk }. No later number can settle it, so it is best taken now.
guess-telling = Its risk is { $risk }. Another has only { $least }, but this one’s number is likelier to lead on.
guess-wins-most = Its risk is { $risk }, and of all the ways to finish, this one wins most often.

## Patterns

pattern-one-number = One number
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-reduced-1-1 = Reduced 1-1
pattern-reduced-1-2 = Reduced 1-2
pattern-reduced-1-2-1 = Reduced 1-2-1
pattern-reduced-1-2-2-1 = Reduced 1-2-2-1
pattern-corner = Corner
pattern-hole = Hole
pattern-overlap = Overlap
pattern-chain = Chain
pattern-suppose = Supposing
pattern-mine-count = Counting mines
pattern = Pattern

## Learn

learn = Learn
offer-tutorial = New here? Learn in a minute
shape-lesson = Learn it in a minute
shape-lesson-offer = New to this shape?
decline-tutorial = No tutorial, thanks
course = Course
practice = Practice
practise = Practise
start-course = Start: { $title }
go-on-with = Next: { $title }
lessons-done = { $done } of { $lessons } lessons done. Take them in any order.
practice-patterns = Endless positions, by pattern
your-weakest = Your weakest
drills = Your own mistakes
drills-detail = Each needless guess and blunder in your games comes back here, less and less often, until you know it.
drills-due = { $count } due
drills-due-now = Due now
drills-waiting = For later
drills-known = Known
start-drills = Start the drills
drills-done = No more drills are due.
studying-games = Going through your games… { $count } to go.
next = Next
skip = Skip
done = Done
previous-page = Previous page
next-lesson = Next lesson
more-lessons = More lessons
back-to-game = Back to the game
solved = Solved
clicks-left = Clicks left
task-look = Try the board, then go on.
task-open-one = Reveal a tile that is certainly safe.
task-open-all = Reveal every tile that these numbers prove safe.
task-flag-all = Flag every mine that these numbers prove.
task-clear = Clear the board without a guess.
task-clear-within = Clear the board in { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }, without a guess.
task-guess = No tile is certainly safe. Choose the best guess.
task-drill-safe = The move on the circled tile went wrong. Find a safe tile.
task-drill-mine = The move on the circled tile revealed a mine that the numbers prove. Flag it.
tiles-to-find = { $count } more to find.
answer-right = That’s right.
answer-best-guess = That is the best guess: its risk is { $risk }. Each tile now shows its own.
answer-out-of-clicks = That was the last click. There is a shorter way.
answer-may-be-mine = That tile may be a mine: the mines shown fit every number. Its risk is { $risk }.
answer-may-be-safe = That tile need not be a mine: the mines shown fit every number without it.
answer-is-mine = That tile is certainly a mine. No harm done: try another.
answer-flag-it = That is a mine, so it needs a flag. { $flag }
answer-is-safe = That tile cannot be a mine. Here is one way that the mines could lie.
answer-reveal-it = That tile is safe, so it needs no flag. { $open }
answer-better-guess = { $words } There is a better guess.
this-lesson-done = You have finished this lesson.
tutorial-done = You know enough to win a game.
course-done = That was the last lesson. Expert awaits.
to-open-click = Click a tile to reveal it.
to-open-right-click = Right-click a tile to reveal it.
to-open-tap = Tap a tile to reveal it.
to-open-key = Move with the arrows, and reveal with { $keys }.
to-open-gamepad = Move with the pad, and reveal with the bottom button.
to-flag-click = Click a tile to flag it.
to-flag-right-click = Right-click a tile to flag it.
to-flag-hold = Press and hold a tile to flag it.
to-flag-key = Move to a tile, and flag it with { $keys }.
to-flag-gamepad = Move to a tile, and flag it with the left button.
to-chord-click = Click a number to chord.
to-chord-both-buttons = Press both buttons on a number to chord.
to-chord-tap = Tap a number to chord.
to-chord-key = Move to a number, and chord with { $keys }.
to-chord-gamepad = Move to a number, and chord with the bottom button.

## Lesson files

fault-on-line = Line { $line }: { $cause }
fault-too-long = A lesson has at most { $pages } pages and { $kibibytes } KiB.
fault-no-title = A lesson starts with “lesson:” and its title.
fault-no-page = The lesson has no page. Start one with show:, open:, open-all:, flag:, clear: or guess:.
fault-unexpected = “{ $text }” does not belong here.
fault-not-a-count = “{ $text }” is not a whole number.
fault-no-board = This page has no board.
fault-not-a-tile = “{ $text }” is not a tile. Use 0 to 8, a dot, *, F, M or S, and keep a page’s words on one line.
fault-ragged = This row’s length is { $found }, and the first row’s is { $expected }.
fault-too-large = A lesson’s board has at most { $max } rows and columns.
fault-wrong-number = The number in column { $col } does not fit the mines around it.
fault-beside-zero = The 0 in column { $col } touches a covered tile, which it would have opened.
fault-unproven = The numbers do not prove the tile in column { $col }.
fault-no-answer = This page has no answer that the numbers prove.
fault-too-tangled = The boards up to here are too tangled to check. Make them smaller, or split the lesson.
fault-no-need-to-guess = A tile here is certainly safe, so there is no need to guess.
fault-too-few-clicks = No way was found to win in this many clicks: { $clicks }.
fault-other-idea = The simplest way forward here is “{ $idea }”, not the lesson’s idea.

## Impossible positions

contradiction-number = No layout of mines fits the number at row { $row }, column { $col } and those around it.
contradiction-total = No layout fits these numbers with a mine total of { $mines }.

## No-guess boards

no-guess-not-found = No such board was found with no guessing. Try fewer mines, another grade or an ordinary board.
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard

## Records

mode-classic = Ordinary
mode-fair = Fair
mode-strict = Strict
mode-classic-detail = You may have to guess, and lose.
mode-fair-detail = If you have to guess, you guess right.
mode-strict-detail = A needless guess always loses.
rules-too-large = Fair and strict play need a board of at most { $most } tiles, and this one has { $tiles }.
rules-set-aside = Fair and Strict are off on a board of more than { $most } tiles.
too-tangled-to-rule = This position is too tangled to count, so that move was played as the mines lay.
fair-guess = No tile is certainly safe. A fair game then makes your guess safe, unless the tile must be a mine.
fair-guess-ringed = The ringed tile is one that you can reveal.
fair-guess-by-place = Row { $row }, column { $col } is one that you can reveal.
console-missed = Before that move, another tile was certainly safe:
mode-daily = Daily
verdict-proven = Proven
verdict-forced-guess = Forced guess
verdict-needless-guess = Needless guess
verdict-blunder = Blunder
record-damaged = This saved game is damaged or incomplete.
record-newer = This game was saved by a newer version of Minesweeper (format { $version }). Update to open it.

## Storage

storage-unavailable = Storage cannot be used ({ $cause }). You can play on, but what is not saved lasts only until you close the game.
storage-full = Storage is full. You can play on, but new games last only until you close the game, unless you free up space or export them.
storage-is-full = Storage is full
storage-has-room = There is room again, and everything has been saved.
storage-may-not-last = A browser may forget your records: Safari does after a week away, and an installed app may start without them. Export keeps a copy.
storage-may-not-last-in-frame = Inside another site’s page, a browser may forget your records when it quits, as Safari does. Export keeps a copy.
storage-newer = { $file } is from a newer version of Minesweeper, and is left as it is. Update to use it.
storage-damaged = { $file } is damaged and was not loaded. It is kept as { $copy }.
storage-damaged-settings = Line { $line } of settings.toml could not be read. The other settings were loaded, and the file is kept as { $copy }.
settings-unknown-key = settings.toml: “{ $key }” is not a setting, and was passed over.
settings-unknown-value = settings.toml: “{ $value }” is not a value for “{ $key }”, and was passed over.
storage-damaged-history = Part of { $file } is damaged, and is kept in { $copy }. The rest was loaded.
storage-restored =
    { $count ->
        [one] One game was missing from Records, and has been restored from its replay.
       *[other] { $count } games were missing from Records, and have been restored from their replays.
    }
storage-no-replay = The replay of this game is no longer available.
storage-importing = Importing
storage-exporting = Exporting
storage-deleting = Deleting replays
storage-deleted = Replays deleted: { $count }.
storage-export-left-out = { $file } is not in the export: it cannot be read, is over 256 MiB, or links to something outside its theme.
storage-imported =
    Imported, with { $count ->
        [0] no new games
        [one] one new game
       *[other] { $count } new games
    } for Records, { $saves ->
        [0] none
        [one] one
       *[other] { $saves }
    } in progress and { $themes ->
        [0] no themes
        [one] one theme
       *[other] { $themes } themes
    }.
storage-import-unreadable =
    { $count ->
        [one] One file in the export was
       *[other] { $count } files in the export were
    } damaged or from a newer version, and left out.
storage-imported-replays = Replays brought back: { $count }.
storage-collected = Replays added to the collection in Records: { $count }. Already there: { $known }.
storage-collected-unreadable = Files that are no sound replay, and were left out: { $count }.
storage-import-full = Storage is full, so the import stopped. Games added: { $count }. Files not stored: { $left }. Free up space, and import it again.
storage-import-failed = Storage cannot be used ({ $cause }), so the import stopped. Games added: { $count }. Files not stored: { $left }.
storage-import-cut-short = The game was closed before an import had ended. Import the file again to add the rest.
storage-import-damaged = This export is damaged or incomplete. Nothing was imported.
storage-import-newer = This export is from a newer version of Minesweeper. Update to import it.
storage-import-too-large = This export holds more than { $mebibytes } MiB. Nothing was imported.

## Language files

open-language = Open a language file…
language-added = { $file } has been added to the languages.
language-replace-question = You have another { $file } already. Replace it with this one?
language-replace = Replace
language-not-imported = The export has another { $file }. Yours is kept.
language-remove = Remove { $file }
language-removed = { $file } has been removed.
language-unreachable = The language could not be downloaded. Check the connection, and choose it again. If it still fails, reload the page.
language-bad-name = A language file is named after its language’s tag, such as it.ftl or pt-PT.ftl.
language-no-messages = It holds no message of this game.
language-syntax = This cannot be read as a message, and was passed over.
language-too-long = With all that it names, this is too long to write out, and was passed over.
language-unknown-message = “{ $id }” is not a message of this game, and was passed over.
language-unknown-placeholder = “{ $id }” has nothing called “{ $name }”, and was passed over.

## Themes

theme-name-dark = Dark
theme-name-light = Light
theme-name-classic = Classic
theme-name-contrast = High contrast
theme-name-meadow = Meadow
theme-name-night-sea = Night sea

## Theme editor

editor-colors = Colours
editor-pictures = Pictures
editor-sounds = Sounds
editor-share = Share
editor-tiles = Tiles
editor-numbers = Numbers
editor-marks = Marks and mines
editor-interface = Around the board
editor-code = Colour code
editor-code-detail = Write it as #4cc2a5
editor-hue = Hue
editor-saturation = Saturation
editor-lightness = Lightness
editor-opacity = Opacity
editor-pictures-detail = PNG, JPEG, WebP, GIF or BMP. A square of 192 pixels suits a tile.
editor-sounds-detail = MP3, FLAC, M4A, Ogg Vorbis or WAV, of up to 10 seconds. Music may be a whole song.
editor-replace = Replace { $name }
editor-replace-short = Replace…
editor-hear = Hear { $name }
editor-awaited = Pick a file, or drop one here
editor-name = Name
editor-author = Author
editor-license = Licence
editor-export = Export as a zip
editor-folder = Open its folder
editor-no-warnings = Everything is easy to read.
editor-more-warnings = And { $count } more, under Share.
part-covered = Covered tile
part-pressed = Pressed tile
part-open = Open tile
part-number = Number { $number }
part-flag = Flag
part-mine-mark = Mine mark
part-question = Question mark
part-mine = Mine
part-exploded = Exploded tile
part-wrong-flag = Wrong flag
part-background = Background
part-frame = Frame
part-logo = Logo
part-hex-covered = Covered hexagon
part-hex-pressed = Pressed hexagon
part-hex-open = Open hexagon
part-faces = Faces
part-digits = Digits
part-flag-frames = Flag animation
part-explosion-frames = Explosion
part-win-particles = Particles of a win
part-loss-particles = Particles of a loss
color-background = Background
color-frame = Frame
color-hover = Under the pointer
color-panel = Cards
color-control = Buttons
color-outline = Outlines
color-text = Text
color-text-muted = Captions
color-accent = Accent
color-on-accent = Text on accent
color-danger = Danger
color-success = Success
color-warning = Warning
sound-reveal = A tile opens
sound-cascade = An area opens
sound-mark = A mark is set
sound-unmark = A mark is cleared
sound-chord = Chord
sound-hint = Hint
sound-loss = Loss
sound-win = Win
sound-button = Button
sound-music = Music

## Themes that do not load

theme-unknown = There is no theme called “{ $name }”. The themes are: { $known }.
theme-circle = These themes extend each other in a circle: { $circle }.
theme-not-found = There is no such file or folder.
theme-unreadable = It cannot be read: { $detail }
theme-edit-by-hand = Its theme.toml has a mistake, or a form that the editor cannot add to. Change it in a text editor.
theme-not-fetched = It has not been downloaded yet. Choose it once.
theme-unreachable = The theme could not be downloaded. Check the connection, and choose it again. If it still fails, reload the page.
theme-not-a-file = This is not an ordinary file.
theme-not-a-theme = A theme is a folder, a zip file, or a Minesweeper X skin in BMP or PNG. This is none of them.
theme-not-a-skin = A Minesweeper X skin is 144×122 pixels, or larger in the same proportions. This picture is { $width }×{ $height }.
theme-no-manifest = It holds no theme.toml.
theme-missing-file = The theme has no file “{ $path }”.
theme-outside = “{ $path }” leads out of the theme’s folder. Copy the file into the folder and name it from there.
theme-huge-file = The file is larger than { $max } MiB.
theme-huge-archive = Unpacked, the theme is larger than { $max } MiB.
theme-huge-picture = The picture is { $width }×{ $height } pixels. The limit is { $max } a side.
theme-bad-archive = The zip file is damaged, has a password, or uses an unusual compression method.
theme-bad-picture = This is not a PNG, JPEG, WebP, GIF or BMP picture, or it is damaged.
theme-other-picture = This file is { $format }. Save the picture as PNG, JPEG, WebP, GIF or BMP.
theme-bad-sound = This is not an MP3, FLAC, M4A, Ogg Vorbis or WAV sound, or it is empty or damaged.
theme-other-sound = This file is { $format }. Save the sound as MP3, FLAC, M4A, Ogg Vorbis or WAV.
theme-bad-font = This is not a TrueType or OpenType font with Latin letters, or it is damaged.
theme-uneven-strip = This picture holds { $cells } equal cells side by side, so its width must divide by { $cells }. It is { $width }×{ $height } pixels.
theme-uneven-sequence = This picture holds up to { $max } square cells side by side, so its width must be 1 to { $max } times its height. It is { $width }×{ $height } pixels.
theme-long-sound = The sound is longer than { $max } seconds.
theme-syntax = Write each setting once, as key = "value", with the quotation marks ({ $detail }).
theme-key-too-long = This key has too many dots in it.
theme-no-version = The file must begin with the line: version = { $version }
theme-newer = The theme has format version { $found }, and this game reads up to version { $version }. Update the game.
theme-unknown-key = “{ $key }” is not a known key. The keys here are: { $known }.
theme-wants-section = “{ $key }” is a heading. Write it as [{ $key }], on a line of its own.
theme-wants-text = “{ $key }” takes text in quotation marks.
theme-wants-color = “{ $key }” takes a colour such as "#4cc2a5".
theme-wants-number = “{ $key }” takes a whole number from 0 to { $max }.
theme-wants-switch = “{ $key }” takes true or false, without quotation marks.
theme-wants-picture = “{ $key }” needs a picture. Name one, or delete the line.
theme-wants-fewer = “{ $key }” names too many files. The limit is { $max }.

## Themes that could be better

theme-not-utf8 = Some characters cannot be read. Save the file as UTF-8.
theme-faint-text = The contrast of “{ $ink }” on “{ $ground }” is { $ratio }:1. Text needs { $min }:1.
theme-faint-number = The contrast of the number { $number } on its tile is { $ratio }:1. Numbers need { $min }:1.
theme-same-tiles = Covered and open tiles are hard to tell apart.
theme-faint-flag = The flag is hard to tell from its tile.
theme-same-numbers = The numbers { $first } and { $second } have nearly the same colour.
theme-merging-numbers = The colours of the numbers { $first } and { $second } merge for players with { $kind }.
theme-protanopia = red blindness (protanopia)
theme-deuteranopia = green blindness (deuteranopia)
theme-tritanopia = blue blindness (tritanopia)

## The theme command

help-theme = List, create, check and pack themes
help-theme-list = List the built-in themes and yours
help-theme-new = Start a theme of your own in the data folder
help-theme-check = Find a theme’s mistakes, and whatever is hard to read
help-theme-pack = Write a theme as a zip, for a friend
help-arg-from = The theme to copy; by default dark
help-arg-zip = Where to write it; by default NAME.zip
help-arg-theme-name = The name of the theme and of its folder
theme-row = { $name }  { $about }
theme-error = error: { $problem }
theme-bad-name = “{ $name }” cannot be a theme’s name. Use up to { $max } letters, digits, spaces, - and _, beginning with a letter or a digit, and no name that Windows reserves.
theme-taken = There is already a theme called “{ $name }”. Choose another name.
theme-zip-exists = { $file } is there already. To replace it, or to write another, name it with --out.
theme-cannot-create = Cannot create { $folder }: { $detail }
theme-created = Created { $folder }
theme-next-step = Pick “{ $name }” under Settings > Theme, then change the files in that folder. The game shows each change as you save it.
theme-failed = “{ $name }” has { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    } and will not load.
theme-passed = “{ $name }” has no errors and { $warnings ->
        [0] no warnings
        [one] 1 warning
       *[other] { $warnings } warnings
    }.

## Files and the clipboard

file-problem = { $file }: { $cause }
file-problem-on-line = { $file }, line { $line }: { $cause }
file-over-kib = The file is larger than { $max } KiB.
file-unwritable = It cannot be changed: { $detail }
platform-too-large = “{ $name }” is too large to open. The limit is { $max } MiB.
platform-too-many-files = “{ $name }” holds more than { $max } files, which is too many for a theme.
platform-no-file-manager = No file manager could be started. The folder is { $path }
platform-unreadable = Could not read “{ $name }”: { $cause }
platform-no-file-dialog = This desktop has no file dialog. Drop the file on the window instead, or name it on the command line.
platform-no-file-dialog-or-drop = This desktop has no file dialog. Name the file on the command line instead.
platform-saved = Saved as { $path }
platform-not-saved = Could not save { $path }: { $cause }
platform-clipboard-empty = The clipboard holds no text and no picture.
platform-clipboard-failed = Could not read the clipboard: { $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = Minesweeper with no guessing, hints that prove themselves, and replays.
page-loading = Loading…
page-starting = Starting…
page-reload = Reload
page-no-script = This game needs JavaScript. Turn it on, then reload.
page-no-webgl = This game needs WebGL2
page-no-webgl-advice = Turn on hardware acceleration in your browser’s settings, or try a newer browser.
page-no-wasm = This browser cannot run the game
page-no-wasm-advice = It needs a recent browser with WebAssembly turned on.
page-download-failed = The game could not be downloaded
page-download-failed-advice = Check your connection, then try again.
page-crashed = The game has stopped
page-crashed-advice = Something went wrong. Reload to carry on from what was last saved.
page-graphics-lost = The browser has reset its graphics
page-graphics-lost-advice = Reload to carry on from what was last saved.
page-open-title = Open a board, replay, lesson, theme or language
page-open = Choose a file
page-copy-title = Copy this text
page-copy = Copy
page-share = Send
page-cancel = Cancel

## Board and replay files

file-empty = The file is empty.
file-too-long = The file is larger than { $limit } MiB, the most that can be opened.
file-unrecognized = This is not a share code, a text board or a whole MBF, ABF, AVF, MVF, RMV, EVF or RAWVF file. It may be damaged, or in a format that is not supported.
file-picture = This is a picture. To read a position from it, open it in the window, or give it to “minesweeper analyze”.
file-is-position = This is a position, which does not say where the mines are. Give it to “minesweeper analyze”, or open it in the window.
file-is-board = This is a board with its mines, not a position. Give it to “minesweeper inspect”, or play it.
file-is-replay = This is a replay, not a position. Give it to “minesweeper review” or “minesweeper inspect”, or watch it.
file-is-finished-game = This game is over, so there is nothing to analyse. Give an earlier line or save of it.
link-without-board = This link holds no board, and nothing is downloaded from it. Save the board from that page, and open the file.
tatham-seed-only = This game of Simon Tatham’s Mines has no mines yet. Click once there, then copy its game ID from Game > Specific.
tatham-other-puzzle = This is a save of another of Simon Tatham’s puzzles. Only Mines can be opened.
unwritable-not-started = No tile has been revealed, so there is no replay to write.
unwritable-too-large = EVF holds boards up to 255x255, and this one is { $size }. Use RAWVF.
unwritable-too-long = This game has too many events for that format.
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
grid-ruled-line = Line { $line } may be a row or a ruled line. Delete it, or write its safe tiles as dots.
grid-column-numbers = Line { $line } may be a row or the numbers of the columns. Delete it, or add a first line with the width, height and mines, such as 30x16x99.
grid-row-numbers = From line { $line } on, the digits at the edge may be tiles or the numbers of the rows. Delete them, or add a first line with the width, height and mines, such as 30x16x99.
grid-empty-cell = Line { $line } has an empty cell that may or may not be a tile. Write every tile, with 0 for an empty one.
grid-sign = Line { $line } has a sign that may be an empty tile or a covered one: the numbers fit both. Write 0 for each empty tile, and F for a flag.
grid-crowded-cell = Line { $line } has a cell with a number of more than one character. Write one character for each tile.
grid-gap = Line { $line } may continue the grid above it or begin another. Delete the blank line between them, or put a title above the second grid.
grid-second = A second board begins on line { $line }. Give one board at a time.
grid-too-many = A file may hold { $max } grids, and another begins on line { $line }.
puzzle-fault-unrecognized = This is not a puzzle’s file, code or link, or a level of Hexcells or Tametsi.
puzzle-fault-too-many = One file or paste may hold at most { $max } puzzles.
puzzle-fault-too-large = A puzzle has at most { $max } rows and columns.
puzzle-fault-too-many-areas = A puzzle has at most { $max } areas.
puzzle-fault-newer = This puzzle is in a newer format than this version of the game reads.
puzzle-fault-malformed = Something here is mistyped, incomplete or repeated.
puzzle-fault-not-a-tile = “{ $text }” is not a tile, or cannot stand here.
puzzle-fault-ragged = This row’s length is { $found }, but should be { $expected }.
puzzle-fault-rows = The number of rows is { $found }, but should be { $expected }.
puzzle-fault-no-board = This puzzle has no board.
puzzle-fault-misplaced-clue = This clue does not fit on the board, or the place for its number is taken.
puzzle-fault-false-run = A clue here is wrong about whether its mines lie together.
puzzle-fault-off-grid = This level cannot be opened: its tiles do not lie on one grid of squares or hexagons.
puzzle-fault-other-neighbors = This level cannot be opened: a number here counts other tiles than it would on any shape of this game.

## Options, as flags and in the page's address

option-not-one-of = “{ $text }” is not one of: { $choices }.
option-not-a-size = “{ $text }” is not a size. Write the width and the height, such as 30x16.
option-not-a-date = “{ $text }” is not a date. Write the year, month and day, such as 2026-12-31.
option-not-a-tile = “{ $text }” is not a tile. Write the row and the column, such as 3,4.
option-not-a-number = “{ $text }” is not a whole number from { $min } to { $max }.
option-generator = There is no generator “{ $text }” in this version of the game. The newest is { $newest }.
option-level-or-size = Give either a level, or both a size and a number of mines.
option-in-address = The link’s “{ $key }” is wrong. { $cause }

## Command line: errors

cli-error = error: { $cause }
cli-warning = warning: { $problem }
cli-in-file = { $file }: { $cause }
cli-standard-input = standard input
cli-no-such-file = There is no such file.
cli-is-a-folder = This is a folder, not a file.
cli-cannot-read = It cannot be read: { $cause }
cli-cannot-write = The output cannot be written: { $cause }
cli-no-mines-yet = This game has no mines yet: nothing in it was revealed.
cli-is-puzzle = This is a puzzle. Give it to “minesweeper puzzle solve”, or open it in the window.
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
help-convert = Write a board or a replay in another format
help-analyze = Work out each tile’s chance of a mine, and the best move
help-puzzle = Print positions in which to practise a pattern
help-puzzle-make = Print new puzzles that logic alone solves
help-puzzle-solve = Say whether logic solves a puzzle, and how hard it is
help-puzzle-campaign = List the built-in puzzles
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
help-heading-examples = Examples
help-arg-level = beginner (the default), intermediate, expert or evil
help-arg-size = Width and height, from 2x2 to 1000x1000
help-arg-mines = Mines, as a number or a percentage of the tiles
help-arg-shape = square (the default), hex, knight or cross
help-arg-wrap = The left edge joins the right, and the top the bottom
help-arg-board = Use the board in a file or a share code, as it is
help-arg-seed = The same options, seed and first click give the same board
help-arg-first-click = opening (the default) clears the tiles around it too; safe, only itself
help-arg-no-guess = A board that logic alone can clear
help-arg-grade = A board with no guessing that is easy, medium or hard
help-arg-fair = While no tile is certainly safe, a guess is safe
help-arg-strict = While a tile is certainly safe, a guess is a mine
help-arg-three-bv = A board whose 3BV is in this range, for practice
help-arg-player-name = The player’s name, in the place of the one that the replay has
help-arg-duel = Hunt for mines against the game: easy, medium or hard
help-arg-source = A board or replay file (- for standard input), a share code or a link
help-arg-to = evf, rawvf or challenge for a replay; mbf, text or code for its board
help-arg-record = Keep each game as a file in this folder, to review or watch
help-arg-generator = The generator’s version: 1 or 2
help-arg-document = A board or replay file (- for standard input), a share code or a link; for the window, also a lesson, or a theme or a language to install
help-arg-theme = A theme’s name, folder or zip file
help-arg-daily = Play today’s daily board
help-arg-trace = Report the window’s layout as JSON, for test drivers
help-arg-json = Print JSON, one object a line
help-arg-start = The first click; by default the middle of the board
help-arg-first-tile = The first click; by default the top left corner
help-arg-count = How many boards; each takes the next seed
help-arg-pattern = The simplest way forward; by default each pattern in turn
help-arg-puzzle-seed = The same pattern and seed give the same position
help-arg-puzzle-count = How many positions; each takes the next seed
help-arg-list = Name the patterns
help-arg-puzzles = A file of puzzles, ours or from Hexcells or Tametsi (- for standard input), a puzzle’s code or a link
help-arg-make-size = Width and height; by default 8x8
help-arg-make-clues = Kinds of clue, with commas between: number, unknown, liar, heavy, wide, line, area, runs; by default number
help-arg-make-grade = easy, medium (the default), hard or extreme
help-arg-make-seed = The same options and seed give the same puzzle
help-arg-make-count = How many puzzles; each takes the next seed
help-arg-format = text (the default), mbf or code
help-arg-position = A position as text (- for standard input), its code, or a screenshot
help-arg-total = The board’s total of mines, unless a first line such as 30x16x99 or a screenshot of a standard level gives it
help-arg-whole = The screenshot has the whole board, though it may seem cut off
help-arg-replay = A replay file (- for standard input)
help-arg-games = How many games to play
help-arg-threads = How many threads; by default one for each core
help-arg-shell = bash, elvish, fish, powershell or zsh
help-arg-lang = A tag such as en, de or pt-BR; by default the game’s setting, or else the system’s
help-arg-data-dir = Where settings, games and themes are kept; also MINESWEEPER_DATA_DIR
help-arg-help = Show this help
help-arg-version = Show the version

## Console game

# What a player may type, in lower case, with spaces between other spellings. English always works.
console-word-hint = hint
console-word-help = help
console-word-quit = quit
console-menu =
    Minesweeper
      1  Play
      0  Quit
      2  Intermediate
      3  Expert
      4  Evil
console-menu-again = Type 1 to 4 to play, or 0 to quit.
console-welcome = Type a row and a column to reveal a tile, such as 3 4. Type help for more.
console-help =
    ROW COL     reveal a tile; on an open number, chord
    f ROW COL   set or clear a flag (F)
    m ROW COL   set or clear a mine mark (M)
    ? ROW COL   set or clear a question mark (?)
    hint        show a move, and why
    help        show this list
    q           quit
console-duel-help = Type a row and a column, such as 3 4, or q to quit. A is a mine of yours, and B one of the game’s.
console-duel-only-tiles = A duel has no marks and no hints. Type a row and a column.
console-duel-taken = Row { $row }, column { $col } has been played already.
console-duel-score = You (A): { $own }. The game (B): { $theirs }.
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
convert-to-terminal = The { $format } format is not text. Send it to a file, as in “> game.{ $format }”.
convert-needs-replay = This is a board, with no moves to write as a replay. Convert it to mbf, text or code.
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
outcome-won = won
outcome-lost = lost
outcome-unfinished = unfinished
inspect-replay =
    Outcome: { $outcome }
    Time: { $seconds } s
    Solved 3BV: { $solved }
    Clicks: { $left } left, { $right } right, { $chord } chord
analyze-progress = Analysing
analyze-hint = { $action } { $why }
analyze-clues = Numbers used, by row and column: { $clues }
analyze-estimate = This position is too tangled to count exactly, so the chances are estimates.
analyze-no-total = The total of mines is not known, so this is only what the numbers prove. Give it with --mines.
analyze-no-move = No move is left: every covered tile is a marked mine.
autoplay-progress = Playing
autoplay-result = Won { $wins } of { $games }: { $rate } (95% interval: { $low } to { $high }), in { $seconds } s.
autoplay-seed = Seed: { $seed }
cli-puzzle-sides = A new puzzle has { $min } to { $max } rows and columns, not { $size }.
cli-puzzle-not-made = No such puzzle was found with seed { $seed }. Try a larger size, other clues or a lower grade.
cli-puzzle-counts = Tiles: { $tiles }, mines: { $mines }
cli-puzzle-solved = Logic solves it. Grade: { $grade }
cli-puzzle-stuck = It needs a guess. Unproven tiles, by row and column: { $tiles }
cli-puzzle-too-tangled = It is too tangled to tell whether logic solves it.
review-command-not-a-replay = This is a board, not a replay, so it has no moves to review.
review-command-too-large = Only games on boards of up to { $max } tiles can be reviewed.
review-command-certain = { $seconds } s  row { $row }, column { $col }: { $verdict }
review-command-guess = { $seconds } s  row { $row }, column { $col }: { $verdict }, { $risk } risk
review-command-estimate = { $seconds } s  row { $row }, column { $col }: { $verdict }, an estimated { $risk } risk
review-command-total = { $verdict }: { $count }

## The course

lesson-tutorial = Your first minute
lesson-tutorial-1 = A number counts the mines it touches. Avoid the marked mine, and reveal a ticked tile. { $open }
lesson-tutorial-2 = The 1 at the bend touches only one covered tile, so that is a mine. Flag it. { $flag }
lesson-tutorial-3 = Each 1 touches the flag, so it has no other mine. Reveal the two covered tiles that the 1s touch.
lesson-tutorial-4 = Your turn. Find a 1 that touches only one covered tile, and flag that tile.
lesson-tutorial-5 = The 2 between the flags has both its mines. A chord reveals the rest around it. { $chord }
lesson-tutorial-6 = To win, reveal every tile that is not a mine. Start with the 1 at the bottom. If you are stuck, try Hint.

chapter-basics = Numbers, flags and chords
lesson-numbers = Read a number
lesson-numbers-1 = A number counts the mines on the eight tiles around it, diagonals too. The 2 touches both marked mines. A blank touches none.
lesson-numbers-2 = The top 2 touches only two covered tiles, the ones not yet revealed. It needs two mines, so both are mines.
lesson-numbers-3 = The 2 just below it touches the same two mines. It is full: it has all its mines. So its other tile, ticked here, is safe.
lesson-numbers-4 = Find a number with just as many covered tiles as it needs mines, and flag its tiles. { $flag }
lesson-numbers-5 = Find a number that is full, and reveal another tile that it touches. { $open }
lesson-flags = Flag the mines
lesson-flags-1 = A flag is your note that a tile is a mine. Try flagging the marked mine. { $flag }
lesson-flags-2 = Flagged tiles still count. The upper 3 touches two flags and just one other covered tile, so that is its third mine.
lesson-flags-3 = Flag only what a number proves. There are two mines to find here.
lesson-safe-tiles = Find the safe tiles
lesson-safe-tiles-1 = One mine can fill several numbers. Every 1 here touches the flag, so all their other tiles are safe.
lesson-safe-tiles-2 = Look at each number that touches a flag. If it is full, reveal its other tiles.
lesson-safe-tiles-3 = No flags this time. Find a mine first, then a number that it fills. Reveal a safe tile.
lesson-chords = Chord
lesson-chords-1 = When a number has all its flags, a chord reveals the rest around it. Try the upper 2. { $chord }
lesson-chords-2 = Chord the full numbers to reveal the safe tiles. Take care: in a real game, a chord beside a wrong flag can hit a mine.
lesson-chords-3 = Flag the mine at the bend, then chord the 1s beside it. Keep going until the board is clear.
lesson-chords-4 = Now a bigger board. Flag, chord, and read each new number as it appears.

chapter-patterns = Basic patterns
lesson-one-one = The 1-1 pattern
lesson-one-one-1 = A straight line of covered tiles is a wall. The 1 at the left edge touches two of its tiles. One is a mine, but which?
lesson-one-one-2 = Either way, the next 1 touches that mine too, and is full. So its third tile is safe. That is the 1-1 pattern.
lesson-one-one-3 = Find a 1 with only two covered tiles, and a 1 beside it. Reveal the second 1’s third tile.
lesson-one-one-4 = The pattern need not start at the edge. Any 1 with just two covered tiles will do.
lesson-one-one-5 = Try the pattern from both ends. Reveal every tile that these numbers prove safe.
lesson-one-two = The 1-2 pattern
lesson-one-two-1 = Along this wall, the left 1 and the 2 beside it share two tiles. Only one can be a mine, so the 2’s third tile is a mine.
lesson-one-two-2 = See the 2 and 1 in the middle. Past the 2 is a mine. The 2’s other mine must fill the 1, so the tile past the 1 is safe.
lesson-one-two-3 = Find a 1 and a 2 that face the same straight wall. Reveal the tile past the 1.
lesson-one-two-4 = Now flag the mine past the 2.
lesson-one-two-one = The 1-2-1 pattern
lesson-one-two-one-1 = The middle three numbers are a 1-2-1: two 1-2 patterns. Each puts a mine past the 2, so both of its 1s face a mine.
lesson-one-two-one-2 = Those two mines fill all three numbers. The tile in front of the 2 is safe, and so are the tiles past each end.
lesson-one-two-one-3 = Find the 1-2-1, and flag its two mines.
lesson-one-two-two-one = The 1-2-2-1 pattern
lesson-one-two-two-one-1 = A 1-2-2-1 along a wall is two 1-2 patterns, back to back. They put a mine in front of each 2.
lesson-one-two-two-one-2 = Those mines fill all four numbers, so their other tiles are safe.

chapter-reduction = Reduction
lesson-reduce = Take off the flags
lesson-reduce-1 = The 3 touches two flags, so it needs just one more mine. Read it as a 1. Taking off known mines is called reducing.
lesson-reduce-2 = The 4 touches three flags, so it reduces to 1. It has one other covered tile, which must be a mine.
lesson-reduce-3 = Reduce each number by its flags. Then flag the mine that is still missing.
lesson-reduce-4 = A number that reduces to 0 is full. Reveal all the safe tiles.
lesson-reduced-one-one = Reduced 1-1
lesson-reduced-one-one-1 = Patterns hide behind flags. The 2 just below the flags touches one of them. Take that mine off, and it is a 1.
lesson-reduced-one-one-2 = With the 1 below, that makes a 1-1. The bottom 1’s mine fills the 2 as well, so the 2’s third tile is safe.
lesson-reduced-one-one-3 = Take the flags off the numbers, and look for a 1-1. Reveal the safe tile.
lesson-reduced-one-two = Reduced 1-2
lesson-reduced-one-two-1 = The 3 and the 2 below it each touch one flag. Take those mines off, and they are a 2 and a 1 along a wall.
lesson-reduced-one-two-2 = So they work as a 1-2: the tile past the 3 is a mine, and the tile past the 2 is safe.
lesson-reduced-one-two-3 = Reduce the numbers and find the 1-2. Reveal the safe tile.
lesson-reduced-one-two-one = Reduced 1-2-1
lesson-reduced-one-two-one-1 = The wall reads 2-2-2, but each outer 2 touches a flag. Take those mines off, and it is a 1-2-1.
lesson-reduced-one-two-one-2 = As in any 1-2-1, the mines are in front of the two outer numbers, and the other three tiles are safe.
lesson-reduced-one-two-one-3 = Reduce the numbers, find the 1-2-1 and flag its mines.
lesson-reduced-one-two-two-one = Reduced 1-2-2-1
lesson-reduced-one-two-two-one-1 = Four 2s face the wall, but the outer two each touch a flag. Take those mines off, and it is a 1-2-2-1.
lesson-reduced-one-two-two-one-2 = So the mines are in front of the middle two, and the rest of the wall is safe.
lesson-reduced-one-two-two-one-3 = Reduce the numbers, find the 1-2-2-1 and flag its mines.

chapter-shapes = Corners, holes and chains
lesson-corners = Round the corner
lesson-corners-1 = Where the wall bends, a number touches five tiles. The bottom 1 has its mine on one of two of them, so the other three are safe.
lesson-corners-2 = Now a 4 is at the bend. The 1 below allows just one mine on the two tiles they share, so the 4’s other three are mines.
lesson-corners-3 = Compare the number at the bend with those beside it. Reveal a safe tile.
lesson-corners-4 = Take the flags off first, then look at the bend. Reveal all the safe tiles.
lesson-holes = A hole in the wall
lesson-holes-1 = A hole is a revealed tile set into a wall. The 1 just below this hole has its mine to the left or right of the hole.
lesson-holes-2 = Either way, that mine fills the 1 in the hole. So all three tiles behind the hole are safe.
lesson-holes-3 = Find the hole, and reveal the tiles behind it.
lesson-holes-4 = It works whenever both numbers need the same count of mines, once their flags are off. Reveal the safe tiles.
lesson-overlaps = Any two numbers
lesson-overlaps-1 = Any two numbers that share tiles can be compared. The top 1’s two tiles both touch the lone 1, whose other tiles are safe.
lesson-overlaps-2 = The 4 shares two tiles with the top 1, so just one of its mines is there. Its other three tiles must all be mines.
lesson-overlaps-3 = Find a number whose covered tiles all touch the lone 1. Reveal a safe tile.
lesson-chains = Chains
lesson-chains-1 = One pattern can set up the next: a chain. The 1 on the right and the 2 beside it prove a mine, but no safe tile yet.
lesson-chains-2 = The bottom 1 and the 2 above it prove another. Together the two mines fill the 2 at the bend, so its other tiles are safe.
lesson-chains-3 = Flag what one pair of numbers proves, then look again. Reveal a safe tile.

chapter-supposing = Supposing
lesson-suppose-mine = Suppose it is a mine
lesson-suppose-mine-1 = When no pattern fits, test a tile in your head. Suppose the tile diagonally below and right of the 2 is a mine.
lesson-suppose-mine-2 = Each 1 still needs a mine of its own, and both would touch the 2. That makes three: too many. So the tile is safe.
lesson-suppose-mine-3 = Suppose a tile is a mine, and follow the numbers. If one ends up with too many mines or too few, reveal that tile.
lesson-suppose-safe = Suppose it is safe
lesson-suppose-safe-1 = You can suppose that a tile is safe, too. Try the tile diagonally below and right of the 3.
lesson-suppose-safe-2 = The 3’s other tiles all touch a 1, and the two 1s allow only two mines: too few. So the tile is a mine.
lesson-suppose-safe-3 = Which tile can the 3 not do without? Flag it.
lesson-suppose-safe-4 = Suppose either way, and reveal a tile that is certainly safe.

chapter-counting = Counting mines
lesson-last-mines = The last mines
lesson-last-mines-1 = The counter shows the mines left: the total, less your flags. Here it is 0, so even tiles that touch no number are safe.
lesson-last-mines-2 = One mine is left, and the bottom 1 needs it on one of its two covered tiles. So every other tile is safe.
lesson-last-mines-3 = Look at the counter. Where must the last mine be? Reveal a tile where it cannot be.
lesson-add-up = Add up the groups
lesson-add-up-1 = The two 1s share no covered tile, so they need two different mines. Only two are left, so all the other tiles are safe.
lesson-add-up-2 = Add up the mines that separate numbers need, and compare with the counter. Reveal a safe tile.
lesson-few-or-many = Few mines or many?
lesson-few-or-many-1 = One mine can serve all these numbers, or two can share the job. The counter says 1, so it is the marked tile.
lesson-few-or-many-2 = The same numbers, but three mines are left. Now the numbers must take two, and the third is in the corner.
lesson-few-or-many-3 = Work out the ways to fill the numbers, and keep the one that fits the counter. Reveal a safe tile.

chapter-guessing = Guessing
lesson-last-resort = Guess last
lesson-last-resort-1 = Some boards force a guess, but many only seem to. First try patterns, supposing and the counter. Here the ticked tiles are safe.
lesson-last-resort-2 = Here nothing is certain: any of the 3’s three unflagged tiles could hold its last mine. Only now is it right to guess.
lesson-last-resort-3 = Do you need to guess here? No. Find a safe tile.
lesson-last-resort-4 = This time no tile is safe. The 4 needs two mines from just three tiles, so guess away from it.
lesson-best-odds = Where to guess
lesson-best-odds-1 = Compare the risks. The 3 needs one mine in three tiles: 33% each. The other two mines are among nine tiles: 22% each.
lesson-best-odds-2 = One mine could serve both 2s, or each could have its own. Fewer is usually likelier: just right of each flag, the risk is 8%.
lesson-best-odds-3 = Choose a tile with the lowest risk. Among equals, a corner is good: with only three neighbours, it is blank more often.
lesson-fifty-fifty = The true 50/50
lesson-fifty-fifty-1 = One mine, two tiles, and no number can ever tell them apart. This is a true 50/50: even an expert loses half of them.
lesson-fifty-fifty-2 = Each 1 here has one mine in two tiles, but these are not true 50/50s. Tiles nearby may settle them, so play on first.
lesson-fifty-fifty-3 = Take a true 50/50 as soon as you see it: waiting cannot help, and a loss then wastes less time. Pick either tile.
lesson-fifty-fifty-4 = The 3 needs two mines from the three tiles behind it: 67% each. A 50/50 is the best you can do here.

chapter-efficiency = Fewer clicks
lesson-fewer-clicks = Make a chord count
lesson-fewer-clicks-1 = Every reveal, flag or chord is one click. The ticked tiles take three reveals, or just one flag and one chord.
lesson-fewer-clicks-2 = A flag can serve again. One more chord, on the 1 above the flag, reveals both of the last safe tiles.
lesson-fewer-clicks-3 = Clear the board in three clicks: one flag and two chords.
lesson-fewer-clicks-4 = Clear it in four clicks. Choose the chords that reveal the most.
lesson-flags-that-pay = Flag only what pays
lesson-flags-that-pay-1 = A flag pays only if you chord with it. Flag the top right mine, and one chord reveals all four ticked tiles. Skip the rest.
lesson-flags-that-pay-2 = Clear the board in two clicks. Only one mine is worth a flag.
lesson-flags-that-pay-3 = Clear it in three clicks.
lesson-flags-that-pay-4 = Clear it in four clicks.
lesson-no-flags = Play without flags
lesson-no-flags-1 = You never need a flag to win. Keep these two mines in your head, and the tile between them takes one click.
lesson-no-flags-2 = A blank tile reveals everything around it for free. So start with safe tiles away from the mines: try the ticked one.
lesson-no-flags-3 = Clear the board in three clicks, with no flags.
lesson-no-flags-4 = Clear it in two clicks. Look for a safe tile that may be blank.
lesson-no-flags-5 = Last one: three clicks. Then you are ready to try Expert.
chapter-other-shapes = Other shapes
lesson-hex = Hexagons
lesson-hex-1 = A number counts the mines on the six tiles that touch it: two above, two beside and two below. Here all six are mines.
lesson-hex-2 = Find a number with just as many covered tiles as it needs mines. Flag both mines.
lesson-knight = Knight
lesson-knight-1 = A number counts the eight tiles that a chess knight reaches: two steps straight, then one to the side. Here all eight are mines.
lesson-knight-2 = A number does not count the tiles that touch it. Follow the knight’s moves, and flag both mines.
lesson-cross = Cross
lesson-cross-1 = A number counts the tiles one or two steps up, down, left and right. Here all eight are mines.
lesson-cross-2 = Diagonals do not count. Look two steps along the row and the column, and flag both mines.
lesson-wrap = Wrapped
lesson-wrap-1 = The left edge joins the right, and the top the bottom. So the 8 in the corner touches all eight marked mines.
lesson-wrap-2 = The faint ring shows the tiles from across the edge. Count those too, and flag both mines.
lesson-other-shapes-3 = Point at a number, or rest a finger on it, to see its tiles. Find one that the flag fills, and reveal another of its tiles.
lesson-other-shapes-4 = Now clear the board. Find the mines first, then the numbers that they fill.

## The pencil

take-pencil = Pencil on the board
put-pencil-down = Put the pencil down
pencil-in-hand = The pencil is in hand.
pencil-put-down = The pencil is put down.
pencil-mine = Trial mine
pencil-safe = Trial safe tile
pencil-line = Free line
pencil-color = Colour { $number }
pencil-clear = Rub everything out
pencil-full = The board has no room for more lines. Undo some, or rub them out.

## Puzzles: the ways in

puzzles = Puzzles
puzzles-campaign = Campaign
puzzles-endless = Endless
puzzles-own = Yours
puzzle-numbered = Puzzle { $number }
daily-puzzle = Daily puzzle
puzzle-size = Size
make-puzzle = Make a puzzle
making-puzzle = Making a puzzle…
puzzle-not-found = No such puzzle was found. Try a larger size, or another grade.
grade-extreme = Extreme
needs-a-guess = Needs a guess
puzzle-grade-easy-detail = One clue at a time is enough.
puzzle-grade-medium-detail = Some steps take two clues together.
puzzle-grade-hard-detail = Some steps take three clues or more.
puzzle-grade-extreme-detail = Many steps take three clues, and one takes five.
medal-solved = Solved
medal-perfect = Perfect
idea-number = Numbers
idea-unknown = Question marks
idea-liar = Liars
idea-heavy = Heavy
idea-wide = Wide
idea-line = Lines
idea-area = Areas
idea-runs = Runs
new-puzzle = New puzzle
puzzle-untitled = Untitled
puzzle-draft = Draft
puzzle-by = By { $author }
no-own-puzzles = Make a puzzle, or open one: ours, or a level of Hexcells or Tametsi.
puzzles-shelved = All { $count } puzzles are now under Puzzles, in Yours.
delete-puzzle-question = Delete this puzzle?

## Puzzles: the campaign. A lesson has to fit four short lines.

chapter-on-its-way = Fetching the chapter…
chapter-missing = This chapter could not be fetched. Check the connection.
chapter-outlines = Outlines
chapter-outlines-lesson = Reveal every safe tile, but only once the clues prove it. A number counts the mines around it, and the counter is a clue too.
chapter-unknowns = Question marks
chapter-unknowns-lesson = A tile that shows ? is safe, but tells nothing. Work round it with the other clues.
chapter-lines = Lines
chapter-lines-lesson = A number beside the tiles counts the mines along its arrow, across any gap. Point at it to see its tiles.
chapter-areas = Areas
chapter-areas-lesson = Tiles with the same pattern are one area. Its button shows how many mines it has left.
chapter-hexagons = Hexagons
chapter-hexagons-lesson = A hexagon has six neighbours, and lines run three ways.
chapter-runs = Runs
chapter-runs-lesson = {"{3}"} means that its 3 mines lie together, in one unbroken run. -3- means that they do not.
chapter-wide = Wide clues
chapter-wide-lesson = A ringed number is itself a mine. It counts the other mines within two steps. Flag mines to find more of them.
chapter-liars = Liars
chapter-liars-lesson = A number with ± is off by exactly one: 3± has 2 or 4 mines, and never 3.
chapter-heavy = Heavy tiles
chapter-heavy-lesson = A number over two dots is heavy. For it, a mine on a shaded tile counts twice.
chapter-reaches = Other reaches
chapter-reaches-lesson = Here a number may count a knight’s moves, a cross, or past the edge. Point at one to see its tiles.
chapter-finale = Finale
chapter-finale-lesson = Every kind of clue comes together here. Point at one to be reminded of it.

## Puzzles: playing

puzzle-task = Reveal every safe tile, each once the clues prove it. Point at a clue to see its tiles.
puzzle-rules = Reveal every safe tile. { $open } { $flag } A move that the clues do not prove is not played, and counts as a mistake.
puzzle-needs-guess = Logic alone cannot finish this puzzle. Where nothing can be proven, you may guess.
puzzle-must-guess = Nothing can be proven here, so you may guess.
puzzle-options = This puzzle
puzzle-clock = Show a clock
start-afresh = Start afresh
edit-a-copy = Edit a copy
save-puzzle = Save as a file
mistakes = Mistakes
hints-taken = Hints
puzzle-solved = Solved!
puzzle-perfect = Perfect!
puzzle-perfect-detail = No mistake and no hint.
unproven-safe = The clues do not prove that this tile is safe.
unproven-mine = The clues do not prove that this tile is a mine.
refuted-safe = This layout fits every clue, and has a mine on the framed tile.
refuted-mine = This layout fits every clue, and leaves the framed tile safe.
guess-not-safe = Bad luck: that tile was a mine.
guess-not-mine = Bad luck: that tile was safe.

## Puzzles: what a clue means. $mines is as count-of-mines gives it.

clue-number = Around this tile: { $mines }.
clue-liar = This number is off by one. Mines around it: { $fewer } or { $more }.
clue-liar-zero = This number is off by one, so there is 1 mine around it.
clue-heavy = The mines around this tile come to { $count }, and one on a shaded tile counts twice.
clue-wide = Within two steps of this mine, itself aside: { $mines }.
clue-line = Along this line: { $mines }.
clue-area = In area { $area }: { $mines }.
clue-together = They lie together, in one unbroken run.
clue-apart = They lie apart, in more than one run.
area-left = Still to find: { $count }.
face-hole = no tile
face-clue = open, with a clue
face-no-clue = open, with no clue
face-shaded = shaded

## Puzzles: the steps of a proof. $clue and $other are number-boxed, number-circled, number-at, or
## one of the three names below.

name-of-total = total
name-of-area = count of area { $area }
name-of-line = { $number } of the line from { $from } to { $to }
proof-full = The { $clue } has all its mines, so its other tiles are safe.
proof-needs-all = The { $clue } needs { $needs } more, and that takes a mine on every tile that it has left.
proof-liar-full = The { $clue } is off by one, so it has at most { $truth }. It has that many already, so its other tiles are safe.
proof-liar-needs-all = The { $clue } is off by one, so it has at least { $truth }. That takes a mine on every tile that it has left.
proof-liar-last-tile = The { $clue } must be off by exactly one. That settles its last tile.
proof-weights = The { $clue } needs { $needs } more, and a shaded mine counts 2. Every way to make that up agrees with the ticks and mines drawn in.
proof-together = The mines of the { $clue } are one unbroken run. Every run that fits agrees with the ticks and mines drawn in.
proof-apart = The mines of the { $clue } must not be one run. Every way to part them agrees with the ticks and mines drawn in.
proof-overlap-safe = The { $other } needs { $needs } more, so at least { $shared } on the tiles that it shares with the { $clue }. That fills the { $clue }, whose other tiles are safe.
proof-overlap-mine = The { $clue } allows at most { $shared } more on the shared tiles. The { $other } needs { $needs } more, so its other tiles are mines.
proof-overlap-both = The { $clue } allows at most { $shared } more on the shared tiles. The { $other } needs { $needs } more, so its other tiles are mines. Those of the { $clue } are safe.
proof-sum-safe = The { $clue } needs { $needs } more. The other marked clues lie within it and need { $inner }, so the rest of its tiles are safe.
proof-sum-mine = The { $clue } needs { $needs } more. The other marked clues lie within it and need only { $inner }, so the rest of its tiles are mines.
proof-tangled-safe = With a mine on the ticked tile, the marked clues could not all be right.
proof-tangled-mine = Without this mine, the marked clues could not all be right.
proof-clash-too-many = But then the { $clue } has too many mines.
proof-clash-too-few = But then the { $clue } has too few tiles left.
proof-clash-liar = But then the { $clue } would be true, and it has to be off by one.
proof-clash-weights = But then the tiles that are left cannot make up the { $clue }.
proof-clash-not-together = But then the mines of the { $clue } cannot be one run.
proof-clash-not-apart = But then the mines of the { $clue } can only be one run.
proof-clash-overlap = But then the { $other } needs { $needs } more, and the { $clue } allows only { $shared } on the shared tiles.
proof-clash-sum = But then the { $clue } needs { $needs } more, which does not fit the { $inner } that the other marked clues need within it.

## Puzzles: the editor

brush-mine = Mine: lays one, or takes it away.
brush-hole = Hole: takes a tile away, or puts it back.
brush-given = Given: the tile is known from the start.
brush-shade = Shade: a mine here counts twice for a heavy number.
brush-unknown = Question mark: the tile has no clue.
brush-number = Number: counts the mines around a safe tile.
brush-run = Run: a number that says together or apart.
brush-liar = Liar: one too many or, pressed again, one too few.
brush-heavy = Heavy number: counts shaded mines twice.
brush-wide = Wide clue, on a mine: counts within two steps.
brush-area = Area { $area }: paint its tiles.
brush-line = Line { $arrow }: press a tile on it, and again for a run.
draft-solvable = Logic solves it. Grade: { $grade }.
draft-stuck = Logic does not reach the framed tiles.
draft-tangled = It is too tangled to check.
draft-has-no-move = It leaves the player nothing to do.
add-lacking = Add the clues that it lacks
remove-spare = Remove the spare clues
nothing-to-mend = No clue was changed.
try-puzzle = Try it
shows-total = Show the total of mines
puzzle-title = Title
puzzle-author = Author

## Versus

versus = Versus
you = You
your-friend = Your friend
start = Start
your-name = Your name
your-name-detail = It goes into your links and saved replays, and to no server.
leave-name-out = Leave it out
change-name = Change your name
name-too-long = A name has at most { $most } characters.
# $feat is such as “Ada: 41.2 s”.
dare-message = Can you beat this at Minesweeper? { $feat }
send-back = Send yours back

## Challenges

challenges = Challenges
challenges-detail = Win a game and press Challenge. Your friend races you on the same board, and sends their result back.
paste-challenge = Paste a link or code
challenges-waiting = Waiting for you
challenges-score = The score
won-and-lost = { $won } won · { $lost } lost
challenge = Challenge
challenge-detail = Make a link that lets a friend race this game
challenge-is-yours = This challenge is your own. Send it to a friend.
challenge-too-large = A challenge holds boards up to 100×100, not { $size }.
challenge-not-ended = A challenge needs a game that was begun safely, and then won or lost.
mine-after = a mine after { $number } s
had-help = With help: { $kind }
you-win-by = You win by { $gap } s
they-win-by = { $name } wins by { $gap } s
dead-heat = A dead heat
you-win-by-mine = You win: { $name } hit a mine
they-win-by-mine = { $name } wins: you hit a mine
both-hit-mines = You both hit a mine
not-scored = Not scored, as a run had help
where-time-went = Seconds lost (+) or gained (−) in each quarter
their-replay = Their replay

## Duel

duel = Duel
duel-rule = Find { $goal } mines first. A mine keeps your turn, and a safe tile passes it.
start-duel = Start the duel
your-duels = Your duels
two-players = Two players
two-players-detail = Take turns at this screen.
strength-easy = Easy
strength-easy-detail = The game reads one number at a time, and overlooks some.
strength-medium = Medium
strength-medium-detail = The game always takes the likeliest mine.
strength-hard = Hard
strength-hard-detail = The game also weighs what a miss would give away.
the-game = The game
circles = Circles
diamonds = Diamonds
duel-turn-you = Your turn
duel-turn-the-game = The game’s turn
duel-turn-circles = Circles to play
duel-turn-diamonds = Diamonds to play
duel-won-you = You win!
duel-won-the-game = The game wins
duel-won-circles = Circles win!
duel-won-diamonds = Diamonds win!
duel-found-mine = { $side }: a mine at row { $row }, column { $col }.
duel-missed = { $side }: a safe tile at row { $row }, column { $col }.
duel-review-mine = the framed tile is a mine.
duel-review-miss = the framed tile is safe. No mine was certain.
duel-review-passed-over = { $count ->
        [one] passed over 1 certain mine, which is ringed.
       *[other] passed over { $count } certain mines, which are ringed.
    }
duel-next-passed-over = Next move that passed over a mine

## Rush

rush = Rush
rush-rules = Three minutes. In each position, reveal one tile that is certainly safe. { $streak } in a row add { $bonus } s, and a mistake or a guess costs { $penalty } s.
new-rush = New rush
daily-rush = Daily rush
daily-rush-detail = The same positions for everyone. Your first try counts.
end-rush = End the rush
time-left = Time left
rush-points = { $count } solved
rush-right = Right!
rush-bonus = { $streak } in a row! +{ $seconds } s
rush-wrong = That was not proven. −{ $seconds } s
rush-best = Your best: { $score }
rush-new-best = Your best yet!
rush-seen-before = You had seen these positions, so your first score of { $score } stands.
rush-you-win = You win with { $own }. { $name } had { $theirs }.
rush-they-win = { $name } wins, { $theirs } to { $own }
rush-tie = A tie. You: { $own }. { $name }: { $theirs }.
rush-misses = Misses
rush-misses-detail = Each is now among your drills, under Learn.
miss-guessed = You guessed, at a risk of { $risk }.
miss-opened-mine = You chose a certain mine.
miss-flagged-unproven = You flagged a tile that need not be a mine.
miss-flagged-safe = You flagged a safe tile.
miss-marks = Your tile is framed, and the ringed one was safe.

## Analyse

analyse = Analyse
am-i-stuck = Is there a safe move?
am-i-stuck-detail = Take a screenshot of any Minesweeper, and get a safe tile with its proof. The picture stays on this device.
open-screenshot = Open a screenshot
paste-screenshot = Paste one
draw-it = By hand
draw-it-detail = Choose a level, and copy the numbers onto its board.
last-position = Your last position
paste-position-detail = As text, a code or a link
fill-blanks = Fill an area with blanks
from-to = This takes a number from { $least } to { $most }.
total-mines-detail = Flagged ones too. Leave it empty if you do not know.
position-is-cut = The board runs off its picture, so this is only what the numbers prove.
answer-safe = Yes: this tile is safe
answer-guess = No: you must guess, and this is best
answer-wrong-flag = This flag is wrong: the tile is safe
answer-none-proven = The numbers alone prove no tile safe
answer-needs-total = The total of mines may prove one. Give it under Position.
answer-needs-rest = The rest of the board may prove one. Take a picture of all of it.
answer-cleared = The board is cleared
answer-cleared-detail = Every covered tile is a mine.

## Screenshots

reading-picture = Reading the picture
your-picture = Your picture
check-reading = Does the board match your picture? Press any tile that is wrong.
what-is-this-tile = What does this tile show?
tiles-alike = Row { $row }, column { $col }. { $count ->
        [one] No other tile looks like it.
       *[other] Your answer goes for all { $count } that look like it.
    }
is-whole-board = This is the whole board
is-whole-board-detail = It seems to run off the picture. If so, only what the numbers prove is told.
find-safe-tile = Find a safe tile
picture-no-board = No board of square tiles was found in this picture. Take a screenshot that shows the whole game.
picture-finished = The game in this picture is over: its mines are showing.
picture-too-large = This picture has more than { $millions } million pixels. Crop it to the board.
picture-damaged = This picture is damaged, or is not a PNG, JPEG, WebP, GIF or BMP.
picture-only-squares = A screenshot is read as ordinary squares. Leave out --shape and --wrap.
picture-doubts = These tiles could not be read for certain, by row and column: { $tiles }. Open the picture in the window to correct them.
