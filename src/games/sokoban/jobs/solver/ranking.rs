//! What a feature-space search makes of features: the moves that it is advised to try, and the classes of position.

use std::cmp::Reverse;

use super::features::Features;

/// Says how good a move is for one purpose (lower is better), or `None` if it does not serve it.
pub type Advisor = fn(before: &Features, after: &Features) -> Option<u64>;

/// A task's rank holds its merit in this many low bits, and its weight above them.
pub const MERIT_BITS: u32 = 48;
/// The lowest of those, which hold the distance.
pub const DISTANCE_MASK: u64 = (1 << 14) - 1;

/// They pack a box, join regions, untangle the floor, free a stranded box, clear a hotspot, and give the hero room.
pub const ADVISORS: [Advisor; 6] = [
    |before, after| (after.packed > before.packed).then(|| merit(after)),
    |before, after| (after.packed >= before.packed && after.regions < before.regions).then(|| tidiness(after)),
    |before, after| (keeps(before, after) && after.tangle < before.tangle).then(|| tidiness(after)),
    |before, after| (after.packed >= before.packed && after.stranded < before.stranded).then(|| merit(after)),
    |before, after| {
        (keeps(before, after) && after.clashes < before.clashes)
            .then(|| u64::from(after.clashes) << 34 | tidiness(after))
    },
    |before, after| {
        (after.packed >= before.packed && after.room > before.room + 1)
            .then(|| u64::from(!after.room) << 48 | tidiness(after) >> 16)
    },
];

fn keeps(before: &Features, after: &Features) -> bool {
    after.packed >= before.packed && after.regions <= before.regions
}

/// Orders positions, best first, in `MERIT_BITS`. One number compares faster than the six that it packs.
pub fn merit(features: &Features) -> u64 {
    u64::from(features.stranded.min(15)) << 44 | u64::from(1023 - features.packed.min(1023)) << 34 | tidiness(features)
}

/// The same without regard to packing, in 34 bits.
fn tidiness(features: &Features) -> u64 {
    u64::from(features.regions.min(63)) << 28
        | ((features.tangle.clamp(-127, 127) + 128) as u64) << 20
        | u64::from(features.clashes.min(63)) << 14
        | u64::from(features.distance).min(DISTANCE_MASK)
}

/// What is packed, the regions, the clashes and the stranded boxes, as one key. See `badness`.
pub fn class(features: &Features) -> u32 {
    // Two classes for each doubling.
    let clashes = (features.clashes.min(4_000) + 1).pow(2).ilog2();
    u32::from(features.packed) << 16
        | u32::from(features.regions.min(255)) << 8
        | clashes << 2
        | u32::from(features.stranded.min(3))
}

/// Orders classes, best first: fewest stranded, then most packed, then fewest regions, then fewest clashes.
pub fn badness(class: u32) -> impl Ord {
    let packed = class >> 16;
    let regions_and_clashes = (class & 0xffff) >> 2;
    let stranded = class & 3;
    (stranded, Reverse(packed), regions_and_clashes)
}
