//! Every bonus, as a row of data over a few mechanisms.

use tama_engine::game::*;

/// Timed bonuses of one group cancel each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    BallType,
    BallSpeed,
    Magnet,
}

/// What catching a bonus does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mechanism {
    Nothing,
    Points(u32),
    /// Changes the paddle's width by so many steps.
    Resize(i32),
    ExtraLife,
    ExtraBall,
    /// Is active for so many seconds, which add up when it is caught again.
    Timed(f32, Option<Group>),
    /// Is active for so many seconds, which start afresh when it is caught again.
    Brief(f32),
    /// Adds so many seconds to every `Timed` bonus that is active.
    Prolong(f32),
    /// Ends every active bonus.
    EndAll,
    /// Acts as another bonus, picked at random.
    Random,
    /// Takes all that is falling, and applies the good bonuses twice.
    Joker,
}

/// One row of the table below.
pub(crate) struct BonusInfo {
    pub title: &'static str,
    pub text: &'static str,
    pub is_bad: bool,
    pub mechanism: Mechanism,
    /// Its character in LBreakout's files, or 0 if it has none.
    pub letter: u8,
}

macro_rules! bonuses {
    ($(
        $bonus:ident $name:literal $letter:literal $is_bad:ident $mechanism:expr,
        $title:literal $text:literal;
    )+) => {
        choices! {
            pub(crate) enum Bonus { $($bonus = $name),+ }
        }

        impl Bonus {
            pub(crate) fn info(self) -> BonusInfo {
                use {Group::*, Mechanism::*};
                const GOOD: bool = false;
                const BAD: bool = true;
                match self {
                    $(Self::$bonus => BonusInfo {
                        title: $title,
                        text: $text,
                        is_bad: $is_bad,
                        mechanism: $mechanism,
                        letter: $letter,
                    }),+
                }
            }
        }
    };
}

// The columns: variant, name in level files, letter in LBreakout, good or bad, mechanism, title, help.
bonuses! {
    None        "none"         0    GOOD Nothing,                      "" "";
    Wide        "wide"         b'+' GOOD Resize(1),                    "Wider paddle" "Until you lose a life.";
    ExtraBall   "extra_ball"   b'b' GOOD ExtraBall,                    "Extra ball" "One more ball leaves the paddle.";
    Life        "life"         b'l' GOOD ExtraLife,                    "Extra life" "One more life.";
    Sticky      "sticky"       b's' GOOD Timed(20.0, None),            "Sticky paddle" "Holds a ball until you fire, or for 3 seconds.";
    Gun         "gun"          b'p' GOOD Timed(5.0, None),             "Guns: fire away" "The paddle shoots.";
    Floor       "floor"        b'w' GOOD Timed(10.0, None),            "Safety floor" "No ball can fall out.";
    Energy      "energy"       b'm' GOOD Timed(5.0, Some(BallType)),   "Energy ball" "Cuts through everything but steel.";
    Explosive   "explosive"    b'*' GOOD Timed(10.0, Some(BallType)),  "Explosive ball" "Every block that it hits blows up.";
    Guide       "guide"        0    GOOD Timed(12.0, None),            "Guided ball" "After each bounce, it heads for a block.";
    Slow        "slow"         b'<' GOOD Timed(20.0, Some(BallSpeed)), "Slow ball" "Time to think.";
    GoldRush    "gold_rush"    b'g' GOOD Timed(20.0, None),            "Gold rush" "Every block drops gold.";
    GoodMagnet  "good_magnet"  b'}' GOOD Timed(20.0, Some(Magnet)),    "Bonus magnet" "Good things drift to the paddle.";
    Extend      "extend"       b'&' GOOD Prolong(7.0),                 "More time" "Every running effect lasts seven seconds longer.";
    Joker       "joker"        b'j' GOOD Joker,                        "Joker" "All good things that are falling count twice.";
    Random      "random"       b'?' GOOD Random,                       "Surprise" "Any other bonus, good or bad.";
    Points200   "points_200"   b'0' GOOD Points(200),                  "200" "A coin.";
    Points500   "points_500"   b'1' GOOD Points(500),                  "500" "Two coins.";
    Points1000  "points_1000"  b'2' GOOD Points(1000),                 "1,000" "A handful.";
    Points2000  "points_2000"  b'3' GOOD Points(2000),                 "2,000" "A jewel.";
    Points5000  "points_5000"  b'4' GOOD Points(5000),                 "5,000" "A star.";
    Points10000 "points_10000" b'5' GOOD Points(10_000),               "10,000" "The crown.";
    Narrow      "narrow"       b'-' BAD  Resize(-1),                   "Narrow paddle" "Until you lose a life.";
    Fast        "fast"         b'>' BAD  Timed(20.0, Some(BallSpeed)), "Fast ball" "Top speed.";
    Freeze      "freeze"       b'f' BAD  Brief(1.0),                   "Frozen" "The paddle cannot move for a second.";
    Darkness    "darkness"     b'd' BAD  Timed(20.0, None),            "Darkness" "Blocks show only in the ball's light.";
    Chaos       "chaos"        b'c' BAD  Timed(10.0, None),            "Wild bounces" "Balls leave blocks at any angle.";
    Ghost       "ghost"        b'~' BAD  Timed(20.0, None),            "Keep moving" "At rest, the paddle fades and stops nothing.";
    Weak        "weak"         b'W' BAD  Timed(10.0, Some(BallType)),  "Weak ball" "Two hits in five do nothing.";
    BadMagnet   "bad_magnet"   b'{' BAD  Timed(20.0, Some(Magnet)),    "Trouble magnet" "Bad things drift to the paddle.";
    Cancel      "cancel"       b'!' BAD  EndAll,                       "Effects ended" "Every running effect stops.";
}

impl Bonus {
    pub(crate) fn is_bad(self) -> bool {
        self.info().is_bad
    }

    /// Whether it gives points and does nothing else.
    pub(crate) fn is_gold(self) -> bool {
        matches!(self.info().mechanism, Mechanism::Points(_))
    }

    pub(crate) fn group(self) -> Option<Group> {
        match self.info().mechanism {
            Mechanism::Timed(_, group) => group,
            _ => None,
        }
    }
}
