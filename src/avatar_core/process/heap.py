"""Loading and running a model frees tens of megabytes, which glibc would keep."""

import ctypes
import mmap
from pathlib import Path


def trim_heap() -> None:
    ctypes.CDLL(None).malloc_trim(0)


def release_mapped(file: Path) -> None:
    """For a file that a library has mapped and read. Pages that it needs again come back from the page cache."""
    for line in Path("/proc/self/maps").read_text().splitlines():
        if line.endswith(str(file.resolve())):
            start, end = (int(address, 16) for address in line.split()[0].split("-"))
            ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
