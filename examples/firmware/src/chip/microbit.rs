//! BBC micro:bit v1: an nRF51822 (Cortex-M0), with its UART on the USB serial port.

pub(super) use cortex_m::asm::wfi as wait_for_interrupt;
use cortex_m::peripheral::NVIC;
pub use cortex_m::register::msp::read as stack_pointer;
pub use cortex_m_rt::entry;
use nrf51_pac::{Interrupt, Peripherals, interrupt};

use crate::inbox::Receiver;

const TX_PIN: u32 = 24;
const RX_PIN: u32 = 25;

pub struct Uart(());
pub struct Counter(());

fn chip() -> Peripherals {
    // SAFETY: each type here keeps to registers of its own, and the inbox's lock guards receiving.
    unsafe { Peripherals::steal() }
}

/// Sets up the UART: 115200 baud, 8N1.
pub fn init() -> Uart {
    let Peripherals { CLOCK: clock, GPIO: gpio, UART0: uart, .. } = chip();
    // The internal oscillator is too loose for a UART.
    // SAFETY: writing 1 is how an nRF51 task is started.
    clock.tasks_hfclkstart.write(|w| unsafe { w.bits(1) });
    while clock.events_hfclkstarted.read().bits() == 0 {}
    gpio.outset.write(|w| w.pin24().set_bit());
    gpio.pin_cnf[TX_PIN as usize].write(|w| w.dir().output());
    gpio.pin_cnf[RX_PIN as usize].write(|w| w.input().connect());
    // SAFETY: both pins exist, and writing 1 starts a task.
    unsafe {
        uart.pseltxd.write(|w| w.bits(TX_PIN));
        uart.pselrxd.write(|w| w.bits(RX_PIN));
        uart.baudrate.write(|w| w.baudrate().baud115200());
        uart.enable.write(|w| w.enable().enabled());
        uart.tasks_starttx.write(|w| w.bits(1));
        uart.tasks_startrx.write(|w| w.bits(1));
    }
    Uart(())
}

impl Uart {
    pub fn send(&mut self, byte: u8) {
        let uart = chip().UART0;
        uart.events_txdrdy.reset();
        // SAFETY: any byte may be sent.
        uart.txd.write(|w| unsafe { w.bits(byte.into()) });
        while uart.events_txdrdy.read().bits() == 0 {}
    }

    pub(super) fn enable_interrupt(&mut self) {
        chip().UART0.intenset.write(|w| w.rxdrdy().set().error().set());
        self.listen(true);
    }
}

impl Receiver for Uart {
    fn take_byte(&mut self) -> Option<u8> {
        let uart = chip().UART0;
        (uart.events_rxdrdy.read().bits() != 0).then(|| {
            // Cleared first: reading the byte raises the event again if more are queued.
            uart.events_rxdrdy.reset();
            uart.rxd.read().bits() as u8
        })
    }

    fn take_fault(&mut self) -> bool {
        let uart = chip().UART0;
        uart.events_error.reset();
        // Overrun, parity, framing and break.
        let faults = uart.errorsrc.read().bits();
        // SAFETY: writing 1 clears a flag.
        uart.errorsrc.write(|w| unsafe { w.bits(faults) });
        faults != 0
    }

    fn listen(&mut self, is_on: bool) {
        // SAFETY: no critical section relies on this mask.
        if is_on { unsafe { NVIC::unmask(Interrupt::UART0) } } else { NVIC::mask(Interrupt::UART0) }
    }
}

#[interrupt]
fn UART0() {
    super::port::on_interrupt(Uart(()));
}

/// The core stalls meanwhile, interrupts and all, so only the UART's FIFO takes input.
pub(super) fn erase_page(page: *mut u32) {
    let flash = chip().NVMC;
    flash.config.write(|w| w.wen().een());
    // SAFETY: the page holds no code.
    flash.erasepage().write(|w| unsafe { w.bits(page as u32) });
    finish_with_flash();
}

pub(super) fn while_writable(write: impl FnOnce()) {
    chip().NVMC.config.write(|w| w.wen().wen());
    write();
    finish_with_flash();
}

fn finish_with_flash() {
    while chip().NVMC.ready.read().ready().is_busy() {}
    chip().NVMC.config.write(|w| w.wen().ren());
}

impl Counter {
    pub fn start() -> Counter {
        for (timer, prescaler) in [(&*chip().TIMER0, 0), (&*chip().TIMER1, 9)] {
            timer.bitmode.write(|w| w.bitmode()._32bit());
            // SAFETY: the prescalers are valid, and writing 1 starts a task.
            unsafe {
                timer.prescaler.write(|w| w.bits(prescaler));
                timer.tasks_start.write(|w| w.bits(1));
            }
        }
        Counter(())
    }

    /// One for 512 ticks. Only QEMU gives this timer 32 bits.
    pub fn slow_ticks(&self) -> u32 {
        capture(&chip().TIMER1)
    }

    /// At 16 MHz.
    pub fn ticks(&self) -> u32 {
        capture(&chip().TIMER0)
    }
}

#[inline(always)]
fn capture(timer: &nrf51_pac::timer0::RegisterBlock) -> u32 {
    // SAFETY: writing 1 starts a task.
    timer.tasks_capture[0].write(|w| unsafe { w.bits(1) });
    timer.cc[0].read().bits()
}
