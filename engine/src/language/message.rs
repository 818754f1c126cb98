//! A text with values in it.

use std::fmt::{self, Display};

use super::CURRENT;

/// Like `format!`, in the current language. Each value is named, as in
/// `tr!("Level {number} of {count}", number = index + 1, count)`, and none has a format of its own.
///
/// One that shows as a whole number can choose a plural form. English has its plurals in `en.ftl`.
#[doc(hidden)]
#[macro_export]
macro_rules! __tr {
    ($($message:tt)+) => {
        ::std::string::ToString::to_string(&$crate::__tr_args!($($message)+))
    };
}

/// The same like `format_args!`, for what is drawn in every frame. It allocates nothing unless the
/// language has a message for it.
#[doc(hidden)]
#[macro_export]
macro_rules! __tr_args {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::language::Message {
            english: {
                // The compiler checks that the text and the values have the same names.
                let _ = || ::std::format!(::std::concat!($english) $(, $name = "")+);
                $english
            },
            values: &[$((
                ::std::stringify!($name),
                &$crate::__tr_args!(@value $name $($value)?) as &dyn ::std::fmt::Display,
            )),+],
        }
    };
}

/// What [`tr_args!`](super::tr_args) makes.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    // They are fields, so that temporary values live as long as a `let` that holds the message.
    #[doc(hidden)]
    pub english: &'static str,
    #[doc(hidden)]
    pub values: &'a [(&'static str, &'a dyn Display)],
}

impl Display for Message<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match CURRENT.with_borrow(|catalog| catalog.format(self.english, self.values)) {
            Some(translated) => out.write_str(&translated),
            None => self.write_english(out),
        }
    }
}

impl Message<'_> {
    fn write_english(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.english;
        while let Some(start) = rest.find(['{', '}']) {
            out.write_str(&rest[..start])?;
            rest = &rest[start..];
            if rest.starts_with("{{") || rest.starts_with("}}") {
                out.write_str(&rest[..1])?;
                rest = &rest[2..];
            } else if let Some((name, after)) = rest[1..].split_once('}') {
                if let Some((_, value)) = self.values.iter().find(|(own, _)| *own == name) {
                    write!(out, "{value}")?;
                }
                rest = after;
            } else {
                break;
            }
        }
        out.write_str(rest)
    }
}
