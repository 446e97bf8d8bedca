//! What the worker is asked, and what it answers.

use std::sync::Arc;

use bevy::prelude::{Event, Message};
use minesweeper_core::formats::MarkedView;
use minesweeper_core::learn::{Entry, Progress};
use minesweeper_core::puzzle::{PuzzleId, SavedPuzzle};
use minesweeper_core::replay::{BoardKey, Day, GameId, Record};
use minesweeper_core::versus::Kept;

use super::{CleanUp, Save, StoredGames};
use crate::platform::{LargeFile, ReplayFiles, Spool};
use crate::settings::Settings;
use crate::text::{Notice, Phrase};

#[derive(Message, Clone, Debug)]
pub(crate) enum Request {
    ChangeSettings {
        from: Box<Settings>,
        to: Box<Settings>,
    },
    /// Takes a game from any other window that shows it, and lets go of the one before.
    Claim(Option<BoardKey>),
    SaveGame(Record),
    /// Moves a game that has ended or is abandoned to the past ones.
    Finish(Record),
    GiveUp(Arc<Save>),
    /// The mines of this day's board have been shown.
    NoteSeen(Day),
    /// Looks for what other copies of the game have stored.
    Refresh,
    LoadReplay(GameId),
    /// Keeps the replay that the race which began under this id is run against.
    KeepGhost(GameId, Arc<Record>),
    LoadGhost(GameId),
    KeepDrawing(MarkedView),
    LoadPuzzles,
    KeepPuzzle(SavedPuzzle),
    /// Keeps a draft's first edit, under a new id, in the place of the draft that was opened.
    EditDraft {
        opened: Box<SavedPuzzle>,
        edited: SavedPuzzle,
    },
    RemovePuzzle(PuzzleId),
    LoadContests,
    KeepContest(Kept),
    /// Goes through the latest games for patterns and drills, whenever there is nothing else to do.
    StudyGames,
    StudyReplay(Record),
    NoteProgress(Entry),
    Export,
    Import(LargeFile),
    /// Adds other programs' replays to the past games.
    Collect(ReplayFiles),
    /// Asks how many replays each clean-up would delete.
    CountReplays,
    DeleteReplays(CleanUp),
    /// Keeps a theme's file, under another name if this one is taken.
    AddTheme {
        file_name: String,
        bytes: Vec<u8>,
    },
    /// Keeps an edit to a theme's file, which held `before`.
    ChangeTheme {
        file_name: String,
        before: Arc<[u8]>,
        bytes: Vec<u8>,
    },
    /// Takes the file or folder of this name out of `themes/`.
    RemoveTheme(String),
    KeepLanguage {
        file_name: String,
        bytes: Vec<u8>,
        /// The player has agreed that a file of this name gives way.
        may_replace: bool,
    },
    RemoveLanguage(String),
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    /// The settings. They come after the first `Games`, even if storage is unusable.
    Opened(Settings),
    /// The stored games, whenever they change. A save that only goes on from the last brings none.
    Games(StoredGames),
    /// Sent once for each `Refresh` and `Finish`, after its `Games`.
    Answered,
    /// Another window has claimed the game that this one had.
    TakenOver(BoardKey),
    /// The files under `themes/`, before `Opened` and whenever storage has added or removed one
    /// unasked. Sent on the web only, as the desktop watches that folder.
    Themes(Vec<(String, Vec<u8>)>),
    /// The answer to `AddTheme`, with the name of the file or folder that holds it.
    ThemeAdded {
        file_name: String,
        bytes: Vec<u8>,
    },
    /// The file or folder of this name has left `themes/`.
    ThemeRemoved(String),
    /// The player's own language files, before `Opened` if there are any, and whenever they may
    /// have changed.
    LanguageFiles(Vec<(String, Vec<u8>)>),
    /// The file of this name has been kept. It comes after its `LanguageFiles`.
    LanguageKept(String),
    /// A `KeepLanguage` that would replace another file, and has not been carried out.
    LanguageInTheWay {
        file_name: String,
        bytes: Vec<u8>,
    },
    Replay(Record),
    /// The ghost of the race which began under this id.
    Ghost(GameId, Arc<Record>),
    /// The position last drawn on the analysis board, if any: before `Opened` and after an import.
    Drawing(MarkedView),
    /// Every stored puzzle: the answer to `LoadPuzzles`.
    Puzzles(Vec<SavedPuzzle>),
    /// Every stored challenge, rush and duel: the answer to `LoadContests`.
    Contests(Vec<Kept>),
    Learned {
        progress: Arc<Progress>,
        games_left: usize,
    },
    /// The long work under way and its percentage done, or `None` once there is none.
    Progress(Option<(Phrase, u8)>),
    Exported(Spool),
    /// The settings of an import, which have not been stored.
    SettingsOffered(Settings),
    /// How many replays each of [`CleanUp::ALL`] would delete.
    ReplayCounts([usize; CleanUp::ALL.len()]),
    /// Whether something is only in memory for want of room.
    Full(bool),
    /// Trouble that a clean-up would mend.
    OutOfRoom(Phrase),
    Notice(Notice),
}
