//! The records and the library, as the page keeps them.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::reader::Reader;
use crate::engine::{Record, Store};

#[wasm_bindgen(typescript_custom_section)]
const PAGE_STORE: &str = "
export interface PageStore {
    /** Nothing where there is no such record. */
    rank(key: string): number | undefined;
    text(key: string): string;
    keys(prefix: string): string[];
    /** Unless a higher rank is stored. Where it fails it still holds the record for this page, and says why. */
    keep(key: string, rank: number, text: string): string | undefined;
    remove(key: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PageStore")]
    pub type PageStore;
    #[wasm_bindgen(method)]
    fn rank(this: &PageStore, key: &str) -> Option<i32>;
    #[wasm_bindgen(method)]
    fn text(this: &PageStore, key: &str) -> String;
    #[wasm_bindgen(method, js_name = keys)]
    fn list(this: &PageStore, prefix: &str) -> JsValue;
    #[wasm_bindgen(method, js_name = keep)]
    fn offer(this: &PageStore, key: &str, rank: i32, text: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = remove)]
    fn forget(this: &PageStore, key: &str);
}

impl Store for PageStore {
    fn get(&self, key: &str) -> Option<Record> {
        Some(Record { rank: self.rank(key)?, text: self.text(key) })
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Ok(keys) = Vec::deserialize(Reader(self.list(prefix)));
        keys
    }

    fn keep(&mut self, key: &str, rank: i32, text: &str) -> Result<(), String> {
        self.offer(key, rank, text).map_or(Ok(()), Err)
    }

    fn remove(&mut self, key: &str) {
        self.forget(key);
    }
}
