//! The `life` command: runs a pattern, identifies it, and converts it between formats.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::io::{Output, file_error, read_text};
use crate::engine::text::grouped;
use crate::engine::{Choice, FieldValue, Phase, Result, StateHash};
use crate::games::life::files::numbers::generation_count;
use crate::games::life::files::{Format, MAX_BYTES, Overrides, Pattern, Writer, apgcode};
use crate::games::life::jobs::identify::{Kind, Subject, Tally, Verdict, identify};
use crate::games::life::options::EngineChoice;
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::sim::tree::Tree;
use crate::games::life::rules::sim::{DEFAULT_MEMORY_MB, MEMORY_MB, Universe};
use crate::games::life::slices::{Pace, Task};
use crate::games::life::state::PatternState;

#[derive(clap::Args)]
pub struct Args {
    /// RLE, plaintext, Life 1.05, Life 1.06, macrocell or MCell, gzipped or not; - for standard input. If there is no
    /// such file, the pattern itself, such as 'bo$2bo$3o!' or xq4_153
    #[arg(value_name = "TEXT-OR-FILE")]
    file: PathBuf,
    /// How many more generations to run, such as 1000, 1e6 or 2^30
    #[arg(long, value_name = "N", default_value = "0", value_parser = generation_count)]
    generations: u128,
    /// Use this rule and world instead of the file's, such as B36/S23, 345/2/4 or B3/S23:T64,48
    #[arg(long, value_name = "R", value_parser = Rule::parse)]
    rule: Option<Rule>,
    /// Tell what the pattern is after those generations, and what it is made of
    #[arg(long)]
    identify: bool,
    /// Write the result as .rle, .cells, .txt or .mc; add .gz to compress it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The engine to use wherever it can run
    #[arg(long, default_value = "auto", value_parser = engines())]
    engine: EngineChoice,
    /// The memory cap
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEMORY_MB, value_parser = memory_range())]
    memory: u32,
}

fn memory_range() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(i64::from(*MEMORY_MB.start())..=i64::from(*MEMORY_MB.end()))
}

fn engines() -> impl TypedValueParser<Value = EngineChoice> {
    let names = PossibleValuesParser::new(EngineChoice::all().into_iter().map(Choice::name));
    names.try_map(|name| EngineChoice::from_text(&name).ok_or("there is no such engine"))
}

/// As the element's `state` after the same run.
#[derive(Serialize)]
struct Report {
    phase: Phase,
    tick: u32,
    hash: String,
    #[serde(flatten)]
    pattern: PatternState,
    #[serde(flatten)]
    identity: Option<Identity>,
}

#[derive(Serialize)]
struct Identity {
    kind: Kind,
    period: Option<u32>,
    apgcode: Option<String>,
    name: Option<String>,
    speed: Option<String>,
    /// The generation at which it settles or dies, in decimal.
    ends: Option<String>,
    verdict: String,
    census: Vec<Object>,
}

#[derive(Serialize)]
struct Object {
    count: u32,
    name: Option<String>,
    apgcode: Option<String>,
    description: String,
}

impl From<Verdict> for Identity {
    fn from(verdict: Verdict) -> Self {
        let object = |Tally { count, name, apgcode, description, .. }| Object { count, name, apgcode, description };
        Self {
            kind: verdict.kind,
            period: verdict.motion.map(|motion| motion.period),
            speed: verdict.motion.and_then(|motion| motion.speed()),
            ends: matches!(verdict.kind, Kind::Settles | Kind::Dies).then(|| verdict.generation.to_string()),
            verdict: verdict.headline(),
            apgcode: verdict.apgcode,
            name: verdict.name,
            census: verdict.census.into_iter().map(object).collect(),
        }
    }
}

