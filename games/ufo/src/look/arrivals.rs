//! What says that a boss is coming or has come: its shadow, the banner, and the dark behind them.

use tama_engine::assets::Skin;
use tama_engine::game::*;
use tama_engine::language::tr_in;
use tama_engine::play::BossBanner;

use super::depth;
use super::enemies::EnemyArt;
use crate::bosses::{Approach, Boss, Rank, Wreck};
use crate::signs::STAGE_NAME_TICKS;

/// The dark falls and lifts in so many seconds.
const DUSK_SECONDS: f32 = 0.5;

/// Its opacity during a main boss's warning, its fight and its death. A mid-boss has a share of it.
const WARNING_DARKNESS: f32 = 0.62;
const FIGHT_DARKNESS: f32 = 0.3;
const DEATH_DARKNESS: f32 = 0.72;
const MID_SHARE: f32 = 0.55;

/// The banner is this share of the way down the field. In a stage's first seconds, the stage's name
/// is there, so it is higher.
const BANNER_DROP: f32 = 0.66;
const EARLY_BANNER_DROP: f32 = 0.42;

/// A main boss looms above its banner. Its size and its centre are shares of the room there.
const SHADOW_SIZE: Vec2 = vec2(0.8, 0.85);
const SHADOW_CENTER: Vec2 = vec2(0.5, 0.45);
const SHADOW_COLOR: Color = Color::hex(0x8c4a68);

/// It reaches so many pixels past the field, which may be shaking.
const OVERHANG: f32 = 12.0;

/// Whether a main boss is on its way, fighting or burning.
pub(super) fn is_main_boss_about(state: &State) -> bool {
    let now = state.clock().ticks();
    let mut burning = state.query::<&Wreck>().filter(|wreck| now < wreck.blows_at());
    state.query::<&Approach>().any(|approach| approach.design.rank == Rank::Main)
        || state.query::<&Boss>().any(|boss| boss.design.rank == Rank::Main)
        || burning.any(|wreck| wreck.design.rank == Rank::Main)
}

pub(super) fn darken_backdrop(frame: &Frame, canvas: &mut Canvas) {
    let fade = |from: f32, to: f32, start: u32| {
        from + (to - from) * (frame.since(start) / DUSK_SECONDS).min(1.0)
    };
    let mut darkness = 0.0_f32;
    let mut include = |rank: Rank, wanted: f32| {
        darkness = darkness.max(if rank == Rank::Mid { wanted * MID_SHARE } else { wanted });
    };
    for approach in frame.query::<&Approach>() {
        include(approach.design.rank, fade(0.0, WARNING_DARKNESS, approach.began_at));
    }
    for boss in frame.query::<&Boss>() {
        include(boss.design.rank, fade(WARNING_DARKNESS, FIGHT_DARKNESS, boss.settled_at()));
    }
    for wreck in frame.query::<&Wreck>() {
        let burning = fade(FIGHT_DARKNESS, DEATH_DARKNESS, wreck.fell_at);
        include(wreck.design.rank, fade(burning, 0.0, wreck.blows_at()));
    }
    let dark = Sprite::rect(frame.field().grown(OVERHANG)).tint(palette::INK);
    canvas.draw(dark.faded(darkness).layer(depth::DARKNESS));
}

/// One banner, for the earliest of the highest rank. Call it before anything else is drawn: shots
/// that are still flying must be seen in front of it.
pub(super) fn draw_warning(art: &EnemyArt, files: &LevelFiles, frame: &Frame, canvas: &mut Canvas) {
    let order = |approach: &&Approach| (approach.design.rank == Rank::Mid, approach.began_at);
    let all = frame.query::<(Id, &Approach)>();
    let Some((id, first)) = all.min_by_key(|(_, approach)| order(approach)) else { return };
    let together = frame.query::<&Approach>().filter(|other| order(other) == order(&first));
    let names: Vec<&str> = together.take(2).map(|it| tr_in("level", &it.design.name)).collect();
    let names = names.join("  &  ").to_uppercase();

    let rank = first.design.rank;
    let field = frame.field();
    let is_early = first.began_at < STAGE_NAME_TICKS;
    let drop = if is_early { EARLY_BANNER_DROP } else { BANNER_DROP };
    if rank == Rank::Main {
        let room = Rect::new(field.min, field.size() * vec2(1.0, drop));
        draw_shadow(art, first, &files.skin(frame.piece(id)), room, frame, canvas);
    }
    let banner = match rank {
        Rank::Main => BossBanner::new(tr_in("boss", "Warning"), &names, palette::ROSE),
        Rank::Mid => BossBanner::new(tr_in("boss", "Caution"), &names, palette::GOLD),
    };
    banner.at(drop).draw(field, frame.since(first.began_at), rank.warning_seconds(), canvas);
}

/// The hull, huge and lit in red. It comes nearer, and rises out of sight before it comes down.
fn draw_shadow(
    art: &EnemyArt,
    approach: &Approach,
    skin: &Skin,
    room: Rect,
    frame: &Frame,
    canvas: &mut Canvas,
) {
    let age = frame.since(approach.began_at);
    let lasts = approach.design.rank.warning_seconds();
    let leaving = (1.0 - (lasts - age) / DUSK_SECONDS).clamp(0.0, 1.0);
    let opacity = (age / DUSK_SECONDS).min(1.0 - leaving);

    let own_size = approach.hull.shape.size();
    let size = own_size * (room.size() * SHADOW_SIZE / own_size).min_element();
    let center = room.min + room.size() * SHADOW_CENTER * vec2(1.0, 1.0 - leaving * leaving);
    let halo = Sprite::glow(center, 1.0).size(size * 1.8).tint(palette::ROSE);
    canvas.draw(halo.faded(0.5 * opacity).layer(depth::SHADOW));
    let hull = art.sprite(&approach.hull.enemy, Rect::centered(center, size));
    let hull = skin.apply(hull).scale(0.88 + 0.12 * age / lasts).tint(SHADOW_COLOR);
    canvas.draw(hull.faded(opacity).layer(depth::SHADOW));
}
