//! Finding the floor: among what is touched, below, and on top of a step.

use glam::DVec2;

use super::probe::{Face, Leg, Probe};

/// A curve is followed in chords of this share of the character's half width.
const CHORD: f64 = 0.25;

/// On its way down to a floor, a character slides past so many steep faces at most.
const MAX_SLIDES: usize = 2;

/// In pixels. Where the very edge of a step gives no foothold, the search goes on from here.
const FIRST_FOOTHOLD: f64 = 0.25;

/// Two steep faces hold a character up if their normals add up to more than this, upwards.
const MIN_WEDGE: f64 = 1e-3;

/// Normals that differ by no more than this along each axis are those of one face.
pub(super) const SAME_NORMAL: f64 = 1e-4;

/// A place for the character's centre, and the floor that it has there.
pub(super) struct Foothold {
    pub center: DVec2,
    pub floor: Face,
}

/// Two steep faces that close in below a character.
#[derive(Clone, Copy)]
pub(super) struct Wedge {
    pub left: Face,
    pub right: Face,
}

impl Wedge {
    pub(super) fn among(faces: &[Face]) -> Option<Self> {
        let lefts = faces.iter().filter(|face| face.normal.x > 0.0);
        let rights = faces.iter().filter(|face| face.normal.x < 0.0);
        let mut pairs = lefts.flat_map(|left| rights.clone().map(move |right| (left, right)));
        let (&left, &right) =
            pairs.find(|(left, right)| right.normal.perp_dot(left.normal) > MIN_WEDGE)?;
        Some(Self { left, right })
    }
}

impl Face {
    /// The unit vector along a floor, to the right.
    pub(super) fn tangent(&self) -> DVec2 {
        self.normal.perp()
    }

    /// How far a floor goes on to the side that has this sign. Past its end, that is negative.
    pub(super) fn room_towards(&self, side: f64) -> f64 {
        self.room[usize::from(side > 0.0)]
    }
}

impl Probe<'_> {
    /// How far a character can go straight along a floor before it must look for the next.
    pub(super) fn straight_run(&self, floor: &Face, side: f64) -> f64 {
        let room = floor.room_towards(side).max(0.0);
        if floor.is_curved && room < self.clearance() {
            self.clearance().max(CHORD * self.half.x)
        } else {
            room + self.clearance()
        }
    }

    /// Of the floors that it has run into, the one that holds it up as it walks to one side.
    pub(super) fn floor_among(&self, faces: &[Face], side: f64) -> Option<Face> {
        let floors = || faces.iter().filter(|face| face.blocks && self.is_floor(face.normal));
        // The one that rises most ahead, then the flattest, and then the one that is most underfoot.
        let rank = |face: &Face| [face.normal.x * side, face.normal.y, face.offset.x.abs()];
        let mut best = *floors().reduce(|a, b| if rank(b) < rank(a) { b } else { a })?;
        for other in floors() {
            if other.normal.abs_diff_eq(best.normal, SAME_NORMAL) && other.velocity == best.velocity
            {
                best.room = [0, 1].map(|side| best.room[side].max(other.room[side]));
                best.depth = best.depth.max(other.depth);
            }
        }
        Some(best)
    }

    /// The same for a character on its way down, which can also come to rest between steep faces.
    /// It could never jump out of such a place if that were no floor.
    fn support_among(&self, faces: &[Face], side: f64) -> Option<Face> {
        self.floor_among(faces, side).or_else(|| Some(self.floor_in(Wedge::among(faces)?)))
    }

    /// A level floor that stands for a wedge.
    pub(super) fn floor_in(&self, Wedge { left, right }: Wedge) -> Face {
        let lower = if left.normal.y <= right.normal.y { left } else { right };
        Face { normal: DVec2::NEG_Y, depth: 0.0, room: [self.half.x; 2], ..lower }
    }

    /// Whether it can go straight down past two faces that seem to hold it. That is so in a gap
    /// that it just fits: a round shape touches both rims, and a box feels the seams of the sides.
    pub(super) fn fits_past(&mut self, [a, b]: [Face; 2], center: DVec2, t: f64) -> bool {
        let down = Leg::instant(center, DVec2::Y * self.clearance(), t);
        a.velocity == b.velocity && self.free_share(down).is_none()
    }

    /// The floor that is no more than `reach` below. A round shape gets there past a step's corner.
    pub(super) fn floor_below(
        &mut self,
        from: DVec2,
        reach: f64,
        t: f64,
        side: f64,
    ) -> Option<Foothold> {
        let mut leg = Leg::instant(from, DVec2::Y * reach, t);
        for _ in 0..=MAX_SLIDES {
            let impact = self.cast(leg)?;
            let center = leg.at(impact.share);
            if let Some(floor) = self.support_among(&impact.faces, side) {
                return Some(self.foothold(center, floor));
            }
            let steep = impact.faces.iter().find(|face| face.blocks && face.normal.x != 0.0)?;
            let down = from.y + reach - center.y;
            let across = -down * steep.normal.y / steep.normal.x;
            leg = Leg::instant(center, DVec2::new(across, down), t);
        }
        None
    }

    /// The nearest place on top of what stops a character, if that is at most `height` above its
    /// floor.
    pub(super) fn top_of_step(
        &mut self,
        start: &Foothold,
        height: f64,
        t: f64,
        side: f64,
    ) -> Option<Foothold> {
        let up = Leg::instant(start.center, DVec2::NEG_Y * height, t);
        let raised = up.at(self.free_share(up).unwrap_or(1.0));
        let width = self.half.x.max(self.clearance());
        let ahead = Leg::instant(raised, DVec2::X * side * width, t);
        let room = width * self.free_share(ahead).unwrap_or(1.0);
        if room < self.clearance() {
            return None;
        }

        // A box stands on the very edge. A round shape must be some way over it.
        let mut distance = self.clearance();
        loop {
            let above = raised + DVec2::X * side * distance;
            let down = Leg::instant(above, DVec2::Y * (start.center.y - raised.y), t);
            let impact = self.cast(down)?;
            if let Some(floor) = self.floor_among(&impact.faces, side) {
                let top = self.foothold(down.at(impact.share), floor);
                let rise = start.point().y - top.point().y;
                let is_up = top.center.y < start.center.y - self.slop;
                return (is_up && rise <= height + self.slack()).then_some(top);
            }
            if distance >= room {
                return None;
            }
            distance = (distance * 2.0).max(FIRST_FOOTHOLD).min(room);
        }
    }

    /// So far past an edge, a character is surely on its other side.
    pub(super) fn clearance(&self) -> f64 {
        2.0 * self.slack()
    }

    /// Undoes any sinking, straight up, so that a character at rest never creeps down a slope.
    fn foothold(&self, mut center: DVec2, floor: Face) -> Foothold {
        if floor.depth > 0.0 && floor.depth <= self.slack() {
            center.y += floor.depth / floor.normal.y;
        }
        Foothold { center, floor }
    }
}

impl Foothold {
    fn point(&self) -> DVec2 {
        self.center + self.floor.offset
    }
}
