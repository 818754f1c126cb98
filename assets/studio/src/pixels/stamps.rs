//! Small pictures that are written as text, a letter for each pixel.

use std::collections::BTreeMap;

use super::Pixel;

pub const OUTLINE: u32 = 0x3f2636;

fn color(letter: u8) -> Pixel {
    Some(match letter {
        b'.' => return None,
        b'o' => OUTLINE,
        b'w' => 0xfffaec,
        b'c' => 0xf0d5b6,
        b'p' => 0xf79ca4,
        b'r' => 0xea4f3f,
        b'R' => 0xae2f3d,
        b'b' => 0x4a97dd,
        b'B' => 0x2f62a8,
        b'i' => 0xcdeeff,
        b'l' => 0xfff4ad,
        b'y' => 0xffd044,
        b'Y' => 0xe8962a,
        b'k' => 0xf0bd78,
        b'K' => 0xc98a4e,
        b'n' => 0x8a5336,
        b'g' => 0xa9dc54,
        b'G' => 0x62b545,
        b'h' => 0x37834a,
        b'H' => 0x27593f,
        b's' => 0xd5d2cf,
        b'S' => 0x9b96a3,
        b'v' => 0x8d7ae0,
        other => panic!("`{}` is no colour", other as char),
    })
}

pub struct Stamp(Vec<&'static str>);

impl Stamp {
    pub fn width(&self) -> i32 {
        self.0[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    pub fn pixel(&self, x: i32, y: i32) -> Pixel {
        let row = self.0.get(usize::try_from(y).ok()?)?;
        color(*row.as_bytes().get(usize::try_from(x).ok()?)?)
    }
}

pub struct Stamps(BTreeMap<&'static str, Stamp>);

impl Stamps {
    /// Each paragraph is some stamps side by side, under a line with their names.
    pub fn parse(text: &'static str) -> Self {
        let mut stamps = BTreeMap::new();
        for paragraph in text.split("\n\n") {
            let mut lines = paragraph.lines().map(str::split_whitespace);
            let names = lines.next().into_iter().flatten();
            let mut rows: Vec<_> = lines.collect();
            for name in names {
                stamps.insert(name, Stamp(rows.iter_mut().filter_map(Iterator::next).collect()));
            }
        }
        Self(stamps)
    }

    pub fn get(&self, name: &str) -> &Stamp {
        self.0.get(name).unwrap_or_else(|| panic!("there is no stamp `{name}`"))
    }
}
