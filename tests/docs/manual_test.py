#!/usr/bin/env python3
"""usage: manual_test.py CASCADE SAMPLES [DOCS]

Runs the tutorial in an empty folder, then the examples of the other pages in copies of that folder, and
holds what the pages show to what is printed. CASCADE is the program and SAMPLES the folder of samples,
of a checkout or of an installed copy. DOCS is the manual, by default this checkout's.

An example is a `console` block: each line that starts with "$ " is a command, and the lines after it are
its output and errors together. A line "..." stands for any number of lines.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator, NamedTuple

GAP = "..."


class Example(NamedTuple):
    command: str
    shown: list[str]


def examples_in(page: Path) -> Iterator[Example]:
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *shown = example.splitlines()
            yield Example(command, shown)


def shows(shown: list[str], printed: str) -> bool:
    pattern = "".join(r"(?:.*\n)+?" if line == GAP else re.escape(line) + r"\n" for line in shown)
    return re.fullmatch(pattern, printed) is not None


def failures_of(page: Path, folder: Path, environment: dict[str, str]) -> Iterator[str]:
    for command, shown in examples_in(page):
        run = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, env=environment,
                             stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", check=False)
        # Status 1 is a divergence, which the samples have on purpose.
        if run.returncode not in (0, 1) or not shows(shown, run.stdout):
            yield "\n".join([f"{page.name}: $ {command}", "-- the page shows:", *shown,
                             f"-- it exits {run.returncode}, and prints:", run.stdout])


def main() -> int:
    if not 3 <= len(sys.argv) <= 4:
        sys.exit(__doc__)
    cascade, samples = (Path(argument).resolve() for argument in sys.argv[1:3])
    docs = Path(sys.argv[3]) if len(sys.argv) > 3 else Path(__file__).resolve().parents[2] / "docs"
    pages = sorted(docs.glob("*.md"))
    tutorial = docs / "tutorial.md"
    if not list(examples_in(tutorial)):
        sys.exit(f"{tutorial} has no examples")
    environment = {**os.environ, "SAMPLES": str(samples), "LC_ALL": "C.UTF-8",
                   "PATH": f"{cascade.parent}{os.pathsep}{os.environ['PATH']}"}
    with tempfile.TemporaryDirectory() as scratch:
        first = Path(scratch) / "tutorial"
        first.mkdir()
        failures = list(failures_of(tutorial, first, environment))
        for page in pages:
            if page != tutorial:
                failures += failures_of(page, shutil.copytree(first, Path(scratch) / page.stem), environment)
    commands = sum(len(list(examples_in(page))) for page in pages)
    print(*failures, f"{commands} commands run, {len(failures)} failures", sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
