#!/usr/bin/env python3
"""Fills in what each case of a C# .cases file prints.

The language's cases run as one program on the real `dotnet`. TorchSharp and TensorFlowSharp are not at hand, so with
--converted each case is converted, and run by a Python that has the real framework.
"""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from case_files import scripts_in

SEPARATOR = "\x1e"
FIRST_TYPE = re.compile(r"^((static|abstract|public) )*(class|record|enum|interface|delegate) ", re.MULTILINE)
DIRECTIVE = re.compile(r"^using (static )?[\w.]+( = .*)?;\n", re.MULTILINE)


def namespace_of(number: int, code: str) -> str:
    """A case is directives, statements and then types. Without statements, it has a class Program with a Main."""
    directives = "".join(match[0] for match in DIRECTIVE.finditer(code))
    code = DIRECTIVE.sub("", code)
    start = match.start() if (match := FIRST_TYPE.search(code)) else len(code)
    statements = code[:start].strip() or "Program.Main(new string[0]);"
    entry = f"static class Entry {{ public static void Run() {{\n{statements}\n}} }}"
    return f"namespace Case{number} {{\n{directives}{entry}\n{code[start:]}\n}}\n"


def run_with_dotnet(codes: list[str], dotnet: str, folder: Path) -> list[str]:
    program = "#:property PublishAot=false\n#:property InvariantGlobalization=true\n#:property WarningLevel=0\n"
    program += "#:property Nullable=annotations\n"
    program += "".join(f'Case{number}.Entry.Run(); Console.Write("\\x1e");\n' for number in range(len(codes)))
    program += "".join(namespace_of(number, code) for number, code in enumerate(codes))
    (folder / "cases.cs").write_text(program, encoding="utf-8")
    settings = {**os.environ, "DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_NOLOGO": "1"}
    command = [dotnet, "run", "--disable-build-servers", "cases.cs"]
    run = subprocess.run(command, cwd=folder, env=settings, capture_output=True, encoding="utf-8", check=False)
    if run.returncode != 0:
        mistakes = re.findall(r"cases\.cs\((\d+),\d+\): error (.*)", run.stdout + run.stderr)
        lines = program.split("\n")
        sys.exit("".join(f"{words}\n    {lines[int(line) - 1]}\n" for line, words in mistakes) + run.stderr)
    return run.stdout.split(SEPARATOR)[:-1]


def run_converted(code: str, programs: list[str], folder: Path) -> str:
    cli, torch, tensorflow = programs
    (folder / "case.cs").write_text(code, encoding="utf-8")
    subprocess.run([cli, "convert", folder / "case.cs", folder / "case.py"], check=True)
    python = tensorflow if "using TensorFlow;" in code else torch
    return subprocess.run([python, "case.py"], cwd=folder, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--dotnet", default="dotnet", help="of version 10 or later")
    parser.add_argument("--converted", nargs=3, metavar=("CLI", "TORCH_PYTHON", "TENSORFLOW_PYTHON"))
    options = parser.parse_args()
    scripts = scripts_in(options.file.read_text(encoding="utf-8"))
    codes = [script.code for script in scripts]
    with tempfile.TemporaryDirectory() as folder:
        if options.converted:
            outputs = [run_converted(code, options.converted, Path(folder)) for code in codes]
        else:
            outputs = run_with_dotnet(codes, options.dotnet, Path(folder))
    cases = [script.recorded(printed, None) for script, printed in zip(scripts, outputs, strict=True)]
    options.file.write_text("\n".join(cases), encoding="utf-8")
    print(f"{options.file}: recorded {len(cases)} cases")
    return 0


if __name__ == "__main__":
    sys.exit(main())
