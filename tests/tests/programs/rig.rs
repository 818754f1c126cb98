//! The breaker in a program that runs frames only when it is told to, so that input cannot come
//! early or late on a slow machine.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdout, Command, Stdio};

use crate::desktop::Process;

pub(crate) const RIG: &str = env!("CARGO_BIN_EXE_test-rig");

pub(crate) struct Rig {
    pub process: Process,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Rig {
    pub(crate) fn start(command: &mut Command) -> Self {
        command
            .env("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
            .env("SDL_JOYSTICK_HIDAPI", "0")
            .env_remove("RUST_LOG");
        let mut process = Process::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut answers = BufReader::new(process.0.stdout.take().unwrap()).lines();
        answers.next().unwrap().unwrap();
        Self { process, answers }
    }

    /// On the dummy driver, which needs no display.
    pub(crate) fn unseen(folder: &std::path::Path) -> Self {
        Self::start(crate::command(RIG, folder).env("SDL_VIDEODRIVER", "dummy"))
    }

    /// The screen, whether fire is held, and the events.
    pub(crate) fn order(&mut self, order: &str) -> String {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "{order}").unwrap();
        self.answers.next().expect("it has crashed").unwrap()
    }

    pub(crate) fn tap(&mut self, buttons: &[u8]) {
        for (button, state) in buttons.iter().flat_map(|button| [(button, 1), (button, 0)]) {
            self.order(&format!("button {button} {state}"));
        }
    }

    /// Waits for a screen, and then for it to listen.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, screen: &str) {
        assert!((0..100).any(|_| self.order("wait").starts_with(screen)), "{}", self.order("wait"));
        (0..5).for_each(|_| _ = self.order("wait"));
    }

    /// Lets it end by itself, which finishes the saves that are under way.
    pub(crate) fn quit(mut self) {
        drop(self.process.0.stdin.take());
        assert_eq!(self.process.status(), Some(0));
    }
}
