//! Reads the settings of a command, and with them `fire` and `laser`.

use super::compiler::Compiler;
use super::numbers;
use super::words::{Block, Checked, Verb, first, one_of, rest};
use crate::engine::text::{joined, quote};
use crate::games::shooter::rules::script::Parameter::{self, *};
use crate::games::shooter::rules::script::{Arguments, Hue, Op, Shape, Value, Volley};

const OF_FIRE: &[Parameter] = &[
    Aim, Angle, Speed, Ring, Fan, Gap, Stack, Turn, Accel, For, Split, Chase, X, Y, Absolute, Out, Hold, Vanish, Trail,
    Then,
];
const OF_LASER: &[Parameter] = &[Aim, Angle, Ring, Fan, Gap, Turn, Warn, For, Width, X, Y, Absolute, Out];

impl Compiler {
    /// A shape and a colour, in either order and each optional, and then the settings.
    pub fn volley(&mut self, verb: Verb, mut words: &[&str]) -> Checked<()> {
        let is_laser = verb == Verb::Laser;
        let mut shape = Shape::Orb;
        let mut hue = Hue::Pink;
        loop {
            match (Shape::named(first(words)).filter(|_| !is_laser), Hue::named(first(words))) {
                (Some(named), _) => shape = named,
                (_, Some(named)) => hue = named,
                (None, None) => break,
            }
            words = rest(words);
        }
        let allowed = if is_laser { OF_LASER } else { OF_FIRE };
        if !words.is_empty() && one_of(allowed, Parameter::word, first(words)).is_err() {
            return Err(unknown_word(first(words), allowed, is_laser));
        }
        let mut volley = Volley { shape, hue, arguments: Arguments::default(), trail: None, then: None };
        while !words.is_empty() {
            let (parameter, after) = self.argument(&mut volley.arguments, words, allowed)?;
            words = after;
            let pattern = match parameter {
                Trail => &mut volley.trail,
                Then => &mut volley.then,
                _ => continue,
            };
            *pattern = Some(self.names.find(Block::Pattern, first(words))?);
            words = rest(words);
        }
        self.emit(if is_laser { Op::Laser(volley) } else { Op::Fire(volley) });
        Ok(())
    }

    pub fn arguments(&self, mut words: &[&str], allowed: &[Parameter]) -> Checked<Arguments> {
        let mut arguments = Arguments::default();
        while !words.is_empty() {
            (_, words) = self.argument(&mut arguments, words, allowed)?;
        }
        Ok(arguments)
    }

    /// Adds the one that `words` begin with. Returns which it is, and the words after it.
    fn argument<'a, 'b>(
        &self,
        arguments: &mut Arguments,
        words: &'b [&'a str],
        allowed: &[Parameter],
    ) -> Checked<(Parameter, &'b [&'a str])> {
        let name = first(words);
        let parameter = one_of(allowed, Parameter::word, name)?;
        if arguments.has(parameter) {
            return Err(format!("{name} is given twice"));
        }
        let Some(range) = parameter.range() else {
            arguments.add(parameter, Value::default());
            return Ok((parameter, rest(words)));
        };
        let (number, after) = numbers::first_number(rest(words));
        arguments.add(parameter, numbers::value(name, &number, range, &self.scope)?);
        Ok((parameter, after))
    }
}

fn unknown_word(word: &str, allowed: &[Parameter], is_laser: bool) -> String {
    let colours = joined(&Hue::ALL.map(Hue::word), ", ");
    let shapes =
        if is_laser { String::new() } else { format!(", shape ({})", joined(&Shape::ALL.map(Shape::word), ", ")) };
    let settings: Vec<_> = allowed.iter().map(|parameter| parameter.word()).collect();
    format!("{} is no colour ({colours}){shapes} or setting ({})", quote(word), joined(&settings, ", "))
}
