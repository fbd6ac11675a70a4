"""Compares the parameters of our pandas, scikit-learn or Keras with the real ones.

    python tests/conformance/parameters.py pandas sklearn      # or keras

Run it with a Python that has those packages. It writes resources/library/PACKAGE/_lacking_parameters.py, by which the
real parameters that we lack are refused by name, and prints each function that takes its arguments in another order.
"""

import argparse
import importlib
import itertools
import json
import subprocess
import tempfile
import textwrap
from pathlib import Path
from typing import Any

LIBRARY = Path(__file__).parents[2] / "resources" / "library"
# Expressions that run on both sides. Their public functions, classes and methods are compared.
OWNERS = {
    "pandas": [
        "pandas", "pandas.api.types", "pandas.plotting", "type(pandas.Series([1]).groupby([1]))",
        "type(pandas.DataFrame([1]).groupby([1]))", "type(pandas.Series(['a']).str)",
    ],
    "sklearn": [f"sklearn.{name}" for name in "datasets impute metrics model_selection preprocessing utils".split()],
    "keras": ["keras"] + [
        f"keras.{name}"
        for name in "activations callbacks constraints initializers layers losses metrics models ops optimizers "
        "optimizers.schedules random regularizers saving utils".split()
    ],
}  # fmt: skip
SURVEY = """
import inspect, json

def described(function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    own = [one for one in parameters if one.name not in ("self", "cls")]
    return [[one.name, int(one.kind), "" if one.default is one.empty else repr(one.default)] for one in own]

def survey(path, owner, found):
    for name in dir(owner):
        member = None if name.startswith("_") and name != "__init__" else getattr(owner, name, None)
        if inspect.isclass(member) and not inspect.isclass(owner):
            survey(path + "." + name, member, found)
        elif inspect.isfunction(member) or inspect.ismethod(member):
            key = owner.__name__ + "." + member.__name__ if inspect.isclass(owner) else member.__name__
            found[path + "." + name] = [key, member.__qualname__, described(member)]
    return found
"""
PROBE = """
for path, owner in {owners}:
    print(json.dumps(survey(path, owner, {{}})))
"""
PASSED_OVER = ("GroupBy.__init__", "DataFrame.hist")  # no script calls the one, and the other's self is named data
RENAMED = ("Series.reindex", "log_loss")  # both names of a parameter are in use
HEADING = '"""Written by tests/conformance/parameters.py. `_parameters` says how to read it."""\n\n# fmt: off\n'
Parameters = list[list[Any]]  # of each: its name, its kind as `inspect` numbers them, and its default as text


def surveys(package: str, cli: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """Ours and the real one."""
    imports = "".join(f"import {owner}\n" for owner in OWNERS[package] if "(" not in owner)
    owners = "[" + ", ".join(f"({owner!r}, {owner})" for owner in OWNERS[package]) + "]"
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "probe.py")
        script.write_text(imports + SURVEY + PROBE.format(owners=owners))
        printed = subprocess.check_output([cli, "run", script], text=True)
    scope: dict[str, Any] = {package: importlib.import_module(package)}
    exec(imports + SURVEY, scope)
    real: dict[str, Any] = {}
    for path, owner in eval(owners, scope):
        scope["survey"](path, owner, real)
    return {path: found for line in printed.splitlines() for path, found in json.loads(line).items()}, real


def in_order(parameters: Parameters) -> list[str]:
    return [name for name, kind, _ in parameters if kind < 2]


def lacking(ours: Parameters, real: Parameters) -> list[str]:
    """The real parameters after our last positional one, then *, then the others that we lack."""
    known = [name for name, _, _ in ours]
    words = {
        name: name if name in known or " " in default or default[:1] in "<" else f"{name}={default}"
        for name, kind, default in real
        if kind not in (2, 4)
    }
    further = [] if 2 in [kind for _, kind, _ in ours] else in_order(real)[len(in_order(ours)) :]
    named = [name for name in words if name not in known + further]
    return [words[name] for name in further] + ["*"] * bool(named) + [words[name] for name in named]


def merged(one: list[str], other: list[str]) -> list[str]:
    """For a function of ours that stands for two real ones. Only the places on which they agree are kept."""
    shared = [
        word for word, _ in itertools.takewhile(lambda pair: "*" != pair[0] == pair[1], zip(one, other, strict=False))
    ]
    named = [word for word in dict.fromkeys(one + other) if word not in ["*", *shared]]
    return shared + ["*"] * bool(named) + named


def is_misordered(ours: Parameters, real: Parameters) -> bool:
    """Whether a positional argument would mean something else here. Another name for it does no harm."""
    names = {name for name, _, _ in real} & {name for name, _, _ in ours}
    pairs = zip(in_order(ours), in_order(real), strict=False)
    return any(mine != theirs and {mine, theirs} & names for mine, theirs in pairs)


def compare(package: str, cli: str) -> None:
    ours, real = surveys(package, cli)
    table: dict[str, list[str]] = {}
    homes, misordered = {}, {}
    for path, (key, home, own) in ours.items():
        theirs = real[path][2] if path in real else None
        if own is None or theirs is None or key in PASSED_OVER or [kind for _, kind, _ in own] == [2, 4]:
            continue
        if key not in RENAMED and is_misordered(own, theirs):
            misordered[home] = f"{key}({', '.join(in_order(own))}) is really ({', '.join(in_order(theirs))})"
        if words := lacking(own, theirs):
            homes[key] = home
            table[key] = merged(table.get(key, words), words)
    print(*misordered.values(), sep="\n")
    for key, home in homes.items():  # an inherited method needs no entry of its own
        if home != key and table.get(home) == table[key]:
            del table[key]
    lines = []
    for key, words in sorted(table.items()):
        pieces = textwrap.wrap(" ".join(words), 106 - len(key), break_long_words=False, break_on_hyphens=False)
        lines.append(f'    "{key}": ' + "\n        ".join(json.dumps(piece + " ") for piece in pieces)[:-2] + '",\n')
    (LIBRARY / package / "_lacking_parameters.py").write_text(HEADING + "LACKING = {\n" + "".join(lines) + "}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="+", choices=OWNERS)
    parser.add_argument("--cli", default="build/bin/tensordesk-cli")
    options = parser.parse_args()
    for package in options.packages:
        compare(package, options.cli)


if __name__ == "__main__":
    main()
