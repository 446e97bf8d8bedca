//! The pictures and sounds that a theme supplies.

use minesweeper_core::rules::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Art {
    Covered,
    Pressed,
    Open,
    /// From 1 to 8.
    Number(u8),
    Flag,
    MineMark,
    Question,
    Mine,
    Exploded,
    WrongFlag,
}

impl Art {
    pub(crate) const ALL: [Self; 17] = [
        Self::Covered,
        Self::Pressed,
        Self::Open,
        Self::Number(1),
        Self::Number(2),
        Self::Number(3),
        Self::Number(4),
        Self::Number(5),
        Self::Number(6),
        Self::Number(7),
        Self::Number(8),
        Self::Flag,
        Self::MineMark,
        Self::Question,
        Self::Mine,
        Self::Exploded,
        Self::WrongFlag,
    ];

    /// Its place in [`Self::ALL`].
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Covered => 0,
            Self::Pressed => 1,
            Self::Open => 2,
            Self::Number(mines) => 2 + mines as usize,
            Self::Flag => 11,
            Self::MineMark => 12,
            Self::Question => 13,
            Self::Mine => 14,
            Self::Exploded => 15,
            Self::WrongFlag => 16,
        }
    }

    /// The whole tile that it is drawn over, unless it is one itself.
    pub(super) const fn base(self) -> Option<Self> {
        match self {
            Self::Covered | Self::Pressed | Self::Open | Self::Exploded => None,
            Self::Number(_) | Self::Mine => Some(Self::Open),
            Self::Flag | Self::MineMark | Self::Question | Self::WrongFlag => Some(Self::Covered),
        }
    }

    const fn key(self) -> &'static str {
        match self {
            Self::Covered => "covered",
            Self::Pressed => "pressed",
            Self::Open => "open",
            Self::Number(mines) => ["1", "2", "3", "4", "5", "6", "7", "8"][mines as usize - 1],
            Self::Flag => "flag",
            Self::MineMark => "mine_mark",
            Self::Question => "question",
            Self::Mine => "mine",
            Self::Exploded => "exploded",
            Self::WrongFlag => "wrong_flag",
        }
    }
}

impl From<Face> for Art {
    fn from(face: Face) -> Self {
        match face {
            Face::Covered => Self::Covered,
            Face::Open(0) => Self::Open,
            Face::Open(mines) => Self::Number(mines),
            Face::Flag => Self::Flag,
            Face::MineMark => Self::MineMark,
            Face::Question => Self::Question,
            Face::Exploded => Self::Exploded,
            Face::Mine => Self::Mine,
            Face::WrongMark => Self::WrongFlag,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sound {
    Reveal,
    Cascade,
    Mark,
    Unmark,
    Chord,
    Hint,
    Loss,
    Win,
}

impl Sound {
    pub(crate) const ALL: [Self; 8] = [
        Self::Reveal,
        Self::Cascade,
        Self::Mark,
        Self::Unmark,
        Self::Chord,
        Self::Hint,
        Self::Loss,
        Self::Win,
    ];

    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Reveal => "reveal",
            Self::Cascade => "cascade",
            Self::Mark => "mark",
            Self::Unmark => "unmark",
            Self::Chord => "chord",
            Self::Hint => "hint",
            Self::Loss => "loss",
            Self::Win => "win",
        }
    }
}

/// A picture of equal cells side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Strip {
    Faces,
    Digits,
}

impl Strip {
    pub(crate) const fn cells(self) -> u32 {
        match self {
            Self::Faces => 5,
            Self::Digits => 11,
        }
    }
}

/// Anything that a manifest can name a file for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Sprite(Art),
    Strip(Strip),
    Sound(Sound),
    Font,
}

impl Part {
    pub(super) fn pictures() -> impl Iterator<Item = Self> + Clone {
        let strips = [Strip::Faces, Strip::Digits].map(Self::Strip);
        Art::ALL.map(Self::Sprite).into_iter().chain(strips)
    }

    pub(super) const fn key(self) -> &'static str {
        match self {
            Self::Sprite(sprite) => sprite.key(),
            Self::Strip(Strip::Faces) => "faces",
            Self::Strip(Strip::Digits) => "digits",
            Self::Sound(sound) => sound.key(),
            Self::Font => "font",
        }
    }
}
