"""French and Spanish, on Asterisk's recorded prompts: python benchmarks/languages.py [ROOT] [--sentences N]

ROOT is where Debian's asterisk-core-sounds-fr, -fr-wav, -es and -es-wav are installed or unpacked.
"""

import argparse
import gzip
import random
import re
from pathlib import Path

from recordings import word_errors

from avatar_core.language.words import fold
from avatar_core.profile.file import Profile
from avatar_director.parser.direct import DirectParser
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.sound import SoundFile
from avatar_speech.speaker.aloud.reader import read_aloud

VOICES = {"fr": "fr_CA_f_June", "es": "es_MX_f_Allison"}
PROFILE = Profile(languages=("en", "de", "fr", "es"))


def prompts(root, language):
    listing = root / f"usr/share/doc/asterisk-core-sounds-{language}/core-sounds-{language}.txt.gz"
    for line in gzip.decompress(listing.read_bytes()).decode("utf-8-sig").splitlines():
        name, _, text = line.partition(":")
        file = root / f"usr/share/asterisk/sounds/{VOICES[language]}/{name}.wav"
        if file.is_file():
            yield file, text.strip()


def is_sentence(text):
    return (
        6 <= len(text.split()) <= 20
        and text[0].isupper()
        and text[-1] in ".?!"
        and not re.search(r"[\[(<*#]|\.\.", text)
    )


def comparable(text, language):
    """Digits become words, and accents do not count, since the transcripts leave many out."""
    return " ".join(map(fold, re.findall(r"\w+", read_aloud(text, language, PROFILE).spoken)))


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("root", type=Path, nargs="?", default=Path("/"))
    arguments.add_argument("--sentences", type=int, default=1000, help="fewer, for a quick look")
    args = arguments.parse_args()
    parser, chain = DirectParser(PROFILE), Chain(PROFILE, ListenerSettings(partial_s=0, threads=1))
    for language in VOICES:
        written = list(prompts(args.root, language))
        with_steps = [(text, *map(str, steps)) for _, text in written if (steps := parser.parse(text).steps)]
        print(f"{language}: of {len(written)} transcripts, these give a step: {with_steps}")
        sentences = [prompt for prompt in written if is_sentence(prompt[1])]
        sample = random.Random(1).sample(sentences, min(args.sentences, len(sentences)))
        errors = words = labelled = steps = 0
        for file, text in sample:
            finals = [update for update in chain.run(SoundFile(file).pieces()) if update.state == "final"]
            heard, said = comparable(" ".join(update.text for update in finals), language), comparable(text, language)
            wrong = word_errors(heard, said)
            errors += wrong
            words += len(said.split())
            labelled += {update.language for update in finals} == {language}
            steps += any(parser.parse(update.text).steps for update in finals)
            if wrong:
                print(f"  {said} -> {heard}", flush=True)
        print(f"{language}: {errors / words:.1%} word errors in {len(sample)} sentences of {words} words;", end=" ")
        print(f"{labelled} got the right language, and {steps} gave a step", flush=True)


if __name__ == "__main__":
    main()
