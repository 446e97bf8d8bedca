# Model-translated. Anrede: du. tile = Feld, board = Spielfeld, mine = Mine, flag = Flagge (to flag = markieren),
# mine mark = Minenzeichen, reveal = aufdecken, covered = verdeckt, chord = Chord/chorden, opening = Opening,
# no-guess = ohne Raten, guess = Ratezug, daily = Tagesrätsel, replay = Replay, hint = Tipp, odds = Risiko,
# streak = Serie, record = Rekord, Records = Statistik, drill = Übung, practice = Training, ghost = Geist, Fair = Fair,
# Strict = Streng, pattern = Muster, wall = Wand, full = erfüllt, position = Stellung, theme = Design, share code = Spielcode.

language-name = Deutsch
game-title = Minesweeper
verbatim = { $text }

## Boards

level-beginner = Anfänger
level-intermediate = Fortgeschrittene
level-expert = Profis
level-evil = Teuflisch
spec-width = Die Breite muss { $min } bis { $max } betragen, nicht { $width }.
spec-height = Die Höhe muss { $min } bis { $max } betragen, nicht { $height }.
spec-mines = Ein Spielfeld der Größe { $size } fasst 1 bis { $max } Minen, nicht { $mines }.
spec-not-an-amount = „{ $text }“ ist weder eine Minenzahl wie 40 noch eine Prozentangabe wie 20%.
spec-cannot-wrap = Ein Spielfeld der Größe { $size } kann nicht randlos sein. Die nächste passende Größe ist { $nearest }.
unwritable-shape = { $format } fasst nur gewöhnliche Quadrate. Die Form dieses Spielfelds ist { $shape } ({ $name }).
grid-shape-line = Zeile { $line }: Nenne die Form einmal über ihrem Raster, etwa „shape: hex wrap“. Die Formen sind square, hex, knight und cross.
shape-square = Quadrate
shape-hex = Sechsecke
shape-knight = Springer
shape-cross = Kreuz
shape-wrap = Randlos
board-dimensions = { $width }×{ $height } · { $mines ->
        [one] 1 Mine
       *[other] { $mines } Minen
    }

## Words used on many screens

joined = { $first } · { $second }
two-sentences = { $first } { $second }
labelled = { $label }: { $value }
percent = { $number } %
milliseconds = { $number } ms
pixels = { $number } px
seconds = { $number } s
one-of = { $page } von { $pages }
numbered = { $number }. { $name }
less = Weniger: { $name }
more = Mehr: { $name }
state-on = an
state-off = aus
back = Zurück
ok = OK
cancel = Abbrechen
open = Öffnen
play = Starten
pause = Pause
menu = Menü

## Starting up

no-window = Es lässt sich kein Fenster öffnen ({ $cause }). So spielst du in diesem Terminal: minesweeper console
window-lost = Das Spiel musste beendet werden ({ $cause }). Starte es neu, um beim letzten Stand weiterzumachen.
load-failed = Das Spiel konnte seine Dateien nicht laden

## Menu

continue-game = Weiter: { $board }, { $seconds } s
best-time = Bestzeit { $time }
custom = Eigenes
custom-detail = Jede Größe, Datei oder Code
daily = Tagesrätsel
daily-streak = { $days ->
        [0] Heute neu
        [one] Serie: 1 Tag
       *[other] Serie: { $days } Tage
    }
no-guess = Ohne Raten
no-guess-detail = Jedes Spielfeld ist rein logisch lösbar.
grade-any = Alle
guesses = Raten
grade = Schwierigkeit
grade-any-detail = Wie das Spielfeld gerade ausfällt.
grade-easy-detail = Es reicht, jede Zahl einzeln zu betrachten.
grade-medium-detail = Es braucht zwei oder mehr Zahlen zusammen.
grade-hard-detail = Manche Züge brauchen drei oder mehr Zahlen zugleich.
how-to-play = Anleitung
records = Statistik
settings = Optionen
open-file = Datei öffnen
paste-code = Code einfügen
quit = Beenden
paste-prompt = Code, Link, Spielfeld, Stellung oder Screenshot einfügen
pasted-text = Der eingefügte Text

## Games in progress

saves = Laufende Spiele
save-progress = { $seconds } s · { $cleared } gelöst
no-saves = Kein laufendes Spiel.
save-is-gone = Dieses Spiel wurde anderswo beendet. Es steht in der Statistik.
taken-over = Dieses Spiel ist in einem anderen Fenster geöffnet. Mit „Weiter“ holst du es hierher zurück.
daily-spoiled = Das verrät die Minen des heutigen Tagesrätsels. Seine Zeit zählt nun nicht mehr.
give-up = Aufgeben
give-up-named = Aufgeben: { $board }, { $seconds } s
give-up-question = Dieses Spiel aufgeben?
give-up-detail = Das Spiel ({ $board }, { $seconds } s) steht dann als aufgegeben in der Statistik. Ist es schon weit gediehen, endet damit die Serie.

## Daily boards

past-days = Frühere Tage
past-days-detail = Um Mitternacht (UTC) gibt es ein neues Spielfeld. Frühere Tage sind Training: Sie zählen weder für Zeiten noch für Serien.
previous-month = Voriger Monat
next-month = Nächster Monat
# In English: monday or sunday.
week-starts-on = monday
day-won = Am Tag selbst gewonnen
day-cleared = Gelöst
day-tried = Versucht
day-in-progress = Begonnen
streak-of-days = { $days ->
        [0] Keine Serie
        [one] Serie: 1 Tag
       *[other] Serie: { $days } Tage
    }
next-board-in = Neues Spielfeld in { $hours } Std. { $minutes } Min.
next-board-is-open = Das heutige Spielfeld ist da
share-result = Ergebnis teilen
result-copied = Kopiert. Füge es in eine Nachricht ein: Es verrät nichts.
daily-message-title = Minesweeper-Tagesrätsel { $date }
daily-message-won = Gewonnen in { $time } s
daily-message-lost = Mine erwischt nach { $time } s

## Custom board

custom-board = Eigenes Spielfeld
fill-screen = Bildschirm füllen
recent-boards = Zuletzt gespielt
choose-three-bv = 3BV festlegen
choose-three-bv-detail = Zum Üben: Die Zeit zählt nicht
least-three-bv = Von
most-three-bv = Bis
three-bv-range = 3BV { $least }..{ $most }
three-bv-out-of-reach = Kein Spielfeld mit diesem 3BV gefunden. Erreichbar ist { $least }..{ $most }.
option-not-a-range = „{ $text }“ ist kein Bereich wie 120..140, mit der kleineren Zahl zuerst.
width = Breite
height = Höhe
mines = Minen
as-count = Als Anzahl
as-percent = In Prozent
custom-not-a-number = { $name }: Gib eine ganze Zahl ein.

## Playing

new-game = Neues Spiel
paused = Pausiert
resume = Weiter
minimap = Karte des Spielfelds
pan-up = Ansicht nach oben
pan-down = Ansicht nach unten
pan-left = Ansicht nach links
pan-right = Ansicht nach rechts
larger-tiles = Größere Felder
tool-dig = Aufdecken
tool-flag = Flagge
start-here = Beginne beim eingekreisten Feld.
thinking = Wird berechnet …
open-a-tile-first = Decke zuerst ein Feld auf.
odds-exact = Minenrisiko in Prozent
odds-estimated = Zu verzwickt zum Berechnen: Die Prozentwerte sind geschätzt
odds-elsewhere = sonst { $risk } %
odds-best-guess = die beste Wahl ist umrahmt
odds-key = Je dunkler das Feld, desto eher eine Mine.
generating = Suche ein Spielfeld ohne Raten …
no-board = Kein Spielfeld gefunden
no-board-detail = Mit so vielen Minen gibt es vielleicht kein rein logisch lösbares Spielfeld. Auf einem normalen musst du womöglich raten.
play-ordinary = Normales Spielfeld spielen
game-assisted = Mit Hilfe
game-chosen-three-bv = 3BV festgelegt
game-race = Rennen
best-no-flags = Bestzeit ohne Flaggen
best-efficiency = Beste Effizienz
export-csv = Verlauf als CSV exportieren
game-flagged-by-number = Blitzflaggen
game-dimmed = Abblenden
game-counted-down = Restzahlen
with-comforts = Mit einer Komfortfunktion gespielt, die mitzählt
game-undone = Mit „Rückgängig“
game-retried = Wiederholt
game-seeded = Mit Seed
game-past-day = Früherer Tag
game-barely-begun = Kaum begonnen
game-imported = Importiert
game-collected = Sammlung
game-safe-first-click = Ohne Opening
last-game = Letztes Spiel: { $progress } 3BV
last-game-estimate = auf Kurs für { $time } s
sound-on = Ton an
sound-off = Ton aus

## Result

