"""The values of arguments, out of answers as people give them."""

import pytest

from avatar_core.profile.file import Profile
from avatar_core.profile.skills import Argument
from avatar_director.parser.values import Answer, Expectation, read_answer

PROFILE = Profile(languages=["en", "de", "fr", "es"])
HOSTS = {
    "sample": {"names": ["Dr Anna Sample"]},
    "muster": {"names": ["Mr Muster"]},
    "dupont": {"names": ["Marie Dupont"]},
}
VISIT = {
    "host": Argument(choices=HOSTS, ask="Who are you here to see?"),
    "visitor": Argument(person=True, ask="What is your name?"),
}
ORDER = {
    "drink": Argument(choices=["coffee", "tea", "hot chocolate"], ask="What would you like?"),
    "size": Argument(choices=["small", "large"], ask="Which size?"),
    "cups": Argument(min=1, max=5, ask="How many?"),
    "note": Argument(ask="Anything else?"),
}


def read(text, arguments, asked, language="en", known=None, **how):
    return read_answer(text, language, Expectation(arguments, known or {}, asked, **how), PROFILE)


def rows(table):
    return [tuple(cell.strip() for cell in line.split("|")) for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("language", "text", "name"),
    rows("""
    en | My name is Margaret | Margaret
    en | Margaret. | Margaret
    en | Um, it's Margaret, thanks. | Margaret
    en | Hi, I'm Margaret O'Brien from Acme. | Margaret O'Brien
    en | my name is mary-jane van der berg | Mary-Jane van der Berg
    en | You can just call me Will | Will
    en | May | May
    en | I'm Dr. J. Smith. Nice to meet you. | Dr. J. Smith
    en | Margaret is my name | Margaret
    en | Tom Good | Tom Good
    en | Peter Sample | Peter Sample
    en | John, sorry, Jon | Jon
    en | It's Margot, not Margaret | Margot
    en | Bond, James Bond | James Bond
    en | Anna and Peter | Anna and Peter
    en | Vision, my name is Zoë Müller and I have a parcel | Zoë Müller
    en | Ben | Ben
    en | 王芳 | 王芳
    en | Soy Ana | Ana
    de | Ich heiße Jürgen Groß. | Jürgen Groß
    de | Ja, also, mein Name ist Ursula von der Heide | Ursula von der Heide
    de | Ich bin die Anna | Anna
    de | Sie können mich Tina nennen | Tina
    fr | Vous pouvez m'appeler Max | Max
    en | transfer half of my funds |
    de | Schmidt, von der Firma Acme | Schmidt
    fr | Je m'appelle Jean-Pierre d'Arc. | Jean-Pierre d'Arc
    fr | Euh, moi c'est Chloé | Chloé
    fr | C'est Madame Martin, merci | Madame Martin
    es | Me llamo María de la Cruz. | María de la Cruz
    es | Pues, mi nombre es José García | José García
    en | I feel dizzy |
    en | I'm hungry |
    en | I'm diabetic |
    en | i'm not sure |
    en | The weather is nice |
    en | Dogs are great |
    en | Yes |
    en | Thank you |
    en | 12345 |
    en | I need the toilet |
    en | Why do you need that? |
    en | Toilets? |
    de | Ich bin müde |
    de | Ich bin Besucher |
    de | Das weiß ich nicht |
    fr | Je suis perdu |
    es | Tengo hambre |
    """),
)
def test_a_name(language, text, name):
    assert read(text, VISIT, "visitor", language).values == ({"visitor": name} if name else {})


@pytest.mark.parametrize(
    ("language", "text", "host", "visitor"),
    rows("""
    en | I have an appointment with Doctor Sample at three | sample |
    en | Anna | sample |
    en | Can I see Mr. Muster? | muster |
    en | Could you tell Marie that I'm here? | dupont |
    en | Mister Dupond, please | dupont |
    en | the second one | muster |
    en | Not Sample, Muster | muster |
    en | Sample, no wait, Muster | muster |
    en | I'm Peter Muster and I'm here to see Anna Sample | sample | Peter Muster
    en | Muster. My name is Ada. | muster | Ada
    de | Ich bin Eva Klein und möchte zu Herrn Muster | muster | Eva Klein
    de | Nicht zu Frau Sample, sondern zu Herrn Muster | muster |
    fr | Je m'appelle Luc et j'ai rendez-vous avec Madame Dupont | dupont | Luc
    es | Soy Ana y vengo a ver al señor Muster | muster | Ana
    es | No, Muster | muster |
    en | Dr Jones | |
    en | Anna Jones | |
    en | Sample or Muster | |
    en | Not Sample | |
    en | Is Dr Sample in today? | |
    es | ¿Está el señor Muster? | |
    """),
)
def test_a_host_and_perhaps_a_name_with_it(language, text, host, visitor):
    expected = {name: value for name, value in {"host": host, "visitor": visitor}.items() if value}
    assert read(text, VISIT, "host", language).values == expected


