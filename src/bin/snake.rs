//! The wasm module of one game.

#![no_main]

pocket_arcade::web_module!(snake);
