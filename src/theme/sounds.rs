//! One sound for each move, however many tiles it opens.

use std::time::Duration;

use bevy::audio::Volume;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use minesweeper_core::rules::{Board, Mark, Move, Status};

use super::Look;
use super::package::Sound;
use crate::board::reveal::Moved;
use crate::board::tiles::Tiles;
use crate::flow::Phase;
use crate::game::CurrentGame;
use crate::game::finish::GameOver;
use crate::input::Intent;
use crate::preferences::Preferences;
use crate::text::msg;
use crate::ui::Notify;

/// Semitones above the sound as recorded, for the numbers 1 to 8: a major scale.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
/// More at once could add up to clipping.
const MOST_VOICES: usize = 4;
const LONGEST_SOUND: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(sound_the_end).add_observer(toggle_mute);
    app.add_systems(Update, sound_moves.in_set(Phase::Present));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Play {
    sound: Sound,
    semitones: f32,
}

impl From<Sound> for Play {
    fn from(sound: Sound) -> Self {
        Self { sound, semitones: 0.0 }
    }
}

#[derive(Component)]
struct Voice(Instant);

fn sound_of(moved: Moved, number: u8) -> Play {
    match moved.made {
        Move::Mark(_, Mark::None) => Sound::Unmark.into(),
        Move::Mark(..) => Sound::Mark.into(),
        Move::Chord(_) if moved.opened <= 8 => Sound::Chord.into(),
        _ if moved.opened > 1 => Sound::Cascade.into(),
        _ => Play { sound: Sound::Reveal, semitones: SCALE[usize::from(number.clamp(1, 8) - 1)] },
    }
}

fn sound_moves(
    mut moves: MessageReader<Moved>,
    game: Res<CurrentGame>,
    tiles: Tiles,
    mut commands: Commands,
) {
    if let Some(&moved) = moves.read().last().filter(|_| !game.referee.status().is_over()) {
        commands.trigger(sound_of(moved, tiles.tile(moved.made.position()).neighbors));
    }
}

fn sound_the_end(_: On<GameOver>, game: Res<CurrentGame>, mut commands: Commands) {
    commands.trigger(Play::from(if game.referee.status() == Status::Won {
        Sound::Win
    } else {
        Sound::Loss
    }));
}

fn play(
    event: On<Play>,
    (look, preferences): (Res<Look>, Res<Preferences>),
    voices: Query<(Entity, &Voice, Has<AudioSink>)>,
    mut commands: Commands,
) {
    let mut sounding = 0;
    for (entity, voice, has_sink) in &voices {
        // With no sound card nothing ever plays, and so nothing ends by itself.
        if has_sink && voice.0.elapsed() < LONGEST_SOUND {
            sounding += 1;
        } else {
            commands.entity(entity).despawn();
        }
    }
    let is_ending = matches!(event.sound, Sound::Win | Sound::Loss);
    if let Some(source) = look.audio(event.sound)
        && !preferences.muted
        && (sounding < MOST_VOICES || is_ending)
    {
        // Squared, since loudness is heard on a curve.
        let volume = Volume::Linear((f32::from(preferences.volume_percent) / 100.0).powi(2));
        let playback = PlaybackSettings::DESPAWN
            .with_volume(volume)
            .with_speed((event.semitones / 12.0).exp2());
        commands.spawn((Voice(Instant::now()), AudioPlayer(source.clone()), playback));
    }
}

fn toggle_mute(intent: On<Intent>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    if *intent == Intent::Mute {
        preferences.muted ^= true;
        commands.trigger(Notify::Done(msg!(if preferences.muted {
            "sound-off"
        } else {
            "sound-on"
        })));
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::rules::Position;

    use super::*;

    #[test]
    fn each_number_has_its_pitch_and_a_flood_is_one_cascade() {
        let reveal = |opened| Moved { made: Move::Reveal(Position::default()), opened };
        let pitches: Vec<_> = (1..=8).map(|number| sound_of(reveal(1), number).semitones).collect();
        assert!(pitches.is_sorted_by(|lower, higher| lower < higher));
        assert_eq!(sound_of(reveal(300), 0), Sound::Cascade.into());
    }
}
