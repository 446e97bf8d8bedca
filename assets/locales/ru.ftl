# Model-translated. Tile клетка, number цифра, mine мина, flag флаг, mine mark метка мины, reveal открыть,
# covered закрытая, chord аккорд, opening опенинг, board поле, no-guess без угадывания, daily поле дня,
# replay запись, hint совет, odds шансы, streak серия, record рекорд, drill упражнение, ghost призрак,
# Fair Честный, Strict Строгий, pattern паттерн, wall стена, hole ниша, full насыщена, reduced скрытый.
# count-of-mines and count-of-more-mines are accusative; hint-other-number and hint-same-number instrumental.

language-name = Русский
game-title = Сапёр
verbatim = { $text }

## Boards

level-beginner = Новичок
level-intermediate = Любитель
level-expert = Профессионал
level-evil = Кошмар
spec-width = Ширина должна быть от { $min } до { $max }, а не { $width }.
spec-height = Высота должна быть от { $min } до { $max }, а не { $height }.
spec-mines = Мин на поле { $size } может быть от 1 до { $max }, а не { $mines }.
spec-not-an-amount = «{ $text }» — не число мин (например, 40) и не процент (например, 20%).
spec-cannot-wrap = Поле { $size } не может быть без краёв. Ближайший подходящий размер — { $nearest }.
unwritable-shape = { $format } вмещает только обычные квадраты, а форма этого поля — { $shape } ({ $name }).
grid-shape-line = Строка { $line }: укажите форму один раз, над сеткой, например «shape: hex wrap». Формы: square, hex, knight и cross.
shape-square = Квадраты
shape-hex = Шестиугольники
shape-knight = Конь
shape-cross = Крест
shape-wrap = Без краёв
board-dimensions = { $width }×{ $height } · { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] { $mines } мин
    }

## Words used on many screens

joined = { $first } · { $second }
two-sentences = { $first } { $second }
labelled = { $label }: { $value }
percent = { $number } %
milliseconds = { $number } мс
pixels = { $number } пкс
seconds = { $number } с
one-of = { $page } из { $pages }
numbered = { $number }. { $name }
less = Меньше: { $name }
more = Больше: { $name }
state-on = вкл.
state-off = выкл.
back = Назад
ok = ОК
cancel = Отмена
open = Открыть
play = Играть
pause = Пауза
menu = Меню

## Starting up

no-window = Не удалось открыть окно ({ $cause }). Чтобы играть в этом терминале, запустите: minesweeper console
window-lost = Игре пришлось остановиться ({ $cause }). Запустите её снова, чтобы продолжить с последнего сохранения.
load-failed = Не удалось загрузить файлы игры

## Menu

continue-game = Продолжить: { $board }, { $seconds } с
best-time = Рекорд { $time }
custom = Своё поле
custom-detail = Свой размер, файл или код
daily = Поле дня
daily-streak = { $days ->
        [0] На сегодня
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[many] Серия: { $days } дней
    }
no-guess = Без угадывания
no-guess-detail = Любое поле решается одной логикой.
grade-any = Любое
guesses = Угадывание
grade = Сложность
grade-any-detail = Какое поле выпадет, такое и будет.
grade-easy-detail = Достаточно смотреть на цифры по одной.
grade-medium-detail = Нужно сопоставлять две цифры или больше.
grade-hard-detail = Для некоторых ходов нужны сразу три цифры или больше.
how-to-play = Как играть
records = Рекорды
settings = Настройки
open-file = Открыть файл
paste-code = Вставить код
quit = Выход
paste-prompt = Вставьте код, ссылку, поле, позицию или скриншот
pasted-text = Вставленный текст

## Games in progress

saves = Начатые партии
save-progress = { $seconds } с · открыто { $cleared }
no-saves = Начатых партий нет.
save-is-gone = Эта партия доиграна в другом месте. Она в «Рекордах».
taken-over = Эта партия открыта в другом окне. «Продолжить» вернёт её сюда.
daily-spoiled = Здесь видны мины сегодняшнего поля дня, поэтому время на нём уже не засчитается.
give-up = Бросить
give-up-named = Бросить: { $board }, { $seconds } с
give-up-question = Бросить эту партию?
give-up-detail = Партия ({ $board }, { $seconds } с) попадёт в «Рекорды» как брошенная. Если она зашла далеко, серия прервётся.

## Daily boards

past-days = Прошлые дни
past-days-detail = Новое поле появляется в полночь по UTC. Прошлые дни — для тренировки: время не засчитывается, серия не растёт.
previous-month = Предыдущий месяц
next-month = Следующий месяц
# In English: monday or sunday.
week-starts-on = monday
day-won = Победа в тот же день
day-cleared = Пройдено
day-tried = Была попытка
day-in-progress = Начато
streak-of-days = { $days ->
        [0] Серии нет
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[many] Серия: { $days } дней
    }
next-board-in = Новое поле через { $hours } ч { $minutes } мин
next-board-is-open = Сегодняшнее поле уже открыто
share-result = Поделиться итогом
result-copied = Скопировано. Вставьте в сообщение: спойлеров там нет.
daily-message-title = Сапёр, поле дня { $date }
daily-message-won = Победа за { $time } с
daily-message-lost = Подрыв через { $time } с

## Custom board

custom-board = Своё поле
fill-screen = По размеру экрана
recent-boards = Недавние поля
choose-three-bv = Задать 3BV
choose-three-bv-detail = Для тренировки: время не засчитывается
least-three-bv = От
most-three-bv = До
three-bv-range = 3BV { $least }..{ $most }
three-bv-out-of-reach = Поле с таким 3BV не найдено. Доступный диапазон: { $least }..{ $most }.
option-not-a-range = «{ $text }» — не диапазон вида 120..140, где меньшее число идёт первым.
width = Ширина
height = Высота
mines = Мины
as-count = Числом
as-percent = В процентах
custom-not-a-number = { $name }: нужно целое число.

## Playing

new-game = Новая игра
paused = Пауза
resume = Продолжить
minimap = Карта поля
pan-up = Прокрутить вверх
pan-down = Прокрутить вниз
pan-left = Прокрутить влево
pan-right = Прокрутить вправо
larger-tiles = Клетки крупнее
tool-dig = Открыть
tool-flag = Флаг
start-here = Начните с клетки в кольце.
thinking = Идёт расчёт…
open-a-tile-first = Сначала откройте клетку.
odds-exact = Вероятность мины в процентах
odds-estimated = Точно не сосчитать: проценты приблизительные
odds-elsewhere = в остальных { $risk } %
odds-best-guess = лучший ход наугад — в рамке
odds-key = Чем темнее клетка, тем вероятнее мина.
generating = Ищем поле без угадывания…
no-board = Поле не найдено
no-board-detail = Возможно, с таким числом мин нет поля, которое решается одной логикой. На обычном поле иногда приходится угадывать.
play-ordinary = Играть на обычном поле
game-assisted = С подсказками
game-chosen-three-bv = Заданный 3BV
game-race = Гонка
best-no-flags = Рекорд без флагов
best-efficiency = Лучший КПД
export-csv = Экспорт истории в CSV
game-flagged-by-number = Быстрые флаги
game-dimmed = Приглушение
game-counted-down = Остаток мин
with-comforts = Сыграно с удобством, которое кое-что считает за вас
game-undone = С отменой хода
game-retried = Переиграна
game-seeded = По сиду
game-past-day = Прошлый день
game-barely-begun = Едва начата
game-imported = Из импорта
game-collected = Коллекция
game-safe-first-click = Без опенинга
last-game = Прошлая партия: { $progress } 3BV
last-game-estimate = прогноз { $time } с
sound-on = Звук включён
sound-off = Звук выключен

## Result

