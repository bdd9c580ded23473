//! The tree's memory cap and its collector. Nodes are freed only here, never in the middle of another operation.

use std::rc::Rc;

use super::{EMPTY, LEAF_FLAG, Node, STACK_FLAG, Tree};
use crate::engine::Result;
use crate::games::life::rules::sim::MemoryCap;

/// A page that runs a small pattern all day stays within this.
pub const FIRST_ALLOWANCE: usize = 8 << 20;

impl Tree {
    #[inline(always)]
    pub fn bytes(&self) -> usize {
        self.branches.bytes() + self.leaves.bytes()
    }

    pub fn cap(&self) -> MemoryCap {
        self.cap
    }

    /// For edits and readers.
    pub fn check_room(&self) -> Result<()> {
        if self.bytes() > self.cap.for_edits() { Err(self.cap.exceeded()) } else { Ok(()) }
    }

    /// Collects unless there is room for that many more bytes.
    pub fn make_room(&mut self, bytes: usize) {
        if self.bytes() + bytes > self.cap.for_tree() {
            self.collect(&[], false);
        }
    }

    /// Collects if that is due, keeping every `Cells` and the `working` nodes with their results. A caller that is
    /// `hungry` has itself made much of what is here and may need it again, so it gets more room instead, up to its share.
    pub fn tidy(&mut self, working: &[Node], hungry: bool) -> Result<()> {
        if self.bytes() <= self.allowance {
            return Ok(());
        }
        let share = self.cap.for_tree();
        if !hungry || self.bytes() > share {
            self.collect(working, true);
            if self.bytes() > share / 2 {
                self.collect(working, false);
            }
            if self.bytes() > share / 8 * 7 {
                return Err(self.cap.exceeded());
            }
        }
        self.allowance = self.allowance.max(self.bytes() * 2).min(share);
        Ok(())
    }

    /// Puts off the next collection if most of the tree has been made since it had that size, and is known to be needed.
    pub fn spare_newcomers(&mut self, bytes_before: usize) {
        if self.bytes() > bytes_before * 2 {
            self.allowance = self.allowance.max(self.bytes() + self.bytes() / 2).min(self.cap.for_tree());
        }
    }

    /// Drops HashLife's results, which hold for one rule only.
    pub fn forget_results(&mut self) {
        (0..self.branches.end()).for_each(|id| self.branches.entry_mut(id).result_step = 0);
    }

    pub(super) fn forget_dropped_roots(&mut self) {
        self.roots.retain(|root| Rc::strong_count(root) > 1);
    }

    /// Frees all but every `Cells`, the `working` nodes with their results and, if asked, the results of all these.
    pub fn collect(&mut self, working: &[Node], keep_results: bool) {
        self.forget_dropped_roots();
        self.forget_summaries();
        let mut pending: Vec<Node> = self.roots.iter().map(|root| **root).collect();
        for &node in working {
            let entry = self.branches.entry(node);
            pending.extend([node, if entry.result_step == 0 { EMPTY } else { entry.result }]);
        }
        while let Some(node) = pending.pop() {
            if node & LEAF_FLAG != 0 {
                self.leaves.entry_mut(node & !LEAF_FLAG).marked = true;
                continue;
            }
            let node = node & !STACK_FLAG;
            let entry = self.branches.entry_mut(node);
            if !std::mem::replace(&mut entry.marked, true) {
                if keep_results && entry.result_step != 0 {
                    pending.push(entry.result);
                }
                pending.extend(self.quarters(node));
            }
        }
        if !keep_results {
            for id in 1..self.branches.end() {
                let entry = self.branches.entry(id);
                if entry.marked && entry.result_step != 0 && !self.is_marked(entry.result) {
                    self.branches.entry_mut(id).result_step = 0;
                }
            }
        }
        if self.last_summary.as_ref().is_some_and(|last| !self.is_marked(last.0)) {
            self.last_summary = None;
        }
        self.branches.sweep();
        self.leaves.sweep();
    }

    fn is_marked(&self, node: Node) -> bool {
        match node & LEAF_FLAG {
            0 => node == EMPTY || self.branches.entry(node & !STACK_FLAG).marked,
            _ => self.leaves.entry(node & !LEAF_FLAG).marked,
        }
    }
}
