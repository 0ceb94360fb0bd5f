import argparse
from collections.abc import Callable, Iterator
from contextlib import suppress

from avatar_bringup.commands import run as run_command
from avatar_bringup.launching.hardware import refuse_unstated_lanes
from avatar_bringup.launching.parameters import gather_parameters, uses_camera
from avatar_bringup.terminal.console import report
from avatar_bringup.terminal.doctor import machine
from avatar_bringup.terminal.doctor.groups import device_groups
from avatar_bringup.terminal.doctor.kept import kept_people, kept_questions
from avatar_bringup.terminal.doctor.outbound import outbound
from avatar_bringup.terminal.doctor.result import CheckResult
from avatar_core.errors import UserError
from avatar_core.process.discovery import discovery_range
from avatar_core.profile.file import load_profile

add_arguments = run_command.add_arguments


def run(args: argparse.Namespace) -> int:
    options = run_command.options_from(args)
    profile, discovery = load_profile(options.config), discovery_range(options.discovery)
    parameters = gather_parameters("robot" if args.real else "sim", options)
    if args.real:
        refuse_unstated_lanes(options.config)
    checks: dict[str, Callable[[], Iterator[CheckResult]]] = {
        "rig": lambda: machine.rig(options.rig, real=args.real),
        "DDS": lambda: machine.dds(discovery),
        "state folder": lambda: machine.storage(options.namespace),
    }
    if options.role != "workstation":
        checks["sound"] = lambda: machine.devices(machine.AudioSettings(**parameters["audio_io"]))
        checks["groups"] = lambda: device_groups(parameters)
    if options.role != "workstation" and options.stage:
        checks["port"] = lambda: machine.port(machine.StageSettings(**parameters["stage"]))
    if options.role != "workstation" and uses_camera(parameters):
        from avatar_bringup.terminal.doctor.camera import camera

        checks["camera"] = lambda: camera(profile, parameters["vision"], options.rig)
    if options.role != "robot":
        from avatar_bringup.terminal.doctor import models  # the robot's half has none of their libraries

        checks["questions"] = lambda: kept_questions(profile, options.namespace)
        checks["people"] = lambda: kept_people(profile, options.namespace)
        checks["programs"] = lambda: machine.tools(machine.MusicSettings(**parameters["music"]))
        checks["models"] = lambda: models.files(profile)
        checks["model choice"] = lambda: models.onboard_languages(profile)
        checks["model server"] = lambda: models.servers(profile)

    failed = False
    for name, check in checks.items():
        for result in _results(name, check):
            failed |= result.state == "fail"
            report(args, vars(result), result.as_text())
    with suppress(UserError):  # reported above
        leaving = list(outbound(profile, parameters, discovery, pages=options.stage))
        if not args.json:
            print("\nWhat would leave this machine:" + ("" if leaving else " nothing."))
        for what, to in leaving:
            report(args, {"check": "leaves the machine", "text": what, "to": to}, f"  {what}, to {to}")
    return int(failed)


def _results(name: str, check: Callable[[], Iterator[CheckResult]]) -> Iterator[CheckResult]:
    try:
        yield from check()
    except UserError as error:
        yield CheckResult(name, "fail", str(error))
