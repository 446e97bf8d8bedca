# Model-translated. Glossary: tile マス, mine 地雷, flag 旗, mine mark 地雷マーク, reveal 開く, covered 未開,
# chord コーディング, opening オープニング, board 盤面, position 局面, guess 推測, no-guess 推測なし,
# daily デイリー, replay リプレイ, review 検討, hint ヒント, odds 確率, risk 地雷確率, streak 連勝 (days: 連続),
# record 記録, drill ドリル, ghost ゴースト, Fair フェア, Strict 厳格, pattern 定石, wall 壁, reduce 引き算,
# fill 満たす, help アシスト, comforts 便利機能, ringed 丸印, framed 枠, ticked チェック.

language-name = 日本語
game-title = マインスイーパ
verbatim = { $text }

## Boards

level-beginner = 初級
level-intermediate = 中級
level-expert = 上級
level-evil = 超上級
spec-width = 幅は{ $min }～{ $max }にしてください。{ $width }は範囲外です。
spec-height = 高さは{ $min }～{ $max }にしてください。{ $height }は範囲外です。
spec-mines = { $size }の盤面に置ける地雷は1～{ $max }個です。{ $mines }個は範囲外です。
spec-not-an-amount = 「{ $text }」は地雷の数（例：40）でも割合（例：20%）でもありません。
spec-cannot-wrap = { $size }の盤面はループにできません。最も近いサイズは{ $nearest }です。
unwritable-shape = { $format }で扱えるのは通常の四角形だけですが、この盤面の形は{ $shape }（{ $name }）です。
grid-shape-line = { $line }行目：形は「shape: hex wrap」のように、盤面の上に1回だけ書いてください。形はsquare、hex、knight、crossのいずれかです。
shape-square = 四角形
shape-hex = 六角形
shape-knight = ナイト
shape-cross = 十字
shape-wrap = ループ
board-dimensions = { $width }×{ $height } · 地雷{ $mines }個

## Words used on many screens

joined = { $first } · { $second }
two-sentences = { $first }{ $second }
labelled = { $label }：{ $value }
percent = { $number }%
milliseconds = { $number } ms
pixels = { $number } px
seconds = { $number }秒
one-of = { $page } / { $pages }
numbered = { $number }. { $name }
less = { $name }を下げる
more = { $name }を上げる
state-on = オン
state-off = オフ
back = 戻る
ok = OK
cancel = キャンセル
open = 開く
play = プレイ
pause = 一時停止
menu = メニュー

## Starting up

no-window = ウィンドウを開けません（{ $cause }）。このターミナルで遊ぶには、次を実行してください：minesweeper console
window-lost = ゲームを続けられなくなりました（{ $cause }）。もう一度起動すると、最後に保存したところから再開します。
load-failed = ゲームのファイルを読み込めませんでした

## Menu

continue-game = 続きから：{ $board }、{ $seconds }秒
best-time = ベスト { $time }
custom = カスタム
custom-detail = 自由なサイズ、ファイル、コード
daily = デイリー
daily-streak = { $days ->
        [0] 今日の盤面
       *[other] { $days }日連続
    }
no-guess = 推測なし
no-guess-detail = どの盤面も論理だけで解けます。
grade-any = すべて
guesses = 推測
grade = 難しさ
grade-any-detail = 難しさは盤面しだいです。
grade-easy-detail = 数字を1つずつ見れば解けます。
grade-medium-detail = 2つ以上の数字を組み合わせて解きます。
grade-hard-detail = 3つ以上の数字を同時に考える手もあります。
how-to-play = 遊び方
records = 記録
settings = 設定
open-file = ファイル
paste-code = コード貼付
quit = 終了
paste-prompt = コード、リンク、盤面、局面、スクリーンショットを貼り付け
pasted-text = 貼り付けたテキスト

## Games in progress

saves = プレイ中のゲーム
save-progress = { $seconds }秒 · 進行度{ $cleared }
no-saves = プレイ中のゲームはありません。
save-is-gone = そのゲームは別の場所で終了しました。「記録」で確認できます。
taken-over = このゲームは別のウィンドウで開いています。「再開」でこちらに戻せます。
daily-spoiled = 今日のデイリーの地雷が見えるため、今日のタイムは記録されなくなります。
give-up = リタイア
give-up-named = リタイア：{ $board }、{ $seconds }秒
give-up-question = このゲームをリタイアしますか？
give-up-detail = { $board }（{ $seconds }秒）は「記録」にリタイアとして残ります。ある程度進んでいた場合は、連勝も途切れます。

## Daily boards

past-days = 過去の分
past-days-detail = 盤面は毎日UTCの0時に更新されます。過去の分は練習用で、タイムにも連続日数にも数えられません。
previous-month = 前の月
next-month = 次の月
# In English: monday or sunday.
week-starts-on = sunday
day-won = 当日クリア
day-cleared = クリア済み
day-tried = 挑戦済み
day-in-progress = プレイ中
streak-of-days = { $days ->
        [0] 連続記録なし
       *[other] { $days }日連続
    }
next-board-in = 次の盤面まで{ $hours }時間{ $minutes }分
next-board-is-open = 今日の盤面に挑戦できます
share-result = 結果を共有
result-copied = コピーしました。メッセージに貼り付けてください。ネタバレはありません。
daily-message-title = マインスイーパ デイリー { $date }
daily-message-won = { $time }秒でクリア
daily-message-lost = { $time }秒で地雷を踏みました

## Custom board

custom-board = カスタム盤面
fill-screen = 画面に合わせる
recent-boards = 最近の盤面
choose-three-bv = 3BVを指定
choose-three-bv-detail = 練習用（タイムの記録なし）
least-three-bv = 最小
most-three-bv = 最大
three-bv-range = 3BV { $least }..{ $most }
three-bv-out-of-reach = その3BVの盤面は見つかりませんでした。作れる範囲は{ $least }..{ $most }です。
option-not-a-range = 「{ $text }」は範囲ではありません。120..140のように、小さい数を先に書いてください。
width = 幅
height = 高さ
mines = 地雷
as-count = 個数で指定
as-percent = 割合で指定
custom-not-a-number = { $name }には整数を入力してください。

## Playing

new-game = 新しいゲーム
paused = 一時停止中
resume = 再開
minimap = 盤面の全体図
pan-up = 上へスクロール
pan-down = 下へスクロール
pan-left = 左へスクロール
pan-right = 右へスクロール
larger-tiles = マスを拡大
tool-dig = 開く
tool-flag = 旗
start-here = 丸印のマスから始めてください。
thinking = 計算中…
open-a-tile-first = 先にマスを1つ開いてください。
odds-exact = 地雷確率（%）
odds-estimated = 複雑で数え切れないため、確率は推定値です
odds-elsewhere = その他は{ $risk }%
odds-best-guess = 枠のマスが最善手
odds-key = 色が濃いマスほど危険です。
generating = 推測なしの盤面を探しています…
no-board = 盤面が見つかりません
no-board-detail = この地雷数では、論理だけで解ける盤面がないのかもしれません。通常の盤面では推測が必要になることがあります。
play-ordinary = 通常の盤面で遊ぶ
game-assisted = アシストあり
game-chosen-three-bv = 3BV指定
game-race = レース
best-no-flags = 旗なしのベスト
best-efficiency = 最高効率
export-csv = 履歴をCSVで書き出す
game-flagged-by-number = 旗の一括設置
game-dimmed = 薄く表示
game-counted-down = 残数表示
with-comforts = 数を数える便利機能を使用
game-undone = 取り消しあり
game-retried = リトライ
game-seeded = シード指定
game-past-day = 過去の分
game-barely-begun = 開始直後
game-imported = 取り込み
game-collected = コレクション
game-safe-first-click = オープニングなし
last-game = 前回：{ $progress } 3BV
last-game-estimate = 予想タイム{ $time }秒
sound-on = サウンドオン
sound-off = サウンドオフ

## Result

won = クリア！
won-best = ベストタイム更新！
lost = 地雷を踏みました
lost-by-luck = 不運でした。ここは避けられない運任せで、地雷確率は{ $risk }でした。
lost-by-chord = 開いたマスのどれかは、必ず地雷でした。
lost-by-wrong-flag = ×印の旗が間違っていたため、コーディングで地雷が開きました。
lost-by-strictness = 厳格モードでは、不要な推測は必ず地雷になります。
lost-by-guess = 不要な推測でした。地雷確率は{ $risk }でした。
lost-by-blunder = ミスです。そのマスは確実に地雷でした。
lost-with-safe-tile = { $verdict }丸印のマスなら安全でした。
lost-off-start = { $verdict }丸印のマスなら安全でした。そこがこの盤面の開始位置です。
first-win = この条件で初めての記録です。
best-by = これまでのベストを{ $gap }秒縮めました。
ranked = 自己{ $rank }位、+{ $gap }秒
today-so-far = 今日：{ $games }戦{ $wins }勝
average-of-five = 5回平均{ $time }秒
time = タイム(秒)
three-bv = 3BV
three-bv-per-second = 3BV/s
clicks = クリック
clicks-detail = 開く＋旗＋コーディングの回数（無駄な分も含む）
three-bv-detail = クリアに必要な最少の左クリック数と、そのうち解いた数
three-bv-per-second-detail = 1秒あたりに解いた3BV
more-measures = 詳細
measures = 指標
measures-detail = ZiNi、効率、STNBなど
measures-of-board = 盤面
measures-of-play = プレイ
measure-openings = オープニング
measure-openings-detail = 1クリックでまとめて開く領域
measure-islands = 島
measure-islands-detail = オープニングでは開かない数字のかたまり
measure-zini = ZiNi
measure-zini-detail = 旗とコーディングを使った最少クリック数の目安
measure-estimate = 予想タイム
measure-estimate-detail = このペースで全体を解いた場合の秒数
efficiency-detail = 1クリックあたりに解いた3BV。他のソフトではIOEと呼ばれます
measure-correctness = 正確さ
measure-correctness-detail = 有効なクリックの割合
measure-throughput = スループット
measure-throughput-detail = 有効クリック1回あたりに解いた3BV
measure-effective-clicks = 有効数
measure-effective-clicks-detail = マスを開いた、または地雷に初めて旗を立てたクリック
measure-rqp = RQP
measure-rqp-detail = タイム÷速度。低いほど好成績
measure-stnb = STNB
measure-stnb-detail = 中級・上級・8×8に共通の評価。高いほど好成績
measure-path = 移動量
measure-path-detail = マウスの移動距離（1マス16ピクセル換算）
measure-no-flags = 旗なし
measure-no-flags-detail = 地雷に一度も旗を立てないプレイ
measure-click-rate = クリック/秒
measure-chords = コーディング
yes = はい
no = いいえ
practise-like-this = 似た盤面で練習
ahead-by = リード
behind-by = 遅れ
beat-ghost = ゴーストに{ $gap }秒差で勝ち
lost-to-ghost = ゴーストに{ $gap }秒差で負け
efficiency = 効率
fold-result = 結果をたたむ
show-result = 結果を表示
play-again = 次のゲーム
retry = リトライ
undo = 戻す
review = 検討
share = 共有

## Sharing

share-board = この盤面を共有
share-detail = このコードには盤面全体と開始位置が入っています。メニューで貼り付ければ、誰でも遊べます。
share-needs-site = このゲームにはリンク先のアドレスが設定されていません。コードならどこでも使えます。
share-no-address = このページにはリンクできる固定のアドレスがありません。代わりにコードを共有してください。
share-too-large = コードにできる盤面は100×100までです。この盤面はファイルで共有してください。
send = 送る…
scan-to-open = スマートフォンで読み取ると、そちらで開けます。
link-cut = このリンクは間違っているか、途中で切れています。もう一度送ってもらい、全体をコピーしてください。
copy-code = コードをコピー
copy-link = リンクをコピー
copied = コピーしました
copy-failed = クリップボードを使えませんでした。代わりに盤面をファイルに保存してください。
save-board = 盤面を保存
save-replay = リプレイを保存

## Replay viewer

play-from-here = ここから遊ぶ
play-replay = 再生
step-back = 前の手
step-forward = 次の手
speed = 速度
next-doubt = 次の推測・ミス
timeline = タイムライン
long-pause = 長考
graph = 解いた3BVの推移
hesitations = 長考した場面
hesitated-on = { $pattern }で{ $time }秒
hesitated-to-guess = 推測の前に{ $time }秒
replay-tools = リプレイツール
a-replay = リプレイ
watch = 見る
race = レース
watching-shows-mines = 見ると地雷の位置がわかります。レースをするなら先にどうぞ。
race-ghost = ゴーストとレース
race-ghost-detail = 同じ盤面でリプレイのポインターと競います。記録には残りません
analyse-moment = この局面を解析
analyse-moment-detail = 確率、証明、別の手の検討
show-on-board = 盤面に表示
whole-path = 軌跡全体
wasted-clicks = 無駄なクリック
wasted-clicks-detail = 該当するマスに円を表示
save-evf = EVF
save-rawvf = RAWVF
save-own = .game
analyse-game = この局面を解析（アシスト扱い）
position = 局面
total-mines = 地雷の総数
brush = 配置：{ $tile }
copy-text = テキストでコピー
paste-position = 局面を貼り付け
cover-all = すべて未開に
drawing-detail = 下でマスを選んで配置するか、0～8の数字を1行ずつ入力します。最後のブラシは範囲を空白で埋めます。
show-tile = 表示
conflict-of-numbers = { $count ->
        [1] 枠の数字に合う地雷の配置はありません。
       *[other] 枠で囲んだ{ $count }個の数字は、同時には成り立ちません。
    }
conflict-of-total = 地雷が全部で{ $mines }個では、これらの数字に合う配置がありません。「局面」で総数を変えてください。
position-unfit = 解析盤で扱えるのは1辺2～{ $most }マスですが、この局面は{ $size }です。
reviewing = 手を検討中… { $share }
too-large-to-review = この盤面は大きすぎて、手を検討できません。
verdict-with-risk = { $verdict }、地雷確率{ $risk }
replay-mode-standard = 標準モード
replay-mode-known-board = 既知の盤面でのプレイ
replay-mode-cheat = チートモードでのプレイ
replay-mode-density = 高密度モードでのプレイ
replay-mode-windows7 = Windows 7モードでのプレイ
replay-mode-no-guess = 推測なしモードでのプレイ
replay-mode-guessable = 推測が安全になるモードでのプレイ

