//! Levels as TOML text: one entity a line, and no defaults. Each type's `Display` is its TOML.

use std::fmt::{self, Display, Formatter, Write};

use super::course::write_course;
use super::{DEFAULT_SIZE, Level, Piece, Value};
use crate::math::Course;

impl Display for Level {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "format = {}", self.format())?;
        writeln!(out, "game = {}", Quoted(self.schema.game()))?;
        writeln!(out, "name = {}", Quoted(&self.name))?;
        if !self.author.is_empty() {
            writeln!(out, "author = {}", Quoted(&self.author))?;
        }
        if self.size != DEFAULT_SIZE {
            writeln!(out, "size = [{}, {}]", self.size.x, self.size.y)?;
        }
        writeln!(out, "\nentities = [")?;
        for piece in &self.pieces {
            writeln!(out, "  {piece},")?;
        }
        writeln!(out, "]")?;

        let mut has_header = false;
        for setting in self.schema.settings() {
            let Some(value) = self.settings.find(setting.name) else { continue };
            if !has_header {
                writeln!(out, "\n[settings]")?;
                has_header = true;
            }
            writeln!(out, "{} = {value}", setting.name)?;
        }
        for grid in self.tiles.iter().filter(|grid| !grid.is_empty()) {
            write!(out, "\n{grid}")?;
        }
        Ok(())
    }
}

impl Display for Piece {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let x = Value::Number(self.position().x);
        let y = Value::Number(self.position().y);
        write!(out, "{{ kind = {}, x = {x}, y = {y}", Quoted(self.kind().name()))?;
        if let Some(id) = self.id() {
            write!(out, ", id = {}", Quoted(id))?;
        }
        for property in self.kind().properties() {
            if let Some(value) = self.values.find(property.name) {
                write!(out, ", {} = {value}", property.name)?;
            }
        }
        out.write_str(" }")
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            // Written out in full, this would be an integer that TOML cannot hold.
            Self::Number(number) if number.abs() >= 1e15 => write!(out, "{number:e}"),
            // Adding zero, here and below, turns -0 into 0.
            Self::Number(number) => write!(out, "{}", number + 0.0),
            Self::Flag(flag) => write!(out, "{flag}"),
            Self::Choice(name) => Quoted(name).fmt(out),
            Self::Text(text) => Quoted(text).fmt(out),
            Self::Color(color) => Quoted(&color.to_hex()).fmt(out),
            Self::Link(link) => Quoted(link.id().unwrap_or_default()).fmt(out),
            Self::File(file) => Quoted(file.path()).fmt(out),
            Self::Path(points) => write_course(&Course::through(points.iter().copied()), out),
            Self::Course(course) => write_course(course, out),
        }
    }
}

/// Always on one line, which the strings that `toml` writes are not.
struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_char('"')?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' => write!(out, "\\{character}")?,
                '\n' => out.write_str("\\n")?,
                _ if character.is_control() => write!(out, "\\u{:04X}", character as u32)?,
                _ => out.write_char(character)?,
            }
        }
        out.write_char('"')
    }
}
