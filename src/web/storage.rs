//! The records, as www/shell/storage.js keeps them.

use wasm_bindgen::prelude::*;

use crate::engine::{Record, Store};

#[wasm_bindgen]
extern "C" {
    pub type PageStore;
    #[wasm_bindgen(method)]
    fn rank(this: &PageStore, key: &str) -> Option<i32>;
    #[wasm_bindgen(method)]
    fn text(this: &PageStore, key: &str) -> String;
    /// A line each.
    #[wasm_bindgen(method)]
    fn list(this: &PageStore, prefix: &str) -> String;
    #[wasm_bindgen(method)]
    fn offer(this: &PageStore, key: &str, rank: i32, text: &str);
    #[wasm_bindgen(method)]
    fn forget(this: &PageStore, key: &str);
}

impl Store for PageStore {
    fn get(&self, key: &str) -> Option<Record> {
        Some(Record { rank: self.rank(key)?, text: self.text(key) })
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.list(prefix).split_terminator('\n').map(String::from).collect()
    }

    fn keep(&mut self, key: &str, rank: i32, text: &str) {
        self.offer(key, rank, text);
    }

    fn remove(&mut self, key: &str) {
        self.forget(key);
    }
}
