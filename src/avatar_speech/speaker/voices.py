"""Which voice speaks which language, and what stands in for one that is missing."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from avatar_core.errors import UserError
from avatar_core.language.pack import LanguagePack
from avatar_core.profile.file import Profile
from avatar_speech.cache import cached, make_once
from avatar_speech.server import EngineError
from avatar_speech.speaker import piper
from avatar_speech.speaker.espeak import EspeakVoice
from avatar_speech.speaker.server import VoiceServer
from avatar_speech.speaker.settings import SpeakerSettings
from avatar_speech.speaker.voice import Voiced

ESPEAK = "espeak"


def chosen_voices(profile: Profile) -> dict[str, str]:
    """By language."""
    return {pack.code: _default_voice(pack) for pack in profile.packs} | profile.voices


def _default_voice(pack: LanguagePack) -> str:
    """A pack may bring its own .onnx file."""
    return str(pack.file(pack.about.voice) or pack.about.voice) if pack.about.voice else ESPEAK


class Voices:
    def __init__(self, profile: Profile, settings: SpeakerSettings, notice: Callable[[str], None]) -> None:
        self._settings = settings
        self._notice = notice
        self._server = VoiceServer(settings) if settings.server_url else None
        self._loaded: dict[str, piper.PiperVoice] = {}
        self._told: set[str] = set()
        self.adopt(profile)

    def adopt(self, profile: Profile) -> None:
        """Its voices speak from the next sentence on."""
        self._profile = profile
        self._chosen = {} if self._server else chosen_voices(profile)

    def load(self) -> None:
        """Only the first language's voice is waited for, and only until its download has failed once."""
        for language, name in self._chosen.items():
            if name == ESPEAK:
                continue
            if file := piper.find(name):
                self._load(name, file)
            elif language == self._profile.languages[0] and not cached(f"{name}.failed").exists():
                self._download(name)

    def download_missing(self) -> None:
        """Meant for the background. espeak-ng speaks until a voice is there."""
        for name in set(self._chosen.values()) - {ESPEAK, *self._loaded}:
            self._download(name)

    def refusal(self, language: str, voice: str) -> str:
        """Why a goal cannot have these. A goal never names a file, nor starts a download."""
        if not re.fullmatch(r"[a-z]{2,3}", language):
            return f'its language "{language[:20]}" is not a code such as en or de'
        known = sorted({ESPEAK, *self._chosen.values()})
        if voice and not (self._server or voice in known or (piper.NAME.fullmatch(voice) and piper.find(voice))):
            return f'its voice "{voice[:60]}" is not one of {", ".join(known)}, nor a Piper voice on this machine'
        return ""

    def render(self, text: str, language: str, voice: str, speed: float = 1.0) -> Iterable[Voiced]:
        """The sound so far, until it is whole. Raises EngineError."""
        text = "".join(char if char.isprintable() else " " for char in text).strip()
        name = voice or self._chosen.get(language, ESPEAK)
        if self._server and voice != ESPEAK:
            server_voice = voice or self._profile.voices.get(language, self._settings.server_voice)
            try:
                return [self._server.speak(text, server_voice, speed)]
            except EngineError as error:
                self._tell(f"espeak-ng speaks, because {error}.")
        elif name != ESPEAK:
            if name not in self._loaded and (file := piper.find(name)):
                self._load(name, file)
            if name in self._loaded:
                return self._loaded[name].render(text, speed)
            self._tell(f"espeak-ng speaks, because the voice {name} is not downloaded. `avatar models` tries again.")
        return [EspeakVoice(language).speak(text, speed)]

    def _download(self, name: str) -> None:
        try:
            file = piper.fetch(name)
        except UserError:
            make_once(f"{name}.failed", lambda folder: None)
        else:
            self._load(name, file)

    def _load(self, name: str, file: Path) -> None:
        if name not in self._loaded:
            self._loaded[name] = piper.PiperVoice(file, threads=self._settings.threads)

    def _tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._notice(text)
