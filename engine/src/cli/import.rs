//! The `import` command, which turns another program's file into TOML levels.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use super::{Console, counted};
use crate::Cartridge;
use crate::import::{Conversion, Import, Sort, Target, is_importable, read_named_file};
use crate::names::{nearest, shortened};
use crate::play::Pack;
use crate::report::{Report, Source, foreign_kind, printable};
use crate::system::{files, threads};

/// In `--map`, it stands for all that has no target yet.
const THE_REST: &str = "*";

/// A list on the screen has at most so many lines, and then says how many more there are.
const MAX_LINES: usize = 40;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A PNG or a JPEG, a Tiled map (.tmx, .tmj, .json), an LDtk project, or a set that the game knows
    file: PathBuf,
    /// The folder for the levels; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Say what a tile, an object or a colour becomes: a kind, a tile, or `none`. `*` is all that
    /// name no kind, or all of a picture's colours. It can be given many times
    #[arg(long, value_name = "NAME=KIND", value_parser = parse_mapping)]
    map: Vec<Mapping>,
    /// Scale a picture down to so many pieces across
    #[arg(long, value_name = "PIECES", value_parser = clap::value_parser!(u32).range(1..))]
    width: Option<u32>,
    /// Replace levels that are in the way
    #[arg(long)]
    force: bool,
}

#[derive(Clone)]
struct Mapping {
    name: String,
    target: String,
}

fn parse_mapping(text: &str) -> Result<Mapping, &'static str> {
    let (name, target) = text.rsplit_once('=').ok_or("write it as NAME=KIND")?;
    Ok(Mapping { name: name.trim().to_owned(), target: target.trim().to_owned() })
}

pub(super) fn run(game: Cartridge, arguments: &Arguments, console: &mut Console) -> io::Result<()> {
    let count = match import(game, arguments, console) {
        Ok(count) => count,
        Err(report) => {
            console.fail(report);
            return Ok(());
        }
    };
    let folder = printable(&arguments.out.to_string_lossy());
    let present = Pack::open(game, &arguments.out).map_or(0, |pack| pack.levels().len());
    if present > count {
        let others = counted(present - count, "level");
        console.warn(format_args!(
            "warning: {folder} has {others} besides, which will be played with these"
        ));
    }
    console.say(format_args!("{} written to {folder}", counted(count, "level")))
}

/// Returns the number of levels. It writes nothing unless all are valid and no file is in the way.
fn import(game: Cartridge, arguments: &Arguments, console: &mut Console) -> Result<usize, Report> {
    let bytes = read_named_file(&arguments.file)?;
    // A damaged set is best explained by the game's own importer.
    let is_a_set = |importer: &crate::Importer| {
        (importer.recognises)(&bytes) || (!is_importable(&bytes) && foreign_kind(&bytes).is_none())
    };
    let Some(importer) = game.0.importer.filter(is_a_set) else {
        return import_drawing(Import::decode(game, &arguments.file, &bytes)?, arguments, console);
    };
    if !arguments.map.is_empty() || arguments.width.is_some() {
        let message = "this is a set of levels, which is imported as it is";
        return Err(error(&arguments.file, message, "leave out --map and --width"));
    }
    let levels = (importer.read)(&arguments.file.display().to_string(), &bytes)?;
    let paths = free_paths(levels.len(), arguments)?;
    let sources = on_every_core("converted", levels.len(), console, |at| levels[at].source(game))?;
    write_all(&sources, &paths, &arguments.out, console)?;
    Ok(levels.len())
}

fn import_drawing(
    mut import: Import,
    arguments: &Arguments,
    console: &mut Console,
) -> Result<usize, Report> {
    set_width(&mut import, arguments)?;
    apply_mappings(&mut import, &arguments.map)?;
    let conversion = import.convert()?;
    warn_of_losses(&import, &conversion, console);
    if conversion.is_empty() {
        let cure = match import.sorts().iter().any(|sort| sort.target().is_none()) {
            true => "say which is which with --map, as above",
            false => "draw something on a layer that is shown",
        };
        return Err(error(import.path(), "nothing in it becomes a piece or a tile", cure));
    }
    let paths = free_paths(conversion.levels().len(), arguments)?;
    write_all(&conversion.sources_in(&arguments.out)?, &paths, &arguments.out, console)?;
    let (game, levels) = (import.game(), conversion.levels());
    let warnings =
        on_every_core("checked", levels.len(), console, |at| Ok(game.warnings(&levels[at])))?;
    for (warnings, path) in warnings.iter().zip(&paths) {
        if let Some(first) = warnings.first() {
            let count = counted(warnings.len(), "warning");
            let path = path.display();
            console.warn(format_args!("warning: `check {path}` has {count}: {}", first.message));
        }
    }
    Ok(paths.len())
}

fn error(path: &Path, message: impl Display, cure: impl Display) -> Report {
    Report::error(&path.display().to_string(), message, cure)
}

fn set_width(import: &mut Import, arguments: &Arguments) -> Result<(), Report> {
    match (import.width(), arguments.width) {
        (Some(_), Some(columns)) => import.set_width(columns),
        (Some(width), None) if width.is_too_large => {
            let message =
                "the picture is too large for a piece from each pixel: a level holds 100,000";
            let cure = format_args!("add `--width {}` to scale it down", width.suggested);
            return Err(error(import.path(), message, cure));
        }
        (None, Some(_)) => {
            return Err(error(import.path(), "only a picture can be scaled", "leave out --width"));
        }
        (_, None) => {}
    }
    Ok(())
}

