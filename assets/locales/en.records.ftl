## Records

mode-classic = Classic
mode-no-guess = No-guess
mode-daily = Daily
record-damaged = This saved game is damaged or incomplete.
record-newer = This game was saved by a newer version of Minesweeper (format { $version }). Update to open it.
