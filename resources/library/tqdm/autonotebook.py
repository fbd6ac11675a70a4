"""Progress bars."""

from .std import tqdm, trange

__all__ = ["tqdm", "trange"]