fn apply_mappings(import: &mut Import, mappings: &[Mapping]) -> Result<(), Report> {
    let mut by_name = Vec::new();
    for Mapping { name, target } in mappings {
        let Some(target) = Target::named(import.game().schema(), target) else {
            let message = format_args!("the game has no kind or tile \"{}\"", shortened(target));
            let cure = format!("it can be {}", targets(import));
            return Err(error(import.path(), message, cure));
        };
        if name != THE_REST {
            by_name.push((index_of_sort(import, name)?, target));
        } else if import.width().is_some() {
            // A picture's colours are blocks only for want of a choice.
            import.choose_for_all(target);
        } else {
            import.choose_for_the_rest(target);
        }
    }
    for (index, target) in by_name {
        import.sorts_mut()[index].choose(target);
    }
    Ok(())
}

fn index_of_sort(import: &Import, name: &str) -> Result<usize, Report> {
    let sorts = import.sorts();
    let exact = sorts.iter().position(|sort| sort.name() == name);
    let alike = || sorts.iter().position(|sort| sort.name().eq_ignore_ascii_case(name));
    exact.or_else(alike).ok_or_else(|| {
        let cure = match nearest(name, sorts.iter().map(Sort::name)) {
            Some(near) => format!("did you mean \"{}\"?", shortened(near)),
            None => "import it without --map, for a list of the names".to_owned(),
        };
        let message = format_args!("nothing in it is called \"{}\"", shortened(name));
        error(import.path(), message, cure)
    })
}

/// All that `--map` takes after its `=`.
fn targets(import: &Import) -> String {
    let all = Target::all(import.game().schema()).chain([Target::Nothing]);
    all.map(|target| target.to_string()).collect::<Vec<_>>().join(", ")
}

fn warn_of_losses(import: &Import, conversion: &Conversion, console: &mut Console) {
    for change in conversion.changes() {
        console.warn(format_args!("warning: the import has {change}"));
    }
    if let Some(width) = import.width()
        && width.chosen >= 2 * width.suggested
    {
        console.warn(format_args!(
            "warning: the picture is {} pieces wide, and may play better with `--width {}`",
            width.chosen, width.suggested
        ));
    }
    if !conversion.omissions().is_empty() {
        console.warn(format_args!("warning: left out:{}", listed(conversion.omissions())));
    }
    let mut unnamed: Vec<_> = import.sorts().iter().filter(|it| it.target().is_none()).collect();
    unnamed.sort_by_key(|sort| std::cmp::Reverse(sort.count()));
    let Some(first) = unnamed.first() else { return };
    let line = |sort: &&Sort| format!("{} × {}", sort.count(), printable(sort.name()));
    let lines: Vec<_> = unnamed.iter().map(line).collect();
    let example = Target::all(import.game().schema()).next().unwrap_or(Target::Nothing);
    console.warn(format_args!(
        "warning: left out, since they name no kind of this game:{}\n  \
         = help: say which is which, as in --map \"{}={example}\", or --map \"*={example}\" for all\n  \
         = help: each can be {}",
        listed(&lines),
        printable(first.name()),
        targets(import),
    ));
}

/// Each on a line of its own.
fn listed(items: &[impl Display]) -> String {
    let mut lines: String = items.iter().take(MAX_LINES).map(|it| format!("\n  {it}")).collect();
    if items.len() > MAX_LINES {
        lines += &format!("\n  and {} more", items.len() - MAX_LINES);
    }
    lines
}

fn free_paths(count: usize, arguments: &Arguments) -> Result<Vec<PathBuf>, Report> {
    let Arguments { out, force, .. } = arguments;
    if files::is_file(out) {
        return Err(error(out, "this is a file", "give --out a folder"));
    }
    let paths: Vec<_> = (1..=count).map(|number| out.join(format!("{number:03}.toml"))).collect();
    if !force && let Some(taken) = paths.iter().find(|path| files::is_taken(path)) {
        let cure = "choose another folder, or add --force";
        return Err(error(taken, "the file exists already", cure));
    }
    Ok(paths)
}

fn write_all(
    sources: &[Source],
    paths: &[PathBuf],
    folder: &Path,
    console: &mut Console,
) -> Result<(), Report> {
    let write = |at: usize| {
        files::create_folder(folder)
            .and_then(|()| files::write_atomically(&paths[at], sources[at].text().as_bytes()))
            .map_err(|error| Report::unwritable(&paths[at], &error))
    };
    on_every_core("written", sources.len(), console, write).map(drop)
}

/// The result of some work for each of so many levels, or the first error.
fn on_every_core<T: Send>(
    verb: &str,
    count: usize,
    console: &mut Console,
    work: impl Fn(usize) -> Result<T, Report> + Sync,
) -> Result<Vec<T>, Report> {
    let mut results = Vec::with_capacity(count);
    let outcome = threads::in_order(threads::parallelism(), count, work, |result| {
        results.push(result?);
        console.show_progress(verb, results.len(), count);
        Ok(())
    });
    console.clear_progress();
    outcome.map(|()| results)
}
