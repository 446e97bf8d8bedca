# Model-translated. Polite 해요체 throughout; no particle depends on a placeholder's last sound.
# tile 칸, mine 지뢰, flag 깃발, mine mark 지뢰 표시, reveal 열기, covered 닫힌, chord 양클릭, opening 오프닝,
# board 보드, guess 찍기, no-guess 찍기 없음, daily 데일리, replay 리플레이, review 복기, hint 힌트, odds 확률,
# streak 연승 (of days, 연속), record 기록, drill 복습, ghost 고스트, Fair 공정, Strict 엄격, pattern 패턴,
# wall 벽, position 국면, reduce 차감, full 다 찬, bend 모퉁이, ringed 동그라미 친, framed 테두리 친.

language-name = 한국어
game-title = 지뢰 찾기
verbatim = { $text }

## Boards

level-beginner = 초급
level-intermediate = 중급
level-expert = 고급
level-evil = 지옥
spec-width = 너비는 { $min }~{ $max } 사이여야 해요(입력값: { $width }).
spec-height = 높이는 { $min }~{ $max } 사이여야 해요(입력값: { $height }).
spec-mines = { $size } 보드에는 지뢰를 1~{ $max }개 놓을 수 있어요(입력값: { $mines }).
spec-not-an-amount = “{ $text }”: 40 같은 지뢰 수도, 20% 같은 비율도 아니에요.
spec-cannot-wrap = { $size } 보드는 순환할 수 없어요(가능한 가장 가까운 크기: { $nearest }).
unwritable-shape = { $format }에는 일반 사각형 보드만 담을 수 있어요. 이 보드의 모양: { $shape } ({ $name })
grid-shape-line = { $line }번째 줄: 모양은 “shape: hex wrap”처럼 격자 위에 한 번만 적으세요. 모양은 square, hex, knight, cross 중 하나예요.
shape-square = 사각형
shape-hex = 육각형
shape-knight = 나이트
shape-cross = 십자
shape-wrap = 순환
board-dimensions = { $width }×{ $height } · 지뢰 { $mines }개

## Words used on many screens

joined = { $first } · { $second }
two-sentences = { $first } { $second }
labelled = { $label }: { $value }
percent = { $number }%
milliseconds = { $number }ms
pixels = { $number }px
seconds = { $number }초
one-of = { $page } / { $pages }
numbered = { $number }. { $name }
less = { $name } 줄이기
more = { $name } 늘리기
state-on = 켜짐
state-off = 꺼짐
back = 뒤로
ok = 확인
cancel = 취소
open = 열기
play = 플레이
pause = 일시 정지
menu = 메뉴

## Starting up

no-window = 창을 열 수 없어요({ $cause }). 이 터미널에서 플레이하려면 다음을 실행하세요: minesweeper console
window-lost = 게임이 멈췄어요({ $cause }). 다시 시작하면 마지막으로 저장한 곳부터 이어져요.
load-failed = 게임 파일을 불러오지 못했어요

## Menu

continue-game = 이어 하기: { $board }, { $seconds }초
best-time = 최고 { $time }
custom = 사용자 지정
custom-detail = 원하는 크기, 파일, 코드
daily = 데일리
daily-streak = { $days ->
        [0] 오늘의 보드
       *[other] { $days }일 연속
    }
no-guess = 찍기 없음
no-guess-detail = 모든 보드를 논리만으로 풀 수 있어요.
grade-any = 무관
guesses = 찍기
grade = 난이도
grade-any-detail = 난이도는 보드가 나오는 대로예요.
grade-easy-detail = 숫자를 하나씩만 봐도 풀려요.
grade-medium-detail = 숫자를 둘 이상 함께 봐야 해요.
grade-hard-detail = 숫자를 셋 이상 한꺼번에 봐야 할 때도 있어요.
how-to-play = 게임 방법
records = 기록
settings = 설정
open-file = 파일 열기
paste-code = 코드 붙여넣기
quit = 종료
paste-prompt = 코드, 링크, 보드, 국면 또는 스크린샷을 붙여 넣으세요
pasted-text = 붙여 넣은 텍스트

## Games in progress

saves = 진행 중인 게임
save-progress = { $seconds }초 · { $cleared } 완료
no-saves = 진행 중인 게임이 없어요.
save-is-gone = 다른 곳에서 이미 끝낸 게임이에요. ‘기록’에서 볼 수 있어요.
taken-over = 이 게임은 다른 창에서 열려 있어요. ‘계속하기’를 누르면 여기로 가져와요.
daily-spoiled = 오늘 데일리의 지뢰가 드러나므로, 이제 이 데일리는 기록이 남지 않아요.
give-up = 포기
give-up-named = 포기: { $board }, { $seconds }초
give-up-question = 이 게임을 포기할까요?
give-up-detail = 이 게임({ $board }, { $seconds }초)은 ‘기록’에 포기로 남아요. 많이 진행한 게임이라면 연승도 끊겨요.

## Daily boards

past-days = 지난 데일리
past-days-detail = 새 보드는 UTC 자정에 나와요. 지난 데일리는 연습용이라 기록이 남지 않고 연속 일수도 늘지 않아요.
previous-month = 이전 달
next-month = 다음 달
# In English: monday or sunday.
week-starts-on = sunday
day-won = 당일 승리
day-cleared = 클리어
day-tried = 도전함
day-in-progress = 진행 중
streak-of-days = { $days ->
        [0] 연속 기록 없음
       *[other] { $days }일 연속
    }
next-board-in = 다음 보드까지 { $hours }시간 { $minutes }분
next-board-is-open = 오늘의 보드가 열렸어요
share-result = 결과 공유
result-copied = 복사했어요. 답은 드러나지 않으니 메시지에 붙여 넣어 보세요.
daily-message-title = 지뢰 찾기 데일리 { $date }
daily-message-won = { $time }초 만에 승리
daily-message-lost = { $time }초에 지뢰 폭발

## Custom board

custom-board = 사용자 지정 보드
fill-screen = 화면 채우기
recent-boards = 최근 보드
choose-three-bv = 3BV 지정
choose-three-bv-detail = 연습용이라 기록은 남지 않아요
least-three-bv = 최소
most-three-bv = 최대
three-bv-range = 3BV { $least }..{ $most }
three-bv-out-of-reach = 그런 3BV의 보드를 찾지 못했어요. { $least }..{ $most } 범위에서 고르세요.
option-not-a-range = “{ $text }”: 범위가 아니에요. 120..140처럼 작은 수를 앞에 쓰세요.
width = 너비
height = 높이
mines = 지뢰
as-count = 개수로
as-percent = 비율로
custom-not-a-number = { $name } 값은 정수여야 해요.

## Playing

new-game = 새 게임
paused = 일시 정지됨
resume = 계속하기
minimap = 보드 미니맵
pan-up = 화면 위로
pan-down = 화면 아래로
pan-left = 화면 왼쪽으로
pan-right = 화면 오른쪽으로
larger-tiles = 칸 크게
tool-dig = 열기
tool-flag = 깃발
start-here = 동그라미 친 칸에서 시작하세요.
thinking = 계산 중…
open-a-tile-first = 먼저 칸을 하나 여세요.
odds-exact = 지뢰 확률(%)
odds-estimated = 너무 복잡해서 확률을 어림했어요
odds-elsewhere = 그 밖의 칸 { $risk }%
odds-best-guess = 찍는다면 테두리 친 칸
odds-key = 지뢰 확률이 높을수록 칸이 어두워요.
generating = 찍기 없는 보드를 찾는 중…
no-board = 보드를 찾지 못했어요
no-board-detail = 이 지뢰 수로는 논리만으로 풀리는 보드가 없을지도 몰라요. 일반 보드에서는 찍어야 할 수도 있어요.
play-ordinary = 일반 보드로 플레이
game-assisted = 도움 받음
game-chosen-three-bv = 3BV 지정
game-race = 대결
best-no-flags = 노플래그 최고 기록
best-efficiency = 최고 효율
export-csv = 전적을 CSV로 내보내기
game-flagged-by-number = 빠른 깃발
game-dimmed = 숫자 흐리게
game-counted-down = 숫자 차감
with-comforts = 계산을 돕는 편의 기능을 쓴 게임
game-undone = 무르기 사용
game-retried = 재도전
game-seeded = 시드 지정
game-past-day = 지난 데일리
game-barely-begun = 시작 직후
game-imported = 가져옴
game-collected = 컬렉션
game-safe-first-click = 오프닝 없음
last-game = 지난 게임: { $progress } 3BV
last-game-estimate = 예상 시간 { $time }초
sound-on = 소리 켜짐
sound-off = 소리 꺼짐

## Result

won = 이겼어요!
won-best = 최고 기록이에요!
lost = 지뢰를 밟았어요
lost-by-luck = 운이 나빴어요. 찍을 수밖에 없었고, { $risk } 확률로 지뢰였어요.
lost-by-chord = 그 칸들이 모두 안전할 수는 없었어요.
lost-by-wrong-flag = X 표시된 깃발이 틀려서 양클릭으로 지뢰가 열렸어요.
lost-by-strictness = 엄격 모드에서는 불필요하게 찍으면 지뢰가 나와요.
lost-by-guess = 찍을 필요가 없었는데 { $risk } 확률의 위험을 무릅썼어요.
lost-by-blunder = 실수예요. 그 칸은 확실한 지뢰였어요.
lost-with-safe-tile = { $verdict } 동그라미 친 칸이 안전했어요.
lost-off-start = { $verdict } 동그라미 친 칸이 안전했어요. 이 보드의 시작 칸이에요.
first-win = 이 보드의 첫 기록이에요.
best-by = 이전 최고 기록보다 { $gap }초 빨라요.
ranked = 역대 { $rank }위, +{ $gap }초
today-so-far = 오늘: { $games }전 { $wins }승
average-of-five = 5판 평균 { $time }초
time = 시간(초)
three-bv = 3BV
three-bv-per-second = 3BV/s
clicks = 클릭
clicks-detail = 열기 + 깃발 + 양클릭(헛클릭 포함)
three-bv-detail = 보드를 클리어하는 최소 좌클릭 수와 그중 해결한 수
three-bv-per-second-detail = 1초당 해결한 3BV
more-measures = 더 보기
measures = 지표
measures-detail = ZiNi, 효율, STNB 등
measures-of-board = 보드
measures-of-play = 플레이
measure-openings = 오프닝
measure-openings-detail = 클릭 한 번에 열리는 영역
measure-islands = 섬
measure-islands-detail = 오프닝이 닿지 않는 숫자 묶음
measure-zini = ZiNi
measure-zini-detail = 깃발과 양클릭을 쓸 때의 대략적인 최소 클릭 수
measure-estimate = 예상 시간
measure-estimate-detail = 이 속도로 보드 전체를 푸는 데 걸릴 시간(초)
efficiency-detail = 클릭당 해결한 3BV. 다른 프로그램에서는 IOE라고 해요
measure-correctness = 정확도
measure-correctness-detail = 전체 클릭 중 유효 클릭의 비율
measure-throughput = 처리량
measure-throughput-detail = 유효 클릭당 해결한 3BV
measure-effective-clicks = 유효 클릭
measure-effective-clicks-detail = 칸을 열었거나 지뢰에 처음 깃발을 꽂은 클릭
measure-rqp = RQP
measure-rqp-detail = 시간을 속도로 나눈 값. 낮을수록 좋아요
measure-stnb = STNB
measure-stnb-detail = 중급, 고급, 8×8을 한 기준으로 매긴 점수. 높을수록 좋아요
measure-path = 이동 거리
measure-path-detail = 한 칸을 16픽셀로 쳤을 때 마우스가 움직인 거리
measure-no-flags = 노플래그
measure-no-flags-detail = 지뢰에 깃발을 한 번도 꽂지 않음
measure-click-rate = 클릭/초
measure-chords = 양클릭
yes = 예
no = 아니요
practise-like-this = 비슷한 보드로 연습
ahead-by = 앞섬
behind-by = 뒤처짐
beat-ghost = 고스트를 { $gap }초 차로 이겼어요
lost-to-ghost = 고스트가 { $gap }초 차로 이겼어요
efficiency = 효율
fold-result = 결과 접기
show-result = 결과 보기
play-again = 한 판 더
retry = 재도전
undo = 무르기
review = 복기
share = 공유

## Sharing

share-board = 이 보드 공유
share-detail = 이 코드에는 보드 전체와 시작 칸이 담겨 있어요. 누구나 메뉴에서 붙여 넣고 플레이할 수 있어요.
share-needs-site = 이 게임에는 링크할 웹 주소가 설정되어 있지 않아요. 코드는 어디서나 쓸 수 있어요.
share-no-address = 이 페이지에는 링크할 고정 주소가 없어요. 대신 코드를 공유하세요.
share-too-large = 코드에는 100×100까지만 담을 수 있어요. 이 보드는 파일로 공유하세요.
send = 보내기…
scan-to-open = 휴대폰으로 스캔하면 거기서 열려요.
link-cut = 링크가 잘못 입력됐거나 잘렸어요. 다시 받아서 전체를 복사하세요.
copy-code = 코드 복사
copy-link = 링크 복사
copied = 복사했어요
copy-failed = 클립보드에 접근하지 못했어요. 대신 보드를 파일로 저장하세요.
save-board = 보드 저장
save-replay = 리플레이 저장

## Replay viewer

play-from-here = 여기부터 플레이
play-replay = 재생
step-back = 이전 수
step-forward = 다음 수
speed = 속도
next-doubt = 다음 찍기나 실수
timeline = 타임라인
long-pause = 오래 멈춤
graph = 시간에 따라 해결한 3BV
hesitations = 오래 망설인 순간
hesitated-on = { $pattern }에서 { $time }초
hesitated-to-guess = 찍기 전에 { $time }초
replay-tools = 리플레이 도구
a-replay = 리플레이
watch = 보기
race = 대결
watching-shows-mines = 보고 나면 지뢰 위치를 알게 돼요. 대결하려면 먼저 하세요.
race-ghost = 고스트와 대결
race-ghost-detail = 리플레이의 포인터와 이 보드에서 겨뤄요. 기록은 남지 않아요
analyse-moment = 이 순간 분석
analyse-moment-detail = 확률, 증명, 다른 수 살펴보기
show-on-board = 보드에 표시
whole-path = 전체 경로
wasted-clicks = 헛클릭
wasted-clicks-detail = 헛클릭한 칸마다 동그라미를 쳐요
save-evf = EVF
save-rawvf = RAWVF
save-own = .game
analyse-game = 이 국면 분석(도움으로 간주)
position = 국면
total-mines = 전체 지뢰 수
brush = 칠하기: { $tile }
copy-text = 텍스트로 복사
paste-position = 국면 붙여넣기
cover-all = 모두 닫기
drawing-detail = 아래에서 칸을 골라 칠하거나 숫자 0~8을 한 행씩 입력하세요. 마지막 붓은 영역을 빈칸으로 채워요.
show-tile = 보기
conflict-of-numbers = { $count ->
        [1] 테두리 친 숫자에 맞는 지뢰 배치가 없어요.
       *[other] 테두리 친 숫자 { $count }개가 모두 맞을 수는 없어요.
    }
conflict-of-total = 지뢰가 모두 { $mines }개라면 이 숫자들에 맞는 배치가 없어요. ‘국면’에서 전체 지뢰 수를 바꾸세요.
position-unfit = 분석 보드는 한 변이 2~{ $most }칸이어야 하는데, 이 국면은 { $size } 크기예요.
reviewing = 복기하는 중… { $share }
too-large-to-review = 보드가 너무 커서 복기할 수 없어요.
verdict-with-risk = { $verdict }, 지뢰 확률 { $risk }
replay-mode-standard = 표준 모드
replay-mode-known-board = 미리 알고 있던 보드에서 플레이함
replay-mode-cheat = 치트 모드로 플레이함
replay-mode-density = 밀도 모드로 플레이함
replay-mode-windows7 = Windows 7 모드로 플레이함
replay-mode-no-guess = 찍기 없음 모드로 플레이함
replay-mode-guessable = 찍어도 안전한 모드로 플레이함

## Records screen

