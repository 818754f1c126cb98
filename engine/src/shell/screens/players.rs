//! Joining and leaving.
//!
//! The keys that join are ones that no menu uses, so the menu can be worked at the same time.

use super::navigation::Go;
use super::widgets::{back_button, footer, heading, key_cap, panel, side_card, wide_footer};
use crate::gfx::{Color, Sprite, Text, Theme};
use crate::input::{Binding, Device, Event, Gesture, Key, MouseButton, PadInput};
use crate::language::tr;
use crate::menu::{PAGE, Ui};
use crate::shell::checkpoint::Checkpoint;
use crate::shell::context::Context;
use crate::shell::run::Run;
use crate::shell::seats::{Occupant, Seats, device_name};
use crate::shell::settings::Scheme;
use crate::{Rect, Vec2, vec2};

const CARD_TOP: f32 = 116.0;
const CARD_SIZE: Vec2 = vec2(272.0, 330.0);
const CARD_GAP: f32 = 16.0;
const WAYS_TOP: f32 = 502.0;
const WAY_SIZE: Vec2 = vec2(210.0, 84.0);

/// A card has room for the keys of so many actions.
const MAX_ACTIONS_SHOWN: usize = 7;

/// An action, and the first of its keys or buttons.
struct KeyHint {
    action: &'static str,
    binding: Binding,
}

/// The hints on a seat's card, and the bindings that they were made for.
#[derive(Default)]
struct Hints {
    scheme: Option<Scheme>,
    keys: Vec<KeyHint>,
}

pub(in crate::shell) struct Players {
    /// The game that starts from this screen, if one is waiting for players.
    waiting: Option<Box<Checkpoint>>,
    hints: Vec<Hints>,
}

impl Players {
    pub(super) fn new(waiting: Option<Box<Checkpoint>>, context: &Context) -> Self {
        Self { waiting, hints: (0..context.seats.capacity()).map(|_| Hints::default()).collect() }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        run: Option<&Run>,
    ) -> Option<Go> {
        heading(ui, tr("Players"));
        // Buttons that come and go are last, so that the others keep their numbers, and so the focus.
        let mut go = self.show_footer(ui, context);
        let uses_touch = context.uses_touch();
        show_ways_to_join(ui, &mut context.seats, uses_touch);
        let capacity = context.seats.capacity();
        for seat in 0..capacity {
            let area = in_row(seat, capacity, CARD_TOP, CARD_SIZE);
            self.update_hints(seat, context);
            self.draw_card(ui, area, seat, &context.seats, uses_touch);
            card_button(ui, area, seat, context);
        }
        if self.waiting.is_none()
            && let Some(run) = run
            && run.verdict.is_none()
            && !context.seats.are_just(run.checkpoint.setup.players)
            && ui.button(wide_footer(3), tr("Restart the level now"))
        {
            go = Some(Go::start(run.restart(context)));
        }
        self.draw_status(ui, &context.seats, run);
        go
    }

    fn show_footer(&self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let Some(checkpoint) = &self.waiting else {
            return (ui.button(footer(0), tr("Done")) || ui.wants_back()).then_some(Go::Back);
        };
        let mut go = None;
        let label = tr!("Play with {count} players", count = context.seats.count_present());
        if ui.button(wide_footer(3), label) {
            context.seats.drop_unplugged();
            go = Some(Go::Start(checkpoint.clone()));
        }
        if back_button(ui) {
            go = Some(Go::Back);
        }
        go
    }

    fn draw_status(&self, ui: &mut Ui, seats: &Seats, run: Option<&Run>) {
        let Theme { dim, warning, good, .. } = *ui.canvas.theme();
        let line = |words: String| Text::new(words, vec2(PAGE.center().x, 622.0), 19.0).centered();
        let text = if let Some(checkpoint) = &self.waiting {
            let count = checkpoint.setup.players;
            match count.checked_sub(seats.count_present()) {
                Some(0) => {
                    line(tr!("This game had {count} players. Everyone is here.", count)).color(good)
                }
                Some(_) if seats.occupant(0) == Some(Occupant::Anyone) => {
                    line(tr!("This game had {count} players. Each of them joins again.", count))
                        .color(warning)
                }
                Some(missing) => line(tr!(
                    "This game had {count} players. Waiting for {missing} more.",
                    count,
                    missing
                ))
                .color(warning),
                None => line(tr!("This game had {count} players.", count)).color(warning),
            }
        } else if let Some(run) = run
            && !seats.are_just(run.checkpoint.setup.players)
        {
            let count = run.checkpoint.setup.players;
            line(tr!(
                "This level began with {count} players. The change applies from the next.",
                count
            ))
            .color(warning)
        } else {
            line(tr("Somebody who plays alone has every device.").to_owned()).color(dim)
        };
        ui.canvas.text(text);
    }

