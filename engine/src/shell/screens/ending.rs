//! After a level: its results, game over, and the ending.

use super::keyboard::{Keyboard, Purpose};
use super::{Go, Scores, Screen, first_of};
use crate::gfx::{Align, Color, Sprite, Text, one_line, palette};
use crate::menu::{Column, PAGE, Ui};
use crate::play::Grouped;
use crate::shell::Context;
use crate::shell::roster::{CAMPAIGN, LONGEST_NAME};
use crate::shell::run::Run;
use crate::sim::Outcome;
use crate::{Rect, Rng, Vec2, vec2};

/// A player who is still hammering the fire button must not skip the screen with it.
const DEAF_SECONDS: f32 = 0.5;

pub(super) fn results(ui: &mut Ui, run: &Run) -> Option<Go> {
    ui.shade((ui.age() * 4.0).min(0.78));
    ui.title("Level clear", vec2(PAGE.center().x, 112.0), 64.0, palette::MINT);
    let (simulation, name) = (run.stage().simulation(), run.stage().level().name());
    ui.canvas.text(
        Text::new(one_line(name, LONGEST_NAME), vec2(PAGE.center().x, 174.0), 24.0)
            .centered()
            .fit(800.0)
            .color(palette::DIM),
    );

    let mut rows = Column::new(Rect::new(vec2(340.0, 204.0), vec2(600.0, 38.0)));
    let mut delay = 0.0;
    // Each line comes a moment after the one before, and its points count up.
    let mut line = |ui: &mut Ui, label: &str, value: &str, points: u64, color: Color| {
        delay += 0.15;
        let (row, shown) = (rows.row(), ((ui.age() - delay) * 3.0).clamp(0.0, 1.0));
        let at = |x: f32| vec2(row.min.x + x, row.center().y);
        ui.canvas.draw(Sprite::rect(row).rounded(8.0).tint(palette::PANEL.faded(shown)));
        ui.canvas.text(Text::new(label, at(20.0), 20.0).color(palette::TEXT.faded(shown)));
        ui.canvas.text(
            Text::new(value, at(380.0), 20.0).align(Align::Right).color(palette::CYAN.faded(shown)),
        );
        let counted = Grouped(if shown < 1.0 { (points as f32 * shown) as u64 } else { points });
        let color = color.faded(if points > 0 { shown } else { 0.0 });
        ui.canvas.text(
            Text::new(counted, at(580.0), 22.0)
                .display()
                .align(Align::Right)
                .fit(190.0)
                .color(color),
        );
    };
    let (summary, score) = (simulation.summary(), simulation.tally().score());
    let (earned, bonuses) =
        (score - run.start.setup.score, summary.iter().map(|stat| u64::from(stat.bonus)).sum());
    if !summary.is_empty() {
        line(ui, "In play", "", earned.saturating_sub(bonuses), palette::GOLD);
    }
    for stat in summary.iter().take(5) {
        line(ui, stat.label, &stat.value, stat.bonus.into(), palette::GOLD);
    }
    let beat_best = run.verdict.as_ref().is_some_and(|verdict| verdict.beat_best);
    line(ui, "This level", if beat_best { "a new best!" } else { "" }, earned, palette::GOLD);
    line(ui, "Score", "", score, palette::TEXT);

    let (mut rows, next) = (Column::centered(570.0, 360.0), run.next());
    let goes_on = ui.button(rows.row(), if next.is_some() { "Next level" } else { "Finish" });
    let quits = next.is_some() && ui.button(rows.row(), "Quit to title");
    let go = first_of([
        goes_on.then(|| next.map_or(Go::Replace(Screen::End), Go::start)),
        quits.then_some(Go::Title),
    ]);
    go.filter(|_| ui.age() > DEAF_SECONDS)
}

pub(super) fn end(ui: &mut Ui, context: &Context, run: &Run) -> Option<Go> {
    let tally = run.stage().simulation().tally();
    let has_won = tally.outcome() == Some(Outcome::Won);
    ui.shade(0.8);
    let middle = |y: f32| vec2(PAGE.center().x, y);
    if has_won {
        fireworks(ui);
        ui.title("All clear!", middle(130.0), 80.0, palette::GOLD);
        let roster = &run.start.identity.roster;
        let words = if roster.place == CAMPAIGN { context.game.ending() } else { &roster.title };
        ui.canvas.text(Text::new(words, middle(206.0), 22.0).centered().wrap(820.0));
    } else if tally.outcome().is_none() {
        ui.title("The end", middle(150.0), 80.0, palette::CYAN);
    } else {
        ui.title("Game over", middle(150.0), 80.0, palette::ROSE);
    }
    ui.canvas.text(Text::new(Grouped(tally.score()), middle(310.0), 56.0).display().centered());

    let mut rows = Column::centered(410.0, 400.0);
    let ranked = run
        .verdict
        .as_ref()
        .and_then(|verdict| Some((verdict.ranked.as_ref()?, verdict.is_signed)));
    let signing = ranked.and_then(|((entry, rank), is_signed)| {
        let sort = if entry.practice.is_none() { "" } else { ", in practice" };
        let difficulty = run.start.setup.difficulty.name();
        let place = format_args!("Number {} on {difficulty}{sort}", rank + 1);
        ui.canvas
            .text(Text::new(place, middle(364.0), 22.0).display().centered().color(palette::GOLD));
        match is_signed {
            false => ui
                .button(rows.row(), "Enter your name")
                .then(|| Screen::Keyboard(Keyboard::new(Purpose::Name, &entry.name))),
            true => ui
                .button(rows.row(), "High scores")
                .then(|| Screen::Scores(Scores::new(context, Some((&run.start, *rank))))),
        }
    });
    let go = first_of([
        signing.map(Go::To),
        ui.button(
            rows.row(),
            if has_won { "Play this level again" } else { "Try this level again" },
        )
        .then(|| Go::start(run.restart())),
        (ui.button(rows.row(), "Quit to title") || ui.wants_back()).then_some(Go::Title),
    ]);
    go.filter(|_| ui.age() > DEAF_SECONDS)
}

fn fireworks(ui: &mut Ui) {
    const COLORS: [Color; 5] =
        [palette::GOLD, palette::CYAN, palette::ROSE, palette::MINT, palette::VIOLET];
    const SPARKS: u32 = 28;
    for (rocket, color) in (0..).zip(COLORS) {
        let time = ui.age() / 2.0 + rocket as f32 / COLORS.len() as f32;
        let (mut rng, age) = (Rng::new(time as u64 * 8 + rocket), time.fract());
        let center = vec2(rng.range(100.0..1180.0), rng.range(80.0..480.0));
        for spark in 0..SPARKS {
            let way = Vec2::from_angle(spark as f32 / SPARKS as f32 * std::f32::consts::TAU)
                * rng.range(90.0..150.0);
            let at = center
                + way * (1.0 - (1.0 - age) * (1.0 - age) * (1.0 - age))
                + Vec2::Y * 70.0 * age * age;
            ui.canvas.draw(Sprite::glow(at, 9.0).tint(color).faded(1.0 - age));
        }
    }
}
