"""Runs the code that the operation forms write in TensorDesk and in a real framework, and compares the results.

FORMS_CODE_FILE=forms.txt build/bin/test-forms OperationFormsTest
python3 tests/conformance/run_forms.py torch forms.txt --python PYTHON --cli build/bin/tensordesk-cli
"""

import argparse
import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path

IMPORTS = {"torch": "import torch\n", "tf": "import tensorflow as tf\n"}
REPORTER = """
import json
def describe(value):
    if isinstance(value, (tuple, list)):
        return [describe(item) for item in value]
    cells = [complex(cell) for cell in (value if hasattr(value, "tolist") else value.numpy()).reshape(-1).tolist()]
    return [str(value.dtype), list(value.shape), [[str(cell.real), str(cell.imag)] for cell in cells]]
"""
# Their values are not promised: leftover memory, draws of another generator, and vectors that may have either sign.
SHAPE_ONLY = (".empty(", ".random.", ".dropout(", ".svd(", ".eigh(")

Report = str | int | list["Report"]


def script_of(framework: str, cases: list[list[str]]) -> str:
    seeding = "torch.manual_seed(0); " if framework == "torch" else ""
    blocks = [
        f"try:\n    {seeding}{making}\n    {code}\n    print(json.dumps(describe({name})))\n"
        "except Exception as error:\n    print(json.dumps('failed: ' + str(error)[:150]))\n"
        for making, code, name in cases
    ]
    return IMPORTS[framework] + REPORTER + "".join(blocks)


def agree(ours: Report, real: Report, counts_values: bool) -> bool:
    if isinstance(ours, list) and isinstance(real, list):
        return len(ours) == len(real) and all(agree(a, b, counts_values) for a, b in zip(ours, real, strict=True))
    if not (isinstance(ours, str) and isinstance(real, str)):
        return ours == real
    try:
        a, b = float(ours), float(real)
    except ValueError:
        return ours == real and not ours.startswith("failed")
    return not counts_values or ours == real or math.isclose(a, b, rel_tol=1e-4, abs_tol=1e-5)


def reports_of(command: list[str]) -> list[Report]:
    output = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("framework", choices=IMPORTS)
    parser.add_argument("code_file", type=Path)
    parser.add_argument("--python", required=True, help="a Python that has the framework")
    parser.add_argument("--cli", required=True, help="tensordesk-cli")
    arguments = parser.parse_args()
    lines = arguments.code_file.read_text().splitlines()
    cases = [line.split("\t") for line in lines if line.startswith(f"a = {arguments.framework}.")]
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "forms.py"
        script.write_text(script_of(arguments.framework, cases))
        ours = reports_of([arguments.cli, "run", str(script)])
        real = reports_of([arguments.python, str(script)])
    differing = 0
    for (making, code, _), our_report, real_report in zip(cases, ours, real, strict=True):
        if not agree(our_report, real_report, not any(part in code for part in SHAPE_ONLY)):
            differing += 1
            print(f"{making}; {code}\n  ours: {our_report}\n  real: {real_report}")
    print(f"{len(cases) - differing} of {len(cases)} agree")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
