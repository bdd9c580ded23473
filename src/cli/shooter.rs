//! The `shooter` command: checks a stage, and has the autopilot play it.

use std::path::PathBuf;

use super::io::{Output, read_text};
use crate::engine::{Result, Session};
use crate::games::shooter::ABOUT;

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
    /// In practice, the stage
    #[arg(long, value_name = "N", default_value = "1")]
    stage: String,
    /// In practice, which of the stage's bosses; 0 for the whole stage
    #[arg(long, value_name = "N", default_value = "0")]
    boss: String,
    #[arg(long, value_name = "N", default_value = "1")]
    seed: String,
    /// Stop after this many ticks, at 60 a second
    #[arg(long, value_name = "N", default_value_t = 36_000, value_parser = clap::value_parser!(u32).range(..=216_000))]
    ticks: u32,
    /// Also give the game as a shared text, for `replay`
    #[arg(long)]
    share: bool,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let limit = ABOUT.content.as_ref().map_or(0, |content| content.max_bytes);
    let text = args.file.map(|path| read_text(&path, limit)).transpose()?;
    let mut attributes = vec![
        ("autoplay", ""),
        ("mode", &*args.mode),
        ("difficulty", &args.difficulty),
        ("stage", &args.stage),
        ("boss", &args.boss),
        ("seed", &args.seed),
    ];
    attributes.extend(text.as_deref().map(|text| ("data", text)));
    let mut session = Session::new(&ABOUT, &attributes)?;
    session.step(args.ticks.into())?;
    let mut result = session.state();
    let state: serde_json::Value = serde_json::from_str(&result.finish()).unwrap_or_default();
    let verdict = match (state["phase"] == "over", state["won"] == true) {
        (true, true) => "won",
        (true, false) => "lost",
        (false, _) => "was still flying",
    };
    let [tick, score, lives] = ["tick", "score", "lives"].map(|field| &state[field]);
    let mut for_people = format!("The autopilot {verdict} at tick {tick}, with score {score} and lives {lives}.");
    if args.share {
        let shared = session.share()?;
        for_people += &format!("\n{shared}");
        result = result.with("shared", shared);
    }
    output.print(&result, &for_people);
    Ok(())
}
