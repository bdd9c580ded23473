//! The `shooter` command: checks a stage, and has the autopilot play it.

use std::path::PathBuf;

use serde::Serialize;

use super::io::{Output, read_text};
use crate::engine::{Game, HasRules, Outcome, Result, Session};
use crate::games::shooter::Shooter;

#[derive(clap::Args)]
pub struct Args {
    /// A stage or a pattern; the campaign if left out
    file: Option<PathBuf>,
    /// campaign, endless, classic or practice
    #[arg(long, default_value = "campaign")]
    mode: String,
    /// easy, normal or hard
    #[arg(long, default_value = "normal")]
    difficulty: String,
    /// wide or tall
    #[arg(long, default_value = "wide")]
    field: String,
    /// On the tall field: kestrel, lancer or moth
    #[arg(long, default_value = "kestrel")]
    ship: String,
    /// In practice, the stage
    #[arg(long, value_name = "N", default_value = "1")]
    stage: String,
    /// In practice, which of the stage's bosses; 0 for the whole stage
    #[arg(long, value_name = "N", default_value = "0")]
    boss: String,
    /// In practice, which of that boss's attacks; 0 for all
    #[arg(long, value_name = "N", default_value = "0")]
    attack: String,
    #[arg(long, value_name = "N", default_value = "1")]
    seed: String,
    /// Stop after this many ticks, at 60 a second
    #[arg(long, value_name = "N", default_value_t = 36_000, value_parser = clap::value_parser!(u32).range(..=216_000))]
    ticks: u32,
    /// Also give the game as a shared text, for `replay`
    #[arg(long)]
    share: bool,
}

#[derive(Serialize)]
struct Report<State> {
    #[serde(flatten)]
    state: State,
    #[serde(skip_serializing_if = "Option::is_none")]
    shared: Option<String>,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let limit = Shooter::ABOUT.content.map_or(0, |content| content.max_bytes);
    let text = args.file.map(|path| read_text(&path, limit)).transpose()?;
    let mut attributes = vec![
        ("autoplay", ""),
        ("mode", &*args.mode),
        ("difficulty", &args.difficulty),
        ("stage", &args.stage),
        ("boss", &args.boss),
        ("attack", &args.attack),
        ("field", &args.field),
        ("ship", &args.ship),
        ("seed", &args.seed),
    ];
    attributes.extend(text.as_deref().map(|text| ("data", text)));
    let mut session = Session::<Shooter>::new(&attributes)?;
    session.step(args.ticks.into())?;
    let world = session.game().rules();
    let verdict = match world.outcome {
        Outcome::Unfinished => "was still flying",
        Outcome::Won => "won",
        Outcome::Lost | Outcome::Ended => "lost",
    };
    let mut for_people = format!(
        "The autopilot {verdict} at tick {}, with score {} and lives {}.",
        world.ticks, world.score.points, world.ship.lives
    );
    let shared = args.share.then(|| session.share()).transpose()?;
    if let Some(shared) = &shared {
        for_people += &format!("\n{shared}");
    }
    output.print(&Report { state: session.state(), shared }, &for_people);
    Ok(())
}
