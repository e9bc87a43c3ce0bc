//! The queue between a UART's interrupt and the main loop.
//!
//! A full queue drops nothing: it leaves bytes in the UART. So only the UART can lose one, and it
//! raises a flag when it does.

use heapless::Deque;

use crate::serial::Input;

/// What may arrive while the main loop is away: 5.6 ms at 115200 baud.
pub const CAPACITY: usize = 64;

/// The receiving half of a UART.
pub trait Receiver {
    /// The oldest byte that it holds.
    fn take_byte(&mut self) -> Option<u8>;
    /// Whether it has lost or garbled a byte since the last call.
    fn take_fault(&mut self) -> bool;
    /// Turns its interrupt on or off. What came while it was off raises it afterwards.
    fn listen(&mut self, is_on: bool);
}

#[derive(Default)]
pub struct Inbox(Deque<Input, CAPACITY>);

impl Inbox {
    pub const fn new() -> Inbox {
        Inbox(Deque::new())
    }

    /// For the interrupt handler: takes what the UART holds, as far as there is room.
    pub fn fill(&mut self, uart: &mut impl Receiver) {
        while !self.0.is_full() {
            let byte = uart.take_byte();
            let input = if uart.take_fault() {
                // The flag does not tell where in the UART's FIFO the gap is, so all of that goes.
                while uart.take_byte().is_some() {}
                Input::Lost
            } else {
                let Some(byte) = byte else { return };
                Input::Byte(byte)
            };
            // There is room.
            let _ = self.0.push_back(input);
        }
        uart.listen(false);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For the main loop, with interrupts off.
    pub fn pop(&mut self, uart: &mut impl Receiver) -> Option<Input> {
        uart.listen(true);
        self.0.pop_front()
    }
}
