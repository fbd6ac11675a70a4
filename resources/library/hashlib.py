"""Checksums of bytes."""

import copy
import math
import struct
from typing import Any

import _library
from _library import error, not_supported

__all__ = ["md5", "new", "sha1", "sha256"]
_lacks = (
    "algorithms_available algorithms_guaranteed blake2b blake2s file_digest pbkdf2_hmac scrypt sha224 sha384 "
    "sha3_224 sha3_256 sha3_384 sha3_512 sha512 shake_128 shake_256"
)

_FIRST_WORDS = {
    "md5": (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476),
    "sha1": (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0),
    "sha256": tuple([int(math.sqrt(prime) % 1 * 2**32) for prime in (2, 3, 5, 7, 11, 13, 17, 19)]),
}


class HASH:
    """The checksum of the bytes that it has been given so far."""

    block_size = 64

    def __init__(self, name: str, data: bytes) -> None:
        self.name, self._words = name, _FIRST_WORDS[name]
        self.digest_size, self._count, self._rest = 4 * len(self._words), 0, b""
        self.update(data)

    def update(self, data: Any) -> None:
        """Adds more bytes."""
        if not isinstance(data, bytes):
            raise error(
                TypeError, "a checksum needs bytes, not a {}.", type(data).__name__, hint="Write text.encode()."
            )
        waiting = self._rest + data
        self._words = _library.hashed(self.name, self._words, waiting)
        self._count, self._rest = self._count + len(data), waiting[len(waiting) - len(waiting) % self.block_size :]

    def digest(self) -> bytes:
        """The checksum as bytes."""
        order = "<" if self.name == "md5" else ">"
        ending = b"\x80" + b"\0" * ((55 - self._count) % self.block_size) + struct.pack(order + "q", 8 * self._count)
        words = _library.hashed(self.name, self._words, self._rest + ending)
        return struct.pack(f"{order}{len(words)}I", *words)

    def hexdigest(self) -> str:
        """The checksum as text."""
        return "".join([f"{byte:02x}" for byte in self.digest()])

    def copy(self) -> "HASH":
        return copy.copy(self)


def new(name: str, data: bytes = b"", *, usedforsecurity: bool = True) -> HASH:
    """Starts a checksum of the kind "md5", "sha1" or "sha256"."""
    if name.lower() not in _FIRST_WORDS:
        raise not_supported(f"hashlib.new({name!r})")
    return HASH(name.lower(), data)


def md5(data: bytes = b"", *, usedforsecurity: bool = True) -> HASH:
    return HASH("md5", data)


def sha1(data: bytes = b"", *, usedforsecurity: bool = True) -> HASH:
    return HASH("sha1", data)


def sha256(data: bytes = b"", *, usedforsecurity: bool = True) -> HASH:
    return HASH("sha256", data)
