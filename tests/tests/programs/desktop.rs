//! A screen of its own for each test, with a window manager, and the programs that run on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tama_engine::gfx::Image;
use tama_tests::eventually;
use tempfile::TempDir;

/// A process that is killed when this is dropped. Programs save on another thread, so a test that
/// goes on to read what one has saved must let it quit instead.
pub(crate) struct Process(pub Child);

impl Process {
    pub(crate) fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")),
        )
    }

    pub(crate) fn signal(&self, name: &str) {
        Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.0.id())).status().unwrap();
    }

    pub(crate) fn status(&mut self) -> Option<i32> {
        eventually("it to end", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub(crate) struct Desktop {
    display: String,
    _manager: Option<Process>,
    server: Process,
    folder: TempDir,
}

impl Desktop {
    pub(crate) fn new() -> Self {
        Self::of_size(1400, 900)
    }

    pub(crate) fn of_size(width: u32, height: u32) -> Self {
        let arguments =
            format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset");
        let arguments = arguments.split(' ');
        let mut server = Process::start(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self {
            display: format!(":{number}"),
            _manager: None,
            server,
            folder: tempfile::tempdir().unwrap(),
        };
        fs::write(desktop.path("rc.xml"), "<openbox_config xmlns='http://openbox.org/3.4/rc'><theme><animateIconify>no</animateIconify></theme>\
            <keyboard><keybind key='A-F4'><action name='Close'/></keybind></keyboard><mouse><context name='Root'>\
            <mousebind button='Middle' action='Press'><action name='Focus'/></mousebind></context></mouse></openbox_config>").unwrap();
        let manager = ["--config-file", "rc.xml", "--startup", "touch managed"];
        desktop._manager = Some(Process::start(
            desktop.command("openbox").args(manager).stdout(Stdio::null()).stderr(Stdio::null()),
        ));
        eventually("openbox", || desktop.path("managed").exists().then_some(()));
        desktop
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub(crate) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap_or_default()
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = crate::command(program, self.folder.path());
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.folder.path())
            .env("LC_ALL", "C.UTF-8");
        command.env("RUST_LOG", "warn,tama_engine=debug,tama_editor=debug");
        command
    }

    /// The output of a tool, which is empty if it fails.
    pub(crate) fn ask(&self, tool: &str, arguments: &[&str]) -> String {
        String::from_utf8_lossy(&self.command(tool).args(arguments).output().unwrap().stdout)
            .trim()
            .to_owned()
    }

    /// Runs xdotool.
    pub(crate) fn act(&self, orders: &str) -> String {
        self.ask("xdotool", &orders.split_whitespace().collect::<Vec<_>>())
    }

    /// Starts a program, and waits until its window has the keyboard.
    pub(crate) fn open(&self, command: &mut Command) -> Window<'_> {
        let mut process = Process::start(command.stderr(File::create(self.path("log")).unwrap()));
        let id = self.wait_for_window(&mut process);
        Window { desktop: self, process, id, log_read: 0 }
    }

    /// Waits until a program's window has the keyboard. Returns the window's id.
    pub(crate) fn wait_for_window(&self, process: &mut Process) -> String {
        let pid = process.0.id().to_string();
        eventually("a window", || {
            assert_eq!(process.0.try_wait().unwrap(), None, "{}", self.read("log"));
            (self.act("getwindowfocus getwindowpid") == pid).then(|| self.act("getwindowfocus"))
        })
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.read("log"));
        }
        // Asked to, it removes its socket and its lock.
        self.server.signal("TERM");
        let _ = self.server.0.wait();
    }
}

pub(crate) struct Window<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    pub id: String,
    log_read: usize,
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let picture = Path::new(env!("CARGO_TARGET_TMPDIR"))
                .join(format!("{}.png", std::thread::current().name().unwrap_or("test")));
            self.desktop.ask("import", &["-window", "root", picture.to_str().unwrap()]);
            eprintln!("The screen is in {}", picture.display());
        }
    }
}

impl Window<'_> {
    /// Waits for words in the log, after those that were waited for last.
    #[track_caller]
    pub(crate) fn expect(&mut self, words: &str) {
        self.log_read +=
            eventually(words, || self.desktop.read("log")[self.log_read..].find(words))
                + words.len();
    }

    #[track_caller]
    pub(crate) fn expect_title(&self, start: &str) {
        eventually(start, || {
            self.desktop.act(&format!("getwindowname {}", self.id)).starts_with(start).then_some(())
        });
    }

    /// Types once a field is ready. Until then, SDL makes no text of keys.
    #[track_caller]
    pub(crate) fn type_text(&self, text: &str) {
        eventually("a field to type in", || {
            let log = self.desktop.read("log");
            (log.rfind("text input: on") > log.rfind("text input: off")).then_some(())
        });
        self.desktop.ask("xdotool", &["type", text]);
    }

    /// Closes it as a user would, and waits until the program has saved and ended.
    #[track_caller]
    pub(crate) fn close(mut self) {
        self.desktop.act("key alt+F4");
        assert_eq!(self.process.status(), Some(0));
    }

    /// Moves the mouse to a pixel of the window, and then does more.
    pub(crate) fn point(&self, x: i32, y: i32, more: &str) {
        self.desktop.act(&format!("mousemove --window {} {x} {y} {more}", self.id));
    }

    pub(crate) fn picture(&self) -> Image {
        self.desktop.ask(
            "import",
            &["-window", &self.id, "-define", "png:compression-level=0", "png24:window.png"],
        );
        Image::from_png(&fs::read(self.desktop.path("window.png")).unwrap()).unwrap()
    }

    /// Waits until it has drawn something.
    pub(crate) fn drawn(self) -> Self {
        let has_colours = |image: Image| {
            image.bytes().chunks(4).step_by(7).collect::<std::collections::BTreeSet<_>>().len() > 50
        };
        eventually("a frame", || has_colours(self.picture()).then_some(()));
        self
    }

    /// The share of a core that it uses in the next two seconds.
    pub(crate) fn load(&self) -> f32 {
        let hundredths = || {
            let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).unwrap();
            stat.split(' ').skip(13).take(2).map(|field| field.parse::<f32>().unwrap()).sum::<f32>()
        };
        let before = hundredths();
        std::thread::sleep(std::time::Duration::from_secs(2));
        (hundredths() - before) / 200.0
    }
}
