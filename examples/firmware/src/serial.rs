//! A serial port, as the applications see it.

/// Ctrl-D, which stands for the end of input.
pub const END_OF_INPUT: u8 = 0x04;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Byte(u8),
    /// Bytes are missing at this very place: the UART overran, or they came garbled.
    Lost,
}

pub trait Serial {
    /// The next input, without waiting for any.
    fn receive(&mut self) -> Option<Input>;
    fn send(&mut self, byte: u8);

    /// Sends text, ending every line in it with CRLF.
    #[inline(never)]
    fn send_text(&mut self, text: &str) {
        for byte in text.bytes() {
            if byte == b'\n' {
                self.send(b'\r');
            }
            self.send(byte);
        }
    }

    /// Sends a number up to 99,999. It subtracts, since a Cortex-M0 cannot divide.
    #[inline(never)]
    fn send_number(&mut self, number: usize) {
        let mut rest = number;
        for &unit in &[10_000u16, 1000, 100, 10, 1] {
            let (unit, mut digit) = (usize::from(unit), b'0');
            while rest >= unit {
                (rest, digit) = (core::hint::black_box(rest - unit), digit + 1);
            }
            if number >= unit || unit == 1 {
                self.send(digit);
            }
        }
    }
}