no-records = 게임을 마치면 시간과 리플레이가 여기에 남아요.
boards = 보드
sum-of-levels = 초급 + 중급 + 고급
collect-detail = Arbiter 리플레이를 담은 zip 파일도 가져올 수 있어요. 폴더를 여기에 끌어다 놓아도 돼요.
sort-by = 정렬 기준
sort-date = 날짜
best = 최고 기록(초)
best-speed = 최고 3BV/s
win-rate = 승률
wins = 승리
streak = 연승
longest-streak = 최다 연승
unlucky-losses = 불운한 패배
abandoned-games = 포기
best-ten = 베스트 10
best-row = { $rank }위: { $time }초 · { $speed } 3BV/s
speed-with-unit = { $speed } 3BV/s
no-best-times = 도움 없이 이기면 기록이 여기에 남아요.
trends = 추이
no-trends = 두 번 이기면 기록의 변화를 여기서 볼 수 있어요.
chart-time = 시간(초)
chart-speed = 3BV/s
chart-average = { $wins }판 평균: { $value }
chart-against-three-bv = 3BV별 시간(초)
chart-latest-win = 최근: { $value }초
chart-spread = 시간 분포
chart-median = 중앙값 { $value }초
history = 전적
filter-all = 전체
filter-won = 승리
filter-lost = 패배
filter-abandoned = 포기
no-such-games = 해당하는 게임이 없어요.
newer-games = 이전 페이지
older-games = 다음 페이지
history-won = { $time }초 만에 승리 · { $speed } 3BV/s
history-lost = { $time }초에 패배
history-unlucky = { $time }초에 패배 · 불운
history-abandoned = { $time }초에 포기
patterns = 패턴
patterns-of-all-boards = 패턴(모든 보드)
pattern-met = 등장
pattern-missed = 놓침
pattern-row = { $met }번 등장, { $missed }번 놓침, 평균 { $time }초
no-patterns = 도움 없이 게임을 마치면 어떤 패턴을 찾아내고 어떤 패턴을 놓치는지 여기서 볼 수 있어요.
practise-weakest = 가장 약한 패턴 연습: { $pattern }
export = 데이터 내보내기
import = 데이터 가져오기
export-detail = 게임, 기록, 학습 진도, 테마, 설정을 파일 하나에 담아요.
free-space = 공간 확보
delete-replays = 리플레이 삭제
replays-not-won = 지거나 포기한 게임
replays-but-best = 보드별 최고 기록을 뺀 전부
delete-replays-question = 리플레이를 삭제할까요?
delete-replays-detail = 시간과 연승은 기록에 그대로 남아요. 리플레이는 내보낸 데이터로만 되살릴 수 있어요.
delete = 삭제
import-settings = 가져온 파일의 설정
import-settings-detail = 게임을 가져왔어요. 파일에 설정도 들어 있는데, 다음 항목이 내 설정과 달라요.
keep-my-settings = 내 설정 유지
replace-my-settings = 내 설정 바꾸기

## Settings

settings-display = 화면
settings-board = 보드
settings-sound = 소리
settings-rules = 규칙
settings-controls = 조작
language = 언어
follow-system = 시스템
theme = 테마
theme-follows-system = 시스템의 라이트/다크 모드 따르기
open-theme = 테마나 스킨 열기…
theme-advice = 테마나 Minesweeper X 스킨을 게임에 끌어다 놓아도 돼요.
theme-advice-no-drop = 테마의 zip 파일이나 Minesweeper X 스킨을 열 수 있어요.
theme-installed = “{ $name }” 테마를 추가했어요.
theme-duplicate = “{ $name }” 복제 후 편집
theme-copy-title = { $name } 사본
theme-edit = 편집
theme-downloading = 다운로드 중…
theme-edit-named = { $name } 편집
theme-remove = 삭제
theme-remove-named = { $name } 삭제
theme-remove-question = “{ $name }” 테마를 삭제할까요?
theme-remove-moves = “{ $file }” 항목이 게임 데이터 폴더 안의 “removed” 폴더로 옮겨져요.
theme-remove-deletes = “{ $file }” 파일이 이 브라우저에서 삭제돼요. 다시 쓰려면 원본 파일이 있어야 해요.
theme-remove-breaks = 이를 바탕으로 만든 “{ $name }” 테마도 쓸 수 없게 돼요.
theme-removed = 테마를 삭제했어요.
theme-changed-since = 편집기 밖에서 바뀌어서 이 단계는 되돌릴 수 없어요.
theme-kept-beside = 이 테마는 다른 곳에서도 바뀌었어요. 그 버전은 ‘{ $file }’ 파일로 남겨 뒀어요.
theme-not-removed = 테마를 삭제하지 못했어요: { $cause }
interface-scale = 인터페이스 크기
reduced-motion = 동작 줄이기
hover = 포인터가 가리키는 칸 강조
mark-reach = 숫자가 세는 칸 표시
mark-reach-never = 안 함
mark-reach-when-far = 떨어져 있을 때
mark-reach-always = 항상
fixed-tile-size = 칸 크기 고정
shape = 모양
shape-hex-detail = 육각형: 숫자는 닿아 있는 여섯 칸을 세요.
shape-knight-detail = 나이트: 숫자는 나이트가 갈 수 있는 칸을 세요.
shape-cross-detail = 십자: 숫자는 상하좌우로 두 칸씩 세요.
shape-wrap-detail = 각 가장자리가 반대쪽과 이어져요.
tile-size = 칸 크기
tiles-fit = 지금은 칸 크기를 창에 맞춰요
tiles-fit-up-to = 지금은 칸 크기를 창에 맞춰요(최대 { $number }px)
volume = 음량
muted = 음소거
music = 음악
music-none = 이 테마에는 음악이 없어요
music-volume = 음악 음량
first-click = 첫 클릭
first-click-detail = 첫 칸은 절대 지뢰가 아니에요
first-click-opening = 영역이 열림
first-click-safe = 그 칸만 안전
question-marks = 물음표
question-marks-detail = 깃발을 다시 우클릭하면 물음표가 돼요
question-marks-by-finger = 깃발을 다시 길게 누르면 물음표가 돼요
left-click-chords = 숫자를 클릭해 양클릭
mine-marks = 지뢰 표시
mine-marks-detail = 깃발을 다시 우클릭하면 지뢰 표시가 돼요
mine-marks-by-finger = 깃발을 다시 길게 누르면 지뢰 표시가 돼요
settings-comforts = 편의 기능
flag-by-number = 빠른 깃발
flag-by-number-detail = 주변에 지뢰만 남은 숫자를 클릭하거나 탭하면 깃발을 꽂아요
dim-numbers = 끝난 숫자 흐리게
dim-numbers-detail = 깃발이 너무 많은 숫자에는 테두리를 쳐요
count-down = 숫자 차감
count-down-detail = 앞으로 꽂을 깃발 수를 숫자로 보여 줘요
comforts-are-noted = 기록은 그대로 인정되고, 사용한 편의 기능이 함께 표시돼요.
vibration = 진동
vibration-detail = 깃발을 꽂을 때와 졌을 때
settings-speed = 스피드 플레이
desk = 스피드러너 세팅
desk-detail = 클래식 테마와 작은 칸을 쓰고, 아래 설정을 모두 속도에 맞춰요
hints-in-play = 힌트와 확률
hints-in-play-detail = 꺼 두면 키를 잘못 눌러 기록이 무효가 될 일이 없어요
small-beginner = 초급 8×8
small-beginner-detail = 9×9 대신 세계 랭킹과 같은 크기를 써요
hug-board = 창을 보드 크기에 맞추기
live-measures = 실시간 지표
live-measures-detail = 보드 옆에 표시해요. 지뢰 위치가 필요한 지표는 기록을 세울 수 있는 동안 숨겨요
restart-on-loss = 지면 다시 시작
restart-on-loss-detail = 결과를 보지 않고 곧바로
left-click-chords-detail = 지뢰에 깃발을 다 꽂았다면 주변을 열어요
swap-buttons = 마우스 버튼 바꾸기
long-press = 길게 누르기
keys = 키
site = 웹 게임 주소
press-a-key = 키를 누르세요…
key-none = 없음
key-space = Space
key-enter = Enter
key-escape = Esc
key-taken = { $key } 키는 이제 “{ $command }”에 쓰이지 않아요.
reset-keys = 기본 키로 되돌리기

## What keys do

intent-up = 위
intent-down = 아래
intent-left = 왼쪽
intent-right = 오른쪽
intent-open = 열기 또는 양클릭
intent-flag = 깃발
intent-mine-mark = 지뢰 표시
intent-question-mark = 물음표
intent-new-game = 새 게임
intent-back = 일시 정지 또는 뒤로
intent-hint = 힌트
intent-hint-back = 힌트의 이전 단계
intent-odds = 확률
intent-undo = 지뢰 밟은 수 무르기
intent-pencil = 연필
intent-zoom-in = 확대
intent-zoom-out = 축소
intent-whole-board = 보드 전체 보기
intent-mute = 음소거
intent-full-screen = 전체 화면

## How to play

guide-goal = 지뢰가 아닌 칸을 모두 여세요. 첫 클릭은 항상 안전해요.
guide-numbers = 숫자 읽기
guide-numbers-detail = 숫자는 주변 여덟 칸에 있는 지뢰의 수예요.
guide-flags = 지뢰에 깃발 꽂기
guide-flags-detail = 1에 닿은 닫힌 칸이 하나뿐이라면 그 칸이 지뢰예요. 깃발을 꽂으세요.
guide-chords = 양클릭으로 더 빠르게
guide-chords-detail = 숫자만큼 깃발을 꽂았다면, 그 숫자를 클릭해 주변의 나머지 칸을 한꺼번에 여세요.
guide-mouse = 마우스
guide-mouse-detail = 좌클릭으로 열고 우클릭으로 깃발을 꽂아요. 양클릭은 양쪽 버튼, 가운데 버튼 또는 Shift+클릭으로 해요. 큰 보드에서는 휠로 화면을 옮기고 Ctrl+휠로 확대하거나 축소해요.
guide-keyboard = 키보드
guide-keyboard-detail = 방향키로 움직여요. 열기: { $open }. 깃발: { $flag }. 지뢰 표시: { $mine }. 물음표: { $question }. 힌트: { $hint }. 새 게임: { $new }. 일시 정지: { $back }.
guide-touch = 터치
guide-touch-detail = 탭해서 열고 길게 눌러 깃발을 꽂아요. ‘열기 / 깃발’ 스위치로 둘을 맞바꿀 수 있어요. 드래그로 화면을 옮기고 두 손가락으로 확대하거나 축소해요.
guide-gamepad = 게임패드
guide-gamepad-detail = 십자키나 왼쪽 스틱으로 움직여요. 아래 버튼은 열기, 왼쪽 버튼은 깃발, 위 버튼은 힌트, 오른쪽 버튼은 뒤로 가기예요. 트리거로 확대하거나 축소해요.
guide-stuck = 막혔나요?
guide-stuck-detail = ‘힌트’를 누를 때마다 살펴볼 곳, 증명의 각 단계, 둘 수를 차례로 알려 줘요. ‘확률’은 모든 칸의 지뢰 확률을 보여 줘요. 둘 중 하나라도 쓴 게임은 기록으로 인정되지 않아요.
guide-figures = 3BV와 효율
guide-figures-detail = 3BV는 보드를 클리어하는 데 필요한 최소 좌클릭 수예요. 3BV/s는 속도이고, 효율은 3BV를 클릭 수로 나눈 값이에요.

## For screen readers

face-covered = 닫힘
face-flag = 깃발
face-mine-mark = 지뢰 표시
face-question = 물음표
face-open = { $mines ->
        [0] 빈칸
       *[other] { $mines }
    }
say-tile = { $row }행 { $col }열: { $face }.
say-marked = { $tile } 남은 지뢰 { $left }개.
say-opened = { $tile } { $opened }칸이 열렸어요.
say-won = { $seconds }초 만에 이겼어요.
say-lost = 지뢰를 밟았어요. 게임이 끝났어요.
say-start = 이 보드는 동그라미 친 칸인 { $row }행 { $col }열에서 시작해요.

## Hints: where to look

hint-look = { $place }의 숫자를 살펴보세요.
hint-look-count = 지뢰 수를 센 다음 { $place }에서 단서를 찾아보세요.
hint-look-wrong-mark = { $place }에 해 둔 표시를 확인하세요.
in-the-circle = 원 안
around-place = { $row }행 { $col }열 주변
with-pattern = { $words } 패턴: { $pattern }.

## Hints: why

hint-why-satisfied =
    { $number ->
        [0] 0 주변에는 지뢰가 없으니 이 칸은 안전해요.
       *[other] 이 칸 옆의 { $number }에는 확실한 지뢰 { $number }개가 이미 닿아 있으니, 나머지 칸은 안전해요.
    }
hint-why-needs-all =
    { $number ->
        [1] 1에 닿은 닫힌 칸이 하나뿐이니 그 칸은 지뢰예요.
       *[other] { $number }에 닿은 닫힌 칸이 { $number }개뿐이니 모두 지뢰예요.
    }
hint-why-needs-rest = 안전한 칸을 빼고 나면, 이 칸 옆의 { $number }에 남은 칸은 모두 지뢰여야 해요.
hint-other-number = 숫자 { $number }
hint-same-number = 또 다른 { $number }
hint-why-overlap-safe = 이 칸 옆의 { $number }에 필요한 지뢰 { $shared }개는 { $other }에도 닿는 칸에 있으니, 나머지 칸은 안전해요.
hint-why-overlap-mine = 이 칸 옆의 { $number } 주변에서 { $other }에도 닿는 칸에는 지뢰가 { $shared }개까지만 들어가니, 나머지 칸은 지뢰예요.
hint-why-after-certain = 확실한 칸을 빼고 보면, { $why }
hint-why-several-safe = 이 칸이 지뢰라면 이 숫자 { $clues }개가 모두 맞을 수는 없어요.
hint-why-several-mine = 이 칸이 지뢰가 아니라면 이 숫자 { $clues }개가 모두 맞을 수는 없어요.
hint-why-count-safe = 이 칸이 지뢰라면 이 숫자들이 보드의 전체 지뢰 { $mines }개와 맞지 않아요.
hint-why-count-mine = 이 칸이 지뢰가 아니라면 이 숫자들이 보드의 전체 지뢰 { $mines }개와 맞지 않아요.
hint-why-total-safe = 보드에 지뢰가 없으니 모든 칸이 안전해요.
hint-why-total-mine = 지뢰와 닫힌 칸의 수가 같으니 모두 지뢰예요.
hint-why-guess = 확실히 안전한 칸은 없어요. 이 칸은 { $risk } 확률로 지뢰지만, 이길 가능성이 가장 높아요.
hint-why-estimate = 너무 복잡해서 정확히 계산할 수는 없지만, 이 칸이 지뢰 확률 { $risk } 정도로 가장 안전해 보여요.
hint-why-coin-toss = 나중에도 가려낼 수 없는 50/50이니 지금 찍는 게 좋아요.

## Hints: the move

hint-move-safe = { $row }행 { $col }열을 여세요. 안전해요.
hint-move-wrong-mark = { $row }행 { $col }열의 표시가 틀렸어요. 지우고 칸을 여세요.
hint-move-mine = { $row }행 { $col }열에 깃발을 꽂으세요. 지뢰예요.
hint-move-chord = { $row }행 { $col }열을 양클릭하면 클릭을 아낄 수 있어요.
hint-move-guess = { $row }행 { $col }열을 찍어 보세요. { $risk } 확률로 지뢰예요.
hint-move-estimate = { $row }행 { $col }열을 찍어 보세요. 지뢰 확률은 { $risk } 정도로 보여요.
hint-ringed-safe = 동그라미 친 칸을 여세요. 안전해요.
hint-ringed-wrong-mark = 동그라미 친 칸의 표시가 틀렸어요. 지우고 칸을 여세요.
hint-ringed-mine = 동그라미 친 칸에 깃발을 꽂으세요. 지뢰예요.
hint-circled-chord = 동그라미 친 숫자를 양클릭하면 클릭을 아낄 수 있어요.
hint-so-mine = 그러니 동그라미 친 칸은 지뢰예요.
hint-so-safe = 그러니 동그라미 친 칸은 안전해요.
hint-too-few-clicks = 남은 클릭이 모자라요. 다시 하면 힌트가 길을 알려 줘요.
hint-next = 다음 단계
hint-to-last-step = 마지막 단계로 건너뛰기
hint-close = 힌트 닫기
hint-lesson = 레슨: { $pattern }
why = 왜요?

## Hints: the steps of a proof

