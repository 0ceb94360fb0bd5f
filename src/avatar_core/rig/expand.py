"""Turns a URDF or xacro file into plain URDF."""

import contextlib
import io
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch
from xml.dom import expatbuilder, minidom
from xml.parsers.expat import ExpatError

import yaml

from avatar_core.errors import UserError
from avatar_core.files.yaml_loader import BoundedLoader
from avatar_core.rig.packages import find_package

MAX_URDF_BYTES = 10_000_000


def expand(path: Path, xacro_args: Mapping[str, str]) -> str:
    try:
        if path.stat().st_size > MAX_URDF_BYTES:
            raise UserError(f"{path} is larger than the limit of {MAX_URDF_BYTES:,} bytes.")
        content = path.read_bytes()
        document = expatbuilder.parseString(content.lstrip(), namespaces=False)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    except (ExpatError, LookupError, ValueError) as error:
        raise UserError(f"{path} is not valid XML, so it is no URDF: {error}.") from error
    root: Any = document.documentElement
    if root.tagName != "robot":
        raise UserError(f"{path} is no URDF: its top element is <{root.tagName}>, not <robot>.")
    if path.suffix == ".xacro" or "xacro" in _prefixes(document):
        macros = root.getElementsByTagName("xacro:macro")
        builders = {m.getAttribute("name"): m.getAttribute("params") for m in macros if m.getElementsByTagName("link")}
        _run_xacro(document, path, xacro_args)
        if builders and not root.getElementsByTagName("link"):
            raise UserError(_never_called(path, *builders.popitem()))
    # ROS reads a URDF that uses a prefix without declaring it, as old Gazebo tags do. Other XML parsers would not.
    for prefix in _prefixes(document):
        root.setAttribute(f"xmlns:{prefix}", root.getAttribute(f"xmlns:{prefix}") or f"urn:{prefix}")
    return str(root.toxml())


def _prefixes(document: minidom.Document) -> set[str]:
    return {element.tagName.split(":")[0] for element in document.getElementsByTagName("*") if ":" in element.tagName}


def _run_xacro(document: minidom.Document, path: Path, xacro_args: Mapping[str, str]) -> None:
    import xacro
    from xacro import substitution_args

    def find(package: str) -> str:
        if folder := find_package(package, path):
            return str(folder)
        raise LookupError(f'the package "{package}" is not found; source its workspace, or put it beside this one')

    # xacro's own $(find) knows only installed packages, and it has no hook for another.
    with (
        patch.object(substitution_args, "_eval_find", find),
        patch.dict(substitution_args._eval_dict, find=find),
        patch.object(yaml, "safe_load", partial(yaml.load, Loader=BoundedLoader)),  # for xacro.load_yaml
        contextlib.redirect_stdout(io.StringIO()),
    ):
        try:
            xacro.init_stacks(str(path))
            xacro.process_doc(document, mappings=dict(xacro_args))
        except Exception as error:  # it evaluates the file's Python expressions, so any error can come
            raise UserError(f"{path}: xacro cannot expand it: {' '.join(str(error).split())}.") from error


def _never_called(path: Path, macro: str, parameters: str) -> str:
    required = "".join(f' {name}="..."' for name in parameters.split() if "=" not in name and "*" not in name)
    return (
        f'{path} only defines the xacro macro "{macro}" and never calls it, so it describes no robot. '
        "Name the file that calls it, or write one:\n"
        '  <robot name="my_robot" xmlns:xacro="http://www.ros.org/wiki/xacro">\n'
        f'    <xacro:include filename="{path}"/>\n'
        f"    <xacro:{macro}{required}/>\n"
        "  </robot>"
    )
