//! The `life` command: runs a pattern, and converts it between formats.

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
use crate::games::life::files::{Format, MAX_BYTES, Overrides, Pattern, Writer};
use crate::games::life::options::EngineChoice;
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::sim::{DEFAULT_MEMORY_MB, MEMORY_MB, Universe};
use crate::games::life::state::PatternState;

#[derive(clap::Args)]
pub struct Args {
    /// RLE, plaintext, Life 1.05, Life 1.06 or macrocell, gzipped or not; - for standard input
    file: PathBuf,
    /// How many more generations to run, such as 1000, 1e6 or 2^30
    #[arg(long, value_name = "N", default_value = "0", value_parser = generation_count)]
    generations: u128,
    /// Use this rule and world instead of the file's, such as B36/S23 or B3/S23:T64,48
    #[arg(long, value_name = "R", value_parser = Rule::parse)]
    rule: Option<Rule>,
    /// Write the result as .rle, .cells, .txt or .mc; add .gz to compress it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The engine to use wherever it can run
    #[arg(long, default_value = "auto", value_parser = engines())]
    engine: EngineChoice,
    /// The memory cap of each engine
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
}

pub fn run(args: Args, output: Output) -> Result<()> {
    // Checked first, so that a wrong name does not waste a long run.
    let target = args.out.as_deref().map(Target::new).transpose()?;
    let text = read_text(&args.file, MAX_BYTES)?;
    let mut universe = Universe::new(args.memory, args.engine.preferred());
    let in_file = |error| file_error(&args.file, error);
    let overrides = args.rule.map_or(Overrides::NONE, Overrides::exactly);
    let pattern = Pattern::read(&mut universe.tree, &text, overrides).map_err(in_file)?;
    let start = pattern.place(&mut universe.tree).map_err(in_file)?;
    universe.set(start);
    universe.advance(args.generations).map_err(|error| {
        file_error(&args.file, format!("at generation {}: {error}", grouped(universe.generation())))
    })?;
    if let Some(target) = target {
        let moment = universe.moment();
        let writer = Writer::new(target.format, &mut universe.tree, &moment, &pattern.name, MAX_BYTES)?;
        target.write(&writer.finish(&universe.tree)?)?;
    }
    let mut hash = StateHash::default();
    universe.hash(&mut hash);
    let hash = format!("{:016x}", hash.finish());
    let report = Report { phase: Phase::Paused, tick: 0, hash, pattern: PatternState::of(&mut universe) };
    output.print(&report, &describe(&mut universe));
    Ok(())
}

fn describe(universe: &mut Universe) -> String {
    let summary = universe.summary();
    let bounds = summary.bounds.map_or("none".into(), |bounds| {
        format!("{} x {} from ({}, {})", grouped(bounds.width()), grouped(bounds.height()), bounds.left, bounds.top)
    });
    let (generation, population) = (grouped(universe.generation()), grouped(summary.population));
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
