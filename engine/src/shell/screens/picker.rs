//! The level picker: packs, their levels, and a search through all of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::keyboard::{Keyboard, Purpose};
use super::{Go, Screen, difficulty_stepper, first_of, footer, heading_within, pager};
use crate::gfx::{Color, Sprite, Text, one_line, palette};
use crate::level::Level;
use crate::menu::{PAGE, Ui};
use crate::play::Grouped;
use crate::shell::pack::OpenPack;
use crate::shell::records::{Identity, LevelRecord};
use crate::shell::roster::LONGEST_NAME;
use crate::shell::start::Start;
use crate::shell::{Context, library};
use crate::system::threads::Job;
use crate::{Rect, vec2};

const COLUMNS: usize = 6;
const PER_PAGE: usize = COLUMNS * 3;

/// So many thumbnails are read at a time, so that the first show soon.
const THUMBNAILS_AT_A_TIME: usize = 6;

/// The heading ends before the difficulty.
const HEADING_WIDTH: f32 = 510.0;
const LONGEST_HEADING: usize = 36;

/// A whole pack, or one level of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Card {
    pack: usize,
    level: Option<usize>,
}

/// `None` for a level that is not valid.
type Thumbnails = BTreeMap<Card, Option<Level>>;

pub(in crate::shell) struct Picker {
    packs: Vec<Arc<OpenPack>>,
    /// Those of the packs that have been read so far, by their index.
    identities: BTreeMap<usize, Identity>,
    /// The pack that is open, unless all are listed.
    open: Option<usize>,
    search: String,
    cards: Vec<Card>,
    page: usize,
    /// Those of this page that have been read so far.
    thumbnails: Thumbnails,
    reading_pack: Option<Job<usize>>,
    reading_levels: Option<Job<Thumbnails>>,
}

impl Picker {
    pub(super) fn new(context: &Context) -> Self {
        let packs = library::all(context);
        let mut picker = Self {
            open: (packs.len() == 1).then_some(0),
            packs,
            identities: BTreeMap::new(),
            search: String::new(),
            cards: Vec::new(),
            page: 0,
            thumbnails: BTreeMap::new(),
            reading_pack: None,
            reading_levels: None,
        };
        picker.list();
        picker
    }

    pub(in crate::shell) fn search_for(&mut self, text: String) {
        (self.search, self.page) = (text, 0);
        self.list();
    }

    fn list(&mut self) {
        let all = 0..self.packs.len();
        let whole = |pack| Card { pack, level: None };
        let wanted = self.search.trim().to_lowercase();
        self.cards = match self.open {
            Some(pack) if wanted.is_empty() => cards_of(&self.packs, pack).collect(),
            None if wanted.is_empty() => all.map(whole).collect(),
            _ => {
                let cards =
                    all.clone().map(whole).chain(all.flat_map(|pack| cards_of(&self.packs, pack)));
                cards.filter(|card| self.title(*card).to_lowercase().contains(&wanted)).collect()
            }
        };
    }

    fn title(&self, card: Card) -> String {
        let pack = &self.packs[card.pack];
        let title = match card.level {
            None => pack.title(),
            Some(index) => {
                let level = &pack.levels()[index];
                let mark = pack.roster_if_read().map(|roster| &roster.levels[index]);
                let name = mark.filter(|mark| mark.content.is_some()).map(|mark| &*mark.name);
                level.title().or(name).unwrap_or(level.key())
            }
        };
        one_line(title, LONGEST_NAME).to_string()
    }

    /// Reads the packs that are shown, for their records, and those whose titles a search needs.
    fn read_packs(&mut self, shown: &[Card], context: &mut Context) {
        if let Some(job) = self.reading_pack.take_if(|job| job.is_done()) {
            let index = job.finish();
            self.identities.insert(index, context.records.recognise(self.packs[index].roster()));
            self.list();
        }
        let searched = (0..self.packs.len())
            .filter(|&pack| !self.search.is_empty() && !self.packs[pack].is_imported());
        let mut wanted = shown.iter().map(|card| card.pack).chain(searched);
        if self.reading_pack.is_none()
            && let Some(index) = wanted.find(|pack| !self.identities.contains_key(pack))
        {
            let pack = Arc::clone(&self.packs[index]);
            self.reading_pack = Some(Job::start(move || {
                pack.roster();
                index
            }));
        }
    }

