//! Finds text that is cut off, lies over something else, or has a broken word or a missing glyph.

use bevy::prelude::*;
use bevy::text::ComputedTextBlock;

/// Layout is rounded to whole pixels.
const SLACK: f32 = 1.5;

pub(super) fn find(world: &mut World, window: Vec2) -> Vec<String> {
    let mut texts = world.query::<(Entity, &Text, &ComputedTextBlock)>();
    let mut faults = Vec::new();
    let mut placed = Vec::<(&str, Rect, Option<Entity>)>::new();
    for (entity, Text(words), block) in texts.iter(world).filter(|(_, text, _)| !text.is_empty()) {
        let layout = block.buffer();
        let rect = rect_of(world, entity);
        let mut report = |fault: &str| faults.push(format!("“{words}” {fault}"));
        let inked = vec2(layout.width(), layout.height());
        if (inked - rect.size()).max_element() > SLACK || sticks_out(world, entity, window) {
            report("does not fit");
        }
        let mut starts = layout.lines().skip(1).map(|line| line.text_range().start);
        if starts.any(|start| is_inside_a_word(words, start)) {
            report("has a word broken in two");
        }
        let runs = layout.lines().flat_map(|line| Vec::from_iter(line.runs()));
        for run in runs {
            let mut seen = run.clusters().filter(|it| !it.is_hard_line_break());
            if seen.any(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0)) {
                report("lacks a glyph");
            }
        }
        let inner = rect.inflate(-SLACK);
        let layer = layer_of(world, entity);
        for (other, _, _) in
            placed.iter().filter(|it| it.2 == layer && !it.1.intersect(inner).is_empty())
        {
            report(&format!("lies over “{other}”"));
        }
        placed.push((words, inner, layer));
    }
    faults
}

fn rect_of(world: &World, node: Entity) -> Rect {
    let center = world.get::<UiGlobalTransform>(node).unwrap().translation;
    Rect::from_center_size(center, world.get::<ComputedNode>(node).unwrap().size())
}

fn with_ancestors(world: &World, node: Entity) -> impl Iterator<Item = (Entity, &Node)> {
    let line = std::iter::successors(Some(node), |&it| Some(world.get::<ChildOf>(it)?.parent()));
    line.filter_map(|entity| Some((entity, world.get::<Node>(entity)?)))
}

/// Out of the window, or of any node that holds it. What scrolls may be as tall as it likes.
fn sticks_out(world: &World, text: Entity, window: Vec2) -> bool {
    let rect = rect_of(world, text);
    let is_beyond = |holder: Rect, scrolls: bool| {
        let excess = (holder.min - rect.min).max(rect.max - holder.max);
        excess.x > SLACK || excess.y > SLACK && !scrolls
    };
    let mut scrolls = false;
    let mut is_in_flow = true;
    for (entity, node) in with_ancestors(world, text) {
        scrolls |= node.overflow.y == OverflowAxis::Scroll;
        if (is_in_flow || !node.overflow.is_visible()) && is_beyond(rect_of(world, entity), scrolls)
        {
            return true;
        }
        is_in_flow &= node.position_type == PositionType::Relative;
    }
    is_beyond(Rect::from_corners(Vec2::ZERO, window), scrolls)
}

/// The dialog, card or scrolling list that hides whatever else is at its place.
fn layer_of(world: &World, text: Entity) -> Option<Entity> {
    let mut has_ground = false;
    let layer = with_ancestors(world, text).find(|&(entity, node)| {
        has_ground |= world.get::<BackgroundColor>(entity).is_some_and(|it| it.0.alpha() > 0.5);
        let floats = has_ground && node.position_type == PositionType::Absolute;
        floats || node.overflow.y == OverflowAxis::Scroll
    });
    layer.map(|(entity, _)| entity)
}

/// Chinese may break anywhere, and so may a share code. A Japanese or Korean word has joiners.
fn is_inside_a_word(words: &str, index: usize) -> bool {
    let is_letter = |c: char| c.is_alphanumeric() && c < '\u{1100}';
    let (before, after) = words.split_at(index);
    let is_code = words.len() > 30 && !words.contains(' ') && words.is_ascii();
    let is_joined = before.ends_with('\u{2060}') || after.starts_with('\u{2060}');
    is_joined || before.ends_with(is_letter) && after.starts_with(is_letter) && !is_code
}
