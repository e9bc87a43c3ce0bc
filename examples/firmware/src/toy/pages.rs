//! Saving to two pages by turns, so that a cut in mid-write loses only the save being written.

use rubik_square::{Game, LONG_SAVE_LEN, RestoreError, SaveTag, Steps};

use super::campaign::Campaign;

pub type Page = [u8; LONG_SAVE_LEN];

/// Two pages of memory that outlast the power. Writing one leaves the other as it is.
pub trait Storage {
    fn read(&self, second: bool) -> &Page;
    fn write(&mut self, second: bool, bytes: &Page);
}

/// Not inlined, so that its bytes are on the stack only meanwhile.
#[inline(never)]
pub(super) fn save(storage: &mut impl Storage, game: &Game<Steps>, campaign: Campaign) {
    let (second, number) = newer(storage);
    let tag = SaveTag { number: number + 1, extra: campaign.to_bytes() };
    storage.write(!second, &game.save_long(tag));
}

pub(super) fn restore(
    storage: &impl Storage,
    game: &mut Game<Steps>,
    campaign: &mut Campaign,
) -> Result<(), RestoreError> {
    let page = storage.read(newer(storage).0);
    match (SaveTag::of(page), page.first_chunk()) {
        (Ok(tag), _) => game.load_long(page).map(|()| *campaign = Campaign::from_bytes(tag.extra)),
        // Firmware with only the second page kept a short save there.
        (Err(RestoreError::Damaged), Some(short)) => game.load(short).map(|()| campaign.leave()),
        (Err(error), _) => Err(error),
    }
}

/// Whether the second page is the newer, and that one's number. Saves count from 1, and a page
/// that holds no whole one has 0.
#[inline(never)]
fn newer(storage: &impl Storage) -> (bool, u32) {
    let number = |second| SaveTag::of(storage.read(second)).map_or(0, |tag| tag.number);
    let (first, second) = (number(false), number(true));
    (second >= first, second.max(first))
}
