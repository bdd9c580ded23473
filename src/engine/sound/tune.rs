//! A tune: its notation, which docs/music.md describes, and its samples.

use super::SAMPLE_RATE;
use super::voice::{Note, Voice};
use crate::engine::text::whole;

/// The amplitude of one percent of a part's volume.
const PERCENT: f32 = 0.0009;
/// The C of octave 0.
const LOWEST_HERTZ: f32 = 16.3516;
const SEMITONE: f32 = 1.059_463;
/// An echo is a dotted eighth late.
const ECHO_STEPS: i32 = 3;

struct Instrument {
    name: &'static str,
    voice: Voice,
    /// A drum's pitch falls from the first to the second. The notes of other instruments name theirs.
    drum_hertz: [f32; 2],
    /// How loud its echo is.
    echo: f32,
}

const fn pitched(name: &'static str, voice: Voice, echo: f32) -> Instrument {
    Instrument { name, voice, drum_hertz: [0.0; 2], echo }
}

const fn drum(name: &'static str, drum_hertz: [f32; 2], ratio: f32, depth: f32, decay: f32) -> Instrument {
    let voice = Voice { is_noisy: true, ratio, depth, attack: 0.001, decay, release: 0.1, vibrato: 0.0 };
    Instrument { name, voice, drum_hertz, echo: 0.0 }
}

const INSTRUMENTS: [Instrument; 10] = [
    pitched("flute", Voice { depth: 0.07, attack: 0.03, decay: 0.2, vibrato: 0.006, ..Voice::SINE }, 0.25),
    pitched("lead", Voice { depth: 0.33, attack: 0.01, decay: 0.4, vibrato: 0.008, ..Voice::SINE }, 0.25),
    pitched("reed", Voice { ratio: 2.0, depth: 0.2, decay: 0.6, vibrato: 0.004, ..Voice::SINE }, 0.0),
    pitched("pluck", Voice { ratio: 3.0, depth: 0.17, decay: 6.0, release: 0.1, ..Voice::SINE }, 0.3),
    pitched("bell", Voice { ratio: 4.0, depth: 0.12, decay: 2.0, release: 0.7, ..Voice::SINE }, 0.3),
    pitched("pad", Voice { ratio: 1.004, depth: 0.16, attack: 0.3, release: 0.4, ..Voice::SINE }, 0.0),
    pitched("bass", Voice { depth: 0.36, decay: 1.5, ..Voice::SINE }, 0.0),
    drum("kick", [230.0, 55.0], 1.0, 0.02, 7.0),
    drum("snare", [330.0, 190.0], 36.0, 1.2, 14.0),
    drum("hat", [9000.0, 9000.0], 0.7, 0.9, 45.0),
];

/// Music that loops.
pub struct Tune {
    notes: Vec<Note>,
    /// In samples.
    length: i32,
}

/// An error is the word that could not be read.
type Read<'a, T> = Result<T, &'a str>;

impl Tune {
    pub fn read(text: &str) -> Read<'_, Self> {
        let number_of = |name| line_of(text, name).and_then(|value| number(value.trim_ascii()));
        if number_of("tune")? != 1 {
            return Err("tune");
        }
        let step = SAMPLE_RATE as i32 * 15 / number_of("tempo")?;
        let bar = 4 * step * number_of("beats").unwrap_or(4);
        let mut notes = Vec::new();
        let mut length = 0;
        for line in text.split('\n') {
            let Some((head, words)) = line.split_once(':') else { continue };
            let Some((name, volume)) = head.split_once(' ').filter(|(name, _)| *name != "#") else { continue };
            let instrument = INSTRUMENTS.iter().find(|each| each.name == name).ok_or(name)?;
            let amplitude = number(volume)? as f32 * PERCENT;
            let mut part = Part { text, instrument, amplitude, step, bar, now: 0, notes };
            part.play(words, 0)?;
            while part.now < length && part.now > 0 {
                part.play(words, 0)?;
            }
            if length > 0 && part.now != length {
                return Err(head);
            }
            length = part.now;
            notes = part.notes;
        }
        if length > 0 { Ok(Self { notes, length }) } else { Err("") }
    }

    /// In samples, before it repeats.
    pub fn length(&self) -> u32 {
        self.length as u32
    }

    /// So many samples from number `first`, no more than the tune has. The last notes ring on into its beginning.
    pub fn samples(&self, first: u32, count: usize) -> Vec<f32> {
        let mut samples = vec![0.0; count];
        let first = (first % self.length()) as i32;
        for note in &self.notes {
            for round in -1..2 {
                note.add_to(&mut samples, first + round * self.length);
            }
        }
        samples
    }
}

