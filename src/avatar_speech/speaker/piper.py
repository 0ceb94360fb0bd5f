"""Piper voices, with the time of each phoneme."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from avatar_core.errors import UserError
from avatar_core.models.checks import damaged
from avatar_core.models.hub import HubModel
from avatar_speech.sound import Samples, round_off_peaks, silence
from avatar_speech.speaker.piper_split import DECODER, ENCODER, SPEAKER, split_voice
from avatar_speech.speaker.voice import Voiced

_REPO, _REVISION = "rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413"
NAME = re.compile(r"([a-z]{2,3})_([A-Z]{2})-(\w+)-(x_low|low|medium|high)")
_SAMPLE_TEXT = "1, 2, 5, 8."  # every language can read it
_USUAL_PEAK, _LEAST_PEAK = 0.7, 0.01  # the first leaves room for music, and for resampling
_FIRST_FRAMES = 24  # of about 12 ms
_CONTEXT_FRAMES = 14  # how far the decoder's convolutions reach


def _hub_model(name: str) -> HubModel | None:
    if not (parts := NAME.fullmatch(name)):
        return None
    language, region, speaker, quality = parts.groups()
    file = f"{language}/{language}_{region}/{speaker}/{quality}/{name}.onnx"
    return HubModel(_REPO, _REVISION, (f"{file}.json", file))


def find(name_or_file: str) -> Path | None:
    """The voice's model, if it is on this machine."""
    if model := _hub_model(name_or_file):
        folder = model.find()
        return folder / model.files[1] if folder else None
    file = Path(name_or_file).expanduser()
    if not (file.is_file() and Path(f"{file}.json").is_file()):
        raise UserError(
            f'The voice "{name_or_file}" is not espeak, nor a Piper voice\'s name such as en_US-john-medium, '
            "nor an .onnx file with its .onnx.json beside it."
        )
    return file


def fetch(name_or_file: str) -> Path:
    if model := _hub_model(name_or_file):
        return model.fetch() / model.files[1]
    return find(name_or_file) or Path(name_or_file)


class PiperVoice:
    def __init__(self, file: Path, *, threads: int = 0, repeatable: bool = False) -> None:
        """`repeatable` turns off the noise that makes each rendering a little different."""
        import piper

        try:
            config = piper.PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))
            folder = split_voice(file)
            self._encoder = piper.PiperVoice(_session(folder / ENCODER, threads), config)
            self._decoder = _session(folder / DECODER, threads)
        except UserError:
            raise
        except Exception as error:  # JSON, protobuf and onnxruntime each have errors of their own
            raise UserError(f"{damaged(file)} It cannot be loaded as a Piper voice: {error!r}.") from error
        self._config = config
        self._noiseless = piper.SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0)
        self._synthesis = self._noiseless if repeatable else piper.SynthesisConfig()
        # A sentence is played before its peak is known, so the voice has one gain for all.
        sample, _ = self._encode(_SAMPLE_TEXT, self._noiseless)
        self._gain = _USUAL_PEAK / max(float(np.abs(self._decode(sample, 0, sample.shape[1])).max()), _LEAST_PEAK)

    def render(self, text: str, speed: float = 1.0) -> Iterator[Voiced]:
        """The sound so far, each time longer. All have the times of all phonemes, and the last one is whole."""
        synthesis = replace(self._synthesis, length_scale=self._config.length_scale / speed)
        latent, phonemes = self._encode(without_brackets(text), synthesis)
        count = latent.shape[1]
        samples = silence(0)
        start = 0
        while start < count:
            end = 2 * start + _FIRST_FRAMES  # a part is ready before those before it have been played
            if end + _CONTEXT_FRAMES >= count:
                end = count
            samples = np.concatenate([samples, round_off_peaks(self._decode(latent, start, end) * self._gain)])
            yield Voiced(samples, self._config.sample_rate, phonemes, (count - end) * self._config.hop_length)
            start = end
        if not count:
            yield Voiced(samples, self._config.sample_rate)

    def _encode(self, text: str, synthesis: Any) -> tuple[Samples, tuple[tuple[float, str], ...]]:
        """The decoder's input, shaped (channels, frames), and when each phoneme begins."""
        latents: list[Samples] = []
        phonemes: list[tuple[float, str]] = []
        for sentence in filter(None, self._encoder.phonemize(text)):
            known = [phoneme for phoneme in sentence if phoneme in self._config.phoneme_id_map]
            ids = self._encoder.phonemes_to_ids(known)
            latent, lengths = self._encoder.phoneme_ids_to_audio(ids, synthesis, include_alignments=True)
            if lengths is not None:
                offset = sum(each.shape[1] for each in latents) * self._config.hop_length
                phonemes += self._phoneme_times(known, offset + np.cumsum(lengths) - lengths)
            latents.append(latent)
        return np.concatenate(latents or [np.zeros((0, 0), np.float32)], axis=1), tuple(phonemes)

    def _phoneme_times(self, phonemes: list[str], id_starts: Any) -> Iterator[tuple[float, str]]:
        """Piper puts marks around a sentence, and padding after each phoneme."""
        ids = self._config.phoneme_id_map
        index = 0
        for phoneme in ("^", *phonemes, "$"):
            yield float(id_starts[index] / self._config.sample_rate), " " if phoneme in "^$" else phoneme
            index += len(ids[phoneme]) + len(ids["_"])

    def _decode(self, latent: Samples, start: int, end: int) -> Samples:
        """The samples of these frames. With enough frames around them, they equal those of the whole sentence."""
        first = max(start - _CONTEXT_FRAMES, 0)
        inputs = {self._decoder.get_inputs()[0].name: latent[None, :, first : end + _CONTEXT_FRAMES]}
        if any(each.name == SPEAKER for each in self._decoder.get_inputs()):
            inputs[SPEAKER] = np.array([self._config.default_speaker_id])
        samples: Samples = self._decoder.run(None, inputs)[0].ravel()
        return samples[(start - first) * self._config.hop_length : (end - first) * self._config.hop_length]


def _session(path: Path, threads: int) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_cpu_mem_arena = False  # it would keep the memory of the longest sentence for good
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


def without_brackets(text: str) -> str:
    """Piper and espeak-ng would take [[this]] for phonemes."""
    return re.sub(r"[\[\]]", " ", text)
