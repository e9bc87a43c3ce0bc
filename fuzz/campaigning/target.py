"""One built target, and what libFuzzer can do with it."""

from __future__ import annotations

import math
import os
import re
import time
from collections.abc import Generator
from dataclasses import dataclass, field
from pathlib import Path

from .process import Stop, started

# libFuzzer prints this whenever a job ends or, without forking, it finds something.
JOB_ENDED = re.compile(r"#(\d+)(?::|\t\w+) +cov: (\d+) ft: (\d+) ")
# In that line, the jobs so far that ended badly.
FAILED_JOBS = re.compile(r"oom/timeout/crash: (?!0/0/0 )")
# Without forking, a stored input that fails ends the process before it says that it has started.
STARTED = re.compile("starting to fuzz|INITED|Test unit written")
# The targets of earlier releases, and those that now check their properties.
MERGED = dict(re.findall(r"^(\w+) (\w+)$", Path(__file__).parent.with_name("merged.txt").read_text(), re.MULTILINE))


def names(name: str) -> list[str]:
    """A target's name, then those of the targets that were merged into it."""
    return [name, *(old for old, new in MERGED.items() if new == name)]


def flags(name: str) -> list[str]:
    """The rows of `fuzz/flags.txt` that apply to a target."""
    rows = [line.split() for line in Path("fuzz/flags.txt").read_text().splitlines()]
    return [flag for row in rows if row and row[0] in ("*", name) for flag in row[1:]]


@dataclass
class Target:
    name: str
    binaries: Path
    extra_flags: list[str]
    runs: int = 0
    seconds: float = 0
    has_failed_jobs: bool = False
    # The seconds that it had been fuzzed, its edges and its features, whenever the last two changed.
    coverage: list[tuple[float, int, int]] = field(default_factory=list)

    def __post_init__(self) -> None:
        for kind in ("corpus", "artifacts"):
            self.folder(kind).mkdir(parents=True, exist_ok=True)

    def folder(self, kind: str) -> Path:
        return Path("fuzz", kind, self.name)

    def stored(self, kind: str) -> list[Path]:
        """The folders of this kind that exist, under any of its names."""
        return [folder for name in names(self.name) if (folder := Path("fuzz", kind, name)).is_dir()]

    @property
    def log(self) -> Path:
        return self.binaries / f"{self.name}.log"

    @property
    def notes_file(self) -> Path:
        return self.binaries / f"{self.name}.notes"

    @property
    def edges(self) -> int:
        return self.coverage[-1][1] if self.coverage else 0

    def command(self, *arguments: object) -> list[str]:
        own = [*flags(self.name), f"-artifact_prefix={self.folder('artifacts')}/", *map(str, arguments)]
        return [str(self.binaries / self.name), *own, *self.extra_flags]

    def command_for_whole_inputs(self, *arguments: object) -> list[str]:
        """libFuzzer cuts stored inputs to `-max_len` too, and those from other campaigns may be longer."""
        return [*self.command(*arguments), "-max_len=0"]

    def inputs(self) -> list[Path]:
        return [folder for kind in ("corpus", "seeds", "regressions") for folder in self.stored(kind)]

    def corpus_size(self) -> int:
        return len(list(self.folder("corpus").glob("*")))

    def notes(self) -> dict[str, tuple[int, str]]:
        """For each subject that the property has written notes on, the one with the highest score."""
        lines = self.notes_file.read_text().splitlines() if self.notes_file.exists() else []
        rows = sorted((row[0], int(row[1]), row[2]) for line in lines if len(row := line.split("\t")) == 3)
        return {subject: (score, text) for subject, score, text in rows}

    def fuzz(self, seconds: float, jobs: int) -> Generator[None, None, None]:
        """Fuzzes in fork mode, past any failure, and yields many times a second."""
        jobs = 0 if "-fork=0" in flags(self.name) else jobs
        stop_file = self.binaries / f"{self.name}.stop"
        stop_file.unlink(missing_ok=True)
        # The limit only ends a process whose campaign was killed outright.
        own = [f"-fork={jobs}", "-ignore_crashes=1", f"-stop_file={stop_file}", f"-max_total_time={int(seconds) + 300}"]
        command = self.command(*own, *self.inputs())
        start, earlier_runs, earlier_seconds = time.monotonic(), self.runs, self.seconds
        self.log.touch()
        with self.log.open(errors="replace") as log:
            log.seek(0, os.SEEK_END)
            with started(command, self.log, FUZZ_NOTES=str(self.notes_file)) as (process, temporary):

                def news() -> str:
                    time.sleep(0.05)
                    self.seconds = earlier_seconds + time.monotonic() - start
                    return self._take_progress(log.read(), earlier_runs)

                # However short the turn, and however long the corpus takes to read, it fuzzes for a second.
                end = math.inf
                while process.poll() is None and time.monotonic() < end and not Stop.is_requested():
                    if STARTED.search(news()):
                        end = max(start + seconds, time.monotonic() + 1)
                    yield
                # Each job ends when it sees this file. One more end shows that their finds are merged.
                for file in [stop_file, *(folder / "STOP" for folder in temporary.glob("*.dir"))]:
                    file.write_text("stop")
                waiting = jobs + 1
                while waiting > 0 and process.poll() is None and not Stop.is_due(early_by=Stop.GRACE / 2):
                    waiting -= len(JOB_ENDED.findall(news()))
                news()

    def _take_progress(self, text: str, earlier_runs: int) -> str:
        self.has_failed_jobs |= bool(FAILED_JOBS.search(text))
        for runs, edges, features in JOB_ENDED.findall(text):
            self.runs = earlier_runs + int(runs)
            if not self.coverage or self.coverage[-1][1:] != (int(edges), int(features)):
                self.coverage.append((round(self.seconds, 1), int(edges), int(features)))
        return text
