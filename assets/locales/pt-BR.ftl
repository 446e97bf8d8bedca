# Model-translated. Brazilian Portuguese, with "você".
# tile casa, mine mina, flag bandeira (verb: marcar), mine mark marca de mina, reveal abrir, covered fechada,
# chord acorde, opening abertura, board tabuleiro, no-guess sem chute, guess chute, daily Jogo do dia,
# replay replay, hint dica, odds Risco, streak sequência, record recorde, drill treino, ghost fantasma,
# Fair Justo, Strict Rigoroso, pattern padrão, wall parede, full completo, ringed circulada.

language-name = Português (Brasil)
game-title = Campo Minado
verbatim = { $text }

## Boards

level-beginner = Iniciante
level-intermediate = Intermediário
level-expert = Especialista
level-evil = Infernal
spec-width = A largura deve ser de { $min } a { $max }, não { $width }.
spec-height = A altura deve ser de { $min } a { $max }, não { $height }.
spec-mines = Um tabuleiro de { $size } comporta de 1 a { $max } minas, não { $mines }.
spec-not-an-amount = “{ $text }” não é um número de minas, como 40, nem uma porcentagem, como 20%.
spec-cannot-wrap = Um tabuleiro de { $size } não pode ser sem bordas. O tamanho válido mais próximo é { $nearest }.
unwritable-shape = O { $format } só comporta quadrados comuns, e a forma deste tabuleiro é { $shape } ({ $name }).
grid-shape-line = Linha { $line }: indique a forma uma só vez, acima da grade, como em “shape: hex wrap”. As formas são square, hex, knight e cross.
shape-square = Quadrados
shape-hex = Hexágonos
shape-knight = Cavalo
shape-cross = Cruz
shape-wrap = Sem bordas
board-dimensions = { $width }×{ $height } · { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    }

## Words used on many screens

joined = { $first } · { $second }
two-sentences = { $first } { $second }
labelled = { $label }: { $value }
percent = { $number }%
milliseconds = { $number } ms
pixels = { $number } px
seconds = { $number } s
one-of = { $page } de { $pages }
numbered = { $number }. { $name }
less = Menos: { $name }
more = Mais: { $name }
state-on = ativado
state-off = desativado
back = Voltar
ok = OK
cancel = Cancelar
open = Abrir
play = Jogar
pause = Pausar
menu = Menu

## Starting up

no-window = Não foi possível abrir uma janela ({ $cause }). Para jogar neste terminal, execute: minesweeper console
window-lost = O jogo teve que parar ({ $cause }). Abra-o de novo para continuar do que foi salvo por último.
load-failed = O jogo não conseguiu carregar seus arquivos

## Menu

continue-game = Continuar: { $board }, { $seconds } s
best-time = Recorde { $time }
custom = Sob medida
custom-detail = Seu tamanho, arquivo ou código
daily = Jogo do dia
daily-streak = { $days ->
        [0] O de hoje
        [one] Sequência de { $days } dia
       *[other] Sequência de { $days } dias
    }
no-guess = Sem chute
no-guess-detail = Todo tabuleiro se resolve só com lógica.
grade-any = Todos
guesses = Chutes
grade = Dificuldade
grade-any-detail = Do jeito que o tabuleiro vier.
grade-easy-detail = Basta olhar um número por vez.
grade-medium-detail = É preciso combinar dois números ou mais.
grade-hard-detail = Algumas jogadas exigem três números ou mais de uma vez.
how-to-play = Como jogar
records = Recordes
settings = Ajustes
open-file = Abrir arquivo
paste-code = Colar código
quit = Sair
paste-prompt = Cole um código, um link, um tabuleiro, uma posição ou uma captura de tela
pasted-text = O texto colado

## Games in progress

saves = Partidas em andamento
save-progress = { $seconds } s · { $cleared } limpo
no-saves = Nenhuma partida em andamento.
save-is-gone = Essa partida foi terminada em outro lugar. Ela está em Recordes.
taken-over = Esta partida está aberta em outra janela. “Continuar” a traz de volta para cá.
daily-spoiled = Isto mostra as minas do Jogo do dia, que hoje não registra mais tempo.
give-up = Desistir
give-up-named = Desistir: { $board }, { $seconds } s
give-up-question = Desistir desta partida?
give-up-detail = A partida ({ $board }, { $seconds } s) aparecerá em Recordes como abandonada. Se já estiver adiantada, isso encerra a sequência.

## Daily boards

past-days = Dias passados
past-days-detail = Sai um tabuleiro novo à meia-noite UTC. Os dias passados são só prática: não registram tempo nem contam para a sequência.
previous-month = Mês anterior
next-month = Próximo mês
# In English: monday or sunday.
week-starts-on = sunday
day-won = Vencido no dia
day-cleared = Concluído
day-tried = Tentado
day-in-progress = Em andamento
streak-of-days = { $days ->
        [0] Sem sequência
        [one] Sequência de { $days } dia
       *[other] Sequência de { $days } dias
    }
next-board-in = Próximo tabuleiro em { $hours } h { $minutes } min
next-board-is-open = O tabuleiro de hoje está pronto
share-result = Enviar resultado
result-copied = Copiado. Cole em uma mensagem: não tem spoiler.
daily-message-title = Campo Minado · Jogo do dia { $date }
daily-message-won = Venci em { $time } s
daily-message-lost = Pisei em uma mina aos { $time } s

## Custom board

custom-board = Tabuleiro sob medida
fill-screen = Preencher a tela
recent-boards = Tabuleiros recentes
choose-three-bv = Escolher o 3BV
choose-three-bv-detail = Para praticar: não registra tempo
least-three-bv = De
most-three-bv = Até
three-bv-range = 3BV { $least }..{ $most }
three-bv-out-of-reach = Nenhum tabuleiro com esse 3BV foi encontrado. O intervalo viável é { $least }..{ $most }.
option-not-a-range = “{ $text }” não é um intervalo como 120..140, com o número menor primeiro.
width = Largura
height = Altura
mines = Minas
as-count = Em quantidade
as-percent = Em porcentagem
custom-not-a-number = O campo { $name } precisa de um número inteiro.

## Playing

new-game = Nova partida
paused = Pausado
resume = Continuar
minimap = Mapa do tabuleiro
pan-up = Rolar para cima
pan-down = Rolar para baixo
pan-left = Rolar para a esquerda
pan-right = Rolar para a direita
larger-tiles = Casas maiores
tool-dig = Abrir
tool-flag = Marcar
start-here = Comece pela casa circulada.
thinking = Calculando…
open-a-tile-first = Abra uma casa primeiro.
odds-exact = Chance de mina, em porcentagem
odds-estimated = Complexo demais: estas porcentagens são estimativas
odds-elsewhere = nas demais, { $risk }%
odds-best-guess = o melhor chute está na moldura
odds-key = Quanto mais escura a casa, maior o risco.
generating = Procurando um tabuleiro sem chute…
no-board = Nenhum tabuleiro encontrado
no-board-detail = Talvez nenhum tabuleiro com essas minas se resolva só com lógica. Um tabuleiro comum pode exigir um chute.
play-ordinary = Jogar um tabuleiro comum
game-assisted = Com ajuda
game-chosen-three-bv = 3BV escolhido
game-race = Corrida
best-no-flags = Recorde sem bandeiras
best-efficiency = Melhor eficiência
export-csv = Exportar o histórico em CSV
game-flagged-by-number = Bandeiras rápidas
game-dimmed = Esmaecimento
game-counted-down = Descontar bandeiras
with-comforts = Partida com uma facilidade que ajuda nas contas
game-undone = Jogada desfeita
game-retried = Repetida
game-seeded = Com semente
game-past-day = Dia passado
game-barely-begun = Só no começo
game-imported = Importada
game-collected = Coleção
game-safe-first-click = Sem abertura
last-game = Última partida: { $progress } 3BV
last-game-estimate = em ritmo de { $time } s
sound-on = Som ligado
sound-off = Som desligado

## Result