    fn update_hints(&mut self, seat: usize, context: &Context) {
        let scheme = context.seats.scheme(seat);
        if self.hints[seat].scheme != scheme {
            let keys = scheme.map_or(Vec::new(), |scheme| key_hints(scheme, context));
            self.hints[seat] = Hints { scheme, keys };
        }
    }

    fn draw_card(&self, ui: &mut Ui, area: Rect, seat: usize, seats: &Seats, uses_touch: bool) {
        let Theme { panel, line, dim, text, warning, .. } = *ui.canvas.theme();
        let occupant = seats.occupant(seat);
        let color = if occupant.is_some() { ui.canvas.theme().seat_color(seat) } else { dim };
        if occupant.is_some() {
            side_card(ui, area, color);
        } else {
            let plate = Sprite::rect(area).rounded(8.0);
            ui.canvas.draw(plate.tint(panel.faded(0.5)));
            ui.canvas.draw(plate.outline(1.0).tint(line));
        }
        let middle = |y: f32| vec2(area.center().x, area.min.y + y);
        let number = tr!("Player {number}", number = seat + 1);
        ui.canvas.text(Text::new(number, middle(36.0), 26.0).display().centered().color(color));

        let caption = |words| Text::new(words, middle(74.0), 20.0).centered().fit(240.0);
        let remark =
            |words| Text::new(words, middle(160.0), 17.0).centered().wrap(216.0).color(dim);
        match occupant {
            None => {
                ui.canvas.text(caption(tr("Free")).color(dim));
                if seats.next_free() == Some(seat) {
                    ui.canvas.text(remark(tr("The next to join sits here.")));
                }
            }
            Some(Occupant::Anyone) => {
                ui.canvas.text(caption(tr("Any device")).color(text));
                ui.canvas
                    .text(remark(tr("To play together, everyone joins. The first sits here.")));
            }
            Some(Occupant::Unplugged) => {
                ui.canvas.text(caption(tr("Gamepad unplugged")).color(warning));
                ui.canvas.text(remark(tr("The next to join takes this seat.")));
            }
            Some(Occupant::Bot) => {
                ui.canvas.text(caption(tr("Bot")).color(text));
                ui.canvas.text(remark(tr("The computer plays.")));
            }
            Some(Occupant::Person(joined_with)) => {
                let Hints { scheme, keys } = &self.hints[seat];
                match scheme.map(|scheme| scheme.device) {
                    _ if uses_touch && joined_with == Device::Mouse => {
                        ui.canvas.text(caption(tr("Touch")).color(text));
                    }
                    None | Some(Device::All) => {
                        ui.canvas.text(caption(device_name(joined_with)).color(text));
                        ui.canvas
                            .text(remark(tr("And every other device, until somebody else joins.")));
                    }
                    Some(device) => {
                        ui.canvas.text(caption(device_name(device)).color(text));
                        draw_key_hints(ui, area, keys);
                    }
                }
            }
        }
    }
}

/// Returns whether the event was for joining or leaving, so that the menu must not have it.
pub(super) fn handle(event: &Event, seats: &mut Seats) -> bool {
    match *event {
        _ if event.is_press(Key::LEFT_SHIFT) => join_or_leave(seats, Device::KeyboardLeft),
        _ if event.is_press(Key::RIGHT_SHIFT) => join_or_leave(seats, Device::KeyboardRight),
        Event::Pad { pad, input, strength } if strength > 0.0 => match input {
            PadInput::South => return seats.join(Device::Pad(pad)).is_some(),
            PadInput::West => join_or_leave(seats, Device::Pad(pad)),
            _ => return false,
        },
        _ => return false,
    }
    true
}

fn join_or_leave(seats: &mut Seats, device: Device) {
    if let Some(seat) = seats.seat_of(device) {
        seats.leave(seat);
    } else {
        seats.join(device);
    }
}

