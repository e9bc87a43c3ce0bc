"""Plays the toy by its screen, and checks every screen against a model. It pins no level or hint."""

import re
import struct
import subprocess
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Optional

from boards import SOLVED, Board, after
from metering import HERE, output_of, pack, sizes, started

# Each key's move byte.
KEYS = {
    key: first + 4 * line
    for keys, first in {"1234": 1, "qwer": 3, "asdf": 17, "zxcv": 19}.items()
    for line, key in enumerate(keys)
}
GOALS = {"7": sorted([1, 2, 3, 4] * 4), "8": SOLVED[:4] + [0] * 12, "9": SOLVED}
CAMPAIGN_LEN = 8
FIRST_SAVE_PAGE = {"microbit": 0x3F800, "mps2-an386": 0x3FF800, "riscv32": 0x8003F800}
PAGE_LEN = 1024
CLEAR = "\x1b[H\x1b[J"
# A key may come when the stack is deepest, though none did here: the core's frame and the handler's.
INTERRUPT_STACK = 96


class Screen(NamedTuple):
    tiles: list[int]
    goal: list[int]
    par: int
    spent: int
    message: str
    stars: list[int]
    """The best on each level of the campaign."""
    level: Optional[int]

    def is_solved(self) -> bool:
        return Board("", self.tiles, self.goal, []).is_solved_by([])


class Footprint(NamedTuple):
    flash: int
    ram: int


