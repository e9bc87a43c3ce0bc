//! Draws the toy on an ANSI terminal, without `core::fmt`, which would cost kilobytes of flash.
//!
//! A whole screen takes over 50 ms at 115200 baud, so it is drawn a line at a time, and a key that
//! comes meanwhile begins it again.

use rubik_square::{Game, Steps};

use super::campaign::{Campaign, stars};
use super::{HAS_FREE_PLAY, LINE_KEYS, Message, key_of};
use crate::serial::Serial;

const LINES: u8 = 9;

pub(super) struct Screen {
    lines_drawn: u8,
    message: Message,
}

impl Screen {
    pub const fn new(message: Message) -> Screen {
        Screen { lines_drawn: 0, message }
    }

    /// Word of lost keys gives way to no other message before it has been shown.
    pub fn restart(&mut self, message: Message) {
        if self.lines_drawn == LINES || self.message != Message::KeysLost {
            self.message = message;
        }
        self.lines_drawn = 0;
    }

    /// Sends the next line, with any short ones beside it, or returns `false` if all are sent.
    #[inline(never)]
    pub fn draw_line(
        &mut self,
        game: &Game<Steps>,
        campaign: &Campaign,
        out: &mut impl Serial,
    ) -> bool {
        match self.lines_drawn {
            0 => out.send_text("\x1b[H\x1b[J    z   x   c   v      Goal\n"),
            line @ 1..=4 => send_rows(game, usize::from(line - 1), out),
            5 => send_campaign(campaign, out),
            6 => send_score(game, out),
            7 => send_message(self.message, game, out),
            8 => {
                out.send_text("h hint, u undo, t retry, n next, k save, l restore, Ctrl-D quit\n> ")
            }
            LINES.. => return false,
        }
        self.lines_drawn += 1;
        true
    }
}

/// A row of the board and of the goal. Each key stands at the side towards which it shifts its line.
fn send_rows(game: &Game<Steps>, row: usize, out: &mut impl Serial) {
    let (tiles, goal) = (game.tiles().to_tiles(), game.goal().to_tiles());
    send_row(LINE_KEYS[4 + row], &tiles, row, &goal, out);
    send_row(LINE_KEYS[row], &goal, row, &goal, out);
    out.send_text("\n");
}

#[inline(never)]
fn send_row(key: u8, tiles: &[u8; 16], row: usize, goal: &[u8; 16], out: &mut impl Serial) {
    out.send(key);
    out.send(b' ');
    for column in 0..4 {
        send_tile(tiles[(4 * row + column) % 16], goal, out);
    }
    out.send_text("\x1b[m ");
}

/// A tile has the colour of the row that wants it, or white if none does. 0 is an open cell.
#[inline(never)]
fn send_tile(tile: u8, goal: &[u8; 16], out: &mut impl Serial) {
    let home = (0..16).find(|&cell| goal[cell] == tile && tile != 0).unwrap_or(16);
    out.send_text("\x1b[30;4");
    out.send(b"12637"[home / 4]);
    out.send_text("m ");
    out.send(if tile < 10 { b' ' } else { b'1' });
    out.send(if tile == 0 { b'.' } else { b'0' + tile.checked_sub(10).unwrap_or(tile) });
    out.send(b' ');
}

/// The best stars on each level, with a mark before the one being played.
fn send_campaign(campaign: &Campaign, out: &mut impl Serial) {
    out.send_text("    a   s   d   f\n\nStars:");
    for (level, &stars) in campaign.stars().iter().enumerate() {
        out.send_text(if campaign.current() == Some(level) { " >" } else { " " });
        send_stars(stars, out);
    }
}

fn send_score(game: &Game<Steps>, out: &mut impl Serial) {
    out.send_text("\nPar ");
    out.send_number(game.par());
    out.send_text(", spent ");
    out.send_number(game.spent());
    out.send(b'.');
    if game.is_solved() {
        out.send_text(" Solved! ");
        send_stars(stars(game), out);
    }
    out.send_text("\n");
}

fn send_message(message: Message, game: &Game<Steps>, out: &mut impl Serial) {
    let text = match (message, game.hint()) {
        (Message::Hint, Some(hint)) => {
            out.send_text("Hint: ");
            out.send(key_of(hint.next));
            out.send_text(", with ");
            out.send_number(hint.remaining);
            " to go."
        }
        (Message::None | Message::Hint, _) => "",
        (Message::NothingToUndo, _) => "Nothing to undo.",
        (Message::NothingToRetry, _) => "The start is not known.",
        (Message::UnknownKey, _) => "That key does nothing.",
        (Message::KeysLost, _) => "Keys were lost.",
        (Message::Saved, _) => "Saved.",
        (Message::Restored, _) => "Restored.",
        (Message::NoSave, _) => "No game is saved.",
        (Message::DamagedSave, _) => "The save is damaged.",
        (Message::ForeignSave, _) => "The save is from other firmware.",
    };
    out.send_text(text);
    out.send_text(if HAS_FREE_PLAY { "\n\n7 colours, 8 first row, 9 shuffle\n" } else { "\n\n" });
}

#[inline(never)]
fn send_stars(stars: u8, out: &mut impl Serial) {
    (0..3).for_each(|star| out.send(if star < stars { b'*' } else { b'-' }));
}