/// The area of one of several things that stand side by side in the middle of the page.
fn in_row(index: usize, count: usize, top: f32, size: Vec2) -> Rect {
    let pitch = size.x + CARD_GAP;
    let left = PAGE.center().x - (pitch * count as f32 - CARD_GAP) / 2.0;
    Rect::new(vec2(left + pitch * index as f32, top), size)
}

fn key_hints(scheme: Scheme, context: &Context) -> Vec<KeyHint> {
    let controls = context.settings.scheme_controls(context.game, scheme);
    let mut hints = Vec::new();
    for &action in context.game.actions() {
        if let Some(&binding) = controls.bindings(action).first() {
            hints.push(KeyHint { action: action.name(), binding });
        }
    }
    hints.truncate(MAX_ACTIONS_SHOWN);
    hints
}

fn draw_key_hints(ui: &mut Ui, card: Rect, hints: &[KeyHint]) {
    let dim = ui.canvas.theme().dim;
    for (row, hint) in hints.iter().enumerate() {
        let y = card.min.y + 110.0 + 24.5 * row as f32;
        let action = Text::new(tr(hint.action), vec2(card.min.x + 28.0, y), 16.0);
        ui.canvas.text(action.display().fit(104.0).color(dim));
        key_cap(ui, hint.binding, vec2(card.max.x - 80.0, y), 22.0);
    }
}

/// The button that frees a seat, or that gives a free one to a bot.
fn card_button(ui: &mut Ui, card: Rect, seat: usize, context: &mut Context) {
    let area = Rect::centered(vec2(card.center().x, card.max.y - 34.0), vec2(232.0, 38.0));
    match context.seats.occupant(seat) {
        Some(Occupant::Anyone) => {}
        Some(occupant) => {
            if ui.button(
                area,
                if occupant == Occupant::Bot { tr("Remove bot") } else { tr("Leave") },
            ) {
                context.seats.leave(seat);
            }
        }
        None => {
            if context.has_bot_for(seat) && ui.button(area, tr("Add a bot")) {
                context.seats.add_bot(seat);
            }
        }
    }
}

fn show_ways_to_join(ui: &mut Ui, seats: &mut Seats, uses_touch: bool) {
    let dim = ui.canvas.theme().dim;
    let area = |index| in_row(index, 4, WAYS_TOP, WAY_SIZE);
    let all = area(0).union(area(3)).grown(10.0);
    panel(ui, Rect { min: all.min.with_y(WAYS_TOP - 36.0), ..all });
    let words = if seats.next_free().is_some() { tr("To join") } else { tr("Every seat is taken") };
    let caption = Text::new(words, vec2(PAGE.center().x, WAYS_TOP - 16.0), 16.0);
    ui.canvas.text(caption.display().centered());

    draw_way(ui, area(0), seats, Device::KeyboardLeft, Binding::Key(Key::LEFT_SHIFT));
    draw_way(ui, area(1), seats, Device::KeyboardRight, Binding::Key(Key::RIGHT_SHIFT));
    if ui.item(area(2)).is_chosen {
        join_or_leave(seats, Device::Mouse);
        // Back to the button that goes on, so that Enter does not undo the click.
        ui.set_focus(0);
    }
    let press =
        if uses_touch { Binding::Touch(Gesture::Tap) } else { Binding::Mouse(MouseButton::Left) };
    draw_way(ui, area(2), seats, Device::Mouse, press);
    draw_way_with(ui, area(3), tr("Any gamepad · X leaves"), dim, Binding::Pad(PadInput::South));
}

fn draw_way(ui: &mut Ui, area: Rect, seats: &Seats, device: Device, key: Binding) {
    let name = match key {
        Binding::Touch(_) => tr("Touch · tap here"),
        Binding::Mouse(_) => tr("Mouse · click here"),
        _ => device_name(device),
    };
    match seats.seat_of(device) {
        Some(seat) => {
            let color = ui.canvas.theme().seat_color(seat);
            draw_way_with(
                ui,
                area,
                &tr!("Player {number} · again to leave", number = seat + 1),
                color,
                key,
            );
        }
        None => draw_way_with(ui, area, name, ui.canvas.theme().dim, key),
    }
}

fn draw_way_with(ui: &mut Ui, area: Rect, caption: &str, color: Color, key: Binding) {
    key_cap(ui, key, area.center() - vec2(0.0, 13.0), 36.0);
    let caption = Text::new(caption, area.center() + vec2(0.0, 25.0), 17.0);
    ui.canvas.text(caption.centered().fit(area.size().x - 20.0).color(color));
}