won = Победа!
won-best = Новый рекорд!
lost = Вы подорвались
lost-by-luck = Не повезло: здесь пришлось бы угадывать, а риск составлял { $risk }.
lost-by-chord = Эти клетки не могли быть безопасны все сразу.
lost-by-wrong-flag = Зачёркнутый флаг стоял неверно, и аккорд открыл мину.
lost-by-strictness = В строгом режиме лишнее угадывание — всегда мина.
lost-by-guess = Лишнее угадывание с риском { $risk }.
lost-by-blunder = Ошибка: в этой клетке точно была мина.
lost-with-safe-tile = { $verdict } Клетка в кольце была безопасна.
lost-off-start = { $verdict } Клетка в кольце была безопасна: с неё начинается это поле.
first-win = Ваш первый результат на этом поле.
best-by = На { $gap } с быстрее прежнего рекорда.
ranked = { $rank }-й результат, +{ $gap } с
today-so-far = Сегодня: { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }, { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
average-of-five = среднее из пяти { $time } с
time = Время, с
three-bv = 3BV
three-bv-per-second = 3BV/с
clicks = Клики
clicks-detail = Открытия + флаги + аккорды, включая лишние
three-bv-detail = Минимум левых кликов, чтобы пройти поле, и сколько из них сделано
three-bv-per-second-detail = Решённые 3BV в секунду
more-measures = Ещё
measures = Показатели
measures-detail = ZiNi, КПД, STNB и другие
measures-of-board = Поле
measures-of-play = Игра
measure-openings = Опенинги
measure-openings-detail = Области, которые открываются одним кликом
measure-islands = Острова
measure-islands-detail = Группы цифр, до которых не доходит ни один опенинг
measure-zini = ZiNi
measure-zini-detail = Примерный минимум кликов с флагами и аккордами
measure-estimate = Прогноз
measure-estimate-detail = Секунды на всё поле при таком темпе
efficiency-detail = Решённые 3BV на клик. В других программах — IOE
measure-correctness = Точность
measure-correctness-detail = Доля полезных кликов
measure-throughput = Отдача
measure-throughput-detail = Решённые 3BV на полезный клик
measure-effective-clicks = Полезные
measure-effective-clicks-detail = Клики, которые открыли клетку или впервые поставили флаг на мину
measure-rqp = RQP
measure-rqp-detail = Время, делённое на скорость. Чем меньше, тем лучше
measure-stnb = STNB
measure-stnb-detail = Общая шкала для «Любителя», «Профессионала» и 8×8. Чем больше, тем лучше
measure-path = Путь
measure-path-detail = Сколько прошла мышь, если в клетке 16 пикселей
measure-no-flags = Без флагов
measure-no-flags-detail = Ни на одну мину не ставился флаг
measure-click-rate = Клики/с
measure-chords = Аккорды
yes = Да
no = Нет
practise-like-this = Тренироваться на таких полях
ahead-by = Впереди на
behind-by = Позади на
beat-ghost = Вы обогнали призрака на { $gap } с
lost-to-ghost = Призрак обогнал вас на { $gap } с
efficiency = КПД
fold-result = Свернуть результат
show-result = Показать результат
play-again = Ещё партия
retry = Заново
undo = Отменить
review = Разбор
share = Поделиться

## Sharing

share-board = Поделиться полем
share-detail = В этом коде — всё поле и его стартовая клетка. Любой может вставить код в меню и сыграть.
share-needs-site = У этой копии игры нет веб-адреса для ссылки. Код работает везде.
share-no-address = У этой страницы нет постоянного адреса для ссылки. Поделитесь кодом.
share-too-large = В код помещаются поля до 100×100. Отправьте это поле файлом.
send = Отправить…
scan-to-open = Отсканируйте телефоном, чтобы открыть на нём.
link-cut = В ссылке опечатка, или она обрезана. Попросите её ещё раз и скопируйте целиком.
copy-code = Копировать код
copy-link = Копировать ссылку
copied = Скопировано
copy-failed = Буфер обмена недоступен. Сохраните поле в файл.
save-board = Сохранить поле
save-replay = Сохранить запись

## Replay viewer

play-from-here = Играть отсюда
play-replay = Смотреть
step-back = Предыдущий ход
step-forward = Следующий ход
speed = Скорость
next-doubt = Следующее угадывание или ошибка
timeline = Шкала времени
long-pause = Раздумье
graph = Решённые 3BV по ходу партии
hesitations = Самые долгие раздумья
hesitated-on = { $time } с: { $pattern }
hesitated-to-guess = { $time } с перед ходом наугад
replay-tools = Действия с записью
a-replay = Запись
watch = Смотреть
race = Гонка
watching-shows-mines = При просмотре видно, где мины, так что если хотите гонку, начните с неё.
race-ghost = Гонка с призраком
race-ghost-detail = Сыграйте это поле наперегонки с курсором из записи. Рекорд не засчитывается
analyse-moment = Анализ этого момента
analyse-moment-detail = Шансы, доказательство и «что, если»
show-on-board = Показывать на поле
whole-path = Весь путь
wasted-clicks = Лишние клики
wasted-clicks-detail = Кружок на каждой клетке, где они были
save-evf = EVF
save-rawvf = RAWVF
save-own = .game
analyse-game = Анализ позиции (считается помощью)
position = Позиция
total-mines = Всего мин
brush = Кисть: { $tile }
copy-text = Копировать текстом
paste-position = Вставить позицию
cover-all = Закрыть все
drawing-detail = Выберите клетку внизу и рисуйте ею или вводите цифры от 0 до 8 строка за строкой. Последняя кисть заливает область пустыми клетками.
show-tile = Показать
conflict-of-numbers = { $count ->
        [1] К цифре в рамке не подходит ни одна расстановка мин.
       *[other] Цифры в рамках (их { $count }) не могут быть верны одновременно.
    }
conflict-of-total = К этим цифрам не подходит ни одна расстановка { $mines ->
        [one] { $mines } мины
       *[other] { $mines } мин
    }. Измените число мин в разделе «Позиция».
position-unfit = Сторона поля для анализа — от 2 до { $most ->
        [one] { $most } клетки
       *[other] { $most } клеток
    }, а размер этой позиции — { $size }.
reviewing = Разбираем ходы… { $share }
too-large-to-review = Это поле слишком велико для разбора ходов.
verdict-with-risk = { $verdict }, риск { $risk }
replay-mode-standard = Стандартный режим
replay-mode-known-board = Сыграно на заранее известном поле
replay-mode-cheat = Сыграно в режиме с читами
replay-mode-density = Сыграно в режиме плотности
replay-mode-windows7 = Сыграно в режиме Windows 7
replay-mode-no-guess = Сыграно в режиме без угадывания
replay-mode-guessable = Сыграно в режиме, где угадывание безопасно

## Records screen

no-records = Доиграйте партию, и здесь появятся её время и запись.
boards = Поля
sum-of-levels = Новичок + Любитель + Профессионал
collect-detail = Можно импортировать и zip-архив записей Arbiter. Или перетащите сюда папку с ними.
sort-by = Сортировка
sort-date = Дата
best = Рекорд, с
best-speed = Макс. 3BV/с
win-rate = Доля побед
wins = Победы
streak = Серия
longest-streak = Лучшая серия
unlucky-losses = Не повезло
abandoned-games = Брошено
best-ten = Топ-10
best-row = { $rank }-е место: { $time } с · { $speed } 3BV/с
speed-with-unit = { $speed } 3BV/с
no-best-times = Выиграйте партию без помощи, и здесь появится её время.
trends = Графики
no-trends = После двух побед здесь будет видно, как меняется ваше время.
chart-time = Время, с
chart-speed = 3BV/с
chart-average = Среднее из { $wins }: { $value }
chart-against-three-bv = Время (с) по 3BV
chart-latest-win = Последнее: { $value } с
chart-spread = Разброс времени
chart-median = Медиана { $value } с
history = История
filter-all = Все
filter-won = Победы
filter-lost = Подрывы
filter-abandoned = Брошены
no-such-games = Таких партий нет.
newer-games = Предыдущая страница
older-games = Следующая страница
history-won = Победа за { $time } с · { $speed } 3BV/с
history-lost = Подрыв через { $time } с
history-unlucky = Подрыв через { $time } с · Не повезло
history-abandoned = Брошена через { $time } с
patterns = Паттерны
patterns-of-all-boards = Паттерн, на всех полях
pattern-met = Всего
pattern-missed = Упущено
pattern-row = Всего { $met }, упущено { $missed }, в среднем { $time } с
no-patterns = Доиграйте партию без помощи, и здесь будет видно, какие паттерны вы замечаете, а какие упускаете.
practise-weakest = Подтянуть слабое место: { $pattern }
export = Экспорт
import = Импорт
export-detail = Один файл с вашими партиями, рекордами, прогрессом, темами и настройками.
free-space = Освободить место
delete-replays = Удалить записи партий
replays-not-won = Проигранные и брошенные партии
replays-but-best = Все, кроме лучших на каждом поле
delete-replays-question = Удалить эти записи?
delete-replays-detail = Партии останутся в рекордах со своим временем и сериями. Вернуть записи можно только из файла экспорта.
delete = Удалить
import-settings = Настройки из импорта
import-settings-detail = Партии импортированы. В файле есть и настройки, и вот какие отличаются от ваших:
keep-my-settings = Оставить мои
replace-my-settings = Заменить мои

## Settings

settings-display = Экран
settings-board = Поле
settings-sound = Звук
settings-rules = Правила
settings-controls = Управление
language = Язык
follow-system = Системный
theme = Тема
theme-follows-system = Светлая или тёмная, как в системе
open-theme = Открыть тему или скин…
theme-advice = Тему или скин Minesweeper X можно и перетащить в окно игры.
theme-advice-no-drop = Можно открыть zip-архив темы или скин Minesweeper X.
theme-installed = Тема «{ $name }» добавлена.
theme-duplicate = Скопировать и изменить тему «{ $name }»
theme-copy-title = { $name } — копия
theme-edit = Изменить
theme-downloading = Загрузка…
theme-edit-named = Изменить тему «{ $name }»
theme-remove = Удалить
theme-remove-named = Удалить тему «{ $name }»
theme-remove-question = Удалить тему «{ $name }»?
theme-remove-moves = «{ $file }» переместится в папку «removed» внутри папки данных игры.
theme-remove-deletes = Файл «{ $file }» будет удалён из этого браузера. Чтобы вернуть тему, понадобится его копия.
theme-remove-breaks = Тема «{ $name }» основана на ней и перестанет работать.
theme-removed = Тема удалена.
theme-changed-since = Тему уже изменили вне редактора, поэтому этот шаг отменить нельзя.
theme-kept-beside = Эту тему меняли и в другом месте. Та версия сохранена как «{ $file }».
theme-not-removed = Не удалось удалить тему: { $cause }
interface-scale = Размер интерфейса
reduced-motion = Меньше анимации
hover = Подсвечивать клетку под курсором
mark-reach = Отмечать клетки, которые считает цифра
mark-reach-never = Никогда
mark-reach-when-far = Если далеко
mark-reach-always = Всегда
fixed-tile-size = Постоянный размер клеток
shape = Сетка
shape-hex-detail = Шестиугольники: цифра считает шесть соседних.
shape-knight-detail = Конь: цифра считает клетки на расстоянии хода коня.
shape-cross-detail = Крест: цифра считает по две клетки вверх, вниз и в стороны.
shape-wrap-detail = Каждый край соединён с противоположным.
tile-size = Размер клеток
tiles-fit = Сейчас клетки подстраиваются под окно
tiles-fit-up-to = Сейчас клетки подстраиваются под окно, до { $number } пкс
volume = Громкость
muted = Без звука
music = Музыка
music-none = В этой теме её нет
music-volume = Громкость музыки
first-click = Первый клик
first-click-detail = В первой клетке никогда нет мины
first-click-opening = Даёт опенинг
first-click-safe = Просто безопасен
question-marks = Знаки вопроса
question-marks-detail = Правый клик меняет флаг на «?»
question-marks-by-finger = Долгое нажатие меняет флаг на «?»
left-click-chords = Аккорд кликом по цифре
mine-marks = Метки мин
mine-marks-detail = Правый клик меняет флаг на метку мины
mine-marks-by-finger = Долгое нажатие меняет флаг на метку мины
settings-comforts = Удобства
flag-by-number = Быстрые флаги
flag-by-number-detail = Нажатие на цифру ставит флаги на её мины, если других клеток вокруг не осталось
dim-numbers = Приглушать насыщенные цифры
dim-numbers-detail = И выделять рамкой те, у которых лишние флаги
count-down = Остаток мин на цифрах
count-down-detail = Каждая показывает, сколько флагов ей не хватает
comforts-are-noted = Время засчитывается, но с пометкой об использованных удобствах.
vibration = Вибрация
vibration-detail = При установке флага и при подрыве
settings-speed = На скорость
desk = Стол спидраннера
desk-detail = Тема «Классика», мелкие клетки и все настройки ниже — для скорости
hints-in-play = Совет и шансы
hints-in-play-detail = Если их выключить, случайная клавиша не лишит вас результата
small-beginner = Новичок 8×8
small-beginner-detail = Как в мировых рейтингах, вместо 9×9
hug-board = Подгонять окно под поле
live-measures = Показатели во время игры
live-measures-detail = Рядом с полем. Те, что зависят от мин, скрыты, пока возможен рекорд
restart-on-loss = Новая игра при подрыве
restart-on-loss-detail = Сразу, без показа результата
left-click-chords-detail = Открывает клетки вокруг, когда на всех её минах флаги
swap-buttons = Поменять местами кнопки мыши
long-press = Долгое нажатие
keys = Клавиши
site = Адрес веб-версии
press-a-key = Нажмите клавишу…
key-none = Нет
key-space = Пробел
key-enter = Enter
key-escape = Esc
key-taken = Клавиша { $key } больше не назначена на действие «{ $command }».
reset-keys = Вернуть клавиши по умолчанию

## What keys do

intent-up = Вверх
intent-down = Вниз
intent-left = Влево
intent-right = Вправо
intent-open = Открыть или аккорд
intent-flag = Флаг
intent-mine-mark = Метка мины
intent-question-mark = Знак вопроса
intent-new-game = Новая игра
intent-back = Пауза или назад
intent-hint = Совет
intent-hint-back = Предыдущий шаг совета
intent-odds = Шансы
intent-undo = Отменить роковой ход
intent-pencil = Карандаш
intent-zoom-in = Приблизить
intent-zoom-out = Отдалить
intent-whole-board = Всё поле
intent-mute = Без звука
intent-full-screen = Во весь экран

## How to play

guide-goal = Откройте все клетки без мин. Первый клик всегда безопасен.
guide-numbers = Читайте цифры
guide-numbers-detail = Цифра показывает, сколько мин в восьми клетках вокруг неё.
guide-flags = Ставьте флаги на мины
guide-flags-detail = Если единица касается только одной закрытой клетки, там и есть мина. Поставьте флаг.
guide-chords = Ускоряйтесь аккордами
guide-chords-detail = Когда у цифры стоят все флаги, кликните по ней, чтобы открыть остальные клетки вокруг.
guide-mouse = Мышь
guide-mouse-detail = Левый клик открывает, правый ставит флаг. Аккорд — обе кнопки, средняя кнопка или Shift+клик. На большом поле колесо прокручивает, а Ctrl+колесо меняет масштаб.
guide-keyboard = Клавиатура
guide-keyboard-detail = Перемещение: стрелки. Открыть: { $open }. Флаг: { $flag }. Метка мины: { $mine }. Знак вопроса: { $question }. Совет: { $hint }. Новая игра: { $new }. Пауза: { $back }.
guide-touch = Сенсорный экран
guide-touch-detail = Касание открывает, долгое нажатие ставит флаг; переключатель «Открыть / Флаг» меняет их местами. Двигайте поле одним пальцем, меняйте масштаб двумя.
guide-gamepad = Геймпад
guide-gamepad-detail = Перемещение — крестовиной или левым стиком. Нижняя кнопка открывает, левая ставит флаг, верхняя даёт совет, правая возвращает назад. Курки меняют масштаб.
guide-stuck = Застряли?
guide-stuck-detail = Кнопка «Совет» с каждым нажатием сообщает чуть больше: куда смотреть, шаги доказательства и, наконец, ход. «Шансы» показывают риск каждой клетки. С любой из этих кнопок рекорд не засчитывается.
guide-figures = 3BV и КПД
guide-figures-detail = 3BV — минимум левых кликов, за который можно пройти поле. 3BV/с — ваша скорость, а КПД — это 3BV, делённое на число ваших кликов.

## For screen readers

face-covered = закрыта
face-flag = флаг
face-mine-mark = метка мины
face-question = знак вопроса
face-open = { $mines ->
        [0] пусто
       *[other] { $mines }
    }
say-tile = Строка { $row }, столбец { $col }: { $face }.
say-marked = { $tile } Осталось мин: { $left }.
say-opened = { $tile } { $opened ->
        [one] Открыта { $opened } клетка
        [few] Открыты { $opened } клетки
       *[many] Открыто { $opened } клеток
    }.
say-won = Вы победили за { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    }.
say-lost = Вы подорвались на мине. Игра окончена.
say-start = Это поле начинается с клетки в кольце: строка { $row }, столбец { $col }.

## Hints: where to look

hint-look = Посмотрите на цифры { $place }.
hint-look-count = Посчитайте мины, затем посмотрите на клетки { $place }.
hint-look-wrong-mark = Проверьте свои метки { $place }.
in-the-circle = в круге
around-place = возле клетки в строке { $row }, столбце { $col }
with-pattern = { $words } Паттерн: { $pattern }.

## Hints: why

hint-why-satisfied = { $number ->
        [0] Вокруг нуля мин нет, поэтому эта клетка безопасна.
        [one] Цифра { $number } рядом с этой клеткой уже касается известной мины, поэтому остальные её клетки безопасны.
       *[other] Цифра { $number } рядом с этой клеткой уже касается { $number } известных мин, поэтому остальные её клетки безопасны.
    }
hint-why-needs-all = { $number ->
        [one] Цифра { $number } касается только одной закрытой клетки, значит, там мина.
       *[other] Цифра { $number } касается только { $number } закрытых клеток, значит, в каждой мина.
    }
hint-why-needs-rest = Если исключить безопасные клетки, цифре { $number } рядом с этой клеткой нужны мины во всех оставшихся.
hint-other-number = цифрой { $number }
hint-same-number = другой цифрой { $number }
hint-why-overlap-safe = Соседняя цифра { $number } получает { $shared ->
        [one] нужную мину
        [few] нужные { $shared } мины
       *[many] нужные { $shared } мин
    } из клеток, общих с { $other }, поэтому остальные её клетки безопасны.
hint-why-overlap-mine = Соседняя цифра { $number } может делить с { $other } только { $shared ->
        [one] { $shared } мину
        [few] { $shared } мины
       *[many] { $shared } мин
    }, поэтому в остальных её клетках мины.
hint-why-after-certain = Известные клетки не в счёт. { $why }
hint-why-several-safe = Будь в этой клетке мина, { $clues ->
        [one] { $clues } цифра здесь не сошлась бы
        [few] эти { $clues } цифры не сошлись бы
       *[many] эти { $clues } цифр не сошлись бы
    }.
hint-why-several-mine = Без мины в этой клетке { $clues ->
        [one] { $clues } цифра здесь не сошлась бы
        [few] эти { $clues } цифры не сошлись бы
       *[many] эти { $clues } цифр не сошлись бы
    }.
hint-why-count-safe = Будь в этой клетке мина, эти цифры не сошлись бы с общим числом мин ({ $mines }).
hint-why-count-mine = Без мины в этой клетке эти цифры не сошлись бы с общим числом мин ({ $mines }).
hint-why-total-safe = На поле нет мин, поэтому все клетки безопасны.
hint-why-total-mine = Мин столько же, сколько закрытых клеток, значит, в каждой мина.
hint-why-guess = Точно безопасных клеток нет, а эта, с риском { $risk }, даёт больше всего шансов на победу.
hint-why-estimate = Позиция слишком запутанна для точного расчёта, но эта клетка кажется самой безопасной: риск около { $risk }.
hint-why-coin-toss = Дальнейшие ходы не прояснят это 50/50, так что лучше рискнуть сейчас.

## Hints: the move

hint-move-safe = Откройте клетку в строке { $row }, столбце { $col }: она безопасна.
hint-move-wrong-mark = Метка в строке { $row }, столбце { $col } неверна: снимите её и откройте клетку.
hint-move-mine = Поставьте флаг в строке { $row }, столбце { $col }: там мина.
hint-move-chord = Сделайте аккорд: строка { $row }, столбец { $col }. Так меньше кликов.
hint-move-guess = Попробуйте клетку в строке { $row }, столбце { $col }: вероятность мины — { $risk }.
hint-move-estimate = Попробуйте клетку в строке { $row }, столбце { $col }: вероятность мины — примерно { $risk }.
hint-ringed-safe = Откройте клетку в кольце: она безопасна.
hint-ringed-wrong-mark = Метка на клетке в кольце неверна: снимите её и откройте клетку.
hint-ringed-mine = Поставьте флаг на клетку в кольце: там мина.
hint-circled-chord = Сделайте аккорд на цифре в круге: так меньше кликов.
hint-so-mine = Значит, в клетке в кольце мина.
hint-so-safe = Значит, клетка в кольце безопасна.
hint-too-few-clicks = Оставшихся кликов не хватит. Начните заново, и совет покажет путь.
hint-next = Следующий шаг
hint-to-last-step = К последнему шагу
hint-close = Закрыть совет
hint-lesson = Урок: { $pattern }
why = Почему?

## Hints: the steps of a proof

count-of-mines = { $count ->
        [one] { $count } мину
        [few] { $count } мины
       *[many] { $count } мин
    }
count-of-more-mines = ещё { $count ->
        [one] { $count } мину
        [few] { $count } мины
       *[many] { $count } мин
    }
less-found = { $mines } ({ $number } − { $found } найдено)
number-boxed = { $number } в рамке
number-circled = { $number } в кружке
number-at = { $number } в клетке { $place }
with-numbers = { $words } Цифры: { $tiles }.
with-neighbors = { $words } Считает: { $tiles }.
with-mines = { $words } Мины: { $tiles }.
with-safe = { $words } Безопасно: { $tiles }.
with-counter = { $words } Остаток: { $whole } на счётчике − { $found } показано = { $left }.
with-total = { $words } Остаток: { $whole } всего − { $found } найдено = { $left }.
step-full = Цифра { $name } уже касается { $mines ->
        [one] своей мины
       *[other] своих { $mines } мин
    }, поэтому остальные её клетки безопасны.
step-needs-all = Цифра { $name } требует { $needs }, а у неё { $tiles ->
        [one] осталась всего { $tiles } клетка. Значит, там мина.
        [few] осталось всего { $tiles } клетки. Значит, в них мины.
       *[many] осталось всего { $tiles } клеток. Значит, в них мины.
    }
step-single-numbers = Если у цифры ровно столько клеток, сколько ей нужно мин, во всех мины. Так найдено: { $found }.
step-overlap-safe = Цифра { $more } требует { $needs } в клетках, общих с цифрой { $fewer }. Это насыщает цифру { $filled }, и остальные её клетки безопасны.
step-overlap-mine = Цифра { $fewer } допускает в общих клетках лишь { $shared }. Цифра { $more } требует { $needs }, значит, в остальных её клетках мины.
step-overlap-both = Цифра { $fewer } допускает в общих клетках лишь { $shared }, а { $more } требует { $needs }. В прочих клетках второй — мины, у первой они безопасны.
step-none-left = Это все мины, поэтому остальные клетки безопасны.
step-few-left = Эти цифры требуют как минимум { $needed }, а { $left ->
        [one] осталась всего { $left }
       *[other] осталось всего { $left }
    }. Значит, все прочие клетки безопасны.
step-all-left = { $left ->
        [1] Осталась 1 мина и всего 1 клетка, значит, мина там.
        [one] Осталась { $left } мина и столько же клеток, значит, в каждой мина.
        [few] Осталось { $left } мины и столько же клеток, значит, в каждой мина.
       *[many] Осталось { $left } мин и столько же клеток, значит, в каждой мина.
    }
step-many-left = Осталось мин: { $left }, а у этих цифр их не больше { $held }. Значит, { $others ->
        [1] в единственной другой клетке мина
        [one] остаётся { $others } клетка, и в каждой мина
       *[other] во всех { $others } остальных клетках мины
    }.
step-tangled-safe = Будь в этой клетке мина, { $clues ->
        [one] { $clues } цифра здесь не сошлась бы
        [few] эти { $clues } цифры не сошлись бы
       *[many] эти { $clues } цифр не сошлись бы
    } с общим числом мин.
step-tangled-mine = Без мины в этой клетке { $clues ->
        [one] { $clues } цифра здесь не сошлась бы
        [few] эти { $clues } цифры не сошлись бы
       *[many] эти { $clues } цифр не сошлись бы
    } с общим числом мин.
step-suppose-mine = Допустим, в этой клетке мина.
step-suppose-safe = Допустим, эта клетка безопасна.
step-if-so = Что тогда? { $step }
step-so-safe = { $clash } Значит, предполагаемой мины нет: клетка безопасна.
step-so-mine = { $clash } Значит, в клетке, принятой за безопасную, мина.
clash-full = Но тогда цифра { $name } получает { $mines }, а это перебор.
clash-no-room = Но тогда цифра { $name } требует { $needs }, а у неё { $tiles ->
        [0] не осталось клеток
        [one] осталась лишь { $tiles } клетка
        [few] осталось лишь { $tiles } клетки
       *[many] осталось лишь { $tiles } клеток
    }.
clash-overlap = Но тогда цифра { $more } требует { $needs }, а цифра { $fewer } { $room ->
        [0] не оставляет ей места
       *[other] оставляет ей место лишь для { $room }
    }.
clash-too-many = Но столько мин на поле нет.
clash-few-left = Но тогда эти цифры требуют как минимум { $needed }, а { $left ->
        [0] мин не осталось
        [one] осталась лишь { $left }
       *[other] осталось лишь { $left }
    }.
clash-many-left = Но тогда остаётся разместить { $left }, а { $room ->
        [0] места нет
       *[other] место есть лишь для { $room }
    }.
clash-tangled = Но тогда эти цифры не сходятся.

## Hints: where nothing is safe

guess-needed = Точно безопасных клеток нет, придётся угадывать.
guess-coin-toss = Точно безопасных клеток нет. Это настоящее 50/50.
guess-not-found = Безопасная клетка не найдена. Возможно, придётся угадывать.
guess-ringed = Попробуйте клетку в кольце. { $why }
guess-at = Попробуйте клетку в строке { $row }, столбце { $col }. { $why }
guess-safest = Её риск — { $risk }, и безопаснее клетки нет.
guess-unavoidable = Её риск — { $risk }. Новые цифры её не прояснят, так что лучше рискнуть сейчас.
guess-telling = Её риск — { $risk }. У другой всего { $least }, но цифра в этой скорее поможет продвинуться.
guess-wins-most = Её риск — { $risk }, и из всех способов доиграть этот чаще всего ведёт к победе.

## Patterns

pattern-one-number = Одна цифра
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-reduced-1-1 = Скрытый 1-1
pattern-reduced-1-2 = Скрытый 1-2
pattern-reduced-1-2-1 = Скрытый 1-2-1
pattern-reduced-1-2-2-1 = Скрытый 1-2-2-1
pattern-corner = Угол
pattern-hole = Ниша
pattern-overlap = Пересечение
pattern-chain = Цепочка
pattern-suppose = Допущение
pattern-mine-count = Подсчёт мин
pattern = Паттерн

## Learn

learn = Обучение
offer-tutorial = Впервые? Урок на минуту
shape-lesson = Урок на минуту
shape-lesson-offer = Впервые на такой сетке?
decline-tutorial = Спасибо, без обучения
course = Курс
practice = Практика
practise = Отработать
start-course = Начать: { $title }
go-on-with = Далее: { $title }
lessons-done = Пройдено уроков: { $done } из { $lessons }. Порядок любой.
practice-patterns = Бесконечные позиции по паттернам
your-weakest = Слабое место
drills = Работа над ошибками
drills-detail = Каждое лишнее угадывание и каждая ошибка из ваших партий возвращаются сюда, всё реже, пока вы их не усвоите.
drills-due = Осталось: { $count }
drills-due-now = Сейчас
drills-waiting = На потом
drills-known = Усвоено
start-drills = Начать упражнения
drills-done = Упражнений пока больше нет.
studying-games = Просматриваем ваши партии… Осталось: { $count }.
next = Далее
skip = Пропустить
done = Готово
previous-page = Предыдущая страница
next-lesson = Следующий урок
more-lessons = Другие уроки
back-to-game = Вернуться к игре
solved = Решено
clicks-left = Осталось кликов
task-look = Попробуйте на поле и идите дальше.
task-open-one = Откройте точно безопасную клетку.
task-open-all = Откройте все клетки, безопасность которых следует из этих цифр.
task-flag-all = Поставьте флаги на все мины, которые следуют из этих цифр.
task-clear = Пройдите поле без угадывания.
task-clear-within = Пройдите поле за { $clicks ->
        [one] { $clicks } клик
        [few] { $clicks } клика
       *[many] { $clicks } кликов
    } без угадывания.
task-guess = Точно безопасных клеток нет. Выберите лучший ход наугад.
task-drill-safe = Ход на клетке в круге был неверным. Найдите безопасную клетку.
task-drill-mine = Ход на клетке в круге открыл мину, которую доказывают цифры. Поставьте на неё флаг.
tiles-to-find = Осталось найти: { $count }.
answer-right = Верно.
answer-best-guess = Это лучший ход наугад: его риск — { $risk }. Теперь риск виден на каждой клетке.
answer-out-of-clicks = Это был последний клик. Есть путь короче.
answer-may-be-mine = В этой клетке может быть мина: показанная расстановка подходит ко всем цифрам. Риск — { $risk }.
answer-may-be-safe = В этой клетке может и не быть мины: показанная расстановка подходит ко всем цифрам и без неё.
answer-is-mine = Здесь точно мина. Ничего страшного: попробуйте другую клетку.
answer-flag-it = Там мина, нужен флаг. { $flag }
answer-is-safe = В этой клетке не может быть мины. Вот одна из возможных расстановок.
answer-reveal-it = Клетка безопасна, флаг не нужен. { $open }
answer-better-guess = { $words } Есть ход получше.
this-lesson-done = Урок пройден.
tutorial-done = Вы знаете достаточно, чтобы победить.
course-done = Это был последний урок. Вас ждёт «Профессионал».
to-open-click = Клик по клетке открывает её.
to-open-right-click = Правый клик по клетке открывает её.
to-open-tap = Коснитесь клетки, чтобы открыть её.
to-open-key = Выбор клетки — стрелки, открыть — { $keys }.
to-open-gamepad = Выбор клетки — крестовина, открыть — нижняя кнопка.
to-flag-click = Флаг ставится кликом по клетке.
to-flag-right-click = Флаг ставится правым кликом.
to-flag-hold = Флаг ставится долгим нажатием.
to-flag-key = Для флага выберите клетку и нажмите { $keys }.
to-flag-gamepad = Для флага выберите клетку и нажмите левую кнопку.
to-chord-click = Для аккорда кликните по цифре.
to-chord-both-buttons = Для аккорда нажмите на цифру обеими кнопками.
to-chord-tap = Для аккорда коснитесь цифры.
to-chord-key = Для аккорда выберите цифру и нажмите { $keys }.
to-chord-gamepad = Для аккорда выберите цифру и нажмите нижнюю кнопку.

## Lesson files

fault-on-line = Строка { $line }: { $cause }
fault-too-long = В уроке может быть не больше { $pages ->
        [one] { $pages } страницы
       *[other] { $pages } страниц
    } и { $kibibytes } КиБ.
fault-no-title = Урок начинается с «lesson:» и названия.
fault-no-page = В уроке нет страниц. Начните страницу с show:, open:, open-all:, flag:, clear: или guess:.
fault-unexpected = «{ $text }» здесь не на месте.
fault-not-a-count = «{ $text }» — не целое число.
fault-no-board = На этой странице нет поля.
fault-not-a-tile = «{ $text }» — не клетка. Используйте цифры от 0 до 8, точку, *, F, M или S, а текст страницы пишите в одну строку.
fault-ragged = Длина этой строки — { $found }, а первой — { $expected }.
fault-too-large = Строк и столбцов на поле урока может быть не больше { $max }.
fault-wrong-number = Цифра в столбце { $col } не сходится с минами вокруг неё.
fault-beside-zero = Ноль в столбце { $col } касается закрытой клетки, хотя открыл бы её.
fault-unproven = Содержимое клетки в столбце { $col } не следует из цифр.
fault-no-answer = На этой странице нет ответа, который следовал бы из цифр.
fault-too-tangled = Поля до этого места слишком запутанны для проверки. Уменьшите их или разделите урок.
fault-no-need-to-guess = Здесь есть точно безопасная клетка, поэтому угадывать не нужно.
fault-too-few-clicks = Не найден способ победить за { $clicks ->
        [one] { $clicks } клик
        [few] { $clicks } клика
       *[many] { $clicks } кликов
    }.
fault-other-idea = Самый простой путь здесь — «{ $idea }», а не приём этого урока.

## Impossible positions

contradiction-number = К цифре в строке { $row }, столбце { $col } и её соседям не подходит ни одна расстановка мин.
contradiction-total = При таком общем числе мин ({ $mines }) к этим цифрам не подходит ни одна расстановка.

## No-guess boards

no-guess-not-found = Такое поле без угадывания не найдено. Уменьшите число мин, выберите другую сложность или обычное поле.
grade-easy = Лёгкое
grade-medium = Среднее
grade-hard = Трудное

## Records

mode-classic = Обычный
mode-fair = Честный
mode-strict = Строгий
mode-classic-detail = Бывает, надо угадывать — и можно проиграть.
mode-fair-detail = Если придётся угадывать, вы угадаете.
mode-strict-detail = Лишнее угадывание — всегда подрыв.
rules-too-large = Для честного и строгого режимов на поле должно быть не больше { $most ->
        [one] { $most } клетки
       *[other] { $most } клеток
    }, а здесь их { $tiles }.
rules-set-aside = Режимы «Честный» и «Строгий» не действуют, если на поле больше { $most ->
        [one] { $most } клетки
       *[other] { $most } клеток
    }.
too-tangled-to-rule = Позиция слишком запутанна для расчёта, поэтому на этом ходу мины остались как лежали.
fair-guess = Точно безопасных клеток нет. В честном режиме тогда безопасна любая клетка, где может не быть мины.
fair-guess-ringed = Откройте, например, клетку в кольце.
fair-guess-by-place = Откройте, например, клетку в строке { $row }, столбце { $col }.
console-missed = Перед этим ходом точно безопасной была другая клетка:
mode-daily = Поле дня
verdict-proven = Доказанный ход
verdict-forced-guess = Вынужденное угадывание
verdict-needless-guess = Лишнее угадывание
verdict-blunder = Ошибка
record-damaged = Сохранённая партия повреждена или записана не полностью.
record-newer = Эта партия сохранена в более новой версии «Сапёра» (формат { $version }). Чтобы открыть её, обновите игру.

## Storage

storage-unavailable = Хранилище недоступно ({ $cause }). Играть можно, но всё несохранённое пропадёт, когда вы закроете игру.
storage-full = Хранилище заполнено. Играть можно, но новые партии пропадут при закрытии, если не освободить место или не сделать экспорт.
storage-is-full = Хранилище заполнено
storage-has-room = Место появилось, и всё сохранено.
storage-may-not-last = Браузер может забыть ваши рекорды: Safari стирает их после недели без посещений, а в установленном приложении их может не оказаться. Экспорт сохранит копию.
storage-may-not-last-in-frame = На странице чужого сайта браузер может забыть ваши рекорды при закрытии, как это делает Safari. Экспорт сохранит копию.
storage-newer = Файл { $file } создан более новой версией «Сапёра» и оставлен как есть. Чтобы им пользоваться, обновите игру.
storage-damaged = Файл { $file } повреждён и не загружен. Он сохранён как { $copy }.
storage-damaged-settings = Не удалось прочитать строку { $line } в settings.toml. Остальные настройки загружены, а файл сохранён как { $copy }.
settings-unknown-key = settings.toml: настройки «{ $key }» не существует, она пропущена.
settings-unknown-value = settings.toml: значение «{ $value }» не подходит для «{ $key }» и пропущено.
storage-damaged-history = Часть файла { $file } повреждена и сохранена в { $copy }. Остальное загружено.
storage-restored = { $count ->
        [1] В «Рекордах» не хватало одной партии. Она восстановлена по записи.
        [one] В «Рекордах» не хватало { $count } партии. Они восстановлены по записям.
       *[other] В «Рекордах» не хватало { $count } партий. Они восстановлены по записям.
    }
storage-no-replay = Запись этой партии больше недоступна.
storage-importing = Идёт импорт
storage-exporting = Идёт экспорт
storage-deleting = Удаление записей
storage-deleted = Удалено записей: { $count }.
storage-export-left-out = Файл { $file } не вошёл в экспорт: он не читается, больше 256 МиБ или ссылается за пределы своей темы.
storage-imported = Импорт завершён. Новых партий в «Рекордах»: { $count }, начатых партий: { $saves }, тем: { $themes }.
storage-import-unreadable = { $count ->
        [one] Пропущен { $count } файл
        [few] Пропущены { $count } файла
       *[many] Пропущено { $count } файлов
    } из экспорта: данные повреждены или созданы более новой версией.
storage-imported-replays = Возвращено записей: { $count }.
storage-collected = Добавлено записей в коллекцию в разделе «Рекорды»: { $count }. Уже было: { $known }.
storage-collected-unreadable = Пропущено файлов, которые не являются исправными записями: { $count }.
storage-import-full = Хранилище заполнено, и импорт остановлен. Добавлено партий: { $count }. Не сохранено файлов: { $left }. Освободите место и повторите импорт.
storage-import-failed = Хранилище недоступно ({ $cause }), и импорт остановлен. Добавлено партий: { $count }. Не сохранено файлов: { $left }.
storage-import-cut-short = Игра была закрыта до конца импорта. Импортируйте файл ещё раз, чтобы добавить остальное.
storage-import-damaged = Файл экспорта повреждён или записан не полностью. Ничего не импортировано.
storage-import-newer = Этот экспорт создан более новой версией «Сапёра». Чтобы импортировать его, обновите игру.
storage-import-too-large = В этом экспорте больше { $mebibytes } МиБ. Ничего не импортировано.

## Language files

open-language = Открыть файл языка…
language-added = Файл { $file } добавлен в список языков.
language-replace-question = У вас уже есть другой файл { $file }. Заменить его этим?
language-replace = Заменить
language-not-imported = В файле экспорта другой { $file }. Ваш оставлен как есть.
language-remove = Удалить { $file }
language-removed = Файл { $file } удалён.
language-unreachable = Не удалось загрузить язык. Проверьте подключение и выберите его снова. Если не поможет, обновите страницу.
language-bad-name = Файл языка должен называться по тегу языка, например it.ftl или pt-PT.ftl.
language-no-messages = В нём нет ни одного сообщения этой игры.
language-syntax = Этот фрагмент не читается как сообщение и пропущен.
language-too-long = Вместе со всем, на что он ссылается, этот фрагмент слишком длинный и пропущен.
language-unknown-message = В игре нет сообщения «{ $id }», оно пропущено.
language-unknown-placeholder = В сообщении «{ $id }» нет переменной «{ $name }», поэтому оно пропущено.

## Themes

theme-name-dark = Тёмная
theme-name-light = Светлая
theme-name-classic = Классика
theme-name-contrast = Контрастная
theme-name-meadow = Луг
theme-name-night-sea = Ночное море

## Theme editor

editor-colors = Цвета
editor-pictures = Картинки
editor-sounds = Звуки
editor-share = Экспорт
editor-tiles = Клетки
editor-numbers = Цифры
editor-marks = Метки и мины
editor-interface = Вокруг поля
editor-code = Код цвета
editor-code-detail = В виде #4cc2a5
editor-hue = Тон
editor-saturation = Насыщенность
editor-lightness = Светлота
editor-opacity = Плотность
editor-pictures-detail = PNG, JPEG, WebP, GIF или BMP. Клетке подходит квадрат в 192 пикселя.
editor-sounds-detail = MP3, FLAC, M4A, Ogg Vorbis или WAV, до 10 секунд. Музыкой может быть целая песня.
editor-replace = Заменить: { $name }
editor-replace-short = Заменить…
editor-hear = Прослушать: { $name }
editor-awaited = Выберите файл или перетащите его сюда
editor-name = Название
editor-author = Автор
editor-license = Лицензия
editor-export = Экспорт в zip
editor-folder = Открыть папку темы
editor-no-warnings = Всё хорошо читается.
editor-more-warnings = И ещё { $count } — на вкладке «Экспорт».
part-covered = Закрытая клетка
part-pressed = Нажатая клетка
part-open = Открытая клетка
part-number = Цифра { $number }
part-flag = Флаг
part-mine-mark = Метка мины
part-question = Знак вопроса
part-mine = Мина
part-exploded = Взорванная клетка
part-wrong-flag = Неверный флаг
part-background = Фон
part-frame = Рамка
part-logo = Логотип
part-hex-covered = Закрытый шестиугольник
part-hex-pressed = Нажатый шестиугольник
part-hex-open = Открытый шестиугольник
part-faces = Смайлики
part-digits = Цифры табло
part-flag-frames = Анимация флага
part-explosion-frames = Взрыв
part-win-particles = Частицы победы
part-loss-particles = Частицы подрыва
color-background = Фон
color-frame = Рамка
color-hover = Под курсором
color-panel = Карточки
color-control = Кнопки
color-outline = Контуры
color-text = Текст
color-text-muted = Подписи
color-accent = Акцент
color-on-accent = Текст на акценте
color-danger = Опасность
color-success = Успех
color-warning = Внимание
sound-reveal = Открытие клетки
sound-cascade = Открытие области
sound-mark = Установка метки
sound-unmark = Снятие метки
sound-chord = Аккорд
sound-hint = Совет
sound-loss = Подрыв
sound-win = Победа
sound-button = Кнопка
sound-music = Музыка

## Themes that do not load

theme-unknown = Темы «{ $name }» нет. Доступные темы: { $known }.
theme-circle = Эти темы наследуют друг друга по кругу: { $circle }.
theme-not-found = Такого файла или папки нет.
theme-unreadable = Не удалось прочитать: { $detail }
theme-edit-by-hand = В файле theme.toml есть ошибка, или он записан так, что редактор тем не может его дополнить. Измените его в текстовом редакторе.
theme-not-fetched = Тема ещё не загружена. Выберите её хотя бы раз.
theme-unreachable = Не удалось загрузить тему. Проверьте подключение и выберите её снова. Если не поможет, обновите страницу.
theme-not-a-file = Это не обычный файл.
theme-not-a-theme = Тема — это папка, zip-архив или скин Minesweeper X в формате BMP или PNG. Здесь что-то другое.
theme-not-a-skin = Размер скина Minesweeper X — 144×122 пикселя или больше в тех же пропорциях. У этой картинки — { $width }×{ $height }.
theme-no-manifest = Внутри нет theme.toml.
theme-missing-file = В теме нет файла «{ $path }».
theme-outside = Путь «{ $path }» ведёт за пределы папки темы. Скопируйте файл в папку и укажите путь от неё.
theme-huge-file = Файл больше { $max } МиБ.
theme-huge-archive = В распакованном виде тема больше { $max } МиБ.
theme-huge-picture = Размер картинки в пикселях — { $width }×{ $height }. Предел для каждой стороны — { $max }.
theme-bad-archive = Zip-архив повреждён, защищён паролем или сжат необычным способом.
theme-bad-picture = Это не картинка PNG, JPEG, WebP, GIF или BMP, либо она повреждена.
theme-other-picture = Это файл { $format }. Сохраните картинку как PNG, JPEG, WebP, GIF или BMP.
theme-bad-sound = Это не звук MP3, FLAC, M4A, Ogg Vorbis или WAV, либо он пуст или повреждён.
theme-other-sound = Это файл { $format }. Сохраните звук как MP3, FLAC, M4A, Ogg Vorbis или WAV.
theme-bad-font = Это не шрифт TrueType или OpenType с латиницей, либо он повреждён.
theme-uneven-strip = В этой картинке { $cells ->
        [one] { $cells } равная ячейка
        [few] { $cells } равные ячейки
       *[many] { $cells } равных ячеек
    } в ряд, поэтому её ширина должна делиться на { $cells }. Её размер в пикселях — { $width }×{ $height }.
theme-uneven-sequence = В этой картинке до { $max ->
        [one] { $max } квадратной ячейки
       *[other] { $max } квадратных ячеек
    } в ряд, поэтому её ширина должна равняться высоте, умноженной на число от 1 до { $max }. Её размер в пикселях — { $width }×{ $height }.
theme-long-sound = Звук длиннее { $max } с.
theme-syntax = Записывайте каждую настройку один раз, в виде ключ = "значение", с кавычками ({ $detail }).
theme-key-too-long = В этом ключе слишком много точек.
theme-no-version = Файл должен начинаться со строки: version = { $version }
theme-newer = Версия формата темы — { $found }, а игра читает версии не выше { $version }. Обновите игру.
theme-unknown-key = Неизвестный ключ «{ $key }». Здесь допустимы: { $known }.
theme-wants-section = «{ $key }» — это заголовок. Запишите его как [{ $key }] на отдельной строке.
theme-wants-text = Для «{ $key }» нужен текст в кавычках.
theme-wants-color = Для «{ $key }» нужен цвет, например "#4cc2a5".
theme-wants-number = Для «{ $key }» нужно целое число от 0 до { $max }.
theme-wants-switch = Для «{ $key }» нужно true или false, без кавычек.
theme-wants-picture = Для «{ $key }» нужна картинка. Укажите её или удалите строку.
theme-wants-fewer = В «{ $key }» указано слишком много файлов. Предел — { $max }.

## Themes that could be better

theme-not-utf8 = Некоторые символы не читаются. Сохраните файл в UTF-8.
theme-faint-text = Контраст «{ $ink }» на «{ $ground }» — { $ratio }:1. Для текста нужно { $min }:1.
theme-faint-number = Контраст цифры { $number } на её клетке — { $ratio }:1. Для цифр нужно { $min }:1.
theme-same-tiles = Закрытые и открытые клетки трудно различить.
theme-faint-flag = Флаг плохо виден на клетке.
theme-same-numbers = Цифры { $first } и { $second } почти одного цвета.
theme-merging-numbers = Цвета цифр { $first } и { $second } сливаются для игроков с { $kind }.
theme-protanopia = невосприятием красного (протанопией)
theme-deuteranopia = невосприятием зелёного (дейтеранопией)
theme-tritanopia = невосприятием синего (тританопией)

## The theme command

help-theme = Показать, создать, проверить или упаковать темы
help-theme-list = Показать встроенные и ваши темы
help-theme-new = Создать свою тему в папке данных
help-theme-check = Найти в теме ошибки и всё, что плохо читается
help-theme-pack = Упаковать тему в zip, чтобы отправить другу
help-arg-from = Какую тему скопировать; по умолчанию dark
help-arg-zip = Куда записать; по умолчанию NAME.zip
help-arg-theme-name = Название темы и её папки
theme-row = { $name }  { $about }
theme-error = ошибка: { $problem }
theme-bad-name = Тему нельзя назвать «{ $name }». Допустимы буквы, цифры, пробелы, - и _, всего до { $max ->
        [one] { $max } символа
       *[other] { $max } символов
    }, первый — буква или цифра. Имена, зарезервированные в Windows, не подходят.
theme-taken = Тема «{ $name }» уже есть. Выберите другое название.
theme-zip-exists = Файл { $file } уже существует. Чтобы заменить его или записать другой, укажите имя в --out.
theme-cannot-create = Не удалось создать { $folder }: { $detail }
theme-created = Создана папка { $folder }
theme-next-step = Выберите «{ $name }» в разделе «Настройки > Тема» и меняйте файлы в этой папке. Игра покажет каждое изменение, как только вы его сохраните.
theme-failed = В теме «{ $name }» { $errors ->
        [one] { $errors } ошибка
        [few] { $errors } ошибки
       *[many] { $errors } ошибок
    }, она не загрузится.
theme-passed = В теме «{ $name }» нет { $warnings ->
        [0] ни ошибок, ни предупреждений
        [one] ошибок, но есть { $warnings } предупреждение
        [few] ошибок, но есть { $warnings } предупреждения
       *[many] ошибок, но есть { $warnings } предупреждений
    }.

## Files and the clipboard

file-problem = { $file }: { $cause }
file-problem-on-line = { $file }, строка { $line }: { $cause }
file-over-kib = Файл больше { $max } КиБ.
file-unwritable = Не удалось изменить: { $detail }
platform-too-large = Файл «{ $name }» слишком велик. Предел — { $max } МиБ.
platform-too-many-files = В «{ $name }» больше { $max ->
        [one] { $max } файла
       *[other] { $max } файлов
    }: для темы это слишком много.
platform-no-file-manager = Не удалось запустить файловый менеджер. Папка: { $path }
platform-unreadable = Не удалось прочитать «{ $name }»: { $cause }
platform-no-file-dialog = В этой системе нет окна выбора файла. Перетащите файл в окно игры или укажите его в командной строке.
platform-no-file-dialog-or-drop = В этой системе нет окна выбора файла. Укажите файл в командной строке.
platform-saved = Сохранено как { $path }
platform-not-saved = Не удалось сохранить { $path }: { $cause }
platform-clipboard-empty = В буфере обмена нет ни текста, ни картинки.
platform-clipboard-failed = Не удалось прочитать буфер обмена: { $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = «Сапёр» с полями без угадывания, советами с доказательством и записями партий.
page-loading = Загрузка…
page-starting = Запуск…
page-reload = Обновить
page-no-script = Игре нужен JavaScript. Включите его и обновите страницу.
page-no-webgl = Игре нужен WebGL2
page-no-webgl-advice = Включите аппаратное ускорение в настройках браузера или попробуйте браузер поновее.
page-no-wasm = В этом браузере игра не запустится
page-no-wasm-advice = Нужен современный браузер с включённым WebAssembly.
page-download-failed = Не удалось загрузить игру
page-download-failed-advice = Проверьте подключение и попробуйте ещё раз.
page-crashed = Игра остановилась
page-crashed-advice = Что-то пошло не так. Обновите страницу, чтобы продолжить с последнего сохранения.
page-graphics-lost = Браузер перезапустил графику
page-graphics-lost-advice = Обновите страницу, чтобы продолжить с последнего сохранения.
page-open-title = Открыть поле, запись, урок, тему или язык
page-open = Выбрать файл
page-copy-title = Скопируйте этот текст
page-copy = Копировать
page-share = Отправить
page-cancel = Отмена

## Board and replay files

file-empty = Файл пуст.
file-too-long = Файл больше { $limit } МиБ, открыть такой нельзя.
file-unrecognized = Это не код поля, не поле в виде текста и не целый файл MBF, ABF, AVF, MVF, RMV, EVF или RAWVF. Возможно, данные повреждены или их формат не поддерживается.
file-picture = Это картинка. Чтобы прочитать с неё позицию, откройте её в окне игры или передайте команде «minesweeper analyze».
file-is-position = Это позиция: в ней не указано, где мины. Передайте её команде «minesweeper analyze» или откройте в окне игры.
file-is-board = Это поле с минами, а не позиция. Передайте его команде «minesweeper inspect» или сыграйте на нём.
file-is-replay = Это запись, а не позиция. Передайте её команде «minesweeper review» или «minesweeper inspect» либо посмотрите её.
file-is-finished-game = Эта партия окончена, анализировать нечего. Укажите её более раннюю строку или сохранение.
link-without-board = В этой ссылке нет поля, а скачивать по ней игра ничего не будет. Сохраните поле с той страницы и откройте файл.
tatham-seed-only = В этой партии Mines Саймона Тэтхема ещё нет мин. Сделайте там один клик и скопируйте ID игры из Game > Specific.
tatham-other-puzzle = Это сохранение другой головоломки Саймона Тэтхема. Открыть можно только Mines.
unwritable-not-started = Не открыто ни одной клетки, поэтому записывать нечего.
unwritable-too-large = EVF вмещает поля до 255x255, а это поле — { $size }. Используйте RAWVF.
unwritable-too-long = В этой партии слишком много событий для такого формата.
file-damaged = Не удалось прочитать файл { $format }. { $cause }
file-truncated = Он обрывается раньше времени.
file-version = Его версия, { $version }, не поддерживается.
file-other-rules = Партия в нём сыграна по другим правилам.
file-mines = Одна из мин лежит за пределами поля, указана дважды или отсутствует.
file-event = В нём неизвестное событие с кодом { $code }.
file-too-many-events = В нём больше { $max ->
        [one] { $max } события
       *[other] { $max } событий
    }.
file-field = Параметр { $field } в нём отсутствует или неверен.
file-line = Строка { $line } повреждена.
file-too-large-for-mbf = MBF вмещает поля до 255x255, а не { $size }.
code-mistyped = В коде поля опечатка, или он неполный. Скопируйте его ещё раз целиком.
code-newer = В коде поля опечатка, или он из более новой версии игры.
grid-ragged = В строке { $line } — { $found ->
        [one] { $found } клетка
        [few] { $found } клетки
       *[many] { $found } клеток
    }, а в остальных — { $expected }.
grid-not-a-board-tile = Строка { $line }, клетка { $col }: «{ $character }» — не клетка. Пишите * для мины и . для безопасной клетки.
grid-not-a-position-tile = Строка { $line }, клетка { $col }: «{ $character }» — не клетка позиции. Пишите цифру от 0 до 8 для открытой клетки и . для закрытой.
grid-header-size = В строке { $line } указан размер сетки { $stated }, но на деле он { $found }.
grid-header-mines = В строке { $line } указано число мин { $stated }, но на поле их { $found }.
grid-too-many-rows = В сетке больше { $max ->
        [one] { $max } строки
       *[other] { $max } строк
    }, а это предел для поля.
grid-no-mines = На поле нет мин. Обозначьте каждую знаком *.
grid-no-position = Здесь нет позиции. Запишите поле построчно: цифру от 0 до 8 для открытой клетки и . для закрытой.
grid-no-mine-total = В позиции не указано число мин. Добавьте --mines N или первую строку вида 30x16x99.
grid-ruled-line = Строка { $line } может быть и строкой поля, и разделительной чертой. Удалите её или запишите её безопасные клетки точками.
grid-column-numbers = Строка { $line } может быть и строкой поля, и номерами столбцов. Удалите её или добавьте первую строку с шириной, высотой и числом мин, например 30x16x99.
grid-row-numbers = Начиная со строки { $line } цифры с краю могут быть и клетками, и номерами строк. Удалите их или добавьте первую строку с шириной, высотой и числом мин, например 30x16x99.
grid-empty-cell = В строке { $line } есть пустая ячейка, и неясно, клетка ли это. Запишите все клетки, а пустые обозначьте цифрой 0.
grid-sign = В строке { $line } есть знак, который может означать и пустую, и закрытую клетку: цифры допускают оба варианта. Пишите 0 для пустых клеток и F для флагов.
grid-crowded-cell = В строке { $line } есть ячейка с числом длиннее одного символа. Пишите по одному символу на клетку.
grid-gap = Строка { $line } может и продолжать сетку выше, и начинать новую. Удалите пустую строку между ними или поставьте заголовок над второй сеткой.
grid-second = В строке { $line } начинается второе поле. Передавайте поля по одному.
grid-too-many = В файле может быть не больше { $max ->
        [one] { $max } сетки
       *[other] { $max } сеток
    }, а в строке { $line } начинается ещё одна.
puzzle-fault-unrecognized = Это не файл, не код и не ссылка головоломки и не уровень Hexcells или Tametsi.
puzzle-fault-too-many = Головоломок в одном файле или вставленном тексте может быть не больше { $max }.
puzzle-fault-too-large = Строк и столбцов в головоломке может быть не больше { $max }.
puzzle-fault-too-many-areas = Областей в головоломке может быть не больше { $max }.
puzzle-fault-newer = Формат этой головоломки слишком новый для этой версии игры.
puzzle-fault-malformed = Здесь опечатка, пропуск или повтор.
puzzle-fault-not-a-tile = «{ $text }» — не клетка или не может здесь стоять.
puzzle-fault-ragged = Длина этой строки — { $found }, а должна быть { $expected }.
puzzle-fault-rows = Число строк — { $found }, а должно быть { $expected }.
puzzle-fault-no-board = В этой головоломке нет поля.
puzzle-fault-misplaced-clue = Эта подсказка не помещается на поле, или место для её числа занято.
puzzle-fault-false-run = Подсказка здесь неверно говорит, идут ли её мины подряд.
puzzle-fault-off-grid = Этот уровень нельзя открыть: его клетки не лежат на одной сетке из квадратов или шестиугольников.
puzzle-fault-other-neighbors = Этот уровень нельзя открыть: цифра здесь считает не те клетки, что на любой форме поля в этой игре.

## Options, as flags and in the page's address

option-not-one-of = «{ $text }» не подходит. Возможные значения: { $choices }.
option-not-a-size = «{ $text }» — не размер. Укажите ширину и высоту, например 30x16.
option-not-a-date = «{ $text }» — не дата. Укажите год, месяц и день, например 2026-12-31.
option-not-a-tile = «{ $text }» — не клетка. Укажите строку и столбец, например 3,4.
option-not-a-number = «{ $text }» — не целое число от { $min } до { $max }.
option-generator = В этой версии игры нет генератора «{ $text }». Самый новый — { $newest }.
option-level-or-size = Укажите либо уровень, либо размер вместе с числом мин.
option-in-address = В ссылке неверно задан параметр «{ $key }». { $cause }

## Command line: errors

cli-error = ошибка: { $cause }
cli-warning = предупреждение: { $problem }
cli-in-file = { $file }: { $cause }
cli-standard-input = стандартный ввод
cli-no-such-file = Такого файла нет.
cli-is-a-folder = Это папка, а не файл.
cli-cannot-read = Не удалось прочитать: { $cause }
cli-cannot-write = Не удалось записать вывод: { $cause }
cli-no-mines-yet = В этой партии ещё нет мин: в ней ничего не открыто.
cli-is-puzzle = Это головоломка. Передайте её команде «minesweeper puzzle solve» или откройте в окне.
cli-no-such-row = Строки { $number } нет. Строки идут от 1 до { $max }.
cli-no-such-column = Столбца { $number } нет. Столбцы идут от 1 до { $max }.
usage-see-help = Для справки добавьте --help.
usage-value = { $option }: { $cause }
usage-no-value = Для { $option } нужно значение.
usage-takes-no-value = { $option } не принимает значения.
usage-unexpected = «{ $text }» здесь не ожидается.
usage-unknown-command = «{ $text }» — не команда, не файл и не код поля.
usage-repeated = Параметр { $option } указан больше одного раза.
usage-conflict = { $option } нельзя использовать вместе с { $other }.
usage-missing = Нужно также указать: { $option }
usage-missing-command = Здесь нужна команда.
usage-not-text = Один из аргументов не является корректным текстом в Юникоде.
usage-suggestion = { $problem } Возможно, вы имели в виду { $suggestion }?
usage-options-before-command = Сначала укажите команду, а затем её параметры, например: minesweeper console --level expert

## Command line: help

help = Сапёр. Без команды открывает окно игры.
help-console = Играть в терминале
help-generate = Вывести новые поля
help-inspect = Показать содержимое поля, записи или кода поля
help-convert = Сохранить поле или запись в другом формате
help-analyze = Рассчитать вероятность мины в каждой клетке и лучший ход
help-puzzle = Вывести позиции для отработки паттерна
help-puzzle-make = Вывести новые головоломки, которые решаются одной логикой
help-puzzle-solve = Сказать, решается ли головоломка логикой и насколько она сложна
help-puzzle-campaign = Перечислить встроенные головоломки
help-review = Оценить каждый ход в записи
help-autoplay = Дать сыграть решателю и посчитать его победы
help-completions = Вывести скрипт автодополнения для оболочки
help-help = Показать справку по команде
help-heading-usage = Использование:
help-heading-commands = Команды
help-heading-arguments = Аргументы
help-heading-options = Параметры
help-heading-game = Поле
help-heading-general = Общие
help-heading-examples = Примеры
help-arg-level = beginner (по умолчанию), intermediate, expert или evil
help-arg-size = Ширина и высота, от 2x2 до 1000x1000
help-arg-mines = Мины: числом или в процентах от числа клеток
help-arg-shape = square (по умолчанию), hex, knight или cross
help-arg-wrap = Левый край соединён с правым, а верхний — с нижним
help-arg-board = Взять поле из файла или кода как есть
help-arg-seed = Те же параметры, сид и первый клик дают то же поле
help-arg-first-click = opening (по умолчанию) убирает мины и из соседних клеток; safe — только из самой клетки
help-arg-no-guess = Поле, которое решается одной логикой
help-arg-grade = Поле без угадывания сложности easy, medium или hard
help-arg-fair = Пока точно безопасных клеток нет, ход наугад безопасен
help-arg-strict = Пока есть точно безопасная клетка, ход наугад попадает на мину
help-arg-three-bv = Поле с 3BV в этом диапазоне, для тренировки
help-arg-player-name = Имя игрока вместо указанного в записи
help-arg-duel = Искать мины против компьютера: easy, medium или hard
help-arg-source = Файл поля или записи (- для стандартного ввода), код поля или ссылка
help-arg-to = evf, rawvf или challenge для записи; mbf, text или code для её поля
help-arg-record = Сохранять каждую партию файлом в этой папке для разбора или просмотра
help-arg-generator = Версия генератора: 1 или 2
help-arg-document = Файл поля или записи (- для стандартного ввода), код поля или ссылка; для окна — также урок либо тема или язык для установки
help-arg-theme = Название, папка или zip-архив темы
help-arg-daily = Сыграть сегодняшнее поле дня
help-arg-trace = Выводить разметку окна в JSON, для автотестов
help-arg-json = Выводить JSON, по объекту в строке
help-arg-start = Первый клик; по умолчанию середина поля
help-arg-first-tile = Первый клик; по умолчанию левый верхний угол
help-arg-count = Сколько полей; каждое берёт следующий сид
help-arg-pattern = Самый простой путь к решению; по умолчанию все паттерны по очереди
help-arg-puzzle-seed = Те же паттерн и сид дают ту же позицию
help-arg-puzzle-count = Сколько позиций; каждая берёт следующий сид
help-arg-list = Перечислить паттерны
help-arg-puzzles = Файл головоломок, в том числе из Hexcells или Tametsi (- для стандартного ввода), код головоломки или ссылка
help-arg-make-size = Ширина и высота; по умолчанию 8x8
help-arg-make-clues = Виды подсказок через запятую: number, unknown, liar, heavy, wide, line, area, runs; по умолчанию number
help-arg-make-grade = easy, medium (по умолчанию), hard или extreme
help-arg-make-seed = Те же параметры и сид дают ту же головоломку
help-arg-make-count = Сколько головоломок; каждая берёт следующий сид
help-arg-format = text (по умолчанию), mbf или code
help-arg-position = Позиция в виде текста (- для стандартного ввода), её код или скриншот
help-arg-total = Общее число мин, если его не задаёт ни первая строка вида 30x16x99, ни скриншот стандартного уровня
help-arg-whole = На снимке всё поле, даже если оно кажется обрезанным
help-arg-replay = Файл записи (- для стандартного ввода)
help-arg-games = Сколько партий сыграть
help-arg-threads = Сколько потоков; по умолчанию по одному на ядро
help-arg-shell = bash, elvish, fish, powershell или zsh
help-arg-lang = Тег вида en, de или pt-BR; по умолчанию язык из настроек игры, а иначе системный
help-arg-data-dir = Где хранить настройки, партии и темы; также MINESWEEPER_DATA_DIR
help-arg-help = Показать эту справку
help-arg-version = Показать версию

## Console game

# What a player may type, in lower case, with spaces between other spellings. English always works.
console-word-hint = совет подсказка
console-word-help = справка помощь
console-word-quit = выход выйти
console-menu =
    Сапёр
      1  Играть
      0  Выход
      2  Любитель
      3  Профессионал
      4  Кошмар
console-menu-again = Введите число от 1 до 4, чтобы играть, или 0, чтобы выйти.
console-welcome = Чтобы открыть клетку, введите строку и столбец, например 3 4. Все команды — по слову «справка».
console-help =
    СТРОКА СТОЛБЕЦ     открыть клетку; на открытой цифре — аккорд
    f СТРОКА СТОЛБЕЦ   поставить или снять флаг (F)
    m СТРОКА СТОЛБЕЦ   поставить или снять метку мины (M)
    ? СТРОКА СТОЛБЕЦ   поставить или снять знак вопроса (?)
    совет              показать ход с объяснением
    справка            показать этот список
    q                  выход
console-duel-help = Введите строку и столбец, например 3 4, или q для выхода. A — ваша мина, B — мина компьютера.
console-duel-only-tiles = В дуэли нет ни меток, ни советов. Введите строку и столбец.
console-duel-taken = Клетка в строке { $row }, столбце { $col } уже сыграна.
console-duel-score = Вы (A): { $own }. Компьютер (B): { $theirs }.
console-mines-left = Осталось мин: { $mines }
console-start-here = Осталось мин: { $mines }. Начните с клетки в строке { $row }, столбце { $col }.
console-won = Победа! Время: { $seconds } с. 3BV: { $bv }.
console-lost = Вы проиграли. X — мина, на которой вы подорвались, * — другая мина, ! — неверная метка.
console-empty-line = Ничего не введено. Введите строку и столбец или слово «справка».
console-unknown-command = «{ $text }» — не команда. Введите «справка», чтобы увидеть их список.
console-not-a-number = «{ $text }» — не номер строки или столбца.
console-two-numbers = Для клетки нужны два числа, строка и столбец, а здесь их { $found }.
console-already-open = Клетка в строке { $row }, столбце { $col } уже открыта.
console-marked = На клетке в строке { $row }, столбце { $col } стоит метка. Снимите её, чтобы открыть клетку.
console-no-chord = Аккорд в строке { $row }, столбце { $col } невозможен. Вокруг должно быть столько меток, сколько показывает цифра, и ещё хотя бы одна закрытая клетка.
console-ordinary-instead = { $cause } Откройте клетку ещё раз, чтобы сыграть на обычном поле, или введите q для выхода.
console-first-reveal = Первая открытая клетка всегда безопасна. Попробуйте клетку в строке { $row }, столбце { $col }.
console-marked-start = Это поле нужно начинать с клетки в строке { $row }, столбце { $col }.

## Command line: results

generate-progress = Генерация
generate-seed = Сид { $seed }, первый клик в строке { $row }, столбце { $col }.
generate-one-mbf = Файл MBF вмещает одно поле, поэтому --format mbf нельзя использовать вместе с --count.
convert-to-terminal = Формат { $format } не текстовый. Направьте вывод в файл, например: «> game.{ $format }».
convert-needs-replay = Это поле, в нём нет ходов для записи. Преобразуйте его в mbf, text или code.
generate-mbf-to-terminal = MBF — двоичный формат. Направьте вывод в файл, например: minesweeper generate --format mbf > board.mbf
generate-too-large-for-code = В код помещаются поля до 100x100, а не { $size }.
inspect-board =
    Формат: { $format }
    Размер: { $width }x{ $height }
    Мины: { $mines }
    3BV: { $bv }
    Опенинги: { $openings }
inspect-start = Старт: строка { $row }, столбец { $col }
inspect-code = Код поля: { $code }
inspect-player = Игрок: { $player }
outcome-won = победа
outcome-lost = поражение
outcome-unfinished = не окончена
inspect-replay =
    Исход: { $outcome }
    Время: { $seconds } с
    Решённые 3BV: { $solved }
    Клики: левых { $left }, правых { $right }, аккордов { $chord }
analyze-progress = Анализ
analyze-hint = { $action } { $why }
analyze-clues = Использованные цифры (строка, столбец): { $clues }
analyze-estimate = Позиция слишком запутанна для точного расчёта, поэтому вероятности приблизительные.
analyze-no-total = Общее число мин неизвестно, поэтому здесь только то, что доказывают цифры. Укажите его через --mines.
analyze-no-move = Ходов не осталось: все закрытые клетки — отмеченные мины.
autoplay-progress = Идёт игра
autoplay-result = Побед: { $wins } из { $games }, то есть { $rate } (95-процентный интервал: от { $low } до { $high }), за { $seconds } с.
autoplay-seed = Сид: { $seed }
cli-puzzle-sides = Строк и столбцов в новой головоломке должно быть от { $min } до { $max }, а не { $size }.
cli-puzzle-not-made = С сидом { $seed } такая головоломка не найдена. Попробуйте размер побольше, другие подсказки или сложность пониже.
cli-puzzle-counts = Клеток: { $tiles }, мин: { $mines }
cli-puzzle-solved = Решается логикой. Сложность: { $grade }
cli-puzzle-stuck = Придётся угадывать. Недоказанные клетки (строка, столбец): { $tiles }
cli-puzzle-too-tangled = Она слишком запутанна, чтобы сказать, решается ли она логикой.
review-command-not-a-replay = Это поле, а не запись, поэтому ходов для разбора в нём нет.
review-command-too-large = Разбор доступен только для партий на полях до { $max ->
        [one] { $max } клетки
       *[other] { $max } клеток
    }.
review-command-certain = { $seconds } с  строка { $row }, столбец { $col }: { $verdict }
review-command-guess = { $seconds } с  строка { $row }, столбец { $col }: { $verdict }, риск { $risk }
review-command-estimate = { $seconds } с  строка { $row }, столбец { $col }: { $verdict }, риск около { $risk }
review-command-total = { $verdict }: { $count }

## The course

lesson-tutorial = Ваша первая минута
lesson-tutorial-1 = Цифра показывает, сколько мин с ней рядом. Не трогая отмеченную мину, откройте клетку с галочкой. { $open }
lesson-tutorial-2 = Единица на изгибе касается только одной закрытой клетки, значит, там мина. Отметьте её флагом. { $flag }
lesson-tutorial-3 = Каждая единица касается флага, значит, других мин у неё нет. Откройте две закрытые клетки рядом с единицами.
lesson-tutorial-4 = Теперь сами. Найдите единицу, которая касается только одной закрытой клетки, и поставьте на эту клетку флаг.
lesson-tutorial-5 = У двойки между флагами уже есть обе мины. Аккорд откроет остальные клетки вокруг неё. { $chord }
lesson-tutorial-6 = Для победы откройте все клетки без мин. Начните с нижней единицы. Если застрянете, нажмите «Совет».

chapter-basics = Цифры, флаги и аккорды
lesson-numbers = Как читать цифру
lesson-numbers-1 = Цифра считает мины в восьми клетках вокруг, в том числе по диагонали. Двойка касается обеих отмеченных мин. Пустая клетка — ни одной.
lesson-numbers-2 = Рядом с верхней двойкой только две клетки ещё закрыты. Ей нужны две мины, значит, мины в обеих.
lesson-numbers-3 = Двойка прямо под ней касается тех же двух мин. Она насыщена: все её мины найдены. Значит, её третья клетка, с галочкой, безопасна.
lesson-numbers-4 = Найдите цифру, у которой закрытых клеток столько же, сколько ей нужно мин, и отметьте их флагами. { $flag }
lesson-numbers-5 = Найдите насыщенную цифру и откройте ещё одну клетку рядом с ней. { $open }
lesson-flags = Флаги на минах
lesson-flags-1 = Флаг — ваша пометка о том, что в клетке мина. Попробуйте поставить его на отмеченную мину. { $flag }
lesson-flags-2 = Клетки с флагами тоже считаются. Верхняя тройка касается двух флагов и ещё лишь одной закрытой клетки: там её третья мина.
lesson-flags-3 = Ставьте флаги только там, где мина следует из цифры. Здесь нужно найти две мины.
lesson-safe-tiles = Безопасные клетки
lesson-safe-tiles-1 = Одна мина может насытить несколько цифр. Здесь каждая единица касается флага, поэтому все остальные их клетки безопасны.
lesson-safe-tiles-2 = Проверьте каждую цифру рядом с флагом. Если она насыщена, откройте остальные её клетки.
lesson-safe-tiles-3 = Теперь без флагов. Сначала найдите мину, затем цифру, которую она насыщает. Откройте безопасную клетку.
lesson-chords = Аккорд
lesson-chords-1 = Когда у цифры стоят все флаги, аккорд открывает остальные клетки вокруг. Попробуйте на верхней двойке. { $chord }
lesson-chords-2 = Откройте безопасные клетки аккордами на насыщенных цифрах. Осторожно: в настоящей партии аккорд рядом с неверным флагом может задеть мину.
lesson-chords-3 = Отметьте флагом мину на изгибе, затем сделайте аккорды на единицах рядом с ней. Продолжайте, пока не пройдёте поле.
lesson-chords-4 = Теперь поле побольше. Ставьте флаги, делайте аккорды и читайте каждую новую цифру.

chapter-patterns = Основные паттерны
lesson-one-one = Паттерн 1-1
lesson-one-one-1 = Прямой ряд закрытых клеток — это стена. Единица у левого края касается двух её клеток. В одной из них мина, но в какой?
lesson-one-one-2 = В любом случае следующая единица тоже касается этой мины и насыщена. Значит, её третья клетка безопасна. Это и есть паттерн 1-1.
lesson-one-one-3 = Найдите единицу, у которой всего две закрытые клетки, и единицу рядом с ней. Откройте третью клетку второй единицы.
lesson-one-one-4 = Паттерн не всегда начинается у края. Подойдёт любая единица, у которой всего две закрытые клетки.
lesson-one-one-5 = Примените паттерн с обоих концов. Откройте все клетки, безопасность которых следует из этих цифр.
lesson-one-two = Паттерн 1-2
lesson-one-two-1 = У левой единицы и двойки рядом с ней две общие клетки в стене. Мина может быть лишь в одной, значит, в третьей клетке двойки мина.
lesson-one-two-2 = Взгляните на двойку и единицу посередине. Дальше за двойкой мина. Вторая мина двойки насыщает единицу, и клетка дальше за единицей безопасна.
lesson-one-two-3 = Найдите единицу и двойку у одной прямой стены. Откройте клетку дальше по стене, за единицей.
lesson-one-two-4 = Теперь поставьте флаг на мину дальше по стене, за двойкой.
lesson-one-two-one = Паттерн 1-2-1
lesson-one-two-one-1 = Три средние цифры — это 1-2-1, то есть два паттерна 1-2. Каждый даёт мину за двойкой, поэтому мины стоят напротив обеих единиц.
lesson-one-two-one-2 = Эти две мины насыщают все три цифры. Клетка напротив двойки безопасна, как и клетки за обоими концами паттерна.
lesson-one-two-one-3 = Найдите 1-2-1 и поставьте флаги на обе его мины.
lesson-one-two-two-one = Паттерн 1-2-2-1
lesson-one-two-two-one-1 = 1-2-2-1 вдоль стены — это два паттерна 1-2 спиной к спине. Они дают по мине напротив каждой двойки.
lesson-one-two-two-one-2 = Эти мины насыщают все четыре цифры, поэтому остальные их клетки безопасны.

chapter-reduction = Сокращение
lesson-reduce = Вычитаем флаги
lesson-reduce-1 = Тройка касается двух флагов, значит, ей нужна ещё одна мина. Читайте её как единицу. Вычитание известных мин называется сокращением.
lesson-reduce-2 = Четвёрка касается трёх флагов и сокращается до единицы. У неё есть ещё лишь одна закрытая клетка, значит, там мина.
lesson-reduce-3 = Вычтите из каждой цифры её флаги. Затем поставьте флаг на недостающую мину.
lesson-reduce-4 = Цифра, которая сокращается до нуля, насыщена. Откройте все безопасные клетки.
lesson-reduced-one-one = Скрытый 1-1
lesson-reduced-one-one-1 = Паттерны прячутся за флагами. Двойка прямо под флагами касается одного из них. Вычтите эту мину, и получится единица.
lesson-reduced-one-one-2 = С единицей под ней выходит 1-1. Мина нижней единицы насыщает и двойку, поэтому третья клетка двойки безопасна.
lesson-reduced-one-one-3 = Вычтите флаги из цифр и поищите 1-1. Откройте безопасную клетку.
lesson-reduced-one-two = Скрытый 1-2
lesson-reduced-one-two-1 = У тройки и двойки под ней по одному флагу. Вычтите эти мины, и получатся двойка и единица вдоль стены.
lesson-reduced-one-two-2 = Значит, они работают как 1-2: в клетке дальше за тройкой мина, а клетка дальше за двойкой безопасна.
lesson-reduced-one-two-3 = Сократите цифры и найдите 1-2. Откройте безопасную клетку.
lesson-reduced-one-two-one = Скрытый 1-2-1
lesson-reduced-one-two-one-1 = Вдоль стены стоит 2-2-2, но каждая крайняя двойка касается флага. Вычтите эти мины, и получится 1-2-1.
lesson-reduced-one-two-one-2 = Как и в любом 1-2-1, мины стоят напротив двух крайних цифр, а остальные три клетки безопасны.
lesson-reduced-one-two-one-3 = Сократите цифры, найдите 1-2-1 и поставьте флаги на его мины.
lesson-reduced-one-two-two-one = Скрытый 1-2-2-1
lesson-reduced-one-two-two-one-1 = У стены четыре двойки, но каждая крайняя касается флага. Вычтите эти мины, и получится 1-2-2-1.
lesson-reduced-one-two-two-one-2 = Значит, мины стоят напротив двух средних двоек, а остальная стена безопасна.
lesson-reduced-one-two-two-one-3 = Сократите цифры, найдите 1-2-2-1 и поставьте флаги на его мины.

chapter-shapes = Углы, ниши и цепочки
lesson-corners = За углом
lesson-corners-1 = На изгибе стены цифра касается пяти клеток. Мина нижней единицы лежит в одной из двух общих, поэтому остальные три безопасны.
lesson-corners-2 = Теперь на изгибе четвёрка. Единица под ней допускает лишь одну мину в двух общих клетках, значит, в трёх остальных клетках четвёрки мины.
lesson-corners-3 = Сравните цифру на изгибе с соседними. Откройте безопасную клетку.
lesson-corners-4 = Сначала вычтите флаги, затем посмотрите на изгиб. Откройте все безопасные клетки.
lesson-holes = Ниша в стене
lesson-holes-1 = Ниша — это открытая клетка внутри стены. У единицы прямо под этой нишей мина лежит слева или справа от ниши.
lesson-holes-2 = В любом случае эта мина насыщает единицу в нише. Значит, все три клетки за нишей безопасны.
lesson-holes-3 = Найдите нишу и откройте клетки за ней.
lesson-holes-4 = Это работает всегда, когда за вычетом флагов обеим цифрам нужно поровну мин. Откройте безопасные клетки.
lesson-overlaps = Любые две цифры
lesson-overlaps-1 = Сравнивать можно любые две цифры с общими клетками. Одинокая единица касается обеих клеток верхней, поэтому остальные её клетки безопасны.
lesson-overlaps-2 = У четвёрки две общие клетки с верхней единицей, значит, там лишь одна её мина. В остальных трёх её клетках точно мины.
lesson-overlaps-3 = Найдите цифру, все закрытые клетки которой касаются одинокой единицы. Откройте безопасную клетку.
lesson-chains = Цепочки
lesson-chains-1 = Один паттерн может подготовить следующий: это цепочка. Единица справа и двойка рядом с ней дают мину, но пока не безопасную клетку.
lesson-chains-2 = Нижняя единица и двойка над ней дают ещё одну. Вместе эти две мины насыщают двойку на изгибе, и остальные её клетки безопасны.
lesson-chains-3 = Поставьте флаг на мину, которую даёт одна пара цифр, и посмотрите снова. Откройте безопасную клетку.

chapter-supposing = Допущения
lesson-suppose-mine = Допустим, здесь мина
lesson-suppose-mine-1 = Если ни один паттерн не подходит, проверьте клетку в уме. Допустим, по диагонали справа внизу от двойки мина.
lesson-suppose-mine-2 = Каждой единице всё равно нужна своя мина, и обе коснулись бы двойки. Выходит три — перебор. Значит, клетка безопасна.
lesson-suppose-mine-3 = Допустите, что в клетке мина, и пройдите по цифрам. Если у какой-то выйдет перебор или недобор мин, откройте эту клетку.
lesson-suppose-safe = Допустим, мины нет
lesson-suppose-safe-1 = Можно допустить и то, что клетка безопасна. Проверьте клетку по диагонали справа внизу от тройки.
lesson-suppose-safe-2 = Все остальные клетки тройки касаются единиц, а две единицы допускают лишь две мины — недобор. Значит, в этой клетке мина.
lesson-suppose-safe-3 = Без какой клетки тройке не обойтись? Поставьте на неё флаг.
lesson-suppose-safe-4 = Сделайте любое из двух допущений и откройте точно безопасную клетку.

chapter-counting = Подсчёт мин
lesson-last-mines = Последние мины
lesson-last-mines-1 = Счётчик показывает остаток мин: общее число минус ваши флаги. Здесь на нём 0, поэтому безопасны даже клетки, рядом с которыми нет цифр.
lesson-last-mines-2 = Осталась одна мина, и она нужна нижней единице в одной из двух её закрытых клеток. Значит, все прочие клетки безопасны.
lesson-last-mines-3 = Посмотрите на счётчик. Где должна быть последняя мина? Откройте клетку, где её быть не может.
lesson-add-up = Складываем группы
lesson-add-up-1 = У двух единиц нет общих закрытых клеток, значит, им нужны две разные мины. Осталось всего две, поэтому все прочие клетки безопасны.
lesson-add-up-2 = Сложите мины, нужные цифрам без общих клеток, и сравните со счётчиком. Откройте безопасную клетку.
lesson-few-or-many = Мало мин или много?
lesson-few-or-many-1 = Все эти цифры может насытить одна мина, а могут и две. На счётчике 1, значит, мина в отмеченной клетке.
lesson-few-or-many-2 = Цифры те же, но осталось три мины. Теперь на цифры должны уйти две, а третья лежит в углу.
lesson-few-or-many-3 = Переберите способы насытить цифры и оставьте тот, что сходится со счётчиком. Откройте безопасную клетку.

chapter-guessing = Угадывание
lesson-last-resort = Крайняя мера
lesson-last-resort-1 = Иногда угадывать приходится, но часто так только кажется. Сначала пробуйте паттерны, допущения и счётчик. Здесь клетки с галочками безопасны.
lesson-last-resort-2 = Здесь ничего не известно точно: последняя мина тройки может быть в любой из трёх её клеток без флагов. Только теперь пора угадывать.
lesson-last-resort-3 = Нужно ли здесь угадывать? Нет. Найдите безопасную клетку.
lesson-last-resort-4 = На этот раз безопасных клеток нет. Четвёрке нужны две мины всего на три клетки, так что угадывайте подальше от неё.
lesson-best-odds = Где угадывать
lesson-best-odds-1 = Сравните риски. Тройке нужна одна мина на три клетки: по 33 %. Остальные две мины приходятся на девять клеток: по 22 %.
lesson-best-odds-2 = У двоек может быть одна общая мина или у каждой своя. Обычно вероятнее вариант, где мин меньше: сразу справа от каждого флага риск 8 %.
lesson-best-odds-3 = Выберите клетку с наименьшим риском. При равном риске хороша угловая: рядом с ней всего три клетки, и она чаще оказывается пустой.
lesson-fifty-fifty = Настоящее 50/50
lesson-fifty-fifty-1 = Одна мина, две клетки, и ни одна цифра их никогда не различит. Это настоящее 50/50: даже мастер проигрывает тут в половине случаев.
lesson-fifty-fifty-2 = У каждой единицы здесь одна мина на две клетки, но это не настоящее 50/50. Соседние клетки могут всё прояснить, так что пока играйте дальше.
lesson-fifty-fifty-3 = Настоящее 50/50 разыгрывайте сразу: ждать бесполезно, а при подрыве потеряете меньше времени. Выберите любую из двух клеток.
lesson-fifty-fifty-4 = Тройке нужны две мины в трёх клетках за ней: по 67 %. Лучше, чем 50/50, здесь ничего нет.

chapter-efficiency = Меньше кликов
lesson-fewer-clicks = Аккорд с пользой
lesson-fewer-clicks-1 = Каждое открытие, флаг или аккорд — один клик. На клетки с галочками уйдёт три открытия или всего один флаг и один аккорд.
lesson-fewer-clicks-2 = Флаг может послужить снова. Ещё один аккорд, на единице над флагом, откроет обе последние безопасные клетки.
lesson-fewer-clicks-3 = Пройдите поле за три клика: один флаг и два аккорда.
lesson-fewer-clicks-4 = Пройдите поле за четыре клика. Выбирайте аккорды, которые открывают больше всего.
lesson-flags-that-pay = Только выгодные флаги
lesson-flags-that-pay-1 = Флаг окупается только аккордом. Поставьте его на правую верхнюю мину, и один аккорд откроет все четыре клетки с галочками. Другие флаги не нужны.
lesson-flags-that-pay-2 = Пройдите поле за два клика. Лишь одна мина заслуживает флага.
lesson-flags-that-pay-3 = Пройдите поле за три клика.
lesson-flags-that-pay-4 = Пройдите поле за четыре клика.
lesson-no-flags = Игра без флагов
lesson-no-flags-1 = Для победы флаги не нужны. Держите эти две мины в уме, и на клетку между ними уйдёт один клик.
lesson-no-flags-2 = Пустая клетка даром открывает всё вокруг. Поэтому начинайте с безопасных клеток подальше от мин: попробуйте ту, что с галочкой.
lesson-no-flags-3 = Пройдите поле за три клика, без флагов.
lesson-no-flags-4 = Пройдите поле за два клика. Ищите безопасную клетку, которая может оказаться пустой.
lesson-no-flags-5 = Последнее задание: три клика. После этого можно браться за «Профессионала».
chapter-other-shapes = Другие формы
lesson-hex = Шестиугольники
lesson-hex-1 = Цифра считает мины в шести клетках, которых касается: две сверху, две по бокам и две снизу. Здесь мины во всех шести.
lesson-hex-2 = Найдите цифру, у которой закрытых клеток столько же, сколько ей нужно мин. Отметьте флагами обе мины.
lesson-knight = Конь
lesson-knight-1 = Цифра считает восемь клеток, куда ходит шахматный конь: два шага прямо и один вбок. Здесь мины во всех восьми.
lesson-knight-2 = Клетки вплотную к цифре не считаются. Следуйте ходам коня и отметьте флагами обе мины.
lesson-cross = Крест
lesson-cross-1 = Цифра считает клетки на один и два шага вверх, вниз, влево и вправо. Здесь мины во всех восьми.
lesson-cross-2 = Диагонали не считаются. Смотрите на два шага по строке и столбцу и отметьте флагами обе мины.
lesson-wrap = Без краёв
lesson-wrap-1 = Левый край соединён с правым, а верхний — с нижним. Поэтому восьмёрка в углу касается всех восьми отмеченных мин.
lesson-wrap-2 = Бледная рамка показывает клетки с другого края. Учтите и их и отметьте флагами обе мины.
lesson-other-shapes-3 = Наведите указатель на цифру или задержите на ней палец, чтобы увидеть её клетки. Найдите цифру, насыщенную флагом, и откройте ещё одну её клетку.
lesson-other-shapes-4 = Теперь пройдите поле. Сначала найдите мины, потом цифры, которые они насыщают.

## The pencil

take-pencil = Рисовать карандашом
put-pencil-down = Отложить карандаш
pencil-in-hand = Карандаш в руке.
pencil-put-down = Карандаш отложен.
pencil-mine = Пробная мина
pencil-safe = Пробная безопасная клетка
pencil-line = Линия от руки
pencil-color = Цвет { $number }
pencil-clear = Стереть всё
pencil-full = На поле нет места для новых линий. Отмените часть или сотрите их.

## Puzzles: the ways in

puzzles = Задачи
puzzles-campaign = Кампания
puzzles-endless = Без конца
puzzles-own = Ваши
puzzle-numbered = Головоломка { $number }
daily-puzzle = Головоломка дня
puzzle-size = Размер
make-puzzle = Создать головоломку
making-puzzle = Создаём головоломку…
puzzle-not-found = Такой головоломки не нашлось. Попробуйте размер побольше или другую сложность.
grade-extreme = Экстрим
needs-a-guess = Придётся угадывать
puzzle-grade-easy-detail = Хватает одной подсказки за раз.
puzzle-grade-medium-detail = Для некоторых шагов нужны сразу две подсказки.
puzzle-grade-hard-detail = Для некоторых шагов нужны три подсказки и больше.
puzzle-grade-extreme-detail = Для многих шагов нужны три подсказки, а для одного — пять.
medal-solved = Решено
medal-perfect = Идеально
idea-number = Цифры
idea-unknown = Вопросы
idea-liar = Лжецы
idea-heavy = Тяжёлые
idea-wide = Дальние
idea-line = Линии
idea-area = Области
idea-runs = Цепочки
new-puzzle = Новая
puzzle-untitled = Без названия
puzzle-draft = Черновик
puzzle-by = Автор: { $author }
no-own-puzzles = Создайте головоломку или откройте готовую: из этой игры, Hexcells или Tametsi.
puzzles-shelved = Все головоломки ({ $count }) теперь в разделе «Задачи», на вкладке «Ваши».
delete-puzzle-question = Удалить эту головоломку?

## Puzzles: the campaign. A lesson has to fit four short lines.

chapter-on-its-way = Загружаем главу…
chapter-missing = Не удалось загрузить главу. Проверьте соединение.
chapter-outlines = Силуэты
chapter-outlines-lesson = Откройте все безопасные клетки, но лишь когда подсказки это доказывают. Цифра считает мины вокруг себя, а счётчик — тоже подсказка.
chapter-unknowns = Знаки вопроса
chapter-unknowns-lesson = Клетка со знаком ? безопасна, но ничего не сообщает. Опирайтесь на другие подсказки.
chapter-lines = Линии
chapter-lines-lesson = Цифра рядом с клетками считает мины по своей стрелке, даже через пропуски. Наведите на неё, чтобы увидеть её клетки.
chapter-areas = Области
chapter-areas-lesson = Клетки с одинаковым узором — одна область. Её кнопка показывает, сколько мин в ней осталось.
chapter-hexagons = Шестиугольники
chapter-hexagons-lesson = У шестиугольника шесть соседей, а линии идут в трёх направлениях.
chapter-runs = Цепочки
chapter-runs-lesson = {"{3}"} значит, что 3 мины идут подряд, одной цепочкой. -3- значит, что не подряд.
chapter-wide = Дальние подсказки
chapter-wide-lesson = Цифра в кольце — сама мина. Она считает другие мины не дальше двух шагов. Ставьте флаги на мины, чтобы найти ещё такие цифры.
chapter-liars = Лжецы
chapter-liars-lesson = Цифра со знаком ± ошибается ровно на один: у 3± либо 2, либо 4 мины, но не 3.
chapter-heavy = Тяжёлые клетки
chapter-heavy-lesson = Цифра над двумя точками — тяжёлая. Для неё мина в затенённой клетке считается за две.
chapter-reaches = Другой охват
chapter-reaches-lesson = Здесь цифра может считать ходом коня, крестом или через край. Наведите на неё, чтобы увидеть её клетки.
chapter-finale = Финал
chapter-finale-lesson = Здесь собраны все виды подсказок. Наведите на любую, чтобы вспомнить её правило.

## Puzzles: playing

puzzle-task = Открывайте безопасные клетки, когда подсказки это доказывают. Наведите на подсказку, чтобы увидеть её клетки.
puzzle-rules = Откройте все безопасные клетки. { $open } { $flag } Ход, не доказанный подсказками, не выполняется и считается ошибкой.
puzzle-needs-guess = Одной логикой эту головоломку не решить. Где ничего нельзя доказать, можно угадывать.
puzzle-must-guess = Здесь ничего нельзя доказать, поэтому можно угадывать.
puzzle-options = Эта головоломка
puzzle-clock = Показывать время
start-afresh = Начать заново
edit-a-copy = Изменить копию
save-puzzle = Сохранить в файл
mistakes = Ошибки
hints-taken = Советы
puzzle-solved = Решено!
puzzle-perfect = Идеально!
puzzle-perfect-detail = Без ошибок и советов.
unproven-safe = Подсказки не доказывают, что эта клетка безопасна.
unproven-mine = Подсказки не доказывают, что в этой клетке мина.
refuted-safe = Эта расстановка подходит ко всем подсказкам, а в клетке в рамке — мина.
refuted-mine = Эта расстановка подходит ко всем подсказкам, а клетка в рамке безопасна.
guess-not-safe = Не повезло: в этой клетке была мина.
guess-not-mine = Не повезло: эта клетка была безопасна.

## Puzzles: what a clue means. $mines is as count-of-mines gives it.

clue-number = Эта цифра насчитывает вокруг себя { $mines }.
clue-liar = Эта цифра ошибается на один. Мин вокруг неё: { $fewer } или { $more }.
clue-liar-zero = Эта цифра ошибается на один, значит, рядом с ней 1 мина.
clue-heavy = Мины вокруг этой клетки дают в сумме { $count }, причём мина в затенённой клетке считается за две.
clue-wide = Не дальше двух шагов эта мина насчитывает { $mines }, не считая себя.
clue-line = Эта линия содержит { $mines }.
clue-area = Область { $area } содержит { $mines }.
clue-together = Они идут подряд, одной цепочкой.
clue-apart = Они идут не подряд: цепочек больше одной.
area-left = Осталось найти: { $count }.
face-hole = нет клетки
face-clue = открыта, с подсказкой
face-no-clue = открыта, без подсказки
face-shaded = затенена

## Puzzles: the steps of a proof. $clue and $other are number-boxed, number-circled, number-at, or
## one of the three names below.

name-of-total = на счётчике
name-of-area = области { $area }
name-of-line = { $number } на линии от { $from } до { $to }
proof-full = Цифра { $clue } уже набрала все свои мины, поэтому остальные её клетки безопасны.
proof-needs-all = Цифра { $clue } требует ещё { $needs ->
        [one] { $needs } мину
        [few] { $needs } мины
       *[many] { $needs } мин
    }, а для этого нужна мина в каждой оставшейся у неё клетке.
proof-liar-full = Цифра { $clue } ошибается на один, то есть допускает максимум { $truth ->
        [one] { $truth } мину
        [few] { $truth } мины
       *[many] { $truth } мин
    }. Столько уже есть, и остальные её клетки безопасны.
proof-liar-needs-all = Цифра { $clue } ошибается на один, то есть требует минимум { $truth ->
        [one] { $truth } мину
        [few] { $truth } мины
       *[many] { $truth } мин
    }. Для этого нужна мина в каждой оставшейся у неё клетке.
proof-liar-last-tile = Цифра { $clue } должна ошибаться ровно на один. Это определяет её последнюю клетку.
proof-weights = Цифра { $clue } требует ещё { $needs }, а затенённая мина идёт за 2. Как ни набирай сумму, в отмеченных клетках выходит одно и то же.
proof-together = Мины цифры { $clue } идут одной цепочкой. Как её ни расположи, в отмеченных клетках выходит одно и то же.
proof-apart = Мины цифры { $clue } не должны идти одной цепочкой. Как их ни раздели, в отмеченных клетках выходит одно и то же.
proof-overlap-safe = Цифра { $other } требует ещё { $needs ->
        [one] { $needs } мину
        [few] { $needs } мины
       *[many] { $needs } мин
    }, из них минимум { $shared } — в клетках, общих с цифрой { $clue }. Это насыщает цифру { $clue }, и прочие её клетки безопасны.
proof-overlap-mine = Цифра { $clue } допускает в общих клетках ещё максимум { $shared ->
        [one] { $shared } мину
        [few] { $shared } мины
       *[many] { $shared } мин
    }. Цифра { $other } требует ещё { $needs }, значит, в остальных её клетках мины.
proof-overlap-both = Цифра { $clue } допускает в общих клетках ещё максимум { $shared ->
        [one] { $shared } мину
        [few] { $shared } мины
       *[many] { $shared } мин
    }. Цифра { $other } требует ещё { $needs }: в прочих её клетках мины, а у цифры { $clue } они безопасны.
proof-sum-safe = Цифра { $clue } требует ещё { $needs ->
        [one] { $needs } мину
        [few] { $needs } мины
       *[many] { $needs } мин
    }. Другие отмеченные подсказки лежат в её пределах и требуют { $inner }, значит, прочие её клетки безопасны.
proof-sum-mine = Цифра { $clue } требует ещё { $needs ->
        [one] { $needs } мину
        [few] { $needs } мины
       *[many] { $needs } мин
    }. Другие отмеченные подсказки лежат в её пределах и требуют лишь { $inner }, значит, в прочих её клетках мины.
proof-tangled-safe = Будь в клетке с галочкой мина, отмеченные подсказки не сошлись бы.
proof-tangled-mine = Без этой мины отмеченные подсказки не сошлись бы.
proof-clash-too-many = Но тогда у цифры { $clue } слишком много мин.
proof-clash-too-few = Но тогда у цифры { $clue } остаётся слишком мало клеток.
proof-clash-liar = Но тогда цифра { $clue } была бы верной, а она должна ошибаться на один.
proof-clash-weights = Но тогда из оставшихся клеток не набрать цифру { $clue }.
proof-clash-not-together = Но тогда мины цифры { $clue } не могут идти одной цепочкой.
proof-clash-not-apart = Но тогда мины цифры { $clue } могут идти только одной цепочкой.
proof-clash-overlap = Но тогда цифра { $other } требует ещё { $needs ->
        [one] { $needs } мину
        [few] { $needs } мины
       *[many] { $needs } мин
    }, а цифра { $clue } допускает в общих клетках лишь { $shared }.
proof-clash-sum = Но тогда цифра { $clue } требует ещё { $needs ->
        [one] { $needs } мину
        [few] { $needs } мины
       *[many] { $needs } мин
    }, а другие отмеченные подсказки в её пределах — { $inner }. Это не сходится.

## Puzzles: the editor

brush-mine = Мина: ставит или убирает мину.
brush-hole = Пропуск: убирает клетку или возвращает её.
brush-given = Дано: клетка известна с самого начала.
brush-shade = Тень: для тяжёлой цифры мина здесь идёт за две.
brush-unknown = Знак вопроса: в клетке нет подсказки.
brush-number = Цифра: считает мины вокруг безопасной клетки.
brush-run = Цепочка: цифра говорит, подряд ли идут мины.
brush-liar = Лжец: на один больше, а при повторном нажатии — меньше.
brush-heavy = Тяжёлая цифра: считает затенённые мины дважды.
brush-wide = Дальняя подсказка, на мине: считает на два шага вокруг.
brush-area = Область { $area }: закрасьте её клетки.
brush-line = Линия { $arrow }: нажмите клетку на ней, а для цепочки — ещё раз.
draft-solvable = Решается логикой. Сложность: «{ $grade }».
draft-stuck = До клеток в рамках логикой не дойти.
draft-tangled = Слишком запутанно для проверки.
draft-has-no-move = Игроку здесь нечего делать.
add-lacking = Добавить недостающие подсказки
remove-spare = Убрать лишние подсказки
nothing-to-mend = Подсказки не изменились.
try-puzzle = Испытать
shows-total = Показывать общее число мин
puzzle-title = Название
puzzle-author = Автор

## Versus

versus = Поединки
you = Вы
your-friend = Ваш друг
start = Начать
your-name = Ваше имя
your-name-detail = Оно попадёт в ваши ссылки и сохранённые записи, но не на сервер.
leave-name-out = Без имени
change-name = Изменить имя
name-too-long = Имя — не длиннее { $most ->
        [one] { $most } символа
        [few] { $most } символов
        [many] { $most } символов
       *[other] { $most } символа
    }.
# $feat is such as “Ada: 41.2 s”.
dare-message = Сможете лучше в «Сапёре»? { $feat }
send-back = Ответить

## Challenges

challenges = Вызовы
challenges-detail = Выиграйте партию и нажмите «Вызов». Друг сыграет с вами наперегонки на том же поле и пришлёт свой результат.
paste-challenge = Вставить ссылку или код
challenges-waiting = Ждут вас
challenges-score = Счёт
won-and-lost = Побед: { $won } · поражений: { $lost }
challenge = Вызов
challenge-detail = Создайте ссылку, чтобы друг сыграл наперегонки с этой партией
challenge-is-yours = Это ваш собственный вызов. Отправьте его другу.
challenge-too-large = Вызов вмещает поля до 100×100, а не { $size }.
challenge-not-ended = Для вызова нужна партия, которую безопасно начали, а затем выиграли или проиграли.
mine-after = мина через { $number } с
had-help = С помощью: { $kind }
you-win-by = Вы быстрее на { $gap } с
they-win-by = { $name } быстрее на { $gap } с
dead-heat = Ничья
you-win-by-mine = Вы победили: { $name } подрывается
they-win-by-mine = { $name } побеждает: вы подорвались
both-hit-mines = Вы оба подорвались
not-scored = Не в счёт: одна из партий сыграна с помощью
where-time-went = Потерянные (+) и выигранные (−) секунды по четвертям
their-replay = Запись соперника

## Duel

duel = Дуэль
duel-rule = Найдите { $goal ->
        [one] { $goal } мину
        [few] { $goal } мины
        [many] { $goal } мин
       *[other] { $goal } мины
    } раньше соперника. Мина сохраняет ход, безопасная клетка передаёт его.
start-duel = Начать дуэль
your-duels = Ваши дуэли
two-players = Вдвоём
two-players-detail = Ходите по очереди на этом экране.
strength-easy = Легко
strength-easy-detail = Компьютер читает цифры по одной и некоторые упускает.
strength-medium = Средне
strength-medium-detail = Компьютер всегда берёт самую вероятную мину.
strength-hard = Трудно
strength-hard-detail = Компьютер ещё и учитывает, что выдаст его промах.
the-game = Компьютер
circles = Круги
diamonds = Ромбы
duel-turn-you = Ваш ход
duel-turn-the-game = Ход компьютера
duel-turn-circles = Ходят круги
duel-turn-diamonds = Ходят ромбы
duel-won-you = Вы победили!
duel-won-the-game = Победил компьютер
duel-won-circles = Победили круги!
duel-won-diamonds = Победили ромбы!
duel-found-mine = { $side }: мина в строке { $row }, столбце { $col }.
duel-missed = { $side }: безопасная клетка в строке { $row }, столбце { $col }.
duel-review-mine = в клетке в рамке — мина.
duel-review-miss = клетка в рамке безопасна. Явных мин не было.
duel-review-passed-over = { $count ->
        [one] пропущена { $count } явная мина (в кольце).
        [few] пропущены { $count } явные мины (в кольцах).
        [many] пропущено { $count } явных мин (в кольцах).
       *[other] пропущено { $count } явной мины (в кольцах).
    }
duel-next-passed-over = Следующий ход с пропущенной миной

## Rush

rush = Спринт
rush-rules = Три минуты. В каждой позиции откройте одну точно безопасную клетку. За { $streak } подряд добавляется { $bonus } с, а ошибка или ход наугад отнимает { $penalty } с.
new-rush = Новый спринт
daily-rush = Спринт дня
daily-rush-detail = Одни и те же позиции для всех. В зачёт идёт первая попытка.
end-rush = Закончить спринт
time-left = Осталось
rush-points = Решено: { $count }
rush-right = Верно!
rush-bonus = { $streak } подряд! +{ $seconds } с
rush-wrong = Это не было доказано. −{ $seconds } с
rush-best = Ваш рекорд: { $score }
rush-new-best = Ваш новый рекорд!
rush-seen-before = Вы уже видели эти позиции, поэтому в силе ваш первый результат: { $score }.
rush-you-win = Вы победили, набрав { $own }. { $name }: { $theirs }.
rush-they-win = { $name } побеждает { $theirs }:{ $own }
rush-tie = Ничья. Вы: { $own }. { $name }: { $theirs }.
rush-misses = Ошибки
rush-misses-detail = Все они теперь среди ваших упражнений в разделе «Обучение».
miss-guessed = Вы угадывали с риском { $risk }.
miss-opened-mine = Вы выбрали явную мину.
miss-flagged-unproven = Вы поставили флаг туда, где мины может и не быть.
miss-flagged-safe = Вы поставили флаг на безопасную клетку.
miss-marks = Ваша клетка — в рамке, а клетка в кольце была безопасна.

## Analyse

analyse = Анализ
am-i-stuck = Есть ли безопасный ход?
am-i-stuck-detail = Сделайте скриншот любого «Сапёра» и получите безопасную клетку с доказательством. Картинка останется на этом устройстве.
open-screenshot = Открыть скриншот
paste-screenshot = Вставить
draw-it = Вручную
draw-it-detail = Выберите уровень и перенесите цифры на его поле.
last-position = Ваша последняя позиция
paste-position-detail = Текстом, кодом или ссылкой
fill-blanks = Залить область пустыми клетками
from-to = Нужно число от { $least } до { $most }.
total-mines-detail = Включая отмеченные флагом. Если не знаете, оставьте пустым.
position-is-cut = Поле выходит за край картинки, поэтому здесь только то, что доказывают цифры.
answer-safe = Да: эта клетка безопасна
answer-guess = Нет: придётся угадывать, лучше здесь
answer-wrong-flag = Этот флаг неверен: клетка безопасна
answer-none-proven = По одним цифрам безопасную клетку не найти
answer-needs-total = Может помочь общее число мин. Укажите его в разделе «Позиция».
answer-needs-rest = Может помочь остальная часть поля. Снимите его целиком.
answer-cleared = Поле пройдено
answer-cleared-detail = Все закрытые клетки — мины.

## Screenshots

reading-picture = Чтение картинки
your-picture = Ваша картинка
check-reading = Поле совпадает с картинкой? Нажмите на каждую неверную клетку.
what-is-this-tile = Что в этой клетке?
tiles-alike = Строка { $row }, столбец { $col }. { $count ->
        [1] Других таких клеток нет.
       *[other] Ответ относится ко всем таким клеткам (их { $count }).
    }
is-whole-board = Это всё поле
is-whole-board-detail = Похоже, оно выходит за край картинки. Тогда будет показано только то, что доказывают цифры.
find-safe-tile = Найти безопасную клетку
picture-no-board = На картинке не найдено поле из квадратных клеток. Сделайте скриншот, на котором видна вся игра.
picture-finished = Партия на этой картинке окончена: видны мины.
picture-too-large = В этой картинке больше { $millions } млн пикселей. Обрежьте её по полю.
picture-damaged = Картинка повреждена, или это не PNG, JPEG, WebP, GIF или BMP.
picture-only-squares = Скриншот читается как поле из обычных квадратов. Уберите --shape и --wrap.
picture-doubts = Эти клетки не удалось прочитать точно (строка, столбец): { $tiles }. Откройте картинку в окне игры, чтобы исправить их.
