//! Saving while a window is open.

use std::collections::BTreeMap;
use std::sync::{Mutex, mpsc};

use super::Stored;
use crate::system::threads::in_real_time;

#[test]
fn no_frame_waits_for_a_save_and_changes_that_come_together_are_written_together() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Stored::<BTreeMap<String, u32>>::open(folder.path().join("a.toml"), 1);
    let main_thread = std::thread::current().id();
    let (release, held) = mpsc::channel::<()>();
    let held = Mutex::new(held);
    in_real_time(|| {
        let mut stored = open();
        // This save cannot end until all the frames below are over.
        stored.change(move |values| {
            if std::thread::current().id() != main_thread {
                let _ = held.lock().unwrap().recv();
            }
            values.insert("volume".into(), 0);
        });
        for volume in 1..=20 {
            stored.change(move |values| {
                values.insert("volume".into(), volume);
            });
            stored.poll(1.0);
            assert_eq!(stored.get()["volume"], volume);
        }
        assert!(open().get().is_empty());

        drop(release);
        while open().get().is_empty() {
            stored.poll(0.0);
        }
        assert_eq!(open().get()["volume"], 0);
        assert_eq!(stored.get()["volume"], 20);
        while open().get()["volume"] == 0 {
            stored.poll(1.0);
        }
        assert_eq!(open().get()["volume"], 20);
    });
}