class Player:
    def __init__(self, toy: "subprocess.Popen[str]") -> None:
        self.toy = toy
        self.screen = self.read()

    def expect(self, holds: bool, rule: str) -> None:
        if not holds:
            raise SystemExit(f"error: the toy broke a rule: {rule}; it shows {self.screen}")

    def read(self) -> Screen:
        assert self.toy.stdout
        text = ""
        while not text.endswith("\n> "):
            if not (more := self.toy.stdout.read(1)):
                raise SystemExit(f"error: the toy stopped after {text!r}")
            text += more
        # A key that came in mid-screen began it again.
        text = text.rpartition(CLEAR)[2]
        cells = [int(cell.replace(".", "0")) for cell in re.findall(r"\x1b\[30;4\dm +([\d.]+) ", text)]
        tiles, goal = ([cell for place, cell in enumerate(cells) if place // 4 % 2 == side] for side in (0, 1))
        [(par, spent, praise, message)] = re.findall(r"Par (\d+), spent (\d+)\.( Solved! ...)?\n(.*)", text)
        [campaign] = [line.split() for line in re.findall(r"Stars:(.*)", text)]
        level = next((level for level, stars in enumerate(campaign) if ">" in stars), None)
        stars = [stars.count("*") for stars in campaign]
        self.screen = Screen(tiles, goal, int(par), int(spent), message, stars, level)
        self.expect(len(cells) == 32 and bool(praise) == self.screen.is_solved(), "it praises a solved board only")
        return self.screen

    def send(self, keys: str) -> None:
        assert self.toy.stdin
        self.toy.stdin.write(keys)
        self.toy.stdin.flush()

    def press(self, key: str) -> Screen:
        self.send(key)
        return self.read()

    def shift(self, keys: str) -> None:
        """Types them all at once. The toy may leave out any screen but the last."""
        old = self.screen
        self.send(keys)
        while self.screen.spent != old.spent + len(keys):
            new = self.read()
            played = [KEYS[key] for key in keys[: new.spent - old.spent]]
            self.expect(bool(played) and new.tiles == after(old.tiles, played), f"{keys} shift")

    def refuse(self, key: str, message: str) -> None:
        old, new = self.screen, self.press(key)
        self.expect((new.tiles, new.spent, new.message) == (old.tiles, old.spent, message), message)

    def hint(self) -> tuple[str, int]:
        hint = re.fullmatch(r"Hint: (.), with (\d+) to go\.", self.press("h").message)
        self.expect(bool(hint) != self.screen.is_solved(), "there is a hint until the board is solved")
        return (hint[1], int(hint[2])) if hint else ("", 0)

    def obey_hints(self) -> None:
        key, to_go = self.hint()
        while to_go:
            self.shift(key)
            before, (key, to_go) = to_go, self.hint()
            self.expect(to_go < before, "an obeyed hint lowers the count")

    def play_level(self, key: str) -> Screen:
        """Starts a level with this key, strays, and then solves it. Returns its first screen."""
        start = self.press(key)
        self.expect(start.spent == 0 and not start.is_solved(), "a level starts")
        self.refuse("u", "Nothing to undo.")
        for _ in range(3):
            right, before = self.hint()
            self.shift("a" if right in "1234qwer" else "1")
            self.expect(self.hint()[1] <= before + 1, "a wrong move raises the count by one at most")
        to_go, kept = self.hint()[1], self.press("k")
        self.expect(kept.message == "Saved.", "it saves")
        self.shift("2d4z")
        self.expect(self.press("l") == kept._replace(message="Restored."), "it restores what it saved")
        self.expect(self.hint()[1] <= to_go, "restoring does not raise the count")
        undone = [self.press("u") for _ in range(3)][-1]
        self.expect((undone.tiles, undone.spent) == (start.tiles, 0), "undoing leads back to the start")
        self.shift("1s")
        self.expect(self.press("t") == start, "a retry is the start again")
        self.obey_hints()
        spent, par = self.screen.spent, self.screen.par
        self.expect(par == start.par, "par stays")
        if start.level is not None:
            won = 1 + (spent <= 2 * par) + (spent <= par)
            self.expect(spent >= par, "a par of the campaign cannot be beaten")
            self.expect(self.screen.stars[start.level] == max(won, start.stars[start.level]), "it keeps the stars")
        return start

    def quit(self) -> int:
        """The bytes of stack that it used."""
        output, _ = self.toy.communicate("\x04")
        self.expect(self.toy.returncode == 0, "Ctrl-D ends it")
        return int(re.findall(r"Bytes of stack: (\d+)", output)[0])


@contextmanager
def switched_on(chip: str, image: str, first: bytes, second: bytes) -> Iterator[Player]:
    with tempfile.NamedTemporaryFile() as pages:
        pages.write(first.ljust(PAGE_LEN, b"\xff") + second.ljust(PAGE_LEN, b"\xff"))
        pages.flush()
        loader = f"loader,file={pages.name},addr={FIRST_SAVE_PAGE[chip]},force-raw=on"
        with started(f"{HERE}/run", chip, "--toy", "--image", image, "--", "-device", loader, timeout=120) as toy:
            yield Player(toy)


def sealed(fields: bytes) -> bytes:
    return fields + struct.pack("<I", zlib.crc32(fields))


def short_save(spent: int) -> bytes:
    """Of a reversed board, with a par of 20."""
    return sealed(struct.pack("<4B2Q2H20x", 1, 1, 20, 0, pack(SOLVED), pack(SOLVED[::-1]), 0, spent))


def long_save(number: int) -> bytes:
    """The same, with as much spent as its number, as the second level after three stars on the first."""
    campaign = bytes([3, *[0] * 14, 1])
    return sealed(short_save(number) + struct.pack("<4BQI16s44x", 1, 5, 20, 0, pack(SOLVED[::-1]), number, campaign))


def play(chip: str, free_play: bool = False) -> Footprint:
    image = output_of(f"{HERE}/run", chip, "--toy", *["--free-play"] * free_play, "--build-only").strip()
    stacks = []
    # The two pages, and what the toy then says, with what was spent and the level.
    for first, second, *expected in [
        (b"", b"", "No game is saved.", 0, 0),
        (b"", short_save(3)[:24], "The save is damaged.", 0, 0),
        (long_save(5), long_save(4), "Restored.", 5, 1),
        (long_save(5), long_save(6), "Restored.", 6, 1),
        (long_save(7)[:100], long_save(6), "Restored.", 6, 1),
    ]:
        with switched_on(chip, image, first, second) as player:
            screen = player.screen
            player.expect([screen.message, screen.spent, screen.level] == expected, f"it starts with {expected}")
            stacks.append(player.quit())

    with switched_on(chip, image, b"", short_save(3)) as player:
        restored = Screen(SOLVED[::-1], SOLVED, 20, 3, "Restored.", [0] * CAMPAIGN_LEN, None)
        player.expect(player.screen == restored, "it opens a short save")
        player.refuse("t", "The start is not known.")
        player.refuse("\x1b[3~", "That key does nothing.")
        # More than the queue holds, and than any plan.
        player.shift("1s3f2awx" * 10)
        player.obey_hints()
        for level in range(CAMPAIGN_LEN):
            player.expect(player.play_level("n").level == level, "the campaign goes level by level")
        for key, goal in GOALS.items() if free_play else []:
            start = player.play_level(key)
            player.expect((start.goal, start.level) == (goal, None), "it deals a level")
        stacks.append(player.quit())
    flash, statics = sizes(image)
    return Footprint(flash, statics + max(stacks) + INTERRUPT_STACK)
