//! Tama's benchmarks. `scripts/bench` builds and runs them; `docs/performance.md` explains them.

mod drawing;
mod files;
mod frames;
mod games;
mod painting;
mod singles;
mod steps;
mod tiles;
mod timing;
mod turned;

const GROUPS: [(&str, fn()); 8] = [
    ("singles", singles::run),
    ("steps", steps::run),
    ("games", games::run),
    ("files", files::run),
    ("drawing", drawing::run),
    ("frames", frames::run),
    ("tiles", tiles::run),
    ("painting", painting::run),
];

fn main() -> Result<(), String> {
    let mut asked = Vec::new();
    let names = GROUPS.map(|(name, _)| name);
    for argument in std::env::args().skip(1) {
        if argument == "collision" {
            asked.extend(["singles", "steps"]);
        } else if let Some(name) = names.into_iter().find(|name| *name == argument) {
            asked.push(name);
        } else {
            let names = names.join(", ");
            return Err(format!("there is no group {argument}; choose from collision, {names}"));
        }
    }
    for (name, run) in GROUPS {
        if asked.is_empty() || asked.contains(&name) {
            run();
        }
    }
    Ok(())
}
