## Records

mode-classic = 经典
mode-no-guess = 无猜
mode-daily = 每日挑战
verdict-proven = 确定安全
verdict-forced-guess = 被迫猜测
verdict-needless-guess = 多余的猜测
verdict-blunder = 失误
record-damaged = 这份对局存档已损坏或不完整。
record-newer = 这局游戏由更新版本的扫雷保存（格式 { $version }），请升级后再打开。

## Storage

storage-unavailable = 无法使用存储（{ $cause }）。你可以继续玩，但未能保存的内容会在关闭游戏后丢失。
storage-full = 存储空间已满。你可以继续玩，但腾出空间之前无法保存新内容。
storage-made-room = 存储空间已满，已删除最早的录像。你的纪录不受影响。
storage-newer = { $file } 来自更新版本的扫雷，已原样保留。升级后即可使用。
storage-damaged = { $file } 已损坏，未能载入。原文件保留在 { $copy }。
storage-damaged-settings = settings.toml 第 { $line } 行无法读取。其余设置已载入，原文件保留在 { $copy }。
storage-damaged-history = 部分历史记录已损坏，损坏的内容保留在 { $copy }。其余记录已载入，仍有录像的对局已恢复。
storage-no-replay = 这局游戏的录像已无法查看。
storage-export-left-out = 未导出 { $file }：它太大、无法读取，或与另一个主题重名。
storage-export-replays-left-out = 导出文件容量有限，有 { $count } 份较早的录像未能导出。纪录已全部导出。
storage-imported = 导入完成，新增 { $count } 局游戏。
storage-import-unreadable = 导出文件中有 { $count } 个文件已损坏或来自更新的版本，已跳过。
storage-import-damaged = 这份导出文件已损坏或不完整，未导入任何内容。
storage-import-newer = 这份导出文件来自更新版本的扫雷，请升级后再导入。
storage-import-too-large = 这份导出文件超过 { $mebibytes } MiB，未导入任何内容。
