## Records

mode-classic = Classic
mode-no-guess = No-guess
mode-daily = Daily
verdict-proven = Proven
verdict-forced-guess = Forced guess
verdict-needless-guess = Needless guess
verdict-blunder = Blunder
record-damaged = This saved game is damaged or incomplete.
record-newer = This game was saved by a newer version of Minesweeper (format { $version }). Update to open it.

## Storage

storage-unavailable = Storage cannot be used ({ $cause }). You can play on, but what is not saved lasts only until you close the game.
storage-full = Storage is full. You can play on, but nothing new is saved until there is room.
storage-made-room = Storage is full, so the oldest replays were deleted. Your records are safe.
storage-newer = { $file } is from a newer version of Minesweeper, and is left as it is. Update to use it.
storage-damaged = { $file } is damaged and was not loaded. It is kept as { $copy }.
storage-damaged-settings = Line { $line } of settings.toml could not be read. The other settings were loaded, and the file is kept as { $copy }.
storage-damaged-history = Part of your history is damaged, and is kept in { $copy }. The rest was loaded, and games that still have a replay were restored.
storage-no-replay = The replay of this game is no longer available.
storage-export-left-out = { $file } was left out of the export: it is too large, cannot be read, or has the name of another theme.
storage-export-replays-left-out =
    { $count ->
        [one] One old replay did
       *[other] { $count } old replays did
    } not fit in the export. All your records did.
storage-imported =
    Imported, with { $count ->
        [0] no new games
        [one] one new game
       *[other] { $count } new games
    }.
storage-import-unreadable =
    { $count ->
        [one] One file in the export was
       *[other] { $count } files in the export were
    } damaged or from a newer version, and left out.
storage-import-damaged = This export is damaged or incomplete. Nothing was imported.
storage-import-newer = This export is from a newer version of Minesweeper. Update to import it.
storage-import-too-large = This export holds more than { $mebibytes } MiB. Nothing was imported.
