//! Compiles stage files, block by block.

use super::limits;
use super::names::Names;
use super::numbers::Scope;
use super::words::{self, Block, Line, Remark, Verb};
use crate::engine::text::grouped;
use crate::engine::{Error, Result, Revision};
use crate::games::shooter::rules::script::{
    Address, Backdrop, Difficulty, EnemyKind, FieldShape, Hull, Op, Script, Stage, Value,
};

pub const MAX_BYTES: usize = 64 * 1024;
pub(super) const MAX_ATTACKS: usize = 12;
/// The pause before a pattern with no `wait` fires again.
const REST_TICKS: i32 = 60;
/// The built-in files whose names a player's file may use, where its revision has them.
const LIBRARIES: [&str; 2] = ["common", "upright"];

pub fn read_campaign(built_in: &Revision, difficulty: Difficulty) -> Result<Script> {
    let files: Vec<_> = built_in.files.iter().map(|file| file.text).collect();
    compile(&files, difficulty)
}

/// Reads a player's file. A mistake is reported even when it shows only on another difficulty.
pub fn read_own(built_in: &Revision, text: &str, difficulty: Difficulty) -> Result<Script> {
    let mut files: Vec<_> = LIBRARIES.into_iter().filter_map(|name| built_in.file(name)).collect();
    files.push(text);
    for other in Difficulty::ALL {
        if other != difficulty {
            compile(&files, other)?;
        }
    }
    compile(&files, difficulty)
}

/// The field that a file asks for, if it does.
pub fn field_of(text: &str) -> Option<FieldShape> {
    let lines = words::lines(text);
    let line = lines.iter().find(|line| Remark::named(words::first(&line.words)) == Some(Remark::Field))?;
    FieldShape::named(words::first(words::rest(&line.words)))
}

/// The title of a file's first stage, or else the name of its first pattern. It may be empty.
pub fn title_of(text: &str) -> String {
    let lines = words::lines(text);
    let first = |block| lines.iter().find(|line| line.heading() == Some(block));
    let heading = first(Block::Stage).or_else(|| first(Block::Pattern));
    heading.map(|line| words::title(words::rest(&line.words))).unwrap_or_default()
}

/// A file may use the names of earlier ones, and its own hide them.
fn compile(files: &[&str], difficulty: Difficulty) -> Result<Script> {
    let mut compiler = Compiler {
        script: Script::default(),
        scope: Scope::new(difficulty),
        names: Names::default(),
        block: None,
        block_start: 0,
        loops: Vec::new(),
        line_number: 0,
        line_numbers: Vec::new(),
    };
    for file in files {
        compiler.file(file)?;
    }
    if compiler.script.stages.is_empty() {
        compiler.file(&showcase(compiler.names.own_patterns())?)?;
    }
    Ok(compiler.script)
}

/// A stage for a file of patterns alone, in which a boss fires each in turn.
fn showcase(patterns: &[String]) -> Result<String> {
    if patterns.is_empty() || patterns.len() > MAX_ATTACKS {
        return Err(Error::new(format!(
            "there is nothing to play: write a stage, or from 1 to {MAX_ATTACKS} patterns"
        )));
    }
    let mut text = String::from("stage\nmidboss host\nenemy host\nlook sentinel\ntitle\ngo y 110 in 30\n");
    for name in patterns {
        text += &format!("attack {name} health 400 seconds 60\nuse {name}\n");
    }
    Ok(text)
}

/// What sort of block the commands above the first heading make, if there are any.
fn opening_block(lines: &[Line]) -> Option<Block> {
    let above = lines.iter().take_while(|line| line.heading().is_none());
    let is_command = |word| Remark::named(word).is_none() && Verb::named(word) != Some(Verb::Let);
    let mut commands = above.filter(|line| is_command(words::first(&line.words))).peekable();
    commands.peek()?;
    let mut verbs = commands.flat_map(|line| &line.words).filter_map(|word| Verb::named(word));
    let calls_enemies = verbs.any(|verb| matches!(verb, Verb::Spawn | Verb::Send | Verb::Boss | Verb::Midboss));
    Some(if calls_enemies { Block::Stage } else { Block::Pattern })
}

/// A `repeat` whose `end` has not come yet.
pub(super) struct OpenLoop {
    pub line_number: usize,
    pub body: Address,
    pub times: u16,
}

pub(super) struct Compiler {
    pub script: Script,
    pub scope: Scope,
    pub names: Names,
    pub block: Option<Block>,
    block_start: Address,
    pub loops: Vec<OpenLoop>,
    /// Of the line being read.
    pub line_number: usize,
    /// Of each command in the script's code.
    line_numbers: Vec<usize>,
}

impl Compiler {
    fn file(&mut self, text: &str) -> Result<()> {
        if text.len() > MAX_BYTES {
            return Err(Error::new(format!("the stage is larger than the limit of {} bytes", grouped(MAX_BYTES))));
        }
        let start = self.script.code.len();
        self.scope = Scope::new(self.scope.difficulty);
        let lines = words::lines(text);
        let opening = opening_block(&lines);
        self.names.declare(opening, &lines)?;
        if let Some(block) = opening {
            self.open(block, String::new());
        }
        for line in &lines {
            self.line_number = line.number;
            if let Some(block) = line.heading() {
                self.close()?;
                self.open(block, words::title(words::rest(&line.words)));
            } else {
                self.statement(&line.words).map_err(|cause| Error::at_line(line.number, cause))?;
            }
        }
        self.close()?;
        limits::check(&self.script, start, &self.line_numbers)
    }

    fn open(&mut self, block: Block, title: String) {
        let entry = self.script.code.len();
        self.block = Some(block);
        self.block_start = entry;
        match block {
            Block::Pattern => self.script.patterns.push(entry),
            Block::Wave => self.script.waves.push(entry),
            Block::Enemy => self.script.kinds.push(EnemyKind {
                title,
                hull: Hull::Drone,
                health: 5,
                score: 100,
                prize: None,
                entry,
                attacks: Vec::new(),
            }),
            Block::Stage => self.script.stages.push(Stage {
                title,
                backdrop: Backdrop::Space,
                entry,
                bosses: Vec::new(),
                waves: Vec::new(),
            }),
        }
    }

    fn close(&mut self) -> Result<()> {
        if let Some(open) = self.loops.last() {
            return Err(Error::at_line(open.line_number, "this repeat has no end"));
        }
        self.scope.close_block();
        match self.block.take() {
            Some(Block::Pattern) => {
                if !self.script.code[self.block_start..].iter().any(|op| matches!(op, Op::Wait(_))) {
                    self.emit(Op::Wait(Value::whole(REST_TICKS)));
                }
                self.emit(Op::Jump(self.block_start));
            }
            Some(Block::Stage) => {
                self.emit(Op::Clear);
                self.emit(Op::Halt);
            }
            Some(Block::Enemy | Block::Wave) => self.emit(Op::Halt),
            None => {}
        }
        Ok(())
    }

    pub fn emit(&mut self, op: Op) {
        self.script.code.push(op);
        self.line_numbers.push(self.line_number);
    }
}
