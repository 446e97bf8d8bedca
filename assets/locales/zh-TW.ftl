# Model-translated.
# tile 格子, mine 地雷, flag 旗子/插旗, mine mark 地雷標記, reveal 翻開, covered 未翻開, board 盤面, opening 空白區,
# chord 連開 (雙擊 only as a gloss), no-guess 免猜, daily 每日挑戰, replay 重播, ghost 幽靈, hint 提示,
# odds 機率, streak 連勝, Records 戰績, record 紀錄, drill 複習, Fair 公平, Strict 嚴格, pattern 定式, wall 牆.
# A row is 列 and a column is 欄; 行 is only ever a line of text.

language-name = 繁體中文
game-title = 踩地雷
verbatim = { $text }

## Boards

level-beginner = 初級
level-intermediate = 中級
level-expert = 高級
level-evil = 地獄
spec-width = 寬度必須介於 { $min } 到 { $max }，不能是 { $width }。
spec-height = 高度必須介於 { $min } 到 { $max }，不能是 { $height }。
spec-mines = { $size } 的盤面可放 1 到 { $max } 顆地雷，不能是 { $mines } 顆。
spec-not-an-amount = 「{ $text }」不是地雷數（例如 40），也不是百分比（例如 20%）。
spec-cannot-wrap = { $size } 的盤面無法環繞。最接近的可用尺寸是 { $nearest }。
unwritable-shape = { $format } 只能容納一般方格，而這個盤面的形狀是{ $shape }（{ $name }）。
grid-shape-line = 第 { $line } 行：請在盤面上方註明一次形狀，例如「shape: hex wrap」。形狀有 square、hex、knight 和 cross。
shape-square = 方格
shape-hex = 六邊形
shape-knight = 馬步
shape-cross = 十字
shape-wrap = 環繞
board-dimensions = { $width }×{ $height } · { $mines } 顆地雷

## Words used on many screens

joined = { $first } · { $second }
two-sentences = { $first }{ $second }
labelled = { $label }：{ $value }
percent = { $number }%
milliseconds = { $number } 毫秒
pixels = { $number } 像素
seconds = { $number } 秒
one-of = { $page } / { $pages }
numbered = { $number }. { $name }
less = 減少：{ $name }
more = 增加：{ $name }
state-on = 開
state-off = 關
back = 返回
ok = 確定
cancel = 取消
open = 開啟
play = 開始
pause = 暫停
menu = 選單

## Starting up

no-window = 無法開啟視窗（{ $cause }）。若要在這個終端機裡玩，請執行：minesweeper console
window-lost = 遊戲不得不停止（{ $cause }）。重新啟動即可從上次儲存處繼續。
load-failed = 無法載入遊戲檔案

## Menu

continue-game = 繼續：{ $board }，{ $seconds } 秒
best-time = 最佳 { $time }
custom = 自訂
custom-detail = 任意大小、檔案或分享碼
daily = 每日挑戰
daily-streak = { $days ->
        [0] 今天的盤面
       *[other] 連續 { $days } 天
    }
no-guess = 免猜
no-guess-detail = 每一局都能單靠推理過關。
grade-any = 不限
guesses = 猜測
grade = 推理難度
grade-any-detail = 產生什麼難度就玩什麼。
grade-easy-detail = 一次只看一個數字就夠了。
grade-medium-detail = 需要結合兩個或更多數字。
grade-hard-detail = 有幾步要同時考慮三個或更多數字。
how-to-play = 玩法說明
records = 戰績
settings = 設定
open-file = 開啟檔案
paste-code = 貼上分享碼
quit = 離開
paste-prompt = 貼上分享碼、連結、盤面、局面或截圖
pasted-text = 貼上的文字

## Games in progress

saves = 進行中的遊戲
save-progress = { $seconds } 秒 · 已完成 { $cleared }
no-saves = 沒有進行中的遊戲。
save-is-gone = 那一局已經在別處結束，可以到「戰績」查看。
taken-over = 這一局已在另一個視窗開啟。按「繼續」可回到這裡接著玩。
daily-spoiled = 這會顯示今天每日挑戰的地雷位置，因此該局不再計入成績。
give-up = 放棄
give-up-named = 放棄：{ $board }，{ $seconds } 秒
give-up-question = 要放棄這一局嗎？
give-up-detail = { $board }（{ $seconds } 秒）會在「戰績」中記為放棄。如果已經玩了不少，連勝也會中斷。

## Daily boards

past-days = 過往挑戰
past-days-detail = 每天 UTC 零時更換盤面。過往挑戰僅供練習，不計成績，也不算入連續天數。
previous-month = 上個月
next-month = 下個月
# In English: monday or sunday.
week-starts-on = sunday
day-won = 當天獲勝
day-cleared = 已過關
day-tried = 已嘗試
day-in-progress = 進行中
streak-of-days = { $days ->
        [0] 尚無連續天數
       *[other] 連續 { $days } 天
    }
next-board-in = { $hours } 小時 { $minutes } 分後更換盤面
next-board-is-open = 今日盤面已開放
share-result = 分享結果
result-copied = 已複製。貼到訊息裡吧，不會洩漏答案。
daily-message-title = 踩地雷每日挑戰 { $date }
daily-message-won = { $time } 秒獲勝
daily-message-lost = 在 { $time } 秒時踩到地雷

## Custom board

custom-board = 自訂盤面
fill-screen = 填滿螢幕
recent-boards = 最近的盤面
choose-three-bv = 指定 3BV
choose-three-bv-detail = 僅供練習，不計成績
least-three-bv = 下限
most-three-bv = 上限
three-bv-range = 3BV { $least }..{ $most }
three-bv-out-of-reach = 找不到這種 3BV 的盤面。可達到的範圍是 { $least }..{ $most }。
option-not-a-range = 「{ $text }」不是範圍。請寫成像 120..140 這樣，較小的數在前。
width = 寬度
height = 高度
mines = 地雷數
as-count = 依數量
as-percent = 依百分比
custom-not-a-number = { $name }必須是整數。

## Playing

new-game = 新遊戲
paused = 已暫停
resume = 繼續
minimap = 盤面小地圖
pan-up = 畫面上移
pan-down = 畫面下移
pan-left = 畫面左移
pan-right = 畫面右移
larger-tiles = 放大格子
tool-dig = 翻開
tool-flag = 插旗
start-here = 請從圈起來的格子開始。
thinking = 計算中…
open-a-tile-first = 請先翻開一格。
odds-exact = 有地雷的機率（百分比）
odds-estimated = 局面太複雜，這些百分比是估計值
odds-elsewhere = 其他格子 { $risk }%
odds-best-guess = 框起來的最值得猜
odds-key = 格子顏色越深，越可能是地雷。
generating = 正在尋找免猜盤面…
no-board = 找不到盤面
no-board-detail = 以這樣的地雷數，或許沒有單靠推理就能過關的盤面。一般盤面則可能需要猜。
play-ordinary = 改玩一般盤面
game-assisted = 用過輔助
game-chosen-three-bv = 指定 3BV
game-race = 幽靈賽
best-no-flags = 不插旗最佳
best-efficiency = 最佳效率
export-csv = 將歷程匯出為 CSV
game-flagged-by-number = 快速插旗
game-dimmed = 數字變暗
game-counted-down = 數字遞減
with-comforts = 使用了幫忙計數的便利功能
game-undone = 復原過
game-retried = 重玩過
game-seeded = 指定種子
game-past-day = 過往挑戰
game-barely-begun = 剛開局
game-imported = 已匯入
game-collected = 收藏
game-safe-first-click = 首擊無空白區
last-game = 上一局：{ $progress } 3BV
last-game-estimate = 預估時間 { $time } 秒
sound-on = 聲音已開啟
sound-off = 聲音已關閉

## Result

won = 你贏了！
won-best = 刷新紀錄！
lost = 踩到地雷了
lost-by-luck = 運氣不好：這裡只能猜，風險是 { $risk }。
lost-by-chord = 那幾格不可能全都安全。
lost-by-wrong-flag = 打叉的旗插錯了，所以連開時翻到了地雷。
lost-by-strictness = 在嚴格模式中，不必猜卻猜了，就會踩到地雷。
lost-by-guess = 這一步其實不必猜，風險是 { $risk }。
lost-by-blunder = 失誤：那一格確定是地雷。
lost-with-safe-tile = { $verdict }圈起來的格子是安全的。
lost-off-start = { $verdict }圈起來的格子是安全的，那是這個盤面的起點。
first-win = 這是你在這種盤面的第一筆成績。
best-by = 比原本的紀錄快 { $gap } 秒。
ranked = 第 { $rank } 名，+{ $gap } 秒
today-so-far = 今天：{ $games } 局 { $wins } 勝
average-of-five = 最近五勝平均 { $time } 秒
time = 時間（秒）
three-bv = 3BV
three-bv-per-second = 3BV/s
clicks = 點擊數
clicks-detail = 翻開 + 插旗 + 連開，含無效點擊
three-bv-detail = 過關最少要按幾次左鍵，以及已解開多少
three-bv-per-second-detail = 每秒解開的 3BV
more-measures = 更多
measures = 各項數據
measures-detail = ZiNi、效率、STNB 等
measures-of-board = 盤面
measures-of-play = 操作
measure-openings = 空白區
measure-openings-detail = 按一下就會整片翻開的區域
measure-islands = 孤島
measure-islands-detail = 沒有和任何空白區相連的數字群
measure-zini = ZiNi
measure-zini-detail = 搭配插旗與連開，大約最少要點幾次
measure-estimate = 預估時間
measure-estimate-detail = 照這個速度解完整個盤面的秒數
efficiency-detail = 每次點擊解開的 3BV。其他程式稱為 IOE
measure-correctness = 正確率
measure-correctness-detail = 有效點擊所占的比例
measure-throughput = 產出率
measure-throughput-detail = 每次有效點擊解開的 3BV
measure-effective-clicks = 有效點擊
measure-effective-clicks-detail = 翻開格子，或首次在某顆地雷上插旗的點擊
measure-rqp = RQP
measure-rqp-detail = 時間除以速度，越低越好
measure-stnb = STNB
measure-stnb-detail = 以同一標準評比中級、高級與 8×8，越高越好
measure-path = 路徑
measure-path-detail = 滑鼠移動的距離，每格以 16 像素計算
measure-no-flags = 不插旗
measure-no-flags-detail = 從未在任何地雷上插旗
measure-click-rate = 點擊/秒
measure-chords = 連開
yes = 是
no = 否
practise-like-this = 練習類似的盤面
ahead-by = 領先
behind-by = 落後
beat-ghost = 你贏了幽靈 { $gap } 秒
lost-to-ghost = 幽靈贏了你 { $gap } 秒
efficiency = 效率
fold-result = 收合結果
show-result = 顯示結果
play-again = 再玩一局
retry = 重玩
undo = 復原
review = 回顧
share = 分享

## Sharing

share-board = 分享這個盤面
share-detail = 分享碼包含整個盤面和起點。任何人在選單貼上，就能玩同一局。
share-needs-site = 這份遊戲沒有可連結的網址。分享碼則到哪裡都能用。
share-no-address = 這個網頁沒有固定的網址可連結，請改用分享碼。
share-too-large = 分享碼最多容納 100×100 的盤面，這個盤面請用檔案分享。
send = 傳送…
scan-to-open = 用手機掃描，就能在手機上開啟。
link-cut = 這個連結有誤或不完整。請再要一次，並完整複製。
copy-code = 複製分享碼
copy-link = 複製連結
copied = 已複製
copy-failed = 無法存取剪貼簿，請改將盤面存成檔案。
save-board = 儲存盤面
save-replay = 儲存重播

## Replay viewer

play-from-here = 從這裡接著玩
play-replay = 播放
step-back = 上一步
step-forward = 下一步
speed = 速度
next-doubt = 下一個猜測或失誤
timeline = 時間軸
long-pause = 長停頓
graph = 已解開 3BV 隨時間的變化
hesitations = 最久的停頓
hesitated-on = { $time } 秒：{ $pattern }
hesitated-to-guess = { $time } 秒：只能用猜的
replay-tools = 重播工具
a-replay = 重播
watch = 觀看
race = 比賽
watching-shows-mines = 觀看會看到地雷的位置，想比賽的話請先比。
race-ghost = 和幽靈比賽
race-ghost-detail = 在同一個盤面和重播的游標比快，不列入紀錄
analyse-moment = 分析這一刻
analyse-moment-detail = 看機率、看證明，也能試試別的情況
show-on-board = 顯示在盤面上
whole-path = 完整路徑
wasted-clicks = 無效點擊
wasted-clicks-detail = 圈出有過無效點擊的格子
save-evf = EVF
save-rawvf = RAWVF
save-own = .game
analyse-game = 分析這個局面（算是使用輔助）
position = 局面
total-mines = 地雷總數
brush = 畫筆：{ $tile }
copy-text = 複製為文字
paste-position = 貼上局面
cover-all = 全部蓋上
drawing-detail = 在下方選一種格子來畫，或逐列輸入數字 0 到 8。最後一支畫筆會用空白格填滿一個區域。
show-tile = 顯示
conflict-of-numbers = { $count ->
        [1] 沒有任何地雷排法符合框起來的數字。
       *[other] 框起來的 { $count } 個數字無法同時成立。
    }
conflict-of-total = 地雷總數是 { $mines } 時，沒有任何排法符合這些數字。請到「局面」修改總數。
position-unfit = 分析盤的邊長必須是 2 到 { $most } 格，而這個局面是 { $size }。
reviewing = 正在回顧每一步… { $share }
too-large-to-review = 盤面太大，無法逐步回顧。
verdict-with-risk = { $verdict }，風險 { $risk }
replay-mode-standard = 標準模式
replay-mode-known-board = 這一局的盤面事先已知
replay-mode-cheat = 這一局使用作弊模式
replay-mode-density = 這一局使用密度模式
replay-mode-windows7 = 這一局使用 Windows 7 模式
replay-mode-no-guess = 這一局使用免猜模式
replay-mode-guessable = 這一局使用可猜模式