won = Gewonnen!
won-best = Neue Bestzeit!
lost = Mine erwischt
lost-by-luck = Pech: Hier musstest du raten, mit einem Risiko von { $risk }.
lost-by-chord = Diese Felder konnten nicht alle sicher sein.
lost-by-wrong-flag = Die durchgestrichene Flagge war falsch, darum traf das Chorden eine Mine.
lost-by-strictness = Im Modus „Streng“ trifft unnötiges Raten immer eine Mine.
lost-by-guess = Unnötig geraten, bei einem Risiko von { $risk }.
lost-by-blunder = Ein Fehler: Dieses Feld war eindeutig eine Mine.
lost-with-safe-tile = { $verdict } Das eingekreiste Feld war sicher.
lost-off-start = { $verdict } Das eingekreiste Feld war sicher. Es ist hier das Startfeld.
first-win = Deine erste gewertete Zeit hier.
best-by = { $gap } s schneller als deine alte Bestzeit.
ranked = Platz { $rank }, +{ $gap } s
today-so-far = Heute: { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    }, { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
average-of-five = Fünferschnitt { $time } s
time = Zeit (s)
three-bv = 3BV
three-bv-per-second = 3BV/s
clicks = Klicks
clicks-detail = Aufdecken + Flaggen + Chords, auch unnötige
three-bv-detail = Das Minimum an Linksklicks fürs Spielfeld, und wie viel davon gelöst ist
three-bv-per-second-detail = Gelöstes 3BV pro Sekunde
more-measures = Mehr
measures = Messwerte
measures-detail = ZiNi, Effizienz, STNB und mehr
measures-of-board = Das Spielfeld
measures-of-play = Das Spiel
measure-openings = Openings
measure-openings-detail = Flächen, die ein einziger Klick aufdeckt
measure-islands = Inseln
measure-islands-detail = Zahlengruppen, die kein Opening erreicht
measure-zini = ZiNi
measure-zini-detail = Etwa das Minimum an Klicks mit Flaggen und Chords
measure-estimate = Prognose
measure-estimate-detail = Sekunden fürs ganze Spielfeld bei diesem Tempo
efficiency-detail = Gelöstes 3BV pro Klick. Andere Programme nennen das IOE
measure-correctness = Genauigkeit
measure-correctness-detail = Der Anteil wirksamer Klicks
measure-throughput = Durchsatz
measure-throughput-detail = Gelöstes 3BV pro wirksamem Klick
measure-effective-clicks = Wirksam
measure-effective-clicks-detail = Klicks, die ein Feld aufgedeckt oder eine Mine erstmals markiert haben
measure-rqp = RQP
measure-rqp-detail = Zeit geteilt durch Tempo. Weniger ist besser
measure-stnb = STNB
measure-stnb-detail = Macht Fortgeschrittene, Profis und 8×8 vergleichbar. Mehr ist besser
measure-path = Weg
measure-path-detail = Die Strecke der Maus, bei 16 Pixeln pro Feld
measure-no-flags = Ohne Flaggen
measure-no-flags-detail = Keine Mine bekam je eine Flagge
measure-click-rate = Klicks/s
measure-chords = Chords
yes = Ja
no = Nein
practise-like-this = Ähnliche Spielfelder üben
ahead-by = Vorsprung
behind-by = Rückstand
beat-ghost = Du schlägst den Geist um { $gap } s
lost-to-ghost = Der Geist gewinnt mit { $gap } s Vorsprung
efficiency = Effizienz
fold-result = Ergebnis einklappen
show-result = Ergebnis zeigen
play-again = Neues Spiel
retry = Nochmal
undo = Rückgängig
review = Ansehen
share = Teilen

## Sharing

share-board = Dieses Spielfeld teilen
share-detail = Dieser Code enthält das ganze Spielfeld samt Startfeld. Wer ihn im Menü einfügt, kann es spielen.
share-needs-site = Diese Kopie des Spiels hat keine Webadresse für einen Link. Der Code funktioniert überall.
share-no-address = Diese Seite hat keine feste Adresse für einen Link. Teile stattdessen den Code.
share-too-large = Ein Code fasst Spielfelder bis 100×100. Teile dieses als Datei.
send = Senden …
scan-to-open = Scanne das mit einem Handy, um es dort zu öffnen.
link-cut = Dieser Link ist vertippt oder abgeschnitten. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
copy-code = Code kopieren
copy-link = Link kopieren
copied = Kopiert
copy-failed = Kein Zugriff auf die Zwischenablage. Speichere das Spielfeld stattdessen als Datei.
save-board = Spielfeld speichern
save-replay = Replay speichern

## Replay viewer

play-from-here = Ab hier spielen
play-replay = Abspielen
step-back = Voriger Zug
step-forward = Nächster Zug
speed = Tempo
next-doubt = Nächster Ratezug oder Fehler
timeline = Zeitleiste
long-pause = Denkpause
graph = Gelöstes 3BV im Zeitverlauf
hesitations = Längste Denkpausen
hesitated-on = { $time } s bei: { $pattern }
hesitated-to-guess = { $time } s vor dem Raten
replay-tools = Replay-Werkzeuge
a-replay = Ein Replay
watch = Ansehen
race = Antreten
watching-shows-mines = Beim Ansehen siehst du, wo die Minen liegen. Wenn du dagegen antreten willst, tu das zuerst.
race-ghost = Gegen den Geist
race-ghost-detail = Tritt auf diesem Spielfeld gegen den Zeiger des Replays an. Zählt nicht für Rekorde
analyse-moment = Diesen Moment analysieren
analyse-moment-detail = Risiko, Beweis und „Was wäre, wenn“
show-on-board = Auf dem Spielfeld zeigen
whole-path = Der ganze Weg
wasted-clicks = Unnötige Klicks
wasted-clicks-detail = Ein Kreis auf jedem betroffenen Feld
save-evf = EVF
save-rawvf = RAWVF
save-own = .game
analyse-game = Stellung analysieren (zählt als Hilfe)
position = Stellung
total-mines = Minen gesamt
brush = Zeichnen: { $tile }
copy-text = Als Text kopieren
paste-position = Stellung einfügen
cover-all = Alle verdecken
drawing-detail = Wähle unten ein Feld und zeichne damit, oder tippe Zeile für Zeile die Ziffern 0 bis 8. Der letzte Pinsel füllt einen Bereich mit leeren Feldern.
show-tile = Zeigen
conflict-of-numbers = { $count ->
        [one] Keine Minenverteilung passt zur umrahmten Zahl.
       *[other] Die { $count } umrahmten Zahlen können nicht alle stimmen.
    }
conflict-of-total = Mit insgesamt { $mines ->
        [one] 1 Mine
       *[other] { $mines } Minen
    } passt keine Verteilung zu diesen Zahlen. Ändere die Gesamtzahl unter „Stellung“.
position-unfit = Die Analyse erlaubt Seitenlängen von 2 bis { $most } Feldern, diese Stellung misst aber { $size }.
reviewing = Züge werden ausgewertet … { $share }
too-large-to-review = Dieses Spielfeld ist zu groß, um die Züge auszuwerten.
verdict-with-risk = { $verdict }, { $risk } Risiko
replay-mode-standard = Standardmodus
replay-mode-known-board = Auf einem vorab bekannten Spielfeld gespielt
replay-mode-cheat = Im Cheat-Modus gespielt
replay-mode-density = Im Dichte-Modus gespielt
replay-mode-windows7 = Im Windows-7-Modus gespielt
replay-mode-no-guess = In einem Modus ohne Raten gespielt
replay-mode-guessable = In einem Modus gespielt, der Raten verzeiht

## Records screen

no-records = Bring ein Spiel zu Ende, dann findest du hier Zeit und Replay.
boards = Spielfelder
sum-of-levels = Anfänger + Fortgeschrittene + Profis
collect-detail = Der Import nimmt auch eine ZIP-Datei mit Arbiter-Replays. Oder ziehe ihren Ordner hierher.
sort-by = Sortieren nach
sort-date = Datum
best = Bestzeit (s)
best-speed = Bestes 3BV/s
win-rate = Siegquote
wins = Siege
streak = Serie
longest-streak = Längste Serie
unlucky-losses = Pech gehabt
abandoned-games = Aufgegeben
best-ten = Top 10
best-row = Platz { $rank }: { $time } s · { $speed } 3BV/s
speed-with-unit = { $speed } 3BV/s
no-best-times = Gewinne ein Spiel ohne Hilfe, dann steht deine Zeit hier.
trends = Trends
no-trends = Nach zwei Siegen siehst du hier, wie sich deine Zeiten entwickeln.
chart-time = Zeit (s)
chart-speed = 3BV/s
chart-average = Schnitt aus { $wins }: { $value }
chart-against-three-bv = Zeit (s) nach 3BV
chart-latest-win = Zuletzt: { $value } s
chart-spread = Verteilung der Zeiten
chart-median = Median { $value } s
history = Verlauf
filter-all = Alle
filter-won = Siege
filter-lost = Verloren
filter-abandoned = Aufgegeben
no-such-games = Keine passenden Spiele.
newer-games = Vorige Seite
older-games = Nächste Seite
history-won = Gewonnen in { $time } s · { $speed } 3BV/s
history-lost = Verloren nach { $time } s
history-unlucky = Verloren nach { $time } s · Pech
history-abandoned = Aufgegeben nach { $time } s
patterns = Muster
patterns-of-all-boards = Muster, alle Spielfelder
pattern-met = Anzahl
pattern-missed = Verpasst
pattern-row = { $met }-mal vorgekommen, { $missed }-mal verpasst, im Schnitt { $time } s
no-patterns = Bring ein Spiel ohne Hilfe zu Ende, dann siehst du hier, welche Muster du erkennst und welche du verpasst.
practise-weakest = Schwachstelle üben: { $pattern }
export = Datenexport
import = Datenimport
export-detail = Eine Datei mit deinen Spielen, deiner Statistik, deinem Fortschritt, deinen Designs und Einstellungen.
free-space = Platz schaffen
delete-replays = Replays löschen
replays-not-won = Verlorene und aufgegebene Spiele
replays-but-best = Alle außer deinen Bestleistungen je Spielfeld
delete-replays-question = Diese Replays löschen?
delete-replays-detail = Die Spiele bleiben mit Zeiten und Serien in der Statistik. Die Replays holt nur ein Export zurück.
delete = Löschen
import-settings = Optionen im Import
import-settings-detail = Die Spiele wurden importiert. Die Datei enthält auch Optionen, und diese weichen von deinen ab:
keep-my-settings = Meine behalten
replace-my-settings = Meine ersetzen

## Settings

settings-display = Anzeige
settings-board = Spielfeld
settings-sound = Ton
settings-rules = Regeln
settings-controls = Eingabe
language = Sprache
follow-system = System
theme = Design
theme-follows-system = Hell oder dunkel wie das System
open-theme = Design oder Skin öffnen …
theme-advice = Du kannst auch ein Design oder einen Skin für Minesweeper X ins Spiel ziehen.
theme-advice-no-drop = Du kannst die ZIP-Datei eines Designs oder einen Skin für Minesweeper X öffnen.
theme-installed = Das Design „{ $name }“ wurde hinzugefügt.
theme-duplicate = „{ $name }“ kopieren und bearbeiten
theme-copy-title = Kopie von { $name }
theme-edit = Bearbeiten
theme-downloading = Wird geladen …
theme-edit-named = { $name } bearbeiten
theme-remove = Entfernen
theme-remove-named = { $name } entfernen
theme-remove-question = „{ $name }“ entfernen?
theme-remove-moves = „{ $file }“ wird im Datenordner des Spiels nach „removed“ verschoben.
theme-remove-deletes = „{ $file }“ wird aus diesem Browser gelöscht. Zum Wiederherstellen brauchst du die Datei.
theme-remove-breaks = „{ $name }“ baut darauf auf und funktioniert dann nicht mehr.
theme-removed = Das Design wurde entfernt.
theme-changed-since = Es wurde inzwischen außerhalb des Editors geändert, daher lässt sich dieser Schritt nicht zurücknehmen.
theme-kept-beside = Dieses Design wurde auch anderswo geändert. Jene Fassung bleibt als „{ $file }“ erhalten.
theme-not-removed = Das Design konnte nicht entfernt werden: { $cause }
interface-scale = Anzeigegröße
reduced-motion = Weniger Bewegung
hover = Feld unter dem Zeiger hervorheben
mark-reach = Felder markieren, die eine Zahl zählt
mark-reach-never = Nie
mark-reach-when-far = Wenn entfernt
mark-reach-always = Immer
fixed-tile-size = Feste Feldgröße
shape = Form
shape-hex-detail = Sechsecke: Eine Zahl zählt die sechs angrenzenden.
shape-knight-detail = Springer: Eine Zahl zählt die Felder, die einen Springerzug entfernt sind.
shape-cross-detail = Kreuz: Eine Zahl zählt je zwei Felder nach oben, unten, links und rechts.
shape-wrap-detail = Jeder Rand grenzt an den gegenüberliegenden.
tile-size = Feldgröße
tiles-fit = Die Felder passen sich derzeit dem Fenster an
tiles-fit-up-to = Die Felder passen sich derzeit dem Fenster an, bis { $number } px
volume = Lautstärke
muted = Stumm
music = Musik
music-none = Dieses Design hat keine
music-volume = Lautstärke der Musik
first-click = Erster Klick
first-click-detail = Das erste Feld ist nie eine Mine
first-click-opening = Öffnet Fläche
first-click-safe = Ist nur sicher
question-marks = Fragezeichen
question-marks-detail = Rechtsklick wechselt von Flagge zu „?“
question-marks-by-finger = Langes Drücken wechselt von Flagge zu „?“
left-click-chords = Chord per Klick auf eine Zahl
mine-marks = Minenzeichen
mine-marks-detail = Rechtsklick wechselt von Flagge zu Mine
mine-marks-by-finger = Langes Drücken wechselt von Flagge zu Mine
settings-comforts = Komfort
flag-by-number = Blitzflaggen
flag-by-number-detail = Klicke oder tippe auf eine Zahl, um ihre Minen zu markieren, wenn ringsum kein anderes Feld übrig ist
dim-numbers = Erfüllte Zahlen abblenden
dim-numbers-detail = Und Zahlen mit zu vielen Flaggen umrahmen
count-down = Restzahlen zeigen
count-down-detail = Jede Zahl zeigt, wie viele Flaggen ihr noch fehlen
comforts-are-noted = Deine Zeiten zählen weiterhin, mit einem Vermerk zum genutzten Komfort.
vibration = Vibration
vibration-detail = Bei Flaggen und Niederlagen
settings-speed = Auf Zeit
desk = Speedrun-Platz
desk-detail = Das Design „Klassisch“, kleine Felder und alles Folgende auf Tempo eingestellt
hints-in-play = Tipp und Risiko
hints-in-play-detail = Sind sie aus, macht keine versehentliche Taste eine Zeit ungültig
small-beginner = Anfänger 8×8
small-beginner-detail = Wie in den Weltranglisten, statt 9×9
hug-board = Fenster ans Spielfeld anpassen
live-measures = Live-Messwerte
live-measures-detail = Neben dem Spielfeld. Werte, die von den Minen abhängen, warten, solange ein Rekord möglich ist
restart-on-loss = Neustart nach Niederlage
restart-on-loss-detail = Sofort, ohne Ergebnis
left-click-chords-detail = Deckt ringsum auf, sobald ihre Minen markiert sind
swap-buttons = Maustasten tauschen
long-press = Langes Drücken
keys = Tasten
site = Webadresse des Spiels
press-a-key = Taste drücken …
key-none = Keine
key-space = Leertaste
key-enter = Enter
key-escape = Esc
key-taken = { $key } ist nicht mehr mit „{ $command }“ belegt.
reset-keys = Tasten zurücksetzen

## What keys do

intent-up = Hoch
intent-down = Runter
intent-left = Links
intent-right = Rechts
intent-open = Aufdecken/Chord
intent-flag = Flagge
intent-mine-mark = Minenzeichen
intent-question-mark = Fragezeichen
intent-new-game = Neues Spiel
intent-back = Pause/Zurück
intent-hint = Tipp
intent-hint-back = Voriger Schritt des Tipps
intent-odds = Risiko
intent-undo = Fatalen Zug zurücknehmen
intent-pencil = Stift
intent-zoom-in = Vergrößern
intent-zoom-out = Verkleinern
intent-whole-board = Ganzes Spielfeld
intent-mute = Stumm
intent-full-screen = Vollbild

## How to play

guide-goal = Decke alle Felder ohne Mine auf. Dein erster Klick ist immer sicher.
guide-numbers = Zahlen lesen
guide-numbers-detail = Eine Zahl sagt, wie viele Minen auf den acht Feldern ringsum liegen.
guide-flags = Minen markieren
guide-flags-detail = Berührt eine 1 nur ein verdecktes Feld, liegt dort ihre Mine. Setze eine Flagge.
guide-chords = Schneller mit Chords
guide-chords-detail = Hat eine Zahl all ihre Flaggen, klicke sie an, um den Rest ringsum aufzudecken.
guide-mouse = Maus
guide-mouse-detail = Linksklick deckt auf, Rechtsklick setzt eine Flagge. Chorden geht mit beiden Tasten, der mittleren Taste oder Umschalt+Klick. Auf großen Spielfeldern verschiebt das Mausrad die Ansicht, Strg+Mausrad zoomt.
guide-keyboard = Tastatur
guide-keyboard-detail = Bewegen: Pfeiltasten. Aufdecken: { $open }. Flagge: { $flag }. Minenzeichen: { $mine }. Fragezeichen: { $question }. Tipp: { $hint }. Neues Spiel: { $new }. Pause: { $back }.
guide-touch = Touch
guide-touch-detail = Tippen deckt auf, langes Drücken setzt eine Flagge; der Schalter „Aufdecken / Flagge“ vertauscht beides. Ziehe zum Verschieben und zoome mit zwei Fingern.
guide-gamepad = Gamepad
guide-gamepad-detail = Bewege dich mit Steuerkreuz oder linkem Stick. Die untere Taste deckt auf, die linke setzt eine Flagge, die obere gibt einen Tipp, die rechte führt zurück. Die Trigger zoomen.
guide-stuck = Festgefahren?
guide-stuck-detail = Jeder Druck auf „Tipp“ verrät etwas mehr: erst die Stelle, dann jeden Schritt des Beweises, dann den Zug. „Risiko“ zeigt, wie gefährlich jedes Feld ist. Nutzt du eines davon, zählt das Spiel nicht für Rekorde.
guide-figures = 3BV und Effizienz
guide-figures-detail = 3BV ist die kleinste Zahl an Linksklicks, die ein Spielfeld löst. 3BV/s ist dein Tempo, und Effizienz ist 3BV geteilt durch deine Klicks.

## For screen readers

face-covered = verdeckt
face-flag = Flagge
face-mine-mark = Minenzeichen
face-question = Fragezeichen
face-open = { $mines ->
        [0] leer
       *[other] { $mines }
    }
say-tile = Zeile { $row }, Spalte { $col }: { $face }.
say-marked = { $tile } Minen übrig: { $left }.
say-opened = { $tile } { $opened ->
        [one] Ein Feld
       *[other] { $opened } Felder
    } aufgedeckt.
say-won = Du hast in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } gewonnen.
say-lost = Du hast eine Mine erwischt. Das Spiel ist vorbei.
say-start = Dieses Spielfeld beginnt beim eingekreisten Feld: Zeile { $row }, Spalte { $col }.

## Hints: where to look

hint-look = Sieh dir die Zahlen { $place } an.
hint-look-count = Zähle die Minen und sieh dir dann die Felder { $place } an.
hint-look-wrong-mark = Prüfe deine Markierungen { $place }.
in-the-circle = im Kreis
around-place = rund um Zeile { $row }, Spalte { $col }
with-pattern = { $words } Muster: { $pattern }.

## Hints: why

hint-why-satisfied =
    { $number ->
        [0] Um eine 0 liegt keine Mine, also ist dieses Feld sicher.
        [one] Die 1 neben diesem Feld berührt schon eine bewiesene Mine, also sind ihre übrigen Felder sicher.
       *[other] Die { $number } neben diesem Feld berührt schon { $number } bewiesene Minen, also sind ihre übrigen Felder sicher.
    }
hint-why-needs-all =
    { $number ->
        [one] Die 1 berührt nur ein verdecktes Feld, also ist es eine Mine.
       *[other] Die { $number } berührt nur { $number } verdeckte Felder, also ist jedes eine Mine.
    }
hint-why-needs-rest = Fallen die sicheren Felder weg, braucht die { $number } neben diesem Feld auf jedem übrigen eine Mine.
hint-other-number = der { $number }
hint-same-number = der anderen { $number }
hint-why-overlap-safe =
    Die { $number } daneben hat { $shared ->
        [one] die nötige Mine
       *[other] die { $shared } nötigen Minen
    } auf Feldern, die sie mit { $other } teilt. Ihre übrigen Felder sind also sicher.
hint-why-overlap-mine =
    Die { $number } daneben kann nur { $shared ->
        [one] eine Mine
       *[other] { $shared } Minen
    } mit { $other } teilen. Ihre übrigen Felder sind also Minen.
hint-why-after-certain = Geklärte Felder beiseite: { $why }
hint-why-several-safe = Mit einer Mine auf diesem Feld könnten diese { $clues } Zahlen nicht alle stimmen.
hint-why-several-mine = Ohne Mine auf diesem Feld könnten diese { $clues } Zahlen nicht alle stimmen.
hint-why-count-safe = Mit einer Mine auf diesem Feld würden diese Zahlen nicht zur Gesamtzahl der Minen ({ $mines }) passen.
hint-why-count-mine = Ohne Mine auf diesem Feld würden diese Zahlen nicht zur Gesamtzahl der Minen ({ $mines }) passen.
hint-why-total-safe = Das Spielfeld hat keine Minen, also ist jedes Feld sicher.
hint-why-total-mine = Es gibt so viele Minen wie verdeckte Felder, also ist jedes eine Mine.
hint-why-guess = Nichts ist eindeutig sicher, und dieses Feld bietet bei { $risk } Risiko die beste Siegchance.
hint-why-estimate = Die Stellung ist zu verzwickt, um sie genau zu berechnen, aber dieses Feld wirkt mit etwa { $risk } Risiko am sichersten.
hint-why-coin-toss = Kein späterer Zug kann dieses 50/50 klären, also rate am besten gleich.

## Hints: the move

hint-move-safe = Decke Zeile { $row }, Spalte { $col } auf: Das Feld ist sicher.
hint-move-wrong-mark = Die Markierung in Zeile { $row }, Spalte { $col } ist falsch: Entferne sie und decke das Feld auf.
hint-move-mine = Markiere Zeile { $row }, Spalte { $col }: Dort liegt eine Mine.
hint-move-chord = Chorde Zeile { $row }, Spalte { $col }: Das spart Klicks.
hint-move-guess = Probiere Zeile { $row }, Spalte { $col }: Das Minenrisiko beträgt { $risk }.
hint-move-estimate = Probiere Zeile { $row }, Spalte { $col }: Das Minenrisiko beträgt geschätzt { $risk }.
hint-ringed-safe = Decke das eingekreiste Feld auf: Es ist sicher.
hint-ringed-wrong-mark = Die Markierung auf dem eingekreisten Feld ist falsch: Entferne sie und decke es auf.
hint-ringed-mine = Markiere das eingekreiste Feld: Es ist eine Mine.
hint-circled-chord = Chorde die eingekreiste Zahl: Das spart Klicks.
hint-so-mine = Also ist das eingekreiste Feld eine Mine.
hint-so-safe = Also ist das eingekreiste Feld sicher.
hint-too-few-clicks = Die übrigen Klicks reichen nicht. Fang neu an, dann zeigt der Tipp den Weg.
hint-next = Nächster Schritt
hint-to-last-step = Zum letzten Schritt
hint-close = Tipp schließen
hint-lesson = Lektion: { $pattern }
why = Warum?