    fn read_thumbnails(&mut self, shown: &[Card], context: &Context) {
        if let Some(job) = self.reading_levels.take_if(|job| job.is_done()) {
            self.thumbnails.extend(job.finish());
        }
        self.thumbnails.retain(|card, _| shown.contains(card));
        let level_of =
            |card: &Card| self.packs[card.pack].levels()[card.level.unwrap_or(0)].clone();
        let missing = shown.iter().filter(|card| !self.thumbnails.contains_key(card));
        let wanted: Vec<_> =
            missing.take(THUMBNAILS_AT_A_TIME).map(|card| (*card, level_of(card))).collect();
        if self.reading_levels.is_none() && !wanted.is_empty() {
            let game = context.game;
            self.reading_levels = Some(Job::start(move || {
                wanted.into_iter().map(|(card, level)| (card, level.load(game).ok())).collect()
            }));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let search_box = footer(1).union(footer(2));
        if ui.type_into(&mut self.search, 24, search_box) {
            self.page = 0;
            self.list();
            ui.set_focus(0);
        }
        let open = self.open.filter(|_| self.search.is_empty());
        let title = open.map_or("Levels", |pack| self.packs[pack].title());
        heading_within(ui, one_line(title, LONGEST_HEADING), HEADING_WIDTH);

        let shown: Vec<_> =
            self.cards.iter().copied().skip(self.page * PER_PAGE).take(PER_PAGE).collect();
        self.read_packs(&shown, context);
        self.read_thumbnails(&shown, context);
        let chosen = shown.iter().enumerate().fold(None, |chosen, (place, &card)| {
            let corner = vec2(
                72.0 + 191.0 * (place % COLUMNS) as f32,
                108.0 + 180.0 * (place / COLUMNS) as f32,
            );
            chosen.or(self
                .card(ui, context, card, Rect::new(corner, vec2(181.0, 172.0)))
                .then_some(card))
        });
        if shown.is_empty() {
            let what = if self.search.is_empty() {
                "There is no level here"
            } else {
                "No title has that in it"
            };
            let words =
                format_args!("{what}. Your own levels go in\n{}", context.own_levels.display());
            ui.canvas.text(
                Text::new(words, PAGE.center(), 22.0).centered().wrap(1000.0).color(palette::DIM),
            );
        }

        let goes_back = ui.button(footer(0), "Back") || ui.wants_back();
        let wants_keyboard = ui.item(search_box).is_chosen;
        let (text, color) = if self.search.is_empty() {
            ("Type to search", palette::DIM)
        } else {
            (&*self.search, palette::GOLD)
        };
        ui.canvas
            .text(Text::new(text, search_box.center(), 20.0).centered().fit(420.0).color(color));
        let before = context.settings.options().difficulty;
        let difficulty =
            difficulty_stepper(ui, Rect::new(vec2(908.0, 42.0), vec2(300.0, 42.0)), before);
        if difficulty != before {
            context.settings.change(move |options| options.difficulty = difficulty);
        }
        if pager(ui, &mut self.page, self.cards.len().div_ceil(PER_PAGE)) && ui.pages_turned() == 0
        {
            // The pager keeps the focus, though the number of cards before it may change.
            ui.set_focus(self.cards.len().saturating_sub(self.page * PER_PAGE).min(PER_PAGE) + 3);
        }
        first_of([
            chosen.and_then(|card| self.choose(card, ui, context)),
            goes_back.then(|| self.back(ui)).flatten(),
            wants_keyboard.then(|| Go::To(Screen::Keyboard(Keyboard::new(Purpose::Search, "")))),
        ])
    }

    fn choose(&mut self, card: Card, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        if let Some(level) = card.level {
            return Some(Go::start(Start::new(Arc::clone(&self.packs[card.pack]), level, context)));
        }
        self.open = Some(card.pack);
        self.search_for(String::new());
        ui.set_focus(0);
        None
    }

    fn back(&mut self, ui: &mut Ui) -> Option<Go> {
        let mut place = 0;
        if self.search.is_empty() {
            let Some(pack) = self.open.take().filter(|_| self.packs.len() > 1) else {
                return Some(Go::Back);
            };
            place = pack;
        }
        self.search_for(String::new());
        self.page = place / PER_PAGE;
        ui.set_focus(place % PER_PAGE);
        None
    }

    fn card(&self, ui: &mut Ui, context: &Context, card: Card, area: Rect) -> bool {
        let is_chosen = ui.item(area).is_chosen;
        let picture = Rect::new(area.min + 6.0, vec2(169.0, 118.0));
        match self.thumbnails.get(&card) {
            Some(Some(level)) => context.view.draw_level(level, picture, ui.canvas),
            Some(None) => drop(
                ui.canvas.text(
                    Text::new("Has errors", picture.center(), 18.0)
                        .display()
                        .centered()
                        .color(palette::ROSE),
                ),
            ),
            None => ui.canvas.draw(Sprite::rect(picture).tint(palette::INK)),
        }
        let line = |y: f32| vec2(area.min.x + 10.0, area.min.y + y);
        let (detail, color) = self.detail(card, context);
        ui.canvas.text(Text::new(detail, line(158.0), 13.0).fit(162.0).color(color));
        ui.canvas.text(Text::new(self.title(card), line(139.0), 17.0).fit(162.0));
        is_chosen
    }

    /// The line under a card's title.
    fn detail(&self, card: Card, context: &Context) -> (String, Color) {
        let identity = self.identities.get(&card.pack);
        let Some(index) = card.level else {
            let levels = self.packs[card.pack].levels().len();
            let words = match identity {
                Some(identity) => {
                    format!("{} of {levels} won", context.records.levels_won(identity))
                }
                None => String::new(),
            };
            return (words, palette::DIM);
        };
        let number = index + 1;
        match identity.and_then(|identity| context.records.level(identity, index)) {
            Some(&LevelRecord { best: Some(best), .. }) => {
                (format!("{number} · best {}", Grouped(best)), palette::GOLD)
            }
            Some(&LevelRecord { slowed_best: Some(best), .. }) => {
                (format!("{number} · best {}, slowed", Grouped(best)), palette::TEXT)
            }
            _ => (format!("{number} · {}", self.title(Card { level: None, ..card })), palette::DIM),
        }
    }
}

fn cards_of(packs: &[Arc<OpenPack>], pack: usize) -> impl DoubleEndedIterator<Item = Card> + use<> {
    (0..packs[pack].levels().len()).map(move |level| Card { pack, level: Some(level) })
}
