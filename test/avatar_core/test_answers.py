"""The one yes and no, and the one set of negations."""

import pytest

from avatar_core.language.answers import count_negations, yes_or_no
from avatar_core.language.pack import find_pack

PACKS = [find_pack(code) for code in ("en", "de", "fr", "es")]


@pytest.mark.parametrize(
    ("answer", "texts"),
    [
        (True, ["Yes", "Yes, go on", "Yes please, Vision", "Okay", "Um, sure, thank you", "Go ahead", "Yes, that one"]),
        (
            True,
            ["Ja, bitte", "Ja, mach weiter", "Ja gerne, danke", "D'accord", "Oui, s'il vous plaît", "Sí, por favor"],
        ),
        (False, ["No", "No, thanks", "Yes, but not now", "Of course not", "Okay, no", "Don't do it", "Please don't"]),
        (False, ["Nein danke", "Ja, aber jetzt nicht", "Bitte nicht", "Oui, mais pas maintenant", "Sí, pero ahora no"]),
        (None, ["", "Please", "Vision", "Thanks", "Yes, tomorrow", "Yes, but wait", "Yes, maybe", "Ja, vielleicht"]),
        (None, ["No, yes", "Yes, let me think", "Yes, the other door", 'He said "yes"', "Continue the tour", "Bitte?"]),
    ],
)
def test_a_yes_is_nothing_but_a_yes(answer, texts):
    assert {text: yes_or_no(text, PACKS, ("Vision",)) for text in texts} == dict.fromkeys(texts, answer)


def test_a_pack_that_has_its_yes_only_in_knowledge_yaml_keeps_it(tmp_path):
    (tmp_path / "it").mkdir()
    (tmp_path / "it/knowledge.yaml").write_text('agreement: sì certo\ndisagreement: "no"\n')
    packs = [find_pack("it", (str(tmp_path),))]
    assert [yes_or_no(text, packs) for text in ("Sì, certo", "No", "Forse")] == [True, False, None]


@pytest.mark.parametrize(
    ("text", "language", "count"),
    [("Do not go", "en", 1), ("I can't go without it", "en", 2), ("Kein Licht", "de", 1), ("Je n'aime", "fr", 1)],
)
def test_the_negations_of_requests_and_of_skills_are_one_set(text, language, count):
    assert count_negations(text, [find_pack(language)]) == count
