//! A card game with no lives, score, difficulty or panels. Click cards into a deck that is carried on.
//! Enough of them win the level, and a right click loses it.

use tama_engine::game::*;
use tama_engine::menu::Ui;

pub(crate) const CARDS: Cartridge = About::<Cards>::new("cards")
    .title("Cards")
    .help("Click a card to take it. Your deck goes with you from table to table.")
    .without_lives()
    .without_score()
    .without_difficulty()
    .layout(Layout::Window)
    .actions(&[])
    .cursor(Cursor::Hand)
    .options(&[TO_TAKE.declaration(), BACKS.declaration(), HINTS.declaration(), PACE.declaration()])
    .look::<Table>()
    .endless(|_, _, _| {})
    .cartridge();

choices! {
    pub(crate) enum Backs { Blue = "blue", Red = "red" }
}

const TO_TAKE: Property<u32> = Property::count("cards_to_take", 2, 1..=5, "How many win a table.");
const BACKS: Property<Backs> = Property::choice("backs", Backs::Blue.name(), "The cards' colour.");
const HINTS: Property<bool> = Property::flag("hints", true, "Says what to do.");
const PACE: Property<f32> = Property::number("pace", 0.5, 0.0..=2.0, "How fast cards are dealt.");

pub(crate) fn card_area(card: u8) -> Rect {
    Rect::centered(vec2(170.0 + 150.0 * f32::from(card), 240.0), vec2(110.0, 160.0))
}

#[derive(Clone, Debug)]
pub(crate) struct Cards {
    pub deck: Vec<u8>,
    pub left_to_take: u32,
    pub clicks: Vec<Vec2>,
    pub releases: u32,
    pub mouse: Option<Vec2>,
}

impl Rules for Cards {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        Self {
            deck: tick.carried().unwrap_or_default(),
            left_to_take: tick.option(TO_TAKE),
            clicks: Vec::new(),
            releases: 0,
            mouse: None,
        }
    }

    fn tick(&mut self, tick: &mut Tick) {
        let input = tick.player(0);
        self.mouse = input.mouse();
        if input.button_released(MouseButton::Left).is_some() {
            self.releases += 1;
        }
        if input.clicked(MouseButton::Right).is_some() {
            tick.lose();
        }
        let Some(at) = input.clicked(MouseButton::Left) else { return };
        self.clicks.push(at);
        let Some(card) = (0..3).find(|card| card_area(*card).contains(at)) else { return };
        self.deck.push(card);
        // The shell must show nothing of these.
        tick.earn(100 * u32::from(card));
        self.left_to_take -= 1;
        if self.left_to_take == 0 {
            tick.win();
        }
    }

    fn carry(&self, _: &State) -> Carried {
        Carried::of(&self.deck)
    }

    fn summary(&self, _: &State) -> Vec<Stat> {
        vec![Stat::new("Cards in your deck", self.deck.len(), 0)]
    }
}

struct Table;

impl Look for Table {
    type Rules = Cards;

    const PAGES: &[Page<Self>] = &[Page::new("Credits", show_credits)];

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, _: &Cards, frame: &Frame, canvas: &mut Canvas) {
        let theme = canvas.theme();
        let color = if frame.option(BACKS) == Backs::Blue { theme.accent } else { theme.danger };
        for card in 0..3 {
            canvas.draw(Sprite::rect(card_area(card)).rounded(8.0).tint(color));
        }
    }

    fn draw_hud(&self, cards: &Cards, frame: &Frame, area: Rect, canvas: &mut Canvas) {
        if frame.option(HINTS) {
            let hint = format_args!("Take {} more", cards.left_to_take);
            canvas.text(Text::new(hint, area.min + 30.0, 24.0));
        }
    }

    fn draw_backdrop(&self, _: &Level, area: Rect, _: f32, canvas: &mut Canvas) {
        canvas.draw(Sprite::rect(area).tint(Color::hex(0x2e8b57)));
    }

    fn theme(&self) -> Theme {
        Theme::light()
    }
}

fn show_credits(_: &Table, ui: &mut Ui, state: &mut PageState) {
    ui.canvas.text(Text::new("Made to test the shell.", vec2(640.0, 300.0), 28.0).centered());
    if ui.button(Rect::centered(vec2(640.0, 400.0), vec2(300.0, 46.0)), "Thank you") {
        state.close();
    }
}