pub fn run(args: Args, output: Output) -> Result<()> {
    // Checked first, so that a wrong name does not waste a long run.
    let target = args.out.as_deref().map(Target::new).transpose()?;
    let mut universe = Universe::new(args.memory, args.engine.preferred());
    let in_file = |error| file_error(&args.file, error);
    let overrides = args.rule.map_or(Overrides::NONE, Overrides::exactly);
    let pattern = read(&args.file, &mut universe.tree, overrides)?;
    if pattern.has_others {
        eprintln!("{}", Pattern::ONLY_THE_FIRST);
    }
    let start = pattern.place(&mut universe.tree).map_err(in_file)?;
    let caption = pattern.caption(&mut universe.tree, &start);
    universe.set(start);
    universe.advance(args.generations).map_err(|error| {
        file_error(&args.file, format!("at generation {}: {error}", grouped(universe.generation())))
    })?;
    if let Some(target) = target {
        let moment = universe.moment();
        let writer = Writer::new(target.format, &mut universe.tree, &moment, &caption, MAX_BYTES)?;
        target.write(&writer.finish(&universe.tree)?)?;
    }
    let mut hash = StateHash::default();
    universe.hash(&mut hash);
    let hash = format!("{:016x}", hash.finish());
    let mut text = describe(&mut universe);
    let mut identity = None;
    if args.identify {
        let moment = universe.moment();
        let subject = Subject::new(&mut universe.tree, &moment).map_err(in_file)?;
        let verdict = Task::new(identify(subject, Pace::default())).finish();
        text += &describe_verdict(&verdict);
        identity = Some(verdict.into());
    }
    output.print(
        &Report { phase: Phase::Paused, tick: 0, hash, pattern: PatternState::of(&mut universe), identity },
        &text,
    );
    Ok(())
}

/// What is neither a file nor a pattern is reported as a missing file, if it could be a file's name.
fn read(argument: &Path, tree: &mut Tree, overrides: Overrides) -> Result<Pattern> {
    let unread = match read_text(argument, MAX_BYTES) {
        Ok(text) => return Pattern::read(tree, &text, overrides).map_err(|error| file_error(argument, error)),
        Err(error) if argument.exists() || argument == Path::new("-") => return Err(error),
        Err(error) => error,
    };
    let text = argument.to_string_lossy().replace('|', "\n");
    let is_bare = argument.extension().is_none();
    let is_code = is_bare && (apgcode::is_code(&text) || apgcode::is_classification(&text));
    Pattern::read(tree, &text, overrides)
        .map_err(|error| if is_code || text.contains(['$', '!', '=', '\n']) { error } else { unread })
}

fn describe_verdict(verdict: &Verdict) -> String {
    let lines = [
        ("name", verdict.name.clone()),
        ("verdict", Some(verdict.headline())),
        ("apgcode", verdict.apgcode.clone()),
        ("census", verdict.census_in_words()),
    ];
    lines.into_iter().filter_map(|(label, text)| Some(format!("\n{label:12}{}", text?))).collect()
}

fn describe(universe: &mut Universe) -> String {
    let summary = universe.summary();
    let bounds = summary.bounds.map_or("none".into(), |bounds| {
        format!("{} x {} from ({}, {})", grouped(bounds.width()), grouped(bounds.height()), bounds.left, bounds.top)
    });
    let (generation, population) = (grouped(universe.generation()), grouped(universe.population()));
    format!("rule        {}\ngeneration  {generation}\npopulation  {population}\nbounds      {bounds}", universe.rule())
}

struct Target<'a> {
    path: &'a Path,
    format: Format,
    is_gzipped: bool,
}

impl<'a> Target<'a> {
    fn new(path: &'a Path) -> Result<Self> {
        let name = path.to_string_lossy().to_ascii_lowercase();
        let format = match name.trim_end_matches(".gz").rsplit_once('.').map(|(_, extension)| extension) {
            Some("rle") => Format::Rle,
            Some("cells" | "txt") => Format::Plaintext,
            Some("mc") => Format::Macrocell,
            _ => return Err(file_error(path, "the name must end in .rle, .cells, .txt or .mc, with or without .gz")),
        };
        Ok(Self { path, format, is_gzipped: name.ends_with(".gz") })
    }

    fn write(&self, text: &str) -> Result<()> {
        let written = std::fs::File::create(self.path).and_then(|mut file| {
            if !self.is_gzipped {
                return file.write_all(text.as_bytes());
            }
            let mut packer = GzEncoder::new(file, Compression::default());
            packer.write_all(text.as_bytes())?;
            packer.try_finish()
        });
        written.map_err(|cause| file_error(self.path, cause))
    }
}
