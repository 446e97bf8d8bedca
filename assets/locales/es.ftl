# Model-translated. Spanish, with "tú", neutral between Spain and Latin America.
# tile casilla, mine mina, flag bandera (verb: marcar), mine mark marca de mina, reveal abrir, covered cubierta,
# chord acorde, opening apertura, board tablero, no-guess sin adivinar, guess apuesta (verb: adivinar),
# daily Reto diario, replay repetición, hint pista, odds Riesgo, streak racha, record récord, drill repaso,
# ghost fantasma, Fair Justo, Strict Estricto, pattern patrón, wall pared, full completo, ringed señalada.

language-name = Español
game-title = Buscaminas
verbatim = { $text }

## Boards

level-beginner = Principiante
level-intermediate = Intermedio
level-expert = Experto
level-evil = Infernal
spec-width = El ancho debe ser de { $min } a { $max }, no { $width }.
spec-height = El alto debe ser de { $min } a { $max }, no { $height }.
spec-mines = Un tablero de { $size } admite de 1 a { $max } minas, no { $mines }.
spec-not-an-amount = «{ $text }» no es un número de minas, como 40, ni un porcentaje, como 20%.
spec-cannot-wrap = Un tablero de { $size } no puede ser sin bordes. El tamaño válido más cercano es { $nearest }.
unwritable-shape = { $format } solo admite cuadrados normales, y la forma de este tablero es { $shape } ({ $name }).
grid-shape-line = Línea { $line }: indica la forma una sola vez, encima de su cuadrícula, como en «shape: hex wrap». Las formas son square, hex, knight y cross.
shape-square = Cuadrados
shape-hex = Hexágonos
shape-knight = Caballo
shape-cross = Cruz
shape-wrap = Sin bordes
board-dimensions = { $width }×{ $height } · { $mines ->
        [one] 1 mina
       *[other] { $mines } minas
    }

## Words used on many screens

joined = { $first } · { $second }
two-sentences = { $first } { $second }
labelled = { $label }: { $value }
percent = { $number } %
milliseconds = { $number } ms
pixels = { $number } px
seconds = { $number } s
one-of = { $page } de { $pages }
numbered = { $number }. { $name }
less = Menos: { $name }
more = Más: { $name }
state-on = activado
state-off = desactivado
back = Atrás
ok = Aceptar
cancel = Cancelar
open = Abrir
play = Jugar
pause = Pausa
menu = Menú

## Starting up

no-window = No se puede abrir una ventana ({ $cause }). Para jugar en esta terminal, ejecuta: minesweeper console
window-lost = El juego ha tenido que cerrarse ({ $cause }). Ábrelo otra vez para seguir desde lo último guardado.
load-failed = El juego no pudo cargar sus archivos

## Menu

continue-game = Continuar: { $board }, { $seconds } s
best-time = Récord { $time }
custom = A medida
custom-detail = Tu tamaño, archivo o código
daily = Reto diario
daily-streak = { $days ->
        [0] El de hoy
        [one] Racha de 1 día
       *[other] Racha de { $days } días
    }
no-guess = Sin adivinar
no-guess-detail = Todo tablero se resuelve solo con lógica.
grade-any = Todos
guesses = Apuestas
grade = Dificultad
grade-any-detail = Como salga el tablero.
grade-easy-detail = Basta con mirar un número a la vez.
grade-medium-detail = Hay que combinar dos números o más.
grade-hard-detail = Algunas jugadas exigen tres números o más a la vez.
how-to-play = Cómo jugar
records = Récords
settings = Ajustes
open-file = Abrir archivo
paste-code = Pegar código
quit = Salir
paste-prompt = Pega un código, un enlace, un tablero, una posición o una captura
pasted-text = El texto pegado

## Games in progress

saves = Partidas en curso
save-progress = { $seconds } s · { $cleared } despejado
no-saves = No hay partidas en curso.
save-is-gone = Esa partida se terminó en otro lugar. Está en Récords.
taken-over = Esta partida está abierta en otra ventana. «Continuar» la trae de vuelta aquí.
daily-spoiled = Esto muestra las minas del Reto diario de hoy, que ya no registrará tiempo.
give-up = Abandonar
give-up-named = Abandonar: { $board }, { $seconds } s
give-up-question = ¿Abandonar esta partida?
give-up-detail = La partida ({ $board }, { $seconds } s) figurará en Récords como abandonada. Si está avanzada, se cortará la racha.

## Daily boards

past-days = Días pasados
past-days-detail = Hay un tablero nuevo a medianoche UTC. Los días pasados son de práctica: no registran tiempo ni suman a la racha.
previous-month = Mes anterior
next-month = Mes siguiente
# In English: monday or sunday.
week-starts-on = monday
day-won = Ganado en el día
day-cleared = Despejado
day-tried = Intentado
day-in-progress = En curso
streak-of-days = { $days ->
        [0] Sin racha
        [one] Racha de 1 día
       *[other] Racha de { $days } días
    }
next-board-in = Próximo tablero en { $hours } h { $minutes } min
next-board-is-open = El tablero de hoy está listo
share-result = Compartir resultado
result-copied = Copiado. Pégalo en un mensaje: no revela nada.
daily-message-title = Buscaminas · Reto diario { $date }
daily-message-won = Gané en { $time } s
daily-message-lost = Pisé una mina a los { $time } s

## Custom board

custom-board = Tablero a medida
fill-screen = Llenar la pantalla
recent-boards = Tableros recientes
choose-three-bv = Elegir el 3BV
choose-three-bv-detail = Para practicar: no registra tiempo
least-three-bv = Desde
most-three-bv = Hasta
three-bv-range = 3BV { $least }..{ $most }
three-bv-out-of-reach = No se encontró ningún tablero con ese 3BV. El rango alcanzable es { $least }..{ $most }.
option-not-a-range = «{ $text }» no es un rango como 120..140, con el número menor primero.
width = Ancho
height = Alto
mines = Minas
as-count = En cantidad
as-percent = En porcentaje
custom-not-a-number = El campo { $name } necesita un número entero.

## Playing

new-game = Nueva partida
paused = En pausa
resume = Continuar
minimap = Mapa del tablero
pan-up = Desplazar hacia arriba
pan-down = Desplazar hacia abajo
pan-left = Desplazar a la izquierda
pan-right = Desplazar a la derecha
larger-tiles = Ampliar casillas
tool-dig = Abrir
tool-flag = Marcar
start-here = Empieza por la casilla señalada.
thinking = Calculando…
open-a-tile-first = Primero abre una casilla.
odds-exact = Probabilidad de mina, en porcentaje
odds-estimated = Demasiado complejo: estos porcentajes son estimados
odds-elsewhere = en el resto, { $risk } %
odds-best-guess = la mejor apuesta está enmarcada
odds-key = Cuanto más oscura la casilla, mayor el riesgo.
generating = Buscando un tablero sin adivinar…
no-board = No se encontró un tablero
no-board-detail = Puede que ningún tablero con estas minas se resuelva solo con lógica. En uno normal quizá tengas que adivinar.
play-ordinary = Jugar un tablero normal
game-assisted = Con ayuda
game-chosen-three-bv = 3BV elegido
game-race = Carrera
best-no-flags = Récord sin banderas
best-efficiency = Mejor eficiencia
export-csv = Exportar el historial como CSV
game-flagged-by-number = Banderas rápidas
game-dimmed = Atenuación
game-counted-down = Descontar banderas
with-comforts = Jugada con una comodidad que ayuda con las cuentas
game-undone = Jugada deshecha
game-retried = Reintento
game-seeded = Con semilla
game-past-day = Día pasado
game-barely-begun = Apenas iniciada
game-imported = Importada
game-collected = Colección
game-safe-first-click = Sin apertura
last-game = Última partida: { $progress } 3BV
last-game-estimate = a ritmo de { $time } s
sound-on = Sonido activado
sound-off = Sonido desactivado

## Result

won = ¡Ganaste!
won-best = ¡Nuevo récord!
lost = Pisaste una mina
lost-by-luck = Mala suerte: aquí había que adivinar, con un riesgo del { $risk }.
lost-by-chord = Esas casillas no podían ser todas seguras.
lost-by-wrong-flag = La bandera tachada estaba mal, y el acorde abrió una mina.
lost-by-strictness = En modo Estricto, una apuesta innecesaria es una mina.
lost-by-guess = Una apuesta innecesaria, con un riesgo del { $risk }.
lost-by-blunder = Un error: esa casilla era una mina sin duda.
lost-with-safe-tile = { $verdict } La casilla señalada era segura.
lost-off-start = { $verdict } La casilla señalada era segura. Ahí empieza este tablero.
first-win = Tu primer tiempo registrado aquí.
best-by = { $gap } s menos que tu récord anterior.
ranked = Puesto { $rank }, +{ $gap } s
today-so-far = Hoy: { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }, { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    }
average-of-five = promedio de cinco: { $time } s
time = Tiempo (s)
three-bv = 3BV
three-bv-per-second = 3BV/s
clicks = Clics
clicks-detail = Abrir + marcar + acordes, incluidos los inútiles
three-bv-detail = El mínimo de clics izquierdos para despejar el tablero, y cuántos están resueltos
three-bv-per-second-detail = 3BV resuelto por segundo
more-measures = Más
measures = Métricas
measures-detail = ZiNi, eficiencia, STNB y las demás
measures-of-board = El tablero
measures-of-play = La partida
measure-openings = Aperturas
measure-openings-detail = Zonas que se abren con un solo clic
measure-islands = Islas
measure-islands-detail = Grupos de números a los que no llega ninguna apertura
measure-zini = ZiNi
measure-zini-detail = Mínimo aproximado de clics con banderas y acordes
measure-estimate = Tiempo est.
measure-estimate-detail = Segundos para todo el tablero a este ritmo
efficiency-detail = 3BV resuelto por clic. Otros programas la llaman IOE
measure-correctness = Precisión
measure-correctness-detail = La proporción de clics efectivos
measure-throughput = Rendimiento
measure-throughput-detail = 3BV resuelto por clic efectivo
measure-effective-clicks = Efectivos
measure-effective-clicks-detail = Clics que abrieron una casilla o marcaron una mina por primera vez
measure-rqp = RQP
measure-rqp-detail = Tiempo dividido por velocidad. Cuanto menor, mejor
measure-stnb = STNB
measure-stnb-detail = Puntúa por igual Intermedio, Experto y 8×8. Cuanto mayor, mejor
measure-path = Recorrido
measure-path-detail = Cuánto se movió el ratón, a 16 píxeles por casilla
measure-no-flags = Sin banderas
measure-no-flags-detail = No se marcó ninguna mina
measure-click-rate = Clics/s
measure-chords = Acordes
yes = Sí
no = No
practise-like-this = Practicar tableros así
ahead-by = Ventaja
behind-by = Desventaja
beat-ghost = Le ganas al fantasma por { $gap } s
lost-to-ghost = El fantasma gana por { $gap } s
efficiency = Eficiencia
fold-result = Ocultar el resultado
show-result = Mostrar el resultado
play-again = Otra partida
retry = Reintentar
undo = Deshacer
review = Revisar
share = Compartir

## Sharing

share-board = Compartir este tablero
share-detail = Este código contiene todo el tablero y su casilla inicial. Cualquiera puede pegarlo en el menú y jugarlo.
share-needs-site = Esta copia del juego no tiene una dirección web que enlazar. El código sirve en cualquier parte.
share-no-address = Esta página no tiene una dirección fija que enlazar. Comparte el código.
share-too-large = Un código admite tableros de hasta 100×100. Comparte este como archivo.
send = Enviar…
scan-to-open = Escanéalo con un teléfono para abrirlo allí.
link-cut = Este enlace está mal escrito o incompleto. Pídelo de nuevo y cópialo entero.
copy-code = Copiar código
copy-link = Copiar enlace
copied = Copiado
copy-failed = No se pudo acceder al portapapeles. Guarda el tablero como archivo.
save-board = Guardar tablero
save-replay = Guardar repetición

## Replay viewer

play-from-here = Jugar desde aquí
play-replay = Reproducir
step-back = Jugada anterior
step-forward = Jugada siguiente
speed = Velocidad
next-doubt = Siguiente apuesta o error
timeline = Línea de tiempo
long-pause = Duda
graph = 3BV resuelto a lo largo del tiempo
hesitations = Dudas más largas
hesitated-on = { $time } s en: { $pattern }
hesitated-to-guess = { $time } s antes de adivinar
replay-tools = Opciones de repetición
a-replay = Una repetición
watch = Ver
race = Competir
watching-shows-mines = Al verla sabrás dónde están las minas, así que, si quieres competir, hazlo antes.
race-ghost = Retar a su fantasma
race-ghost-detail = Juega este tablero contra su puntero. No cuenta para los récords
analyse-moment = Analizar este momento
analyse-moment-detail = El riesgo, la demostración y qué pasaría si…
show-on-board = Mostrar en el tablero
whole-path = Todo el recorrido
wasted-clicks = Clics inútiles
wasted-clicks-detail = Un círculo en cada casilla donde hubo uno
save-evf = EVF
save-rawvf = RAWVF
save-own = .game
analyse-game = Analizar esta posición (cuenta como ayuda)
position = Posición
total-mines = Total de minas
brush = Pintar: { $tile }
copy-text = Copiar como texto
paste-position = Pegar una posición
cover-all = Cubrir todo
drawing-detail = Elige una casilla abajo y pinta con ella, o escribe los dígitos del 0 al 8 fila por fila. El último pincel rellena una zona con casillas vacías.
show-tile = Mostrar
conflict-of-numbers = { $count ->
        [one] Ninguna distribución de minas cuadra con el número enmarcado.
       *[other] Los { $count } números enmarcados no pueden cumplirse a la vez.
    }
conflict-of-total = Ninguna distribución cuadra con estos números y { $mines ->
        [one] 1 mina
       *[other] { $mines } minas
    } en total. Cambia el total en Posición.
position-unfit = El tablero de análisis admite lados de 2 a { $most } casillas, y esta posición es de { $size }.
reviewing = Revisando las jugadas… { $share }
too-large-to-review = Este tablero es demasiado grande para revisar sus jugadas.
verdict-with-risk = { $verdict }, riesgo del { $risk }
replay-mode-standard = Modo estándar
replay-mode-known-board = Jugada en un tablero conocido de antemano
replay-mode-cheat = Jugada en modo de trampas
replay-mode-density = Jugada en modo de densidad
replay-mode-windows7 = Jugada en modo Windows 7
replay-mode-no-guess = Jugada en un modo sin adivinar
replay-mode-guessable = Jugada en un modo que perdona al adivinar

