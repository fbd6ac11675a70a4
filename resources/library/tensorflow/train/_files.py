"""The files of a checkpoint. They have TensorFlow's names, but not its format.

PREFIX.data-00000-of-00001 is a safetensors file of the numbers. PREFIX.index is JSON, with each value's dtype and
shape, the cells of string Variables, and the graph of objects. A folder's file `checkpoint` lists the latest, as
TensorFlow's does.

Two files cannot be replaced in one step. So both are first written with the ending .new, the index last. From then on
they are the checkpoint, under either name, and a save that fails at any point leaves the old one or the new one whole.
"""

import json
import os
import re
from typing import Any

import tensorflow as tf
from _library import error
from safetensors.numpy import load_file, save_file

from .._operation import text_of, texts_of

_FORMAT = "tensordesk-checkpoint-1"
_DATA = ".data-00000-of-00001"
_NEW = ".new"
_TENSORFLOW_MAGIC = b"\x57\xfb\x80\x8b\x24\x75\x47\xdb"
GRAPH_KEY = "_CHECKPOINTABLE_OBJECT_GRAPH"


def _write_whole(path: str, text: str) -> None:
    with open(path + ".tmp", "w") as file:
        file.write(text)
    os.replace(path + ".tmp", path)


def _paths_of(prefix: str) -> tuple[str, str]:
    """Where the values and the index are now."""
    data, index = prefix + _DATA, prefix + ".index"
    if not os.path.isfile(index + _NEW):
        return data, index
    return data + _NEW if os.path.isfile(data + _NEW) else data, index + _NEW


def _finish_saving(prefix: str) -> None:
    for path in _paths_of(prefix):
        if path.endswith(_NEW):
            os.replace(path, path.removesuffix(_NEW))


def write_values(prefix: str, values: dict[str, tf.Tensor], graph: list[Any]) -> None:
    os.makedirs(os.path.dirname(prefix) or ".", exist_ok=True)
    entries, arrays = {}, {}
    for key, value in values.items():
        entries[key] = {"dtype": value.dtype.name, "shape": value.shape.as_list()}
        if value.dtype == tf.string:
            entries[key]["cells"] = [text.decode("latin-1") for text in texts_of(value)]
        elif value.dtype.is_complex:
            arrays[key] = tf.stack([tf.math.real(value), tf.math.imag(value)]).numpy()
        else:
            arrays[key] = tf.reshape(tf.cast(value, tf.float32) if value.dtype == tf.bfloat16 else value, [-1]).numpy()
    _finish_saving(prefix)
    save_file(arrays, prefix + _DATA + _NEW)
    _write_whole(prefix + ".index" + _NEW, json.dumps({"format": _FORMAT, "values": entries, "graph": graph}))
    _finish_saving(prefix)


def remove_files(prefix: str) -> None:
    for path in [prefix + ending + new for new in (_NEW, "") for ending in (".index", _DATA)]:
        if os.path.exists(path):
            os.remove(path)


def _is_node(node: Any, count: int) -> bool:
    return all(isinstance(child, int) and 0 <= child < count for child in node["children"].values())


def _index_of(prefix: str) -> dict[str, Any]:
    if not all(map(os.path.isfile, _paths_of(prefix))):
        raise error(
            tf.errors.NotFoundError,
            "there is no checkpoint {}.",
            prefix,
            hint="Pass the path that save returned, or tf.train.latest_checkpoint(folder).",
        )
    with open(_paths_of(prefix)[1], "rb") as file:
        data = file.read()
    if data.endswith(_TENSORFLOW_MAGIC):
        raise error(
            tf.errors.UnimplementedError,
            "{} was written by TensorFlow itself, whose checkpoints TensorDesk cannot read.",
            prefix,
            hint="There, save the values with np.savez; here, load and assign them.",
        )
    try:
        index = json.loads(data.decode())
        keys = [node["key"] for node in index["graph"] if "key" in node]
        if index["format"] == _FORMAT and all(_is_node(node, len(index["graph"])) for node in index["graph"]):
            if all(key in index["values"] for key in keys):
                return index
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise error(tf.errors.DataLossError, "the checkpoint {} is damaged.", prefix)


