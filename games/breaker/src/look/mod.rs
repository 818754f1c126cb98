//! How the game looks and sounds.

mod balls;
mod blocks;
mod bosses;
mod chain;
mod colors;
mod drops;
mod layers;
mod lessons;
mod paddle;
mod panel;
mod polygons;
mod reactions;
mod scenes;
mod timing;
mod touch;
mod upgrades;

use tama_engine::game::*;
use tama_engine::play::HintCue;

use self::balls::BallArt;
use self::blocks::BlockArt;
use self::bosses::BossArt;
use self::drops::DropArt;
use self::paddle::PaddleArt;
use self::reactions::Sounds;
use self::scenes::Scenes;
use self::upgrades::UpgradeArt;
use crate::ball;
use crate::block::Block;
use crate::bonuses::Bonus;
use crate::boss_kinds::{BOSS, PLATE, SHIELD};
use crate::drifters::Drifter;
use crate::event::Event;
use crate::kinds::{BALL, DRIFTER};
use crate::paddle::Post;
use crate::properties::BONUS;
use crate::rules::Breaker;
use crate::settings::{self, PADDLE_WIDTH};

const DRIFTER_FRAMES_PER_SECOND: f32 = 7.0;
/// Each drifter's animation is this far ahead of the one before, so that they are out of step.
const DRIFTER_STAGGER_SECONDS: f32 = 0.3;

pub(crate) struct BreakerLook {
    icon: Picture,
    drifter: Picture,
    balls: BallArt,
    paddle: PaddleArt,
    blocks: BlockArt,
    drops: DropArt,
    bosses: BossArt,
    upgrades: UpgradeArt,
    sounds: Sounds,
    title_music: Music,
    boss_music: Music,
    scenes: Scenes,
    files: LevelFiles,
}

impl Look for BreakerLook {
    type Rules = Breaker;

    fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self {
            icon: assets.picture("icon")?,
            drifter: assets.picture("drifter")?,
            balls: BallArt::load(assets)?,
            paddle: PaddleArt::load(assets)?,
            blocks: BlockArt::load(assets)?,
            drops: DropArt::load(assets)?,
            bosses: BossArt::load(assets)?,
            upgrades: UpgradeArt::load(assets)?,
            sounds: Sounds::new(assets)?,
            title_music: assets.music("title")?,
            boss_music: assets.music("boss")?,
            scenes: Scenes::load(assets)?,
            files: assets.level_files(),
        })
    }

    fn draw(&self, rules: &Breaker, frame: &Frame, canvas: &mut Canvas) {
        let team = &rules.team;
        let is_dark = team.anyone_has(Bonus::Darkness);
        self.blocks.draw_all(&rules.blocks, is_dark, &self.files, frame, canvas);
        self.bosses.draw_all(&rules.bosses, &self.files, frame, canvas);
        self.draw_drifters(frame, canvas);
        self.paddle.draw_bolts(frame, canvas);
        self.drops.draw_all(frame, canvas);
        let ends = if team.is_match { &team.players[..] } else { &team.players[..1] };
        for player in ends {
            paddle::draw_floor(team, player.paddle.end, frame, canvas);
        }
        // The first player's is in front.
        for player in team.players.iter().rev() {
            self.paddle.draw(player, frame, canvas);
        }
        balls::draw_serve_prompt(team, frame, canvas);
        self.balls.draw_all(team, &self.files, frame, canvas);
        timing::draw_rings(team, frame, canvas);
        if !team.is_match {
            chain::draw(&rules.blocks.combo, frame, canvas);
        }
        lessons::draw(team, frame, canvas);
        self.upgrades.draw_offer(team, frame, canvas);
    }

    fn time_scale(&self, rules: &Breaker, frame: &Frame) -> f32 {
        bosses::time_scale(&rules.bosses, frame).min(lessons::time_scale(&rules.team, frame))
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        self.sounds.react(event, effects);
    }

    fn draw_hud(&self, rules: &Breaker, frame: &Frame, area: Rect, canvas: &mut Canvas) {
        panel::draw(rules, &self.drops, &self.upgrades, frame, area, canvas);
    }

    fn hint_cue(&self, rules: &Breaker, frame: &Frame, action: Action) -> HintCue {
        lessons::hint_cue(action, rules, frame)
    }

    fn dragged(&self, rules: &Breaker, frame: &Frame, player: usize) -> Option<Dragged> {
        touch::dragged(&rules.team, frame, player)
    }

    fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas) {
        self.scenes.draw(level, &self.files, area, seconds, canvas);
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        let skin = self.files.skin(Some(piece));
        if let Some(block) = Block::of(piece) {
            self.blocks.draw_piece(block, piece, skin, canvas);
        } else if piece.is(&DRIFTER) {
            canvas.draw(skin.apply(Sprite::new(&self.drifter, piece.center())));
        } else if piece.is(&BALL) {
            self.balls.draw_piece(piece, &skin, canvas);
        } else {
            self.bosses.draw_piece(piece, &skin, canvas);
        }
        self.drops.draw_badge(piece.get_or_default(BONUS), piece.center(), canvas);
    }

    /// The paddle, with the ball that it serves unless the level has its own.
    fn draw_start(&self, level: &Level, canvas: &mut Canvas) {
        let shape_at = |post: Post| post.shape(level.first_screen(), level.get(PADDLE_WIDTH));
        let paddle = shape_at(Post::ALONE);
        self.paddle.draw_at_rest(0, paddle, canvas);
        if settings::is_match(level) {
            self.paddle.draw_at_rest(1, shape_at(Post::OPPOSITE), canvas);
        }
        if !level.pieces().iter().any(|piece| piece.is(&BALL)) {
            let at = paddle.center().with_y(paddle.bounds().min.y - ball::RADIUS);
            canvas.draw(Sprite::new(&self.balls.picture, at));
        }
    }

    fn music(&self, level: &Level) -> Option<&Music> {
        Some(self.scenes.music(level, &self.files))
    }

    fn title_music(&self) -> Option<&Music> {
        Some(&self.title_music)
    }

    fn music_override(&self, rules: &Breaker, _: &Frame) -> Option<&Music> {
        bosses::is_any_about(&rules.bosses).then_some(&self.boss_music)
    }

    fn icon(&self) -> Option<&Picture> {
        Some(&self.icon)
    }

    fn life(&self) -> Option<&Picture> {
        Some(&self.balls.picture)
    }

    fn legend(&self, kinds: &'static [Kind]) -> Vec<Legend> {
        let needs_words = |kind: &&Kind| ![BALL, SHIELD, PLATE].contains(kind) && !kind.is_marker();
        let entry = |kind| Legend::kind(kind).of_boss(*kind == BOSS || kind.owner_link().is_some());
        let mut legend: Vec<Legend> = kinds.iter().filter(needs_words).map(entry).collect();
        legend.push(self.bosses.shot_legend().of_boss(true));
        legend.extend(self.drops.legend());
        legend.extend(self.upgrades.legend());
        legend
    }

    fn options(&self) -> Vec<Legend> {
        self.drops.legend().chain(self.bosses.faces()).chain(self.scenes.legend()).collect()
    }
}

impl BreakerLook {
    fn draw_drifters(&self, frame: &Frame, canvas: &mut Canvas) {
        for ((id, _), shape) in frame.shapes::<(Id, &Drifter)>() {
            let skin = self.files.skin(frame.piece(id));
            let color = skin.color().unwrap_or(palette::VIOLET);
            let glow = Sprite::glow(shape.center(), 24.0).tint(color.faded(0.45));
            canvas.draw(glow.layer(layers::DRIFTERS));

            let seconds = frame.seconds() + id.index() as f32 * DRIFTER_STAGGER_SECONDS;
            let sprite = Sprite::new(&self.drifter, shape.center());
            let sprite = sprite.animate(seconds, DRIFTER_FRAMES_PER_SECOND);
            canvas.draw(skin.apply(sprite).layer(layers::DRIFTERS));
        }
    }
}