## Records screen

no-records = Termina una partida y aquí verás su tiempo y su repetición.
boards = Tableros
sum-of-levels = Principiante + Intermedio + Experto
collect-detail = También puedes importar un zip de repeticiones de Arbiter, o arrastrar aquí su carpeta.
sort-by = Ordenar por
sort-date = Fecha
best = Récord (s)
best-speed = Mejor 3BV/s
win-rate = % de victorias
wins = Ganadas
streak = Racha
longest-streak = Mejor racha
unlucky-losses = Derrotas por azar
abandoned-games = Abandonos
best-ten = Top 10
best-row = N.º { $rank }: { $time } s · { $speed } 3BV/s
speed-with-unit = { $speed } 3BV/s
no-best-times = Gana una partida sin ayuda y aquí verás su tiempo.
trends = Progreso
no-trends = Tras dos victorias, aquí verás cómo van tus tiempos.
chart-time = Tiempo (s)
chart-speed = 3BV/s
chart-average = Promedio de { $wins }: { $value }
chart-against-three-bv = Tiempo (s) según 3BV
chart-latest-win = Última: { $value } s
chart-spread = Distribución de tiempos
chart-median = Mediana: { $value } s
history = Historial
filter-all = Todas
filter-won = Ganadas
filter-lost = Perdidas
filter-abandoned = Abandonos
no-such-games = No hay partidas así.
newer-games = Página anterior
older-games = Página siguiente
history-won = Ganada en { $time } s · { $speed } 3BV/s
history-lost = Perdida a los { $time } s
history-unlucky = Perdida a los { $time } s · Mala suerte
history-abandoned = Abandonada a los { $time } s
patterns = Patrones
patterns-of-all-boards = Patrón, en todo tablero
pattern-met = Veces
pattern-missed = Fallos
pattern-row = Veces: { $met }, fallos: { $missed }, { $time } s en promedio
no-patterns = Termina una partida sin ayuda y aquí verás qué patrones encuentras y cuáles se te escapan.
practise-weakest = Practica tu punto débil: { $pattern }
export = Exportar
import = Importar
export-detail = Un archivo con tus partidas, récords, progreso, temas y ajustes.
free-space = Liberar espacio
delete-replays = Eliminar repeticiones
replays-not-won = Partidas perdidas y abandonadas
replays-but-best = Todas menos tus mejores de cada tablero
delete-replays-question = ¿Eliminar estas repeticiones?
delete-replays-detail = Las partidas siguen en Récords, con sus tiempos y rachas. Solo una exportación puede devolverte las repeticiones.
delete = Eliminar
import-settings = Ajustes del archivo importado
import-settings-detail = Se importaron las partidas. El archivo también trae ajustes, y estos difieren de los tuyos:
keep-my-settings = Dejar los míos
replace-my-settings = Reemplazarlos

## Settings

settings-display = Pantalla
settings-board = Tablero
settings-sound = Sonido
settings-rules = Reglas
settings-controls = Controles
language = Idioma
follow-system = Sistema
theme = Tema
theme-follows-system = Claro u oscuro según el sistema
open-theme = Abrir un tema o skin…
theme-advice = También puedes arrastrar al juego un tema o un skin de Minesweeper X.
theme-advice-no-drop = Puedes abrir el zip de un tema o un skin de Minesweeper X.
theme-installed = Se agregó el tema «{ $name }».
theme-duplicate = Duplicar y editar «{ $name }»
theme-copy-title = Copia de { $name }
theme-edit = Editar
theme-downloading = Descargando…
theme-edit-named = Editar { $name }
theme-remove = Quitar
theme-remove-named = Quitar { $name }
theme-remove-question = ¿Quitar «{ $name }»?
theme-remove-moves = «{ $file }» se moverá a «removed», en la carpeta de datos del juego.
theme-remove-deletes = «{ $file }» se eliminará de este navegador. Para recuperarlo necesitarás el archivo.
theme-remove-breaks = «{ $name }» se basa en él y dejará de funcionar.
theme-removed = Se quitó el tema.
theme-changed-since = Se cambió fuera del editor, así que ese paso ya no se puede deshacer.
theme-kept-beside = Este tema también se cambió en otro lugar. Esa versión se conserva como «{ $file }».
theme-not-removed = No se pudo quitar el tema: { $cause }
interface-scale = Tamaño de la interfaz
reduced-motion = Reducir el movimiento
hover = Iluminar la casilla bajo el puntero
mark-reach = Marcar las casillas que cuenta un número
mark-reach-never = Nunca
mark-reach-when-far = Si están lejos
mark-reach-always = Siempre
fixed-tile-size = Casillas de tamaño fijo
shape = Forma
shape-hex-detail = Hexágonos: un número cuenta los seis que lo tocan.
shape-knight-detail = Caballo: un número cuenta las casillas a un salto de caballo.
shape-cross-detail = Cruz: un número cuenta dos casillas arriba, abajo y a cada lado.
shape-wrap-detail = Cada borde se une con el opuesto.
tile-size = Tamaño de casilla
tiles-fit = Ahora las casillas se ajustan a la ventana
tiles-fit-up-to = Ahora las casillas se ajustan a la ventana, hasta { $number } px
volume = Volumen
muted = Silenciar
music = Música
music-none = Este tema no tiene
music-volume = Volumen de la música
first-click = Primer clic
first-click-detail = La primera casilla nunca es una mina
first-click-opening = Abre una zona
first-click-safe = Solo es seguro
question-marks = Interrogaciones
question-marks-detail = El clic derecho pasa de bandera a «?»
question-marks-by-finger = Un toque largo pasa de bandera a «?»
left-click-chords = Acorde con clic en un número
mine-marks = Marcas de mina
mine-marks-detail = El clic derecho pasa de bandera a mina
mine-marks-by-finger = Un toque largo pasa de bandera a mina
settings-comforts = Comodidades
flag-by-number = Banderas rápidas
flag-by-number-detail = Haz clic en un número o tócalo para marcar sus minas, si no le quedan otras casillas alrededor
dim-numbers = Atenuar números completos
dim-numbers-detail = Y enmarcar los que tengan banderas de más
count-down = Descontar banderas
count-down-detail = Cada número muestra las que le faltan
comforts-are-noted = Tus tiempos siguen contando, con una nota de las comodidades usadas.
vibration = Vibración
vibration-detail = Al poner una bandera y al perder
settings-speed = Juego rápido
desk = Mesa de speedrun
desk-detail = El tema Clásico, casillas pequeñas y todo lo de abajo ajustado para la velocidad
hints-in-play = Pista y Riesgo
hints-in-play-detail = Si los desactivas, ninguna tecla pulsada por error anula un tiempo
small-beginner = Principiante 8×8
small-beginner-detail = Como en las clasificaciones mundiales, en vez de 9×9
hug-board = Ajustar la ventana al tablero
live-measures = Métricas en vivo
live-measures-detail = Junto al tablero. Las que dependen de las minas esperan mientras haya un récord en juego
restart-on-loss = Reiniciar al perder
restart-on-loss-detail = Al instante, sin mostrar el resultado
left-click-chords-detail = Abre a su alrededor si sus minas ya tienen bandera
swap-buttons = Invertir botones del ratón
long-press = Toque largo
keys = Teclas
site = Dirección web del juego
press-a-key = Pulsa una tecla…
key-none = Sin asignar
key-space = Espacio
key-enter = Enter
key-escape = Esc
key-taken = { $key } ya no es una tecla de «{ $command }».
reset-keys = Restablecer las teclas

## What keys do

intent-up = Arriba
intent-down = Abajo
intent-left = Izquierda
intent-right = Derecha
intent-open = Abrir o hacer acorde
intent-flag = Bandera
intent-mine-mark = Marca de mina
intent-question-mark = Interrogación
intent-new-game = Nueva partida
intent-back = Pausa o atrás
intent-hint = Pista
intent-hint-back = Paso anterior de la pista
intent-odds = Riesgo
intent-undo = Deshacer una jugada fatal
intent-pencil = Lápiz
intent-zoom-in = Acercar
intent-zoom-out = Alejar
intent-whole-board = Todo el tablero
intent-mute = Silenciar
intent-full-screen = Pantalla completa

## How to play

guide-goal = Abre todas las casillas que no sean minas. El primer clic siempre es seguro.
guide-numbers = Lee los números
guide-numbers-detail = Un número indica cuántas minas hay en las ocho casillas que lo rodean.
guide-flags = Marca las minas
guide-flags-detail = Un 1 que toca una sola casilla cubierta ya encontró su mina. Márcala con una bandera.
guide-chords = Ve más rápido con acordes
guide-chords-detail = Cuando un número tenga todas sus banderas, haz clic en él para abrir el resto a su alrededor.
guide-mouse = Ratón
guide-mouse-detail = El clic izquierdo abre y el derecho pone bandera. Ambos botones, el central o Mayús+clic hacen un acorde. En un tablero grande, la rueda desplaza y Ctrl+rueda hace zoom.
guide-keyboard = Teclado
guide-keyboard-detail = Muévete con las flechas. Abrir: { $open }. Bandera: { $flag }. Marca de mina: { $mine }. Interrogación: { $question }. Pista: { $hint }. Nueva partida: { $new }. Pausa: { $back }.
guide-touch = Pantalla táctil
guide-touch-detail = Toca para abrir y mantén pulsado para marcar; el selector Abrir / Marcar los invierte. Arrastra para desplazarte y pellizca para hacer zoom.
guide-gamepad = Gamepad
guide-gamepad-detail = Muévete con la cruceta o el stick izquierdo. El botón inferior abre, el izquierdo marca, el superior da una pista y el derecho vuelve atrás. Los gatillos hacen zoom.
guide-stuck = ¿No sabes cómo seguir?
guide-stuck-detail = Cada vez que pulsas Pista, te dice algo más: dónde mirar, cada paso de la demostración y, al final, la jugada. Riesgo muestra el de cada casilla. Si usas cualquiera de los dos, la partida no cuenta para los récords.
guide-figures = 3BV y eficiencia
guide-figures-detail = El 3BV es el mínimo de clics izquierdos para despejar un tablero. El 3BV/s es tu velocidad, y la eficiencia es el 3BV dividido por tus clics.

## For screen readers

face-covered = cubierta
face-flag = bandera
face-mine-mark = marca de mina
face-question = interrogación
face-open = { $mines ->
        [0] vacía
       *[other] { $mines }
    }
say-tile = Fila { $row }, columna { $col }: { $face }.
say-marked = { $tile } Minas restantes: { $left }.
say-opened = { $tile } { $opened ->
        [one] 1 casilla abierta
       *[other] { $opened } casillas abiertas
    }.
say-won = Ganaste en { $seconds ->
        [one] 1 segundo
       *[other] { $seconds } segundos
    }.
say-lost = Pisaste una mina. Fin de la partida.
say-start = Este tablero empieza en la casilla señalada: fila { $row }, columna { $col }.

## Hints: where to look

hint-look = Mira los números { $place }.
hint-look-count = Cuenta las minas y luego mira { $place }.
hint-look-wrong-mark = Revisa tus marcas { $place }.
in-the-circle = dentro del círculo
around-place = cerca de la fila { $row }, columna { $col }
with-pattern = { $words } Patrón: { $pattern }.

## Hints: why

hint-why-satisfied =
    { $number ->
        [0] Un 0 no tiene minas alrededor, así que esta casilla es segura.
        [one] El 1 junto a esta casilla ya toca una mina confirmada, así que sus otras casillas son seguras.
       *[other] El { $number } junto a esta casilla ya toca { $number } minas confirmadas, así que sus otras casillas son seguras.
    }
hint-why-needs-all =
    { $number ->
        [one] El 1 toca una sola casilla cubierta, así que esa casilla es una mina.
       *[other] El { $number } toca solo { $number } casillas cubiertas, así que todas son minas.
    }
hint-why-needs-rest = Descartadas las casillas seguras, el { $number } junto a esta necesita una mina en cada una de las que le quedan.
hint-other-number = el { $number }
hint-same-number = el otro { $number }
hint-why-overlap-safe =
    El { $number } de al lado tiene { $shared ->
        [one] su mina
       *[other] sus { $shared } minas
    } en las casillas que comparte con { $other }, así que las demás son seguras.
hint-why-overlap-mine =
    El { $number } de al lado solo puede compartir { $shared ->
        [one] una mina
       *[other] { $shared } minas
    } con { $other }, así que sus otras casillas son minas.
hint-why-after-certain = Deja aparte lo ya deducido. { $why }
hint-why-several-safe = Con una mina en esta casilla, estos { $clues } números no podrían cumplirse a la vez.
hint-why-several-mine = Sin una mina en esta casilla, estos { $clues } números no podrían cumplirse a la vez.
hint-why-count-safe = Con una mina en esta casilla, estos números no cuadrarían con el total de minas, que es { $mines }.
hint-why-count-mine = Sin una mina en esta casilla, estos números no cuadrarían con el total de minas, que es { $mines }.
hint-why-total-safe = El tablero no tiene minas, así que todas las casillas son seguras.
hint-why-total-mine = Hay tantas minas como casillas cubiertas, así que todas son minas.
hint-why-guess = No hay nada seguro, y esta casilla, con un riesgo del { $risk }, es la mejor apuesta para ganar.
hint-why-estimate = La posición es demasiado compleja para un cálculo exacto, pero esta casilla parece la más segura, con un riesgo aproximado del { $risk }.
hint-why-coin-toss = Ninguna jugada posterior resolverá este 50/50, así que es mejor jugarlo ya.

## Hints: the move

