//! Drawing the balls, with their trails and the aim of a serve.

use tama_engine::assets::Skin;
use tama_engine::game::*;
use tama_engine::language::tr_args;
use tama_engine::play::KeyRow;

use super::{colors, layers};
use crate::ball::{Ball, HOLD_SECONDS, Hold, RADIUS};
use crate::ends::End;
use crate::properties::{VX, VY};
use crate::team::Team;

/// Once the level has ended, the balls lose so much opacity a second.
const FADE_RATE: f32 = 3.0;

/// A trail covers so many seconds of flight, up to so many pixels.
const TRAIL_SECONDS: f32 = 0.15;
const MAX_TRAIL_LENGTH: f32 = 90.0;
const TRAIL_GLOWS: u32 = 14;
/// That of a ball that can cut through blocks is so many times as wide.
const CHARGED_TRAIL_WIDTH: f32 = 1.7;

/// The line that shows the aim is so many spaces between dots long, each of so many pixels.
const AIM_SPACES: u32 = 10;
const AIM_SPACING: f32 = 12.0;
const AIM_SPACES_PER_SECOND: f32 = 2.0;

const PROMPT_FADE_SECONDS: f32 = 0.4;

/// In pixels of the field.
const PROMPT_SIZE: f32 = 12.0;
const PROMPT_CAP_HEIGHT: f32 = 17.0;

pub(super) struct BallArt {
    pub picture: Picture,
}

impl BallArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self { picture: assets.picture("ball")? })
    }

    /// A placed ball, with three dots for the way that it will go.
    pub(super) fn draw_piece(&self, piece: &Piece, skin: &Skin, canvas: &mut Canvas) {
        let at = piece.center();
        let heading = vec2(piece.get(VX), piece.get(VY)).normalize_or(Vec2::Y);
        for distance in [10.0, 16.0, 22.0] {
            canvas.draw(Sprite::circle(at + heading * distance, 1.3).tint(palette::CYAN));
        }
        canvas.draw(self.sprite(at, Color::WHITE, skin));
    }

    fn sprite<'a>(&'a self, at: Vec2, tint: Color, skin: &'a Skin) -> Sprite<'a> {
        let sprite = skin.apply(Sprite::new(&self.picture, at).tint(tint));
        if skin.has_picture() { sprite.size(Vec2::splat(2.0 * RADIUS)).oval() } else { sprite }
    }

    pub(super) fn draw_all(
        &self,
        team: &Team,
        files: &LevelFiles,
        frame: &Frame,
        canvas: &mut Canvas,
    ) {
        // The clock stops with the level, and the frame's time goes on.
        let seconds_since_end = frame.seconds() - frame.clock().seconds();
        let opacity = 1.0 - seconds_since_end * FADE_RATE;

        for ((ball, body, id), shape) in frame.shapes::<(&Ball, &Body, Id)>() {
            let skin = files.skin(frame.piece(id));
            let owner = &team.players[ball.owner];
            let is_charged = ball.power > 0;
            let charge_color = is_charged.then(|| colors::of_streak(owner.swing.streak));
            let color = colors::of_balls(&owner.bonuses).or(charge_color).or(skin.color());
            let color = color.unwrap_or(colors::of_player(ball.owner));
            let at = shape.center();
            if let Some(hold) = ball.hold {
                draw_aim(at, hold, owner.paddle.end, frame, canvas);
            } else {
                let flown = at.distance(ball.turned_at);
                let width = if is_charged { CHARGED_TRAIL_WIDTH } else { 1.0 };
                draw_trail(at, body.velocity, flown, width, color.faded(opacity), canvas);
            }
            let glow = Sprite::glow(at, if is_charged { 34.0 } else { 22.0 })
                .tint(color.faded(0.7 * opacity));
            canvas.draw(glow.layer(layers::BALL_GLOWS));
            let sprite = self.sprite(at, Color::WHITE.mix(color, 0.2), &skin);
            canvas.draw(sprite.faded(opacity).layer(layers::BALLS));
        }
    }
}

/// `flown` is the distance since the last bounce, where the trail is cut off.
fn draw_trail(at: Vec2, velocity: Vec2, flown: f32, width: f32, color: Color, canvas: &mut Canvas) {
    let length = (velocity.length() * TRAIL_SECONDS).min(MAX_TRAIL_LENGTH);
    let heading = velocity.normalize_or_zero();
    for step in 1..=TRAIL_GLOWS {
        let share = step as f32 / TRAIL_GLOWS as f32;
        if share * length < flown {
            let glow =
                Sprite::glow(at - heading * share * length, RADIUS * width * (2.0 - 1.3 * share));
            canvas.draw(glow.tint(color).faded(0.7 * (1.0 - share)).layer(layers::BALL_GLOWS));
        }
    }
}

/// A line of dots that move outwards. It turns to gold as the ball is about to leave by itself.
fn draw_aim(at: Vec2, hold: Hold, end: End, frame: &Frame, canvas: &mut Canvas) {
    let seconds_held = frame.since(hold.since);
    let heading = hold.heading(seconds_held, end);
    let shift = (seconds_held * AIM_SPACES_PER_SECOND).fract();
    for dot in 1..AIM_SPACES {
        let spaces = dot as f32 + shift;
        let share = spaces / AIM_SPACES as f32;
        let color = if share < seconds_held / HOLD_SECONDS { palette::GOLD } else { palette::CYAN };
        let sprite = Sprite::circle(at + heading * spaces * AIM_SPACING, 1.8);
        canvas.draw(sprite.tint(color).faded(1.15 - share).layer(layers::BALL_GLOWS));
    }
}

/// One line for all the balls on the paddles, which counts down for the first to leave by itself.
pub(super) fn draw_serve_prompt(team: &Team, frame: &Frame, canvas: &mut Canvas) {
    if frame.tally().outcome().is_some() || frame.presence().is_absent() {
        return;
    }
    let of_people = frame.query::<&Ball>().filter(|ball| ball.owner < frame.players());
    let holds = of_people.filter_map(|ball| Some((frame.since(ball.hold?.since), ball.owner)));
    let waiting = holds.filter(|(seconds, _)| *seconds < HOLD_SECONDS);
    let Some((seconds_held, owner)) = waiting.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };

    let seconds_left = (HOLD_SECONDS - seconds_held).ceil();
    let field = frame.field();
    let at = vec2(field.center().x, team.players[owner].paddle.end.y_at(field, 11.0));
    let opacity = seconds_held / PROMPT_FADE_SECONDS;
    let words = tr_args!("Serve now, or in {seconds}", seconds = seconds_left);
    let text = |at| Text::new(words, at, PROMPT_SIZE).display();
    let keys = frame.bindings(Action::FIRE).collect::<KeyRow>().faded(opacity);
    let keys_width = keys.width(PROMPT_CAP_HEIGHT, canvas) + PROMPT_SIZE / 2.0;
    let left = at - Vec2::X * (keys_width + canvas.measure(text(at)).x) / 2.0;
    keys.draw(left, PROMPT_CAP_HEIGHT, canvas);
    canvas.text(text(left + Vec2::X * keys_width).color(palette::TEXT.faded(opacity)));
}
