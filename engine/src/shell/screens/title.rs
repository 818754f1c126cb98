//! The title screen.

use super::navigation::{Destination, Go};
use super::pages::{self, Link};
use super::widgets::rows_for_fingers;
use super::{new_game, saved, title_progress};
use crate::gfx::{Sprite, Text, Theme};
use crate::language::tr;
use crate::menu::{Column, Ui};
use crate::shell::checkpoint::Checkpoint;
use crate::shell::context::Context;
use crate::shell::medals::{self, MedalCount};
use crate::shell::records::Bookmark;
use crate::{Rect, Vec2, vec2};

/// The middle of the menu, from the left of the page.
const MIDDLE: f32 = 262.0;

const ICON_HEIGHT: f32 = 104.0;
const MAX_TITLE_WIDTH: f32 = 430.0;

/// With more saved games than this, all but the latest are on a page of their own.
const MAX_CONTINUES: usize = 2;

/// The menu has room for so many rows of the usual height, and for one more if they are lower.
const USUAL_ROWS: usize = 8;

/// On a small screen the menu takes the icon's room too.
const SMALL_MENU: Rect =
    Rect { min: vec2(MIDDLE - 230.0, 124.0), max: vec2(MIDDLE + 230.0, 712.0) };

/// Where "New game" shares its row, it has the larger part.
const AFTER_NEW_GAME: f32 = MIDDLE + 44.0;
const HALF_GAP: f32 = 3.0;

#[derive(Default)]
pub(in crate::shell) struct Title {
    /// Those of the campaign.
    medals: Vec<MedalCount>,
}

impl Title {
    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        if ui.is_new()
            && let Some(campaign) = &context.campaign
        {
            self.medals = medals::count(&context.records.identify(campaign.roster()), context);
        }
        draw_logo(ui, context);
        title_progress::draw(ui, &self.medals, context);
        show_menu(ui, context)
    }
}

fn show_menu(ui: &mut Ui, context: &mut Context) -> Option<Go> {
    if ui.wants_back() && context.may_leave {
        // Esc only moves to tr("Quit"), the last item, so that one too many does not end the program.
        ui.set_focus(usize::MAX);
    }

    let bookmarks = context.records.bookmarks();
    let links = links(context);
    let ways_to_start =
        [context.campaign.is_some(), context.game.has_endless(), context.versus.is_some()];
    let start_rows = ways_to_start.into_iter().filter(|is_offered| *is_offered).count();
    let other_rows =
        bookmarks.len().min(MAX_CONTINUES) + start_rows + usize::from(context.may_leave);
    let row_count = other_rows + links.len();
    let mut rows = if ui.is_small() {
        rows_for_fingers(SMALL_MENU, other_rows + links.len().div_ceil(2))
    } else if bookmarks.len() > 1 || row_count > USUAL_ROWS {
        Column::new(Rect::centered(vec2(MIDDLE, 272.0), vec2(340.0, 42.0)))
    } else {
        Column::new(Rect::centered(vec2(MIDDLE, 292.0), vec2(340.0, 44.0)))
    };

    let continued = continue_buttons(ui, &mut rows, &bookmarks, context);
    let started = new_game_buttons(ui, &mut rows, context);
    let versus = versus_button(ui, &mut rows, context);
    let in_pairs = ui.is_small() || row_count > USUAL_ROWS + 1;
    let linked = link_buttons(ui, &mut rows, links, in_pairs);
    if context.may_leave && ui.button(rows.row(), tr("Quit")) {
        return Some(Go::Leave);
    }
    continued.or(started).or(versus).or(linked)
}

fn draw_logo(ui: &mut Ui, context: &Context) {
    if let Some(icon) = context.view.icon().filter(|_| !ui.is_small()) {
        let bob = 4.0 * libm::sinf(ui.age() * 1.7);
        let size = icon.size() * (ICON_HEIGHT / icon.size().y);
        ui.canvas.draw(Sprite::new(icon, vec2(MIDDLE, 104.0 + bob)).size(size));
    }
    let title = tr(context.game.title());
    let width = ui.canvas.measure(Text::new(title, Vec2::ZERO, 60.0).display()).x;
    let size = 60.0 * (MAX_TITLE_WIDTH / width).min(1.0);
    let accent = ui.canvas.theme().accent;
    let y = if ui.is_small() { 66.0 } else { 204.0 };
    ui.title(title, vec2(MIDDLE, y), size, accent);
}

