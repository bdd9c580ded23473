//! The shooter's rules, autopilot and drawing allocate nothing from tick to tick.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use pocket_arcade::internal::{GAMES, Look, Phase, Session};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes straight to the system allocator. The default `realloc` goes through `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Plays `ticks` under the autopilot, with a bomb and a spell of no hands, and draws every `draw_every`th.
fn assert_no_allocation(attributes: &[(&str, &str)], ticks: u32, draw_every: u32) {
    let about = GAMES.iter().find(|about| about.id == "shooter").unwrap();
    let look = Look::new(true);
    // Sprites are painted once for all games, at the first frame of play.
    let mut earlier = Session::new(about, &[]).unwrap();
    earlier.step(1).unwrap();
    earlier.draw(640, 480, &look);
    let before = ALLOCATIONS.get();
    let mut session = Session::new(about, attributes).unwrap();
    session.draw(640, 480, &look);
    let start = ALLOCATIONS.get();
    assert!(start > before, "the counter sees the game being made");
    for tick in 0..ticks {
        session.set_autoplay(!(400..420).contains(&tick));
        session.input("bomb", tick == 400).unwrap();
        session.step(1).unwrap();
        assert_ne!(session.phase(), Phase::Over, "{attributes:?} ended at tick {tick}");
        if tick % draw_every == 0 {
            assert!(session.draw(640, 480, &look).is_some());
        }
        assert_eq!(ALLOCATIONS.get(), start, "{attributes:?} allocated on tick {tick}");
    }
}

#[test]
fn a_whole_stage_with_its_bosses_and_the_change_to_the_next() {
    assert_no_allocation(&[], 9000, 15);
}

#[test]
fn every_frame_of_the_other_modes() {
    assert_no_allocation(&[("mode", "classic")], 450, 1);
    assert_no_allocation(&[("mode", "endless")], 450, 1);
    assert_no_allocation(&[("mode", "practice"), ("stage", "3"), ("boss", "1"), ("difficulty", "hard")], 450, 1);
}

#[test]
fn a_full_pool_of_bullets() {
    assert_no_allocation(&[("data", "harmless|fire ring 200 stack 8 speed 0.2|wait 1")], 60, 10);
}