hint-move-safe = Abre la casilla de la fila { $row }, columna { $col }: es segura.
hint-move-wrong-mark = La marca de la fila { $row }, columna { $col } está mal: quítala y abre la casilla.
hint-move-mine = Pon una bandera en la fila { $row }, columna { $col }: es una mina.
hint-move-chord = Haz un acorde en la fila { $row }, columna { $col }: así ahorras clics.
hint-move-guess = Prueba en la fila { $row }, columna { $col }: la probabilidad de mina es del { $risk }.
hint-move-estimate = Prueba en la fila { $row }, columna { $col }: la probabilidad estimada de mina es del { $risk }.
hint-ringed-safe = Abre la casilla señalada: es segura.
hint-ringed-wrong-mark = La marca de la casilla señalada está mal: quítala y abre la casilla.
hint-ringed-mine = Pon una bandera en la casilla señalada: es una mina.
hint-circled-chord = Haz un acorde en el número del círculo: así ahorras clics.
hint-so-mine = Así que la casilla señalada es una mina.
hint-so-safe = Así que la casilla señalada es segura.
hint-too-few-clicks = Quedan muy pocos clics. Reinténtalo, y la pista te mostrará el camino.
hint-next = Paso siguiente
hint-to-last-step = Ir al último paso
hint-close = Cerrar la pista
hint-lesson = Lección: { $pattern }
why = ¿Por qué?

## Hints: the steps of a proof

count-of-mines = { $count ->
        [one] 1 mina
       *[other] { $count } minas
    }
count-of-more-mines = { $count ->
        [one] 1 mina más
       *[other] { $count } minas más
    }
less-found = { $mines } ({ $number } − { $found } ya a la vista)
number-boxed = { $number } del recuadro
number-circled = { $number } del círculo
number-at = { $number } de { $place }
with-numbers = { $words } Números: { $tiles }.
with-neighbors = { $words } Cuenta: { $tiles }.
with-mines = { $words } Minas: { $tiles }.
with-safe = { $words } Seguras: { $tiles }.
with-counter = { $words } Quedan: { $whole } del contador − { $found } en el dibujo = { $left }.
with-total = { $words } Quedan: { $whole } en total − { $found } ya a la vista = { $left }.
step-full = El { $name } ya toca { $mines ->
        [one] su mina
       *[other] sus { $mines } minas
    }, así que sus otras casillas son seguras.
step-needs-all = El { $name } necesita { $needs } y solo le { $tiles ->
        [one] queda 1 casilla, así que esa es una mina.
       *[other] quedan { $tiles } casillas, así que son minas.
    }
step-single-numbers = Si un número tiene justo tantas casillas como minas necesita, todas son minas. Así salen { $found }.
step-overlap-safe = El { $more } necesita { $needs } en casillas que comparte con el { $fewer }. Eso completa el { $filled }: sus otras casillas son seguras.
step-overlap-mine = El { $fewer } solo admite { $shared } en las casillas compartidas. El { $more } necesita { $needs }, así que sus otras casillas son minas.
step-overlap-both = El { $fewer } solo admite { $shared } en las casillas compartidas. El { $more } necesita { $needs }: sus casillas propias son minas; las propias del { $fewer }, seguras.
step-none-left = Ya están todas las minas, así que las demás casillas son seguras.
step-few-left = Estos números necesitan al menos { $needed }, y { $left ->
        [one] queda 1
       *[other] quedan { $left }
    }. Así que las demás casillas son seguras.
step-all-left = { $left ->
        [one] Queda 1 mina y solo 1 casilla, así que esa es la mina.
       *[other] Quedan { $left } minas y solo { $left } casillas, así que todas son minas.
    }
step-many-left = { $left ->
        [one] Queda 1 mina
       *[other] Quedan { $left } minas
    } y estos números admiten { $held } como máximo. { $others ->
        [one] La otra casilla tiene que ser una mina.
       *[other] Las otras { $others } casillas tienen que ser minas.
    }
step-tangled-safe = Con una mina en esta casilla, estos { $clues } números no cuadrarían con el total de minas.
step-tangled-mine = Sin una mina en esta casilla, estos { $clues } números no cuadrarían con el total de minas.
step-suppose-mine = Supón que esta casilla es una mina.
step-suppose-safe = Supón que esta casilla es segura.
step-if-so = En ese caso… { $step }
step-so-safe = { $clash } Así que la supuesta mina es una casilla segura.
step-so-mine = { $clash } Así que la supuesta casilla segura es una mina.
clash-full = Pero entonces el { $name } toca { $mines }, más de la cuenta.
clash-no-room = Pero entonces el { $name } necesita { $needs } y { $tiles ->
        [0] no le queda ninguna casilla
        [one] solo le queda 1 casilla
       *[other] solo le quedan { $tiles } casillas
    }.
clash-overlap = Pero entonces el { $more } necesita { $needs }, y el { $fewer } { $room ->
        [0] no le deja espacio
       *[other] solo le deja espacio para { $room }
    }.
clash-too-many = Pero serían más minas de las que tiene el tablero.
clash-few-left = Pero entonces estos números necesitan al menos { $needed }, y { $left ->
        [0] no queda ninguna
        [one] solo queda 1
       *[other] solo quedan { $left }
    }.
clash-many-left = Pero eso deja { $left } por colocar, y { $room ->
        [0] no queda espacio
       *[other] solo hay espacio para { $room }
    }.
clash-tangled = Pero entonces estos números no pueden cumplirse a la vez.

## Hints: where nothing is safe

guess-needed = Ninguna casilla es del todo segura, así que tienes que adivinar.
guess-coin-toss = Ninguna casilla es del todo segura. Es un auténtico 50/50.
guess-not-found = No se encontró ninguna casilla segura, así que quizá tengas que adivinar.
guess-ringed = Prueba la casilla señalada. { $why }
guess-at = Prueba en la fila { $row }, columna { $col }. { $why }
guess-safest = Su riesgo es del { $risk }, y no hay otra más segura.
guess-unavoidable = Su riesgo es del { $risk }. Ningún número posterior la aclarará, así que es mejor jugarla ya.
guess-telling = Su riesgo es del { $risk }. El de otra es solo del { $least }, pero es más probable que el número de esta te deje avanzar.
guess-wins-most = Su riesgo es del { $risk } y, de todas las formas de terminar, esta es la que más veces gana.

## Patterns

pattern-one-number = Un número
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-reduced-1-1 = 1-1 reducido
pattern-reduced-1-2 = 1-2 reducido
pattern-reduced-1-2-1 = 1-2-1 reducido
pattern-reduced-1-2-2-1 = 1-2-2-1 reducido
pattern-corner = Esquina
pattern-hole = Hueco
pattern-overlap = Intersección
pattern-chain = Cadena
pattern-suppose = Suposición
pattern-mine-count = Contar minas
pattern = Patrón

## Learn

learn = Aprender
offer-tutorial = ¿Primera vez? Aprende en un minuto
shape-lesson = Apréndela en un minuto
shape-lesson-offer = ¿Primera vez con esta forma?
decline-tutorial = Sin tutorial, gracias
course = Curso
practice = Práctica
practise = Practicar
start-course = Empezar: { $title }
go-on-with = Siguiente: { $title }
lessons-done = Lecciones hechas: { $done } de { $lessons }. Hazlas en el orden que quieras.
practice-patterns = Posiciones sin fin, por patrón
your-weakest = Tu punto débil
drills = Tus propios errores
drills-detail = Cada apuesta innecesaria y cada error de tus partidas vuelve aquí, cada vez menos, hasta que lo domines.
drills-due = { $count ->
        [one] 1 pendiente
       *[other] { $count } pendientes
    }
drills-due-now = Pendientes
drills-waiting = Para después
drills-known = Dominados
start-drills = Empezar el repaso
drills-done = No quedan repasos pendientes.
studying-games = Revisando tus partidas… { $count ->
        [one] Falta 1.
       *[other] Faltan { $count }.
    }
next = Siguiente
skip = Saltar
done = Listo
previous-page = Página anterior
next-lesson = Siguiente lección
more-lessons = Más lecciones
back-to-game = Volver a la partida
solved = Resueltas
clicks-left = Clics restantes
task-look = Prueba el tablero y luego continúa.
task-open-one = Abre una casilla que sea segura sin duda.
task-open-all = Abre todas las casillas seguras que se deducen de estos números.
task-flag-all = Marca todas las minas que se deducen de estos números.
task-clear = Despeja el tablero sin adivinar.
task-clear-within = Despeja el tablero en { $clicks ->
        [one] 1 clic
       *[other] { $clicks } clics
    }, sin adivinar.
task-guess = Ninguna casilla es del todo segura. Elige la mejor apuesta.
task-drill-safe = La jugada en la casilla del círculo salió mal. Encuentra una casilla segura.
task-drill-mine = La jugada en la casilla del círculo abrió una mina que los números demuestran. Ponle una bandera.
tiles-to-find = { $count ->
        [one] Falta 1.
       *[other] Faltan { $count }.
    }
answer-right = Correcto.
answer-best-guess = Esa es la mejor apuesta: su riesgo es del { $risk }. Ahora cada casilla muestra el suyo.
answer-out-of-clicks = Ese era el último clic. Hay un camino más corto.
answer-may-be-mine = Esa casilla puede ser una mina: las minas que ves cuadran con todos los números. Su riesgo es del { $risk }.
answer-may-be-safe = Esa casilla no tiene por qué ser una mina: las que ves cuadran con todos los números sin ella.
answer-is-mine = Esa casilla es una mina sin duda. No pasa nada: prueba otra.
answer-flag-it = Es una mina, así que lleva bandera. { $flag }
answer-is-safe = Esa casilla no puede ser una mina. Así es como podrían estar las minas.
answer-reveal-it = Es segura, así que no lleva bandera. { $open }
answer-better-guess = { $words } Hay una apuesta mejor.
this-lesson-done = Terminaste esta lección.
tutorial-done = Ya sabes lo suficiente para ganar una partida.
course-done = Esa era la última lección. Te espera el nivel Experto.
to-open-click = Haz clic en una casilla para abrirla.
to-open-right-click = Haz clic derecho en una casilla para abrirla.
to-open-tap = Toca una casilla para abrirla.
to-open-key = Muévete con las flechas y abre con { $keys }.
to-open-gamepad = Muévete con la cruceta y abre con el botón inferior.
to-flag-click = Haz clic en una casilla para marcarla.
to-flag-right-click = Haz clic derecho en una casilla para marcarla.
to-flag-hold = Mantén pulsada una casilla para marcarla.
to-flag-key = Ve a una casilla y márcala con { $keys }.
to-flag-gamepad = Ve a una casilla y márcala con el botón izquierdo.
to-chord-click = Para el acorde, haz clic en un número.
to-chord-both-buttons = Para el acorde, pulsa ambos botones sobre un número.
to-chord-tap = Para el acorde, toca un número.
to-chord-key = Ve a un número y haz el acorde con { $keys }.
to-chord-gamepad = Ve a un número y haz el acorde con el botón inferior.

## Lesson files

fault-on-line = Línea { $line }: { $cause }
fault-too-long = Una lección tiene como máximo { $pages } páginas y { $kibibytes } KiB.
fault-no-title = Una lección empieza con «lesson:» y su título.
fault-no-page = La lección no tiene páginas. Empieza una con show:, open:, open-all:, flag:, clear: o guess:.
fault-unexpected = «{ $text }» no va aquí.
fault-not-a-count = «{ $text }» no es un número entero.
fault-no-board = Esta página no tiene tablero.
fault-not-a-tile = «{ $text }» no es una casilla. Usa de 0 a 8, un punto, *, F, M o S, y escribe el texto de cada página en una sola línea.
fault-ragged = La longitud de esta fila es { $found }, y la de la primera, { $expected }.
fault-too-large = El tablero de una lección tiene como máximo { $max } filas y columnas.
fault-wrong-number = El número de la columna { $col } no cuadra con las minas que lo rodean.
fault-beside-zero = El 0 de la columna { $col } toca una casilla cubierta que ya habría abierto.
fault-unproven = La casilla de la columna { $col } no se deduce de los números.
fault-no-answer = Esta página no tiene ninguna respuesta que se deduzca de los números.
fault-too-tangled = Los tableros hasta aquí son demasiado complejos para comprobarlos. Hazlos más pequeños o divide la lección.
fault-no-need-to-guess = Aquí hay una casilla segura, así que no hace falta adivinar.
fault-too-few-clicks = No se encontró forma de ganar con este número de clics: { $clicks }.
fault-other-idea = Aquí la forma más simple de avanzar es «{ $idea }», no la idea de la lección.

## Impossible positions

contradiction-number = Ninguna distribución de minas cuadra con el número de la fila { $row }, columna { $col } y los que lo rodean.
contradiction-total = Ninguna distribución cuadra con estos números si el total de minas es { $mines }.

## No-guess boards

no-guess-not-found = No se encontró un tablero sin adivinar con esas opciones. Prueba con menos minas, otra dificultad o un tablero normal.
grade-easy = Fácil
grade-medium = Medio
grade-hard = Difícil

## Records

mode-classic = Normal
mode-fair = Justo
mode-strict = Estricto
mode-classic-detail = Quizá tengas que adivinar, y pierdas.
mode-fair-detail = Si tienes que adivinar, aciertas.
mode-strict-detail = Si adivinas sin necesidad, pierdes.
rules-too-large = Los modos Justo y Estricto admiten tableros de hasta { $most } casillas, y este tiene { $tiles }.
rules-set-aside = Justo y Estricto se desactivan en tableros de más de { $most } casillas.
too-tangled-to-rule = Esta posición es demasiado compleja para calcularla, así que la jugada se hizo con las minas tal como estaban.
fair-guess = Ninguna casilla es del todo segura. En modo Justo, cualquiera que pueda serlo lo será.
fair-guess-ringed = Abre, por ejemplo, la casilla señalada.
fair-guess-by-place = Abre, por ejemplo, la de la fila { $row }, columna { $col }.
console-missed = Antes de esa jugada había otra casilla segura:
mode-daily = Reto diario
verdict-proven = Deducción
verdict-forced-guess = Apuesta forzada
verdict-needless-guess = Apuesta innecesaria
verdict-blunder = Error
record-damaged = Esta partida guardada está dañada o incompleta.
record-newer = Esta partida se guardó con una versión más reciente de Buscaminas (formato { $version }). Actualiza el juego para abrirla.

## Storage

