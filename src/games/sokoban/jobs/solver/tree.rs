//! The positions that a search has met, and how it came to each.

use super::Index;
use super::floor::{Cell, Floor};
use super::position::{Carry, Position};

pub type NodeId = u32;
/// The parent of a first position.
pub const NO_NODE: NodeId = NodeId::MAX;

#[derive(Clone, Copy)]
pub struct Node {
    pub parent: NodeId,
    /// The move from the parent.
    pub carry: Carry,
    /// The normalised hero.
    pub hero: Cell,
    count: u16,
    start: u32,
}

#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    boxes: Vec<Cell>,
    /// By `Position::key`, or the next free number where two positions have the same.
    index: Index,
}

impl Tree {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.boxes.clear();
        self.index.clear();
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>() + self.boxes.capacity() * 2 + self.index.capacity() * 20
    }

    pub fn node(&self, id: NodeId) -> Node {
        self.nodes[id as usize]
    }

    pub fn boxes(&self, id: NodeId) -> &[Cell] {
        let node = &self.nodes[id as usize];
        &self.boxes[node.start as usize..][..node.count.into()]
    }

    /// Lays a node out in `position`.
    pub fn load(&self, floor: &Floor, id: NodeId, position: &mut Position) {
        position.set(floor, self.boxes(id), Carry::start(self.node(id).hero));
    }

    /// The node of a position, or else the free key to `insert` it under.
    pub fn find(&self, position: &Position) -> Result<NodeId, u64> {
        let mut key = position.key();
        while let Some(&id) = self.index.get(&key) {
            if self.node(id).hero == position.hero && self.boxes(id) == position.boxes {
                return Ok(id);
            }
            key = key.wrapping_add(1);
        }
        Err(key)
    }

    pub fn insert(&mut self, key: u64, position: &Position, parent: NodeId, carry: Carry) -> NodeId {
        let id = self.nodes.len() as NodeId;
        let (count, start) = (position.boxes.len() as u16, self.boxes.len() as u32);
        self.nodes.push(Node { parent, carry, hero: position.hero, count, start });
        self.boxes.extend_from_slice(&position.boxes);
        self.index.insert(key, id);
        id
    }

    /// Adds a position unless it is known.
    pub fn add(&mut self, position: &Position, parent: NodeId, carry: Carry) -> Option<NodeId> {
        let key = self.find(position).err()?;
        Some(self.insert(key, position, parent, carry))
    }

    /// A node and its ancestors, latest first.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| Some(self.node(id).parent).filter(|&parent| parent != NO_NODE))
    }

    /// The moves that lead to a node, first to last.
    pub fn path(&self, id: NodeId) -> Vec<Carry> {
        let mut path: Vec<Carry> = self.lineage(id).map(|id| self.node(id).carry).collect();
        path.pop();
        path.reverse();
        path
    }
}