## Hints: the steps of a proof

count-of-mines = { $count ->
        [one] 1 Mine
       *[other] { $count } Minen
    }
count-of-more-mines = { $count ->
        [one] noch 1 Mine
       *[other] noch { $count } Minen
    }
less-found = { $mines } ({ $number } − { $found } gefunden)
number-boxed = { $number } im Kasten
number-circled = { $number } im Kreis
number-at = { $number } bei { $place }
with-numbers = { $words } Zahlen: { $tiles }.
with-neighbors = { $words } Zählt: { $tiles }.
with-mines = { $words } Minen: { $tiles }.
with-safe = { $words } Sicher: { $tiles }.
with-counter = { $words } Übrig: { $whole } im Zähler − { $found } eingezeichnet = { $left }.
with-total = { $words } Übrig: { $whole } insgesamt − { $found } gefunden = { $left }.
step-full = Die { $name } berührt schon { $mines ->
        [one] ihre Mine
       *[other] ihre { $mines } Minen
    }, also sind ihre übrigen Felder sicher.
step-needs-all = Die { $name } braucht { $needs } und hat nur { $tiles ->
        [one] 1 Feld übrig, also ist es eine Mine.
       *[other] { $tiles } Felder übrig, also sind es Minen.
    }
step-single-numbers = Hat eine Zahl genau so viele Felder, wie sie Minen braucht, sind alle Minen. Das ergibt { $found }.
step-overlap-safe = Die { $more } braucht { $needs } auf Feldern, die sie mit der { $fewer } teilt. Das erfüllt die { $filled }, also sind deren übrige Felder sicher.
step-overlap-mine = Die { $fewer } erlaubt nur { $shared } auf den gemeinsamen Feldern. Die { $more } braucht { $needs }, also sind ihre übrigen Felder Minen.
step-overlap-both = Die { $fewer } erlaubt nur { $shared } auf den gemeinsamen Feldern. Die { $more } braucht { $needs }: Ihre eigenen Felder sind Minen, die eigenen der { $fewer } sicher.
step-none-left = Das sind alle Minen, also ist jedes andere Feld sicher.
step-few-left = Diese Zahlen brauchen mindestens { $needed }, und { $left ->
        [one] 1 ist
       *[other] { $left } sind
    } übrig. Also ist jedes andere Feld sicher.
step-all-left = { $left ->
        [one] Übrig sind 1 Mine und nur 1 Feld, also liegt sie dort.
       *[other] Übrig sind { $left } Minen und nur { $left } Felder, also ist jedes eine Mine.
    }
step-many-left = { $left ->
        [one] 1 Mine ist
       *[other] { $left } Minen sind
    } übrig, diese Zahlen erlauben höchstens { $held }. { $others ->
        [one] Das einzige andere Feld muss eine Mine sein.
       *[other] Die { $others } anderen Felder müssen alle Minen sein.
    }
step-tangled-safe = Mit einer Mine auf diesem Feld würden diese { $clues } Zahlen nicht zur Gesamtzahl der Minen passen.
step-tangled-mine = Ohne Mine auf diesem Feld würden diese { $clues } Zahlen nicht zur Gesamtzahl der Minen passen.
step-suppose-mine = Angenommen, dieses Feld ist eine Mine.
step-suppose-safe = Angenommen, dieses Feld ist sicher.
step-if-so = Dann gilt: { $step }
step-so-safe = { $clash } Die angenommene Mine ist also ein sicheres Feld.
step-so-mine = { $clash } Das als sicher angenommene Feld ist also eine Mine.
clash-full = Aber die { $name } berührt dann { $mines }, und das ist zu viel.
clash-no-room = Aber die { $name } braucht dann { $needs } und hat { $tiles ->
        [0] kein Feld
        [one] nur 1 Feld
       *[other] nur { $tiles } Felder
    } übrig.
clash-overlap = Aber die { $more } braucht dann { $needs }, und die { $fewer } lässt ihr nur Platz für { $room }.
clash-too-many = Aber das sind mehr Minen, als das Spielfeld hat.
clash-few-left = Aber dann brauchen diese Zahlen mindestens { $needed }, und es gibt nur noch { $left }.
clash-many-left = Aber dann gibt es noch { $left } und nur Platz für { $room }.
clash-tangled = Aber dann können diese Zahlen nicht alle stimmen.

## Hints: where nothing is safe

guess-needed = Kein Feld ist eindeutig sicher, also musst du raten.
guess-coin-toss = Kein Feld ist eindeutig sicher. Das ist ein echtes 50/50.
guess-not-found = Es wurde kein sicheres Feld gefunden, vielleicht musst du raten.
guess-ringed = Probiere das eingekreiste Feld. { $why }
guess-at = Probiere Zeile { $row }, Spalte { $col }. { $why }
guess-safest = Das Risiko beträgt { $risk }, und kein Feld ist sicherer.
guess-unavoidable = Das Risiko beträgt { $risk }. Keine spätere Zahl kann es klären, also rate am besten gleich.
guess-telling = Das Risiko beträgt { $risk }. Ein anderes Feld hat nur { $least }, aber die Zahl hier hilft eher weiter.
guess-wins-most = Das Risiko beträgt { $risk }, und von allen Wegen zum Ziel gewinnt dieser am häufigsten.

## Patterns

pattern-one-number = Eine Zahl
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-reduced-1-1 = 1-1 reduziert
pattern-reduced-1-2 = 1-2 reduziert
pattern-reduced-1-2-1 = 1-2-1 reduziert
pattern-reduced-1-2-2-1 = 1-2-2-1 reduziert
pattern-corner = Ecke
pattern-hole = Loch
pattern-overlap = Überlappung
pattern-chain = Kette
pattern-suppose = Annahme
pattern-mine-count = Minen zählen
pattern = Muster

## Learn

learn = Lernen
offer-tutorial = Neu hier? Lern’s in 1 Minute
shape-lesson = In 1 Minute lernen
shape-lesson-offer = Neu bei dieser Form?
decline-tutorial = Keine Einführung, danke
course = Kurs
practice = Training
practise = Üben
start-course = Start: { $title }
go-on-with = Weiter: { $title }
lessons-done = { $done } von { $lessons } Lektionen geschafft. Die Reihenfolge ist dir überlassen.
practice-patterns = Endlos Stellungen, nach Muster
your-weakest = Deine Schwäche
drills = Deine eigenen Fehler
drills-detail = Jeder unnötige Ratezug und jeder Patzer aus deinen Spielen kehrt hier wieder, immer seltener, bis die Lösung sitzt.
drills-due = { $count } fällig
drills-due-now = Jetzt fällig
drills-waiting = Für später
drills-known = Gelernt
start-drills = Übungen starten
drills-done = Es sind keine Übungen mehr fällig.
studying-games = Deine Spiele werden ausgewertet … noch { $count }.
next = Weiter
skip = Auslassen
done = Fertig
previous-page = Vorige Seite
next-lesson = Nächste Lektion
more-lessons = Mehr Lektionen
back-to-game = Zurück zum Spiel
solved = Gelöst
clicks-left = Klicks übrig
task-look = Probiere das Spielfeld aus und mach dann weiter.
task-open-one = Decke ein eindeutig sicheres Feld auf.
task-open-all = Decke alle Felder auf, die laut diesen Zahlen sicher sind.
task-flag-all = Markiere alle Minen, die aus diesen Zahlen folgen.
task-clear = Löse das Spielfeld, ohne zu raten.
task-clear-within = Löse das Spielfeld mit { $clicks ->
        [one] 1 Klick
       *[other] { $clicks } Klicks
    }, ohne zu raten.
task-guess = Kein Feld ist eindeutig sicher. Triff die beste Wahl.
task-drill-safe = Der Zug auf dem eingekreisten Feld ging schief. Finde ein sicheres Feld.
task-drill-mine = Der Zug auf dem eingekreisten Feld traf eine Mine, die die Zahlen beweisen. Markiere sie.
tiles-to-find = Noch { $count } zu finden.
answer-right = Richtig.
answer-best-guess = Das ist die beste Wahl: Das Risiko beträgt { $risk }. Jedes Feld zeigt jetzt sein eigenes.
answer-out-of-clicks = Das war der letzte Klick. Es geht kürzer.
answer-may-be-mine = Dieses Feld kann eine Mine sein: Die gezeigten Minen passen zu allen Zahlen. Das Risiko beträgt { $risk }.
answer-may-be-safe = Dieses Feld muss keine Mine sein: Die gezeigten Minen passen auch so zu allen Zahlen.
answer-is-mine = Das ist eindeutig eine Mine. Nichts passiert: Probiere ein anderes Feld.
answer-flag-it = Das ist eine Mine, sie braucht eine Flagge. { $flag }
answer-is-safe = Dieses Feld kann keine Mine sein. So könnten die Minen zum Beispiel liegen.
answer-reveal-it = Das Feld ist sicher, es braucht keine Flagge. { $open }
answer-better-guess = { $words } Es gibt eine bessere Wahl.
this-lesson-done = Du hast diese Lektion geschafft.
tutorial-done = Du weißt jetzt genug, um zu gewinnen.
course-done = Das war die letzte Lektion. Die Stufe „Profis“ wartet.
to-open-click = Zum Aufdecken klickst du ein Feld an.
to-open-right-click = Ein Rechtsklick deckt ein Feld auf.
to-open-tap = Zum Aufdecken tippst du ein Feld an.
to-open-key = Wähle mit den Pfeiltasten und decke mit { $keys } auf.
to-open-gamepad = Wähle mit dem Steuerkreuz und decke mit der unteren Taste auf.
to-flag-click = Ein Klick setzt eine Flagge.
to-flag-right-click = Ein Rechtsklick setzt eine Flagge.
to-flag-hold = Langes Drücken setzt eine Flagge.
to-flag-key = Wähle ein Feld und setze mit { $keys } eine Flagge.
to-flag-gamepad = Wähle ein Feld und setze mit der linken Taste eine Flagge.
to-chord-click = Zum Chorden klickst du eine Zahl an.
to-chord-both-buttons = Zum Chorden drückst du auf einer Zahl beide Maustasten.
to-chord-tap = Zum Chorden tippst du eine Zahl an.
to-chord-key = Wähle eine Zahl und chorde mit { $keys }.
to-chord-gamepad = Wähle eine Zahl und chorde mit der unteren Taste.

## Lesson files

fault-on-line = Zeile { $line }: { $cause }
fault-too-long = Eine Lektion hat höchstens { $pages } Seiten und { $kibibytes } KiB.
fault-no-title = Eine Lektion beginnt mit „lesson:“ und ihrem Titel.
fault-no-page = Die Lektion hat keine Seite. Beginne eine mit show:, open:, open-all:, flag:, clear: oder guess:.
fault-unexpected = „{ $text }“ gehört nicht hierher.
fault-not-a-count = „{ $text }“ ist keine ganze Zahl.
fault-no-board = Diese Seite hat kein Spielfeld.
fault-not-a-tile = „{ $text }“ ist kein Feld. Verwende 0 bis 8, einen Punkt, *, F, M oder S und schreibe den Text einer Seite in eine einzige Zeile.
fault-ragged = Diese Zeile hat die Länge { $found }, die erste aber { $expected }.
fault-too-large = Das Spielfeld einer Lektion hat höchstens { $max } Zeilen und Spalten.
fault-wrong-number = Die Zahl in Spalte { $col } passt nicht zu den Minen ringsum.
fault-beside-zero = Die 0 in Spalte { $col } berührt ein verdecktes Feld, das sie aufgedeckt hätte.
fault-unproven = Das Feld in Spalte { $col } folgt nicht aus den Zahlen.
fault-no-answer = Diese Seite hat keine Lösung, die aus den Zahlen folgt.
fault-too-tangled = Die Spielfelder bis hierher sind zu verzwickt zum Prüfen. Verkleinere sie oder teile die Lektion auf.
fault-no-need-to-guess = Hier ist ein Feld eindeutig sicher, Raten ist also unnötig.
fault-too-few-clicks = Mit dieser Zahl an Klicks wurde kein Weg zum Sieg gefunden: { $clicks }.
fault-other-idea = Am einfachsten geht es hier mit „{ $idea }“ weiter, nicht mit der Idee der Lektion.

## Impossible positions

contradiction-number = Keine Minenverteilung passt zur Zahl in Zeile { $row }, Spalte { $col } und den Zahlen ringsum.
contradiction-total = Mit insgesamt { $mines ->
        [one] 1 Mine
       *[other] { $mines } Minen
    } passt keine Verteilung zu diesen Zahlen.

## No-guess boards

no-guess-not-found = Es wurde kein passendes Spielfeld ohne Raten gefunden. Versuche es mit weniger Minen, einer anderen Schwierigkeit oder einem normalen Spielfeld.
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer

## Records

mode-classic = Normal
mode-fair = Fair
mode-strict = Streng
mode-classic-detail = Manchmal musst du raten und verlierst.
mode-fair-detail = Wenn du raten musst, rätst du richtig.
mode-strict-detail = Wer unnötig rät, verliert immer.
rules-too-large = „Fair“ und „Streng“ brauchen ein Spielfeld mit höchstens { $most } Feldern, dieses hat { $tiles }.
rules-set-aside = Bei mehr als { $most } Feldern sind „Fair“ und „Streng“ aus.
too-tangled-to-rule = Diese Stellung ist zu verzwickt zum Berechnen, daher galt der Zug so, wie die Minen lagen.
fair-guess = Kein Feld ist eindeutig sicher. Im Modus „Fair“ ist dann jedes Feld sicher, das sicher sein könnte.
fair-guess-ringed = Decke zum Beispiel das eingekreiste Feld auf.
fair-guess-by-place = Decke zum Beispiel Zeile { $row }, Spalte { $col } auf.
console-missed = Vor diesem Zug war ein anderes Feld eindeutig sicher:
mode-daily = Tagesrätsel
verdict-proven = Bewiesen
verdict-forced-guess = Raten war nötig
verdict-needless-guess = Unnötig geraten
verdict-blunder = Patzer
record-damaged = Dieser Spielstand ist beschädigt oder unvollständig.
record-newer = Dieses Spiel wurde mit einer neueren Version von Minesweeper gespeichert (Format { $version }). Zum Öffnen brauchst du ein Update.

## Storage

storage-unavailable = Der Speicher ist nicht nutzbar ({ $cause }). Du kannst weiterspielen, aber Ungespeichertes geht verloren, wenn du das Spiel schließt.
storage-full = Der Speicher ist voll. Du kannst weiterspielen, aber Neues geht beim Schließen verloren, wenn du nicht Platz schaffst oder es exportierst.
storage-is-full = Der Speicher ist voll
storage-has-room = Es ist wieder Platz, und alles wurde gespeichert.
storage-may-not-last = Ein Browser kann deine Statistik vergessen: Safari tut es nach einer Woche Pause, und eine installierte App startet oft ohne sie. Ein Export sichert sie.
storage-may-not-last-in-frame = In der Seite einer anderen Website kann ein Browser deine Statistik beim Beenden vergessen, wie Safari es tut. Ein Export sichert sie.
storage-newer = { $file } stammt aus einer neueren Version von Minesweeper und bleibt unverändert. Um die Datei zu nutzen, brauchst du ein Update.
storage-damaged = { $file } ist beschädigt und wurde nicht geladen. Die Datei bleibt als { $copy } erhalten.
storage-damaged-settings = Zeile { $line } von settings.toml war nicht lesbar. Die übrigen Optionen wurden geladen, und die Datei bleibt als { $copy } erhalten.
settings-unknown-key = settings.toml: „{ $key }“ ist keine Option und wurde übergangen.
settings-unknown-value = settings.toml: „{ $value }“ ist kein Wert für „{ $key }“ und wurde übergangen.
storage-damaged-history = Ein Teil von { $file } ist beschädigt und bleibt in { $copy } erhalten. Der Rest wurde geladen.
storage-restored =
    { $count ->
        [one] Ein Spiel fehlte in der Statistik und wurde aus seinem Replay wiederhergestellt.
       *[other] { $count } Spiele fehlten in der Statistik und wurden aus ihren Replays wiederhergestellt.
    }