# The sentences that take these two phrases supply the word 지뢰.
count-of-mines = { $count }개
count-of-more-mines = { $count }개 더
less-found = { $mines }({ $number } − 찾은 지뢰 { $found })
number-boxed = 네모 친 { $number }
number-circled = 동그라미 친 { $number }
number-at = { $place }의 { $number }
with-numbers = { $words } 숫자: { $tiles }.
with-neighbors = { $words } 세는 칸: { $tiles }.
with-mines = { $words } 지뢰: { $tiles }.
with-safe = { $words } 안전: { $tiles }.
with-counter = { $words } 남은 수: 카운터 { $whole } − 표시된 지뢰 { $found } = { $left }.
with-total = { $words } 남은 수: 전체 { $whole } − 찾은 지뢰 { $found } = { $left }.
step-full = { $name }에는 이미 지뢰 { $mines }개가 닿아 있으니, 나머지 칸은 안전해요.
step-needs-all = { $name }에는 지뢰가 { $needs } 필요한데 남은 칸이 { $tiles ->
        [1] 하나뿐이니, 그 칸이 지뢰예요.
       *[other] { $tiles }개뿐이니, 모두 지뢰예요.
    }
step-single-numbers = 필요한 지뢰 수와 칸 수가 같은 숫자 주변은 모두 지뢰예요. 이렇게 { $found }개를 찾았어요.
step-overlap-safe = { $more }에는 지뢰가 { $needs } 필요한데, 그 자리는 { $fewer }에도 닿아요. 그걸로 { $filled }도 다 차니, 그쪽의 나머지 칸은 안전해요.
step-overlap-mine = { $fewer } 때문에 겹치는 칸의 지뢰는 { $shared }까지예요. { $more }에는 { $needs } 필요하니, 그쪽의 나머지 칸은 지뢰예요.
step-overlap-both = { $fewer } 때문에 겹치는 칸의 지뢰는 { $shared }까지예요. { $more }에는 { $needs } 필요하니 그쪽만 닿는 칸은 지뢰, 반대쪽은 안전해요.
step-none-left = 지뢰는 이게 전부이니 다른 칸은 모두 안전해요.
step-few-left = 이 숫자들에는 지뢰가 적어도 { $needed } 필요하고, 남은 지뢰는 { $left }개예요. 그러니 다른 칸은 모두 안전해요.
step-all-left = { $left ->
        [1] 남은 지뢰도 칸도 하나뿐이니 그 칸이 지뢰예요.
       *[other] 지뢰가 { $left }개 남았는데 칸도 { $left }개뿐이니 모두 지뢰예요.
    }
step-many-left = 남은 지뢰 { $left }개 중 이 숫자들 주변에는 많아야 { $held }개가 들어가요. { $others ->
        [1] 나머지 한 칸은 지뢰일 수밖에 없어요.
       *[other] 나머지 { $others }칸은 모두 지뢰일 수밖에 없어요.
    }
step-tangled-safe = 이 칸이 지뢰라면 이 숫자 { $clues }개가 전체 지뢰 수와 맞지 않아요.
step-tangled-mine = 이 칸이 지뢰가 아니라면 이 숫자 { $clues }개가 전체 지뢰 수와 맞지 않아요.
step-suppose-mine = 이 칸이 지뢰라고 가정해 보세요.
step-suppose-safe = 이 칸이 안전하다고 가정해 보세요.
step-if-so = 그렇다면 { $step }
step-so-safe = { $clash } 따라서 지뢰라고 가정한 칸은 안전해요.
step-so-mine = { $clash } 따라서 안전하다고 가정한 칸은 지뢰예요.
clash-full = 그러면 { $name }에 지뢰가 { $mines } 닿게 되어 너무 많아요.
clash-no-room = 그러면 { $name }에는 지뢰가 { $needs } 필요한데 남은 칸이 { $tiles ->
        [0] 없어요.
       *[other] { $tiles }개뿐이에요.
    }
clash-overlap = 그러면 { $more }에는 지뢰가 { $needs } 필요한데, { $fewer } 때문에 { $room }개만 들어가요.
clash-too-many = 그러면 보드에 있는 것보다 지뢰가 많아져요.
clash-few-left = 그러면 이 숫자들에 지뢰가 적어도 { $needed } 필요한데, 남은 지뢰는 { $left }개뿐이에요.
clash-many-left = 그러면 지뢰가 { $left } 남는데, 들어갈 자리는 { $room }개뿐이에요.
clash-tangled = 그러면 이 숫자들이 모두 맞을 수는 없어요.

## Hints: where nothing is safe

guess-needed = 확실히 안전한 칸이 없어서 찍어야 해요.
guess-coin-toss = 확실히 안전한 칸이 없어요. 진짜 50/50이에요.
guess-not-found = 안전한 칸을 찾지 못했어요. 찍어야 할지도 몰라요.
guess-ringed = 동그라미 친 칸을 찍어 보세요. { $why }
guess-at = { $row }행 { $col }열을 찍어 보세요. { $why }
guess-safest = { $risk } 확률로 지뢰지만, 더 안전한 칸은 없어요.
guess-unavoidable = { $risk } 확률로 지뢰예요. 나중에 나올 숫자로도 가려낼 수 없으니 지금 찍는 게 좋아요.
guess-telling = { $risk } 확률로 지뢰예요. { $least }밖에 안 되는 칸도 있지만, 이 칸의 숫자가 실마리가 될 가능성이 더 커요.
guess-wins-most = { $risk } 확률로 지뢰지만, 끝까지 따져 보면 이 수의 승률이 가장 높아요.

## Patterns

pattern-one-number = 숫자 하나
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-reduced-1-1 = 차감 1-1
pattern-reduced-1-2 = 차감 1-2
pattern-reduced-1-2-1 = 차감 1-2-1
pattern-reduced-1-2-2-1 = 차감 1-2-2-1
pattern-corner = 모퉁이
pattern-hole = 구멍
pattern-overlap = 겹침
pattern-chain = 연쇄
pattern-suppose = 가정하기
pattern-mine-count = 지뢰 세기
pattern = 패턴

## Learn

learn = 배우기
offer-tutorial = 처음인가요? 1분이면 배워요
shape-lesson = 1분 만에 배우기
shape-lesson-offer = 이 모양은 처음인가요?
decline-tutorial = 튜토리얼은 괜찮아요
course = 코스
practice = 연습
practise = 연습하기
start-course = 시작: { $title }
go-on-with = 다음: { $title }
lessons-done = 레슨 { $lessons }개 중 { $done }개를 마쳤어요. 순서는 자유예요.
practice-patterns = 패턴별로 끝없이 연습
your-weakest = 가장 약한 패턴
drills = 내가 한 실수
drills-detail = 게임에서 한 불필요한 찍기와 실수가 여기에 다시 나와요. 익힐 때까지 점점 긴 간격으로 복습해요.
drills-due = 복습할 문제 { $count }개
drills-due-now = 지금 복습
drills-waiting = 나중에
drills-known = 익힘
start-drills = 복습 시작
drills-done = 지금은 더 복습할 문제가 없어요.
studying-games = 게임을 살펴보는 중… { $count }판 남았어요.
next = 다음
skip = 건너뛰기
done = 완료
previous-page = 이전 페이지
next-lesson = 다음 레슨
more-lessons = 다른 레슨
back-to-game = 게임으로 돌아가기
solved = 푼 문제
clicks-left = 남은 클릭
task-look = 보드를 눌러 본 뒤 넘어가세요.
task-open-one = 확실히 안전한 칸을 하나 여세요.
task-open-all = 이 숫자들로 보아 확실히 안전한 칸을 모두 여세요.
task-flag-all = 이 숫자들로 보아 확실한 지뢰에 모두 깃발을 꽂으세요.
task-clear = 찍지 않고 보드를 클리어하세요.
task-clear-within = 찍지 않고 클릭 { $clicks }번으로 보드를 클리어하세요.
task-guess = 확실히 안전한 칸이 없어요. 찍기에 가장 좋은 칸을 고르세요.
task-drill-safe = 동그라미 친 칸에서 수를 잘못 뒀어요. 안전한 칸을 찾으세요.
task-drill-mine = 동그라미 친 칸에서 숫자로 알 수 있는 지뢰를 열었어요. 깃발을 꽂으세요.
tiles-to-find = { $count }개 더 찾으세요.
answer-right = 맞았어요.
answer-best-guess = 가장 좋은 선택이에요. 이 칸은 { $risk } 확률로 지뢰예요. 이제 칸마다 확률이 보여요.
answer-out-of-clicks = 클릭을 다 썼어요. 더 짧은 방법이 있어요.
answer-may-be-mine = 그 칸은 { $risk } 확률로 지뢰예요. 지금 보이는 배치도 모든 숫자와 맞거든요.
answer-may-be-safe = 그 칸은 지뢰가 아닐 수도 있어요. 지금 보이는 배치는 그 칸 없이도 모든 숫자와 맞아요.
answer-is-mine = 그 칸은 확실한 지뢰예요. 괜찮으니 다른 칸을 골라 보세요.
answer-flag-it = 그 칸은 지뢰니까 깃발을 꽂아야 해요. { $flag }
answer-is-safe = 그 칸은 지뢰일 수 없어요. 가능한 지뢰 배치 하나를 보여 드릴게요.
answer-reveal-it = 그 칸은 안전해서 깃발이 필요 없어요. { $open }
answer-better-guess = { $words } 찍기에 더 좋은 칸이 있어요.
this-lesson-done = 이 레슨을 마쳤어요.
tutorial-done = 이제 한 판 이길 만큼 배웠어요.
course-done = 마지막 레슨까지 마쳤어요. 고급이 기다리고 있어요.
to-open-click = 칸을 클릭하면 열려요.
to-open-right-click = 칸을 우클릭하면 열려요.
to-open-tap = 칸을 탭하면 열려요.
to-open-key = 방향키로 움직이고 { $keys } 키로 여세요.
to-open-gamepad = 십자키로 움직이고 아래 버튼으로 여세요.
to-flag-click = 칸을 클릭하면 깃발이 꽂혀요.
to-flag-right-click = 칸을 우클릭하면 깃발이 꽂혀요.
to-flag-hold = 칸을 길게 누르면 깃발이 꽂혀요.
to-flag-key = 칸으로 가서 { $keys } 키로 깃발을 꽂으세요.
to-flag-gamepad = 칸으로 가서 왼쪽 버튼으로 깃발을 꽂으세요.
to-chord-click = 숫자를 클릭하면 양클릭이 돼요.
to-chord-both-buttons = 숫자 위에서 양쪽 버튼을 함께 누르세요.
to-chord-tap = 숫자를 탭하면 양클릭이 돼요.
to-chord-key = 숫자로 가서 { $keys } 키로 양클릭하세요.
to-chord-gamepad = 숫자로 가서 아래 버튼으로 양클릭하세요.

## Lesson files

fault-on-line = { $line }번째 줄: { $cause }
fault-too-long = 레슨은 { $pages }페이지, { $kibibytes }KiB까지만 가능해요.
fault-no-title = 레슨의 첫 줄에는 “lesson:” 뒤에 제목을 써야 해요.
fault-no-page = 레슨에 페이지가 없어요. show:, open:, open-all:, flag:, clear:, guess: 중 하나로 페이지를 시작하세요.
fault-unexpected = “{ $text }”: 여기에 올 수 없는 내용이에요.
fault-not-a-count = “{ $text }”: 정수가 아니에요.
fault-no-board = 이 페이지에는 보드가 없어요.
fault-not-a-tile = “{ $text }”: 칸이 아니에요. 0~8, 마침표, *, F, M, S 중에서 쓰고, 페이지의 설명은 한 줄에 적으세요.
fault-ragged = 이 행은 { $found }칸인데 첫 행은 { $expected }칸이에요.
fault-too-large = 레슨의 보드는 행과 열이 각각 { $max }개까지만 가능해요.
fault-wrong-number = { $col }열의 숫자가 주변의 지뢰와 맞지 않아요.
fault-beside-zero = { $col }열의 0에 닫힌 칸이 닿아 있어요. 0 옆의 칸은 열려 있어야 해요.
fault-unproven = { $col }열의 칸은 숫자로 증명되지 않아요.
fault-no-answer = 이 페이지에는 숫자로 증명되는 답이 없어요.
fault-too-tangled = 여기까지의 보드가 너무 복잡해서 검사할 수 없어요. 보드를 줄이거나 레슨을 나누세요.
fault-no-need-to-guess = 확실히 안전한 칸이 있어서 찍을 필요가 없어요.
fault-too-few-clicks = 클릭 { $clicks }번으로 이기는 방법을 찾지 못했어요.
fault-other-idea = 여기서 가장 간단한 풀이는 레슨의 주제가 아니라 “{ $idea }” 패턴이에요.

## Impossible positions

contradiction-number = { $row }행 { $col }열의 숫자와 그 주변 숫자에 맞는 지뢰 배치가 없어요.
contradiction-total = 지뢰가 모두 { $mines }개라면 이 숫자들에 맞는 배치가 없어요.

## No-guess boards

no-guess-not-found = 조건에 맞는 찍기 없는 보드를 찾지 못했어요. 지뢰를 줄이거나, 난이도를 바꾸거나, 일반 보드로 해 보세요.
grade-easy = 쉬움
grade-medium = 보통
grade-hard = 어려움

## Records

mode-classic = 일반
mode-fair = 공정
mode-strict = 엄격
mode-classic-detail = 어쩔 수 없이 찍다가 질 수도 있어요.
mode-fair-detail = 찍어야만 할 때는 찍으면 맞아요.
mode-strict-detail = 불필요하게 찍으면 반드시 져요.
rules-too-large = 공정 모드와 엄격 모드는 { $most }칸 이하의 보드에서만 쓸 수 있는데, 이 보드는 { $tiles }칸이에요.
rules-set-aside = { $most }칸이 넘는 보드에서는 공정 모드와 엄격 모드가 꺼져요.
too-tangled-to-rule = 계산하기에 너무 복잡한 국면이라, 그 수는 원래 지뢰 배치대로 처리했어요.
fair-guess = 확실히 안전한 칸이 없어요. 공정 모드에서는 이럴 때 안전할 수 있는 칸이면 어디를 열어도 안전해요.
fair-guess-ringed = 예를 들어 동그라미 친 칸을 열어 보세요.
fair-guess-by-place = 예를 들어 { $row }행 { $col }열을 열어 보세요.
console-missed = 그 수를 두기 전에 확실히 안전한 칸이 따로 있었어요.
mode-daily = 데일리
verdict-proven = 확실한 수
verdict-forced-guess = 불가피한 찍기
verdict-needless-guess = 불필요한 찍기
verdict-blunder = 실수
record-damaged = 저장된 게임이 손상되었거나 불완전해요.
record-newer = 더 새로운 버전의 지뢰 찾기에서 저장한 게임이에요(형식 { $version }). 열려면 업데이트하세요.

## Storage

