//! The level picker: packs, their levels, and a search through all of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::keyboard::{Keyboard, Purpose};
use super::{Go, Screen, difficulty_stepper, first_of, footer, heading, pager};
use crate::gfx::{Sprite, Text, palette};
use crate::level::Level;
use crate::menu::{PAGE, Ui};
use crate::play::{Grouped, Pack};
use crate::shell::Context;
use crate::shell::run::Start;
use crate::{Rect, vec2};

const COLUMNS: usize = 6;
const PER_PAGE: usize = COLUMNS * 3;

/// A search must read files to learn their titles, and reads this many in a frame.
const TITLES_PER_FRAME: usize = 24;

/// A whole pack, or one level of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Card {
    pack: usize,
    level: Option<usize>,
}

pub(in crate::shell) struct Picker {
    packs: Vec<Arc<Pack>>,
    /// The pack that is open, unless all are listed.
    open: Option<usize>,
    search: String,
    cards: Vec<Card>,
    page: usize,
    /// The levels of this page that have been read so far; `None` for one that is not valid.
    thumbnails: BTreeMap<Card, Option<Level>>,
    titles: BTreeMap<Card, String>,
    untitled: Vec<Card>,
}

impl Picker {
    pub(super) fn new(context: &Context) -> Self {
        let game = context.game;
        let mut folders: Vec<_> = context
            .own_levels
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        folders.retain(|path| {
            path.is_dir()
                || path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("toml"))
        });
        folders.sort();
        let loose = Pack::open(game, &context.own_levels).map(|pack| pack.titled("My levels"));
        let own = loose.into_iter().chain(folders.iter().filter_map(|path| {
            Pack::open(game, path).ok().filter(|pack| path.is_dir() || pack.is_imported())
        }));
        let mut packs: Vec<_> = context.campaign.iter().chain(&context.opened).cloned().collect();
        for pack in own.chain(Pack::installed(game)) {
            if packs.iter().all(|known| known.id() != pack.id()) {
                packs.push(Arc::new(pack));
            }
        }
        let is_untitled = |card: &Card| {
            card.level.is_some_and(|level| packs[card.pack].levels()[level].title().is_none())
        };
        let untitled = (0..packs.len())
            .flat_map(|pack| cards_of(&packs, pack))
            .filter(is_untitled)
            .rev()
            .collect();
        let open = (packs.len() == 1).then_some(0);
        let (search, cards, thumbnails, titles) = Default::default();
        let mut picker = Self { packs, open, search, cards, page: 0, thumbnails, titles, untitled };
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

    fn title(&self, card: Card) -> &str {
        let pack = &self.packs[card.pack];
        let Some(level) = card.level.map(|level| &pack.levels()[level]) else {
            return pack.title();
        };
        level.title().or_else(|| self.titles.get(&card).map(String::as_str)).unwrap_or(level.key())
    }

    fn read(&mut self, card: Card, context: &Context) -> Option<Level> {
        let level =
            self.packs[card.pack].levels()[card.level.unwrap_or(0)].load(context.game).ok()?;
        self.titles.insert(card, level.name().to_owned());
        Some(level)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let search_box = footer(1).union(footer(2));
        if ui.type_into(&mut self.search, 24, search_box) {
            self.page = 0;
            self.list();
            ui.set_focus(0);
        }
        if !self.search.is_empty() && !self.untitled.is_empty() {
            for card in
                self.untitled.split_off(self.untitled.len().saturating_sub(TITLES_PER_FRAME))
            {
                self.read(card, context);
            }
            self.list();
        }
        heading(
            ui,
            self.open
                .filter(|_| self.search.is_empty())
                .map_or("Levels", |pack| self.packs[pack].title()),
        );

        let shown: Vec<_> =
            self.cards.iter().copied().skip(self.page * PER_PAGE).take(PER_PAGE).collect();
        self.thumbnails.retain(|card, _| shown.contains(card));
        // A few a frame, so that turning pages never stalls.
        for card in shown
            .iter()
            .filter(|card| !self.thumbnails.contains_key(card))
            .take(3)
            .copied()
            .collect::<Vec<_>>()
        {
            let level = self.read(card, context);
            self.thumbnails.insert(card, level);
        }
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
            context.settings.change(|options| options.difficulty = difficulty);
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
            return Some(Go::Start(Start::new(Arc::clone(&self.packs[card.pack]), level, context)));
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
        let (pack, picture) =
            (&self.packs[card.pack], Rect::new(area.min + 6.0, vec2(169.0, 118.0)));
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
        let mut detail = |text: std::fmt::Arguments, color| {
            ui.canvas.text(Text::new(text, line(158.0), 13.0).fit(162.0).color(color))
        };
        match card
            .level
            .map(|level| (level + 1, context.records.best(pack.id(), pack.levels()[level].key())))
        {
            None => detail(
                format_args!("{} of {} won", context.records.levels_won(pack), pack.levels().len()),
                palette::DIM,
            ),
            Some((number, Some(best))) => {
                detail(format_args!("{number} · best {}", Grouped(best)), palette::GOLD)
            }
            Some((number, None)) => {
                detail(format_args!("{number} · {}", pack.title()), palette::DIM)
            }
        };
        ui.canvas.text(Text::new(self.title(card), line(139.0), 17.0).fit(162.0));
        is_chosen
    }
}

fn cards_of(packs: &[Arc<Pack>], pack: usize) -> impl DoubleEndedIterator<Item = Card> + use<> {
    (0..packs[pack].levels().len()).map(move |level| Card { pack, level: Some(level) })
}
