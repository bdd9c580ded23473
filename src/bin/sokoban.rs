//! The wasm module of one game.

fn main() {
    pocket_arcade::internal::host(&pocket_arcade::internal::sokoban::LISTING);
}
