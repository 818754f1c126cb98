//! Every screen, in each language, in a small window and on a phone: no text is left in English, cut short,
//! out of the window or on top of another. `TAMA_SCREENS=FOLDER` saves their pictures.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use tama_engine::gfx::DrawnText;
use tama_engine::input::{Event, Key, TouchPhase};
use tama_engine::language::{self, tr, tr_in};
use tama_engine::level::Choice;
use tama_engine::shell::Showing;
use tama_engine::{Cartridge, Rect, UVec2, Vec2, uvec2, vec2};
use tama_tests::{BREAKER, PHONE, Player, UFO, UPRIGHT_PHONE, in_repository, level_text, touch};
use tempfile::tempdir;

use crate::touch_menus::swipe;
use crate::touch_play::pause_button;
use crate::{lose_until_a_screen, save_picture, write};

/// These are the same in every language: keys, the tests' own names, and the way back to English.
const UNTRANSLATED: &[&str] = &[
    "Alt",
    "Backspace",
    "Enter",
    "Esc",
    "Language",
    "Shift",
    "Space",
    "Start",
    "UFO",
    "UTC",
    "Ctrl",
];

struct Tour {
    player: Player,
    is_on_phone: bool,
    name: String,
    seen: BTreeSet<&'static str>,
    faults: Vec<String>,
    pictures: u32,
}

impl Tour {
    fn click(&mut self, english: &str) {
        self.choose(tr(english));
    }

    fn choose(&mut self, words: &str) {
        if self.is_on_phone {
            self.player.tap_on(words);
        } else {
            self.player.click_on(words);
        }
    }

    /// Leaves a screen, or pauses.
    fn escape(&mut self) {
        if !self.is_on_phone {
            return self.press(Key::ESCAPE);
        }
        match self.player.shell.screen() {
            Showing::Play => self.player.tap(pause_button(&self.player)),
            Showing::Players => self.click("Done"),
            _ => self.click("Back"),
        }
        self.player.wait(0.25);
    }

    fn turn_page(&mut self) {
        if self.is_on_phone {
            swipe(&mut self.player, vec2(600.0, 400.0), vec2(-300.0, 0.0));
        } else {
            self.press(Key::PAGE_DOWN);
        }
    }

    /// The keys play, since they need no aim.
    fn lose(&mut self) {
        lose_until_a_screen(&mut self.player);
        self.lift_a_finger();
    }

    fn lift_a_finger(&mut self) {
        if self.is_on_phone {
            self.player.send(&[touch(0, TouchPhase::Up, Vec2::ZERO)]);
        }
    }

    /// A menu dims the level behind it. Its last text is on the pause button, and where that has none,
    /// the menu's first is its title, which is there twice for its shadow.
    fn first_text_of_menu(&self) -> usize {
        let texts = self.player.host.canvas.texts();
        let is_over_a_level = matches!(
            self.player.shell.screen(),
            Showing::Pause | Showing::Results | Showing::End | Showing::MatchEnd
        );
        if self.is_on_phone && is_over_a_level {
            return texts.windows(2).rposition(|pair| pair[0].text == pair[1].text).unwrap();
        }
        texts.iter().position(|text| text.text == tr("Esc · Pause")).map_or(0, |index| index + 1)
    }

    fn visit(&mut self, english: &str) {
        self.click(english);
        self.look();
    }

    fn press(&mut self, key: Key) {
        self.player.keys(&[key]);
        self.player.wait(0.25);
    }

    /// Looks at each page of the screen, and goes back.
    fn leaf_through(&mut self) {
        let reading = self.player.reading();
        let pages = reading.lines().find_map(|line| line.strip_prefix("1 / ")?.parse().ok());
        for _ in 1..pages.unwrap_or(1) {
            self.turn_page();
            self.look();
        }
        self.escape();
    }

    fn look(&mut self) {
        let screen = self.player.shell.screen();
        self.seen.insert(screen.name());
        self.pictures += 1;
        let place =
            format!("{}-{:02}-{}", self.name, self.pictures, screen.name().replace(' ', "-"));
        save_picture(&mut self.player, &place);
        let canvas = &self.player.host.canvas;
        let first = if screen == Showing::Play { 0 } else { self.first_text_of_menu() };
        // A report quotes its file.
        let may_be_english = language::current() == "en" || screen == Showing::Problem;
        for fault in faults(&canvas.texts()[first..], canvas.bounds(), may_be_english) {
            self.faults.push(format!("{place}: {fault}"));
        }
    }
}

