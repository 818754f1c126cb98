//! What a web page has in place of an operating system. Each part calls a script in `engine/web`.

pub(super) mod disk;
pub(crate) mod folders;
pub(crate) mod glyphs;
pub(crate) mod site;
pub(crate) mod turns;
