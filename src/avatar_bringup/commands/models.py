import argparse
import signal

from avatar_bringup.terminal.console import report
from avatar_core.help import models as help_models
from avatar_core.profile.file import load_profile
from avatar_director.llm import models as language_models
from avatar_knowledge import models as knowledge_models
from avatar_speech import models as speech_models
from avatar_vision import yunet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", default="default", help="the profile whose models are wanted")
    parser.add_argument("--list", action="store_true", help="download nothing")
    parser.add_argument("--no-language-model", action="store_true", help="leave it for the running robot to fetch")


def run(args: argparse.Namespace) -> int:
    profile = load_profile(args.config)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)  # so that a download removes its unfinished file
    for models in (speech_models, knowledge_models, help_models, yunet, language_models):
        is_left = args.no_language_model and models is language_models
        for model in models.prepare(profile, download=not (args.list or is_left)):
            path = str(model.path) if model.path else None
            text = f"{model.job:<16}{model.name:<39} {'here' if path else 'missing':<9}{model.note}"
            report(args, vars(model) | {"path": path}, text.rstrip())
    if not (args.list or args.no_language_model):
        language_models.read_prompt(profile)
    return 0
