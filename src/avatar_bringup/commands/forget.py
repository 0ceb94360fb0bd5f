import argparse
import os
import shutil
from pathlib import Path

from avatar_bringup.launching.claims import claimed_namespaces
from avatar_bringup.terminal import remote
from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files import people
from avatar_core.files.paths import namespace_of, state_dir
from avatar_core.process.discovery import processes_in
from avatar_core.ros.remote import PATIENCE_S, NotRunning, wait
from avatar_core.ros.transport import stays_on_this_machine, uses_fast_dds
from avatar_director.director.ros import history_store
from avatar_director.questions import store as question_store
from avatar_speech.music import cache as music_cache

_STORES = [f"{store.FILE_NAME}*" for store in (history_store, question_store, people)]  # with SQLite's journals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--person", metavar="NAME", help="erase only this person's name, voiceprint and facts")
    remote.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    named = state_dir(args.namespace)
    others = [] if args.namespace else [file.parent for name in _STORES for file in named.parent.glob(f"*/{name}")]
    running = [] if args.namespace else claimed_namespaces(_domain())
    folders = list(dict.fromkeys([named, *others, *map(state_dir, running)]))
    if args.person is not None:
        return _forget_person(args, folders)
    ended = {namespace: _end_conversation(args, namespace) for namespace in map(namespace_of, folders)}
    files = [file for folder in folders for name in _STORES for file in folder.glob(name)]
    files += music_cache.folder().glob("*")  # the tracks tell what was asked for
    for file in files:
        try:
            shutil.rmtree(file) if file.is_dir() else file.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"{file} cannot be erased: {error.strerror}.") from error
    lines = [
        f"The robot in namespace {namespace} has ended its conversation."
        if reached
        else f"No robot answered in namespace {namespace}. If one is running, it still has its conversation in memory."
        for namespace, reached in ended.items()
    ]
    lines += [f"Erased {file}" for file in files] or ["Nothing was stored."]
    report(args, {"erased": list(map(str, files)), "ended": ended}, "\n".join(lines))
    return 0


def _forget_person(args: argparse.Namespace, folders: list[Path]) -> int:
    stores = list(map(people.PeopleStore, folders))
    changed = [store.path for store in stores if store.erase(args.person)]
    if not changed:
        names = ", ".join(name for store in stores for name in store.names()) or "nobody"
        raise UserError(f'Nobody is remembered as "{args.person}". Remembered: {names}.')
    # They may be the one who is talking, and then the conversation holds their facts.
    ended = {name: _end_conversation(args, name) for name in (namespace_of(file.parent) for file in changed)}
    record = {"person": args.person, "erased": list(map(str, changed)), "ended": ended}
    report(args, record, "\n".join(f"Erased {args.person} from {file}" for file in changed))
    return 0


def _end_conversation(args: argparse.Namespace, namespace: str) -> bool:
    with remote.chosen_network(args):
        if uses_fast_dds() and stays_on_this_machine() and not processes_in(_domain()):
            return False  # without waiting for a robot that cannot be there
        try:
            with remote.open_remote(namespace) as robot:
                return wait(robot.submit("end_conversation").is_over, PATIENCE_S)
        except NotRunning:
            return False


def _domain() -> int:
    return int(os.environ.get("ROS_DOMAIN_ID") or 0)
