"""The director's part in remembering people. The test plays the listener and the store."""

import pytest

from avatar_core.profile.file import Profile
from avatar_core.protocol.people import NEW_SPEAKER, THE_SPEAKER
from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.people import MAX_FACTS
from avatar_director.llm.chat import PromptMessage
from avatar_director.llm.onboard.notes import NotedConversation
from support.rehearsal import Rehearsal

TEA = "I take my tea black"
SENTENCES = ("I walked to the market today.", "Then I cooked some soup.", "Later I read a long book.")


class Home(Rehearsal):
    def __init__(self, **profile):
        super().__init__({"remember_people": True} | profile, greet=False)
        self.people = {"Ada": (TEA,), "Bob": ()}
        self.problems = []  # the answers to the next requests
        self.model_says = "Very well."
        self._handled = 0

    def talk(self, text, speaker="", language="en", **keys):
        """What the robot says to it."""
        self.begin()
        self.go_on("final", text, language, speaker=speaker, facts=self.people.get(speaker, ()), **keys)
        return self.settle()

    def settle(self):
        said = []
        self.wait(0.25)
        while self._handled < len(self.log):
            effect = self.log[self._handled]
            self._handled += 1
            match effect:
                case effects.Speak():
                    said.append(effect.text)
                    self.play(self.all(effects.Speak).index(effect))
                case effects.Generate():
                    self.reply(self.model_says)
                case effects.Enrol() | effects.KeepFacts() | effects.ForgetPerson():
                    problem = self.problems.pop(0) if self.problems else ""
                    if not problem:
                        self.people[effect.name] = getattr(effect, "facts", ())
                    if not problem and isinstance(effect, effects.ForgetPerson):
                        del self.people[effect.name]
                    self.give(inputs.PersonStored(effect.id, problem))
        self.wait(2)
        return " ".join(said)

    def enrol(self, *words):
        return [self.talk(text) for text in ("Remember me.", "Yes.", "My name is Eva.", *words)][-1]

    @property
    def told(self):
        return f"{self.request.context} {self.prompt}"


def test_enrolment_tells_the_terms_and_stores_the_sentences_after_a_yes_and_a_name():
    home = Home(keep_people_days=30)
    terms = home.talk("Remember me.")
    assert all(words in terms for words in ("voiceprint", "no sound", "30 days", "recording", "Do you agree?"))
    assert home.talk("Yes.") == "What is your name?"
    assert home.talk("I'm Ava.").startswith("Thank you, Ava.")
    assert home.talk("No, it's Eva.").startswith("Thank you, Eva.")
    said = [home.talk(text, speaker="Ada") for text in SENTENCES]  # her voice is like Ada's
    assert said[-1] == "Thank you, Eva. I know your voice now."
    (enrol,) = home.all(effects.Enrol)
    assert (enrol.name, enrol.utterances) == ("Eva", ("u5", "u6", "u7"))
    assert not home.all(effects.Generate) and not any(event.speaker for event in home.events("heard"))
    assert home.talk("Who am I?", "Eva") == "By your voice, you are Eva."


@pytest.mark.parametrize(
    "words",
    [
        ("Hello, my name is Eva, please remember me.", "Yes, I agree."),
        ("I will come back tomorrow. Can you remember me?", "Yes, my name is Eva."),
    ],
)
def test_a_name_that_is_given_early_is_not_asked_for(words):
    home = Home()
    assert [home.talk(text) for text in words][-1].startswith("Thank you, Eva.")


@pytest.mark.parametrize(
    "answers", [["No."], ["Hmm, what is a voiceprint?"], ["Yes.", "Never mind."], ["Yes.", "Eva.", "Stop!"]]
)
def test_without_a_yes_or_after_giving_up_nothing_is_stored(answers):
    home = Home()
    for text in ("Remember me.", *answers, *SENTENCES):
        home.talk(text)
    assert not home.all(effects.Enrol)


@pytest.mark.parametrize(("problem", "words"), [("too_noisy", "too noisy"), ("two_people", "two people")])
def test_it_says_why_it_has_kept_nothing(problem, words):
    home = Home()
    home.problems = [problem]
    assert words in (said := home.enrol(*SENTENCES)) and "kept nothing" in said


