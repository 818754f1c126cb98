//! The level picker: packs, their levels, and a search through all of them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::navigation::{Destination, Go};
use super::picker_card::{Face, Picture, Progress};
use super::widgets::{
    back_button, difficulty_stepper, footer, heading_within, loop_stepper, pager,
};
use crate::gfx::{Color, Text, Theme, one_line};
use crate::language::tr;
use crate::language::tr_in;
use crate::level::{Level, boss};
use crate::menu::{PAGE, Ui};
use crate::play::{Grouped, LevelNumber};
use crate::shell::checkpoint::Checkpoint;
use crate::shell::context::Context;
use crate::shell::library;
use crate::shell::medals::{self, Goals};
use crate::shell::pack::OpenPack;
use crate::shell::records::{Bests, Identity};
use crate::shell::roster::{LONGEST_NAME, VERSUS};
use crate::system::page;
use crate::system::threads::Job;
use crate::{Rect, vec2};

const COLUMNS: usize = 6;
const PER_PAGE: usize = COLUMNS * 3;

/// So many thumbnails are read at a time, so that the first show soon.
const THUMBNAILS_AT_A_TIME: usize = 6;

/// The heading ends before the difficulty.
const HEADING_WIDTH: f32 = 510.0;
const LONGEST_HEADING: usize = 36;