storage-unavailable = 저장 공간을 쓸 수 없어요({ $cause }). 계속 플레이할 수는 있지만, 저장되지 않은 내용은 게임을 닫으면 사라져요.
storage-full = 저장 공간이 가득 찼어요. 계속 플레이할 수는 있지만, 공간을 확보하거나 내보내지 않으면 새 내용은 게임을 닫을 때 사라져요.
storage-is-full = 저장 공간이 가득 찼어요
storage-has-room = 공간이 생겨서 모두 저장했어요.
storage-may-not-last = 브라우저가 기록을 지울 수 있어요. Safari는 일주일 동안 열지 않으면 지우고, 설치한 앱에는 이어지지 않을 수 있어요. 내보내면 사본이 남아요.
storage-may-not-last-in-frame = 다른 사이트의 페이지 안에서는 Safari 같은 브라우저가 종료할 때 기록을 지울 수 있어요. 내보내면 사본이 남아요.
storage-newer = { $file } 파일은 더 새로운 버전의 지뢰 찾기에서 만든 것이라 그대로 두었어요. 쓰려면 업데이트하세요.
storage-damaged = { $file } 파일이 손상되어 불러오지 못했어요. { $copy } 파일로 보관해 두었어요.
storage-damaged-settings = settings.toml의 { $line }번째 줄을 읽지 못했어요. 다른 설정은 불러왔고, 원본은 { $copy } 파일로 보관해 두었어요.
settings-unknown-key = settings.toml: “{ $key }” 항목은 없는 설정이라 건너뛰었어요.
settings-unknown-value = settings.toml: “{ $value }” 값은 “{ $key }”에 쓸 수 없어 건너뛰었어요.
storage-damaged-history = { $file } 파일의 일부가 손상되어 { $copy }에 보관해 두었어요. 나머지는 불러왔어요.
storage-restored = ‘기록’에서 빠져 있던 게임 { $count }개를 리플레이에서 복원했어요.
storage-no-replay = 이 게임의 리플레이는 더 이상 남아 있지 않아요.
storage-importing = 가져오는 중
storage-exporting = 내보내는 중
storage-deleting = 리플레이 삭제 중
storage-deleted = 리플레이 { $count }개를 삭제했어요.
storage-export-left-out = { $file } 항목은 내보내지 못했어요. 읽을 수 없거나, 256 MiB가 넘거나, 테마 밖을 가리키는 링크예요.
storage-imported = ‘기록’에 더할 새 게임 { $count }개, 진행 중인 게임 { $saves }개, 테마 { $themes }개를 가져왔어요.
storage-import-unreadable = 내보낸 데이터 중 파일 { $count }개는 손상되었거나 더 새로운 버전에서 만든 것이라 제외했어요.
storage-imported-replays = 리플레이 { $count }개를 추가했어요.
storage-collected = ‘기록’의 컬렉션에 리플레이 { $count }개를 추가했어요. 이미 있던 것은 { $known }개예요.
storage-collected-unreadable = 올바른 리플레이가 아닌 파일 { $count }개는 제외했어요.
storage-import-full = 저장 공간이 가득 차서 가져오기를 멈췄어요. 추가한 게임은 { $count }개, 저장하지 못한 파일은 { $left }개예요. 공간을 확보한 뒤 다시 가져오세요.
storage-import-failed = 저장 공간을 쓸 수 없어서({ $cause }) 가져오기를 멈췄어요. 추가한 게임은 { $count }개, 저장하지 못한 파일은 { $left }개예요.
storage-import-cut-short = 가져오기가 끝나기 전에 게임이 닫혔어요. 파일을 다시 가져오면 나머지가 추가돼요.
storage-import-damaged = 내보낸 데이터가 손상되었거나 불완전해서 아무것도 가져오지 않았어요.
storage-import-newer = 더 새로운 버전의 지뢰 찾기에서 내보낸 데이터예요. 가져오려면 업데이트하세요.
storage-import-too-large = 내보낸 데이터가 { $mebibytes }MiB보다 커서 아무것도 가져오지 않았어요.

## Language files

open-language = 언어 파일 열기…
language-added = { $file } 파일을 언어 목록에 추가했어요.
language-replace-question = 다른 { $file } 파일이 이미 있어요. 이 파일로 바꿀까요?
language-replace = 바꾸기
language-not-imported = 가져온 데이터에 다른 { $file } 파일이 있어요. 지금 파일을 그대로 둘게요.
language-remove = { $file } 삭제
language-removed = { $file } 파일을 삭제했어요.
language-unreachable = 언어를 다운로드하지 못했어요. 연결을 확인하고 다시 선택하세요. 그래도 안 되면 새로 고침하세요.
language-bad-name = 언어 파일의 이름은 it.ftl, pt-PT.ftl처럼 언어 태그로 지어야 해요.
language-no-messages = 이 게임의 메시지가 하나도 들어 있지 않아요.
language-syntax = 메시지로 읽을 수 없어 건너뛰었어요.
language-too-long = 참조하는 내용까지 합치면 너무 길어서 건너뛰었어요.
language-unknown-message = “{ $id }” 메시지는 이 게임에 없어 건너뛰었어요.
language-unknown-placeholder = “{ $id }” 메시지에는 “{ $name }” 항목이 없어 건너뛰었어요.

## Themes

theme-name-dark = 다크
theme-name-light = 라이트
theme-name-classic = 클래식
theme-name-contrast = 고대비
theme-name-meadow = 풀밭
theme-name-night-sea = 밤바다

## Theme editor

editor-colors = 색상
editor-pictures = 그림
editor-sounds = 소리
editor-share = 공유
editor-tiles = 칸
editor-numbers = 숫자
editor-marks = 표시와 지뢰
editor-interface = 보드 주변
editor-code = 색상 코드
editor-code-detail = #4cc2a5처럼 쓰세요
editor-hue = 색조
editor-saturation = 채도
editor-lightness = 명도
editor-opacity = 불투명도
editor-pictures-detail = PNG, JPEG, WebP, GIF, BMP. 칸에는 192픽셀 정사각형이 알맞아요.
editor-sounds-detail = MP3, FLAC, M4A, Ogg Vorbis, WAV로 10초까지. 음악은 한 곡 전체도 돼요.
editor-replace = { $name } 바꾸기
editor-replace-short = 바꾸기…
editor-hear = { $name } 듣기
editor-awaited = 파일을 고르거나 여기에 끌어다 놓으세요
editor-name = 이름
editor-author = 만든 이
editor-license = 라이선스
editor-export = zip으로 내보내기
editor-folder = 폴더 열기
editor-no-warnings = 모두 잘 보여요.
editor-more-warnings = ‘공유’에 { $count }개 더 있어요.
part-covered = 닫힌 칸
part-pressed = 눌린 칸
part-open = 열린 칸
part-number = 숫자 { $number }
part-flag = 깃발
part-mine-mark = 지뢰 표시
part-question = 물음표
part-mine = 지뢰
part-exploded = 터진 칸
part-wrong-flag = 틀린 깃발
part-background = 배경
part-frame = 테두리
part-logo = 로고
part-hex-covered = 닫힌 육각형
part-hex-pressed = 눌린 육각형
part-hex-open = 열린 육각형
part-faces = 얼굴
part-digits = 카운터 숫자
part-flag-frames = 깃발 애니메이션
part-explosion-frames = 폭발
part-win-particles = 승리 파티클
part-loss-particles = 패배 파티클
color-background = 배경
color-frame = 테두리
color-hover = 포인터가 가리키는 곳
color-panel = 카드
color-control = 버튼
color-outline = 윤곽선
color-text = 글자
color-text-muted = 설명 글자
color-accent = 강조색
color-on-accent = 강조색 위 글자
color-danger = 위험
color-success = 성공
color-warning = 경고
sound-reveal = 칸 열림
sound-cascade = 영역 열림
sound-mark = 표시 넣음
sound-unmark = 표시 지움
sound-chord = 양클릭
sound-hint = 힌트
sound-loss = 패배
sound-win = 승리
sound-button = 버튼
sound-music = 음악

## Themes that do not load

theme-unknown = “{ $name }” 테마는 없어요. 쓸 수 있는 테마: { $known }.
theme-circle = 테마들이 돌고 돌며 서로를 확장하고 있어요: { $circle }.
theme-not-found = 그런 파일이나 폴더가 없어요.
theme-unreadable = 읽을 수 없어요: { $detail }
theme-edit-by-hand = theme.toml에 오류가 있거나, 테마 편집기로는 내용을 더할 수 없는 형태예요. 텍스트 편집기에서 고치세요.
theme-not-fetched = 아직 다운로드하지 않았어요. 먼저 한 번 선택하세요.
theme-unreachable = 테마를 다운로드하지 못했어요. 연결을 확인하고 다시 선택하세요. 그래도 안 되면 새로 고침하세요.
theme-not-a-file = 일반 파일이 아니에요.
theme-not-a-theme = 테마는 폴더, zip 파일, 또는 BMP나 PNG로 된 Minesweeper X 스킨이어야 하는데, 그중 어느 것도 아니에요.
theme-not-a-skin = Minesweeper X 스킨은 144×122픽셀이거나 같은 비율로 더 커야 해요. 이 그림은 { $width }×{ $height }픽셀이에요.
theme-no-manifest = theme.toml 파일이 들어 있지 않아요.
theme-missing-file = 테마에 “{ $path }” 파일이 없어요.
theme-outside = “{ $path }” 경로가 테마 폴더 밖을 가리켜요. 파일을 폴더 안에 복사하고 그 경로를 적으세요.
theme-huge-file = 파일이 { $max }MiB보다 커요.
theme-huge-archive = 압축을 풀면 테마가 { $max }MiB보다 커요.
theme-huge-picture = 그림이 { $width }×{ $height }픽셀이에요. 한 변은 { $max }픽셀까지만 가능해요.
theme-bad-archive = zip 파일이 손상되었거나, 암호가 걸려 있거나, 흔치 않은 압축 방식을 쓰고 있어요.
theme-bad-picture = PNG, JPEG, WebP, GIF, BMP 그림이 아니거나 손상됐어요.
theme-other-picture = 이 파일은 { $format } 형식이에요. 그림을 PNG, JPEG, WebP, GIF, BMP로 저장해 주세요.
theme-bad-sound = MP3, FLAC, M4A, Ogg Vorbis, WAV 소리가 아니거나, 비었거나 손상됐어요.
theme-other-sound = 이 파일은 { $format } 형식이에요. 소리를 MP3, FLAC, M4A, Ogg Vorbis, WAV로 저장해 주세요.
theme-bad-font = 로마자가 든 TrueType이나 OpenType 글꼴이 아니거나 손상된 파일이에요.
theme-uneven-strip = 이 그림에는 같은 크기의 셀 { $cells }개가 나란히 들어가므로 너비가 { $cells }의 배수여야 해요. 지금은 { $width }×{ $height }픽셀이에요.
theme-uneven-sequence = 이 그림에는 정사각형 셀이 { $max }개까지 나란히 들어가므로 너비가 높이의 1~{ $max }배여야 해요. 지금은 { $width }×{ $height }픽셀이에요.
theme-long-sound = 소리가 { $max }초보다 길어요.
theme-syntax = 각 설정은 따옴표를 넣어 key = "value" 형태로 한 번만 쓰세요({ $detail }).
theme-key-too-long = 이 키에는 점이 너무 많아요.
theme-no-version = 파일은 다음 줄로 시작해야 해요: version = { $version }
theme-newer = 이 테마의 형식은 { $found } 버전인데, 이 게임은 { $version } 버전까지만 읽어요. 게임을 업데이트하세요.
theme-unknown-key = “{ $key }” 키는 알 수 없어요. 여기에 쓸 수 있는 키: { $known }.
theme-wants-section = “{ $key }” 항목은 섹션 제목이에요. 따로 한 줄에 [{ $key }] 형태로 쓰세요.
theme-wants-text = “{ $key }”에는 따옴표로 묶은 텍스트를 쓰세요.
theme-wants-color = “{ $key }”에는 "#4cc2a5" 같은 색상을 쓰세요.
theme-wants-number = “{ $key }”에는 0~{ $max } 사이의 정수를 쓰세요.
theme-wants-switch = “{ $key }”에는 따옴표 없이 true나 false를 쓰세요.
theme-wants-picture = “{ $key }”에는 그림이 필요해요. 그림을 지정하거나 이 줄을 지우세요.
theme-wants-fewer = “{ $key }”에 파일이 너무 많아요. { $max }개까지만 가능해요.

## Themes that could be better

theme-not-utf8 = 읽을 수 없는 문자가 있어요. 파일을 UTF-8로 저장하세요.
theme-faint-text = “{ $ground }” 위 “{ $ink }”의 명암비가 { $ratio }:1이에요. 글자는 { $min }:1 이상이어야 해요.
theme-faint-number = 칸 바탕 위 숫자 { $number }의 명암비가 { $ratio }:1이에요. 숫자는 { $min }:1 이상이어야 해요.
theme-same-tiles = 닫힌 칸과 열린 칸을 구별하기 어려워요.
theme-faint-flag = 깃발이 칸 바탕과 잘 구별되지 않아요.
theme-same-numbers = 숫자 { $first }, { $second }의 색이 거의 같아요.
theme-merging-numbers = { $kind } 플레이어에게는 숫자 { $first }, { $second }의 색이 같아 보여요.
theme-protanopia = 적색맹(제1색맹)
theme-deuteranopia = 녹색맹(제2색맹)
theme-tritanopia = 청색맹(제3색맹)

## The theme command

help-theme = 테마 목록 보기, 만들기, 검사, 압축
help-theme-list = 기본 테마와 내 테마의 목록 보기
help-theme-new = 데이터 폴더에 나만의 테마 만들기
help-theme-check = 테마의 오류와 잘 안 보이는 부분 찾기
help-theme-pack = 친구에게 줄 수 있게 테마를 zip으로 저장
help-arg-from = 복사할 테마. 기본값은 dark
help-arg-zip = 저장할 위치. 기본값은 NAME.zip
help-arg-theme-name = 테마와 그 폴더의 이름
theme-row = { $name }  { $about }
theme-error = 오류: { $problem }
theme-bad-name = “{ $name }”: 테마 이름으로 쓸 수 없어요. 글자나 숫자로 시작해 글자, 숫자, 공백, -, _만 { $max }자까지 쓰고, Windows의 예약된 이름은 피하세요.
theme-taken = “{ $name }” 테마가 이미 있어요. 다른 이름을 고르세요.
theme-zip-exists = { $file } 파일이 이미 있어요. 덮어쓰거나 다른 파일로 저장하려면 --out 옵션으로 이름을 지정하세요.
theme-cannot-create = { $folder } 폴더를 만들 수 없어요: { $detail }
theme-created = { $folder } 폴더를 만들었어요
theme-next-step = 설정 > 테마에서 “{ $name }” 테마를 고른 뒤 그 폴더의 파일을 고치세요. 저장할 때마다 게임에 바로 반영돼요.
theme-failed = “{ $name }” 테마는 오류가 { $errors }개 있어 불러올 수 없어요.
theme-passed = “{ $name }” 테마는 { $warnings ->
        [0] 오류도 경고도 없어요.
       *[other] 오류 없이 경고만 { $warnings }개 있어요.
    }

## Files and the clipboard