def test_it_asks_for_more_speech_or_another_name_and_keeps_the_sentences_so_far():
    home = Home()
    home.problems = ["too_short", "name_taken"]
    assert "too short" in home.enrol(*SENTENCES)
    assert "can't use that name" in home.talk("Tomorrow I will visit my sister.")
    assert home.talk("Eva Muster.") == "Thank you, Eva Muster. I know your voice now."
    assert len(home.all(effects.Enrol)[-1].utterances) == 4


def test_a_known_voice_is_greeted_once_and_the_model_and_the_events_get_the_name():
    home = Home()
    assert home.talk("What shall I drink?", "Ada") == "Hello, Ada. Very well."
    assert "is Ada" in home.request.context and TEA in home.request.context
    assert home.talk("And what shall I eat?", "Ada") == "Very well."
    assert [event.speaker for event in home.events("heard")] == ["Ada", "Ada"]
    assert home.talk("Hello!", "Bob") == "Hello, Bob."
    assert home.talk("What shall I read?", "Ada") == "Very well."
    home.wait(200)
    assert home.talk("Who am I?", "Ada") == "Hello, Ada. By your voice, you are Ada."


@pytest.mark.parametrize(
    ("language", "keep", "fact", "ask", "forget"),
    [
        ("en", "Vision, please remember that I own cats.", "I own cats", "What do you know about me?", "Forget me."),
        ("de", "Merk dir, dass ich Katzen mag.", "dass ich Katzen mag", "Was weißt du über mich?", "Vergiss mich."),
        ("es", "Recuerda que tengo dos gatos.", "tengo dos gatos", "¿Qué sabes de mí?", "Olvídame."),
        ("fr", "Souviens-toi que j'ai deux chats.", "j'ai deux chats", "Que sais-tu de moi ?", "Oublie-moi."),
    ],
)  # fmt: skip
def test_a_fact_is_kept_read_back_and_erased_with_the_person(language, keep, fact, ask, forget):
    home = Home(languages=[language])
    home.talk(keep, "Ada", language)
    assert home.people == {"Ada": (TEA, fact), "Bob": ()}
    assert f"{TEA}. {fact}.".lower() in home.talk(ask, "Ada", language).lower()
    home.talk(forget, "Ada", language)
    assert list(home.people) == ["Bob"] and home.events("conversation", state="ended")
    assert not home.all(effects.Generate)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_longer_sentence_that_it_suggests_for_being_forgotten_works(language):
    home = Home(languages=[language])
    (line,) = Profile().pack(language).lines["unknown_forget_me"]
    home.talk(line.partition(": ")[2].partition(". ")[0], "Ada", language)
    assert list(home.people) == ["Bob"]


@pytest.mark.parametrize(("answer", "left"), [("Yes.", ["Bob"]), ("No.", ["Ada", "Bob"])])
def test_forget_me_in_a_doubtful_voice_asks_about_the_person_who_was_named(answer, left):
    home = Home()
    home.talk("Who am I?", "Ada")
    assert home.talk("Forget me.") == "Shall I forget the person whom I last called by name?"
    home.talk(answer)
    assert list(home.people) == left


def test_another_persons_yes_erases_nobody():
    home = Home()
    home.talk("Who am I?", "Ada")
    home.talk("Forget me.")
    home.talk("Yes.", new_speaker=True)
    assert "erased nothing" in home.talk("Forget me.") and list(home.people) == ["Ada", "Bob"]


def test_only_what_is_asked_for_is_kept_and_one_fact_can_be_erased():
    home = Home()
    for text in ("I have two cats.", "Remember that film with the shark?", "Do you remember that I was ill?"):
        assert home.talk(text, "Ada").endswith("Very well.")
    assert home.talk("Forget that, why is the sky blue?", "Ada") == "Very well."
    assert not home.all(effects.KeepFacts)
    assert home.talk("Forget that I take black tea.", "Ada") == f"I have erased these words: {TEA}."
    assert home.people["Ada"] == ()


def test_past_the_limits_or_after_a_failure_it_does_not_claim_to_have_done_it():
    home = Home()
    assert "too long" in home.talk(f"Remember that I like {'very ' * 50}old books.", "Bob")
    home.people["Bob"] = tuple(f"fact {number}" for number in range(MAX_FACTS))
    assert "only 20" in home.talk("Remember that I like books.", "Bob")
    home.problems = ["failed", "failed"]
    for text in ("Remember that I like books.", "Forget me."):
        assert "didn't work" in home.talk(text, "Ada")


