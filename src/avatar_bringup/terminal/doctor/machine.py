"""Checks of this machine: sound devices, programs, the port, DDS and the state folder."""

import errno
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from avatar_bringup.terminal.doctor.result import CheckResult
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.process.discovery import RANGE, crowding
from avatar_core.rig.file import load_rig
from avatar_speech.audio_io.settings import AudioSettings as AudioSettings
from avatar_speech.music import programs
from avatar_speech.music.settings import MusicSettings
from avatar_speech.sound import SoundFile
from avatar_stage.settings import StageSettings

_DDS_TIMEOUT_S = 30


def rig(name: str, *, real: bool) -> Iterator[CheckResult]:
    loaded = load_rig(name)
    if not loaded.doubts:
        yield CheckResult("rig", "ok", loaded.name)
    for doubt in loaded.doubts:
        yield CheckResult("rig", "fail" if real and doubt.unsafe else "warn", doubt.text)


def devices(audio: AudioSettings) -> Iterator[CheckResult]:
    if audio.audio != "device":
        if audio.audio not in ("browser", "none"):
            SoundFile(Path(audio.audio), channel=audio.channel)
        yield CheckResult("sound", "ok", f"audio is {audio.audio}, so no device is needed; --audio device checks them")
        return
    try:
        import sounddevice
    except OSError as error:
        raise UserError("PortAudio is missing. Install it, on Debian or Ubuntu as libportaudio2.") from error
    for check, kind, name in (("microphone", "input", audio.input_device), ("speaker", "output", audio.output_device)):
        if name == "none":
            continue
        try:
            device = sounddevice.query_devices(name or None, kind)
            if kind == "output":
                sounddevice.check_output_settings(device["index"])
            elif not sounddevice.rec(
                round(device["default_samplerate"] / 2),
                device["default_samplerate"],
                mapping=[audio.channel or 1],
                device=device["index"],
                blocking=True,
            ).any():
                yield CheckResult(
                    check, "warn", f"{device['name']} gives pure silence", "Unmute it, or choose another."
                )
                continue
            yield CheckResult(check, "ok", device["name"])
        except (ValueError, sounddevice.PortAudioError) as error:
            known = ", ".join(each["name"] for each in sounddevice.query_devices() if each[f"max_{kind}_channels"])
            fix = f"Set nodes.audio_io.{kind}_device to one of: {known}." if known else "Plug one in."
            yield CheckResult(check, "fail", f'"{name or "default"}" cannot be opened: {error}', fix)


def tools(music: MusicSettings) -> Iterator[CheckResult]:
    if not shutil.which("espeak-ng"):
        yield CheckResult("espeak-ng", "warn", "a language with no Piper voice stays silent", "Install espeak-ng.")
    try:
        programs.ffmpeg()
        if not music.local_only:
            programs.yt_dlp()
    except programs.MusicError as error:
        yield CheckResult("music", "warn", "a program is missing", str(error))
        return
    if music.local_only or any(map(shutil.which, ("deno", "node", "qjs", "bun"))):
        yield CheckResult("music", "ok", "its programs are there")
    else:
        yield CheckResult("music", "warn", "yt-dlp has no JavaScript runtime", "Install deno or Node.js.")


def port(stage: StageSettings) -> Iterator[CheckResult]:
    address = f"{stage.host}:{stage.port}"
    try:
        family = socket.AF_INET6 if ":" in stage.host else socket.AF_INET
        socket.create_server((stage.host, stage.port), family=family).close()
        yield CheckResult("port", "ok", f"{address} is free")
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        fix = "End the program that has it (a running robot?), or use --port." if taken else "Check nodes.stage.host."
        yield CheckResult("port", "fail", f"{address} cannot be used: {os.strerror(error.errno or 0)}", fix)


def dds(discovery: str) -> Iterator[CheckResult]:
    """In processes of their own, since a broken middleware ends the process that loads it."""
    where = f"domain {os.environ.get('ROS_DOMAIN_ID') or 0}, discovery {discovery.lower()}"
    command = [sys.executable, "-m", "avatar_bringup.terminal.doctor.ping", f"doctor_{os.getpid()}"]
    env = os.environ | {RANGE: discovery}
    with subprocess.Popen([*command, "send"], env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as sender:
        try:
            heard = subprocess.run([*command, "hear"], env=env, capture_output=True, text=True, timeout=_DDS_TIMEOUT_S)
            problem = (heard.stderr.strip().splitlines() or ["it failed"])[-1] if heard.returncode else ""
        except subprocess.TimeoutExpired:
            problem = "it hangs"
        finally:
            sender.kill()
    if problem:
        fix = (
            "ROS_DOMAIN_ID must be 0 to 232, RMW_IMPLEMENTATION installed, ROS_AUTOMATIC_DISCOVERY_RANGE not OFF, "
            "and the loopback interface up and open to UDP."
        )
        yield CheckResult("DDS", "fail", f"{where}: {problem}", fix)
    else:
        yield CheckResult("DDS", "ok", f"{where}: a message passed between two processes")
        if warning := crowding(int(os.environ.get("ROS_DOMAIN_ID") or 0)):
            yield CheckResult("DDS", "warn", warning)


def storage(namespace: str) -> Iterator[CheckResult]:
    folder = state_dir(namespace)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(bytes(65536))
        yield CheckResult("state folder", "ok", str(folder))
    except OSError as error:
        text = f"{folder} cannot be written ({error.strerror}), so the robot would start emergency-stopped"
        yield CheckResult("state folder", "fail", text, "Make room there, or set XDG_STATE_HOME to another folder.")