/// One instrument's line, being read.
struct Part<'a> {
    text: &'a str,
    instrument: &'static Instrument,
    amplitude: f32,
    /// A sixteenth note, in samples, as are the next two.
    step: i32,
    bar: i32,
    now: i32,
    notes: Vec<Note>,
}

impl<'a> Part<'a> {
    fn play(&mut self, words: &'a str, raised: i32) -> Read<'a, ()> {
        let mut length = self.step;
        // The notes from this one on are those that a dash holds.
        let mut held = self.notes.len();
        for word in words.split_ascii_whitespace() {
            match word.as_bytes()[0] {
                b'|' if self.now % self.bar == 0 => {}
                b'|' => return Err(words),
                b'/' => length = self.step * number(word.get(1..).ok_or(word)?)?,
                b'A'..=b'Z' => self.play_phrase(word, raised)?,
                b'-' => {
                    self.notes[held..].iter_mut().for_each(|note| note.length += length);
                    self.now += length;
                }
                _ => {
                    held = self.notes.len();
                    for name in word.split(',').filter(|&name| name != ".") {
                        self.strike(name, raised, length)?;
                    }
                    self.now += length;
                }
            }
        }
        Ok(())
    }

    /// `Name`, `Name^5`, `Name^-2*4`.
    fn play_phrase(&mut self, word: &'a str, raised: i32) -> Read<'a, ()> {
        let (phrase, times) = word.split_once('*').unwrap_or((word, "1"));
        let (name, semitones) = phrase.split_once('^').unwrap_or((phrase, "0"));
        for _ in 0..number(times)? {
            self.play(line_of(self.text, name)?, raised + number(semitones)?)?;
        }
        Ok(())
    }

    fn strike(&mut self, name: &'a str, raised: i32, length: i32) -> Read<'a, ()> {
        let Instrument { voice, drum_hertz, echo, .. } = *self.instrument;
        let ([from_hertz, to_hertz], force) = match name {
            "x" => (drum_hertz, 1.0),
            "o" => (drum_hertz, 0.5),
            _ => ([(0..semitone(name)? + raised).fold(LOWEST_HERTZ, |hertz, _| hertz * SEMITONE); 2], 1.0),
        };
        let amplitude = self.amplitude * force;
        let note = Note { voice, start: self.now, length, from_hertz, to_hertz, slide: 0.06, amplitude };
        self.notes.push(note);
        if echo > 0.0 {
            self.notes.push(Note { start: self.now + ECHO_STEPS * self.step, amplitude: amplitude * echo, ..note });
        }
        Ok(())
    }
}

/// What follows the colon in the line that has this name.
fn line_of<'a>(text: &'a str, name: &'a str) -> Read<'a, &'a str> {
    let mut lines = text.split('\n').filter_map(|line| line.split_once(':'));
    lines.find(|(head, _)| *head == name).map(|(_, rest)| rest).ok_or(name)
}

fn number(word: &str) -> Read<'_, i32> {
    whole(word).ok_or(word)
}

/// Of a note such as `c4`, `f#5` or `bb2`, counted from the lowest C.
fn semitone(name: &str) -> Read<'_, i32> {
    let (letter, shift, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return Err(name),
    };
    let in_octave = b"c d ef g a b".iter().position(|&each| each == letter).filter(|_| octave.is_ascii_digit());
    Ok(in_octave.ok_or(name)? as i32 + shift + 12 * i32::from(octave - b'0'))
}