## Records screen

no-records = 玩完一局，成績和重播就會出現在這裡。
boards = 盤面
sum-of-levels = 初級 + 中級 + 高級
collect-detail = 也可以匯入 Arbiter 重播的 zip 檔，或把重播資料夾拖放到這裡。
sort-by = 排序方式
sort-date = 日期
best = 最佳時間（秒）
best-speed = 最佳 3BV/s
win-rate = 勝率
wins = 勝場
streak = 目前連勝
longest-streak = 最長連勝
unlucky-losses = 輸在運氣
abandoned-games = 已放棄
best-ten = 前十名
best-row = 第 { $rank } 名：{ $time } 秒 · { $speed } 3BV/s
speed-with-unit = { $speed } 3BV/s
no-best-times = 不靠輔助贏一局，成績就會出現在這裡。
trends = 趨勢
no-trends = 贏兩局之後，就能在這裡看到成績的變化。
chart-time = 時間（秒）
chart-speed = 3BV/s
chart-average = { $wins } 勝平均：{ $value }
chart-against-three-bv = 各 3BV 的時間（秒）
chart-latest-win = 最近：{ $value } 秒
chart-spread = 時間分布
chart-median = 中位數 { $value } 秒
history = 歷程
filter-all = 全部
filter-won = 獲勝
filter-lost = 落敗
filter-abandoned = 放棄
no-such-games = 沒有符合的遊戲。
newer-games = 上一頁
older-games = 下一頁
history-won = 獲勝 · { $time } 秒 · { $speed } 3BV/s
history-lost = 落敗 · { $time } 秒
history-unlucky = 落敗 · { $time } 秒 · 運氣不好
history-abandoned = 放棄 · { $time } 秒
patterns = 定式
patterns-of-all-boards = 定式（所有盤面）
pattern-met = 遇到
pattern-missed = 錯過
pattern-row = 遇到 { $met } 次，錯過 { $missed } 次，平均 { $time } 秒
no-patterns = 不靠輔助玩完一局，就能在這裡看到你找到和錯過了哪些定式。
practise-weakest = 加強弱項：{ $pattern }
export = 匯出資料
import = 匯入資料
export-detail = 把遊戲、戰績、學習進度、主題和設定存成一個檔案。
free-space = 釋出空間
delete-replays = 刪除重播
replays-not-won = 輸掉和放棄的遊戲
replays-but-best = 各盤面最佳成績以外的所有遊戲
delete-replays-question = 要刪除這些重播嗎？
delete-replays-detail = 時間和連勝仍會留在戰績中。重播只能從匯出檔還原。
delete = 刪除
import-settings = 匯入檔中的設定
import-settings-detail = 遊戲已匯入。檔案裡還有設定，其中這幾項和你的不同：
keep-my-settings = 保留我的
replace-my-settings = 取代我的

## Settings

settings-display = 顯示
settings-board = 盤面
settings-sound = 聲音
settings-rules = 規則
settings-controls = 操作
language = 語言
follow-system = 跟隨系統
theme = 主題
theme-follows-system = 跟隨系統的淺色或深色模式
open-theme = 開啟主題或面板…
theme-advice = 也可以把主題或 Minesweeper X 面板（skin）拖放到遊戲裡。
theme-advice-no-drop = 可以開啟主題的 zip 檔或 Minesweeper X 面板（skin）。
theme-installed = 已加入主題「{ $name }」。
theme-duplicate = 複製並編輯「{ $name }」
theme-copy-title = { $name } 副本
theme-edit = 編輯
theme-downloading = 下載中…
theme-edit-named = 編輯「{ $name }」
theme-remove = 移除
theme-remove-named = 移除「{ $name }」
theme-remove-question = 要移除「{ $name }」嗎？
theme-remove-moves = 「{ $file }」會移到遊戲資料目錄中的「removed」資料夾。
theme-remove-deletes = 「{ $file }」會從這個瀏覽器刪除。之後想再用，就需要原本的檔案。
theme-remove-breaks = 「{ $name }」以它為基礎，將會無法使用。
theme-removed = 已移除主題。
theme-changed-since = 它已在編輯器之外被修改，因此無法復原這一步。
theme-kept-beside = 這個主題也在別處被修改過，那個版本已保留為「{ $file }」。
theme-not-removed = 無法移除主題：{ $cause }
interface-scale = 介面大小
reduced-motion = 減少動態效果
hover = 游標所指的格子會亮起
mark-reach = 標出數字所數的格子
mark-reach-never = 從不
mark-reach-when-far = 不相鄰時
mark-reach-always = 總是
fixed-tile-size = 固定格子大小
shape = 形狀
shape-hex-detail = 六邊形：數字數的是相鄰的六格。
shape-knight-detail = 馬步：數字數的是馬一步能跳到的格子。
shape-cross-detail = 十字：數字數的是上下左右各兩格。
shape-wrap-detail = 每條邊都與對邊相連。
tile-size = 格子大小
tiles-fit = 目前格子會配合視窗縮放
tiles-fit-up-to = 目前格子會配合視窗縮放，最大 { $number } 像素
volume = 音量
muted = 靜音
music = 音樂
music-none = 這個主題沒有音樂
music-volume = 音樂音量
first-click = 第一次點擊
first-click-detail = 第一格絕不會是地雷
first-click-opening = 翻開一片
first-click-safe = 只保證安全
question-marks = 問號
question-marks-detail = 在旗子上按右鍵會變成「?」
question-marks-by-finger = 長按旗子會變成「?」
left-click-chords = 按一下數字就連開
mine-marks = 地雷標記
mine-marks-detail = 在旗子上按右鍵會變成地雷標記
mine-marks-by-finger = 長按旗子會變成地雷標記
settings-comforts = 便利功能
flag-by-number = 快速插旗
flag-by-number-detail = 數字周圍只剩地雷時，點一下數字就全部插旗
dim-numbers = 已完成的數字變暗
dim-numbers-detail = 並框出旗子太多的數字
count-down = 數字遞減
count-down-detail = 每個數字顯示還差幾支旗子
comforts-are-noted = 成績照常計算，並會註明用過的便利功能。
vibration = 震動
vibration-detail = 插旗和落敗時震動
settings-speed = 競速
desk = 競速工作檯
desk-detail = 使用「經典」主題和小格子，並把以下各項都調成適合競速
hints-in-play = 提示和機率
hints-in-play-detail = 關閉後，就不會因誤按按鍵而讓成績作廢
small-beginner = 初級 8×8
small-beginner-detail = 與世界排名一致，取代 9×9
hug-board = 視窗貼合盤面
live-measures = 即時數據
live-measures-detail = 顯示在盤面旁。還有機會創紀錄時，暫不顯示與地雷位置有關的數據
restart-on-loss = 落敗後重新開局
restart-on-loss-detail = 立即開始，不顯示結果
left-click-chords-detail = 旗子插齊後，翻開周圍其餘的格子
swap-buttons = 對調滑鼠左右鍵
long-press = 長按時間
keys = 按鍵
site = 網頁版網址
press-a-key = 請按一個鍵…
key-none = 無
key-space = 空白鍵
key-enter = Enter
key-escape = Esc
key-taken = 「{ $key }」不再是「{ $command }」的按鍵。
reset-keys = 還原預設按鍵

## What keys do

intent-up = 上
intent-down = 下
intent-left = 左
intent-right = 右
intent-open = 翻開或連開
intent-flag = 插旗
intent-mine-mark = 地雷標記
intent-question-mark = 問號
intent-new-game = 新遊戲
intent-back = 暫停或返回
intent-hint = 提示
intent-hint-back = 提示的上一步
intent-odds = 機率
intent-undo = 復原踩到地雷的一步
intent-pencil = 鉛筆
intent-zoom-in = 放大
intent-zoom-out = 縮小
intent-whole-board = 整個盤面
intent-mute = 靜音
intent-full-screen = 全螢幕

## How to play

guide-goal = 翻開所有不是地雷的格子。第一次點擊一定安全。
guide-numbers = 看懂數字
guide-numbers-detail = 數字代表周圍八格裡有幾顆地雷。
guide-flags = 在地雷上插旗
guide-flags-detail = 1 的周圍如果只有一格未翻開，那一格就是地雷，插上旗子吧。
guide-chords = 用連開加快速度
guide-chords-detail = 數字周圍的旗子插齊後，點它就能一次翻開周圍其餘的格子。這就是連開，也有人稱為「雙擊」。
guide-mouse = 滑鼠
guide-mouse-detail = 左鍵翻開，右鍵插旗。左右鍵同按、中鍵或 Shift+左鍵都能連開。在大盤面上，滾輪可平移，Ctrl+滾輪可縮放。
guide-keyboard = 鍵盤
guide-keyboard-detail = 用方向鍵移動。翻開：{ $open }。插旗：{ $flag }。地雷標記：{ $mine }。問號：{ $question }。提示：{ $hint }。新遊戲：{ $new }。暫停：{ $back }。
guide-touch = 觸控
guide-touch-detail = 輕觸翻開，長按插旗；「翻開 / 插旗」開關可以對調兩者。拖曳可平移，雙指開合可縮放。
guide-gamepad = 遊戲手把
guide-gamepad-detail = 用十字鍵或左搖桿移動。下方按鈕翻開，左方按鈕插旗，上方按鈕提示，右方按鈕返回。扳機鍵可縮放。
guide-stuck = 卡關了？
guide-stuck-detail = 每按一次「提示」就多透露一點：該看哪裡、證明的每一步，最後是怎麼走。「機率」會顯示每一格的風險。用過其中一項，該局就不列入紀錄。
guide-figures = 3BV 與效率
guide-figures-detail = 3BV 是過關最少要按的左鍵次數。3BV/s 是你的速度，效率則是 3BV 除以你的點擊數。

## For screen readers

face-covered = 未翻開
face-flag = 旗子
face-mine-mark = 地雷標記
face-question = 問號
face-open = { $mines ->
        [0] 空白
       *[other] { $mines }
    }
say-tile = 第 { $row } 列第 { $col } 欄：{ $face }。
say-marked = { $tile }剩餘地雷：{ $left }。
say-opened = { $tile }翻開了 { $opened } 格。
say-won = 你贏了，花了 { $seconds } 秒。
say-lost = 踩到地雷了，遊戲結束。
say-start = 這個盤面從圈起來的格子開始：第 { $row } 列第 { $col } 欄。

## Hints: where to look

hint-look = 看看{ $place }的數字。
hint-look-count = 先算算地雷數，再看看{ $place }。
hint-look-wrong-mark = 檢查一下你在{ $place }的標記。
in-the-circle = 圓圈裡
around-place = 第 { $row } 列第 { $col } 欄附近
with-pattern = { $words }定式：{ $pattern }。

## Hints: why

hint-why-satisfied =
    { $number ->
        [0] 0 的周圍沒有地雷，所以這一格是安全的。
       *[other] 這一格旁邊的 { $number } 已經碰到 { $number } 顆確定的地雷，所以它其餘的格子都安全。
    }
hint-why-needs-all =
    { $number ->
        [1] 這個 1 周圍只有一格未翻開，所以那一格是地雷。
       *[other] 這個 { $number } 周圍只有 { $number } 格未翻開，所以每一格都是地雷。
    }
hint-why-needs-rest = 排除安全的格子後，這一格旁邊的 { $number } 剩下的每一格都必須是地雷。
hint-other-number = 附近的 { $number }
hint-same-number = 另一個 { $number }
hint-why-overlap-safe = 這一格旁邊的 { $number } 需要的 { $shared } 顆地雷，就在它和{ $other } 共用的格子裡，所以它其餘的格子都安全。
hint-why-overlap-mine = 這一格旁邊的 { $number } 和{ $other } 最多只能共用 { $shared } 顆地雷，所以它其餘的格子都是地雷。
hint-why-after-certain = 先不看已確定的格子：{ $why }
hint-why-several-safe = 如果這一格是地雷，這 { $clues } 個數字就無法同時成立。
hint-why-several-mine = 如果這一格不是地雷，這 { $clues } 個數字就無法同時成立。
hint-why-count-safe = 如果這一格是地雷，這些數字就和地雷總數 { $mines } 不合。
hint-why-count-mine = 如果這一格不是地雷，這些數字就和地雷總數 { $mines } 不合。
hint-why-total-safe = 盤面上沒有地雷，所以每一格都安全。
hint-why-total-mine = 未翻開的格子和地雷一樣多，所以每一格都是地雷。
hint-why-guess = 沒有確定安全的格子。這一格的風險是 { $risk }，猜它最有機會獲勝。
hint-why-estimate = 局面太複雜，無法精確計算，不過這一格看起來最安全，風險約 { $risk }。
hint-why-coin-toss = 之後怎麼走都解不開這個二選一，不如現在就猜。

## Hints: the move

