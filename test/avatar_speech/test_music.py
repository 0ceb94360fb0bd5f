"""From a request to samples, with the real yt-dlp and ffmpeg. The music site is a server on loopback."""

import io
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
import soundfile
import soxr

from avatar_core.profile.file import Profile
from avatar_speech.music import beat, cache
from avatar_speech.music.library import find_track
from avatar_speech.music.playback import RATE, TrackPlayback
from avatar_speech.music.programs import Aborted, MusicError
from avatar_speech.music.settings import MusicSettings
from avatar_speech.sound import to_pcm
from support.tracks import click_track, tone


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        site, address = self.server, urlsplit(self.path)
        if address.path == "/search":
            site.queries += parse_qs(address.query)["q"]
            return self.answer(200, json.dumps(site.hits).encode())
        if address.path == "/slow":
            site.downloading.set()
            self.rfile.read(1)  # returns when the client has gone
            return site.hung_up.set()
        flac = io.BytesIO()
        soundfile.write(flac, tone(440, 1), RATE, format="FLAC")
        self.answer(*{"/track": (200, flac.getvalue()), "/page": (200, b"<html>")}.get(address.path, (403, b"")))

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.queries, server.hits = [], [{"title": "../A Tone", "path": "/track"}]
        server.downloading, server.hung_up = threading.Event(), threading.Event()
        monkeypatch.setenv("MUSIC_SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        options = ("--plugin-dirs", str(Path(__file__).parent), "--proxy", "", "--use-extractors", "LoopbackSearch")
        server.settings = {"folder": str(tmp_path), "search": "loopbacksearch", "yt_dlp_options": options}
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def play(site, query, **settings):
    track, pieces = TrackPlayback(query, MusicSettings(**site.settings | settings)), []
    track.play(lambda samples, last: pieces.extend(samples))
    return track.title, len(pieces) / RATE


def stored():
    return [file.name for file in cache.folder().rglob("*") if file.is_file()]


def test_a_query_is_only_search_text_and_its_track_is_downloaded_once(site, tmp_path):
    query = f"--version http://127.0.0.1:{site.server_port}/track {tmp_path}/x; $(id) %(title)s"
    assert play(site, query)[1] == 1 and play(site, query.upper())[0].endswith("A Tone")
    assert site.queries == [query] and len(stored()) == 1


def test_the_folder_comes_first_and_local_only_never_searches(site, tmp_path):
    soundfile.write(tmp_path / "Shape of You.wav", tone(440, 0.5), RATE)
    assert play(site, "shape of you") == play(site, "") == ("Shape of You", 0.5)
    with pytest.raises(MusicError, match="only local music") as error:
        play(site, "yesterday", local_only=True)
    assert error.value.cause == "not_found" and not site.queries


@pytest.mark.parametrize(
    ("hits", "settings", "cause", "words"),
    [
        ([], {}, "not_found", "found nothing"),
        ([{"path": "/refused"}], {}, "forbidden", "403"),
        (
            [{"path": "/refused", "warning": "No supported JavaScript runtime could be found."}],
            {},
            "missing_runtime",
            "Deno",
        ),
        ([{"path": "/page"}], {}, "error", "cannot be played"),
        ([{"path": "/track"}], {"max_download_mb": 0.001}, "error", "max_download_mb"),
    ],
    ids=["no result", "403", "no runtime", "not audio", "too large"],
)
def test_a_failed_download_has_its_cause_and_leaves_nothing(site, hits, settings, cause, words):
    site.hits = [hit | {"title": "A Tone"} for hit in hits]
    with pytest.raises(MusicError, match=words) as error:
        play(site, "a tone", **settings)
    assert error.value.cause == cause and not stored()


@pytest.mark.parametrize("variable", ["YT_DLP_PATH", "FFMPEG_PATH"])
def test_a_missing_tool_is_named(site, monkeypatch, tmp_path, variable):
    monkeypatch.setenv(variable, str(tmp_path / "nothing"))
    with pytest.raises(MusicError, match=variable) as error:
        play(site, "a tone")
    assert error.value.cause == "missing_tool"


def test_a_stop_ends_the_download(site):
    site.hits = [{"title": "A Tone", "path": "/slow"}]
    track = TrackPlayback("a tone", MusicSettings(**site.settings))
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(track.play, print)
        assert site.downloading.wait(60)
        track.abort()
        assert isinstance(playing.exception(60), Aborted) and site.hung_up.wait(60) and not stored()


def test_the_cache_keeps_what_was_played_last_within_its_cap(site):
    store = cache.TrackCache(cap_bytes=250)
    for age, name in enumerate("cba"):
        with store.draft() as draft:
            (draft / name).write_bytes(bytes(100))
            os.utime(store.keep(name, draft / name), (0, 1000 - age))
    store.find("a")
    store.trim()
    assert sorted(stored()) == ["a", "c"]


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("shape of you by ed sheeran", "Ed Sheeran/04 - Shape of You.MP3"),
        ("Shape of you remix", "Ed Sheeran/Shape of You (Remix).mp3"),
        ("fuer elise", "Für Elise.flac"),
        ("acdc", "AC-DC/Thunderstruck.ogg"),
        ("thunderstuck", "AC-DC/Thunderstruck.ogg"),
        ("notes", None),
        ("../outside", None),
    ],
)
def test_a_track_is_found_by_the_words_of_its_name_and_folders(tmp_path, query, name):
    names = ["Ed Sheeran/04 - Shape of You.MP3", "Ed Sheeran/Shape of You (Remix).mp3", "Für Elise.flac"]
    for each in [*names, "AC-DC/Thunderstruck.ogg", "notes.txt", "../outside.mp3"]:
        (tmp_path / "music" / each).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "music" / each).touch()
    assert find_track(query, tmp_path / "music", Profile().packs) == (name and tmp_path / "music" / name)


@pytest.mark.parametrize("per_minute", [60, 87, 120, 143, 180])
def test_the_beat_that_is_found_stays_on_the_clicks_for_half_a_minute(per_minute):
    found = beat.find_beat(to_pcm(soxr.resample(click_track(per_minute, 30), RATE, beat.RATE)))
    beats, period_s = np.arange(found.first_s, 30, found.period_s), 60 / per_minute
    assert np.abs((beats - 0.23 + period_s / 2) % period_s - period_s / 2).max() < 0.03


def test_noise_has_no_beat():
    assert not beat.find_beat(to_pcm(np.random.default_rng(0).normal(0, 0.1, 20 * beat.RATE))).period_s
