//! Editing a line, and overruns. QEMU cannot overrun a UART, so these do it to a model of one.

use std::collections::VecDeque;

use crate::app::App;
use crate::inbox::{CAPACITY, Inbox, Receiver};
use crate::line::LineBuffer;
use crate::serial::{Input, Serial};
use crate::toy::{Next, Page, Storage, THINKING, Toy};

const FIFO_LEN: usize = 6;

#[derive(Default)]
struct Uart {
    fifo: VecDeque<u8>,
    /// Whether an overrun loses the oldest byte or the newest. UARTs differ.
    overwrites: bool,
    has_overrun: bool,
    is_masked: bool,
}

impl Receiver for Uart {
    fn take_byte(&mut self) -> Option<u8> {
        self.fifo.pop_front()
    }

    fn take_fault(&mut self) -> bool {
        std::mem::take(&mut self.has_overrun)
    }

    fn listen(&mut self, is_on: bool) {
        self.is_masked = !is_on;
    }
}

#[derive(Default)]
struct Port {
    uart: Uart,
    inbox: Inbox,
    sent: String,
}

impl Port {
    /// Bytes that come while the main loop is away.
    fn arrive(&mut self, bytes: impl IntoIterator<Item = u8>) {
        for byte in bytes {
            self.uart.fifo.push_back(byte);
            if self.uart.fifo.len() > FIFO_LEN {
                self.uart.fifo.remove(if self.uart.overwrites { 0 } else { FIFO_LEN });
                self.uart.has_overrun = true;
            }
            self.interrupt();
        }
    }

    fn interrupt(&mut self) {
        if !self.uart.is_masked {
            self.inbox.fill(&mut self.uart);
        }
    }
}

impl Serial for Port {
    fn receive(&mut self) -> Option<Input> {
        let input = self.inbox.pop(&mut self.uart);
        self.interrupt();
        input
    }

    fn send(&mut self, byte: u8) {
        self.sent.push(byte.into());
    }
}

/// Two pages of flash, and the order in which they were written.
struct Flash {
    pages: [Page; 2],
    written: Vec<bool>,
}

impl Default for Flash {
    fn default() -> Flash {
        Flash { pages: [[0xFF; _]; 2], written: Vec::new() }
    }
}

impl Storage for &mut Flash {
    fn read(&self, second: bool) -> &Page {
        &self.pages[usize::from(second)]
    }

    fn write(&mut self, second: bool, bytes: &Page) {
        self.pages[usize::from(second)] = *bytes;
        self.written.push(second);
    }
}

fn switched_on(flash: &mut Flash) -> Toy<&mut Flash> {
    let mut toy = Toy::new(flash);
    toy.switch_on();
    toy
}

/// Polls until the toy would sleep. Returns how often, and what it sent.
fn type_keys(toy: &mut Toy<&mut Flash>, keys: &str) -> (usize, String) {
    let mut port = Port::default();
    port.arrive(keys.bytes());
    let polls = (0..100_000).position(|_| toy.poll(&mut port, 0) == Next::Sleep);
    (polls.expect("it sleeps"), port.sent)
}

#[test]
fn a_burst_comes_whole_or_with_its_gap_marked() {
    for (burst, overwrites) in (0..200).flat_map(|burst| [(burst, false), (burst, true)]) {
        let mut port = Port { uart: Uart { overwrites, ..Uart::default() }, ..Port::default() };
        port.arrive(0..burst);
        let mut received: Vec<_> = std::iter::from_fn(|| port.receive()).collect();
        port.arrive([255]);
        received.extend(port.receive());

        let mut expected: Vec<_> = (0..burst).map(Input::Byte).collect();
        if expected.len() > CAPACITY + FIFO_LEN {
            expected.splice(CAPACITY.., [Input::Lost]);
        }
        expected.push(Input::Byte(255));
        assert_eq!(received, expected);
    }
}