hint-move-safe = 翻開第 { $row } 列第 { $col } 欄：它是安全的。
hint-move-wrong-mark = 第 { $row } 列第 { $col } 欄標錯了：請清除標記，再翻開它。
hint-move-mine = 在第 { $row } 列第 { $col } 欄插旗：它是地雷。
hint-move-chord = 在第 { $row } 列第 { $col } 欄連開：這樣更省點擊。
hint-move-guess = 試試第 { $row } 列第 { $col } 欄：有地雷的機率是 { $risk }。
hint-move-estimate = 試試第 { $row } 列第 { $col } 欄：有地雷的機率估計是 { $risk }。
hint-ringed-safe = 翻開圈起來的格子：它是安全的。
hint-ringed-wrong-mark = 圈起來的格子標錯了：請清除標記，再翻開它。
hint-ringed-mine = 在圈起來的格子插旗：它是地雷。
hint-circled-chord = 在圈起來的數字上連開：這樣更省點擊。
hint-so-mine = 所以圈起來的格子是地雷。
hint-so-safe = 所以圈起來的格子是安全的。
hint-too-few-clicks = 剩餘的點擊次數不夠了。重玩後，提示會指出走法。
hint-next = 下一步
hint-to-last-step = 跳到最後一步
hint-close = 關閉提示
hint-lesson = 課程：{ $pattern }
why = 為什麼？

## Hints: the steps of a proof

count-of-mines = { $count } 顆地雷
count-of-more-mines = { $count } 顆地雷
less-found = { $mines }（{ $number } − 已找到 { $found }）
number-boxed = 方框裡的 { $number }
number-circled = 圓圈裡的 { $number }
number-at = { $place } 的 { $number }
with-numbers = { $words }數字：{ $tiles }。
with-neighbors = { $words }所數的格子：{ $tiles }。
with-mines = { $words }地雷：{ $tiles }。
with-safe = { $words }安全：{ $tiles }。
with-counter = { $words }剩餘：計數器的 { $whole } − 已畫出的 { $found } = { $left }。
with-total = { $words }剩餘：總數 { $whole } − 已找到 { $found } = { $left }。
step-full = { $name } 周圍已經有 { $mines } 顆地雷，所以它其餘的格子都安全。
step-needs-all = { $name } 還需要 { $needs }，而它只剩 { $tiles ->
        [1] 1 格，所以那一格是地雷。
       *[other] { $tiles } 格，所以每一格都是地雷。
    }
step-single-numbers = 數字周圍的格子數正好等於所需地雷數時，它們都是地雷。這樣可找到 { $found } 顆。
step-overlap-safe = { $more } 還需要 { $needs }，只能在它和 { $fewer } 共用的格子裡。{ $filled } 因此滿了，它其餘的格子都安全。
step-overlap-mine = { $fewer } 只容許共用的格子裡有 { $shared }。{ $more } 還需要 { $needs }，所以它其餘的格子都是地雷。
step-overlap-both = { $fewer } 只容許共用的格子裡有 { $shared }。{ $more } 還需要 { $needs }，所以它獨有的格子是地雷，對方獨有的則安全。
step-none-left = 地雷已經全部找到，所以其他格子都安全。
step-few-left = 這些數字至少需要 { $needed }，而地雷正好剩 { $left } 顆，所以其他格子都安全。
step-all-left = { $left ->
        [1] 還剩 1 顆地雷，格子也只剩 1 格，所以那一格就是地雷。
       *[other] 還剩 { $left } 顆地雷，格子也只剩 { $left } 格，所以每一格都是地雷。
    }
step-many-left = 剩下的 { $left } 顆地雷中，這些數字最多容納 { $held } 顆。另外 { $others } 格一定是地雷。
step-tangled-safe = 如果這一格是地雷，這 { $clues } 個數字就和地雷總數不合。
step-tangled-mine = 如果這一格不是地雷，這 { $clues } 個數字就和地雷總數不合。
step-suppose-mine = 假設這一格是地雷。
step-suppose-safe = 假設這一格安全。
step-if-so = 那麼：{ $step }
step-so-safe = { $clash }所以假設是地雷的那一格其實安全。
step-so-mine = { $clash }所以假設安全的那一格其實是地雷。
clash-full = 但這樣一來，{ $name } 周圍就有 { $mines }，太多了。
clash-no-room = 但這樣一來，{ $name } 還需要 { $needs }，卻{ $tiles ->
        [0] 沒有格子可放
       *[other] 只剩 { $tiles } 格
    }。
clash-overlap = 但這樣一來，{ $more } 還需要 { $needs }，{ $fewer } 卻只留給它 { $room } 顆的空間。
clash-too-many = 但這樣就超過盤面的地雷總數了。
clash-few-left = 但這樣一來，這些數字至少需要 { $needed }，地雷卻只剩 { $left } 顆。
clash-many-left = 但這樣還剩 { $left }，卻只放得下 { $room } 顆。
clash-tangled = 但這樣一來，這些數字就無法同時成立。

## Hints: where nothing is safe

guess-needed = 沒有確定安全的格子，只能用猜的。
guess-coin-toss = 沒有確定安全的格子。這是真正的二選一。
guess-not-found = 找不到安全的格子，可能得用猜的。
guess-ringed = 試試圈起來的格子。{ $why }
guess-at = 試試第 { $row } 列第 { $col } 欄。{ $why }
guess-safest = 它的風險是 { $risk }，沒有更安全的格子了。
guess-unavoidable = 它的風險是 { $risk }。之後出現的數字都幫不上忙，不如現在就猜。
guess-telling = 它的風險是 { $risk }。另一格雖然只有 { $least }，但這一格的數字更可能帶來線索。
guess-wins-most = 它的風險是 { $risk }，而在所有收尾方式中，這樣走的勝率最高。

## Patterns

pattern-one-number = 單一數字
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-reduced-1-1 = 化簡後的 1-1
pattern-reduced-1-2 = 化簡後的 1-2
pattern-reduced-1-2-1 = 化簡後的 1-2-1
pattern-reduced-1-2-2-1 = 化簡後的 1-2-2-1
pattern-corner = 轉角
pattern-hole = 缺口
pattern-overlap = 重疊
pattern-chain = 連鎖
pattern-suppose = 假設法
pattern-mine-count = 數地雷
pattern = 定式

## Learn

learn = 學習
offer-tutorial = 第一次玩？一分鐘就學會
shape-lesson = 一分鐘就學會
shape-lesson-offer = 第一次玩這種形狀？
decline-tutorial = 不用教學，謝謝
course = 課程
practice = 練習
practise = 去練習
start-course = 開始：{ $title }
go-on-with = 下一課：{ $title }
lessons-done = 共 { $lessons } 課，已完成 { $done } 課。順序不拘。
practice-patterns = 依定式出題，怎麼練都練不完
your-weakest = 你的弱項
drills = 複習你的失誤
drills-detail = 你在遊戲中每次多餘的猜測和失誤，都會在這裡再次出現，間隔越來越長，直到你學會為止。
drills-due = { $count } 題待複習
drills-due-now = 待複習
drills-waiting = 之後再練
drills-known = 已學會
start-drills = 開始複習
drills-done = 目前沒有待複習的題目了。
studying-games = 正在檢視你玩過的遊戲…還剩 { $count } 局。
next = 繼續
skip = 略過
done = 完成
previous-page = 上一頁
next-lesson = 下一課
more-lessons = 更多課程
back-to-game = 回到遊戲
solved = 已解開
clicks-left = 剩餘點擊
task-look = 在盤面上試試看，然後繼續。
task-open-one = 翻開一個確定安全的格子。
task-open-all = 翻開這些數字能證明安全的所有格子。
task-flag-all = 把這些數字能證明的地雷都插上旗子。
task-clear = 不靠猜測，解完整個盤面。
task-clear-within = 不靠猜測，在 { $clicks } 次點擊內解完盤面。
task-guess = 沒有確定安全的格子。請選出最值得猜的一格。
task-drill-safe = 圈起來的格子那一步走錯了。請找出安全的格子。
task-drill-mine = 圈起來的格子那一步翻開了數字可以證明的地雷。請為它插旗。
tiles-to-find = 還差 { $count } 格。
answer-right = 答對了。
answer-best-guess = 這一格最值得猜，風險是 { $risk }。現在每一格都標出了風險。
answer-out-of-clicks = 點擊次數用完了。還有更省的走法。
answer-may-be-mine = 那一格可能是地雷：圖中的排法符合每個數字。它的風險是 { $risk }。
answer-may-be-safe = 那一格不一定是地雷：在圖中的排法裡它不是，每個數字也都符合。
answer-is-mine = 那一格確定是地雷。沒關係，換一格試試。
answer-flag-it = 那是地雷，應該插旗。{ $flag }
answer-is-safe = 那一格不可能是地雷。圖中是一種可能的地雷排法。
answer-reveal-it = 那一格是安全的，不用插旗。{ $open }
answer-better-guess = { $words }還有更值得猜的格子。
this-lesson-done = 你完成這一課了。
tutorial-done = 學會這些，就足以贏一局了。
course-done = 這是最後一課。去挑戰高級吧。
to-open-click = 按一下格子就能翻開。
to-open-right-click = 在格子上按右鍵就能翻開。
to-open-tap = 輕觸格子就能翻開。
to-open-key = 用方向鍵移動，按 { $keys } 翻開。
to-open-gamepad = 用十字鍵移動，再用下方按鈕翻開。
to-flag-click = 按一下格子就能插旗。
to-flag-right-click = 在格子上按右鍵就能插旗。
to-flag-hold = 長按格子就能插旗。
to-flag-key = 移到格子上，按 { $keys } 插旗。
to-flag-gamepad = 移到格子上，再用左方按鈕插旗。
to-chord-click = 按一下數字就能連開。
to-chord-both-buttons = 在數字上同時按左右鍵就能連開。
to-chord-tap = 輕觸數字就能連開。
to-chord-key = 移到數字上，按 { $keys } 連開。
to-chord-gamepad = 移到數字上，再用下方按鈕連開。

## Lesson files

fault-on-line = 第 { $line } 行：{ $cause }
fault-too-long = 一課最多 { $pages } 頁、{ $kibibytes } KiB。
fault-no-title = 課程必須以「lesson:」和標題開頭。
fault-no-page = 這一課沒有任何頁面。請用 show:、open:、open-all:、flag:、clear: 或 guess: 開始一頁。
fault-unexpected = 「{ $text }」不該出現在這裡。
fault-not-a-count = 「{ $text }」不是整數。
fault-no-board = 這一頁沒有盤面。
fault-not-a-tile = 「{ $text }」不是格子。請使用 0 到 8、半形句點、*、F、M 或 S，並把每頁的文字寫在同一行。
fault-ragged = 這一列有 { $found } 格，第一列卻有 { $expected } 格。
fault-too-large = 課程的盤面最多 { $max } 列、{ $max } 欄。
fault-wrong-number = 第 { $col } 欄的數字和周圍的地雷不符。
fault-beside-zero = 第 { $col } 欄的 0 旁邊有未翻開的格子，但 0 應該會自動翻開它。
fault-unproven = 這些數字無法證明第 { $col } 欄的格子。
fault-no-answer = 這一頁沒有能由數字證明的答案。
fault-too-tangled = 到這裡為止的盤面太複雜，無法檢查。請縮小盤面，或把這一課拆開。
fault-no-need-to-guess = 這裡有確定安全的格子，不需要猜。
fault-too-few-clicks = 找不到在 { $clicks } 次點擊內獲勝的方法。
fault-other-idea = 這裡最簡單的解法是「{ $idea }」，而不是這一課要教的解法。

## Impossible positions

contradiction-number = 沒有任何地雷排法同時符合第 { $row } 列第 { $col } 欄和它周圍的數字。
contradiction-total = 地雷總數是 { $mines } 時，沒有任何排法符合這些數字。

## No-guess boards

no-guess-not-found = 找不到符合條件的免猜盤面。請減少地雷、換個推理難度，或改玩一般盤面。
grade-easy = 簡單
grade-medium = 中等
grade-hard = 困難

## Records

mode-classic = 一般
mode-fair = 公平
mode-strict = 嚴格
mode-classic-detail = 有時非猜不可，猜錯就輸。
mode-fair-detail = 非猜不可時，一定會猜對。
mode-strict-detail = 不必猜卻猜了，一定會輸。
rules-too-large = 公平與嚴格模式的盤面最多 { $most } 格，而這個盤面有 { $tiles } 格。
rules-set-aside = 盤面超過 { $most } 格時，公平與嚴格模式不會生效。
too-tangled-to-rule = 局面太複雜，無法計算，所以這一步依地雷原本的位置判定。
fair-guess = 沒有確定安全的格子。在公平模式中，這時只要是可能安全的格子，就一定安全。
fair-guess-ringed = 例如，翻開圈起來的格子。
fair-guess-by-place = 例如，翻開第 { $row } 列第 { $col } 欄。
console-missed = 走那一步之前，還有另一格確定安全：
mode-daily = 每日挑戰
verdict-proven = 確定安全
verdict-forced-guess = 非猜不可
verdict-needless-guess = 多餘的猜測
verdict-blunder = 失誤
record-damaged = 這個遊戲存檔已損毀或不完整。
record-newer = 這一局是由較新版的踩地雷儲存的（格式 { $version }），請更新後再開啟。

## Storage

