## Files and the clipboard

platform-too-large = “{ $name }”太大，无法打开。上限为 { $max } MiB。
platform-too-many-files = “{ $name }”里的文件超过 { $max } 个，无法作为主题打开。
platform-unreadable = 无法读取“{ $name }”：{ $cause }
platform-no-file-dialog = 当前桌面没有文件对话框。请把文件拖到窗口上，或在命令行中指定。
platform-saved = 已保存到 { $path }
platform-not-saved = 无法保存 { $path }：{ $cause }
platform-clipboard-empty = 剪贴板里没有文字。
platform-clipboard-failed = 无法读取剪贴板：{ $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = 扫雷：无猜棋盘、有理有据的提示，还有录像复盘。
page-loading = 正在加载…
page-starting = 正在启动…
page-reload = 重新加载
page-no-script = 本游戏需要 JavaScript，请启用后重新加载。
page-no-webgl = 本游戏需要 WebGL2
page-no-webgl-advice = 请在浏览器设置中开启硬件加速，或换用较新的浏览器。
page-no-wasm = 此浏览器无法运行本游戏
page-no-wasm-advice = 请使用较新的浏览器，并启用 WebAssembly。
page-download-failed = 游戏下载失败
page-download-failed-advice = 请检查网络连接，然后重试。
page-crashed = 游戏已停止运行
page-crashed-advice = 出了点问题。重新加载后可从上次保存的地方继续。
page-graphics-lost = 浏览器重置了图形功能
page-graphics-lost-advice = 重新加载后可从上次保存的地方继续。
page-open-title = 打开棋盘、录像或主题
page-open = 选择文件
page-copy-title = 复制这段文字
page-copy = 复制
page-cancel = 取消
