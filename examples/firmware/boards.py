"""Files of boards, and the puzzle on a plain list, against which a chip's answers are checked."""

import math
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple, Optional

DATA = Path(__file__).resolve().parents[2] / "tests/data"
SOLVED = list(range(1, 17))


class Board(NamedTuple):
    place: str
    tiles: list[int]
    goal: list[int]
    """0 is any tile."""
    lengths: list[int]
    """The least moves and the least steps, or one of them, or neither."""

    def least(self, in_steps: bool) -> Optional[int]:
        return self.lengths[-1 if in_steps else 0] if self.lengths else None

    def is_step(self, move: int) -> bool:
        side = math.isqrt(len(self.tiles))
        return decode(move, side)[2] in (1, side - 1)

    def is_solved_by(self, moves: list[int]) -> bool:
        return all(wanted in (0, tile) for wanted, tile in zip(self.goal, after(self.tiles, moves)))


def decode(move: int, side: int) -> tuple[int, int, int]:
    """The axis, line and shift of a stored move. Those of a 4x4 board are packed tighter."""
    base = 4 if side == 4 else 32
    return move // base**2, move // base % base, move % base


def after(tiles: list[int], moves: list[int]) -> list[int]:
    """Replays stored moves on a square board."""
    tiles, side = list(tiles), math.isqrt(len(tiles))
    for move in moves:
        is_column, line, shift = decode(move, side)
        cells = slice(line, None, side) if is_column else slice(side * line, side * line + side)
        tiles[cells] = tiles[cells][-shift:] + tiles[cells][:-shift]
    return tiles


def number_letters(place: str, board: str, goal: str) -> tuple[list[int], list[int]]:
    letters = sorted(set(board))
    if "." in board or any(goal.count(letter) > board.count(letter) for letter in set(goal) - {"."}):
        sys.exit(f"error: {place}: the board cannot reach its goal")
    numbers = dict(zip([".", *letters], range(17)))
    return [numbers[letter] for letter in board], [numbers[letter] for letter in goal]


def read_boards(path: Path) -> Iterator[Board]:
    raw = path.read_bytes()
    text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    for number, line in enumerate(text.splitlines(), 1):
        cells, _, comment = line.partition("#")
        place, words = f"{path}, line {number}", cells.upper().split()
        if not words:
            continue
        if list(map(len, words)) == [16, 16]:
            tiles, goal = number_letters(place, *words)
        elif list(map(len, words)) == [25]:
            tiles, goal = [ord(letter) - ord("A") + 1 for letter in words[0]], list(range(1, 26))
            if sorted(tiles) != goal:
                sys.exit(f"error: {place}: expected the letters A-Y")
        else:
            tiles, goal = [int(word) if word.isdecimal() else 0 for word in words], SOLVED
            if sorted(tiles) != SOLVED:
                sys.exit(f"error: {place}: expected the tiles 1-16 with spaces between, or two words of 16 letters")
        lengths = comment.split()
        yield Board(place, tiles, goal, list(map(int, lengths)) if all(map(str.isdecimal, lengths)) else [])


@cache
def samples(names: str) -> list[Board]:
    """Files of tests/data, as in `seven+hard`. `mixed:8-9` has only the boards of those lengths."""
    boards = []
    for part in names.split("+"):
        name, _, span = part.partition(":")
        low, high = map(int, (span or "0-99").split("-"))
        boards += [board for board in read_boards(DATA / f"{name}.txt") if not span or low <= board.lengths[-1] <= high]
    return boards
