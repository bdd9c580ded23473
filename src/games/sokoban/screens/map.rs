//! The journey's map: a picture for each chapter, in which the stages are goals, and a box stands on each cleared one.

use super::Sokoban;
use super::browse::{BrowseCommand, Picture, Shown};
use crate::engine::{Button, Card, Host, Icon, Panel};
use crate::games::sokoban::files::Pack;
use crate::games::sokoban::journey::{CHAPTERS, STAGES_A_CHAPTER, Stars, tally};
use crate::games::sokoban::options::Set;
use crate::games::sokoban::rules::{BOX, GOAL, HERO, INSIDE, Plan, WALL};

/// Each chapter's floor, with a digit for each stage: a way round, stairs, jetties, a tulip, a peak, battlements,
/// shafts and a dome.
const GROUNDS: [&str; 8] = [
    "2-3-4-5|-     -|1     6|-     -|0 9-8-7",
    "01| 23|  45|   67|    8-9",
    "1 3 6 9|- - - -|- 4 5 8|- - - -|0-2--7-",
    " 7 8 9| -5-6-|  -4-|1  3  2|-0-----",
    "   9|  ---| -7-8-|-4-5-6-|0-1-2-3",
    "6 7 8 9|-------| 3-4-5| -   -|01   -2",
    "0-1-|   2-3-| 5-4| -| 6-7-89",
    "  4-5| 3- -6|2-   -7|1-----8| 0   9",
];
/// Of a picture, with its walls.
const WIDTH: usize = 9;
const HEIGHT: usize = 7;

pub fn show(game: &mut Sokoban, pack: Pack, host: &mut Host<Sokoban>) {
    let stars = Stars::of(&pack, host);
    let here = game.memory.place_in(Set::Journey, game.mode.home()).map_or(1, |place| place.number);
    let mut pictures = Vec::new();
    let mut cards = Vec::new();
    for (index, (chapter, earned)) in CHAPTERS.iter().zip(stars.0.chunks(STAGES_A_CHAPTER)).enumerate() {
        let picture = picture(index, &stars, here);
        let first = index * STAGES_A_CHAPTER + 1;
        let button = Button::new(&format!("{}. {}", index + 1, chapter.name), BrowseCommand::Page(first));
        let button = button.pressed(picture.plan.find(HERO).next().is_some());
        cards.push(Card {
            picture: index as u32,
            note: if picture.plan.find(GOAL).next().is_some() { tally(earned) } else { "Locked".into() },
            button: if earned.contains(&0) { button } else { button.icon(Icon::CHECK) },
        });
        pictures.push(picture);
    }
    let rules = "A win earns a star, par in pushes another, and par in moves a third. You may skip up to three stages.";
    host.show(
        Panel::new(&format!("Journey: {}", tally(&stars.0)))
            .gallery(cards)
            .text(rules)
            .button(Button::new("Export", BrowseCommand::Export))
            .button(Button::new("Other sets", BrowseCommand::Sets)),
    );
    game.browser.show(Shown::Levels(pack), pictures);
}

/// A locked stage is plain floor, and the hero stands on the stage `here`.
pub fn picture(chapter: usize, stars: &Stars, here: usize) -> Picture {
    let mut plan = Plan::new(WIDTH, HEIGHT);
    for (y, row) in (1..).zip(GROUNDS[chapter].split('|')) {
        for (cell, mark) in (y * WIDTH + 1..).zip(row.chars()).filter(|&(_, mark)| mark != ' ') {
            for near in [cell - WIDTH, cell, cell + WIDTH].into_iter().flat_map(|middle| middle - 1..=middle + 1) {
                if !plan.has(near, INSIDE) {
                    plan.cells[near] = WALL;
                }
            }
            let stage = mark.to_digit(10).map(|digit| chapter * STAGES_A_CHAPTER + digit as usize + 1);
            plan.cells[cell] = match stage {
                Some(stage) if stage == here => INSIDE | GOAL | HERO,
                Some(stage) if stars.at(stage) > 0 => INSIDE | GOAL | BOX,
                Some(stage) if stars.is_open(stage) => INSIDE | GOAL,
                _ => INSIDE,
            };
        }
    }
    Picture { plan, chapter: Some(chapter) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_chapter_has_a_floor_of_its_own_that_joins_its_ten_stages() {
        let cleared = Stars(vec![1; CHAPTERS.len() * STAGES_A_CHAPTER]);
        let plans: Vec<_> = (0..CHAPTERS.len()).map(|chapter| picture(chapter, &cleared, 0).plan).collect();
        for (chapter, plan) in plans.iter().enumerate() {
            assert_eq!(plan.find(BOX).count(), STAGES_A_CHAPTER);
            let mut walked = plan.clone();
            assert_eq!((walked.flood(plan.find(BOX).next().unwrap()), &walked), (None, plan));
            assert!(plans[..chapter].iter().all(|other| !other.find(INSIDE).eq(plan.find(INSIDE))));
        }
    }
}
