"""The example museum, with the real models."""

import pytest

from avatar_core.files.paths import share_dir
from avatar_core.profile.file import Profile
from avatar_core.protocol.knowledge import CHAT, IN_PART, LookupRequest
from avatar_knowledge.base import KnowledgeBase
from avatar_knowledge.question_parts import questions_in
from avatar_knowledge.wording import Wording

MUSEUM = share_dir() / "config/profiles/museum"


def indexed(*files):
    base = KnowledgeBase(Profile(knowledge={"files": list(map(str, files))}), threads=1)
    base.library.refresh()
    return base


@pytest.fixture(scope="module")
def museum():
    return indexed(MUSEUM)


def talk(base, *texts, language=""):
    """The result of the last of some questions in one conversation."""
    previous, offered = "", ()
    for text in texts:
        result = base.look_up(LookupRequest(text, language, previous, offered))
        previous = result.question
        offered = tuple(choice.title for choice in result.answers) if result.state == "ambiguous" else ()
    return result


def answer(result):
    assert result.state == "answered", result
    return result.answers[0]


def test_the_example_is_read_whole(museum):
    assert museum.library.problems == []
    assert {"Triceratops", "Plateosaurus"} <= set(museum.library.rare_names())
    assert not {"Museum", "Monday", "Öffnungszeiten", "Erdgeschoss"} & set(museum.library.rare_names())


@pytest.mark.parametrize(
    ("question", "words", "source"),
    [
        ("what do students pay to get in", "8 €", "museum/visit.en.xlsx, sheet Admission prices, row 4"),
        ("Excuse me, where do I find the toilet?", "to the left of the stairs", "museum/faq.en.csv, line 7"),
        ("Wo finde ich denn die Toilette?", "links neben der Treppe", "museum/faq.de.csv, line 7"),
        ("Where was the Triceratops found?", "It was found in Montana", "museum/exhibits.en.md, line 7"),
        ("Was fressen die Blauwale?", "Blauwale fressen Krill", "museum/exhibits.de.md, line 19"),
    ],
)
def test_it_answers_in_the_owners_words_and_the_visitors_language(museum, question, words, source):
    found = answer(talk(museum, question))
    assert words in found.text and found.source == source


@pytest.mark.parametrize(
    "question",
    ["Is there an aquarium?", "Gibt es ein Kino?", "Who won the World Cup?", "", "?", "the", "x" * 100_000],
    ids=lambda question: question[:30],
)
def test_it_declines_what_the_documents_do_not_say(museum, question):
    assert talk(museum, question).state == "declined"


@pytest.mark.parametrize(
    "words",
    [
        "Stretch your legs a little.",
        "Prove that your wheels work.",
        "My neighbour repairs old radios in his garage.",
        "Mein Bruder lernt seit letztem Winter Geige.",
    ],
)
def test_talk_about_something_else_gets_no_entry_though_one_leads_the_others(museum, words):
    assert talk(museum, words).state == "declined"


def test_a_no_is_said_with_its_own_question(museum):
    found = answer(talk(museum, "Is the lightning room dangerous for people with a pacemaker?"))
    assert found.title == "Is the lightning room safe with a pacemaker?" and found.text.startswith("No.")
    assert answer(talk(museum, "is the lightning room safe with a pacemaker")).title == ""


def test_it_asks_back_in_the_visitors_language_though_only_one_wording_is_a_close_translation(museum):
    assert [choice.language for choice in talk(museum, "Show me around.").answers] == ["en"]


def test_a_distant_entry_that_fits_better_in_another_language_is_offered_in_the_visitors(museum):
    question = "My mother can't climb stairs, is that a problem?"
    assert talk(museum, question).state == "ambiguous"
    assert answer(talk(museum, question, "Yes")).source == "museum/faq.en.csv, line 14"


def test_a_likeness_in_another_language_alone_gives_no_answer(museum):
    assert talk(museum, "Is there a playground for children?").state != "answered"


def test_only_an_entry_with_tags_is_a_score(museum):
    assert answer(talk(museum, "Do you have a map?")).is_score
    assert not answer(talk(museum, "Where is the shop?")).is_score


