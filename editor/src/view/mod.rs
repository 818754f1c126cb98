//! The editor's window, in egui. It shows the workspace, and turns clicks and keys into its actions.
//!
//! `window` lays out the panels. Each panel is a function of the state that it shows.

mod color_picker;
mod comparison;
mod controls;
mod dialogs;
mod difficulty;
mod drop_question;
mod field;
mod file_control;
mod help;
mod icons;
mod import_dialog;
mod inspector;
mod keys;
mod layer_list;
mod left_panel;
mod link_dialogs;
mod marks;
mod menus;
mod notice;
mod option_list;
mod overlay;
mod own_levels;
mod pack;
mod pack_dialogs;
mod paint;
mod palette;
mod par_button;
mod path_marks;
mod path_page;
mod piece_list;
mod playtest_bar;
mod preview;
mod question;
mod report;
mod scroll_marks;
mod selection_marks;
mod side_panel;
mod stamps;
mod start;
mod status_bar;
mod structure;
mod swatches;
#[cfg(test)]
mod tests;
mod theme;
mod tile_inspector;
mod tile_marks;
mod timeline;
mod tool_bar;
mod value;
mod window;
mod wording;

pub(crate) use overlay::draw_field;
pub(crate) use paint::Paint;
pub(crate) use stamps::draw_stamp;
pub(crate) use theme::apply_theme;
pub(crate) use tile_marks::draw_pattern;
pub(crate) use window::show_window;
