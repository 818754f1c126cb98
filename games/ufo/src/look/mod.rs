//! How the game looks and sounds.

mod abductor;
mod arrivals;
mod asteroids;
mod beams;
mod bets;
mod bonus_rounds;
mod boss_bars;
mod bosses;
mod cover;
mod depth;
mod dials;
mod embers;
mod enemies;
mod fences;
mod fires;
mod hint_cues;
mod hud;
mod interlude;
mod lancers;
mod pickups;
mod projectiles;
mod scenes;
mod ship;
mod signs;
mod sounds;
mod wrecks;

use tama_engine::DVec2;
use tama_engine::game::*;
use tama_engine::level::Schema;
use tama_engine::play::{HintCue, Scenery};

use self::abductor::AbductorArt;
use self::asteroids::AsteroidArt;
use self::bets::BetSounds;
use self::cover::CoverArt;
use self::enemies::EnemyArt;
use self::interlude::InterludeSounds;
use self::pickups::PickupArt;
use self::projectiles::ProjectileArt;
use self::scenes::Scenes;
use self::ship::ShipArt;
use self::sounds::Sounds;
use crate::bosses::kinds::{BOSS, GUN, PHASE};
use crate::enemies::Enemy;
use crate::event::Event;
use crate::kinds::{self, ASTEROID, BLOCK, BUNKER, PICKUP, PYLON, SIGN};
use crate::properties::{BACKDROP, Chapter, SCENE, SETTINGS, Scene};
use crate::rules::Shooter;

/// How fast the nearest stars move, in heights of the backdrop a second.
const BACKDROP_DRIFT: Vec2 = vec2(0.0, 0.14);

/// Once the stage is decided, shots and beams lose so much of their opacity in a second.
const FADE_OUT_RATE: f32 = 4.0;

pub(crate) struct ShooterLook {
    icon: Picture,
    ship: ShipArt,
    enemies: EnemyArt,
    projectiles: ProjectileArt,
    cover: CoverArt,
    asteroids: AsteroidArt,
    pickups: PickupArt,
    abductors: AbductorArt,
    bet_sounds: BetSounds,
    sounds: Sounds,
    interlude_sounds: InterludeSounds,
    title_music: Music,
    boss_music: Music,
    /// By chapter.
    sceneries: Vec<Scenery>,
    scenes: Scenes,
    files: LevelFiles,
    /// The parts of each ready-made boss, around the origin.
    ready_made: Vec<(&'static Kind, Vec<Piece>)>,
}

impl Look for ShooterLook {
    type Rules = Shooter;

    fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self {
            icon: assets.picture("icon")?,
            ship: ShipArt::load(assets)?,
            enemies: EnemyArt::load(assets)?,
            projectiles: ProjectileArt::load(assets)?,
            cover: CoverArt::load(assets)?,
            asteroids: AsteroidArt::load(assets)?,
            pickups: PickupArt::load(assets)?,
            abductors: AbductorArt::load(assets)?,
            bet_sounds: BetSounds::new(assets)?,
            sounds: Sounds::new(assets)?,
            interlude_sounds: InterludeSounds::new(assets)?,
            title_music: assets.music("title")?,
            boss_music: assets.music("boss")?,
            sceneries: Scenery::load(assets, Chapter::NAMES, BACKDROP_DRIFT)?,
            scenes: Scenes::load(assets)?,
            files: assets.level_files(),
            ready_made: kinds::ALL
                .iter()
                .filter_map(|kind| Some((kind, parts_of(kind)?)))
                .collect(),
        })
    }

    fn draw(&self, shooter: &Shooter, frame: &Frame, canvas: &mut Canvas) {
        if frame.interlude() == 0.0 {
            self.draw_field(shooter, frame, canvas);
            return;
        }
        interlude::draw_streaks(frame, canvas);
        let opacity = interlude::opacity_of_field(frame);
        canvas.faded(opacity, |canvas| self.draw_field(shooter, frame, canvas));
        for ship in shooter.fleet.iter() {
            self.ship.draw_in_interlude(ship, frame, canvas);
        }
    }

    fn react_to_interlude(&self, beat: InterludeBeat, effects: &mut Effects) {
        self.interlude_sounds.react(beat, effects);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        self.sounds.react(event, effects);
        self.bet_sounds.react(event, effects);
    }

    fn loops(&self, _: &Shooter, frame: &Frame, loops: &mut Loops) {
        self.bet_sounds.hum(frame, loops);
    }

    fn draw_hud(&self, shooter: &Shooter, frame: &Frame, area: Rect, canvas: &mut Canvas) {
        hud::draw(shooter, &self.pickups, &self.ship, frame, area, canvas);
    }

    fn hint_cue(&self, shooter: &Shooter, frame: &Frame, action: Action) -> HintCue {
        hint_cues::of(action, shooter, frame)
    }

    fn dragged(&self, shooter: &Shooter, frame: &Frame, player: usize) -> Option<Dragged> {
        let ship = shooter.fleet.iter().find(|ship| ship.player == player)?;
        Some(Dragged::new(frame.center(ship.id)?, crate::ship::airspace(frame.field())))
    }

    fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas) {
        Scenery::draw_own_or(level, &self.files, area, canvas, |canvas| match level.get(SCENE) {
            Scene::Chapter => self.scenery(level).draw(canvas, area, seconds),
            scene => self.scenes.draw(scene, level, area, seconds, canvas),
        });
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        let skin = self.files.skin(Some(piece));
        if piece.is(&PYLON) {
            fences::draw_piece(piece, &skin, canvas);
        }
        if let Some(enemy) = Enemy::of(piece) {
            self.enemies.draw_still(&enemy, piece.bounds(), &skin, canvas);
            self.pickups.draw_drop(enemy.drop, piece.bounds(), canvas);
            self.draw_ready_made_parts(piece, canvas);
        } else if piece.is(&GUN) {
            bosses::draw_gun(piece, canvas);
        } else if piece.is(&PHASE) {
            bosses::draw_phase(piece, canvas);
        } else if piece.is(&BUNKER) {
            self.cover.draw_bunker_piece(piece, &skin, canvas);
        } else if piece.is(&BLOCK) {
            self.cover.draw_block_piece(piece, &skin, canvas);
        } else if piece.is(&ASTEROID) {
            self.asteroids.draw_piece(piece, &skin, canvas);
        } else if piece.is(&SIGN) {
            signs::draw_piece(piece, &skin, canvas);
        } else if piece.is(&PICKUP) {
            self.pickups.draw_piece(piece, &skin, canvas);
        }
    }

    fn draw_start(&self, level: &Level, canvas: &mut Canvas) {
        canvas.draw(Sprite::new(
            &self.ship.hull,
            crate::ship::starting_place(level.first_screen(), 0, 1),
        ));
    }

    fn music(&self, level: &Level) -> Option<&Music> {
        Some(self.scenery(level).music_for(level, &self.files))
    }

    fn title_music(&self) -> Option<&Music> {
        Some(&self.title_music)
    }

    /// A stage with music of its own keeps that.
    fn music_override(&self, _: &Shooter, frame: &Frame) -> Option<&Music> {
        let has_own_music = || self.files.music(&frame.level().get(Scenery::MUSIC)).is_some();
        (arrivals::is_main_boss_about(frame) && !has_own_music()).then_some(&self.boss_music)
    }

    fn time_scale(&self, _: &Shooter, frame: &Frame) -> f32 {
        wrecks::time_scale(frame)
    }

    fn icon(&self) -> Option<&Picture> {
        Some(&self.icon)
    }

    fn life(&self) -> Option<&Picture> {
        Some(&self.ship.hull)
    }

    /// Each item has an entry of its own, in place of one for the pick-up. Bosses have none, so that
    /// meeting one gives no other away.
    fn legend(&self, kinds: &'static [Kind]) -> Vec<Legend> {
        let is_of_boss =
            |kind: &Kind| *kind == BOSS || kind.is_made_of_others() || kind.owner_link().is_some();
        let is_listed = |kind: &&Kind| ![PICKUP, SIGN].contains(kind) && !is_of_boss(kind);
        let other_kinds = kinds.iter().filter(is_listed);
        let gear = self.pickups.legend().chain([self.abductors.legend()]);
        other_kinds.map(Legend::kind).chain(gear).collect()
    }

    fn options(&self) -> Vec<Legend> {
        let sceneries = Scenery::legend::<Chapter>(&self.sceneries).chain(scenes::legend());
        self.pickups.legend().chain(self.enemies.legend()).chain(sceneries).collect()
    }
}

