//! A level's medals, each on a card that says what earns it.

use super::medals::Goals;
use crate::audio::{Sound, Tone, Wave};
use crate::gfx::{Canvas, Sprite, Text, Theme};
use crate::language::tr;
use crate::play::{Grouped, Medal, Medals};
use crate::{Rect, Vec2, vec2};

pub(super) const CARD_SIZE: Vec2 = vec2(228.0, 68.0);
const CARD_GAP: f32 = 6.0;
const TEXT_WIDTH: f32 = 148.0;
const MEDAL_SIZE: f32 = 50.0;

/// New medals land one after another. Each takes so many seconds, and starts so much larger.
const SECONDS_APART: f32 = 0.4;
const LANDING_SECONDS: f32 = 0.25;
const LANDING_SCALE: f32 = 1.2;

/// The medals that a try has added, each with the time at which it starts to land.
fn new_ones(goals: Goals, earlier: Medals) -> impl Iterator<Item = (Medal, f32)> {
    let new = goals.earned.iter().filter(move |medal| !earlier.has(*medal));
    new.enumerate().map(|(index, medal)| (medal, index as f32 * SECONDS_APART))
}

/// How the cards are lined up.
#[derive(Clone, Copy)]
pub(super) enum Place {
    /// Downwards from a corner.
    Column(Vec2),
    /// Side by side around a centre.
    Row(Vec2),
}

impl Place {
    fn card(self, index: usize, count: usize) -> Rect {
        let pitch = CARD_SIZE + CARD_GAP;
        match self {
            Self::Column(corner) => Rect::new(corner + Vec2::Y * pitch.y * index as f32, CARD_SIZE),
            Self::Row(center) => {
                let from_middle = index as f32 - (count - 1) as f32 / 2.0;
                Rect::centered(center + Vec2::X * pitch.x * from_middle, CARD_SIZE)
            }
        }
    }
}

/// Those that are not among the `earlier` ones land as `age` grows from 0.
pub(super) fn draw(canvas: &mut Canvas, place: Place, goals: Goals, earlier: Medals, age: f32) {
    let count = goals.offered.iter().count();
    for (index, medal) in goals.offered.iter().enumerate() {
        let start = new_ones(goals, earlier).find(|(new, _)| *new == medal).map(|(_, start)| start);
        let landed = start.map(|start| ((age - start) / LANDING_SECONDS).clamp(0.0, 1.0));
        draw_card(canvas, place.card(index, count), medal, goals, landed);
    }
}

/// `landed` goes from 0 to 1 for a medal that is new.
fn draw_card(canvas: &mut Canvas, card: Rect, medal: Medal, goals: Goals, landed: Option<f32>) {
    let Theme { panel, line, text, dim, highlight, .. } = *canvas.theme();
    let is_shown = goals.earned.has(medal) && landed != Some(0.0);
    let news = landed.unwrap_or(0.0);
    let plate = Sprite::rect(card).rounded(8.0);
    canvas.draw(plate.tint(panel.mix(highlight, 0.12 * news).faded(0.92)));
    canvas.draw(plate.outline(1.0 + news).tint(line.mix(highlight, news)));

    let at = |x: f32, y: f32| card.min + vec2(x, y);
    let name = Text::new(medal.name(), at(72.0, 23.0), 18.0).display().fit(TEXT_WIDTH);
    canvas.text(name.color(if is_shown { text.mix(highlight, news) } else { dim }));
    let words = match (medal, goals.par) {
        (Medal::Flawless, _) => tr("Lose no life").to_owned(),
        (Medal::Par, Some(par)) => tr!("{points} points", points = Grouped(par)),
        (Medal::Par, None) => tr("Set by the bots").to_owned(),
        _ => tr("Win the level").to_owned(),
    };
    canvas.text(Text::new(words, at(72.0, 47.0), 17.0).fit(TEXT_WIDTH).color(text.mix(dim, 0.4)));

    let flight = landed.filter(|_| is_shown).map_or(0.0, |landed| 1.0 - landed);
    let size = MEDAL_SIZE * (1.0 + LANDING_SCALE * flight * flight);
    medal.draw(at(37.0, CARD_SIZE.y / 2.0), size, is_shown, canvas);
}

/// A chime for each new medal as it lands, each higher than the last, after a delay in seconds.
pub(super) fn chimes(goals: Goals, earlier: Medals, delay: f32) -> Option<Sound> {
    const NOTES_HERTZ: [f32; 3] = [1046.5, 1318.5, 1568.0];
    let mut tones = Vec::new();
    for ((_, start), hertz) in new_ones(goals, earlier).zip(NOTES_HERTZ) {
        let delay = delay + start + LANDING_SECONDS;
        tones.push(Tone::new(Wave::Triangle, hertz, 0.5).volume(0.2).delay(delay));
        tones.push(Tone::new(Wave::Sine, 2.0 * hertz, 0.3).volume(0.08).delay(delay));
    }
    (!tones.is_empty()).then(|| Sound::synth(&tones))
}
