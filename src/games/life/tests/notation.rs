//! Rules and worlds as they are spelled.

use proptest::prelude::*;

use crate::engine::testing::seeded;
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::names::NAMED;
use crate::games::life::rules::rule::table::Table;
use crate::games::life::rules::rule::{Family, Neighbourhood, Rule};
use crate::games::life::rules::world::{Topology, World};

const LIFE_AS_MAP: &str = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

#[test]
fn every_spelling_gives_one_form() {
    for (text, canonical) in [
        ("b3s23", "B3/S23"),
        ("S32/B3", "B3/S23"),
        (" 23/36 ", "B36/S23"),
        ("/2", "B2/S"),
        ("B2", "B2/S"),
        ("23/3/2", "B3/S23"),
        (LIFE_AS_MAP, "B3/S23"),
        (&format!("{LIFE_AS_MAP}==/5"), "23/3/5"),
        ("B3/2a34", "B3/S2a34"),
        ("B2NIC_S", "B2cin/S"),
        ("B2cekin/S12", "B2-a/S12"),
        ("B4-qjrtwz/S", "B4aceikny/S"),
        ("B2-3/S", "B23/S"),
        ("B2-aceikn3/S", "B3/S"),
        ("34/2h", "B2/S34H"),
        ("b2os2m34h", "B2o/S2m34H"),
        ("b13s012v", "B13/S012V"),
        ("w110", "W110"),
        ("B2/S345/C4", "345/2/4"),
        ("g4b2s345", "345/2/4"),
        ("StarWars", "345/2/4"),
        ("day and night", "B3678/S34678"),
        ("brians brain", "/2/3"),
        ("12/2/256V", "12/2/256V"),
        ("lifehistory", "LifeHistory"),
        ("B3/S23History", "LifeHistory"),
        ("HighLifeHistory", "B36/S23History"),
        ("highlife:t8", "B36/S23:T8,8"),
        ("B3/S23:P0,68", "B3/S23:P0,68"),
        ("B3/S23:T0,0", "B3/S23"),
        ("Life:T8+11,6", "B3/S23:T8+3,6"),
        ("Life:t8,6-2", "B3/S23:T8,6-2"),
        ("Life:K8,6", "B3/S23:K8,6*"),
        ("Life:K8*+3,6", "B3/S23:K8*+1,6"),
        ("Life:K7*+1,6", "B3/S23:K7*,6"),
        ("Life:c8,6", "B3/S23:C8,6"),
        ("Life:S30", "B3/S23:S30"),
    ] {
        assert_eq!(Rule::parse(text).unwrap().to_string(), canonical);
    }
    for named in NAMED {
        assert_eq!(Rule::parse(named.name).unwrap().to_string(), named.spelling);
    }
}

#[test]
fn what_cannot_be_run_is_refused_by_name() {
    for (text, cause) in [
        ("WireWorld", "\"WireWorld\" is not known, and rule tables"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("B39/S23", "has \"9\" where a count from 0 to 8 belongs"),
        ("23", "0 to 8"),
        ("B7/S2H", "has \"7\" where a count from 0 to 6 belongs"),
        ("B3/S2,3", "has \",\" where a count"),
        ("B3/S2é", "where a count"),
        ("B3/S23/S4", "once each"),
        ("B3/S2-iq34q", "has \"q\" after 2, which takes only the letters aceikn"),
        ("B2a/SV", "has \"a\" after 2, which takes no letters"),
        ("23/3/257", "256 states"),
        ("345/2/4History", "only with 2 states"),
        ("W31", "even"),
        ("MAPabc", "base 64"),
        ("B3/S23:T1000001,8", "1,000,000"),
        ("B3/S23:é", "unknown"),
        ("B3/S23:T8+1,8+1", "shift"),
        ("B3/S23:T8+1,0", "shift"),
        ("B3/S23:K8*,8+1", "shift"),
        ("B3/S23:K8*,8*", "one side"),
        ("B3/S23:C8,0", "both a width and a height"),
        ("B3/S23:S8,9", "as high"),
        ("8/0/3", "B0"),
        ("B0/S8:T20000,8", "16,384"),
    ] {
        let error = Rule::parse(text).and_then(Rule::check).unwrap_err();
        assert!(error.message().contains(cause), "{text}: {error}");
    }
}

#[test]
fn worlds_use_gollys_coordinates() {
    assert_eq!(World::new(Topology::Box, [8, 5]).rect(), Rect { left: -4, top: -2, right: 3, bottom: 2 });
}

#[test]
fn each_letter_names_a_shape_of_its_own_with_its_count_of_cells() {
    for neighbourhood in Neighbourhood::ALL {
        let indexes = neighbourhood.letter_indexes();
        for count in 0..=neighbourhood.size() {
            for letter in 0..neighbourhood.letters(count).len() {
                let block = neighbourhood.example(count, letter);
                assert_eq!((block.count_ones() as usize, usize::from(indexes[block])), (count, letter));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_table_is_written_so_that_it_reads_back(
        words in any::<[u64; 8]>(),
        neighbourhood in prop::sample::select(&Neighbourhood::ALL[..]),
        family in prop_oneof![Just(Family::TwoState), Just(Family::History), (3..=256u16).prop_map(Family::Generations)],
    ) {
        let table = Table::of(&|block| Table(words).has(block & neighbourhood.mask()));
        let rule = Rule { table, neighbourhood, family, ..Rule::LIFE };
        prop_assert_eq!(Rule::parse(&rule.to_string()), Ok(rule));
    }
}