## Records screen

no-records = ゲームを終えると、タイムとリプレイがここに残ります。
boards = 盤面
sum-of-levels = 初級＋中級＋上級
collect-detail = Arbiterのリプレイをまとめたzipも取り込めます。フォルダーをここにドロップしても取り込めます。
sort-by = 並べ替え
sort-date = 日付
best = ベスト(秒)
best-speed = 最高3BV/s
win-rate = 勝率
wins = 勝利数
streak = 連勝
longest-streak = 最多連勝
unlucky-losses = 不運な負け
abandoned-games = リタイア
best-ten = ベスト10
best-row = { $rank }位：{ $time }秒 · { $speed } 3BV/s
speed-with-unit = { $speed } 3BV/s
no-best-times = アシストなしでクリアすると、タイムがここに残ります。
trends = 推移
no-trends = 2回クリアすると、タイムの推移がここに表示されます。
chart-time = タイム(秒)
chart-speed = 3BV/s
chart-average = { $wins }回平均：{ $value }
chart-against-three-bv = 3BV別のタイム(秒)
chart-latest-win = 最新：{ $value }秒
chart-spread = タイムの分布
chart-median = 中央値 { $value }秒
history = 履歴
filter-all = すべて
filter-won = 勝ち
filter-lost = 負け
filter-abandoned = リタイア
no-such-games = 該当するゲームはありません。
newer-games = 前のページ
older-games = 次のページ
history-won = { $time }秒で勝ち · { $speed } 3BV/s
history-lost = { $time }秒で負け
history-unlucky = { $time }秒で負け · 不運
history-abandoned = { $time }秒でリタイア
patterns = 定石
patterns-of-all-boards = 定石（全盤面）
pattern-met = 出現
pattern-missed = 見逃し
pattern-row = 出現{ $met }回、見逃し{ $missed }回、平均{ $time }秒
no-patterns = アシストなしでゲームを終えると、見つけた定石と見逃した定石がここに表示されます。
practise-weakest = 苦手を練習：{ $pattern }
export = 書き出す
import = 取り込む
export-detail = ゲーム、記録、学習の進み具合、テーマ、設定を1つのファイルにまとめます。
free-space = 空きを作る
delete-replays = リプレイを削除
replays-not-won = 負けたゲームとリタイアしたゲーム
replays-but-best = 各盤面のベスト以外すべて
delete-replays-question = リプレイを削除しますか？
delete-replays-detail = タイムや連勝は記録に残ります。リプレイは、書き出したデータからしか戻せません。
delete = 削除
import-settings = ファイル内の設定
import-settings-detail = ゲームを取り込みました。ファイルには設定も入っており、次の項目が今の設定と異なります。
keep-my-settings = 今のまま
replace-my-settings = 置き換える

## Settings

settings-display = 表示
settings-board = 盤面
settings-sound = 音
settings-rules = ルール
settings-controls = 操作
language = 言語
follow-system = システム
theme = テーマ
theme-follows-system = システムのライト／ダークに合わせる
open-theme = テーマやスキンを開く…
theme-advice = テーマやMinesweeper Xのスキンは、ゲーム画面にドロップしても追加できます。
theme-advice-no-drop = テーマのzipやMinesweeper Xのスキンを開けます。
theme-installed = テーマ「{ $name }」を追加しました。
theme-duplicate = 「{ $name }」を複製して編集
theme-copy-title = { $name }のコピー
theme-edit = 編集
theme-downloading = ダウンロード中…
theme-edit-named = { $name }を編集
theme-remove = 削除
theme-remove-named = { $name }を削除
theme-remove-question = 「{ $name }」を削除しますか？
theme-remove-moves = 「{ $file }」は、ゲームのデータフォルダー内の「removed」に移動されます。
theme-remove-deletes = 「{ $file }」はこのブラウザーから削除されます。元に戻すにはファイルが必要です。
theme-remove-breaks = このテーマを元にしている「{ $name }」も使えなくなります。
theme-removed = テーマを削除しました。
theme-changed-since = エディタの外で変更されたため、この操作は戻せません。
theme-kept-beside = このテーマはほかの場所でも変更されていました。そちらは「{ $file }」として残します。
theme-not-removed = テーマを削除できませんでした：{ $cause }
interface-scale = 表示サイズ
reduced-motion = 動きを減らす
hover = ポインターの下のマスを強調
mark-reach = 数字が数えるマスを示す
mark-reach-never = しない
mark-reach-when-far = 離れているとき
mark-reach-always = 常に
fixed-tile-size = マスのサイズを固定
shape = 形
shape-hex-detail = 六角形：数字は接する6マスを数えます。
shape-knight-detail = ナイト：数字はナイトが跳べるマスを数えます。
shape-cross-detail = 十字：数字は上下左右の2マスずつを数えます。
shape-wrap-detail = 端は反対側の端とつながります。
tile-size = マスのサイズ
tiles-fit = 現在はウィンドウに合わせて調整
tiles-fit-up-to = 現在はウィンドウに合わせて調整（最大{ $number } px）
volume = 音量
muted = ミュート
music = BGM
music-none = このテーマにはありません
music-volume = BGMの音量
first-click = 初手
first-click-detail = 最初のマスは地雷になりません
first-click-opening = 周囲も開く
first-click-safe = 安全のみ保証
question-marks = ？マーク
question-marks-detail = 旗を右クリックすると「？」になります
question-marks-by-finger = 旗を長押しすると「？」になります
left-click-chords = 数字のクリックでコーディング
mine-marks = 地雷マーク
mine-marks-detail = 旗を右クリックすると地雷マークになります
mine-marks-by-finger = 旗を長押しすると地雷マークになります
settings-comforts = 便利機能
flag-by-number = 旗の一括設置
flag-by-number-detail = 周りに地雷しか残っていない数字をクリックかタップすると、旗が立ちます
dim-numbers = 満たされた数字を薄く表示
dim-numbers-detail = 旗が多すぎる数字には枠が付きます
count-down = 数字を残数表示
count-down-detail = あと何本の旗が必要かを表示します
comforts-are-noted = タイムは、使った便利機能の注記付きで記録されます。
vibration = 振動
vibration-detail = 旗を立てたときと負けたとき
settings-speed = タイムアタック
desk = タイムアタック用セット
desk-detail = テーマを「クラシック」に、マスを小さくし、以下をすべて速さ重視にします
hints-in-play = ヒントと確率
hints-in-play-detail = オフにすると、キーの押し間違いで記録が無効になりません
small-beginner = 初級 8×8
small-beginner-detail = 9×9の代わりに、世界ランキングと同じサイズにします
hug-board = ウィンドウを盤面に合わせる
live-measures = プレイ中に指標を表示
live-measures-detail = 盤面の横に表示します。地雷の位置が必要な指標は、記録がかかっている間は伏せられます
restart-on-loss = 負けたら次のゲームへ
restart-on-loss-detail = 結果を表示せず、すぐに始めます
left-click-chords-detail = 旗がそろっていれば周りを開きます
swap-buttons = マウスの左右を入れ替え
long-press = 長押し
keys = キー
site = Web版のアドレス
press-a-key = キーを押してください…
key-none = なし
key-space = スペース
key-enter = Enter
key-escape = Esc
key-taken = { $key }を「{ $command }」の割り当てから外しました。
reset-keys = キーを初期設定に戻す

## What keys do

intent-up = 上
intent-down = 下
intent-left = 左
intent-right = 右
intent-open = 開く／コーディング
intent-flag = 旗
intent-mine-mark = 地雷マーク
intent-question-mark = ？マーク
intent-new-game = 新しいゲーム
intent-back = 一時停止／戻る
intent-hint = ヒント
intent-hint-back = ヒントの前のステップ
intent-odds = 確率
intent-undo = 地雷を踏んだ手を戻す
intent-pencil = 鉛筆
intent-zoom-in = 拡大
intent-zoom-out = 縮小
intent-whole-board = 盤面全体
intent-mute = ミュート
intent-full-screen = 全画面

## How to play

guide-goal = 地雷のないマスをすべて開きましょう。最初のクリックは必ず安全です。
guide-numbers = 数字を読む
guide-numbers-detail = 数字は、周りの8マスにある地雷の数です。
guide-flags = 地雷に旗を立てる
guide-flags-detail = 1の周りに未開のマスが1つしかなければ、そこが地雷です。旗を立てましょう。
guide-chords = コーディングで速く
guide-chords-detail = 旗がそろった数字をクリックすると、周りの残りのマスがまとめて開きます。「両クリック」とも呼ばれます。
guide-mouse = マウス
guide-mouse-detail = 左クリックで開き、右クリックで旗を立てます。左右同時押し、中ボタン、Shift+クリックでコーディングします。大きな盤面では、ホイールでスクロール、Ctrl+ホイールで拡大・縮小できます。
guide-keyboard = キーボード
guide-keyboard-detail = 矢印キーで移動します。開く：{ $open }、旗：{ $flag }、地雷マーク：{ $mine }、？マーク：{ $question }、ヒント：{ $hint }、新しいゲーム：{ $new }、一時停止：{ $back }
guide-touch = タッチ
guide-touch-detail = タップで開き、長押しで旗を立てます。この2つは「開く／旗」スイッチで入れ替えられます。ドラッグでスクロール、ピンチで拡大・縮小できます。
guide-gamepad = ゲームパッド
guide-gamepad-detail = 方向キーか左スティックで移動します。下のボタンは開く、左は旗、上はヒント、右は戻る操作です。トリガーで拡大・縮小できます。
guide-stuck = 行き詰まったら
guide-stuck-detail = 「ヒント」を押すたびに、見る場所、証明の各ステップ、次の一手の順に少しずつわかります。「確率」は各マスの地雷確率を表示します。どちらかを使ったゲームは、タイムが記録されません。
guide-figures = 3BVと効率
guide-figures-detail = 3BVは、クリアに必要な最少の左クリック数です。3BV/sは速度を表し、効率は3BVをクリック数で割った値です。

## For screen readers

face-covered = 未開
face-flag = 旗
face-mine-mark = 地雷マーク
face-question = はてなマーク
face-open = { $mines ->
        [0] 空白
       *[other] { $mines }
    }
say-tile = { $row }行{ $col }列：{ $face }。
say-marked = { $tile }残りの地雷は{ $left }個です。
say-opened = { $tile }{ $opened }マス開きました。
say-won = { $seconds }秒でクリアしました。
say-lost = 地雷を踏みました。ゲームオーバーです。
say-start = この盤面の開始位置は、{ $row }行{ $col }列の丸印のマスです。

## Hints: where to look

hint-look = { $place }の数字に注目しましょう。
hint-look-count = 地雷を数えてから、{ $place }を見ましょう。
hint-look-wrong-mark = { $place }に付けた印を見直しましょう。
in-the-circle = 円の中
around-place = { $row }行{ $col }列の周辺
with-pattern = { $words }定石は「{ $pattern }」です。

## Hints: why

hint-why-satisfied =
    { $number ->
        [0] 0の周りに地雷はないので、このマスは安全です。
       *[other] このマスの隣の{ $number }は、確定した地雷{ $number }個にすでに接しているので、ほかのマスは安全です。
    }
hint-why-needs-all =
    { $number ->
        [1] 1に接する未開のマスは1つだけなので、そのマスは地雷です。
       *[other] { $number }に接する未開のマスは{ $number }つだけなので、すべて地雷です。
    }
hint-why-needs-rest = 安全なマスを除くと、このマスの隣の{ $number }を満たすには、残りのマスがすべて地雷でなければなりません。
hint-other-number = { $number }
hint-same-number = もう一方の{ $number }
hint-why-overlap-safe =
    このマスの隣の{ $number }に必要な地雷{ $shared }個は、{ $other }との共通のマスにあるので、ほかのマスは安全です。
hint-why-overlap-mine =
    このマスの隣の{ $number }が{ $other }と共有できる地雷は{ $shared }個だけなので、ほかのマスは地雷です。
hint-why-after-certain = 確定したマスを除いて考えます。{ $why }
hint-why-several-safe = このマスが地雷だと、これら{ $clues }個の数字は同時には成り立ちません。
hint-why-several-mine = このマスが地雷でないと、これら{ $clues }個の数字は同時には成り立ちません。
hint-why-count-safe = このマスが地雷だと、これらの数字は地雷の総数（{ $mines }個）と合いません。
hint-why-count-mine = このマスが地雷でないと、これらの数字は地雷の総数（{ $mines }個）と合いません。
hint-why-total-safe = 盤面に地雷がないので、どのマスも安全です。
hint-why-total-mine = 地雷と未開のマスが同じ数なので、すべて地雷です。
hint-why-guess = 確実に安全なマスはありません。地雷確率{ $risk }のこのマスが、最も勝ちにつながります。
hint-why-estimate = 複雑で正確には数え切れませんが、このマスが最も安全そうです。地雷確率は約{ $risk }です。
hint-why-coin-toss = この二択は後になっても決まらないので、今選ぶのが最善です。

## Hints: the move

