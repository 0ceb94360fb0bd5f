"""Where the voice and the recogniser come from: a folder, a stand-in, or an OpenAI-compatible server."""

import io
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import soundfile

from avatar_core.errors import UserError
from avatar_core.models.hub import HubModel
from avatar_core.profile.file import Profile
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.whisper import weights
from avatar_speech.server import EngineError
from avatar_speech.speaker import settings as speaker
from avatar_speech.speaker.voices import Voices
from support.tracks import tone
from support.voices import spoken


@pytest.fixture
def server():
    """Gives its `answer`, a status and a body, to every request."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            http.requests.append((self.path, self.headers["Authorization"], body))
            self.send_response(http.answer[0])
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(http.answer[1])

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        http.requests, http.url = [], f"http://127.0.0.1:{http.server_port}/v1"
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        yield http
        http.shutdown()


def recognised(server, **settings):
    chain = Chain(Profile(), ListenerSettings(server_url=server.url, partial_s=0, **settings))
    return [(u.text, u.language) for u in chain.run([spoken("Wie geht es dir heute?", "de")]) if u.state == "final"]


def test_a_server_replaces_the_recogniser(server):
    server.answer = 200, json.dumps({"text": " Wie geht es dir heute?", "language": "german"}).encode()
    assert recognised(server) == [("Wie geht es dir heute?", "de")]
    assert server.requests[0][0] == "/v1/audio/transcriptions" and b"RIFF" in server.requests[0][2]


@pytest.mark.parametrize(
    ("answer", "cause"), [((401, b'{"error": "bad key sesame"}'), "401"), ((200, b"{}"), "no text")]
)
def test_its_failure_names_the_cause_and_never_the_key(server, monkeypatch, answer, cause):
    monkeypatch.setenv("SPEECH_KEY", "sesame")
    server.answer = answer
    with pytest.raises(EngineError, match=cause) as error:
        recognised(server, server_key_env="SPEECH_KEY")
    assert server.requests[0][1] == "Bearer sesame" and "sesame" not in str(error.value)


def whole(voices, text, language):
    *_, sound = voices.render(text, language, "")
    return sound


def test_a_server_replaces_the_voice_and_espeak_speaks_when_it_fails(server):
    wav, notices = io.BytesIO(), []
    soundfile.write(wav, tone(440, 0.25), 24_000, format="WAV")
    voices = Voices(Profile(voices={"de": "nova"}), speaker.SpeakerSettings(server_url=server.url), notices.append)
    server.answer = 200, wav.getvalue()
    assert whole(voices, "Hallo", "de").duration_s == 0.5 and json.loads(server.requests[0][2])["voice"] == "nova"
    server.answer = 500, b"{}"
    assert whole(voices, "Hallo", "de").samples.any() and "status 500" in notices[0]


def test_espeak_stands_in_for_a_missing_voice_with_one_notice():
    notices = []
    voices = Voices(Profile(voices={"de": "de_DE-nobody-low"}), speaker.SpeakerSettings(), notices.append)
    assert all(whole(voices, text, "de").duration_s > 0.3 for text in ("Guten Tag.", "--help [[h@l'oU]]"))
    assert len(notices) == 1 and "de_DE-nobody-low is not downloaded" in notices[0]


def test_another_profile_brings_its_voice():
    voices = Voices(Profile(voices={"en": "espeak"}), speaker.SpeakerSettings(threads=1), print)
    assert not whole(voices, "Hello.", "en").phonemes
    voices.adopt(Profile())
    assert whole(voices, "Hello.", "en").phonemes


def test_a_goal_cannot_name_a_file_as_its_voice_or_an_option_as_its_language():
    voices = Voices(Profile(), speaker.SpeakerSettings(), print)
    assert "is not one of" in voices.refusal("en", __file__) and "not a code" in voices.refusal("--help", "")


def test_a_model_in_the_users_folder_needs_no_download(tmp_path, monkeypatch):
    (tmp_path / "lab/voice").mkdir(parents=True)
    (tmp_path / "lab/voice/model.onnx").touch()
    monkeypatch.setenv("AVATAR_MODELS", str(tmp_path))
    assert HubModel("lab/voice", "0" * 40, ("model.onnx",)).fetch() == tmp_path / "lab/voice"


def test_a_folder_that_holds_no_whisper_is_explained(tmp_path):
    with pytest.raises(UserError, match=r"tiny, base, small.*model\.safetensors"):
        weights.fetch(str(tmp_path))
