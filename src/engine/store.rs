//! Records that outlive a game: best scores, progress and the library.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Higher is better.
    pub rank: i32,
    pub text: String,
}

/// An error says, for the player, why a record will not outlast the page, and what to do.
pub type Written = Result<(), String>;

/// One game's records.
pub trait Store {
    fn get(&self, key: &str) -> Option<Record>;
    /// In the order in which to list them.
    fn keys(&self, prefix: &str) -> Vec<String>;
    /// Writes unless the stored record has a higher rank. After an error it can still be read on this page.
    fn keep(&mut self, key: &str, rank: i32, text: &str) -> Written;
    fn remove(&mut self, key: &str);
}

pub struct Stores {
    /// Shared by every element of this game on the site.
    pub records: Box<dyn Store>,
    /// The same for an element with `save`; otherwise it lasts as long as the page.
    pub library: Box<dyn Store>,
}

/// A store in memory, for native runs. Clones share their records, as two tabs do.
#[derive(Clone, Default)]
pub struct MemoryStore(Rc<RefCell<BTreeMap<String, Record>>>);

impl MemoryStore {
    pub fn as_stores(&self) -> Stores {
        Stores { records: Box::new(self.clone()), library: Box::new(self.clone()) }
    }
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<Record> {
        self.0.borrow().get(key).cloned()
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn keep(&mut self, key: &str, rank: i32, text: &str) -> Written {
        if self.get(key).is_none_or(|stored| stored.rank <= rank) {
            self.0.borrow_mut().insert(key.into(), Record { rank, text: text.into() });
        }
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}
