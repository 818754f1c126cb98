//! TriPeaks solitaire, for the mouse: no lives, no score and no levels. Every deal can be won.
use tama_engine::game::*;

pub(crate) const PEAKS: Cartridge = About::<Peaks>::new("peaks")
    .title("Three Peaks")
    .help(HELP)
    .tabletop()
    .look::<Felt>()
    .cartridge();

const HELP: &str = "Clear the peaks: click cards one above or below the pile's, or draw another.
Aces are high and low. Right-click to undo. Every deal can be won.";
const STUCK: &str = "No card fits. Right-click to undo, or pause for a new game.";
const ROWS: &str = "   #     #     #/  # #   # #   # #/ # # # # # # # # #/# # # # # # # # # #";
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SIZE: Vec2 = vec2(58.0, 84.0);
const PILE: Vec2 = vec2(416.0, 350.0);
/// So many cards are on the peaks. The rest are the stock.
const ON_PEAKS: usize = 28;

#[derive(Clone, Debug)]
struct Card {
    number: usize,
    home: Rect,
    at: Vec2,
    /// From -1, which is face down, to 1.
    turn: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Peaks {
    cards: Vec<Card>,
    pub(crate) pile: Vec<usize>,
}

impl Peaks {
    fn deal(rng: &mut Rng) -> Self {
        let mut places = Vec::new();
        for (row, marks) in ROWS.split('/').enumerate() {
            let place = |(x, _)| vec2(41.0 + 31.0 * x as f32, 84.0 + 48.0 * row as f32);
            places.extend(marks.match_indices('#').map(place));
        }
        places.extend((0..24).map(|depth| PILE.with_x(190.0 + 6.0 * depth as f32)));
        let mut deck: Vec<_> = (0..52).collect();
        rng.shuffle(&mut deck);
        let card =
            |(number, at)| Card { number, home: Rect::centered(at, SIZE), at: PILE, turn: -1.0 };
        Self { cards: deck.into_iter().zip(places).map(card).collect(), pile: vec![51] }
    }

    /// Whether a card is in its place, with none lying on it.
    fn is_free(&self, card: usize) -> bool {
        let touching = (card..52).filter(|&i| self.cards[i].home.touches(self.cards[card].home));
        touching.filter(|other| !self.pile.contains(other)).eq([card])
    }

    fn can_play(&self, card: usize) -> bool {
        let top = self.pile[self.pile.len() - 1];
        let step = self.cards[card].number.abs_diff(self.cards[top].number) % 13;
        (card >= ON_PEAKS || step == 1 || step == 12) && self.is_free(card)
    }

    fn is_clear(&self) -> bool {
        (0..ON_PEAKS).all(|card| self.pile.contains(&card))
    }
}

impl Rules for Peaks {
    type Event = Fx;

    /// Deals again, unless always playing the first card that fits would win.
    fn start(tick: &mut Tick) -> Self {
        let mut trial = Self::deal(tick.rng());
        while let Some(card) = (0..52).find(|&card| trial.can_play(card)) {
            trial.pile.push(card);
        }
        if trial.is_clear() { Self { pile: vec![51], ..trial } } else { Self::start(tick) }
    }

    fn tick(&mut self, tick: &mut Tick) {
        let input = tick.player(0);
        let playable = |at| (0..52).find(|&i| self.cards[i].home.contains(at) && self.can_play(i));
        let hovered = input.mouse().and_then(playable);
        if let Some(card) = input.clicked(MouseButton::Left).and_then(playable) {
            self.pile.push(card);
            let run = self.pile.iter().rev().take_while(|&&card| card < ON_PEAKS).count();
            tick.emit(Fx::sound(Tone::new(Wave::Triangle, 66.0 * (3 + run) as f32, 0.4)));
        } else if input.clicked(MouseButton::Right).is_some() && self.pile.len() > 1 {
            self.pile.pop();
            tick.emit(Fx::sound(Tone::new(Wave::Sine, 330.0, 0.12).slide_to(200.0)));
        }
        for index in 0..52 {
            let is_played = self.pile.contains(&index);
            let is_face_up = is_played || (index < ON_PEAKS && self.is_free(index));
            let lift = Vec2::Y * if hovered == Some(index) { 8.0 } else { 0.0 };
            let card = &mut self.cards[index];
            card.at = card.at.lerp(if is_played { PILE } else { card.home.center() - lift }, 0.1);
            card.turn = (card.turn + if is_face_up { 0.07 } else { -0.07 }).clamp(-1.0, 1.0);
        }
        let has_landed = |&card: &usize| self.cards[card].at.distance(PILE) < 0.5;
        if self.is_clear() && self.pile.iter().all(has_landed) {
            tick.win();
        }
    }
}

struct Felt(Typeface);

impl Look for Felt {
    type Rules = Peaks;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self(Typeface::from_bytes(dejavu::serif::bold())?))
    }

    fn theme(&self) -> Theme {
        Theme::light().with_face(&self.0)
    }

    fn draw_backdrop(&self, level: &Level, area: Rect, _: f32, canvas: &mut Canvas) {
        canvas.draw(Sprite::rect(area).tint(Color::hex(0x14573a)));
        canvas.draw(Sprite::glow(level.field().center(), 640.0).tint(Color::hex(0x1c3c20)));
    }

    fn draw(&self, game: &Peaks, _: &Frame, canvas: &mut Canvas) {
        let Theme { panel: paper, text: black, danger: red, .. } = *canvas.theme();
        let note = if game.is_clear() || (0..52).any(|i| game.can_play(i)) { HELP } else { STUCK };
        canvas.text(Text::new(note, vec2(320.0, 432.0), 12.0).centered().color(paper.faded(0.8)));
        for index in (0..52).filter(|card| !game.pile.contains(card)).chain(game.pile.clone()) {
            let Card { number, at, turn, .. } = game.cards[index];
            let flip = vec2(turn, 1.0);
            let plate = |size| Sprite::rect(Rect::centered(at, size)).rounded(5.0).squash(flip);
            let mark = |s, y, size| Text::new(s, at + Vec2::Y * y, size).centered().squash(flip);
            canvas.draw(plate(SIZE + 2.0).tint(black.faded(0.4)));
            canvas.draw(plate(SIZE).tint(paper));
            if turn < 0.0 {
                canvas.draw(plate(SIZE - 7.0).tint(red));
                canvas.text(mark("❖", -3.0, 56.0).color(paper.mix(red, 0.5)));
            } else {
                let ink = if number < 26 { red } else { black };
                canvas.text(mark(RANKS[number % 13], -20.0, 30.0).color(ink));
                canvas.text(mark(["♥", "♦", "♣", "♠"][number / 13], 17.0, 40.0).color(ink));
            }
        }
    }
}

fn main() -> std::process::ExitCode {
    PEAKS.main()
}
