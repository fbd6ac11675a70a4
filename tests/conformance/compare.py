#!/usr/bin/env python3
"""Evaluates random expressions in TensorDesk and in a real framework, and lists the differences by kind."""

from __future__ import annotations

import argparse
import importlib
import os
import subprocess
import sys
import tempfile
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

from case_files import agree_but_for_rounding, without_spacing
from differential.generator import Expression, Table, generate

START, RAISED, CRASHED = "@@ next", "@@ raised ", "@@ crashed"
UNSUPPORTED = RAISED + "NotImplementedError"
AGREEING = ("same output", "same exception", "same but for rounding")


def guarded(expression: Expression) -> str:
    *preparation, shown = expression.code.splitlines()
    body = textwrap.indent("\n".join([*preparation, f"show({shown})"]), "    ")
    handler = f"except Exception as error:\n    print({RAISED!r} + type(error).__name__, error)\n"
    return f"print({START!r}, flush=True)\ntry:\n{body}\n{handler}"


def evaluate(command: list[str], table: Table, expressions: list[Expression]) -> list[str]:
    """What each expression printed. One process runs them all; after a crash, another takes over."""
    environment = {**os.environ, "CUDA_VISIBLE_DEVICES": "", "PYTHONWARNINGS": "ignore"}
    outputs: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "expressions.py")
        while len(outputs) < len(expressions):
            script.write_text("\n".join([table.prelude, *map(guarded, expressions[len(outputs) :])]), encoding="utf-8")
            run = subprocess.run([*command, str(script)], env=environment, capture_output=True, errors="replace")
            printed = run.stdout.split(START + "\n")[1:]
            if not printed:
                raise SystemExit(f"{command[0]} evaluated nothing:\n{run.stderr}")
            if run.returncode != 0:
                printed[-1] = f"{CRASHED} with status {run.returncode}: {run.stderr[-300:]}"
            outputs += ["\n".join(line.rstrip() for line in text.rstrip().splitlines()) for text in printed]
    return outputs


def exception_in(output: str) -> str | None:
    return output.split(RAISED)[1].split()[0] if RAISED in output else None


def verdict(real: str, ours: str) -> str:
    if CRASHED in real + ours:
        return "crash"
    wanted, found = exception_in(real), exception_in(ours)
    if wanted and wanted == found:
        return "same exception"
    if UNSUPPORTED in ours:
        return "not supported"
    if wanted or found:
        return f"{wanted or 'a value'} there, {found or 'a value'} here"
    if real == ours:
        return "same output"
    if without_spacing(real) == without_spacing(ours):
        return "other spacing"
    return "same but for rounding" if agree_but_for_rounding(real, ours) else "other output"


def report(expressions: list[Expression], real: list[str], ours: list[str], examples: int) -> bool:
    """Prints each kind of difference with its shortest examples, then the totals. True if nothing differs."""
    totals: Counter[str] = Counter()
    groups: defaultdict[tuple[str, str], list[tuple[str, str, str]]] = defaultdict(list)
    for expression, wanted, found in zip(expressions, real, ours, strict=True):
        kind = verdict(wanted, found)
        totals[kind] += 1
        if kind not in AGREEING:
            groups[kind, expression.template].append((expression.code, wanted, found))
    for (kind, template), members in sorted(groups.items()):
        print(f"== {len(members)} x {kind}: {template!r}")
        for code, wanted, found in sorted(members, key=lambda member: len(member[0]))[:examples]:
            print(f"{code}\n  real: {wanted[:300]}\n  ours: {found[:300]}")
    print(f"{len(expressions)} expressions:", "; ".join(f"{count} {kind}" for kind, count in totals.most_common()))
    return not groups


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialect", choices=["numpy", "torch", "tf"])
    parser.add_argument("--python", default=sys.executable, help="a Python that has the real framework")
    parser.add_argument("--cli", default="build/bin/tensordesk-cli")
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--examples", type=int, default=1, help="how many to show of each kind of difference")
    parser.add_argument("-k", default="", help="only the templates that contain this")
    options = parser.parse_args()
    table: Table = importlib.import_module(f"differential.{options.dialect}_table").TABLE
    expressions = list(generate(table, options.seed, options.count, options.k))
    real = evaluate([options.python], table, expressions)
    ours = evaluate([options.cli, "run"], table, expressions)
    return 0 if report(expressions, real, ours, options.examples) else 1


if __name__ == "__main__":
    sys.exit(main())
