## Files and the clipboard

platform-too-large = “{ $name }” is too large to open. The limit is { $max } MiB.
platform-too-many-files = “{ $name }” holds more than { $max } files, which is too many for a theme.
platform-unreadable = Could not read “{ $name }”: { $cause }
platform-no-file-dialog = This desktop has no file dialog. Drop the file on the window instead, or name it on the command line.
platform-saved = Saved as { $path }
platform-not-saved = Could not save { $path }: { $cause }
platform-clipboard-empty = The clipboard holds no text.
platform-clipboard-failed = Could not read the clipboard: { $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = Minesweeper with no-guess boards, hints that prove themselves, and replays.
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
page-open-title = Open a board, replay or theme
page-open = Choose a file
page-copy-title = Copy this text
page-copy = Copy
page-cancel = Cancel
