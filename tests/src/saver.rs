//! The editor with no window, moving a level's pieces a pixel to and fro and saving after each move.
//! It prints the window's title after each save, and stops at the first that fails.

use tama_editor::Editor;
use tama_engine::audio::Audio;
use tama_engine::input::{Event, Key, Modifiers};
use tama_engine::{Host, storage, uvec2};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut editor = Editor::new(&[tama_breaker::GAME], &storage::data_folder())?;
    editor.open(std::env::args().nth(1).as_ref().map(AsRef::as_ref), None)?;
    let mut host = Host::new(uvec2(600, 100), Audio::silent());
    let mut press = |keys: &[(bool, Key)]| {
        let events = keys.iter().flat_map(|&(ctrl, key)| {
            let modifiers = Modifiers { ctrl, logo: ctrl, ..Modifiers::default() };
            [Event::Modifiers(modifiers), Event::key(key, true), Event::key(key, false)]
        });
        host.step(&mut editor, &events.collect::<Vec<_>>(), 0.0);
        host.title().to_owned()
    };
    press(&[(true, Key::A)]);
    for arrow in [Key::RIGHT, Key::LEFT].into_iter().cycle() {
        let title = press(&[(false, arrow), (true, Key::S)]);
        println!("{title}");
        if title.starts_with('*') {
            break;
        }
    }
    Ok(())
}
