"""The inputs on which a target fails, grouped by cause."""

from __future__ import annotations

import os
import re
import shlex
import time
from dataclasses import dataclass
from pathlib import Path

from .corpus import write_whole
from .process import CampaignError, Stop, last_lines, run, scratch_folder
from .target import Target

PANIC = re.compile(r"panicked at (\S+?):?\n(.*?)\n(?:note: run with|==\d+==)", re.DOTALL)
TEST = re.compile(r"^#\[test\]$.*?^}$", re.DOTALL | re.MULTILINE)
SUMMARY = re.compile(r"SUMMARY: (.*)")
SECONDS_TO_MINIMISE = 3


@dataclass
class Failure:
    # A panic's cause is its place in the source.
    cause: str
    message: str = ""
    # Rust that fails in the same way. Only a panic prints any.
    test: str = ""


@dataclass
class Finding:
    cause: str
    message: str
    test: str
    input: str
    reproduce: str
    keep: str
    count: int = 1


class Findings:
    """Keeps one minimised input in `fuzz/artifacts/` for each cause, and counts the rest."""

    def __init__(self, target: Target, build_options: list[str]) -> None:
        self.target, self.build_options = target, build_options
        self.by_cause: dict[str, Finding] = {}
        self.seen: set[Path] = set()
        self.from_earlier = set(self.unsorted())
        # Why the target could not be fuzzed.
        self.error: str | None = None

    def unsorted(self) -> list[Path]:
        kinds = ("crash", "timeout", "oom", "leak")
        folders = self.target.stored("artifacts")
        files = (file for folder in folders for kind in kinds for file in folder.glob(f"{kind}-*"))
        return [file for file in files if file not in self.seen]

    def has_failed(self) -> bool:
        return bool(self.error or self.by_cause) or not self.from_earlier.issuperset(self.unsorted())

    def sort_new(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        for file in self.unsorted():
            if time.monotonic() > end or Stop.is_due():
                return
            failure = self.failure(file)
            if Stop.is_due():
                return
            if failure is None and file in self.from_earlier:
                # Mended since, or found in another build.
                self.seen.add(file)
                continue
            failure = failure or Failure("a failure that does not repeat")
            cause = failure.cause
            if cause in self.by_cause:
                self.by_cause[cause].count += 1
                file.unlink()
            else:
                self.seen.add(file)
                self.by_cause[cause] = self.describe(file, self.minimise(file, cause) or failure)

    def failure(self, file: Path) -> Failure | None:
        code, output = run(self.target.command_for_whole_inputs(file))
        if "Running: " not in output and code is not None:
            # Else every input would seem to fail for one cause, and all but one would be deleted.
            raise CampaignError(f"libFuzzer did not run {file}:\n{last_lines(output)}")
        if panic := PANIC.search(output):
            test = TEST.search(output, panic.end())
            return Failure(os.path.normpath(panic[1]), panic[2].strip(), test[0] if test else "")
        summary = SUMMARY.search(output)
        return Failure(summary[1] if summary else f"exit code {code}") if code else None

    def minimise(self, file: Path, cause: str) -> Failure | None:
        """Shortens the file if that keeps its cause, and then gives the new failure."""
        if not file.name.startswith("crash"):
            return None
        with scratch_folder() as scratch:
            copy, shorter = scratch / "copy", scratch / "shorter"
            copy.write_bytes(file.read_bytes())
            limit = 1 if Stop.is_requested() else SECONDS_TO_MINIMISE
            options = ["-minimize_crash=1", "-max_total_time=1", f"-exact_artifact_path={shorter}"]
            run([str(self.target.binaries / self.target.name), *options, str(copy)], limit)
            failure = self.failure(shorter) if shorter.exists() else None
            if not failure or failure.cause != cause:
                return None
            write_whole(file, shorter.read_bytes())
            return failure

    def describe(self, file: Path, failure: Failure) -> Finding:
        replay = ["fuzz/campaign", *self.build_options, "--replay", str(file), self.target.name]
        flags = ["--", *self.target.extra_flags] if self.target.extra_flags else []
        regressions = self.target.folder("regressions")
        keep = f"mkdir -p {regressions} && cp {shlex.quote(str(file))} {regressions}/"
        return Finding(failure.cause, failure.message, failure.test, str(file), shlex.join(replay + flags), keep)
