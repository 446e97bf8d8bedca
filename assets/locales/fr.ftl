# Model-translated. Glossaire (vouvoiement) : grille, case (cachée, sûre, cerclée), chiffre (complet), mine, drapeau,
# marque de mine, révéler, chord (faire un chord), ouverture, mur, motif, pari (guess), sans hasard (no-guess),
# Défi du jour (daily), replay, indice (hint), risques (odds), série (streak), record, révision (drill),
# fantôme (ghost), Juste (Fair), Strict, options de confort (comforts), Réglages (Settings).

language-name = Français
game-title = Démineur
verbatim = { $text }

## Boards

level-beginner = Débutant
level-intermediate = Intermédiaire
level-expert = Expert
level-evil = Infernal
spec-width = La largeur doit aller de { $min } à { $max }, or elle est de { $width }.
spec-height = La hauteur doit aller de { $min } à { $max }, or elle est de { $height }.
spec-mines = Une grille de { $size } contient de 1 à { $max } mines, pas { $mines }.
spec-not-an-amount = « { $text } » n’est ni un nombre de mines, comme 40, ni un pourcentage, comme 20%.
spec-cannot-wrap = Une grille de { $size } ne peut pas être sans bords. La taille possible la plus proche est { $nearest }.
unwritable-shape = Le format { $format } est limité aux carrés ordinaires, et la forme de cette grille est { $shape } ({ $name }).
grid-shape-line = Ligne { $line } : indiquez la forme une seule fois, au-dessus de sa grille, comme dans « shape: hex wrap ». Les formes sont square, hex, knight et cross.
shape-square = Carrés
shape-hex = Hexagones
shape-knight = Cavalier
shape-cross = Croix
shape-wrap = Sans bords
board-dimensions = { $width }×{ $height } · { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }

## Words used on many screens

joined = { $first } · { $second }
two-sentences = { $first } { $second }
labelled = { $label } : { $value }
percent = { $number } %
milliseconds = { $number } ms
pixels = { $number } px
seconds = { $number } s
one-of = { $page } sur { $pages }
numbered = { $number }. { $name }
less = Diminuer : { $name }
more = Augmenter : { $name }
state-on = activé
state-off = désactivé
back = Retour
ok = OK
cancel = Annuler
open = Ouvrir
play = Jouer
pause = Pause
menu = Menu

## Starting up

no-window = Impossible d’ouvrir une fenêtre ({ $cause }). Pour jouer dans ce terminal, lancez : minesweeper console
window-lost = Le jeu a dû s’arrêter ({ $cause }). Relancez-le pour reprendre à la dernière sauvegarde.
load-failed = Le jeu n’a pas pu charger ses fichiers

## Menu

