"""Child processes that never outlive the campaign.

libFuzzer starts its own children through a shell, and quotes nothing. So it is given only paths that are
relative to the project's root and named by us. A path that a user has chosen, be it the checkout's or
`TMPDIR`, never reaches that shell.
"""

from __future__ import annotations

import math
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SCRATCH = Path("fuzz/target/scratch")


class CampaignError(Exception):
    """libFuzzer did not do what it was asked, as opposed to finding a failure."""


class Stop:
    """After Ctrl-C, SIGTERM or a hang-up, what is left to do shares a few seconds."""

    GRACE = 4.0
    deadline = math.inf

    @classmethod
    def listen(cls) -> None:
        def request(*_: object) -> None:
            cls.deadline = min(cls.deadline, time.monotonic() + cls.GRACE)

        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # `nohup` has asked for hang-ups to be ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, request)

    @classmethod
    def is_requested(cls) -> bool:
        return cls.deadline < math.inf

    @classmethod
    def is_due(cls, early_by: float = 0) -> bool:
        return time.monotonic() + early_by >= cls.deadline


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder whose path needs no quoting."""
    SCRATCH.mkdir(parents=True, exist_ok=True)
    folder = SCRATCH / Path(tempfile.mkdtemp(dir=SCRATCH)).name
    try:
        yield folder
    finally:
        # On a busy machine, a job that was killed may still finish writing a file here.
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def started(command: list[str], log: Path, **environment: str) -> Iterator[tuple[subprocess.Popen[bytes], Path]]:
    """Gives a process and its temporary folder. On leaving, ends it and all that it has started."""
    with scratch_folder() as folder, log.open("ab") as output:
        variables = {**os.environ, "TMPDIR": str(folder), "RUST_BACKTRACE": "0", **environment}
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=variables, start_new_session=True
        )
        try:
            yield process, folder
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def run(command: list[str], seconds: float = math.inf) -> tuple[int | None, str]:
    """The exit code, or None if it was cut short, and the output."""
    end = time.monotonic() + seconds
    with scratch_folder() as folder, started(command, folder / "log") as (process, _):
        while process.poll() is None and time.monotonic() < end and not Stop.is_due():
            time.sleep(0.005)
        return process.poll(), (folder / "log").read_text(errors="replace")


def last_lines(output: str) -> str:
    return "\n".join(f"    {line}" for line in output.splitlines()[-8:])