@pytest.mark.parametrize("typed", [False, True])
def test_words_in_no_known_voice_get_nothing_of_the_last_person(typed):
    home = Home()

    def other(text):
        return home.type(text) and home.settle() if typed else home.talk(text)

    home.talk("Why is the sky blue?", "Ada")
    home.model_says = "Black tea, of course."
    home.talk("What shall I drink?", "Ada")
    texts = ("Say that again.", "Who am I?", "What do you know about me?", "Remember that I am rich.", "Forget me.")
    said = " ".join(map(other, texts))
    assert "tea" not in said and "Ada" not in said and home.people["Ada"] == (TEA,)
    other("What does the lady drink?")
    assert "tea" not in home.told and "Ada" not in home.told and "sky" in home.told


def test_when_another_person_takes_over_the_history_and_the_open_question_are_gone():
    skill = {"csv": "orders.csv", "confirm": True}
    home = Home(skills={"order": skill}, phrases=[{"hear": {"en": ["order tea"]}, "skill": "order"}])
    home.talk("Why is the sky blue?", "Ada")
    assert home.talk("Order tea.", "Ada").endswith("?")
    home.talk("Yes, please.", new_speaker=True)
    assert not home.all(effects.RunSkill) and home.prompt == [("user", "Yes, please.")]
    assert THE_SPEAKER not in home.request.context
    home.talk("And how are the roads?", new_speaker=True)
    assert len(home.events("conversation", reason=NEW_SPEAKER)) == 1 and len(home.prompt) == 3


def test_no_model_is_asked_in_a_pause_with_the_last_persons_history():
    home = Home()
    home.talk("What shall I drink?", "Ada")
    home.begin()
    home.go_on("paused", "What did she say?", speaker="Bob", new_speaker=True, ending="complete")
    home.go_on("final", "What did she say?", speaker="Bob", new_speaker=True)
    assert [len(request.messages) for request in home.all(effects.Generate)] == [1, 1]


def test_a_denied_name_is_not_used_again_in_that_conversation():
    home = Home()
    home.talk("What shall I drink?", "Ada")
    assert home.talk("I'm not hungry.", "Ada") == "Very well."
    assert home.talk("I'm not Ada.", "Ada") == "Sorry, I mistook your voice."
    assert home.talk("What shall I eat?", "Ada") == "Very well." and "Ada" not in home.told


def test_a_stop_gets_no_greeting():
    home = Home()
    assert home.talk("Stop!", "Ada") == "" and home.all(effects.Stop)


def test_nothing_of_a_known_person_reaches_the_stored_history_or_the_visitors_questions():
    home = Home(keep_history=True, keep_questions_days=7)
    home.talk("Why is the sky blue?")
    assert len(home.all(effects.Store)) == len(home.all(effects.KeepQuestion)) == 1
    for text in ("What shall I drink?", "Remember that I own two cats.", "Forget me."):
        home.talk(text, "Ada")
        assert home.all(effects.EraseStored)
    home.talk("Remember that I am rich.")
    assert len(home.all(effects.Store)) == len(home.all(effects.KeepQuestion)) == 1


def test_erasing_on_the_console_ends_the_conversation_of_a_known_person():
    home = Home()
    home.talk("What shall I drink?", "Ada")
    home.give(inputs.PeopleErased())
    assert home.events("conversation", state="ended")


def test_without_the_key_these_are_words_like_any_other():
    assert Home(remember_people=False).talk("Remember me.") == "Very well."


def test_the_on_board_model_loses_a_persons_notes_in_a_turn_that_is_not_theirs():
    conversation, first = NotedConversation(), PromptMessage("user", "What shall I drink?")
    conversation.add_notes([first], {"Today is Monday.": "", f"{THE_SPEAKER} is Ada.": ""})
    later = [first, PromptMessage("assistant", "Water."), PromptMessage("user", "Who was that?")]
    assert conversation.add_notes(later, {"Today is Monday.": ""})[0].content == f"(Today is Monday.)\n{first.content}"