const LONGEST_AUTHOR: usize = 32;
const LONGEST_SEARCH: usize = 24;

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
    /// Why some archives are not among them, until the player has been told.
    refusals: Vec<String>,
    /// Those of the packs that have been read so far, by their index.
    identities: BTreeMap<usize, Identity>,
    /// The levels of those whose bosses have not been reached.
    hidden: BTreeSet<Card>,
    /// The pack that is open, unless all are listed.
    open: Option<usize>,
    search: String,
    cards: Vec<Card>,
    page: usize,
    /// The loop that is chosen for those packs in which the second has been earned.
    loop_number: u32,
    /// Whether a level that is chosen is practised, with rewind.
    is_practice: bool,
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
            refusals: library::refusals(context),
            identities: BTreeMap::new(),
            hidden: BTreeSet::new(),
            search: String::new(),
            cards: Vec::new(),
            page: 0,
            loop_number: 1,
            is_practice: false,
            thumbnails: BTreeMap::new(),
            reading_pack: None,
            reading_levels: None,
        };
        picker.list();
        picker
    }

    pub(in crate::shell) fn search_for(&mut self, text: String) {
        self.search = text;
        self.page = 0;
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
                let has_it = |text: String| text.to_lowercase().contains(&wanted);
                cards
                    .filter(|&card| has_it(self.title(card)) || has_it(self.author(card)))
                    .collect()
            }
        };
    }

    fn title(&self, card: Card) -> String {
        if self.hidden.contains(&card) {
            return tr("A boss waits here").to_owned();
        }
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
        one_line(tr_in("level", title), LONGEST_NAME).to_string()
    }

    /// That of a whole pack. It is empty for a level.
    fn author(&self, card: Card) -> String {
        let author = if card.level.is_none() { self.packs[card.pack].author() } else { "" };
        one_line(author, LONGEST_AUTHOR).to_string()
    }

    /// Reads the packs that are shown, for their records, and those whose titles a search needs.
    fn read_packs(&mut self, shown: &[Card], context: &mut Context) {
        if let Some(job) = self.reading_pack.take_if(|job| job.is_done()) {
            let index = job.finish();
            let identity = context.records.recognise(self.packs[index].roster());
            let is_hidden = |card: &Card| {
                card.level.is_some_and(|level| medals::is_hidden(&identity, level, context))
            };
            self.hidden.extend(cards_of(&self.packs, index).filter(is_hidden));
            self.identities.insert(index, identity);
            self.list();
        }
        let searched = (0..self.packs.len())
            .filter(|&pack| !self.search.is_empty() && !self.packs[pack].is_imported());
        let mut wanted = shown.iter().map(|card| card.pack).chain(searched);
        if self.reading_pack.is_none()
            && let Some(index) = wanted.find(|pack| !self.identities.contains_key(pack))
        {
            let pack = Arc::clone(&self.packs[index]);
            self.reading_pack = Some(Job::start(async move || {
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
            self.reading_levels = Some(Job::start(async move || {
                wanted.into_iter().map(|(card, level)| (card, level.load(game).ok())).collect()
            }));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        for refusal in self.refusals.drain(..) {
            context.notices.add(refusal);
        }
        let search_box = footer(1);
        if ui.type_into(&mut self.search, LONGEST_SEARCH, search_box) {
            self.page = 0;
            self.list();
            ui.set_focus(0);
        }
        let title = match self.open {
            Some(pack) if self.search.is_empty() => self.packs[pack].shown_title(),
            _ => tr("Levels"),
        };
        heading_within(ui, one_line(title, LONGEST_HEADING), HEADING_WIDTH);

        let chosen = self.show_cards(ui, context);
        let goes_back = back_button(ui);
        let wants_keyboard = self.show_search_box(ui, search_box, context);
        self.show_practice_switch(ui, context);
        let mut items_before_pager = 3;
        if context.config.has_difficulty {
            show_difficulty(ui, context);
            items_before_pager += 1;
        }
        if self.open.is_some_and(|pack| self.offers_loops(pack, context)) {
            let area = Rect::new(vec2(72.0, 42.0), vec2(240.0, 42.0));
            self.loop_number = loop_stepper(ui, area, self.loop_number, context.config.last_loop);
            items_before_pager += 1;
        }
        let has_turned = pager(ui, &mut self.page, self.cards.len().div_ceil(PER_PAGE));
        if has_turned && ui.pages_turned() == 0 {
            // The pager keeps the focus, though the number of cards before it may change.
            ui.set_focus(self.shown_cards().len() + items_before_pager);
        }

        if let Some(card) = chosen {
            self.choose(card, ui, context)
        } else if goes_back {
            self.back(ui)
        } else if wants_keyboard {
            Some(Go::To(Destination::Search))
        } else {
            None
        }
    }

    fn show_practice_switch(&mut self, ui: &mut Ui, context: &mut Context) {
        let label = if self.is_practice { tr("Practice: on") } else { tr("Practice: off") };
        if ui.button(footer(2), label) {
            self.is_practice = !self.is_practice;
            if self.is_practice {
                let words = tr("In practice you can wind time back. Nothing is saved or ranked.");
                context.notices.add(words.to_owned());
            }
        }
    }

    fn offers_loops(&self, pack: usize, context: &Context) -> bool {
        let identity = self.identities.get(&pack).filter(|_| self.open == Some(pack));
        identity.is_some_and(|identity| context.has_earned_second_loop(identity))
    }

    fn loop_of(&self, pack: usize, context: &Context) -> u32 {
        if self.offers_loops(pack, context) { self.loop_number } else { 1 }
    }

    fn shown_cards(&self) -> &[Card] {
        self.cards.chunks(PER_PAGE).nth(self.page).unwrap_or_default()
    }

    /// Returns the one that was chosen.
    fn show_cards(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Card> {
        let shown = self.shown_cards().to_vec();
        self.read_packs(&shown, context);
        self.read_thumbnails(&shown, context);
        if shown.is_empty() {
            self.draw_empty_list(ui, context);
        }
        let mut chosen = None;
        for (place, &card) in shown.iter().enumerate() {
            let column = (place % COLUMNS) as f32;
            let row = (place / COLUMNS) as f32;
            let area =
                Rect::new(vec2(72.0 + 191.0 * column, 108.0 + 180.0 * row), vec2(181.0, 172.0));
            if ui.item(area).is_chosen {
                chosen = Some(card);
            }
            self.draw_card(ui, context, card, area);
        }
        chosen
    }

    fn draw_empty_list(&self, ui: &mut Ui, context: &Context) {
        let folder = context.own_levels.display();
        let words = if page::is_present() {
            tr("No level was found. To add a pack of levels, drop it on this page.").to_owned()
        } else if self.search.is_empty() {
            tr!("There is no level here. Your own levels go in\n{folder}", folder)
        } else {
            tr!("No title has that in it. Your own levels go in\n{folder}", folder)
        };
        let dim = ui.canvas.theme().dim;
        ui.canvas.text(Text::new(words, PAGE.center(), 22.0).centered().wrap(1000.0).color(dim));
    }

    /// Returns whether it was chosen.
    fn show_search_box(&self, ui: &mut Ui, area: Rect, context: &Context) -> bool {
        let Theme { dim, highlight, .. } = *ui.canvas.theme();
        let is_chosen = ui.item(area).is_chosen;
        let text = if self.search.is_empty() {
            let words = if context.uses_touch() { tr("Search") } else { tr("Type to search") };
            Text::new(words, area.center(), 20.0).color(dim)
        } else {
            Text::new(self.search.as_str(), area.center(), 20.0).color(highlight)
        };
        ui.canvas.text(text.centered().fit(area.size().x - 16.0));
        is_chosen
    }

    fn choose(&mut self, card: Card, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        if let Some(level) = card.level {
            let pack = Arc::clone(&self.packs[card.pack]);
            if medals::is_hidden(&context.records.identify(pack.roster()), level, context) {
                let words =
                    tr("Win the level before it, or choose Open every level in the options.");
                context.notices.add(words.to_owned());
                return None;
            }
            let loop_number = self.loop_of(card.pack, context);
            let checkpoint = Checkpoint::new(pack, level, context).begun_in_loop(loop_number);
            let checkpoint = if self.is_practice { checkpoint.for_rewinding() } else { checkpoint };
            return Some(Go::start(checkpoint));
        }
        self.open = Some(card.pack);
        self.search_for(String::new());
        ui.set_focus(0);
        None
    }

    /// Leaves the search, or else the open pack, or else the picker.
    fn back(&mut self, ui: &mut Ui) -> Option<Go> {
        let mut focused_card = 0;
        if self.search.is_empty() {
            match self.open.take() {
                Some(pack) if self.packs.len() > 1 => focused_card = pack,
                _ => return Some(Go::Back),
            }
        }
        self.search_for(String::new());
        self.page = focused_card / PER_PAGE;
        ui.set_focus(focused_card % PER_PAGE);
        None
    }

    fn draw_card(&self, ui: &mut Ui, context: &Context, card: Card, area: Rect) {
        let (detail, detail_color) = self.detail(card, context, ui.canvas.theme());
        let identity = self.identities.get(&card.pack);
        let progress = match (identity, card.level) {
            (Some(identity), Some(index)) => Progress::Level(Goals::of(identity, index, context)),
            (Some(identity), None) => Progress::Pack(medals::count(identity, context)),
            (None, _) => Progress::Level(Goals::default()),
        };
        let picture = match self.thumbnails.get(&card) {
            _ if self.hidden.contains(&card) => Picture::Hidden,
            // Until its pack is read, it is not known whether a level must be hidden.
            Some(Some(level)) if identity.is_some() || !boss::is_in(level) => Picture::Level(level),
            Some(None) => Picture::Invalid,
            _ => Picture::NotRead,
        };
        let title = self.title(card);
        let author = self.author(card);
        Face { picture, title, author, detail, detail_color, progress }.draw(
            ui,
            &context.view,
            area,
        );
    }

    /// The line under a card's title.
    fn detail(&self, card: Card, context: &Context, theme: &Theme) -> (String, Color) {
        let identity = self.identities.get(&card.pack);
        let Some(index) = card.level else {
            let pack = &self.packs[card.pack];
            let count = pack.levels().len();
            if pack.id() == VERSUS {
                return (tr!("{count} arenas", count), theme.dim);
            }
            let Some(identity) = identity else { return (String::new(), theme.dim) };
            let won = context.records.levels_won(identity);
            return (tr!("{won} of {count} won", won, count), theme.dim);
        };
        let loop_number = self.loop_of(card.pack, context);
        let number = LevelNumber::new(loop_number, index as u32 + 1);
        let record = identity.and_then(|identity| context.records.level(identity, index));
        let Some(record) = record.filter(|record| record.is_won_in(loop_number)) else {
            return (format!("{number} · {}", self.title(Card { level: None, ..card })), theme.dim);
        };
        let bests = if context.config.has_score {
            record.bests(context.seats.count(), loop_number)
        } else {
            Bests::default()
        };
        if let Some(best) = bests.best.map(Grouped) {
            (tr!("{number} · best {best}", number, best), theme.highlight)
        } else if let Some(best) = bests.slowed_best.map(Grouped) {
            (tr!("{number} · best {best}, slowed", number, best), theme.text)
        } else {
            (tr!("{number} · won", number), theme.good)
        }
    }
}

fn show_difficulty(ui: &mut Ui, context: &mut Context) {
    let before = context.difficulty();
    let difficulty =
        difficulty_stepper(ui, Rect::new(vec2(908.0, 42.0), vec2(300.0, 42.0)), before);
    if difficulty != before {
        context.settings.change(move |file| file.difficulty = Some(difficulty));
    }
}

fn cards_of(packs: &[Arc<OpenPack>], pack: usize) -> impl Iterator<Item = Card> + use<> {
    (0..packs[pack].levels().len()).map(move |level| Card { pack, level: Some(level) })
}
