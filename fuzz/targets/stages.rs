//! The shooter's stages.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| pocket_arcade_fuzz::load("shooter", &[("mode", "campaign")], text));
