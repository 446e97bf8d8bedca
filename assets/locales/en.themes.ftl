## Themes

theme-name-dark = Dark
theme-name-light = Light
theme-name-classic = Classic
theme-name-contrast = High contrast

## Themes that do not load

theme-problem = { $file }: { $cause }
theme-problem-on-line = { $file }, line { $line }: { $cause }
theme-unknown = There is no theme called “{ $name }”. The themes are: { $known }.
theme-circle = These themes extend each other in a circle: { $circle }.
theme-not-found = There is no such file or folder.
theme-unreadable = It cannot be read: { $detail }
theme-not-a-file = This is not an ordinary file.
theme-not-a-theme = A theme is a folder, a zip file, or a Minesweeper X skin in BMP or PNG. This is none of them.
theme-not-a-skin = A Minesweeper X skin is 144×122 pixels, or larger in the same proportions. This picture is { $width }×{ $height }.
theme-no-manifest = It holds no theme.toml.
theme-missing-file = The theme has no file “{ $path }”.
theme-outside = “{ $path }” leads out of the theme’s folder. Copy the file into the folder and name it from there.
theme-huge-file = The file is larger than { $max } MiB.
theme-huge-manifest = The file is larger than { $max } KiB.
theme-huge-archive = Unpacked, the theme is larger than { $max } MiB.
theme-huge-picture = The picture is { $width }×{ $height } pixels. The limit is { $max } a side.
theme-bad-archive = The zip file is damaged, has a password, or uses an unusual compression method.
theme-bad-picture = This is not a PNG or BMP picture, or it is damaged.
theme-bad-sound = This is not an Ogg Vorbis or uncompressed WAV sound, or it is empty or damaged.
theme-bad-font = This is not a TrueType or OpenType font with Latin letters, or it is damaged.
theme-not-square = A sprite must be square. This one is { $width }×{ $height } pixels.
theme-uneven-strip = This picture holds { $cells } equal cells side by side, so its width must divide by { $cells }. It is { $width }×{ $height } pixels.
theme-long-sound = The sound is longer than { $max } seconds.
theme-syntax = Write each setting once, as key = "value", with the quotation marks ({ $detail }).
theme-no-version = The file must begin with the line: version = { $version }
theme-newer = The theme has format version { $found }, and this game reads up to version { $version }. Update the game.
theme-unknown-key = “{ $key }” is not a known key. The keys here are: { $known }.
theme-wants-section = “{ $key }” is a heading. Write it as [{ $key }], on a line of its own.
theme-wants-text = “{ $key }” takes text in quotation marks.
theme-wants-color = “{ $key }” takes a colour such as "#4cc2a5".
theme-wants-number = “{ $key }” takes a whole number from 0 to { $max }.
theme-wants-switch = “{ $key }” takes true or false, without quotation marks.
theme-wants-picture = “{ $key }” needs a picture. Name one, or delete the line.

## Themes that could be better

theme-not-utf8 = Some characters cannot be read. Save the file as UTF-8.
theme-faint-text = The contrast of “{ $ink }” on “{ $ground }” is { $ratio }:1. Text needs { $min }:1.
theme-faint-number = The contrast of the number { $number } on its tile is { $ratio }:1. Numbers need { $min }:1.
theme-same-numbers = The numbers { $first } and { $second } have nearly the same colour.
theme-merging-numbers = The colours of the numbers { $first } and { $second } merge for players with { $kind }.
theme-protanopia = red blindness (protanopia)
theme-deuteranopia = green blindness (deuteranopia)
theme-tritanopia = blue blindness (tritanopia)

## The theme command

help-theme = List, create and check themes
help-theme-list = List the built-in themes and yours
help-theme-new = Start a theme of your own in the data folder
help-theme-check = Find a theme’s mistakes, and whatever is hard to read
help-arg-theme-name = The name of the theme and of its folder
theme-row = { $name }  { $about }
theme-error = error: { $problem }
theme-warning = warning: { $problem }
theme-bad-name = “{ $name }” cannot be a theme’s name. Use up to { $max } letters, digits, spaces, - and _, beginning with a letter or a digit, and no name that Windows reserves.
theme-taken = There is already a theme called “{ $name }”. Choose another name.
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
