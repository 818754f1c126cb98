//! The piece of music that is playing, and an override for which it waits.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;
use kira::{Decibels, Tween};

use super::Music;
use super::mixer::fade;
use crate::system::threads;

const FADE_IN_SECONDS: f32 = 0.3;
const FADE_OUT_SECONDS: f32 = 0.5;

/// After an override the music comes back in the middle of a phrase, so it does that gently.
const RETURN_SECONDS: f32 = 1.2;

/// It is shared with the threads that decode the next pieces.
#[derive(Clone)]
pub(super) struct MusicPlayer(Arc<Mutex<Channels>>);

struct Channels {
    track: TrackHandle,
    main: Channel,
    overriding: Channel,
}

#[derive(Default)]
struct Channel {
    wanted: Option<Music>,
    playing: Option<StaticSoundHandle>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Main,
    Override,
}

impl MusicPlayer {
    pub(super) fn new(track: TrackHandle) -> Self {
        let channels = Channels { track, main: Channel::default(), overriding: Channel::default() };
        Self(Arc::new(Mutex::new(channels)))
    }

    pub(super) fn set_volume(&self, volume: Decibels, tween: Tween) {
        self.lock().track.set_volume(volume, tween);
    }

    pub(super) fn play(&self, music: Option<&Music>, overriding: Option<&Music>) {
        let was_waiting = self.lock().is_main_waiting();
        self.change(Role::Override, overriding);
        self.change(Role::Main, music);
        let Some(main) = &mut self.lock().main.playing else { return };
        match (was_waiting, overriding.is_some()) {
            (false, true) => main.pause(fade(FADE_OUT_SECONDS)),
            (true, false) => main.resume(fade(RETURN_SECONDS)),
            _ => {}
        }
    }

    fn change(&self, role: Role, music: Option<&Music>) {
        let mut channels = self.lock();
        let channel = channels.of(role);
        if channel.wants(music) {
            return;
        }
        channel.wanted = music.cloned();
        channel.replace(None);
        drop(channels);

        let Some(music) = music.cloned() else { return };
        let player = self.clone();
        let work = async move || player.decode_and_play(role, &music).await;
        if let Err(error) = threads::spawn("music", work) {
            log::warn!("cannot play music: {error}");
        }
    }

    /// Plays a piece once it is decoded, unless another has been asked for in the meantime.
    async fn decode_and_play(&self, role: Role, music: &Music) {
        let Some(sound) = music.0.decode().await else { return };
        let mut channels = self.lock();
        if !channels.of(role).wants(Some(music)) {
            return;
        }
        let looped = sound.0.loop_region(..).fade_in_tween(fade(FADE_IN_SECONDS));
        let Ok(mut handle) = channels.track.play(looped) else { return };
        if role == Role::Main && channels.is_main_waiting() {
            handle.pause(fade(0.0));
        }
        channels.of(role).replace(Some(handle));
    }

    fn lock(&self) -> MutexGuard<'_, Channels> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Channels {
    fn of(&mut self, role: Role) -> &mut Channel {
        match role {
            Role::Main => &mut self.main,
            Role::Override => &mut self.overriding,
        }
    }

    fn is_main_waiting(&self) -> bool {
        self.overriding.wanted.is_some()
    }
}

impl Channel {
    fn wants(&self, music: Option<&Music>) -> bool {
        match (&self.wanted, music) {
            (Some(wanted), Some(music)) => Arc::ptr_eq(&wanted.0, &music.0),
            (None, None) => true,
            _ => false,
        }
    }

    fn replace(&mut self, next: Option<StaticSoundHandle>) {
        if let Some(mut old) = std::mem::replace(&mut self.playing, next) {
            old.stop(fade(FADE_OUT_SECONDS));
        }
    }
}
