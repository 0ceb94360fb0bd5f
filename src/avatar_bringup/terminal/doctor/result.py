"""The result of one check."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class CheckResult:
    check: str
    state: Literal["ok", "warn", "fail"]  # warn: the robot runs, but with less than it could
    text: str
    fix: str = ""

    def as_text(self) -> str:
        fix = f"\n{'':<22}Fix: {self.fix}" if self.fix else ""
        return f"{self.state:<6}{self.check:<16}{self.text}{fix}"
