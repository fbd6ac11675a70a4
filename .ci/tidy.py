"""Runs clang-tidy on every C++ file of a finished unity build, and remembers by content what has passed.

Linting the unity batches parses Qt's and Eigen's headers once for sixteen files instead of once for each.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-19"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tensordesk-ci/tidy"


@dataclass
class Unit:
    source: str
    flags: list[str]
    fingerprint: str


def project_inputs(build: Path, command: str) -> list[Path]:
    """The files of the checkout that one compile command read, as Ninja recorded them."""
    output = re.findall(r" -o (\S+)", command)[0]
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps", output], text=True)
    paths = {(build / line.strip()).resolve() for line in listing.splitlines() if line.startswith(" ")}
    return sorted(path for path in paths if path.is_relative_to(ROOT) and not path.is_relative_to(build))


def clang_flags(command: str) -> list[str]:
    """What clang needs of GCC's command. The compiler's own warnings are GCC's job."""
    words = shlex.split(command)[1:]
    return [word for word in words[: words.index("-o")] if not word.startswith(("-W", "-fvect-cost-model"))] + ["-w"]


def units(build: Path) -> list[Unit]:
    """One for each distinct batch of sources: the CPU kernels are compiled twice but linted once."""
    settings = subprocess.check_output([TIDY, "--version"]).split(b"\n")[0] + (ROOT / ".clang-tidy").read_bytes()
    found: dict[tuple[Path, ...], Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        inputs = project_inputs(build, entry["command"])
        if not any(path.suffix == ".cpp" for path in inputs):  # moc's output, or CUDA, which clang cannot parse
            continue
        digest = hashlib.sha256(settings + entry["command"].replace(str(ROOT), "").encode())
        for path in inputs:
            digest.update(path.read_bytes())
        found.setdefault(tuple(inputs), Unit(entry["file"], clang_flags(entry["command"]), digest.hexdigest()))
    return list(found.values())


def passes(build: Path, unit: Unit) -> bool:
    mark = PASSED / unit.fingerprint
    if mark.exists():
        return True
    command = [TIDY, "--quiet", f"--config-file={ROOT}/.clang-tidy", unit.source, "--", *unit.flags]
    run = subprocess.run(command, cwd=build, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
        return False
    mark.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(build, unit), units(build)))
    print(f"clang-tidy found nothing in {sum(results)} of {len(results)} batches")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
