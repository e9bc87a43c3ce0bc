"""One test binary, and how a mutant is put to it. Limits are in CPU time, so a busy machine changes no verdict."""

from __future__ import annotations

import json
import math
import os
import resource
import signal
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

LONGEST_BUILD = 900
LONGEST_TEST = 600
# A test that takes this many times as long as it did, and a second more, has caught its mutant.
SLOWDOWN = 5


class StageError(Exception):
    """Something failed, and no mutant is to blame."""


def cpu_seconds() -> float:
    """Of all the processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str], folder: Path, seconds: int) -> subprocess.CompletedProcess[str]:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 5))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    ignored = ("CARGO_TARGET_DIR", "REPLAY_CORPUS")
    variables = {name: value for name, value in os.environ.items() if name not in ignored}
    variables.update(CARGO_INCREMENTAL="1", RUST_BACKTRACE="0")
    return subprocess.run(
        command, cwd=folder, env=variables, preexec_fn=limit, capture_output=True, text=True, errors="replace"
    )


@dataclass
class Stage:
    tree: Path
    cargo_arguments: list[str]
    opt_level: int
    # Only the tests whose names contain this.
    only: str = ""
    # Leaves the tests that take longer than a second to a later stage.
    is_brief: bool = False
    # The seconds that each test takes without a mutant, the quickest first.
    tests: dict[str, float] = field(default_factory=dict)

    def build(self) -> str | None:
        """The test binary, or None if the compiler rejects the source."""
        settings = (f"opt-level={self.opt_level}", "debug=false", "lto='off'")
        command = ["cargo", "test", "--no-run", "--locked", "--message-format=json", *self.cargo_arguments]
        built = run(command + [f"--config=profile.test.{line}" for line in settings], self.tree, LONGEST_BUILD)
        messages = [json.loads(line) for line in built.stdout.splitlines()]
        if built.returncode == 0:
            return next(str(each["executable"]) for each in messages if each.get("profile", {}).get("test"))
        # A full disk is an error too, but has no place in the source.
        errors = [each["message"] for each in messages if each.get("message", {}).get("level") == "error"]
        if not any(error["spans"] for error in errors):
            raise StageError(f"cargo failed:\n{built.stderr}")
        return None

    def measure(self) -> None:
        """Runs each test without a mutant."""
        if not (binary := self.build()):
            raise StageError(f"this does not compile: cargo test {' '.join(self.cargo_arguments)}")
        listed = run([binary, "--list", "--format=terse", self.only], self.tree, 1).stdout
        times = {}
        for test in (line.removesuffix(": test") for line in listed.splitlines()):
            before = cpu_seconds()
            done = run([binary, "--exact", test], self.tree, 1 if self.is_brief else LONGEST_TEST)
            if done.returncode == 0:
                times[test] = cpu_seconds() - before
            elif not (self.is_brief and done.returncode == -signal.SIGXCPU):
                raise StageError(f"{test} fails without a mutant:\n{done.stdout}")
        if not times:
            raise StageError(f"there are no tests in: cargo test {' '.join(self.cargo_arguments)}")
        self.tests = dict(sorted(times.items(), key=lambda item: item[1]))

    def first_failure(self, binary: str) -> str | None:
        for test, seconds in self.tests.items():
            code = run([binary, "--exact", test], self.tree, math.ceil(SLOWDOWN * seconds) + 1).returncode
            if -code in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                raise StageError(f"{test} was interrupted")
            if code:
                return f"{test}, which ran too long" if code == -signal.SIGXCPU else test
        return None