fn links(context: &Context) -> Vec<Link> {
    let mut links = Vec::new();
    if context.seats.capacity() > 1 {
        let label = match context.seats.count() {
            1 => tr("Players"),
            2 => tr("Players: 2"),
            3 => tr("Players: 3"),
            _ => tr("Players: 4"),
        };
        links.push(Link { label, destination: Destination::Players });
    }
    if context.config.has_levels {
        links.push(Link { label: tr("Levels"), destination: Destination::Picker });
    }
    if context.config.has_score {
        links.push(Link { label: tr("High scores"), destination: Destination::Scores(None) });
    }
    links.extend(pages::links(context));
    links.push(Link { label: tr("How to play"), destination: Destination::Help });
    links.push(Link { label: tr("Options"), destination: Destination::Options });
    links
}

fn continue_buttons(
    ui: &mut Ui,
    rows: &mut Column,
    bookmarks: &[Bookmark],
    context: &mut Context,
) -> Option<Go> {
    let has_more = bookmarks.len() > MAX_CONTINUES;
    let shown = if has_more { &bookmarks[..1] } else { bookmarks };
    let mut go = None;
    for bookmark in shown {
        if continue_button(ui, rows.row(), bookmark, context) {
            go = Some(saved::resume(bookmark, context));
        }
    }
    if has_more && ui.button(rows.row(), tr("Saved games")) {
        go = Some(Go::To(Destination::SavedGames));
    }
    go
}

fn continue_button(ui: &mut Ui, area: Rect, bookmark: &Bookmark, context: &Context) -> bool {
    let response = ui.item(area);
    let theme = ui.canvas.theme();
    let color =
        if response.is_focused { theme.strong_text() } else { theme.text.mix(theme.dim, 0.45) };
    let Theme { highlight, .. } = *theme;
    let scale = if ui.is_small() { area.size().y / 48.0 } else { 1.0 };
    let label = Text::new(tr("Continue"), area.center() - vec2(0.0, 8.0) * scale, 17.0 * scale);
    ui.canvas.text(label.display().centered().color(color));
    let below = area.center() + vec2(0.0, 10.0) * scale;
    let summary = Text::new(saved::summary(bookmark, context), below, 14.0 * scale);
    ui.canvas.text(summary.centered().fit(area.size().x - 16.0).color(highlight));
    response.is_chosen
}

fn new_game_buttons(ui: &mut Ui, rows: &mut Column, context: &mut Context) -> Option<Go> {
    let mut chosen = None;
    if let Some(campaign) = context.campaign.clone()
        && ui.button(rows.row(), tr("New game"))
    {
        chosen = Some(Checkpoint::new(campaign, 0, context));
    }
    if context.game.has_endless() {
        let divide = if context.campaign.is_some() { MIDDLE } else { AFTER_NEW_GAME };
        let [left, right] = split(rows.row(), divide);
        let label = if context.campaign.is_some() { tr("Endless") } else { tr("New game") };
        if ui.button(left, label) {
            chosen = Checkpoint::endless(context);
        }
        if daily_button(ui, right, context) {
            return Some(Go::To(Destination::Daily));
        }
    }
    Some(new_game::begin(chosen?, context))
}

/// It has a dot until today's challenge has been played.
fn daily_button(ui: &mut Ui, area: Rect, context: &Context) -> bool {
    let is_chosen = ui.button(area, tr("Daily"));
    if context.records.dailies().best(context.today()).is_none() {
        let corner = vec2(area.max.x - 12.0, area.min.y + 12.0);
        let highlight = ui.canvas.theme().highlight;
        ui.canvas.draw(Sprite::circle(corner, 5.0).tint(highlight));
    }
    is_chosen
}

fn split(row: Rect, x: f32) -> [Rect; 2] {
    let left = Rect { max: row.max.with_x(x - HALF_GAP), ..row };
    let right = Rect { min: row.min.with_x(x + HALF_GAP), ..row };
    [left, right]
}

fn versus_button(ui: &mut Ui, rows: &mut Column, context: &mut Context) -> Option<Go> {
    let arenas = context.versus.clone()?;
    if !ui.button(rows.row(), tr("Versus")) {
        return None;
    }
    Some(Go::To(Destination::Versus(Box::new(Checkpoint::new(arenas, 0, context)))))
}

/// In pairs, two buttons share each row, and an odd one at the end has its row to itself.
fn link_buttons(ui: &mut Ui, rows: &mut Column, links: Vec<Link>, in_pairs: bool) -> Option<Go> {
    let mut areas = Vec::new();
    while areas.len() < links.len() {
        let row = rows.row();
        if in_pairs && areas.len() + 1 < links.len() {
            areas.extend(split(row, MIDDLE));
        } else {
            areas.push(row);
        }
    }
    let mut go = None;
    for (link, area) in links.into_iter().zip(areas) {
        if ui.button(area, link.label) {
            go = Some(Go::To(link.destination));
        }
    }
    go
}