file-problem = { $file }: { $cause }
file-problem-on-line = { $file }, { $line }번째 줄: { $cause }
file-over-kib = 파일이 { $max }KiB보다 커요.
file-unwritable = 바꿀 수 없어요: { $detail }
platform-too-large = “{ $name }” 파일이 너무 커서 열 수 없어요. { $max }MiB까지만 가능해요.
platform-too-many-files = “{ $name }”에 파일이 { $max }개보다 많아 테마로 쓸 수 없어요.
platform-no-file-manager = 파일 관리자를 실행하지 못했어요. 폴더 위치: { $path }
platform-unreadable = “{ $name }” 파일을 읽지 못했어요: { $cause }
platform-no-file-dialog = 이 데스크톱에는 파일 선택 창이 없어요. 파일을 창에 끌어다 놓거나 명령줄에서 지정하세요.
platform-no-file-dialog-or-drop = 이 데스크톱에는 파일 선택 창이 없어요. 파일을 명령줄에서 지정하세요.
platform-saved = { $path }에 저장했어요
platform-not-saved = { $path }에 저장하지 못했어요: { $cause }
platform-clipboard-empty = 클립보드에 텍스트도 그림도 없어요.
platform-clipboard-failed = 클립보드를 읽지 못했어요: { $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = 찍기 없는 보드, 이유까지 알려 주는 힌트, 리플레이를 갖춘 지뢰 찾기.
page-loading = 불러오는 중…
page-starting = 시작하는 중…
page-reload = 새로 고침
page-no-script = 이 게임에는 JavaScript가 필요해요. 켠 뒤에 새로 고침하세요.
page-no-webgl = 이 게임에는 WebGL2가 필요해요
page-no-webgl-advice = 브라우저 설정에서 하드웨어 가속을 켜거나 최신 브라우저를 써 보세요.
page-no-wasm = 이 브라우저에서는 게임을 실행할 수 없어요
page-no-wasm-advice = WebAssembly가 켜진 최신 브라우저가 필요해요.
page-download-failed = 게임을 다운로드하지 못했어요
page-download-failed-advice = 연결을 확인하고 다시 시도하세요.
page-crashed = 게임이 멈췄어요
page-crashed-advice = 문제가 생겼어요. 새로 고침하면 마지막으로 저장된 곳부터 이어져요.
page-graphics-lost = 브라우저가 그래픽을 초기화했어요
page-graphics-lost-advice = 새로 고침하면 마지막으로 저장된 곳부터 이어져요.
page-open-title = 보드, 리플레이, 레슨, 테마, 언어 열기
page-open = 파일 선택
page-copy-title = 이 텍스트를 복사하세요
page-copy = 복사
page-share = 보내기
page-cancel = 취소

## Board and replay files

file-empty = 파일이 비어 있어요.
file-too-long = 파일이 { $limit }MiB보다 커서 열 수 없어요.
file-unrecognized = 공유 코드도, 텍스트 보드도, 온전한 MBF, ABF, AVF, MVF, RMV, EVF, RAWVF 파일도 아니에요. 손상되었거나 지원하지 않는 형식일 수 있어요.
file-picture = 그림 파일이에요. 국면을 읽으려면 게임 창에서 열거나 “minesweeper analyze” 명령에 넘기세요.
file-is-position = 지뢰 위치가 담겨 있지 않은 국면이에요. “minesweeper analyze” 명령에 넘기거나 게임 창에서 여세요.
file-is-board = 국면이 아니라 지뢰 위치가 담긴 보드예요. “minesweeper inspect” 명령에 넘기거나 플레이하세요.
file-is-replay = 국면이 아니라 리플레이예요. “minesweeper review”나 “minesweeper inspect” 명령에 넘기거나 재생하세요.
file-is-finished-game = 이미 끝난 게임이라 분석할 것이 없어요. 더 앞선 시점의 줄이나 저장 파일을 지정하세요.
link-without-board = 이 링크에는 보드가 담겨 있지 않고, 링크에서 다운로드하지도 않아요. 그 페이지에서 보드를 저장한 뒤 파일을 여세요.
tatham-seed-only = 이 Simon Tatham’s Mines 게임에는 아직 지뢰가 없어요. 거기서 한 번 클릭한 뒤 Game > Specific에서 게임 ID를 복사하세요.
tatham-other-puzzle = Simon Tatham의 다른 퍼즐을 저장한 파일이에요. Mines만 열 수 있어요.
unwritable-not-started = 아직 연 칸이 없어서 저장할 리플레이가 없어요.
unwritable-too-large = EVF에는 255x255까지만 담을 수 있는데, 이 보드는 { $size } 크기예요. RAWVF를 쓰세요.
unwritable-too-long = 이 게임은 이벤트가 너무 많아 그 형식에 담을 수 없어요.
file-damaged = 이 { $format } 파일은 읽을 수 없어요. { $cause }
file-truncated = 내용이 중간에 끊겼어요.
file-version = { $version } 버전은 지원하지 않아요.
file-other-rules = 다른 규칙으로 플레이한 게임이에요.
file-mines = 보드 밖에 있거나, 중복되거나, 빠진 지뢰가 있어요.
file-event = 알 수 없는 이벤트(코드 { $code })가 있어요.
file-too-many-events = 이벤트가 { $max }개보다 많아요.
file-field = { $field } 필드가 없거나 잘못되었어요.
file-line = { $line }번째 줄이 손상되었어요.
file-too-large-for-mbf = MBF에는 255x255까지만 담을 수 있는데, 이 보드는 { $size } 크기예요.
code-mistyped = 공유 코드에 오타가 있거나 일부가 빠졌어요. 전체를 다시 복사하세요.
code-newer = 공유 코드에 오타가 있거나, 더 새로운 버전의 게임에서 만든 코드예요.
grid-ragged = { $line }번째 줄은 { $found }칸인데 다른 행은 { $expected }칸이에요.
grid-not-a-board-tile = { $line }번째 줄 { $col }번째 칸: “{ $character }” 문자는 칸으로 쓸 수 없어요. 지뢰는 별표(*), 안전한 칸은 마침표(.)로 쓰세요.
grid-not-a-position-tile = { $line }번째 줄 { $col }번째 칸: “{ $character }” 문자는 국면의 칸으로 쓸 수 없어요. 열린 칸은 0~8, 닫힌 칸은 마침표(.)로 쓰세요.
grid-header-size = { $line }번째 줄에 적힌 격자 크기({ $stated })가 실제 크기({ $found })와 달라요.
grid-header-mines = { $line }번째 줄에는 지뢰가 { $stated }개라고 적혀 있는데, 보드에는 { $found }개가 있어요.
grid-too-many-rows = 격자가 보드의 한도인 { $max }행을 넘어요.
grid-no-mines = 보드에 지뢰가 없어요. 지뢰는 별표(*)로 쓰세요.
grid-no-position = 국면을 찾을 수 없어요. 한 줄에 한 행씩, 열린 칸은 0~8, 닫힌 칸은 마침표(.)로 쓰세요.
grid-no-mine-total = 국면에 지뢰 수가 적혀 있지 않아요. --mines N 옵션을 주거나 첫 줄에 30x16x99처럼 적으세요.
grid-ruled-line = { $line }번째 줄이 행인지 구분선인지 알 수 없어요. 줄을 지우거나 안전한 칸을 마침표로 쓰세요.
grid-column-numbers = { $line }번째 줄이 행인지 열 번호인지 알 수 없어요. 줄을 지우거나 첫 줄에 30x16x99처럼 너비, 높이, 지뢰 수를 적으세요.
grid-row-numbers = { $line }번째 줄부터 가장자리의 숫자가 칸인지 행 번호인지 알 수 없어요. 그 숫자를 지우거나 첫 줄에 30x16x99처럼 너비, 높이, 지뢰 수를 적으세요.
grid-empty-cell = { $line }번째 줄에 칸인지 아닌지 알 수 없는 빈 셀이 있어요. 모든 칸을 적고, 빈칸은 0으로 쓰세요.
grid-sign = { $line }번째 줄의 기호는 빈 칸일 수도, 닫힌 칸일 수도 있어요. 빈 칸은 0, 깃발은 F로 적어 주세요.
grid-crowded-cell = { $line }번째 줄에 두 글자 이상의 숫자가 든 셀이 있어요. 한 칸에 한 글자씩 쓰세요.
grid-gap = { $line }번째 줄이 위 격자에서 이어지는지 새 격자의 시작인지 알 수 없어요. 사이의 빈 줄을 지우거나 두 번째 격자 위에 제목을 넣으세요.
grid-second = { $line }번째 줄에서 두 번째 보드가 시작돼요. 보드는 한 번에 하나만 지정하세요.
grid-too-many = 한 파일에는 격자를 { $max }개까지 담을 수 있는데, { $line }번째 줄에서 또 하나가 시작돼요.
puzzle-fault-unrecognized = 퍼즐의 파일, 코드, 링크도 아니고 Hexcells나 Tametsi의 레벨도 아니에요.
puzzle-fault-too-many = 파일이나 붙여 넣은 글 하나에는 퍼즐을 { $max }개까지 담을 수 있어요.
puzzle-fault-too-large = 퍼즐은 행과 열이 각각 { $max }개까지만 가능해요.
puzzle-fault-too-many-areas = 퍼즐의 영역은 { $max }개까지만 가능해요.
puzzle-fault-newer = 이 버전의 게임으로는 읽을 수 없는 새 형식의 퍼즐이에요.
puzzle-fault-malformed = 여기에 오타가 있거나, 빠지거나 중복된 내용이 있어요.
puzzle-fault-not-a-tile = “{ $text }”: 칸이 아니거나 여기에 올 수 없어요.
puzzle-fault-ragged = 이 행은 { $found }칸인데 { $expected }칸이어야 해요.
puzzle-fault-rows = 행이 { $found }개인데 { $expected }개여야 해요.
puzzle-fault-no-board = 이 퍼즐에는 보드가 없어요.
puzzle-fault-misplaced-clue = 이 단서가 보드에 맞지 않거나, 숫자를 놓을 자리가 이미 차 있어요.
puzzle-fault-false-run = 여기 있는 단서는 지뢰가 이어져 있는지를 틀리게 나타내요.
puzzle-fault-off-grid = 이 레벨은 열 수 없어요. 칸이 정사각형이나 육각형 격자 하나에 놓여 있지 않아요.
puzzle-fault-other-neighbors = 이 레벨은 열 수 없어요. 여기 있는 숫자가 세는 칸이 이 게임의 어떤 모양과도 맞지 않아요.

## Options, as flags and in the page's address

option-not-one-of = “{ $text }”: { $choices } 중 하나여야 해요.
option-not-a-size = “{ $text }”: 크기가 아니에요. 30x16처럼 너비와 높이를 쓰세요.
option-not-a-date = “{ $text }”: 날짜가 아니에요. 2026-12-31처럼 연, 월, 일을 쓰세요.
option-not-a-tile = “{ $text }”: 칸이 아니에요. 3,4처럼 행과 열을 쓰세요.
option-not-a-number = “{ $text }”: { $min }~{ $max } 사이의 정수가 아니에요.
option-generator = 이 버전의 게임에는 “{ $text }” 생성기가 없어요. 최신 생성기는 { $newest } 버전이에요.
option-level-or-size = 레벨만 지정하거나, 크기와 지뢰 수를 함께 지정하세요.
option-in-address = 링크의 “{ $key }” 값이 잘못되었어요. { $cause }

## Command line: errors

cli-error = 오류: { $cause }
cli-warning = 경고: { $problem }
cli-in-file = { $file }: { $cause }
cli-standard-input = 표준 입력
cli-no-such-file = 그런 파일이 없어요.
cli-is-a-folder = 파일이 아니라 폴더예요.
cli-cannot-read = 읽을 수 없어요: { $cause }
cli-cannot-write = 출력을 쓸 수 없어요: { $cause }
cli-no-mines-yet = 연 칸이 없어서 이 게임에는 아직 지뢰가 없어요.
cli-is-puzzle = 퍼즐이에요. “minesweeper puzzle solve” 명령에 넘기거나 창에서 여세요.
cli-no-such-row = { $number }행은 없어요. 행은 1부터 { $max }까지예요.
cli-no-such-column = { $number }열은 없어요. 열은 1부터 { $max }까지예요.
usage-see-help = 사용법을 보려면 --help 옵션을 붙이세요.
usage-value = { $option }: { $cause }
usage-no-value = { $option }에는 값이 필요해요.
usage-takes-no-value = { $option }에는 값을 줄 수 없어요.
usage-unexpected = “{ $text }”: 여기에 올 수 없는 인수예요.
usage-unknown-command = “{ $text }”: 명령도, 파일도, 공유 코드도 아니에요.
usage-repeated = { $option } 옵션을 두 번 이상 지정했어요.
usage-conflict = { $option }, { $other } 두 가지는 함께 쓸 수 없어요.
usage-missing = 다음 항목도 필요해요: { $option }
usage-missing-command = 여기에는 명령이 필요해요.
usage-not-text = 올바른 유니코드가 아닌 인수가 있어요.
usage-suggestion = { $problem } 혹시 { $suggestion } 아닌가요?
usage-options-before-command = 명령을 먼저 쓰고 옵션은 그 뒤에 쓰세요. 예: minesweeper console --level expert

## Command line: help

help = 지뢰 찾기. 명령 없이 실행하면 게임 창이 열려요.
help-console = 터미널에서 플레이
help-generate = 새 보드 출력
help-inspect = 보드, 리플레이, 공유 코드의 내용 보기
help-convert = 보드나 리플레이를 다른 형식으로 변환
help-analyze = 각 칸의 지뢰 확률과 최선의 수 계산
help-puzzle = 패턴 연습용 국면 출력
help-puzzle-make = 논리만으로 풀 수 있는 새 퍼즐 출력
help-puzzle-solve = 퍼즐이 논리로 풀리는지와 난이도 표시
help-puzzle-campaign = 기본 제공 퍼즐 목록 표시
help-review = 리플레이를 한 수씩 복기
help-autoplay = 솔버에게 플레이를 맡기고 승수 집계
help-completions = 셸 자동 완성 스크립트 출력
help-help = 명령의 도움말 보기
help-heading-usage = 사용법:
help-heading-commands = 명령
help-heading-arguments = 인수
help-heading-options = 옵션
help-heading-game = 보드
help-heading-general = 일반
help-heading-examples = 예시
help-arg-level = beginner(기본값), intermediate, expert 또는 evil
help-arg-size = 너비와 높이. 2x2부터 1000x1000까지
help-arg-mines = 지뢰의 개수 또는 전체 칸에 대한 비율
help-arg-shape = square(기본값), hex, knight 또는 cross
help-arg-wrap = 왼쪽 끝과 오른쪽 끝, 위쪽 끝과 아래쪽 끝이 이어짐
help-arg-board = 파일이나 공유 코드의 보드를 그대로 사용
help-arg-seed = 옵션, 시드, 첫 클릭이 같으면 같은 보드 생성
help-arg-first-click = opening(기본값)은 주변 칸까지, safe는 그 칸만 안전
help-arg-no-guess = 논리만으로 풀 수 있는 보드
help-arg-grade = 난이도가 easy, medium 또는 hard인 찍기 없는 보드
help-arg-fair = 확실히 안전한 칸이 없을 때는 찍어도 안전
help-arg-strict = 확실히 안전한 칸이 있을 때 찍으면 지뢰
help-arg-three-bv = 3BV가 이 범위에 드는 연습용 보드
help-arg-player-name = 리플레이에 있는 이름 대신 쓸 플레이어 이름
help-arg-duel = 컴퓨터와 지뢰 찾기 겨루기: easy, medium 또는 hard
help-arg-source = 보드나 리플레이 파일(표준 입력은 -), 공유 코드 또는 링크
help-arg-to = 리플레이는 evf, rawvf 또는 challenge, 그 보드는 mbf, text 또는 code
help-arg-record = 복기하거나 재생할 수 있게 각 게임을 이 폴더에 파일로 보관
help-arg-generator = 생성기 버전: 1 또는 2
help-arg-document = 보드나 리플레이 파일(표준 입력은 -), 공유 코드 또는 링크. 게임 창에서는 레슨, 설치할 테마나 언어도 가능
help-arg-theme = 테마의 이름, 폴더 또는 zip 파일
help-arg-daily = 오늘의 데일리 플레이
help-arg-trace = 테스트 드라이버용으로 창의 레이아웃을 JSON으로 출력
help-arg-json = 한 줄에 객체 하나씩 JSON으로 출력
help-arg-start = 첫 클릭. 기본값은 보드 한가운데
help-arg-first-tile = 첫 클릭. 기본값은 왼쪽 위 구석
help-arg-count = 보드 수. 보드마다 다음 시드 사용
help-arg-pattern = 가장 간단한 풀이가 될 패턴. 기본값은 모든 패턴을 차례로
help-arg-puzzle-seed = 패턴과 시드가 같으면 같은 국면 생성
help-arg-puzzle-count = 국면 수. 국면마다 다음 시드 사용
help-arg-list = 패턴 이름 나열
help-arg-puzzles = 퍼즐 파일(Hexcells와 Tametsi 포함, 표준 입력은 -), 퍼즐 코드 또는 링크
help-arg-make-size = 너비와 높이. 기본값은 8x8
help-arg-make-clues = 쉼표로 구분한 단서 종류: number, unknown, liar, heavy, wide, line, area, runs. 기본값은 number
help-arg-make-grade = easy, medium(기본값), hard 또는 extreme
help-arg-make-seed = 옵션과 시드가 같으면 같은 퍼즐 생성
help-arg-make-count = 퍼즐 수. 퍼즐마다 다음 시드 사용
help-arg-format = text(기본값), mbf 또는 code
help-arg-position = 텍스트로 된 국면(표준 입력은 -), 그 코드 또는 스크린샷
help-arg-total = 30x16x99 같은 첫 줄이나 표준 레벨의 스크린샷으로 알 수 없을 때 쓸 전체 지뢰 수
help-arg-whole = 잘려 보여도 스크린샷에 보드 전체가 있는 것으로 봅니다
help-arg-replay = 리플레이 파일(표준 입력은 -)
help-arg-games = 플레이할 게임 수
help-arg-threads = 스레드 수. 기본값은 코어당 하나
help-arg-shell = bash, elvish, fish, powershell 또는 zsh
help-arg-lang = en, de, pt-BR 같은 태그. 기본값은 게임 설정, 없으면 시스템 설정
help-arg-data-dir = 설정, 게임, 테마를 보관할 위치. MINESWEEPER_DATA_DIR로도 지정 가능
help-arg-help = 이 도움말 보기
help-arg-version = 버전 보기

## Console game

# What a player may type, in lower case, with spaces between other spellings. English always works.
console-word-hint = 힌트
console-word-help = 도움말 도움
console-word-quit = 종료
console-menu =
    지뢰 찾기
      1  플레이
      0  종료
      2  중급
      3  고급
      4  지옥
console-menu-again = 플레이하려면 1~4를, 종료하려면 0을 입력하세요.
console-welcome = 3 4처럼 행과 열을 입력하면 칸이 열려요. 자세히 보려면 ‘도움말’을 입력하세요.
console-help =
    행 열       칸 열기. 열린 숫자에서는 양클릭
    f 행 열     깃발(F) 꽂기 또는 뽑기
    m 행 열     지뢰 표시(M) 넣기 또는 지우기
    ? 행 열     물음표(?) 넣기 또는 지우기
    힌트        다음 수와 그 이유 보기
    도움말      이 목록 보기
    q           종료
console-duel-help = 3 4처럼 행과 열을 입력하세요. 끝내려면 q를 입력하세요. A는 내 지뢰, B는 컴퓨터의 지뢰예요.
console-duel-only-tiles = 듀얼에는 표시도 힌트도 없어요. 행과 열을 입력하세요.
console-duel-taken = { $row }행 { $col }열은 이미 열렸어요.
console-duel-score = 나(A): { $own }. 컴퓨터(B): { $theirs }.
console-mines-left = 남은 지뢰: { $mines }
console-start-here = 남은 지뢰: { $mines }. { $row }행 { $col }열에서 시작하세요.
console-won = 이겼어요! 시간: { $seconds }초. 3BV: { $bv }.
console-lost = 졌어요. X는 밟은 지뢰, *는 다른 지뢰, !는 틀린 표시예요.
console-empty-line = 빈 줄이에요. 행과 열을 입력하거나 ‘도움말’을 입력하세요.
console-unknown-command = “{ $text }”: 없는 명령이에요. 명령을 보려면 ‘도움말’을 입력하세요.
console-not-a-number = “{ $text }”: 행이나 열 번호가 아니에요.
console-two-numbers = 칸을 고르려면 행과 열, 두 숫자가 필요한데 이 줄에는 { $found }개가 있어요.
console-already-open = { $row }행 { $col }열은 이미 열려 있어요.
console-marked = { $row }행 { $col }열에는 표시가 있어요. 열려면 표시를 지우세요.
console-no-chord = { $row }행 { $col }열에서는 양클릭할 수 없어요. 주변에 그 숫자만큼 표시가 있고, 열 수 있는 칸도 남아 있어야 해요.
console-ordinary-instead = { $cause } 일반 보드로 플레이하려면 칸을 다시 열고, 종료하려면 q를 입력하세요.
console-first-reveal = 처음 여는 칸은 항상 안전해요. { $row }행 { $col }열을 열어 보세요.
console-marked-start = 이 보드는 { $row }행 { $col }열에서 시작하게 되어 있어요.

## Command line: results

generate-progress = 생성 중
generate-seed = 시드 { $seed }, 첫 클릭 { $row }행 { $col }열.
generate-one-mbf = MBF 파일에는 보드가 하나만 들어가므로 --format mbf와 --count는 함께 쓸 수 없어요.
convert-to-terminal = { $format } 형식은 텍스트가 아니에요. “> game.{ $format }”처럼 파일로 보내세요.
convert-needs-replay = 보드라서 리플레이로 저장할 수순이 없어요. mbf, text 또는 code로 변환하세요.
generate-mbf-to-terminal = MBF는 바이너리 형식이니 파일로 보내세요. 예: minesweeper generate --format mbf > board.mbf
generate-too-large-for-code = 공유 코드에는 100x100까지만 담을 수 있는데, 이 보드는 { $size } 크기예요.
inspect-board =
    형식: { $format }
    크기: { $width }x{ $height }
    지뢰: { $mines }
    3BV: { $bv }
    오프닝: { $openings }
inspect-start = 시작: { $row }행 { $col }열
inspect-code = 공유 코드: { $code }
inspect-player = 플레이어: { $player }
outcome-won = 승리
outcome-lost = 패배
outcome-unfinished = 미완료
inspect-replay =
    결과: { $outcome }
    시간: { $seconds }초
    해결한 3BV: { $solved }
    클릭: 좌클릭 { $left }, 우클릭 { $right }, 양클릭 { $chord }
analyze-progress = 분석 중
analyze-hint = { $action } { $why }
analyze-clues = 사용한 숫자(행, 열): { $clues }
analyze-estimate = 정확히 계산하기에는 너무 복잡한 국면이라 확률을 어림했어요.
analyze-no-total = 전체 지뢰 수를 몰라서 숫자로 증명되는 것만 보여 줘요. --mines 옵션으로 알려 주세요.
analyze-no-move = 남은 수가 없어요. 닫힌 칸은 모두 표시해 둔 지뢰예요.
autoplay-progress = 플레이 중
autoplay-result = { $games }전 { $wins }승: { $rate }(95% 구간: { $low }~{ $high }), { $seconds }초 소요.
autoplay-seed = 시드: { $seed }
cli-puzzle-sides = 새 퍼즐은 행과 열이 각각 { $min }~{ $max }개여야 해요. 입력한 크기: { $size }
cli-puzzle-not-made = 조건에 맞는 퍼즐을 찾지 못했어요(시드 { $seed }). 크기를 키우거나, 단서를 바꾸거나, 난이도를 낮춰 보세요.
cli-puzzle-counts = 칸: { $tiles }, 지뢰: { $mines }
cli-puzzle-solved = 논리로 풀려요. 난이도: { $grade }
cli-puzzle-stuck = 찍어야 해요. 증명되지 않은 칸(행, 열): { $tiles }
cli-puzzle-too-tangled = 너무 복잡해서 논리로 풀리는지 알 수 없어요.
review-command-not-a-replay = 리플레이가 아니라 보드라서 복기할 수순이 없어요.
review-command-too-large = { $max }칸 이하의 보드에서 한 게임만 복기할 수 있어요.
review-command-certain = { $seconds }초  { $row }행 { $col }열: { $verdict }
review-command-guess = { $seconds }초  { $row }행 { $col }열: { $verdict }, 지뢰 확률 { $risk }
review-command-estimate = { $seconds }초  { $row }행 { $col }열: { $verdict }, 지뢰 확률 약 { $risk }
review-command-total = { $verdict }: { $count }

## The course

lesson-tutorial = 첫 1분
lesson-tutorial-1 = 숫자는 그 칸에 닿은 지뢰의 수예요. 표시된 지뢰를 피해 체크된 칸을 여세요. { $open }
lesson-tutorial-2 = 모퉁이의 1에 닿은 닫힌 칸은 하나뿐이니 그 칸이 지뢰예요. 깃발을 꽂으세요. { $flag }
lesson-tutorial-3 = 모든 1이 깃발에 닿아 있으니 그 주변에 다른 지뢰는 없어요. 1에 닿은 닫힌 칸 두 개를 여세요.
lesson-tutorial-4 = 직접 해 보세요. 닫힌 칸 하나에만 닿은 1을 찾아 그 칸에 깃발을 꽂으세요.
lesson-tutorial-5 = 깃발 사이의 2는 지뢰 둘을 다 찾았어요. 양클릭하면 주변의 나머지 칸이 열려요. { $chord }
lesson-tutorial-6 = 지뢰가 아닌 칸을 모두 열면 이겨요. 맨 아래의 1부터 시작하세요. 막히면 ‘힌트’를 눌러 보세요.

chapter-basics = 숫자, 깃발, 양클릭
lesson-numbers = 숫자 읽기
lesson-numbers-1 = 숫자는 대각선을 포함한 주변 여덟 칸의 지뢰 수예요. 2는 표시된 두 지뢰에 모두 닿아 있어요. 빈칸에 닿은 지뢰는 없어요.
lesson-numbers-2 = 맨 위의 2에 닿은 닫힌 칸, 즉 아직 열지 않은 칸은 둘뿐이에요. 지뢰가 두 개 필요하니 둘 다 지뢰예요.
lesson-numbers-3 = 바로 아래의 2도 같은 두 지뢰에 닿아요. 지뢰를 모두 찾아 다 찬 숫자예요. 그러니 체크된 나머지 칸은 안전해요.
lesson-numbers-4 = 닫힌 칸이 필요한 지뢰 수만큼만 있는 숫자를 찾아, 그 칸들에 깃발을 꽂으세요. { $flag }
lesson-numbers-5 = 다 찬 숫자를 찾아, 거기에 닿은 다른 칸을 여세요. { $open }
lesson-flags = 지뢰에 깃발 꽂기
lesson-flags-1 = 깃발은 그 칸이 지뢰라는 메모예요. 표시된 지뢰에 깃발을 꽂아 보세요. { $flag }
lesson-flags-2 = 깃발을 꽂은 칸도 세어야 해요. 위쪽 3에는 깃발 둘과 닫힌 칸 하나만 닿아 있으니, 그 칸이 세 번째 지뢰예요.
lesson-flags-3 = 숫자로 증명되는 칸에만 깃발을 꽂으세요. 여기서 찾을 지뢰는 두 개예요.
lesson-safe-tiles = 안전한 칸 찾기
lesson-safe-tiles-1 = 지뢰 하나가 여러 숫자를 채우기도 해요. 여기서는 모든 1이 깃발에 닿아 있으니, 1에 닿은 나머지 칸은 모두 안전해요.
lesson-safe-tiles-2 = 깃발에 닿은 숫자를 하나씩 살펴보세요. 다 찬 숫자라면 그 나머지 칸을 여세요.
lesson-safe-tiles-3 = 이번에는 깃발이 없어요. 먼저 지뢰를 찾고, 그 지뢰로 다 차는 숫자를 찾으세요. 그리고 안전한 칸을 여세요.
lesson-chords = 양클릭
lesson-chords-1 = 숫자만큼 깃발을 꽂았다면 양클릭으로 주변의 나머지 칸이 열려요. 위쪽 2에서 해 보세요. { $chord }
lesson-chords-2 = 다 찬 숫자를 양클릭해 안전한 칸을 여세요. 실전에서는 틀린 깃발 옆에서 양클릭하면 지뢰가 터질 수 있으니 조심하세요.
lesson-chords-3 = 모퉁이의 지뢰에 깃발을 꽂고, 그 옆의 1들을 양클릭하세요. 보드를 클리어할 때까지 계속하세요.
lesson-chords-4 = 이번에는 더 큰 보드예요. 깃발을 꽂고, 양클릭하고, 새로 나오는 숫자를 하나씩 읽으세요.

chapter-patterns = 기본 패턴
lesson-one-one = 1-1 패턴
lesson-one-one-1 = 닫힌 칸이 일직선으로 늘어선 것을 벽이라고 해요. 왼쪽 끝의 1은 벽의 두 칸에 닿아요. 하나는 지뢰인데, 어느 쪽일까요?
lesson-one-one-2 = 어느 쪽이든 옆의 1도 그 지뢰에 닿아 다 차요. 그러니 그 1의 세 번째 칸은 안전해요. 이것이 1-1 패턴이에요.
lesson-one-one-3 = 닫힌 칸이 둘뿐인 1과 그 옆의 1을 찾으세요. 두 번째 1의 세 번째 칸을 여세요.
lesson-one-one-4 = 패턴이 꼭 가장자리에서 시작하는 건 아니에요. 닫힌 칸이 둘뿐인 1이면 어디든 돼요.
lesson-one-one-5 = 양쪽 끝에서 패턴을 적용해 보세요. 이 숫자들로 보아 확실히 안전한 칸을 모두 여세요.
lesson-one-two = 1-2 패턴
lesson-one-two-1 = 이 벽에서 왼쪽의 1과 그 옆의 2는 두 칸이 겹쳐요. 그중 지뢰는 하나뿐이니 2의 세 번째 칸은 지뢰예요.
lesson-one-two-2 = 가운데의 2와 1을 보세요. 2의 바깥쪽 칸은 지뢰예요. 2의 남은 지뢰가 1을 채우니, 1의 바깥쪽 칸은 안전해요.
lesson-one-two-3 = 곧은 벽을 나란히 마주한 1과 2를 찾으세요. 1의 바깥쪽 칸을 여세요.
lesson-one-two-4 = 이번에는 2의 바깥쪽 지뢰에 깃발을 꽂으세요.
lesson-one-two-one = 1-2-1 패턴
lesson-one-two-one-1 = 가운데 세 숫자 1-2-1은 1-2 패턴 두 개예요. 각각 2의 바깥쪽 칸이 지뢰이니, 두 1의 바로 앞이 모두 지뢰예요.
lesson-one-two-one-2 = 그 두 지뢰가 세 숫자를 모두 채워요. 2의 바로 앞 칸은 안전하고, 양 끝의 바깥쪽 칸도 안전해요.
lesson-one-two-one-3 = 1-2-1을 찾아 두 지뢰에 깃발을 꽂으세요.
lesson-one-two-two-one = 1-2-2-1 패턴
lesson-one-two-two-one-1 = 벽을 따라 놓인 1-2-2-1은 1-2 패턴 두 개가 등을 맞댄 모양이에요. 그래서 두 2의 바로 앞이 모두 지뢰예요.
lesson-one-two-two-one-2 = 그 지뢰들이 네 숫자를 모두 채우니, 나머지 칸은 안전해요.

chapter-reduction = 차감
lesson-reduce = 깃발만큼 빼기
lesson-reduce-1 = 3에는 깃발 둘이 닿아 있으니 지뢰가 하나만 더 필요해요. 1로 읽으세요. 이렇게 아는 지뢰를 빼는 것을 차감이라고 해요.
lesson-reduce-2 = 4에는 깃발 셋이 닿아 있으니 차감하면 1이에요. 남은 닫힌 칸은 하나뿐이니 그 칸이 지뢰예요.
lesson-reduce-3 = 숫자마다 깃발만큼 차감하세요. 그런 다음 아직 못 찾은 지뢰에 깃발을 꽂으세요.
lesson-reduce-4 = 차감해서 0이 되면 다 찬 숫자예요. 안전한 칸을 모두 여세요.
lesson-reduced-one-one = 차감 1-1
lesson-reduced-one-one-1 = 패턴은 깃발 뒤에 숨기도 해요. 깃발들 바로 아래의 2는 깃발 하나에 닿아 있어요. 그 지뢰를 빼면 1이에요.
lesson-reduced-one-one-2 = 그러면 아래의 1과 함께 1-1이 돼요. 맨 아래 1의 지뢰가 2도 채우니, 2의 세 번째 칸은 안전해요.
lesson-reduced-one-one-3 = 숫자에서 깃발만큼 빼고 1-1을 찾아 안전한 칸을 여세요.
lesson-reduced-one-two = 차감 1-2
lesson-reduced-one-two-1 = 3과 그 아래의 2에는 깃발이 하나씩 닿아 있어요. 그 지뢰를 빼면 벽을 따라 놓인 2와 1이 돼요.
lesson-reduced-one-two-2 = 그래서 1-2 패턴과 같아요. 3의 바깥쪽 칸은 지뢰이고, 2의 바깥쪽 칸은 안전해요.
lesson-reduced-one-two-3 = 숫자를 차감하고 1-2를 찾아 안전한 칸을 여세요.
lesson-reduced-one-two-one = 차감 1-2-1
lesson-reduced-one-two-one-1 = 벽 앞의 숫자는 2-2-2지만, 양 끝의 2에는 깃발이 하나씩 닿아 있어요. 그 지뢰를 빼면 1-2-1이에요.
lesson-reduced-one-two-one-2 = 여느 1-2-1처럼 지뢰는 양 끝 숫자의 바로 앞에 있고, 나머지 세 칸은 안전해요.
lesson-reduced-one-two-one-3 = 숫자를 차감하고 1-2-1을 찾아 지뢰에 깃발을 꽂으세요.
lesson-reduced-one-two-two-one = 차감 1-2-2-1
lesson-reduced-one-two-two-one-1 = 벽 앞에 2가 넷 있지만, 양 끝의 2에는 깃발이 하나씩 닿아 있어요. 그 지뢰를 빼면 1-2-2-1이에요.
lesson-reduced-one-two-two-one-2 = 그러니 지뢰는 가운데 두 숫자의 바로 앞에 있고, 벽의 나머지 칸은 안전해요.
lesson-reduced-one-two-two-one-3 = 숫자를 차감하고 1-2-2-1을 찾아 지뢰에 깃발을 꽂으세요.

chapter-shapes = 모퉁이, 구멍, 연쇄
lesson-corners = 모퉁이 돌기
lesson-corners-1 = 벽이 꺾이는 모퉁이의 숫자는 다섯 칸에 닿아요. 맨 아래 1의 지뢰가 그중 두 칸 안에 있으니, 나머지 세 칸은 안전해요.
lesson-corners-2 = 이번에는 모퉁이에 4가 있어요. 아래의 1과 겹치는 두 칸에는 지뢰가 하나뿐이니, 4의 나머지 세 칸은 지뢰예요.
lesson-corners-3 = 모퉁이의 숫자를 그 옆의 숫자들과 비교해 안전한 칸을 여세요.
lesson-corners-4 = 먼저 깃발만큼 빼고 모퉁이를 보세요. 안전한 칸을 모두 여세요.
lesson-holes = 벽에 난 구멍
lesson-holes-1 = 구멍은 벽 사이에 끼어 있는 열린 칸이에요. 이 구멍 바로 아래에 있는 1의 지뢰는 구멍의 왼쪽이나 오른쪽에 있어요.
lesson-holes-2 = 어느 쪽이든 그 지뢰가 구멍 속의 1을 채워요. 그러니 구멍 뒤의 세 칸은 모두 안전해요.
lesson-holes-3 = 구멍을 찾아 그 뒤의 칸들을 여세요.
lesson-holes-4 = 깃발만큼 뺐을 때 두 숫자에 필요한 지뢰 수가 같으면 언제나 통해요. 안전한 칸들을 여세요.
lesson-overlaps = 어떤 두 숫자든
lesson-overlaps-1 = 칸이 겹치면 어떤 두 숫자든 비교할 수 있어요. 맨 위 1의 두 칸이 모두 외딴 1에 닿으니, 외딴 1의 나머지 칸은 안전해요.
lesson-overlaps-2 = 4는 맨 위의 1과 두 칸이 겹치니, 거기에는 지뢰가 하나뿐이에요. 4의 나머지 세 칸은 모두 지뢰일 수밖에 없어요.
lesson-overlaps-3 = 닫힌 칸이 모두 외딴 1에도 닿는 숫자를 찾으세요. 그리고 안전한 칸을 여세요.
lesson-chains = 연쇄
lesson-chains-1 = 한 패턴이 다음 패턴으로 이어지는 것이 연쇄예요. 오른쪽의 1과 그 옆의 2로 지뢰 하나는 알지만, 안전한 칸은 아직 몰라요.
lesson-chains-2 = 맨 아래의 1과 그 위의 2로 지뢰를 하나 더 알 수 있어요. 두 지뢰가 모퉁이의 2를 채우니, 그 나머지 칸은 안전해요.
lesson-chains-3 = 숫자 한 쌍으로 알아낸 지뢰에 깃발을 꽂고 다시 살펴보세요. 그리고 안전한 칸을 여세요.

chapter-supposing = 가정하기
lesson-suppose-mine = 지뢰라고 가정하기
lesson-suppose-mine-1 = 맞는 패턴이 없으면 머릿속으로 한 칸을 시험해 보세요. 2의 오른쪽 아래 대각선 칸이 지뢰라고 가정해요.
lesson-suppose-mine-2 = 두 1에도 지뢰가 하나씩 필요한데, 둘 다 2에 닿게 돼요. 그러면 세 개라 너무 많아요. 따라서 그 칸은 안전해요.
lesson-suppose-mine-3 = 한 칸이 지뢰라고 가정하고 숫자를 따라가 보세요. 지뢰가 넘치거나 모자라는 숫자가 생기면, 가정했던 칸을 여세요.
lesson-suppose-safe = 안전하다고 가정하기
lesson-suppose-safe-1 = 한 칸이 안전하다고 가정할 수도 있어요. 3의 오른쪽 아래 대각선 칸으로 해 보세요.
lesson-suppose-safe-2 = 3의 나머지 칸은 모두 1에 닿는데, 두 1로는 지뢰가 두 개뿐이라 모자라요. 따라서 그 칸은 지뢰예요.
lesson-suppose-safe-3 = 3을 채우는 데 꼭 필요한 칸은 어디일까요? 깃발을 꽂으세요.
lesson-suppose-safe-4 = 어느 쪽으로든 가정해 보고, 확실히 안전한 칸을 여세요.

chapter-counting = 지뢰 세기
lesson-last-mines = 마지막 지뢰
lesson-last-mines-1 = 카운터는 전체 지뢰에서 깃발을 뺀, 남은 지뢰 수를 보여 줘요. 지금은 0이니 숫자에 닿지 않은 칸까지 안전해요.
lesson-last-mines-2 = 남은 지뢰는 하나이고, 맨 아래 1에 닿은 닫힌 칸 둘 중 하나에 있어야 해요. 그러니 다른 칸은 모두 안전해요.
lesson-last-mines-3 = 카운터를 보세요. 마지막 지뢰는 어디에 있어야 할까요? 지뢰가 있을 수 없는 칸을 여세요.
lesson-add-up = 묶음끼리 더하기
lesson-add-up-1 = 두 1은 겹치는 닫힌 칸이 없으니 서로 다른 지뢰 둘이 필요해요. 남은 지뢰도 둘뿐이니 다른 칸은 모두 안전해요.
lesson-add-up-2 = 서로 떨어진 숫자들에 필요한 지뢰를 더해 카운터와 비교하세요. 그리고 안전한 칸을 여세요.
lesson-few-or-many = 지뢰가 적을까, 많을까?
lesson-few-or-many-1 = 이 숫자들은 지뢰 하나로도, 둘로도 모두 채울 수 있어요. 카운터가 1이니 지뢰는 표시된 칸에 있어요.
lesson-few-or-many-2 = 숫자는 같지만 지뢰가 세 개 남았어요. 이번에는 숫자들 옆에 둘이 있어야 하고, 세 번째는 구석에 있어요.
lesson-few-or-many-3 = 숫자를 채우는 방법을 따져 보고 카운터와 맞는 것만 남기세요. 그리고 안전한 칸을 여세요.

chapter-guessing = 찍기
lesson-last-resort = 찍기는 마지막에
lesson-last-resort-1 = 꼭 찍어야 하는 보드도 있지만, 그렇게만 보일 때가 많아요. 패턴, 가정, 카운터부터 써 보세요. 여기서는 체크된 칸이 안전해요.
lesson-last-resort-2 = 여기에는 확실한 칸이 없어요. 3의 마지막 지뢰는 깃발 없는 세 칸 중 어디에나 있을 수 있어요. 이럴 때 비로소 찍는 거예요.
lesson-last-resort-3 = 여기서는 찍어야 할까요? 아니에요. 안전한 칸을 찾으세요.
lesson-last-resort-4 = 이번에는 안전한 칸이 없어요. 4에 닿은 세 칸 중 둘이나 지뢰이니, 4에서 떨어진 곳을 찍으세요.
lesson-best-odds = 어디를 찍을까
lesson-best-odds-1 = 확률을 비교해 보세요. 3의 지뢰는 세 칸에 하나라 각각 33%예요. 나머지 두 지뢰는 아홉 칸에 있으니 각각 22%예요.
lesson-best-odds-2 = 두 2는 지뢰 하나를 공유할 수도, 하나씩 가질 수도 있어요. 보통은 적은 쪽이 유력해서, 각 깃발 바로 오른쪽의 지뢰 확률은 8%예요.
lesson-best-odds-3 = 지뢰 확률이 가장 낮은 칸을 고르세요. 확률이 같다면 구석이 좋아요. 이웃이 셋뿐이라 빈칸일 때가 더 많거든요.
lesson-fifty-fifty = 진짜 50/50
lesson-fifty-fifty-1 = 지뢰는 하나, 칸은 둘인데 어떤 숫자로도 가려낼 수 없어요. 이것이 진짜 50/50이에요. 고수라도 절반은 져요.
lesson-fifty-fifty-2 = 여기 두 1도 각각 두 칸에 지뢰가 하나지만 진짜 50/50은 아니에요. 근처 칸으로 가려낼 수도 있으니 먼저 더 풀어 보세요.
lesson-fifty-fifty-3 = 진짜 50/50은 보자마자 찍으세요. 미뤄도 소용없고, 지더라도 시간을 덜 버리니까요. 둘 중 아무 칸이나 고르세요.
lesson-fifty-fifty-4 = 3 뒤의 세 칸 중 둘이 지뢰이니 각각 67%예요. 여기서는 50/50이 최선이에요.

chapter-efficiency = 클릭 줄이기
lesson-fewer-clicks = 알찬 양클릭
lesson-fewer-clicks-1 = 열기, 깃발, 양클릭은 각각 클릭 한 번이에요. 체크된 칸은 세 번 열어도 되지만, 깃발 하나와 양클릭 한 번이면 돼요.
lesson-fewer-clicks-2 = 깃발은 다시 쓸 수 있어요. 깃발 위쪽의 1을 한 번 더 양클릭하면 마지막 안전한 두 칸이 함께 열려요.
lesson-fewer-clicks-3 = 클릭 세 번으로 보드를 클리어하세요. 깃발 하나와 양클릭 두 번이에요.
lesson-fewer-clicks-4 = 클릭 네 번으로 클리어하세요. 가장 많이 열리는 양클릭을 고르세요.
lesson-flags-that-pay = 득이 되는 깃발만
lesson-flags-that-pay-1 = 깃발은 양클릭에 써야 득이에요. 오른쪽 위 지뢰에 꽂으면 양클릭 한 번에 체크된 네 칸이 모두 열려요. 다른 지뢰는 그냥 두세요.
lesson-flags-that-pay-2 = 클릭 두 번으로 보드를 클리어하세요. 깃발을 꽂을 만한 지뢰는 하나뿐이에요.
lesson-flags-that-pay-3 = 클릭 세 번으로 클리어하세요.
lesson-flags-that-pay-4 = 클릭 네 번으로 클리어하세요.
lesson-no-flags = 깃발 없이 플레이
lesson-no-flags-1 = 깃발이 없어도 이길 수 있어요. 이 두 지뢰를 머릿속에 기억해 두면, 그 사이의 칸은 클릭 한 번이면 돼요.
lesson-no-flags-2 = 빈칸을 열면 주변이 모두 공짜로 열려요. 그러니 지뢰에서 떨어진 안전한 칸부터 여세요. 체크된 칸으로 해 보세요.
lesson-no-flags-3 = 깃발 없이 클릭 세 번으로 보드를 클리어하세요.
lesson-no-flags-4 = 클릭 두 번으로 클리어하세요. 빈칸일 것 같은 안전한 칸을 찾아보세요.
lesson-no-flags-5 = 마지막이에요. 클릭 세 번으로 풀면 고급에 도전할 준비는 끝이에요.
chapter-other-shapes = 다른 모양
lesson-hex = 육각형
lesson-hex-1 = 숫자는 닿아 있는 여섯 칸의 지뢰 수예요. 위에 둘, 옆에 둘, 아래에 둘이에요. 여기서는 여섯 칸 모두 지뢰예요.
lesson-hex-2 = 닫힌 칸 수가 필요한 지뢰 수와 같은 숫자를 찾아, 두 지뢰에 깃발을 꽂으세요.
lesson-knight = 나이트
lesson-knight-1 = 숫자는 체스의 나이트가 갈 수 있는 여덟 칸을 세요. 곧게 두 칸, 옆으로 한 칸이에요. 여기서는 여덟 칸 모두 지뢰예요.
lesson-knight-2 = 숫자에 닿은 칸은 세지 않아요. 나이트의 이동을 따라가 두 지뢰에 깃발을 꽂으세요.
lesson-cross = 십자
lesson-cross-1 = 숫자는 위, 아래, 왼쪽, 오른쪽으로 두 칸까지 세요. 여기서는 여덟 칸 모두 지뢰예요.
lesson-cross-2 = 대각선은 세지 않아요. 같은 행과 열을 두 칸까지 보고 두 지뢰에 깃발을 꽂으세요.
lesson-wrap = 순환
lesson-wrap-1 = 왼쪽 끝은 오른쪽 끝과, 위는 아래와 이어져요. 그래서 구석의 8은 표시된 여덟 지뢰에 모두 닿아 있어요.
lesson-wrap-2 = 흐린 테두리는 반대쪽 끝의 칸이에요. 그 칸도 세어서 두 지뢰에 깃발을 꽂으세요.
lesson-other-shapes-3 = 숫자를 가리키거나 손가락을 대고 있으면 그 숫자의 칸이 보여요. 깃발로 다 찬 숫자를 찾아 그 숫자의 다른 칸을 여세요.
lesson-other-shapes-4 = 이제 보드를 클리어하세요. 먼저 지뢰를 찾고, 그 지뢰로 다 찬 숫자를 찾으세요.

## The pencil

take-pencil = 보드에 연필로 쓰기
put-pencil-down = 연필 내려놓기
pencil-in-hand = 연필을 들었어요.
pencil-put-down = 연필을 내려놓았어요.
pencil-mine = 임시 지뢰
pencil-safe = 임시 안전 칸
pencil-line = 자유 선
pencil-color = 색 { $number }
pencil-clear = 모두 지우기
pencil-full = 보드에 선을 더 그릴 수 없어요. 몇 개를 되돌리거나 지우세요.

## Puzzles: the ways in

puzzles = 퍼즐
puzzles-campaign = 캠페인
puzzles-endless = 무한
puzzles-own = 내 퍼즐
puzzle-numbered = 퍼즐 { $number }
daily-puzzle = 오늘의 퍼즐
puzzle-size = 크기
make-puzzle = 퍼즐 생성
making-puzzle = 퍼즐을 만드는 중…
puzzle-not-found = 조건에 맞는 퍼즐을 찾지 못했어요. 크기를 키우거나 난이도를 바꿔 보세요.
grade-extreme = 극한
needs-a-guess = 찍기 필요
puzzle-grade-easy-detail = 단서를 하나씩만 봐도 풀려요.
puzzle-grade-medium-detail = 단서 두 개를 함께 봐야 할 때가 있어요.
puzzle-grade-hard-detail = 단서를 세 개 이상 봐야 할 때가 있어요.
puzzle-grade-extreme-detail = 단서 세 개를 자주, 한 번은 다섯 개를 봐야 해요.
medal-solved = 해결
medal-perfect = 완벽
idea-number = 숫자
idea-unknown = 물음표
idea-liar = 거짓말쟁이
idea-heavy = 무게
idea-wide = 광역
idea-line = 줄
idea-area = 영역
idea-runs = 연속
new-puzzle = 새 퍼즐
puzzle-untitled = 제목 없음
puzzle-draft = 초안
puzzle-by = 만든 사람: { $author }
no-own-puzzles = 퍼즐을 만들거나 열어 보세요. Hexcells나 Tametsi의 레벨도 열 수 있어요.
puzzles-shelved = 퍼즐 { $count }개를 모두 ‘퍼즐’의 ‘내 퍼즐’에 넣었어요.
delete-puzzle-question = 이 퍼즐을 삭제할까요?

## Puzzles: the campaign. A lesson has to fit four short lines.

chapter-on-its-way = 챕터를 불러오는 중…
chapter-missing = 챕터를 불러오지 못했어요. 연결을 확인하세요.
chapter-outlines = 실루엣
chapter-outlines-lesson = 단서로 증명된 안전한 칸만 골라 모두 여세요. 숫자는 주변 지뢰의 수이고, 카운터도 단서예요.
chapter-unknowns = 물음표
chapter-unknowns-lesson = ? 칸은 안전하지만 아무것도 알려 주지 않아요. 다른 단서로 풀어 나가세요.
chapter-lines = 줄
chapter-lines-lesson = 칸 바깥의 숫자는 화살표 방향의 지뢰를 빈 곳 너머까지 세요. 숫자를 가리키면 그 숫자의 칸이 보여요.
chapter-areas = 영역
chapter-areas-lesson = 무늬가 같은 칸은 한 영역이에요. 영역 버튼에 남은 지뢰 수가 나와요.
chapter-hexagons = 육각형
chapter-hexagons-lesson = 육각형은 여섯 칸과 닿아 있고, 줄은 세 방향으로 뻗어요.
chapter-runs = 연속
chapter-runs-lesson = {"{3}"} 표시는 지뢰 3개가 끊기지 않고 이어져 있다는 뜻이에요. -3- 표시는 그렇지 않다는 뜻이에요.
chapter-wide = 광역 단서
chapter-wide-lesson = 고리가 있는 숫자는 그 자체가 지뢰예요. 두 걸음 안의 다른 지뢰를 세요. 지뢰에 깃발을 꽂으면 이런 숫자를 더 찾을 수 있어요.
chapter-liars = 거짓말쟁이
chapter-liars-lesson = ± 표시가 붙은 숫자는 딱 1만큼 틀려요. 3±의 지뢰는 2개나 4개이고, 3개는 아니에요.
chapter-heavy = 무거운 칸
chapter-heavy-lesson = 아래에 점이 두 개 있는 숫자는 무거운 숫자예요. 음영 칸의 지뢰를 두 개로 쳐요.
chapter-reaches = 다른 범위
chapter-reaches-lesson = 여기서는 숫자가 나이트의 이동, 십자, 가장자리 너머를 세기도 해요. 숫자를 가리키면 그 숫자의 칸이 보여요.
chapter-finale = 피날레
chapter-finale-lesson = 모든 종류의 단서가 함께 나와요. 단서를 가리키면 뜻을 다시 볼 수 있어요.

## Puzzles: playing

puzzle-task = 단서로 증명된 안전한 칸을 모두 여세요. 단서를 가리키면 그 단서의 칸이 보여요.
puzzle-rules = 안전한 칸을 모두 여세요. { $open } { $flag } 단서로 증명되지 않은 수는 실행되지 않고 실수로 기록돼요.
puzzle-needs-guess = 이 퍼즐은 논리만으로는 끝낼 수 없어요. 아무것도 증명할 수 없을 때는 찍어도 돼요.
puzzle-must-guess = 여기서는 아무것도 증명할 수 없으니 찍어도 돼요.
puzzle-options = 이 퍼즐
puzzle-clock = 시계 표시
start-afresh = 처음부터 다시
edit-a-copy = 사본 편집
save-puzzle = 파일로 저장
mistakes = 실수
hints-taken = 힌트
puzzle-solved = 풀었어요!
puzzle-perfect = 완벽해요!
puzzle-perfect-detail = 실수도 힌트도 없었어요.
unproven-safe = 단서로는 이 칸이 안전하다는 걸 증명할 수 없어요.
unproven-mine = 단서로는 이 칸이 지뢰라는 걸 증명할 수 없어요.
refuted-safe = 이 배치는 모든 단서에 맞는데, 테두리 친 칸이 지뢰예요.
refuted-mine = 이 배치는 모든 단서에 맞는데, 테두리 친 칸이 안전해요.
guess-not-safe = 운이 나빴어요. 그 칸은 지뢰였어요.
guess-not-mine = 운이 나빴어요. 그 칸은 안전했어요.

## Puzzles: what a clue means. $mines is as count-of-mines gives it.

clue-number = 이 칸 주변의 지뢰: { $mines }.
clue-liar = 이 숫자는 1만큼 틀려요. 주변 지뢰는 { $fewer }개 또는 { $more }개예요.
clue-liar-zero = 이 숫자는 1만큼 틀리니, 주변 지뢰는 1개예요.
clue-heavy = 이 칸 주변의 지뢰는 음영 칸의 지뢰를 두 개로 쳐서 { $count }개예요.
clue-wide = 이 지뢰에서 두 걸음 안의 다른 지뢰: { $mines }.
clue-line = 이 줄의 지뢰: { $mines }.
clue-area = 영역 { $area }의 지뢰: { $mines }.
clue-together = 지뢰가 끊기지 않고 이어져 있어요.
clue-apart = 지뢰가 두 군데 이상으로 나뉘어 있어요.
area-left = 남은 지뢰: { $count }개.
face-hole = 칸 없음
face-clue = 열림, 단서 있음
face-no-clue = 열림, 단서 없음
face-shaded = 음영

## Puzzles: the steps of a proof. $clue and $other are number-boxed, number-circled, number-at, or
## one of the three names below.

name-of-total = 전체 지뢰 수
name-of-area = 영역 { $area }
name-of-line = { $from }부터 { $to }까지 줄의 { $number }
proof-full = { $clue }에는 지뢰가 다 찼으니, 나머지 칸은 안전해요.
proof-needs-all = { $clue }에는 지뢰가 { $needs }개 더 필요하니, 남은 칸이 모두 지뢰예요.
proof-liar-full = { $clue }의 값은 1만큼 틀리니 지뢰는 많아야 { $truth }개예요. 이미 그만큼 있으니 나머지 칸은 안전해요.
proof-liar-needs-all = { $clue }의 값은 1만큼 틀리니 지뢰는 적어도 { $truth }개예요. 그러려면 남은 칸이 모두 지뢰여야 해요.
proof-liar-last-tile = { $clue }의 값은 딱 1만큼 틀려야 해요. 그걸로 마지막 칸이 정해져요.
proof-weights = { $clue }에는 { $needs }만큼 더 필요하고, 음영 칸의 지뢰는 2로 쳐요. 어떻게 채워도 표시된 칸의 결과는 같아요.
proof-together = { $clue }의 지뢰는 하나로 이어져 있어요. 어떻게 이어도 표시된 칸의 결과는 같아요.
proof-apart = { $clue }의 지뢰는 하나로 이어지면 안 돼요. 어떻게 나눠도 표시된 칸의 결과는 같아요.
proof-overlap-safe = { $other }에는 지뢰가 { $needs }개 더 필요하고, 적어도 { $shared }개는 { $clue }에도 속해요. 그걸로 { $clue }도 다 차니, 그쪽의 나머지 칸은 안전해요.
proof-overlap-mine = { $clue } 때문에 겹치는 칸에는 지뢰가 { $shared }개까지만 더 들어가요. { $other }에는 { $needs }개 더 필요하니, 그쪽의 나머지 칸은 지뢰예요.
proof-overlap-both = { $clue } 때문에 겹치는 칸에는 { $shared }개까지만 더 들어가요. { $other }에는 { $needs }개 더 필요하니 그쪽의 나머지 칸은 지뢰, { $clue }의 나머지 칸은 안전해요.
proof-sum-safe = { $clue }에는 지뢰가 { $needs }개 더 필요해요. 그 범위 안의 표시된 다른 단서에 { $inner }개가 필요하니, 나머지 칸은 안전해요.
proof-sum-mine = { $clue }에는 지뢰가 { $needs }개 더 필요해요. 그 범위 안의 표시된 다른 단서에는 { $inner }개만 필요하니, 나머지 칸은 지뢰예요.
proof-tangled-safe = 체크된 칸이 지뢰라면 표시된 단서가 모두 맞을 수는 없어요.
proof-tangled-mine = 이 지뢰가 없다면 표시된 단서가 모두 맞을 수는 없어요.
proof-clash-too-many = 그러면 { $clue }에 지뢰가 너무 많아져요.
proof-clash-too-few = 그러면 { $clue }에 남은 칸이 모자라요.
proof-clash-liar = 그러면 1만큼 틀려야 하는 { $clue }의 값이 맞아 버려요.
proof-clash-weights = 그러면 남은 칸으로는 { $clue }의 값을 맞출 수 없어요.
proof-clash-not-together = 그러면 { $clue }의 지뢰가 하나로 이어질 수 없어요.
proof-clash-not-apart = 그러면 { $clue }의 지뢰가 하나로 이어질 수밖에 없어요.
proof-clash-overlap = 그러면 { $other }에는 지뢰가 { $needs }개 더 필요한데, { $clue } 때문에 겹치는 칸에는 { $shared }개까지만 들어가요.
proof-clash-sum = 그러면 { $clue }에는 지뢰가 { $needs }개 더 필요한데, 그 범위 안의 표시된 다른 단서에 필요한 { $inner }개와 맞지 않아요.

## Puzzles: the editor

brush-mine = 지뢰: 놓거나 없애요.
brush-hole = 구멍: 칸을 없애거나 되살려요.
brush-given = 공개: 처음부터 알려진 칸이에요.
brush-shade = 음영: 무거운 숫자는 이 칸의 지뢰를 두 개로 쳐요.
brush-unknown = 물음표: 단서가 없는 칸이에요.
brush-number = 숫자: 안전한 칸 주변의 지뢰 수예요.
brush-run = 연속: 지뢰가 이어져 있는지도 알려 주는 숫자예요.
brush-liar = 거짓말쟁이: 1만큼 크고, 다시 누르면 1만큼 작아요.
brush-heavy = 무거운 숫자: 음영 칸의 지뢰를 두 개로 쳐요.
brush-wide = 광역 단서: 지뢰에 놓으며, 두 걸음 안의 지뢰 수예요.
brush-area = 영역 { $area }: 칸을 칠하세요.
brush-line = 줄 { $arrow }: 줄 위의 칸을 누르세요. 다시 누르면 연속 단서가 돼요.
draft-solvable = 논리로 풀려요. 난이도: { $grade }.
draft-stuck = 테두리 친 칸은 논리로 풀 수 없어요.
draft-tangled = 너무 복잡해서 확인할 수 없어요.
draft-has-no-move = 풀 것이 남아 있지 않아요.
add-lacking = 부족한 단서 추가
remove-spare = 불필요한 단서 제거
nothing-to-mend = 바뀐 단서가 없어요.
try-puzzle = 해 보기
shows-total = 전체 지뢰 수 표시
puzzle-title = 제목
puzzle-author = 만든 사람

## Versus

versus = 대전
you = 나
your-friend = 친구
start = 시작
your-name = 내 이름
your-name-detail = 링크와 저장한 리플레이에 들어가고, 서버로는 보내지 않아요.
leave-name-out = 이름 빼기
change-name = 이름 바꾸기
name-too-long = 이름은 { $most }자까지예요.
# $feat is such as “Ada: 41.2 s”.
dare-message = 지뢰 찾기에서 이 기록을 깰 수 있나요? { $feat }
send-back = 내 결과 보내기

## Challenges

challenges = 도전장
challenges-detail = 게임에서 이기고 ‘도전장’을 누르세요. 친구가 같은 보드에서 대결하고 결과를 보내 줘요.
paste-challenge = 링크나 코드 붙여넣기
challenges-waiting = 받은 도전장
challenges-score = 전적
won-and-lost = { $won }승 · { $lost }패
challenge = 도전장
challenge-detail = 친구가 이 게임과 대결할 수 있는 링크를 만들어요
challenge-is-yours = 내가 만든 도전장이에요. 친구에게 보내세요.
challenge-too-large = 도전장에는 100×100 보드까지 담을 수 있어요(현재: { $size }).
challenge-not-ended = 도전장을 만들려면 안전하게 시작해서 이기거나 진 게임이 필요해요.
mine-after = { $number }초에 지뢰
had-help = 도움 받음: { $kind }
you-win-by = { $gap }초 차로 이겼어요
they-win-by = { $name } 승리: { $gap }초 차
dead-heat = 동시에 끝냈어요
you-win-by-mine = 이겼어요: { $name } 쪽이 지뢰를 밟았어요
they-win-by-mine = { $name } 승리: 내가 지뢰를 밟았어요
both-hit-mines = 둘 다 지뢰를 밟았어요
not-scored = 도움 받은 판이 있어 전적에 넣지 않아요
where-time-went = 네 구간별로 잃은(+) 시간과 번(−) 시간(초)
their-replay = 상대 리플레이

## Duel

duel = 듀얼
duel-rule = 지뢰 { $goal }개를 먼저 찾으세요. 지뢰면 차례가 이어지고, 안전한 칸이면 넘어가요.
start-duel = 듀얼 시작
your-duels = 내 듀얼
two-players = 2인용
two-players-detail = 이 화면에서 번갈아 플레이해요.
strength-easy = 쉬움
strength-easy-detail = 컴퓨터가 숫자를 하나씩 읽고, 가끔 놓쳐요.
strength-medium = 보통
strength-medium-detail = 컴퓨터가 항상 지뢰 확률이 가장 높은 칸을 골라요.
strength-hard = 어려움
strength-hard-detail = 컴퓨터가 빗나갔을 때 내줄 정보까지 따져요.
the-game = 컴퓨터
circles = 동그라미
diamonds = 마름모
duel-turn-you = 내 차례
duel-turn-the-game = 컴퓨터 차례
duel-turn-circles = 동그라미 차례
duel-turn-diamonds = 마름모 차례
duel-won-you = 이겼어요!
duel-won-the-game = 컴퓨터가 이겼어요
duel-won-circles = 동그라미가 이겼어요!
duel-won-diamonds = 마름모가 이겼어요!
duel-found-mine = { $side }: { $row }행 { $col }열은 지뢰예요.
duel-missed = { $side }: { $row }행 { $col }열은 안전한 칸이에요.
duel-review-mine = 테두리 친 칸은 지뢰예요.
duel-review-miss = 테두리 친 칸은 안전해요. 확실한 지뢰는 없었어요.
duel-review-passed-over = 동그라미 친 확실한 지뢰 { $count }개를 놓쳤어요.
duel-next-passed-over = 지뢰를 놓친 다음 수

## Rush

rush = 러시
rush-rules = 3분 동안 국면마다 확실히 안전한 칸을 하나 여세요. { $streak }번 연속 맞히면 { $bonus }초가 늘고, 실수하거나 찍으면 { $penalty }초가 줄어요.
new-rush = 새 러시
daily-rush = 데일리 러시
daily-rush-detail = 모두가 같은 국면을 풀어요. 첫 시도만 기록돼요.
end-rush = 러시 끝내기
time-left = 남은 시간
rush-points = { $count }개 해결
rush-right = 정답!
rush-bonus = { $streak }번 연속! +{ $seconds }초
rush-wrong = 증명되지 않은 수예요. −{ $seconds }초
rush-best = 내 최고 기록: { $score }
rush-new-best = 최고 기록이에요!
rush-seen-before = 이미 본 국면이라 첫 점수인 { $score }점이 유지돼요.
rush-you-win = { $own }점으로 이겼어요. { $name }: { $theirs }점.
rush-they-win = { $name } 승리, { $theirs } 대 { $own }
rush-tie = 무승부예요. 나: { $own }. { $name }: { $theirs }.
rush-misses = 실수
rush-misses-detail = 모두 ‘배우기’의 복습에 추가됐어요.
miss-guessed = { $risk } 확률의 위험을 안고 찍었어요.
miss-opened-mine = 확실한 지뢰를 골랐어요.
miss-flagged-unproven = 지뢰가 아닐 수도 있는 칸에 깃발을 꽂았어요.
miss-flagged-safe = 안전한 칸에 깃발을 꽂았어요.
miss-marks = 테두리 친 칸을 골랐는데, 동그라미 친 칸이 안전했어요.

## Analyse

analyse = 분석
am-i-stuck = 안전한 수가 있을까요?
am-i-stuck-detail = 어떤 지뢰 찾기든 스크린샷만 있으면 안전한 칸과 그 증명을 알려 줘요. 그림은 이 기기에만 남아요.
open-screenshot = 스크린샷 열기
paste-screenshot = 붙여넣기
draw-it = 직접 입력
draw-it-detail = 난이도를 고르고 보드에 숫자를 옮겨 적으세요.
last-position = 마지막 국면
paste-position-detail = 텍스트, 코드 또는 링크로
fill-blanks = 영역을 빈칸으로 채우기
from-to = { $least }~{ $most } 사이의 수를 입력하세요.
total-mines-detail = 깃발 꽂은 것도 포함해요. 모르면 비워 두세요.
position-is-cut = 보드가 그림 밖으로 이어져서 숫자로 증명되는 것만 보여 줘요.
answer-safe = 네: 이 칸은 안전해요
answer-guess = 아니요: 찍어야 하고, 여기가 최선이에요
answer-wrong-flag = 이 깃발은 틀렸어요: 안전한 칸이에요
answer-none-proven = 숫자만으로는 안전한 칸을 증명할 수 없어요
answer-needs-total = 전체 지뢰 수를 알면 될 수도 있어요. ‘국면’에서 입력하세요.
answer-needs-rest = 보드의 나머지를 보면 될 수도 있어요. 전체를 캡처하세요.
answer-cleared = 보드를 클리어했어요
answer-cleared-detail = 닫힌 칸은 모두 지뢰예요.

## Screenshots

reading-picture = 그림 읽는 중
your-picture = 내 그림
check-reading = 보드가 그림과 같나요? 틀린 칸이 있으면 누르세요.
what-is-this-tile = 이 칸에 무엇이 보이나요?
tiles-alike = { $row }행 { $col }열. { $count ->
        [1] 똑같이 생긴 다른 칸은 없어요.
       *[other] 똑같이 생긴 { $count }칸 모두에 답이 적용돼요.
    }
is-whole-board = 이게 보드 전체예요
is-whole-board-detail = 그림 밖으로 이어지는 것 같아요. 그렇다면 숫자로 증명되는 것만 알려 줘요.
find-safe-tile = 안전한 칸 찾기
picture-no-board = 이 그림에서 정사각형 칸으로 된 보드를 찾지 못했어요. 게임 전체가 보이게 캡처하세요.
picture-finished = 이 그림의 게임은 끝났어요. 지뢰가 드러나 있어요.
picture-too-large = 이 그림은 { $millions }메가픽셀이 넘어요. 보드만 남게 자르세요.
picture-damaged = 그림이 손상됐거나 PNG, JPEG, WebP, GIF, BMP 형식이 아니에요.
picture-only-squares = 스크린샷은 일반 정사각형 칸으로 읽어요. --shape, --wrap 옵션은 빼세요.
picture-doubts = 확실히 읽지 못한 칸(행, 열): { $tiles }. 게임 창에서 그림을 열어 고치세요.