storage-unavailable = No se puede usar el almacenamiento ({ $cause }). Puedes seguir jugando, pero lo que no se guarde se perderá al cerrar el juego.
storage-full = El almacenamiento está lleno. Puedes seguir jugando, pero lo nuevo se perderá al cerrar el juego si no liberas espacio o lo exportas.
storage-is-full = Almacenamiento lleno
storage-has-room = Vuelve a haber espacio y ya se guardó todo.
storage-may-not-last = Un navegador puede olvidar tus récords: Safari lo hace tras una semana sin visitas, y una app instalada puede empezar sin ellos. Exporta para tener una copia.
storage-may-not-last-in-frame = Dentro de la página de otro sitio, un navegador puede olvidar tus récords al cerrarse, como hace Safari. Exporta para tener una copia.
storage-newer = { $file } es de una versión más reciente de Buscaminas y se deja como está. Actualiza el juego para usarlo.
storage-damaged = { $file } está dañado y no se cargó. Se conserva como { $copy }.
storage-damaged-settings = No se pudo leer la línea { $line } de settings.toml. Los demás ajustes se cargaron, y el archivo se conserva como { $copy }.
settings-unknown-key = settings.toml: «{ $key }» no es un ajuste y se omitió.
settings-unknown-value = settings.toml: «{ $value }» no es un valor de «{ $key }» y se omitió.
storage-damaged-history = Parte de { $file } está dañada y se conserva en { $copy }. El resto se cargó.
storage-restored =
    { $count ->
        [one] Faltaba una partida en Récords y se recuperó a partir de su repetición.
       *[other] Faltaban { $count } partidas en Récords y se recuperaron a partir de sus repeticiones.
    }
storage-no-replay = La repetición de esta partida ya no está disponible.
storage-importing = Importando
storage-exporting = Exportando
storage-deleting = Eliminando repeticiones
storage-deleted = Repeticiones eliminadas: { $count }.
storage-export-left-out = { $file } quedó fuera de la exportación: no se puede leer, supera los 256 MiB o enlaza a algo fuera de su tema.
storage-imported =
    Importación lista: { $count ->
        [0] ninguna partida nueva
        [one] una partida nueva
       *[other] { $count } partidas nuevas
    } en Récords, { $saves ->
        [0] ninguna
        [one] una
       *[other] { $saves }
    } en curso y { $themes ->
        [0] ningún tema
        [one] un tema
       *[other] { $themes } temas
    }.
storage-import-unreadable =
    { $count ->
        [one] Se omitió un archivo de la exportación, dañado
       *[other] Se omitieron { $count } archivos de la exportación, dañados
    } o de una versión más reciente.
storage-imported-replays = Repeticiones recuperadas: { $count }.
storage-collected = Repeticiones añadidas a la colección de Récords: { $count }. Ya estaban: { $known }.
storage-collected-unreadable = Archivos omitidos por no ser repeticiones válidas: { $count }.
storage-import-full = El almacenamiento está lleno y la importación se detuvo. Partidas añadidas: { $count }. Archivos sin guardar: { $left }. Libera espacio e importa de nuevo.
storage-import-failed = No se puede usar el almacenamiento ({ $cause }) y la importación se detuvo. Partidas añadidas: { $count }. Archivos sin guardar: { $left }.
storage-import-cut-short = El juego se cerró antes de terminar una importación. Importa el archivo de nuevo para añadir el resto.
storage-import-damaged = Esta exportación está dañada o incompleta. No se importó nada.
storage-import-newer = Esta exportación es de una versión más reciente de Buscaminas. Actualiza el juego para importarla.
storage-import-too-large = Esta exportación contiene más de { $mebibytes } MiB. No se importó nada.

## Language files

open-language = Abrir un archivo de idioma…
language-added = Se agregó { $file } a los idiomas.
language-replace-question = Ya tienes otro { $file }. ¿Quieres reemplazarlo por este?
language-replace = Reemplazar
language-not-imported = La exportación tiene otro { $file }. Se conserva el tuyo.
language-remove = Quitar { $file }
language-removed = Se quitó { $file }.
language-unreachable = No se pudo descargar el idioma. Revisa la conexión y vuelve a elegirlo. Si sigue fallando, recarga la página.
language-bad-name = Un archivo de idioma lleva por nombre la etiqueta de su idioma, como it.ftl o pt-PT.ftl.
language-no-messages = No contiene ningún mensaje de este juego.
language-syntax = Esto no se puede leer como mensaje y se omitió.
language-too-long = Con todo lo que cita, esto es demasiado largo y se omitió.
language-unknown-message = «{ $id }» no es un mensaje de este juego y se omitió.
language-unknown-placeholder = «{ $id }» no tiene nada llamado «{ $name }» y se omitió.

## Themes

theme-name-dark = Oscuro
theme-name-light = Claro
theme-name-classic = Clásico
theme-name-contrast = Alto contraste
theme-name-meadow = Pradera
theme-name-night-sea = Mar nocturno

## Theme editor

editor-colors = Colores
editor-pictures = Imágenes
editor-sounds = Sonidos
editor-share = Compartir
editor-tiles = Casillas
editor-numbers = Números
editor-marks = Marcas y minas
editor-interface = Alrededor del tablero
editor-code = Código de color
editor-code-detail = Escríbelo así: #4cc2a5
editor-hue = Tono
editor-saturation = Saturación
editor-lightness = Luminosidad
editor-opacity = Opacidad
editor-pictures-detail = PNG, JPEG, WebP, GIF o BMP. A una casilla le va bien un cuadrado de 192 píxeles.
editor-sounds-detail = MP3, FLAC, M4A, Ogg Vorbis o WAV, de hasta 10 segundos. La música puede ser una canción entera.
editor-replace = Cambiar: { $name }
editor-replace-short = Cambiar…
editor-hear = Escuchar: { $name }
editor-awaited = Elige un archivo o suéltalo aquí
editor-name = Nombre
editor-author = Autor
editor-license = Licencia
editor-export = Exportar como zip
editor-folder = Abrir su carpeta
editor-no-warnings = Todo se lee bien.
editor-more-warnings = Y { $count } más, en Compartir.
part-covered = Casilla cubierta
part-pressed = Casilla pulsada
part-open = Casilla abierta
part-number = Número { $number }
part-flag = Bandera
part-mine-mark = Marca de mina
part-question = Interrogación
part-mine = Mina
part-exploded = Casilla detonada
part-wrong-flag = Bandera errónea
part-background = Fondo
part-frame = Marco
part-logo = Logo
part-hex-covered = Hexágono cubierto
part-hex-pressed = Hexágono pulsado
part-hex-open = Hexágono abierto
part-faces = Caritas
part-digits = Dígitos
part-flag-frames = Animación de bandera
part-explosion-frames = Explosión
part-win-particles = Partículas de victoria
part-loss-particles = Partículas de derrota
color-background = Fondo
color-frame = Marco
color-hover = Bajo el puntero
color-panel = Tarjetas
color-control = Botones
color-outline = Contornos
color-text = Texto
color-text-muted = Leyendas
color-accent = Énfasis
color-on-accent = Texto sobre énfasis
color-danger = Peligro
color-success = Éxito
color-warning = Aviso
sound-reveal = Se abre una casilla
sound-cascade = Se abre una zona
sound-mark = Se pone una marca
sound-unmark = Se quita una marca
sound-chord = Acorde
sound-hint = Pista
sound-loss = Derrota
sound-win = Victoria
sound-button = Botón
sound-music = Música

## Themes that do not load

theme-unknown = No hay ningún tema llamado «{ $name }». Los temas son: { $known }.
theme-circle = Estos temas se basan unos en otros en círculo: { $circle }.
theme-not-found = No existe ese archivo o carpeta.
theme-unreadable = No se puede leer: { $detail }
theme-edit-by-hand = Su theme.toml tiene un error o una estructura que el editor no puede ampliar. Cámbialo en un editor de texto.
theme-not-fetched = Aún no se ha descargado. Elígelo una vez.
theme-unreachable = No se pudo descargar el tema. Revisa la conexión y vuelve a elegirlo. Si sigue fallando, recarga la página.
theme-not-a-file = Este no es un archivo normal.
theme-not-a-theme = Un tema es una carpeta, un archivo zip o un skin de Minesweeper X en BMP o PNG. Esto no es nada de eso.
theme-not-a-skin = Un skin de Minesweeper X mide 144×122 píxeles, o más con las mismas proporciones. Esta imagen mide { $width }×{ $height }.
theme-no-manifest = No contiene ningún theme.toml.
theme-missing-file = El tema no tiene el archivo «{ $path }».
theme-outside = «{ $path }» apunta fuera de la carpeta del tema. Copia el archivo a la carpeta e indica su ruta desde ahí.
theme-huge-file = El archivo ocupa más de { $max } MiB.
theme-huge-archive = Descomprimido, el tema ocupa más de { $max } MiB.
theme-huge-picture = La imagen mide { $width }×{ $height } píxeles. El límite es { $max } por lado.
theme-bad-archive = El archivo zip está dañado, tiene contraseña o usa un método de compresión poco común.
theme-bad-picture = No es una imagen PNG, JPEG, WebP, GIF o BMP, o está dañada.
theme-other-picture = Este archivo es { $format }. Guarda la imagen como PNG, JPEG, WebP, GIF o BMP.
theme-bad-sound = No es un sonido MP3, FLAC, M4A, Ogg Vorbis o WAV, o está vacío o dañado.
theme-other-sound = Este archivo es { $format }. Guarda el sonido como MP3, FLAC, M4A, Ogg Vorbis o WAV.
theme-bad-font = Esta no es una fuente TrueType u OpenType con letras latinas, o está dañada.
theme-uneven-strip = Esta imagen contiene { $cells } celdas iguales en fila, así que su ancho debe ser divisible por { $cells }. Mide { $width }×{ $height } píxeles.
theme-uneven-sequence = Esta imagen contiene hasta { $max } celdas cuadradas en fila, así que su ancho debe ser de 1 a { $max } veces su alto. Mide { $width }×{ $height } píxeles.
theme-long-sound = El sonido dura más de { $max } segundos.
theme-syntax = Escribe cada ajuste una sola vez, como clave = "valor", con las comillas ({ $detail }).
theme-key-too-long = Esta clave tiene demasiados puntos.
theme-no-version = El archivo debe empezar con la línea: version = { $version }
theme-newer = El tema usa la versión { $found } del formato, y este juego lee hasta la { $version }. Actualiza el juego.
theme-unknown-key = «{ $key }» no es una clave conocida. Aquí las claves son: { $known }.
theme-wants-section = «{ $key }» es un encabezado. Escríbelo como [{ $key }], en una línea aparte.
theme-wants-text = «{ $key }» lleva texto entre comillas.
theme-wants-color = «{ $key }» lleva un color como "#4cc2a5".
theme-wants-number = «{ $key }» lleva un número entero de 0 a { $max }.
theme-wants-switch = «{ $key }» lleva true o false, sin comillas.
theme-wants-picture = «{ $key }» necesita una imagen. Indica una o borra la línea.
theme-wants-fewer = «{ $key }» indica demasiados archivos. El límite es { $max }.

## Themes that could be better

theme-not-utf8 = Algunos caracteres no se pueden leer. Guarda el archivo como UTF-8.
theme-faint-text = El contraste de «{ $ink }» sobre «{ $ground }» es { $ratio }:1. El texto necesita { $min }:1.
theme-faint-number = El contraste del número { $number } sobre su casilla es { $ratio }:1. Los números necesitan { $min }:1.
theme-same-tiles = Cuesta distinguir las casillas cubiertas de las abiertas.
theme-faint-flag = Cuesta distinguir la bandera de su casilla.
theme-same-numbers = Los números { $first } y { $second } tienen casi el mismo color.
theme-merging-numbers = Los colores de los números { $first } y { $second } se confunden para quienes tienen { $kind }.
theme-protanopia = ceguera al rojo (protanopía)
theme-deuteranopia = ceguera al verde (deuteranopía)
theme-tritanopia = ceguera al azul (tritanopía)

## The theme command

help-theme = Lista, crea, comprueba y empaqueta temas
help-theme-list = Lista los temas incluidos y los tuyos
help-theme-new = Crea un tema propio en la carpeta de datos
help-theme-check = Busca los errores de un tema y lo que cueste leer
help-theme-pack = Guarda un tema como zip, para compartirlo
help-arg-from = El tema que se copia; por defecto, dark
help-arg-zip = Dónde guardarlo; por defecto, NAME.zip
help-arg-theme-name = El nombre del tema y de su carpeta
theme-row = { $name }  { $about }
theme-error = error: { $problem }
theme-bad-name = «{ $name }» no sirve como nombre de tema. Usa hasta { $max } letras, dígitos, espacios, - y _, empieza por una letra o un dígito y evita los nombres reservados de Windows.
theme-taken = Ya hay un tema llamado «{ $name }». Elige otro nombre.
theme-zip-exists = { $file } ya existe. Para reemplazarlo o crear otro, indica el nombre con --out.
theme-cannot-create = No se puede crear { $folder }: { $detail }
theme-created = Se creó { $folder }
theme-next-step = Elige «{ $name }» en Ajustes > Tema y luego modifica los archivos de esa carpeta. El juego muestra cada cambio en cuanto lo guardas.
theme-failed = «{ $name }» tiene { $errors ->
        [one] 1 error
       *[other] { $errors } errores
    } y no se cargará.
theme-passed = «{ $name }» no tiene { $warnings ->
        [0] errores ni avisos
        [one] errores, pero sí 1 aviso
       *[other] errores, pero sí { $warnings } avisos
    }.

## Files and the clipboard

