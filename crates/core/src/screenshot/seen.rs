//! What a tile shows.

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// The tile is covered, and has no mark or a question mark.
    Covered,
    /// The tile is covered, and has a flag.
    Flag,
    /// The tile is open. A blank one has the number 0.
    Number(u8),
}

impl Seen {
    pub(super) const BLANK: Self = Self::Number(0);

    /// The tile's number, if it is open.
    pub(super) fn clue(self) -> Option<u8> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}
