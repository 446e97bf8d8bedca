"""Synthesises two sets of sounds: soft mallets and bells, and an early sound chip."""

import numpy as np

from render import ASSETS, run

RATE = 32000
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz(note):
    return 440 * 2 ** ((SEMITONES[note[0]] - 9) / 12 + int(note[1]) - 4)


def clock(seconds):
    return np.arange(int(seconds * RATE)) / RATE


def faded(wave, attack=0.004, release=0.02):
    """Eases in and out, as a sudden edge is heard as a click."""
    t = np.arange(len(wave)) / RATE
    ramp = np.minimum(1, np.minimum(t / attack, t[::-1] / release))
    return wave * np.sin(ramp * np.pi / 2) ** 2


def phase(note, t, glide):
    """The angle of a note that starts `glide` octaves off and settles."""
    return 2 * np.pi * np.cumsum(hertz(note) * 2 ** (glide * np.exp(-5 * t / t[-1]))) / RATE


def struck(partials):
    """An instrument whose (pitch ratio, level) partials die the sooner the higher they are."""

    def play(note, seconds, glide=0):
        t = clock(seconds)
        angle = phase(note, t, glide)
        ring = lambda ratio: np.sin(ratio * angle) * np.exp(-5 * ratio**0.7 * t / seconds)
        return faded(sum(level * ring(ratio) for ratio, level in partials))

    return play


mallet = struck([(1, 1), (2, 0.18), (4, 0.12)])
bell = struck([(1, 1), (2, 0.35), (3, 0.12), (4.2, 0.05)])


def chip(note, seconds, glide=0):
    """A square wave without its harshest overtones."""
    t = clock(seconds)
    overtones = [n for n in range(1, 12, 2) if n * hertz(note) < 6000]
    wave = sum(np.sin(n * phase(note, t, glide)) / n for n in overtones)
    return faded(wave * (1 - 0.8 * t / seconds), release=0.012)


def rumble(seconds, cutoff, hold=1):
    """Dying noise below `cutoff` hertz. A `hold` of many samples makes it gritty."""
    t = clock(seconds)
    noise = np.repeat(np.random.RandomState(1).uniform(-1, 1, len(t)), hold)[: len(t)]
    pitches = np.fft.rfftfreq(len(t), 1 / RATE)
    passed = pitches / (pitches + 60) / (1 + (pitches / cutoff) ** 2)
    wave = np.fft.irfft(np.fft.rfft(noise) * passed, len(t))
    return faded(wave / np.abs(wave).max() * np.exp(-5 * t / seconds), attack=0.008)


def mix(*entries):
    """Adds up (start in seconds, wave) pairs."""
    waves = [np.pad(wave, (int(start * RATE), 0)) for start, wave in entries]
    length = max(map(len, waves))
    return sum(np.pad(wave, (0, length - len(wave))) for wave in waves)


def tune(instrument, notes, gap, seconds):
    return mix(*((i * gap, instrument(note, seconds)) for i, note in enumerate(notes.split())))


# Each sound's peak, as a share of full scale, and its wave. The most frequent are the quietest.
SOFT = {
    "reveal": (0.22, mallet("G4", 0.13, glide=-0.06)),
    "cascade": (0.28, tune(mallet, "G4 C5 D5 E5 G5 C6", 0.036, 0.24)),
    "mark": (0.26, mix((0, mallet("C4", 0.07, glide=0.5)), (0.03, mallet("E5", 0.13, glide=-0.2)))),
    "unmark": (0.18, mallet("D4", 0.12, glide=0.8)),
    "chord": (0.24, tune(mallet, "E4 G4 C5", 0.014, 0.16)),
    "hint": (0.2, tune(bell, "E5 A5", 0.09, 0.45)),
    "loss": (0.42, mix((0, rumble(0.8, 520)), (0, 0.7 * mallet("A1", 0.7, glide=1.5)),
                       (0.22, 0.2 * tune(mallet, "E4 C4 A3", 0.14, 0.5)))),
    "win": (0.36, mix((0, tune(bell, "C5 E5 G5", 0.1, 0.5)),
                      (0.32, 0.6 * tune(bell, "C4 G4 E5 C6", 0.018, 1.1)))),
}  # fmt: skip
CHIP = {
    "reveal": (0.1, chip("A4", 0.05)),
    "cascade": (0.12, tune(chip, "C4 G4 C5 E5 G5 C6", 0.034, 0.04)),
    "mark": (0.11, tune(chip, "D5 A5", 0.04, 0.05)),
    "unmark": (0.09, tune(chip, "A4 D4", 0.04, 0.05)),
    "chord": (0.11, tune(chip, "E4 A4 E5", 0.024, 0.03)),
    "hint": (0.1, tune(chip, "G5 D5 B5", 0.07, 0.08)),
    "loss": (0.3, mix((0, rumble(0.7, 2400, hold=14)), (0, 0.3 * chip("E2", 0.5, glide=2)))),
    "win": (0.18, mix((0, tune(chip, "G4 C5 E5 G5 E5", 0.09, 0.09)), (0.45, chip("C6", 0.45)),
                      (0.45, 0.6 * chip("C4", 0.45)))),
}  # fmt: skip


def save(path, peak, wave):
    # The silence at each end takes up the codec's ringing.
    wave = np.pad(wave * peak / np.abs(wave).max(), (RATE // 500, RATE // 50))
    path.parent.mkdir(parents=True, exist_ok=True)
    raw = ["--raw", "--raw-chan=1", f"--raw-rate={RATE}"]
    pcm = (wave * 32767).round().astype("<i2").tobytes()
    run("oggenc", "--quiet", *raw, "--quality=3", "--serial=1", "--output", path, "-", stdin=pcm)


def build():
    for theme, sounds in {"dark": SOFT, "classic": CHIP}.items():
        for name, (peak, wave) in sounds.items():
            save(ASSETS / "themes" / theme / "sounds" / f"{name}.ogg", peak, wave)