@pytest.mark.parametrize(
    ("language", "texts", "words"),
    [
        ("en", ["How much is a ticket?", "And for children?"], "5 €"),
        ("en", ["How much is a ticket?", "And for children?", "What about students?"], "8 €"),
        ("en", ["Where is the café?", "When is it open?"], "11:00 to 17:00"),
        ("en", ["How much is a ticket?", "And where is the shop?"], "next to the exit"),
        ("de", ["Was kostet der Eintritt?", "Und für Kinder?"], "5 €"),
        ("de", ["Wo ist das Café?", "Wann hat es geöffnet?"], "11:00 Uhr bis 17:00"),
    ],
)
def test_a_follow_up_uses_the_question_before_it(museum, language, texts, words):
    assert words in answer(talk(museum, *texts, language=language)).text


def test_a_follow_up_that_is_not_answered_does_not_get_the_last_answer_again(museum):
    assert talk(museum, "How much is a ticket?", "And for soldiers?").state != "answered"


def test_it_asks_between_two_close_entries_and_crosses_languages(tmp_path):
    (tmp_path / "faq.csv").write_text(
        "question,answer\nWhen does the north gate close?,At five.\nWhen does the south gate close?,At six.\n"
        "Where can I park my car?,The car park is behind the house.\nCan I bring my dog?,Dogs are welcome.\n"
    )
    base = indexed(tmp_path)
    asked = talk(base, "When does the gate close?")
    assert asked.state == "ambiguous" and len(asked.answers) == 2
    assert answer(talk(base, "When does the gate close?", "The south one")).text == "At six."
    assert answer(talk(base, "When does the gate close?", "the second")).text == asked.answers[1].text
    assert answer(talk(base, "When does the gate close?", "Can I bring a dog?")).text == "Dogs are welcome."
    offered = ("When does the north gate close?",)
    assert answer(base.look_up(LookupRequest("Yes, please", "en", offered=offered))).text == "At five."
    assert base.look_up(LookupRequest("No", "en", offered=offered)).state == "declined"
    assert answer(talk(base, "Wo kann ich mein Auto parken?")).language == "en"


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Where is the shop and can I pay by card?", ["next to the exit", "credit cards"]),
        ("Where are the toilets? And is there wifi?", ["left of the stairs", "needs no password"]),
        ("Wo ist der Laden und wo sind die Toiletten?", ["Ausgang", "neben der Treppe"]),
        ("Great, and could you tell me whether I can pay by card?", ["credit cards"]),
        ("Super, danke. Wissen Sie, wo die Toiletten sind?", ["neben der Treppe"]),
    ],
)
def test_each_part_of_a_question_is_answered_whatever_its_padding(museum, question, words):
    result = talk(museum, question)
    assert (result.state, result.reason) == ("answered", "")
    assert all(its in found.text for its, found in zip(words, result.answers, strict=True))


def test_a_part_with_no_answer_is_not_passed_over(museum):
    result = talk(museum, "Where is the shop and is there an aquarium?")
    assert (len(result.answers), result.reason) == (1, IN_PART)


@pytest.mark.parametrize(
    "words", ["I'm called Jo", "Do you know any jokes?", "Nice weather today, isn't it?", "I'm lonely", "Ich bin Tom."]
)
def test_chat_is_no_question_of_fact(museum, words):
    assert talk(museum, words).reason == CHAT


@pytest.mark.parametrize("words", ["Is there an aquarium?", "I have an appointment with Mr Lee", "Gibt es ein Kino?"])
def test_a_wish_for_a_fact_is_no_chat(museum, words):
    assert talk(museum, words).reason != CHAT


class VotesFor:
    """In place of the model, a reader that gives fixed probabilities to the passages that have these words."""

    is_open = True

    def __init__(self, votes):
        self._votes = votes

    def has_room_for(self, passages):
        return True

    def study(self, passages):
        pass

    def weigh(self, studied, further, question, timeout_s):
        return [sum(vote for words, vote in self._votes.items() if words in text) for text in (*studied, *further)]


