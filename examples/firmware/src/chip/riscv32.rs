//! QEMU's `virt` machine as an rv32imc chip, with its 16550 UART.

use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

pub(super) use riscv::asm::wfi as wait_for_interrupt;
pub use riscv_rt::entry;

use crate::inbox::Receiver;

const UART_DATA: *mut u8 = 0x1000_0000 as _;
const UART_INTERRUPTS: *mut u8 = 0x1000_0001 as _;
const UART_LINE_STATUS: *mut u8 = 0x1000_0005 as _;
const ON_DATA_OR_FAULT: u8 = 0x05;
const DATA_READY: u8 = 0x01;
/// Overrun, parity, framing and break.
const FAULTS: u8 = 0x1E;
const TRANSMITTER_EMPTY: u8 = 0x20;

const UART_SOURCE: usize = 10;
const PLIC_PRIORITIES: *mut u32 = 0x0C00_0000 as _;
const PLIC_ENABLE: *mut u32 = 0x0C00_2000 as _;
const PLIC_CLAIM: *mut u32 = 0x0C20_0004 as _;

const TIME: *mut u32 = 0x0200_BFF8 as _;

/// Any reading of the line status clears its faults, even one that is made to send.
static HAS_FAULT: AtomicBool = AtomicBool::new(false);

pub struct Uart(());
pub struct Counter(());

/// The UART works from reset.
pub fn init() -> Uart {
    Uart(())
}

#[inline(always)]
pub fn stack_pointer() -> u32 {
    let sp;
    // SAFETY: this only reads a register.
    unsafe { core::arch::asm!("mv {}, sp", out(reg) sp, options(nomem, nostack)) };
    sp
}

fn line_status() -> u8 {
    critical_section::with(|_| {
        // SAFETY: these are the machine's registers, and nothing else uses them.
        let status = unsafe { UART_LINE_STATUS.read_volatile() };
        if status & FAULTS != 0 {
            HAS_FAULT.store(true, Relaxed);
        }
        status
    })
}

impl Uart {
    pub fn send(&mut self, byte: u8) {
        while line_status() & TRANSMITTER_EMPTY == 0 {}
        // SAFETY: as in `line_status`.
        unsafe { UART_DATA.write_volatile(byte) };
    }

    pub(super) fn enable_interrupt(&mut self) {
        // SAFETY: as in `line_status`, and this is in no critical section.
        unsafe {
            PLIC_PRIORITIES.add(UART_SOURCE).write_volatile(1);
            PLIC_ENABLE.write_volatile(1 << UART_SOURCE);
            riscv::register::mie::set_mext();
            riscv::interrupt::enable();
        }
        self.listen(true);
    }
}

impl Receiver for Uart {
    fn take_byte(&mut self) -> Option<u8> {
        // SAFETY: as in `line_status`.
        (line_status() & DATA_READY != 0).then(|| unsafe { UART_DATA.read_volatile() })
    }

    fn take_fault(&mut self) -> bool {
        line_status();
        let has_fault = HAS_FAULT.load(Relaxed);
        HAS_FAULT.store(false, Relaxed);
        has_fault
    }

    fn listen(&mut self, is_on: bool) {
        // SAFETY: as in `line_status`.
        unsafe { UART_INTERRUPTS.write_volatile(if is_on { ON_DATA_OR_FAULT } else { 0 }) };
    }
}

#[riscv_rt::core_interrupt(riscv::interrupt::Interrupt::MachineExternal)]
fn on_external_interrupt() {
    // SAFETY: as in `line_status`.
    let source = unsafe { PLIC_CLAIM.read_volatile() };
    super::port::on_interrupt(Uart(()));
    // SAFETY: as in `line_status`.
    unsafe { PLIC_CLAIM.write_volatile(source) };
}

// RAM stands in for this machine's flash.
pub(super) fn erase_page(_: *mut u32) {}

pub(super) fn while_writable(write: impl FnOnce()) {
    write();
}

impl Counter {
    pub fn start() -> Counter {
        Counter(())
    }

    /// One for 100 ticks.
    pub fn slow_ticks(&self) -> u32 {
        // SAFETY: this is the machine's timer.
        unsafe { TIME.read_volatile() }
    }

    /// Instructions.
    pub fn ticks(&self) -> u32 {
        riscv::register::minstret::read() as u32
    }
}
