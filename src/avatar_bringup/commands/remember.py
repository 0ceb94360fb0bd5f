"""`avatar remember`: enrols a voice from recordings."""

import argparse
from pathlib import Path

from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.files.people import MAX_NAME_CHARACTERS, MAX_PEOPLE, PeopleStore
from avatar_core.profile.file import load_profile
from avatar_core.protocol.people import EnrolmentProblem
from avatar_speech.listener.detector import VoiceDetector
from avatar_speech.listener.voices.recordings import sentences_in
from avatar_speech.listener.voices.speakers import Speakers
from avatar_speech.listener.voices.voiceprint import LEAST_S, NotEnrolled
from avatar_speech.sound import SoundFile

_PROBLEMS = {
    EnrolmentProblem.TOO_SHORT: "The recordings are too short. They hold {seconds:.1f} s of speech, and "
    f"{LEAST_S:g} s are needed. Three sentences or more work best.",
    EnrolmentProblem.TOO_NOISY: "The recordings are too noisy. Record in a quieter place, or nearer to the microphone.",
    EnrolmentProblem.TWO_PEOPLE: "The recordings seem to be from two people. Use recordings of one person alone.",
    EnrolmentProblem.NAME_TAKEN: "Another voice is stored under this name. Choose another name, or first erase that "
    "person with `avatar forget --person`.",
    EnrolmentProblem.VOICE_TAKEN: "This voice is already stored under another name. First erase that person with "
    "`avatar forget --person`.",
    EnrolmentProblem.FULL: f"The limit of {MAX_PEOPLE} people is reached. Erase one with `avatar forget --person`.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="as the robot is to say it")
    parser.add_argument("files", nargs="+", type=Path, metavar="AUDIO", help="a few sentences of this person alone")
    parser.add_argument("--config", metavar="FILE", help="the profile, which must set remember_people")
    parser.add_argument("--namespace", default="", help="of the robot, if it runs in one")


def run(args: argparse.Namespace) -> int:
    profile = load_profile(args.config or "default", phrases=False)
    if args.config and not profile.remember_people:
        raise UserError(f"{args.config} does not set `remember_people: true`, so no voice is stored.")
    name = " ".join(args.name.split())
    if not (any(map(str.isalnum, name)) and name.isprintable() and len(name) <= MAX_NAME_CHARACTERS):
        raise UserError(f"{args.name[:80]!r} is no name. Give one of at most {MAX_NAME_CHARACTERS} characters.")
    files, detector = list(map(SoundFile, args.files)), VoiceDetector()
    sentences = [sentence for file in files for sentence in sentences_in(file.pieces(), detector)]
    seconds, store = sum(it.seconds for it in sentences), PeopleStore(state_dir(args.namespace))
    try:
        Speakers(store).enrol(name, sentences, keep_days=profile.keep_people_days)
    except NotEnrolled as refusal:
        raise UserError(f"{_PROBLEMS[refusal.problem].format(seconds=seconds)} Nothing was stored.") from None
    lines = [
        f"{name} is remembered, from {seconds:.1f} s of speech. {store.path} holds the voiceprint, and no sound.",
        "Tell this person what is stored, and that a recording of their voice can open their facts.",
        *([] if args.config else ["The robot uses it only if its profile sets `remember_people: true`."]),
    ]
    report(args, {"name": name, "speech_s": round(seconds, 1), "store": str(store.path)}, "\n".join(lines))
    return 0
