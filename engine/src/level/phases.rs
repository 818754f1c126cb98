//! The phases of a piece, such as a boss, and which of them its health puts it in.

use super::{Kind, Level, Piece, Property, Value};

/// In percent.
const FULL_HEALTH: f64 = 100.0;

impl Kind {
    /// Makes each of its pieces a phase of what it is [part of](Self::part_of). The phase begins
    /// when its owner's health falls to `begins_at` percent, and lasts until the next one begins.
    ///
    /// A phase has no place of its own: the editor keeps it on its owner, lists it beside the
    /// field, and shows the parts of one phase at a time. [`Level::phases`] reads them.
    ///
    /// # Panics
    /// Unless [`with`](Self::with) has given it the property. In a `const`, that is a compile error.
    #[must_use]
    pub const fn phase(mut self, begins_at: Property<f32>) -> Self {
        assert!(
            self.declares(begins_at.name()),
            "list the property in `Kind::with`, before `phase`"
        );
        self.composition.phase_key = Some(begins_at.name());
        self.marker()
    }

    /// The key of the health at which its pieces begin, if they are [phases](Self::phase).
    #[doc(hidden)]
    pub const fn phase_key(&self) -> Option<&'static str> {
        self.composition.phase_key
    }

    /// Whether its pieces are [phases](Self::phase).
    pub const fn is_phase(&self) -> bool {
        self.composition.phase_key.is_some()
    }
}

/// One of the [`Phases`] of a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Phase {
    /// The index of its piece. The first phase has none if no piece begins at full health.
    pub piece: Option<usize>,
    /// The health at which it begins, in percent.
    pub begins_at: f64,
}

/// The phases of one piece, in the order in which they begin. There is always at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Phases(Vec<Phase>);

impl Phases {
    /// Each of them.
    pub fn all(&self) -> &[Phase] {
        &self.0
    }

    /// The index of the phase for something that has so much of its full health left.
    pub fn at_health(&self, health: u32, full: u32) -> usize {
        let has_begun =
            |phase: &Phase| f64::from(health) * FULL_HEALTH <= phase.begins_at * f64::from(full);
        self.0.partition_point(has_begun).saturating_sub(1)
    }

    /// Whether no health from 1 to `full` puts it in the phase with this index.
    pub fn never_begins(&self, index: usize, full: u32) -> bool {
        let Some(phase) = self.0.get(index) else { return true };
        let most_health = ((phase.begins_at * f64::from(full) / FULL_HEALTH) as u32).min(full);
        most_health == 0 || self.at_health(most_health, full) != index
    }
}

impl Level {
    /// The [phases](Kind::phase) of the piece with this index. Of two that begin at the same health,
    /// the later in the file is the one that is played.
    pub fn phases(&self, owner: usize) -> Phases {
        let mut phases = Vec::new();
        for &part in self.parts(owner) {
            if let Some(begins_at) = begins_at(&self.pieces[part]) {
                phases.push(Phase { piece: Some(part), begins_at });
            }
        }
        phases.sort_by(|a, b| b.begins_at.total_cmp(&a.begins_at));
        if phases.first().is_none_or(|first| first.begins_at < FULL_HEALTH) {
            phases.insert(0, Phase { piece: None, begins_at: FULL_HEALTH });
        }
        Phases(phases)
    }

    /// The index of the phase that the piece with this index is, or is part of.
    pub fn phase_of(&self, index: usize) -> Option<usize> {
        let is_phase = |piece: &Piece| piece.kind().is_phase();
        let mut candidates = std::iter::once(index).chain(self.owners(index));
        candidates.find(|&candidate| self.pieces.get(candidate).is_some_and(is_phase))
    }
}

fn begins_at(piece: &Piece) -> Option<f64> {
    match piece.value(piece.kind().phase_key()?)? {
        Value::Number(percent) => Some(percent),
        _ => None,
    }
}
