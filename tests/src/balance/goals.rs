//! Writes what the bots set for players into the games' files: each level's par, and the rivals.

use std::fmt::Write;
use std::fs;
use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::level::Choice;
use tama_engine::play::{Pack, par};
use tama_engine::sim::Difficulty;
use tama_engine::system::threads::block_on;
use tama_tests::{in_repository, median_rival};

pub(crate) fn write_pars(game: Cartridge) {
    for entry in Pack::campaign(game).unwrap().levels() {
        let level = Arc::new(entry.load(game).unwrap());
        let par = block_on(par::measure(game, &level)).expect("a bot wins every level");
        let path = in_repository(&format!("assets/{}/levels/{}", game.name(), entry.key()));
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().filter(|line| !line.starts_with("par = "));
        let mut text: String = lines.flat_map(|line| [line, "\n"]).collect();
        if !text.contains("[settings]") {
            text += "\n[settings]\n";
        }
        let text = text.replace("[settings]\n", &format!("[settings]\npar = {par}\n"));
        fs::write(&path, text.replace("format = 1\n", "format = 2\n")).unwrap();
        println!("{} {}: {par}", game.name(), entry.key());
    }
}

pub(crate) fn write_rivals(game: Cartridge) {
    let mut text = "# Made by `test-balance rivals`. See docs/balance.md.\n".to_owned();
    for pack in ["campaign", "endless"] {
        for &difficulty in Difficulty::ALL {
            for players in 1..=game.shell_config().max_players {
                let name = difficulty.name();
                text += &format!("\n[[tables]]\npack = \"{pack}\"\ndifficulty = \"{name}\"\n");
                text += &format!("players = {players}\nrivals = [\n");
                for skill in tama_engine::play::Rival::SKILLS {
                    let rival = median_rival(game, pack, difficulty, players, skill);
                    writeln!(text, "  {},", toml::Value::try_from(rival).unwrap()).unwrap();
                }
                text += "]\n";
            }
        }
    }
    fs::write(in_repository(&format!("assets/{}/rivals.toml", game.name())), text).unwrap();
}