hint-move-safe = { $row }行{ $col }列は安全です。開きましょう。
hint-move-wrong-mark = { $row }行{ $col }列の印は間違いです。外して開きましょう。
hint-move-mine = { $row }行{ $col }列は地雷です。旗を立てましょう。
hint-move-chord = { $row }行{ $col }列でコーディングすると、クリックを節約できます。
hint-move-guess = { $row }行{ $col }列を試しましょう。地雷確率は{ $risk }です。
hint-move-estimate = { $row }行{ $col }列を試しましょう。地雷確率は推定{ $risk }です。
hint-ringed-safe = 丸印のマスは安全です。開きましょう。
hint-ringed-wrong-mark = 丸印のマスに付けた印は間違いです。外して開きましょう。
hint-ringed-mine = 丸印のマスは地雷です。旗を立てましょう。
hint-circled-chord = 丸で囲んだ数字でコーディングすると、クリックを節約できます。
hint-so-mine = つまり、丸印のマスは地雷です。
hint-so-safe = つまり、丸印のマスは安全です。
hint-too-few-clicks = 残りのクリック数では足りません。やり直すと、ヒントが手順を示します。
hint-next = 次のステップ
hint-to-last-step = 最後のステップへ
hint-close = ヒントを閉じる
hint-lesson = レッスン：{ $pattern }
why = なぜ？

## Hints: the steps of a proof

count-of-mines = { $count }個の地雷
count-of-more-mines = あと{ $count }個の地雷
less-found = { $mines }（{ $number }−発見済み{ $found }）
number-boxed = 四角の{ $number }
number-circled = 丸の{ $number }
number-at = { $place }の{ $number }
with-numbers = { $words }数字：{ $tiles }。
with-neighbors = { $words }数えるマス：{ $tiles }。
with-mines = { $words }地雷：{ $tiles }。
with-safe = { $words }安全：{ $tiles }。
with-counter = { $words }残り：カウンターの{ $whole }−表示中の{ $found }＝{ $left }。
with-total = { $words }残り：全部で{ $whole }−発見済み{ $found }＝{ $left }。
step-full = { $name }はすでに{ $mines }個の地雷に接しているので、周りのほかのマスは安全です。
step-needs-all = { $name }には{ $needs }が必要で、残りは{ $tiles ->
        [1] 1マスだけなので、そこが地雷です。
       *[other] { $tiles }マスだけなので、すべて地雷です。
    }
step-single-numbers = 必要な地雷の数とマスの数が同じ数字では、すべてが地雷です。これで{ $found }個見つかります。
step-overlap-safe = { $more }には{ $needs }が必要で、入るのは{ $fewer }との共通のマスです。これで{ $filled }は満たされるので、その周りのほかのマスは安全です。
step-overlap-mine = { $fewer }との共通のマスには{ $shared }しか入りません。{ $more }には{ $needs }が必要なので、その周りのほかのマスは地雷です。
step-overlap-both = { $fewer }との共通のマスには{ $shared }しか入りません。{ $more }には{ $needs }が必要なので、{ $more }だけのマスは地雷、{ $fewer }だけのマスは安全です。
step-none-left = 地雷はこれで全部なので、ほかのマスはすべて安全です。
step-few-left = これらの数字には最低でも{ $needed }が必要で、残りは{ $left }個です。つまり、ほかのマスはすべて安全です。
step-all-left = { $left ->
        [1] 残りの地雷は1個、マスも1つだけなので、そこが地雷です。
       *[other] 残りの地雷は{ $left }個、マスも{ $left }個だけなので、すべて地雷です。
    }
step-many-left = 残りの地雷{ $left }個のうち、これらの数字の周りに入るのは最大{ $held }個です。{ $others ->
        [1] ほかの1マスは地雷です。
       *[other] ほかの{ $others }マスはすべて地雷です。
    }
step-tangled-safe = このマスが地雷だと、これら{ $clues }個の数字は地雷の総数と合いません。
step-tangled-mine = このマスが地雷でないと、これら{ $clues }個の数字は地雷の総数と合いません。
step-suppose-mine = このマスが地雷だと仮定します。
step-suppose-safe = このマスが安全だと仮定します。
step-if-so = その場合、{ $step }
step-so-safe = { $clash }よって、地雷と仮定したマスは安全です。
step-so-mine = { $clash }よって、安全と仮定したマスは地雷です。
clash-full = すると{ $name }は{ $mines }に接することになり、多すぎます。
clash-no-room = すると{ $name }には{ $needs }が必要なのに、{ $tiles ->
        [0] マスが残っていません。
       *[other] { $tiles }マスしか残っていません。
    }
clash-overlap = すると{ $more }には{ $needs }が必要なのに、{ $fewer }があるため{ $room ->
        [0] 1個も入りません。
       *[other] { $room }個しか入りません。
    }
clash-too-many = すると地雷が盤面の総数を超えてしまいます。
clash-few-left = するとこれらの数字には最低でも{ $needed }が必要なのに、残りは{ $left }個です。
clash-many-left = すると{ $left }が残るのに、{ $room ->
        [0] 入るマスがありません。
       *[other] { $room }個しか入りません。
    }
clash-tangled = するとこれらの数字は同時には成り立ちません。

## Hints: where nothing is safe

guess-needed = 確実に安全なマスがないので、推測するしかありません。
guess-coin-toss = 確実に安全なマスはありません。これは完全な二択です。
guess-not-found = 安全なマスは見つかりませんでした。推測が必要かもしれません。
guess-ringed = 丸印のマスを試しましょう。{ $why }
guess-at = { $row }行{ $col }列を試しましょう。{ $why }
guess-safest = 地雷確率は{ $risk }で、これより安全なマスはありません。
guess-unavoidable = 地雷確率は{ $risk }です。後から出る数字でも決まらないので、今選ぶのが最善です。
guess-telling = 地雷確率は{ $risk }です。{ $least }のマスもありますが、ここの数字のほうが次の手がかりになりそうです。
guess-wins-most = 地雷確率は{ $risk }です。最後まで読み切ると、この手の勝率が最も高くなります。

## Patterns

pattern-one-number = 数字1つ
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-reduced-1-1 = 引き算の1-1
pattern-reduced-1-2 = 引き算の1-2
pattern-reduced-1-2-1 = 引き算の1-2-1
pattern-reduced-1-2-2-1 = 引き算の1-2-2-1
pattern-corner = 角
pattern-hole = 穴
pattern-overlap = 重なり
pattern-chain = 連鎖
pattern-suppose = 仮定
pattern-mine-count = 地雷の残数
pattern = 定石

## Learn

learn = 学習
offer-tutorial = 初めての方へ：1分で入門
shape-lesson = 1分で学ぶ
shape-lesson-offer = この形は初めてですか？
decline-tutorial = 入門は見ない
course = コース
practice = 練習
practise = 練習する
start-course = 開始：{ $title }
go-on-with = 次：{ $title }
lessons-done = 全{ $lessons }レッスン中{ $done }レッスン完了。好きな順で進められます。
practice-patterns = 定石別のエンドレス問題
your-weakest = 苦手
drills = 自分のミス
drills-detail = ゲーム中の不要な推測やミスが、身につくまで間隔を空けながら出題されます。
drills-due = 残り{ $count }問
drills-due-now = 出題中
drills-waiting = 出題待ち
drills-known = 習得済み
start-drills = ドリルを開始
drills-done = 今解くドリルはもうありません。
studying-games = ゲームを調べています… 残り{ $count }件
next = 次へ
skip = スキップ
done = 完了
previous-page = 前のページ
next-lesson = 次のレッスン
more-lessons = 他のレッスン
back-to-game = ゲームに戻る
solved = 正解数
clicks-left = 残りクリック
task-look = 盤面を試してから、次へ進みましょう。
task-open-one = 確実に安全なマスを1つ開きましょう。
task-open-all = 数字から安全と確定するマスをすべて開きましょう。
task-flag-all = 数字から確定する地雷すべてに旗を立てましょう。
task-clear = 推測なしでクリアしましょう。
task-clear-within = 推測なしで、{ $clicks }クリック以内にクリアしましょう。
task-guess = 確実に安全なマスはありません。最善のマスを選びましょう。
task-drill-safe = 丸で囲んだマスで手を誤りました。安全なマスを見つけましょう。
task-drill-mine = 丸で囲んだマスの手で、数字から分かる地雷を開きました。旗を立てましょう。
tiles-to-find = あと{ $count }マスです。
answer-right = 正解です。
answer-best-guess = それが最善手で、地雷確率は{ $risk }です。各マスの確率も表示しました。
answer-out-of-clicks = クリックを使い切りました。もっと短い手順があります。
answer-may-be-mine = そのマスは地雷かもしれません。表示中の配置でも、すべての数字が成り立ちます。地雷確率は{ $risk }です。
answer-may-be-safe = そのマスは地雷とは限りません。表示中の配置でも、すべての数字が成り立ちます。
answer-is-mine = そのマスは確実に地雷です。気にせず、別のマスを試しましょう。
answer-flag-it = そこは地雷なので、旗を立てます。{ $flag }
answer-is-safe = そのマスが地雷になることはありません。これは地雷の配置の一例です。
answer-reveal-it = そこは安全なので、旗はいりません。{ $open }
answer-better-guess = { $words }もっと良い手があります。
this-lesson-done = このレッスンは完了です。
tutorial-done = これで、クリアに必要なことは身につきました。
course-done = これが最後のレッスンでした。次は上級に挑戦しましょう。
to-open-click = マスはクリックで開きます。
to-open-right-click = マスは右クリックで開きます。
to-open-tap = マスはタップで開きます。
to-open-key = 矢印キーで移動し、{ $keys }で開きます。
to-open-gamepad = 方向キーで移動し、下のボタンで開きます。
to-flag-click = 旗はクリックで立てます。
to-flag-right-click = 旗は右クリックで立てます。
to-flag-hold = 旗は長押しで立てます。
to-flag-key = マスに移動し、{ $keys }で旗を立てます。
to-flag-gamepad = マスに移動し、左のボタンで旗を立てます。
to-chord-click = 数字をクリックするとコーディングできます。
to-chord-both-buttons = 数字の上で左右同時押しするとコーディングできます。
to-chord-tap = 数字をタップするとコーディングできます。
to-chord-key = 数字に移動し、{ $keys }でコーディングします。
to-chord-gamepad = 数字に移動し、下のボタンでコーディングします。

## Lesson files

fault-on-line = { $line }行目：{ $cause }
fault-too-long = レッスンの上限は{ $pages }ページ、{ $kibibytes } KiBです。
fault-no-title = レッスンは「lesson:」とタイトルで始めてください。
fault-no-page = レッスンにページがありません。show:、open:、open-all:、flag:、clear:、guess:のいずれかでページを始めてください。
fault-unexpected = 「{ $text }」はここには書けません。
fault-not-a-count = 「{ $text }」は整数ではありません。
fault-no-board = このページには盤面がありません。
fault-not-a-tile = 「{ $text }」はマスではありません。0～8、ドット、*、F、M、Sを使い、ページの文章は1行に収めてください。
fault-ragged = この行の長さは{ $found }ですが、最初の行は{ $expected }です。
fault-too-large = レッスンの盤面は、行も列も{ $max }までです。
fault-wrong-number = { $col }列目の数字が、周りの地雷と合いません。
fault-beside-zero = { $col }列目の0に未開のマスが接しています。本来なら開いているはずのマスです。
fault-unproven = { $col }列目のマスは、数字からは確定しません。
fault-no-answer = このページには、数字から確定する答えがありません。
fault-too-tangled = ここまでの盤面が複雑すぎて検証できません。盤面を小さくするか、レッスンを分けてください。
fault-no-need-to-guess = 確実に安全なマスがあるので、推測の必要はありません。
fault-too-few-clicks = { $clicks }クリックでクリアする手順は見つかりませんでした。
fault-other-idea = ここで最も簡単な解き方は「{ $idea }」で、レッスンの主題と異なります。

## Impossible positions

contradiction-number = { $row }行{ $col }列とその周りの数字に合う地雷の配置はありません。
contradiction-total = 地雷の総数が{ $mines }個では、これらの数字に合う配置がありません。

## No-guess boards

no-guess-not-found = 条件に合う推測なしの盤面は見つかりませんでした。地雷を減らすか、別の難しさや通常の盤面を試してください。
grade-easy = 簡単
grade-medium = 普通
grade-hard = 難しい

## Records

mode-classic = 通常
mode-fair = フェア
mode-strict = 厳格
mode-classic-detail = 推測を迫られて、負けることもあります。
mode-fair-detail = やむを得ない推測は必ず当たります。
mode-strict-detail = 不要な推測は必ず負けになります。
rules-too-large = フェアと厳格で遊べる盤面は{ $most }マスまでですが、この盤面は{ $tiles }マスです。
rules-set-aside = { $most }マスを超える盤面では、フェアと厳格は無効になります。
too-tangled-to-rule = この局面は複雑で数え切れないため、今の手は地雷の配置どおりに判定しました。
fair-guess = 確実に安全なマスはありません。フェアモードではこのとき、安全の可能性があるマスならどれを開いても安全です。
fair-guess-ringed = たとえば、丸印のマスを開きましょう。
fair-guess-by-place = たとえば、{ $row }行{ $col }列を開きましょう。
console-missed = その手の前には、確実に安全なマスがほかにありました：
mode-daily = デイリー
verdict-proven = 確定
verdict-forced-guess = やむを得ない推測
verdict-needless-guess = 不要な推測
verdict-blunder = ミス
record-damaged = この保存データは、破損しているか不完全です。
record-newer = このゲームは新しいバージョンのマインスイーパで保存されています（形式{ $version }）。開くにはアップデートしてください。

## Storage

