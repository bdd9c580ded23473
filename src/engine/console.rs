//! A session of any game, for hosts that pick the game at run time: the web, the command line and the tests.

use super::catalogue::AnyCatalogue;
use super::json::write_json;
use super::session::inspect;
use super::{
    Challenge, Declaration, File, Filled, Frame, Gesture, Look, Mail, MemoryStore, Opening, Order, Pixel, Playable,
    Pointer, Press, Rect, Result, SaveStep, SaveSummary, Screen, Session, Size, Span, Status, Stores,
};

/// A game, without its type.
pub struct Listing {
    pub id: &'static str,
    pub catalogue: &'static dyn AnyCatalogue,
    pub declaration: fn() -> Declaration,
    pub open: fn(&Opening, entropy: u32, Stores) -> Result<Box<dyn Console>>,
    pub inspect: fn(save: &str) -> Result<SaveSummary>,
}

impl Listing {
    pub const fn of<G: Playable>() -> Self {
        Self {
            id: G::ABOUT.id,
            catalogue: G::ABOUT.catalogue,
            declaration: Declaration::of::<G>,
            open: |opening, entropy, stores| Ok(Box::new(Session::<G>::open(opening, entropy, stores)?)),
            inspect: inspect::<G>,
        }
    }

    /// As [`Session::new`].
    pub fn start(&self, attributes: &[(&str, &str)]) -> Result<Box<dyn Console>> {
        let mut console = (self.open)(&Opening::from_attributes(attributes), 0, MemoryStore::default().as_stores())?;
        console.finish_work()?;
        Ok(console)
    }
}

/// Declares each method in `Console`, and has `Session` answer with its own of that name.
macro_rules! console {
    (
        reads { $(fn $read:ident(&self $(, $read_arg:ident: $ReadArg:ty)*) -> $Read:ty;)* }
        changes { $(fn $change:ident(&mut self $(, $arg:ident: $Arg:ty)*) $(-> $Changed:ty)?;)* }
    ) => {
        /// [`Session`] documents each method.
        pub trait Console {
            /// The element's `state`, as JSON.
            fn state(&self) -> String;
            $(fn $read(&self $(, $read_arg: $ReadArg)*) -> $Read;)*
            $(fn $change(&mut self $(, $arg: $Arg)*) $(-> $Changed)?;)*
        }

        impl<G: Playable> Console for Session<G> {
            fn state(&self) -> String {
                write_json(&Session::state(self))
            }
            $(fn $read(&self $(, $read_arg: $ReadArg)*) -> $Read {
                Session::$read(self $(, $read_arg)*)
            })*
            $(fn $change(&mut self $(, $arg: $Arg)*) $(-> $Changed)? {
                Session::$change(self $(, $arg)*)
            })*
        }
    };
}

console! {
    reads {
        fn status(&self) -> Status;
        fn gesture(&self, at: Pixel) -> Gesture;
        fn position(&self) -> u128;
        fn last_step(&self) -> Option<u128>;
        fn question(&self) -> Option<usize>;
        fn pixels_of(&self, cells: Rect) -> Option<Rect>;
        fn frame_size(&self, room: Size) -> Option<Size>;
        fn frame(&self) -> &Frame;
        fn screen(&self) -> Screen;
        fn identity(&self) -> String;
        fn hash(&self) -> u64;
        fn replay_length(&self) -> Option<u32>;
        fn divergence(&self) -> Option<String>;
        fn share(&self) -> Result<String>;
        fn challenge(&self) -> Result<Challenge>;
        fn tune(&self) -> Option<&'static str>;
        fn embed_attributes(&self) -> Result<Vec<(&'static str, String)>>;
    }
    changes {
        fn play(&mut self) -> Result<()>;
        fn play_for_person(&mut self) -> Result<()>;
        fn pause(&mut self);
        fn restart(&mut self) -> Result<()>;
        fn set_autoplay(&mut self, is_autoplay: bool);
        fn input(&mut self, action: &str, press: Press) -> Result<()>;
        fn pointer(&mut self, pointer: Pointer) -> Result<()>;
        fn press_button(&mut self, order: Order, filled: &Filled, press: Press) -> Result<()>;
        fn configure(&mut self, attributes: &[(String, String)]) -> Result<()>;
        fn load(&mut self, file: File) -> Result<()>;
        fn paste(&mut self, text: &str) -> Result<()>;
        fn rewrite(&mut self, text: String) -> Result<()>;
        fn seat_bot(&mut self, seat: usize, is_seated: bool);
        fn answer(&mut self, name: Option<&str>) -> Result<()>;
        fn set_span(&mut self, span: Span);
        fn seek(&mut self, step: u128) -> Result<()>;
        fn advance(&mut self, micros: u32) -> Result<()>;
        fn begin_steps(&mut self, steps: u128) -> Result<()>;
        fn step(&mut self, steps: u128) -> Result<()>;
        fn work(&mut self) -> Result<()>;
        fn finish_work(&mut self) -> Result<()>;
        fn cancel(&mut self);
        fn draw(&mut self, width: i32, height: i32, look: &Look) -> Option<&Frame>;
        fn invalidate(&mut self);
        fn drop_pictures(&mut self);
        fn thumbnail(&mut self, picture: u32, width: i32, height: i32, look: &Look) -> Frame;
        fn take_mail(&mut self) -> Mail;
        fn take_export(&mut self) -> String;
        fn save(&mut self) -> Result<Option<String>>;
        fn save_a_slice(&mut self) -> Result<SaveStep>;
        fn adopt(&mut self, save: &str) -> Result<()>;
    }
}
