//! Reveals ripple, flags plant, a loss bursts and a win celebrates. It is all decoration: the
//! tiles beneath have already changed, and input never waits.

use std::f32::consts::TAU;

use bevy::prelude::*;
use minesweeper_core::rules::{Face, Status};
use rand::RngExt;

use super::atlas::{Atlas, Cell};
use super::tiles::{TileChanged, Tiles};
use super::view::{BoardRoot, BoardView};
use super::{Depth, Drawing, NewBoard};
use crate::flow::{Panel, Screen};
use crate::game::CurrentGame;
use crate::game::finish::GameOver;
use crate::pace::Pace;
use crate::preferences::Preferences;
use crate::theme::Look;
use crate::theme::package::Sprite as Art;
use crate::ui::style::Ink;

const MOST_AT_ONCE: usize = 700;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark_the_end).add_observer(|_: On<NewBoard>, mut commands: Commands| {
        commands.run_system_cached(clear);
    });
    app.add_systems(OnExit(Panel::None), clear);
    app.add_systems(Update, (decorate_changes, animate).chain().in_set(Drawing::Sprites));
}

/// A sprite that lives briefly. Lengths are in tiles and times in seconds.
#[derive(Component, Clone)]
#[require(Sprite)]
struct Effect {
    cell: Cell,
    depth: Depth,
    color: Color,
    at: Vec2,
    /// Below zero, the effect waits in its first pose.
    age: f32,
    life: f32,
    /// At the start and the end.
    size: (f32, f32),
    opacity: (f32, f32),
    velocity: Vec2,
    gravity: f32,
}

impl Effect {
    fn still(cell: Cell, at: Vec2, life: f32) -> Self {
        Self {
            cell,
            depth: Depth::Covers,
            color: Color::WHITE,
            at,
            age: 0.0,
            life,
            size: (1.0, 1.0),
            opacity: (1.0, 1.0),
            velocity: Vec2::ZERO,
            gravity: 0.0,
        }
    }

    /// The cover of a tile that has opened, lifting after `delay`.
    fn lifting_cover(at: Vec2, delay: f32) -> Self {
        Self {
            age: -delay,
            size: (1.0, 0.55),
            opacity: (1.0, 0.0),
            ..Self::still(Cell::Tile(Art::Covered), at, 0.12)
        }
    }
}

fn clear(effects: Query<Entity, With<Effect>>, mut commands: Commands) {
    effects.iter().for_each(|effect| commands.entity(effect).despawn());
}

fn decorate_changes(
    (view, game, preferences): (Res<BoardView>, Res<CurrentGame>, Res<Preferences>),
    screen: Res<State<Screen>>,
    root: Single<Entity, With<BoardRoot>>,
    tiles: Tiles,
    live: Query<(), With<Effect>>,
    mut changes: MessageReader<TileChanged>,
    mut commands: Commands,
) {
    if changes.is_empty()
        || !preferences.animates()
        || !view.shows_sprites()
        || *screen != Screen::Playing
    {
        return changes.clear();
    }
    let (source, cells) = (view.shown(game.referee.pointer()), view.cells());
    let in_view = changes.read().filter(|changed| view.place_in_view(cells, changed.0).is_some());
    for &TileChanged(at) in in_view.take(MOST_AT_ONCE.saturating_sub(live.count())) {
        let center = view.center_of(at);
        match tiles.face(at, Status::Playing) {
            Face::Open(_) => {
                let delay = ((center.distance(source) - 1.5) * 0.012).clamp(0.0, 0.14);
                commands.spawn((Effect::lifting_cover(center, delay), ChildOf(*root)));
            }
            face @ (Face::Flag | Face::MineMark | Face::Question) => {
                const FALL: f32 = 0.11;
                let mark = Effect {
                    depth: Depth::Particles,
                    size: (1.45, 1.0),
                    velocity: Vec2::Y * 0.3 / FALL,
                    ..Effect::still(Cell::Layer(face.into()), center - Vec2::Y * 0.3, FALL)
                };
                let ground = Effect::still(Cell::Tile(Art::Covered), center, FALL);
                commands.spawn_batch([ground, mark].map(|effect| (effect, ChildOf(*root))));
            }
            _ => {}
        }
    }
    changes.clear();
}

