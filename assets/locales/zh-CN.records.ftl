## Records

mode-classic = 经典
mode-no-guess = 无猜
mode-daily = 每日挑战
record-damaged = 这份对局存档已损坏或不完整。
record-newer = 这局游戏由更新版本的扫雷保存（格式 { $version }），请升级后再打开。