storage-unavailable = 無法使用儲存空間（{ $cause }）。你可以繼續玩，但沒存到的內容會在關閉遊戲後消失。
storage-full = 儲存空間已滿。你可以繼續玩，但如果不釋出空間或匯出資料，新的內容會在關閉遊戲後消失。
storage-is-full = 儲存空間已滿
storage-has-room = 空間已足夠，所有內容都已儲存。
storage-may-not-last = 瀏覽器可能會清除你的戰績：Safari 會在一週未造訪後清除，安裝的 App 裡也可能沒有這些資料。匯出即可留一份備份。
storage-may-not-last-in-frame = 在其他網站的頁面裡，Safari 等瀏覽器可能會在結束時清除你的戰績。匯出即可留一份備份。
storage-newer = { $file } 來自較新版的踩地雷，已原封不動保留。更新後即可使用。
storage-damaged = { $file } 已損毀，因此沒有載入。原檔保留為 { $copy }。
storage-damaged-settings = 無法讀取 settings.toml 的第 { $line } 行。其他設定已載入，原檔保留為 { $copy }。
settings-unknown-key = settings.toml：「{ $key }」不是設定項目，已略過。
settings-unknown-value = settings.toml：「{ $value }」不是「{ $key }」可用的值，已略過。
storage-damaged-history = { $file } 有一部分已損毀，該部分保留在 { $copy }。其餘內容已載入。
storage-restored = 「戰績」中少了 { $count } 局，已從重播還原。
storage-no-replay = 這一局的重播已經無法觀看。
storage-importing = 正在匯入
storage-exporting = 正在匯出
storage-deleting = 正在刪除重播
storage-deleted = 已刪除 { $count } 個重播。
storage-export-left-out = 沒有匯出 { $file }：它無法讀取、超過 256 MiB，或連結到主題之外。
storage-imported = 匯入完成：新增 { $count } 局戰績、{ $saves } 局進行中的遊戲和 { $themes } 個主題。
storage-import-unreadable = 匯出檔中有 { $count } 個檔案已損毀或來自較新的版本，已略過。
storage-imported-replays = 已加入 { $count } 個重播。
storage-collected = 已將 { $count } 個重播加入「戰績」的收藏，另有 { $known } 個已存在。
storage-collected-unreadable = 有 { $count } 個檔案不是有效的重播，已略過。
storage-import-full = 儲存空間已滿，匯入已停止。已加入 { $count } 局，還有 { $left } 個檔案未儲存。請釋出空間後重新匯入。
storage-import-failed = 無法使用儲存空間（{ $cause }），匯入已停止。已加入 { $count } 局，還有 { $left } 個檔案未儲存。
storage-import-cut-short = 遊戲在匯入完成前被關閉了。重新匯入該檔案即可補上其餘內容。
storage-import-damaged = 這個匯出檔已損毀或不完整，沒有匯入任何內容。
storage-import-newer = 這個匯出檔來自較新版的踩地雷，請更新後再匯入。
storage-import-too-large = 這個匯出檔的內容超過 { $mebibytes } MiB，沒有匯入任何內容。

## Language files

open-language = 開啟語言檔…
language-added = 已將 { $file } 加入語言清單。
language-replace-question = 你已有另一個 { $file }。要用這個取代它嗎？
language-replace = 取代
language-not-imported = 匯出檔中有另一個 { $file }，已保留你現有的檔案。
language-remove = 移除 { $file }
language-removed = 已移除 { $file }。
language-unreachable = 無法下載這個語言。請檢查網路連線，再選一次。仍然失敗的話，請重新載入頁面。
language-bad-name = 語言檔必須以語言標籤命名，例如 it.ftl 或 pt-PT.ftl。
language-no-messages = 裡面沒有本遊戲的任何訊息。
language-syntax = 這裡無法解讀為訊息，已略過。
language-too-long = 連同它引用的內容，這裡過長，已略過。
language-unknown-message = 「{ $id }」不是本遊戲的訊息，已略過。
language-unknown-placeholder = 「{ $id }」沒有名為「{ $name }」的變數，已略過這則訊息。

## Themes

theme-name-dark = 深色
theme-name-light = 淺色
theme-name-classic = 經典
theme-name-contrast = 高對比
theme-name-meadow = 草原
theme-name-night-sea = 夜海

## Theme editor

editor-colors = 色彩
editor-pictures = 圖片
editor-sounds = 音效
editor-share = 分享
editor-tiles = 格子
editor-numbers = 數字
editor-marks = 標記與地雷
editor-interface = 盤面周圍
editor-code = 色碼
editor-code-detail = 請寫成像 #4cc2a5 這樣
editor-hue = 色相
editor-saturation = 飽和度
editor-lightness = 亮度
editor-opacity = 不透明度
editor-pictures-detail = PNG、JPEG、WebP、GIF 或 BMP。格子適合用 192 像素的正方形。
editor-sounds-detail = MP3、FLAC、M4A、Ogg Vorbis 或 WAV，最長 10 秒。音樂可以是整首歌。
editor-replace = 更換「{ $name }」
editor-replace-short = 更換…
editor-hear = 試聽「{ $name }」
editor-awaited = 請選擇檔案，或拖放到這裡
editor-name = 名稱
editor-author = 作者
editor-license = 授權條款
editor-export = 匯出為 zip 檔
editor-folder = 開啟主題資料夾
editor-no-warnings = 所有內容都清楚易讀。
editor-more-warnings = 還有 { $count } 項，請見「分享」。
part-covered = 未翻開的格子
part-pressed = 按下的格子
part-open = 已翻開的格子
part-number = 數字 { $number }
part-flag = 旗子
part-mine-mark = 地雷標記
part-question = 問號
part-mine = 地雷
part-exploded = 爆炸的格子
part-wrong-flag = 插錯的旗子
part-background = 背景
part-frame = 外框
part-logo = 標誌
part-hex-covered = 未翻開的六邊形
part-hex-pressed = 按下的六邊形
part-hex-open = 已翻開的六邊形
part-faces = 表情
part-digits = 計數器數字
part-flag-frames = 旗子動畫
part-explosion-frames = 爆炸動畫
part-win-particles = 獲勝粒子效果
part-loss-particles = 落敗粒子效果
color-background = 背景
color-frame = 外框
color-hover = 游標所指處
color-panel = 卡片
color-control = 按鈕
color-outline = 輪廓線
color-text = 文字
color-text-muted = 說明文字
color-accent = 強調色
color-on-accent = 強調色上的文字
color-danger = 危險
color-success = 成功
color-warning = 警告
sound-reveal = 翻開一格
sound-cascade = 翻開一片
sound-mark = 加上標記
sound-unmark = 清除標記
sound-chord = 連開
sound-hint = 提示
sound-loss = 落敗
sound-win = 獲勝
sound-button = 按鈕
sound-music = 音樂

## Themes that do not load

theme-unknown = 沒有名為「{ $name }」的主題。現有的主題：{ $known }。
theme-circle = 這些主題互相繼承，形成循環：{ $circle }。
theme-not-found = 找不到這個檔案或資料夾。
theme-unreadable = 無法讀取：{ $detail }
theme-edit-by-hand = 它的 theme.toml 有錯誤，或是寫法讓編輯器無法加入內容。請用文字編輯器修改。
theme-not-fetched = 尚未下載，請先選用一次。
theme-unreachable = 無法下載這個主題。請檢查網路連線，再選一次。仍然失敗的話，請重新載入頁面。
theme-not-a-file = 這不是一般檔案。
theme-not-a-theme = 主題必須是資料夾、zip 檔，或 BMP、PNG 格式的 Minesweeper X 面板，但這個都不是。
theme-not-a-skin = Minesweeper X 面板是 144×122 像素，或等比例放大。這張圖片是 { $width }×{ $height }。
theme-no-manifest = 裡面沒有 theme.toml。
theme-missing-file = 主題裡沒有「{ $path }」這個檔案。
theme-outside = 「{ $path }」指向主題資料夾之外。請把檔案複製到資料夾內，再填寫相對路徑。
theme-huge-file = 檔案超過 { $max } MiB。
theme-huge-archive = 主題解壓縮後超過 { $max } MiB。
theme-huge-picture = 圖片是 { $width }×{ $height } 像素，每邊上限為 { $max }。
theme-bad-archive = zip 檔已損毀、設有密碼，或使用了少見的壓縮方式。
theme-bad-picture = 這不是 PNG、JPEG、WebP、GIF 或 BMP 圖片，或是已損毀。
theme-other-picture = 這是 { $format } 檔案。請把圖片存成 PNG、JPEG、WebP、GIF 或 BMP。
theme-bad-sound = 這不是 MP3、FLAC、M4A、Ogg Vorbis 或 WAV 聲音，或是空的或已損毀。
theme-other-sound = 這是 { $format } 檔案。請把聲音存成 MP3、FLAC、M4A、Ogg Vorbis 或 WAV。
theme-bad-font = 這不是含拉丁字母的 TrueType 或 OpenType 字型，或是檔案已損毀。
theme-uneven-strip = 這張圖片要並排 { $cells } 個等寬的圖格，所以寬度必須能被 { $cells } 整除。目前是 { $width }×{ $height } 像素。
theme-uneven-sequence = 這張圖片最多並排 { $max } 個正方形圖格，所以寬度必須是高度的 1 到 { $max } 倍。目前是 { $width }×{ $height } 像素。
theme-long-sound = 聲音長度超過 { $max } 秒。
theme-syntax = 每項設定只寫一次，格式為 key = "value"，並記得加引號（{ $detail }）。
theme-key-too-long = 這個鍵裡的點太多了。
theme-no-version = 檔案必須以這一行開頭：version = { $version }
theme-newer = 主題的格式版本是 { $found }，本遊戲最高只能讀取版本 { $version }。請更新遊戲。
theme-unknown-key = 無法辨識設定項目「{ $key }」。這裡可用的有：{ $known }。
theme-wants-section = 「{ $key }」是區段標題，請獨立一行寫成 [{ $key }]。
theme-wants-text = 「{ $key }」的值必須是加上引號的文字。
theme-wants-color = 「{ $key }」的值必須是色碼，例如 "#4cc2a5"。
theme-wants-number = 「{ $key }」的值必須是 0 到 { $max } 的整數。
theme-wants-switch = 「{ $key }」的值必須是 true 或 false，不加引號。
theme-wants-picture = 「{ $key }」需要一張圖片。請填入檔名，或刪除這一行。
theme-wants-fewer = 「{ $key }」列出的檔案太多，上限是 { $max } 個。

## Themes that could be better

theme-not-utf8 = 有些字元無法讀取，請將檔案存成 UTF-8。
theme-faint-text = 「{ $ink }」在「{ $ground }」上的對比是 { $ratio }:1，文字需要 { $min }:1。
theme-faint-number = 數字 { $number } 在格子上的對比是 { $ratio }:1，數字需要 { $min }:1。
theme-same-tiles = 未翻開和已翻開的格子不易分辨。
theme-faint-flag = 旗子和底下的格子不易分辨。
theme-same-numbers = 數字 { $first } 和 { $second } 的顏色幾乎一樣。
theme-merging-numbers = 有{ $kind }的玩家不易分辨數字 { $first } 和 { $second } 的顏色。
theme-protanopia = 紅色盲
theme-deuteranopia = 綠色盲
theme-tritanopia = 藍色盲

## The theme command

help-theme = 列出、建立、檢查與打包主題
help-theme-list = 列出內建主題和你的主題
help-theme-new = 在資料目錄中建立自己的主題
help-theme-check = 找出主題的錯誤和不易閱讀的地方
help-theme-pack = 把主題打包成 zip 檔，方便分享給朋友
help-arg-from = 要複製的主題；預設為 dark
help-arg-zip = 寫入的位置；預設為 NAME.zip
help-arg-theme-name = 主題及其資料夾的名稱
theme-row = { $name }  { $about }
theme-error = 錯誤：{ $problem }
theme-bad-name = 「{ $name }」不能當作主題名稱。名稱最多 { $max } 個字元，可使用文字、數字、空格、- 和 _，必須以文字或數字開頭，而且不能是 Windows 的保留名稱。
theme-taken = 已經有名為「{ $name }」的主題，請換個名稱。
theme-zip-exists = { $file } 已經存在。若要覆寫或另存新檔，請用 --out 指定檔名。
theme-cannot-create = 無法建立 { $folder }：{ $detail }
theme-created = 已建立 { $folder }
theme-next-step = 到「設定 > 主題」選擇「{ $name }」，再修改該資料夾裡的檔案。每次存檔，遊戲都會立即顯示變更。
theme-failed = 「{ $name }」有 { $errors } 個錯誤，無法載入。
theme-passed = 「{ $name }」沒有錯誤，{ $warnings ->
        [0] 也沒有警告
       *[other] 但有 { $warnings } 個警告
    }。

## Files and the clipboard

