//! The toy: keys in, a board in colour out, and a guide that thinks between them.

mod campaign;
mod pages;
mod screen;

pub use pages::{Page, Storage};
use rubik_square::{Board, DEAL_WORK, Game, Move, Pattern, RestoreError, Steps};

use self::campaign::Campaign;
use self::screen::Screen;
use crate::serial::{END_OF_INPUT, Input, Serial};

/// The keys that shift rows right and left, and columns down and up, in the order of their lines.
const LINE_KEYS: &[u8; 16] = b"1234qwerasdfzxcv";
const ESCAPE: u8 = 0x1B;

/// Whether it deals random levels too. That does not fit in 16 KiB.
pub const HAS_FREE_PLAY: bool = cfg!(feature = "free-play");
/// The goals and difficulties of free play: four colours, the first row, and a full shuffle.
const DEALS: [(Pattern, u8); 3] = [
    (Pattern::from_bits(0x3333_2222_1111_0000, 0), 6),
    (Pattern::from_bits(Board::SOLVED.to_bits(), 0xFFF0), 5),
    (Pattern::from_bits(Board::SOLVED.to_bits(), 0), u8::MAX),
];

/// The units of thinking after each key, which are about three seconds at 16 MHz. By then a
/// shuffle's plan has all but stopped getting shorter, though its proof is minutes away.
pub const THINKING: u16 = 8_000;

/// What the main loop should do after a [`Toy::poll`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Poll,
    /// Nothing will happen until a key comes.
    Sleep,
    /// The input has ended.
    Stop,
}

/// What a screen says under the board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Message {
    None,
    Hint,
    NothingToUndo,
    NothingToRetry,
    UnknownKey,
    KeysLost,
    Saved,
    Restored,
    NoSave,
    DamagedSave,
    ForeignSave,
}

// In this order, so that a Cortex-M0 reaches the small fields with its short offsets.
#[repr(C)]
pub struct Toy<S> {
    screen: Screen,
    is_in_escape: bool,
    thinking_left: u16,
    campaign: Campaign,
    game: Game<Steps>,
    storage: S,
}

impl<S: Storage> Toy<S> {
    /// A toy with no level yet. It is cheap to build in place; [`switch_on`](Toy::switch_on) next.
    #[inline(always)]
    pub fn new(storage: S) -> Toy<S> {
        Toy {
            screen: Screen::new(Message::None),
            is_in_escape: false,
            thinking_left: THINKING,
            campaign: Campaign::default(),
            game: Game::default(),
            storage,
        }
    }

    /// Goes on from the newer save, or else starts the campaign.
    pub fn switch_on(&mut self) {
        self.campaign.start(0, &mut self.game);
        self.screen = Screen::new(self.restore());
    }

    /// Does one short slice of work: a key if one waits, or else a line of the screen, or else a
    /// unit of thinking. `now` is any fast clock, so that the moment of a key picks a random level.
    pub fn poll(&mut self, serial: &mut impl Serial, now: u32) -> Next {
        // While a level is dealt, keys wait in the queue for a board that the player has seen.
        if !self.game.is_dealing() {
            match serial.receive() {
                Some(Input::Byte(END_OF_INPUT)) => return Next::Stop,
                Some(input) => {
                    self.take(input, now);
                    return Next::Poll;
                }
                None if self.screen.draw_line(&self.game, &self.campaign, serial) => {
                    return Next::Poll;
                }
                None if self.thinking_left == 0 => return Next::Sleep,
                None => self.thinking_left -= 1,
            }
        }
        if !self.game.step(1) {
            self.thinking_left = 0;
        }
        Next::Poll
    }

    fn take(&mut self, input: Input, now: u32) {
        let message = match input {
            Input::Byte(byte) => {
                let Some(key) = self.key(byte) else { return };
                self.obey(key, now)
            }
            Input::Lost => Message::KeysLost,
        };
        self.screen.restart(message);
        // A shorter plan may begin with another move, and the hint on the screen must stay true.
        self.thinking_left = if message == Message::Hint { 0 } else { THINKING };
    }

    /// Reads a sequence such as the `ESC [ 3 ~` of Delete as one key, which must not shift row 3.
    fn key(&mut self, byte: u8) -> Option<u8> {
        let was_in_escape = self.is_in_escape;
        self.is_in_escape =
            was_in_escape && matches!(byte, b'[' | b'O' | b'0'..=b'?') || byte == ESCAPE;
        (!self.is_in_escape).then_some(if was_in_escape { ESCAPE } else { byte })
    }

    fn obey(&mut self, key: u8, now: u32) -> Message {
        match key {
            b'h' => return Message::Hint,
            b'k' => {
                pages::save(&mut self.storage, &self.game, self.campaign);
                return Message::Saved;
            }
            b'l' => return self.restore(),
            b'u' if self.game.undo().is_none() => return Message::NothingToUndo,
            b't' if !self.game.retry() => return Message::NothingToRetry,
            b'u' | b't' => {}
            b'n' => self.campaign.start_next(&mut self.game),
            b'7'..=b'9' if HAS_FREE_PLAY => {
                let (goal, difficulty) = DEALS[usize::from(key - b'7')];
                self.game.deal(goal, difficulty, now.into(), DEAL_WORK);
                self.campaign.leave();
            }
            _ => {
                let Some(mv) = step_of(key) else { return Message::UnknownKey };
                self.game.press(mv);
                self.campaign.score(&self.game);
            }
        }
        Message::None
    }

    fn restore(&mut self) -> Message {
        match pages::restore(&self.storage, &mut self.game, &mut self.campaign) {
            Ok(()) => Message::Restored,
            Err(RestoreError::Blank) => Message::NoSave,
            Err(RestoreError::Damaged) => Message::DamagedSave,
            Err(_) => Message::ForeignSave,
        }
    }
}

/// The key that plays a step.
fn key_of(mv: Move) -> u8 {
    LINE_KEYS[usize::from(8 * mv.axis() as u8 + 4 * (mv.shift() / 2) + mv.index()) % 16]
}

/// The step that a key plays. The bytes of the steps are the odd ones.
fn step_of(key: u8) -> Option<Move> {
    (0..16).filter_map(|n| Move::from_byte(2 * n + 1).ok()).find(|&mv| key_of(mv) == key)
}
