//! The firmware: a main loop around the application.

#![no_std]
#![no_main]

use firmware::app::App;
use firmware::chip::{self, Port};

#[chip::entry]
fn main() -> ! {
    let mut port = Port::new(chip::init());
    let mut app = App::start(&mut port);
    loop {
        let input_is_open = app.poll(&mut port);
        if !input_is_open && cfg!(feature = "qemu") {
            chip::stop(0);
        }
        // Feed the watchdog, scan the buttons and refresh the display here.
    }
}
