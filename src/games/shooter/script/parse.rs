//! Compiles stage text, a command a line.

use super::words::{expected, position, vocabulary};
use super::*;
use crate::engine::Error;
use crate::engine::text::{self, quote};

const MAX_NAMES: usize = 500;
const MAX_STAGES: usize = 9;
const MAX_ATTACKS: usize = 12;
const MAX_TITLE: usize = 28;
/// The pause before a pattern with no `wait` fires again.
const REST: Value = Value::whole(60);

vocabulary!(Block { Pattern = "pattern", Enemy = "enemy", Wave = "wave", Stage = "stage" });

impl Block {
    fn commands(self) -> &'static [&'static str] {
        match self {
            Self::Pattern => &["fire", "wait", "repeat", "end"],
            Self::Enemy => &[
                "look", "health", "score", "drop", "title", "fly", "go", "fire", "use", "stop", "spawn", "part",
                "attack", "wait", "repeat", "end",
            ],
            Self::Wave => &["spawn", "wait", "repeat", "end"],
            Self::Stage => &["backdrop", "spawn", "send", "clear", "midboss", "boss", "wait", "repeat", "end"],
        }
    }
}

/// A message that still lacks its line number.
type Checked<T> = std::result::Result<T, String>;

struct Compiler {
    script: Script,
    difficulty: Difficulty,
    /// The names of each sort of block, in the order of the script's lists.
    names: [Vec<String>; 4],
    block: Option<Block>,
    block_start: Address,
    /// Each open `repeat`: its line, the address of its body and its count.
    loops: Vec<(usize, Address, u16)>,
    line: usize,
    /// The line of each command.
    lines: Vec<usize>,
}

/// Compiles `files` in order. A file may use the names of earlier ones, and its own hide them.
pub fn compile(files: &[&str], difficulty: Difficulty) -> Result<Script> {
    let mut compiler = Compiler {
        script: Script::default(),
        difficulty,
        names: Default::default(),
        block: None,
        block_start: 0,
        loops: Vec::new(),
        line: 0,
        lines: Vec::new(),
    };
    let mut first_pattern = 0;
    for file in files {
        first_pattern = compiler.script.patterns.len();
        compiler.file(file)?;
    }
    if compiler.script.stages.is_empty() {
        let showcase = showcase(&compiler.names[Block::Pattern as usize][first_pattern..])?;
        compiler.file(&showcase)?;
    }
    Ok(compiler.script)
}

/// A stage for a file of patterns alone, in which a boss fires each in turn.
fn showcase(patterns: &[String]) -> Result<String> {
    if patterns.is_empty() || patterns.len() > MAX_ATTACKS {
        return Err(Error::new("there is nothing to play: write a stage, or from 1 to 12 patterns"));
    }
    let mut text = String::from("stage\nmidboss host\nenemy host\nlook sentinel\ntitle\ngo y 110 in 30\n");
    for name in patterns {
        text += &format!("attack {name} health 400 seconds 60\nuse {name}\n");
    }
    Ok(text)
}

/// A line's words, without its comment or the punctuation that people put between them.
fn words(line: &str) -> Vec<&str> {
    let code = line.split('#').next().unwrap_or("");
    let words = code.split([' ', '\t', '\u{a0}', '\u{3000}', '=']).map(|word| word.trim_matches([',', ';', ':', '"']));
    words.filter(|word| !word.is_empty()).collect()
}

fn title(words: &[&str]) -> String {
    let letters = words.iter().flat_map(|word| " ".chars().chain(word.chars()));
    letters.skip(1).take(MAX_TITLE).collect()
}

impl Compiler {
    fn file(&mut self, text: &str) -> Result<()> {
        if text.len() > MAX_BYTES {
            return Err(Error::new("the stage is larger than the limit of 65,536 bytes"));
        }
        let start = self.script.code.len();
        let lines: Vec<_> = text::lines(text).map(|(number, line)| (number, words(line))).collect();
        let opening = self.declare(&lines)?;
        if let Some(block) = opening {
            self.open(block, &[]);
        }
        for (number, words) in &lines {
            let [first, rest @ ..] = &words[..] else { continue };
            self.line = *number;
            if let Some(block) = Block::named(first) {
                self.close()?;
                self.open(block, rest);
            } else {
                self.statement(words).map_err(|cause| Error::at_line(*number, cause))?;
            }
        }
        self.close()?;
        for (op, &line) in self.script.code.iter().zip(&self.lines).skip(start) {
            let cause = match *op {
                Op::Boss(kind) if self.script.kinds[kind].attacks.is_empty() => "a boss needs an attack line",
                Op::Spawn(kind, _) | Op::Part(kind, _) if !self.script.kinds[kind].attacks.is_empty() => {
                    "an enemy with attacks is a boss: call it from a stage with boss or midboss"
                }
                _ => continue,
            };
            return Err(Error::at_line(line, cause));
        }
        limits::check(&self.script, start, &self.lines)
    }