fn faults(texts: &[DrawnText], window: Rect, may_be_english: bool) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, drawn) in texts.iter().enumerate() {
        let text = &drawn.text;
        if drawn.is_cut {
            faults.push(format!("{text:?} is cut short"));
        }
        if window.union(drawn.area) != window {
            faults.push(format!("{text:?} leaves the window"));
        }
        let mut words = text.split(|sign: char| !sign.is_ascii_alphabetic());
        if !may_be_english && words.any(|word| word.len() > 2 && !UNTRANSLATED.contains(&word)) {
            faults.push(format!("{text:?} is not translated"));
        }
        // A shadow has the same words.
        for other in texts[..index].iter().filter(|other| other.text != *text) {
            if drawn.area.grown(-0.5).touches(other.area) {
                faults.push(format!("{text:?} is on {:?}", other.text));
            }
        }
    }
    faults
}

fn tour(game: Cartridge, tag: &str, size: UVec2) -> Tour {
    let data = tempdir().unwrap();
    let data = data.path();
    write(data, "settings.toml", format!("format = 1\nlanguage = '{tag}'"));
    for file in ["progress.toml", "daily.toml"] {
        let sample = fs::read(in_repository("tests/data/format-2/medals").join(file)).unwrap();
        write(&data.join(game.name()), file, sample);
    }
    let entries = "{ name = 'たま', score = 12345678, level = 12, date = '2027-01-02' }, \
                   { score = 4200, level = 2 }";
    let scores = format!("format = 2\n[[tables]]\npack = 'campaign'\nentries = [{entries}]");
    write(&data.join(game.name()), "scores.toml", scores);

    let mut player = Player::new(game, data);
    player.shell.set_date("2027-01-04".parse().unwrap());
    let is_on_phone = size == PHONE || size == UPRIGHT_PHONE;
    if is_on_phone {
        player = player.on_phone(size);
    }
    player.host.canvas.reset(size);
    player.wait(0.6);
    let name = format!("{}-{tag}-{}", game.name(), size.x);
    let mut tour =
        Tour { player, is_on_phone, name, seen: BTreeSet::new(), faults: Vec::new(), pictures: 0 };
    tour.lift_a_finger();
    tour.look();
    menus(&mut tour, game);
    play(&mut tour, game, data);
    tour
}

fn menus(tour: &mut Tour, game: Cartridge) {
    for button in ["Daily", "High scores", "How to play", "Players"] {
        tour.visit(button);
        tour.leaf_through();
    }
    tour.visit("Options");
    tour.visit("Keys and buttons");
    tour.escape();
    tour.leaf_through();

    tour.click("Levels");
    if game.name() == "breaker" {
        tour.choose(tr_in("level", "Campaign"));
    }
    tour.look();
    tour.visit(if tour.is_on_phone { "Search" } else { "Type to search" });
    tour.escape();
    tour.leaf_through();
    if game.name() == "breaker" {
        tour.escape();
        tour.visit("Versus");
        tour.click("hard");
        tour.lose();
        tour.look();
        tour.click("Quit to title");
    }
}

