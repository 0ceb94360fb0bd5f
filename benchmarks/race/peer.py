"""A pipecat pipeline with its defaults, behind a socket like the stage's. It runs in pipecat's own environment."""

import argparse
import asyncio
import json
import struct
import sys
import time
from pathlib import Path

import numpy as np
from aiohttp import web
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames.frames import InputAudioRawFrame, TranscriptionFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams
from pipecat.utils.time import time_now_iso8601
from pipecat.workers.runner import WorkerRunner


class Microphone(BaseInputTransport):
    async def start(self, frame):
        await super().start(frame)
        await self.set_transport_ready(frame)


class Loudspeaker(BaseOutputTransport):
    socket = None
    busy_until = 0.0

    async def start(self, frame):
        await super().start(frame)
        await self.set_transport_ready(frame)
        self.started.set()

    async def write_audio_frame(self, frame):
        """As a sound card would: it takes a block at once, and the next when that is nearly played."""
        await asyncio.sleep(self.busy_until - 0.04 - time.monotonic())
        self.busy_until = max(self.busy_until, time.monotonic()) + frame.num_frames / frame.sample_rate
        if not self.socket.closed:
            await self.socket.send_bytes(struct.pack("<dd", 0, frame.sample_rate) + frame.audio)
        return True


class OurRecogniser(SegmentedSTTService):
    wants_wav_segments = False

    def __init__(self, libraries):
        sys.path.append(libraries)
        from avatar_core.profile.file import Profile
        from avatar_speech.listener.engines import load_recogniser
        from avatar_speech.listener.settings import ListenerSettings

        super().__init__()
        self._recogniser = load_recogniser(ListenerSettings(), Profile())

    async def run_stt(self, audio):
        from avatar_speech.listener.recogniser import Hints

        samples = np.frombuffer(audio, np.int16).astype(np.float32) / 32768
        words = await asyncio.to_thread(self._recogniser.recognise, samples, Hints(self._settings.language))
        if words.text:
            yield TranscriptionFrame(words.text, "", time_now_iso8601())


def own_recogniser(model):
    from pipecat.services.whisper.stt import WhisperSTTService

    return WhisperSTTService(settings=WhisperSTTService.Settings(model=model))


async def main(args):
    params = TransportParams(audio_in_enabled=True, audio_out_enabled=True)
    microphone, loudspeaker, context = Microphone(params), Loudspeaker(params), LLMContext()
    loudspeaker.started = asyncio.Event()
    recogniser = OurRecogniser(args.same_asr) if args.same_asr else own_recogniser(args.whisper)
    prompt = json.loads(args.setup.read_text()) if args.setup else []
    model = OpenAILLMService(api_key="none", base_url=args.url, settings=OpenAILLMService.Settings(model="raced"))
    voice = PiperTTSService(download_dir=args.voice.parent, settings=PiperTTSService.Settings(voice=args.voice.stem))
    turns = LLMContextAggregatorPair(context, user_params=LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer()))
    pipeline = Pipeline([microphone, recogniser, turns.user(), model, voice, loudspeaker, turns.assistant()])

    async def call(request):
        """Each call is a new conversation, in a language that it is told."""
        loudspeaker.socket = socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        context.set_messages(list(prompt))
        recogniser._settings.language = request.query["language"]
        async for message in socket:
            if isinstance(message.data, bytes):
                await microphone.push_audio_frame(InputAudioRawFrame(message.data, 16000, 1))
        return socket

    runner = WorkerRunner()
    await runner.add_workers(PipelineWorker(pipeline, idle_timeout_secs=None))
    running = asyncio.create_task(runner.run())
    await loudspeaker.started.wait()
    app = web.Application()
    app.router.add_get("/socket", call)
    server = web.AppRunner(app)
    await server.setup()
    await web.TCPSite(server, "127.0.0.1", args.port).start()
    print("the peer is ready", flush=True)
    await running


parser = argparse.ArgumentParser()
parser.add_argument("--port", type=int)
parser.add_argument("--url")
parser.add_argument("--setup", type=Path)
parser.add_argument("--whisper")
parser.add_argument("--voice", type=Path)
parser.add_argument("--same-asr", help="use our recogniser; it finds the libraries that pipecat lacks in this folder")
asyncio.run(main(parser.parse_args()))
