//! The colours of the default [`Theme`](super::Theme), and a few more that go with them.

use super::Color;

/// Behind everything.
pub const INK: Color = Color::hex(0x070a18);
/// Panels.
pub const PANEL: Color = Color::hex(0x111733);
/// Edges, and what lies on a panel.
pub const LINE: Color = Color::hex(0x2a3566);
/// Captions.
pub const DIM: Color = Color::hex(0x8d9bcb);
/// Text.
pub const TEXT: Color = Color::hex(0xeef3ff);
/// The player, and what is chosen.
pub const CYAN: Color = Color::hex(0x3fe0ff);
/// Good news.
pub const MINT: Color = Color::hex(0x4ff0a0);
/// Points.
pub const GOLD: Color = Color::hex(0xffd447);
/// Fire.
pub const ORANGE: Color = Color::hex(0xff8f3a);
/// Danger.
pub const ROSE: Color = Color::hex(0xff4d6d);
/// Rare or unusual things.
pub const VIOLET: Color = Color::hex(0xb877ff);
