## Hints: where to look

hint-look = Look at the numbers around row { $row }, column { $col }.
hint-look-count = Count the mines, then look at row { $row }, column { $col }.
hint-look-wrong-mark = Check your marks around row { $row }, column { $col }.
hint-look-guess = No tile is certainly safe. Look around row { $row }, column { $col }.
hint-look-estimate = No safe tile was found. Look around row { $row }, column { $col }.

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
hint-move-guess = Try row { $row }, column { $col }: the chance of a mine is { $risk }.
hint-move-estimate = Try row { $row }, column { $col }: the chance of a mine is estimated at { $risk }.

## Impossible positions

contradiction-number = No layout of mines fits the number at row { $row }, column { $col } and those around it.
contradiction-total = No layout fits these numbers with a mine total of { $mines }.

## No-guess boards

no-guess-not-found = No such no-guess board was found. Try fewer mines, another grade or an ordinary board.
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