def test_a_doubtful_reader_does_not_overrule_the_search():
    base = KnowledgeBase(
        Profile(knowledge={"files": [str(MUSEUM)]}), threads=1, reader=VotesFor({"workshop for": 0.72})
    )
    base.library.refresh()
    assert talk(base, "Is there a playground for children?").state == "declined"


def test_while_the_reader_has_not_read_the_documents_a_doubtful_entry_is_only_offered(museum):
    base = KnowledgeBase(Profile(knowledge={"files": [str(MUSEUM)]}), threads=1, reader=VotesFor({}), waits=False)
    base.library.refresh()
    doubtful = "Can I buy a coffee?"
    assert (talk(museum, doubtful).state, talk(base, doubtful).state) == ("answered", "ambiguous")
    assert "left of the stairs" in answer(talk(base, "Where do I find the toilets?")).text


def test_the_name_that_the_entries_repeat_does_not_decide_between_them(tmp_path):
    (tmp_path / "faq.csv").write_text(
        "question,answer\nIs there a sauna at Rose Garden Inn?,Rose Garden Inn has no sauna.\n"
        "Is there a gym at Rose Garden Inn?,Rose Garden Inn has a gym.\nDo you have a garden?,We have a small one.\n"
        "Can I smoke at Rose Garden Inn?,Rose Garden Inn forbids smoking.\nCan I bring my dog?,Pets are welcome.\n"
        "Is there a bar at Rose Garden Inn?,It has none.\nWhere is Rose Garden Inn?,Rose Garden Inn is in Mill Lane.\n"
    )
    base = indexed(tmp_path)
    assert answer(talk(base, "Can my dog come to the rose garden inn?")).text == "Pets are welcome."
    assert talk(base, "Is there a lift at Rose Garden Inn?").state == "declined"
    assert "Mill Lane" in answer(talk(base, "Where is the Rose Garden Inn?")).text
    without_name = base.library.index.without_name
    assert without_name("Does the Rose have a rose or a garden?", "en") == "Does it have a rose or a garden?"


def test_an_entry_is_no_answer_to_a_question_about_its_contrast(tmp_path):
    (tmp_path / "faq.csv").write_text(
        "question,answer\nWhen is check-in?,At three.\nWhen is breakfast?,Breakfast is at eight and dinner at six.\n"
    )
    base = indexed(tmp_path)
    assert talk(base, "When is checkout?").state == talk(base, "When is lunch?").state == "declined"
    assert answer(talk(base, "When can I check in?")).text == "At three."
    assert talk(base, "When is dinner?").answers[0].text.endswith("dinner at six.")


def test_the_readers_vote_for_a_foreign_passage_goes_to_its_counterpart_and_to_no_other(tmp_path):
    (tmp_path / "rules.en.md").write_text(
        "Animals are not admitted, apart from assistance dogs.\n\nItems can be left in the book drop at the door."
    )
    (tmp_path / "rules.de.md").write_text(
        "Tiere dürfen nicht mitgebracht werden, ausgenommen Assistenzhunde.\n\nTaschen gehören in die Schließfächer."
    )
    votes = {"Animals": 0.95}
    base = KnowledgeBase(Profile(knowledge={"files": [str(tmp_path)]}), threads=1, reader=VotesFor(votes))
    base.library.refresh()
    assert answer(talk(base, "Darf mein Hund mit rein?", language="de")).text.startswith("Tiere")
    votes.update({"Animals": 0, "Taschen": 0.85, "book drop": 0.1})
    assert answer(talk(base, "Where can I leave my bag?", language="en")).text.startswith("Taschen")


def test_a_wording_that_is_a_statement_is_never_said_first(tmp_path):
    (tmp_path / "faq.csv").write_text("question,answer\nI feel ill.,Please sit down.\nWhere is the exit?,Behind you.")
    found = answer(talk(indexed(tmp_path), "I feel sick"))
    assert (found.title, found.text) == ("", "Please sit down.")


@pytest.mark.parametrize(
    "text", ["Where can I find Mr. Lee?", "When and where is it?", "I am blind. Can I bring my dog?"]
)
def test_one_question_is_not_cut_in_two(text):
    assert len(questions_in(text, "en", Wording(Profile()))) == 1
