"""What both servers of an on-board model and their client agree on."""

import os
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from avatar_core.files.paths import cache_dir

CONTEXT_TOKENS = 6144
BATCH_TOKENS = 32  # a request can be cancelled only between two batches
_MAX_THREADS = 8


class PromptSlot(IntEnum):
    """Each keeps what it has last read, so that only the rest of the next prompt costs time."""

    CONVERSATION = 0
    DOCUMENTS = 1
    ASIDE = 2  # short questions, which must not push the other two out


@dataclass(frozen=True)
class Hardware:
    device: str = "cpu"
    threads: int = 0  # 0: one for each core

    @property
    def thread_count(self) -> int:
        return self.threads or min(_MAX_THREADS, len(os.sched_getaffinity(0)))


def prompts_folder() -> Path:
    return cache_dir() / "llm" / "prompts"
