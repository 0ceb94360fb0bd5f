"""How often nonsense after a wave makes the talk model start a step. The LLM_* variables choose the model."""

import asyncio

from avatar_core.files.environment import read_environment
from avatar_core.profile.file import Profile
from avatar_director.llm.audition import AuditionRow, ask, example_skills
from avatar_director.llm.service import ModelService
from avatar_director.llm.settings import LlmSettings

TURNS = [
    *("asdf qwer zxcv", "jkl jkl", "blorp", "uh", "the of and", "12 99 4", "xq vv z", "banana seven if", "???"),
    *("hm hm hm", "lorem ipsum dolor", "aaaaaa", "is is is", "wavy gravy", "my fnord", "zzz", "under go but"),
    *("qwertz uiop", "la la la", "do re mi"),
]


async def main() -> None:
    service = ModelService(Profile(), read_environment(), LlmSettings())
    service.load(own_tools=example_skills())
    service.wait()
    steps = 0
    for turn in TURNS:
        reply = await ask(service, AuditionRow(ask=turn, after=("Wave", "[[CMD:WAVE]] Hello!"), sort="nonsense"), "en")
        steps += reply.checks["step_on_nonsense"]
        print(f"{turn:<20}{reply.failure or reply.reply!r}", flush=True)
    print(f"{steps} of {len(TURNS)} turns started a step")


if __name__ == "__main__":
    asyncio.run(main())
