//! The two pages of flash that hold saved games.

use crate::toy::{Page, Storage};

unsafe extern "C" {
    // Each memory map keeps a page for each.
    static mut _first_save: Page;
    static mut _second_save: Page;
}

pub struct Flash;

fn page(second: bool) -> *mut Page {
    if second { &raw mut _second_save } else { &raw mut _first_save }
}

impl Storage for Flash {
    fn read(&self, second: bool) -> &Page {
        // SAFETY: the page is readable, and only `write` changes it, which this borrow keeps out.
        unsafe { &*page(second) }
    }

    fn write(&mut self, second: bool, bytes: &Page) {
        let page = page(second).cast::<u32>();
        super::erase_page(page);
        for (index, &word) in bytes.as_chunks().0.iter().enumerate() {
            // SAFETY: the word is in the page, which is aligned and holds nothing else.
            super::while_writable(|| unsafe {
                page.add(index).write_volatile(u32::from_ne_bytes(word))
            });
        }
    }
}
