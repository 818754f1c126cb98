//! Setting a level's par from the bots.

use tama_engine::play::par;
use tama_engine::system::threads::block_on;

use super::balance::{EASY, HOPELESS};
use super::time::stage_text;
use super::*;
use crate::model::ParSearch;

#[test]
fn the_bots_set_par_as_one_step_and_the_report_shows_it() {
    let mut designer = Designer::editing(&stage_text("", EASY));
    let measured =
        block_on(par::measure(tama_ufo::GAME, &Arc::new(designer.level().clone()))).unwrap();
    designer.click("Level").click("Set from the bots").assert_sees("have set par");
    assert_eq!(par::of(designer.level()), Some(measured));

    designer.await_report().assert_sees(&format!("and par is {measured}."));
    designer.ctrl(Key::Z).assert_sees("No par is set");
    assert!(!designer.editor.workspace.document().unwrap().can_undo());
}

#[test]
fn par_stays_if_no_bot_wins() {
    let mut designer = Designer::editing(&stage_text("", HOPELESS));
    designer.click("Level").click("Set from the bots").assert_sees("No bot won this level");
    assert!(designer.editor.workspace.unsaved().is_empty());
}

#[test]
fn par_goes_only_to_the_level_that_was_played() {
    let text = stage_text("", EASY);
    let mut designer = Designer::with_files(&[("a.toml", &text), ("b.toml", &text)]);
    let search = |it: &Designer| ParSearch::start(it.editor.workspace.document().unwrap());
    let finish = |designer: &mut Designer, search| {
        designer.editor.workspace.session.as_mut().unwrap().par_search = Some(search);
        assert_eq!(par::of(designer.send(&[]).level()), None);
    };

    let of_another_file = search(&designer);
    finish(designer.drop_file("b.toml"), of_another_file);
    designer.assert_sees("another level is shown");

    let before_an_edit = search(&designer);
    finish(designer.ctrl(Key::A).key(Key::LEFT), before_an_edit);
    designer.assert_sees("the level changed");
}
