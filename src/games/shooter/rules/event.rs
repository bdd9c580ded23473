//! What happened on a tick, for the view and the sound.

use arrayvec::ArrayVec;

use super::geometry::Point;
use super::script::{Hull, Prize};
use super::{BlastShape, ShotKind, WeaponKind};

/// Of one tick, in order. They are only for show, so those that don't fit are dropped.
pub type Events = ArrayVec<Event, 256>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    pub at: Point,
}

/// Indices into `Script::kinds`, and into that one's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackId {
    pub kind: u16,
    pub index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Fired(ShotKind),
    Swapped(WeaponKind),
    Volley,
    LaserWarned,
    LaserLit,
    Struck,
    Destroyed {
        hull: Hull,
        points: u32,
    },
    AttackBegan(AttackId),
    /// A boss's attack ended; the bonus is 0 if it timed out or cost a life or a bomb.
    AttackEnded {
        attack: AttackId,
        bonus: u32,
    },
    BossDestroyed(Hull),
    BulletCleared,
    Grazed,
    Collected(Prize),
    ShipHit,
    ShipLost,
    Bombed(BlastShape),
    Warning,
    StageCleared,
}