storage-no-replay = Das Replay dieses Spiels ist nicht mehr verfügbar.
storage-importing = Import läuft
storage-exporting = Export läuft
storage-deleting = Replays werden gelöscht
storage-deleted = Gelöschte Replays: { $count }.
storage-export-left-out = { $file } wurde nicht exportiert: nicht lesbar, größer als 256 MiB oder eine Verknüpfung, die aus dem Design hinausführt.
storage-imported =
    Importiert: { $count ->
        [0] keine neuen Spiele
        [one] ein neues Spiel
       *[other] { $count } neue Spiele
    } für die Statistik, { $saves ->
        [0] keine laufenden Spiele
        [one] ein laufendes Spiel
       *[other] { $saves } laufende Spiele
    } und { $themes ->
        [0] keine Designs
        [one] ein Design
       *[other] { $themes } Designs
    }.
storage-import-unreadable =
    { $count ->
        [one] Eine Datei im Export war beschädigt oder aus einer neueren Version und wurde
       *[other] { $count } Dateien im Export waren beschädigt oder aus einer neueren Version und wurden
    } ausgelassen.
storage-imported-replays = Wiederhergestellte Replays: { $count }.
storage-collected = Zur Sammlung unter „Statistik“ hinzugefügte Replays: { $count }. Schon vorhanden: { $known }.
storage-collected-unreadable = Ausgelassene Dateien, die kein gültiges Replay sind: { $count }.
storage-import-full = Der Speicher ist voll, daher brach der Import ab. Neue Spiele: { $count }. Nicht gespeicherte Dateien: { $left }. Schaffe Platz und importiere erneut.
storage-import-failed = Der Speicher ist nicht nutzbar ({ $cause }), daher brach der Import ab. Neue Spiele: { $count }. Nicht gespeicherte Dateien: { $left }.
storage-import-cut-short = Das Spiel wurde während eines Imports geschlossen. Importiere die Datei erneut, um den Rest hinzuzufügen.
storage-import-damaged = Dieser Export ist beschädigt oder unvollständig. Es wurde nichts importiert.
storage-import-newer = Dieser Export stammt aus einer neueren Version von Minesweeper. Zum Importieren brauchst du ein Update.
storage-import-too-large = Dieser Export enthält mehr als { $mebibytes } MiB. Es wurde nichts importiert.

## Language files

open-language = Sprachdatei öffnen …
language-added = { $file } wurde zu den Sprachen hinzugefügt.
language-replace-question = Du hast schon eine andere Datei { $file }. Durch diese ersetzen?
language-replace = Ersetzen
language-not-imported = Der Export enthält eine andere Datei { $file }. Deine bleibt erhalten.
language-remove = { $file } entfernen
language-removed = { $file } wurde entfernt.
language-unreachable = Die Sprache konnte nicht heruntergeladen werden. Prüfe die Verbindung und wähle die Sprache erneut. Hilft das nicht, lade die Seite neu.
language-bad-name = Eine Sprachdatei heißt wie das Kürzel ihrer Sprache, etwa it.ftl oder pt-PT.ftl.
language-no-messages = Die Datei enthält keinen Text dieses Spiels.
language-syntax = Dieser Eintrag ist nicht lesbar und wurde übergangen.
language-too-long = Mit allem, worauf er verweist, ist dieser Eintrag zu lang und wurde übergangen.
language-unknown-message = „{ $id }“ ist kein Text dieses Spiels und wurde übergangen.
language-unknown-placeholder = „{ $id }“ kennt kein „{ $name }“ und wurde übergangen.

## Themes

theme-name-dark = Dunkel
theme-name-light = Hell
theme-name-classic = Klassisch
theme-name-contrast = Hoher Kontrast
theme-name-meadow = Wiese
theme-name-night-sea = Nachtmeer

## Theme editor

editor-colors = Farben
editor-pictures = Bilder
editor-sounds = Töne
editor-share = Teilen
editor-tiles = Felder
editor-numbers = Zahlen
editor-marks = Markierungen und Minen
editor-interface = Rund ums Spielfeld
editor-code = Farbcode
editor-code-detail = In der Form #4cc2a5
editor-hue = Farbton
editor-saturation = Sättigung
editor-lightness = Helligkeit
editor-opacity = Deckkraft
editor-pictures-detail = PNG, JPEG, WebP, GIF oder BMP. Für ein Feld passt ein Quadrat von 192 Pixeln.
editor-sounds-detail = MP3, FLAC, M4A, Ogg Vorbis oder WAV, bis 10 Sekunden. Die Musik darf ein ganzes Lied sein.
editor-replace = Ersetzen: { $name }
editor-replace-short = Ersetzen …
editor-hear = Anhören: { $name }
editor-awaited = Datei wählen oder hier ablegen
editor-name = Name
editor-author = Erstellt von
editor-license = Lizenz
editor-export = Als ZIP exportieren
editor-folder = Ordner öffnen
editor-no-warnings = Alles ist gut lesbar.
editor-more-warnings = Und { $count } weitere unter „Teilen“.
part-covered = Verdecktes Feld
part-pressed = Gedrücktes Feld
part-open = Offenes Feld
part-number = Zahl { $number }
part-flag = Flagge
part-mine-mark = Minenzeichen
part-question = Fragezeichen
part-mine = Mine
part-exploded = Explodiertes Feld
part-wrong-flag = Falsche Flagge
part-background = Hintergrund
part-frame = Rahmen
part-logo = Logo
part-hex-covered = Verdecktes Sechseck
part-hex-pressed = Gedrücktes Sechseck
part-hex-open = Offenes Sechseck
part-faces = Gesichter
part-digits = Ziffern
part-flag-frames = Animierte Flagge
part-explosion-frames = Explosion
part-win-particles = Partikel bei Sieg
part-loss-particles = Partikel bei Niederlage
color-background = Hintergrund
color-frame = Rahmen
color-hover = Unter dem Zeiger
color-panel = Karten
color-control = Buttons
color-outline = Umrisse
color-text = Text
color-text-muted = Nebentext
color-accent = Akzent
color-on-accent = Text auf Akzent
color-danger = Gefahr
color-success = Erfolg
color-warning = Warnung
sound-reveal = Feld aufgedeckt
sound-cascade = Fläche aufgedeckt
sound-mark = Markierung gesetzt
sound-unmark = Markierung entfernt
sound-chord = Chord
sound-hint = Tipp
sound-loss = Niederlage
sound-win = Sieg
sound-button = Button
sound-music = Musik

## Themes that do not load

theme-unknown = Es gibt kein Design namens „{ $name }“. Vorhanden sind: { $known }.
theme-circle = Diese Designs bauen im Kreis aufeinander auf: { $circle }.
theme-not-found = Datei oder Ordner nicht gefunden.
theme-unreadable = Lesen nicht möglich: { $detail }
theme-edit-by-hand = Die theme.toml hat einen Fehler oder eine Form, die der Editor nicht ergänzen kann. Ändere sie in einem Texteditor.
theme-not-fetched = Das Design wurde noch nicht heruntergeladen. Wähle es einmal aus.
theme-unreachable = Das Design konnte nicht heruntergeladen werden. Prüfe die Verbindung und wähle es erneut. Hilft das nicht, lade die Seite neu.
theme-not-a-file = Das ist keine gewöhnliche Datei.
theme-not-a-theme = Ein Design ist ein Ordner, eine ZIP-Datei oder ein Skin für Minesweeper X als BMP oder PNG. Dies ist nichts davon.
theme-not-a-skin = Ein Skin für Minesweeper X misst 144×122 Pixel, oder mehr bei gleichem Seitenverhältnis. Dieses Bild misst { $width }×{ $height }.
theme-no-manifest = Es enthält keine theme.toml.
theme-missing-file = Das Design hat keine Datei „{ $path }“.
theme-outside = „{ $path }“ führt aus dem Ordner des Designs hinaus. Kopiere die Datei in den Ordner und gib den Pfad von dort aus an.
theme-huge-file = Die Datei ist größer als { $max } MiB.
theme-huge-archive = Entpackt ist das Design größer als { $max } MiB.
theme-huge-picture = Das Bild misst { $width }×{ $height } Pixel. Erlaubt sind { $max } pro Seite.
theme-bad-archive = Die ZIP-Datei ist beschädigt, hat ein Passwort oder ist ungewöhnlich komprimiert.
theme-bad-picture = Das ist kein Bild als PNG, JPEG, WebP, GIF oder BMP, oder es ist beschädigt.
theme-other-picture = Diese Datei ist { $format }. Speichere das Bild als PNG, JPEG, WebP, GIF oder BMP.
theme-bad-sound = Das ist kein Klang als MP3, FLAC, M4A, Ogg Vorbis oder WAV, oder er ist leer oder beschädigt.
theme-other-sound = Diese Datei ist { $format }. Speichere den Klang als MP3, FLAC, M4A, Ogg Vorbis oder WAV.
theme-bad-font = Das ist keine TrueType- oder OpenType-Schrift mit lateinischen Buchstaben, oder sie ist beschädigt.
theme-uneven-strip = Dieses Bild enthält { $cells } gleich große Zellen nebeneinander, seine Breite muss also durch { $cells } teilbar sein. Es misst { $width }×{ $height } Pixel.
theme-uneven-sequence = Dieses Bild enthält bis zu { $max } quadratische Zellen nebeneinander, es muss also 1- bis { $max }-mal so breit wie hoch sein. Es misst { $width }×{ $height } Pixel.
theme-long-sound = Der Ton ist länger als { $max } Sekunden.
theme-syntax = Schreibe jede Angabe nur einmal, als key = "value" mit den Anführungszeichen ({ $detail }).
theme-key-too-long = Dieser Schlüssel enthält zu viele Punkte.
theme-no-version = Die Datei muss mit dieser Zeile beginnen: version = { $version }
theme-newer = Das Design hat die Formatversion { $found }, dieses Spiel liest nur bis Version { $version }. Aktualisiere das Spiel.
theme-unknown-key = „{ $key }“ ist kein bekannter Schlüssel. Hier gibt es: { $known }.
theme-wants-section = „{ $key }“ ist eine Überschrift. Schreibe sie als [{ $key }] in eine eigene Zeile.
theme-wants-text = „{ $key }“ erwartet Text in Anführungszeichen.
theme-wants-color = „{ $key }“ erwartet eine Farbe wie "#4cc2a5".
theme-wants-number = „{ $key }“ erwartet eine ganze Zahl von 0 bis { $max }.
theme-wants-switch = „{ $key }“ erwartet true oder false, ohne Anführungszeichen.
theme-wants-picture = „{ $key }“ braucht ein Bild. Gib eines an oder lösche die Zeile.
theme-wants-fewer = „{ $key }“ nennt zu viele Dateien. Die Grenze liegt bei { $max }.

## Themes that could be better

theme-not-utf8 = Einige Zeichen sind nicht lesbar. Speichere die Datei als UTF-8.
theme-faint-text = Der Kontrast von „{ $ink }“ auf „{ $ground }“ beträgt { $ratio }:1. Text braucht { $min }:1.
theme-faint-number = Der Kontrast der Zahl { $number } auf ihrem Feld beträgt { $ratio }:1. Zahlen brauchen { $min }:1.
theme-same-tiles = Verdeckte und offene Felder sind schwer zu unterscheiden.
theme-faint-flag = Die Flagge hebt sich kaum von ihrem Feld ab.
theme-same-numbers = Die Zahlen { $first } und { $second } haben fast dieselbe Farbe.
theme-merging-numbers = Die Farben der Zahlen { $first } und { $second } sind bei { $kind } kaum zu unterscheiden.
theme-protanopia = Rotblindheit (Protanopie)
theme-deuteranopia = Grünblindheit (Deuteranopie)
theme-tritanopia = Blaublindheit (Tritanopie)

## The theme command

help-theme = Designs auflisten, erstellen, prüfen und packen
help-theme-list = Mitgelieferte und eigene Designs auflisten
help-theme-new = Ein eigenes Design im Datenordner anlegen
help-theme-check = Fehler und schwer Lesbares in einem Design finden
help-theme-pack = Ein Design zum Weitergeben als ZIP speichern
help-arg-from = Das Design, das kopiert wird; Standard: dark
help-arg-zip = Die Zieldatei; Standard: NAME.zip
help-arg-theme-name = Der Name des Designs und seines Ordners
theme-row = { $name }  { $about }
theme-error = Fehler: { $problem }
theme-bad-name = „{ $name }“ geht nicht als Name eines Designs. Verwende bis zu { $max } Buchstaben, Ziffern, Leerzeichen, - und _, beginne mit einem Buchstaben oder einer Ziffer und meide Namen, die Windows reserviert.
theme-taken = Es gibt schon ein Design namens „{ $name }“. Wähle einen anderen Namen.
theme-zip-exists = { $file } gibt es schon. Um die Datei zu ersetzen oder eine andere zu schreiben, gib sie mit --out an.
theme-cannot-create = { $folder } lässt sich nicht anlegen: { $detail }
theme-created = Angelegt: { $folder }
theme-next-step = Wähle „{ $name }“ unter Optionen > Design und ändere dann die Dateien in diesem Ordner. Das Spiel zeigt jede Änderung, sobald du speicherst.
theme-failed = „{ $name }“ hat { $errors } Fehler und lässt sich nicht laden.
theme-passed = „{ $name }“ hat keine Fehler und { $warnings ->
        [0] keine Warnungen
        [one] 1 Warnung
       *[other] { $warnings } Warnungen
    }.

## Files and the clipboard

file-problem = { $file }: { $cause }
file-problem-on-line = { $file }, Zeile { $line }: { $cause }
file-over-kib = Die Datei ist größer als { $max } KiB.
file-unwritable = Ändern nicht möglich: { $detail }
platform-too-large = „{ $name }“ ist zu groß zum Öffnen. Die Grenze liegt bei { $max } MiB.
platform-too-many-files = „{ $name }“ enthält mehr als { $max } Dateien, zu viele für ein Design.
platform-no-file-manager = Es ließ sich kein Dateimanager starten. Der Ordner ist { $path }
platform-unreadable = „{ $name }“ konnte nicht gelesen werden: { $cause }
platform-no-file-dialog = Dieser Desktop hat keinen Dateidialog. Ziehe die Datei stattdessen ins Fenster oder gib sie in der Befehlszeile an.
platform-no-file-dialog-or-drop = Dieser Desktop hat keinen Dateidialog. Gib die Datei stattdessen in der Befehlszeile an.
platform-saved = Gespeichert als { $path }
platform-not-saved = { $path } konnte nicht gespeichert werden: { $cause }
platform-clipboard-empty = Die Zwischenablage enthält weder Text noch Bild.
platform-clipboard-failed = Die Zwischenablage konnte nicht gelesen werden: { $cause }

## The web page. These are copied into it as they stand: one line each, with no placeholders.

page-description = Minesweeper mit Spielfeldern ohne Raten, Tipps samt Beweis und Replays.
page-loading = Wird geladen …
page-starting = Wird gestartet …
page-reload = Neu laden
page-no-script = Dieses Spiel braucht JavaScript. Schalte es ein und lade die Seite neu.
page-no-webgl = Dieses Spiel braucht WebGL2
page-no-webgl-advice = Schalte in den Einstellungen deines Browsers die Hardwarebeschleunigung ein oder probiere einen neueren Browser.
page-no-wasm = In diesem Browser läuft das Spiel nicht
page-no-wasm-advice = Es braucht einen aktuellen Browser, in dem WebAssembly eingeschaltet ist.
page-download-failed = Das Spiel konnte nicht heruntergeladen werden
page-download-failed-advice = Prüfe deine Verbindung und versuche es erneut.
page-crashed = Das Spiel ist abgestürzt
page-crashed-advice = Etwas ist schiefgegangen. Lade die Seite neu, um beim zuletzt gespeicherten Stand weiterzumachen.
page-graphics-lost = Der Browser hat seine Grafik zurückgesetzt
page-graphics-lost-advice = Lade die Seite neu, um beim zuletzt gespeicherten Stand weiterzumachen.
page-open-title = Spielfeld, Replay, Lektion, Design oder Sprache öffnen
page-open = Datei wählen
page-copy-title = Diesen Text kopieren
page-copy = Kopieren
page-share = Senden
page-cancel = Abbrechen

