//! Shared texts: the envelope, the coder and the input log.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pocket_arcade_fuzz::shared(bytes));
