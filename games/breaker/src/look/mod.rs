//! How the game looks and sounds.

mod balls;
mod blocks;
mod colors;
mod drops;
mod layers;
mod paddle;
mod panel;
mod reactions;
mod scenes;

use tama_engine::game::*;

use self::balls::BallArt;
use self::blocks::BlockArt;
use self::drops::DropArt;
use self::paddle::PaddleArt;
use self::reactions::Sounds;
use self::scenes::Scenes;
use crate::ball;
use crate::block::Block;
use crate::drifters::Drifter;
use crate::event::Event;
use crate::kinds::{BALL, BONUS, DRIFTER, PADDLE_WIDTH};
use crate::rules::Breaker;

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
    sounds: Sounds,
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
            sounds: Sounds::new(assets)?,
            scenes: Scenes::load(assets)?,
            files: assets.level_files(),
        })
    }

    fn draw(&self, rules: &Breaker, frame: &Frame, canvas: &mut Canvas) {
        let player = &rules.player;
        self.blocks.draw_all(&rules.blocks, &player.bonuses, &self.files, frame, canvas);
        self.draw_drifters(frame, canvas);
        self.paddle.draw_bolts(frame, canvas);
        self.drops.draw_all(frame, canvas);
        paddle::draw_floor(&player.bonuses, frame, canvas);
        self.paddle.draw(player, frame, canvas);
        balls::draw_serve_prompt(frame, canvas);
        self.balls.draw_all(&player.bonuses, &self.files, frame, canvas);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        self.sounds.react(event, effects);
    }

    fn draw_hud(&self, rules: &Breaker, _: &Frame, area: Rect, canvas: &mut Canvas) {
        panel::draw(rules, &self.drops, area, canvas);
    }

    fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas) {
        self.scenes.draw(level, &self.files, area, seconds, canvas);
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        let skin = self.files.skin(Some(piece));
        if let Some(block) = Block::of(piece) {
            self.blocks.draw_piece(block, Block::shape_of(piece), skin, canvas);
        } else if piece.is(&DRIFTER) {
            canvas.draw(skin.apply(Sprite::new(&self.drifter, piece.center())));
        } else if piece.is(&BALL) {
            self.balls.draw_piece(piece, &skin, canvas);
        }
        self.drops.draw_badge(piece.get_or_default(BONUS), piece.center(), canvas);
    }

    /// The paddle, with the ball that it serves unless the level has its own.
    fn draw_start(&self, level: &Level, canvas: &mut Canvas) {
        let paddle = crate::paddle::starting_shape(level.first_screen(), level.get(PADDLE_WIDTH));
        self.paddle.draw_at_rest(paddle, canvas);
        if !level.pieces().iter().any(|piece| piece.is(&BALL)) {
            let at = paddle.center().with_y(paddle.bounds().min.y - ball::RADIUS);
            canvas.draw(Sprite::new(&self.balls.picture, at));
        }
    }

    fn music(&self, level: &Level) -> Option<&Music> {
        Some(self.scenes.music(level, &self.files))
    }

    fn icon(&self) -> Option<&Picture> {
        Some(&self.icon)
    }

    fn life(&self) -> Option<&Picture> {
        Some(&self.balls.picture)
    }

    fn legend(&self, kinds: &'static [Kind]) -> Vec<Legend> {
        let pieces = kinds.iter().filter(|kind| **kind != BALL).map(Legend::kind);
        pieces.chain(self.drops.legend()).collect()
    }

    fn options(&self) -> Vec<Legend> {
        self.drops.legend().chain(self.scenes.legend()).collect()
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
