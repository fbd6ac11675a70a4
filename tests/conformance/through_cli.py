#!/usr/bin/env python3
"""Runs the recorded cases through a command line, such as the one for Windows under Wine."""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from case_files import Case, agree_but_for_rounding, cases_in

RAISED = re.compile(r"^(?:\w+\.)*(\w+)(?::|$)", re.MULTILINE)


def tidied(text: str) -> str:
    return "\n".join(line.rstrip(" \t\r") for line in text.rstrip().split("\n"))


def fault_of(command: list[str], case: Case) -> str | None:
    with tempfile.TemporaryDirectory(prefix="张量 ") as folder:
        # A script imports from its own folder, but a case that lists the folder expects it empty.
        script = "../case.py" if "listdir()" in case.code else "case.py"
        work = Path(folder, "work")
        work.mkdir()
        (work / script).write_text(case.code, encoding="utf-8")
        try:
            run = subprocess.run([*command, "run", script], cwd=work, capture_output=True, timeout=120)
        except subprocess.TimeoutExpired:
            return "it did not end"
    printed, errors = run.stdout.decode(errors="replace"), run.stderr.decode(errors="replace")
    if run.returncode != bool(case.raises) or (
        case.raises and case.raises.split(".")[-1] not in RAISED.findall(errors)
    ):
        return f"expected {case.raises or 'no error'}, and got status {run.returncode}:\n{errors}"
    if agree_but_for_rounding(case.prints, printed) if case.approximate else tidied(case.prints) == tidied(printed):
        return None
    return f"expected:\n{case.prints}\nprinted:\n{printed}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a pattern that FILE/CASE must contain")
    parser.add_argument("command", nargs="+", help="what starts tensordesk-cli")
    options = parser.parse_args()
    cases = {
        name: case
        for file in sorted(Path(__file__).with_name("cases").glob("*.cases"))
        for case in cases_in(file.read_text(encoding="utf-8"))
        if re.search(options.only, name := f"{file.stem}/{case.name}")
    }
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = list(pool.map(lambda case: fault_of(options.command, case), cases.values()))
    for name, fault in zip(cases, faults, strict=True):
        if fault:
            print(f"== {name}: {fault}")
    print(f"{faults.count(None)} of {len(cases)} cases agree")
    return 0 if cases and not any(faults) else 1


if __name__ == "__main__":
    sys.exit(main())
