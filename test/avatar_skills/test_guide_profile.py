"""The shipped guide's places. test/avatar_knowledge/test_live.py lets it lead the way."""

import pytest

from avatar_core.profile.file import load_profile
from avatar_skills.matching import SkillMatcher


@pytest.fixture(scope="module")
def matcher():
    return SkillMatcher(load_profile("guide"))


@pytest.mark.parametrize(
    ("text", "language", "place"),
    [
        ("I'd love to see some old bones", "en", "dinosaurs"),
        ("I want to see the dinosaurs, can you lead me there?", "en", "dinosaurs"),
        ("Ich suche etwas zu essen", "de", "cafe"),
        ("When did the dinosaurs die out?", "en", None),
        ("I don't want to see the dinosaurs", "en", None),
        ("Where is the café?", "en", None),
        ("Why is the sky blue?", "en", None),
    ],
)
def test_a_request_is_found_by_its_meaning_and_talk_about_a_place_is_not(matcher, text, language, place):
    match = matcher.match(text, language)
    assert (match and dict(match.arguments)["place"]) == place