file-problem = { $file }: { $cause }
file-problem-on-line = { $file }, línea { $line }: { $cause }
file-over-kib = El archivo ocupa más de { $max } KiB.
file-unwritable = No se puede modificar: { $detail }
platform-too-large = «{ $name }» es demasiado grande para abrirlo. El límite es { $max } MiB.
platform-too-many-files = «{ $name }» contiene más de { $max } archivos, demasiados para un tema.
platform-no-file-manager = No se pudo iniciar un gestor de archivos. La carpeta es { $path }
platform-unreadable = No se pudo leer «{ $name }»: { $cause }
platform-no-file-dialog = Este escritorio no tiene selector de archivos. Arrastra el archivo a la ventana o indícalo en la línea de comandos.
platform-no-file-dialog-or-drop = Este escritorio no tiene selector de archivos. Indica el archivo en la línea de comandos.
platform-saved = Se guardó como { $path }
platform-not-saved = No se pudo guardar { $path }: { $cause }
platform-clipboard-empty = El portapapeles no contiene texto ni imagen.
platform-clipboard-failed = No se pudo leer el portapapeles: { $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = Buscaminas con tableros sin adivinar, pistas razonadas y repeticiones.
page-loading = Cargando…
page-starting = Iniciando…
page-reload = Recargar
page-no-script = Este juego necesita JavaScript. Actívalo y recarga la página.
page-no-webgl = Este juego necesita WebGL2
page-no-webgl-advice = Activa la aceleración por hardware en los ajustes del navegador o prueba con uno más reciente.
page-no-wasm = Este navegador no puede ejecutar el juego
page-no-wasm-advice = Hace falta un navegador reciente con WebAssembly activado.
page-download-failed = No se pudo descargar el juego
page-download-failed-advice = Revisa tu conexión y vuelve a intentarlo.
page-crashed = El juego se detuvo
page-crashed-advice = Algo salió mal. Recarga para seguir desde lo último que se guardó.
page-graphics-lost = El navegador reinició sus gráficos
page-graphics-lost-advice = Recarga para seguir desde lo último que se guardó.
page-open-title = Abre un tablero, repetición, lección, tema o idioma
page-open = Elegir un archivo
page-copy-title = Copia este texto
page-copy = Copiar
page-share = Enviar
page-cancel = Cancelar

## Board and replay files

file-empty = El archivo está vacío.
file-too-long = El archivo ocupa más de { $limit } MiB, el máximo que se puede abrir.
file-unrecognized = Esto no es un código de tablero, un tablero en texto ni un archivo MBF, ABF, AVF, MVF, RMV, EVF o RAWVF completo. Puede estar dañado o tener un formato no compatible.
file-picture = Esto es una imagen. Para leer una posición en ella, ábrela en la ventana o pásala a «minesweeper analyze».
file-is-position = Esto es una posición, que no indica dónde están las minas. Pásala a «minesweeper analyze» o ábrela en la ventana.
file-is-board = Esto es un tablero con sus minas, no una posición. Pásalo a «minesweeper inspect» o juégalo.
file-is-replay = Esto es una repetición, no una posición. Pásala a «minesweeper review» o «minesweeper inspect», o reprodúcela.
file-is-finished-game = Esta partida ya terminó, así que no hay nada que analizar. Usa una línea o un guardado anterior.
link-without-board = Este enlace no contiene un tablero, y no se descarga nada de él. Guarda el tablero desde esa página y abre el archivo.
tatham-seed-only = Esta partida de Mines de Simon Tatham aún no tiene minas. Haz un clic allí y luego copia su ID de partida desde Game > Specific.
tatham-other-puzzle = Esta es una partida guardada de otro juego de Simon Tatham. Solo se puede abrir Mines.
unwritable-not-started = No se ha abierto ninguna casilla, así que no hay repetición que guardar.
unwritable-too-large = EVF admite tableros de hasta 255x255, y este es de { $size }. Usa RAWVF.
unwritable-too-long = Esta partida tiene demasiados eventos para ese formato.
file-damaged = No se puede leer este archivo { $format }. { $cause }
file-truncated = Termina antes de tiempo.
file-version = Su versión, { $version }, no es compatible.
file-other-rules = Su partida se jugó con otras reglas.
file-mines = Falta una mina, está repetida o queda fuera del tablero.
file-event = Tiene un evento desconocido, con código { $code }.
file-too-many-events = Tiene más de { $max } eventos.
file-field = Su campo { $field } falta o es incorrecto.
file-line = La línea { $line } está dañada.
file-too-large-for-mbf = MBF admite tableros de hasta 255x255, no de { $size }.
code-mistyped = Este código está mal escrito o incompleto. Vuelve a copiarlo entero.
code-newer = Este código está mal escrito o es de una versión más reciente del juego.
grid-ragged =
    La línea { $line } tiene { $found ->
        [one] 1 casilla
       *[other] { $found } casillas
    }, pero las demás filas tienen { $expected }.
grid-not-a-board-tile = Línea { $line }, casilla { $col }: «{ $character }» no es una casilla. Usa * para una mina y . para una casilla segura.
grid-not-a-position-tile = Línea { $line }, casilla { $col }: «{ $character }» no es una casilla de una posición. Usa de 0 a 8 para una casilla abierta y . para una cubierta.
grid-header-size = La línea { $line } dice que la cuadrícula es de { $stated }, pero es de { $found }.
grid-header-mines = La línea { $line } dice que el número de minas es { $stated }, pero el tablero tiene { $found }.
grid-too-many-rows = La cuadrícula tiene más de { $max } filas, el máximo para un tablero.
grid-no-mines = El tablero no tiene minas. Escribe cada una como *.
grid-no-position = Aquí no hay ninguna posición. Escribe una fila por línea, con un número de 0 a 8 para una casilla abierta y . para una cubierta.
grid-no-mine-total = La posición no indica cuántas minas tiene. Agrega --mines N o una primera línea como 30x16x99.
grid-ruled-line = La línea { $line } puede ser una fila o un separador. Bórrala o escribe sus casillas seguras como puntos.
grid-column-numbers = La línea { $line } puede ser una fila o los números de las columnas. Bórrala o agrega una primera línea con el ancho, el alto y las minas, como 30x16x99.
grid-row-numbers = Desde la línea { $line }, los dígitos del borde pueden ser casillas o los números de las filas. Bórralos o agrega una primera línea con el ancho, el alto y las minas, como 30x16x99.
grid-empty-cell = La línea { $line } tiene una celda vacía que puede ser una casilla o no. Escribe todas las casillas, con 0 para las vacías.
grid-sign = La línea { $line } tiene un signo que puede ser una casilla vacía o tapada: los números encajan con ambas. Escribe 0 en cada casilla vacía y F en cada bandera.
grid-crowded-cell = La línea { $line } tiene una celda con un número de más de un carácter. Escribe un solo carácter por casilla.
grid-gap = La línea { $line } puede continuar la cuadrícula de arriba o empezar otra. Borra la línea en blanco que las separa o pon un título sobre la segunda.
grid-second = En la línea { $line } empieza un segundo tablero. Usa un solo tablero cada vez.
grid-too-many = Un archivo admite { $max } cuadrículas, y en la línea { $line } empieza otra.
puzzle-fault-unrecognized = Esto no es el archivo, el código ni el enlace de un puzle, ni un nivel de Hexcells o Tametsi.
puzzle-fault-too-many = Un archivo o un texto pegado admite como máximo { $max } puzles.
puzzle-fault-too-large = Un puzle tiene como máximo { $max } filas y columnas.
puzzle-fault-too-many-areas = Un puzle tiene como máximo { $max } zonas.
puzzle-fault-newer = El formato de este puzle es demasiado reciente para esta versión del juego.
puzzle-fault-malformed = Aquí hay algo mal escrito, incompleto o repetido.
puzzle-fault-not-a-tile = «{ $text }» no es una casilla, o no puede ir aquí.
puzzle-fault-ragged = La longitud de esta fila es { $found }, pero debería ser { $expected }.
puzzle-fault-rows = El número de filas es { $found }, pero debería ser { $expected }.
puzzle-fault-no-board = Este puzle no tiene tablero.
puzzle-fault-misplaced-clue = Este indicio no cabe en el tablero, o el lugar de su número está ocupado.
puzzle-fault-false-run = Un indicio de aquí se equivoca sobre si sus minas están juntas.
puzzle-fault-off-grid = No se puede abrir este nivel: sus casillas no forman una sola cuadrícula de cuadrados o hexágonos.
puzzle-fault-other-neighbors = No se puede abrir este nivel: un número de aquí cuenta casillas distintas de las que contaría en cualquier forma de este juego.

## Options, as flags and in the page's address

option-not-one-of = «{ $text }» no es un valor válido. Puedes usar: { $choices }.
option-not-a-size = «{ $text }» no es un tamaño. Escribe el ancho y el alto, como 30x16.
option-not-a-date = «{ $text }» no es una fecha. Escribe el año, el mes y el día, como 2026-12-31.
option-not-a-tile = «{ $text }» no es una casilla. Escribe la fila y la columna, como 3,4.
option-not-a-number = «{ $text }» no es un número entero de { $min } a { $max }.
option-generator = No hay un generador «{ $text }» en esta versión del juego. El más reciente es { $newest }.
option-level-or-size = Indica un nivel, o bien un tamaño y un número de minas.
option-in-address = El parámetro «{ $key }» del enlace es incorrecto. { $cause }

## Command line: errors

cli-error = error: { $cause }
cli-warning = aviso: { $problem }
cli-in-file = { $file }: { $cause }
cli-standard-input = entrada estándar
cli-no-such-file = No existe ese archivo.
cli-is-a-folder = Esto es una carpeta, no un archivo.
cli-cannot-read = No se puede leer: { $cause }
cli-cannot-write = No se puede escribir la salida: { $cause }
cli-no-mines-yet = Esta partida aún no tiene minas: no se abrió ninguna casilla.
cli-is-puzzle = Esto es un puzle. Pásalo a «minesweeper puzzle solve» o ábrelo en la ventana.
cli-no-such-row = No existe la fila { $number }. Las filas van de 1 a { $max }.
cli-no-such-column = No existe la columna { $number }. Las columnas van de 1 a { $max }.
usage-see-help = Para ver cómo se usa, agrega --help.
usage-value = { $option }: { $cause }
usage-no-value = { $option } necesita un valor.
usage-takes-no-value = { $option } no lleva valor.
usage-unexpected = No se esperaba «{ $text }» aquí.
usage-unknown-command = «{ $text }» no es un comando, un archivo ni un código de tablero.
usage-repeated = { $option } aparece más de una vez.
usage-conflict = { $option } no se puede usar con { $other }.
usage-missing = También hace falta: { $option }
usage-missing-command = Aquí hace falta un comando.
usage-not-text = Un argumento no es Unicode válido.
usage-suggestion = { $problem } ¿Quisiste decir { $suggestion }?
usage-options-before-command = Escribe primero el comando y después sus opciones, así: minesweeper console --level expert

## Command line: help

help = Buscaminas. Sin ningún comando, abre la ventana del juego.
help-console = Juega en la terminal
help-generate = Genera tableros nuevos
help-inspect = Muestra qué contiene un tablero, una repetición o un código
help-convert = Convierte un tablero o una repetición a otro formato
help-analyze = Calcula la probabilidad de mina de cada casilla y la mejor jugada
help-puzzle = Genera posiciones para practicar un patrón
help-puzzle-make = Genera puzles nuevos que se resuelven solo con lógica
help-puzzle-solve = Indica si un puzle se resuelve con lógica, y su dificultad
help-puzzle-campaign = Muestra los puzles incluidos
help-review = Evalúa cada jugada de una repetición
help-autoplay = Deja jugar al solucionador y cuenta sus victorias
help-completions = Genera el script de autocompletado de un shell
help-help = Muestra la ayuda de un comando
help-heading-usage = Uso:
help-heading-commands = Comandos
help-heading-arguments = Argumentos
help-heading-options = Opciones
help-heading-game = Tablero
help-heading-general = General
help-heading-examples = Ejemplos
help-arg-level = beginner (por defecto), intermediate, expert o evil
help-arg-size = Ancho y alto, de 2x2 a 1000x1000
help-arg-mines = Minas, en cantidad o como porcentaje de las casillas
help-arg-shape = square (por defecto), hex, knight o cross
help-arg-wrap = El borde izquierdo se une al derecho, y el superior al inferior
help-arg-board = Usa el tablero de un archivo o de un código, tal cual
help-arg-seed = Con las mismas opciones, semilla y primer clic sale el mismo tablero
help-arg-first-click = opening (por defecto) despeja también las casillas vecinas; safe, solo esa
help-arg-no-guess = Un tablero que se resuelve solo con lógica
help-arg-grade = Un tablero sin adivinar de dificultad easy, medium o hard
help-arg-fair = Mientras no haya una casilla segura, toda apuesta acierta
help-arg-strict = Mientras haya una casilla segura, toda apuesta es una mina
help-arg-three-bv = Un tablero con el 3BV en este rango, para practicar
help-arg-player-name = El nombre del jugador, en lugar del que tiene la repetición
help-arg-duel = Buscar minas contra el juego: easy, medium o hard
help-arg-source = Un archivo de tablero o repetición (- para la entrada estándar), un código o un enlace
help-arg-to = evf, rawvf o challenge para una repetición; mbf, text o code para su tablero
help-arg-record = Guarda cada partida como archivo en esta carpeta, para revisarla o verla
help-arg-generator = La versión del generador: 1 o 2
help-arg-document = Un archivo de tablero o repetición (- para la entrada estándar), un código o un enlace; para la ventana, también una lección, o un tema o idioma que instalar
help-arg-theme = El nombre, la carpeta o el archivo zip de un tema
help-arg-daily = Juega el Reto diario de hoy
help-arg-trace = Describe la disposición de la ventana en JSON, para pruebas automáticas
help-arg-json = Muestra JSON, un objeto por línea
help-arg-start = El primer clic; por defecto, el centro del tablero
help-arg-first-tile = El primer clic; por defecto, la esquina superior izquierda
help-arg-count = Cuántos tableros; cada uno usa la semilla siguiente
help-arg-pattern = La forma más simple de avanzar; por defecto, un patrón tras otro
help-arg-puzzle-seed = Con el mismo patrón y la misma semilla sale la misma posición
help-arg-puzzle-count = Cuántas posiciones; cada una usa la semilla siguiente
help-arg-list = Lista los patrones
help-arg-puzzles = Un archivo de puzles, también de Hexcells o Tametsi (- para la entrada estándar), un código de puzle o un enlace
help-arg-make-size = Ancho y alto; por defecto, 8x8
help-arg-make-clues = Tipos de pista, separados por comas: number, unknown, liar, heavy, wide, line, area, runs; por defecto, number
help-arg-make-grade = easy, medium (por defecto), hard o extreme
help-arg-make-seed = Con las mismas opciones y semilla sale el mismo puzle
help-arg-make-count = Cuántos puzles; cada uno usa la semilla siguiente
help-arg-format = text (por defecto), mbf o code
help-arg-position = Una posición en texto (- para la entrada estándar), su código o una captura
help-arg-total = El total de minas del tablero, si no lo indica una primera línea como 30x16x99 ni una captura de un nivel estándar
help-arg-whole = La captura muestra el tablero entero, aunque parezca cortado
help-arg-replay = Un archivo de repetición (- para la entrada estándar)
help-arg-games = Cuántas partidas jugar
help-arg-threads = Cuántos hilos; por defecto, uno por núcleo
help-arg-shell = bash, elvish, fish, powershell o zsh
help-arg-lang = Una etiqueta como en, de o pt-BR; por defecto, el idioma del juego o, si no, el del sistema
help-arg-data-dir = Dónde se guardan ajustes, partidas y temas; también MINESWEEPER_DATA_DIR
help-arg-help = Muestra esta ayuda
help-arg-version = Muestra la versión

## Console game

# What a player may type, in lower case, with spaces between other spellings. English always works.
console-word-hint = pista
console-word-help = ayuda
console-word-quit = salir
console-menu =
    Buscaminas
      1  Jugar
      0  Salir
      2  Intermedio
      3  Experto
      4  Infernal
console-menu-again = Escribe un número del 1 al 4 para jugar o 0 para salir.
console-welcome = Escribe una fila y una columna para abrir una casilla, como 3 4. Escribe ayuda para ver más.
console-help =
    FILA COL     abrir una casilla; en un número abierto, hacer un acorde
    f FILA COL   poner o quitar una bandera (F)
    m FILA COL   poner o quitar una marca de mina (M)
    ? FILA COL   poner o quitar una interrogación (?)
    pista        mostrar una jugada y su porqué
    ayuda        mostrar esta lista
    q            salir
console-duel-help = Escribe una fila y una columna, como 3 4, o q para salir. A es una mina tuya y B, una del juego.
console-duel-only-tiles = En un duelo no hay marcas ni pistas. Escribe una fila y una columna.
console-duel-taken = La fila { $row }, columna { $col } ya se jugó.
console-duel-score = Tú (A): { $own }. El juego (B): { $theirs }.
console-mines-left = Minas restantes: { $mines }
console-start-here = Minas restantes: { $mines }. Empieza en la fila { $row }, columna { $col }.
console-won = ¡Ganaste! Tiempo: { $seconds } s. 3BV: { $bv }.
console-lost = Perdiste. X es la mina que pisaste; *, otra mina; !, una marca errónea.
console-empty-line = La línea está vacía. Escribe una fila y una columna, o ayuda.
console-unknown-command = «{ $text }» no es un comando. Escribe ayuda para verlos.
console-not-a-number = «{ $text }» no es un número de fila ni de columna.
console-two-numbers = Una casilla lleva dos números, fila y columna, pero esta línea tiene { $found }.
console-already-open = La casilla de la fila { $row }, columna { $col } ya está abierta.
console-marked = La casilla de la fila { $row }, columna { $col } está marcada. Quita la marca para abrirla.
console-no-chord = No hay acorde posible en la fila { $row }, columna { $col }. Necesita tantas marcas alrededor como indica su número y alguna casilla por abrir.
console-ordinary-instead = { $cause } Vuelve a abrir una casilla para jugar el normal o escribe q para salir.
console-first-reveal = La primera casilla que abres siempre es segura. Prueba en la fila { $row }, columna { $col }.
console-marked-start = Este tablero está pensado para empezar en la fila { $row }, columna { $col }.

## Command line: results

generate-progress = Generando
generate-seed = Semilla { $seed }, primer clic en la fila { $row }, columna { $col }.
generate-one-mbf = Un archivo MBF contiene un solo tablero, así que --format mbf no se puede usar con --count.
convert-to-terminal = El formato { $format } no es texto. Envíalo a un archivo, así: «> game.{ $format }».
convert-needs-replay = Esto es un tablero, sin jugadas que guardar como repetición. Conviértelo a mbf, text o code.
generate-mbf-to-terminal = MBF es binario. Envíalo a un archivo, así: minesweeper generate --format mbf > board.mbf
generate-too-large-for-code = Un código admite tableros de hasta 100x100, no de { $size }.
inspect-board =
    Formato: { $format }
    Tamaño: { $width }x{ $height }
    Minas: { $mines }
    3BV: { $bv }
    Aperturas: { $openings }
inspect-start = Inicio: fila { $row }, columna { $col }
inspect-code = Código de tablero: { $code }
inspect-player = Jugador: { $player }
outcome-won = victoria
outcome-lost = derrota
outcome-unfinished = sin terminar
inspect-replay =
    Resultado: { $outcome }
    Tiempo: { $seconds } s
    3BV resuelto: { $solved }
    Clics: izquierdos { $left }, derechos { $right }, acordes { $chord }
analyze-progress = Analizando
analyze-hint = { $action } { $why }
analyze-clues = Números usados, por fila y columna: { $clues }
analyze-estimate = Esta posición es demasiado compleja para un cálculo exacto, así que las probabilidades son estimadas.
analyze-no-total = No se conoce el total de minas, así que esto es solo lo que demuestran los números. Indícalo con --mines.
analyze-no-move = No quedan jugadas: todas las casillas cubiertas son minas marcadas.
autoplay-progress = Jugando
autoplay-result = Victorias: { $wins } de { $games }, { $rate } (intervalo del 95 %: de { $low } a { $high }), en { $seconds } s.
autoplay-seed = Semilla: { $seed }
cli-puzzle-sides = Un puzle nuevo tiene de { $min } a { $max } filas y columnas, no { $size }.
cli-puzzle-not-made = No se encontró un puzle así con la semilla { $seed }. Prueba con un tamaño mayor, otras pistas o menos dificultad.
cli-puzzle-counts = Casillas: { $tiles }, minas: { $mines }
cli-puzzle-solved = Se resuelve con lógica. Dificultad: { $grade }
cli-puzzle-stuck = Hay que adivinar. Casillas sin demostrar, por fila y columna: { $tiles }
cli-puzzle-too-tangled = Es demasiado complejo para saber si se resuelve con lógica.
review-command-not-a-replay = Esto es un tablero, no una repetición, así que no tiene jugadas que revisar.
review-command-too-large = Solo se pueden revisar partidas en tableros de hasta { $max } casillas.
review-command-certain = { $seconds } s  fila { $row }, columna { $col }: { $verdict }
review-command-guess = { $seconds } s  fila { $row }, columna { $col }: { $verdict }, riesgo del { $risk }
review-command-estimate = { $seconds } s  fila { $row }, columna { $col }: { $verdict }, riesgo estimado del { $risk }
review-command-total = { $verdict }: { $count }

## The course

lesson-tutorial = Tu primer minuto
lesson-tutorial-1 = Un número indica cuántas minas toca. Evita la mina indicada y abre una casilla con visto bueno. { $open }
lesson-tutorial-2 = El 1 del recodo toca una sola casilla cubierta, así que ahí hay una mina. Ponle una bandera. { $flag }
lesson-tutorial-3 = Cada 1 toca la bandera, así que no tiene más minas. Abre las dos casillas cubiertas que tocan los 1.
lesson-tutorial-4 = Tu turno. Busca un 1 que toque una sola casilla cubierta y márcala con una bandera.
lesson-tutorial-5 = El 2 entre las banderas ya tiene sus dos minas. Un acorde abre el resto a su alrededor. { $chord }
lesson-tutorial-6 = Para ganar, abre todas las casillas que no sean minas. Empieza por el 1 de abajo. Si no sabes cómo seguir, usa Pista.

chapter-basics = Números, banderas y acordes
lesson-numbers = Lee un número
lesson-numbers-1 = Un número cuenta las minas de las ocho casillas vecinas, diagonales incluidas. El 2 toca las dos minas indicadas. Una casilla vacía no toca ninguna.
lesson-numbers-2 = El 2 de arriba toca solo dos casillas cubiertas, las que siguen sin abrir. Necesita dos minas, así que ambas lo son.
lesson-numbers-3 = El 2 justo debajo toca esas mismas dos minas. Está completo: ya tiene todas. Así que su otra casilla, la del visto bueno, es segura.
lesson-numbers-4 = Busca un número con tantas casillas cubiertas como minas necesita y ponles bandera. { $flag }
lesson-numbers-5 = Busca un número completo y abre otra de las casillas que toca. { $open }
lesson-flags = Marca las minas
lesson-flags-1 = Una bandera te recuerda que una casilla es una mina. Prueba a poner una en la mina indicada. { $flag }
lesson-flags-2 = Las casillas con bandera también cuentan. El 3 de arriba toca dos banderas y solo una casilla cubierta más: esa es su tercera mina.
lesson-flags-3 = Marca solo lo que un número demuestre. Aquí hay dos minas por encontrar.
lesson-safe-tiles = Busca las casillas seguras
lesson-safe-tiles-1 = Una mina puede completar varios números. Aquí cada 1 toca la bandera, así que todas sus otras casillas son seguras.
lesson-safe-tiles-2 = Mira cada número que toque una bandera. Si está completo, abre sus otras casillas.
lesson-safe-tiles-3 = Esta vez no hay banderas. Busca primero una mina y luego un número que quede completo con ella. Abre una casilla segura.
lesson-chords = El acorde
lesson-chords-1 = Si un número tiene todas sus banderas, un acorde abre el resto a su alrededor. Prueba con el 2 de arriba. { $chord }
lesson-chords-2 = Haz acordes en los números completos para abrir las casillas seguras. Ojo: en una partida real, un acorde junto a una bandera errónea puede detonar una mina.
lesson-chords-3 = Marca la mina del recodo y haz acordes en los 1 que la tocan. Sigue hasta despejar el tablero.
lesson-chords-4 = Ahora, un tablero más grande. Pon banderas, haz acordes y lee cada número nuevo que aparezca.

chapter-patterns = Patrones básicos
lesson-one-one = El patrón 1-1
lesson-one-one-1 = Una línea recta de casillas cubiertas es una pared. El 1 del borde izquierdo toca dos de ellas. Una es una mina, pero ¿cuál?
lesson-one-one-2 = Sea cual sea, el siguiente 1 también toca esa mina y queda completo. Así que su tercera casilla es segura. Ese es el patrón 1-1.
lesson-one-one-3 = Busca un 1 con solo dos casillas cubiertas y otro 1 a su lado. Abre la tercera casilla del segundo.
lesson-one-one-4 = El patrón no tiene por qué empezar en el borde. Sirve cualquier 1 con solo dos casillas cubiertas.
lesson-one-one-5 = Prueba el patrón desde ambos extremos. Abre todas las casillas seguras que se deducen de estos números.
lesson-one-two = El patrón 1-2
lesson-one-two-1 = En esta pared, el 1 de la izquierda y el 2 de al lado comparten dos casillas. Solo una puede ser mina, así que la tercera casilla del 2 es una mina.
lesson-one-two-2 = Mira el 2 y el 1 del centro. Más allá del 2 hay una mina. La otra mina del 2 completa el 1, así que la casilla más allá del 1 es segura.
lesson-one-two-3 = Busca un 1 y un 2 frente a la misma pared recta. Abre la casilla que queda más allá del 1.
lesson-one-two-4 = Ahora marca la mina que queda más allá del 2.
lesson-one-two-one = El patrón 1-2-1
lesson-one-two-one-1 = Los tres números del centro forman un 1-2-1: dos patrones 1-2. Cada uno pone una mina más allá del 2, así que hay una frente a cada 1.
lesson-one-two-one-2 = Esas dos minas completan los tres números. La casilla frente al 2 es segura, y también las que quedan más allá de cada extremo.
lesson-one-two-one-3 = Busca el 1-2-1 y marca sus dos minas.
lesson-one-two-two-one = El patrón 1-2-2-1
lesson-one-two-two-one-1 = Un 1-2-2-1 junto a una pared son dos patrones 1-2 en espejo. Ponen una mina frente a cada 2.
lesson-one-two-two-one-2 = Esas minas completan los cuatro números, así que sus otras casillas son seguras.

chapter-reduction = Reducción
lesson-reduce = Resta las banderas
lesson-reduce-1 = El 3 toca dos banderas, así que solo necesita una mina más. Léelo como un 1. Restar las minas conocidas se llama reducir.
lesson-reduce-2 = El 4 toca tres banderas, así que se reduce a 1. Solo le queda otra casilla cubierta, que tiene que ser una mina.
lesson-reduce-3 = Réstale a cada número sus banderas. Luego marca la mina que falta.
lesson-reduce-4 = Un número que se reduce a 0 está completo. Abre todas las casillas seguras.
lesson-reduced-one-one = 1-1 reducido
lesson-reduced-one-one-1 = Las banderas esconden patrones. El 2 que está justo debajo de ellas toca una. Resta esa mina y es un 1.
lesson-reduced-one-one-2 = Con el 1 de debajo, forma un 1-1. La mina de ese 1 completa también el 2, así que la tercera casilla del 2 es segura.
lesson-reduced-one-one-3 = Resta las banderas a los números y busca un 1-1. Abre la casilla segura.
lesson-reduced-one-two = 1-2 reducido
lesson-reduced-one-two-1 = El 3 y el 2 de debajo tocan una bandera cada uno. Resta esas minas y son un 2 y un 1 junto a una pared.
lesson-reduced-one-two-2 = Así que funcionan como un 1-2: la casilla más allá del 3 es una mina, y la de más allá del 2 es segura.
lesson-reduced-one-two-3 = Reduce los números y busca el 1-2. Abre la casilla segura.
lesson-reduced-one-two-one = 1-2-1 reducido
lesson-reduced-one-two-one-1 = Junto a la pared se lee 2-2-2, pero el 2 de cada extremo toca una bandera. Resta esas minas y es un 1-2-1.
lesson-reduced-one-two-one-2 = Como en todo 1-2-1, las minas están frente a los números de los extremos, y las otras tres casillas son seguras.
lesson-reduced-one-two-one-3 = Reduce los números, busca el 1-2-1 y marca sus minas.
lesson-reduced-one-two-two-one = 1-2-2-1 reducido
lesson-reduced-one-two-two-one-1 = Junto a la pared se lee 2-2-2-2, pero el 2 de cada extremo toca una bandera. Resta esas minas y es un 1-2-2-1.
lesson-reduced-one-two-two-one-2 = Así que las minas están frente a los dos del centro, y el resto de la pared es seguro.
lesson-reduced-one-two-two-one-3 = Reduce los números, busca el 1-2-2-1 y marca sus minas.

chapter-shapes = Esquinas, huecos y cadenas
lesson-corners = Al doblar la esquina
lesson-corners-1 = Donde la pared dobla, un número toca cinco casillas. La mina del 1 de abajo solo puede estar en dos de ellas, así que las otras tres son seguras.
lesson-corners-2 = Ahora hay un 4 en el recodo. El 1 de debajo solo admite una mina en las dos casillas que comparten, así que las otras tres del 4 son minas.
lesson-corners-3 = Compara el número del recodo con los de al lado. Abre una casilla segura.
lesson-corners-4 = Primero resta las banderas y luego mira el recodo. Abre todas las casillas seguras.
lesson-holes = Un hueco en la pared
lesson-holes-1 = Un hueco es una casilla abierta metida en una pared. El 1 justo debajo de este hueco tiene su mina a la izquierda o a la derecha del hueco.
lesson-holes-2 = En ambos casos, esa mina completa el 1 del hueco. Así que las tres casillas detrás del hueco son seguras.
lesson-holes-3 = Busca el hueco y abre las casillas que hay detrás.
lesson-holes-4 = Funciona siempre que los dos números necesiten la misma cantidad de minas, una vez restadas sus banderas. Abre las casillas seguras.
lesson-overlaps = Dos números cualesquiera
lesson-overlaps-1 = Si dos números comparten casillas, puedes compararlos. Las dos casillas del 1 de arriba tocan el 1 aislado, cuyas otras casillas son seguras.
lesson-overlaps-2 = El 4 comparte dos casillas con el 1 de arriba, así que ahí solo hay una de sus minas. Sus otras tres casillas tienen que ser minas.
lesson-overlaps-3 = Busca un número cuyas casillas cubiertas toquen todas el 1 aislado. Abre una casilla segura.
lesson-chains = Cadenas
lesson-chains-1 = Un patrón puede dar pie a otro: es una cadena. Del 1 de la derecha y el 2 de al lado se deduce una mina, pero aún ninguna casilla segura.
lesson-chains-2 = Del 1 de abajo y el 2 que tiene encima se deduce otra. Juntas, las dos minas completan el 2 del recodo, así que sus otras casillas son seguras.
lesson-chains-3 = Marca lo que se deduzca de un par de números y vuelve a mirar. Abre una casilla segura.

chapter-supposing = Suposición
lesson-suppose-mine = Supón que es una mina
lesson-suppose-mine-1 = Si ningún patrón encaja, prueba una casilla mentalmente. Supón que la que está en diagonal al 2, abajo a la derecha, es una mina.
lesson-suppose-mine-2 = Cada 1 aún necesita su propia mina, y ambas tocarían el 2. Serían tres: demasiadas. Así que la casilla es segura.
lesson-suppose-mine-3 = Supón que una casilla es una mina y sigue los números. Si a alguno le sobran o le faltan minas, abre esa casilla.
lesson-suppose-safe = Supón que es segura
lesson-suppose-safe-1 = También puedes suponer que una casilla es segura. Prueba con la que está en diagonal al 3, abajo a la derecha.
lesson-suppose-safe-2 = Las demás casillas del 3 tocan todas un 1, y los dos 1 solo admiten dos minas: no alcanzan. Así que la casilla es una mina.
lesson-suppose-safe-3 = ¿De qué casilla no puede prescindir el 3? Márcala.
lesson-suppose-safe-4 = Supón una cosa o la otra y abre una casilla que sea segura sin duda.

chapter-counting = Contar minas
lesson-last-mines = Las últimas minas
lesson-last-mines-1 = El contador muestra las minas que quedan: el total menos tus banderas. Aquí es 0, así que hasta las casillas que no tocan ningún número son seguras.
lesson-last-mines-2 = Queda una mina, y el 1 de abajo la necesita en una de sus dos casillas cubiertas. Así que todas las demás son seguras.
lesson-last-mines-3 = Mira el contador. ¿Dónde tiene que estar la última mina? Abre una casilla donde no pueda estar.
lesson-add-up = Suma los grupos
lesson-add-up-1 = Los dos 1 no comparten casillas cubiertas, así que necesitan dos minas distintas. Como solo quedan dos, las demás casillas son seguras.
lesson-add-up-2 = Suma las minas que necesitan los números separados y compara con el contador. Abre una casilla segura.
lesson-few-or-many = ¿Pocas minas o muchas?
lesson-few-or-many-1 = Una mina puede servir a todos estos números, o dos pueden repartirse el trabajo. El contador dice 1, así que es la casilla indicada.
lesson-few-or-many-2 = Los mismos números, pero quedan tres minas. Ahora los números tienen que llevarse dos, y la tercera está en la esquina.
lesson-few-or-many-3 = Busca las formas de completar los números y quédate con la que cuadre con el contador. Abre una casilla segura.

chapter-guessing = Adivinar
lesson-last-resort = Adivinar, lo último
lesson-last-resort-1 = Algunos tableros obligan a adivinar, pero muchos solo lo parecen. Antes prueba patrones, suposiciones y el contador. Aquí, las del visto bueno son seguras.
lesson-last-resort-2 = Aquí no hay nada seguro: la última mina del 3 puede estar en cualquiera de sus tres casillas sin bandera. Solo ahora conviene adivinar.
lesson-last-resort-3 = ¿Hace falta adivinar aquí? No. Encuentra una casilla segura.
lesson-last-resort-4 = Esta vez no hay casillas seguras. El 4 necesita dos minas en solo tres casillas, así que prueba lejos de él.
lesson-best-odds = Dónde adivinar
lesson-best-odds-1 = Compara los riesgos. El 3 necesita una mina en tres casillas: 33 % cada una. Las otras dos minas están entre nueve casillas: 22 % cada una.
lesson-best-odds-2 = Una mina podría servir a ambos 2, o cada uno tener la suya. Suele ser más probable que haya menos: justo a la derecha de cada bandera, el riesgo es del 8 %.
lesson-best-odds-3 = Elige una casilla con el menor riesgo. Si hay empate, conviene una esquina: con solo tres vecinas, sale vacía más a menudo.
lesson-fifty-fifty = El auténtico 50/50
lesson-fifty-fifty-1 = Una mina, dos casillas, y ningún número podrá distinguirlas. Es un auténtico 50/50: hasta un experto pierde la mitad de las veces.
lesson-fifty-fifty-2 = Aquí cada 1 tiene una mina en dos casillas, pero no son auténticos 50/50. Las casillas cercanas pueden resolverlos, así que sigue jugando.
lesson-fifty-fifty-3 = Juega un auténtico 50/50 en cuanto lo veas: esperar no ayuda y, si fallas, pierdes menos tiempo. Elige cualquiera de las dos.
lesson-fifty-fifty-4 = El 3 necesita dos minas en las tres casillas que tiene detrás: 67 % cada una. Aquí lo mejor que tienes es un 50/50.

chapter-efficiency = Menos clics
lesson-fewer-clicks = Aprovecha cada acorde
lesson-fewer-clicks-1 = Abrir, marcar o hacer un acorde cuesta un clic. Las casillas con visto bueno piden tres clics, o solo una bandera y un acorde.
lesson-fewer-clicks-2 = Una bandera puede volver a servir. Otro acorde, en el 1 que está encima de ella, abre las dos últimas casillas seguras.
lesson-fewer-clicks-3 = Despeja el tablero en tres clics: una bandera y dos acordes.
lesson-fewer-clicks-4 = Despéjalo en cuatro clics. Elige los acordes que más abran.
lesson-flags-that-pay = Marca solo lo que rinde
lesson-flags-that-pay-1 = Una bandera solo rinde si la usas en un acorde. Marca la mina de arriba a la derecha y un acorde abrirá las cuatro casillas con visto bueno. Deja las demás.
lesson-flags-that-pay-2 = Despeja el tablero en dos clics. Solo una mina merece bandera.
lesson-flags-that-pay-3 = Despéjalo en tres clics.
lesson-flags-that-pay-4 = Despéjalo en cuatro clics.
lesson-no-flags = Juega sin banderas
lesson-no-flags-1 = No necesitas banderas para ganar. Recuerda estas dos minas, y la casilla entre ellas te costará un solo clic.
lesson-no-flags-2 = Una casilla vacía abre gratis todo lo que la rodea. Así que empieza por las casillas seguras alejadas de las minas: prueba la del visto bueno.
lesson-no-flags-3 = Despeja el tablero en tres clics, sin banderas.
lesson-no-flags-4 = Despéjalo en dos clics. Busca una casilla segura que pueda estar vacía.
lesson-no-flags-5 = El último: tres clics. Después ya podrás probar el nivel Experto.
chapter-other-shapes = Otras formas
lesson-hex = Hexágonos
lesson-hex-1 = Un número cuenta las minas de las seis casillas que toca: dos arriba, dos a los lados y dos abajo. Aquí las seis son minas.
lesson-hex-2 = Busca un número con tantas casillas cubiertas como minas necesita. Marca las dos minas con banderas.
lesson-knight = Caballo
lesson-knight-1 = Un número cuenta las ocho casillas que alcanza un caballo de ajedrez: dos pasos rectos y uno a un lado. Aquí las ocho son minas.
lesson-knight-2 = Un número no cuenta las casillas que toca. Sigue los saltos del caballo y marca las dos minas con banderas.
lesson-cross = Cruz
lesson-cross-1 = Un número cuenta las casillas a uno o dos pasos hacia arriba, abajo, la izquierda y la derecha. Aquí las ocho son minas.
lesson-cross-2 = Las diagonales no cuentan. Mira a dos pasos por la fila y la columna, y marca las dos minas con banderas.
lesson-wrap = Sin bordes
lesson-wrap-1 = El borde izquierdo se une al derecho, y el de arriba al de abajo. Así que el 8 de la esquina toca las ocho minas indicadas.
lesson-wrap-2 = El marco tenue muestra las casillas del otro lado del borde. Cuéntalas también y marca las dos minas con banderas.
lesson-other-shapes-3 = Señala un número, o deja el dedo encima, para ver sus casillas. Busca uno que la bandera complete y abre otra de sus casillas.
lesson-other-shapes-4 = Ahora despeja el tablero. Busca primero las minas y luego los números que completan.

## The pencil

take-pencil = Dibujar con el lápiz
put-pencil-down = Dejar el lápiz
pencil-in-hand = Tienes el lápiz en la mano.
pencil-put-down = Has dejado el lápiz.
pencil-mine = Mina de prueba
pencil-safe = Casilla segura de prueba
pencil-line = Trazo libre
pencil-color = Color { $number }
pencil-clear = Borrarlo todo
pencil-full = No caben más trazos en el tablero. Deshaz algunos o bórralos.

## Puzzles: the ways in

puzzles = Puzles
puzzles-campaign = Campaña
puzzles-endless = Sin fin
puzzles-own = Tuyos
puzzle-numbered = Puzle { $number }
daily-puzzle = Puzle del día
puzzle-size = Tamaño
make-puzzle = Generar un puzle
making-puzzle = Generando un puzle…
puzzle-not-found = No se encontró un puzle así. Prueba con un tamaño mayor u otra dificultad.
grade-extreme = Extremo
needs-a-guess = Exige adivinar
puzzle-grade-easy-detail = Basta con un indicio cada vez.
puzzle-grade-medium-detail = Algunos pasos combinan dos indicios.
puzzle-grade-hard-detail = Algunos pasos combinan tres indicios o más.
puzzle-grade-extreme-detail = Muchos pasos combinan tres indicios, y uno, cinco.
medal-solved = Resuelto
medal-perfect = Perfecto
idea-number = Números
idea-unknown = Incógnitas
idea-liar = Mentirosos
idea-heavy = Pesados
idea-wide = Amplios
idea-line = Líneas
idea-area = Zonas
idea-runs = Cadenas
new-puzzle = Nuevo puzle
puzzle-untitled = Sin título
puzzle-draft = Borrador
puzzle-by = De { $author }
no-own-puzzles = Crea un puzle o abre uno: de este juego, o un nivel de Hexcells o Tametsi.
puzzles-shelved = Los { $count } puzles ya están en Puzles, en Tuyos.
delete-puzzle-question = ¿Eliminar este puzle?

## Puzzles: the campaign. A lesson has to fit four short lines.

chapter-on-its-way = Descargando el capítulo…
chapter-missing = No se pudo descargar este capítulo. Comprueba la conexión.
chapter-outlines = Siluetas
chapter-outlines-lesson = Abre todas las casillas seguras, pero solo cuando los indicios lo demuestren. Un número cuenta las minas que lo rodean, y el contador también es un indicio.
chapter-unknowns = Incógnitas
chapter-unknowns-lesson = Una casilla con ? es segura, pero no dice nada. Apóyate en los demás indicios.
chapter-lines = Líneas
chapter-lines-lesson = Un número junto a las casillas cuenta las minas en la dirección de su flecha, aunque haya huecos. Señálalo para ver sus casillas.
chapter-areas = Zonas
chapter-areas-lesson = Las casillas con la misma trama forman una zona. Su botón muestra cuántas minas le quedan.
chapter-hexagons = Hexágonos
chapter-hexagons-lesson = Un hexágono tiene seis vecinos, y las líneas van en tres direcciones.
chapter-runs = Cadenas
chapter-runs-lesson = {"{3}"} significa que sus 3 minas están juntas, en una sola cadena. -3- significa que no lo están.
chapter-wide = Indicios amplios
chapter-wide-lesson = Un número con un aro es también una mina. Cuenta las demás minas a dos pasos o menos. Pon banderas en las minas para descubrir más números así.
chapter-liars = Mentirosos
chapter-liars-lesson = Un número con ± falla justo por uno: 3± tiene 2 o 4 minas, nunca 3.
chapter-heavy = Casillas pesadas
chapter-heavy-lesson = Un número sobre dos puntos es pesado. Para él, una mina en una casilla sombreada cuenta doble.
chapter-reaches = Otros alcances
chapter-reaches-lesson = Aquí un número puede contar a salto de caballo, en cruz o más allá del borde. Señala uno para ver sus casillas.
chapter-finale = Gran final
chapter-finale-lesson = Aquí se reúnen todos los tipos de indicio. Señala uno para recordar qué significa.

## Puzzles: playing

puzzle-task = Abre cada casilla segura cuando los indicios lo demuestren. Señala un indicio para ver sus casillas.
puzzle-rules = Abre todas las casillas seguras. { $open } { $flag } Una jugada que los indicios no demuestran no se realiza y cuenta como error.
puzzle-needs-guess = Este puzle no se resuelve solo con lógica. Cuando no se pueda demostrar nada, puedes adivinar.
puzzle-must-guess = Aquí no se puede demostrar nada, así que puedes adivinar.
puzzle-options = Este puzle
puzzle-clock = Mostrar un reloj
start-afresh = Empezar de cero
edit-a-copy = Editar una copia
save-puzzle = Guardar como archivo
mistakes = Errores
hints-taken = Pistas
puzzle-solved = ¡Resuelto!
puzzle-perfect = ¡Perfecto!
puzzle-perfect-detail = Sin errores ni pistas.
unproven-safe = Los indicios no demuestran que esta casilla sea segura.
unproven-mine = Los indicios no demuestran que esta casilla sea una mina.
refuted-safe = Esta distribución cumple todos los indicios y tiene una mina en la casilla enmarcada.
refuted-mine = Esta distribución cumple todos los indicios y deja segura la casilla enmarcada.
guess-not-safe = Mala suerte: esa casilla era una mina.
guess-not-mine = Mala suerte: esa casilla era segura.

## Puzzles: what a clue means. $mines is as count-of-mines gives it.

clue-number = Alrededor de esta casilla: { $mines }.
clue-liar = Este número falla por uno. Minas a su alrededor: { $fewer } o { $more }.
clue-liar-zero = Este número falla por uno, así que hay 1 mina a su alrededor.
clue-heavy = Las minas alrededor de esta casilla suman { $count }, y las de casillas sombreadas cuentan doble.
clue-wide = A dos pasos o menos de esta mina, sin contarla: { $mines }.
clue-line = En esta línea: { $mines }.
clue-area = En la zona { $area }: { $mines }.
clue-together = Están juntas, en una sola cadena.
clue-apart = Están separadas, en más de una cadena.
area-left = Por encontrar: { $count }.
face-hole = sin casilla
face-clue = abierta, con indicio
face-no-clue = abierta, sin indicio
face-shaded = sombreada

## Puzzles: the steps of a proof. $clue and $other are number-boxed, number-circled, number-at, or
## one of the three names below.

name-of-total = total
name-of-area = número de la zona { $area }
name-of-line = { $number } de la línea de { $from } a { $to }
proof-full = El { $clue } ya tiene todas sus minas, así que sus otras casillas son seguras.
proof-needs-all = El { $clue } necesita { $needs ->
        [one] { $needs } mina
       *[other] { $needs } minas
    } más, y eso exige una en cada casilla que le queda.
proof-liar-full = El { $clue } falla por uno, así que tiene { $truth ->
        [one] { $truth } mina
       *[other] { $truth } minas
    } como máximo. Ya ha llegado a ese límite: sus otras casillas son seguras.
proof-liar-needs-all = El { $clue } falla por uno, así que tiene al menos { $truth ->
        [one] { $truth } mina
       *[other] { $truth } minas
    }. Eso exige una en cada casilla que le queda.
proof-liar-last-tile = El { $clue } tiene que fallar justo por uno. Eso decide su última casilla.
proof-weights = El { $clue } necesita { $needs } más, y una mina sombreada vale 2. Todas las formas de sumarlo coinciden en las casillas indicadas.
proof-together = Las minas del { $clue } forman una sola cadena. Todas las cadenas posibles coinciden en las casillas indicadas.
proof-apart = Las minas del { $clue } no pueden formar una sola cadena. Todas las formas de separarlas coinciden en las casillas indicadas.
proof-overlap-safe = El { $other } necesita { $needs ->
        [one] { $needs } mina
       *[other] { $needs } minas
    } más, al menos { $shared } en casillas que comparte con el { $clue }. Eso completa el { $clue }: sus otras casillas son seguras.
proof-overlap-mine = El { $clue } solo admite { $shared ->
        [one] { $shared } mina
       *[other] { $shared } minas
    } más en las casillas compartidas. El { $other } necesita { $needs } más, así que sus otras casillas son minas.
proof-overlap-both = El { $clue } solo admite { $shared ->
        [one] { $shared } mina
       *[other] { $shared } minas
    } más en las casillas compartidas. El { $other } necesita { $needs } más: sus otras casillas son minas; las del { $clue }, seguras.
proof-sum-safe = El { $clue } necesita { $needs ->
        [one] { $needs } mina
       *[other] { $needs } minas
    } más. Los otros indicios marcados caen dentro de él y necesitan { $inner }, así que sus demás casillas son seguras.
proof-sum-mine = El { $clue } necesita { $needs ->
        [one] { $needs } mina
       *[other] { $needs } minas
    } más. Los otros indicios marcados caen dentro de él y solo necesitan { $inner }, así que sus demás casillas son minas.
proof-tangled-safe = Con una mina en la casilla con visto bueno, no podrían cumplirse todos los indicios marcados.
proof-tangled-mine = Sin esta mina, no podrían cumplirse todos los indicios marcados.
proof-clash-too-many = Pero entonces el { $clue } tiene demasiadas minas.
proof-clash-too-few = Pero entonces al { $clue } no le quedan casillas suficientes.
proof-clash-liar = Pero entonces el { $clue } diría la verdad, y tiene que fallar por uno.
proof-clash-weights = Pero entonces las casillas que quedan no pueden sumar el { $clue }.
proof-clash-not-together = Pero entonces las minas del { $clue } no pueden formar una sola cadena.
proof-clash-not-apart = Pero entonces las minas del { $clue } forman por fuerza una sola cadena.
proof-clash-overlap = Pero entonces el { $other } necesita { $needs ->
        [one] { $needs } mina
       *[other] { $needs } minas
    } más, y el { $clue } solo admite { $shared } en las casillas compartidas.
proof-clash-sum = Pero entonces el { $clue } necesita { $needs ->
        [one] { $needs } mina
       *[other] { $needs } minas
    } más, y no cuadra: los otros indicios marcados necesitan { $inner } dentro de él.

## Puzzles: the editor

brush-mine = Mina: pone una o la quita.
brush-hole = Hueco: quita una casilla o la repone.
brush-given = Inicial: la casilla se conoce desde el principio.
brush-shade = Sombra: una mina aquí cuenta doble para un número pesado.
brush-unknown = Incógnita: la casilla no tiene indicio.
brush-number = Número: cuenta las minas que rodean una casilla segura.
brush-run = Cadena: un número que dice si están juntas o separadas.
brush-liar = Mentiroso: uno de más o, si pulsas otra vez, uno de menos.
brush-heavy = Número pesado: cuenta doble las minas sombreadas.
brush-wide = Indicio amplio, en una mina: cuenta hasta dos pasos.
brush-area = Zona { $area }: pinta sus casillas.
brush-line = Línea { $arrow }: pulsa una de sus casillas, y otra vez para una cadena.
draft-solvable = Se resuelve con lógica. Dificultad: { $grade }.
draft-stuck = La lógica no llega a las casillas enmarcadas.
draft-tangled = Es demasiado enredado para comprobarlo.
draft-has-no-move = No deja nada por resolver.
add-lacking = Añadir los indicios que faltan
remove-spare = Quitar los indicios que sobran
nothing-to-mend = No se cambió ningún indicio.
try-puzzle = Probar
shows-total = Mostrar el total de minas
puzzle-title = Título
puzzle-author = Autor

## Versus

versus = Versus
you = Tú
your-friend = Tu rival
start = Empezar
your-name = Tu nombre
your-name-detail = Va en tus enlaces y repeticiones guardadas, y a ningún servidor.
leave-name-out = Omitirlo
change-name = Cambiar tu nombre
name-too-long = Un nombre tiene como máximo { $most } caracteres.
# $feat is such as “Ada: 41.2 s”.
dare-message = ¿Puedes superar esto en el Buscaminas? { $feat }
send-back = Enviar el tuyo

## Challenges

challenges = Desafíos
challenges-detail = Gana una partida y pulsa «Desafío». Tu rival compite contigo en el mismo tablero y te envía su resultado.
paste-challenge = Pegar enlace o código
challenges-waiting = Te esperan
challenges-score = Marcador
won-and-lost = { $won ->
        [one] 1 ganado
       *[other] { $won } ganados
    } · { $lost ->
        [one] 1 perdido
       *[other] { $lost } perdidos
    }
challenge = Desafío
challenge-detail = Crea un enlace para que alguien compita contra esta partida
challenge-is-yours = Este desafío es tuyo. Envíaselo a alguien.
challenge-too-large = Un desafío admite tableros de hasta 100×100, no de { $size }.
challenge-not-ended = Un desafío necesita una partida que empezó de forma segura y luego se ganó o se perdió.
mine-after = una mina a los { $number } s
had-help = Con ayuda: { $kind }
you-win-by = Ganas por { $gap } s
they-win-by = { $name } gana por { $gap } s
dead-heat = Empate
you-win-by-mine = Ganas: { $name } pisó una mina
they-win-by-mine = { $name } gana: pisaste una mina
both-hit-mines = Ambos pisaron una mina
not-scored = No puntúa: una partida tuvo ayuda
where-time-went = Segundos perdidos (+) o ganados (−) en cada cuarto
their-replay = Su repetición

## Duel

duel = Duelo
duel-rule = Encuentra { $goal } minas antes que tu rival. Con una mina sigues tú; con una casilla segura, cedes el turno.
start-duel = Empezar el duelo
your-duels = Tus duelos
two-players = Dos jugadores
two-players-detail = Por turnos en esta pantalla.
strength-easy = Fácil
strength-easy-detail = El juego lee los números de uno en uno y pasa algunos por alto.
strength-medium = Medio
strength-medium-detail = El juego siempre elige la mina más probable.
strength-hard = Difícil
strength-hard-detail = El juego también sopesa lo que revelaría un fallo.
the-game = El juego
circles = Círculos
diamonds = Rombos
duel-turn-you = Tu turno
duel-turn-the-game = Turno del juego
duel-turn-circles = Juegan los círculos
duel-turn-diamonds = Juegan los rombos
duel-won-you = ¡Ganaste!
duel-won-the-game = Gana el juego
duel-won-circles = ¡Ganan los círculos!
duel-won-diamonds = ¡Ganan los rombos!
duel-found-mine = { $side }: una mina en la fila { $row }, columna { $col }.
duel-missed = { $side }: una casilla segura en la fila { $row }, columna { $col }.
duel-review-mine = la casilla enmarcada es una mina.
duel-review-miss = la casilla enmarcada es segura. No había minas evidentes.
duel-review-passed-over = { $count ->
        [one] quedó sin tomar 1 mina evidente, que está señalada.
       *[other] quedaron sin tomar { $count } minas evidentes, que están señaladas.
    }
duel-next-passed-over = Siguiente jugada que pasó por alto una mina

## Rush

rush = Sprint
rush-rules = Tres minutos. En cada posición, abre una casilla que sea segura sin duda. { $streak } seguidas suman { $bonus } s, y un error o una apuesta resta { $penalty } s.
new-rush = Nuevo sprint
daily-rush = Sprint diario
daily-rush-detail = Las mismas posiciones para todos. Cuenta tu primer intento.
end-rush = Terminar el sprint
time-left = Tiempo restante
rush-points = { $count ->
        [one] 1 resuelta
       *[other] { $count } resueltas
    }
rush-right = ¡Correcto!
rush-bonus = ¡{ $streak } seguidas! +{ $seconds } s
rush-wrong = No estaba demostrado. −{ $seconds } s
rush-best = Tu récord: { $score }
rush-new-best = ¡Tu nuevo récord!
rush-seen-before = Ya habías visto estas posiciones, así que se mantiene tu primera puntuación: { $score }.
rush-you-win = Ganas con { $own }. { $name } logró { $theirs }.
rush-they-win = { $name } gana { $theirs } a { $own }
rush-tie = Empate. Tú: { $own }. { $name }: { $theirs }.
rush-misses = Fallos
rush-misses-detail = Ya están entre tus repasos, en «Aprender».
miss-guessed = Adivinaste, con un riesgo del { $risk }.
miss-opened-mine = Elegiste una mina evidente.
miss-flagged-unproven = Marcaste una casilla que podía no ser una mina.
miss-flagged-safe = Marcaste una casilla segura.
miss-marks = Tu casilla está enmarcada, y la señalada era segura.

## Analyse

analyse = Analizar
am-i-stuck = ¿Hay una jugada segura?
am-i-stuck-detail = Haz una captura de cualquier Buscaminas y obtén una casilla segura con su demostración. La imagen no sale de este dispositivo.
open-screenshot = Abrir una captura
paste-screenshot = Pegar una
draw-it = A mano
draw-it-detail = Elige un nivel y copia los números en su tablero.
last-position = Tu última posición
paste-position-detail = Como texto, código o enlace
fill-blanks = Rellenar una zona con casillas vacías
from-to = Escribe un número de { $least } a { $most }.
total-mines-detail = También las marcadas. Déjalo vacío si no lo sabes.
position-is-cut = El tablero se sale de la imagen, así que esto es solo lo que demuestran los números.
answer-safe = Sí: esta casilla es segura
answer-guess = No: debes adivinar, y esta es la mejor
answer-wrong-flag = Esta bandera está mal: la casilla es segura
answer-none-proven = Los números solos no demuestran ninguna casilla segura
answer-needs-total = El total de minas quizá sí. Indícalo en «Posición».
answer-needs-rest = El resto del tablero quizá sí. Captúralo entero.
answer-cleared = El tablero está despejado
answer-cleared-detail = Todas las casillas cubiertas son minas.

## Screenshots

reading-picture = Leyendo la imagen
your-picture = Tu imagen
check-reading = ¿Coincide el tablero con tu imagen? Pulsa las casillas que estén mal.
what-is-this-tile = ¿Qué muestra esta casilla?
tiles-alike = Fila { $row }, columna { $col }. { $count ->
        [one] Ninguna otra casilla se le parece.
       *[other] Tu respuesta vale para las { $count } que se ven así.
    }
is-whole-board = Este es todo el tablero
is-whole-board-detail = Parece salirse de la imagen. Si es así, solo se indica lo que demuestran los números.
find-safe-tile = Buscar casilla segura
picture-no-board = No se encontró ningún tablero de casillas cuadradas en esta imagen. Haz una captura que muestre todo el juego.
picture-finished = La partida de esta imagen ya terminó: se ven sus minas.
picture-too-large = Esta imagen tiene más de { $millions } millones de píxeles. Recórtala al tablero.
picture-damaged = Esta imagen está dañada o no es PNG, JPEG, WebP, GIF ni BMP.
picture-only-squares = Una captura se lee como cuadrados normales. Omite --shape y --wrap.
picture-doubts = Estas casillas no se pudieron leer con certeza, por fila y columna: { $tiles }. Abre la imagen en la ventana para corregirlas.
