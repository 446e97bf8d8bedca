//! The sizes and mine counts that make a playable board.

use std::str::FromStr;

use super::{Shape, ShapeKind, Size};

/// A playable size with its number of mines: at least one mine, and at least one safe tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardSpec {
    size: Size,
    mines: u32,
}

impl BoardSpec {
    /// The Beginner board that the world rankings use: 8x8 tiles with 10 mines.
    pub const SMALL_BEGINNER: Self = Self { size: Size::unchecked(8, 8), mines: 10 };
    /// The fewest columns or rows that a playable board has.
    pub const MIN_SIDE: u16 = 2;

    /// Checks that a size and an amount of mines make a playable board.
    pub fn new(width: u64, height: u64, mines: MineAmount) -> Result<Self, SpecError> {
        let size = Size::at_least(Self::MIN_SIDE, width, height)?;
        let mines = mines.on(size);
        let max = size.tiles() as u32 - 1;
        match u32::try_from(mines) {
            Ok(mines) if (1..=max).contains(&mines) => Ok(Self { size, mines }),
            _ => Err(SpecError::Mines { mines, size, max }),
        }
    }

    /// The same columns, rows and mines in another shape, if that can wrap at this size or need not.
    pub fn with_shape(self, shape: Shape) -> Result<Self, SpecError> {
        Ok(Self { size: self.size.with_shape(shape)?, ..self })
    }

    /// The same mines on the nearest size that has another shape.
    pub fn nearest_with_shape(self, shape: Shape) -> Self {
        Self { size: self.size.nearest_with_shape(shape), ..self }
    }

    /// The board's columns and rows, and their shape.
    #[inline]
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    #[inline]
    pub const fn mines(self) -> u32 {
        self.mines
    }

    /// The level that has this size and count on this shape, if one does.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.spec_on(self.size.shape()) == self)
    }
}

/// One of the standard boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// 9x9 tiles with 10 mines.
    #[default]
    Beginner,
    /// 16x16 tiles with 40 mines.
    Intermediate,
    /// 30x16 tiles with 99 mines.
    Expert,
    /// 30x20 tiles with 130 mines.
    Evil,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Intermediate, Self::Expert, Self::Evil];

    /// The level's size and number of mines, on plain squares.
    pub const fn spec(self) -> BoardSpec {
        let (width, height, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
            Self::Evil => (30, 20, 130),
        };
        BoardSpec { size: Size::unchecked(width, height), mines }
    }

    /// The level on a shape. Its mines are so many that the solver wins about as often as on
    /// plain squares.
    pub fn spec_on(self, shape: Shape) -> BoardSpec {
        let mines = match (shape.kind, shape.wraps) {
            (ShapeKind::Square, false) => [10, 40, 99, 130],
            (ShapeKind::Square, true) => [10, 60, 130, 165],
            (ShapeKind::Hex, false) => [12, 43, 102, 130],
            (ShapeKind::Hex, true) => [19, 59, 125, 156],
            (ShapeKind::Knight, false) => [15, 53, 134, 173],
            (ShapeKind::Knight, true) => [14, 55, 141, 187],
            (ShapeKind::Cross, false) => [17, 64, 152, 194],
            (ShapeKind::Cross, true) => [16, 64, 167, 212],
        };
        BoardSpec { size: self.spec().size.nearest_with_shape(shape), mines: mines[self as usize] }
    }

    /// The level's name in flags, URLs and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
            Self::Evil => "evil",
        }
    }
}

/// How many mines a player asks for: `99`, or a share of the tiles such as `20.6%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MineAmount {
    /// So many mines, whatever the size.
    Count(u64),
    /// A share in billionths of a percent. It is decimal, so that a half rounds as exactly a half.
    NanoPercent(u64),
}

impl MineAmount {
    const DECIMALS: usize = 9;
    const PERCENT: u64 = 10u64.pow(Self::DECIMALS as u32);

    /// The number of mines on a board of `size`. Halves round up.
    pub fn on(self, size: Size) -> u64 {
        match self {
            Self::Count(mines) => mines,
            Self::NanoPercent(share) => {
                let whole = u128::from(100 * Self::PERCENT);
                ((u128::from(share) * size.tiles() as u128 + whole / 2) / whole) as u64
            }
        }
    }

    fn percentage(number: &str) -> Option<Self> {
        let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
        let digits = format!("{whole}{fraction}");
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let scaled = format!("{whole}{fraction:0<places$.places$}", places = Self::DECIMALS);
        scaled.parse().ok().map(Self::NanoPercent)
    }
}

impl FromStr for MineAmount {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        match text.trim().strip_suffix('%') {
            Some(number) => Self::percentage(number.trim_end()),
            None => text.trim().parse().ok().map(Self::Count),
        }
        .ok_or_else(|| SpecError::NotAMineAmount(text.to_owned()))
    }
}

/// Why a size or an amount of mines makes no playable board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    /// The board has too few columns or too many.
    #[error("the width must be {min} to {max}, not {width}", max = Size::MAX_SIDE)]
    Width {
        /// The number of columns that was asked for.
        width: u64,
        /// The fewest that are allowed.
        min: u16,
    },
    /// The board has too few rows or too many.
    #[error("the height must be {min} to {max}, not {height}", max = Size::MAX_SIDE)]
    Height {
        /// The number of rows that was asked for.
        height: u64,
        /// The fewest that are allowed.
        min: u16,
    },
    /// The board is too small to wrap, or has an odd number of rows of hexagons.
    #[error("a {size} board cannot wrap; the nearest size that can is {nearest}")]
    CannotWrap {
        /// The size that was asked for.
        size: Size,
        /// The nearest size that can wrap.
        nearest: Size,
    },
    /// The board would have no mine, or no safe tile.
    #[error("a {size} board holds 1 to {max} mines, not {mines}")]
    Mines {
        /// The number of mines that was asked for.
        mines: u64,
        /// The size of the board.
        size: Size,
        /// The most mines that the board holds.
        max: u32,
    },
    /// This text is neither a number nor a percentage.
    #[error("{0:?} is neither a number of mines nor a percentage")]
    NotAMineAmount(String),
}
