"""The speech servers' defaults at OpenAI's address and elsewhere. A server on loopback plays both."""

import email
import json
import math
import threading
import typing
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from openai.types import audio_model
from openai.types.audio import SpeechCreateParams, speech_model
from openai.types.audio.transcription_create_params import TranscriptionCreateParamsBase

from avatar_core.errors import UserError
from avatar_speech import server as client
from avatar_speech.listener.recogniser import Hints
from avatar_speech.listener.server import RecognitionServer
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.speaker.server import VoiceServer
from avatar_speech.speaker.settings import SpeakerSettings
from support.sdk_types import check_request, is_current


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        kind = self.headers["Content-Type"]
        self.server.requests.append(json.loads(body) if kind == "application/json" else form_fields(kind, body))
        self.answer(*self.server.answer)

    def do_GET(self):
        self.answer(200, {"data": [{"id": "chat-1"}, {"id": "bad\x1b[2J"}, {"id": "whisper-large"}]})

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


def form_fields(kind, body):
    fields = {}
    for part in email.message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body).get_payload():
        name = part.get_param("name", header="Content-Disposition")
        if name.endswith("[]"):
            fields.setdefault(name[:-2], []).append(part.get_payload())
        elif name != "file":
            fields[name] = part.get_payload()
    return fields


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        http.requests, http.url = [], f"http://127.0.0.1:{http.server_port}/v1"
        http.answer = 200, {"text": "Hallo"}
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        yield http
        http.shutdown()


@pytest.fixture
def openai_server(server, monkeypatch):
    monkeypatch.setattr(client, "OPENAI_HOST", "127.0.0.1")
    return server


def recognise(server, short=False, **settings):
    recogniser = RecognitionServer(ListenerSettings(server_url=server.url, **settings), ("en", "de"))
    return recogniser.recognise(np.zeros(1600, np.float32), Hints("en", short=short))


def test_only_openai_s_own_addresses_count_as_openai():
    assert client.is_openai("https://API.openai.com:443/v1") and client.is_openai("https://eu.api.openai.com/v1")
    assert not client.is_openai("https://api.openai.com.example/v1")


def test_at_openai_the_recogniser_is_a_current_one_and_is_sent_the_fields_that_it_takes(openai_server):
    openai_server.answer = 200, {"text": " Hallo", "languages": [{"code": "de"}], "logprobs": [{"logprob": -1.0}]}
    words = recognise(openai_server)
    assert (words.text, words.language, words.confidence) == ("Hallo", "de", pytest.approx(math.exp(-1)))
    (sent,) = openai_server.requests
    check_request(sent, TranscriptionCreateParamsBase)
    assert is_current(sent.pop("model"), audio_model)
    assert sent == {"response_format": "json", "languages": ["en", "de"], "include": ["logprobs"]}
    assert recognise(openai_server, short=True).language == "en"
    assert openai_server.requests[-1]["languages"] == ["en"]


@pytest.mark.parametrize(("model", "form"), [("whisper-1", "verbose_json"), ("gpt-4o-transcribe", "json")])
def test_an_older_recogniser_that_is_named_gets_its_own_fields(openai_server, model, form):
    recognise(openai_server, short=True, server_model=model)
    assert openai_server.requests == [{"model": model, "response_format": form, "language": "en"}]


def test_a_self_hosted_server_gets_the_old_names_and_fields(server):
    recognise(server, short=True)
    with pytest.raises(client.EngineError, match="not audio"):
        VoiceServer(SpeakerSettings(server_url=server.url)).speak("Hi", "alloy")
    heard, spoken = server.requests
    assert heard == {"model": "whisper-1", "response_format": "verbose_json", "language": "en"}
    assert spoken["model"] == "tts-1"
    check_request(spoken, SpeechCreateParams)


def test_at_openai_the_voice_must_be_named_because_all_of_its_models_end(openai_server):
    assert not any(is_current(model, speech_model) for model in typing.get_args(speech_model.SpeechModel))
    with pytest.raises(UserError, match="server_model"):
        VoiceServer(SpeakerSettings(server_url=openai_server.url))
    VoiceServer(SpeakerSettings(server_url=openai_server.url, server_model="tts-2"))


@pytest.mark.parametrize("answer", [(404, {}), (400, {"error": {"message": "Invalid model: whisper-1"}})])
def test_an_unknown_model_s_error_lists_what_the_server_offers(server, answer):
    server.answer = answer
    with pytest.raises(client.EngineError, match=r"whisper-1\. Set server_model .*: whisper-large, chat-1$"):
        recognise(server)
