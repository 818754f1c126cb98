//! Takes a character out of solids that were turned, put or grown into it since its last step.

use glam::DVec2;
use smallvec::{SmallVec, smallvec};

use super::probe::{Leg, Probe};
use super::steering;
use crate::BodyId;
use crate::response::Plane;

/// It is pushed out of so many bodies at most, one after another.
const MAX_PUSHES: usize = 8;

/// On its way out of one, it is turned aside so many times at most.
const MAX_TURNS: usize = 4;

pub(super) struct Pushed {
    pub center: DVec2,
    pub is_crushed: bool,
}

impl Probe<'_> {
    /// The way out is swept, so it never leads through something else. A moving body that leaves
    /// no way out is ignored from here on.
    pub(super) fn push_out(&mut self, mut center: DVec2) -> Pushed {
        let known = self.ignored.len();
        let mut crushers = SmallVec::<[BodyId; 4]>::new();
        for pushes in 0..=MAX_PUSHES {
            let Some((body, escape)) = self.deepest_overlap(center) else { break };
            let outside = (pushes < MAX_PUSHES).then(|| self.way_out(center, body, escape));
            if let Some(outside) = outside.flatten() {
                center = outside;
            } else {
                if escape.length() > self.slack() {
                    crushers.push(body);
                }
                self.ignored.push(body);
            }
        }
        let is_crushed = !crushers.is_empty();
        // One that stands still goes on holding the character up.
        crushers.retain(|body| self.velocity_of(*body) != DVec2::ZERO);
        self.ignored.truncate(known);
        self.ignored.extend(crushers);
        Pushed { center, is_crushed }
    }

    fn way_out(&mut self, center: DVec2, body: BodyId, escape: DVec2) -> Option<DVec2> {
        self.ignored.push(body);
        let outside = self.slide_beyond(center, escape);
        self.ignored.pop();
        outside
    }

    /// Gets as far along `escape` as that goes, by sliding along whatever is in the way.
    fn slide_beyond(&mut self, mut center: DVec2, escape: DVec2) -> Option<DVec2> {
        let normal = escape.normalize();
        let mut planes: SmallVec<[Plane; 8]> = smallvec![Plane { normal, speed: escape.length() }];
        for _ in 0..MAX_TURNS {
            let leg = Leg::instant(center, steering::slide_among(DVec2::ZERO, &planes)?, 0.0);
            let Some(impact) = self.cast(leg) else { return Some(leg.at(1.0)) };
            center = leg.at(impact.share);
            planes[0].speed -= (leg.motion * impact.share).dot(normal);
            let blocking = impact.faces.iter().filter(|face| face.blocks);
            planes.extend(blocking.map(|face| Plane { normal: face.normal, speed: 0.0 }));
        }
        None
    }
}