fn play(tour: &mut Tour, game: Cartridge, data: &Path) {
    for difficulty in ["easy", "normal", "hard"] {
        tour.click("New game");
        if difficulty == "easy" {
            tour.look();
        }
        tour.click(difficulty);
        tour.escape();
        tour.click("Quit to title");
    }
    tour.look();
    tour.visit("Saved games");
    tour.escape();

    tour.click("Continue");
    tour.player.wait(3.0);
    tour.look();
    tour.escape();
    tour.look();
    tour.visit("Watch it again");
    tour.escape();
    tour.click("Practice mode");
    tour.player.wait(4.0);
    let rewind = if tour.is_on_phone {
        touch(0, TouchPhase::Down, tour.player.place_of(tr("Rewind")))
    } else {
        Event::key(Key::R, true)
    };
    tour.player.frame(&[rewind]);
    tour.player.wait(0.5);
    tour.look();

    let entities = match game.name() {
        "breaker" => "{ kind = 'block', x = 320, y = 100 }, { kind = 'ball', x = 320, y = 180 }",
        _ => "{ kind = 'invader', x = 320, y = 300, fire = 'none' }",
    };
    let text = level_text(game, entities, "[settings]\npar = 10").replace("Test", "たま");
    tour.player.shell.play(&write(data, "たま/1.toml", text).with_file_name("")).unwrap();
    tour.player.frame(&[Event::key(Key::SPACE, true)]);
    while tour.player.simulation().tally().outcome().is_none() {
        tour.player.frame(&[]);
    }
    tour.lift_a_finger();
    tour.player.wait(3.5);
    tour.look();
    if game.name() == "breaker" {
        tour.click("Finish");
    }
    tour.player.wait_for(Showing::End);
    tour.look();
    tour.visit("Enter your name");

    tour.player.send(&[Event::Dropped(write(data, "bad.toml", "format = 1\ngame = 3"))]);
    tour.player.wait(0.3);
    tour.look();
    tour.escape();
    tour.escape();
    tour.player.wait(0.4);
    tour.click("Quit to title");
    if game.name() == "breaker" {
        tour.click("Daily");
        tour.click("Try again");
        tour.lose();
        tour.look();
    }
}

fn check(game: Cartridge, lacking: &[Showing]) {
    let mut faults = Vec::new();
    let mut sizes = vec![uvec2(800, 600), PHONE, UPRIGHT_PHONE];
    if std::env::var_os("TAMA_SCREENS").is_some() {
        sizes.push(uvec2(1280, 720));
    }
    for language in language::available() {
        for &size in &sizes {
            let tour = tour(game, language.tag, size);
            let expected = Showing::ALL.iter().filter(|screen| !lacking.contains(screen));
            assert_eq!(tour.seen, expected.map(|screen| screen.name()).collect());
            faults.extend(tour.faults);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_breakers_screens_are_translated_and_fit() {
    check(BREAKER, &[Showing::Page, Showing::Pages]);
}

#[test]
fn the_shooters_screens_are_translated_and_fit() {
    check(
        UFO,
        &[Showing::Page, Showing::Pages, Showing::Results, Showing::Versus, Showing::MatchEnd],
    );
}

#[test]
fn each_sort_of_fault_is_found() {
    use tama_engine::gfx::{Canvas, Text};

    let mut canvas = Canvas::new(uvec2(400, 300));
    canvas.log_texts();
    canvas.text(Text::new("ながいながいながい", vec2(10.0, 20.0), 20.0).fit(60.0));
    canvas.text(Text::new("はみだす", vec2(380.0, 60.0), 20.0));
    canvas.text(Text::new("Hello", vec2(10.0, 100.0), 20.0));
    canvas.text(Text::new("うえ", vec2(30.0, 105.0), 20.0));
    assert_eq!(
        faults(canvas.texts(), canvas.bounds(), false),
        [
            r#""ながいながいながい" is cut short"#,
            r#""はみだす" leaves the window"#,
            r#""Hello" is not translated"#,
            r#""うえ" is on "Hello""#,
        ]
    );
}

#[test]
fn a_partial_translation_keeps_english_plurals_and_its_slip_is_told_by_line() {
    let errors = language::add("test", "de", "back = Zurück\noptions = Optionen {\n\nquit = Ende");
    assert!(errors[0].starts_with("line 2:"), "{errors:?}");
    language::set("de");
    assert_eq!([tr("Back"), &tr!("{count} lives", count = 1)], ["Zurück", "1 life"]);
}

#[test]
fn the_language_is_chosen_in_the_options_and_no_record_depends_on_it() {
    let records = ["English", "日本語"].map(|name| {
        let data = tempdir().unwrap();
        let mut player = Player::new(BREAKER, data.path());
        player.shell.set_date("2027-01-04".parse().unwrap());
        player.click_on("Options");
        player.click_on("As the system");
        if name != "English" {
            player.click_on("English");
        }
        assert!(player.reading().contains(name));
        player.click_on(tr("Back"));
        player.click_on(tr("New game"));
        player.click_on(tr("normal"));
        lose_until_a_screen(&mut player);

        let is_japanese = Player::new(UFO, data.path()).reading().contains("ニューゲーム");
        assert_eq!(is_japanese, name != "English");
        ["progress", "scores"]
            .map(|file| crate::table(data.path(), &format!("breaker/{file}.toml")))
    });
    assert_eq!(records[0], records[1]);
}
