"""Merging and minimising a target's inputs.

libFuzzer only ever sees copies, and its choice among them is checked. A folder then gains what it lacks
before it loses anything, so an interruption leaves it with too many inputs, never too few.
"""

from __future__ import annotations

import hashlib
import os
import re
from pathlib import Path

from .process import CampaignError, last_lines, run, scratch_folder
from .target import Target

# As libFuzzer names an input. Seeds with other names were written on purpose, and always stay.
HASH = re.compile("[0-9a-f]{40}")


def merge(target: Target, *others: Path) -> None:
    """Adds to the corpus the inputs in `others` that reach something new."""
    corpus = target.folder("corpus")
    for data in choose(target, read(*others), beside=read(corpus)):
        add(corpus, data)


def minimise(target: Target) -> None:
    """Drops from the corpus the inputs that add nothing."""
    inputs = read(target.folder("corpus"))
    chosen = choose(target, inputs, beside={})
    for file, data in inputs.items():
        if data not in chosen:
            file.unlink()


def save_seeds(target: Target) -> None:
    """Replaces the seeds that libFuzzer named with a few inputs that reach every edge known."""
    folder = target.folder("seeds")
    seeds = read(folder)
    named = {file: data for file, data in seeds.items() if not HASH.fullmatch(file.name)}
    chosen = choose(target, read(*target.inputs()), "-use_counters=0", beside=named)
    for data in chosen - set(seeds.values()):
        add(folder, data)
    for file, data in seeds.items():
        if file not in named and data not in chosen:
            file.unlink()


def read(*folders: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for folder in folders for file in folder.rglob("*") if file.is_file()}


def name_of(data: bytes) -> str:
    return hashlib.sha1(data).hexdigest()


def add(folder: Path, data: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(folder / name_of(data), data)


def write_whole(file: Path, data: bytes) -> None:
    """After an interruption, the file has all of its old contents or all of its new."""
    partial = file.parent.with_suffix(".partial")
    with partial.open("wb") as output:
        output.write(data)
        output.flush()
        os.fsync(output.fileno())
    partial.replace(file)


def choose(target: Target, inputs: dict[Path, bytes], *options: str, beside: dict[Path, bytes]) -> set[bytes]:
    """A few of the inputs that, with those `beside` them, reach all that the others do."""
    # libFuzzer passes over empty files.
    old = set(beside.values()) - {b""}
    new = set(inputs.values()) - old - {b""}
    if not new:
        return set()
    with scratch_folder() as scratch:
        kept, offered, control = scratch / "kept", scratch / "offered", scratch / "control"
        for folder, contents in ((kept, old), (offered, new)):
            folder.mkdir()
            for data in contents:
                (folder / name_of(data)).write_bytes(data)
        own = ["-set_cover_merge=1", f"-merge_control_file={control}", *options]
        code, output = run(target.command_for_whole_inputs(*own, kept, offered))
        if code != 0 or not control.exists():
            raise CampaignError(f"libFuzzer's merge did not finish:\n{last_lines(output)}")
        features = read_features(control)
        chosen = new & set(read(kept).values())

    # libFuzzer exits with 0 however many inputs failed, or never ran.
    if missed := [file for file, data in {**beside, **inputs}.items() if data and name_of(data) not in features]:
        raise CampaignError(f"{len(missed)} inputs failed or never ran, such as {missed[0]}:\n{last_lines(output)}")
    reached = {feature for data in old | chosen for feature in features[name_of(data)]}
    if not reached or not all(map(reached.issuperset, features.values())):
        raise CampaignError(
            f"the inputs that libFuzzer chose do not reach all that the others do:\n{last_lines(output)}"
        )
    return chosen


def read_features(control: Path) -> dict[str, list[int]]:
    """The coverage features of each input that ran to its end, by name, from a merge's control file.

    That has two counts, the inputs' paths, and then lines such as `FT 3 80 96`: input 3 has features 80 and 96.
    """
    with control.open() as lines:
        count, _ = int(next(lines)), next(lines)
        names = [Path(next(lines).strip()).name for _ in range(count)]
        rows = (line.split() for line in lines if line.startswith("FT "))
        return {names[int(row[1])]: list(map(int, row[2:])) for row in rows}