## Board and replay files

file-empty = Die Datei ist leer.
file-too-long = Die Datei ist größer als { $limit } MiB. Mehr lässt sich nicht öffnen.
file-unrecognized = Das ist weder ein Spielcode noch ein Spielfeld als Text noch eine vollständige MBF-, ABF-, AVF-, MVF-, RMV-, EVF- oder RAWVF-Datei. Vielleicht ist der Inhalt beschädigt oder das Format wird nicht unterstützt.
file-picture = Das ist ein Bild. Um daraus eine Stellung zu lesen, öffne es im Fenster oder übergib es an „minesweeper analyze“.
file-is-position = Das ist eine Stellung: Sie gibt nicht an, wo die Minen liegen. Übergib sie an „minesweeper analyze“ oder öffne sie im Fenster.
file-is-board = Das ist ein Spielfeld samt Minen, keine Stellung. Übergib es an „minesweeper inspect“ oder spiele es.
file-is-replay = Das ist ein Replay, keine Stellung. Übergib es an „minesweeper review“ oder „minesweeper inspect“ oder sieh es dir an.
file-is-finished-game = Dieses Spiel ist vorbei, es gibt also nichts zu analysieren. Gib eine frühere Zeile oder einen früheren Spielstand an.
link-without-board = Dieser Link enthält kein Spielfeld, und es wird nichts von dort geladen. Speichere das Spielfeld auf der Seite und öffne die Datei.
tatham-seed-only = Dieses Spiel aus Simon Tathams Mines hat noch keine Minen. Klicke dort einmal und kopiere dann die Spiel-ID unter Game > Specific.
tatham-other-puzzle = Das ist ein Spielstand eines anderen Rätsels von Simon Tatham. Nur Mines lässt sich öffnen.
unwritable-not-started = Es wurde noch kein Feld aufgedeckt, also gibt es kein Replay zu speichern.
unwritable-too-large = EVF fasst Spielfelder bis 255x255, dieses misst { $size }. Verwende RAWVF.
unwritable-too-long = Dieses Spiel hat zu viele Ereignisse für das Format.
file-damaged = Diese { $format }-Datei ist nicht lesbar. { $cause }
file-truncated = Sie endet zu früh.
file-version = Ihre Version { $version } wird nicht unterstützt.
file-other-rules = Das Spiel darin folgte anderen Regeln.
file-mines = Eine Mine liegt außerhalb des Spielfelds, ist doppelt aufgeführt oder fehlt.
file-event = Sie enthält ein unbekanntes Ereignis mit dem Code { $code }.
file-too-many-events = Sie enthält mehr als { $max } Ereignisse.
file-field = Die Angabe { $field } fehlt oder ist falsch.
file-line = Zeile { $line } ist beschädigt.
file-too-large-for-mbf = MBF fasst Spielfelder bis 255x255, nicht { $size }.
code-mistyped = Dieser Spielcode ist fehlerhaft oder unvollständig. Kopiere ihn noch einmal ganz.
code-newer = Dieser Spielcode ist fehlerhaft oder stammt aus einer neueren Version des Spiels.
grid-ragged =
    Zeile { $line } hat { $found ->
        [one] 1 Feld
       *[other] { $found } Felder
    }, die anderen Zeilen haben aber { $expected }.
grid-not-a-board-tile = Zeile { $line }, Feld { $col }: „{ $character }“ ist kein Feld. Verwende * für eine Mine und . für ein sicheres Feld.
grid-not-a-position-tile = Zeile { $line }, Feld { $col }: „{ $character }“ ist kein Feld einer Stellung. Verwende 0 bis 8 für ein offenes Feld und . für ein verdecktes.
grid-header-size = Laut Zeile { $line } misst das Raster { $stated }, es misst aber { $found }.
grid-header-mines = Zeile { $line } gibt die Minenzahl mit { $stated } an, das Spielfeld hat aber { $found }.
grid-too-many-rows = Das Raster hat mehr als { $max } Zeilen. Mehr kann ein Spielfeld nicht haben.
grid-no-mines = Das Spielfeld hat keine Minen. Schreibe jede als *.
grid-no-position = Hier steht keine Stellung. Schreibe sie Zeile für Zeile, mit 0 bis 8 für ein offenes Feld und . für ein verdecktes.
grid-no-mine-total = Die Stellung gibt nicht an, wie viele Minen sie hat. Ergänze --mines N oder eine erste Zeile wie 30x16x99.
grid-ruled-line = Zeile { $line } kann zum Spielfeld gehören oder eine Trennlinie sein. Lösche sie oder schreibe ihre sicheren Felder als Punkte.
grid-column-numbers = Zeile { $line } kann zum Spielfeld gehören oder die Spalten nummerieren. Lösche sie oder ergänze eine erste Zeile mit Breite, Höhe und Minen, etwa 30x16x99.
grid-row-numbers = Ab Zeile { $line } können die Ziffern am Rand Felder oder Zeilennummern sein. Lösche sie oder ergänze eine erste Zeile mit Breite, Höhe und Minen, etwa 30x16x99.
grid-empty-cell = Zeile { $line } hat eine leere Zelle, die ein Feld sein kann oder auch nicht. Schreibe jedes Feld aus, ein leeres als 0.
grid-sign = Zeile { $line } hat ein Zeichen, das ein leeres oder ein verdecktes Feld sein kann: Die Zahlen passen zu beidem. Schreibe 0 für leere Felder und F für Flaggen.
grid-crowded-cell = Zeile { $line } hat eine Zelle mit einer mehrstelligen Zahl. Schreibe ein Zeichen pro Feld.
grid-gap = Zeile { $line } kann das Raster darüber fortsetzen oder ein neues beginnen. Lösche die Leerzeile dazwischen oder setze einen Titel über das zweite Raster.
grid-second = In Zeile { $line } beginnt ein zweites Spielfeld. Gib immer nur eines an.
grid-too-many = Eine Datei darf { $max } Raster enthalten, und in Zeile { $line } beginnt ein weiteres.
puzzle-fault-unrecognized = Das ist weder Datei, Code oder Link eines Rätsels noch ein Level aus Hexcells oder Tametsi.
puzzle-fault-too-many = Eine Datei oder ein eingefügter Text darf höchstens { $max } Rätsel enthalten.
puzzle-fault-too-large = Ein Rätsel hat höchstens { $max } Zeilen und Spalten.
puzzle-fault-too-many-areas = Ein Rätsel hat höchstens { $max } Bereiche.
puzzle-fault-newer = Das Format dieses Rätsels ist zu neu für diese Version des Spiels.
puzzle-fault-malformed = Hier ist etwas fehlerhaft, unvollständig oder doppelt.
puzzle-fault-not-a-tile = „{ $text }“ ist kein Feld oder darf hier nicht stehen.
puzzle-fault-ragged = Diese Zeile hat die Länge { $found } statt { $expected }.
puzzle-fault-rows = Die Zahl der Zeilen ist { $found } statt { $expected }.
puzzle-fault-no-board = Dieses Rätsel hat kein Spielfeld.
puzzle-fault-misplaced-clue = Dieser Hinweis passt nicht auf das Spielfeld, oder der Platz für seine Zahl ist belegt.
puzzle-fault-false-run = Ein Hinweis hier gibt falsch an, ob seine Minen zusammenliegen.
puzzle-fault-off-grid = Dieses Level lässt sich nicht öffnen: Seine Felder liegen nicht auf einem einzigen Raster aus Quadraten oder Sechsecken.
puzzle-fault-other-neighbors = Dieses Level lässt sich nicht öffnen: Eine Zahl hier zählt andere Felder als bei jeder Form dieses Spiels.

## Options, as flags and in the page's address

option-not-one-of = „{ $text }“ ist ungültig. Möglich ist: { $choices }.
option-not-a-size = „{ $text }“ ist keine Größe. Gib Breite und Höhe an, etwa 30x16.
option-not-a-date = „{ $text }“ ist kein Datum. Gib Jahr, Monat und Tag an, etwa 2026-12-31.
option-not-a-tile = „{ $text }“ ist kein Feld. Gib Zeile und Spalte an, etwa 3,4.
option-not-a-number = „{ $text }“ ist keine ganze Zahl von { $min } bis { $max }.
option-generator = In dieser Version des Spiels gibt es keinen Generator „{ $text }“. Der neueste ist { $newest }.
option-level-or-size = Gib entweder eine Stufe an oder sowohl Größe als auch Minenzahl.
option-in-address = „{ $key }“ im Link ist falsch. { $cause }

## Command line: errors

cli-error = Fehler: { $cause }
cli-warning = Warnung: { $problem }
cli-in-file = { $file }: { $cause }
cli-standard-input = Standardeingabe
cli-no-such-file = Diese Datei gibt es nicht.
cli-is-a-folder = Das ist ein Ordner, keine Datei.
cli-cannot-read = Lesen nicht möglich: { $cause }
cli-cannot-write = Die Ausgabe lässt sich nicht schreiben: { $cause }
cli-no-mines-yet = Dieses Spiel hat noch keine Minen: Es wurde nichts aufgedeckt.
cli-is-puzzle = Das ist ein Rätsel. Übergib es an „minesweeper puzzle solve“ oder öffne es im Fenster.
cli-no-such-row = Es gibt keine Zeile { $number }. Die Zeilen reichen von 1 bis { $max }.
cli-no-such-column = Es gibt keine Spalte { $number }. Die Spalten reichen von 1 bis { $max }.
usage-see-help = Hilfe zum Aufruf gibt es mit --help.
usage-value = { $option }: { $cause }
usage-no-value = { $option } braucht einen Wert.
usage-takes-no-value = { $option } erwartet keinen Wert.
usage-unexpected = „{ $text }“ wird hier nicht erwartet.
usage-unknown-command = „{ $text }“ ist weder Befehl noch Datei noch Spielcode.
usage-repeated = { $option } ist mehrfach angegeben.
usage-conflict = { $option } lässt sich nicht mit { $other } kombinieren.
usage-missing = Es fehlt noch: { $option }
usage-missing-command = Hier fehlt ein Befehl.
usage-not-text = Ein Argument ist kein gültiges Unicode.
usage-suggestion = { $problem } Meintest du { $suggestion }?
usage-options-before-command = Erst kommt der Befehl, dann seine Optionen, etwa so: minesweeper console --level expert

## Command line: help

help = Minesweeper. Ohne Befehl öffnet sich das Spielfenster.
help-console = Im Terminal spielen
help-generate = Neue Spielfelder ausgeben
help-inspect = Zeigen, was ein Spielfeld, Replay oder Spielcode enthält
help-convert = Ein Spielfeld oder Replay in ein anderes Format umwandeln
help-analyze = Das Minenrisiko jedes Feldes und den besten Zug berechnen
help-puzzle = Stellungen zum Üben eines Musters ausgeben
help-puzzle-make = Neue Rätsel ausgeben, die sich allein mit Logik lösen lassen
help-puzzle-solve = Zeigen, ob Logik ein Rätsel löst und wie schwer es ist
help-puzzle-campaign = Die eingebauten Rätsel auflisten
help-review = Jeden Zug eines Replays auswerten
help-autoplay = Den Solver spielen lassen und seine Siege zählen
help-completions = Das Vervollständigungsskript für eine Shell ausgeben
help-help = Die Hilfe zu einem Befehl zeigen
help-heading-usage = Aufruf:
help-heading-commands = Befehle
help-heading-arguments = Argumente
help-heading-options = Optionen
help-heading-game = Spielfeld
help-heading-general = Allgemein
help-heading-examples = Beispiele
help-arg-level = beginner (Standard), intermediate, expert oder evil
help-arg-size = Breite und Höhe, von 2x2 bis 1000x1000
help-arg-mines = Minen, als Anzahl oder in Prozent der Felder
help-arg-shape = square (Standard), hex, knight oder cross
help-arg-wrap = Der linke Rand schließt an den rechten an, der obere an den unteren
help-arg-board = Das Spielfeld aus einer Datei oder einem Spielcode unverändert nutzen
help-arg-seed = Sind Optionen, Seed und erster Klick gleich, ist es auch das Spielfeld
help-arg-first-click = opening (Standard) hält auch die Felder ringsum frei, safe nur das Feld selbst
help-arg-no-guess = Ein rein logisch lösbares Spielfeld
help-arg-grade = Ein Spielfeld ohne Raten mit der Schwierigkeit easy, medium oder hard
help-arg-fair = Solange kein Feld eindeutig sicher ist, geht Raten gut
help-arg-strict = Solange ein Feld eindeutig sicher ist, trifft Raten eine Mine
help-arg-three-bv = Ein Spielfeld mit 3BV in diesem Bereich, zum Üben
help-arg-player-name = Der Spielername, anstelle des Namens im Replay
help-arg-duel = Minenjagd gegen den Computer: easy, medium oder hard
help-arg-source = Eine Spielfeld- oder Replay-Datei (- für Standardeingabe), ein Spielcode oder Link
help-arg-to = evf, rawvf oder challenge für ein Replay; mbf, text oder code für sein Spielfeld
help-arg-record = Jedes Spiel als Datei in diesem Ordner ablegen, zum Auswerten oder Ansehen
help-arg-generator = Die Version des Generators: 1 oder 2
help-arg-document = Eine Spielfeld- oder Replay-Datei (- für Standardeingabe), ein Spielcode oder Link; fürs Fenster auch eine Lektion oder zum Installieren ein Design oder eine Sprache
help-arg-theme = Name, Ordner oder ZIP-Datei eines Designs
help-arg-daily = Das heutige Tagesrätsel spielen
help-arg-trace = Das Layout des Fensters als JSON ausgeben, für Testtreiber
help-arg-json = JSON ausgeben, ein Objekt pro Zeile
help-arg-start = Der erste Klick; Standard: die Mitte des Spielfelds
help-arg-first-tile = Der erste Klick; Standard: die Ecke oben links
help-arg-count = Anzahl der Spielfelder; jedes erhält den nächsten Seed
help-arg-pattern = Der einfachste Lösungsweg; Standard: alle Muster der Reihe nach
help-arg-puzzle-seed = Gleiches Muster und gleicher Seed ergeben dieselbe Stellung
help-arg-puzzle-count = Anzahl der Stellungen; jede erhält den nächsten Seed
help-arg-list = Die Muster auflisten
help-arg-puzzles = Eine Rätseldatei, auch aus Hexcells oder Tametsi (- für Standardeingabe), ein Rätselcode oder Link
help-arg-make-size = Breite und Höhe; Standard: 8x8
help-arg-make-clues = Arten von Hinweisen, durch Kommas getrennt: number, unknown, liar, heavy, wide, line, area, runs; Standard: number
help-arg-make-grade = easy, medium (Standard), hard oder extreme
help-arg-make-seed = Sind Optionen und Seed gleich, ist es auch das Rätsel
help-arg-make-count = Anzahl der Rätsel; jedes erhält den nächsten Seed
help-arg-format = text (Standard), mbf oder code
help-arg-position = Eine Stellung als Text (- für Standardeingabe), ihr Code oder ein Screenshot
help-arg-total = Die Gesamtzahl der Minen, falls weder eine erste Zeile wie 30x16x99 noch ein Screenshot einer Standardstufe sie angibt
help-arg-whole = Der Screenshot zeigt das ganze Spielfeld, auch wenn es abgeschnitten wirkt
help-arg-replay = Eine Replay-Datei (- für Standardeingabe)
help-arg-games = Anzahl der Spiele
help-arg-threads = Anzahl der Threads; Standard: einer pro Kern
help-arg-shell = bash, elvish, fish, powershell oder zsh
help-arg-lang = Ein Kürzel wie en, de oder pt-BR; Standard: die Sprache des Spiels, sonst die des Systems
help-arg-data-dir = Speicherort für Optionen, Spiele und Designs; auch MINESWEEPER_DATA_DIR
help-arg-help = Diese Hilfe zeigen
help-arg-version = Die Version zeigen

## Console game

