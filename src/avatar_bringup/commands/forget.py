import argparse
import os
import shutil

from avatar_bringup.launching.claims import claimed_namespaces
from avatar_bringup.terminal import remote
from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files.paths import namespace_of, state_dir
from avatar_core.ros.remote import PATIENCE_S, NotRunning, wait
from avatar_director.director.ros import history_store
from avatar_director.questions import store as question_store
from avatar_speech.music import cache as music_cache

add_arguments = remote.add_arguments

_STORES = (f"{history_store.FILE_NAME}*", f"{question_store.FILE_NAME}*")  # with SQLite's journals


def run(args: argparse.Namespace) -> int:
    named = state_dir(args.namespace)
    others = [] if args.namespace else [file.parent for name in _STORES for file in named.parent.glob(f"*/{name}")]
    running = [] if args.namespace else claimed_namespaces(int(os.environ.get("ROS_DOMAIN_ID") or 0))
    folders = list(dict.fromkeys([named, *others, *map(state_dir, running)]))
    remote.choose_network(args)
    ended = {namespace: _end_conversation(namespace) for namespace in map(namespace_of, folders)}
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


def _end_conversation(namespace: str) -> bool:
    try:
        with remote.open_remote(namespace) as robot:
            return wait(robot.submit("end_conversation").is_over, PATIENCE_S)
    except NotRunning:
        return False
