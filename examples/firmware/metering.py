"""Runs an entry point of `workload/` on an emulated chip, checks its answers, and gives the costs."""

import fcntl
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple, Optional

from boards import SOLVED, Board

HERE = Path(__file__).resolve().parent
JUDGE_LIMIT = 7
IMAGES = tempfile.TemporaryDirectory()

Moves = Optional[list[int]]


class Clock(NamedTuple):
    """A chip's counters, under the `-icount` that `run` sets."""

    ticks_per_1000_instructions: int
    ticks_per_slow_tick: int

    def ticks(self, instructions: int) -> int:
        return instructions * self.ticks_per_1000_instructions // 1000

    def instructions(self, ticks: int, slow_ticks: int = 0) -> int:
        """The slow ticks tell how often the 32 bits of ticks have wrapped."""
        laps = max(0, round((slow_ticks * self.ticks_per_slow_tick - ticks) / 2**32))
        return (laps * 2**32 + ticks) * 1000 // self.ticks_per_1000_instructions


CHIPS = {"microbit": Clock(2048, 512), "mps2-an386": Clock(3200, 250_000), "riscv32": Clock(1000, 100)}


class Build(NamedTuple):
    chip: str
    small: bool = False


class Costs(NamedTuple):
    """Instructions, and bytes from `ram` on. All come from one image."""

    lengths: list[int]
    mean: int
    max: int
    step_max: int
    ram: int
    statics: int
    flash: int

    @property
    def mean_length(self) -> float:
        return sum(self.lengths) / len(self.lengths)


@contextmanager
def started(*command: str, timeout: int, stderr: Optional[int] = None) -> Iterator["subprocess.Popen[str]"]:
    """Runs a command in a group of its own, so that its emulator is stopped with it."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=stderr, errors="surrogateescape", start_new_session=True
    ) as process:

        def stop() -> None:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)

        watchdog = threading.Timer(timeout, stop)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            stop()


def output_of(*command: str, text: str = "", timeout: int = 3600) -> str:
    with started(*command, timeout=timeout) as process:
        output, _ = process.communicate(text)
    if process.returncode != 0:
        sys.exit(f"error: {command[0]} ended with status {process.returncode}")
    return output


@cache
def reference() -> str:
    target = f"{HERE}/target"
    output_of("cargo", "build", "--quiet", f"--manifest-path={HERE}/workload/Cargo.toml", f"--target-dir={target}")
    return f"{target}/debug/reference"


def on_host(*arguments: str, text: str = "") -> list[list[str]]:
    return [line.split() for line in output_of(reference(), *arguments, text=text).splitlines()]


@cache
def entry_points() -> dict[str, str]:
    """Each one's promise, by name."""
    return {name: promise for name, promise in on_host()}


@cache
def image(build: Build, entry_point: str) -> str:
    """The meter with this entry point, or with none. A copy, since Cargo gives them all one name."""
    run = [f"{HERE}/run", build.chip, "--bin", "meter", "--build-only"] + ["--small"] * build.small
    if (feature := entry_point.rpartition("_")[2]) in ("tables", "large"):
        run += ["--features", f"workload/{feature}"]
    with open(__file__) as lock:
        # Another run must not build over it before it is copied.
        fcntl.flock(lock, fcntl.LOCK_EX)
        built = output_of("env", f"ENTRY_POINT={entry_point}", *run).strip()
        return shutil.copy(built, tempfile.mkdtemp(dir=IMAGES.name))


def sizes(elf: str) -> tuple[int, int]:
    """Flash, and static RAM. The totals of `size` would count a runtime's stack section as RAM."""
    text, data = output_of("size", "-B", elf).splitlines()[1].split()[:2]
    statics = re.findall(r"^\.(?:data|bss|uninit) +(\d+)", output_of("size", "-A", elf), re.MULTILINE)
    return int(text) + int(data), sum(map(int, statics))


@cache
def added_sizes(build: Build, entry_point: str) -> tuple[int, int]:
    bare = image(build, "")
    routines = r" (mem(?:cpy|move|set|cmp)|__aeabi_\w+|__\w+[sd]i[234])$"
    if linked := re.findall(routines, output_of("nm", "--defined-only", bare), re.MULTILINE):
        sys.exit(f"error: the meter itself links {linked}, so the entry point would not pay for them")
    (flash, statics), (bare_flash, bare_statics) = sizes(image(build, entry_point)), sizes(bare)
    return flash - bare_flash, statics - bare_statics