#[test]
fn a_line_with_a_gap_is_reported_and_never_solved() {
    let (mut app, mut port) = (App::default(), Port::default());
    let mut answer = |text: &str| {
        port.arrive(text.bytes());
        (0..1000).for_each(|_| assert!(app.poll(&mut port)));
        std::mem::take(&mut port.sent)
    };
    assert!(answer(&format!("ABCD EFGH{:99}", "")).starts_with("error: input was lost"));
    assert_eq!(answer("IJKL PMNO\n"), "");
    assert_eq!(answer("ABCD EFGH IJKL PMNO\n"), "1\r\n1 4 3\r\n");
}

#[test]
fn backspace_erases_one_character_of_its_own_line() {
    let last_line = |typed: &[u8]| {
        let mut line = LineBuffer::default();
        typed.iter().for_each(|&byte| _ = line.push(byte));
        line.push(b'\n').map(|line| line.map(String::from).map_err(|error| error.to_string()))
    };
    let ab = Some(Ok("ab".into()));
    assert_eq!(last_line(b"ax\x08by\x7F"), ab);
    assert_eq!(last_line(b"x\n\x08\x08ab"), ab);
    assert_eq!(last_line("aé\x08€\x08🧩\x08b".as_bytes()), ab);
    // The degree sign in Latin-1, which looks like the end of a character of UTF-8.
    assert_eq!(last_line(b"a\xB0\x08b"), ab);

    let too_long = [[b'a'; 161].as_slice(), b"\x08\x08"].concat();
    assert_eq!(last_line(&too_long), Some(Err("the line is longer than 160 bytes".into())));
}

#[test]
fn the_toy_says_that_keys_were_lost_until_the_player_can_have_seen_it() {
    let (mut flash, mut port) = (Flash::default(), Port::default());
    let mut toy = switched_on(&mut flash);
    port.arrive([b'h'; 99]);
    (0..CAPACITY + 3).for_each(|_| assert_eq!(toy.poll(&mut port, 0), Next::Poll));
    assert!(type_keys(&mut toy, "h").1.contains("Keys were lost"));
    assert!(type_keys(&mut toy, "h").1.contains("Hint:"));
}

#[test]
fn a_key_waits_for_one_line_of_the_screen_at_most() {
    let (mut flash, mut port) = (Flash::default(), Port::default());
    let mut toy = switched_on(&mut flash);
    for lines in 0..12 {
        for _ in 0..lines {
            toy.poll(&mut port, 0);
            assert!(std::mem::take(&mut port.sent).len() <= 120);
        }
        port.arrive(*b"1s");
        (0..2).for_each(|_| _ = toy.poll(&mut port, 0));
        assert!(port.inbox.is_empty() && port.sent.is_empty());
    }
    assert!(type_keys(&mut toy, "").1.contains("spent 24."));
}

#[test]
fn the_toy_sleeps_once_its_plan_is_proven_or_it_has_thought_enough() {
    let mut flash = Flash::default();
    let mut toy = switched_on(&mut flash);
    assert!(type_keys(&mut toy, "").0 < 100);
    assert_eq!(type_keys(&mut toy, ""), (0, String::new()));
    // The last level, mixed further.
    let (polls, _) = type_keys(&mut toy, "nnnnnnn1s3f2awx4d1z3s2fe");
    assert!((THINKING..THINKING + 50).contains(&(polls as u16)), "{polls}");

    let (polls, _) = type_keys(&mut toy, "h");
    assert!(polls < 50, "thinking could make the hint on the screen wrong");
}

#[test]
fn saves_go_to_the_pages_by_turns_and_a_torn_one_loses_only_itself() {
    let mut flash = Flash::default();
    type_keys(&mut switched_on(&mut flash), "n1k1k");
    type_keys(&mut switched_on(&mut flash), "1k");
    assert_eq!(flash.written, [false, true, false]);
    assert!(type_keys(&mut switched_on(&mut flash), "").1.contains("spent 3."));

    flash.pages[0][90..].fill(0xFF);
    assert!(type_keys(&mut switched_on(&mut flash), "k").1.contains("spent 2."));
    assert_eq!(flash.written[3..], [false], "the whole page is kept");
}
