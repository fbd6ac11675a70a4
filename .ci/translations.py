"""translations.py BUILD [--check]: lists every string for the user in resources/translations/zh_CN.ts.

Qt's lupdate finds those of the widgets. The engine has no Qt: its sentences are the literals that become a td::Text,
which tidy.py finds, the help of its operations and script functions, and the library's errors.
--check changes nothing, and fails if a string is unlisted, untranslated, or has other places than its translation.
"""

from __future__ import annotations

import ast
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from tidy import LITERAL, ROOT, decoded, lint_all, units

CATALOGUE = ROOT / "resources/translations/zh_CN.ts"
# The command line speaks English, and the kernel modules make no Text.
NOT_TRANSLATED = re.compile(r"/(tests|app/cli|backend/cpu|backend/cuda)/")


def help_sentences() -> set[str]:
    rows = re.findall(r"^\| `.*` \| (.+) \|$", (ROOT / "docs/reference.md").read_text(), re.MULTILINE)
    sentences = {row.replace("\\|", "|") for row in rows}
    for source in [*ROOT.glob("engine/ops/**/*.cpp"), *ROOT.glob("engine/nn/*.cpp")]:
        joined = re.sub(r'"\s*\n\s*"', "", source.read_text())
        sentences |= {decoded(one) for one in re.findall(LITERAL, joined) if re.fullmatch(r'"[A-Z].* .*\."', one)}
    return sentences


def library_sentences() -> set[str]:
    """The messages and hints that resources/library gives to `error` and `not_supported`."""
    found: list[ast.expr] = []
    for source in ROOT.glob("resources/library/**/*.py"):
        for node in ast.walk(ast.parse(source.read_text())):
            called = ast.unparse(node.func).removeprefix("_library.") if isinstance(node, ast.Call) else ""
            if isinstance(node, ast.Call) and called in ("error", "not_supported"):
                found += [*node.args[1:2], *(keyword.value for keyword in node.keywords)]
    return {part.value for one in found for part in ast.walk(one) if isinstance(part, ast.Constant) and part.value}


def engine_strings(build: Path) -> list[str]:
    batches = [unit for unit in units(build) if not NOT_TRANSLATED.search(unit.source.removeprefix(str(ROOT)))]
    if not lint_all(build, batches):
        sys.exit("The sentences of a batch are known only once it passes.")
    strings = help_sentences().union(library_sentences(), *(json.loads(unit.mark.read_text()) for unit in batches))
    return sorted(one for one in strings if re.search("[A-Za-z]{2}", one))


def update(catalogue: Path, build: Path, scratch: Path) -> None:
    listing = scratch / "engine.cpp"
    lines = [f'QT_TRANSLATE_NOOP("engine", {json.dumps(one, ensure_ascii=False)});' for one in engine_strings(build)]
    listing.write_text("\n".join(lines))
    tools = subprocess.check_output(["qtpaths6", "--query", "QT_HOST_BINS"], text=True).strip()
    sources = [ROOT / "plots", ROOT / "widgets", ROOT / "app/window", listing]
    options = ["-silent", "-no-obsolete", "-locations", "none", "-target-language", "zh_CN", "-I", str(ROOT)]
    subprocess.run([f"{tools}/lupdate", *options, *sources, "-ts", catalogue], check=True)


def places(text: str, context: str) -> set[str]:
    """The places that are filled in. A translation may number its {} places, to reorder them."""
    if context != "engine":
        return set(re.findall(r"%L?\d", text))
    unnumbered = iter(range(len(text)))
    found = re.findall(r"\{\d?\}|\$\d", text)
    return {f"{{{next(unnumbered)}}}" if place == "{}" else place for place in found}


def faults(catalogue: Path) -> list[str]:
    found = []
    for context in ElementTree.parse(catalogue).iter("context"):
        name = context.findtext("name", "")
        for message in context.iter("message"):
            source = message.findtext("source", "")
            words = "".join(text for one in message.iter("translation") for text in one.itertext()).strip()
            if not words or message.find("translation[@type='unfinished']") is not None:
                found.append(f"{name}: not translated: {source}")
            elif places(source, name) != places(words, name):
                found.append(f"{name}: the places differ: {source} / {words}")
    return found


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        catalogue = Path(shutil.copy(CATALOGUE, folder)) if "--check" in sys.argv else CATALOGUE
        update(catalogue, Path(sys.argv[1]).resolve(), Path(folder))
        found = faults(catalogue)
    print("\n".join(found) or "Every string is translated.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