/// What is seen of a ready-made boss besides its hull. `None` for any other kind.
fn parts_of(kind: &'static Kind) -> Option<Vec<Piece>> {
    let schema = Schema::new("ufo", kinds::ALL, SETTINGS);
    let level = Piece::new(kind, DVec2::ZERO).taken_apart(schema)?;
    Some(level.pieces()[1..].iter().filter(|piece| !piece.kind().is_marker()).cloned().collect())
}

impl ShooterLook {
    fn draw_field(&self, shooter: &Shooter, frame: &Frame, canvas: &mut Canvas) {
        arrivals::darken_backdrop(frame, canvas);
        arrivals::draw_warning(&self.enemies, &self.files, frame, canvas);
        self.cover.draw_all(&self.files, frame, canvas);
        self.asteroids.draw_all(&self.files, frame, canvas);
        fences::draw_all(&self.files, frame, canvas);
        lancers::draw_all(frame, canvas);
        signs::draw_all(&self.files, frame, canvas);
        bonus_rounds::draw_all(frame, canvas);
        self.enemies.draw_all(shooter.fleet.targets(), &self.files, frame, canvas);
        wrecks::draw_all(&self.enemies, &self.files, frame, canvas);
        boss_bars::draw_all(frame, canvas);
        self.projectiles.draw_stars(frame, canvas);
        self.pickups.draw_all(&self.files, frame, canvas);
        self.abductors.draw_all(&shooter.fleet, &self.pickups, frame, canvas);
        // The first player is a person if anyone is, and so is drawn in front.
        for ship in shooter.fleet.iter().rev() {
            self.ship.draw(ship, frame, canvas);
        }

        // The clock stops when the stage is decided, and the frame's time goes on.
        let seconds_since_end = frame.seconds() - frame.clock().seconds();
        let opacity = (1.0 - seconds_since_end * FADE_OUT_RATE).min(1.0);
        self.projectiles.draw_shots(opacity, frame, canvas);
        beams::draw_all(opacity, frame, canvas);
        embers::draw_all(opacity, frame, canvas);
        self.projectiles.draw_pellets(&shooter.enemy_fire, opacity, frame, canvas);
    }

    fn draw_ready_made_parts(&self, boss: &Piece, canvas: &mut Canvas) {
        let Some((_, parts)) = self.ready_made.iter().find(|(kind, _)| boss.is(kind)) else {
            return;
        };
        for part in parts {
            if let Some(enemy) = Enemy::of(part) {
                let area = Rect::centered(boss.center() + part.center(), part.size());
                self.enemies.draw_still(&enemy, area, &self.files.skin(None), canvas);
            }
        }
    }

    fn scenery(&self, level: &Level) -> &Scenery {
        &self.sceneries[level.get(BACKDROP) as usize]
    }
}
