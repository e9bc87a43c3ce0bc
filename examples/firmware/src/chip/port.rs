//! The chip's UART, receiving by interrupt.

use core::cell::RefCell;

use critical_section::Mutex;

use super::Uart;
use crate::inbox::Inbox;
use crate::serial::{Input, Serial};

static INBOX: Mutex<RefCell<Inbox>> = Mutex::new(RefCell::new(Inbox::new()));

pub struct Port(Uart);

impl Port {
    pub fn new(mut uart: Uart) -> Port {
        uart.enable_interrupt();
        Port(uart)
    }

    /// Stops the core until an interrupt, unless input is waiting.
    pub fn sleep(&mut self) {
        // With interrupts held off, a key cannot slip in after the check. It still wakes the core.
        critical_section::with(|cs| {
            if INBOX.borrow(cs).try_borrow().is_ok_and(|inbox| inbox.is_empty()) {
                super::wait_for_interrupt();
            }
        });
    }
}

impl Serial for Port {
    fn receive(&mut self) -> Option<Input> {
        critical_section::with(|cs| INBOX.borrow(cs).try_borrow_mut().ok()?.pop(&mut self.0))
    }

    #[inline(never)]
    fn send(&mut self, byte: u8) {
        self.0.send(byte);
    }
}

/// Each chip's interrupt handler calls this.
pub(super) fn on_interrupt(mut uart: Uart) {
    critical_section::with(|cs| {
        // Never borrowed here, but a call that could panic would link `core::fmt`.
        if let Ok(mut inbox) = INBOX.borrow(cs).try_borrow_mut() {
            inbox.fill(&mut uart);
        }
    });
}
