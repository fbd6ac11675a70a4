#!/usr/bin/env python3
"""Runs every step, question and solution of the lessons in TensorDesk and in a real framework, and compares them.

Run it with a Python that has the framework and Matplotlib.
"""

from __future__ import annotations

import argparse
import difflib
import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
import warnings
from collections import Counter
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "conformance"))

from case_files import agree_but_for_rounding
from record import Result, import_frameworks_of, run_script

DIFFERENT = "different"


def data_arguments(options: argparse.Namespace) -> list[str]:
    return ["--data", str(options.data.resolve())] if options.data else []


def write_scripts(options: argparse.Namespace, folder: Path) -> list[Path]:
    """Fills the folder with the lessons' scripts and the digits that they read."""
    lessons = [options.lessons.resolve()] if options.lessons else []
    command = [options.cli, "check-lessons", *lessons, "--scripts", folder, *data_arguments(options)]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode != 0:
        raise SystemExit(f"check-lessons failed:\n{run.stdout}{run.stderr}")
    return sorted(path for path in folder.glob(f"*.{options.dialect}.py") if options.k in path.name)


def run_in_framework(script: Path) -> Result:
    return run_script(f"import os; os.chdir({str(script.parent)!r})\n" + script.read_text(encoding="utf-8"))


def run_in_tensordesk(options: argparse.Namespace, script: Path) -> Result:
    command = [options.cli.resolve(), "run", script, *data_arguments(options)]
    run = subprocess.run(command, cwd=script.parent, capture_output=True, text=True)
    if run.returncode == 0:
        return run.stdout, None
    raised = re.search(r"^(\w+Error)\b", run.stderr, re.MULTILINE)
    return run.stdout, raised[1] if raised else f"exit status {run.returncode}"


def lines_of(result: Result) -> list[str]:
    printed, raised = result
    return [line.rstrip() for line in printed.rstrip().splitlines()] + ([f"raises {raised}"] if raised else [])


def verdict(real: Result, ours: Result) -> str:
    if lines_of(real) == lines_of(ours):
        return "same exception" if real[1] else "same output"
    return "same but for rounding" if real[1] == ours[1] and agree_but_for_rounding(real[0], ours[0]) else DIFFERENT


def compare(options: argparse.Namespace, scripts: list[Path]) -> Counter[str]:
    """Prints each difference. Each script starts afresh, in a fork of this process."""
    import_frameworks_of("\n".join(script.read_text(encoding="utf-8") for script in scripts))
    # The pool ends before TensorDesk starts: a worker forked meanwhile would hold its output pipe open for ever.
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as fresh_processes:
        real_results = fresh_processes.map(run_in_framework, scripts, chunksize=1)
    totals: Counter[str] = Counter()
    for script, real in zip(scripts, real_results, strict=True):
        ours = run_in_tensordesk(options, script)
        kind = verdict(real, ours)
        totals[kind] += 1
        if kind == DIFFERENT:
            changes = difflib.unified_diff(lines_of(real), lines_of(ours), "real", "ours", lineterm="")
            print(f"== {script.name}", *changes, sep="\n", flush=True)
    return totals


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialect", choices=["torch", "tf"])
    parser.add_argument("--cli", type=Path, default="build/bin/tensordesk-cli")
    parser.add_argument("--lessons", type=Path, help="a folder of lessons, in place of the built-in ones")
    parser.add_argument("--data", type=Path, help="a folder of MNIST files, in place of the sample")
    parser.add_argument("-k", default="", help="only the scripts whose names contain this")
    options = parser.parse_args()
    os.environ.update(CUDA_VISIBLE_DEVICES="", MPLBACKEND="agg", TF_CPP_MIN_LOG_LEVEL="3")
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        scripts = write_scripts(options, Path(folder))
        if not scripts:
            raise SystemExit("There is no script to compare.")
        totals = compare(options, scripts)
    print(f"{len(scripts)} scripts:", "; ".join(f"{count} {kind}" for kind, count in totals.most_common()))
    return 1 if totals[DIFFERENT] else 0


if __name__ == "__main__":
    sys.exit(main())
