//! The icons that only Sokoban has.

use crate::engine::Icon;

pub const WAND: Icon = Icon("M4 20 15 9M16 3v2m5 3h-2m1-4-1.5 1.5M11 4l1 1.5M20 13l-1.5-1");
pub const INFO: Icon = Icon("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-1v5m0-8h.1");
pub const FOOTPATH: Icon = Icon("M4 19h7a3.5 3.5 0 0 0 0-7h-1a3.5 3.5 0 0 1 0-7h10m-3-3 3 3-3 3");
pub const PLAY: Icon = Icon("M8 5v14l11-7z");
pub const STEP: Icon = Icon("m6 6 8 6-8 6zm12 0v12");
pub const LEAVE: Icon = Icon("M20 12H4m6-6-6 6 6 6");
pub const WALL: Icon = Icon("M3 5h18v14H3zm0 7h18M9 5v7m6 0v7");
pub const BOX: Icon = Icon("M4 4h16v16H4zm4 4h8v8H8zm0 8 8-8");
pub const GOAL: Icon = Icon("M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0m6 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0");
pub const HERO: Icon = Icon("M8 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0M5 21c0-9 14-9 14 0");
pub const BLANK_PAGE: Icon = Icon("M6 3h8l4 4v14H6zm6 8v6m-3-3h6");
pub const LABEL: Icon = Icon("M3 4h8l10 10-7 7L3 11zm4.5 4h.1");
pub const SLIDER: Icon = Icon("M3 12h8m6 0h4m-10 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0");
pub const BOOKMARK: Icon = Icon("M6 4h12v17l-6-5-6 5z");
pub const REVERSE: Icon = Icon("M11 6l-6 6 6 6m8-12-6 6 6 6");
pub const FORWARD: Icon = Icon("M13 6l6 6-6 6M5 6l6 6-6 6");
pub const HOOK: Icon = Icon("M13 8h8v8h-8zm0 4H3m4-4-4 4 4 4");
