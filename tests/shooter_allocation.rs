//! The shooter's rules, autopilot and drawing allocate nothing from tick to tick.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use pocket_arcade::internal::{Console, Filled, GAMES, Look, Phase, Press, ReplayCommand};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

const TALL: (&str, &str) = ("field", "tall");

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

fn start(attributes: &[(&str, &str)]) -> Box<dyn Console> {
    GAMES.iter().find(|listing| listing.id == "shooter").unwrap().start(attributes).unwrap()
}

fn step_and_draw(game: &mut dyn Console) {
    game.step(1).unwrap();
    assert!(game.draw(1024, 480, &Look::new(true)).is_some());
}

/// Sprites and clouds are painted once for all games, within the first two seconds of play, or six on the upright field.
fn paint_everything(attributes: &[(&str, &str)]) {
    let is_tall = attributes.contains(&TALL);
    let mut earlier = start(if is_tall { &[TALL] } else { &[] });
    for _ in 0..if is_tall { 360 } else { 120 } {
        step_and_draw(&mut *earlier);
    }
}

/// Plays `ticks` under the autopilot, with a bomb and a spell of no hands, and draws every `draw_every`th.
fn assert_no_allocation(attributes: &[(&str, &str)], ticks: u32, draw_every: u32) {
    paint_everything(attributes);
    let before_start = ALLOCATIONS.get();
    let mut game = start(attributes);
    game.draw(1024, 480, &Look::new(true));
    let before_play = ALLOCATIONS.get();
    assert!(before_play > before_start, "the counter sees the game being made");
    for tick in 0..ticks {
        // A person who takes over a continued game has reached its stage, which is stored.
        game.set_autoplay(!(400..420).contains(&tick) || attributes.contains(&("continues", "1")));
        game.input("bomb", if tick == 400 { Press::Down } else { Press::Up }).unwrap();
        if tick % draw_every == 0 {
            step_and_draw(&mut *game);
        } else {
            game.step(1).unwrap();
        }
        assert_ne!(game.status().phase, Phase::Over, "{attributes:?} ended at tick {tick}");
        assert_eq!(ALLOCATIONS.get(), before_play, "{attributes:?} allocated on tick {tick}");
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
fn the_upright_field_with_lasers_shells_a_result_and_the_change_of_scenery() {
    assert_no_allocation(&[TALL, ("continues", "1"), ("stage", "2"), ("boss", "2"), ("attack", "3")], 4500, 25);
    assert_no_allocation(&[TALL, ("mode", "practice"), ("ship", "lancer"), ("boss", "1")], 450, 5);
}

#[test]
fn a_full_pool_of_bullets() {
    assert_no_allocation(&[("data", "harmless|fire ring 200 stack 8 speed 0.2|wait 1")], 60, 10);
}

#[test]
fn restoring_a_snapshot_and_playing_on_from_it() {
    paint_everything(&[]);
    let mut game = start(&[("mode", "practice"), ("boss", "2"), ("autoplay", "")]);
    game.step(900).unwrap();
    let mut replay = start(&[("shared", &game.share().unwrap())]);
    // The first pass takes the snapshots.
    replay.step(900).unwrap();
    replay.draw(640, 480, &Look::new(true));
    let before = ALLOCATIONS.get();
    // The field is empty at this tick, so the snapshot itself has no room for what comes.
    replay.press_button(ReplayCommand::Seek.into(), &Filled { slider: 130, ..Filled::default() }, Press::Down).unwrap();
    replay.finish_work().unwrap();
    for _ in 130..900 {
        step_and_draw(&mut *replay);
    }
    assert_eq!(ALLOCATIONS.get(), before);
    assert_eq!(replay.hash(), game.hash());
}