# What a player may type, in lower case, with spaces between other spellings. English always works.
console-word-hint = tipp tip
console-word-help = hilfe
console-word-quit = beenden ende
console-menu =
    Minesweeper
      1  Spielen
      0  Beenden
      2  Fortgeschrittene
      3  Profis
      4  Teuflisch
console-menu-again = Gib 1 bis 4 zum Spielen oder 0 zum Beenden ein.
console-welcome = Gib Zeile und Spalte ein, um ein Feld aufzudecken, etwa 3 4. Mehr erfährst du mit „hilfe“.
console-help =
    ZEILE SPALTE     Feld aufdecken; auf einer offenen Zahl: Chord
    f ZEILE SPALTE   Flagge (F) setzen oder entfernen
    m ZEILE SPALTE   Minenzeichen (M) setzen oder entfernen
    ? ZEILE SPALTE   Fragezeichen (?) setzen oder entfernen
    tipp             einen Zug samt Begründung zeigen
    hilfe            diese Liste zeigen
    q                beenden
console-duel-help = Gib Zeile und Spalte ein, etwa 3 4, oder q zum Beenden. A ist eine Mine von dir, B eine des Computers.
console-duel-only-tiles = Im Duell gibt es weder Markierungen noch Tipps. Gib Zeile und Spalte ein.
console-duel-taken = Zeile { $row }, Spalte { $col } wurde schon gespielt.
console-duel-score = Du (A): { $own }. Computer (B): { $theirs }.
console-mines-left = Minen übrig: { $mines }
console-start-here = Minen übrig: { $mines }. Beginne in Zeile { $row }, Spalte { $col }.
console-won = Gewonnen! Zeit: { $seconds } s. 3BV: { $bv }.
console-lost = Verloren. X ist die Mine, die du erwischt hast, * eine weitere Mine, ! eine falsche Markierung.
console-empty-line = Die Eingabe ist leer. Gib Zeile und Spalte ein oder „hilfe“.
console-unknown-command = „{ $text }“ ist kein Befehl. Mit „hilfe“ siehst du alle.
console-not-a-number = „{ $text }“ ist keine Zeilen- oder Spaltennummer.
console-two-numbers = Ein Feld braucht zwei Zahlen, Zeile und Spalte, diese Eingabe hat aber { $found }.
console-already-open = Zeile { $row }, Spalte { $col } ist schon aufgedeckt.
console-marked = Zeile { $row }, Spalte { $col } ist markiert. Entferne zum Aufdecken die Markierung.
console-no-chord = In Zeile { $row }, Spalte { $col } ist kein Chord möglich. Dafür braucht es ringsum so viele Markierungen, wie die Zahl angibt, und noch ein Feld zum Aufdecken.
console-ordinary-instead = { $cause } Decke erneut ein Feld auf, um das normale zu spielen, oder gib q zum Beenden ein.
console-first-reveal = Das erste Feld, das du aufdeckst, ist immer sicher. Probiere Zeile { $row }, Spalte { $col }.
console-marked-start = Der vorgesehene Start dieses Spielfelds ist Zeile { $row }, Spalte { $col }.

## Command line: results

generate-progress = Wird erzeugt
generate-seed = Seed { $seed }, erster Klick in Zeile { $row }, Spalte { $col }.
generate-one-mbf = Eine MBF-Datei fasst nur ein Spielfeld, daher lässt sich --format mbf nicht mit --count kombinieren.
convert-to-terminal = Das Format { $format } ist kein Text. Leite es in eine Datei um, etwa mit „> game.{ $format }“.
convert-needs-replay = Das ist ein Spielfeld ohne Züge für ein Replay. Wandle es in mbf, text oder code um.
generate-mbf-to-terminal = MBF ist binär. Leite es in eine Datei um, etwa so: minesweeper generate --format mbf > board.mbf
generate-too-large-for-code = Ein Spielcode fasst Spielfelder bis 100x100, nicht { $size }.
inspect-board =
    Format: { $format }
    Größe: { $width }x{ $height }
    Minen: { $mines }
    3BV: { $bv }
    Openings: { $openings }
inspect-start = Start: Zeile { $row }, Spalte { $col }
inspect-code = Spielcode: { $code }
inspect-player = Gespielt von: { $player }
outcome-won = gewonnen
outcome-lost = verloren
outcome-unfinished = nicht beendet
inspect-replay =
    Ergebnis: { $outcome }
    Zeit: { $seconds } s
    Gelöstes 3BV: { $solved }
    Klicks: { $left } links, { $right } rechts, { $chord } als Chord
analyze-progress = Wird analysiert
analyze-hint = { $action } { $why }
analyze-clues = Verwendete Zahlen, nach Zeile und Spalte: { $clues }
analyze-estimate = Die Stellung ist zu verzwickt, um sie genau zu berechnen, daher sind die Risiken geschätzt.
analyze-no-total = Die Gesamtzahl der Minen ist unbekannt, daher ist dies nur, was die Zahlen beweisen. Gib sie mit --mines an.
analyze-no-move = Kein Zug mehr möglich: Jedes verdeckte Feld ist eine markierte Mine.
autoplay-progress = Spiele laufen
autoplay-result = { $wins } von { $games } gewonnen: { $rate } (95-%-Intervall: { $low } bis { $high }), in { $seconds } s.
autoplay-seed = Seed: { $seed }
cli-puzzle-sides = Ein neues Rätsel hat { $min } bis { $max } Zeilen und Spalten, nicht { $size }.
cli-puzzle-not-made = Mit dem Seed { $seed } wurde kein solches Rätsel gefunden. Versuche ein größeres Spielfeld, andere Hinweise oder eine geringere Schwierigkeit.
cli-puzzle-counts = Felder: { $tiles }, Minen: { $mines }
cli-puzzle-solved = Mit Logik lösbar. Schwierigkeit: { $grade }
cli-puzzle-stuck = Man muss raten. Unbewiesene Felder, nach Zeile und Spalte: { $tiles }
cli-puzzle-too-tangled = Es ist zu verzwickt, um zu sagen, ob Logik es löst.
review-command-not-a-replay = Das ist ein Spielfeld, kein Replay. Es hat keine Züge zum Auswerten.
review-command-too-large = Auswerten lassen sich nur Spiele mit bis zu { $max } Feldern.
review-command-certain = { $seconds } s  Zeile { $row }, Spalte { $col }: { $verdict }
review-command-guess = { $seconds } s  Zeile { $row }, Spalte { $col }: { $verdict }, { $risk } Risiko
review-command-estimate = { $seconds } s  Zeile { $row }, Spalte { $col }: { $verdict }, geschätzt { $risk } Risiko
review-command-total = { $verdict }: { $count }

## The course

lesson-tutorial = Deine erste Minute
lesson-tutorial-1 = Eine Zahl sagt, wie viele Minen sie berührt. Meide die gezeigte Mine und decke ein Feld mit Haken auf. { $open }
lesson-tutorial-2 = Die 1 am Knick berührt nur ein verdecktes Feld, also ist es eine Mine. Markiere sie. { $flag }
lesson-tutorial-3 = Jede 1 berührt die Flagge, hat also keine weitere Mine. Decke die zwei verdeckten Felder auf, die an die Einsen grenzen.
lesson-tutorial-4 = Jetzt du. Finde eine 1, die nur ein verdecktes Feld berührt, und markiere dieses Feld.
lesson-tutorial-5 = Die 2 zwischen den Flaggen hat beide Minen. Ein Chord deckt den Rest ringsum auf. { $chord }
lesson-tutorial-6 = Um zu gewinnen, decke alle Felder ohne Mine auf. Beginne mit der 1 ganz unten. Steckst du fest, hilft „Tipp“.

chapter-basics = Zahlen, Flaggen und Chords
lesson-numbers = Eine Zahl lesen
lesson-numbers-1 = Eine Zahl sagt, wie viele Minen auf den acht Feldern ringsum liegen, auch diagonal. Die 2 berührt beide gezeigten Minen, ein leeres Feld keine.
lesson-numbers-2 = Die oberste 2 berührt nur zwei verdeckte Felder, alle anderen sind schon offen. Sie braucht zwei Minen, also liegt auf jedem eine.
lesson-numbers-3 = Die 2 direkt darunter berührt dieselben zwei Minen. Sie ist erfüllt: Sie hat all ihre Minen. Ihr übriges Feld, hier mit Haken, ist also sicher.
lesson-numbers-4 = Finde eine Zahl mit genau so vielen verdeckten Feldern, wie sie Minen braucht, und markiere diese. { $flag }
lesson-numbers-5 = Finde eine erfüllte Zahl und decke ein weiteres Feld auf, das sie berührt. { $open }
lesson-flags = Minen markieren
lesson-flags-1 = Mit einer Flagge merkst du dir, wo eine Mine liegt. Markiere einmal die gezeigte Mine. { $flag }
lesson-flags-2 = Felder mit Flagge zählen mit. Die obere 3 berührt zwei Flaggen und nur ein weiteres verdecktes Feld, also liegt dort ihre dritte Mine.
lesson-flags-3 = Markiere nur, was eine Zahl beweist. Hier sind zwei Minen zu finden.
lesson-safe-tiles = Sichere Felder finden
lesson-safe-tiles-1 = Eine Mine kann mehrere Zahlen erfüllen. Jede 1 hier berührt die Flagge, also sind all ihre übrigen Felder sicher.
lesson-safe-tiles-2 = Sieh dir jede Zahl an, die eine Flagge berührt. Ist sie erfüllt, decke ihre übrigen Felder auf.
lesson-safe-tiles-3 = Diesmal ohne Flaggen. Finde erst eine Mine, dann eine Zahl, die damit erfüllt ist. Decke ein sicheres Feld auf.
lesson-chords = Chorden
lesson-chords-1 = Hat eine Zahl all ihre Flaggen, deckt ein Chord den Rest ringsum auf. Probiere es an der oberen 2. { $chord }
lesson-chords-2 = Chorde die erfüllten Zahlen, um die sicheren Felder aufzudecken. Vorsicht: Im echten Spiel kann ein Chord neben einer falschen Flagge eine Mine treffen.
lesson-chords-3 = Markiere die Mine am Knick und chorde dann die Einsen daneben. Mach weiter, bis das Spielfeld gelöst ist.
lesson-chords-4 = Jetzt ein größeres Spielfeld. Markiere, chorde und lies jede neue Zahl, sobald sie erscheint.

chapter-patterns = Grundmuster
lesson-one-one = Das 1-1-Muster
lesson-one-one-1 = Eine gerade Reihe verdeckter Felder heißt Wand. Die 1 am linken Rand berührt zwei Felder der Wand. Eines ist eine Mine, aber welches?
lesson-one-one-2 = So oder so berührt auch die nächste 1 diese Mine und ist erfüllt. Ihr drittes Feld ist also sicher. Das ist das 1-1-Muster.
lesson-one-one-3 = Finde eine 1 mit nur zwei verdeckten Feldern und eine 1 daneben. Decke das dritte Feld der zweiten 1 auf.
lesson-one-one-4 = Das Muster muss nicht am Rand beginnen. Jede 1 mit nur zwei verdeckten Feldern eignet sich.
lesson-one-one-5 = Wende das Muster von beiden Enden her an. Decke alle Felder auf, die laut diesen Zahlen sicher sind.
lesson-one-two = Das 1-2-Muster
lesson-one-two-1 = An dieser Wand teilen sich die linke 1 und die 2 daneben zwei Felder. Nur eines kann eine Mine sein, also ist das dritte Feld der 2 eine Mine.
lesson-one-two-2 = Sieh dir die 2 und die 1 in der Mitte an. Jenseits der 2 liegt eine Mine. Ihre zweite Mine muss die 1 erfüllen, also ist das Feld jenseits der 1 sicher.
lesson-one-two-3 = Finde eine 1 und eine 2 an derselben geraden Wand. Decke das Feld jenseits der 1 auf.
lesson-one-two-4 = Markiere jetzt die Mine jenseits der 2.
lesson-one-two-one = Das 1-2-1-Muster
lesson-one-two-one-1 = Die mittleren drei Zahlen sind ein 1-2-1: zwei 1-2-Muster. Jedes ergibt eine Mine jenseits der 2, also liegt vor beiden Einsen je eine Mine.
lesson-one-two-one-2 = Diese zwei Minen erfüllen alle drei Zahlen. Das Feld vor der 2 ist sicher, ebenso die Felder jenseits der beiden Enden.
lesson-one-two-one-3 = Finde das 1-2-1 und markiere seine zwei Minen.
lesson-one-two-two-one = Das 1-2-2-1-Muster
lesson-one-two-two-one-1 = Ein 1-2-2-1 an einer Wand besteht aus zwei 1-2-Mustern, Rücken an Rücken. Sie ergeben eine Mine vor jeder 2.
lesson-one-two-two-one-2 = Diese Minen erfüllen alle vier Zahlen, also sind deren übrige Felder sicher.

chapter-reduction = Reduzieren
lesson-reduce = Flaggen abziehen
lesson-reduce-1 = Die 3 berührt zwei Flaggen, braucht also nur noch eine Mine. Lies sie als 1. Bekannte Minen abzuziehen, nennt man Reduzieren.
lesson-reduce-2 = Die 4 berührt drei Flaggen und wird so zur 1. Sie hat nur ein weiteres verdecktes Feld, und das muss eine Mine sein.
lesson-reduce-3 = Reduziere jede Zahl um ihre Flaggen. Markiere dann die Mine, die noch fehlt.
lesson-reduce-4 = Eine Zahl, die sich auf 0 reduziert, ist erfüllt. Decke alle sicheren Felder auf.
lesson-reduced-one-one = 1-1 reduziert
lesson-reduced-one-one-1 = Hinter Flaggen verstecken sich Muster. Die 2 direkt unter den Flaggen berührt eine davon. Ziehst du diese Mine ab, ist sie eine 1.
lesson-reduced-one-one-2 = Mit der 1 darunter ergibt das ein 1-1. Die Mine der untersten 1 erfüllt auch die 2, also ist das dritte Feld der 2 sicher.
lesson-reduced-one-one-3 = Ziehe die Flaggen von den Zahlen ab und suche ein 1-1. Decke das sichere Feld auf.
lesson-reduced-one-two = 1-2 reduziert
lesson-reduced-one-two-1 = Die 3 und die 2 darunter berühren je eine Flagge. Ziehst du diese Minen ab, bleiben eine 2 und eine 1 an einer Wand.
lesson-reduced-one-two-2 = Sie wirken also wie ein 1-2: Das Feld jenseits der 3 ist eine Mine, das Feld jenseits der 2 ist sicher.
lesson-reduced-one-two-3 = Reduziere die Zahlen und finde das 1-2. Decke das sichere Feld auf.
lesson-reduced-one-two-one = 1-2-1 reduziert
lesson-reduced-one-two-one-1 = An der Wand steht 2-2-2, aber jede äußere 2 berührt eine Flagge. Ziehst du diese Minen ab, bleibt ein 1-2-1.
lesson-reduced-one-two-one-2 = Wie bei jedem 1-2-1 liegen die Minen vor den beiden äußeren Zahlen, und die anderen drei Felder sind sicher.
lesson-reduced-one-two-one-3 = Reduziere die Zahlen, finde das 1-2-1 und markiere seine Minen.
lesson-reduced-one-two-two-one = 1-2-2-1 reduziert
lesson-reduced-one-two-two-one-1 = An der Wand stehen vier Zweien, aber die beiden äußeren berühren je eine Flagge. Ziehst du diese Minen ab, bleibt ein 1-2-2-1.
lesson-reduced-one-two-two-one-2 = Die Minen liegen also vor den beiden mittleren, und der Rest der Wand ist sicher.
lesson-reduced-one-two-two-one-3 = Reduziere die Zahlen, finde das 1-2-2-1 und markiere seine Minen.

