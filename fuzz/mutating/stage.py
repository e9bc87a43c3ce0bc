"""One test binary, and how a mutant is put to it. Limits are in CPU time, so a busy machine changes no verdict."""

from __future__ import annotations

import json
import os
import resource
import signal
import subprocess
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

LONGEST_TEST = 600
# A test is stopped once it has taken `SLOWDOWN` times as long as it did, and `GRACE` seconds more.
SLOWDOWN, GRACE = 5, 0.3
# For a mutant that fills a list without end.
MOST_MEMORY = 8 << 30


class StageError(Exception):
    """Something failed, and no mutant is to blame."""


def cpu_seconds() -> float:
    """Of all the processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str], folder: Path, seconds: float = 0) -> subprocess.CompletedProcess[str]:
    """With 0 `seconds`, there is no limit on time."""

    def limit() -> None:
        # This timer counts CPU time, outlives `exec`, and ends the process with SIGPROF.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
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
    # The test binary's arguments that choose among its tests.
    filters: tuple[str, ...] = ()
    # Only the mutants of files under this path.
    folder: str = "src/"
    # The seconds that each test takes without a mutant.
    tests: dict[str, float] = field(default_factory=dict)
    # By source file and test: the mutants that it has caught.
    catches: Counter[tuple[str, str]] = field(default_factory=Counter)

    def build(self) -> str | None:
        """The test binary, or None if the compiler rejects the source."""
        settings = ("debug=false", "lto='off'")
        command = ["cargo", "test", "--no-run", "--locked", "--message-format=json", *self.cargo_arguments]
        built = run(command + [f"--config=profile.test.{line}" for line in settings], self.tree)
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
        listed = run([binary, "--list", "--format=terse", *self.filters], self.tree).stdout
        for test in (line.removesuffix(": test") for line in listed.splitlines()):
            before = cpu_seconds()
            done = run([binary, "--exact", test], self.tree, LONGEST_TEST)
            if done.returncode:
                raise StageError(f"{test} fails without a mutant:\n{done.stdout}")
            self.tests[test] = cpu_seconds() - before
        if not self.tests:
            raise StageError(f"there are no tests in: cargo test {' '.join(self.cargo_arguments)}")

    def first_failure(self, binary: str, file: str) -> tuple[str, bool] | None:
        """The test that fails, and whether it ran too long. The quick and the successful go first."""
        for test in sorted(self.tests, key=lambda test: self.tests[test] / (1 + 10 * self.catches[file, test])):
            code = run([binary, "--exact", test], self.tree, SLOWDOWN * self.tests[test] + GRACE).returncode
            if -code in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                raise StageError(f"{test} was interrupted")
            if code:
                ran_too_long = code == -signal.SIGPROF
                self.catches[file, test] += not ran_too_long
                return test, ran_too_long
        return None
