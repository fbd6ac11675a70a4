"""Tensors in TorchSharp's five styles."""

import itertools
from typing import Any

from ._formats import number_text
from ._strings import scalar_type_name, tensor_header, text

TYPE_WORDS = {
    "Int8": "sbyte",
    "Int16": "short",
    "Int32": "int",
    "Int64": "long",
    "Float32": "float",
    "Float64": "double",
    "ComplexFloat32": "complex32",
    "ComplexFloat64": "complex64",
}


class PrintOptions:
    """What torch.set_printoptions has chosen."""

    def __init__(self) -> None:
        self.style = "Julia"
        self.format = "g5"
        self.width = 100


printing = PrintOptions()


def set_printoptions(style: str | None = None, format: str | None = None, linewidth: int | None = None) -> None:
    printing.style = printing.style if style in (None, "Default") else str(style)
    printing.format = format or printing.format
    printing.width = linewidth or printing.width


def set_precision(precision: int, linewidth: int | None = None, sci_mode: bool = False) -> None:
    set_printoptions(None, ("E" if sci_mode else "F") + str(precision), linewidth)


def cell_text(value: Any, pattern: str, is_float: bool) -> str:
    if isinstance(value, complex):
        real, imaginary = (number_text(each, pattern, is_float) for each in (value.real, value.imag))
        return real if value.imag == 0 else ("" if value.real == 0 else real + "+") + imaginary + "i"
    return number_text(value, pattern, is_float) if isinstance(value, float) else str(value)


def aligned_rows(matrix: Any, cell: Any, width: int) -> str:
    """Each row as far as the shortest fits the width."""
    rows = []
    for values in matrix[:, : width // 2].tolist():
        row: list[str] = []
        room = width
        for value in values:
            written = cell(value)
            if len(written) + 4 > room:
                break
            room -= len(written) + 1
            row.append(written)
        rows.append(row)
    widths = [max(len(each) for each in column) for column in zip(*rows, strict=False)]
    end = " ...\n" if len(widths) < matrix.shape[1] else "\n"
    return "".join("".join(" " + row[at].rjust(wide) for at, wide in enumerate(widths)) + end for row in rows)


def bracketed_entries(tensor: Any, cell: Any, is_csharp: bool, axis: int = 0) -> str:
    """The first three and the last three along each axis."""
    count, within = tensor.shape[0], tensor.dim() - 1
    places = list(range(count)) if count <= 6 else [0, 1, 2, count - 3, count - 2, count - 1]
    gap = "\n" * (1 if is_csharp else within) + " " * (axis + 1) if within else " "
    opening, closing = ("{", "}") if is_csharp else ("[", "]")
    entries = [
        opening + bracketed_entries(tensor[place], cell, is_csharp, axis + 1) + closing
        if within
        else cell(tensor[place].item())
        for place in places
    ]
    if count > 6:
        entries[3] = "..." + gap + entries[3]
    return (("," if is_csharp or not within else "") + gap).join(entries)


def tensor_text(
    tensor: Any, style: str = "Default", format: str | None = None, width: int | None = None, newline: str | None = None
) -> str:
    style = printing.style if style == "Default" else style
    header, kind = tensor_header(tensor), scalar_type_name(tensor.dtype)
    if style == "Metadata":
        return header
    tensor = tensor.detach().cpu()
    suffix = "L" if kind == "Int64" else "f" if kind in ("Float16", "BFloat16", "Float32") else ""

    def cell(value: Any) -> str:
        written = cell_text(value, format or printing.format, not kind.endswith("64"))
        return written + suffix if style == "CSharp" and tensor.dim() > 0 else written

    if tensor.dim() == 0:
        written = ("" if style == "Numpy" else header + ", value = ") + cell(tensor.item())
    elif style == "Numpy":
        written = "[" + bracketed_entries(tensor, cell, False) + "]"
    elif style == "CSharp":
        array = f"{TYPE_WORDS.get(kind, kind.lower())} [{',' * (tensor.dim() - 1)}] "
        entries = bracketed_entries(tensor, cell, True)
        entries = "\n " + entries + "\n" if tensor.dim() > 1 and entries else entries
        written = header + ", value = " + ("\n" if tensor.dim() > 1 else "") + array + "{" + entries + "}"
    else:
        tensor = tensor[None] if tensor.dim() == 1 else tensor
        pieces = [header]
        for place in itertools.product(*(range(count) for count in tensor.shape[:-2])):
            label = "[" + "".join(f"{each}," for each in place) + "..,..] =\n" if place else ""
            pieces.append(label + aligned_rows(tensor[place], cell, width or printing.width))
        written = "\n".join(pieces)
    return written.replace("\n", newline) if newline else written


def print_tensor(
    tensor: Any, style: str = "Default", format: str | None = "g5", width: int | None = 100, newline: str | None = None
) -> None:
    print(tensor_text(tensor, style, format, width, newline))


def display(value: Any) -> None:
    """Shows the value of a notebook's cell."""
    if hasattr(value, "requires_grad"):
        print(tensor_text(value))
    elif value is not None:
        print(text(value) if isinstance(value, (str, float)) or hasattr(value, "ToString") else repr(value))
