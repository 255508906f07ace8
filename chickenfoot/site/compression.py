"""Packs files for the page. A static host offers only gzip, and xz is a quarter smaller."""

import gzip
import lzma

from chickenfoot.site.toolchain import cached, digest

# Neither WebAssembly nor bytecode is aligned, so a byte's position says nothing about it.
_LZMA = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "pb": 0, "lc": 4}


def xz(content: bytes) -> bytes:
    """The page sets aside memory for the whole dictionary, so it is no larger than helps."""
    filters = [_LZMA | {"dict_size": max(len(content), 4096)}]

    def pack() -> bytes:
        return lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)

    return cached("xz", digest(content, str(filters)), pack)


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
