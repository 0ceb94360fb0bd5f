from support.remembered_person import FIRST, play
from support.voices import spoken


def test_a_voice_is_remembered_across_a_restart_for_that_person_alone_and_forgotten_without_a_trace(live):
    play(live, lambda person, text: spoken(text, engine="piper" if person == FIRST else "espeak"))