continue-game = Continuer : { $board }, { $seconds } s
best-time = Record { $time }
custom = Personnalisé
custom-detail = Taille libre, fichier ou code
daily = Défi du jour
daily-streak = { $days ->
        [0] À vous de jouer
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
no-guess = Sans hasard
no-guess-detail = La logique suffit à finir chaque grille.
grade-any = Tous
guesses = Paris
grade = Difficulté
grade-any-detail = La grille telle qu’elle vient.
grade-easy-detail = Un chiffre à la fois suffit.
grade-medium-detail = Il faut combiner deux chiffres, ou plus.
grade-hard-detail = Certains coups demandent trois chiffres ou plus à la fois.
how-to-play = Comment jouer
records = Records
settings = Réglages
open-file = Ouvrir…
paste-code = Coller un code
quit = Quitter
paste-prompt = Collez un code, un lien, une grille, une position ou une capture
pasted-text = Le texte collé

## Games in progress

saves = Parties en cours
save-progress = { $seconds } s · déminée à { $cleared }
no-saves = Aucune partie en cours.
save-is-gone = Cette partie a été terminée ailleurs. Elle figure dans Records.
taken-over = Cette partie est ouverte dans une autre fenêtre. « Reprendre » la ramène ici.
daily-spoiled = Vous voyez ici les mines du Défi du jour : votre temps n’y comptera plus.
give-up = Abandonner
give-up-named = Abandonner : { $board }, { $seconds } s
give-up-question = Abandonner cette partie ?
give-up-detail = La partie ({ $board }, { $seconds } s) figurera dans Records comme abandonnée. Si elle est bien avancée, cela met fin à la série.

## Daily boards

past-days = Jours passés
past-days-detail = Une nouvelle grille paraît à minuit UTC. Les jours passés servent d’entraînement : ils ne comptent ni pour les temps ni pour la série.
previous-month = Mois précédent
next-month = Mois suivant
# In English: monday or sunday.
week-starts-on = monday
day-won = Gagné le jour même
day-cleared = Réussi
day-tried = Tenté
day-in-progress = En cours
streak-of-days = { $days ->
        [0] Aucune série
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
next-board-in = Prochaine grille dans { $hours } h { $minutes } min
next-board-is-open = La grille du jour est prête
share-result = Partager le résultat
result-copied = Copié. Collez-le dans un message : il ne dévoile rien.
daily-message-title = Démineur · Défi du jour · { $date }
daily-message-won = Gagné en { $time } s
daily-message-lost = Mine touchée à { $time } s

## Custom board

custom-board = Grille personnalisée
fill-screen = Remplir l’écran
recent-boards = Grilles récentes
choose-three-bv = Choisir le 3BV
choose-three-bv-detail = Pour s’entraîner : le temps ne compte pas
least-three-bv = De
most-three-bv = À
three-bv-range = 3BV { $least }..{ $most }
three-bv-out-of-reach = Aucune grille trouvée avec un tel 3BV. La plage accessible est { $least }..{ $most }.
option-not-a-range = « { $text } » n’est pas une plage comme 120..140, avec le plus petit nombre en premier.
width = Largeur
height = Hauteur
mines = Mines
as-count = En nombre
as-percent = En pourcentage
custom-not-a-number = { $name } : il faut un nombre entier.

## Playing

new-game = Nouvelle partie
paused = En pause
resume = Reprendre
minimap = Carte de la grille
pan-up = Défiler vers le haut
pan-down = Défiler vers le bas
pan-left = Défiler vers la gauche
pan-right = Défiler vers la droite
larger-tiles = Agrandir les cases
tool-dig = Révéler
tool-flag = Drapeau
start-here = Commencez par la case cerclée.
thinking = Calcul en cours…
open-a-tile-first = Révélez d’abord une case.
odds-exact = Risque de mine, en pourcentage
odds-estimated = Calcul trop complexe : ces pourcentages sont des estimations
odds-elsewhere = ailleurs { $risk } %
odds-best-guess = le meilleur pari est encadré
odds-key = Plus une case est sombre, plus elle est risquée.
generating = Recherche d’une grille sans hasard…
no-board = Aucune grille trouvée
no-board-detail = Avec ces mines, il n’existe peut-être aucune grille que la logique suffise à finir. Une grille ordinaire peut obliger à parier.
play-ordinary = Jouer une grille ordinaire
game-assisted = Avec aide
game-chosen-three-bv = 3BV choisi
game-race = Course
best-no-flags = Record sans drapeaux
best-efficiency = Meilleure efficacité
export-csv = Exporter l’historique en CSV
game-flagged-by-number = Drapeaux rapides
game-dimmed = Estompage
game-counted-down = Décompte
with-comforts = Jouée avec une option de confort qui aide à compter
game-undone = Coup annulé
game-retried = Nouvel essai
game-seeded = Graine choisie
game-past-day = Jour passé
game-barely-begun = À peine entamée
game-imported = Importée
game-collected = Collection
game-safe-first-click = Sans ouverture
last-game = Dernière partie : { $progress } 3BV
last-game-estimate = en route pour { $time } s
sound-on = Son activé
sound-off = Son coupé

## Result

won = Gagné !
won-best = Nouveau record !
lost = Mine touchée
lost-by-luck = Pas de chance : ce pari était inévitable, avec { $risk } de risque.
lost-by-chord = Ces cases ne pouvaient pas toutes être sûres.
lost-by-wrong-flag = Le drapeau barré était faux : le chord a ouvert une mine.
lost-by-strictness = En mode Strict, un pari inutile tombe sur une mine.
lost-by-guess = Un pari inutile, à { $risk } de risque.
lost-by-blunder = Une erreur : cette case était forcément une mine.
lost-with-safe-tile = { $verdict } La case cerclée était sûre.
lost-off-start = { $verdict } La case cerclée était sûre : c’est le départ de cette grille.
first-win = Votre premier temps enregistré ici.
best-by = { $gap } s de mieux que votre ancien record.
ranked = { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }er
       *[other] { $rank }e
    } meilleur temps, +{ $gap } s
today-so-far = Aujourd’hui : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
average-of-five = moyenne sur cinq : { $time } s
time = Temps (s)
three-bv = 3BV
three-bv-per-second = 3BV/s
clicks = Clics
clicks-detail = Révélations + drapeaux + chords, clics inutiles compris
three-bv-detail = Le minimum de clics gauches pour finir la grille, et combien sont résolus
three-bv-per-second-detail = 3BV résolu par seconde
more-measures = Plus
measures = Mesures
measures-detail = ZiNi, efficacité, STNB et les autres
measures-of-board = La grille
measures-of-play = La partie
measure-openings = Ouvertures
measure-openings-detail = Zones qui s’ouvrent d’un seul clic
measure-islands = Îlots
measure-islands-detail = Groupes de chiffres qu’aucune ouverture n’atteint
measure-zini = ZiNi
measure-zini-detail = Minimum approché de clics, avec drapeaux et chords
measure-estimate = Temps est.
measure-estimate-detail = Secondes pour toute la grille à ce rythme
efficiency-detail = 3BV résolu par clic. D’autres programmes l’appellent IOE
measure-correctness = Justesse
measure-correctness-detail = La part des clics qui ont été utiles
measure-throughput = Rendement
measure-throughput-detail = 3BV résolu par clic utile
measure-effective-clicks = Utiles
measure-effective-clicks-detail = Clics qui ont révélé une case ou posé un premier drapeau sur une mine
measure-rqp = RQP
measure-rqp-detail = Le temps divisé par la vitesse. Plus c’est bas, mieux c’est
measure-stnb = STNB
measure-stnb-detail = Une même échelle pour Intermédiaire, Expert et 8×8. Plus c’est haut, mieux c’est
measure-path = Trajet
measure-path-detail = Distance parcourue par la souris, à 16 pixels par case
measure-no-flags = Sans drapeaux
measure-no-flags-detail = Aucune mine n’a reçu de drapeau
measure-click-rate = Clics/s
measure-chords = Chords
yes = Oui
no = Non
practise-like-this = S’exercer sur ce type de grille
ahead-by = Avance
behind-by = Retard
beat-ghost = Vous battez le fantôme de { $gap } s
lost-to-ghost = Le fantôme gagne de { $gap } s
efficiency = Efficacité
fold-result = Replier le résultat
show-result = Afficher le résultat
play-again = Rejouer
retry = Retenter
undo = Annuler
review = Revoir
share = Partager

## Sharing

share-board = Partager cette grille
share-detail = Ce code contient toute la grille et sa case de départ. Il suffit de le coller dans le menu pour y jouer.
share-needs-site = Cet exemplaire du jeu n’a pas d’adresse web pour créer un lien. Le code fonctionne partout.
share-no-address = Cette page n’a pas d’adresse durable pour créer un lien. Partagez plutôt le code.
share-too-large = Un code est limité aux grilles de 100×100. Partagez celle-ci sous forme de fichier.
send = Envoyer…
scan-to-open = Scannez ceci avec un téléphone pour l’y ouvrir.
link-cut = Ce lien est mal saisi ou tronqué. Redemandez-le, et copiez-le en entier.
copy-code = Copier le code
copy-link = Copier le lien
copied = Copié
copy-failed = Le presse-papiers est inaccessible. Enregistrez plutôt la grille dans un fichier.
save-board = Enregistrer la grille
save-replay = Enregistrer le replay

## Replay viewer

play-from-here = Jouer d’ici
play-replay = Lecture
step-back = Coup précédent
step-forward = Coup suivant
speed = Vitesse
next-doubt = Prochain pari ou erreur
timeline = Chronologie
long-pause = Hésitation
graph = 3BV résolu au fil du temps
hesitations = Plus longues hésitations
hesitated-on = { $time } s sur : { $pattern }
hesitated-to-guess = { $time } s avant un pari
replay-tools = Outils du replay
a-replay = Un replay
watch = Regarder
race = Affronter
watching-shows-mines = Le regarder montre où sont les mines : si vous voulez l’affronter, commencez par là.
race-ghost = Défier son fantôme
race-ghost-detail = Jouez cette grille contre son pointeur. Ne compte pas pour les records
analyse-moment = Analyser ce moment
analyse-moment-detail = Les risques, la preuve et les variantes
show-on-board = Afficher sur la grille
whole-path = Tout le trajet
wasted-clicks = Clics inutiles
wasted-clicks-detail = Un cercle sur chaque case concernée
save-evf = EVF
save-rawvf = RAWVF
save-own = .game
analyse-game = Analyser la position (compte comme une aide)
position = Position
total-mines = Total de mines
brush = Dessiner : { $tile }
copy-text = Copier en texte
paste-position = Coller une position
cover-all = Tout cacher
drawing-detail = Choisissez une case ci-dessous pour dessiner, ou tapez les chiffres 0 à 8 ligne par ligne. Le dernier pinceau remplit une zone de cases vides.
show-tile = Montrer
conflict-of-numbers = { $count ->
        [one] Aucune disposition des mines ne convient au chiffre encadré.
       *[other] Les { $count } chiffres encadrés ne peuvent pas tous être vrais.
    }
conflict-of-total = Aucune disposition ne convient à ces chiffres avec { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    } en tout. Modifiez le total dans Position.
position-unfit = La grille d’analyse accepte de 2 à { $most } cases de côté, et cette position fait { $size }.
reviewing = Examen des coups… { $share }
too-large-to-review = Cette grille est trop grande pour un examen des coups.
verdict-with-risk = { $verdict }, { $risk } de risque
replay-mode-standard = Mode standard
replay-mode-known-board = Partie jouée sur une grille connue d’avance
replay-mode-cheat = Partie jouée en mode triche
replay-mode-density = Partie jouée en mode densité
replay-mode-windows7 = Partie jouée en mode Windows 7
replay-mode-no-guess = Partie jouée dans un mode sans hasard
replay-mode-guessable = Partie jouée dans un mode qui pardonne le hasard

## Records screen

no-records = Terminez une partie pour retrouver ici son temps et son replay.
boards = Grilles
sum-of-levels = Débutant + Intermédiaire + Expert
collect-detail = Vous pouvez aussi importer un zip de replays Arbiter, ou déposer leur dossier ici.
sort-by = Trier par
sort-date = Date
best = Record (s)
best-speed = 3BV/s max
win-rate = Réussite
wins = Victoires
streak = Série
longest-streak = Meilleure série
unlucky-losses = Malchance
abandoned-games = Abandons
best-ten = Top 10
best-row = N° { $rank } : { $time } s · { $speed } 3BV/s
speed-with-unit = { $speed } 3BV/s
no-best-times = Gagnez une partie sans aide pour retrouver ici son temps.
trends = Progrès
no-trends = Après deux victoires, vous verrez ici l’évolution de vos temps.
chart-time = Temps (s)
chart-speed = 3BV/s
chart-average = Moyenne sur { $wins } : { $value }
chart-against-three-bv = Temps (s) selon le 3BV
chart-latest-win = Dernier : { $value } s
chart-spread = Répartition des temps
chart-median = Médiane : { $value } s
history = Parties
filter-all = Toutes
filter-won = Gagnées
filter-lost = Perdues
filter-abandoned = Abandons
no-such-games = Aucune partie de ce type.
newer-games = Page précédente
older-games = Page suivante
history-won = Gagnée en { $time } s · { $speed } 3BV/s
history-lost = Perdue à { $time } s
history-unlucky = Perdue à { $time } s · Malchance
history-abandoned = Abandonnée à { $time } s
patterns = Motifs
patterns-of-all-boards = Motif, toutes grilles
pattern-met = Vus
pattern-missed = Ratés
pattern-row = Vu { $met } fois, raté { $missed } fois, { $time } s en moyenne
no-patterns = Terminez une partie sans aide pour voir ici les motifs que vous trouvez et ceux qui vous échappent.
practise-weakest = Travailler votre point faible : { $pattern }
export = Exporter
import = Importer
export-detail = Un seul fichier avec vos parties, records, progrès, thèmes et réglages.
free-space = Libérer de la place
delete-replays = Supprimer des replays
replays-not-won = Parties perdues et abandonnées
replays-but-best = Toutes sauf vos meilleures sur chaque grille
delete-replays-question = Supprimer ces replays ?
delete-replays-detail = Les parties restent dans Records, avec leurs temps et leurs séries. Seul un export peut rendre les replays.
delete = Supprimer
import-settings = Réglages du fichier importé
import-settings-detail = Les parties ont été importées. Le fichier contient aussi des réglages, et ceux-ci diffèrent des vôtres :
keep-my-settings = Garder les miens
replace-my-settings = Remplacer

## Settings

settings-display = Affichage
settings-board = Grille
settings-sound = Son
settings-rules = Règles
settings-controls = Commandes
language = Langue
follow-system = Système
theme = Thème
theme-follows-system = Clair ou sombre selon le système
open-theme = Ouvrir un thème ou un skin…
theme-advice = Vous pouvez aussi déposer sur le jeu un thème ou un skin Minesweeper X.
theme-advice-no-drop = Vous pouvez ouvrir le zip d’un thème ou un skin Minesweeper X.
theme-installed = Le thème « { $name } » a été ajouté.
theme-duplicate = Dupliquer et modifier « { $name } »
theme-copy-title = { $name } copie
theme-edit = Modifier
theme-downloading = Téléchargement…
theme-edit-named = Modifier { $name }
theme-remove = Retirer
theme-remove-named = Retirer { $name }
theme-remove-question = Retirer « { $name } » ?
theme-remove-moves = « { $file } » sera déplacé vers « removed », dans le dossier de données du jeu.
theme-remove-deletes = « { $file } » sera supprimé de ce navigateur. Pour le récupérer, il vous faudra le fichier.
theme-remove-breaks = Le thème « { $name } » en dépend et ne fonctionnera plus.
theme-removed = Le thème a été retiré.
theme-changed-since = Il a été modifié depuis hors de l’éditeur : cette étape ne peut plus être annulée.
theme-kept-beside = Ce thème a aussi été modifié ailleurs. Cette version est conservée sous le nom « { $file } ».
theme-not-removed = Impossible de retirer le thème : { $cause }
interface-scale = Taille de l’interface
reduced-motion = Réduire les animations
hover = Éclairer la case sous le pointeur
mark-reach = Marquer les cases que compte un chiffre
mark-reach-never = Jamais
mark-reach-when-far = Si éloignées
mark-reach-always = Toujours
fixed-tile-size = Cases de taille fixe
shape = Forme
shape-hex-detail = Hexagones : un chiffre compte les six qui le touchent.
shape-knight-detail = Cavalier : un chiffre compte les cases à un saut de cavalier.
shape-cross-detail = Croix : un chiffre compte deux cases en haut, en bas et de chaque côté.
shape-wrap-detail = Chaque bord rejoint le bord opposé.
tile-size = Taille des cases
tiles-fit = Les cases s’adaptent à la fenêtre
tiles-fit-up-to = Les cases s’adaptent à la fenêtre, jusqu’à { $number } px
volume = Volume
muted = Couper le son
music = Musique
music-none = Ce thème n’en a pas
music-volume = Volume de la musique
first-click = Premier clic
first-click-detail = La première case n’est jamais une mine
first-click-opening = Ouvre une zone
first-click-safe = Seulement sûr
question-marks = Points d’interrogation
question-marks-detail = Le clic droit passe du drapeau au « ? »
question-marks-by-finger = Un appui long passe du drapeau au « ? »
left-click-chords = Chord d’un clic sur un chiffre
mine-marks = Marques de mine
mine-marks-detail = Le clic droit passe du drapeau à la mine
mine-marks-by-finger = Un appui long passe du drapeau à la mine
settings-comforts = Confort
flag-by-number = Drapeaux rapides
flag-by-number-detail = Un clic ou un appui sur un chiffre pose ses drapeaux, s’il ne reste que des mines autour
dim-numbers = Estomper les chiffres complets
dim-numbers-detail = Et encadrer ceux qui ont trop de drapeaux
count-down = Décompte sur les chiffres
count-down-detail = Chacun indique les drapeaux qui lui manquent
comforts-are-noted = Vos temps comptent toujours, avec mention des options de confort utilisées.
vibration = Vibration
vibration-detail = Pour un drapeau ou une défaite
settings-speed = Jeu rapide
desk = Poste de speedrun
desk-detail = Le thème Classique, de petites cases et tout ce qui suit réglé pour la vitesse
hints-in-play = Indice et Risques
hints-in-play-detail = Sans eux, aucune touche pressée par erreur n’invalide un temps
small-beginner = Débutant 8×8
small-beginner-detail = Comme dans les classements mondiaux, au lieu de 9×9
hug-board = Ajuster la fenêtre à la grille
live-measures = Mesures en direct
live-measures-detail = À côté de la grille. Celles qui dépendent des mines attendent tant qu’un record est possible
restart-on-loss = Relancer après une défaite
restart-on-loss-detail = Aussitôt, sans afficher le résultat
left-click-chords-detail = Révèle les cases voisines une fois ses drapeaux posés
swap-buttons = Inverser les boutons de la souris
long-press = Appui long
keys = Touches
site = Adresse web du jeu
press-a-key = Appuyez sur une touche…
key-none = Aucune
key-space = Espace
key-enter = Entrée
key-escape = Échap
key-taken = La touche { $key } n’est plus attribuée à « { $command } ».
reset-keys = Rétablir les touches par défaut

## What keys do

intent-up = Haut
intent-down = Bas
intent-left = Gauche
intent-right = Droite
intent-open = Révéler ou chord
intent-flag = Drapeau
intent-mine-mark = Marque de mine
intent-question-mark = Point d’interrogation
intent-new-game = Nouvelle partie
intent-back = Pause ou retour
intent-hint = Indice
intent-hint-back = Étape précédente de l’indice
intent-odds = Risques
intent-undo = Annuler un coup fatal
intent-pencil = Crayon
intent-zoom-in = Zoom avant
intent-zoom-out = Zoom arrière
intent-whole-board = Grille entière
intent-mute = Couper le son
intent-full-screen = Plein écran

## How to play

guide-goal = Révélez toutes les cases sans mine. Votre premier clic est toujours sûr.
guide-numbers = Lisez les chiffres
guide-numbers-detail = Un chiffre compte les mines des huit cases qui l’entourent.
guide-flags = Posez des drapeaux
guide-flags-detail = Un 1 qui ne touche qu’une case cachée a trouvé sa mine. Posez-y un drapeau.
guide-chords = Accélérez avec le chord
guide-chords-detail = Quand un chiffre a tous ses drapeaux, cliquez dessus pour révéler ses autres voisines.
guide-mouse = Souris
guide-mouse-detail = Le clic gauche révèle, le clic droit pose un drapeau. Pour un chord : les deux boutons, le bouton du milieu ou Maj+clic. Sur une grande grille, la molette fait défiler et Ctrl+molette zoome.
guide-keyboard = Clavier
guide-keyboard-detail = Déplacez-vous avec les flèches. Révéler : { $open }. Drapeau : { $flag }. Marque de mine : { $mine }. Point d’interrogation : { $question }. Indice : { $hint }. Nouvelle partie : { $new }. Pause : { $back }.
guide-touch = Écran tactile
guide-touch-detail = Un appui révèle, un appui long pose un drapeau ; le sélecteur Révéler / Drapeau inverse les deux. Glissez pour faire défiler, pincez pour zoomer.
guide-gamepad = Manette
guide-gamepad-detail = Déplacez-vous avec la croix ou le stick gauche. Le bouton du bas révèle, celui de gauche pose un drapeau, celui du haut donne un indice et celui de droite revient en arrière. Les gâchettes zooment.
guide-stuck = Vous bloquez ?
guide-stuck-detail = Chaque appui sur Indice en dit un peu plus : où regarder, chaque étape de la preuve, puis le coup. Le bouton Risques affiche le risque de chaque case. Avec l’un ou l’autre, la partie ne compte pas pour les records.
guide-figures = 3BV et efficacité
guide-figures-detail = Le 3BV est le minimum de clics gauches pour finir une grille. Le 3BV/s est votre vitesse, et l’efficacité est le 3BV divisé par vos clics.

## For screen readers

face-covered = cachée
face-flag = drapeau
face-mine-mark = marque de mine
face-question = point d’interrogation
face-open = { $mines ->
        [0] vide
       *[other] { $mines }
    }
say-tile = Ligne { $row }, colonne { $col } : { $face }.
say-marked = { $tile } Mines restantes : { $left }.
say-opened = { $tile } { $opened ->
        [one] { $opened } case révélée
       *[other] { $opened } cases révélées
    }.
say-won = Vous avez gagné en { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
say-lost = Vous avez touché une mine. La partie est terminée.
say-start = Cette grille commence à la case cerclée : ligne { $row }, colonne { $col }.

## Hints: where to look

hint-look = Regardez les chiffres { $place }.
hint-look-count = Comptez les mines, puis regardez { $place }.
hint-look-wrong-mark = Vérifiez vos marques { $place }.
in-the-circle = dans le cercle
around-place = vers la ligne { $row }, colonne { $col }
with-pattern = { $words } Motif : { $pattern }.

## Hints: why

hint-why-satisfied =
    { $number ->
        [0] Un 0 n’a aucune mine autour de lui, donc cette case est sûre.
        [one] Le { $number } voisin de cette case touche déjà une mine certaine, donc ses autres cases sont sûres.
       *[other] Le { $number } voisin de cette case touche déjà { $number } mines certaines, donc ses autres cases sont sûres.
    }
hint-why-needs-all =
    { $number ->
        [one] Le { $number } ne touche qu’une case cachée, donc c’est une mine.
       *[other] Le { $number } ne touche que { $number } cases cachées, donc ce sont toutes des mines.
    }
hint-why-needs-rest = Une fois les cases sûres écartées, le { $number } voisin de cette case a besoin d’une mine sur chaque case qui lui reste.
hint-other-number = le { $number }
hint-same-number = l’autre { $number }
hint-why-overlap-safe =
    Le { $number } voisin trouve { $shared ->
        [one] sa mine
       *[other] ses { $shared } mines
    } dans les cases qu’il partage avec { $other }, donc ses autres cases sont sûres.
hint-why-overlap-mine =
    Le { $number } voisin peut partager au plus { $shared ->
        [one] { $shared } mine
       *[other] { $shared } mines
    } avec { $other }, donc ses autres cases sont des mines.
hint-why-after-certain = Écartons les cases certaines. { $why }
hint-why-several-safe = Avec une mine sur cette case, ces { $clues } chiffres ne pourraient pas tous être vrais.
hint-why-several-mine = Sans mine sur cette case, ces { $clues } chiffres ne pourraient pas tous être vrais.
hint-why-count-safe = Avec une mine sur cette case, ces chiffres contrediraient le total de mines de la grille, qui est de { $mines }.
hint-why-count-mine = Sans mine sur cette case, ces chiffres contrediraient le total de mines de la grille, qui est de { $mines }.
hint-why-total-safe = La grille n’a aucune mine, donc toutes les cases sont sûres.
hint-why-total-mine = Il y a autant de mines que de cases cachées, donc ce sont toutes des mines.
hint-why-guess = Rien n’est sûr, et cette case, à { $risk } de risque, est le meilleur pari pour gagner.
hint-why-estimate = Cette position est trop complexe pour un calcul exact, mais cette case semble la moins risquée, à environ { $risk }.
hint-why-coin-toss = Aucun coup à venir ne tranchera ce 50/50 : autant le tenter maintenant.

## Hints: the move

hint-move-safe = Révélez la case ligne { $row }, colonne { $col } : elle est sûre.
hint-move-wrong-mark = La marque ligne { $row }, colonne { $col } est fausse : retirez-la et révélez la case.
hint-move-mine = Posez un drapeau ligne { $row }, colonne { $col } : c’est une mine.
hint-move-chord = Faites un chord ligne { $row }, colonne { $col } : cela économise des clics.
hint-move-guess = Tentez la case ligne { $row }, colonne { $col } : le risque de mine est de { $risk }.
hint-move-estimate = Tentez la case ligne { $row }, colonne { $col } : le risque de mine est estimé à { $risk }.
hint-ringed-safe = Révélez la case cerclée : elle est sûre.
hint-ringed-wrong-mark = La marque de la case cerclée est fausse : retirez-la et révélez la case.
hint-ringed-mine = Posez un drapeau sur la case cerclée : c’est une mine.
hint-circled-chord = Faites un chord sur le chiffre entouré : cela économise des clics.
hint-so-mine = La case cerclée est donc une mine.
hint-so-safe = La case cerclée est donc sûre.
hint-too-few-clicks = Il reste trop peu de clics. Recommencez, et l’indice vous guidera.
hint-next = Étape suivante
hint-to-last-step = Aller à la dernière étape
hint-close = Fermer l’indice
hint-lesson = Leçon : { $pattern }
why = Pourquoi ?

## Hints: the steps of a proof

count-of-mines = { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
count-of-more-mines = { $count ->
        [one] { $count } mine de plus
       *[other] { $count } mines de plus
    }
less-found = { $mines } ({ $number } − { $found } déjà là)
number-boxed = { $number } encadré
number-circled = { $number } entouré
number-at = { $number } en { $place }
with-numbers = { $words } Chiffres : { $tiles }.
with-neighbors = { $words } Compte : { $tiles }.
with-mines = { $words } Mines : { $tiles }.
with-safe = { $words } Cases sûres : { $tiles }.
with-counter = { $words } Reste : { $whole } au compteur − { $found } sur le dessin = { $left }.
with-total = { $words } Reste : { $whole } en tout − { $found } déjà là = { $left }.
step-full = Le { $name } touche déjà { $mines ->
        [one] sa mine
       *[other] ses { $mines } mines
    }, donc ses autres cases sont sûres.
step-needs-all = Il faut { $needs } au { $name }, et il ne lui reste { $tiles ->
        [one] qu’une case : c’est donc une mine.
       *[other] que { $tiles } cases : ce sont donc des mines.
    }
step-single-numbers = Quand un chiffre a juste autant de cases qu’il lui faut de mines, toutes en sont. Cela en donne { $found }.
step-overlap-safe = Il faut { $needs } au { $more }, sur des cases partagées avec le { $fewer }. Cela complète le { $filled }, dont les autres cases sont sûres.
step-overlap-mine = Le { $fewer } admet au plus { $shared } sur les cases communes. Il faut { $needs } au { $more }, donc ses autres cases sont des mines.
step-overlap-both = Le { $fewer } admet au plus { $shared } en commun. Il faut { $needs } au { $more } : ses propres cases sont des mines, et celles du { $fewer } seul sont sûres.
step-none-left = Le compte de mines y est, donc toutes les autres cases sont sûres.
step-few-left = Il faut au moins { $needed } à ces chiffres, et il en reste { $left }. Toutes les autres cases sont donc sûres.
step-all-left = { $left ->
        [one] Il reste { $left } mine et une seule case : c’est donc elle.
       *[other] Il reste { $left } mines et seulement { $left } cases : ce sont donc toutes des mines.
    }
step-many-left = Il reste { $left ->
        [one] { $left } mine
       *[other] { $left } mines
    }, et ces chiffres en prennent au plus { $held }. { $others ->
        [one] La seule autre case est forcément une mine.
       *[other] Les { $others } autres cases sont forcément des mines.
    }
step-tangled-safe = Avec une mine sur cette case, { $clues ->
        [one] ce chiffre contredirait
       *[other] ces { $clues } chiffres contrediraient
    } le total de mines.
step-tangled-mine = Sans mine sur cette case, { $clues ->
        [one] ce chiffre contredirait
       *[other] ces { $clues } chiffres contrediraient
    } le total de mines.
step-suppose-mine = Supposons que cette case soit une mine.
step-suppose-safe = Supposons que cette case soit sûre.
step-if-so = Dans ce cas… { $step }
step-so-safe = { $clash } La case supposée minée est donc sûre.
step-so-mine = { $clash } La case supposée sûre est donc une mine.
clash-full = Mais alors le { $name } touche { $mines }, ce qui est trop.
clash-no-room = Mais alors il faut { $needs } au { $name }, et il ne lui reste { $tiles ->
        [0] aucune case
        [one] qu’une case
       *[other] que { $tiles } cases
    }.
clash-overlap = Mais alors il faut { $needs } au { $more }, et le { $fewer } lui en permet au plus { $room }.
clash-too-many = Mais cela fait plus de mines que n’en contient la grille.
clash-few-left = Mais alors il faut au moins { $needed } à ces chiffres, et il en reste { $left }.
clash-many-left = Mais alors il reste { $left }, et l’on peut en placer au plus { $room }.
clash-tangled = Mais alors ces chiffres ne peuvent pas tous être vrais.

## Hints: where nothing is safe

guess-needed = Aucune case n’est sûre : il faut parier.
guess-coin-toss = Aucune case n’est sûre. C’est un vrai 50/50.
guess-not-found = Aucune case sûre n’a été trouvée : il faudra peut-être parier.
guess-ringed = Tentez la case cerclée. { $why }
guess-at = Tentez la case ligne { $row }, colonne { $col }. { $why }
guess-safest = Son risque est de { $risk }, et aucune case ne fait mieux.
guess-unavoidable = Son risque est de { $risk }. Aucun chiffre à venir ne tranchera : autant la tenter maintenant.
guess-telling = Son risque est de { $risk }. Une autre n’est qu’à { $least }, mais le chiffre de celle-ci a plus de chances de vous faire avancer.
guess-wins-most = Son risque est de { $risk }, et de toutes les façons de finir, c’est celle qui gagne le plus souvent.

## Patterns

pattern-one-number = Un seul chiffre
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-reduced-1-1 = 1-1 réduit
pattern-reduced-1-2 = 1-2 réduit
pattern-reduced-1-2-1 = 1-2-1 réduit
pattern-reduced-1-2-2-1 = 1-2-2-1 réduit
pattern-corner = Coin
pattern-hole = Trou
pattern-overlap = Recoupement
pattern-chain = Chaîne
pattern-suppose = Supposition
pattern-mine-count = Total de mines
pattern = Motif

## Learn

learn = Apprendre
offer-tutorial = Vous débutez ? Apprenez en une minute
shape-lesson = L’apprendre en une minute
shape-lesson-offer = Vous découvrez cette forme ?
decline-tutorial = Pas de tutoriel, merci
course = Cours
practice = Exercices
practise = S’exercer
start-course = Commencer : { $title }
go-on-with = Suite : { $title }
lessons-done = { $done ->
        [one] { $done } leçon terminée
       *[other] { $done } leçons terminées
    } sur { $lessons }. L’ordre est libre.
practice-patterns = Des positions à l’infini, par motif
your-weakest = Votre point faible
drills = Vos propres erreurs
drills-detail = Chaque pari inutile et chaque erreur de vos parties revient ici, de moins en moins souvent, jusqu’à ce que ce soit acquis.
drills-due = { $count } à réviser
drills-due-now = À réviser
drills-waiting = Plus tard
drills-known = Acquis
start-drills = Lancer les révisions
drills-done = Plus rien à réviser pour l’instant.
studying-games = Examen de vos parties… Encore { $count }.
next = Suivant
skip = Passer
done = Terminé
previous-page = Page précédente
next-lesson = Leçon suivante
more-lessons = Autres leçons
back-to-game = Retour au jeu
solved = Résolus
clicks-left = Clics restants
task-look = Essayez la grille, puis continuez.
task-open-one = Révélez une case forcément sûre.
task-open-all = Révélez toutes les cases sûres d’après ces chiffres.
task-flag-all = Posez un drapeau sur chaque mine que ces chiffres prouvent.
task-clear = Finissez la grille sans parier.
task-clear-within = Finissez la grille en { $clicks ->
        [one] { $clicks } clic
       *[other] { $clicks } clics
    }, sans parier.
task-guess = Aucune case n’est sûre. Choisissez le meilleur pari.
task-drill-safe = Le coup sur la case entourée a mal tourné. Trouvez une case sûre.
task-drill-mine = Le coup sur la case entourée a ouvert une mine que les chiffres prouvent. Posez-y un drapeau.
tiles-to-find = Encore { $count } à trouver.
answer-right = C’est exact.
answer-best-guess = C’est le meilleur pari : son risque est de { $risk }. Chaque case affiche maintenant le sien.
answer-out-of-clicks = C’était le dernier clic. Il y a plus court.
answer-may-be-mine = Cette case peut être une mine : les mines affichées conviennent à tous les chiffres. Son risque est de { $risk }.
answer-may-be-safe = Cette case n’est pas forcément une mine : sans elle, les mines affichées conviennent à tous les chiffres.
answer-is-mine = C’est forcément une mine. Rien de grave : essayez une autre case.
answer-flag-it = C’est une mine : il lui faut un drapeau. { $flag }
answer-is-safe = Cette case ne peut pas être une mine. Voici une disposition possible des mines.
answer-reveal-it = Cette case est sûre : pas de drapeau. { $open }
answer-better-guess = { $words } Il existe un meilleur pari.
this-lesson-done = Vous avez terminé cette leçon.
tutorial-done = Vous en savez assez pour gagner une partie.
course-done = C’était la dernière leçon. Le niveau Expert vous attend.
to-open-click = Cliquez sur une case pour la révéler.
to-open-right-click = Un clic droit sur une case la révèle.
to-open-tap = Touchez une case pour la révéler.
to-open-key = Déplacez-vous avec les flèches et révélez avec { $keys }.
to-open-gamepad = Déplacez-vous avec la croix et révélez avec le bouton du bas.
to-flag-click = Un clic sur une case y pose un drapeau.
to-flag-right-click = Un clic droit sur une case y pose un drapeau.
to-flag-hold = Un appui long sur une case y pose un drapeau.
to-flag-key = Allez sur une case et posez un drapeau avec { $keys }.
to-flag-gamepad = Allez sur une case et posez un drapeau avec le bouton de gauche.
to-chord-click = Cliquez sur un chiffre pour faire un chord.
to-chord-both-buttons = Pour un chord, cliquez sur un chiffre avec les deux boutons.
to-chord-tap = Touchez un chiffre pour faire un chord.
to-chord-key = Allez sur un chiffre et faites un chord avec { $keys }.
to-chord-gamepad = Allez sur un chiffre et faites un chord avec le bouton du bas.

## Lesson files

fault-on-line = Ligne { $line } : { $cause }
fault-too-long = Une leçon est limitée à { $pages } pages et { $kibibytes } Kio.
fault-no-title = Une leçon commence par « lesson: » et son titre.
fault-no-page = La leçon n’a aucune page. Commencez-en une par show:, open:, open-all:, flag:, clear: ou guess:.
fault-unexpected = « { $text } » n’a pas sa place ici.
fault-not-a-count = « { $text } » n’est pas un nombre entier.
fault-no-board = Cette page n’a pas de grille.
fault-not-a-tile = « { $text } » n’est pas une case. Utilisez 0 à 8, un point, *, F, M ou S, et gardez le texte d’une page sur une seule ligne.
fault-ragged = La longueur de cette ligne est de { $found }, et celle de la première de { $expected }.
fault-too-large = La grille d’une leçon est limitée à { $max } lignes et autant de colonnes.
fault-wrong-number = Le chiffre de la colonne { $col } ne correspond pas aux mines qui l’entourent.
fault-beside-zero = Le 0 de la colonne { $col } touche une case cachée, qu’il aurait révélée.
fault-unproven = Les chiffres ne permettent pas de déduire la case de la colonne { $col }.
fault-no-answer = Cette page n’a aucune réponse que les chiffres prouvent.
fault-too-tangled = Les grilles, jusqu’ici, sont trop complexes pour être vérifiées. Réduisez-les ou scindez la leçon.
fault-no-need-to-guess = Une case est forcément sûre ici : inutile de parier.
fault-too-few-clicks = Aucun moyen trouvé de gagner avec ce nombre de clics : { $clicks }.
fault-other-idea = Ici, le plus simple pour avancer est « { $idea } », et non l’idée de la leçon.

## Impossible positions

contradiction-number = Aucune disposition des mines ne convient au chiffre de la ligne { $row }, colonne { $col } et à ses voisins.
contradiction-total = Aucune disposition ne convient à ces chiffres avec un total de { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }.

## No-guess boards

no-guess-not-found = Aucune grille sans hasard de ce type n’a été trouvée. Essayez moins de mines, une autre difficulté ou une grille ordinaire.
grade-easy = Facile
grade-medium = Moyen
grade-hard = Difficile

## Records

mode-classic = Ordinaire
mode-fair = Juste
mode-strict = Strict
mode-classic-detail = Il faut parfois parier, au risque de perdre.
mode-fair-detail = S’il faut parier, vous tombez juste.
mode-strict-detail = Un pari inutile fait toujours perdre.
rules-too-large = Les modes Juste et Strict demandent une grille d’au plus { $most } cases, et celle-ci en a { $tiles }.
rules-set-aside = Les modes Juste et Strict sont désactivés au-delà de { $most } cases.
too-tangled-to-rule = Cette position est trop complexe à calculer : le coup a été joué avec les mines telles quelles.
fair-guess = Rien n’est certain ici. En mode Juste, toute case qui pourrait être sûre l’est alors vraiment.
fair-guess-ringed = Révélez par exemple la case cerclée.
fair-guess-by-place = Révélez par exemple la case ligne { $row }, colonne { $col }.
console-missed = Avant ce coup, une autre case était forcément sûre :
mode-daily = Défi du jour
verdict-proven = Coup prouvé
verdict-forced-guess = Pari forcé
verdict-needless-guess = Pari inutile
verdict-blunder = Erreur
record-damaged = Cette partie enregistrée est endommagée ou incomplète.
record-newer = Cette partie a été enregistrée par une version plus récente du Démineur (format { $version }). Mettez le jeu à jour pour l’ouvrir.

## Storage

storage-unavailable = Le stockage est inutilisable ({ $cause }). Vous pouvez continuer à jouer, mais ce qui n’est pas enregistré sera perdu à la fermeture du jeu.
storage-full = Le stockage est plein. Vous pouvez continuer, mais les nouvelles parties seront perdues à la fermeture, sauf si vous libérez de la place ou les exportez.
storage-is-full = Le stockage est plein
storage-has-room = Il y a de nouveau de la place, et tout a été enregistré.
storage-may-not-last = Un navigateur peut oublier vos records : Safari le fait après une semaine d’absence, et une appli installée peut démarrer sans eux. Exportez pour en garder une copie.
storage-may-not-last-in-frame = Dans la page d’un autre site, un navigateur peut oublier vos records à sa fermeture, comme le fait Safari. Exportez pour en garder une copie.
storage-newer = { $file } provient d’une version plus récente du Démineur et reste tel quel. Mettez le jeu à jour pour l’utiliser.
storage-damaged = { $file } est endommagé et n’a pas été chargé. Il est conservé sous le nom { $copy }.
storage-damaged-settings = La ligne { $line } de settings.toml est illisible. Les autres réglages ont été chargés, et le fichier est conservé sous le nom { $copy }.
settings-unknown-key = settings.toml : « { $key } » n’est pas un réglage et a été ignoré.
settings-unknown-value = settings.toml : la valeur « { $value } » ne convient pas à « { $key } » et a été ignorée.
storage-damaged-history = Une portion de { $file } est endommagée ; elle est conservée dans { $copy }. Le reste a été chargé.
storage-restored =
    { $count ->
        [one] { $count } partie manquait dans Records et a été restaurée à partir de son replay.
       *[other] { $count } parties manquaient dans Records et ont été restaurées à partir de leurs replays.
    }
storage-no-replay = Le replay de cette partie n’est plus disponible.
storage-importing = Import en cours
storage-exporting = Export en cours
storage-deleting = Suppression des replays
storage-deleted = Replays supprimés : { $count }.
storage-export-left-out = { $file } n’est pas dans l’export : il est illisible, dépasse 256 Mio, ou pointe hors de son thème.
storage-imported =
    Import terminé : { $count ->
        [0] aucune nouvelle partie
        [one] { $count } nouvelle partie
       *[other] { $count } nouvelles parties
    } dans Records, { $saves ->
        [0] aucune
       *[other] { $saves }
    } en cours et { $themes ->
        [0] aucun thème
        [one] { $themes } thème
       *[other] { $themes } thèmes
    }.
storage-import-unreadable =
    { $count ->
        [one] { $count } fichier de l’export, endommagé ou issu d’une version plus récente, a été ignoré.
       *[other] { $count } fichiers de l’export, endommagés ou issus d’une version plus récente, ont été ignorés.
    }
storage-imported-replays = Replays récupérés : { $count }.
storage-collected = Replays ajoutés à la collection dans Records : { $count }. Déjà présents : { $known }.
storage-collected-unreadable = Fichiers ignorés, qui ne sont pas des replays valides : { $count }.
storage-import-full = Le stockage est plein et l’import s’est arrêté. Parties ajoutées : { $count }. Fichiers non enregistrés : { $left }. Libérez de la place et réimportez.
storage-import-failed = Le stockage est inutilisable ({ $cause }) et l’import s’est arrêté. Parties ajoutées : { $count }. Fichiers non enregistrés : { $left }.
storage-import-cut-short = Le jeu a été fermé avant la fin d’un import. Réimportez le fichier pour ajouter le reste.
storage-import-damaged = Cet export est endommagé ou incomplet. Rien n’a été importé.
storage-import-newer = Cet export provient d’une version plus récente du Démineur. Mettez le jeu à jour pour l’importer.
storage-import-too-large = Cet export contient plus de { $mebibytes } Mio. Rien n’a été importé.

## Language files

open-language = Ouvrir un fichier de langue…
language-added = { $file } a été ajouté aux langues.
language-replace-question = Vous avez déjà un autre fichier { $file }. Le remplacer par celui-ci ?
language-replace = Remplacer
language-not-imported = L’export contient un autre fichier { $file }. Le vôtre est conservé.
language-remove = Retirer { $file }
language-removed = { $file } a été retiré.
language-unreachable = Impossible de télécharger la langue. Vérifiez la connexion, puis choisissez-la de nouveau. Sinon, rechargez la page.
language-bad-name = Un fichier de langue a pour nom le code de sa langue, comme it.ftl ou pt-PT.ftl.
language-no-messages = Il ne contient aucun message de ce jeu.
language-syntax = Ce passage ne se lit pas comme un message et a été ignoré.
language-too-long = Avec tout ce qu’il cite, ce passage est trop long et a été ignoré.
language-unknown-message = « { $id } » n’est pas un message de ce jeu et a été ignoré.
language-unknown-placeholder = Le message « { $id } » n’a rien qui s’appelle « { $name } » et a été ignoré.

## Themes

theme-name-dark = Sombre
theme-name-light = Clair
theme-name-classic = Classique
theme-name-contrast = Contraste élevé
theme-name-meadow = Prairie
theme-name-night-sea = Mer de nuit

## Theme editor

editor-colors = Couleurs
editor-pictures = Images
editor-sounds = Sons
editor-share = Partage
editor-tiles = Cases
editor-numbers = Chiffres
editor-marks = Marques et mines
editor-interface = Autour de la grille
editor-code = Code couleur
editor-code-detail = Sous la forme #4cc2a5
editor-hue = Teinte
editor-saturation = Saturation
editor-lightness = Luminosité
editor-opacity = Opacité
editor-pictures-detail = PNG, JPEG, WebP, GIF ou BMP. Un carré de 192 pixels convient à une case.
editor-sounds-detail = MP3, FLAC, M4A, Ogg Vorbis ou WAV, de 10 secondes au plus. La musique peut être un morceau entier.
editor-replace = Remplacer : { $name }
editor-replace-short = Remplacer…
editor-hear = Écouter : { $name }
editor-awaited = Choisissez un fichier ou déposez-le ici
editor-name = Nom
editor-author = Auteur
editor-license = Licence
editor-export = Exporter en zip
editor-folder = Ouvrir son dossier
editor-no-warnings = Tout est bien lisible.
editor-more-warnings = Et { $count } de plus, dans Partage.
part-covered = Case cachée
part-pressed = Case enfoncée
part-open = Case révélée
part-number = Chiffre { $number }
part-flag = Drapeau
part-mine-mark = Marque de mine
part-question = Point d’interrogation
part-mine = Mine
part-exploded = Case explosée
part-wrong-flag = Drapeau mal placé
part-background = Fond
part-frame = Cadre
part-logo = Logo
part-hex-covered = Hexagone caché
part-hex-pressed = Hexagone enfoncé
part-hex-open = Hexagone ouvert
part-faces = Visages
part-digits = Chiffres des compteurs
part-flag-frames = Animation du drapeau
part-explosion-frames = Explosion
part-win-particles = Particules de victoire
part-loss-particles = Particules de défaite
color-background = Fond
color-frame = Cadre
color-hover = Sous le pointeur
color-panel = Panneaux
color-control = Boutons
color-outline = Contours
color-text = Texte
color-text-muted = Légendes
color-accent = Accent
color-on-accent = Texte sur accent
color-danger = Danger
color-success = Réussite
color-warning = Alerte
sound-reveal = Case révélée
sound-cascade = Ouverture d’une zone
sound-mark = Marque posée
sound-unmark = Marque retirée
sound-chord = Chord
sound-hint = Indice
sound-loss = Défaite
sound-win = Victoire
sound-button = Bouton
sound-music = Musique

## Themes that do not load

theme-unknown = Aucun thème ne s’appelle « { $name } ». Les thèmes sont : { $known }.
theme-circle = Ces thèmes héritent les uns des autres en boucle : { $circle }.
theme-not-found = Ce fichier ou dossier n’existe pas.
theme-unreadable = Lecture impossible : { $detail }
theme-edit-by-hand = Son theme.toml contient une erreur, ou une forme que l’éditeur ne sait pas compléter. Modifiez-le dans un éditeur de texte.
theme-not-fetched = Il n’a pas encore été téléchargé. Choisissez-le une première fois.
theme-unreachable = Impossible de télécharger le thème. Vérifiez la connexion, puis choisissez-le de nouveau. Sinon, rechargez la page.
theme-not-a-file = Ce n’est pas un fichier ordinaire.
theme-not-a-theme = Un thème est un dossier, un fichier zip ou un skin Minesweeper X en BMP ou en PNG. Ceci n’est rien de tout cela.
theme-not-a-skin = Un skin Minesweeper X fait 144×122 pixels, ou plus dans les mêmes proportions. Cette image fait { $width }×{ $height }.
theme-no-manifest = Il ne contient pas de theme.toml.
theme-missing-file = Le thème n’a pas de fichier « { $path } ».
theme-outside = « { $path } » mène hors du dossier du thème. Copiez le fichier dans ce dossier et indiquez son chemin à partir de là.
theme-huge-file = Le fichier dépasse { $max } Mio.
theme-huge-archive = Une fois décompressé, le thème dépasse { $max } Mio.
theme-huge-picture = L’image fait { $width }×{ $height } pixels. La limite est de { $max } par côté.
theme-bad-archive = Le fichier zip est endommagé, protégé par un mot de passe ou compressé selon une méthode inhabituelle.
theme-bad-picture = Ce n’est pas une image PNG, JPEG, WebP, GIF ou BMP, ou elle est endommagée.
theme-other-picture = Ce fichier est au format { $format }. Enregistrez l’image en PNG, JPEG, WebP, GIF ou BMP.
theme-bad-sound = Ce n’est pas un son MP3, FLAC, M4A, Ogg Vorbis ou WAV, ou il est vide ou endommagé.
theme-other-sound = Ce fichier est au format { $format }. Enregistrez le son en MP3, FLAC, M4A, Ogg Vorbis ou WAV.
theme-bad-font = Ce n’est pas une police TrueType ou OpenType avec des lettres latines, ou elle est endommagée.
theme-uneven-strip = Cette image contient { $cells } cellules égales côte à côte : sa largeur doit donc être divisible par { $cells }. Elle fait { $width }×{ $height } pixels.
theme-uneven-sequence = Cette image contient jusqu’à { $max } cellules carrées côte à côte : sa largeur doit donc valoir de 1 à { $max } fois sa hauteur. Elle fait { $width }×{ $height } pixels.
theme-long-sound = Le son dure plus de { $max } secondes.
theme-syntax = Écrivez chaque réglage une seule fois, sous la forme clé = "valeur", avec les guillemets droits ({ $detail }).
theme-key-too-long = Cette clé contient trop de points.
theme-no-version = Le fichier doit commencer par la ligne : version = { $version }
theme-newer = Le thème utilise la version { $found } du format, et ce jeu lit jusqu’à la version { $version }. Mettez le jeu à jour.
theme-unknown-key = « { $key } » n’est pas une clé connue. Les clés possibles ici sont : { $known }.
theme-wants-section = « { $key } » est un titre de section. Écrivez [{ $key }], seul sur sa ligne.
theme-wants-text = « { $key } » attend un texte entre guillemets droits.
theme-wants-color = « { $key } » attend une couleur comme "#4cc2a5".
theme-wants-number = « { $key } » attend un nombre entier de 0 à { $max }.
theme-wants-switch = « { $key } » attend true ou false, sans guillemets.
theme-wants-picture = « { $key } » attend une image. Indiquez-en une ou supprimez la ligne.
theme-wants-fewer = « { $key } » désigne trop de fichiers. La limite est de { $max }.

## Themes that could be better

theme-not-utf8 = Certains caractères sont illisibles. Enregistrez le fichier en UTF-8.
theme-faint-text = Le contraste de « { $ink } » sur « { $ground } » est de { $ratio }:1. Il faut { $min }:1 pour le texte.
theme-faint-number = Le contraste du chiffre { $number } sur sa case est de { $ratio }:1. Il faut { $min }:1 pour les chiffres.
theme-same-tiles = Les cases cachées se distinguent mal des cases révélées.
theme-faint-flag = Le drapeau se distingue mal de sa case.
theme-same-numbers = Les chiffres { $first } et { $second } ont presque la même couleur.
theme-merging-numbers = Les couleurs des chiffres { $first } et { $second } se confondent en cas de { $kind }.
theme-protanopia = daltonisme du rouge (protanopie)
theme-deuteranopia = daltonisme du vert (deutéranopie)
theme-tritanopia = daltonisme du bleu (tritanopie)

## The theme command

help-theme = Lister, créer, vérifier et empaqueter des thèmes
help-theme-list = Lister les thèmes intégrés et les vôtres
help-theme-new = Créer votre propre thème dans le dossier de données
help-theme-check = Trouver les erreurs d’un thème et ce qui se lit mal
help-theme-pack = Écrire un thème dans un zip, pour le partager
help-arg-from = Le thème à copier ; par défaut, dark
help-arg-zip = Où l’écrire ; par défaut, NAME.zip
help-arg-theme-name = Le nom du thème et de son dossier
theme-row = { $name }  { $about }
theme-error = erreur : { $problem }
theme-bad-name = « { $name } » ne peut pas être un nom de thème. Utilisez jusqu’à { $max } lettres, chiffres, espaces, - et _, en commençant par une lettre ou un chiffre, et évitez les noms réservés par Windows.
theme-taken = Un thème s’appelle déjà « { $name } ». Choisissez un autre nom.
theme-zip-exists = { $file } existe déjà. Pour le remplacer ou en écrire un autre, indiquez son nom avec --out.
theme-cannot-create = Impossible de créer { $folder } : { $detail }
theme-created = Dossier créé : { $folder }
theme-next-step = Choisissez « { $name } » dans Réglages > Thème, puis modifiez les fichiers de ce dossier. Le jeu affiche chaque modification dès que vous l’enregistrez.
theme-failed = « { $name } » contient { $errors ->
        [one] { $errors } erreur
       *[other] { $errors } erreurs
    } et ne se chargera pas.
theme-passed = « { $name } » : aucune erreur, { $warnings ->
        [0] aucun avertissement
        [one] { $warnings } avertissement
       *[other] { $warnings } avertissements
    }.

## Files and the clipboard

file-problem = { $file } : { $cause }
file-problem-on-line = { $file }, ligne { $line } : { $cause }
file-over-kib = Le fichier dépasse { $max } Kio.
file-unwritable = Modification impossible : { $detail }
platform-too-large = « { $name } » est trop volumineux pour être ouvert. La limite est de { $max } Mio.
platform-too-many-files = « { $name } » contient plus de { $max } fichiers, c’est trop pour un thème.
platform-no-file-manager = Aucun gestionnaire de fichiers n’a pu être lancé. Le dossier est { $path }
platform-unreadable = Impossible de lire « { $name } » : { $cause }
platform-no-file-dialog = Ce bureau n’a pas de sélecteur de fichiers. Déposez plutôt le fichier sur la fenêtre, ou indiquez-le sur la ligne de commande.
platform-no-file-dialog-or-drop = Ce bureau n’a pas de sélecteur de fichiers. Indiquez plutôt le fichier sur la ligne de commande.
platform-saved = Enregistré sous { $path }
platform-not-saved = Impossible d’enregistrer { $path } : { $cause }
platform-clipboard-empty = Le presse-papiers ne contient ni texte ni image.
platform-clipboard-failed = Impossible de lire le presse-papiers : { $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = Le Démineur avec des grilles sans hasard, des indices preuve à l’appui et des replays.
page-loading = Chargement…
page-starting = Démarrage…
page-reload = Recharger
page-no-script = Ce jeu a besoin de JavaScript. Activez-le, puis rechargez la page.
page-no-webgl = Ce jeu a besoin de WebGL2
page-no-webgl-advice = Activez l’accélération matérielle dans les réglages de votre navigateur, ou essayez un navigateur plus récent.
page-no-wasm = Ce navigateur ne peut pas lancer le jeu
page-no-wasm-advice = Il faut un navigateur récent, avec WebAssembly activé.
page-download-failed = Impossible de télécharger le jeu
page-download-failed-advice = Vérifiez votre connexion, puis réessayez.
page-crashed = Le jeu s’est arrêté
page-crashed-advice = Un problème est survenu. Rechargez la page pour reprendre au dernier enregistrement.
page-graphics-lost = Le navigateur a réinitialisé son affichage
page-graphics-lost-advice = Rechargez la page pour reprendre au dernier enregistrement.
page-open-title = Ouvrir une grille, un replay, une leçon, un thème ou une langue
page-open = Choisir un fichier
page-copy-title = Copiez ce texte
page-copy = Copier
page-share = Envoyer
page-cancel = Annuler

## Board and replay files

file-empty = Le fichier est vide.
file-too-long = Le fichier dépasse { $limit } Mio, la taille maximale que le jeu peut ouvrir.
file-unrecognized = Ce n’est ni un code de partage, ni une grille en texte, ni un fichier MBF, ABF, AVF, MVF, RMV, EVF ou RAWVF complet. Il est peut-être endommagé, ou dans un format non pris en charge.
file-picture = C’est une image. Pour y lire une position, ouvrez-la dans la fenêtre, ou passez-la à « minesweeper analyze ».
file-is-position = C’est une position : elle n’indique pas où sont les mines. Passez-la à « minesweeper analyze », ou ouvrez-la dans la fenêtre.
file-is-board = C’est une grille avec ses mines, pas une position. Passez-la à « minesweeper inspect », ou jouez-la.
file-is-replay = C’est un replay, pas une position. Passez-le à « minesweeper review » ou à « minesweeper inspect », ou regardez-le.
file-is-finished-game = Cette partie est terminée : il n’y a rien à analyser. Fournissez-en une ligne ou une sauvegarde antérieure.
link-without-board = Ce lien ne contient pas de grille, et le jeu n’y télécharge rien. Enregistrez la grille depuis cette page, puis ouvrez le fichier.
tatham-seed-only = Cette partie du jeu Mines de Simon Tatham n’a pas encore de mines. Cliquez une fois dans sa grille, puis copiez son identifiant depuis Game > Specific.
tatham-other-puzzle = C’est la sauvegarde d’un autre casse-tête de Simon Tatham. Seul Mines peut être ouvert.
unwritable-not-started = Aucune case n’a été révélée : il n’y a pas de replay à écrire.
unwritable-too-large = Le format EVF est limité aux grilles de 255x255, et celle-ci fait { $size }. Utilisez RAWVF.
unwritable-too-long = Cette partie compte trop d’événements pour ce format.
file-damaged = Ce fichier { $format } est illisible. { $cause }
file-truncated = Il se termine trop tôt.
file-version = Sa version, { $version }, n’est pas prise en charge.
file-other-rules = Sa partie a été jouée selon d’autres règles.
file-mines = Une mine est hors de la grille, en double ou manquante.
file-event = Il contient un événement inconnu, de code { $code }.
file-too-many-events = Il contient plus de { $max } événements.
file-field = Son champ { $field } est absent ou incorrect.
file-line = La ligne { $line } est endommagée.
file-too-large-for-mbf = Le format MBF est limité aux grilles de 255x255, et celle-ci fait { $size }.
code-mistyped = Ce code de partage est mal saisi ou incomplet. Copiez-le de nouveau en entier.
code-newer = Ce code de partage est mal saisi, ou provient d’une version plus récente du jeu.
grid-ragged =
    La ligne { $line } a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, mais les autres en ont { $expected }.
grid-not-a-board-tile = Ligne { $line }, case { $col } : « { $character } » n’est pas une case. Utilisez * pour une mine et . pour une case sûre.
grid-not-a-position-tile = Ligne { $line }, case { $col } : « { $character } » n’est pas une case de position. Utilisez 0 à 8 pour une case révélée et . pour une case cachée.
grid-header-size = La ligne { $line } annonce une grille de { $stated }, mais celle-ci fait { $found }.
grid-header-mines = La ligne { $line } fixe le nombre de mines à { $stated }, mais la grille en contient { $found }.
grid-too-many-rows = La grille dépasse le maximum de { $max } lignes.
grid-no-mines = La grille n’a aucune mine. Notez chacune par *.
grid-no-position = Il n’y a pas de position ici. Écrivez une rangée par ligne, avec 0 à 8 pour une case révélée et . pour une case cachée.
grid-no-mine-total = La position n’indique pas son nombre de mines. Ajoutez --mines N, ou une première ligne comme 30x16x99.
grid-ruled-line = La ligne { $line } peut être une rangée de cases ou un trait de séparation. Supprimez-la, ou notez ses cases sûres par des points.
grid-column-numbers = La ligne { $line } peut être une rangée de cases ou les numéros des colonnes. Supprimez-la, ou ajoutez une première ligne avec la largeur, la hauteur et les mines, comme 30x16x99.
grid-row-numbers = À partir de la ligne { $line }, les chiffres du bord peuvent être des cases ou des numéros de ligne. Supprimez-les, ou ajoutez une première ligne avec la largeur, la hauteur et les mines, comme 30x16x99.
grid-empty-cell = La ligne { $line } a une cellule vide qui peut être une case ou non. Écrivez toutes les cases, avec 0 pour une case vide.
grid-sign = La ligne { $line } contient un signe qui peut être une case vide ou couverte : les chiffres permettent les deux. Écrivez 0 pour une case vide et F pour un drapeau.
grid-crowded-cell = La ligne { $line } a une cellule contenant un nombre de plusieurs caractères. Écrivez un seul caractère par case.
grid-gap = La ligne { $line } peut prolonger la grille du dessus ou en commencer une autre. Supprimez la ligne vide qui les sépare, ou placez un titre au-dessus de la seconde grille.
grid-second = Une deuxième grille commence à la ligne { $line }. Fournissez une seule grille à la fois.
grid-too-many = Un fichier peut contenir { $max } grilles, et une autre commence à la ligne { $line }.
puzzle-fault-unrecognized = Ce n’est ni le fichier, le code ou le lien d’un casse-tête, ni un niveau de Hexcells ou de Tametsi.
puzzle-fault-too-many = Un fichier ou un texte collé peut contenir au plus { $max } casse-tête.
puzzle-fault-too-large = Un casse-tête est limité à { $max } lignes et autant de colonnes.
puzzle-fault-too-many-areas = Un casse-tête est limité à { $max } zones.
puzzle-fault-newer = Le format de ce casse-tête est trop récent pour cette version du jeu.
puzzle-fault-malformed = Quelque chose ici est mal saisi, incomplet ou répété.
puzzle-fault-not-a-tile = « { $text } » n’est pas une case, ou ne peut pas figurer ici.
puzzle-fault-ragged = La longueur de cette ligne est de { $found } au lieu de { $expected }.
puzzle-fault-rows = Le nombre de lignes est de { $found } au lieu de { $expected }.
puzzle-fault-no-board = Ce casse-tête n’a pas de grille.
puzzle-fault-misplaced-clue = Cette indication ne tient pas sur la grille, ou la place de son chiffre est prise.
puzzle-fault-false-run = Une indication ici dit à tort que ses mines sont groupées, ou séparées.
puzzle-fault-off-grid = Impossible d’ouvrir ce niveau : ses cases ne forment pas une seule grille de carrés ou d’hexagones.
puzzle-fault-other-neighbors = Impossible d’ouvrir ce niveau : les cases que compte un chiffre ici ne correspondent à aucune forme de ce jeu.

## Options, as flags and in the page's address

option-not-one-of = « { $text } » ne convient pas. Valeurs possibles : { $choices }.
option-not-a-size = « { $text } » n’est pas une taille. Écrivez la largeur et la hauteur, comme 30x16.
option-not-a-date = « { $text } » n’est pas une date. Écrivez l’année, le mois et le jour, comme 2026-12-31.
option-not-a-tile = « { $text } » n’est pas une case. Écrivez la ligne et la colonne, comme 3,4.
option-not-a-number = « { $text } » n’est pas un nombre entier de { $min } à { $max }.
option-generator = Cette version du jeu n’a pas de générateur « { $text } ». Le plus récent est le { $newest }.
option-level-or-size = Indiquez soit un niveau, soit une taille et un nombre de mines.
option-in-address = Le paramètre « { $key } » du lien est incorrect. { $cause }

## Command line: errors

cli-error = erreur : { $cause }
cli-warning = avertissement : { $problem }
cli-in-file = { $file } : { $cause }
cli-standard-input = entrée standard
cli-no-such-file = Ce fichier n’existe pas.
cli-is-a-folder = C’est un dossier, pas un fichier.
cli-cannot-read = Lecture impossible : { $cause }
cli-cannot-write = Impossible d’écrire la sortie : { $cause }
cli-no-mines-yet = Cette partie n’a pas encore de mines : rien n’y a été révélé.
cli-is-puzzle = C’est un casse-tête. Passez-le à « minesweeper puzzle solve », ou ouvrez-le dans la fenêtre.
cli-no-such-row = Il n’y a pas de ligne { $number }. Les lignes vont de 1 à { $max }.
cli-no-such-column = Il n’y a pas de colonne { $number }. Les colonnes vont de 1 à { $max }.
usage-see-help = Pour afficher l’aide, ajoutez --help.
usage-value = { $option } : { $cause }
usage-no-value = { $option } attend une valeur.
usage-takes-no-value = { $option } ne prend pas de valeur.
usage-unexpected = « { $text } » n’est pas attendu ici.
usage-unknown-command = « { $text } » n’est ni une commande, ni un fichier, ni un code de partage.
usage-repeated = { $option } figure plusieurs fois.
usage-conflict = { $option } ne peut pas s’utiliser avec { $other }.
usage-missing = Il faut aussi indiquer : { $option }
usage-missing-command = Il faut une commande ici.
usage-not-text = Un argument n’est pas en Unicode valide.
usage-suggestion = { $problem } Vouliez-vous dire { $suggestion } ?
usage-options-before-command = Placez la commande d’abord et ses options ensuite, comme ceci : minesweeper console --level expert

## Command line: help

help = Démineur. Sans commande, ouvre la fenêtre du jeu.
help-console = Jouer dans le terminal
help-generate = Afficher de nouvelles grilles
help-inspect = Montrer le contenu d’une grille, d’un replay ou d’un code de partage
help-convert = Écrire une grille ou un replay dans un autre format
help-analyze = Calculer le risque de chaque case et le meilleur coup
help-puzzle = Afficher des positions pour s’exercer à un motif
help-puzzle-make = Afficher de nouveaux casse-tête que la logique suffit à résoudre
help-puzzle-solve = Dire si la logique résout un casse-tête, et sa difficulté
help-puzzle-campaign = Lister les casse-tête intégrés
help-review = Juger chaque coup d’un replay
help-autoplay = Faire jouer le solveur et compter ses victoires
help-completions = Afficher le script de complétion d’un shell
help-help = Afficher l’aide d’une commande
help-heading-usage = Utilisation :
help-heading-commands = Commandes
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-game = Grille
help-heading-general = Général
help-heading-examples = Exemples
help-arg-level = beginner (par défaut), intermediate, expert ou evil
help-arg-size = Largeur et hauteur, de 2x2 à 1000x1000
help-arg-mines = Les mines, en nombre ou en pourcentage des cases
help-arg-shape = square (par défaut), hex, knight ou cross
help-arg-wrap = Le bord gauche rejoint le droit, et le haut rejoint le bas
help-arg-board = Utiliser telle quelle la grille d’un fichier ou d’un code de partage
help-arg-seed = Mêmes options, même graine et même premier clic donnent la même grille
help-arg-first-click = opening (par défaut) dégage aussi les cases voisines ; safe, seulement la case cliquée
help-arg-no-guess = Une grille que la logique suffit à finir
help-arg-grade = Une grille sans hasard de difficulté easy, medium ou hard
help-arg-fair = Tant qu’aucune case n’est sûre, un pari réussit
help-arg-strict = Tant qu’une case est sûre, un pari tombe sur une mine
help-arg-three-bv = Une grille dont le 3BV est dans cette plage, pour s’entraîner
help-arg-player-name = Le nom du joueur, à la place de celui du replay
help-arg-duel = Chasser les mines contre le jeu : easy, medium ou hard
help-arg-source = Un fichier de grille ou de replay (- pour l’entrée standard), un code de partage ou un lien
help-arg-to = evf, rawvf ou challenge pour un replay ; mbf, text ou code pour sa grille
help-arg-record = Garder chaque partie dans un fichier de ce dossier, pour l’examiner ou la regarder
help-arg-generator = La version du générateur : 1 ou 2
help-arg-document = Un fichier de grille ou de replay (- pour l’entrée standard), un code de partage ou un lien ; pour la fenêtre, aussi une leçon, ou un thème ou une langue à installer
help-arg-theme = Le nom, le dossier ou le fichier zip d’un thème
help-arg-daily = Jouer au Défi du jour
help-arg-trace = Décrire la disposition de la fenêtre en JSON, pour les outils de test
help-arg-json = Afficher du JSON, un objet par ligne
help-arg-start = Le premier clic ; par défaut, le centre de la grille
help-arg-first-tile = Le premier clic ; par défaut, le coin en haut à gauche
help-arg-count = Le nombre de grilles ; chacune prend la graine suivante
help-arg-pattern = Le moyen le plus simple d’avancer ; par défaut, chaque motif à tour de rôle
help-arg-puzzle-seed = Même motif et même graine donnent la même position
help-arg-puzzle-count = Le nombre de positions ; chacune prend la graine suivante
help-arg-list = Lister les motifs
help-arg-puzzles = Un fichier de casse-tête, y compris de Hexcells ou Tametsi (- pour l’entrée standard), un code de casse-tête ou un lien
help-arg-make-size = Largeur et hauteur ; par défaut, 8x8
help-arg-make-clues = Types d’indices, séparés par des virgules : number, unknown, liar, heavy, wide, line, area, runs ; par défaut, number
help-arg-make-grade = easy, medium (par défaut), hard ou extreme
help-arg-make-seed = Mêmes options et même graine donnent le même casse-tête
help-arg-make-count = Le nombre de casse-tête ; chacun prend la graine suivante
help-arg-format = text (par défaut), mbf ou code
help-arg-position = Une position en texte (- pour l’entrée standard), son code ou une capture d’écran
help-arg-total = Le total de mines de la grille, si ni une première ligne comme 30x16x99 ni une capture d’un niveau standard ne l’indique
help-arg-whole = La capture montre toute la grille, même si elle semble coupée
help-arg-replay = Un fichier de replay (- pour l’entrée standard)
help-arg-games = Le nombre de parties à jouer
help-arg-threads = Le nombre de threads ; par défaut, un par cœur
help-arg-shell = bash, elvish, fish, powershell ou zsh
help-arg-lang = Un code comme en, de ou pt-BR ; par défaut, le réglage du jeu, sinon celui du système
help-arg-data-dir = Où sont conservés les réglages, les parties et les thèmes ; aussi MINESWEEPER_DATA_DIR
help-arg-help = Afficher cette aide
help-arg-version = Afficher la version

## Console game

# What a player may type, in lower case, with spaces between other spellings. English always works.
console-word-hint = indice
console-word-help = aide
console-word-quit = quitter
console-menu =
    Démineur
      1  Jouer
      0  Quitter
      2  Intermédiaire
      3  Expert
      4  Infernal
console-menu-again = Tapez un chiffre de 1 à 4 pour jouer ou 0 pour quitter.
console-welcome = Tapez une ligne et une colonne pour révéler une case, par exemple 3 4. Tapez aide pour en savoir plus.
console-help =
    LIG COL     révéler une case ; sur un chiffre, faire un chord
    f LIG COL   poser ou retirer un drapeau (F)
    m LIG COL   poser ou retirer une marque de mine (M)
    ? LIG COL   poser ou retirer un point d’interrogation (?)
    indice      montrer un coup et l’expliquer
    aide        afficher cette liste
    q           quitter
console-duel-help = Tapez une ligne et une colonne, comme 3 4, ou q pour quitter. A est une de vos mines, et B une de celles du jeu.
console-duel-only-tiles = Un duel n’a ni marques ni indices. Tapez une ligne et une colonne.
console-duel-taken = La case ligne { $row }, colonne { $col } a déjà été jouée.
console-duel-score = Vous (A) : { $own }. Le jeu (B) : { $theirs }.
console-mines-left = Mines restantes : { $mines }
console-start-here = Mines restantes : { $mines }. Commencez ligne { $row }, colonne { $col }.
console-won = Gagné ! Temps : { $seconds } s. 3BV : { $bv }.
console-lost = Perdu. X est la mine touchée, * une autre mine, « ! » une marque fausse.
console-empty-line = La saisie est vide. Tapez une ligne et une colonne, ou aide.
console-unknown-command = « { $text } » n’est pas une commande. Tapez aide pour en voir la liste.
console-not-a-number = « { $text } » n’est pas un numéro de ligne ou de colonne.
console-two-numbers = Il faut deux nombres pour une case, la ligne et la colonne, mais vous en avez tapé { $found }.
console-already-open = La case ligne { $row }, colonne { $col } est déjà révélée.
console-marked = La case ligne { $row }, colonne { $col } porte une marque. Retirez-la pour révéler la case.
console-no-chord = Pas de chord possible ligne { $row }, colonne { $col }. Il faut autour du chiffre autant de marques qu’il l’indique, et encore une case à révéler.
console-ordinary-instead = { $cause } Révélez de nouveau une case pour jouer la grille ordinaire, ou tapez q pour quitter.
console-first-reveal = La première case révélée est toujours sûre. Essayez la ligne { $row }, colonne { $col }.
console-marked-start = Le départ de cette grille est prévu ligne { $row }, colonne { $col }.

## Command line: results

generate-progress = Génération
generate-seed = Graine { $seed }, premier clic ligne { $row }, colonne { $col }.
generate-one-mbf = Un fichier MBF ne contient qu’une grille : --format mbf ne peut donc pas s’utiliser avec --count.
convert-to-terminal = Le format { $format } n’est pas du texte. Redirigez-le vers un fichier, comme ceci : « > partie.{ $format } ».
convert-needs-replay = C’est une grille, sans aucun coup à écrire dans un replay. Convertissez-la en mbf, text ou code.
generate-mbf-to-terminal = Le format MBF est binaire. Redirigez-le vers un fichier, comme ceci : minesweeper generate --format mbf > grille.mbf
generate-too-large-for-code = Un code de partage est limité aux grilles de 100x100, et celle-ci fait { $size }.
inspect-board =
    Format : { $format }
    Taille : { $width }x{ $height }
    Mines : { $mines }
    3BV : { $bv }
    Ouvertures : { $openings }
inspect-start = Départ : ligne { $row }, colonne { $col }
inspect-code = Code de partage : { $code }
inspect-player = Joueur : { $player }
outcome-won = gagnée
outcome-lost = perdue
outcome-unfinished = inachevée
inspect-replay =
    Résultat : { $outcome }
    Temps : { $seconds } s
    3BV résolu : { $solved }
    Clics : gauche { $left }, droit { $right }, chord { $chord }
analyze-progress = Analyse
analyze-hint = { $action } { $why }
analyze-clues = Chiffres utilisés, par ligne et colonne : { $clues }
analyze-estimate = Cette position est trop complexe pour un calcul exact : les risques sont des estimations.
analyze-no-total = Le total de mines est inconnu : voici seulement ce que prouvent les chiffres. Indiquez-le avec --mines.
analyze-no-move = Il ne reste aucun coup : chaque case cachée est une mine marquée.
autoplay-progress = Parties en cours
autoplay-result = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } sur { $games } : { $rate } (intervalle à 95 % : de { $low } à { $high }), en { $seconds } s.
autoplay-seed = Graine : { $seed }
cli-puzzle-sides = Un nouveau casse-tête a de { $min } à { $max } lignes et colonnes, pas { $size }.
cli-puzzle-not-made = Aucun casse-tête de ce type n’a été trouvé avec la graine { $seed }. Essayez une taille plus grande, d’autres indices ou une difficulté moindre.
cli-puzzle-counts = Cases : { $tiles }, mines : { $mines }
cli-puzzle-solved = La logique le résout. Difficulté : { $grade }
cli-puzzle-stuck = Il faut deviner. Cases non prouvées, par ligne et colonne : { $tiles }
cli-puzzle-too-tangled = Il est trop complexe pour dire si la logique le résout.
review-command-not-a-replay = C’est une grille, pas un replay : il n’y a aucun coup à examiner.
review-command-too-large = Seules les parties sur des grilles d’au plus { $max } cases peuvent être examinées.
review-command-certain = { $seconds } s  ligne { $row }, colonne { $col } : { $verdict }
review-command-guess = { $seconds } s  ligne { $row }, colonne { $col } : { $verdict }, { $risk } de risque
review-command-estimate = { $seconds } s  ligne { $row }, colonne { $col } : { $verdict }, risque estimé à { $risk }
review-command-total = { $verdict } : { $count }

## The course

lesson-tutorial = Votre première minute
lesson-tutorial-1 = Un chiffre compte les mines qu’il touche. Évitez la mine indiquée et révélez une case cochée. { $open }
lesson-tutorial-2 = Le 1 dans l’angle ne touche qu’une case cachée : c’est donc une mine. Posez-y un drapeau. { $flag }
lesson-tutorial-3 = Chaque 1 touche le drapeau : il n’a donc pas d’autre mine. Révélez les deux cases cachées que touchent les 1.
lesson-tutorial-4 = À vous. Trouvez un 1 qui ne touche qu’une case cachée, et posez un drapeau sur cette case.
lesson-tutorial-5 = Le 2 entre les drapeaux a ses deux mines. Un chord révèle d’un coup ses autres voisines. { $chord }
lesson-tutorial-6 = Pour gagner, révélez toutes les cases sans mine. Commencez par le 1 du bas. Si vous bloquez, essayez Indice.

chapter-basics = Chiffres, drapeaux et chords
lesson-numbers = Lire un chiffre
lesson-numbers-1 = Un chiffre compte les mines des huit cases voisines, diagonales comprises. Le 2 touche les deux mines indiquées. Une case vide n’en touche aucune.
lesson-numbers-2 = Le 2 du haut ne touche que deux cases cachées, c’est-à-dire pas encore révélées. Il lui faut deux mines : ce sont donc ces deux cases.
lesson-numbers-3 = Le 2 juste en dessous touche les deux mêmes mines. Il est complet : il a toutes ses mines. Son autre case, cochée ici, est donc sûre.
lesson-numbers-4 = Trouvez un chiffre qui a autant de cases cachées qu’il lui faut de mines, et posez-y des drapeaux. { $flag }
lesson-numbers-5 = Trouvez un chiffre complet, et révélez une autre case qu’il touche. { $open }
lesson-flags = Poser des drapeaux
lesson-flags-1 = Un drapeau vous rappelle qu’une case est une mine. Posez-en un sur la mine indiquée. { $flag }
lesson-flags-2 = Les cases à drapeau comptent toujours. Le 3 du haut touche deux drapeaux et une seule autre case cachée : c’est sa troisième mine.
lesson-flags-3 = Ne posez un drapeau que si un chiffre prouve la mine. Il y en a deux à trouver ici.
lesson-safe-tiles = Trouver les cases sûres
lesson-safe-tiles-1 = Une mine peut compléter plusieurs chiffres. Ici, chaque 1 touche le drapeau : toutes leurs autres cases sont donc sûres.
lesson-safe-tiles-2 = Regardez chaque chiffre qui touche un drapeau. S’il est complet, révélez ses autres cases.
lesson-safe-tiles-3 = Pas de drapeaux cette fois. Trouvez d’abord une mine, puis un chiffre qu’elle complète. Révélez une case sûre.
lesson-chords = Le chord
lesson-chords-1 = Quand un chiffre a tous ses drapeaux, un chord révèle ses autres voisines. Essayez sur le 2 du haut. { $chord }
lesson-chords-2 = Faites un chord sur les chiffres complets pour révéler les cases sûres. Attention : en vraie partie, un drapeau mal placé peut rendre un chord fatal.
lesson-chords-3 = Posez un drapeau sur la mine de l’angle, puis faites un chord sur les 1 voisins. Continuez jusqu’à finir la grille.
lesson-chords-4 = Voici une grille plus grande. Enchaînez drapeaux et chords, et lisez chaque nouveau chiffre qui apparaît.

chapter-patterns = Motifs de base
lesson-one-one = Le motif 1-1
lesson-one-one-1 = Une ligne droite de cases cachées forme un mur. Le 1 du bord gauche touche deux de ses cases. L’une est une mine, mais laquelle ?
lesson-one-one-2 = Dans les deux cas, le 1 suivant touche aussi cette mine : il est complet. Sa troisième case est donc sûre. C’est le motif 1-1.
lesson-one-one-3 = Trouvez un 1 qui n’a que deux cases cachées, et un 1 à côté de lui. Révélez la troisième case de ce second 1.
lesson-one-one-4 = Le motif ne part pas forcément du bord. Tout 1 qui n’a que deux cases cachées fait l’affaire.
lesson-one-one-5 = Essayez le motif par les deux bouts. Révélez toutes les cases sûres d’après ces chiffres.
lesson-one-two = Le motif 1-2
lesson-one-two-1 = Le long de ce mur, le 1 de gauche et le 2 voisin partagent deux cases. Une seule peut être minée : la troisième case du 2 est donc une mine.
lesson-one-two-2 = Regardez le 2 et le 1 du milieu. Au-delà du 2, il y a une mine. L’autre mine du 2 complète forcément le 1 : la case au-delà du 1 est donc sûre.
lesson-one-two-3 = Trouvez un 1 et un 2 face au même mur droit. Révélez la case au-delà du 1.
lesson-one-two-4 = Posez maintenant un drapeau sur la mine au-delà du 2.
lesson-one-two-one = Le motif 1-2-1
lesson-one-two-one-1 = Les trois chiffres du milieu forment un 1-2-1 : deux motifs 1-2. Chacun place une mine au-delà du 2, donc les deux 1 font face à une mine.
lesson-one-two-one-2 = Ces deux mines complètent les trois chiffres. La case en face du 2 est sûre, tout comme les cases au-delà de chaque bout.
lesson-one-two-one-3 = Trouvez le 1-2-1 et posez un drapeau sur ses deux mines.
lesson-one-two-two-one = Le motif 1-2-2-1
lesson-one-two-two-one-1 = Un 1-2-2-1 le long d’un mur, ce sont deux motifs 1-2 dos à dos. Ils placent une mine en face de chaque 2.
lesson-one-two-two-one-2 = Ces mines complètent les quatre chiffres : leurs autres cases sont donc sûres.

chapter-reduction = Réduction
lesson-reduce = Soustraire les drapeaux
lesson-reduce-1 = Le 3 touche deux drapeaux : il ne lui manque qu’une mine. Lisez-le comme un 1. Soustraire les mines connues, cela s’appelle réduire.
lesson-reduce-2 = Le 4 touche trois drapeaux : il se réduit à 1. Il n’a qu’une autre case cachée, qui est forcément une mine.
lesson-reduce-3 = Soustrayez de chaque chiffre ses drapeaux. Posez ensuite un drapeau sur la mine qui manque encore.
lesson-reduce-4 = Un chiffre qui se réduit à 0 est complet. Révélez toutes les cases sûres.
lesson-reduced-one-one = 1-1 réduit
lesson-reduced-one-one-1 = Des motifs se cachent derrière les drapeaux. Le 2 juste sous les drapeaux en touche un. Soustrayez cette mine : il devient un 1.
lesson-reduced-one-one-2 = Avec le 1 en dessous, cela fait un 1-1. La mine du 1 du bas complète aussi le 2 : la troisième case du 2 est donc sûre.
lesson-reduced-one-one-3 = Soustrayez les drapeaux des chiffres et cherchez un 1-1. Révélez la case sûre.
lesson-reduced-one-two = 1-2 réduit
lesson-reduced-one-two-1 = Le 3 et le 2 en dessous touchent chacun un drapeau. Soustrayez ces mines : il reste un 2 et un 1 le long d’un mur.
lesson-reduced-one-two-2 = Ils agissent donc comme un 1-2 : la case au-delà du 3 est une mine, et la case au-delà du 2 est sûre.
lesson-reduced-one-two-3 = Réduisez les chiffres et trouvez le 1-2. Révélez la case sûre.
lesson-reduced-one-two-one = 1-2-1 réduit
lesson-reduced-one-two-one-1 = Le long du mur, on lit 2-2-2, mais le 2 de chaque bout touche un drapeau. Soustrayez ces mines : c’est un 1-2-1.
lesson-reduced-one-two-one-2 = Comme dans tout 1-2-1, les mines sont en face des chiffres des deux bouts, et les trois autres cases sont sûres.
lesson-reduced-one-two-one-3 = Réduisez les chiffres, trouvez le 1-2-1 et posez un drapeau sur ses mines.
lesson-reduced-one-two-two-one = 1-2-2-1 réduit
lesson-reduced-one-two-two-one-1 = Quatre 2 font face au mur, mais ceux des bouts touchent chacun un drapeau. Soustrayez ces mines : c’est un 1-2-2-1.
lesson-reduced-one-two-two-one-2 = Les mines sont donc en face des deux du milieu, et le reste du mur est sûr.
lesson-reduced-one-two-two-one-3 = Réduisez les chiffres, trouvez le 1-2-2-1 et posez un drapeau sur ses mines.

chapter-shapes = Coins, trous et chaînes
lesson-corners = Au coin du mur
lesson-corners-1 = Là où le mur fait un angle, un chiffre touche cinq cases. Deux d’entre elles abritent la mine du 1 du bas : les trois autres sont donc sûres.
lesson-corners-2 = Voici un 4 dans l’angle. Le 1 en dessous n’admet qu’une mine sur leurs deux cases communes : les trois autres cases du 4 sont des mines.
lesson-corners-3 = Comparez le chiffre de l’angle à ses voisins. Révélez une case sûre.
lesson-corners-4 = Soustrayez d’abord les drapeaux, puis regardez l’angle. Révélez toutes les cases sûres.
lesson-holes = Un trou dans le mur
lesson-holes-1 = Un trou est une case révélée encastrée dans un mur. Le 1 juste sous ce trou a sa mine à gauche ou à droite du trou.
lesson-holes-2 = Dans les deux cas, cette mine complète le 1 du trou. Les trois cases derrière le trou sont donc sûres.
lesson-holes-3 = Trouvez le trou et révélez les cases situées derrière.
lesson-holes-4 = Cela marche dès qu’il manque autant de mines aux deux chiffres, une fois leurs drapeaux soustraits. Révélez les cases sûres.
lesson-overlaps = Deux chiffres quelconques
lesson-overlaps-1 = Deux chiffres qui partagent des cases peuvent toujours se comparer. Les deux cases du 1 du haut touchent le 1 isolé, dont les autres cases sont sûres.
lesson-overlaps-2 = Le 4 partage deux cases avec le 1 du haut : une seule de ses mines s’y trouve. Ses trois autres cases sont forcément des mines.
lesson-overlaps-3 = Trouvez un chiffre dont toutes les cases cachées touchent le 1 isolé. Révélez une case sûre.
lesson-chains = Chaînes
lesson-chains-1 = Un motif peut préparer le suivant : c’est une chaîne. Le 1 de droite et le 2 voisin prouvent une mine, mais pas encore de case sûre.
lesson-chains-2 = Le 1 du bas et le 2 au-dessus en prouvent une autre. Ensemble, ces deux mines complètent le 2 de l’angle : ses autres cases sont sûres.
lesson-chains-3 = Posez un drapeau sur la mine que prouve une paire de chiffres, puis regardez de nouveau. Révélez une case sûre.

chapter-supposing = Supposer
lesson-suppose-mine = Et si c’était une mine ?
lesson-suppose-mine-1 = Quand aucun motif ne s’applique, testez une case de tête. Supposez que la case en diagonale, en bas à droite du 2, soit une mine.
lesson-suppose-mine-2 = Il faut encore à chaque 1 sa propre mine, et toutes deux toucheraient le 2. Cela en fait trois : c’est trop. La case est donc sûre.
lesson-suppose-mine-3 = Supposez qu’une case soit une mine, et suivez les chiffres. Si l’un d’eux finit avec trop ou trop peu de mines, révélez cette case.
lesson-suppose-safe = Et si elle était sûre ?
lesson-suppose-safe-1 = Vous pouvez aussi supposer qu’une case est sûre. Essayez avec la case en diagonale, en bas à droite du 3.
lesson-suppose-safe-2 = Les autres cases du 3 touchent toutes un 1, et les deux 1 n’admettent que deux mines : c’est trop peu. La case est donc une mine.
lesson-suppose-safe-3 = De quelle case le 3 ne peut-il pas se passer ? Posez-y un drapeau.
lesson-suppose-safe-4 = Supposez dans un sens ou dans l’autre, et révélez une case forcément sûre.

chapter-counting = Compter les mines
lesson-last-mines = Les dernières mines
lesson-last-mines-1 = Le compteur indique les mines restantes : le total moins vos drapeaux. Ici, il est à 0 : même les cases qui ne touchent aucun chiffre sont sûres.
lesson-last-mines-2 = Il reste une mine, et le 1 du bas en a besoin sur l’une de ses deux cases cachées. Toutes les autres cases sont donc sûres.
lesson-last-mines-3 = Regardez le compteur. Où doit se trouver la dernière mine ? Révélez une case où elle ne peut pas être.
lesson-add-up = Additionner les groupes
lesson-add-up-1 = Les deux 1 ne partagent aucune case cachée : il leur faut deux mines différentes. Il n’en reste que deux, donc toutes les autres cases sont sûres.
lesson-add-up-2 = Additionnez les mines qu’il faut à des chiffres sans case commune, et comparez au compteur. Révélez une case sûre.
lesson-few-or-many = Peu de mines ou beaucoup ?
lesson-few-or-many-1 = Une seule mine peut suffire à tous ces chiffres, ou deux peuvent se partager la tâche. Le compteur affiche 1 : c’est donc la case indiquée.
lesson-few-or-many-2 = Mêmes chiffres, mais il reste trois mines. Cette fois, les chiffres doivent en prendre deux, et la troisième est dans le coin.
lesson-few-or-many-3 = Cherchez les façons de compléter les chiffres, et gardez celle qui s’accorde avec le compteur. Révélez une case sûre.

chapter-guessing = Parier
lesson-last-resort = Parier en dernier recours
lesson-last-resort-1 = Certaines grilles forcent à parier, beaucoup en ont seulement l’air. Essayez d’abord motifs, suppositions et compteur. Ici, les cases cochées sont sûres.
lesson-last-resort-2 = Ici, rien n’est certain : chacune des trois cases sans drapeau du 3 peut cacher sa dernière mine. C’est seulement maintenant qu’il faut parier.
lesson-last-resort-3 = Faut-il parier ici ? Non. Trouvez une case sûre.
lesson-last-resort-4 = Cette fois, aucune case n’est sûre. Il manque deux mines au 4, sur trois cases seulement : pariez loin de lui.
lesson-best-odds = Où parier
lesson-best-odds-1 = Comparez les risques. Il manque au 3 une mine sur trois cases : 33 % chacune. Les deux autres mines sont parmi neuf cases : 22 % chacune.
lesson-best-odds-2 = Les deux 2 peuvent partager une mine ou avoir chacun la sienne. Moins de mines, c’est souvent plus probable : juste à droite de chaque drapeau, 8 % de risque.
lesson-best-odds-3 = Choisissez une case au risque le plus faible. À égalité, un coin est un bon choix : avec trois voisines seulement, il est plus souvent vide.
lesson-fifty-fifty = Le vrai 50/50
lesson-fifty-fifty-1 = Une mine, deux cases, et aucun chiffre ne pourra jamais les départager. C’est un vrai 50/50 : même un expert en perd un sur deux.
lesson-fifty-fifty-2 = Ici, chaque 1 a une mine pour deux cases, mais ce ne sont pas de vrais 50/50. Les cases proches peuvent trancher : jouez d’abord ailleurs.
lesson-fifty-fifty-3 = Tentez un vrai 50/50 dès que vous le voyez : attendre ne sert à rien, et une défaite vous coûtera moins de temps. Choisissez l’une des deux cases.
lesson-fifty-fifty-4 = Il faut au 3 deux mines parmi les trois cases derrière lui : 67 % chacune. Ici, vous ne ferez pas mieux qu’un 50/50.

chapter-efficiency = Moins de clics
lesson-fewer-clicks = Rentabiliser un chord
lesson-fewer-clicks-1 = Chaque révélation, drapeau ou chord vaut un clic. Les cases cochées demandent trois révélations, ou juste un drapeau et un chord.
lesson-fewer-clicks-2 = Un drapeau peut resservir. Un chord de plus, sur le 1 au-dessus du drapeau, révèle les deux dernières cases sûres.
lesson-fewer-clicks-3 = Finissez la grille en trois clics : un drapeau et deux chords.
lesson-fewer-clicks-4 = Finissez-la en quatre clics. Choisissez les chords qui révèlent le plus de cases.
lesson-flags-that-pay = Les drapeaux rentables
lesson-flags-that-pay-1 = Un drapeau n’est rentable que s’il sert à un chord. Posez-en un sur la mine en haut à droite : un chord révèle les quatre cases cochées. Laissez le reste.
lesson-flags-that-pay-2 = Finissez la grille en deux clics. Une seule mine mérite un drapeau.
lesson-flags-that-pay-3 = Finissez-la en trois clics.
lesson-flags-that-pay-4 = Finissez-la en quatre clics.
lesson-no-flags = Jouer sans drapeaux
lesson-no-flags-1 = Aucun drapeau n’est nécessaire pour gagner. Gardez ces deux mines en tête, et la case entre elles ne demande qu’un clic.
lesson-no-flags-2 = Une case vide révèle gratuitement tout ce qui l’entoure. Commencez donc par les cases sûres éloignées des mines : essayez celle qui est cochée.
lesson-no-flags-3 = Finissez la grille en trois clics, sans drapeaux.
lesson-no-flags-4 = Finissez-la en deux clics. Cherchez une case sûre qui pourrait être vide.
lesson-no-flags-5 = La dernière : trois clics. Ensuite, à vous le niveau Expert.
chapter-other-shapes = Autres formes
lesson-hex = Hexagones
lesson-hex-1 = Un chiffre compte les mines des six cases qu’il touche : deux en haut, deux à côté et deux en bas. Ici, les six sont des mines.
lesson-hex-2 = Trouvez un chiffre qui a autant de cases cachées qu’il lui faut de mines. Posez un drapeau sur les deux mines.
lesson-knight = Cavalier
lesson-knight-1 = Un chiffre compte les huit cases qu’atteint un cavalier aux échecs : deux pas tout droit, puis un de côté. Ici, les huit sont des mines.
lesson-knight-2 = Un chiffre ne compte pas les cases qu’il touche. Suivez les sauts du cavalier, et posez un drapeau sur les deux mines.
lesson-cross = Croix
lesson-cross-1 = Un chiffre compte les cases à un ou deux pas vers le haut, le bas, la gauche et la droite. Ici, les huit sont des mines.
lesson-cross-2 = Les diagonales ne comptent pas. Regardez à deux pas sur la ligne et la colonne, et posez un drapeau sur les deux mines.
lesson-wrap = Sans bords
lesson-wrap-1 = Le bord gauche rejoint le droit, et le haut rejoint le bas. Le 8 du coin touche donc les huit mines indiquées.
lesson-wrap-2 = Le cadre pâle montre les cases de l’autre côté du bord. Comptez-les aussi, et posez un drapeau sur les deux mines.
lesson-other-shapes-3 = Pointez un chiffre, ou laissez le doigt dessus, pour voir ses cases. Trouvez-en un que le drapeau complète, et révélez une autre de ses cases.
lesson-other-shapes-4 = Finissez maintenant la grille. Trouvez d’abord les mines, puis les chiffres qu’elles complètent.

## The pencil

take-pencil = Crayonner sur la grille
put-pencil-down = Poser le crayon
pencil-in-hand = Le crayon est en main.
pencil-put-down = Le crayon est posé.
pencil-mine = Mine d’essai
pencil-safe = Case sûre d’essai
pencil-line = Trait libre
pencil-color = Couleur { $number }
pencil-clear = Tout gommer
pencil-full = Plus de place pour d’autres traits. Annulez-en ou gommez-les.

## Puzzles: the ways in

puzzles = Casse-tête
puzzles-campaign = Campagne
puzzles-endless = Sans fin
puzzles-own = Les vôtres
puzzle-numbered = Casse-tête { $number }
daily-puzzle = Casse-tête du jour
puzzle-size = Taille
make-puzzle = Générer un casse-tête
making-puzzle = Génération d’un casse-tête…
puzzle-not-found = Aucun casse-tête de ce type n’a été trouvé. Essayez plus grand, ou une autre difficulté.
grade-extreme = Extrême
needs-a-guess = Oblige à deviner
puzzle-grade-easy-detail = Une indication à la fois suffit.
puzzle-grade-medium-detail = Certaines étapes combinent deux indications.
puzzle-grade-hard-detail = Certaines étapes combinent trois indications ou plus.
puzzle-grade-extreme-detail = Beaucoup d’étapes combinent trois indications, et l’une, cinq.
medal-solved = Résolu
medal-perfect = Parfait
idea-number = Chiffres
idea-unknown = Inconnues
idea-liar = Menteurs
idea-heavy = Lourds
idea-wide = Étendus
idea-line = Lignes
idea-area = Zones
idea-runs = Suites
new-puzzle = Nouveau
puzzle-untitled = Sans titre
puzzle-draft = Brouillon
puzzle-by = Par { $author }
no-own-puzzles = Créez un casse-tête ou ouvrez-en un : de ce jeu, de Hexcells ou de Tametsi.
puzzles-shelved = Les { $count } casse-tête sont maintenant dans Casse-tête, onglet Les vôtres.
delete-puzzle-question = Supprimer ce casse-tête ?

## Puzzles: the campaign. A lesson has to fit four short lines.

chapter-on-its-way = Téléchargement du chapitre…
chapter-missing = Impossible de télécharger ce chapitre. Vérifiez la connexion.
chapter-outlines = Silhouettes
chapter-outlines-lesson = Révélez toutes les cases sûres, mais seulement quand les indications le prouvent. Un chiffre compte les mines qui l’entourent. Le compteur est aussi une indication.
chapter-unknowns = Inconnues
chapter-unknowns-lesson = Une case marquée ? est sûre, mais ne dit rien. Aidez-vous des autres indications.
chapter-lines = Lignes
chapter-lines-lesson = Un chiffre à côté des cases compte les mines dans le sens de sa flèche, même au-delà des trous. Pointez-le pour voir ses cases.
chapter-areas = Zones
chapter-areas-lesson = Les cases de même motif forment une zone. Son bouton montre combien il y reste de mines.
chapter-hexagons = Hexagones
chapter-hexagons-lesson = Un hexagone a six voisins, et les lignes suivent trois directions.
chapter-runs = Suites
chapter-runs-lesson = {"{3}"} signifie que ses 3 mines sont groupées en une seule suite continue. -3- signifie qu’elles ne le sont pas.
chapter-wide = Chiffres étendus
chapter-wide-lesson = Un chiffre cerclé est lui-même une mine. Il compte les autres mines à deux pas ou moins. Posez des drapeaux sur les mines pour en découvrir d’autres.
chapter-liars = Menteurs
chapter-liars-lesson = Un chiffre avec ± se trompe d’exactement un : 3± a 2 ou 4 mines, jamais 3.
chapter-heavy = Cases lourdes
chapter-heavy-lesson = Un chiffre au-dessus de deux points est lourd. Pour lui, une mine sur une case ombrée compte double.
chapter-reaches = Autres portées
chapter-reaches-lesson = Ici, un chiffre peut compter en sauts de cavalier, en croix ou au-delà du bord. Pointez-en un pour voir ses cases.
chapter-finale = Finale
chapter-finale-lesson = Toutes les sortes d’indications sont réunies ici. Pointez-en une pour revoir sa règle.

## Puzzles: playing

puzzle-task = Révélez chaque case sûre dès que les indications le prouvent. Pointez une indication pour voir ses cases.
puzzle-rules = Révélez toutes les cases sûres. { $open } { $flag } Un coup que les indications ne prouvent pas n’est pas joué, et compte comme une erreur.
puzzle-needs-guess = La logique seule ne suffit pas à finir ce casse-tête. Quand rien ne peut être prouvé, vous pouvez deviner.
puzzle-must-guess = Rien ne peut être prouvé ici : vous pouvez deviner.
puzzle-options = Ce casse-tête
puzzle-clock = Afficher un chrono
start-afresh = Repartir de zéro
edit-a-copy = Modifier une copie
save-puzzle = Enregistrer le fichier
mistakes = Erreurs
hints-taken = Indices
puzzle-solved = Résolu !
puzzle-perfect = Parfait !
puzzle-perfect-detail = Sans erreur ni indice.
unproven-safe = Les indications ne prouvent pas que cette case est sûre.
unproven-mine = Les indications ne prouvent pas que cette case est une mine.
refuted-safe = Cette disposition respecte toutes les indications, avec une mine sur la case encadrée.
refuted-mine = Cette disposition respecte toutes les indications, sans mine sur la case encadrée.
guess-not-safe = Pas de chance : cette case était une mine.
guess-not-mine = Pas de chance : cette case était sûre.

## Puzzles: what a clue means. $mines is as count-of-mines gives it.

clue-number = Autour de cette case : { $mines }.
clue-liar = Ce chiffre se trompe de un. Mines autour de lui : { $fewer } ou { $more }.
clue-liar-zero = Ce chiffre se trompe de un, donc il y a 1 mine autour de lui.
clue-heavy = Les mines autour de cette case totalisent { $count }, et celles des cases ombrées comptent double.
clue-wide = À deux pas ou moins de cette mine, sans la compter : { $mines }.
clue-line = Sur cette ligne : { $mines }.
clue-area = Dans la zone { $area } : { $mines }.
clue-together = Elles sont groupées en une seule suite continue.
clue-apart = Elles sont séparées en plusieurs suites.
area-left = Reste à trouver : { $count }.
face-hole = pas de case
face-clue = révélée, avec indication
face-no-clue = révélée, sans indication
face-shaded = ombrée

## Puzzles: the steps of a proof. $clue and $other are number-boxed, number-circled, number-at, or
## one of the three names below.

name-of-total = total
name-of-area = compte de la zone { $area }
name-of-line = { $number } de la ligne de { $from } à { $to }
proof-full = Le { $clue } a toutes ses mines, donc ses autres cases sont sûres.
proof-needs-all = Il faut encore { $needs ->
        [one] { $needs } mine
       *[other] { $needs } mines
    } au { $clue }, soit une sur chaque case qui lui reste.
proof-liar-full = Le { $clue } se trompe de un, donc il a au plus { $truth ->
        [one] { $truth } mine
       *[other] { $truth } mines
    }. Le compte y est déjà : ses autres cases sont sûres.
proof-liar-needs-all = Le { $clue } se trompe de un, donc il a au moins { $truth ->
        [one] { $truth } mine
       *[other] { $truth } mines
    }. Il en faut une sur chaque case qui lui reste.
proof-liar-last-tile = Le { $clue } doit se tromper d’exactement un. Cela décide de sa dernière case.
proof-weights = Il manque { $needs } au { $clue }, et une mine ombrée vaut 2. Toutes les façons d’y arriver s’accordent sur les cases indiquées.
proof-together = Les mines du { $clue } forment une seule suite. Toutes les suites possibles s’accordent sur les cases indiquées.
proof-apart = Les mines du { $clue } ne doivent pas former une seule suite. Toutes les façons de les séparer s’accordent sur les cases indiquées.
proof-overlap-safe = Il faut encore { $needs ->
        [one] { $needs } mine
       *[other] { $needs } mines
    } au { $other }, dont au moins { $shared } en commun avec le { $clue }. Cela complète le { $clue }, dont les autres cases sont sûres.
proof-overlap-mine = Le { $clue } admet au plus { $shared ->
        [one] { $shared } mine
       *[other] { $shared } mines
    } de plus sur les cases communes. Il en faut encore { $needs } au { $other }, donc ses autres cases sont des mines.
proof-overlap-both = Le { $clue } admet au plus { $shared ->
        [one] { $shared } mine
       *[other] { $shared } mines
    } de plus en commun. Il en faut encore { $needs } au { $other } : ses autres cases sont des mines, et celles du { $clue } sont sûres.
proof-sum-safe = Il faut encore { $needs ->
        [one] { $needs } mine
       *[other] { $needs } mines
    } au { $clue }. Les autres indications marquées y sont incluses et en demandent { $inner }, donc ses autres cases sont sûres.
proof-sum-mine = Il faut encore { $needs ->
        [one] { $needs } mine
       *[other] { $needs } mines
    } au { $clue }. Les autres indications marquées y sont incluses et n’en demandent que { $inner }, donc ses autres cases sont des mines.
proof-tangled-safe = Avec une mine sur la case cochée, les indications marquées ne pourraient pas toutes être justes.
proof-tangled-mine = Sans cette mine, les indications marquées ne pourraient pas toutes être justes.
proof-clash-too-many = Mais alors le { $clue } a trop de mines.
proof-clash-too-few = Mais alors il reste trop peu de cases au { $clue }.
proof-clash-liar = Mais alors le { $clue } dirait vrai, or il doit se tromper de un.
proof-clash-weights = Mais alors les cases restantes ne peuvent pas totaliser le { $clue }.
proof-clash-not-together = Mais alors les mines du { $clue } ne peuvent pas former une seule suite.
proof-clash-not-apart = Mais alors les mines du { $clue } forment forcément une seule suite.
proof-clash-overlap = Mais alors il faut encore { $needs ->
        [one] { $needs } mine
       *[other] { $needs } mines
    } au { $other }, et le { $clue } n’en admet que { $shared } sur les cases communes.
proof-clash-sum = Mais alors il faut encore { $needs ->
        [one] { $needs } mine
       *[other] { $needs } mines
    } au { $clue }, or les autres indications marquées en demandent { $inner } parmi ses cases.

## Puzzles: the editor

brush-mine = Mine : en pose une, ou la retire.
brush-hole = Trou : retire une case, ou la remet.
brush-given = Donnée : la case est connue dès le départ.
brush-shade = Ombre : une mine ici compte double pour un chiffre lourd.
brush-unknown = Inconnue : la case n’a pas d’indication.
brush-number = Chiffre : compte les mines autour d’une case sûre.
brush-run = Suite : un chiffre qui dit si ses mines sont groupées ou séparées.
brush-liar = Menteur : un de trop ou, au second appui, un de moins.
brush-heavy = Chiffre lourd : compte double les mines ombrées.
brush-wide = Chiffre étendu, sur une mine : compte jusqu’à deux pas.
brush-area = Zone { $area } : peignez ses cases.
brush-line = Ligne { $arrow } : appuyez sur une de ses cases, puis encore pour une suite.
draft-solvable = La logique suffit. Difficulté : { $grade }.
draft-stuck = La logique n’atteint pas les cases encadrées.
draft-tangled = Trop complexe pour être vérifié.
draft-has-no-move = Il ne reste rien à résoudre.
add-lacking = Ajouter les indications manquantes
remove-spare = Retirer les indications superflues
nothing-to-mend = Aucune indication n’a changé.
try-puzzle = Essayer
shows-total = Afficher le total de mines
puzzle-title = Titre
puzzle-author = Auteur

## Versus

versus = Versus
you = Vous
your-friend = Votre ami
start = Commencer
your-name = Votre nom
your-name-detail = Il figure dans vos liens et vos replays enregistrés, et ne va sur aucun serveur.
leave-name-out = Sans nom
change-name = Changer de nom
name-too-long = Un nom a au plus { $most } caractères.
# $feat is such as “Ada: 41.2 s”.
dare-message = Ferez-vous mieux au Démineur ? { $feat }
send-back = Riposter

## Challenges

challenges = Défis
challenges-detail = Gagnez une partie et appuyez sur « Défi ». Votre ami vous affronte sur la même grille et vous renvoie son résultat.
paste-challenge = Coller un lien ou un code
challenges-waiting = En attente
challenges-score = Le score
won-and-lost = { $won ->
        [one] { $won } gagné
       *[other] { $won } gagnés
    } · { $lost ->
        [one] { $lost } perdu
       *[other] { $lost } perdus
    }
challenge = Défi
challenge-detail = Créez un lien pour qu’un ami affronte cette partie
challenge-is-yours = Ce défi est le vôtre. Envoyez-le à un ami.
challenge-too-large = Un défi accepte les grilles jusqu’à 100×100, pas { $size }.
challenge-not-ended = Un défi demande une partie commencée sans risque, puis gagnée ou perdue.
mine-after = une mine après { $number } s
had-help = Avec aide : { $kind }
you-win-by = Vous gagnez de { $gap } s
they-win-by = { $name } gagne de { $gap } s
dead-heat = Égalité parfaite
you-win-by-mine = Vous gagnez : { $name } a touché une mine
they-win-by-mine = { $name } gagne : vous avez touché une mine
both-hit-mines = Vous avez tous deux touché une mine
not-scored = Non compté : une partie a eu de l’aide
where-time-went = Secondes perdues (+) ou gagnées (−) à chaque quart
their-replay = Son replay

## Duel

duel = Duel
duel-rule = Trouvez { $goal } mines en premier. Une mine vous fait rejouer, une case sûre passe le tour.
start-duel = Lancer le duel
your-duels = Vos duels
two-players = Deux joueurs
two-players-detail = Jouez à tour de rôle sur cet écran.
strength-easy = Facile
strength-easy-detail = Le jeu lit un chiffre à la fois, et en oublie certains.
strength-medium = Moyen
strength-medium-detail = Le jeu prend toujours la mine la plus probable.
strength-hard = Difficile
strength-hard-detail = Le jeu pèse aussi ce qu’un raté dévoilerait.
the-game = Le jeu
circles = Cercles
diamonds = Losanges
duel-turn-you = À vous de jouer
duel-turn-the-game = Au tour du jeu
duel-turn-circles = Aux cercles de jouer
duel-turn-diamonds = Aux losanges de jouer
duel-won-you = Vous gagnez !
duel-won-the-game = Le jeu gagne
duel-won-circles = Les cercles gagnent !
duel-won-diamonds = Les losanges gagnent !
duel-found-mine = { $side } : une mine ligne { $row }, colonne { $col }.
duel-missed = { $side } : une case sûre ligne { $row }, colonne { $col }.
duel-review-mine = la case encadrée est une mine.
duel-review-miss = la case encadrée est sûre. Aucune mine n’était certaine.
duel-review-passed-over = { $count ->
        [one] { $count } mine certaine ignorée, qui est cerclée.
       *[other] { $count } mines certaines ignorées, qui sont cerclées.
    }
duel-next-passed-over = Prochain coup ayant ignoré une mine

## Rush

rush = Sprint
rush-rules = Trois minutes. Dans chaque position, révélez une case forcément sûre. { $streak } d’affilée rapportent { $bonus } s, et une erreur ou un pari coûte { $penalty } s.
new-rush = Nouveau sprint
daily-rush = Sprint du jour
daily-rush-detail = Les mêmes positions pour tous. Votre premier essai compte.
end-rush = Arrêter le sprint
time-left = Temps restant
rush-points = { $count ->
        [one] { $count } résolue
       *[other] { $count } résolues
    }
rush-right = Exact !
rush-bonus = { $streak } d’affilée ! +{ $seconds } s
rush-wrong = Ce n’était pas prouvé. −{ $seconds } s
rush-best = Votre record : { $score }
rush-new-best = Nouveau record !
rush-seen-before = Vous aviez déjà vu ces positions : votre premier score de { $score } est conservé.
rush-you-win = Vous gagnez avec { $own }. { $name } a obtenu { $theirs }.
rush-they-win = { $name } gagne { $theirs } à { $own }
rush-tie = Égalité. Vous : { $own }. { $name } : { $theirs }.
rush-misses = Erreurs
rush-misses-detail = Chacune figure maintenant dans vos révisions, sous « Apprendre ».
miss-guessed = Vous avez parié, à { $risk } de risque.
miss-opened-mine = Vous avez choisi une mine certaine.
miss-flagged-unproven = Vous avez marqué une case qui n’est pas forcément une mine.
miss-flagged-safe = Vous avez marqué une case sûre.
miss-marks = Votre case est encadrée, et la case cerclée était sûre.

## Analyse

analyse = Analyser
am-i-stuck = Y a-t-il un coup sûr ?
am-i-stuck-detail = Faites une capture de n’importe quel Démineur, et obtenez une case sûre avec sa preuve. L’image reste sur cet appareil.
open-screenshot = Ouvrir une capture
paste-screenshot = En coller une
draw-it = À la main
draw-it-detail = Choisissez un niveau, et recopiez les chiffres sur sa grille.
last-position = Votre dernière position
paste-position-detail = En texte, code ou lien
fill-blanks = Remplir une zone de cases vides
from-to = Il faut un nombre de { $least } à { $most }.
total-mines-detail = Mines marquées comprises. Laissez vide si vous l’ignorez.
position-is-cut = La grille dépasse de l’image : voici seulement ce que prouvent les chiffres.
answer-safe = Oui : cette case est sûre
answer-guess = Non : il faut parier, de préférence ici
answer-wrong-flag = Ce drapeau est faux : la case est sûre
answer-none-proven = Les chiffres seuls ne prouvent aucune case sûre
answer-needs-total = Le total de mines pourrait en prouver une. Indiquez-le sous « Position ».
answer-needs-rest = Le reste de la grille pourrait en prouver une. Capturez-la en entier.
answer-cleared = La grille est résolue
answer-cleared-detail = Chaque case cachée est une mine.

## Screenshots

reading-picture = Lecture de l’image
your-picture = Votre image
check-reading = La grille correspond-elle à votre image ? Appuyez sur toute case erronée.
what-is-this-tile = Que montre cette case ?
tiles-alike = Ligne { $row }, colonne { $col }. { $count ->
        [one] Aucune autre case ne lui ressemble.
       *[other] Votre réponse vaut pour les { $count } cases semblables.
    }
is-whole-board = C’est la grille entière
is-whole-board-detail = Elle semble dépasser de l’image. Dans ce cas, seul ce que prouvent les chiffres est indiqué.
find-safe-tile = Trouver une case sûre
picture-no-board = Aucune grille de cases carrées n’a été trouvée dans cette image. Faites une capture qui montre tout le jeu.
picture-finished = La partie de cette image est terminée : ses mines sont visibles.
picture-too-large = Cette image a plus de { $millions } millions de pixels. Recadrez-la sur la grille.
picture-damaged = Cette image est endommagée, ou n’est pas en PNG, JPEG, WebP, GIF ou BMP.
picture-only-squares = Une capture est lue comme des carrés ordinaires. Retirez --shape et --wrap.
picture-doubts = Ces cases n’ont pas pu être lues avec certitude, par ligne et colonne : { $tiles }. Ouvrez l’image dans la fenêtre pour les corriger.
