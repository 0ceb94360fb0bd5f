"""Which on-board model a name stands for, and whether this machine gets one."""

import os
import platform
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from avatar_core.errors import UserError

DEFAULT_NAME = "SmolLM3-3B"
MIN_CORES = 2
MIN_MEMORY_GB = 5.3  # the whole robot needs 4.5. A machine that is sold with 6 GB reports a little less

_DEFAULT = re.compile(r"(HuggingFaceTB/)?SmolLM3-3B(-Instruct)?", re.IGNORECASE)
_ON_THE_HUB = re.compile(r"(\w[\w.-]*/\w[\w.-]*):(\w[\w.+-]*(?:/\w[\w.+-]*)*)")


@dataclass(frozen=True)
class OnboardModel:
    """With no `file`, it is the default model."""

    file: str = ""  # a GGUF file: in `repo`, or else on this machine
    repo: str = ""

    @property
    def name(self) -> str:
        return f"{self.repo}:{self.file}" if self.repo else self.file or f"HuggingFaceTB/{DEFAULT_NAME}"

    @property
    def languages(self) -> tuple[str, ...]:
        """Empty: not known, so it is asked in any."""
        return () if self.file else ("en", "de", "fr", "es", "it", "pt")

    def speaks(self, language: str) -> bool:
        return not self.languages or language in self.languages


@dataclass(frozen=True)
class Machine:
    cores: int
    memory_gb: float
    has_vector_instructions: bool = True  # without AVX2, a model is too slow, and llama.cpp does not start


def named_model(name: str) -> OnboardModel | None:
    """`name` is the default model's, a GGUF file's path, or REPO:FILE. None for anything else."""
    if _DEFAULT.fullmatch(name):
        return OnboardModel()
    if not name.lower().endswith(".gguf"):
        return None
    if on_hub := _ON_THE_HUB.fullmatch(name):
        return OnboardModel(on_hub[2], on_hub[1])
    return OnboardModel(str(Path(name).expanduser().absolute()))


def choose_model(name: str, env: Mapping[str, str], *, is_asked_for: bool = False) -> OnboardModel:
    """The named model, or else the default one. Raises UserError, with the reason, if this robot gets none.

    A small machine and the small set-up get one only if the owner has named it, or if it `is_asked_for` otherwise.
    """
    machine, model = this_machine(), named_model(name)
    if not machine.has_vector_instructions:
        raise UserError("The on-board model needs a processor with AVX2. Use a model server; see docs/models.md.")
    if model or is_asked_for:
        return model or OnboardModel()
    remedy = f"Set LLM_MODEL={DEFAULT_NAME} to have it all the same, or use a model server; see docs/models.md."
    if env.get("AVATAR_RECOGNISER", "").lower() in ("tiny", "base", "small"):
        raise UserError(f"The small set-up leaves the on-board model out. {remedy}")
    if machine.cores < MIN_CORES or machine.memory_gb < MIN_MEMORY_GB:
        raise UserError(
            f"The on-board model needs {MIN_CORES} cores and 6 GB of memory, and this machine has {machine.cores} and "
            f"{machine.memory_gb:.1f} GB. {remedy}"
        )
    return OnboardModel()


def this_machine() -> Machine:
    """In a container, the memory is the container's."""
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for limit in (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes")):
        if limit.is_file() and (text := limit.read_text().strip()).isdigit():
            memory = min(memory, int(text))
    has_vectors = platform.machine() != "x86_64" or "avx2" in Path("/proc/cpuinfo").read_text()
    return Machine(len(os.sched_getaffinity(0)), memory / 1e9, has_vectors)