storage-unavailable = ストレージを使えません（{ $cause }）。プレイは続けられますが、未保存のデータはゲームを閉じると失われます。
storage-full = ストレージがいっぱいです。プレイは続けられますが、空きを作るか書き出さないと、新しいデータはゲームを閉じると失われます。
storage-is-full = ストレージがいっぱいです
storage-has-room = 空きができたので、すべて保存しました。
storage-may-not-last = ブラウザが記録を消すことがあります。Safariは1週間開かないと消し、インストールしたアプリには引き継がれない場合があります。書き出すとコピーを残せます。
storage-may-not-last-in-frame = ほかのサイトのページ内では、Safariなどのブラウザが終了時に記録を消すことがあります。書き出すとコピーを残せます。
storage-newer = { $file }は新しいバージョンのマインスイーパのものなので、そのままにしてあります。使うにはアップデートしてください。
storage-damaged = { $file }は破損しているため、読み込みませんでした。{ $copy }として残してあります。
storage-damaged-settings = settings.tomlの{ $line }行目を読み取れませんでした。ほかの設定は読み込み、ファイルは{ $copy }として残してあります。
settings-unknown-key = settings.toml：「{ $key }」という設定はないため、無視しました。
settings-unknown-value = settings.toml：「{ $value }」は「{ $key }」に使えない値のため、無視しました。
storage-damaged-history = { $file }の一部が破損していたため、{ $copy }に残してあります。それ以外は読み込みました。
storage-restored = 「記録」から抜けていたゲーム{ $count }件を、リプレイから復元しました。
storage-no-replay = このゲームのリプレイは、もう残っていません。
storage-importing = 取り込み中
storage-exporting = 書き出し中
storage-deleting = リプレイを削除中
storage-deleted = リプレイを{ $count }件削除しました。
storage-export-left-out = { $file }は書き出しませんでした。読み取れないか、256 MiBを超えているか、テーマの外へのリンクです。
storage-imported = 取り込みました。「記録」に加わったゲームは{ $count }件、プレイ中のゲームは{ $saves }件、テーマは{ $themes }件です。
storage-import-unreadable = データ内のファイル{ $count }件は、破損しているか新しいバージョンのものだったため、取り込みませんでした。
storage-imported-replays = リプレイを{ $count }件追加しました。
storage-collected = 「記録」のコレクションにリプレイを{ $count }件追加しました。追加済みのものは{ $known }件でした。
storage-collected-unreadable = 正常なリプレイではないファイル{ $count }件を除外しました。
storage-import-full = ストレージがいっぱいのため、取り込みを中止しました。追加したゲームは{ $count }件、未保存のファイルは{ $left }件です。空きを作って、もう一度取り込んでください。
storage-import-failed = ストレージを使えないため（{ $cause }）、取り込みを中止しました。追加したゲームは{ $count }件、未保存のファイルは{ $left }件です。
storage-import-cut-short = 取り込みの途中でゲームが閉じられました。同じファイルをもう一度取り込むと、残りを追加できます。
storage-import-damaged = このデータは、破損しているか不完全です。何も取り込んでいません。
storage-import-newer = このデータは新しいバージョンのマインスイーパで書き出されています。取り込むにはアップデートしてください。
storage-import-too-large = このデータは{ $mebibytes } MiBを超えています。何も取り込んでいません。

## Language files

open-language = 言語ファイルを開く…
language-added = { $file }を言語に追加しました。
language-replace-question = 別の{ $file }がすでにあります。このファイルで置き換えますか？
language-replace = 置き換える
language-not-imported = 取り込んだデータに別の{ $file }がありました。今あるファイルを残します。
language-remove = { $file }を削除
language-removed = { $file }を削除しました。
language-unreachable = 言語をダウンロードできませんでした。接続を確認して、もう一度選んでください。それでも失敗する場合は、再読み込みしてください。
language-bad-name = 言語ファイルの名前は、it.ftlやpt-PT.ftlのように言語タグにしてください。
language-no-messages = このゲームのメッセージが入っていません。
language-syntax = メッセージとして読み取れないため、無視しました。
language-too-long = 参照先を含めると長すぎるため、無視しました。
language-unknown-message = 「{ $id }」はこのゲームのメッセージではないため、無視しました。
language-unknown-placeholder = 「{ $id }」に「{ $name }」という項目はないため、無視しました。

## Themes

theme-name-dark = ダーク
theme-name-light = ライト
theme-name-classic = クラシック
theme-name-contrast = ハイコントラスト
theme-name-meadow = 草原
theme-name-night-sea = 夜の海

## Theme editor

editor-colors = 色
editor-pictures = 画像
editor-sounds = 音
editor-share = 共有
editor-tiles = マス
editor-numbers = 数字
editor-marks = 印と地雷
editor-interface = 盤面の周り
editor-code = カラーコード
editor-code-detail = #4cc2a5の形式で入力
editor-hue = 色相
editor-saturation = 彩度
editor-lightness = 明度
editor-opacity = 不透明度
editor-pictures-detail = PNG、JPEG、WebP、GIF、BMP。マスには192ピクセルの正方形が合います。
editor-sounds-detail = MP3、FLAC、M4A、Ogg Vorbis、WAVで10秒まで。音楽は1曲まるごと使えます。
editor-replace = 「{ $name }」を変更
editor-replace-short = 変更…
editor-hear = 「{ $name }」を試聴
editor-awaited = ファイルを選ぶか、ここにドロップ
editor-name = 名前
editor-author = 作者
editor-license = ライセンス
editor-export = zipで書き出す
editor-folder = フォルダーを開く
editor-no-warnings = 見づらいところはありません。
editor-more-warnings = ほか{ $count }件は「共有」で確認できます。
part-covered = 未開のマス
part-pressed = 押したマス
part-open = 開いたマス
part-number = 数字の{ $number }
part-flag = 旗
part-mine-mark = 地雷マーク
part-question = ？マーク
part-mine = 地雷
part-exploded = 爆発したマス
part-wrong-flag = 間違った旗
part-background = 背景
part-frame = フレーム
part-logo = ロゴ
part-hex-covered = 未開の六角形
part-hex-pressed = 押した六角形
part-hex-open = 開いた六角形
part-faces = 顔
part-digits = カウンターの数字
part-flag-frames = 旗のアニメーション
part-explosion-frames = 爆発
part-win-particles = 勝ちのエフェクト
part-loss-particles = 負けのエフェクト
color-background = 背景
color-frame = フレーム
color-hover = ポインターの下
color-panel = カード
color-control = ボタン
color-outline = 輪郭線
color-text = 文字
color-text-muted = 補足の文字
color-accent = アクセント
color-on-accent = アクセント上の文字
color-danger = 危険
color-success = 成功
color-warning = 警告
sound-reveal = マスが開く
sound-cascade = 領域が開く
sound-mark = 印を付ける
sound-unmark = 印を外す
sound-chord = コーディング
sound-hint = ヒント
sound-loss = 負け
sound-win = 勝ち
sound-button = ボタン
sound-music = BGM

## Themes that do not load

theme-unknown = 「{ $name }」というテーマはありません。使えるテーマは{ $known }です。
theme-circle = テーマの継承が循環しています：{ $circle }
theme-not-found = そのファイルやフォルダーはありません。
theme-unreadable = 読み取れません：{ $detail }
theme-edit-by-hand = theme.tomlに誤りがあるか、エディターでは追記できない書き方です。テキストエディターで変更してください。
theme-not-fetched = まだダウンロードされていません。一度このテーマを選んでください。
theme-unreachable = テーマをダウンロードできませんでした。接続を確認して、もう一度選んでください。それでも失敗する場合は、再読み込みしてください。
theme-not-a-file = 通常のファイルではありません。
theme-not-a-theme = テーマに使えるのは、フォルダー、zipファイル、Minesweeper Xのスキン（BMPかPNG）です。これはどれにも当てはまりません。
theme-not-a-skin = Minesweeper Xのスキンは144×122ピクセルか、同じ比率でそれより大きい画像です。この画像は{ $width }×{ $height }です。
theme-no-manifest = theme.tomlが入っていません。
theme-missing-file = テーマにファイル「{ $path }」がありません。
theme-outside = 「{ $path }」はテーマのフォルダーの外を指しています。ファイルをフォルダー内にコピーし、そこからのパスで指定してください。
theme-huge-file = ファイルが{ $max } MiBを超えています。
theme-huge-archive = 展開後のテーマが{ $max } MiBを超えています。
theme-huge-picture = 画像が{ $width }×{ $height }ピクセルあります。上限は1辺{ $max }ピクセルです。
theme-bad-archive = zipファイルが破損しているか、パスワード付きか、特殊な圧縮方式です。
theme-bad-picture = PNG、JPEG、WebP、GIF、BMPの画像ではないか、壊れています。
theme-other-picture = このファイルは{ $format }です。画像はPNG、JPEG、WebP、GIF、BMPで保存してください。
theme-bad-sound = MP3、FLAC、M4A、Ogg Vorbis、WAVの音ではないか、空か壊れています。
theme-other-sound = このファイルは{ $format }です。音はMP3、FLAC、M4A、Ogg Vorbis、WAVで保存してください。
theme-bad-font = ラテン文字を含むTrueTypeやOpenTypeのフォントではないか、破損しています。
theme-uneven-strip = この画像は同じ大きさのコマを横に{ $cells }個並べるため、幅が{ $cells }で割り切れる必要があります。現在は{ $width }×{ $height }ピクセルです。
theme-uneven-sequence = この画像は正方形のコマを横に最大{ $max }個並べるため、幅が高さの1～{ $max }倍である必要があります。現在は{ $width }×{ $height }ピクセルです。
theme-long-sound = 音声が{ $max }秒を超えています。
theme-syntax = 各設定は1回ずつ、key = "value"のように引用符を付けて書いてください（{ $detail }）。
theme-key-too-long = このキーはドットが多すぎます。
theme-no-version = ファイルは次の行で始めてください：version = { $version }
theme-newer = このテーマの形式はバージョン{ $found }ですが、このゲームが読めるのはバージョン{ $version }までです。ゲームをアップデートしてください。
theme-unknown-key = 「{ $key }」というキーはありません。ここで使えるキーは{ $known }です。
theme-wants-section = 「{ $key }」は見出しです。単独の行に[{ $key }]と書いてください。
theme-wants-text = 「{ $key }」には、引用符で囲んだテキストを指定してください。
theme-wants-color = 「{ $key }」には、"#4cc2a5"のような色を指定してください。
theme-wants-number = 「{ $key }」には、0～{ $max }の整数を指定してください。
theme-wants-switch = 「{ $key }」には、trueかfalseを引用符なしで指定してください。
theme-wants-picture = 「{ $key }」には画像が必要です。画像を指定するか、この行を削除してください。
theme-wants-fewer = 「{ $key }」のファイルが多すぎます。上限は{ $max }個です。

## Themes that could be better

theme-not-utf8 = 読み取れない文字があります。ファイルをUTF-8で保存してください。
theme-faint-text = 「{ $ground }」に対する「{ $ink }」のコントラスト比は{ $ratio }:1です。文字には{ $min }:1が必要です。
theme-faint-number = マスに対する数字の{ $number }のコントラスト比は{ $ratio }:1です。数字には{ $min }:1が必要です。
theme-same-tiles = 未開のマスと開いたマスが見分けにくくなっています。
theme-faint-flag = 旗がマスと見分けにくくなっています。
theme-same-numbers = 数字の{ $first }と{ $second }がほぼ同じ色です。
theme-merging-numbers = 数字の{ $first }と{ $second }の色は、{ $kind }のプレイヤーには同じに見えます。
theme-protanopia = 1型色覚（P型）
theme-deuteranopia = 2型色覚（D型）
theme-tritanopia = 3型色覚（T型）

## The theme command

help-theme = テーマの一覧表示、作成、検査、パッケージ化
help-theme-list = 内蔵テーマと自分のテーマを一覧表示
help-theme-new = データフォルダーに自分のテーマを作成
help-theme-check = テーマの誤りや見づらい箇所を検出
help-theme-pack = テーマを配布用のzipに書き出し
help-arg-from = コピー元のテーマ（既定はdark）
help-arg-zip = 書き出し先（既定はNAME.zip）
help-arg-theme-name = テーマとそのフォルダーの名前
theme-row = { $name }  { $about }
theme-error = エラー：{ $problem }
theme-bad-name = 「{ $name }」はテーマ名に使えません。文字、数字、スペース、-、_で{ $max }文字以内にし、先頭は文字か数字にしてください。Windowsの予約名は使えません。
theme-taken = 「{ $name }」というテーマはすでにあります。別の名前にしてください。
theme-zip-exists = { $file }はすでにあります。上書きするか別のファイルに書き出すには、--outで指定してください。
theme-cannot-create = { $folder }を作成できません：{ $detail }
theme-created = { $folder }を作成しました
theme-next-step = 「設定 > テーマ」で「{ $name }」を選び、そのフォルダーのファイルを編集してください。保存するたびにゲームに反映されます。
theme-failed = 「{ $name }」にはエラーが{ $errors }件あり、読み込めません。
theme-passed = 「{ $name }」に{ $warnings ->
        [0] エラーや警告はありません。
       *[other] エラーはありません。警告は{ $warnings }件です。
    }

## Files and the clipboard

