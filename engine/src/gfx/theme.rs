//! A game's own colours and typefaces.

use super::{Color, Font, Typeface, palette};

/// The colours and typefaces of menus and text. A [`Canvas`](super::Canvas) has one at a time.
///
/// Start from the dark [default](Self::default) or from [`light`](Self::light), and change what you
/// like. Clones share the typefaces, and allocate nothing.
///
/// ```
/// use tama_engine::gfx::{Canvas, Color, Theme};
///
/// let mut theme = Theme::light();
/// theme.accent = Color::hex(0x8a2be2);
///
/// let mut canvas = Canvas::new(tama_engine::uvec2(640, 480));
/// canvas.set_theme(theme);
/// assert_eq!(canvas.theme().accent, Color::hex(0x8a2be2));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// Behind everything.
    pub background: Color,
    /// Panels and buttons.
    pub panel: Color,
    /// The edges of panels, and dividing lines.
    pub line: Color,
    /// Captions, and other text of less importance.
    pub dim: Color,
    /// Text that is given no colour.
    pub text: Color,
    /// What is chosen or has the focus.
    pub accent: Color,
    /// Good news, such as a win.
    pub good: Color,
    /// Points and records.
    pub highlight: Color,
    /// Notices of something that may be wrong.
    pub warning: Color,
    /// Errors and losses.
    pub danger: Color,
    /// The typeface of [`Font::Body`], or `None` for the built-in one.
    pub body_face: Option<Typeface>,
    /// The typeface of [`Font::Display`], or `None` for the built-in capitals.
    pub display_face: Option<Typeface>,
    /// Whether pictures are enlarged with hard edges. A game sets it with
    /// [`About::pixel_art`](crate::game::About::pixel_art).
    pub is_pixel_art: bool,
}

impl Default for Theme {
    /// Light text on dark blue, in the colours of the [`palette`].
    fn default() -> Self {
        Self {
            background: palette::INK,
            panel: palette::PANEL,
            line: palette::LINE,
            dim: palette::DIM,
            text: palette::TEXT,
            accent: palette::CYAN,
            good: palette::MINT,
            highlight: palette::GOLD,
            warning: palette::ORANGE,
            danger: palette::ROSE,
            body_face: None,
            display_face: None,
            is_pixel_art: false,
        }
    }
}

impl Theme {
    /// Dark text on paper.
    pub fn light() -> Self {
        Self {
            background: Color::hex(0xece5d5),
            panel: Color::hex(0xfffcf5),
            line: Color::hex(0xb9ae96),
            dim: Color::hex(0x655d4e),
            text: Color::hex(0x221e18),
            accent: Color::hex(0x1660a8),
            good: Color::hex(0x1b7040),
            highlight: Color::hex(0x855c00),
            warning: Color::hex(0xa84708),
            danger: Color::hex(0xb8203c),
            ..Self::default()
        }
    }

    /// The same with one typeface for both body and display text.
    #[must_use]
    pub fn with_face(self, face: &Typeface) -> Self {
        Self { body_face: Some(face.clone()), display_face: Some(face.clone()), ..self }
    }

    /// The colour of text that must stand out: white if the theme's text is lighter than its
    /// background, and otherwise black.
    pub fn strong_text(&self) -> Color {
        if self.is_dark() { Color::WHITE } else { Color::BLACK }
    }

    /// The colour of a player, or of a side in a match. They count from 0.
    pub fn seat_color(&self, seat: usize) -> Color {
        let colors = [self.accent, self.highlight, self.good, self.danger];
        colors[seat % colors.len()]
    }

    pub(crate) fn is_dark(&self) -> bool {
        brightness(self.text) > brightness(self.background)
    }

    /// The game's own typeface for a font, if it has one.
    pub(super) fn face(&self, font: Font) -> Option<&Typeface> {
        match font {
            Font::Body => self.body_face.as_ref(),
            Font::Display => self.display_face.as_ref(),
            Font::Mono => None,
        }
    }
}

/// How bright a colour looks, from 0 to 255, by the weights of Rec. 709.
fn brightness(color: Color) -> f32 {
    0.2126 * f32::from(color.r) + 0.7152 * f32::from(color.g) + 0.0722 * f32::from(color.b)
}
