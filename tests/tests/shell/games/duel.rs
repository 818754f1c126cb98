//! A game for one or two, in which a level whose name starts with "Arena" is a match to two points.
//!
//! In a match, fire scores, left gives the second side a point, and down ends it at once. Fire wins
//! any other level. Each shot earns points and costs a life, in a match too.

use std::path::Path;

use tama_engine::game::*;

const POINTS_TO_WIN: u32 = 2;

/// With the files of this folder's `assets`.
pub(crate) fn duel(folder: &Path) -> About<Duel> {
    let root = folder.to_str().unwrap().to_owned().leak();
    let files = Files::NONE.live_from(Some(root), "assets");
    About::<Duel>::new("duel").title("Duel").players(2).lives(5).files(files)
}

#[derive(Clone, Debug)]
pub(crate) struct Duel {
    /// `None` in a level that is no match.
    points: Option<[u32; 2]>,
}

impl Rules for Duel {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        Self { points: tick.level().name().starts_with("Arena").then_some([0, 0]) }
    }

    fn tick(&mut self, tick: &mut Tick) {
        for player in 0..tick.players() {
            if tick.player(player).pressed(Action::FIRE) {
                tick.earn(100);
                tick.lose_life();
                match &mut self.points {
                    Some(points) => points[player] += 1,
                    None => tick.win(),
                }
            }
        }
        let Some(points) = &mut self.points else { return };
        if tick.player(0).pressed(Action::LEFT) {
            points[1] += 1;
        }
        if points[1] == POINTS_TO_WIN && tick.players() == 1 {
            tick.lose();
        } else if points.contains(&POINTS_TO_WIN) || tick.player(0).pressed(Action::DOWN) {
            tick.win();
        }
    }

    fn standings(&self, _: &State) -> Option<Standings> {
        self.points.map(|points| Standings::new(&points))
    }

    fn may_warp(&self, _: &State) -> bool {
        true
    }
}