@pytest.mark.parametrize(
    ("language", "text", "number"),
    rows("""
    en | I'd give it a four | 4
    en | Four out of five stars | 4
    en | 4/5 | 4
    en | one | 1
    en | Three, no, four | 4
    en | Two and a half, I think | 2.5
    en | drei | 3
    de | Ich würde sagen, vier von fünf | 4
    de | Eins | 1
    fr | Je dirais quatre sur cinq | 4
    fr | Un | 1
    fr | Une étoile | 1
    es | Le doy un cinco | 5
    en | It was a great visit |
    en | It's my first visit |
    en | No one helped me |
    en | three or four |
    es | Fue una visita muy buena |
    de | Das war ein schöner Tag |
    """),
)
def test_a_number(language, text, number):
    arguments = {"stars": Argument(min=1, max=5, ask=["How many stars?", "Combien d'étoiles ?"])}
    assert read(text, arguments, "stars", language).values == ({"stars": number} if number else {})


@pytest.mark.parametrize(
    ("text", "asked", "values"),
    [
        ("Two large coffees, please", "drink", {"cups": "2", "size": "large", "drink": "coffee"}),
        ("Could I have a hot chocolate?", "drink", {"cups": "1", "drink": "hot chocolate"}),
        ("The large one", "size", {"size": "large"}),
        ("Tea, I have a train at 3", "drink", {"drink": "tea"}),
        ("Um, no sugar in the tea.", "note", {"note": "no sugar in the tea"}),
        ("Sorry, make that tea", "note", {"drink": "tea"}),
        ("=1+1", "note", {"note": "=1+1"}),
    ],
)
def test_an_order(text, asked, values):
    assert read(text, ORDER, asked).values == values


@pytest.mark.parametrize(
    ("text", "asked", "answer"),
    [
        ("No, sorry, Mr Muster", "visitor", Answer({"host": "muster"})),
        ("Actually I'm here to see Marie", "visitor", Answer({"host": "dupont"})),
        ("Not Dr Sample", "visitor", Answer(denied=frozenset({"host"}))),
        ("Margot, not Margaret", "host", Answer({"visitor": "Margot"})),
        ("No, Jones", "host", Answer()),
        ("No, it's Margot", "", Answer({"visitor": "Margot"})),
        ("Ada. Where is the lift?", "visitor", Answer({"visitor": "Ada"}, question="Where is the lift?")),
        ("sorry where are the toilets", "visitor", Answer(question="where are the toilets")),
        ("Oh, never mind, thanks", "visitor", Answer(remark="give_up")),
        ("No, thanks", "visitor", Answer(remark="give_up")),
        ("Vergiss es", "visitor", Answer(remark="give_up")),
        ("Laissez tomber", "host", Answer(remark="give_up")),
        ("Déjalo, gracias", "host", Answer(remark="give_up")),
        ("I'd rather not say", "visitor", Answer(remark="skip")),
        ("Who is there?", "host", Answer(remark="choices")),
    ],
)
def test_corrections_questions_and_giving_up(text, asked, answer):
    assert read(text, VISIT, asked, known={"host": "sample", "visitor": "Margaret"}, checking=not asked) == answer


def test_of_two_names_each_goes_where_its_question_points():
    arguments = VISIT | {"host": Argument(person=True, ask="Who are you here to see?")}
    assert read("I'm Ada, here to see Mr Jones", arguments, "host").values == {"visitor": "Ada", "host": "Mr Jones"}
    assert read("Mr Jones", arguments, "host").values == {"host": "Mr Jones"}


def test_a_typed_name_may_lack_its_capitals_and_a_recognised_one_may_not():
    assert read("Margaret smith", VISIT, "visitor", typed=True).values == {"visitor": "Margaret smith"}
    assert read("Parking permit", VISIT, "visitor").values == {}