won = Você venceu!
won-best = Novo recorde!
lost = Você pisou em uma mina
lost-by-luck = Que azar: este chute era inevitável, e tinha { $risk } de risco.
lost-by-chord = Essas casas não podiam ser todas seguras.
lost-by-wrong-flag = A bandeira riscada estava errada, e o acorde abriu uma mina.
lost-by-strictness = No modo Rigoroso, um chute desnecessário é mina.
lost-by-guess = Um chute desnecessário, com { $risk } de risco.
lost-by-blunder = Um erro: essa casa com certeza era uma mina.
lost-with-safe-tile = { $verdict } A casa circulada era segura.
lost-off-start = { $verdict } A casa circulada era segura. É nela que este tabuleiro começa.
first-win = Seu primeiro tempo registrado aqui.
best-by = { $gap } s a menos que seu recorde anterior.
ranked = { $rank }º melhor, +{ $gap } s
today-so-far = Hoje: { $games ->
        [0] 0 partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $wins ->
        [0] 0 vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
average-of-five = média de cinco: { $time } s
time = Tempo (s)
three-bv = 3BV
three-bv-per-second = 3BV/s
clicks = Cliques
clicks-detail = Abrir + marcar + acordes, incluindo os inúteis
three-bv-detail = O mínimo de cliques esquerdos para limpar o tabuleiro, e quantos foram resolvidos
three-bv-per-second-detail = 3BV resolvido por segundo
more-measures = Mais
measures = Métricas
measures-detail = ZiNi, eficiência, STNB e as demais
measures-of-board = O tabuleiro
measures-of-play = A partida
measure-openings = Aberturas
measure-openings-detail = Áreas que se abrem com um só clique
measure-islands = Ilhas
measure-islands-detail = Grupos de números que nenhuma abertura alcança
measure-zini = ZiNi
measure-zini-detail = Mínimo aproximado de cliques com bandeiras e acordes
measure-estimate = Tempo est.
measure-estimate-detail = Segundos para o tabuleiro todo neste ritmo
efficiency-detail = 3BV resolvido por clique. Outros programas a chamam de IOE
measure-correctness = Precisão
measure-correctness-detail = A proporção de cliques efetivos
measure-throughput = Rendimento
measure-throughput-detail = 3BV resolvido por clique efetivo
measure-effective-clicks = Efetivos
measure-effective-clicks-detail = Cliques que abriram uma casa ou marcaram uma mina pela primeira vez
measure-rqp = RQP
measure-rqp-detail = Tempo dividido pela velocidade. Quanto menor, melhor
measure-stnb = STNB
measure-stnb-detail = Avalia por igual Intermediário, Especialista e 8×8. Quanto maior, melhor
measure-path = Trajeto
measure-path-detail = Quanto o mouse andou, a 16 pixels por casa
measure-no-flags = Sem bandeiras
measure-no-flags-detail = Nenhuma mina foi marcada
measure-click-rate = Cliques/s
measure-chords = Acordes
yes = Sim
no = Não
practise-like-this = Praticar tabuleiros assim
ahead-by = Vantagem
behind-by = Atraso
beat-ghost = Você venceu o fantasma por { $gap } s
lost-to-ghost = O fantasma venceu por { $gap } s
efficiency = Eficiência
fold-result = Recolher o resultado
show-result = Mostrar o resultado
play-again = Jogar outra
retry = Repetir
undo = Desfazer
review = Revisar
share = Enviar

## Sharing

share-board = Enviar este tabuleiro
share-detail = Este código contém o tabuleiro inteiro e a casa inicial. Qualquer pessoa pode colá-lo no menu e jogar.
share-needs-site = Esta cópia do jogo não tem um endereço na web para o link. O código funciona em qualquer lugar.
share-no-address = Esta página não tem um endereço fixo para o link. Envie o código.
share-too-large = Um código comporta tabuleiros de até 100×100. Envie este como arquivo.
send = Enviar…
scan-to-open = Escaneie com um celular para abrir nele.
link-cut = Este link foi digitado errado ou está cortado. Peça-o de novo e copie-o inteiro.
copy-code = Copiar código
copy-link = Copiar link
copied = Copiado
copy-failed = Não foi possível acessar a área de transferência. Salve o tabuleiro como arquivo.
save-board = Salvar tabuleiro
save-replay = Salvar replay

## Replay viewer

play-from-here = Jogar daqui
play-replay = Reproduzir
step-back = Jogada anterior
step-forward = Próxima jogada
speed = Velocidade
next-doubt = Próximo chute ou erro
timeline = Linha do tempo
long-pause = Hesitação
graph = 3BV resolvido ao longo do tempo
hesitations = Maiores hesitações
hesitated-on = { $time } s em: { $pattern }
hesitated-to-guess = { $time } s antes de um chute
replay-tools = Opções do replay
a-replay = Um replay
watch = Assistir
race = Competir
watching-shows-mines = Assistir mostra onde estão as minas; se quiser competir, faça isso antes.
race-ghost = Desafiar o fantasma
race-ghost-detail = Jogue este tabuleiro contra o ponteiro do replay. Não vale recorde
analyse-moment = Analisar este momento
analyse-moment-detail = O risco, a prova e as hipóteses
show-on-board = Mostrar no tabuleiro
whole-path = O trajeto inteiro
wasted-clicks = Cliques inúteis
wasted-clicks-detail = Um círculo em cada casa que recebeu um
save-evf = EVF
save-rawvf = RAWVF
save-own = .game
analyse-game = Analisar esta posição (conta como ajuda)
position = Posição
total-mines = Total de minas
brush = Pintar: { $tile }
copy-text = Copiar como texto
paste-position = Colar uma posição
cover-all = Fechar todas
drawing-detail = Escolha uma casa abaixo e pinte com ela, ou digite de 0 a 8, linha por linha. O último pincel preenche uma área com casas vazias.
show-tile = Mostrar
conflict-of-numbers = { $count ->
        [one] Nenhuma disposição de minas bate com o número na moldura.
       *[other] Os { $count } números com moldura não podem estar todos certos.
    }
conflict-of-total = Nenhuma disposição bate com estes números e { $mines ->
        [0] 0 minas
        [one] { $mines } mina
       *[other] { $mines } minas
    } no total. Mude o total em Posição.
position-unfit = O tabuleiro de análise aceita lados de 2 a { $most } casas, e esta posição é de { $size }.
reviewing = Revisando as jogadas… { $share }
too-large-to-review = Este tabuleiro é grande demais para uma revisão das jogadas.
verdict-with-risk = { $verdict }, { $risk } de risco
replay-mode-standard = Modo padrão
replay-mode-known-board = Partida em um tabuleiro já conhecido
replay-mode-cheat = Partida no modo de trapaça
replay-mode-density = Partida no modo de densidade
replay-mode-windows7 = Partida no modo Windows 7
replay-mode-no-guess = Partida em um modo sem chute
replay-mode-guessable = Partida em um modo que perdoa chutes

## Records screen

no-records = Termine uma partida, e o tempo e o replay dela aparecerão aqui.
boards = Tabuleiros
sum-of-levels = Iniciante + Intermediário + Especialista
collect-detail = Você também pode importar um zip de replays do Arbiter, ou arrastar a pasta deles para cá.
sort-by = Ordenar por
sort-date = Data
best = Recorde (s)
best-speed = 3BV/s máx.
win-rate = % de vitórias
wins = Vitórias
streak = Sequência
longest-streak = Maior sequência
unlucky-losses = Derrotas por azar
abandoned-games = Abandonos
best-ten = Top 10
best-row = { $rank }º: { $time } s · { $speed } 3BV/s
speed-with-unit = { $speed } 3BV/s
no-best-times = Vença uma partida sem ajuda, e o tempo dela aparecerá aqui.
trends = Evolução
no-trends = Depois de duas vitórias, você verá aqui como andam seus tempos.
chart-time = Tempo (s)
chart-speed = 3BV/s
chart-average = Média de { $wins }: { $value }
chart-against-three-bv = Tempo (s) por 3BV
chart-latest-win = Última: { $value } s
chart-spread = Distribuição dos tempos
chart-median = Mediana: { $value } s
history = Histórico
filter-all = Todas
filter-won = Vitórias
filter-lost = Derrotas
filter-abandoned = Abandonos
no-such-games = Nenhuma partida assim.
newer-games = Página anterior
older-games = Próxima página
history-won = Vitória em { $time } s · { $speed } 3BV/s
history-lost = Derrota aos { $time } s
history-unlucky = Derrota aos { $time } s · Azar
history-abandoned = Abandono aos { $time } s
patterns = Padrões
patterns-of-all-boards = Padrão, em todo tabuleiro
pattern-met = Vezes
pattern-missed = Falhas
pattern-row = Vezes: { $met }, falhas: { $missed }, { $time } s em média
no-patterns = Termine uma partida sem ajuda, e você verá aqui quais padrões encontra e quais deixa passar.
practise-weakest = Pratique seu ponto fraco: { $pattern }
export = Exportar
import = Importar
export-detail = Um arquivo com suas partidas, recordes, progresso, temas e ajustes.
free-space = Liberar espaço
delete-replays = Excluir replays
replays-not-won = Partidas perdidas e abandonadas
replays-but-best = Todas, menos suas melhores em cada tabuleiro
delete-replays-question = Excluir estes replays?
delete-replays-detail = As partidas ficam em Recordes, com seus tempos e sequências. Só uma exportação pode trazer os replays de volta.
delete = Excluir
import-settings = Ajustes do arquivo importado
import-settings-detail = As partidas foram importadas. O arquivo também traz ajustes, e estes são diferentes dos seus:
keep-my-settings = Manter os meus
replace-my-settings = Substituir

## Settings

settings-display = Tela
settings-board = Tabuleiro
settings-sound = Som
settings-rules = Regras
settings-controls = Controles
language = Idioma
follow-system = Sistema
theme = Tema
theme-follows-system = Claro ou escuro conforme o sistema
open-theme = Abrir um tema ou skin…
theme-advice = Você também pode arrastar para o jogo um tema ou uma skin do Minesweeper X.
theme-advice-no-drop = Você pode abrir o zip de um tema ou uma skin do Minesweeper X.
theme-installed = O tema “{ $name }” foi adicionado.
theme-duplicate = Duplicar e editar “{ $name }”
theme-copy-title = Cópia de { $name }
theme-edit = Editar
theme-downloading = Baixando…
theme-edit-named = Editar { $name }
theme-remove = Remover
theme-remove-named = Remover { $name }
theme-remove-question = Remover “{ $name }”?
theme-remove-moves = “{ $file }” será movido para “removed”, na pasta de dados do jogo.
theme-remove-deletes = “{ $file }” será excluído deste navegador. Para tê-lo de volta, você precisará do arquivo.
theme-remove-breaks = “{ $name }” se baseia nele e deixará de funcionar.
theme-removed = O tema foi removido.
theme-changed-since = Ele foi alterado fora do editor, então esse passo não pode ser desfeito.
theme-kept-beside = Este tema também foi alterado em outro lugar. Essa versão foi guardada como “{ $file }”.
theme-not-removed = Não foi possível remover o tema: { $cause }
interface-scale = Tamanho da interface
reduced-motion = Reduzir movimento
hover = Realçar a casa sob o ponteiro
mark-reach = Marcar as casas que um número conta
mark-reach-never = Nunca
mark-reach-when-far = Se distantes
mark-reach-always = Sempre
fixed-tile-size = Casas de tamanho fixo
shape = Forma
shape-hex-detail = Hexágonos: um número conta os seis que o tocam.
shape-knight-detail = Cavalo: um número conta as casas a um salto de cavalo.
shape-cross-detail = Cruz: um número conta duas casas acima, abaixo e de cada lado.
shape-wrap-detail = Cada borda se une à oposta.
tile-size = Tamanho da casa
tiles-fit = Agora as casas se ajustam à janela
tiles-fit-up-to = Agora as casas se ajustam à janela, até { $number } px
volume = Volume
muted = Silenciar
music = Música
music-none = Este tema não tem
music-volume = Volume da música
first-click = Primeiro clique
first-click-detail = A primeira casa nunca é uma mina
first-click-opening = Abre uma área
first-click-safe = É só seguro
question-marks = Interrogações
question-marks-detail = O clique direito passa de bandeira para “?”
question-marks-by-finger = O toque longo passa de bandeira para “?”
left-click-chords = Acorde ao clicar em um número
mine-marks = Marcas de mina
mine-marks-detail = O clique direito passa de bandeira para mina
mine-marks-by-finger = O toque longo passa de bandeira para mina
settings-comforts = Facilidades
flag-by-number = Bandeiras rápidas
flag-by-number-detail = Clique ou toque em um número para marcar suas minas, quando não restar outra casa em volta
dim-numbers = Esmaecer números completos
dim-numbers-detail = E emoldurar os que têm bandeiras demais
count-down = Descontar bandeiras
count-down-detail = Cada número mostra quantas ainda faltam
comforts-are-noted = Seus tempos continuam valendo, com uma nota das facilidades usadas.
vibration = Vibração
vibration-detail = Ao pôr uma bandeira e ao perder
settings-speed = Jogo rápido
desk = Mesa de speedrun
desk-detail = O tema Clássico, casas pequenas e tudo abaixo ajustado para a velocidade
hints-in-play = Dica e Risco
hints-in-play-detail = Com eles desligados, nenhuma tecla apertada sem querer anula um tempo
small-beginner = Iniciante 8×8
small-beginner-detail = Como nos rankings mundiais, em vez de 9×9
hug-board = Ajustar a janela ao tabuleiro
live-measures = Métricas ao vivo
live-measures-detail = Ao lado do tabuleiro. As que dependem das minas esperam enquanto a partida vale recorde
restart-on-loss = Reiniciar ao perder
restart-on-loss-detail = Na hora, sem mostrar o resultado
left-click-chords-detail = Abre em volta dele se as minas já têm bandeira
swap-buttons = Inverter botões do mouse
long-press = Toque longo
keys = Teclas
site = Endereço do jogo na web
press-a-key = Aperte uma tecla…
key-none = Nada
key-space = Espaço
key-enter = Enter
key-escape = Esc
key-taken = { $key } não é mais uma tecla de “{ $command }”.
reset-keys = Restaurar as teclas padrão

## What keys do

intent-up = Cima
intent-down = Baixo
intent-left = Esquerda
intent-right = Direita
intent-open = Abrir ou fazer acorde
intent-flag = Bandeira
intent-mine-mark = Marca de mina
intent-question-mark = Interrogação
intent-new-game = Nova partida
intent-back = Pausar ou voltar
intent-hint = Dica
intent-hint-back = Passo anterior da dica
intent-odds = Risco
intent-undo = Desfazer uma jogada fatal
intent-pencil = Lápis
intent-zoom-in = Aproximar
intent-zoom-out = Afastar
intent-whole-board = Tabuleiro inteiro
intent-mute = Silenciar
intent-full-screen = Tela cheia

## How to play

guide-goal = Abra todas as casas que não são minas. O primeiro clique é sempre seguro.
guide-numbers = Leia os números
guide-numbers-detail = Um número indica quantas minas há nas oito casas em volta dele.
guide-flags = Marque as minas
guide-flags-detail = Um 1 que toca uma só casa fechada já achou sua mina. Marque-a com uma bandeira.
guide-chords = Ganhe tempo com acordes
guide-chords-detail = Quando um número tiver todas as suas bandeiras, clique nele para abrir o resto em volta.
guide-mouse = Mouse
guide-mouse-detail = O clique esquerdo abre e o direito põe bandeira. Os dois botões, o do meio ou Shift+clique fazem um acorde. Em um tabuleiro grande, a roda rola a tela e Ctrl+roda dá zoom.
guide-keyboard = Teclado
guide-keyboard-detail = Mova com as setas. Abrir: { $open }. Bandeira: { $flag }. Marca de mina: { $mine }. Interrogação: { $question }. Dica: { $hint }. Nova partida: { $new }. Pausar: { $back }.
guide-touch = Toque
guide-touch-detail = Toque para abrir; toque e segure para marcar. O seletor Abrir / Marcar inverte os dois. Arraste para rolar e faça uma pinça para dar zoom.
guide-gamepad = Controle
guide-gamepad-detail = Mova com o direcional ou o analógico esquerdo. O botão de baixo abre, o da esquerda marca, o de cima dá uma dica e o da direita volta. Os gatilhos dão zoom.
guide-stuck = Empacou?
guide-stuck-detail = Cada toque em Dica conta um pouco mais: onde olhar, cada passo da prova e, por fim, a jogada. Risco mostra a chance de mina em cada casa. Se você usar um dos dois, a partida não vale recorde.
guide-figures = 3BV e eficiência
guide-figures-detail = O 3BV é o mínimo de cliques esquerdos para limpar um tabuleiro. O 3BV/s é a sua velocidade, e a eficiência é o 3BV dividido pelos seus cliques.

## For screen readers

face-covered = fechada
face-flag = bandeira
face-mine-mark = marca de mina
face-question = interrogação
face-open = { $mines ->
        [0] vazia
       *[other] { $mines }
    }
say-tile = Linha { $row }, coluna { $col }: { $face }.
say-marked = { $tile } Minas restantes: { $left }.
say-opened = { $tile } { $opened ->
        [one] { $opened } casa aberta
       *[other] { $opened } casas abertas
    }.
say-won = Você venceu em { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
say-lost = Você pisou em uma mina. Fim de jogo.
say-start = Este tabuleiro começa na casa circulada: linha { $row }, coluna { $col }.

## Hints: where to look

hint-look = Olhe os números { $place }.
hint-look-count = Conte as minas e depois olhe { $place }.
hint-look-wrong-mark = Confira suas marcas { $place }.
in-the-circle = dentro do círculo
around-place = perto da linha { $row }, coluna { $col }
with-pattern = { $words } Padrão: { $pattern }.

## Hints: why

hint-why-satisfied =
    { $number ->
        [0] Um 0 não tem minas em volta, então esta casa é segura.
        [one] O { $number } ao lado desta casa já toca uma mina confirmada, então as outras casas dele são seguras.
       *[other] O { $number } ao lado desta casa já toca { $number } minas confirmadas, então as outras casas dele são seguras.
    }
hint-why-needs-all =
    { $number ->
        [one] O { $number } toca uma só casa fechada, então ela é uma mina.
       *[other] O { $number } toca só { $number } casas fechadas, então todas são minas.
    }
hint-why-needs-rest = Descartadas as casas seguras, o { $number } ao lado desta precisa de uma mina em cada casa que sobra.
hint-other-number = o { $number }
hint-same-number = o outro { $number }
hint-why-overlap-safe =
    O { $number } ao lado desta casa tem { $shared ->
        [one] sua mina
       *[other] suas { $shared } minas
    } nas casas que divide com { $other }, então as demais são seguras.
hint-why-overlap-mine =
    O { $number } ao lado desta casa só pode dividir { $shared ->
        [one] { $shared } mina
       *[other] { $shared } minas
    } com { $other }, então suas outras casas são minas.
hint-why-after-certain = Deixe de lado o que já é certo. { $why }
hint-why-several-safe = Com uma mina nesta casa, estes { $clues } números não poderiam estar todos certos.
hint-why-several-mine = Sem uma mina nesta casa, estes { $clues } números não poderiam estar todos certos.
hint-why-count-safe = Com uma mina nesta casa, estes números não bateriam com o total de minas, que é { $mines }.
hint-why-count-mine = Sem uma mina nesta casa, estes números não bateriam com o total de minas, que é { $mines }.
hint-why-total-safe = O tabuleiro não tem minas, então todas as casas são seguras.
hint-why-total-mine = Há tantas minas quanto casas fechadas, então todas são minas.
hint-why-guess = Nada é garantido, e esta casa, com { $risk } de risco, é o melhor chute para vencer.
hint-why-estimate = A posição é complexa demais para um cálculo exato, mas esta casa parece a mais segura, com cerca de { $risk } de risco.
hint-why-coin-toss = Nenhuma jogada futura resolve este 50/50, então é melhor chutar agora.

## Hints: the move

hint-move-safe = Abra a casa da linha { $row }, coluna { $col }: ela é segura.
hint-move-wrong-mark = A marca na linha { $row }, coluna { $col } está errada: tire-a e abra a casa.
hint-move-mine = Ponha uma bandeira na linha { $row }, coluna { $col }: é uma mina.
hint-move-chord = Faça o acorde na linha { $row }, coluna { $col }: isso poupa cliques.
hint-move-guess = Tente a linha { $row }, coluna { $col }: a chance de mina é de { $risk }.
hint-move-estimate = Tente a linha { $row }, coluna { $col }: a chance estimada de mina é de { $risk }.
hint-ringed-safe = Abra a casa circulada: ela é segura.
hint-ringed-wrong-mark = A marca na casa circulada está errada: tire-a e abra a casa.
hint-ringed-mine = Ponha uma bandeira na casa circulada: é uma mina.
hint-circled-chord = Faça o acorde no número circulado: isso poupa cliques.
hint-so-mine = Então a casa circulada é uma mina.
hint-so-safe = Então a casa circulada é segura.
hint-too-few-clicks = Restam poucos cliques. Tente de novo, e a dica mostrará o caminho.
hint-next = Próximo passo
hint-to-last-step = Pular para o último passo
hint-close = Fechar a dica
hint-lesson = Lição: { $pattern }
why = Por quê?

## Hints: the steps of a proof

count-of-mines = { $count ->
        [0] 0 minas
        [one] { $count } mina
       *[other] { $count } minas
    }
count-of-more-mines = { $count ->
        [one] mais { $count } mina
       *[other] mais { $count } minas
    }
less-found = { $mines } ({ $number } − { $found } já à vista)
number-boxed = { $number } do quadrado
number-circled = { $number } do círculo
number-at = { $number } em { $place }
with-numbers = { $words } Números: { $tiles }.
with-neighbors = { $words } Conta: { $tiles }.
with-mines = { $words } Minas: { $tiles }.
with-safe = { $words } Seguras: { $tiles }.
with-counter = { $words } Restam: { $whole } no contador − { $found } no desenho = { $left }.
with-total = { $words } Restam: { $whole } no total − { $found } já à vista = { $left }.
step-full = O { $name } já toca { $mines ->
        [one] sua mina
       *[other] suas { $mines } minas
    }, então as outras casas dele são seguras.
step-needs-all = O { $name } precisa de { $needs } e só tem { $tiles ->
        [one] { $tiles } casa restante, então ela é uma mina.
       *[other] { $tiles } casas restantes, então elas são minas.
    }
step-single-numbers = Quando um número tem tantas casas quantas minas precisa, todas são minas. Isso dá { $found }.
step-overlap-safe = O { $more } precisa de { $needs } nas casas que divide com o { $fewer }. Isso completa o { $filled }, então as outras casas dele são seguras.
step-overlap-mine = O { $fewer } só admite { $shared } nas casas em comum. O { $more } precisa de { $needs }, então as outras casas dele são minas.
step-overlap-both = O { $fewer } só admite { $shared } nas casas em comum. O { $more } precisa de { $needs }: as casas só dele são minas, e as só do { $fewer }, seguras.
step-none-left = Essas são todas as minas, então as outras casas são seguras.
step-few-left = Estes números precisam de pelo menos { $needed }, e { $left ->
        [0] não resta nenhuma
        [one] resta { $left }
       *[other] restam { $left }
    }. Então todas as outras casas são seguras.
step-all-left = { $left ->
        [one] Resta { $left } mina e só { $left } casa, então ela é a mina.
       *[other] Restam { $left } minas e só { $left } casas, então todas são minas.
    }
step-many-left = { $left ->
        [one] Resta { $left } mina
       *[other] Restam { $left } minas
    }, e estes números comportam no máximo { $held }. { $others ->
        [one] A outra casa tem que ser uma mina.
       *[other] As outras { $others } casas têm que ser minas.
    }
step-tangled-safe = Com uma mina nesta casa, estes { $clues } números não bateriam com o total de minas.
step-tangled-mine = Sem uma mina nesta casa, estes { $clues } números não bateriam com o total de minas.
step-suppose-mine = Suponha que esta casa seja uma mina.
step-suppose-safe = Suponha que esta casa seja segura.
step-if-so = Nesse caso… { $step }
step-so-safe = { $clash } Logo, a suposta mina é uma casa segura.
step-so-mine = { $clash } Logo, a suposta casa segura é uma mina.
clash-full = Mas aí o { $name } toca { $mines }, o que passa da conta.
clash-no-room = Mas aí o { $name } precisa de { $needs } e { $tiles ->
        [0] não tem mais nenhuma casa
        [one] só tem { $tiles } casa restante
       *[other] só tem { $tiles } casas restantes
    }.
clash-overlap = Mas aí o { $more } precisa de { $needs }, e o { $fewer } { $room ->
        [0] não deixa espaço
       *[other] só deixa espaço para { $room }
    }.
clash-too-many = Mas seriam mais minas do que o tabuleiro tem.
clash-few-left = Mas aí estes números precisam de pelo menos { $needed }, e { $left ->
        [0] não resta nenhuma
        [one] só resta { $left }
       *[other] só restam { $left }
    }.
clash-many-left = Mas aí falta colocar { $left }, e { $room ->
        [0] não há espaço
       *[other] só há espaço para { $room }
    }.
clash-tangled = Mas aí estes números não podem estar todos certos.

## Hints: where nothing is safe

guess-needed = Nenhuma casa é totalmente segura, então você precisa chutar.
guess-coin-toss = Nenhuma casa é totalmente segura. É um 50/50 de verdade.
guess-not-found = Nenhuma casa segura foi encontrada, então talvez você precise chutar.
guess-ringed = Tente a casa circulada. { $why }
guess-at = Tente a linha { $row }, coluna { $col }. { $why }
guess-safest = O risco é de { $risk }, e nenhuma casa é mais segura.
guess-unavoidable = O risco é de { $risk }. Nenhum número futuro tira essa dúvida, então é melhor chutar agora.
guess-telling = O risco é de { $risk }. Outra tem só { $least }, mas o número desta tem mais chance de abrir caminho.
guess-wins-most = O risco é de { $risk } e, de todas as formas de terminar, esta é a que mais vence.

## Patterns

pattern-one-number = Um número
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-reduced-1-1 = 1-1 reduzido
pattern-reduced-1-2 = 1-2 reduzido
pattern-reduced-1-2-1 = 1-2-1 reduzido
pattern-reduced-1-2-2-1 = 1-2-2-1 reduzido
pattern-corner = Quina
pattern-hole = Buraco
pattern-overlap = Interseção
pattern-chain = Cadeia
pattern-suppose = Suposição
pattern-mine-count = Contar minas
pattern = Padrão

## Learn

learn = Aprender
offer-tutorial = Primeira vez? Aprenda em um minuto
shape-lesson = Aprenda em um minuto
shape-lesson-offer = Primeira vez com esta forma?
decline-tutorial = Dispensar o tutorial
course = Curso
practice = Prática
practise = Praticar
start-course = Começar: { $title }
go-on-with = Próxima: { $title }
lessons-done = Lições concluídas: { $done } de { $lessons }. Faça na ordem que quiser.
practice-patterns = Posições sem fim de cada padrão
your-weakest = Seu ponto fraco
drills = Seus próprios erros
drills-detail = Cada chute desnecessário e cada erro das suas partidas volta aqui, cada vez menos, até você dominá-lo.
drills-due = { $count ->
        [0] 0 pendentes
        [one] { $count } pendente
       *[other] { $count } pendentes
    }
drills-due-now = Pendentes
drills-waiting = Para depois
drills-known = Dominados
start-drills = Começar o treino
drills-done = Não há mais treinos pendentes.
studying-games = Revisando suas partidas… { $count ->
        [one] Falta { $count }.
       *[other] Faltam { $count }.
    }
next = Avançar
skip = Pular
done = Pronto
previous-page = Página anterior
next-lesson = Próxima lição
more-lessons = Mais lições
back-to-game = Voltar à partida
solved = Resolvidas
clicks-left = Cliques restantes
task-look = Experimente o tabuleiro e depois avance.
task-open-one = Abra uma casa que com certeza seja segura.
task-open-all = Abra todas as casas que estes números provam ser seguras.
task-flag-all = Marque todas as minas que estes números provam.
task-clear = Limpe o tabuleiro sem chutar.
task-clear-within = Limpe o tabuleiro em { $clicks ->
        [one] { $clicks } clique
       *[other] { $clicks } cliques
    }, sem chutar.
task-guess = Nenhuma casa é totalmente segura. Escolha o melhor chute.
task-drill-safe = A jogada na casa circulada deu errado. Encontre uma casa segura.
task-drill-mine = A jogada na casa circulada abriu uma mina que os números provam. Ponha uma bandeira nela.
tiles-to-find = { $count ->
        [one] Falta { $count }.
       *[other] Faltam { $count }.
    }
answer-right = Isso mesmo.
answer-best-guess = Esse é o melhor chute: o risco é de { $risk }. Agora cada casa mostra o seu.
answer-out-of-clicks = Esse foi o último clique. Há um caminho mais curto.
answer-may-be-mine = Essa casa pode ser uma mina: as minas mostradas batem com todos os números. O risco é de { $risk }.
answer-may-be-safe = Essa casa pode não ser uma mina: as minas mostradas batem com todos os números sem ela.
answer-is-mine = Essa casa com certeza é uma mina. Sem problema: tente outra.
answer-flag-it = É uma mina, então leva bandeira. { $flag }
answer-is-safe = Essa casa não pode ser uma mina. Veja uma disposição possível das minas.
answer-reveal-it = Essa casa é segura, então não leva bandeira. { $open }
answer-better-guess = { $words } Há um chute melhor.
this-lesson-done = Você concluiu esta lição.
tutorial-done = Você já sabe o bastante para vencer uma partida.
course-done = Essa foi a última lição. O nível Especialista espera por você.
to-open-click = Clique em uma casa para abri-la.
to-open-right-click = Clique com o botão direito para abrir uma casa.
to-open-tap = Toque em uma casa para abri-la.
to-open-key = Mova com as setas e abra com { $keys }.
to-open-gamepad = Mova com o direcional e abra com o botão de baixo.
to-flag-click = Clique em uma casa para marcá-la.
to-flag-right-click = Clique com o botão direito para marcar uma casa.
to-flag-hold = Toque e segure uma casa para marcá-la.
to-flag-key = Vá até uma casa e marque com { $keys }.
to-flag-gamepad = Vá até uma casa e marque com o botão da esquerda.
to-chord-click = Clique em um número para fazer o acorde.
to-chord-both-buttons = Para o acorde, aperte os dois botões em um número.
to-chord-tap = Toque em um número para fazer o acorde.
to-chord-key = Vá até um número e faça o acorde com { $keys }.
to-chord-gamepad = Vá até um número e faça o acorde com o botão de baixo.

## Lesson files

fault-on-line = Linha { $line }: { $cause }
fault-too-long = Uma lição tem no máximo { $pages } páginas e { $kibibytes } KiB.
fault-no-title = Uma lição começa com “lesson:” e o título.
fault-no-page = A lição não tem páginas. Comece uma com show:, open:, open-all:, flag:, clear: ou guess:.
fault-unexpected = “{ $text }” está fora de lugar.
fault-not-a-count = “{ $text }” não é um número inteiro.
fault-no-board = Esta página não tem tabuleiro.
fault-not-a-tile = “{ $text }” não é uma casa. Use de 0 a 8, um ponto, *, F, M ou S, e deixe o texto de cada página em uma só linha.
fault-ragged = O comprimento desta linha é { $found }, e o da primeira é { $expected }.
fault-too-large = O tabuleiro de uma lição tem no máximo { $max } linhas e colunas.
fault-wrong-number = O número na coluna { $col } não bate com as minas em volta dele.
fault-beside-zero = O 0 na coluna { $col } toca uma casa fechada, que ele já teria aberto.
fault-unproven = Os números não provam a casa da coluna { $col }.
fault-no-answer = Esta página não tem uma resposta que os números provem.
fault-too-tangled = Os tabuleiros até aqui são complexos demais para verificar. Diminua-os ou divida a lição.
fault-no-need-to-guess = Há uma casa segura aqui, então não é preciso chutar.
fault-too-few-clicks = Não foi encontrada uma forma de vencer com este número de cliques: { $clicks }.
fault-other-idea = A forma mais simples de avançar aqui é “{ $idea }”, não a ideia da lição.

## Impossible positions

contradiction-number = Nenhuma disposição de minas bate com o número da linha { $row }, coluna { $col } e os que estão em volta.
contradiction-total = Nenhuma disposição bate com estes números se o total de minas é { $mines }.

## No-guess boards

no-guess-not-found = Nenhum tabuleiro sem chute foi encontrado com essas opções. Tente menos minas, outra dificuldade ou um tabuleiro comum.
grade-easy = Fácil
grade-medium = Médio
grade-hard = Difícil

## Records

mode-classic = Comum
mode-fair = Justo
mode-strict = Rigoroso
mode-classic-detail = Você pode ter que chutar, e perder.
mode-fair-detail = Se tiver que chutar, você acerta.
mode-strict-detail = Se chutar sem precisar, você perde.
rules-too-large = Os modos Justo e Rigoroso exigem um tabuleiro de até { $most } casas, e este tem { $tiles }.
rules-set-aside = Justo e Rigoroso ficam desativados em tabuleiros com mais de { $most } casas.
too-tangled-to-rule = Esta posição é complexa demais para calcular, então a jogada valeu com as minas onde estavam.
fair-guess = Nenhuma casa é totalmente segura. No modo Justo, qualquer uma que possa ser segura será.
fair-guess-ringed = Abra, por exemplo, a casa circulada.
fair-guess-by-place = Abra, por exemplo, a da linha { $row }, coluna { $col }.
console-missed = Antes dessa jogada, outra casa com certeza era segura:
mode-daily = Jogo do dia
verdict-proven = Dedução
verdict-forced-guess = Chute forçado
verdict-needless-guess = Chute desnecessário
verdict-blunder = Erro
record-damaged = Esta partida salva está danificada ou incompleta.
record-newer = Esta partida foi salva por uma versão mais nova do Campo Minado (formato { $version }). Atualize o jogo para abri-la.

## Storage

storage-unavailable = Não é possível usar o armazenamento ({ $cause }). Você pode continuar jogando, mas o que não for salvo se perde ao fechar o jogo.
storage-full = O armazenamento está cheio. Você pode continuar jogando, mas o que é novo se perde ao fechar o jogo, a menos que você libere espaço ou exporte.
storage-is-full = Armazenamento cheio
storage-has-room = Há espaço de novo, e tudo foi salvo.
storage-may-not-last = Um navegador pode esquecer seus recordes: o Safari faz isso após uma semana sem visitas, e um app instalado pode começar sem eles. Exporte para guardar uma cópia.
storage-may-not-last-in-frame = Dentro da página de outro site, um navegador pode esquecer seus recordes ao fechar, como faz o Safari. Exporte para guardar uma cópia.
storage-newer = { $file } é de uma versão mais nova do Campo Minado e fica como está. Atualize o jogo para usá-lo.
storage-damaged = { $file } está danificado e não foi carregado. Ele foi mantido como { $copy }.
storage-damaged-settings = Não foi possível ler a linha { $line } de settings.toml. Os outros ajustes foram carregados, e o arquivo foi mantido como { $copy }.
settings-unknown-key = settings.toml: “{ $key }” não é um ajuste e foi ignorado.
settings-unknown-value = settings.toml: “{ $value }” não é um valor de “{ $key }” e foi ignorado.
storage-damaged-history = Parte de { $file } está danificada e foi mantida em { $copy }. O resto foi carregado.
storage-restored =
    { $count ->
        [one] Faltava { $count } partida em Recordes, e ela foi recuperada pelo replay.
       *[other] Faltavam { $count } partidas em Recordes, e elas foram recuperadas pelos replays.
    }
storage-no-replay = O replay desta partida não está mais disponível.
storage-importing = Importando
storage-exporting = Exportando
storage-deleting = Excluindo replays
storage-deleted = Replays excluídos: { $count }.
storage-export-left-out = { $file } ficou fora da exportação: não pode ser lido, passa de 256 MiB ou aponta para fora do seu tema.
storage-imported =
    Importação concluída: { $count ->
        [0] nenhuma partida nova
        [one] { $count } partida nova
       *[other] { $count } partidas novas
    } em Recordes, { $saves ->
        [0] nenhuma
       *[other] { $saves }
    } em andamento e { $themes ->
        [0] nenhum tema
        [one] { $themes } tema
       *[other] { $themes } temas
    }.
storage-import-unreadable =
    { $count ->
        [one] { $count } arquivo da exportação estava danificado ou era de uma versão mais nova, e ficou de fora.
       *[other] { $count } arquivos da exportação estavam danificados ou eram de uma versão mais nova, e ficaram de fora.
    }
storage-imported-replays = Replays recuperados: { $count }.
storage-collected = Replays adicionados à coleção em Recordes: { $count }. Já estavam lá: { $known }.
storage-collected-unreadable = Arquivos ignorados por não serem replays válidos: { $count }.
storage-import-full = O armazenamento está cheio, e a importação parou. Partidas adicionadas: { $count }. Arquivos não salvos: { $left }. Libere espaço e importe de novo.
storage-import-failed = Não é possível usar o armazenamento ({ $cause }), e a importação parou. Partidas adicionadas: { $count }. Arquivos não salvos: { $left }.
storage-import-cut-short = O jogo foi fechado antes do fim de uma importação. Importe o arquivo de novo para adicionar o resto.
storage-import-damaged = Esta exportação está danificada ou incompleta. Nada foi importado.
storage-import-newer = Esta exportação é de uma versão mais nova do Campo Minado. Atualize o jogo para importá-la.
storage-import-too-large = Esta exportação tem mais de { $mebibytes } MiB. Nada foi importado.

## Language files

open-language = Abrir um arquivo de idioma…
language-added = { $file } foi adicionado aos idiomas.
language-replace-question = Você já tem outro { $file }. Substituir por este?
language-replace = Substituir
language-not-imported = A exportação tem outro { $file }. O seu foi mantido.
language-remove = Remover { $file }
language-removed = { $file } foi removido.
language-unreachable = Não foi possível baixar o idioma. Verifique a conexão e escolha-o de novo. Se não der certo, recarregue a página.
language-bad-name = O nome de um arquivo de idioma é o código do idioma, como it.ftl ou pt-PT.ftl.
language-no-messages = Ele não contém nenhuma mensagem deste jogo.
language-syntax = Isto não pode ser lido como mensagem e foi ignorado.
language-too-long = Com tudo o que cita, isto é longo demais e foi ignorado.
language-unknown-message = “{ $id }” não é uma mensagem deste jogo e foi ignorada.
language-unknown-placeholder = A mensagem “{ $id }” não tem nada chamado “{ $name }” e foi ignorada.

## Themes

theme-name-dark = Escuro
theme-name-light = Claro
theme-name-classic = Clássico
theme-name-contrast = Alto contraste
theme-name-meadow = Campina
theme-name-night-sea = Mar noturno

## Theme editor

editor-colors = Cores
editor-pictures = Imagens
editor-sounds = Sons
editor-share = Enviar
editor-tiles = Casas
editor-numbers = Números
editor-marks = Marcas e minas
editor-interface = Em volta do tabuleiro
editor-code = Código da cor
editor-code-detail = Escreva assim: #4cc2a5
editor-hue = Matiz
editor-saturation = Saturação
editor-lightness = Luminosidade
editor-opacity = Opacidade
editor-pictures-detail = PNG, JPEG, WebP, GIF ou BMP. Um quadrado de 192 pixels serve bem a uma casa.
editor-sounds-detail = MP3, FLAC, M4A, Ogg Vorbis ou WAV, de até 10 segundos. A música pode ser uma faixa inteira.
editor-replace = Trocar: { $name }
editor-replace-short = Trocar…
editor-hear = Ouvir: { $name }
editor-awaited = Escolha um arquivo ou solte-o aqui
editor-name = Nome
editor-author = Autor
editor-license = Licença
editor-export = Exportar como zip
editor-folder = Abrir a pasta
editor-no-warnings = Está tudo fácil de ler.
editor-more-warnings = E mais { $count }, em Enviar.
part-covered = Casa fechada
part-pressed = Casa pressionada
part-open = Casa aberta
part-number = Número { $number }
part-flag = Bandeira
part-mine-mark = Marca de mina
part-question = Interrogação
part-mine = Mina
part-exploded = Casa explodida
part-wrong-flag = Bandeira errada
part-background = Fundo
part-frame = Moldura
part-logo = Logo
part-hex-covered = Hexágono fechado
part-hex-pressed = Hexágono apertado
part-hex-open = Hexágono aberto
part-faces = Carinhas
part-digits = Dígitos
part-flag-frames = Animação da bandeira
part-explosion-frames = Explosão
part-win-particles = Partículas de vitória
part-loss-particles = Partículas de derrota
color-background = Fundo
color-frame = Moldura
color-hover = Sob o ponteiro
color-panel = Cartões
color-control = Botões
color-outline = Contornos
color-text = Texto
color-text-muted = Legendas
color-accent = Destaque
color-on-accent = Texto no destaque
color-danger = Perigo
color-success = Sucesso
color-warning = Aviso
sound-reveal = Uma casa se abre
sound-cascade = Uma área se abre
sound-mark = Marca colocada
sound-unmark = Marca retirada
sound-chord = Acorde
sound-hint = Dica
sound-loss = Derrota
sound-win = Vitória
sound-button = Botão
sound-music = Música

## Themes that do not load

theme-unknown = Não há nenhum tema chamado “{ $name }”. Os temas são: { $known }.
theme-circle = Estes temas se baseiam uns nos outros em círculo: { $circle }.
theme-not-found = Esse arquivo ou pasta não existe.
theme-unreadable = Não é possível ler: { $detail }
theme-edit-by-hand = O theme.toml dele tem um erro ou uma estrutura que o editor não consegue ampliar. Altere-o em um editor de texto.
theme-not-fetched = Ele ainda não foi baixado. Escolha-o uma vez.
theme-unreachable = Não foi possível baixar o tema. Verifique a conexão e escolha-o de novo. Se não der certo, recarregue a página.
theme-not-a-file = Este não é um arquivo comum.
theme-not-a-theme = Um tema é uma pasta, um arquivo zip ou uma skin do Minesweeper X em BMP ou PNG. Isto não é nenhum deles.
theme-not-a-skin = Uma skin do Minesweeper X tem 144×122 pixels, ou mais, nas mesmas proporções. Esta imagem tem { $width }×{ $height }.
theme-no-manifest = Ele não contém um theme.toml.
theme-missing-file = O tema não tem o arquivo “{ $path }”.
theme-outside = “{ $path }” aponta para fora da pasta do tema. Copie o arquivo para a pasta e indique o caminho a partir dela.
theme-huge-file = O arquivo tem mais de { $max } MiB.
theme-huge-archive = Descompactado, o tema tem mais de { $max } MiB.
theme-huge-picture = A imagem tem { $width }×{ $height } pixels. O limite é { $max } por lado.
theme-bad-archive = O arquivo zip está danificado, tem senha ou usa um método de compressão incomum.
theme-bad-picture = Não é uma imagem PNG, JPEG, WebP, GIF ou BMP, ou está danificada.
theme-other-picture = Este arquivo é { $format }. Salve a imagem como PNG, JPEG, WebP, GIF ou BMP.
theme-bad-sound = Não é um som MP3, FLAC, M4A, Ogg Vorbis ou WAV, ou está vazio ou danificado.
theme-other-sound = Este arquivo é { $format }. Salve o som como MP3, FLAC, M4A, Ogg Vorbis ou WAV.
theme-bad-font = Esta não é uma fonte TrueType ou OpenType com letras latinas, ou está danificada.
theme-uneven-strip = Esta imagem contém { $cells } células iguais lado a lado, então a largura deve ser divisível por { $cells }. Ela tem { $width }×{ $height } pixels.
theme-uneven-sequence = Esta imagem contém até { $max } células quadradas lado a lado, então a largura deve ser de 1 a { $max } vezes a altura. Ela tem { $width }×{ $height } pixels.
theme-long-sound = O som dura mais de { $max } segundos.
theme-syntax = Escreva cada ajuste uma só vez, como chave = "valor", com as aspas ({ $detail }).
theme-key-too-long = Esta chave tem pontos demais.
theme-no-version = O arquivo deve começar com a linha: version = { $version }
theme-newer = O tema usa a versão { $found } do formato, e este jogo lê até a { $version }. Atualize o jogo.
theme-unknown-key = “{ $key }” não é uma chave conhecida. As chaves aqui são: { $known }.
theme-wants-section = “{ $key }” é um cabeçalho. Escreva como [{ $key }], em uma linha à parte.
theme-wants-text = “{ $key }” aceita texto entre aspas.
theme-wants-color = “{ $key }” aceita uma cor como "#4cc2a5".
theme-wants-number = “{ $key }” aceita um número inteiro de 0 a { $max }.
theme-wants-switch = “{ $key }” aceita true ou false, sem aspas.
theme-wants-picture = “{ $key }” precisa de uma imagem. Indique uma ou apague a linha.
theme-wants-fewer = “{ $key }” indica arquivos demais. O limite é { $max }.

## Themes that could be better

theme-not-utf8 = Alguns caracteres não podem ser lidos. Salve o arquivo como UTF-8.
theme-faint-text = O contraste de “{ $ink }” sobre “{ $ground }” é { $ratio }:1. O texto precisa de { $min }:1.
theme-faint-number = O contraste do número { $number } sobre a casa é { $ratio }:1. Os números precisam de { $min }:1.
theme-same-tiles = É difícil distinguir as casas fechadas das abertas.
theme-faint-flag = É difícil distinguir a bandeira da casa.
theme-same-numbers = Os números { $first } e { $second } têm quase a mesma cor.
theme-merging-numbers = As cores dos números { $first } e { $second } se confundem para quem tem { $kind }.
theme-protanopia = daltonismo para o vermelho (protanopia)
theme-deuteranopia = daltonismo para o verde (deuteranopia)
theme-tritanopia = daltonismo para o azul (tritanopia)

## The theme command

help-theme = Lista, cria, verifica e empacota temas
help-theme-list = Lista os temas inclusos e os seus
help-theme-new = Cria um tema seu na pasta de dados
help-theme-check = Procura os erros de um tema e o que for difícil de ler
help-theme-pack = Grava um tema como zip, para enviar a alguém
help-arg-from = O tema a copiar; por padrão, dark
help-arg-zip = Onde gravar; por padrão, NAME.zip
help-arg-theme-name = O nome do tema e da pasta dele
theme-row = { $name }  { $about }
theme-error = erro: { $problem }
theme-bad-name = “{ $name }” não serve como nome de tema. Use até { $max } letras, dígitos, espaços, - e _, comece com uma letra ou um dígito e evite os nomes reservados do Windows.
theme-taken = Já existe um tema chamado “{ $name }”. Escolha outro nome.
theme-zip-exists = { $file } já existe. Para substituí-lo ou gravar outro, indique o nome com --out.
theme-cannot-create = Não é possível criar { $folder }: { $detail }
theme-created = Pasta criada: { $folder }
theme-next-step = Escolha “{ $name }” em Ajustes > Tema e depois altere os arquivos dessa pasta. O jogo mostra cada mudança assim que você salva.
theme-failed = “{ $name }” tem { $errors ->
        [one] { $errors } erro
       *[other] { $errors } erros
    } e não será carregado.
theme-passed = “{ $name }” não tem { $warnings ->
        [0] erros nem avisos
        [one] erros, mas tem { $warnings } aviso
       *[other] erros, mas tem { $warnings } avisos
    }.

## Files and the clipboard

file-problem = { $file }: { $cause }
file-problem-on-line = { $file }, linha { $line }: { $cause }
file-over-kib = O arquivo tem mais de { $max } KiB.
file-unwritable = Não é possível alterar: { $detail }
platform-too-large = “{ $name }” é grande demais para abrir. O limite é { $max } MiB.
platform-too-many-files = “{ $name }” contém mais de { $max } arquivos, o que é demais para um tema.
platform-no-file-manager = Não foi possível iniciar um gerenciador de arquivos. A pasta é { $path }
platform-unreadable = Não foi possível ler “{ $name }”: { $cause }
platform-no-file-dialog = Este ambiente não tem seletor de arquivos. Arraste o arquivo para a janela ou indique-o na linha de comando.
platform-no-file-dialog-or-drop = Este ambiente não tem seletor de arquivos. Indique o arquivo na linha de comando.
platform-saved = Salvo como { $path }
platform-not-saved = Não foi possível salvar { $path }: { $cause }
platform-clipboard-empty = Não há texto nem imagem na área de transferência.
platform-clipboard-failed = Não foi possível ler a área de transferência: { $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = Campo Minado com tabuleiros sem chute, dicas que mostram o porquê e replays.
page-loading = Carregando…
page-starting = Iniciando…
page-reload = Recarregar
page-no-script = Este jogo precisa de JavaScript. Ative-o e recarregue a página.
page-no-webgl = Este jogo precisa de WebGL2
page-no-webgl-advice = Ative a aceleração de hardware nas configurações do navegador ou tente um navegador mais novo.
page-no-wasm = Este navegador não consegue rodar o jogo
page-no-wasm-advice = É preciso um navegador recente com o WebAssembly ativado.
page-download-failed = Não foi possível baixar o jogo
page-download-failed-advice = Verifique sua conexão e tente de novo.
page-crashed = O jogo parou
page-crashed-advice = Algo deu errado. Recarregue para continuar do último ponto salvo.
page-graphics-lost = O navegador reiniciou os gráficos
page-graphics-lost-advice = Recarregue para continuar do último ponto salvo.
page-open-title = Abra um tabuleiro, replay, lição, tema ou idioma
page-open = Escolher um arquivo
page-copy-title = Copie este texto
page-copy = Copiar
page-share = Enviar
page-cancel = Cancelar

## Board and replay files

file-empty = O arquivo está vazio.
file-too-long = O arquivo tem mais de { $limit } MiB, o máximo que pode ser aberto.
file-unrecognized = Isto não é um código de tabuleiro, um tabuleiro em texto nem um arquivo MBF, ABF, AVF, MVF, RMV, EVF ou RAWVF completo. Pode estar danificado ou em um formato incompatível.
file-picture = Isto é uma imagem. Para ler uma posição nela, abra-a na janela ou passe-a para “minesweeper analyze”.
file-is-position = Isto é uma posição, que não diz onde estão as minas. Passe-a para “minesweeper analyze” ou abra-a na janela.
file-is-board = Isto é um tabuleiro com suas minas, não uma posição. Passe-o para “minesweeper inspect” ou jogue-o.
file-is-replay = Isto é um replay, não uma posição. Passe-o para “minesweeper review” ou “minesweeper inspect”, ou assista a ele.
file-is-finished-game = Esta partida acabou, então não há o que analisar. Use uma linha ou um salvamento anterior dela.
link-without-board = Este link não contém um tabuleiro, e nada é baixado dele. Salve o tabuleiro naquela página e abra o arquivo.
tatham-seed-only = Esta partida do Mines de Simon Tatham ainda não tem minas. Dê um clique lá e depois copie o ID da partida em Game > Specific.
tatham-other-puzzle = Esta é uma partida salva de outro jogo de Simon Tatham. Só o Mines pode ser aberto.
unwritable-not-started = Nenhuma casa foi aberta, então não há replay para gravar.
unwritable-too-large = O EVF comporta tabuleiros de até 255x255, e este é de { $size }. Use RAWVF.
unwritable-too-long = Esta partida tem eventos demais para esse formato.
file-damaged = Não é possível ler este arquivo { $format }. { $cause }
file-truncated = Ele termina antes da hora.
file-version = A versão dele, { $version }, não é compatível.
file-other-rules = A partida foi jogada com outras regras.
file-mines = Uma mina está fora do tabuleiro, repetida ou faltando.
file-event = Ele tem um evento desconhecido, de código { $code }.
file-too-many-events = Ele tem mais de { $max } eventos.
file-field = O campo { $field } está ausente ou errado.
file-line = A linha { $line } está danificada.
file-too-large-for-mbf = O MBF comporta tabuleiros de até 255x255, não de { $size }.
code-mistyped = Este código está errado ou incompleto. Copie-o inteiro de novo.
code-newer = Este código está errado ou vem de uma versão mais nova do jogo.
grid-ragged =
    A linha { $line } tem { $found ->
        [one] { $found } casa
       *[other] { $found } casas
    }, mas as outras têm { $expected }.
grid-not-a-board-tile = Linha { $line }, casa { $col }: “{ $character }” não é uma casa. Use * para uma mina e . para uma casa segura.
grid-not-a-position-tile = Linha { $line }, casa { $col }: “{ $character }” não é uma casa de posição. Use de 0 a 8 para uma casa aberta e . para uma fechada.
grid-header-size = A linha { $line } diz que a grade é de { $stated }, mas ela é de { $found }.
grid-header-mines = A linha { $line } diz que o número de minas é { $stated }, mas o tabuleiro tem { $found }.
grid-too-many-rows = A grade tem mais de { $max } linhas, o máximo para um tabuleiro.
grid-no-mines = O tabuleiro não tem minas. Escreva cada uma como *.
grid-no-position = Não há nenhuma posição aqui. Escreva uma fileira por linha, com 0 a 8 para uma casa aberta e . para uma fechada.
grid-no-mine-total = A posição não diz quantas minas tem. Acrescente --mines N ou uma primeira linha como 30x16x99.
grid-ruled-line = A linha { $line } pode ser uma fileira de casas ou um separador. Apague-a ou escreva as casas seguras como pontos.
grid-column-numbers = A linha { $line } pode ser uma fileira de casas ou os números das colunas. Apague-a ou acrescente uma primeira linha com largura, altura e minas, como 30x16x99.
grid-row-numbers = A partir da linha { $line }, os dígitos da borda podem ser casas ou os números das linhas. Apague-os ou acrescente uma primeira linha com largura, altura e minas, como 30x16x99.
grid-empty-cell = A linha { $line } tem uma célula vazia que pode ou não ser uma casa. Escreva todas as casas, com 0 para as vazias.
grid-sign = A linha { $line } tem um sinal que pode ser uma casa vazia ou coberta: os números admitem as duas. Escreva 0 para cada casa vazia e F para cada bandeira.
grid-crowded-cell = A linha { $line } tem uma célula com um número de mais de um caractere. Escreva um caractere por casa.
grid-gap = A linha { $line } pode continuar a grade de cima ou começar outra. Apague a linha em branco entre elas ou ponha um título acima da segunda.
grid-second = Um segundo tabuleiro começa na linha { $line }. Use um tabuleiro por vez.
grid-too-many = Um arquivo comporta { $max } grades, e mais uma começa na linha { $line }.
puzzle-fault-unrecognized = Isto não é o arquivo, o código nem o link de um quebra-cabeça, nem uma fase de Hexcells ou Tametsi.
puzzle-fault-too-many = Um arquivo ou texto colado comporta no máximo { $max } quebra-cabeças.
puzzle-fault-too-large = Um quebra-cabeça tem no máximo { $max } linhas e colunas.
puzzle-fault-too-many-areas = Um quebra-cabeça tem no máximo { $max } áreas.
puzzle-fault-newer = O formato deste quebra-cabeça é novo demais para esta versão do jogo.
puzzle-fault-malformed = Algo aqui está errado, incompleto ou repetido.
puzzle-fault-not-a-tile = “{ $text }” não é uma casa, ou não pode ficar aqui.
puzzle-fault-ragged = O comprimento desta linha é { $found }, mas deveria ser { $expected }.
puzzle-fault-rows = O número de linhas é { $found }, mas deveria ser { $expected }.
puzzle-fault-no-board = Este quebra-cabeça não tem tabuleiro.
puzzle-fault-misplaced-clue = Esta pista não cabe no tabuleiro, ou o lugar do número dela está ocupado.
puzzle-fault-false-run = Uma pista aqui erra ao dizer se as minas dela estão juntas.
puzzle-fault-off-grid = Não é possível abrir esta fase: as casas não formam uma só grade de quadrados ou hexágonos.
puzzle-fault-other-neighbors = Não é possível abrir esta fase: um número aqui conta casas diferentes das que contaria em qualquer forma deste jogo.

## Options, as flags and in the page's address

option-not-one-of = “{ $text }” não é um valor válido. Você pode usar: { $choices }.
option-not-a-size = “{ $text }” não é um tamanho. Escreva a largura e a altura, como 30x16.
option-not-a-date = “{ $text }” não é uma data. Escreva o ano, o mês e o dia, como 2026-12-31.
option-not-a-tile = “{ $text }” não é uma casa. Escreva a linha e a coluna, como 3,4.
option-not-a-number = “{ $text }” não é um número inteiro de { $min } a { $max }.
option-generator = Não há um gerador “{ $text }” nesta versão do jogo. O mais novo é { $newest }.
option-level-or-size = Informe um nível, ou então um tamanho e um número de minas.
option-in-address = O parâmetro “{ $key }” do link está errado. { $cause }

## Command line: errors

cli-error = erro: { $cause }
cli-warning = aviso: { $problem }
cli-in-file = { $file }: { $cause }
cli-standard-input = entrada padrão
cli-no-such-file = Esse arquivo não existe.
cli-is-a-folder = Isto é uma pasta, não um arquivo.
cli-cannot-read = Não é possível ler: { $cause }
cli-cannot-write = Não é possível gravar a saída: { $cause }
cli-no-mines-yet = Esta partida ainda não tem minas: nenhuma casa foi aberta.
cli-is-puzzle = Isto é um quebra-cabeça. Passe-o para “minesweeper puzzle solve” ou abra-o na janela.
cli-no-such-row = A linha { $number } não existe. As linhas vão de 1 a { $max }.
cli-no-such-column = A coluna { $number } não existe. As colunas vão de 1 a { $max }.
usage-see-help = Para ver como usar, acrescente --help.
usage-value = { $option }: { $cause }
usage-no-value = { $option } precisa de um valor.
usage-takes-no-value = { $option } não aceita valor.
usage-unexpected = “{ $text }” não era esperado aqui.
usage-unknown-command = “{ $text }” não é um comando, um arquivo nem um código de tabuleiro.
usage-repeated = { $option } aparece mais de uma vez.
usage-conflict = Não é possível usar { $option } com { $other }.
usage-missing = Também é preciso informar: { $option }
usage-missing-command = Falta um comando aqui.
usage-not-text = Um argumento não é Unicode válido.
usage-suggestion = { $problem } Você quis dizer { $suggestion }?
usage-options-before-command = Escreva primeiro o comando e depois as opções, assim: minesweeper console --level expert

## Command line: help

help = Campo Minado. Sem nenhum comando, abre a janela do jogo.
help-console = Inicia o jogo no terminal
help-generate = Gera tabuleiros novos
help-inspect = Mostra o que há em um tabuleiro, um replay ou um código
help-convert = Converte um tabuleiro ou um replay para outro formato
help-analyze = Calcula a chance de mina de cada casa e a melhor jogada
help-puzzle = Gera posições para praticar um padrão
help-puzzle-make = Gera quebra-cabeças novos que só a lógica já resolve
help-puzzle-solve = Diz se a lógica resolve um quebra-cabeça, e a dificuldade dele
help-puzzle-campaign = Lista os quebra-cabeças incluídos
help-review = Avalia cada jogada de um replay
help-autoplay = Deixa o solucionador jogar e conta as vitórias
help-completions = Gera o script de autocompletar de um shell
help-help = Mostra a ajuda de um comando
help-heading-usage = Uso:
help-heading-commands = Comandos
help-heading-arguments = Argumentos
help-heading-options = Opções
help-heading-game = Tabuleiro
help-heading-general = Geral
help-heading-examples = Exemplos
help-arg-level = beginner (padrão), intermediate, expert ou evil
help-arg-size = Largura e altura, de 2x2 a 1000x1000
help-arg-mines = Minas, em quantidade ou em porcentagem das casas
help-arg-shape = square (padrão), hex, knight ou cross
help-arg-wrap = A borda esquerda se une à direita, e a de cima à de baixo
help-arg-board = Usa o tabuleiro de um arquivo ou de um código, como está
help-arg-seed = As mesmas opções, semente e primeiro clique dão o mesmo tabuleiro
help-arg-first-click = opening (padrão) libera também as casas em volta; safe, só a própria
help-arg-no-guess = Um tabuleiro que se resolve só com lógica
help-arg-grade = Um tabuleiro sem chute de dificuldade easy, medium ou hard
help-arg-fair = Enquanto não houver casa segura, todo chute dá certo
help-arg-strict = Enquanto houver casa segura, todo chute é mina
help-arg-three-bv = Um tabuleiro com o 3BV neste intervalo, para praticar
help-arg-player-name = O nome do jogador, no lugar do que está no replay
help-arg-duel = Caçar minas contra o jogo: easy, medium ou hard
help-arg-source = Um arquivo de tabuleiro ou replay (- para a entrada padrão), um código ou um link
help-arg-to = evf, rawvf ou challenge para um replay; mbf, text ou code para o tabuleiro dele
help-arg-record = Salva cada partida como arquivo nesta pasta, para revisar ou assistir
help-arg-generator = A versão do gerador: 1 ou 2
help-arg-document = Um arquivo de tabuleiro ou replay (- para a entrada padrão), um código ou um link; para a janela, também uma lição, ou um tema ou idioma a instalar
help-arg-theme = O nome, a pasta ou o arquivo zip de um tema
help-arg-daily = Inicia o Jogo do dia
help-arg-trace = Descreve o layout da janela em JSON, para testes automáticos
help-arg-json = Mostra JSON, um objeto por linha
help-arg-start = O primeiro clique; por padrão, o meio do tabuleiro
help-arg-first-tile = O primeiro clique; por padrão, o canto superior esquerdo
help-arg-count = Quantos tabuleiros; cada um usa a semente seguinte
help-arg-pattern = A forma mais simples de avançar; se omitida, um padrão de cada vez
help-arg-puzzle-seed = O mesmo padrão e a mesma semente dão a mesma posição
help-arg-puzzle-count = Quantas posições; cada uma usa a semente seguinte
help-arg-list = Lista os padrões
help-arg-puzzles = Um arquivo de quebra-cabeças, inclusive de Hexcells ou Tametsi (- para a entrada padrão), um código de quebra-cabeça ou um link
help-arg-make-size = Largura e altura; por padrão, 8x8
help-arg-make-clues = Tipos de pista, separados por vírgulas: number, unknown, liar, heavy, wide, line, area, runs; por padrão, number
help-arg-make-grade = easy, medium (padrão), hard ou extreme
help-arg-make-seed = As mesmas opções e semente dão o mesmo quebra-cabeça
help-arg-make-count = Quantos quebra-cabeças; cada um usa a semente seguinte
help-arg-format = text (padrão), mbf ou code
help-arg-position = Uma posição em texto (- para a entrada padrão), o código dela ou uma captura de tela
help-arg-total = O total de minas do tabuleiro, se não vier de uma primeira linha como 30x16x99 nem da captura de um nível padrão
help-arg-whole = A captura mostra o tabuleiro inteiro, mesmo que pareça cortado
help-arg-replay = Um arquivo de replay (- para a entrada padrão)
help-arg-games = Quantas partidas jogar
help-arg-threads = Quantas threads; por padrão, uma por núcleo
help-arg-shell = bash, elvish, fish, powershell ou zsh
help-arg-lang = Um código como en, de ou pt-BR; por padrão, o idioma do jogo ou, senão, o do sistema
help-arg-data-dir = Onde ficam ajustes, partidas e temas; também MINESWEEPER_DATA_DIR
help-arg-help = Mostra esta ajuda
help-arg-version = Mostra a versão

## Console game

# What a player may type, in lower case, with spaces between other spellings. English always works.
console-word-hint = dica
console-word-help = ajuda
console-word-quit = sair
console-menu =
    Campo Minado
      1  Jogar
      0  Sair
      2  Intermediário
      3  Especialista
      4  Infernal
console-menu-again = Digite de 1 a 4 para jogar ou 0 para sair.
console-welcome = Digite uma linha e uma coluna para abrir uma casa, como 3 4. Digite ajuda para ver mais.
console-help =
    LIN COL     abrir uma casa; em um número aberto, fazer um acorde
    f LIN COL   pôr ou tirar uma bandeira (F)
    m LIN COL   pôr ou tirar uma marca de mina (M)
    ? LIN COL   pôr ou tirar uma interrogação (?)
    dica        mostrar uma jogada e o porquê
    ajuda       mostrar esta lista
    q           sair
console-duel-help = Digite uma linha e uma coluna, como 3 4, ou q para sair. A é uma mina sua, e B, uma do jogo.
console-duel-only-tiles = Um duelo não tem marcas nem dicas. Digite uma linha e uma coluna.
console-duel-taken = A linha { $row }, coluna { $col } já foi jogada.
console-duel-score = Você (A): { $own }. O jogo (B): { $theirs }.
console-mines-left = Minas restantes: { $mines }
console-start-here = Minas restantes: { $mines }. Comece na linha { $row }, coluna { $col }.
console-won = Você venceu! Tempo: { $seconds } s. 3BV: { $bv }.
console-lost = Você perdeu. X é a mina em que você pisou, * é outra mina e ! é uma marca errada.
console-empty-line = Nada foi digitado. Digite uma linha e uma coluna, ou ajuda.
console-unknown-command = “{ $text }” não é um comando. Digite ajuda para ver a lista.
console-not-a-number = “{ $text }” não é um número de linha nem de coluna.
console-two-numbers = Uma casa pede dois números, linha e coluna, mas você digitou { $found }.
console-already-open = A casa da linha { $row }, coluna { $col } já está aberta.
console-marked = A casa da linha { $row }, coluna { $col } está marcada. Tire a marca para abri-la.
console-no-chord = Não há acorde possível na linha { $row }, coluna { $col }. É preciso ter em volta tantas marcas quanto o número indica e alguma casa por abrir.
console-ordinary-instead = { $cause } Abra uma casa de novo para jogar o comum ou digite q para sair.
console-first-reveal = A primeira casa que você abre é sempre segura. Tente a linha { $row }, coluna { $col }.
console-marked-start = Este tabuleiro foi feito para começar na linha { $row }, coluna { $col }.

## Command line: results

generate-progress = Gerando
generate-seed = Semente { $seed }, primeiro clique na linha { $row }, coluna { $col }.
generate-one-mbf = Um arquivo MBF contém um só tabuleiro, então não é possível usar --format mbf com --count.
convert-to-terminal = O formato { $format } não é texto. Redirecione para um arquivo, assim: “> game.{ $format }”.
convert-needs-replay = Isto é um tabuleiro, sem jogadas para gravar como replay. Converta-o para mbf, text ou code.
generate-mbf-to-terminal = O MBF é binário. Redirecione para um arquivo, assim: minesweeper generate --format mbf > board.mbf
generate-too-large-for-code = Um código comporta tabuleiros de até 100x100, não de { $size }.
inspect-board =
    Formato: { $format }
    Tamanho: { $width }x{ $height }
    Minas: { $mines }
    3BV: { $bv }
    Aberturas: { $openings }
inspect-start = Início: linha { $row }, coluna { $col }
inspect-code = Código de tabuleiro: { $code }
inspect-player = Jogador: { $player }
outcome-won = vitória
outcome-lost = derrota
outcome-unfinished = inacabada
inspect-replay =
    Resultado: { $outcome }
    Tempo: { $seconds } s
    3BV resolvido: { $solved }
    Cliques: esquerdos { $left }, direitos { $right }, acordes { $chord }
analyze-progress = Analisando
analyze-hint = { $action } { $why }
analyze-clues = Números usados, por linha e coluna: { $clues }
analyze-estimate = Esta posição é complexa demais para um cálculo exato, então as chances são estimativas.
analyze-no-total = O total de minas é desconhecido, então isto é só o que os números provam. Informe-o com --mines.
analyze-no-move = Não restam jogadas: todas as casas fechadas são minas marcadas.
autoplay-progress = Jogando
autoplay-result = Venceu { $wins } de { $games }: { $rate } (intervalo de 95%: { $low } a { $high }), em { $seconds } s.
autoplay-seed = Semente: { $seed }
cli-puzzle-sides = Um quebra-cabeça novo tem de { $min } a { $max } linhas e colunas, não { $size }.
cli-puzzle-not-made = Nenhum quebra-cabeça assim foi encontrado com a semente { $seed }. Tente um tamanho maior, outras pistas ou uma dificuldade menor.
cli-puzzle-counts = Casas: { $tiles }, minas: { $mines }
cli-puzzle-solved = A lógica o resolve. Dificuldade: { $grade }
cli-puzzle-stuck = É preciso chutar. Casas não provadas, por linha e coluna: { $tiles }
cli-puzzle-too-tangled = É complexo demais para saber se a lógica o resolve.
review-command-not-a-replay = Isto é um tabuleiro, não um replay, então não há jogadas para revisar.
review-command-too-large = Só é possível revisar partidas em tabuleiros de até { $max } casas.
review-command-certain = { $seconds } s  linha { $row }, coluna { $col }: { $verdict }
review-command-guess = { $seconds } s  linha { $row }, coluna { $col }: { $verdict }, { $risk } de risco
review-command-estimate = { $seconds } s  linha { $row }, coluna { $col }: { $verdict }, risco estimado de { $risk }
review-command-total = { $verdict }: { $count }

## The course

lesson-tutorial = Seu primeiro minuto
lesson-tutorial-1 = Um número diz quantas minas ele toca. Evite a mina indicada e abra uma casa com sinal de visto. { $open }
lesson-tutorial-2 = O 1 da quina toca uma só casa fechada, então ela é uma mina. Ponha uma bandeira nela. { $flag }
lesson-tutorial-3 = Cada 1 toca a bandeira, então não tem outra mina. Abra as duas casas fechadas que os 1 tocam.
lesson-tutorial-4 = Sua vez. Ache um 1 que toque uma só casa fechada e marque-a com uma bandeira.
lesson-tutorial-5 = O 2 entre as bandeiras já tem suas duas minas. Um acorde abre o resto em volta dele. { $chord }
lesson-tutorial-6 = Para vencer, abra todas as casas que não são minas. Comece pelo 1 de baixo. Se empacar, use Dica.

chapter-basics = Números, bandeiras e acordes
lesson-numbers = Leia um número
lesson-numbers-1 = Um número conta as minas nas oito casas em volta, incluindo as diagonais. O 2 toca as duas minas indicadas. Uma casa vazia não toca nenhuma.
lesson-numbers-2 = O 2 de cima toca só duas casas fechadas, as que ainda não foram abertas. Ele precisa de duas minas, então as duas são minas.
lesson-numbers-3 = O 2 logo abaixo toca as mesmas duas minas. Ele está completo: já tem todas. Então a outra casa dele, a do visto, é segura.
lesson-numbers-4 = Ache um número com tantas casas fechadas quanto as minas de que precisa e ponha bandeiras nelas. { $flag }
lesson-numbers-5 = Ache um número completo e abra outra casa que ele toque. { $open }
lesson-flags = Marque as minas
lesson-flags-1 = A bandeira é seu lembrete de que uma casa é uma mina. Experimente pôr uma na mina indicada. { $flag }
lesson-flags-2 = Casas com bandeira também contam. O 3 de cima toca duas bandeiras e só mais uma casa fechada, então ela é a terceira mina.
lesson-flags-3 = Marque só o que um número provar. Há duas minas para achar aqui.
lesson-safe-tiles = Ache as casas seguras
lesson-safe-tiles-1 = Uma mina pode completar vários números. Aqui, cada 1 toca a bandeira, então todas as outras casas deles são seguras.
lesson-safe-tiles-2 = Olhe cada número que toca uma bandeira. Se estiver completo, abra as outras casas dele.
lesson-safe-tiles-3 = Desta vez, sem bandeiras. Ache primeiro uma mina e depois um número que ela complete. Abra uma casa segura.
lesson-chords = O acorde
lesson-chords-1 = Quando um número tem todas as bandeiras, um acorde abre o resto em volta. Tente no 2 de cima. { $chord }
lesson-chords-2 = Faça acordes nos números completos para abrir as casas seguras. Cuidado: em uma partida real, um acorde perto de uma bandeira errada pode detonar uma mina.
lesson-chords-3 = Marque a mina da quina e faça acordes nos 1 ao lado dela. Continue até limpar o tabuleiro.
lesson-chords-4 = Agora, um tabuleiro maior. Ponha bandeiras, faça acordes e leia cada número novo que aparecer.

chapter-patterns = Padrões básicos
lesson-one-one = O padrão 1-1
lesson-one-one-1 = Uma linha reta de casas fechadas é uma parede. O 1 da borda esquerda toca duas dessas casas. Uma é mina, mas qual?
lesson-one-one-2 = Seja qual for, o 1 seguinte também toca essa mina e fica completo. Então a terceira casa dele é segura. Esse é o padrão 1-1.
lesson-one-one-3 = Ache um 1 com só duas casas fechadas e outro 1 ao lado dele. Abra a terceira casa do segundo.
lesson-one-one-4 = O padrão não precisa começar na borda. Serve qualquer 1 com só duas casas fechadas.
lesson-one-one-5 = Tente o padrão pelas duas pontas. Abra todas as casas que estes números provam ser seguras.
lesson-one-two = O padrão 1-2
lesson-one-two-1 = Nesta parede, o 1 da esquerda e o 2 ao lado têm duas casas em comum. Só uma pode ser mina, então a terceira casa do 2 é uma mina.
lesson-one-two-2 = Veja o 2 e o 1 do meio. Além do 2 há uma mina. A outra mina do 2 completa o 1, então a casa além do 1 é segura.
lesson-one-two-3 = Ache um 1 e um 2 de frente para a mesma parede reta. Abra a casa que fica além do 1.
lesson-one-two-4 = Agora marque a mina que fica além do 2.
lesson-one-two-one = O padrão 1-2-1
lesson-one-two-one-1 = Os três números do meio formam um 1-2-1: dois padrões 1-2. Cada um põe uma mina além do 2, então há uma mina em frente a cada 1.
lesson-one-two-one-2 = Essas duas minas completam os três números. A casa em frente ao 2 é segura, assim como as que ficam além de cada ponta.
lesson-one-two-one-3 = Ache o 1-2-1 e marque as duas minas dele.
lesson-one-two-two-one = O padrão 1-2-2-1
lesson-one-two-two-one-1 = Um 1-2-2-1 ao longo de uma parede são dois padrões 1-2 espelhados. Eles põem uma mina em frente a cada 2.
lesson-one-two-two-one-2 = Essas minas completam os quatro números, então as outras casas deles são seguras.

chapter-reduction = Redução
lesson-reduce = Desconte as bandeiras
lesson-reduce-1 = O 3 toca duas bandeiras, então só precisa de mais uma mina. Leia-o como um 1. Descontar as minas conhecidas se chama reduzir.
lesson-reduce-2 = O 4 toca três bandeiras, então se reduz a 1. Ele só tem mais uma casa fechada, que tem que ser uma mina.
lesson-reduce-3 = Desconte as bandeiras de cada número. Depois marque a mina que falta.
lesson-reduce-4 = Um número que se reduz a 0 está completo. Abra todas as casas seguras.
lesson-reduced-one-one = 1-1 reduzido
lesson-reduced-one-one-1 = As bandeiras escondem padrões. O 2 logo abaixo das bandeiras toca uma delas. Desconte essa mina, e ele vira um 1.
lesson-reduced-one-one-2 = Com o 1 abaixo, isso dá um 1-1. A mina do 1 de baixo também completa o 2, então a terceira casa do 2 é segura.
lesson-reduced-one-one-3 = Desconte as bandeiras dos números e procure um 1-1. Abra a casa segura.
lesson-reduced-one-two = 1-2 reduzido
lesson-reduced-one-two-1 = O 3 e o 2 abaixo dele tocam uma bandeira cada. Desconte essas minas, e eles viram um 2 e um 1 ao longo de uma parede.
lesson-reduced-one-two-2 = Então eles funcionam como um 1-2: a casa além do 3 é uma mina, e a casa além do 2 é segura.
lesson-reduced-one-two-3 = Reduza os números e ache o 1-2. Abra a casa segura.
lesson-reduced-one-two-one = 1-2-1 reduzido
lesson-reduced-one-two-one-1 = Junto à parede se lê 2-2-2, mas o 2 de cada ponta toca uma bandeira. Desconte essas minas, e sobra um 1-2-1.
lesson-reduced-one-two-one-2 = Como em todo 1-2-1, as minas ficam em frente aos números das pontas, e as outras três casas são seguras.
lesson-reduced-one-two-one-3 = Reduza os números, ache o 1-2-1 e marque as minas dele.
lesson-reduced-one-two-two-one = 1-2-2-1 reduzido
lesson-reduced-one-two-two-one-1 = Junto à parede se lê 2-2-2-2, mas o 2 de cada ponta toca uma bandeira. Desconte essas minas, e sobra um 1-2-2-1.
lesson-reduced-one-two-two-one-2 = Então as minas ficam em frente aos dois do meio, e o resto da parede é seguro.
lesson-reduced-one-two-two-one-3 = Reduza os números, ache o 1-2-2-1 e marque as minas dele.

chapter-shapes = Quinas, buracos e cadeias
lesson-corners = Contornando a quina
lesson-corners-1 = Onde a parede dobra, um número toca cinco casas. A mina do 1 de baixo só pode estar em duas delas, então as outras três são seguras.
lesson-corners-2 = Agora há um 4 na quina. O 1 abaixo só admite uma mina nas duas casas em comum, então as outras três do 4 são minas.
lesson-corners-3 = Compare o número da quina com os que estão ao lado. Abra uma casa segura.
lesson-corners-4 = Primeiro desconte as bandeiras, depois olhe a quina. Abra todas as casas seguras.
lesson-holes = Um buraco na parede
lesson-holes-1 = Um buraco é uma casa aberta encravada em uma parede. O 1 logo abaixo deste buraco tem sua mina à esquerda ou à direita do buraco.
lesson-holes-2 = Nos dois casos, essa mina completa o 1 do buraco. Então as três casas atrás do buraco são seguras.
lesson-holes-3 = Ache o buraco e abra as casas atrás dele.
lesson-holes-4 = Funciona sempre que os dois números precisam da mesma quantidade de minas, descontadas as bandeiras. Abra as casas seguras.
lesson-overlaps = Dois números quaisquer
lesson-overlaps-1 = Dá para comparar quaisquer dois números com casas em comum. As duas casas do 1 de cima tocam o 1 isolado, cujas outras casas são seguras.
lesson-overlaps-2 = O 4 tem duas casas em comum com o 1 de cima, então só uma de suas minas está ali. As outras três casas dele têm que ser minas.
lesson-overlaps-3 = Ache um número cujas casas fechadas toquem todas o 1 isolado. Abra uma casa segura.
lesson-chains = Cadeias
lesson-chains-1 = Um padrão pode preparar o próximo: é uma cadeia. O 1 da direita e o 2 ao lado provam uma mina, mas ainda nenhuma casa segura.
lesson-chains-2 = O 1 de baixo e o 2 acima dele provam outra. Juntas, as duas minas completam o 2 da quina, então as outras casas dele são seguras.
lesson-chains-3 = Marque o que um par de números prova e olhe de novo. Abra uma casa segura.

chapter-supposing = Suposição
lesson-suppose-mine = Suponha que seja mina
lesson-suppose-mine-1 = Quando nenhum padrão serve, teste uma casa de cabeça. Suponha que a casa na diagonal do 2, abaixo e à direita, seja uma mina.
lesson-suppose-mine-2 = Cada 1 ainda precisa da própria mina, e as duas tocariam o 2. Seriam três: minas demais. Então a casa é segura.
lesson-suppose-mine-3 = Suponha que uma casa seja mina e siga os números. Se algum ficar com minas de mais ou de menos, abra essa casa.
lesson-suppose-safe = Suponha que seja segura
lesson-suppose-safe-1 = Você também pode supor que uma casa seja segura. Tente a casa na diagonal do 3, abaixo e à direita.
lesson-suppose-safe-2 = Todas as outras casas do 3 tocam um 1, e os dois 1 só admitem duas minas: é pouco. Então a casa é uma mina.
lesson-suppose-safe-3 = Qual casa é indispensável para o 3? Marque-a.
lesson-suppose-safe-4 = Suponha uma coisa ou outra e abra uma casa que com certeza seja segura.

chapter-counting = Contar minas
lesson-last-mines = As últimas minas
lesson-last-mines-1 = O contador mostra as minas restantes: o total menos suas bandeiras. Aqui é 0, então até as casas que não tocam nenhum número são seguras.
lesson-last-mines-2 = Resta uma mina, e o 1 de baixo precisa dela em uma de suas duas casas fechadas. Então todas as outras são seguras.
lesson-last-mines-3 = Olhe o contador. Onde a última mina tem que estar? Abra uma casa onde ela não possa estar.
lesson-add-up = Some os grupos
lesson-add-up-1 = Os dois 1 não têm casa fechada em comum, então precisam de duas minas diferentes. Como só restam duas, as outras casas são seguras.
lesson-add-up-2 = Some as minas de que os números separados precisam e compare com o contador. Abra uma casa segura.
lesson-few-or-many = Poucas minas ou muitas?
lesson-few-or-many-1 = Uma mina pode servir a todos estes números, ou duas podem dividir o trabalho. O contador diz 1, então é a casa indicada.
lesson-few-or-many-2 = Os mesmos números, mas restam três minas. Agora os números têm que ficar com duas, e a terceira está no canto.
lesson-few-or-many-3 = Descubra as formas de completar os números e fique com a que bate com o contador. Abra uma casa segura.

chapter-guessing = Chutes
lesson-last-resort = Chute só no fim
lesson-last-resort-1 = Alguns tabuleiros exigem um chute, mas muitos só parecem exigir. Antes, tente padrões, suposições e o contador. Aqui, as casas com visto são seguras.
lesson-last-resort-2 = Aqui nada é certo: a última mina do 3 pode estar em qualquer uma das três casas dele sem bandeira. Só agora é hora de chutar.
lesson-last-resort-3 = Precisa chutar aqui? Não. Ache uma casa segura.
lesson-last-resort-4 = Desta vez nenhuma casa é segura. O 4 precisa de duas minas em só três casas, então chute longe dele.
lesson-best-odds = Onde chutar
lesson-best-odds-1 = Compare os riscos. O 3 precisa de uma mina em três casas: 33% cada. As outras duas minas estão entre nove casas: 22% cada.
lesson-best-odds-2 = Uma mina pode servir aos dois 2, ou cada um pode ter a sua. Menos minas costuma ser mais provável: logo à direita de cada bandeira, o risco é de 8%.
lesson-best-odds-3 = Escolha uma casa com o menor risco. No empate, um canto é boa escolha: com só três vizinhas, ele sai vazio mais vezes.
lesson-fifty-fifty = O 50/50 de verdade
lesson-fifty-fifty-1 = Uma mina, duas casas, e nenhum número jamais vai distingui-las. É um 50/50 de verdade: até um especialista perde metade das vezes.
lesson-fifty-fifty-2 = Aqui cada 1 tem uma mina em duas casas, mas não são 50/50 de verdade. As casas próximas podem resolvê-los, então siga jogando.
lesson-fifty-fifty-3 = Viu um 50/50 de verdade? Chute logo: esperar não ajuda e, se errar, você perde menos tempo. Escolha qualquer uma das duas.
lesson-fifty-fifty-4 = O 3 precisa de duas minas nas três casas atrás dele: 67% cada. Aqui, o melhor que você tem é um 50/50.

chapter-efficiency = Menos cliques
lesson-fewer-clicks = Faça o acorde render
lesson-fewer-clicks-1 = Abrir, marcar ou fazer um acorde custa um clique. As casas com visto pedem três cliques, ou só uma bandeira e um acorde.
lesson-fewer-clicks-2 = Uma bandeira pode servir de novo. Mais um acorde, no 1 acima da bandeira, abre as duas últimas casas seguras.
lesson-fewer-clicks-3 = Limpe o tabuleiro em três cliques: uma bandeira e dois acordes.
lesson-fewer-clicks-4 = Limpe em quatro cliques. Escolha os acordes que abrem mais casas.
lesson-flags-that-pay = Marque só o que compensa
lesson-flags-that-pay-1 = Uma bandeira só compensa se servir a um acorde. Marque a mina do alto à direita, e um acorde abre as quatro casas com visto. Ignore as outras.
lesson-flags-that-pay-2 = Limpe o tabuleiro em dois cliques. Só uma mina merece bandeira.
lesson-flags-that-pay-3 = Limpe em três cliques.
lesson-flags-that-pay-4 = Limpe em quatro cliques.
lesson-no-flags = Jogue sem bandeiras
lesson-no-flags-1 = Você nunca precisa de bandeira para vencer. Guarde estas duas minas de cabeça, e a casa entre elas custa um só clique.
lesson-no-flags-2 = Uma casa vazia abre de graça tudo em volta. Então comece pelas casas seguras longe das minas: tente a do visto.
lesson-no-flags-3 = Limpe o tabuleiro em três cliques, sem bandeiras.
lesson-no-flags-4 = Limpe em dois cliques. Procure uma casa segura que possa estar vazia.
lesson-no-flags-5 = O último: três cliques. Depois, você já pode encarar o nível Especialista.
chapter-other-shapes = Outras formas
lesson-hex = Hexágonos
lesson-hex-1 = Um número conta as minas nas seis casas que toca: duas acima, duas ao lado e duas abaixo. Aqui as seis são minas.
lesson-hex-2 = Ache um número com tantas casas fechadas quantas minas ele precisa. Ponha bandeiras nas duas minas.
lesson-knight = Cavalo
lesson-knight-1 = Um número conta as oito casas que um cavalo de xadrez alcança: dois passos em linha reta e um para o lado. Aqui as oito são minas.
lesson-knight-2 = Um número não conta as casas que toca. Siga os saltos do cavalo e ponha bandeiras nas duas minas.
lesson-cross = Cruz
lesson-cross-1 = Um número conta as casas a um ou dois passos para cima, para baixo, para a esquerda e para a direita. Aqui as oito são minas.
lesson-cross-2 = As diagonais não contam. Olhe até dois passos na linha e na coluna, e ponha bandeiras nas duas minas.
lesson-wrap = Sem bordas
lesson-wrap-1 = A borda esquerda se une à direita, e a de cima à de baixo. Então o 8 do canto toca as oito minas indicadas.
lesson-wrap-2 = A moldura apagada mostra as casas do outro lado da borda. Conte-as também e ponha bandeiras nas duas minas.
lesson-other-shapes-3 = Aponte para um número, ou deixe o dedo sobre ele, para ver suas casas. Ache um que a bandeira complete e abra outra casa dele.
lesson-other-shapes-4 = Agora limpe o tabuleiro. Ache primeiro as minas, depois os números que elas completam.

## The pencil

take-pencil = Rabiscar no tabuleiro
put-pencil-down = Largar o lápis
pencil-in-hand = O lápis está na mão.
pencil-put-down = O lápis foi guardado.
pencil-mine = Mina de teste
pencil-safe = Casa segura de teste
pencil-line = Traço livre
pencil-color = Cor { $number }
pencil-clear = Apagar tudo
pencil-full = Não cabem mais traços no tabuleiro. Desfaça alguns ou apague-os.

## Puzzles: the ways in

puzzles = Quebra-cabeças
puzzles-campaign = Campanha
puzzles-endless = Sem fim
puzzles-own = Seus
puzzle-numbered = Quebra-cabeça { $number }
daily-puzzle = Quebra-cabeça do dia
puzzle-size = Tamanho
make-puzzle = Gerar quebra-cabeça
making-puzzle = Gerando um quebra-cabeça…
puzzle-not-found = Nenhum quebra-cabeça assim foi encontrado. Tente um tamanho maior ou outra dificuldade.
grade-extreme = Extremo
needs-a-guess = Exige chute
puzzle-grade-easy-detail = Basta uma pista de cada vez.
puzzle-grade-medium-detail = Alguns passos combinam duas pistas.
puzzle-grade-hard-detail = Alguns passos combinam três pistas ou mais.
puzzle-grade-extreme-detail = Muitos passos combinam três pistas, e um deles, cinco.
medal-solved = Resolvido
medal-perfect = Perfeito
idea-number = Números
idea-unknown = Incógnitas
idea-liar = Mentirosos
idea-heavy = Pesados
idea-wide = Amplos
idea-line = Linhas
idea-area = Áreas
idea-runs = Sequências
new-puzzle = Criar novo
puzzle-untitled = Sem título
puzzle-draft = Rascunho
puzzle-by = Por { $author }
no-own-puzzles = Crie um quebra-cabeça ou abra um: deste jogo, ou uma fase de Hexcells ou Tametsi.
puzzles-shelved = Os { $count } quebra-cabeças agora estão em Quebra-cabeças, na aba Seus.
delete-puzzle-question = Excluir este quebra-cabeça?

## Puzzles: the campaign. A lesson has to fit four short lines.

chapter-on-its-way = Baixando o capítulo…
chapter-missing = Não foi possível baixar este capítulo. Verifique a conexão.
chapter-outlines = Silhuetas
chapter-outlines-lesson = Abra todas as casas seguras, mas só quando as pistas provarem isso. Um número conta as minas ao redor dele, e o contador também é uma pista.
chapter-unknowns = Incógnitas
chapter-unknowns-lesson = Uma casa com ? é segura, mas não diz nada. Use as outras pistas para seguir.
chapter-lines = Linhas
chapter-lines-lesson = Um número ao lado das casas conta as minas na direção da seta, mesmo depois de buracos. Aponte para ele para ver suas casas.
chapter-areas = Áreas
chapter-areas-lesson = Casas com a mesma estampa formam uma área. O botão dela mostra quantas minas ainda faltam.
chapter-hexagons = Hexágonos
chapter-hexagons-lesson = Um hexágono tem seis vizinhos, e as linhas seguem três direções.
chapter-runs = Sequências
chapter-runs-lesson = {"{3}"} quer dizer que as 3 minas estão juntas, em uma só sequência. -3- quer dizer que não estão.
chapter-wide = Pistas amplas
chapter-wide-lesson = Um número com um anel é ele mesmo uma mina. Ele conta as outras minas a até dois passos. Ponha bandeiras nas minas para achar mais números assim.
chapter-liars = Mentirosos
chapter-liars-lesson = Um número com ± erra por exatamente um: 3± tem 2 ou 4 minas, nunca 3.
chapter-heavy = Casas pesadas
chapter-heavy-lesson = Um número sobre dois pontos é pesado. Para ele, uma mina em casa sombreada conta em dobro.
chapter-reaches = Outros alcances
chapter-reaches-lesson = Aqui um número pode contar em saltos de cavalo, em cruz ou além da borda. Aponte para um para ver suas casas.
chapter-finale = Grande final
chapter-finale-lesson = Todos os tipos de pista se juntam aqui. Aponte para uma para lembrar o que ela diz.

## Puzzles: playing

puzzle-task = Abra cada casa segura assim que as pistas provarem isso. Aponte para uma pista para ver suas casas.
puzzle-rules = Abra todas as casas seguras. { $open } { $flag } Uma jogada que as pistas não provam não é feita e conta como erro.
puzzle-needs-guess = Só a lógica não resolve este quebra-cabeça. Quando nada puder ser provado, você pode chutar.
puzzle-must-guess = Nada pode ser provado aqui, então você pode chutar.
puzzle-options = Este quebra-cabeça
puzzle-clock = Mostrar relógio
start-afresh = Começar do zero
edit-a-copy = Editar uma cópia
save-puzzle = Salvar como arquivo
mistakes = Erros
hints-taken = Dicas
puzzle-solved = Resolvido!
puzzle-perfect = Perfeito!
puzzle-perfect-detail = Sem erros e sem dicas.
unproven-safe = As pistas não provam que esta casa é segura.
unproven-mine = As pistas não provam que esta casa é uma mina.
refuted-safe = Esta distribuição respeita todas as pistas e tem uma mina na casa da moldura.
refuted-mine = Esta distribuição respeita todas as pistas e deixa segura a casa da moldura.
guess-not-safe = Que azar: essa casa era uma mina.
guess-not-mine = Que azar: essa casa era segura.

## Puzzles: what a clue means. $mines is as count-of-mines gives it.

clue-number = Ao redor desta casa: { $mines }.
clue-liar = Este número erra por um. Minas ao redor: { $fewer } ou { $more }.
clue-liar-zero = Este número erra por um, então há 1 mina ao redor dele.
clue-heavy = As minas ao redor desta casa somam { $count }, e as de casas sombreadas contam em dobro.
clue-wide = A até dois passos desta mina, sem contar com ela: { $mines }.
clue-line = Nesta linha: { $mines }.
clue-area = Na área { $area }: { $mines }.
clue-together = Elas estão juntas, em uma só sequência.
clue-apart = Elas estão separadas, em mais de uma sequência.
area-left = Falta achar: { $count }.
face-hole = sem casa
face-clue = aberta, com pista
face-no-clue = aberta, sem pista
face-shaded = sombreada

## Puzzles: the steps of a proof. $clue and $other are number-boxed, number-circled, number-at, or
## one of the three names below.

name-of-total = total
name-of-area = número da área { $area }
name-of-line = { $number } da linha de { $from } a { $to }
proof-full = O { $clue } já tem todas as suas minas, então as outras casas dele são seguras.
proof-needs-all = O { $clue } precisa de mais { $needs ->
        [0] { $needs } minas
        [one] { $needs } mina
       *[other] { $needs } minas
    }, o que exige uma em cada casa que lhe resta.
proof-liar-full = O { $clue } erra por um, então tem no máximo { $truth ->
        [0] { $truth } minas
        [one] { $truth } mina
       *[other] { $truth } minas
    }. Ele já chegou a isso, então as outras casas dele são seguras.
proof-liar-needs-all = O { $clue } erra por um, então tem pelo menos { $truth ->
        [0] { $truth } minas
        [one] { $truth } mina
       *[other] { $truth } minas
    }. Isso exige uma em cada casa que lhe resta.
proof-liar-last-tile = O { $clue } tem que errar por exatamente um. Isso decide a última casa dele.
proof-weights = O { $clue } precisa de mais { $needs }, e uma mina sombreada vale 2. Todos os jeitos de somar isso coincidem nas casas indicadas.
proof-together = As minas do { $clue } formam uma só sequência. Todas as sequências possíveis coincidem nas casas indicadas.
proof-apart = As minas do { $clue } não podem formar uma só sequência. Todos os jeitos de separá-las coincidem nas casas indicadas.
proof-overlap-safe = O { $other } precisa de mais { $needs ->
        [0] { $needs } minas
        [one] { $needs } mina
       *[other] { $needs } minas
    }, pelo menos { $shared } nas casas que divide com o { $clue }. Isso completa o { $clue }: as outras casas dele são seguras.
proof-overlap-mine = O { $clue } só admite mais { $shared ->
        [0] { $shared } minas
        [one] { $shared } mina
       *[other] { $shared } minas
    } nas casas em comum. O { $other } precisa de mais { $needs }, então as outras casas dele são minas.
proof-overlap-both = O { $clue } só admite mais { $shared ->
        [0] { $shared } minas
        [one] { $shared } mina
       *[other] { $shared } minas
    } nas casas em comum. O { $other } precisa de mais { $needs }: as casas só dele são minas, e as só do { $clue }, seguras.
proof-sum-safe = O { $clue } precisa de mais { $needs ->
        [0] { $needs } minas
        [one] { $needs } mina
       *[other] { $needs } minas
    }. As outras pistas marcadas ficam dentro dele e precisam de { $inner }, então as demais casas dele são seguras.
proof-sum-mine = O { $clue } precisa de mais { $needs ->
        [0] { $needs } minas
        [one] { $needs } mina
       *[other] { $needs } minas
    }. As outras pistas marcadas ficam dentro dele e só precisam de { $inner }, então as demais casas dele são minas.
proof-tangled-safe = Com uma mina na casa com sinal de visto, as pistas marcadas não poderiam estar todas certas.
proof-tangled-mine = Sem esta mina, as pistas marcadas não poderiam estar todas certas.
proof-clash-too-many = Mas aí o { $clue } fica com minas demais.
proof-clash-too-few = Mas aí o { $clue } fica sem casas suficientes.
proof-clash-liar = Mas aí o { $clue } diria a verdade, e ele tem que errar por um.
proof-clash-weights = Mas aí as casas que restam não conseguem somar o { $clue }.
proof-clash-not-together = Mas aí as minas do { $clue } não podem formar uma só sequência.
proof-clash-not-apart = Mas aí as minas do { $clue } só podem formar uma única sequência.
proof-clash-overlap = Mas aí o { $other } precisa de mais { $needs ->
        [0] { $needs } minas
        [one] { $needs } mina
       *[other] { $needs } minas
    }, e o { $clue } só admite { $shared } nas casas em comum.
proof-clash-sum = Mas aí o { $clue } precisa de mais { $needs ->
        [0] { $needs } minas
        [one] { $needs } mina
       *[other] { $needs } minas
    }, e a conta não bate: as outras pistas marcadas precisam de { $inner } dentro dele.

## Puzzles: the editor

brush-mine = Mina: põe uma ou tira.
brush-hole = Buraco: tira uma casa ou a devolve.
brush-given = Inicial: a casa é conhecida desde o começo.
brush-shade = Sombra: uma mina aqui conta em dobro para um número pesado.
brush-unknown = Incógnita: a casa não tem pista.
brush-number = Número: conta as minas ao redor de uma casa segura.
brush-run = Sequência: um número que diz se estão juntas ou separadas.
brush-liar = Mentiroso: um a mais ou, apertando de novo, um a menos.
brush-heavy = Número pesado: conta em dobro as minas sombreadas.
brush-wide = Pista ampla, em uma mina: conta até dois passos.
brush-area = Área { $area }: pinte as casas dela.
brush-line = Linha { $arrow }: aperte uma casa dela, e de novo para uma sequência.
draft-solvable = A lógica resolve. Dificuldade: { $grade }.
draft-stuck = A lógica não chega às casas com moldura.
draft-tangled = É complicado demais para verificar.
draft-has-no-move = Não sobra nada para resolver.
add-lacking = Adicionar as pistas que faltam
remove-spare = Remover as pistas que sobram
nothing-to-mend = Nenhuma pista foi alterada.
try-puzzle = Testar
shows-total = Mostrar o total de minas
puzzle-title = Título
puzzle-author = Autor

## Versus

versus = Versus
you = Você
your-friend = Seu amigo
start = Começar
your-name = Seu nome
your-name-detail = Ele vai nos seus links e replays salvos, e para nenhum servidor.
leave-name-out = Sem nome
change-name = Mudar seu nome
name-too-long = Um nome tem no máximo { $most } caracteres.
# $feat is such as “Ada: 41.2 s”.
dare-message = Você consegue superar isto no Campo Minado? { $feat }
send-back = Enviar o seu

## Challenges

challenges = Desafios
challenges-detail = Vença uma partida e aperte “Desafio”. Seu amigo compete com você no mesmo tabuleiro e envia o resultado de volta.
paste-challenge = Colar link ou código
challenges-waiting = À sua espera
challenges-score = Placar
won-and-lost = { $won ->
        [0] 0 vitórias
        [one] { $won } vitória
       *[other] { $won } vitórias
    } · { $lost ->
        [0] 0 derrotas
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
challenge = Desafio
challenge-detail = Crie um link para um amigo competir contra esta partida
challenge-is-yours = Este desafio é seu. Envie-o a um amigo.
challenge-too-large = Um desafio aceita tabuleiros de até 100×100, não de { $size }.
challenge-not-ended = Um desafio precisa de uma partida iniciada com segurança e depois vencida ou perdida.
mine-after = uma mina após { $number } s
had-help = Com ajuda: { $kind }
you-win-by = Você venceu por { $gap } s
they-win-by = { $name } venceu por { $gap } s
dead-heat = Empate
you-win-by-mine = Você venceu: { $name } pisou em uma mina
they-win-by-mine = { $name } venceu: você pisou em uma mina
both-hit-mines = Os dois pisaram em uma mina
not-scored = Não vale ponto: uma partida teve ajuda
where-time-went = Segundos perdidos (+) ou ganhos (−) em cada quarto
their-replay = Replay do rival

## Duel

duel = Duelo
duel-rule = Encontre { $goal } minas primeiro. Uma mina mantém a sua vez, e uma casa segura passa a vez.
start-duel = Começar o duelo
your-duels = Seus duelos
two-players = Dois jogadores
two-players-detail = Revezem-se nesta tela.
strength-easy = Fácil
strength-easy-detail = O jogo lê um número por vez e deixa alguns passarem.
strength-medium = Médio
strength-medium-detail = O jogo sempre escolhe a mina mais provável.
strength-hard = Difícil
strength-hard-detail = O jogo também pesa o que um erro revelaria.
the-game = O jogo
circles = Círculos
diamonds = Losangos
duel-turn-you = Sua vez
duel-turn-the-game = Vez do jogo
duel-turn-circles = Vez dos círculos
duel-turn-diamonds = Vez dos losangos
duel-won-you = Você venceu!
duel-won-the-game = O jogo venceu
duel-won-circles = Os círculos venceram!
duel-won-diamonds = Os losangos venceram!
duel-found-mine = { $side }: uma mina na linha { $row }, coluna { $col }.
duel-missed = { $side }: uma casa segura na linha { $row }, coluna { $col }.
duel-review-mine = a casa da moldura é uma mina.
duel-review-miss = a casa da moldura é segura. Nenhuma mina era certa.
duel-review-passed-over = { $count ->
        [one] { $count } mina certa ignorada, que está circulada.
       *[other] { $count } minas certas ignoradas, que estão circuladas.
    }
duel-next-passed-over = Próxima jogada que ignorou uma mina

## Rush

rush = Sprint
rush-rules = Três minutos. Em cada posição, abra uma casa que com certeza seja segura. { $streak } seguidas somam { $bonus } s, e um erro ou chute custa { $penalty } s.
new-rush = Novo sprint
daily-rush = Sprint do dia
daily-rush-detail = As mesmas posições para todos. Vale a primeira tentativa.
end-rush = Encerrar o sprint
time-left = Tempo restante
rush-points = { $count ->
        [0] 0 resolvidas
        [one] { $count } resolvida
       *[other] { $count } resolvidas
    }
rush-right = Certo!
rush-bonus = { $streak } seguidas! +{ $seconds } s
rush-wrong = Isso não estava provado. −{ $seconds } s
rush-best = Seu recorde: { $score }
rush-new-best = Seu novo recorde!
rush-seen-before = Você já tinha visto estas posições, então vale sua primeira pontuação: { $score }.
rush-you-win = Você venceu com { $own }. { $name } fez { $theirs }.
rush-they-win = { $name } venceu por { $theirs } a { $own }
rush-tie = Empate. Você: { $own }. { $name }: { $theirs }.
rush-misses = Erros
rush-misses-detail = Agora cada um está nos seus treinos, em “Aprender”.
miss-guessed = Você chutou, com { $risk } de risco.
miss-opened-mine = Você escolheu uma casa que com certeza era mina.
miss-flagged-unproven = Você marcou uma casa que podia não ser mina.
miss-flagged-safe = Você marcou uma casa segura.
miss-marks = Sua casa está na moldura, e a circulada era segura.

## Analyse

analyse = Analisar
am-i-stuck = Existe uma jogada segura?
am-i-stuck-detail = Capture a tela de qualquer Campo Minado e receba uma casa segura, com a prova. A imagem fica neste dispositivo.
open-screenshot = Abrir uma captura
paste-screenshot = Colar uma
draw-it = À mão
draw-it-detail = Escolha um nível e copie os números para o tabuleiro.
last-position = Sua última posição
paste-position-detail = Como texto, código ou link
fill-blanks = Preencher uma área com casas vazias
from-to = Digite um número de { $least } a { $most }.
total-mines-detail = Inclusive as marcadas. Deixe vazio se não souber.
position-is-cut = O tabuleiro não cabe na imagem, então isto é só o que os números provam.
answer-safe = Sim: esta casa é segura
answer-guess = Não: é preciso chutar, e esta é a melhor
answer-wrong-flag = Esta bandeira está errada: a casa é segura
answer-none-proven = Só os números não provam nenhuma casa segura
answer-needs-total = O total de minas talvez prove. Informe-o em “Posição”.
answer-needs-rest = O resto do tabuleiro talvez prove. Capture-o inteiro.
answer-cleared = O tabuleiro está concluído
answer-cleared-detail = Todas as casas fechadas são minas.

## Screenshots

reading-picture = Lendo a imagem
your-picture = Sua imagem
check-reading = O tabuleiro bate com a sua imagem? Aperte as casas que estiverem erradas.
what-is-this-tile = O que esta casa mostra?
tiles-alike = Linha { $row }, coluna { $col }. { $count ->
        [one] Nenhuma outra casa se parece com ela.
       *[other] Sua resposta vale para todas as { $count } parecidas.
    }
is-whole-board = Este é o tabuleiro inteiro
is-whole-board-detail = Ele parece não caber na imagem. Nesse caso, só é dito o que os números provam.
find-safe-tile = Achar uma casa segura
picture-no-board = Nenhum tabuleiro de casas quadradas foi encontrado nesta imagem. Faça uma captura que mostre o jogo inteiro.
picture-finished = A partida desta imagem acabou: as minas estão à mostra.
picture-too-large = Esta imagem tem mais de { $millions } milhões de pixels. Recorte só o tabuleiro.
picture-damaged = Esta imagem está danificada ou não é PNG, JPEG, WebP, GIF nem BMP.
picture-only-squares = Uma captura é lida como quadrados comuns. Não use --shape nem --wrap.
picture-doubts = Estas casas não puderam ser lidas com certeza, por linha e coluna: { $tiles }. Abra a imagem na janela para corrigi-las.
