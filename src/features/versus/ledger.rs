//! The challenges, rushes and duels that are stored. They are read only once somebody needs them.

use std::collections::BTreeMap;

use minesweeper_core::versus::{Contest, Kept, KeptId};

use crate::basics::*;
use crate::platform;
use crate::storage::{Reply, Request};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ledger>().add_observer(keep).add_observer(reread).add_observer(take_stored);
}

#[derive(Resource, Default)]
pub(in crate::features) struct Ledger {
    kept: BTreeMap<KeptId, Kept>,
    has_asked: bool,
    /// How many answers storage still owes.
    rereads: usize,
}

/// Stores something as it stands now.
#[derive(Event)]
pub(in crate::features) struct Keep(pub(in crate::features) Kept);

/// Has storage say what it holds now, since another window or an import may have changed that.
#[derive(Event)]
pub(in crate::features) struct RereadLedger;

impl Keep {
    pub(in crate::features) fn now(contest: Contest) -> Self {
        Self(Kept { at: platform::now(), contest })
    }
}

impl Ledger {
    pub(in crate::features) fn all(&self) -> impl Iterator<Item = &Kept> + Clone {
        self.kept.values()
    }

    pub(in crate::features) fn get(&self, id: KeptId) -> Option<&Contest> {
        self.kept.get(&id).map(|kept| &kept.contest)
    }

    /// Whether storage has answered. If it has never been asked, it is now.
    pub(in crate::features) fn is_ready(&self, commands: &mut Commands) -> bool {
        if !self.has_asked {
            commands.trigger(RereadLedger);
        }
        self.has_asked && self.rereads == 0
    }

    fn add(&mut self, kept: Kept) {
        let id = kept.contest.id();
        let merged = self.kept.remove(&id).into_iter().fold(kept, Kept::merged);
        self.kept.insert(id, merged);
    }
}

fn keep(event: On<Keep>, mut ledger: ResMut<Ledger>, mut storage: MessageWriter<Request>) {
    ledger.add(event.0.clone());
    storage.write(Request::KeepContest(event.0.clone()));
}

fn reread(_: On<RereadLedger>, mut ledger: ResMut<Ledger>, mut storage: MessageWriter<Request>) {
    ledger.has_asked = true;
    ledger.rereads += 1;
    storage.write(Request::LoadContests);
}

fn take_stored(reply: On<Reply>, mut ledger: ResMut<Ledger>) {
    if let Reply::Contests(stored) = &*reply {
        stored.iter().for_each(|kept| ledger.add(kept.clone()));
        ledger.rereads = ledger.rereads.saturating_sub(1);
    }
}