chapter-shapes = Ecken, Löcher und Ketten
lesson-corners = Um die Ecke
lesson-corners-1 = Wo die Wand abknickt, berührt eine Zahl fünf Felder. Zwei davon teilt sie mit der unteren 1. Dort liegt deren Mine, also sind die anderen drei sicher.
lesson-corners-2 = Jetzt steht eine 4 am Knick. Die 1 darunter erlaubt nur eine Mine auf den zwei gemeinsamen Feldern, also hat die 4 auf ihren anderen drei Feldern Minen.
lesson-corners-3 = Vergleiche die Zahl am Knick mit den Zahlen daneben. Decke ein sicheres Feld auf.
lesson-corners-4 = Ziehe erst die Flaggen ab und sieh dir dann den Knick an. Decke alle sicheren Felder auf.
lesson-holes = Ein Loch in der Wand
lesson-holes-1 = Ein Loch ist ein aufgedecktes Feld mitten in einer Wand. Die 1 direkt unter diesem Loch hat ihre Mine links oder rechts vom Loch.
lesson-holes-2 = So oder so erfüllt diese Mine die 1 im Loch. Alle drei Felder hinter dem Loch sind also sicher.
lesson-holes-3 = Finde das Loch und decke die Felder dahinter auf.
lesson-holes-4 = Das klappt immer, wenn beide Zahlen nach Abzug ihrer Flaggen gleich viele Minen brauchen. Decke die sicheren Felder auf.
lesson-overlaps = Zwei beliebige Zahlen
lesson-overlaps-1 = Zahlen mit gemeinsamen Feldern lassen sich immer vergleichen. Beide Felder der obersten 1 berühren die einzelne 1, also sind deren übrige Felder sicher.
lesson-overlaps-2 = Die 4 teilt zwei Felder mit der obersten 1, dort liegt also nur eine ihrer Minen. Ihre anderen drei Felder müssen alle Minen sein.
lesson-overlaps-3 = Finde eine Zahl, deren verdeckte Felder alle an die einzelne 1 grenzen. Decke ein sicheres Feld auf.
lesson-chains = Ketten
lesson-chains-1 = Ein Muster kann das nächste vorbereiten: eine Kette. Die 1 rechts und die 2 daneben beweisen eine Mine, aber noch kein sicheres Feld.
lesson-chains-2 = Die untere 1 und die 2 darüber beweisen noch eine. Zusammen erfüllen beide Minen die 2 am Knick, also sind deren übrige Felder sicher.
lesson-chains-3 = Markiere, was ein Zahlenpaar beweist, und sieh dann noch einmal hin. Decke ein sicheres Feld auf.

chapter-supposing = Annahmen
lesson-suppose-mine = Angenommen: eine Mine
lesson-suppose-mine-1 = Passt kein Muster, teste ein Feld im Kopf. Nimm an, das Feld schräg rechts unter der 2 ist eine Mine.
lesson-suppose-mine-2 = Jede 1 braucht trotzdem eine eigene Mine, und beide würden die 2 berühren. Das macht drei: zu viele. Also ist das Feld sicher.
lesson-suppose-mine-3 = Nimm an, ein Feld ist eine Mine, und folge den Zahlen. Hat eine am Ende zu viele oder zu wenige Minen, decke dieses Feld auf.
lesson-suppose-safe = Angenommen: sicher
lesson-suppose-safe-1 = Du kannst auch annehmen, dass ein Feld sicher ist. Probiere es mit dem Feld schräg rechts unter der 3.
lesson-suppose-safe-2 = Die übrigen Felder der 3 berühren alle eine 1, und die beiden Einsen erlauben nur zwei Minen: zu wenige. Also ist das Feld eine Mine.
lesson-suppose-safe-3 = Auf welches Feld kann die 3 nicht verzichten? Markiere es.
lesson-suppose-safe-4 = Nimm das eine oder das andere an und decke ein eindeutig sicheres Feld auf.

chapter-counting = Minen zählen
lesson-last-mines = Die letzten Minen
lesson-last-mines-1 = Der Zähler zeigt die übrigen Minen: die Gesamtzahl minus deine Flaggen. Hier steht er auf 0, also sind selbst Felder sicher, die keine Zahl berühren.
lesson-last-mines-2 = Eine Mine ist übrig, und die unterste 1 braucht sie auf einem ihrer zwei verdeckten Felder. Also ist jedes andere Feld sicher.
lesson-last-mines-3 = Sieh auf den Zähler. Wo muss die letzte Mine liegen? Decke ein Feld auf, auf dem sie nicht liegen kann.
lesson-add-up = Gruppen addieren
lesson-add-up-1 = Die beiden Einsen teilen kein verdecktes Feld, brauchen also zwei verschiedene Minen. Nur zwei sind übrig, also sind alle anderen Felder sicher.
lesson-add-up-2 = Addiere die Minen, die getrennte Zahlen brauchen, und vergleiche mit dem Zähler. Decke ein sicheres Feld auf.
lesson-few-or-many = Wenige Minen oder viele?
lesson-few-or-many-1 = Eine Mine kann all diese Zahlen erfüllen, oder zwei teilen sich die Arbeit. Der Zähler steht auf 1, also liegt sie auf dem gezeigten Feld.
lesson-few-or-many-2 = Dieselben Zahlen, aber drei Minen sind übrig. Jetzt müssen zwei an den Zahlen liegen, und die dritte liegt in der Ecke.
lesson-few-or-many-3 = Überlege, wie sich die Zahlen erfüllen lassen, und nimm die Variante, die zum Zähler passt. Decke ein sicheres Feld auf.

chapter-guessing = Raten
lesson-last-resort = Erst zuletzt raten
lesson-last-resort-1 = Manche Spielfelder zwingen zum Raten, viele nur scheinbar. Versuche es erst mit Mustern, Annahmen und dem Zähler. Hier sind die Felder mit Haken sicher.
lesson-last-resort-2 = Hier steht nichts fest: Die letzte Mine der 3 kann auf jedem ihrer drei Felder ohne Flagge liegen. Erst jetzt ist Raten richtig.
lesson-last-resort-3 = Musst du hier raten? Nein. Finde ein sicheres Feld.
lesson-last-resort-4 = Diesmal ist kein Feld sicher. Die 4 braucht zwei Minen auf nur drei Feldern, also rate lieber woanders.
lesson-best-odds = Wo du raten solltest
lesson-best-odds-1 = Vergleiche die Risiken. Die 3 braucht eine Mine auf drei Feldern: je 33 %. Die anderen zwei Minen verteilen sich auf neun Felder: je 22 %.
lesson-best-odds-2 = Die Zweien teilen sich eine Mine, oder jede hat ihre eigene. Weniger Minen sind meist wahrscheinlicher: Direkt rechts neben jeder Flagge ist das Risiko 8 %.
lesson-best-odds-3 = Wähle ein Feld mit dem kleinsten Risiko. Bei Gleichstand ist eine Ecke gut: Mit nur drei Nachbarn ist sie öfter leer.
lesson-fifty-fifty = Das echte 50/50
lesson-fifty-fifty-1 = Eine Mine, zwei Felder, und keine Zahl kann sie je unterscheiden. Das ist ein echtes 50/50: Selbst Profis verlieren jedes zweite.
lesson-fifty-fifty-2 = Jede 1 hier hat eine Mine auf zwei Feldern, doch das sind keine echten 50/50. Felder in der Nähe können sie klären, also spiele erst weiter.
lesson-fifty-fifty-3 = Rate bei einem echten 50/50 sofort: Warten hilft nicht, und eine Niederlage kostet so weniger Zeit. Wähle eines der beiden Felder.
lesson-fifty-fifty-4 = Die 3 braucht zwei Minen auf den drei Feldern hinter ihr: je 67 %. Besser als 50/50 geht es hier nicht.

chapter-efficiency = Weniger Klicks
lesson-fewer-clicks = Chords ausnutzen
lesson-fewer-clicks-1 = Aufdecken, Flagge und Chord kosten je einen Klick. Für die Felder mit Haken deckst du dreimal auf, oder du brauchst nur eine Flagge und einen Chord.
lesson-fewer-clicks-2 = Eine Flagge lässt sich mehrfach nutzen. Ein weiterer Chord, auf der 1 über der Flagge, deckt die letzten beiden sicheren Felder auf.
lesson-fewer-clicks-3 = Löse das Spielfeld mit drei Klicks: einer Flagge und zwei Chords.
lesson-fewer-clicks-4 = Löse es mit vier Klicks. Wähle die Chords, die am meisten aufdecken.
lesson-flags-that-pay = Flaggen, die sich lohnen
lesson-flags-that-pay-1 = Eine Flagge lohnt sich nur, wenn du damit chordest. Markiere nur die Mine oben rechts, dann deckt ein Chord alle vier Felder mit Haken auf.
lesson-flags-that-pay-2 = Löse das Spielfeld mit zwei Klicks. Nur eine Mine ist eine Flagge wert.
lesson-flags-that-pay-3 = Löse es mit drei Klicks.
lesson-flags-that-pay-4 = Löse es mit vier Klicks.
lesson-no-flags = Ohne Flaggen spielen
lesson-no-flags-1 = Zum Gewinnen brauchst du nie eine Flagge. Behalte diese zwei Minen im Kopf, dann kostet das Feld dazwischen nur einen Klick.
lesson-no-flags-2 = Ein leeres Feld deckt gratis alles ringsum auf. Beginne also mit sicheren Feldern abseits der Minen: Probiere das mit dem Haken.
lesson-no-flags-3 = Löse das Spielfeld mit drei Klicks, ohne Flaggen.
lesson-no-flags-4 = Löse es mit zwei Klicks. Suche ein sicheres Feld, das leer sein könnte.
lesson-no-flags-5 = Zum Schluss: drei Klicks. Dann bist du bereit für die Stufe „Profis“.
chapter-other-shapes = Andere Formen
lesson-hex = Sechsecke
lesson-hex-1 = Eine Zahl zählt die Minen auf den sechs Feldern, die sie berührt: zwei oben, zwei daneben, zwei unten. Hier sind alle sechs Minen.
lesson-hex-2 = Finde eine Zahl mit genau so vielen verdeckten Feldern, wie sie Minen braucht. Markiere beide Minen.
lesson-knight = Springer
lesson-knight-1 = Eine Zahl zählt die acht Felder, die ein Springer im Schach erreicht: zwei Schritte geradeaus, einer zur Seite. Hier sind alle acht Minen.
lesson-knight-2 = Felder, die eine Zahl berührt, zählen nicht. Folge den Zügen des Springers und markiere beide Minen.
lesson-cross = Kreuz
lesson-cross-1 = Eine Zahl zählt die Felder ein oder zwei Schritte nach oben, unten, links und rechts. Hier sind alle acht Minen.
lesson-cross-2 = Diagonalen zählen nicht. Schau in Zeile und Spalte zwei Schritte weit und markiere beide Minen.
lesson-wrap = Randlos
lesson-wrap-1 = Der linke Rand schließt an den rechten an, der obere an den unteren. Die 8 in der Ecke berührt also alle acht gezeigten Minen.
lesson-wrap-2 = Der blasse Ring zeigt die Felder jenseits des Rands. Zähle sie mit und markiere beide Minen.
lesson-other-shapes-3 = Zeige auf eine Zahl oder lass den Finger darauf, um ihre Felder zu sehen. Finde eine, die die Flagge erfüllt, und decke ein weiteres ihrer Felder auf.
lesson-other-shapes-4 = Löse nun das Spielfeld. Finde erst die Minen, dann die Zahlen, die sie erfüllen.

## The pencil

take-pencil = Mit dem Stift zeichnen
put-pencil-down = Stift weglegen
pencil-in-hand = Der Stift ist in der Hand.
pencil-put-down = Der Stift ist weggelegt.
pencil-mine = Mine auf Probe
pencil-safe = Sicheres Feld auf Probe
pencil-line = Freie Linie
pencil-color = Farbe { $number }
pencil-clear = Alles wegradieren
pencil-full = Kein Platz für weitere Linien. Nimm einige zurück oder radiere sie weg.

## Puzzles: the ways in

puzzles = Rätsel
puzzles-campaign = Kampagne
puzzles-endless = Endlos
puzzles-own = Eigene
puzzle-numbered = Rätsel { $number }
daily-puzzle = Logikrätsel des Tages
puzzle-size = Größe
make-puzzle = Rätsel erzeugen
making-puzzle = Erzeuge ein Rätsel …
puzzle-not-found = Kein passendes Rätsel gefunden. Versuche es größer oder mit einer anderen Stufe.
grade-extreme = Extrem
needs-a-guess = Nur mit Raten
puzzle-grade-easy-detail = Ein Hinweis auf einmal genügt.
puzzle-grade-medium-detail = Manche Schritte brauchen zwei Hinweise zugleich.
puzzle-grade-hard-detail = Manche Schritte brauchen drei Hinweise oder mehr.
puzzle-grade-extreme-detail = Viele Schritte brauchen drei Hinweise, einer fünf.
medal-solved = Gelöst
medal-perfect = Perfekt
idea-number = Zahlen
idea-unknown = Fragezeichen
idea-liar = Lügner
idea-heavy = Gewichtet
idea-wide = Weit
idea-line = Linien
idea-area = Bereiche
idea-runs = Ketten
new-puzzle = Neues Rätsel
puzzle-untitled = Ohne Titel
puzzle-draft = Entwurf
puzzle-by = Von { $author }
no-own-puzzles = Erstelle ein Rätsel oder öffne eines: aus diesem Spiel, Hexcells oder Tametsi.
puzzles-shelved = Alle { $count } Rätsel stehen jetzt unter „Rätsel“ bei „Eigene“.
delete-puzzle-question = Dieses Rätsel löschen?

## Puzzles: the campaign. A lesson has to fit four short lines.

chapter-on-its-way = Kapitel wird geladen …
chapter-missing = Das Kapitel konnte nicht geladen werden. Prüfe die Verbindung.
chapter-outlines = Umrisse
chapter-outlines-lesson = Decke alle sicheren Felder auf, aber erst, wenn die Hinweise es beweisen. Eine Zahl zählt die Minen ringsum, und auch der Zähler ist ein Hinweis.
chapter-unknowns = Fragezeichen
chapter-unknowns-lesson = Ein Feld mit ? ist sicher, verrät aber nichts. Hilf dir mit den anderen Hinweisen.
chapter-lines = Linien
chapter-lines-lesson = Eine Zahl neben den Feldern zählt die Minen in Pfeilrichtung, auch über Lücken hinweg. Zeige auf sie, um ihre Felder zu sehen.
chapter-areas = Bereiche
chapter-areas-lesson = Felder mit gleichem Muster bilden einen Bereich. Seine Schaltfläche zeigt, wie viele Minen dort noch fehlen.
chapter-hexagons = Sechsecke
chapter-hexagons-lesson = Ein Sechseck hat sechs Nachbarn, und Linien laufen in drei Richtungen.
chapter-runs = Ketten
chapter-runs-lesson = {"{3}"} heißt: Die 3 Minen liegen zusammen, in einer lückenlosen Kette. -3- heißt: Sie tun es nicht.
chapter-wide = Weite Hinweise
chapter-wide-lesson = Eine Zahl im Ring ist selbst eine Mine. Sie zählt die anderen Minen bis zu zwei Schritte entfernt. Setze Flaggen auf Minen, um mehr solche Zahlen zu finden.
chapter-liars = Lügner
chapter-liars-lesson = Eine Zahl mit ± liegt um genau eins daneben: 3± hat 2 oder 4 Minen, niemals 3.
chapter-heavy = Schwere Felder
chapter-heavy-lesson = Eine Zahl über zwei Punkten ist schwer. Für sie zählt eine Mine auf einem getönten Feld doppelt.
chapter-reaches = Andere Reichweiten
chapter-reaches-lesson = Hier kann eine Zahl Springerzüge, ein Kreuz oder über den Rand hinaus zählen. Zeige auf eine, um ihre Felder zu sehen.
chapter-finale = Finale
chapter-finale-lesson = Hier kommen alle Arten von Hinweisen zusammen. Zeige auf einen, um seine Regel zu sehen.

## Puzzles: playing