file-problem = { $file }：{ $cause }
file-problem-on-line = { $file }の{ $line }行目：{ $cause }
file-over-kib = ファイルが{ $max } KiBを超えています。
file-unwritable = 変更できません：{ $detail }
platform-too-large = 「{ $name }」は大きすぎて開けません。上限は{ $max } MiBです。
platform-too-many-files = 「{ $name }」のファイルは{ $max }個を超えており、テーマとしては多すぎます。
platform-no-file-manager = ファイルマネージャーを起動できませんでした。フォルダーの場所：{ $path }
platform-unreadable = 「{ $name }」を読み取れませんでした：{ $cause }
platform-no-file-dialog = このデスクトップにはファイル選択画面がありません。ファイルをウィンドウにドロップするか、コマンドラインで指定してください。
platform-no-file-dialog-or-drop = このデスクトップにはファイル選択画面がありません。ファイルをコマンドラインで指定してください。
platform-saved = { $path }に保存しました
platform-not-saved = { $path }を保存できませんでした：{ $cause }
platform-clipboard-empty = クリップボードにテキストも画像もありません。
platform-clipboard-failed = クリップボードを読み取れませんでした：{ $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = 推測なしの盤面、理由までわかるヒント、リプレイを備えたマインスイーパです。
page-loading = 読み込み中…
page-starting = 起動中…
page-reload = 再読み込み
page-no-script = このゲームにはJavaScriptが必要です。有効にしてから再読み込みしてください。
page-no-webgl = このゲームにはWebGL2が必要です
page-no-webgl-advice = ブラウザーの設定でハードウェアアクセラレーションを有効にするか、新しいブラウザーを試してください。
page-no-wasm = このブラウザーではゲームを実行できません
page-no-wasm-advice = WebAssemblyが有効な、新しいブラウザーが必要です。
page-download-failed = ゲームをダウンロードできませんでした
page-download-failed-advice = 接続を確認して、もう一度試してください。
page-crashed = ゲームが停止しました
page-crashed-advice = 問題が発生しました。再読み込みすると、最後に保存したところから続けられます。
page-graphics-lost = ブラウザーのグラフィックスがリセットされました
page-graphics-lost-advice = 再読み込みすると、最後に保存したところから続けられます。
page-open-title = 盤面、リプレイ、レッスン、テーマ、言語を開く
page-open = ファイルを選択
page-copy-title = このテキストをコピー
page-copy = コピー
page-share = 送る
page-cancel = キャンセル

## Board and replay files

file-empty = ファイルが空です。
file-too-long = ファイルが上限の{ $limit } MiBを超えているため、開けません。
file-unrecognized = 共有コードでも、テキストの盤面でも、完全なMBF、ABF、AVF、MVF、RMV、EVF、RAWVFファイルでもありません。破損しているか、未対応の形式の可能性があります。
file-picture = これは画像です。局面を読み取るには、ウィンドウで開くか、「minesweeper analyze」に渡してください。
file-is-position = これは局面で、地雷の位置は含まれていません。「minesweeper analyze」に渡すか、ウィンドウで開いてください。
file-is-board = これは局面ではなく、地雷の位置を含む盤面です。「minesweeper inspect」に渡すか、プレイしてください。
file-is-replay = これは局面ではなく、リプレイです。「minesweeper review」か「minesweeper inspect」に渡すか、再生してください。
file-is-finished-game = このゲームは終了しているため、解析するものがありません。終了前の行か保存データを指定してください。
link-without-board = このリンクには盤面が含まれておらず、リンク先からのダウンロードも行いません。そのページで盤面を保存し、ファイルを開いてください。
tatham-seed-only = このSimon Tatham’s Minesのゲームには、まだ地雷がありません。そちらで一度クリックしてから、Game > SpecificでゲームIDをコピーしてください。
tatham-other-puzzle = これはSimon Tathamの別のパズルの保存データです。開けるのはMinesだけです。
unwritable-not-started = マスを1つも開いていないため、書き出すリプレイがありません。
unwritable-too-large = EVFで扱える盤面は255x255までですが、この盤面は{ $size }です。RAWVFを使ってください。
unwritable-too-long = このゲームはイベントが多すぎて、その形式では書き出せません。
file-damaged = この{ $format }ファイルは読み取れません。{ $cause }
file-truncated = 途中で終わっています。
file-version = バージョン{ $version }には対応していません。
file-other-rules = 別のルールでプレイされたゲームです。
file-mines = 盤面の外にある地雷、重複した地雷、または欠けている地雷があります。
file-event = 不明なイベント（コード{ $code }）があります。
file-too-many-events = イベントが{ $max }件を超えています。
file-field = { $field }フィールドがないか、正しくありません。
file-line = { $line }行目が破損しています。
file-too-large-for-mbf = MBFで扱える盤面は255x255までです。{ $size }は扱えません。
code-mistyped = この共有コードは、誤りがあるか途中で切れています。もう一度全体をコピーしてください。
code-newer = この共有コードは、誤りがあるか新しいバージョンのゲームのものです。
grid-ragged = { $line }行目は{ $found }マスですが、ほかの行は{ $expected }マスです。
grid-not-a-board-tile = { $line }行目の{ $col }マス目：「{ $character }」はマスではありません。地雷には「*」、安全なマスには「.」を使ってください。
grid-not-a-position-tile = { $line }行目の{ $col }マス目：「{ $character }」は局面のマスではありません。開いたマスには0～8、未開のマスには「.」を使ってください。
grid-header-size = { $line }行目ではサイズが{ $stated }となっていますが、実際は{ $found }です。
grid-header-mines = { $line }行目では地雷が{ $stated }個となっていますが、盤面には{ $found }個あります。
grid-too-many-rows = マス目の行数が、盤面の上限の{ $max }行を超えています。
grid-no-mines = 盤面に地雷がありません。地雷は「*」で書いてください。
grid-no-position = 局面が見つかりません。開いたマスは0～8、未開のマスは「.」で、1行ずつ書いてください。
grid-no-mine-total = 局面に地雷の総数が書かれていません。--mines Nを付けるか、先頭に30x16x99のような行を加えてください。
grid-ruled-line = { $line }行目は、マスの行か罫線か判別できません。削除するか、安全なマスをドットで書いてください。
grid-column-numbers = { $line }行目は、マスの行か列番号か判別できません。削除するか、30x16x99のように幅、高さ、地雷数を書いた行を先頭に加えてください。
grid-row-numbers = { $line }行目以降の端の数字は、マスか行番号か判別できません。削除するか、30x16x99のように幅、高さ、地雷数を書いた行を先頭に加えてください。
grid-empty-cell = { $line }行目に、マスかどうか判別できない空のセルがあります。空白のマスは0として、すべてのマスを書いてください。
grid-sign = { $line }行目の記号は、空のマスとも未開のマスとも読めます。空のマスは0、旗はFと書いてください。
grid-crowded-cell = { $line }行目に、2文字以上の数が入ったセルがあります。1マスにつき1文字で書いてください。
grid-gap = { $line }行目は、上のマス目の続きか別のマス目の始まりか判別できません。間の空行を削除するか、2つ目の上にタイトルを付けてください。
grid-second = { $line }行目から2つ目の盤面が始まっています。盤面は1つずつ指定してください。
grid-too-many = 1つのファイルに入れられるマス目は{ $max }面までですが、{ $line }行目からさらに始まっています。
puzzle-fault-unrecognized = これはパズルのファイル、コード、リンクでも、HexcellsやTametsiのレベルでもありません。
puzzle-fault-too-many = 1つのファイルや貼り付けに入れられるパズルは{ $max }問までです。
puzzle-fault-too-large = パズルの盤面は、行も列も{ $max }までです。
puzzle-fault-too-many-areas = パズルのエリアは{ $max }個までです。
puzzle-fault-newer = このパズルの形式は新しく、このバージョンのゲームでは読めません。
puzzle-fault-malformed = ここに誤り、不足、または重複があります。
puzzle-fault-not-a-tile = 「{ $text }」はマスではないか、ここには置けません。
puzzle-fault-ragged = この行の長さは{ $found }ですが、正しくは{ $expected }です。
puzzle-fault-rows = 行の数は{ $found }ですが、正しくは{ $expected }です。
puzzle-fault-no-board = このパズルには盤面がありません。
puzzle-fault-misplaced-clue = この手がかりは盤面に収まらないか、数字を置く場所がふさがっています。
puzzle-fault-false-run = ここの手がかりは、地雷が連続しているかどうかが実際と違います。
puzzle-fault-off-grid = このレベルは開けません。マスが正方形または六角形の1つのマス目に並んでいません。
puzzle-fault-other-neighbors = このレベルは開けません。ここの数字が数えるマスは、このゲームのどの形とも合いません。

## Options, as flags and in the page's address

option-not-one-of = 「{ $text }」は使えません。{ $choices }を指定してください。
option-not-a-size = 「{ $text }」はサイズではありません。30x16のように幅と高さを書いてください。
option-not-a-date = 「{ $text }」は日付ではありません。2026-12-31のように年月日を書いてください。
option-not-a-tile = 「{ $text }」はマスではありません。3,4のように行と列を書いてください。
option-not-a-number = 「{ $text }」は{ $min }～{ $max }の整数ではありません。
option-generator = このバージョンのゲームに、ジェネレーター「{ $text }」はありません。最新は{ $newest }です。
option-level-or-size = レベルを指定するか、サイズと地雷数の両方を指定してください。
option-in-address = リンクの「{ $key }」が正しくありません。{ $cause }

## Command line: errors

cli-error = エラー：{ $cause }
cli-warning = 警告：{ $problem }
cli-in-file = { $file }：{ $cause }
cli-standard-input = 標準入力
cli-no-such-file = そのファイルはありません。
cli-is-a-folder = ファイルではなくフォルダーです。
cli-cannot-read = 読み取れません：{ $cause }
cli-cannot-write = 出力を書き込めません：{ $cause }
cli-no-mines-yet = マスを1つも開いていないため、このゲームにはまだ地雷がありません。
cli-is-puzzle = これはパズルです。「minesweeper puzzle solve」に渡すか、ウィンドウで開いてください。
cli-no-such-row = { $number }行目はありません。行は1～{ $max }です。
cli-no-such-column = { $number }列目はありません。列は1～{ $max }です。
usage-see-help = 使い方を見るには--helpを付けてください。
usage-value = { $option }：{ $cause }
usage-no-value = { $option }には値が必要です。
usage-takes-no-value = { $option }に値は指定できません。
usage-unexpected = 「{ $text }」はここでは使えません。
usage-unknown-command = 「{ $text }」はコマンドでもファイルでも共有コードでもありません。
usage-repeated = { $option }が2回以上指定されています。
usage-conflict = { $option }と{ $other }は同時に使えません。
usage-missing = 次の指定も必要です：{ $option }
usage-missing-command = ここにはコマンドが必要です。
usage-not-text = 有効なUnicodeではない引数があります。
usage-suggestion = { $problem }もしかして{ $suggestion }ですか？
usage-options-before-command = コマンドを先に、オプションを後に書いてください。例：minesweeper console --level expert

## Command line: help

help = マインスイーパ。コマンドを省略すると、ゲームのウィンドウを開きます。
help-console = ターミナルでプレイ
help-generate = 新しい盤面を出力
help-inspect = 盤面、リプレイ、共有コードの内容を表示
help-convert = 盤面やリプレイを別の形式に変換
help-analyze = 各マスの地雷確率と最善手を計算
help-puzzle = 定石の練習用の局面を出力
help-puzzle-make = 論理だけで解ける新しいパズルを出力
help-puzzle-solve = パズルが論理で解けるかどうかと、その難しさを表示
help-puzzle-campaign = 内蔵のパズルを一覧表示
help-review = リプレイの各手を判定
help-autoplay = ソルバーにプレイさせて勝利数を集計
help-completions = シェルの補完スクリプトを出力
help-help = コマンドのヘルプを表示
help-heading-usage = 使い方：
help-heading-commands = コマンド
help-heading-arguments = 引数
help-heading-options = オプション
help-heading-game = 盤面
help-heading-general = 全般
help-heading-examples = 例
help-arg-level = beginner（既定）、intermediate、expert、evilのいずれか
help-arg-size = 幅と高さ（2x2～1000x1000）
help-arg-mines = 地雷の個数、またはマス数に対する割合
help-arg-shape = square（既定）、hex、knight、crossのいずれか
help-arg-wrap = 左端と右端、上端と下端をつなげる
help-arg-board = ファイルや共有コードの盤面をそのまま使用
help-arg-seed = オプション、シード、初手が同じなら同じ盤面になります
help-arg-first-click = opening（既定）は周りのマスも安全、safeはそのマスだけ安全
help-arg-no-guess = 論理だけで解ける盤面
help-arg-grade = 推測なしの盤面の難しさ（easy、medium、hard）
help-arg-fair = 確実に安全なマスがないとき、推測は安全になります
help-arg-strict = 確実に安全なマスがあるとき、推測は地雷になります
help-arg-three-bv = 3BVがこの範囲の盤面（練習用）
help-arg-player-name = リプレイ内の名前の代わりに使うプレイヤー名
help-arg-duel = CPUと地雷を取り合う（easy、medium、hard）
help-arg-source = 盤面かリプレイのファイル（-で標準入力）、共有コード、またはリンク
help-arg-to = リプレイはevf、rawvf、challenge、その盤面はmbf、text、codeのいずれか
help-arg-record = 検討や再生用に、各ゲームをこのフォルダーに保存
help-arg-generator = ジェネレーターのバージョン：1または2
help-arg-document = 盤面かリプレイのファイル（-で標準入力）、共有コード、またはリンク。ウィンドウではレッスンや、追加するテーマ・言語も指定できます
help-arg-theme = テーマの名前、フォルダー、またはzipファイル
help-arg-daily = 今日のデイリーをプレイ
help-arg-trace = ウィンドウのレイアウトをJSONで出力（テストドライバー用）
help-arg-json = JSONで出力（1行に1オブジェクト）
help-arg-start = 初手の位置（既定は盤面の中央）
help-arg-first-tile = 初手の位置（既定は左上の隅）
help-arg-count = 盤面の数（シードは連番）
help-arg-pattern = 最も簡単な解き方となる定石（既定は各定石を順番に）
help-arg-puzzle-seed = 定石とシードが同じなら同じ局面になります
help-arg-puzzle-count = 局面の数（シードは連番）
help-arg-list = 定石の名前を一覧表示
help-arg-puzzles = パズルのファイル（HexcellsやTametsiも可、-で標準入力）、パズルのコード、またはリンク
help-arg-make-size = 幅と高さ（既定は8x8）
help-arg-make-clues = 手がかりの種類をカンマ区切りで：number, unknown, liar, heavy, wide, line, area, runs（既定はnumber）
help-arg-make-grade = easy、medium（既定）、hard、extremeのいずれか
help-arg-make-seed = オプションとシードが同じなら同じパズルになります
help-arg-make-count = パズルの数（シードは連番）
help-arg-format = text（既定）、mbf、codeのいずれか
help-arg-position = テキスト形式の局面（-で標準入力）、そのコード、またはスクリーンショット
help-arg-total = 地雷の総数（先頭の30x16x99のような行からも、標準レベルのスクリーンショットからもわからない場合）
help-arg-whole = 切れて見えても、スクリーンショットに盤面全体が写っているものとする
help-arg-replay = リプレイのファイル（-で標準入力）
help-arg-games = プレイするゲーム数
help-arg-threads = スレッド数（既定はコア数と同じ）
help-arg-shell = bash、elvish、fish、powershell、zshのいずれか
help-arg-lang = en、de、pt-BRなどの言語タグ（既定はゲームの設定、なければシステムの設定）
help-arg-data-dir = 設定、ゲーム、テーマの保存先（MINESWEEPER_DATA_DIRでも指定可）
help-arg-help = このヘルプを表示
help-arg-version = バージョンを表示

## Console game

# What a player may type, in lower case, with spaces between other spellings. English always works.
console-word-hint = ヒント ひんと
console-word-help = ヘルプ へるぷ
console-word-quit = 終了 しゅうりょう
console-menu =
    マインスイーパ
      1  プレイ
      0  終了
      2  中級
      3  上級
      4  超上級
console-menu-again = プレイするには1〜4、終了するには0を入力してください。
console-welcome = 「3 4」のように行と列を入力すると、マスが開きます。詳しくは「ヘルプ」と入力してください。
console-help =
    行 列       マスを開く（開いた数字ならコーディング）
    f 行 列     旗（F）を立てる／外す
    m 行 列     地雷マーク（M）を付ける／外す
    ? 行 列     ？マーク（?）を付ける／外す
    ヒント      次の一手と理由を表示
    ヘルプ      この一覧を表示
    q           終了
console-duel-help = 3 4のように行と列を入力します。qで終了します。Aはあなたの地雷、BはCPUの地雷です。
console-duel-only-tiles = デュエルには印もヒントもありません。行と列を入力してください。
console-duel-taken = { $row }行{ $col }列はすでに開いています。
console-duel-score = あなた（A）：{ $own }。CPU（B）：{ $theirs }。
console-mines-left = 残りの地雷：{ $mines }
console-start-here = 残りの地雷：{ $mines }。{ $row }行{ $col }列から始めてください。
console-won = クリア！ タイム：{ $seconds }秒、3BV：{ $bv }
console-lost = 負けました。「X」は踏んだ地雷、「*」はほかの地雷、「!」は間違った印です。
console-empty-line = 何も入力されていません。行と列、または「ヘルプ」を入力してください。
console-unknown-command = 「{ $text }」はコマンドではありません。「ヘルプ」と入力すると一覧を表示します。
console-not-a-number = 「{ $text }」は行や列の番号ではありません。
console-two-numbers = マスの指定には行と列の2つの数が必要ですが、入力された数は{ $found }個です。
console-already-open = { $row }行{ $col }列はすでに開いています。
console-marked = { $row }行{ $col }列には印が付いています。開くには印を外してください。
console-no-chord = { $row }行{ $col }列ではコーディングできません。周りに数字と同じ数の印と、まだ開けるマスが必要です。
console-ordinary-instead = { $cause }もう一度マスを開くと通常の盤面で遊べます。終了するにはqを入力してください。
console-first-reveal = 最初に開くマスは必ず安全です。{ $row }行{ $col }列を試しましょう。
console-marked-start = この盤面の開始位置は{ $row }行{ $col }列です。

## Command line: results

generate-progress = 生成中
generate-seed = シード{ $seed }、初手は{ $row }行{ $col }列です。
generate-one-mbf = MBFファイルに入る盤面は1つなので、--format mbfと--countは同時に使えません。
convert-to-terminal = { $format }形式はテキストではありません。「> game.{ $format }」のようにファイルへ出力してください。
convert-needs-replay = これは盤面なので、リプレイとして書き出す手がありません。mbf、text、codeのいずれかに変換してください。
generate-mbf-to-terminal = MBFはバイナリ形式です。ファイルへ出力してください。例：minesweeper generate --format mbf > board.mbf
generate-too-large-for-code = 共有コードにできる盤面は100x100までです。{ $size }は扱えません。
inspect-board =
    形式：{ $format }
    サイズ：{ $width }x{ $height }
    地雷：{ $mines }
    3BV：{ $bv }
    オープニング：{ $openings }
inspect-start = 開始位置：{ $row }行{ $col }列
inspect-code = 共有コード：{ $code }
inspect-player = プレイヤー：{ $player }
outcome-won = 勝ち
outcome-lost = 負け
outcome-unfinished = 未完了
inspect-replay =
    結果：{ $outcome }
    タイム：{ $seconds }秒
    解いた3BV：{ $solved }
    クリック：左{ $left }回、右{ $right }回、コーディング{ $chord }回
analyze-progress = 解析中
analyze-hint = { $action }{ $why }
analyze-clues = 使った数字（行と列）：{ $clues }
analyze-estimate = この局面は複雑で正確には数え切れないため、確率は推定値です。
analyze-no-total = 地雷の総数が不明なため、数字から証明できることだけを示します。総数は--minesで指定してください。
analyze-no-move = 残っている手はありません。未開のマスはすべて印の付いた地雷です。
autoplay-progress = プレイ中
autoplay-result = { $games }戦{ $wins }勝：勝率{ $rate }（95%区間：{ $low }～{ $high }）、所要時間{ $seconds }秒
autoplay-seed = シード：{ $seed }
cli-puzzle-sides = 新しいパズルは行も列も{ $min }～{ $max }です。{ $size }にはできません。
cli-puzzle-not-made = シード{ $seed }では、条件に合うパズルが見つかりませんでした。盤面を大きくするか、手がかりを変えるか、難しさを下げてください。
cli-puzzle-counts = マス：{ $tiles }、地雷：{ $mines }
cli-puzzle-solved = 論理で解けます。難しさ：{ $grade }
cli-puzzle-stuck = 推測が必要です。確定できないマス（行と列）：{ $tiles }
cli-puzzle-too-tangled = 複雑すぎて、論理で解けるかどうか判定できません。
review-command-not-a-replay = これはリプレイではなく盤面なので、検討する手がありません。
review-command-too-large = 検討できるのは、{ $max }マスまでの盤面のゲームだけです。
review-command-certain = { $seconds }秒  { $row }行{ $col }列：{ $verdict }
review-command-guess = { $seconds }秒  { $row }行{ $col }列：{ $verdict }、地雷確率{ $risk }
review-command-estimate = { $seconds }秒  { $row }行{ $col }列：{ $verdict }、推定地雷確率{ $risk }
review-command-total = { $verdict }：{ $count }

## The course

lesson-tutorial = 1分で入門
lesson-tutorial-1 = 数字は、接している地雷の数です。印のある地雷を避けて、チェックのマスを開きましょう。{ $open }
lesson-tutorial-2 = 角の1に接する未開のマスは1つだけなので、そこが地雷です。旗を立てましょう。{ $flag }
lesson-tutorial-3 = どの1も旗に接しているので、周りにほかの地雷はありません。1に接する未開のマスを2つとも開きましょう。
lesson-tutorial-4 = 今度は自分で。未開のマスに1つしか接していない1を見つけて、そのマスに旗を立てましょう。
lesson-tutorial-5 = 旗の間の2は、地雷が2個ともそろっています。周りの残りをまとめて開く操作がコーディングです。{ $chord }
lesson-tutorial-6 = 地雷のないマスをすべて開けばクリアです。一番下の1から始めましょう。行き詰まったら「ヒント」をどうぞ。

chapter-basics = 数字・旗・コーディング
lesson-numbers = 数字を読む
lesson-numbers-1 = 数字は、斜めも含む周りの8マスにある地雷の数です。2は印のある地雷の両方に接しています。空白は地雷に接していません。
lesson-numbers-2 = 一番上の2に接する未開のマス（まだ開いていないマス）は2つだけです。地雷は2個必要なので、どちらも地雷です。
lesson-numbers-3 = すぐ下の2も、同じ2個の地雷に接しています。地雷がそろい、満たされた状態です。だから残るチェックのマスは安全です。
lesson-numbers-4 = 必要な地雷の数だけ未開のマスが残っている数字を見つけて、それらのマスに旗を立てましょう。{ $flag }
lesson-numbers-5 = 満たされた数字を見つけて、周りのほかのマスを開きましょう。{ $open }
lesson-flags = 地雷に旗を立てる
lesson-flags-1 = 旗は「ここは地雷」というメモです。印のある地雷に旗を立ててみましょう。{ $flag }
lesson-flags-2 = 旗のマスも数に入ります。上の3に接するのは、旗2本と未開のマスがあと1つだけ。そこが3個目の地雷です。
lesson-flags-3 = 旗は、数字から確定する地雷にだけ立てましょう。ここでは2個見つかります。
lesson-safe-tiles = 安全なマスを探す
lesson-safe-tiles-1 = 1個の地雷が複数の数字を満たすこともあります。ここではどの1も旗に接しているので、周りのほかのマスはすべて安全です。
lesson-safe-tiles-2 = 旗に接している数字を1つずつ見ましょう。満たされていれば、周りのほかのマスを開きます。
lesson-safe-tiles-3 = 今回は旗がありません。まず地雷を見つけ、それで満たされる数字を探して、安全なマスを開きましょう。
lesson-chords = コーディング
lesson-chords-1 = 旗がそろった数字でコーディングすると、周りの残りがまとめて開きます。上の2で試しましょう。{ $chord }
lesson-chords-2 = 満たされた数字でコーディングして、安全なマスを開きましょう。実戦では、旗が間違っていると地雷を踏むこともあるので注意してください。
lesson-chords-3 = 角の地雷に旗を立て、その隣の1でコーディングしましょう。そのままクリアまで続けてください。
lesson-chords-4 = 次は少し大きな盤面です。旗を立て、コーディングし、新しく出た数字を読んでいきましょう。

chapter-patterns = 基本の定石
lesson-one-one = 1-1の定石
lesson-one-one-1 = 一直線に並んだ未開のマスを壁と呼びます。左端の1は壁の2マスに接しています。片方は地雷ですが、どちらでしょう？
lesson-one-one-2 = どちらにしても、隣の1もその地雷に接して満たされます。だから3つ目のマスは安全です。これが1-1の定石です。
lesson-one-one-3 = 未開のマスが2つしかない1と、その隣の1を見つけましょう。隣の1の3つ目のマスを開きます。
lesson-one-one-4 = この定石は、盤面の端でなくても使えます。未開のマスが2つだけの1なら、どこでもかまいません。
lesson-one-one-5 = 両端から定石を使ってみましょう。数字から安全と確定するマスをすべて開いてください。
lesson-one-two = 1-2の定石
lesson-one-two-1 = この壁では、左の1と隣の2に共通のマスが2つあります。地雷はその片方だけなので、2の3つ目のマスは地雷です。
lesson-one-two-2 = 中央の2と1を見てください。2の先のマスは地雷です。2のもう1個の地雷が必ず1を満たすので、1の先のマスは安全です。
lesson-one-two-3 = 同じまっすぐな壁に面した1と2を見つけて、1の先のマスを開きましょう。
lesson-one-two-4 = 今度は、2の先の地雷に旗を立てましょう。
lesson-one-two-one = 1-2-1の定石
lesson-one-two-one-1 = 中央の3つの数字は1-2-1で、1-2が2組あります。それぞれ2の先が地雷になるので、両方の1の正面が地雷です。
lesson-one-two-one-2 = この2個の地雷で、3つの数字はすべて満たされます。2の正面のマスも、両端の先のマスも安全です。
lesson-one-two-one-3 = 1-2-1を見つけて、2個の地雷に旗を立てましょう。
lesson-one-two-two-one = 1-2-2-1の定石
lesson-one-two-two-one-1 = 壁沿いの1-2-2-1は、2組の1-2が背中合わせになった形です。それぞれの2の正面が地雷になります。
lesson-one-two-two-one-2 = その地雷で4つの数字はすべて満たされるので、周りのほかのマスは安全です。

chapter-reduction = 引き算
lesson-reduce = 旗の分を引く
lesson-reduce-1 = 3は旗2本に接しているので、必要な地雷はあと1個。つまり1と読めます。わかっている地雷の分を引くことを、引き算と呼びます。
lesson-reduce-2 = 4は旗3本に接しているので、引き算すると1です。ほかに未開のマスは1つだけなので、そこが地雷です。
lesson-reduce-3 = それぞれの数字から旗の分を引いて、まだ足りない地雷に旗を立てましょう。
lesson-reduce-4 = 引き算して0になる数字は、満たされています。安全なマスをすべて開きましょう。
lesson-reduced-one-one = 引き算の1-1
lesson-reduced-one-one-1 = 定石は旗の陰にも隠れています。旗のすぐ下の2は、旗1本に接しています。その分を引くと1です。
lesson-reduced-one-one-2 = 下の1と合わせると1-1になります。一番下の1の地雷が2も満たすので、2の3つ目のマスは安全です。
lesson-reduced-one-one-3 = 数字から旗の分を引いて1-1を探し、安全なマスを開きましょう。
lesson-reduced-one-two = 引き算の1-2
lesson-reduced-one-two-1 = 3とその下の2は、それぞれ旗1本に接しています。その分を引くと、壁沿いの2と1になります。
lesson-reduced-one-two-2 = つまり1-2と同じです。3の先のマスは地雷で、2の先のマスは安全です。
lesson-reduced-one-two-3 = 引き算して1-2を見つけ、安全なマスを開きましょう。
lesson-reduced-one-two-one = 引き算の1-2-1
lesson-reduced-one-two-one-1 = 壁沿いの数字は2-2-2ですが、両端の2はそれぞれ旗に接しています。その分を引くと1-2-1です。
lesson-reduced-one-two-one-2 = 普通の1-2-1と同じく、両端の数字の正面が地雷で、ほかの3マスは安全です。
lesson-reduced-one-two-one-3 = 引き算して1-2-1を見つけ、地雷に旗を立てましょう。
lesson-reduced-one-two-two-one = 引き算の1-2-2-1
lesson-reduced-one-two-two-one-1 = 壁沿いに2が4つ並んでいますが、両端はそれぞれ旗に接しています。その分を引くと1-2-2-1です。
lesson-reduced-one-two-two-one-2 = つまり中央の2つの正面が地雷で、壁の残りのマスは安全です。
lesson-reduced-one-two-two-one-3 = 引き算して1-2-2-1を見つけ、地雷に旗を立てましょう。

chapter-shapes = 角・穴・連鎖
lesson-corners = 壁の曲がり角
lesson-corners-1 = 壁の曲がり角では、数字は5マスに接します。そのうち2マスのどちらかに一番下の1の地雷があるので、ほかの3マスは安全です。
lesson-corners-2 = 今度は角に4があります。下の1との共通の2マスには地雷が1個しか入らないので、4のほかの3マスは地雷です。
lesson-corners-3 = 角の数字を隣の数字と比べて、安全なマスを開きましょう。
lesson-corners-4 = まず旗の分を引いてから、角を見ましょう。安全なマスをすべて開いてください。
lesson-holes = 壁の穴
lesson-holes-1 = 壁に食い込んだ、開いたマスを穴と呼びます。この穴のすぐ下の1の地雷は、穴の左か右にあります。
lesson-holes-2 = どちらにしても、その地雷が穴の1を満たします。だから穴の奥の3マスはすべて安全です。
lesson-holes-3 = 穴を見つけて、その奥のマスを開きましょう。
lesson-holes-4 = 旗の分を引いて2つの数字が同じになれば、いつでも使えます。安全なマスを開きましょう。
lesson-overlaps = 2つの数字を比べる
lesson-overlaps-1 = 共通のマスがあれば、どの数字どうしでも比べられます。一番上の1の2マスはどちらも孤立した1に接するので、孤立した1のほかのマスは安全です。
lesson-overlaps-2 = 4と一番上の1には共通のマスが2つあり、そこに入る地雷は1個だけです。4のほかの3マスはすべて地雷になります。
lesson-overlaps-3 = 周りの未開のマスがすべて、孤立した1にも接している数字を探して、安全なマスを開きましょう。
lesson-chains = 連鎖
lesson-chains-1 = 定石が次の定石につながることを連鎖と呼びます。右の1と隣の2から地雷が1個確定しますが、安全なマスはまだわかりません。
lesson-chains-2 = 一番下の1とその上の2から、もう1個確定します。2個の地雷で角の2が満たされるので、その周りのほかのマスは安全です。
lesson-chains-3 = 1組の数字から確定する地雷に旗を立て、もう一度見直して、安全なマスを開きましょう。

chapter-supposing = 仮定
lesson-suppose-mine = 地雷だと仮定する
lesson-suppose-mine-1 = どの定石も使えないときは、頭の中で試します。2の右斜め下のマスが地雷だと仮定しましょう。
lesson-suppose-mine-2 = 2つの1にはそれぞれ別の地雷が必要で、どちらも2に接します。合わせて3個になり、多すぎます。だからこのマスは安全です。
lesson-suppose-mine-3 = あるマスを地雷と仮定して、数字をたどりましょう。地雷が多すぎたり足りなかったりする数字が出たら、仮定したマスを開きます。
lesson-suppose-safe = 安全だと仮定する
lesson-suppose-safe-1 = マスが安全だと仮定することもできます。3の右斜め下のマスで考えてみましょう。
lesson-suppose-safe-2 = 3のほかのマスはどれも1に接しています。2つの1の周りには地雷が2個しか入らず、足りません。だからこのマスは地雷です。
lesson-suppose-safe-3 = 3を満たすのに欠かせないマスはどれでしょう？ 旗を立ててください。
lesson-suppose-safe-4 = 地雷か安全かを仮定して、確実に安全なマスを開きましょう。

chapter-counting = 地雷の残数
lesson-last-mines = 最後の地雷
lesson-last-mines-1 = カウンターは、総数から旗の数を引いた残りの地雷数です。ここでは0なので、数字に接していないマスも安全です。
lesson-last-mines-2 = 残りの地雷は1個で、一番下の1に接する未開の2マスのどちらかにあります。だから、ほかのマスはすべて安全です。
lesson-last-mines-3 = カウンターを見てください。最後の地雷はどこにあるはずでしょう？ 地雷がありえないマスを開きましょう。
lesson-add-up = グループを足す
lesson-add-up-1 = 2つの1には共通の未開のマスがないので、地雷は別々に2個必要です。残りは2個だけなので、ほかのマスはすべて安全です。
lesson-add-up-2 = 離れた数字に必要な地雷を足して、カウンターと比べましょう。安全なマスを開いてください。
lesson-few-or-many = 地雷は少ない？多い？
lesson-few-or-many-1 = これらの数字は、地雷1個でも2個でも満たせます。カウンターは1なので、地雷は印のあるマスです。
lesson-few-or-many-2 = 数字は同じですが、残りの地雷は3個です。今度は数字の周りに2個入り、3個目は隅にあります。
lesson-few-or-many-3 = 数字を満たす配置を挙げて、カウンターに合うものを選びましょう。安全なマスを開いてください。

chapter-guessing = 推測
lesson-last-resort = 推測は最後の手段
lesson-last-resort-1 = 推測が必要な盤面もありますが、そう見えるだけのことも多いものです。まず定石、仮定、カウンターを試しましょう。ここではチェックのマスが安全です。
lesson-last-resort-2 = ここでは何も確定しません。3の最後の地雷は、旗のない3マスのどこにでも入ります。こうなって初めて、推測の出番です。
lesson-last-resort-3 = ここで推測は必要でしょうか？ いいえ。安全なマスを見つけましょう。
lesson-last-resort-4 = 今度は安全なマスがありません。4の周りはわずか3マスに地雷が2個あるので、離れたマスを選びましょう。
lesson-best-odds = どこを選ぶか
lesson-best-odds-1 = 地雷確率を比べましょう。3の周りは3マスに地雷1個で、各33%です。残る2個はほかの9マスにあり、各22%です。
lesson-best-odds-2 = 2つの2は、地雷1個を共有する場合と、別々に持つ場合があります。普通は少ないほうが有力で、それぞれの旗のすぐ右の地雷確率は8%です。
lesson-best-odds-3 = 地雷確率が最も低いマスを選びましょう。同じなら隅がおすすめです。隣が3マスしかないので、空白が出やすくなります。
lesson-fifty-fifty = 完全な二択
lesson-fifty-fifty-1 = 2マスに地雷が1個で、どの数字からも見分けられません。これが完全な二択です。上級者でも半分は負けます。
lesson-fifty-fifty-2 = どちらの1も2マスに地雷1個ですが、完全な二択ではありません。近くのマスから決まるかもしれないので、先にほかを進めましょう。
lesson-fifty-fifty-3 = 完全な二択は、見つけたらすぐ選びましょう。待っても解決せず、負けるなら早いほうが時間を無駄にしません。どちらかを開いてください。
lesson-fifty-fifty-4 = 3の奥の3マスには地雷が2個あり、各67%です。ここでは二択を選ぶのが最善です。

chapter-efficiency = クリックを減らす
lesson-fewer-clicks = コーディングを生かす
lesson-fewer-clicks-1 = 開く、旗、コーディングはどれも1クリックです。チェックのマスは順に開くと3回ですが、旗1回とコーディング1回でも開けます。
lesson-fewer-clicks-2 = 旗は何度でも使えます。旗の上の1でもう一度コーディングすれば、最後の安全な2マスが両方開きます。
lesson-fewer-clicks-3 = 旗1回とコーディング2回の、3クリックでクリアしましょう。
lesson-fewer-clicks-4 = 4クリックでクリアしましょう。一番多く開くコーディングを選んでください。
lesson-flags-that-pay = 役立つ旗だけ立てる
lesson-flags-that-pay-1 = 旗が得になるのは、コーディングに使うときだけです。右上の地雷に立てれば、1回でチェックの4マスがすべて開きます。ほかの旗は不要です。
lesson-flags-that-pay-2 = 2クリックでクリアしましょう。旗を立てる価値がある地雷は1個だけです。
lesson-flags-that-pay-3 = 3クリックでクリアしましょう。
lesson-flags-that-pay-4 = 4クリックでクリアしましょう。
lesson-no-flags = 旗なしで遊ぶ
lesson-no-flags-1 = 旗は立てなくてもクリアできます。この2個の地雷を覚えておけば、間のマスは1クリックで開けます。
lesson-no-flags-2 = 空白のマスを開くと、周りも自動ですべて開きます。だから地雷から離れた安全なマスが先です。チェックのマスで試しましょう。
lesson-no-flags-3 = 旗なしで、3クリックでクリアしましょう。
lesson-no-flags-4 = 2クリックでクリアしましょう。空白になりそうな安全なマスを探してください。
lesson-no-flags-5 = 最後は3クリックです。これができたら、上級に挑戦してみましょう。
chapter-other-shapes = ほかの形
lesson-hex = 六角形
lesson-hex-1 = 数字は、接する6マスにある地雷の数です。上に2つ、横に2つ、下に2つあります。ここでは6マスすべてが地雷です。
lesson-hex-2 = 未開のマスの数が必要な地雷の数と同じ数字を見つけて、2個の地雷に旗を立てましょう。
lesson-knight = ナイト
lesson-knight-1 = 数字は、チェスのナイトが動ける8マスを数えます。まっすぐ2マス、横に1マスの位置です。ここでは8マスすべてが地雷です。
lesson-knight-2 = 数字に接するマスは数えません。ナイトの動きをたどって、2個の地雷に旗を立てましょう。
lesson-cross = 十字
lesson-cross-1 = 数字は、上下左右の2マス先までを数えます。ここでは8マスすべてが地雷です。
lesson-cross-2 = 斜めは数えません。同じ行と列を2マス先まで見て、2個の地雷に旗を立てましょう。
lesson-wrap = ループ
lesson-wrap-1 = 左端は右端に、上端は下端につながっています。だから角の8は、印のある8個の地雷すべてに接しています。
lesson-wrap-2 = 周りの薄いマスは、反対側の端のマスです。それも数えて、2個の地雷に旗を立てましょう。
lesson-other-shapes-3 = 数字にポインターを合わせるか指を置くと、数えるマスが見えます。旗で満たされた数字を見つけて、そのほかのマスを開きましょう。
lesson-other-shapes-4 = 最後はクリアしましょう。まず地雷を、次にそれで満たされる数字を見つけます。

## The pencil

take-pencil = 盤面に鉛筆で書く
put-pencil-down = 鉛筆を置く
pencil-in-hand = 鉛筆を持ちました。
pencil-put-down = 鉛筆を置きました。
pencil-mine = 仮の地雷
pencil-safe = 仮の安全マス
pencil-line = フリーハンド
pencil-color = 色{ $number }
pencil-clear = すべて消す
pencil-full = これ以上は線を描けません。いくつか戻すか、消してください。

## Puzzles: the ways in

puzzles = パズル
puzzles-campaign = ステージ
puzzles-endless = エンドレス
puzzles-own = マイパズル
puzzle-numbered = パズル{ $number }
daily-puzzle = 今日のパズル
puzzle-size = サイズ
make-puzzle = パズルを生成
making-puzzle = パズルを生成しています…
puzzle-not-found = 条件に合うパズルが見つかりません。サイズを大きくするか、難易度を変えてください。
grade-extreme = 超難問
needs-a-guess = 推測が必要
puzzle-grade-easy-detail = 手がかりを1つずつ見れば解けます。
puzzle-grade-medium-detail = 手がかりを2つ組み合わせる場面があります。
puzzle-grade-hard-detail = 手がかりを3つ以上使う場面があります。
puzzle-grade-extreme-detail = 手がかりを3つ使う場面が多く、5つ使う場面もあります。
medal-solved = クリア
medal-perfect = パーフェクト
idea-number = 数字
idea-unknown = はてな
idea-liar = うそつき
idea-heavy = 重み
idea-wide = 広域
idea-line = ライン
idea-area = エリア
idea-runs = 連続
new-puzzle = 新規作成
puzzle-untitled = 無題
puzzle-draft = 下書き
puzzle-by = 作者：{ $author }
no-own-puzzles = パズルを作るか、開きましょう。HexcellsやTametsiのレベルも開けます。
puzzles-shelved = { $count }問すべてを「パズル」の「マイパズル」に追加しました。
delete-puzzle-question = このパズルを削除しますか？

## Puzzles: the campaign. A lesson has to fit four short lines.

chapter-on-its-way = 章を読み込んでいます…
chapter-missing = この章を読み込めませんでした。接続を確認してください。
chapter-outlines = シルエット
chapter-outlines-lesson = 手がかりで安全と証明できたマスだけを、すべて開きましょう。数字は周りの地雷の数です。カウンターも手がかりになります。
chapter-unknowns = はてなマーク
chapter-unknowns-lesson = ?のマスは安全ですが、何も教えてくれません。ほかの手がかりで解き進めましょう。
chapter-lines = ライン
chapter-lines-lesson = マスの外の数字は、矢印の方向にある地雷の数です。すき間の先も数えます。数字を指すと、数えるマスが見えます。
chapter-areas = エリア
chapter-areas-lesson = 同じ模様のマスは1つのエリアです。エリアのボタンに、残りの地雷数が表示されます。
chapter-hexagons = 六角形
chapter-hexagons-lesson = 六角形は6マスと接し、ラインは3方向に伸びます。
chapter-runs = 連続
chapter-runs-lesson = {"{3}"}は、3個の地雷がひとつながりに並ぶという意味です。-3-は、ひとつながりではないという意味です。
chapter-wide = 広域の手がかり
chapter-wide-lesson = 輪のついた数字は、それ自体が地雷です。2歩以内にあるほかの地雷を数えます。地雷に旗を立てると、さらに見つかります。
chapter-liars = うそつき
chapter-liars-lesson = ±のついた数字は、ちょうど1ずれています。3±の地雷は2個か4個で、3個ではありません。
chapter-heavy = 重いマス
chapter-heavy-lesson = 下に点が2つある数字は、重みつきです。この数字は、影つきのマスの地雷を2個分と数えます。
chapter-reaches = いろいろな範囲
chapter-reaches-lesson = ここでは、数字がナイトの動きや十字、端の向こうを数えることがあります。数字を指すと、数えるマスが見えます。
chapter-finale = フィナーレ
chapter-finale-lesson = すべての種類の手がかりが登場します。手がかりを指すと、意味を確認できます。

## Puzzles: playing

puzzle-task = 手がかりで安全と証明できたマスを、すべて開きましょう。手がかりを指すと、数えるマスが見えます。
puzzle-rules = 安全なマスをすべて開きましょう。{ $open }{ $flag }手がかりで証明できない手は実行されず、ミスになります。
puzzle-needs-guess = このパズルは論理だけでは解けません。何も証明できない場面では、推測してかまいません。
puzzle-must-guess = ここでは何も証明できないので、推測してかまいません。
puzzle-options = このパズル
puzzle-clock = タイマーを表示
start-afresh = 最初からやり直す
edit-a-copy = コピーを編集
save-puzzle = ファイルに保存
mistakes = ミス
hints-taken = ヒント
puzzle-solved = クリア！
puzzle-perfect = パーフェクト！
puzzle-perfect-detail = ミスもヒントもなし。
unproven-safe = 手がかりからは、このマスが安全だと証明できません。
unproven-mine = 手がかりからは、このマスが地雷だと証明できません。
refuted-safe = この配置はすべての手がかりに合い、枠のマスが地雷になります。
refuted-mine = この配置はすべての手がかりに合い、枠のマスが安全になります。
guess-not-safe = 残念、そのマスは地雷でした。
guess-not-mine = 残念、そのマスは安全でした。

## Puzzles: what a clue means. $mines is as count-of-mines gives it.

clue-number = このマスの周りに{ $mines }があります。
clue-liar = この数字は1ずれています。周りの地雷は{ $fewer }個か{ $more }個です。
clue-liar-zero = この数字は1ずれているので、周りの地雷は1個です。
clue-heavy = このマスの周りの地雷は、影つきのマスのものを2個分として、合計{ $count }です。
clue-wide = この地雷から2歩以内に、ほかに{ $mines }があります。
clue-line = このライン上に{ $mines }があります。
clue-area = エリア{ $area }に{ $mines }があります。
clue-together = 地雷はひとつながりに並んでいます。
clue-apart = 地雷は2か所以上に分かれています。
area-left = 残りは{ $count }個です。
face-hole = マスなし
face-clue = 開いたマス、手がかりあり
face-no-clue = 開いたマス、手がかりなし
face-shaded = 影つき

## Puzzles: the steps of a proof. $clue and $other are number-boxed, number-circled, number-at, or
## one of the three names below.

name-of-total = 地雷の総数
name-of-area = エリア{ $area }の数字
name-of-line = { $from }から{ $to }までのラインの{ $number }
proof-full = { $clue }はすでに満たされているので、ほかのマスは安全です。
proof-needs-all = { $clue }にはあと{ $needs }個必要なので、残りのマスはすべて地雷です。
proof-liar-full = { $clue }は1ずれているので、地雷は最大{ $truth }個です。すでにその数があるので、ほかのマスは安全です。
proof-liar-needs-all = { $clue }は1ずれているので、地雷は最低{ $truth }個です。そのため、残りのマスはすべて地雷です。
proof-liar-last-tile = { $clue }は、ちょうど1ずれているはずです。これで最後のマスが決まります。
proof-weights = { $clue }にはあと{ $needs }必要で、影つきの地雷は2と数えます。どう組み合わせても、印のマスは同じ結果になります。
proof-together = { $clue }の地雷はひとつながりです。どう並べても、印のマスは同じ結果になります。
proof-apart = { $clue }の地雷はひとつながりにできません。どう分けても、印のマスは同じ結果になります。
proof-overlap-safe = { $other }にはあと{ $needs }個必要で、最低{ $shared }個は{ $clue }との共通のマスに入ります。これで{ $clue }は満たされるので、そのほかのマスは安全です。
proof-overlap-mine = { $clue }との共通のマスには、あと{ $shared }個までしか入りません。{ $other }にはあと{ $needs }個必要なので、そのほかのマスは地雷です。
proof-overlap-both = { $clue }との共通のマスには、あと{ $shared }個までです。{ $other }にはあと{ $needs }個必要なので、そのほかのマスは地雷、{ $clue }だけのマスは安全です。
proof-sum-safe = { $clue }にはあと{ $needs }個必要です。その範囲内で、印のあるほかの手がかりに{ $inner }個必要なので、残りのマスは安全です。
proof-sum-mine = { $clue }にはあと{ $needs }個必要です。その範囲内で、印のあるほかの手がかりには{ $inner }個しか入らないので、残りのマスは地雷です。
proof-tangled-safe = チェックのマスが地雷だと、印のある手がかりのどれかが合いません。
proof-tangled-mine = ここが地雷でないと、印のある手がかりのどれかが合いません。
proof-clash-too-many = すると、{ $clue }に対して地雷が多すぎます。
proof-clash-too-few = すると、{ $clue }に対して残りのマスが足りません。
proof-clash-liar = すると、1ずれているはずの{ $clue }が正しくなってしまいます。
proof-clash-weights = すると、残りのマスでは{ $clue }に合わせられません。
proof-clash-not-together = すると、{ $clue }の地雷をひとつながりにできません。
proof-clash-not-apart = すると、{ $clue }の地雷がひとつながりになってしまいます。
proof-clash-overlap = すると、{ $other }にはあと{ $needs }個必要なのに、{ $clue }との共通のマスには{ $shared }個しか入りません。
proof-clash-sum = すると、{ $clue }にはあと{ $needs }個必要で、その範囲内で印のあるほかの手がかりに必要な{ $inner }個と合いません。

## Puzzles: the editor

brush-mine = 地雷：置くか、取り除きます。
brush-hole = 穴：マスを取り除くか、元に戻します。
brush-given = 公開：最初からわかっているマスにします。
brush-shade = 影：ここの地雷は、重みつきの数字では2個分です。
brush-unknown = はてなマーク：手がかりのないマスにします。
brush-number = 数字：安全なマスの周りの地雷を数えます。
brush-run = 連続：地雷がひとつながりかどうかも示す数字です。
brush-liar = うそつき：1多い数字です。もう一度押すと1少なくなります。
brush-heavy = 重みつきの数字：影つきの地雷を2個分と数えます。
brush-wide = 広域の手がかり：地雷に置き、2歩以内を数えます。
brush-area = エリア{ $area }：マスを塗ります。
brush-line = ライン{ $arrow }：ライン上のマスを押します。もう一度押すと連続の指定になります。
draft-solvable = 論理で解けます。難易度：{ $grade }。
draft-stuck = 枠のマスは論理では決まりません。
draft-tangled = 複雑すぎて確認できません。
draft-has-no-move = 解くところが残っていません。
add-lacking = 足りない手がかりを追加
remove-spare = 余分な手がかりを削除
nothing-to-mend = 手がかりは変更されませんでした。
try-puzzle = 試す
shows-total = 地雷の総数を表示
puzzle-title = タイトル
puzzle-author = 作者

## Versus

versus = 対戦
you = あなた
your-friend = 友だち
start = スタート
your-name = あなたの名前
your-name-detail = リンクと保存したリプレイに入ります。サーバーには送られません。
leave-name-out = 名前なし
change-name = 名前を変更
name-too-long = 名前は{ $most }文字までです。
# $feat is such as “Ada: 41.2 s”.
dare-message = マインスイーパでこの記録に勝てますか？ { $feat }
send-back = 結果を返す

## Challenges

challenges = 挑戦状
challenges-detail = クリアして「挑戦状」を押しましょう。友だちが同じ盤面であなたとレースし、結果を送り返します。
paste-challenge = リンクかコードを貼り付け
challenges-waiting = 届いた挑戦状
challenges-score = 対戦成績
won-and-lost = { $won }勝 · { $lost }敗
challenge = 挑戦状
challenge-detail = 友だちがこのゲームとレースできるリンクを作ります
challenge-is-yours = これは自分の挑戦状です。友だちに送りましょう。
challenge-too-large = 挑戦状にできる盤面は100×100までです。{ $size }は使えません。
challenge-not-ended = 挑戦状には、安全に始めて勝敗がついたゲームが必要です。
mine-after = { $number }秒で地雷
had-help = アシストあり：{ $kind }
you-win-by = { $gap }秒差であなたの勝ち
they-win-by = { $gap }秒差で{ $name }の勝ち
dead-heat = 同タイム
you-win-by-mine = あなたの勝ち：{ $name }が地雷を踏みました
they-win-by-mine = { $name }の勝ち：あなたが地雷を踏みました
both-hit-mines = 2人とも地雷を踏みました
not-scored = アシストがあったため成績に入りません
where-time-went = 4区間ごとの遅れ（+）とリード（−）の秒数
their-replay = 相手のリプレイ

## Duel

duel = デュエル
duel-rule = 先に地雷を{ $goal }個見つけましょう。地雷なら手番が続き、安全なマスなら交代です。
start-duel = デュエル開始
your-duels = あなたのデュエル
two-players = 2人で対戦
two-players-detail = この画面で交互にプレイします。
strength-easy = 簡単
strength-easy-detail = CPUは数字を1つずつ読み、ときどき見落とします。
strength-medium = 普通
strength-medium-detail = CPUは常に地雷確率が最も高いマスを選びます。
strength-hard = 難しい
strength-hard-detail = CPUは外したときに相手に与える情報も考えます。
the-game = CPU
circles = 丸
diamonds = ひし形
duel-turn-you = あなたの番
duel-turn-the-game = CPUの番
duel-turn-circles = 丸の番
duel-turn-diamonds = ひし形の番
duel-won-you = あなたの勝ち！
duel-won-the-game = CPUの勝ち
duel-won-circles = 丸の勝ち！
duel-won-diamonds = ひし形の勝ち！
duel-found-mine = { $side }：{ $row }行{ $col }列は地雷。
duel-missed = { $side }：{ $row }行{ $col }列は安全なマス。
duel-review-mine = 枠のマスは地雷です。
duel-review-miss = 枠のマスは安全です。確実な地雷はありませんでした。
duel-review-passed-over = 確実な地雷{ $count }個（丸印）を見逃しました。
duel-next-passed-over = 地雷を見逃した次の手

## Rush

rush = ラッシュ
rush-rules = 制限時間は3分。各局面で、確実に安全なマスを1つ開きます。{ $streak }問連続で{ $bonus }秒増え、ミスや推測で{ $penalty }秒減ります。
new-rush = 新しいラッシュ
daily-rush = デイリーラッシュ
daily-rush-detail = 全員が同じ局面を解きます。記録は1回目のみです。
end-rush = ラッシュを終了
time-left = 残り時間
rush-points = { $count }問正解
rush-right = 正解！
rush-bonus = { $streak }問連続！ +{ $seconds }秒
rush-wrong = 証明できない手です。−{ $seconds }秒
rush-best = 自己ベスト：{ $score }
rush-new-best = 自己ベスト更新！
rush-seen-before = すでに見た局面なので、最初のスコア{ $score }が記録になります。
rush-you-win = { $own }問であなたの勝ちです。{ $name }は{ $theirs }問でした。
rush-they-win = { $theirs }対{ $own }で{ $name }の勝ち
rush-tie = 引き分けです。あなた：{ $own }、{ $name }：{ $theirs }。
rush-misses = ミス
rush-misses-detail = すべて「学習」のドリルに追加されました。
miss-guessed = 推測しました。地雷確率は{ $risk }でした。
miss-opened-mine = 確実に地雷のマスを選びました。
miss-flagged-unproven = 地雷とは限らないマスに旗を立てました。
miss-flagged-safe = 安全なマスに旗を立てました。
miss-marks = 枠が選んだマスで、丸印のマスなら安全でした。

## Analyse

analyse = 解析
am-i-stuck = 安全な手はある？
am-i-stuck-detail = どのマインスイーパでも、スクリーンショットから安全なマスとその証明がわかります。画像はこの端末の外に出ません。
open-screenshot = 画像を開く
paste-screenshot = 貼り付け
draw-it = 手で入力
draw-it-detail = レベルを選び、盤面に数字を写します。
last-position = 前回の局面
paste-position-detail = テキスト、コード、リンクから
fill-blanks = 範囲を空白で埋める
from-to = { $least }～{ $most }の数を入力してください。
total-mines-detail = 旗を立てた分も含みます。不明なら空欄にします。
position-is-cut = 盤面が画像からはみ出しているため、数字から証明できることだけを示します。
answer-safe = はい：このマスは安全です
answer-guess = いいえ：推測が必要で、ここが最善です
answer-wrong-flag = この旗は間違いです：マスは安全です
answer-none-proven = 数字だけでは安全なマスを証明できません
answer-needs-total = 地雷の総数があればわかるかもしれません。「局面」で入力してください。
answer-needs-rest = 盤面の残りがあればわかるかもしれません。全体を撮ってください。
answer-cleared = 盤面はクリア済みです
answer-cleared-detail = 未開のマスはすべて地雷です。

## Screenshots

reading-picture = 画像を読み取り中
your-picture = あなたの画像
check-reading = 盤面は画像と合っていますか？違うマスがあれば押してください。
what-is-this-tile = このマスの表示は？
tiles-alike = { $row }行{ $col }列。{ $count ->
        [1] 同じ見た目のマスはほかにありません。
       *[other] 回答は同じ見た目の{ $count }マスすべてに適用されます。
    }
is-whole-board = これが盤面全体です
is-whole-board-detail = 画像からはみ出しているようです。その場合は、数字から証明できることだけを示します。
find-safe-tile = 安全なマスを探す
picture-no-board = この画像に正方形のマスの盤面は見つかりませんでした。ゲーム全体が写るスクリーンショットを撮ってください。
picture-finished = この画像のゲームは終了しています。地雷が表示されています。
picture-too-large = この画像は{ $millions }メガピクセルを超えています。盤面だけに切り抜いてください。
picture-damaged = この画像は壊れているか、PNG、JPEG、WebP、GIF、BMPのどれでもありません。
picture-only-squares = スクリーンショットは通常の正方形のマスとして読み取ります。--shapeと--wrapは外してください。
picture-doubts = 確実に読み取れなかったマス（行と列）：{ $tiles }。ウィンドウで画像を開いて修正してください。
