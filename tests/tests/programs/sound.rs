//! A sound device that comes and goes. SDL's disk driver stands in for it: a device that opens if its
//! file can be made, and is lost when a write fails.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;

use tama_tests::eventually;

use crate::rig::{RIG, Rig};

const DEVICE: &str = "socket/device";

fn start(folder: &Path) -> Rig {
    let mut command = crate::command(RIG, folder);
    command.env("SDL_VIDEODRIVER", "dummy");
    Rig::start(command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", DEVICE))
}

fn is_audible(bytes: &[u8]) -> bool {
    let (samples, _) = bytes.as_chunks();
    samples.iter().any(|&sample| f32::from_ne_bytes(sample).abs() > 0.01)
}

/// The title screen makes no other sound, and asks for the same piece all along.
#[track_caller]
fn expect_music(rig: &mut Rig, folder: &Path) {
    eventually("music", || {
        rig.order("wait");
        is_audible(&fs::read(folder.join(DEVICE)).unwrap_or_default()).then_some(())
    });
}

#[test]
fn a_device_that_is_plugged_in_late_gets_the_music() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = start(folder.path());
    fs::create_dir(folder.path().join("socket")).unwrap();
    rig.order("sound-plugged");
    expect_music(&mut rig, folder.path());
}

#[test]
fn the_music_returns_after_its_device_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let device = folder.path().join(DEVICE);
    fs::create_dir(folder.path().join("socket")).unwrap();
    assert!(Command::new("mkfifo").arg(&device).status().unwrap().success());
    let listener = std::thread::spawn(move || {
        let mut pipe = File::open(&device).unwrap();
        let mut bytes = [0; 4096];
        while !is_audible(&bytes) {
            pipe.read_exact(&mut bytes).unwrap();
        }
        fs::remove_file(device).unwrap();
    });
    let mut rig = start(folder.path());
    eventually("the first device to play", || {
        rig.order("wait");
        listener.is_finished().then_some(())
    });
    listener.join().unwrap();
    expect_music(&mut rig, folder.path());
}
