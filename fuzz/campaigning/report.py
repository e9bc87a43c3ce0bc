"""What a campaign has done, as text and as JSON."""

from __future__ import annotations

import json
import math
import sys
import textwrap
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path

from .findings import Findings
from .process import Stop
from .target import Target

CLEAR_LINE = "\r\x1b[K"


def show_progress(target: Target, results: list[Findings], elapsed: float, total: float) -> None:
    """One line that is rewritten, on a terminal only."""
    if sys.stderr.isatty():
        clock = " of ".join(str(timedelta(seconds=int(time))) for time in (elapsed, total) if time < math.inf)
        failures = sum(len(found.by_cause) for found in results)
        line = f"{clock}, {failures} failures; {target.name}: {target.runs:,} runs, {target.edges} edges"
        print(CLEAR_LINE + line, end="", file=sys.stderr, flush=True)


def write_json(path: Path, results: list[Findings]) -> None:
    targets = {
        found.target.name: {
            "runs": found.target.runs,
            "seconds": round(found.target.seconds, 1),
            "coverage": [dict(zip(("seconds", "edges", "features"), point)) for point in found.target.coverage],
            "corpus": found.target.corpus_size(),
            "notes": {subject: text for subject, (_, text) in found.target.notes().items()},
            "findings": [asdict(finding) for finding in found.by_cause.values()],
            "unsorted_failures": len(found.unsorted()),
            "error": found.error,
        }
        for found in results
    }
    path.write_text(json.dumps({"interrupted": Stop.is_requested(), "targets": targets}, indent=2) + "\n")


def print_summary(results: list[Findings]) -> None:
    for found in results:
        for subject, (_, text) in found.target.notes().items():
            print(f"{subject}: {text}")
        for finding in found.by_cause.values():
            print(f"--- {found.target.name} failed: {finding.cause} (inputs: {finding.count})")
            print(finding.test or textwrap.indent(finding.message, "    "))
            print(f"  to see it fail: {finding.reproduce}\n  to keep its input: {finding.keep}")
        if found.error:
            print(f"--- {found.target.name} could not be fuzzed: {found.error}")
        if unsorted := found.unsorted():
            print(f"--- {found.target.name} has {len(unsorted)} more failing inputs, which the next campaign will sort")
    row = "{:<16} {:>12} {:>10} {:>9} {:>7} {:>7}".format
    print(row("target", "runs", "runs/s", "failures", "edges", "corpus"))
    for found in results:
        target = found.target
        rate = round(target.runs / max(target.seconds, 1))
        failures = len(found.by_cause) + bool(found.error)
        print(row(target.name, target.runs, rate, failures, target.edges, target.corpus_size()))