file-problem = { $file }：{ $cause }
file-problem-on-line = { $file } 第 { $line } 行：{ $cause }
file-over-kib = 檔案超過 { $max } KiB。
file-unwritable = 無法修改：{ $detail }
platform-too-large = 「{ $name }」太大，無法開啟。上限是 { $max } MiB。
platform-too-many-files = 「{ $name }」裡的檔案超過 { $max } 個，對主題來說太多了。
platform-no-file-manager = 無法啟動檔案管理員。資料夾位於 { $path }
platform-unreadable = 無法讀取「{ $name }」：{ $cause }
platform-no-file-dialog = 這個桌面環境沒有檔案對話方塊。請改將檔案拖放到視窗上，或在命令列指定。
platform-no-file-dialog-or-drop = 這個桌面環境沒有檔案對話方塊。請改在命令列指定檔案。
platform-saved = 已儲存為 { $path }
platform-not-saved = 無法儲存 { $path }：{ $cause }
platform-clipboard-empty = 剪貼簿裡沒有文字，也沒有圖片。
platform-clipboard-failed = 無法讀取剪貼簿：{ $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = 踩地雷：有免猜盤面、附上證明的提示，還能觀看重播。
page-loading = 載入中…
page-starting = 啟動中…
page-reload = 重新載入
page-no-script = 本遊戲需要 JavaScript，請啟用後重新載入。
page-no-webgl = 本遊戲需要 WebGL2
page-no-webgl-advice = 請在瀏覽器設定中開啟硬體加速，或改用較新的瀏覽器。
page-no-wasm = 這個瀏覽器無法執行本遊戲
page-no-wasm-advice = 需要較新的瀏覽器，並啟用 WebAssembly。
page-download-failed = 無法下載遊戲
page-download-failed-advice = 請檢查網路連線，然後再試一次。
page-crashed = 遊戲已停止運作
page-crashed-advice = 發生了一些問題。重新載入即可從上次儲存的進度繼續。
page-graphics-lost = 瀏覽器已重設繪圖功能
page-graphics-lost-advice = 重新載入即可從上次儲存的進度繼續。
page-open-title = 開啟盤面、重播、課程、主題或語言檔
page-open = 選擇檔案
page-copy-title = 複製這段文字
page-copy = 複製
page-share = 傳送
page-cancel = 取消

## Board and replay files

file-empty = 檔案是空的。
file-too-long = 檔案超過 { $limit } MiB 的上限，無法開啟。
file-unrecognized = 這不是分享碼或文字盤面，也不是完整的 MBF、ABF、AVF、MVF、RMV、EVF 或 RAWVF 檔案。它可能已損毀，或是不支援的格式。
file-picture = 這是圖片。要從中讀出局面，請在視窗中開啟，或交給「minesweeper analyze」。
file-is-position = 這是局面，沒有註明地雷的位置。請交給「minesweeper analyze」，或在視窗中開啟。
file-is-board = 這是含地雷位置的盤面，不是局面。請交給「minesweeper inspect」，或直接拿來玩。
file-is-replay = 這是重播，不是局面。請交給「minesweeper review」或「minesweeper inspect」，或直接觀看。
file-is-finished-game = 這一局已經結束，沒有可分析的內容。請提供較早的一行或存檔。
link-without-board = 這個連結不含盤面，遊戲也不會從連結下載任何東西。請先在該網頁儲存盤面，再開啟檔案。
tatham-seed-only = 這局 Simon Tatham’s Mines 還沒有放地雷。請先在那邊點一下，再從 Game > Specific 複製遊戲 ID。
tatham-other-puzzle = 這是 Simon Tatham 其他謎題的存檔。只有 Mines 能開啟。
unwritable-not-started = 還沒有翻開任何格子，所以沒有重播可寫入。
unwritable-too-large = EVF 最多容納 255x255 的盤面，而這個盤面是 { $size }。請改用 RAWVF。
unwritable-too-long = 這一局的事件太多，該格式放不下。
file-damaged = 無法讀取這個 { $format } 檔案。{ $cause }
file-truncated = 檔案不完整。
file-version = 不支援它的版本（{ $version }）。
file-other-rules = 這一局採用的是其他規則。
file-mines = 有地雷超出盤面、重複列出或遺漏。
file-event = 其中有不明的事件，代碼是 { $code }。
file-too-many-events = 其中的事件超過 { $max } 個。
file-field = { $field } 欄位遺漏或有誤。
file-line = 第 { $line } 行已損毀。
file-too-large-for-mbf = MBF 最多容納 255x255 的盤面，放不下 { $size }。
code-mistyped = 分享碼有誤或不完整，請重新完整複製一次。
code-newer = 分享碼有誤，或來自較新版的遊戲。
grid-ragged = 第 { $line } 行有 { $found } 格，其他各行卻有 { $expected } 格。
grid-not-a-board-tile = 第 { $line } 行第 { $col } 格：「{ $character }」不是格子。請用 * 代表地雷，用 . 代表安全的格子。
grid-not-a-position-tile = 第 { $line } 行第 { $col } 格：「{ $character }」不是局面中的格子。請用 0 到 8 代表已翻開的格子，用 . 代表未翻開的格子。
grid-header-size = 第 { $line } 行註明的大小是 { $stated }，實際上卻是 { $found }。
grid-header-mines = 第 { $line } 行註明的地雷數是 { $stated }，盤面上卻有 { $found } 顆。
grid-too-many-rows = 列數超過盤面的上限 { $max } 列。
grid-no-mines = 盤面上沒有地雷。請用 * 代表每顆地雷。
grid-no-position = 這裡沒有局面。請每行寫一列格子，用 0 到 8 代表已翻開的，用 . 代表未翻開的。
grid-no-mine-total = 這個局面沒有註明地雷數。請加上 --mines N，或在最前面加一行，例如 30x16x99。
grid-ruled-line = 第 { $line } 行可能是一列格子，也可能是分隔線。請刪除它，或把其中安全的格子寫成半形句點。
grid-column-numbers = 第 { $line } 行可能是一列格子，也可能是欄號。請刪除它，或在最前面加一行註明寬、高和地雷數，例如 30x16x99。
grid-row-numbers = 從第 { $line } 行起，邊緣的數字可能是格子，也可能是列號。請刪除它們，或在最前面加一行註明寬、高和地雷數，例如 30x16x99。
grid-empty-cell = 第 { $line } 行有空的儲存格，無法確定是不是格子。請寫出每一格，空白格寫成 0。
grid-sign = 第 { $line } 行有個符號既可能是空白格，也可能是未翻開的格子，兩種讀法都符合數字。請用 0 表示空白格，用 F 表示旗。
grid-crowded-cell = 第 { $line } 行有個儲存格的數字超過一個字元。每一格請只寫一個字元。
grid-gap = 第 { $line } 行可能接續上面的盤面，也可能是另一個盤面的開頭。請刪除中間的空行，或在第二個盤面上方加上標題。
grid-second = 第 { $line } 行起是第二個盤面。一次請只提供一個盤面。
grid-too-many = 一個檔案最多包含 { $max } 個盤面，而第 { $line } 行起又是另一個。
puzzle-fault-unrecognized = 這不是謎題的檔案、分享碼或連結，也不是 Hexcells 或 Tametsi 的關卡。
puzzle-fault-too-many = 一個檔案或一次貼上最多包含 { $max } 道謎題。
puzzle-fault-too-large = 謎題最多 { $max } 列、{ $max } 欄。
puzzle-fault-too-many-areas = 謎題最多有 { $max } 個區域。
puzzle-fault-newer = 這道謎題的格式太新，這一版的遊戲無法讀取。
puzzle-fault-malformed = 這裡的內容有誤、不完整或重複。
puzzle-fault-not-a-tile = 「{ $text }」不是格子，或不能放在這裡。
puzzle-fault-ragged = 這一列有 { $found } 格，但應該是 { $expected } 格。
puzzle-fault-rows = 盤面有 { $found } 列，但應該是 { $expected } 列。
puzzle-fault-no-board = 這道謎題沒有盤面。
puzzle-fault-misplaced-clue = 這條線索放不進盤面，或其數字的位置已被占用。
puzzle-fault-false-run = 這裡有一條線索寫錯了地雷是否相連。
puzzle-fault-off-grid = 無法開啟這個關卡：它的格子不在同一個正方形或六邊形網格上。
puzzle-fault-other-neighbors = 無法開啟這個關卡：這裡有個數字計算的格子與本遊戲的任何形狀都不符。

## Options, as flags and in the page's address

option-not-one-of = 「{ $text }」不是可用的值。可用的有：{ $choices }。
option-not-a-size = 「{ $text }」不是盤面大小。請寫出寬和高，例如 30x16。
option-not-a-date = 「{ $text }」不是日期。請寫出西元年、月、日，例如 2026-12-31。
option-not-a-tile = 「{ $text }」不是格子的位置。請寫出列和欄，例如 3,4。
option-not-a-number = 「{ $text }」不是 { $min } 到 { $max } 的整數。
option-generator = 這個版本的遊戲沒有產生器「{ $text }」，最新的是 { $newest }。
option-level-or-size = 請指定等級，或同時指定大小和地雷數，兩者擇一。
option-in-address = 連結中的「{ $key }」有誤。{ $cause }

## Command line: errors

cli-error = 錯誤：{ $cause }
cli-warning = 警告：{ $problem }
cli-in-file = { $file }：{ $cause }
cli-standard-input = 標準輸入
cli-no-such-file = 找不到這個檔案。
cli-is-a-folder = 這是資料夾，不是檔案。
cli-cannot-read = 無法讀取：{ $cause }
cli-cannot-write = 無法寫入輸出：{ $cause }
cli-no-mines-yet = 這一局還沒有翻開任何格子，所以還沒有地雷。
cli-is-puzzle = 這是謎題。請交給「minesweeper puzzle solve」，或在視窗中開啟。
cli-no-such-row = 沒有第 { $number } 列。列號是 1 到 { $max }。
cli-no-such-column = 沒有第 { $number } 欄。欄號是 1 到 { $max }。
usage-see-help = 加上 --help 可查看用法。
usage-value = { $option }：{ $cause }
usage-no-value = { $option } 需要一個值。
usage-takes-no-value = { $option } 不接受任何值。
usage-unexpected = 這裡不能使用「{ $text }」。
usage-unknown-command = 「{ $text }」不是指令、檔案或分享碼。
usage-repeated = { $option } 只能指定一次。
usage-conflict = { $option } 不能和 { $other } 一起使用。
usage-missing = 還需要：{ $option }
usage-missing-command = 這裡需要一個指令。
usage-not-text = 有引數不是有效的 Unicode。
usage-suggestion = { $problem }你是指 { $suggestion } 嗎？
usage-options-before-command = 請先寫指令，再寫它的選項，例如：minesweeper console --level expert

## Command line: help

help = 踩地雷。不加指令時，會開啟遊戲視窗。
help-console = 在終端機裡玩
help-generate = 產生新的盤面
help-inspect = 顯示盤面、重播或分享碼的內容
help-convert = 把盤面或重播轉成其他格式
help-analyze = 算出每一格有地雷的機率，以及最佳走法
help-puzzle = 輸出用來練習定式的局面
help-puzzle-make = 輸出只靠推理就能解開的新謎題
help-puzzle-solve = 判斷謎題能否靠推理解開，並顯示難度
help-puzzle-campaign = 列出內建謎題
help-review = 評判重播中的每一步
help-autoplay = 讓解題程式自己玩，並統計勝場
help-completions = 輸出 shell 的自動補齊指令碼
help-help = 顯示某個指令的說明
help-heading-usage = 用法：
help-heading-commands = 指令
help-heading-arguments = 引數
help-heading-options = 選項
help-heading-game = 盤面
help-heading-general = 一般
help-heading-examples = 範例
help-arg-level = beginner（預設）、intermediate、expert 或 evil
help-arg-size = 寬和高，從 2x2 到 1000x1000
help-arg-mines = 地雷的數量，或占所有格子的百分比
help-arg-shape = square（預設）、hex、knight 或 cross
help-arg-wrap = 左右兩邊相連，上下兩邊相連
help-arg-board = 直接沿用檔案或分享碼中的盤面
help-arg-seed = 選項、種子和第一次點擊都相同，盤面就相同
help-arg-first-click = opening（預設）連周圍的格子也保證安全；safe 只保證該格安全
help-arg-no-guess = 單靠推理就能過關的盤面
help-arg-grade = 推理難度為 easy、medium 或 hard 的免猜盤面
help-arg-fair = 沒有確定安全的格子時，猜的格子會是安全的
help-arg-strict = 還有確定安全的格子時，猜的格子會是地雷
help-arg-three-bv = 3BV 在此範圍內的盤面，供練習用
help-arg-player-name = 玩家名字，用來取代重播裡的名字
help-arg-duel = 和電腦比賽找地雷：easy、medium 或 hard
help-arg-source = 盤面或重播檔（- 代表標準輸入）、分享碼或連結
help-arg-to = 重播用 evf、rawvf 或 challenge；它的盤面用 mbf、text 或 code
help-arg-record = 把每一局存到這個資料夾，方便回顧或觀看
help-arg-generator = 產生器的版本：1 或 2
help-arg-document = 盤面或重播檔（- 代表標準輸入）、分享碼或連結；視窗還能開啟課程，或安裝主題或語言
help-arg-theme = 主題的名稱、資料夾或 zip 檔
help-arg-daily = 玩今天的每日挑戰
help-arg-trace = 以 JSON 回報視窗的版面配置，供測試程式使用
help-arg-json = 輸出 JSON，每行一個物件
help-arg-start = 第一次點擊的位置；預設為盤面中央
help-arg-first-tile = 第一次點擊的位置；預設為左上角
help-arg-count = 盤面的數量；依序使用下一個種子
help-arg-pattern = 最簡單的解法所用的定式；預設為各種定式輪流
help-arg-puzzle-seed = 定式和種子相同，局面就相同
help-arg-puzzle-count = 局面的數量；依序使用下一個種子
help-arg-list = 列出所有定式
help-arg-puzzles = 謎題檔（也可來自 Hexcells 或 Tametsi；- 代表標準輸入）、謎題的分享碼或連結
help-arg-make-size = 寬和高；預設為 8x8
help-arg-make-clues = 線索的種類，以逗號分隔：number, unknown, liar, heavy, wide, line, area, runs；預設為 number
help-arg-make-grade = easy、medium（預設）、hard 或 extreme
help-arg-make-seed = 選項和種子都相同，謎題就相同
help-arg-make-count = 謎題的數量；依序使用下一個種子
help-arg-format = text（預設）、mbf 或 code
help-arg-position = 文字形式的局面（- 代表標準輸入）、它的分享碼或截圖
help-arg-total = 盤面的地雷總數；第一行已註明（例如 30x16x99）或截圖為標準等級時可省略
help-arg-whole = 截圖包含整個盤面，即使看起來不完整
help-arg-replay = 重播檔（- 代表標準輸入）
help-arg-games = 要玩幾局
help-arg-threads = 執行緒的數量；預設為每個核心一個
help-arg-shell = bash、elvish、fish、powershell 或 zsh
help-arg-lang = 語言標籤，例如 en、de 或 pt-BR；預設依遊戲設定，其次依系統設定
help-arg-data-dir = 存放設定、遊戲和主題的位置；也可用 MINESWEEPER_DATA_DIR 指定
help-arg-help = 顯示這份說明
help-arg-version = 顯示版本

## Console game

# What a player may type, in lower case, with spaces between other spellings. English always works.
console-word-hint = 提示
console-word-help = 說明 幫助
console-word-quit = 離開 結束 退出
console-menu =
    踩地雷
      1  開始
      0  離開
      2  中級
      3  高級
      4  地獄
console-menu-again = 請輸入 1 到 4 開始，或輸入 0 離開。
console-welcome = 輸入列號（橫列）和欄號（直欄）來翻開格子，例如 3 4。輸入「說明」可查看更多指令。
console-help =
    列 欄     翻開格子；在已翻開的數字上則是連開
    f 列 欄   加上或清除旗子（F）
    m 列 欄   加上或清除地雷標記（M）
    ? 列 欄   加上或清除問號（?）
    提示      提示一步，並說明理由
    說明      顯示這份清單
    q         離開
console-duel-help = 輸入列和欄，例如 3 4，或輸入 q 離開。A 是你的地雷，B 是電腦的地雷。
console-duel-only-tiles = 對決中沒有標記，也沒有提示。請輸入列和欄。
console-duel-taken = 第 { $row } 列第 { $col } 欄已經翻開過了。
console-duel-score = 你（A）：{ $own }。電腦（B）：{ $theirs }。
console-mines-left = 剩餘地雷：{ $mines }
console-start-here = 剩餘地雷：{ $mines }。請從第 { $row } 列第 { $col } 欄開始。
console-won = 你贏了！時間：{ $seconds } 秒。3BV：{ $bv }。
console-lost = 你輸了。X 是你踩到的地雷，* 是其他地雷，! 是標錯的格子。
console-empty-line = 這一行是空的。請輸入列號和欄號，或輸入「說明」。
console-unknown-command = 「{ $text }」不是指令。輸入「說明」可查看所有指令。
console-not-a-number = 「{ $text }」不是列號或欄號。
console-two-numbers = 指定格子需要列號和欄號兩個數字，這一行卻有 { $found } 個。
console-already-open = 第 { $row } 列第 { $col } 欄已經翻開了。
console-marked = 第 { $row } 列第 { $col } 欄有標記，清除標記後才能翻開。
console-no-chord = 第 { $row } 列第 { $col } 欄無法連開：周圍的標記數必須等於它的數字，而且還要有格子可翻開。
console-ordinary-instead = { $cause }再翻開一次格子即可改玩一般盤面，或輸入 q 離開。
console-first-reveal = 第一個翻開的格子一定安全。試試第 { $row } 列第 { $col } 欄。
console-marked-start = 這個盤面應該從第 { $row } 列第 { $col } 欄開始。

## Command line: results

generate-progress = 產生中
generate-seed = 種子 { $seed }，第一次點擊在第 { $row } 列第 { $col } 欄。
generate-one-mbf = 一個 MBF 檔只能存一個盤面，所以 --format mbf 不能和 --count 一起使用。
convert-to-terminal = { $format } 不是文字格式。請輸出到檔案，例如「> game.{ $format }」。
convert-needs-replay = 這是盤面，沒有任何走法可寫成重播。請轉成 mbf、text 或 code。
generate-mbf-to-terminal = MBF 是二進位格式。請輸出到檔案，例如：minesweeper generate --format mbf > board.mbf
generate-too-large-for-code = 分享碼最多容納 100x100 的盤面，放不下 { $size }。
inspect-board =
    格式：{ $format }
    大小：{ $width }x{ $height }
    地雷數：{ $mines }
    3BV：{ $bv }
    空白區：{ $openings }
inspect-start = 起點：第 { $row } 列第 { $col } 欄
inspect-code = 分享碼：{ $code }
inspect-player = 玩家：{ $player }
outcome-won = 獲勝
outcome-lost = 失敗
outcome-unfinished = 未完成
inspect-replay =
    結果：{ $outcome }
    時間：{ $seconds } 秒
    已解開的 3BV：{ $solved }
    點擊數：左鍵 { $left } 次，右鍵 { $right } 次，連開 { $chord } 次
analyze-progress = 分析中
analyze-hint = { $action }{ $why }
analyze-clues = 用到的數字（列, 欄）：{ $clues }
analyze-estimate = 局面太複雜，無法精確計算，所以這些機率是估計值。
analyze-no-total = 地雷總數不明，所以這裡只有數字能證明的結論。請用 --mines 指定。
analyze-no-move = 沒有下一步了：未翻開的格子都是已標記的地雷。
autoplay-progress = 遊戲進行中
autoplay-result = { $games } 局 { $wins } 勝，勝率 { $rate }（95% 信賴區間：{ $low } 到 { $high }），共花 { $seconds } 秒。
autoplay-seed = 種子：{ $seed }
cli-puzzle-sides = 新謎題的列數和欄數必須是 { $min } 到 { $max }，不能是 { $size }。
cli-puzzle-not-made = 用種子 { $seed } 找不到這樣的謎題。請試試更大的盤面、其他線索或更低的難度。
cli-puzzle-counts = 格子：{ $tiles }，地雷：{ $mines }
cli-puzzle-solved = 可以靠推理解開。難度：{ $grade }
cli-puzzle-stuck = 需要猜。無法確定的格子（列, 欄）：{ $tiles }
cli-puzzle-too-tangled = 太複雜，無法判斷能否靠推理解開。
review-command-not-a-replay = 這是盤面，不是重播，沒有走法可回顧。
review-command-too-large = 只能回顧盤面不超過 { $max } 格的遊戲。
review-command-certain = { $seconds } 秒  第 { $row } 列第 { $col } 欄：{ $verdict }
review-command-guess = { $seconds } 秒  第 { $row } 列第 { $col } 欄：{ $verdict }，風險 { $risk }
review-command-estimate = { $seconds } 秒  第 { $row } 列第 { $col } 欄：{ $verdict }，風險估計 { $risk }
review-command-total = { $verdict }：{ $count }

## The course

lesson-tutorial = 一分鐘上手
lesson-tutorial-1 = 數字代表它周圍有幾顆地雷。避開標出的地雷，翻開一個打勾的格子。{ $open }
lesson-tutorial-2 = 轉角的 1 周圍只有一格未翻開，所以那就是地雷。插上旗子吧。{ $flag }
lesson-tutorial-3 = 每個 1 都碰到旗子，所以周圍不會有別的地雷。翻開這些 1 旁邊還沒翻開的兩格。
lesson-tutorial-4 = 換你了。找出周圍只有一格未翻開的 1，在那一格插旗。
lesson-tutorial-5 = 兩支旗子中間的 2 已經找齊地雷。「連開」可以一次翻開它周圍其餘的格子。{ $chord }
lesson-tutorial-6 = 翻開所有不是地雷的格子就贏了。從最下面的 1 開始吧。卡關的話，可以按「提示」。

chapter-basics = 數字、插旗與連開
lesson-numbers = 看懂數字
lesson-numbers-1 = 數字代表周圍八格裡有幾顆地雷，斜角也算。這個 2 碰到兩顆標出的地雷；空白格周圍則一顆也沒有。
lesson-numbers-2 = 最上面的 2 周圍只有兩格還沒翻開。它需要兩顆地雷，所以兩格都是地雷。
lesson-numbers-3 = 它正下方的 2 也碰到這兩顆地雷。地雷找齊了，這個數字就「滿」了，所以它剩下的那一格（打勾處）是安全的。
lesson-numbers-4 = 找一個數字，它周圍未翻開的格子和它需要的地雷一樣多，然後在那些格子插旗。{ $flag }
lesson-numbers-5 = 找一個已經滿了的數字，翻開它周圍的另一格。{ $open }
lesson-flags = 在地雷上插旗
lesson-flags-1 = 旗子是你做的記號，表示那一格是地雷。試著在標出的地雷上插旗。{ $flag }
lesson-flags-2 = 插了旗的格子也要算。上面的 3 碰到兩支旗子，此外只剩一格未翻開，那就是它的第三顆地雷。
lesson-flags-3 = 數字能證明是地雷，才插旗。這裡可以找到兩顆。
lesson-safe-tiles = 找出安全的格子
lesson-safe-tiles-1 = 一顆地雷可以同時填滿好幾個數字。這裡每個 1 都碰到旗子，所以它們其餘的格子都安全。
lesson-safe-tiles-2 = 看看每個碰到旗子的數字。如果它滿了，就翻開它其餘的格子。
lesson-safe-tiles-3 = 這次沒有旗子。先找出一顆地雷，再看它填滿了哪個數字，然後翻開一個安全的格子。
lesson-chords = 連開
lesson-chords-1 = 數字周圍的旗子插齊後，連開（又稱「雙擊」）就能一次翻開周圍其餘的格子。試試上面那個 2。{ $chord }
lesson-chords-2 = 在滿了的數字上連開，翻開安全的格子。小心：實際遊戲中，如果旁邊的旗子插錯，連開就可能踩到地雷。
lesson-chords-3 = 先在轉角的地雷上插旗，再對它旁邊的 1 連開。一路解完整個盤面。
lesson-chords-4 = 換個大一點的盤面。插旗、連開，再看看每個新出現的數字。

chapter-patterns = 基本定式
lesson-one-one = 1-1 定式
lesson-one-one-1 = 排成一直線的未翻開格子叫做「牆」。最左邊的 1 碰到牆上的兩格，其中一格是地雷，但會是哪一格呢？
lesson-one-one-2 = 不管是哪一格，隔壁的 1 都會碰到那顆地雷，也就滿了，所以它的第三格是安全的。這就是 1-1 定式。
lesson-one-one-3 = 找出周圍只有兩格未翻開的 1，以及它隔壁的 1。翻開第二個 1 的第三格。
lesson-one-one-4 = 這個定式不一定要從邊緣開始，任何周圍只有兩格未翻開的 1 都可以。
lesson-one-one-5 = 從兩端各用一次這個定式。翻開這些數字能證明安全的所有格子。
lesson-one-two = 1-2 定式
lesson-one-two-1 = 沿著這面牆，左邊的 1 和隔壁的 2 共用兩格。其中只能有一顆地雷，所以 2 的第三格是地雷。
lesson-one-two-2 = 看看中間的 2 和 1。2 的外側是地雷；2 的另一顆地雷一定會填滿 1，所以 1 的外側是安全的。
lesson-one-two-3 = 找出面對同一面直牆的 1 和 2，翻開 1 外側的那一格。
lesson-one-two-4 = 現在，在 2 外側的地雷上插旗。
lesson-one-two-one = 1-2-1 定式
lesson-one-two-one-1 = 中間三個數字是 1-2-1，也就是兩組 1-2。每一組都在 2 的外側定出一顆地雷，所以這兩個 1 的正前方都是地雷。
lesson-one-two-one-2 = 這兩顆地雷填滿了三個數字。2 的正前方是安全的，兩端外側的格子也是。
lesson-one-two-one-3 = 找出 1-2-1，在它的兩顆地雷上插旗。
lesson-one-two-two-one = 1-2-2-1 定式
lesson-one-two-two-one-1 = 沿著牆的 1-2-2-1 是兩組背對背的 1-2，所以每個 2 的正前方都是地雷。
lesson-one-two-two-one-2 = 這兩顆地雷填滿了四個數字，所以它們其餘的格子都安全。

chapter-reduction = 化簡
lesson-reduce = 扣掉旗子
lesson-reduce-1 = 這個 3 碰到兩支旗子，只差一顆地雷，可以把它當成 1。像這樣扣掉已知的地雷，就叫做「化簡」。
lesson-reduce-2 = 這個 4 碰到三支旗子，化簡後是 1。除了旗子，它只剩一格未翻開，那一定是地雷。
lesson-reduce-3 = 把每個數字扣掉周圍的旗子，再找出還缺的那顆地雷，插上旗子。
lesson-reduce-4 = 化簡後是 0 的數字就是滿了。翻開所有安全的格子。
lesson-reduced-one-one = 化簡後的 1-1
lesson-reduced-one-one-1 = 定式會躲在旗子後面。旗子正下方的 2 碰到其中一支，扣掉那顆地雷，它就是 1。
lesson-reduced-one-one-2 = 它和下面的 1 組成 1-1。最下面那個 1 的地雷也會填滿這個 2，所以 2 的第三格是安全的。
lesson-reduced-one-one-3 = 把數字扣掉旗子，找出 1-1，翻開安全的格子。
lesson-reduced-one-two = 化簡後的 1-2
lesson-reduced-one-two-1 = 這個 3 和它下面的 2 各碰到一支旗子。扣掉這些地雷，它們就是沿著牆的 2 和 1。
lesson-reduced-one-two-2 = 所以可以當成 1-2 來解：3 的外側是地雷，2 的外側是安全的。
lesson-reduced-one-two-3 = 化簡數字，找出 1-2，翻開安全的格子。
lesson-reduced-one-two-one = 化簡後的 1-2-1
lesson-reduced-one-two-one-1 = 牆邊是 2-2-2，但兩端的 2 各碰到一支旗子。扣掉這些地雷，就是 1-2-1。
lesson-reduced-one-two-one-2 = 和一般的 1-2-1 一樣，地雷在兩端數字的正前方，其餘三格都安全。
lesson-reduced-one-two-one-3 = 化簡數字，找出 1-2-1，在它的地雷上插旗。
lesson-reduced-one-two-two-one = 化簡後的 1-2-2-1
lesson-reduced-one-two-two-one-1 = 四個 2 面對著牆，但兩端的 2 各碰到一支旗子。扣掉這些地雷，就是 1-2-2-1。
lesson-reduced-one-two-two-one-2 = 所以地雷在中間兩個 2 的正前方，牆上其餘的格子都安全。
lesson-reduced-one-two-two-one-3 = 化簡數字，找出 1-2-2-1，在它的地雷上插旗。

chapter-shapes = 轉角、缺口與連鎖
lesson-corners = 繞過轉角
lesson-corners-1 = 牆轉彎的地方，數字會碰到五格。最下面那個 1 的地雷就在其中兩格裡，所以另外三格是安全的。
lesson-corners-2 = 這次轉角是 4。下面的 1 只容許它們共用的兩格裡有一顆地雷，所以 4 的另外三格都是地雷。
lesson-corners-3 = 比較轉角的數字和它隔壁的數字，翻開一個安全的格子。
lesson-corners-4 = 先扣掉旗子，再看轉角。翻開所有安全的格子。
lesson-holes = 牆上的缺口
lesson-holes-1 = 「缺口」是嵌在牆裡、已經翻開的格子。缺口正下方那個 1 的地雷，不是在缺口左邊，就是在右邊。
lesson-holes-2 = 不管在哪一邊，那顆地雷都會填滿缺口裡的 1，所以缺口後面的三格都安全。
lesson-holes-3 = 找出缺口，翻開它後面的格子。
lesson-holes-4 = 只要兩個數字扣掉旗子後，需要的地雷一樣多，這招就管用。翻開安全的格子。
lesson-overlaps = 任意兩個數字
lesson-overlaps-1 = 只要有共用的格子，任兩個數字都能比較。最上面那個 1 的兩格都碰到落單的 1，所以後者其餘的格子都安全。
lesson-overlaps-2 = 這個 4 和最上面的 1 共用兩格，那裡只會有它的一顆地雷，所以它的另外三格一定都是地雷。
lesson-overlaps-3 = 找一個數字，它周圍未翻開的格子全都碰到落單的 1。翻開一個安全的格子。
lesson-chains = 連鎖
lesson-chains-1 = 一個定式可以帶出下一個，這就是「連鎖」。右邊的 1 和隔壁的 2 證明了一顆地雷，但還找不到安全的格子。
lesson-chains-2 = 最下面的 1 和它上面的 2 又證明了一顆。這兩顆地雷一起填滿轉角的 2，所以它其餘的格子都安全。
lesson-chains-3 = 先在一對數字能證明的地雷上插旗，再重新看一次。翻開一個安全的格子。

chapter-supposing = 假設法
lesson-suppose-mine = 假設它是地雷
lesson-suppose-mine-1 = 沒有定式可用時，就在心裡試試某一格。假設 2 右下方的格子是地雷。
lesson-suppose-mine-2 = 兩個 1 仍然各需要一顆地雷，而這兩顆也都會碰到 2。加起來是三顆，太多了，所以那一格是安全的。
lesson-suppose-mine-3 = 假設某一格是地雷，再順著數字推下去。如果有數字的地雷太多或太少，就翻開那一格。
lesson-suppose-safe = 假設它安全
lesson-suppose-safe-1 = 也可以假設某一格是安全的。試試 3 右下方的格子。
lesson-suppose-safe-2 = 3 其餘的格子都碰到某個 1，而兩個 1 總共只容許兩顆地雷，不夠，所以那一格是地雷。
lesson-suppose-safe-3 = 少了哪一格，3 就湊不齊地雷？在那一格插旗。
lesson-suppose-safe-4 = 用哪一種假設都可以，翻開一個確定安全的格子。

chapter-counting = 數地雷
lesson-last-mines = 最後幾顆地雷
lesson-last-mines-1 = 計數器顯示剩餘的地雷，也就是總數減掉你的旗子。現在是 0，所以連沒碰到數字的格子也都安全。
lesson-last-mines-2 = 只剩一顆地雷，而它一定在最下面那個 1 旁邊未翻開的兩格裡，所以其他格子都安全。
lesson-last-mines-3 = 看看計數器。最後一顆地雷一定在哪裡？翻開一個不可能是它的格子。
lesson-add-up = 分組相加
lesson-add-up-1 = 兩個 1 沒有共用未翻開的格子，所以需要兩顆不同的地雷。地雷只剩兩顆，因此其他格子都安全。
lesson-add-up-2 = 把互不重疊的數字需要的地雷加起來，再和計數器比較。翻開一個安全的格子。
lesson-few-or-many = 地雷少還是多？
lesson-few-or-many-1 = 一顆地雷就能填滿這些數字，也可以由兩顆分擔。計數器是 1，所以地雷就是標出的那一格。
lesson-few-or-many-2 = 數字一樣，但這次剩三顆地雷。這些數字必須用掉兩顆，第三顆則在角落。
lesson-few-or-many-3 = 想想有哪些排法能填滿數字，留下符合計數器的那一種。翻開一個安全的格子。

chapter-guessing = 猜測
lesson-last-resort = 最後才猜
lesson-last-resort-1 = 有些盤面非猜不可，但很多只是看起來如此。先試試定式、假設法和計數器。這裡打勾的格子就是安全的。
lesson-last-resort-2 = 這裡什麼都無法確定：3 的最後一顆地雷，可能在它沒插旗的三格中的任何一格。到了這時候才該猜。
lesson-last-resort-3 = 這裡需要猜嗎？不需要。找出一個安全的格子。
lesson-last-resort-4 = 這次沒有安全的格子。4 還需要兩顆地雷，卻只剩三格，所以要猜離它遠一點的地方。
lesson-best-odds = 該猜哪裡
lesson-best-odds-1 = 比較一下風險。3 需要的一顆地雷在三格裡，每格 33%；另外兩顆在九格裡，每格 22%。
lesson-best-odds-2 = 兩個 2 可以共用一顆地雷，也可以各有一顆。地雷少的排法通常比較可能：緊鄰每支旗子右邊的那一格，風險是 8%。
lesson-best-odds-3 = 選一個風險最低的格子。風險相同時，角落是好選擇：它只和三格相鄰，比較常是空白格。
lesson-fifty-fifty = 真正的二選一
lesson-fifty-fifty-1 = 一顆地雷、兩個格子，而且永遠沒有數字能分辨是哪一格。這是真正的二選一，連高手也會輸掉一半。
lesson-fifty-fifty-2 = 這裡每個 1 也是兩格裡有一顆地雷，卻不是真正的二選一。附近的格子可能帶來答案，先繼續解別處。
lesson-fifty-fifty-3 = 看到真正的二選一就馬上猜：再等也沒有用，而且就算輸了也少浪費時間。任選一格吧。
lesson-fifty-fifty-4 = 3 後面的三格裡有兩顆地雷，每格風險 67%。在這裡，二選一已經是最好的選擇。

chapter-efficiency = 減少點擊
lesson-fewer-clicks = 讓連開更划算
lesson-fewer-clicks-1 = 翻開、插旗、連開各算一次點擊。打勾的格子逐一翻開要三次，插一支旗再連開則只要兩次。
lesson-fewer-clicks-2 = 旗子可以重複利用。在旗子上方的 1 再連開一次，就能翻開最後兩個安全的格子。
lesson-fewer-clicks-3 = 用三次點擊解完盤面：插旗一次，連開兩次。
lesson-fewer-clicks-4 = 用四次點擊解完。挑能翻開最多格的地方連開。
lesson-flags-that-pay = 只插划算的旗
lesson-flags-that-pay-1 = 旗子要用來連開才划算。在右上角的地雷插旗，連開一次就能翻開四個打勾的格子。其他地雷不必插旗。
lesson-flags-that-pay-2 = 用兩次點擊解完盤面。只有一顆地雷值得插旗。
lesson-flags-that-pay-3 = 用三次點擊解完。
lesson-flags-that-pay-4 = 用四次點擊解完。
lesson-no-flags = 不插旗的玩法
lesson-no-flags-1 = 不插旗也能獲勝。把這兩顆地雷記在心裡，它們中間的格子點一下就能翻開。
lesson-no-flags-2 = 空白格會自動翻開周圍所有格子，所以先從離地雷較遠的安全格子下手：試試打勾的那一格。
lesson-no-flags-3 = 不插旗，用三次點擊解完盤面。
lesson-no-flags-4 = 用兩次點擊解完。找找看哪個安全的格子可能是空白格。
lesson-no-flags-5 = 最後一題：三次點擊。完成後，就可以去挑戰高級了。
chapter-other-shapes = 其他形狀
lesson-hex = 六邊形
lesson-hex-1 = 數字代表它碰到的六格裡有幾顆地雷：上面兩格、旁邊兩格、下面兩格。這裡六格都是地雷。
lesson-hex-2 = 找一個未翻開的格子數正好等於地雷數的數字，在兩顆地雷上插旗。
lesson-knight = 馬步
lesson-knight-1 = 數字代表西洋棋的馬能跳到的八格裡有幾顆地雷：直走兩格，再橫走一格。這裡八格都是地雷。
lesson-knight-2 = 碰到數字的格子不算。順著馬步找，在兩顆地雷上插旗。
lesson-cross = 十字
lesson-cross-1 = 數字代表上下左右各兩格裡有幾顆地雷。這裡八格都是地雷。
lesson-cross-2 = 斜角不算。沿著直向和橫向各看兩格，在兩顆地雷上插旗。
lesson-wrap = 環繞
lesson-wrap-1 = 左邊連著右邊，上邊連著下邊。所以角落的 8 碰到全部八顆標出的地雷。
lesson-wrap-2 = 外面淡色的一圈是另一邊的格子。把它們也算進去，在兩顆地雷上插旗。
lesson-other-shapes-3 = 指向數字或把手指停在上面，就能看到它的格子。找一個有了旗子就滿了的數字，翻開它的另一格。
lesson-other-shapes-4 = 現在解完盤面。先找地雷，再找因此滿了的數字。

## The pencil

take-pencil = 用鉛筆做記號
put-pencil-down = 放下鉛筆
pencil-in-hand = 已拿起鉛筆。
pencil-put-down = 已放下鉛筆。
pencil-mine = 試標為地雷
pencil-safe = 試標為安全
pencil-line = 自由畫線
pencil-color = 顏色 { $number }
pencil-clear = 全部擦掉
pencil-full = 盤面上畫不下更多線了。請復原或擦掉一些。

## Puzzles: the ways in

puzzles = 謎題
puzzles-campaign = 闖關
puzzles-endless = 無盡
puzzles-own = 我的
puzzle-numbered = 謎題 { $number }
daily-puzzle = 今日謎題
puzzle-size = 大小
make-puzzle = 產生謎題
making-puzzle = 正在產生謎題…
puzzle-not-found = 找不到這樣的謎題。請加大尺寸，或換個難度。
grade-extreme = 極難
needs-a-guess = 需要猜
puzzle-grade-easy-detail = 每次看一條線索就夠了。
puzzle-grade-medium-detail = 有些步驟要結合兩條線索。
puzzle-grade-hard-detail = 有些步驟要結合三條以上的線索。
puzzle-grade-extreme-detail = 許多步驟要用三條線索，有一步要用五條。
medal-solved = 已解開
medal-perfect = 完美
idea-number = 數字
idea-unknown = 問號
idea-liar = 說謊者
idea-heavy = 加權
idea-wide = 廣域
idea-line = 直線
idea-area = 區域
idea-runs = 相連
new-puzzle = 新增謎題
puzzle-untitled = 未命名
puzzle-draft = 草稿
puzzle-by = 作者：{ $author }
no-own-puzzles = 建立或開啟一道謎題，也可以開啟 Hexcells 或 Tametsi 的關卡。
puzzles-shelved = { $count } 道謎題已全部放進「謎題」中的「我的」。
delete-puzzle-question = 要刪除這道謎題嗎？

## Puzzles: the campaign. A lesson has to fit four short lines.

chapter-on-its-way = 正在下載章節…
chapter-missing = 無法下載這一章。請檢查網路連線。
chapter-outlines = 輪廓
chapter-outlines-lesson = 翻開所有安全的格子，但要先用線索證明。數字代表周圍有幾顆地雷，計數器也是一條線索。
chapter-unknowns = 問號
chapter-unknowns-lesson = 顯示 ? 的格子是安全的，但不提供任何資訊。請改用其他線索。
chapter-lines = 直線
chapter-lines-lesson = 格子外的數字代表箭頭方向上有幾顆地雷，隔著空缺也算。指向它就能看到它的格子。
chapter-areas = 區域
chapter-areas-lesson = 花紋相同的格子屬於同一個區域。區域的按鈕會顯示裡面還剩幾顆地雷。
chapter-hexagons = 六邊形
chapter-hexagons-lesson = 六邊形有六個相鄰的格子，直線有三個方向。
chapter-runs = 相連
chapter-runs-lesson = {"{3}"} 代表它的 3 顆地雷連成一串，中間不斷開。-3- 代表它們沒有連成一串。
chapter-wide = 廣域線索
chapter-wide-lesson = 有圓環的數字本身就是地雷，它數的是兩步以內的其他地雷。在地雷上插旗，就能發現更多這種數字。
chapter-liars = 說謊者
chapter-liars-lesson = 有 ± 的數字和實際正好差 1：3± 有 2 顆或 4 顆地雷，絕不是 3 顆。
chapter-heavy = 加權格
chapter-heavy-lesson = 下方有兩個點的數字是加權數字。對它來說，陰影格裡的地雷一顆算兩顆。
chapter-reaches = 其他範圍
chapter-reaches-lesson = 這裡的數字可能依馬步、十字或越過邊界來數地雷。指向數字就能看到它的格子。
chapter-finale = 終章
chapter-finale-lesson = 所有種類的線索都會在這裡登場。指向線索就能複習它的意思。

## Puzzles: playing

puzzle-task = 用線索證明格子安全後再翻開，直到全部翻完。指向線索就能看到它的格子。
puzzle-rules = 翻開所有安全的格子。{ $open }{ $flag }線索無法證明的操作不會執行，並算一次失誤。
puzzle-needs-guess = 這道謎題只靠推理無法完成。什麼都證明不了時，可以用猜的。
puzzle-must-guess = 這裡什麼都證明不了，可以用猜的。
puzzle-options = 本題
puzzle-clock = 顯示計時
start-afresh = 從頭開始
edit-a-copy = 編輯副本
save-puzzle = 儲存為檔案
mistakes = 失誤
hints-taken = 提示
puzzle-solved = 解開了！
puzzle-perfect = 完美！
puzzle-perfect-detail = 沒有失誤，也沒用提示。
unproven-safe = 線索無法證明這一格安全。
unproven-mine = 線索無法證明這一格是地雷。
refuted-safe = 這種排法符合所有線索，而框起來的格子是地雷。
refuted-mine = 這種排法符合所有線索，而框起來的格子是安全的。
guess-not-safe = 運氣不好：那一格是地雷。
guess-not-mine = 運氣不好：那一格是安全的。

## Puzzles: what a clue means. $mines is as count-of-mines gives it.

clue-number = 這一格周圍有 { $mines }。
clue-liar = 這個數字和實際差 1。周圍有 { $fewer } 顆或 { $more } 顆地雷。
clue-liar-zero = 這個數字和實際差 1，所以周圍有 1 顆地雷。
clue-heavy = 這一格周圍的地雷合計為 { $count }，陰影格裡的一顆算兩顆。
clue-wide = 這顆地雷的兩步以內另有 { $mines }。
clue-line = 這條直線上有 { $mines }。
clue-area = 區域 { $area } 裡有 { $mines }。
clue-together = 它們連成一串，中間不斷開。
clue-apart = 它們分散開來，不只一串。
area-left = 還有 { $count } 顆沒找到。
face-hole = 沒有格子
face-clue = 已翻開，有線索
face-no-clue = 已翻開，沒有線索
face-shaded = 有陰影

## Puzzles: the steps of a proof. $clue and $other are number-boxed, number-circled, number-at, or
## one of the three names below.

name-of-total = 整個盤面
name-of-area = 區域 { $area }
name-of-line = { $from } 到 { $to } 這條直線的 { $number }
proof-full = { $clue } 的地雷已經找齊，所以它其餘的格子都安全。
proof-needs-all = { $clue } 還需要 { $needs } 顆地雷，所以它剩下的每一格都是地雷。
proof-liar-full = { $clue } 和實際差 1，所以最多有 { $truth } 顆地雷。現在已經夠了，所以它其餘的格子都安全。
proof-liar-needs-all = { $clue } 和實際差 1，所以至少有 { $truth } 顆地雷。這樣它剩下的每一格都得是地雷。
proof-liar-last-tile = { $clue } 必須和實際正好差 1。這就決定了它的最後一格。
proof-weights = { $clue } 還差 { $needs }，而陰影格裡的地雷算 2。不管怎麼湊，標出的格子結果都一樣。
proof-together = { $clue } 的地雷連成一串。不管怎麼連，標出的格子結果都一樣。
proof-apart = { $clue } 的地雷不能連成一串。不管怎麼分，標出的格子結果都一樣。
proof-overlap-safe = { $other } 還需要 { $needs } 顆地雷，至少 { $shared } 顆在它和 { $clue } 共用的格子裡。{ $clue } 因此滿了，它其餘的格子都安全。
proof-overlap-mine = { $clue } 只容許共用的格子裡再有 { $shared } 顆地雷。{ $other } 還需要 { $needs } 顆，所以它其餘的格子都是地雷。
proof-overlap-both = { $clue } 只容許共用的格子裡再有 { $shared } 顆地雷。{ $other } 還需要 { $needs } 顆，所以它獨有的格子是地雷，{ $clue } 獨有的則安全。
proof-sum-safe = { $clue } 還需要 { $needs } 顆地雷。其他標出的線索都在它的範圍內，共需要 { $inner } 顆，所以它其餘的格子都安全。
proof-sum-mine = { $clue } 還需要 { $needs } 顆地雷。其他標出的線索都在它的範圍內，只需要 { $inner } 顆，所以它其餘的格子都是地雷。
proof-tangled-safe = 如果打勾的格子是地雷，標出的線索就無法同時成立。
proof-tangled-mine = 如果沒有這顆地雷，標出的線索就無法同時成立。
proof-clash-too-many = 但這樣 { $clue } 的地雷就太多了。
proof-clash-too-few = 但這樣 { $clue } 剩下的格子就不夠了。
proof-clash-liar = 但這樣 { $clue } 就說對了，而它必須差 1。
proof-clash-weights = 但這樣剩下的格子就湊不出 { $clue }。
proof-clash-not-together = 但這樣 { $clue } 的地雷就無法連成一串。
proof-clash-not-apart = 但這樣 { $clue } 的地雷就只能連成一串。
proof-clash-overlap = 但這樣 { $other } 還需要 { $needs } 顆地雷，而 { $clue } 只容許共用的格子裡有 { $shared } 顆。
proof-clash-sum = 但這樣 { $clue } 還需要 { $needs } 顆地雷，和它範圍內其他標出的線索所需的 { $inner } 顆不合。

## Puzzles: the editor

brush-mine = 地雷：放置或移除一顆地雷。
brush-hole = 空洞：移除或放回一個格子。
brush-given = 已知：這一格一開始就是已知的。
brush-shade = 陰影：對加權數字來說，這裡的地雷算兩顆。
brush-unknown = 問號：這一格沒有線索。
brush-number = 數字：數安全格子周圍的地雷。
brush-run = 相連：說明地雷是否連成一串的數字。
brush-liar = 說謊者：比實際多 1，再按一次則少 1。
brush-heavy = 加權數字：陰影格裡的地雷算兩顆。
brush-wide = 廣域線索：放在地雷上，數兩步以內的地雷。
brush-area = 區域 { $area }：塗出它的格子。
brush-line = 直線 { $arrow }：按線上的一格，再按一次可標明是否相連。
draft-solvable = 可以靠推理解開。難度：{ $grade }。
draft-stuck = 框起來的格子無法靠推理確定。
draft-tangled = 太複雜，無法檢查。
draft-has-no-move = 沒有留下需要解的格子。
add-lacking = 補上缺少的線索
remove-spare = 移除多餘的線索
nothing-to-mend = 線索沒有變動。
try-puzzle = 試玩
shows-total = 顯示地雷總數
puzzle-title = 標題
puzzle-author = 作者

## Versus

versus = 對戰
you = 你
your-friend = 你的朋友
start = 開始
your-name = 你的名字
your-name-detail = 它會寫進你的連結和儲存的重播，不會傳到任何伺服器。
leave-name-out = 不留名
change-name = 修改名字
name-too-long = 名字最多 { $most } 個字元。
# $feat is such as “Ada: 41.2 s”.
dare-message = 你能在踩地雷贏過這個成績嗎？{ $feat }
send-back = 回傳成績

## Challenges

challenges = 戰帖
challenges-detail = 贏一局後按「下戰帖」。朋友會在同一個盤面和你比快，再把成績傳回來。
paste-challenge = 貼上連結或分享碼
challenges-waiting = 等你應戰
challenges-score = 比數
won-and-lost = { $won } 勝 · { $lost } 敗
challenge = 下戰帖
challenge-detail = 產生連結，讓朋友和這一局比快
challenge-is-yours = 這是你自己的戰帖。把它傳給朋友吧。
challenge-too-large = 戰帖的盤面最大是 100×100，不能是 { $size }。
challenge-not-ended = 戰帖需要一局安全開局且已分出勝負的遊戲。
mine-after = { $number } 秒時踩到地雷
had-help = 用過輔助：{ $kind }
you-win-by = 你以 { $gap } 秒之差獲勝
they-win-by = { $name }以 { $gap } 秒之差獲勝
dead-heat = 不分勝負
you-win-by-mine = 你贏了：{ $name }踩到地雷了
they-win-by-mine = { $name }獲勝：你踩到地雷了
both-hit-mines = 你們都踩到地雷了
not-scored = 有一方用過輔助，不列入比數
where-time-went = 每四分之一段落後（+）或領先（−）的秒數
their-replay = 對方的重播

## Duel

duel = 對決
duel-rule = 先找到 { $goal } 顆地雷的人獲勝。翻到地雷可以繼續，翻到安全的格子就換對方。
start-duel = 開始對決
your-duels = 你的對決
two-players = 雙人
two-players-detail = 在這個畫面上輪流玩。
strength-easy = 簡單
strength-easy-detail = 電腦一次只看一個數字，還會看漏一些。
strength-medium = 中等
strength-medium-detail = 電腦總是選最可能是地雷的格子。
strength-hard = 困難
strength-hard-detail = 電腦還會衡量失手會透露什麼。
the-game = 電腦
circles = 圓形
diamonds = 菱形
duel-turn-you = 輪到你
duel-turn-the-game = 輪到電腦
duel-turn-circles = 輪到圓形
duel-turn-diamonds = 輪到菱形
duel-won-you = 你贏了！
duel-won-the-game = 電腦獲勝
duel-won-circles = 圓形獲勝！
duel-won-diamonds = 菱形獲勝！
duel-found-mine = { $side }：第 { $row } 列第 { $col } 欄是地雷。
duel-missed = { $side }：第 { $row } 列第 { $col } 欄是安全的格子。
duel-review-mine = 框起來的格子是地雷。
duel-review-miss = 框起來的格子是安全的。當時沒有能確定的地雷。
duel-review-passed-over = 漏掉了 { $count } 顆能確定的地雷，已圈起來。
duel-next-passed-over = 下一個漏掉地雷的一步

## Rush

rush = 衝刺
rush-rules = 限時三分鐘。在每個局面翻開一個確定安全的格子。連對 { $streak } 題加 { $bonus } 秒，失誤或用猜的扣 { $penalty } 秒。
new-rush = 新的衝刺
daily-rush = 每日衝刺
daily-rush-detail = 所有人的局面都相同。只計第一次的成績。
end-rush = 結束衝刺
time-left = 剩餘時間
rush-points = 解出 { $count } 題
rush-right = 答對了！
rush-bonus = 連對 { $streak } 題！+{ $seconds } 秒
rush-wrong = 這一步無法證明。−{ $seconds } 秒
rush-best = 你的紀錄：{ $score }
rush-new-best = 刷新紀錄！
rush-seen-before = 你看過這些局面，所以仍以第一次的 { $score } 分為準。
rush-you-win = 你以 { $own } 分獲勝。{ $name }得了 { $theirs } 分。
rush-they-win = { $name }以 { $theirs } 比 { $own } 獲勝
rush-tie = 平手。你：{ $own }。{ $name }：{ $theirs }。
rush-misses = 失誤
rush-misses-detail = 它們都已加入「學習」裡的複習。
miss-guessed = 你猜了一步，風險是 { $risk }。
miss-opened-mine = 你選的格子確定是地雷。
miss-flagged-unproven = 你在不一定是地雷的格子插了旗。
miss-flagged-safe = 你在安全的格子插了旗。
miss-marks = 框起來的是你選的格子，圈起來的格子是安全的。

## Analyse

analyse = 分析
am-i-stuck = 有安全的一步嗎？
am-i-stuck-detail = 替任何踩地雷遊戲截圖，就能得到一個安全的格子和證明。圖片只會留在這部裝置上。
open-screenshot = 開啟截圖
paste-screenshot = 貼上截圖
draw-it = 手動輸入
draw-it-detail = 選一個等級，把數字抄到盤面上。
last-position = 上次的局面
paste-position-detail = 文字、分享碼或連結
fill-blanks = 用空白格填滿區域
from-to = 請輸入 { $least } 到 { $most } 之間的數字。
total-mines-detail = 包含已插旗的。不知道就留空。
position-is-cut = 盤面超出了圖片，所以這裡只有數字能證明的結論。
answer-safe = 有：這一格是安全的
answer-guess = 沒有：只能猜，猜這裡最好
answer-wrong-flag = 這支旗子插錯了：這一格是安全的
answer-none-proven = 光靠數字無法證明任何一格安全
answer-needs-total = 知道地雷總數也許可以。請到「局面」填寫。
answer-needs-rest = 看到盤面其餘部分也許可以。請截下整個盤面。
answer-cleared = 盤面已過關
answer-cleared-detail = 未翻開的格子都是地雷。

## Screenshots

reading-picture = 正在辨識圖片
your-picture = 你的圖片
check-reading = 盤面和圖片一致嗎？哪一格不對就按哪一格。
what-is-this-tile = 這一格顯示的是什麼？
tiles-alike = 第 { $row } 列第 { $col } 欄。{ $count ->
        [1] 沒有其他格子和它一樣。
       *[other] 你的回答會套用到全部 { $count } 個一樣的格子。
    }
is-whole-board = 這就是整個盤面
is-whole-board-detail = 盤面似乎超出了圖片。如果是這樣，只會給出數字能證明的結論。
find-safe-tile = 找出安全的格子
picture-no-board = 這張圖片裡找不到方格盤面。請截一張看得到整個遊戲的圖。
picture-finished = 圖片裡的這一局已經結束：地雷都顯示出來了。
picture-too-large = 這張圖片超過 { $millions } 百萬像素。請裁切到只剩盤面。
picture-damaged = 這張圖片已損毀，或不是 PNG、JPEG、WebP、GIF 或 BMP。
picture-only-squares = 截圖會當成一般方格來辨識。請拿掉 --shape 和 --wrap。
picture-doubts = 這些格子無法確實辨識（列, 欄）：{ $tiles }。請在視窗中開啟圖片來更正。
