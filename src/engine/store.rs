//! Records that outlive a page: best scores, progress and loaded files.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Higher is better.
    pub rank: i32,
    pub text: String,
}

/// One game's records. No method fails: storage that is denied or full just forgets.
pub trait Store {
    fn get(&self, key: &str) -> Option<Record>;
    fn keys(&self, prefix: &str) -> Vec<String>;
    /// Writes unless the stored record has a higher rank.
    fn keep(&mut self, key: &str, rank: i32, text: &str);
    fn remove(&mut self, key: &str);
}

/// A store in memory, for native runs. Clones share their records, as two tabs do.
#[derive(Clone, Default)]
pub struct MemoryStore(std::rc::Rc<std::cell::RefCell<std::collections::BTreeMap<String, Record>>>);

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<Record> {
        self.0.borrow().get(key).cloned()
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn keep(&mut self, key: &str, rank: i32, text: &str) {
        if self.get(key).is_none_or(|stored| stored.rank <= rank) {
            self.0.borrow_mut().insert(key.into(), Record { rank, text: text.into() });
        }
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}
