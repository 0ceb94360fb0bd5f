"""Numbers in words, from CLDR's rules, in the form that the words around them ask for."""

import re
from collections.abc import Mapping

from babel import Locale, UnknownLocaleError
from unicode_rbnf import RbnfEngine

from avatar_core.errors import UserError
from avatar_speech.speaker.aloud.rules import AloudRules

_FIELD = re.compile(r"\{(\w+)(?::([\w-]+))?\}")
_MOST_DIGITS = 12  # a longer number is read digit by digit
_MOST_DIGITS_UNGROUPED = 7
_CONTEXT_CHARACTERS = 40


class NumberSpeller:
    def __init__(self, rules: AloudRules, language: str) -> None:
        self._rules = rules
        try:
            self.locale = Locale.parse(rules.locale or language)
            self._engine = RbnfEngine.for_language(self.locale.language)
        except (UnknownLocaleError, ValueError) as error:
            raise UserError(f'CLDR cannot spell the numbers of "{rules.locale or language}".') from error
        decimal_comma = self.locale.number_symbols["latn"]["decimal"] == ","
        groups = r"[. \u00a0\u202f']" if decimal_comma else r"[,\u00a0\u202f]"
        point = "[.,]" if decimal_comma else r"\."
        # Another country's separators are taken where they can mean nothing else: 1,500.50, 1,500,000 and 4,50.
        group, other = (",", r"\.") if decimal_comma else (r"\.", ",")
        millions = rf"(?:{group}\d{{3}}){{2,{2 + decimal_comma}}}(?!\d|{group}\d)"
        foreign = rf"[1-9]\d{{0,2}}(?:{millions}|{group}\d{{3}}(?={other}\d\d?(?!\d)))"
        comma = r"(?<!,\d)(?<!,\d\d),(?=\d\d(?!,?\d)|\d ?[%€°])"
        own = rf"[1-9]\d{{0,2}}(?:{groups}\d{{3}}(?!\d))+"
        self._amount = re.compile(rf"({foreign}|{own}|\d+)(?:(?:{point}|{comma})(\d+))?")
        self.pattern = re.sub(r"\((?!\?)", "(?:", self._amount.pattern)  # any number, to be used inside other patterns

    def spell(self, number: int, form: str = "") -> str:
        name = f"spellout-{form or self._rules.numbers.alone}"
        if name not in self._engine.rulesets:
            known = [each.removeprefix("spellout-") for each in self._engine.rulesets if each.startswith("spellout-")]
            raise UserError(f'"{form}" is no form of a number in this language. The forms: {", ".join(known)}.')
        return str(self._engine.format_number(number, ruleset_names=[name]).text)

    def digits(self, written: str) -> str:
        return " ".join(self.spell(int(digit)) for digit in written if digit.isdecimal())

    def parts(self, written: str) -> tuple[str, str]:
        """The digits before and after the decimal point of a number that fits `pattern`."""
        whole, decimals = self._amount.fullmatch(written).groups("")  # type: ignore[union-attr]
        return re.sub(r"\D", "", whole), decimals

    def amount(self, written: str, noun: str = "") -> str:
        """A number that fits `pattern`. The noun that it counts decides between "ein", "eine" and "eins"."""
        whole, decimals = self.parts(written)
        is_code = (whole[0] == "0" and len(whole) > 1) or (written == whole and len(whole) > _MOST_DIGITS_UNGROUPED)
        if is_code or len(whole) > _MOST_DIGITS:
            said = self.digits(whole)
        else:
            said = self.spell(int(whole), "" if decimals else self._form_before(noun))
        if not decimals:
            return said
        as_number = self._rules.decimals_as_number and len(decimals) <= 2 and decimals[0] != "0"
        return f"{said} {self.word('point')} {self.spell(int(decimals)) if as_number else self.digits(decimals)}"

    def ordinal_form(self, before: str) -> str | None:
        """The form that the words before an ordinal ask for, as "am" asks for "dritten"."""
        for pattern, form in self._rules.ordinal_after.items():
            if ends_with(pattern, before):
                return form
        return None

    def word(self, name: str) -> str:
        return self._rules.words.get(name, "")  # type: ignore[call-overload]

    def fill(self, template: str, before: str = "", **fields: int | str) -> str:
        """{n} is a field, and {n:FORM} a number in one of CLDR's forms. {n:agreeing} fits the text `before`."""

        def value(field: re.Match[str]) -> str:
            if field[1] not in fields:
                raise UserError(f'"{template}" has {field[0]}. It may have: {", ".join(fields)}.')
            given, form = fields[field[1]], field[2] or ""
            if form == "agreeing":
                form = self.ordinal_form(before) or self._rules.numbers.ordinal
            return given if isinstance(given, str) else self.spell(given, form)

        return " ".join(_FIELD.sub(value, template).split())

    def pick(self, table: Mapping[str, str], number: int, before: str = "", **fields: int | str) -> str:
        """Fills the table's template for a number, which is its {n}."""
        fitting = (
            key for key in table if key != "other" and int(key.split("-")[0]) <= number <= int(key.split("-")[-1])
        )
        return self.fill(table[next(fitting, "other")], before, n=number, **fields)

    def _form_before(self, noun: str) -> str:
        forms = self._rules.numbers
        if not noun:
            return ""
        return forms.before_feminine if re.fullmatch(self._rules.feminine, noun.split()[0]) else forms.before_noun


def ends_with(pattern: str, text: str) -> bool:
    """Whether the last words of the text fit the pattern, in any case."""
    return re.search(rf"(?<!\w)(?:{pattern})\s*$", text[-_CONTEXT_CHARACTERS:], re.IGNORECASE) is not None
