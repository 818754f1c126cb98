//! The tables that are printed, and the goals in them.

/// In seconds, at 60 Hz.
pub const FRAME: f64 = 1.0 / 60.0;

#[derive(Clone, Copy)]
pub enum Goal {
    /// The figure is only reported.
    None,
    /// A ratio to reach, and the one to push towards after that.
    AtLeast { reach: f64, then: Option<f64> },
    /// The same for a ratio that should be small.
    AtMost { reach: f64, then: Option<f64> },
}

impl Goal {
    pub const fn times(reach: f64, then: f64) -> Self {
        Self::AtLeast { reach, then: Some(then) }
    }

    pub const fn at_most(reach: f64) -> Self {
        Self::AtMost { reach, then: None }
    }

    /// Two cells: a ratio, and this goal.
    pub fn verdict(self, ratio: f64) -> String {
        format!("{}× | {}", digits(ratio), self.beside(ratio, "×"))
    }

    /// One cell: this goal in some unit, and whether a figure meets it.
    pub fn beside(self, figure: f64, unit: &str) -> String {
        let (words, reach, then, is_met) = match self {
            Self::None => return String::new(),
            Self::AtLeast { reach, then } => ("", reach, then, figure >= reach),
            Self::AtMost { reach, then } => ("at most ", reach, then, figure <= reach),
        };
        let then = then.map(|then| format!(", then {then}{unit}")).unwrap_or_default();
        format!("{words}{reach}{unit}{then}: {}", if is_met { "reached" } else { "missed" })
    }
}

/// One cell: whether something took no longer than so many frames.
pub fn within_frames(seconds: f64, frames: u32) -> String {
    let milliseconds = (f64::from(frames) * FRAME * 1e4).round() / 10.0;
    Goal::at_most(milliseconds).beside(seconds * 1e3, " ms")
}

/// With about three that count.
pub fn digits(figure: f64) -> String {
    let decimals = match figure {
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    };
    format!("{figure:.decimals$}")
}

/// In the unit that suits it.
pub fn duration(seconds: f64) -> String {
    let (per_second, unit) = match seconds {
        ..1e-6 => (1e9, "ns"),
        ..1e-3 => (1e6, "µs"),
        ..1.0 => (1e3, "ms"),
        _ => (1.0, "s"),
    };
    format!("{} {unit}", digits(seconds * per_second))
}

pub fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// With `WORKLOAD` set, only the steps and scenes whose names contain that are run, for a profiler.
pub fn is_wanted(name: &str) -> bool {
    name.contains(&std::env::var("WORKLOAD").unwrap_or_default())
}
