"""Lip-sync: the mouth's shape at a moment, from phoneme times or else from loudness."""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from avatar_core.bounded import BoundedDict
from avatar_core.files.yaml_files import read_yaml
from rig_control.face.channels import Pose, ease, mix, read_pose

# A shape is the mean over this window. It is centred, so the smoothing adds no delay.
_WINDOW_S = 0.06
_HANDOVER_S = 0.12  # between the expression's mouth and the speaking one
_SILENT = 0.04
_AUDIBLE = 0.3  # from this loudness on, a phoneme gets its full shape
_MAX_TRACKS = 16


@dataclass(frozen=True)
class VisemeTrack:
    """As MouthTrack.msg: the last entry marks the end."""

    id: str
    start: float
    times_s: Sequence[float]
    phonemes: Sequence[str]
    loudness: Sequence[float]


class Lips:
    def __init__(self) -> None:
        # For each track: when each shape begins, and the shapes.
        self._tracks: BoundedDict[str, tuple[list[float], list[Pose]]] = BoundedDict(_MAX_TRACKS)

    def follow(self, track: VisemeTrack) -> None:
        """Adds or corrects a track. One with no entries closes the mouth."""
        if not track.times_s:
            self._tracks.clear()
            return
        if not all(map(math.isfinite, (*track.times_s, *track.loudness))):
            return
        self._tracks[track.id] = [track.start + time for time in track.times_s], _shapes(track)

    def still(self, now: float) -> bool:
        return all(times[-1] + _HANDOVER_S < now for times, _ in self._tracks.values())

    def at(self, now: float) -> tuple[Pose, float]:
        """The mouth's shape, and how far speech has taken the mouth over, from 0 to 1."""
        layers, share = [], 0.0
        early, late = now - _WINDOW_S / 2, now + _WINDOW_S / 2
        for times, shapes in self._tracks.values():
            share = max(share, ease(1 + min(now - times[0], times[-1] - now) / _HANDOVER_S))
            for i in range(max(bisect_right(times, early) - 1, 0), min(bisect_right(times, late), len(times) - 1)):
                layers.append((shapes[i], (min(times[i + 1], late) - max(times[i], early)) / _WINDOW_S))
        return mix(layers), share


def _shapes(track: VisemeTrack) -> list[Pose]:
    visemes = _visemes()
    shapes: list[Pose] = []
    for i in range(len(track.times_s)):
        loudness = track.loudness[i] if i < len(track.loudness) else 1.0
        if viseme := visemes.get(_sound_at(track.phonemes, i)):
            shapes.append(mix([(viseme, ease(loudness / _AUDIBLE))]))
        else:
            shapes.append({"mouth_open": 0.75 * loudness, "teeth": 0.3} if loudness > _SILENT else {})
    return shapes


def _sound_at(phonemes: Sequence[str], index: int) -> str:
    """Piper gives time to stress and length marks too. That time belongs to the vowel that they mark."""
    phoneme = phonemes[index] if index < len(phonemes) else ""
    index += {"ˈ": 1, "ˌ": 1, "ː": -1}.get(phoneme, 0)
    return phonemes[index].lstrip("ˈˌ")[:1] if 0 <= index < len(phonemes) else ""


@cache
def _visemes() -> Mapping[str, Pose]:
    table = read_yaml(Path(__file__).with_name("visemes.yaml"))
    return {phoneme: read_pose(shape) for phonemes, shape in table.items() for phoneme in phonemes.split()}
