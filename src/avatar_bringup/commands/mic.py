"""`avatar mic`: measures the microphone and the echo with the profile's settings, and says what to change."""

import argparse
import math
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from avatar_bringup.terminal.console import report
from avatar_bringup.terminal.mic.advice import Advice, about_echo, about_voice
from avatar_bringup.terminal.mic.measuring import Listener, MicSound, measure_echo, measure_voice
from avatar_core.errors import UserError
from avatar_core.files.yaml_files import validate
from avatar_core.profile.file import Profile, load_profile
from avatar_director.director.lines import Lines
from avatar_speech.audio_io.settings import AudioSettings
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.server import EngineError
from avatar_speech.sound import SoundFile
from avatar_speech.speaker.manner import at_volume
from avatar_speech.speaker.settings import SpeakerSettings
from avatar_speech.speaker.voice import Voiced
from avatar_speech.speaker.voices import Voices

_ECHO_TEST_S = 8  # the canceller learns the room in about 5 s


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", default="default", metavar="FILE", help="the profile")
    parser.add_argument(
        "--seconds", type=float, default=8.0, metavar="S", help="how long it listens to you; default: 8"
    )
    parser.add_argument("--no-echo", action="store_true", help="leave out the echo test, and play nothing")
    parser.add_argument("--audio", default="device", metavar="FILE", help="measure a recording, and not the sound card")
    parser.add_argument("--played", type=Path, metavar="FILE", help="what was played during it; tests only the echo")


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.seconds <= 120:
        raise UserError(f"--seconds is {args.seconds:g}. Give a number from 1 to 120.")
    if args.played and (args.audio == "device" or args.no_echo):
        raise UserError("--played tests the echo in a recording. Use it with --audio FILE, and without --no-echo.")
    profile = load_profile(args.config)
    audio = validate(AudioSettings, profile.nodes.get("audio_io", {}), "nodes.audio_io")
    examine = _examine_sound_card if args.audio == "device" else _examine_recording
    failed = False
    try:
        for result, figures in examine(args, profile, audio):
            failed |= result.state == "fail"
            report(args, vars(result) | figures, result.as_text())
    except EngineError as error:
        raise UserError(f"The test cannot go on, because {error}.") from error
    return int(failed)


def _examine_recording(args: argparse.Namespace, profile: Profile, audio: AudioSettings) -> Iterator[Advice]:
    raw = SoundFile(Path(args.audio).expanduser(), channel=audio.channel).read()
    if not args.played:
        yield from about_voice(measure_voice(MicSound(raw, raw), _listener(profile), gain=audio.gain), audio)
        return
    from avatar_speech.audio_io.echo import without_echo

    played = SoundFile(args.played.expanduser())
    cleaned = np.concatenate([raw[:0], *without_echo([raw], played.pieces())]) if audio.echo_cancellation else raw
    yield about_echo(measure_echo(MicSound(raw, cleaned), _listener(profile), gain=audio.gain), audio)


def _examine_sound_card(args: argparse.Namespace, profile: Profile, audio: AudioSettings) -> Iterator[Advice]:
    from avatar_bringup.terminal.mic.sound_card import OpenSoundCard  # a recording needs no PortAudio

    if audio.input_device == "none":
        raise UserError("nodes.audio_io.input_device is none, so there is no microphone to test.")
    if args.no_echo:
        audio = audio.model_copy(update={"output_device": "none"})
    listen = _listener(profile)
    speech = None if audio.output_device == "none" else _test_speech(profile)
    # Both are recorded before either is recognised, since the recogniser could starve the sound card.
    with OpenSoundCard(audio) as card:
        _tell(f"Say a sentence from where visitors stand, and then be quiet. Listening for {args.seconds:g} s…")
        of_person = card.record(args.seconds)
        if speech:
            _tell(f"Please stay quiet. The robot speaks for {speech.duration_s:.0f} s, to test the echo…")
        of_robot = card.record_while_playing(speech) if speech else None
    voice = measure_voice(of_person, listen, gain=audio.gain)
    yield from about_voice(voice, audio)
    if of_robot:
        yield about_echo(measure_echo(of_robot, listen, gain=audio.gain, noise_db=voice.noise_db), audio)


def _listener(profile: Profile) -> Listener:
    settings = validate(ListenerSettings, profile.nodes.get("listener", {}) | {"partial_s": 0.0}, "nodes.listener")
    return Chain(profile, settings).run


def _test_speech(profile: Profile) -> Voiced:
    """The greeting, again and again, in the robot's voice and at its volume."""
    settings = validate(SpeakerSettings, profile.nodes.get("speaker", {}), "nodes.speaker")
    language = profile.languages[0]
    *_, greeting = Voices(profile, settings, _tell).render(Lines(profile, 0).pick("greeting", language), language, "")
    if not greeting.samples.any():
        raise UserError("The profile's greeting makes no sound, so it cannot test the echo. Use --no-echo.")
    repeated = np.tile(greeting.samples, math.ceil(_ECHO_TEST_S / greeting.duration_s))
    return replace(greeting, samples=at_volume(repeated[: _ECHO_TEST_S * greeting.rate], settings.volume))


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
