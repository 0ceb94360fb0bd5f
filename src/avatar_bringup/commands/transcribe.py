"""`avatar transcribe`: audio files through the listener's whole chain."""

import argparse
import sys
import time
from pathlib import Path

from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.files.people import PeopleStore
from avatar_core.files.yaml_files import validate
from avatar_core.profile.file import Profile, load_profile
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.voices.speakers import Speakers
from avatar_speech.server import EngineError
from avatar_speech.sound import SoundFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV, FLAC, Ogg or MP3, of any rate and channel count")
    parser.add_argument("--language", metavar="L", help="a code such as en or de; default: one of the profile's")
    parser.add_argument("--played", type=Path, metavar="FILE", help="what the loudspeaker played, to cancel its echo")
    parser.add_argument("--config", default="default", metavar="FILE", help="the profile")
    parser.add_argument("--namespace", default="", help="of the robot whose remembered people are named")


def run(args: argparse.Namespace) -> int:
    profile = load_profile(args.config)
    if args.language:
        profile = validate(Profile, profile.model_dump() | {"languages": [args.language]}, "--language")
    settings = validate(ListenerSettings, profile.nodes.get("listener", {}) | {"partial_s": 0.0}, "nodes.listener")
    files = [SoundFile(Path(name)) for name in args.files]
    played = SoundFile(args.played) if args.played else None
    chain = Chain(profile, settings, _speakers(args.namespace) if profile.remember_people else None)
    if profile.knowledge.files:
        from avatar_knowledge.base import names_in_documents

        chain.expect(profile, names_in_documents(profile))
    for name, file in zip(args.files, files, strict=True):
        try:
            found = _transcribe(args, chain, name, file, played)
        except EngineError as error:
            raise UserError(f"{name} is not transcribed, because {error}.") from error
        if not found and not args.json:
            print(f"{name}: no speech", file=sys.stderr)
    return 0


def _speakers(namespace: str) -> Speakers:
    store = PeopleStore(state_dir(namespace))
    store.erase_expired(time.time())  # it also reports a store that cannot be read
    return Speakers(store)


def _transcribe(args: argparse.Namespace, chain: Chain, name: str, file: SoundFile, played: SoundFile | None) -> bool:
    pieces, found = file.pieces(), False
    if played:
        from avatar_speech.audio_io.echo import without_echo

        pieces = without_echo(pieces, played.pieces())
    for update in chain.run(pieces):
        if update.state == "final":
            found, start_s, end_s = True, round(update.start_s, 3), round(update.end_s, 3)
            record = {
                "file": name,
                "text": update.text,
                "language": update.language,
                "start_s": start_s,
                "end_s": end_s,
            } | ({"speaker": update.speaker} if chain.speakers else {})
            said = f"{update.speaker}: {update.text}" if update.speaker else update.text
            report(args, record, f"{name}  {start_s:.1f}-{end_s:.1f} s  [{update.language}]  {said}")
    return found
