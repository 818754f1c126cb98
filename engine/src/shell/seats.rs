//! Who plays: the seats of a game, and how the devices are shared out among them.

use super::settings::Scheme;
use crate::input::Device;
use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occupant {
    /// Whoever is at the computer. This has the first free seat for as long as nobody has joined.
    Anyone,
    /// Somebody who joined with half of the keyboard, the mouse or a gamepad.
    Person(Device),
    /// Somebody whose gamepad was unplugged. The seat is kept for the next device that joins.
    Unplugged,
    Bot,
}

/// A seat that is left stays empty until the next level starts, so that the other players keep their
/// numbers for the rest of the level.
#[derive(Clone)]
pub(super) struct Seats {
    seats: Vec<Option<Occupant>>,
}

impl Seats {
    pub(super) fn new(capacity: usize) -> Self {
        Self { seats: vec![None; capacity.max(1)] }
    }

    pub(super) fn capacity(&self) -> usize {
        self.seats.len()
    }

    pub(super) fn occupant(&self, seat: usize) -> Option<Occupant> {
        if self.people_joined() == 0 && self.find(None) == Some(seat) {
            return Some(Occupant::Anyone);
        }
        self.seats[seat]
    }

    /// The number of players that the next level will have.
    pub(super) fn count(&self) -> usize {
        (0..self.capacity()).filter_map(|seat| self.occupant(seat)).count()
    }

    /// The same, without those whose gamepads are unplugged.
    pub(super) fn count_present(&self) -> usize {
        let mut present = self.clone();
        present.drop_unplugged();
        present.count()
    }

    /// Whether the first so many seats are taken, and no others.
    pub(super) fn are_just(&self, players: usize) -> bool {
        (0..self.capacity()).all(|seat| self.occupant(seat).is_some() == (seat < players))
    }

    fn people_joined(&self) -> usize {
        self.seats.iter().flatten().filter(|occupant| **occupant != Occupant::Bot).count()
    }

    fn find(&self, occupant: Option<Occupant>) -> Option<usize> {
        self.seats.iter().position(|seat| *seat == occupant)
    }

    /// The seat of whoever joined with this device.
    pub(super) fn seat_of(&self, device: Device) -> Option<usize> {
        self.find(Some(Occupant::Person(device)))
    }

    pub(super) fn unplugged_seat(&self) -> Option<usize> {
        self.find(Some(Occupant::Unplugged))
    }

    /// The seat that the next person to join gets.
    pub(super) fn next_free(&self) -> Option<usize> {
        self.unplugged_seat().or(self.find(None))
    }

    /// Returns the seat, unless there is none or the device has one already.
    pub(super) fn join(&mut self, device: Device) -> Option<usize> {
        if self.seat_of(device).is_some() {
            return None;
        }
        let seat = self.next_free()?;
        self.seats[seat] = Some(Occupant::Person(device));
        Some(seat)
    }

    pub(super) fn add_bot(&mut self, seat: usize) {
        if self.occupant(seat).is_none() {
            self.seats[seat] = Some(Occupant::Bot);
        }
    }

    pub(super) fn leave(&mut self, seat: usize) {
        self.seats[seat] = None;
    }

    /// Returns the seat that the gamepad had. A player who is alone goes on with the other devices.
    pub(super) fn unplug(&mut self, pad: u32) -> Option<usize> {
        let seat = self.seat_of(Device::Pad(pad))?;
        self.seats[seat] = if self.people_joined() > 1 { Some(Occupant::Unplugged) } else { None };
        Some(seat)
    }

    /// Stops keeping seats for gamepads that were unplugged.
    pub(super) fn drop_unplugged(&mut self) {
        while let Some(seat) = self.unplugged_seat() {
            self.leave(seat);
        }
    }

    /// Moves the players up into any seats that were left.
    pub(super) fn close_gaps(&mut self) {
        let occupants: Vec<_> =
            (0..self.capacity()).filter_map(|seat| self.occupant(seat)).collect();
        self.seats.fill(None);
        for (seat, occupant) in occupants.into_iter().enumerate() {
            if occupant != Occupant::Anyone {
                self.seats[seat] = Some(occupant);
            }
        }
    }

    /// What the person in a seat plays with. That can be more than they joined with: somebody alone has
    /// every device, and somebody alone at the keyboard has all of it, and the mouse if that is free.
    pub(super) fn scheme(&self, seat: usize) -> Option<Scheme> {
        let is_taken = |device| self.seat_of(device).is_some();
        let is_keyboard_shared = is_taken(Device::KeyboardLeft) && is_taken(Device::KeyboardRight);
        let device = match self.occupant(seat)? {
            Occupant::Bot => return None,
            _ if self.people_joined() <= 1 => Device::All,
            Occupant::Anyone | Occupant::Unplugged => return None,
            Occupant::Person(Device::KeyboardLeft | Device::KeyboardRight)
                if !is_keyboard_shared =>
            {
                if is_taken(Device::Mouse) {
                    Device::Keyboard
                } else {
                    Device::KeyboardAndMouse
                }
            }
            Occupant::Person(device) => device,
        };
        Some(Scheme { device, player: seat })
    }

    /// Those of all the people, in the order of their seats. There is always one.
    pub(super) fn schemes(&self) -> Vec<Scheme> {
        let mut schemes: Vec<_> =
            (0..self.capacity()).filter_map(|seat| self.scheme(seat)).collect();
        if schemes.is_empty() {
            schemes.push(Scheme::ALONE);
        }
        schemes
    }
}

/// What a device is called on the screen.
pub(super) fn device_name(device: Device) -> &'static str {
    match device {
        Device::Keyboard => tr("Keyboard"),
        Device::KeyboardLeft => tr("Left keys"),
        Device::KeyboardRight => tr("Right keys"),
        Device::Mouse => tr("Mouse"),
        Device::KeyboardAndMouse => tr("Keyboard and mouse"),
        Device::Pad(_) => tr("Gamepad"),
        _ => tr("Any device"),
    }
}
