"""Runs clang-tidy on every C++ file of a finished unity build, and remembers by content what has passed.

Parsing is nearly all of the time. So it lints the unity batches, over precompiled system headers, and the same pass
finds the literals that become a td::Text, for translations.py.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-22"
COMPILER = "clang++-22"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tensordesk-ci/tidy"
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
TEXT_CHECK = {
    "Name": "text",
    "Query": 'match cxxConstructExpr(hasDeclaration(cxxConstructorDecl(ofClass(hasName("::td::Text")))),'
    ' hasArgument(0, stringLiteral().bind("pattern")))',
    "Diagnostic": [{"BindName": "pattern", "Message": "a sentence", "Level": "Warning"}],
}
CONFIG = {
    "InheritParentConfig": True,
    "Checks": "custom-*",
    "WarningsAsErrors": "-custom-*",
    "CustomChecks": [TEXT_CHECK],
}
COMMON_HEADERS = """algorithm array atomic charconv chrono cmath deque filesystem functional map memory mutex numeric
optional random set span string thread unordered_map unordered_set variant vector
fmt/format.h nlohmann/json.hpp""".split()
QT_HEADERS = {
    "-DQT_WIDGETS_LIB": "QApplication QComboBox QDialog QLabel QLineEdit QMenu QPainter QPlainTextEdit QTimer".split(),
    "-DQT_TESTLIB_LIB": ["QTest"],
}


@dataclass
class Unit:
    source: str
    flags: list[str]
    mark: Path  # exists once the unit has passed, and holds its sentences

    @property
    def headers(self) -> tuple[str, ...]:
        """What is precompiled for it. A unit with code generation flags of its own could not load them."""
        if any(flag.startswith(("-m", "-fno-math", "-fsanitize", "-fvisibility=default")) for flag in self.flags):
            return ()
        return (*COMMON_HEADERS, *(name for flag in QT_HEADERS if flag in self.flags for name in QT_HEADERS[flag]))


def project_inputs(build: Path, command: str) -> list[Path]:
    """The files of the checkout that one compile command read, as Ninja recorded them."""
    output = re.findall(r" -o (\S+)", command)[0]
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps", output], text=True)
    paths = {(build / line.strip()).resolve() for line in listing.splitlines() if line.startswith(" ")}
    return sorted(path for path in paths if path.is_relative_to(ROOT) and not path.is_relative_to(build))


def clang_flags(command: str) -> list[str]:
    """What clang needs of GCC's command. The compiler's own warnings are GCC's job."""
    words = shlex.split(command)[1:]
    kept = [
        word
        for word in words[: words.index("-o")]
        if not word.startswith(("-W", "-O", "-fvect-", "-fno-tree-", "--param"))
    ]
    return [*kept, "-w", "-fPIC"]


def units(build: Path) -> list[Unit]:
    """One for each distinct batch of sources: the CPU kernels are compiled three times but linted once."""
    settings = subprocess.check_output([TIDY, "--version"]).split(b"\n")[0]
    settings += (ROOT / ".clang-tidy").read_bytes() + json.dumps(CONFIG).encode()
    found: dict[tuple[Path, ...], Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        inputs = project_inputs(build, entry["command"])
        if not any(path.suffix == ".cpp" for path in inputs):  # moc's output, or CUDA, which clang cannot parse
            continue
        digest = hashlib.sha256(settings + entry["command"].replace(str(ROOT), "").encode())
        for path in inputs:
            digest.update(path.read_bytes())
        unit = Unit(entry["file"], clang_flags(entry["command"]), PASSED / digest.hexdigest())
        found.setdefault(tuple(inputs), unit)
    return list(found.values())


def precompiled(unit: Unit, header: Path) -> list[str]:
    """Precompiles the unit's system headers, and gives the flags that load them."""
    if not unit.headers:
        return []
    header.write_text("".join(f"#include <{name}>\n" for name in unit.headers))
    flags = [
        flag for flag in unit.flags if not flag.startswith("-D") or flag in ("-DNDEBUG", "-DQT_NO_DEBUG", *QT_HEADERS)
    ]
    output = f"{header}.pch"
    subprocess.run([COMPILER, "-xc++-header", "-fpch-instantiate-templates", *flags, header, "-o", output], check=True)
    return ["-include-pch", output]


def decoded(literal: str) -> str:
    """The text of a C string literal."""
    return literal[1:-1].encode().decode("unicode_escape").encode("latin-1").decode()


def sentence_at(file: str, line: str, column: str) -> str:
    """The text of the adjacent literals that begin there."""
    rest = Path(file).read_bytes().split(b"\n", int(line) - 1)[-1][int(column) - 1 :].decode()
    either = rf'(?s:R"\((.*?)\)"|({LITERAL}))\s*'
    literals = re.match(rf"(?:{either})+", rest)
    if literals is None:
        raise ValueError(f"{file}:{line}: write the pattern of a Text as a plain string literal")
    return "".join(raw or decoded(plain) for raw, plain in re.findall(either, literals[0]))


def lint(build: Path, unit: Unit, header_flags: list[str]) -> None:
    options = ["--quiet", "--experimental-custom-checks", f"--config={json.dumps(CONFIG)}"]
    command = [TIDY, *options, unit.source, "--", *unit.flags, *header_flags]
    run = subprocess.run(command, cwd=build, capture_output=True, text=True, check=False)
    sentence = re.compile(r"^(.+):(\d+):(\d+): warning: a sentence \[custom-text\]\n(?: .*\n)*", re.MULTILINE)
    if run.returncode != 0:
        print(sentence.sub("", run.stdout) + run.stderr, flush=True)
    else:
        unit.mark.write_text(json.dumps([sentence_at(*place) for place in sentence.findall(run.stdout)]))


def lint_all(build: Path, batches: list[Unit]) -> bool:
    """Lints those that have not passed yet, and says whether all now have."""
    PASSED.mkdir(parents=True, exist_ok=True)
    waiting = [unit for unit in batches if not unit.mark.exists()]
    kinds = {unit.headers: unit for unit in waiting}
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = [Path(folder, f"system{number}.h") for number in range(len(kinds))]
        header_flags = dict(zip(kinds, pool.map(precompiled, kinds.values(), headers), strict=True))
        list(pool.map(lambda unit: lint(build, unit, header_flags[unit.headers]), waiting))
    passed = sum(unit.mark.exists() for unit in batches)
    print(f"clang-tidy found nothing in {passed} of {len(batches)} batches")
    return 0 < passed == len(batches)


if __name__ == "__main__":
    build_folder = Path(sys.argv[1]).resolve()
    sys.exit(0 if lint_all(build_folder, units(build_folder)) else 1)
