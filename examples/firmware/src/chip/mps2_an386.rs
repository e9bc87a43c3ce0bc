//! Arm's MPS2 board with the AN386 image: a Cortex-M4 with the CMSDK UART and timer.

pub(super) use cortex_m::asm::wfi as wait_for_interrupt;
pub use cortex_m::register::msp::read as stack_pointer;
pub use cortex_m_rt::entry;
use cortex_m_rt::exception;

use crate::inbox::Receiver;

const UART_DATA: *mut u32 = 0x4000_4000 as _;
const UART_STATE: *mut u32 = 0x4000_4004 as _;
const UART_CONTROL: *mut u32 = 0x4000_4008 as _;
const UART_INTERRUPT_CLEAR: *mut u32 = 0x4000_400C as _;
const UART_DIVIDER: *mut u32 = 0x4000_4010 as _;
/// The same bits enable each direction in `UART_CONTROL` and say "full" in `UART_STATE`.
const TRANSMIT: u32 = 1;
const RECEIVE: u32 = 2;
const RECEIVE_INTERRUPT: u32 = 8;
const RECEIVE_OVERRUN: u32 = 8;

// Bit 0 of each is the interrupt for a received byte.
const NVIC_UNMASK: *mut u32 = 0xE000_E100_usize as _;
const NVIC_MASK: *mut u32 = 0xE000_E180_usize as _;

const TIMER_CONTROL: *mut u32 = 0x4000_0000 as _;
const TIMER_VALUE: *mut u32 = 0x4000_0004 as _;
const TIMER_RELOAD: *mut u32 = 0x4000_0008 as _;
const CENTISECONDS: *mut u32 = 0x4002_8014 as _;

const CLOCK_HZ: u32 = 25_000_000;

pub struct Uart(());
pub struct Counter(());

/// Sets up the UART: 115200 baud, 8N1.
pub fn init() -> Uart {
    // SAFETY: these are the board's registers, and nothing else uses them.
    unsafe {
        UART_DIVIDER.write_volatile(CLOCK_HZ / 115_200);
        UART_CONTROL.write_volatile(TRANSMIT | RECEIVE | RECEIVE_INTERRUPT);
    }
    Uart(())
}

impl Uart {
    pub fn send(&mut self, byte: u8) {
        // SAFETY: as in `init`.
        unsafe {
            while UART_STATE.read_volatile() & TRANSMIT != 0 {}
            UART_DATA.write_volatile(byte.into());
        }
    }

    pub(super) fn enable_interrupt(&mut self) {
        self.listen(true);
    }
}

impl Receiver for Uart {
    fn take_byte(&mut self) -> Option<u8> {
        // SAFETY: as in `init`.
        unsafe {
            (UART_STATE.read_volatile() & RECEIVE != 0).then(|| UART_DATA.read_volatile() as u8)
        }
    }

    fn take_fault(&mut self) -> bool {
        // SAFETY: as in `init`. Writing 1 clears the flag.
        unsafe {
            let overrun = UART_STATE.read_volatile() & RECEIVE_OVERRUN;
            UART_STATE.write_volatile(overrun);
            overrun != 0
        }
    }

    fn listen(&mut self, is_on: bool) {
        // SAFETY: as in `init`.
        unsafe { (if is_on { NVIC_UNMASK } else { NVIC_MASK }).write_volatile(1) };
    }
}

/// The UART's is the only interrupt that is ever on.
#[exception]
unsafe fn DefaultHandler(_: i16) {
    // SAFETY: as in `init`. Cleared first, so that a byte which is left raises it again.
    unsafe { UART_INTERRUPT_CLEAR.write_volatile(RECEIVE) };
    super::port::on_interrupt(Uart(()));
}

// RAM stands in for this board's flash.
pub(super) fn erase_page(_: *mut u32) {}

pub(super) fn while_writable(write: impl FnOnce()) {
    write();
}

impl Counter {
    pub fn start() -> Counter {
        // SAFETY: as in `init`.
        unsafe {
            TIMER_RELOAD.write_volatile(u32::MAX);
            TIMER_VALUE.write_volatile(u32::MAX);
            TIMER_CONTROL.write_volatile(1);
        }
        Counter(())
    }

    /// At 100 Hz.
    pub fn slow_ticks(&self) -> u32 {
        // SAFETY: as in `init`.
        unsafe { CENTISECONDS.read_volatile() }
    }

    /// At 25 MHz.
    pub fn ticks(&self) -> u32 {
        // SAFETY: as in `init`.
        let counting_down = unsafe { TIMER_VALUE.read_volatile() };
        !counting_down
    }
}
