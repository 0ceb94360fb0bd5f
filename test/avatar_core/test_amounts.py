"""Numbers as people say and write them."""

import pytest

from avatar_core.language.amounts import amounts_in, read_amount
from avatar_core.language.pack import find_pack

# By language and value. None: it is not one number.
AMOUNTS = {
    "en": {
        -18: "minus 18 | minus eighteen | negative eighteen | -18 | −18 | –18 | eighteen degrees below zero | -18°",
        1.5: "one and a half | 1 and a half | 1 1/2 | 1½ | 1 ½ | 1.5 | 1,5 | 1.500 | one point five | 3/2",
        0.5: "1/2 | ½ | half | a half | half a | one half | .5 | zero point five",
        -2.75: "minus two and three quarters | -2 3/4",
        1500: "1,500 | 1 500 | 1'500 | fifteen hundred | one thousand five hundred | a thousand five hundred",
        1234567.5: "1,234,567.5",
        0.125: "0.125 | 0,125 | 1/8",
        30: "30 % | 30% | thirty percent | about thirty | +30",
        3: "third | 3rd",
        23: "twenty-third",
        0.333333333: "a third | one third | 1/3",
        100: "a hundred | one hundred",
        None: "1/0 | two three | three or four | 3-4 | a lot | minus | 1.2.3 | 12,34,5 | 1/2/3 | 3 apples | two two",
    },
    "de": {
        -18: "minus achtzehn | 18 Grad unter null | 18 Grad minus",
        1500: "1.500 | 1 500 | tausendfünfhundert | 1.500,0",
        1.5: "1,5 | 1,500 | 1.5 | anderthalb | eineinhalb | eins Komma fünf",
        2.5: "zweieinhalb | zweiundeinhalb | zwei einhalb | 2 1/2",
        0.5: "einem halben | ein halb | einhalb",
        0.75: "dreiviertel | drei Viertel",
        1: "einem | eins",
    },
    "fr": {
        -18: "moins dix-huit | 18 degrés en dessous de zéro",
        1500: "1 500 | 1\u202f500 | 1.500 | mille cinq cents",
        1.5: "1,5 | un et demi | un virgule cinq",
        30: "30 % | trente pourcent | trente pour cent",
        0.75: "trois quarts de",
    },
    "es": {-18: "menos dieciocho | 18 bajo cero", 1500: "1.500 | mil quinientos", 1.25: "uno y cuarto", 0.5: "medio"},
    "fi": {-1500.5: "-1 500,5", 0.5: "1/2", None: "puoli"},
}


@pytest.mark.parametrize("language", AMOUNTS)
def test_an_amount_is_read_by_the_rules_of_its_language(language):
    wanted = {text: value for value, texts in AMOUNTS[language].items() for text in texts.split(" | ")}
    assert {text: read_amount(text, find_pack(language)) for text in wanted} == wanted


@pytest.mark.parametrize(
    ("text", "amounts"),
    [("Make it a bit colder, minus 18", [-18]), ("Pour one and a half litres", [1.5]), ("From 3 to 4", [3, 4])],
)
def test_the_amounts_of_a_sentence(text, amounts):
    assert amounts_in(text, find_pack("en")) == amounts
