//! What a screen reader finds in the window, and what it can do there.

use accesskit::{Action as Request, ActionData, Node as AccessNode, NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::window::PrimaryWindow;
use minesweeper_core::rules::Action;

use super::*;

/// A session as a screen reader meets it.
#[derive(Deref, DerefMut)]
struct Reader(Session);

fn name(node: &AccessNode) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

impl Reader {
    fn of(mut session: Session) -> Self {
        session.world().resource::<AccessibilityRequested>().set(true);
        session.settle();
        Self(session)
    }

    fn node(&self, id: NodeId) -> AccessNode {
        self.world().get::<AccessibilityNode>(Entity::from_bits(id.0)).unwrap().0.clone()
    }

    /// The window's children, in order.
    fn nodes(&mut self) -> Vec<(NodeId, AccessNode)> {
        let mut windows =
            self.world_mut().query_filtered::<&AccessibilityNode, With<PrimaryWindow>>();
        let window = windows.single(self.world()).unwrap();
        window.children().iter().map(|&id| (id, self.node(id))).collect()
    }

    fn names(&mut self) -> Vec<String> {
        self.nodes().iter().map(|(_, node)| name(node).to_owned()).collect()
    }

    fn find(&mut self, role: Role, start: &str) -> (NodeId, AccessNode) {
        let mut nodes = self.nodes().into_iter();
        let found = nodes.find(|(_, node)| node.role() == role && name(node).starts_with(start));
        found.unwrap_or_else(|| panic!("no {role:?} {start:?} in {:?}", self.names()))
    }

    fn open(&mut self, control: &str) {
        self.until(control, |session| session.press_control(control));
        self.settle();
    }

    fn ask(&mut self, target_node: NodeId, action: Request, value: Option<f64>) {
        let target_tree = TreeId::ROOT;
        let data = value.map(ActionData::NumericValue);
        let request = accesskit::ActionRequest { action, target_tree, target_node, data };
        self.world_mut().write_message(ActionRequest(request));
        self.settle();
    }

    #[track_caller]
    fn assert_all_is_named_and_placed(&mut self) {
        let nodes = self.nodes();
        assert!(nodes.len() > 3, "{:?}", self.names());
        for (id, node) in nodes.iter().filter(|(_, node)| node.live().is_none()) {
            let what = format!("{node:?} on {}", self.page());
            assert!(!name(node).trim().is_empty(), "{what}");
            let entity = self.world().entity(Entity::from_bits(id.0));
            let center = entity.get::<UiGlobalTransform>().unwrap().translation.as_dvec2();
            let size = entity.get::<ComputedNode>().unwrap().size().as_dvec2();
            let min = center - size / 2.0;
            let max = center + size / 2.0;
            let drawn = accesskit::Rect::new(min.x, min.y, max.x, max.y);
            assert_eq!((node.bounds(), node.transform()), (Some(drawn), None), "{what}");
            assert_eq!(node.role() == Role::Slider, node.numeric_value().is_some(), "{what}");
        }
    }
}

#[test]
fn everything_on_every_page_has_a_name_and_bounds() {
    let mut reader = Reader::of(Session::at_menu());
    reader.assert_all_is_named_and_placed();
    for page in ["Custom", "Records", "Rules", "Learn", "Versus", "Analyse", "Settings"] {
        reader.open(page);
        reader.assert_all_is_named_and_placed();
        reader.open("Back");
    }
    let mut reader = Reader::of(Session::opened(Level::Beginner).0);
    for control in ["Odds", "Hint", "Pause", "Resume"] {
        reader.open(control);
        reader.assert_all_is_named_and_placed();
    }
    let mine = reader.covered(true)[0];
    reader.act(Action::Open(mine));
    reader.settle();
    reader.assert_all_is_named_and_placed();
    reader.open("Review");
    reader.assert_all_is_named_and_placed();
}

#[test]
fn a_control_that_changes_in_place_keeps_its_bounds() {
    let mut reader = Reader::of(Session::at_menu());
    reader.open("Settings");
    let (id, before) = reader.find(Role::Switch, "Click a number to chord");
    assert_eq!(before.description(), Some("Opens around it once its mines are flagged"));
    reader.ask(id, Request::Click, None);
    let after = reader.node(id);
    assert_ne!(after.toggled(), before.toggled());
    assert_eq!(after.bounds().unwrap(), before.bounds().unwrap());
}

#[test]
fn a_game_is_read_from_top_to_bottom_and_a_dialog_alone() {
    let mut reader = Reader::of(Session::at_menu());
    reader.start(recipe(Level::Beginner.spec(), 7));
    let page = ["Menu", "Mines left: 10", "New game", "Time (s): 0", "Pause", "Hint", "Odds"];
    assert_eq!(reader.names(), [&page[..], &["Beginner"]].concat());
    reader.open("Odds");
    assert_eq!(reader.names()[..page.len()], page);
    reader.open("Pause");
    let names = reader.names();
    assert_eq!(names[..3], ["Paused", "Beginner", "Resume"]);
    assert!(!names.iter().any(|name| name == "Hint"), "{names:?}");
}

#[test]
fn a_slider_says_and_takes_the_number_that_it_stands_for() {
    let mut reader = Reader::of(Session::at_menu());
    reader.open("Custom");
    let (id, slider) = reader.find(Role::Slider, "Width");
    assert_eq!((slider.min_numeric_value(), slider.max_numeric_value()), (Some(2.0), Some(1000.0)));
    for (action, value, expected) in [
        (Request::SetValue, Some(777.0), 777),
        (Request::Increment, None, 778),
        (Request::SetValue, Some(-5.0), 2),
        (Request::Decrement, None, 2),
    ] {
        reader.ask(id, action, value);
        assert_eq!(reader.node(id).numeric_value(), Some(expected.into()));
        let (_, field) = reader.find(Role::TextInput, "Width");
        let text = reader.node(field.children()[0]);
        assert_eq!((text.role(), name(&text)), (Role::TextRun, expected.to_string().as_str()));
    }
}

#[test]
fn the_same_result_twice_is_said_twice() {
    let mut reader = Reader::of(Session::opened(Level::Beginner).0);
    let mine = reader.covered(true)[0];
    let mut lose = || {
        reader.act(Action::Open(mine));
        reader.settle();
        let mut live = reader.nodes();
        live.retain(|(_, node)| node.live().is_some());
        let [(id, node)] = live.try_into().unwrap();
        assert_eq!(name(&node), "You hit a mine. The game is over.");
        reader.open("Undo");
        id
    };
    assert_ne!(lose(), lose(), "only a new node, or new words, are announced");
}
