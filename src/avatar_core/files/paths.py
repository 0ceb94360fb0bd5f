"""Where the package's own files are, and where it keeps the user's."""

import os
from functools import cache
from pathlib import Path

from avatar_core.errors import UserError


@cache
def share_dir() -> Path:
    """The folder that holds config/ and launch/: the checkout, or share/avatar of a wheel's or colcon's prefix."""
    package = Path(__file__).parents[1]
    if (package.parents[1] / "package.xml").is_file():
        return package.parents[1]
    for prefix in package.parents:
        if (prefix / "share/avatar/config").is_dir():
            return prefix / "share/avatar"
    raise UserError(f"No share/avatar folder lies above {package}. Install the package again.")


def shipped_or_file(name: str, folder: str) -> Path:
    """The file that `name` points to, or else the one of that name that ships in config/`folder`."""
    path = Path(name).expanduser()
    if path.is_file():
        return path.resolve()
    shipped = {file.stem: file for file in (share_dir() / "config" / folder).glob("*.yaml")}
    if name in shipped:
        return shipped[name]
    raise UserError(f'"{name}" is neither a file nor one of the shipped {folder}: {", ".join(sorted(shipped))}.')


def state_dir(namespace: str) -> Path:
    """Where the robot in a ROS namespace stores things. The folder may not exist yet."""
    root = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state")
    # No ROS name holds a dot or a hyphen, so no two namespaces share a folder.
    return root / "avatar" / (namespace.strip("/").replace("/", ".") or "no-namespace")


def namespace_of(state: Path) -> str:
    """The namespace whose `state_dir` this is."""
    return "/" if state == state_dir("") else "/" + state.name.replace(".", "/")


def cache_dir() -> Path:
    """Where things go that can be fetched or made again. The folder may not exist yet."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "avatar"