class CheckpointReader:
    """The values in a checkpoint, by their keys."""

    def __init__(self, prefix: str) -> None:
        index = _index_of(prefix)
        self._graph: list[Any] = index["graph"]
        try:
            arrays = load_file(_paths_of(prefix)[0])
            with tf.init_scope():
                self._values = {key: _tensor_of(entry, arrays.get(key)) for key, entry in index["values"].items()}
        except (ValueError, KeyError, TypeError, AttributeError, tf.errors.OpError):
            raise error(tf.errors.DataLossError, "the checkpoint {} is damaged.", prefix) from None

    def has_tensor(self, tensor_str: str) -> bool:
        """Whether it holds a value with this key."""
        return tensor_str in self._values

    def get_tensor(self, tensor_str: str) -> Any:
        """The value with this key, as NumPy's."""
        if not self.has_tensor(tensor_str):
            raise error(tf.errors.NotFoundError, "the checkpoint has no value {}.", tensor_str)
        return self._values[tensor_str].numpy()

    def get_variable_to_shape_map(self) -> dict[str, list[int]]:
        """The shape of each value."""
        return {key: value.shape.as_list() for key, value in self._values.items()} | (
            {GRAPH_KEY: []} if self._graph else {}
        )

    def get_variable_to_dtype_map(self) -> dict[str, tf.DType]:
        """The dtype of each value."""
        return {key: value.dtype for key, value in self._values.items()} | (
            {GRAPH_KEY: tf.string} if self._graph else {}
        )


def _tensor_of(entry: dict[str, Any], array: Any) -> tf.Tensor:
    dtype = tf.as_dtype(entry["dtype"])
    if dtype == tf.string:
        return tf.reshape(tf.constant([cell.encode("latin-1") for cell in entry["cells"]], dtype), entry["shape"])
    return tf.reshape(tf.complex(array[0], array[1]) if dtype.is_complex else tf.cast(array, dtype), entry["shape"])


class CheckpointState:
    """The latest checkpoint of a folder, and the others that are kept."""

    def __init__(self, latest: str, kept: list[str]) -> None:
        self.model_checkpoint_path = latest
        self.all_model_checkpoint_paths = kept


def write_state(folder: str, kept: list[str]) -> None:
    """The last of `kept` is the latest. Only names are stored, so that the folder can be moved."""
    names = [json.dumps(os.path.basename(path), ensure_ascii=False) for path in kept]
    lines = [f"model_checkpoint_path: {names[-1]}\n", *(f"all_model_checkpoint_paths: {name}\n" for name in names)]
    _write_whole(os.path.join(folder, "checkpoint"), "".join(lines))


def get_checkpoint_state(checkpoint_dir: Any, latest_filename: str | None = None) -> CheckpointState | None:
    """What a folder's list of checkpoints says, or None if it has none."""
    folder = text_of(checkpoint_dir)
    listing = os.path.join(folder, latest_filename or "checkpoint")
    if not os.path.isfile(listing):
        return None
    with open(listing, errors="replace") as file:
        lines = re.findall(r'(all_)?model_checkpoint_paths?: *"(.*)"', file.read())
    paths = [(is_listed, os.path.join(folder, re.sub(r'\\(["\\])', r"\1", name))) for is_listed, name in lines]
    latest = [path for is_listed, path in paths if not is_listed]
    return CheckpointState(latest[0], [path for is_listed, path in paths if is_listed]) if latest else None


def latest_checkpoint(checkpoint_dir: Any, latest_filename: str | None = None) -> str | None:
    """The path of the checkpoint that was saved last in a folder, or None."""
    state = get_checkpoint_state(checkpoint_dir, latest_filename)
    return state.model_checkpoint_path if state and os.path.exists(state.model_checkpoint_path + ".index") else None


def load_checkpoint(ckpt_dir_or_file: Any) -> CheckpointReader:
    """A reader for a checkpoint, or for the latest in a folder."""
    path = text_of(ckpt_dir_or_file)
    prefix = latest_checkpoint(path) if os.path.isdir(path) else path
    if prefix is None:
        raise error(ValueError, "there is no checkpoint in {}.", path)
    return CheckpointReader(prefix)


def list_variables(ckpt_dir_or_file: Any) -> list[tuple[str, list[int]]]:
    """The key and the shape of each value in a checkpoint."""
    return sorted(load_checkpoint(ckpt_dir_or_file).get_variable_to_shape_map().items())


def load_variable(ckpt_dir_or_file: Any, name: str) -> Any:
    """One value of a checkpoint, as NumPy's."""
    return load_checkpoint(ckpt_dir_or_file).get_tensor(name.removesuffix(":0"))
