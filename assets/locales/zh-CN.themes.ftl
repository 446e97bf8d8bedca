## Themes

theme-name-dark = 深色
theme-name-light = 浅色
theme-name-classic = 经典
theme-name-contrast = 高对比度

## Themes that do not load

theme-problem = { $file }：{ $cause }
theme-problem-on-line = { $file } 第 { $line } 行：{ $cause }
theme-unknown = 没有名为“{ $name }”的主题。现有主题：{ $known }。
theme-circle = 这些主题循环继承：{ $circle }。
theme-not-found = 找不到这个文件或文件夹。
theme-unreadable = 无法读取：{ $detail }
theme-not-a-file = 这不是普通文件。
theme-not-a-theme = 这不是主题。主题可以是文件夹、zip 文件，或 BMP、PNG 格式的 Minesweeper X 皮肤。
theme-not-a-skin = Minesweeper X 皮肤应为 144×122 像素，或按比例放大。这张图片是 { $width }×{ $height }。
theme-no-manifest = 其中没有 theme.toml。
theme-missing-file = 主题中没有文件“{ $path }”。
theme-outside = “{ $path }”指向主题文件夹之外。请把文件复制到文件夹内，再填写相对路径。
theme-huge-file = 文件超过了 { $max } MiB。
theme-huge-manifest = 文件超过了 { $max } KiB。
theme-huge-archive = 主题解压后超过了 { $max } MiB。
theme-huge-picture = 图片为 { $width }×{ $height } 像素，每边最多 { $max } 像素。
theme-bad-archive = zip 文件已损坏、设有密码，或使用了不支持的压缩方式。
theme-bad-picture = 这不是 PNG 或 BMP 图片，或者文件已损坏。
theme-bad-sound = 这不是 Ogg Vorbis 或未压缩的 WAV 音频，或者文件为空、已损坏。
theme-bad-font = 这不是含拉丁字母的 TrueType 或 OpenType 字体，或者文件已损坏。
theme-not-square = 贴图必须是正方形，这张是 { $width }×{ $height } 像素。
theme-uneven-strip = 这张图片应横排 { $cells } 个等宽的图案，宽度须能被 { $cells } 整除，而它是 { $width }×{ $height } 像素。
theme-long-sound = 音效超过了 { $max } 秒。
theme-syntax = 每项设置只写一次，格式为 key = "value"，不要漏掉引号（{ $detail }）。
theme-no-version = 文件开头必须有这一行：version = { $version }
theme-newer = 主题的格式版本是 { $found }，本游戏最高支持版本 { $version }。请更新游戏。
theme-unknown-key = 无法识别设置项“{ $key }”。此处可用：{ $known }。
theme-wants-section = “{ $key }”是小节标题，应单独一行写作 [{ $key }]。
theme-wants-text = “{ $key }”的值应是带引号的文字。
theme-wants-color = “{ $key }”的值应是颜色，例如 "#4cc2a5"。
theme-wants-number = “{ $key }”的值应是 0 到 { $max } 的整数。
theme-wants-switch = “{ $key }”的值应是 true 或 false，不带引号。
theme-wants-picture = “{ $key }”需要一张图片。请填写文件名，或删除这一行。

## Themes that could be better

theme-not-utf8 = 有些字符无法识别。请以 UTF-8 编码保存文件。
theme-faint-text = “{ $ink }”在“{ $ground }”上的对比度为 { $ratio }:1，文字需要 { $min }:1。
theme-faint-number = 数字 { $number } 在格子上的对比度为 { $ratio }:1，数字需要 { $min }:1。
theme-same-numbers = 数字 { $first } 和 { $second } 的颜色几乎相同。
theme-merging-numbers = { $kind }玩家难以区分数字 { $first } 和 { $second } 的颜色。
theme-protanopia = 红色盲
theme-deuteranopia = 绿色盲
theme-tritanopia = 蓝色盲

## The theme command

help-theme = 列出、新建和检查主题
help-theme-list = 列出内置主题和你的主题
help-theme-new = 在数据文件夹中新建自己的主题
help-theme-check = 找出主题中的错误和看不清的地方
help-arg-theme-name = 主题及其文件夹的名称
theme-row = { $name }  { $about }
theme-error = 错误：{ $problem }
theme-warning = 警告：{ $problem }
theme-bad-name = “{ $name }”不能用作主题名称。名称最多 { $max } 个字符，可含文字、数字、空格、- 和 _，须以文字或数字开头，且不能是 Windows 的保留名称。
theme-taken = 已有名为“{ $name }”的主题，请换一个名称。
theme-cannot-create = 无法创建 { $folder }：{ $detail }
theme-created = 已创建 { $folder }
theme-next-step = 在“设置 > 主题”中选择“{ $name }”，然后修改该文件夹中的文件。每次保存后，游戏会立即更新。
theme-failed = “{ $name }”有 { $errors } 个错误，无法加载。
theme-passed = “{ $name }”没有错误，{ $warnings ->
        [0] 也没有警告
       *[other] 有 { $warnings } 条警告
    }。