    /// Notes a file's names, so that one can be used above its block. Returns what sort of block the commands
    /// before the first heading make, if there are any.
    fn declare(&mut self, lines: &[(usize, Vec<&str>)]) -> Result<Option<Block>> {
        let mut opening = None;
        for (_, words) in lines {
            match words.first() {
                Some(first) if Block::named(first).is_some() => break,
                Some(first) if !first.eq_ignore_ascii_case("harmless") => {
                    let says = |word| position(words, word).is_some();
                    let stage =
                        opening == Some(Block::Stage) || ["spawn", "send", "boss", "midboss"].into_iter().any(says);
                    opening = Some(if stage { Block::Stage } else { Block::Pattern });
                }
                _ => {}
            }
        }
        let earlier = self.names.each_ref().map(Vec::len);
        if let Some(block) = opening {
            self.names[block as usize].push("pattern".into());
        }
        for (number, words) in lines {
            let Some(block) = words.first().and_then(|first| Block::named(first)) else { continue };
            let names = &mut self.names[block as usize];
            let name = words.get(1).unwrap_or(&"").to_ascii_lowercase();
            let cause = match block {
                Block::Stage if names.len() == MAX_STAGES => "this is past the limit of 9 stages".into(),
                _ if names.len() == MAX_NAMES => "this is past the limit of 500 names".into(),
                Block::Pattern | Block::Enemy | Block::Wave if words.len() != 2 => {
                    format!("{} needs a name of one word", words[0])
                }
                _ if block != Block::Stage && names[earlier[block as usize]..].contains(&name) => {
                    format!("{} is defined twice", quote(&name))
                }
                _ => {
                    names.push(name);
                    continue;
                }
            };
            return Err(Error::at_line(*number, cause));
        }
        Ok(opening)
    }

    fn open(&mut self, block: Block, name: &[&str]) {
        let (script, title) = (&mut self.script, title(name));
        let entry = script.code.len();
        (self.block, self.block_start) = (Some(block), entry);
        match block {
            Block::Pattern => script.patterns.push(entry),
            Block::Wave => script.waves.push(entry),
            Block::Enemy => {
                let attacks = Vec::new();
                script.kinds.push(Kind {
                    title,
                    look: Look::Drone,
                    health: 5,
                    score: 100,
                    prize: None,
                    entry,
                    attacks,
                });
            }
            Block::Stage => {
                script.stages.push(Stage { title, backdrop: Backdrop::Space, entry, bosses: vec![], waves: vec![] });
            }
        }
    }

    fn close(&mut self) -> Result<()> {
        if let Some(&(line, ..)) = self.loops.last() {
            return Err(Error::at_line(line, "this repeat has no end"));
        }
        match self.block.take() {
            Some(Block::Pattern) => {
                if !self.script.code[self.block_start..].iter().any(|op| matches!(op, Op::Wait(_))) {
                    self.emit(Op::Wait(REST));
                }
                self.emit(Op::Jump(self.block_start));
            }
            Some(Block::Stage) => {
                self.emit(Op::Clear);
                self.emit(Op::Halt);
            }
            Some(_) => self.emit(Op::Halt),
            None => {}
        }
        Ok(())
    }

    fn emit(&mut self, op: Op) {
        self.script.code.push(op);
        self.lines.push(self.line);
    }

    fn statement(&mut self, mut words: &[&str]) -> Checked<()> {
        let word = |words: &[&str], index: usize| words.get(index).unwrap_or(&"").to_ascii_lowercase();
        if word(words, 0) == "on" {
            let count = words[1..].iter().take_while(|word| Difficulty::named(word).is_some()).count();
            if count == 0 {
                return Err(expected(Difficulty::WORDS, &word(words, 1)));
            }
            if matches!(&*word(words, count + 1), "repeat" | "end") {
                return Err("on can't stand before repeat or end; write a count such as 3/5/7".into());
            }
            if position(&words[1..=count], Difficulty::WORDS[self.difficulty as usize]).is_none() {
                return Ok(());
            }
            words = &words[count + 1..];
        }
        let verb = word(words, 0);
        let commands = self.block.map_or(Block::WORDS, Block::commands);
        if verb == "harmless" {
            self.script.harmless = true;
            return nothing_more(words, 1);
        } else if position(commands, &verb).is_none() {
            return Err(expected(commands, words.first().unwrap_or(&"")));
        } else if !self.loops.is_empty() && matches!(&*verb, "attack" | "boss" | "midboss" | "clear") {
            return Err(format!("{verb} can't stand inside a repeat"));
        }
        self.command(&verb, &words[1..])
    }