puzzle-task = Decke jedes sichere Feld auf, sobald die Hinweise es beweisen. Zeige auf einen Hinweis, um seine Felder zu sehen.
puzzle-rules = Decke alle sicheren Felder auf. { $open } { $flag } Ein Zug, den die Hinweise nicht beweisen, wird nicht ausgeführt und zählt als Fehler.
puzzle-needs-guess = Logik allein löst dieses Rätsel nicht. Wo sich nichts beweisen lässt, darfst du raten.
puzzle-must-guess = Hier lässt sich nichts beweisen, also darfst du raten.
puzzle-options = Dieses Rätsel
puzzle-clock = Uhr anzeigen
start-afresh = Neu beginnen
edit-a-copy = Kopie bearbeiten
save-puzzle = Als Datei speichern
mistakes = Fehler
hints-taken = Tipps
puzzle-solved = Gelöst!
puzzle-perfect = Perfekt!
puzzle-perfect-detail = Ohne Fehler und ohne Tipp.
unproven-safe = Die Hinweise beweisen nicht, dass dieses Feld sicher ist.
unproven-mine = Die Hinweise beweisen nicht, dass dieses Feld eine Mine ist.
refuted-safe = Diese Verteilung passt zu allen Hinweisen und hat eine Mine auf dem umrahmten Feld.
refuted-mine = Diese Verteilung passt zu allen Hinweisen, und das umrahmte Feld ist dabei sicher.
guess-not-safe = Pech: Das Feld war eine Mine.
guess-not-mine = Pech: Das Feld war sicher.

## Puzzles: what a clue means. $mines is as count-of-mines gives it.

clue-number = Rund um dieses Feld: { $mines }.
clue-liar = Diese Zahl liegt um eins daneben. Minen ringsum: { $fewer } oder { $more }.
clue-liar-zero = Diese Zahl liegt um eins daneben, also berührt sie 1 Mine.
clue-heavy = Die Minen um dieses Feld ergeben { $count }. Eine auf einem getönten Feld zählt doppelt.
clue-wide = Bis zu zwei Schritte um diese Mine, ohne sie selbst: { $mines }.
clue-line = Auf dieser Linie: { $mines }.
clue-area = In Bereich { $area }: { $mines }.
clue-together = Sie liegen zusammen, in einer lückenlosen Kette.
clue-apart = Sie liegen getrennt, nicht in einer einzigen Kette.
area-left = Noch zu finden: { $count }.
face-hole = kein Feld
face-clue = aufgedeckt, mit Hinweis
face-no-clue = aufgedeckt, ohne Hinweis
face-shaded = getönt

## Puzzles: the steps of a proof. $clue and $other are number-boxed, number-circled, number-at, or
## one of the three names below.

name-of-total = Gesamtzahl
name-of-area = Zahl von Bereich { $area }
name-of-line = { $number } der Linie von { $from } bis { $to }
proof-full = Die { $clue } hat alle ihre Minen, also sind ihre übrigen Felder sicher.
proof-needs-all = Die { $clue } braucht noch { $needs ->
        [one] { $needs } Mine
       *[other] { $needs } Minen
    }. Dafür muss auf jedem ihrer übrigen Felder eine liegen.
proof-liar-full = Die { $clue } liegt um eins daneben, hat also höchstens { $truth ->
        [one] { $truth } Mine
       *[other] { $truth } Minen
    }. So viele hat sie schon, also sind ihre übrigen Felder sicher.
proof-liar-needs-all = Die { $clue } liegt um eins daneben, hat also mindestens { $truth ->
        [one] { $truth } Mine
       *[other] { $truth } Minen
    }. Dafür muss auf jedem ihrer übrigen Felder eine liegen.
proof-liar-last-tile = Die { $clue } muss um genau eins danebenliegen. Das entscheidet ihr letztes Feld.
proof-weights = Die { $clue } braucht noch { $needs }, und eine getönte Mine zählt 2. Wie man das auch erreicht, die markierten Felder bleiben gleich.
proof-together = Die Minen der { $clue } bilden eine lückenlose Kette. Bei jeder passenden Kette bleiben die markierten Felder gleich.
proof-apart = Die Minen der { $clue } dürfen nicht eine einzige Kette bilden. Wie man sie auch trennt, die markierten Felder bleiben gleich.
proof-overlap-safe = Die { $other } braucht noch { $needs ->
        [one] { $needs } Mine
       *[other] { $needs } Minen
    }, davon mindestens { $shared } auf Feldern der { $clue }. Das erfüllt die { $clue }: Ihre übrigen Felder sind sicher.
proof-overlap-mine = Die { $clue } erlaubt auf den gemeinsamen Feldern höchstens noch { $shared ->
        [one] { $shared } Mine
       *[other] { $shared } Minen
    }. Die { $other } braucht noch { $needs }, also sind ihre übrigen Felder Minen.
proof-overlap-both = Die { $clue } erlaubt auf gemeinsamen Feldern höchstens noch { $shared ->
        [one] { $shared } Mine
       *[other] { $shared } Minen
    }. Die { $other } braucht noch { $needs }: Ihre eigenen Felder sind Minen, die der { $clue } sicher.
proof-sum-safe = Die { $clue } braucht noch { $needs ->
        [one] { $needs } Mine
       *[other] { $needs } Minen
    }. Die anderen markierten Hinweise liegen in ihrem Gebiet und brauchen { $inner }, also ist der Rest ihrer Felder sicher.
proof-sum-mine = Die { $clue } braucht noch { $needs ->
        [one] { $needs } Mine
       *[other] { $needs } Minen
    }. Die anderen markierten Hinweise liegen in ihrem Gebiet und brauchen nur { $inner }, also sind ihre restlichen Felder Minen.
proof-tangled-safe = Mit einer Mine auf dem Feld mit Haken könnten nicht alle markierten Hinweise stimmen.
proof-tangled-mine = Ohne diese Mine könnten nicht alle markierten Hinweise stimmen.
proof-clash-too-many = Dann hat aber die { $clue } zu viele Minen.
proof-clash-too-few = Dann hat aber die { $clue } zu wenige Felder übrig.
proof-clash-liar = Dann würde aber die { $clue } stimmen, und sie muss um eins danebenliegen.
proof-clash-weights = Dann können aber die übrigen Felder die { $clue } nicht ergeben.
proof-clash-not-together = Dann können aber die Minen der { $clue } keine lückenlose Kette bilden.
proof-clash-not-apart = Dann können aber die Minen der { $clue } nur eine einzige Kette bilden.
proof-clash-overlap = Dann braucht aber die { $other } noch { $needs ->
        [one] { $needs } Mine
       *[other] { $needs } Minen
    }, und die { $clue } erlaubt nur { $shared } auf den gemeinsamen Feldern.
proof-clash-sum = Dann braucht aber die { $clue } noch { $needs ->
        [one] { $needs } Mine
       *[other] { $needs } Minen
    }, die anderen markierten Hinweise in ihrem Gebiet jedoch { $inner }. Das geht nicht auf.

## Puzzles: the editor

brush-mine = Mine: legt eine oder entfernt sie.
brush-hole = Loch: entfernt ein Feld oder setzt es wieder ein.
brush-given = Vorgabe: Das Feld ist von Anfang an bekannt.
brush-shade = Tönung: Eine Mine hier zählt für schwere Zahlen doppelt.
brush-unknown = Fragezeichen: Das Feld hat keinen Hinweis.
brush-number = Zahl: zählt die Minen um ein sicheres Feld.
brush-run = Kette: eine Zahl, die „zusammen“ oder „getrennt“ angibt.
brush-liar = Lügner: eins zu viel oder, erneut gedrückt, eins zu wenig.
brush-heavy = Schwere Zahl: zählt getönte Minen doppelt.
brush-wide = Weiter Hinweis, auf einer Mine: zählt zwei Schritte weit.
brush-area = Bereich { $area }: Male seine Felder.
brush-line = Linie { $arrow }: Drücke ein Feld darauf, für eine Kette erneut.
draft-solvable = Mit Logik lösbar. Stufe: { $grade }.
draft-stuck = Logik erreicht die umrahmten Felder nicht.
draft-tangled = Zu verwickelt, um es zu prüfen.
draft-has-no-move = Es bleibt nichts zu lösen.
add-lacking = Fehlende Hinweise ergänzen
remove-spare = Unnötige Hinweise entfernen
nothing-to-mend = Kein Hinweis wurde geändert.
try-puzzle = Testen
shows-total = Gesamtzahl der Minen zeigen
puzzle-title = Titel
puzzle-author = Autor

## Versus

versus = Versus
you = Du
your-friend = Dein Freund
start = Start
your-name = Dein Name
your-name-detail = Er steht in deinen Links und gespeicherten Replays und geht an keinen Server.
leave-name-out = Weglassen
change-name = Namen ändern
name-too-long = Ein Name hat höchstens { $most } Zeichen.
# $feat is such as “Ada: 41.2 s”.
dare-message = Schaffst du das in Minesweeper besser? { $feat }
send-back = Zurücksenden

## Challenges

challenges = Challenges
challenges-detail = Gewinne ein Spiel und drücke „Challenge“. Dein Freund tritt auf demselben Spielfeld gegen dich an und schickt sein Ergebnis zurück.
paste-challenge = Link oder Code einfügen
challenges-waiting = Warten auf dich
challenges-score = Spielstand
won-and-lost = { $won } gewonnen · { $lost } verloren
challenge = Challenge
challenge-detail = Erstelle einen Link, mit dem ein Freund gegen dieses Spiel antritt
challenge-is-yours = Diese Challenge ist deine eigene. Schicke sie einem Freund.
challenge-too-large = Eine Challenge fasst Spielfelder bis 100×100, nicht { $size }.
challenge-not-ended = Eine Challenge braucht ein Spiel, das sicher begonnen und dann gewonnen oder verloren wurde.
mine-after = Mine nach { $number } s
had-help = Mit Hilfe: { $kind }
you-win-by = Du gewinnst mit { $gap } s Vorsprung
they-win-by = { $name } gewinnt mit { $gap } s Vorsprung
dead-heat = Gleichstand
you-win-by-mine = Du gewinnst: { $name } hat eine Mine erwischt
they-win-by-mine = { $name } gewinnt: Du hast eine Mine erwischt
both-hit-mines = Ihr habt beide eine Mine erwischt
not-scored = Nicht gewertet, da mit Hilfe gespielt wurde
where-time-went = Verlorene (+) oder gewonnene (−) Sekunden je Viertel
their-replay = Gegner-Replay

## Duel

duel = Duell
duel-rule = Finde zuerst { $goal } Minen. Bei einer Mine bleibst du am Zug, bei einem sicheren Feld wechselt er.
start-duel = Duell starten
your-duels = Deine Duelle
two-players = Zu zweit
two-players-detail = Spielt abwechselnd an diesem Bildschirm.
strength-easy = Leicht
strength-easy-detail = Der Computer liest jede Zahl einzeln und übersieht manche.
strength-medium = Mittel
strength-medium-detail = Der Computer nimmt immer die wahrscheinlichste Mine.
strength-hard = Schwer
strength-hard-detail = Der Computer wägt auch ab, was ein Fehlgriff verraten würde.
the-game = Computer
circles = Kreise
diamonds = Rauten
duel-turn-you = Du bist am Zug
duel-turn-the-game = Der Computer ist am Zug
duel-turn-circles = Kreise sind am Zug
duel-turn-diamonds = Rauten sind am Zug
duel-won-you = Du gewinnst!
duel-won-the-game = Der Computer gewinnt
duel-won-circles = Kreise gewinnen!
duel-won-diamonds = Rauten gewinnen!
duel-found-mine = { $side }: eine Mine in Zeile { $row }, Spalte { $col }.
duel-missed = { $side }: ein sicheres Feld in Zeile { $row }, Spalte { $col }.
duel-review-mine = Das umrahmte Feld ist eine Mine.
duel-review-miss = Das umrahmte Feld ist sicher. Keine Mine war eindeutig.
duel-review-passed-over = { $count ->
        [one] 1 eindeutige Mine ausgelassen, sie ist eingekreist.
       *[other] { $count } eindeutige Minen ausgelassen, sie sind eingekreist.
    }
duel-next-passed-over = Nächster Zug, der eine Mine ausließ

## Rush

rush = Sprint
rush-rules = Drei Minuten. Decke in jeder Stellung ein eindeutig sicheres Feld auf. { $streak } in Folge bringen { $bonus } s, ein Fehler oder Ratezug kostet { $penalty } s.
new-rush = Neuer Sprint
daily-rush = Tagessprint
daily-rush-detail = Dieselben Stellungen für alle. Dein erster Versuch zählt.
end-rush = Sprint beenden
time-left = Restzeit
rush-points = { $count } gelöst
rush-right = Richtig!
rush-bonus = { $streak } in Folge! +{ $seconds } s
rush-wrong = Das war nicht bewiesen. −{ $seconds } s
rush-best = Dein Rekord: { $score }
rush-new-best = Dein neuer Rekord!
rush-seen-before = Du kanntest diese Stellungen schon, daher bleibt es bei deinem ersten Ergebnis von { $score }.
rush-you-win = Du gewinnst mit { $own }. { $name } hatte { $theirs }.
rush-they-win = { $name } gewinnt { $theirs }:{ $own }
rush-tie = Unentschieden. Du: { $own }. { $name }: { $theirs }.
rush-misses = Fehler
rush-misses-detail = Jeder ist jetzt bei deinen Übungen unter „Lernen“.
miss-guessed = Du hast geraten, bei einem Risiko von { $risk }.
miss-opened-mine = Du hast eine eindeutige Mine gewählt.
miss-flagged-unproven = Du hast ein Feld markiert, das keine Mine sein muss.
miss-flagged-safe = Du hast ein sicheres Feld markiert.
miss-marks = Dein Feld ist umrahmt, das eingekreiste war sicher.

## Analyse

analyse = Analyse
am-i-stuck = Gibt es einen sicheren Zug?
am-i-stuck-detail = Mach einen Screenshot von einem beliebigen Minesweeper und erhalte ein sicheres Feld samt Beweis. Das Bild bleibt auf diesem Gerät.
open-screenshot = Screenshot öffnen
paste-screenshot = Einfügen
draw-it = Von Hand
draw-it-detail = Wähle eine Stufe und übertrage die Zahlen auf ihr Spielfeld.
last-position = Deine letzte Stellung
paste-position-detail = Als Text, Code oder Link
fill-blanks = Bereich mit leeren Feldern füllen
from-to = Gib eine Zahl von { $least } bis { $most } ein.
total-mines-detail = Auch die markierten. Lass es leer, wenn du es nicht weißt.
position-is-cut = Das Spielfeld ragt über das Bild hinaus, daher ist dies nur, was die Zahlen beweisen.
answer-safe = Ja: Dieses Feld ist sicher
answer-guess = Nein: Du musst raten, am besten hier
answer-wrong-flag = Diese Flagge ist falsch: Das Feld ist sicher
answer-none-proven = Die Zahlen allein beweisen kein sicheres Feld
answer-needs-total = Die Gesamtzahl der Minen vielleicht schon. Gib sie unter „Stellung“ an.
answer-needs-rest = Der Rest des Spielfelds vielleicht schon. Nimm es ganz auf.
answer-cleared = Das Spielfeld ist gelöst
answer-cleared-detail = Jedes verdeckte Feld ist eine Mine.

## Screenshots

reading-picture = Bild wird gelesen
your-picture = Dein Bild
check-reading = Stimmt das Spielfeld mit deinem Bild überein? Drücke auf jedes falsche Feld.
what-is-this-tile = Was zeigt dieses Feld?
tiles-alike = Zeile { $row }, Spalte { $col }. { $count ->
        [one] Kein anderes Feld sieht so aus.
       *[other] Deine Antwort gilt für alle { $count }, die so aussehen.
    }
is-whole-board = Das ist das ganze Spielfeld
is-whole-board-detail = Es scheint über das Bild hinauszuragen. Dann wird nur gezeigt, was die Zahlen beweisen.
find-safe-tile = Sicheres Feld finden
picture-no-board = In diesem Bild wurde kein Spielfeld aus Quadraten gefunden. Mach einen Screenshot, der das ganze Spiel zeigt.
picture-finished = Das Spiel in diesem Bild ist vorbei: Seine Minen sind zu sehen.
picture-too-large = Dieses Bild hat mehr als { $millions } Millionen Pixel. Schneide es auf das Spielfeld zu.
picture-damaged = Dieses Bild ist beschädigt oder kein PNG, JPEG, WebP, GIF oder BMP.
picture-only-squares = Ein Screenshot wird als gewöhnliche Quadrate gelesen. Lass --shape und --wrap weg.
picture-doubts = Diese Felder waren nicht eindeutig zu lesen, nach Zeile und Spalte: { $tiles }. Öffne das Bild im Fenster, um sie zu korrigieren.