def read_moves(words: list[str]) -> Moves:
    return None if words == ["-"] else [int(word, 16) for word in words]


def pack(tiles: list[int]) -> int:
    return sum(max(tile - 1, 0) << 4 * cell for cell, tile in enumerate(tiles))


def request(board: Board, deadline_ticks: int) -> str:
    if len(board.tiles) == 25:
        # Five bits for each tile, in the places of the tiles, the goal and its open cells.
        parts = (sum(tile << 5 * cell for cell, tile in enumerate(board.tiles[at : at + 12])) for at in (0, 12, 24))
        return "".join(f"{part:x} " for part in parts) + f"{deadline_ticks:x}\n"
    open_cells = sum(1 << cell for cell, tile in enumerate(board.goal) if not tile)
    return f"{pack(board.tiles):x} {pack(board.goal):x} {open_cells:x} {deadline_ticks:x}\n"


def fault(board: Board, moves: Moves, promise: str, in_steps: bool) -> Optional[str]:
    """What is wrong with a chip's answer, if anything."""
    least = board.least(in_steps)
    if moves is None:
        is_allowed = promise == "Judge" and (least is None or least > JUDGE_LIMIT)
        return None if is_allowed else "no solution by the deadline" if promise == "Plan" else "no solution found"
    if in_steps and not all(map(board.is_step, moves)):
        return "a move is not a step"
    if promise == "Level":
        return None
    if not board.is_solved_by(moves):
        return "the moves do not solve the board"
    if least is None or len(moves) == least:
        return None
    if len(moves) > least and (promise == "Plan" or (promise == "Quick" and least > JUDGE_LIMIT)):
        return None
    return f"{len(moves)} {'steps' if in_steps else 'moves'}, where the file says {least}"


def measure(build: Build, entry_point: str, boards: list[Board], deadline: int = 0) -> Costs:
    """A guide runs until `deadline` instructions have passed, or with 0 until its first plan."""
    if entry_point not in entry_points():
        sys.exit(f"error: there is no entry point {entry_point}; there are: {', '.join(entry_points())}")
    promise, words, clock = entry_points()[entry_point], set(entry_point.split("_")), CHIPS[build.chip]
    if any((len(board.tiles) == 25) != ("grid" in words) for board in boards):
        sys.exit(f"error: {entry_point} takes only {'5x5' if 'grid' in words else '4x4'} boards")
    if not words & {"pattern", "game", "grid"} and any(board.goal != SOLVED for board in boards):
        sys.exit(f"error: {entry_point} takes no pattern for a goal")
    flash, statics = added_sizes(build, entry_point)

    requests = "".join(request(board, clock.ticks(deadline)) for board in boards)
    run = [f"{HERE}/run", build.chip, "--bin", "meter", "--image", image(build, entry_point)]
    replies = [line.split() for line in output_of(*run, text=requests, timeout=600 + 60 * len(boards)).splitlines()]
    answers = [read_moves(reply[4:]) for reply in replies]
    expected = answers if promise == "Plan" else [read_moves(line) for line in on_host(entry_point, text=requests)]
    if not len(replies) == len(expected) == len(boards):
        sys.exit(f"error: {len(boards)} boards, {len(replies)} answers from the chip, {len(expected)} from the host")
    for board, moves, host_moves in zip(boards, answers, expected):
        if moves != host_moves:
            sys.exit(f"error: {board.place}: the chip answers {moves} but the host {host_moves}")
        if problem := fault(board, moves, promise, in_steps=bool(words & {"steps", "game"})):
            sys.exit(f"error: {board.place}: {problem}")

    slow_ticks, ticks, step_ticks, stacks = ([int(reply[field], 16) for reply in replies] for field in range(4))
    instructions = list(map(clock.instructions, ticks, slow_ticks))
    return Costs(
        lengths=[len(moves) for moves in answers if moves is not None],
        mean=round(sum(instructions) / len(boards)),
        max=max(instructions),
        step_max=clock.instructions(max(step_ticks)),
        ram=max(stacks) + statics,
        statics=statics,
        flash=flash,
    )