    fn command(&mut self, verb: &str, rest: &[&str]) -> Checked<()> {
        use Key::*;
        let (first, after) = rest.split_first().map_or(("", rest), |(first, after)| (*first, after));
        let difficulty = self.difficulty;
        let settings = |words, allowed: &[Key]| Settings::parse(words, allowed, difficulty);
        let op = match verb {
            "fire" => {
                let (mut shape, mut colour, mut rest) = (Shape::Orb, Colour::Pink, rest);
                while let [word, after @ ..] = rest
                    && (Shape::named(word).is_some() || Colour::named(word).is_some())
                {
                    (shape, colour) = (Shape::named(word).unwrap_or(shape), Colour::named(word).unwrap_or(colour));
                    rest = after;
                }
                let allowed = [Aim, Angle, Speed, Ring, Fan, Gap, Stack, Turn, Accel, For, Split, Chase, X, Y];
                Op::Fire(shape, colour, settings(rest, &allowed)?)
            }
            "fly" => Op::Fly(settings(rest, &[Aim, Angle, Speed, Turn, Accel])?),
            "go" => Op::Go(settings(rest, &[X, Y, In])?),
            "spawn" => Op::Spawn(self.find(Block::Enemy, first)?, settings(after, &[X, Y, Angle, Speed, Mirrored])?),
            "part" => Op::Part(self.find(Block::Enemy, first)?, settings(after, &[X, Y, Angle, Turn, Mirrored])?),
            "send" => {
                let wave = self.find(Block::Wave, first)?;
                self.stage().waves.push(wave);
                Op::Send(wave, settings(after, &[Mirrored])?)
            }
            "stop" | "clear" | "end" => {
                nothing_more(rest, 0)?;
                match (verb, self.loops.last()) {
                    ("stop", _) => Op::Stop,
                    ("clear", _) => Op::Clear,
                    (_, Some(&(_, body, times))) => {
                        self.loops.pop();
                        Op::End { body, times }
                    }
                    (_, None) => return Err("this end has no repeat".into()),
                }
            }
            "attack" => return self.attack(rest),
            "title" => {
                self.kind().title = title(rest);
                return Ok(());
            }
            _ => return self.one_word_command(verb, first).and_then(|()| nothing_more(rest, 1)),
        };
        self.emit(op);
        Ok(())
    }

    fn one_word_command(&mut self, verb: &str, word: &str) -> Checked<()> {
        match verb {
            "wait" => {
                let ticks = Value::parse(verb, word, (1, 3600), self.difficulty)?;
                ticks.most().ok_or("wait can't depend on i, j or n")?;
                self.emit(Op::Wait(ticks));
            }
            "repeat" if self.loops.len() == MAX_DEPTH => return Err("repeat nests 3 deep at most".into()),
            "repeat" => {
                let times = self.constant(verb, word, (1, 10_000))?;
                self.emit(Op::Repeat);
                self.loops.push((self.line, self.script.code.len(), times as u16));
            }
            "use" => self.emit(Op::Use(self.find(Block::Pattern, word)?)),
            "boss" | "midboss" => {
                let boss = (self.script.code.len(), self.find(Block::Enemy, word)?);
                self.stage().bosses.push(boss);
                if verb == "boss" {
                    self.emit(Op::Warning);
                }
                self.emit(Op::Boss(boss.1));
            }
            "backdrop" => {
                self.stage().backdrop = Backdrop::named(word).ok_or_else(|| expected(Backdrop::WORDS, word))?
            }
            "look" => self.kind().look = Look::named(word).ok_or_else(|| expected(Look::WORDS, word))?,
            "drop" => self.kind().prize = Some(Prize::named(word).ok_or_else(|| expected(Prize::WORDS, word))?),
            "health" => self.kind().health = self.constant(verb, word, (1, 100_000))?,
            _ => self.kind().score = self.constant(verb, word, (0, 100_000))? as u32,
        }
        Ok(())
    }

    /// `attack TITLE health H seconds S`; each part may be left out.
    fn attack(&mut self, mut words: &[&str]) -> Checked<()> {
        let (mut health, mut seconds) = (300, 30);
        while let [before @ .., key, number] = words {
            match position(&["health", "seconds"], key) {
                Some(0) => health = self.constant(key, number, (1, 100_000))?,
                Some(_) => seconds = self.constant(key, number, (1, 99))?,
                None => break,
            }
            words = before;
        }
        match self.kind().attacks.len() {
            0 => self.emit(Op::FirstAttack),
            MAX_ATTACKS => return Err("this is past the limit of 12 attacks".into()),
            _ => self.emit(Op::Halt),
        }
        let attack = Attack { title: title(words), health, ticks: seconds as u32 * 60, entry: self.script.code.len() };
        self.kind().attacks.push(attack);
        Ok(())
    }

    fn constant(&self, name: &str, word: &str, range: (i32, i32)) -> Checked<i32> {
        let value = Value::parse(name, word, range, self.difficulty)?;
        value.constant().ok_or_else(|| format!("{name} needs a whole number, not {}", quote(word)))
    }

    fn find(&self, block: Block, name: &str) -> Checked<usize> {
        let found = self.names[block as usize].iter().rposition(|known| known.eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("there is no {} named {}", Block::WORDS[block as usize], quote(name)))
    }

    /// The enemy being read; only its own commands ask.
    fn kind(&mut self) -> &mut Kind {
        let last = self.script.kinds.len() - 1;
        &mut self.script.kinds[last]
    }

    /// The stage being read; only its own commands ask.
    fn stage(&mut self) -> &mut Stage {
        let last = self.script.stages.len() - 1;
        &mut self.script.stages[last]
    }
}

fn nothing_more(words: &[&str], count: usize) -> Checked<()> {
    words.get(count).map_or(Ok(()), |extra| Err(format!("{} is one word too many", quote(extra))))
}
