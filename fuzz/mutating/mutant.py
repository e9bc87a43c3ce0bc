"""The small changes that cargo-mutants proposes, and what is known of each."""

from __future__ import annotations

import hashlib
import json
import re
import subprocess
from dataclasses import asdict, dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

FOLDER = Path("target/mutants")
# Code that does nothing in the default build.
ONLY_TABLES = re.compile(r"src/(bound/(walk|filter|simd|line|perimeter|matches/vectors)|search/(large|symmetry))")
LIST = "source .ci/tools.sh && need_crate_version cargo-mutants 27.1.0 && cargo mutants --list --json -p rubik-square"


@dataclass
class Mutant:
    name: str
    file: str
    source: str
    start: int
    end: int
    replacement: str
    # Its file or its function does nothing in the default build.
    needs_tables: bool

    @property
    def build(self) -> str:
        return "tables" if self.needs_tables else "default"

    @property
    def folder(self) -> str:
        return self.file.split("/")[1]

    @property
    def key(self) -> str:
        """A result holds until its file changes."""
        return hashlib.sha1(f"{self.name} {self.start} {self.source}".encode()).hexdigest()

    def mutated(self) -> str:
        # Later lines keep their numbers, so that the compiler can reuse its work on them.
        padding = "\n" * self.source.count("\n", self.start, self.end)
        source = f"{self.source[: self.start]}{self.replacement} {padding}{self.source[self.end :]}"
        # Nor need it compile the callers again, if nothing of this file is inlined into them.
        return re.sub(r"\binline(\(always\))?(?=\)?])", "inline(never)", source)


@dataclass
class Result:
    name: str
    # "caught", "timeout" if a test ran too long, "missed", or "unviable" if it does not compile.
    verdict: str = "missed"
    # The test that caught it.
    by: str = ""
    stages_passed: int = 0
    cpu_seconds: float = 0

    @staticmethod
    def of(mutant: Mutant) -> Result | None:
        file = FOLDER / f"results/{mutant.key}.json"
        return Result(**json.loads(file.read_text())) if file.exists() else None

    def save(self, mutant: Mutant) -> None:
        partial = FOLDER / f"results/{mutant.key}.partial"
        partial.parent.mkdir(parents=True, exist_ok=True)
        partial.write_text(json.dumps(asdict(self)) + "\n")
        partial.replace(partial.with_suffix(".json"))


def list_mutants() -> list[Mutant]:
    def read(entry: dict[str, Any]) -> Mutant:
        source = Path(entry["file"]).read_text(encoding="utf-8")
        lines = source.split("\n")
        start, end = (
            sum(len(line) + 1 for line in lines[: place["line"] - 1]) + place["column"] - 1
            for place in (entry["span"]["start"], entry["span"]["end"])
        )
        # A function's span starts at its attributes.
        top = entry["function"]["span"]["start"]["line"] - 1 if entry["function"] else len(lines)
        attributes = takewhile(lambda line: line.startswith(("#", "//")), map(str.strip, lines[top:]))
        needs_tables = bool(ONLY_TABLES.match(entry["file"])) or '#[cfg(feature = "tables")]' in attributes
        return Mutant(entry["name"], entry["file"], source, start, end, entry["replacement"], needs_tables)

    return [read(entry) for entry in json.loads(subprocess.check_output(["bash", "-c", LIST]))]
