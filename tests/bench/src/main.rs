//! Tama's benchmarks. `scripts/bench` builds and runs them; `docs/performance.md` explains them.

mod drawing;
mod files;
mod frames;
mod games;
mod singles;
mod steps;
mod timing;

const GROUPS: [(&str, fn()); 6] = [
    ("singles", singles::run),
    ("steps", steps::run),
    ("games", games::run),
    ("files", files::run),
    ("drawing", drawing::run),
    ("frames", frames::run),
];

fn main() -> Result<(), String> {
    let asked: Vec<_> = std::env::args().skip(1).collect();
    let names = GROUPS.map(|(name, _)| name);
    if let Some(unknown) =
        asked.iter().find(|name| *name != "collision" && !names.contains(&name.as_str()))
    {
        return Err(format!(
            "there is no group {unknown}; choose from collision, {}",
            names.join(", ")
        ));
    }
    for (name, run) in GROUPS {
        let is_collision = matches!(name, "singles" | "steps");
        if asked.is_empty()
            || asked.iter().any(|asked| asked == name || (asked == "collision" && is_collision))
        {
            run();
        }
    }
    Ok(())
}
