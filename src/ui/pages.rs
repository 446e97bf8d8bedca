//! Gives each page a schedule of its own, so that a frame spends nothing on the others.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::ScheduleSystem;

use crate::basics::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe_page.in_set(Phase::Pages));
}

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PageOf {
    /// With no panel over it.
    Screen(Screen),
    Panel(Panel),
}

impl From<Screen> for PageOf {
    fn from(screen: Screen) -> Self {
        Self::Screen(screen)
    }
}

impl From<Panel> for PageOf {
    fn from(panel: Panel) -> Self {
        Self::Panel(panel)
    }
}

pub(crate) trait AddPage {
    /// `systems` run in [`Phase::Pages`] while this screen or panel is in front.
    fn add_page<M>(
        &mut self,
        of: impl Into<PageOf>,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddPage for App {
    fn add_page<M>(
        &mut self,
        of: impl Into<PageOf>,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let mut page = Schedule::new(of.into());
        page.set_executor(SingleThreadedExecutor::new()).add_systems(systems);
        self.add_schedule(page)
    }
}

fn describe_page(world: &mut World) {
    let page = match world.get_resource::<State<Panel>>().map(|panel| **panel) {
        None | Some(Panel::None) => PageOf::Screen(**world.resource::<State<Screen>>()),
        Some(panel) => PageOf::Panel(panel),
    };
    // The wait for assets has none.
    world.try_run_schedule(page).ok();
}