fn mark_the_end(
    _: On<GameOver>,
    (view, game, look, preferences): (
        Res<BoardView>,
        Res<CurrentGame>,
        Res<Look>,
        Res<Preferences>,
    ),
    root: Single<Entity, With<BoardRoot>>,
    tiles: Tiles,
    mut commands: Commands,
) {
    if !preferences.animates() || !view.shows_sprites() {
        return;
    }
    let (status, mut rng) = (game.referee.status(), rand::rng());
    let mut effects = Vec::new();
    let mut scatter =
        |effects: &mut Vec<Effect>, from: Vec2, inks: &[Ink], speed: f32, life: f32| {
            for &ink in inks.iter().cycle().take(24) {
                let size = rng.random_range(0.14..0.3);
                effects.push(Effect {
                    depth: Depth::Particles,
                    color: look.color(ink),
                    size: (size, size * 0.3),
                    opacity: (1.0, 0.4),
                    velocity: (Vec2::from_angle(rng.random_range(0.0..TAU)) - Vec2::Y * 0.5)
                        * speed
                        * rng.random_range(0.3..1.0),
                    gravity: speed * 1.6,
                    ..Effect::still(Cell::Disc, from, life * rng.random_range(0.7..1.0))
                });
            }
        };
    if status == Status::Won {
        let window = view.window();
        for across in [0.2, 0.5, 0.8] {
            let from = window.min + window.size() * vec2(across, 0.4);
            let inks = [Ink::Accent, Ink::Warning, Ink::Success, Ink::Text];
            scatter(&mut effects, from, &inks, window.height() * 0.6, 1.1);
        }
    }
    let source = view.shown(game.referee.pointer());
    for at in view.tiles_in_view() {
        let center = view.center_of(at);
        match tiles.face(at, status) {
            Face::Mine if effects.len() < MOST_AT_ONCE => {
                effects.push(Effect::lifting_cover(
                    center,
                    (center.distance(source) * 0.025).min(0.45),
                ));
            }
            Face::Exploded => {
                let (color, blast) =
                    (look.color(Ink::Danger), Effect::still(Cell::Disc, center, 0.35));
                effects.push(Effect {
                    depth: Depth::Particles,
                    color,
                    size: (0.8, 5.0),
                    opacity: (0.55, 0.0),
                    ..blast
                });
                scatter(&mut effects, center, &[Ink::Danger, Ink::Warning], 7.0, 0.6);
            }
            _ => {}
        }
    }
    let root = *root;
    commands.spawn_batch(effects.into_iter().map(move |effect| (effect, ChildOf(root))));
}

fn animate(
    (view, atlas, time): (Res<BoardView>, Res<Atlas>, Res<Time<Real>>),
    mut effects: Query<(Entity, &mut Effect, &mut Sprite, &mut Transform)>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let step = pace.step(&time).as_secs_f32();
    for (entity, mut effect, mut sprite, mut transform) in &mut effects {
        pace.keep_drawing();
        effect.age += step;
        if effect.age >= effect.life {
            commands.entity(entity).despawn();
            continue;
        }
        let age = effect.age.max(0.0);
        let eased = EaseFunction::QuadraticOut.sample_clamped(age / effect.life);
        let between = |(from, to): (f32, f32)| from.lerp(to, eased);
        let color = effect.color.with_alpha(between(effect.opacity));
        *sprite = Sprite { color, ..atlas.sprite(effect.cell, between(effect.size) * view.tile()) };
        let at = effect.at + effect.velocity * age + Vec2::Y * effect.gravity * age * age / 2.0;
        *transform = view.local(at, effect.depth.z());
    }
}
