"""Money, measures, phone numbers, ordinals, Roman numerals and plain numbers."""

import re

from babel.units import UnknownUnitError, format_unit

from avatar_core.errors import UserError
from avatar_speech.speaker.aloud.finding import DASH, END, START, Finder, any_of, before, next_word
from avatar_speech.speaker.aloud.numbers import NumberSpeller, ends_with
from avatar_speech.speaker.aloud.rules import AloudRules

# Symbols that all languages share, and CLDR's names for them.
_UNITS = {
    "mm": "length-millimeter", "cm": "length-centimeter", "m": "length-meter", "km": "length-kilometer",
    "cm²": "area-square-centimeter", "m²": "area-square-meter", "km²": "area-square-kilometer", "ha": "area-hectare",
    "m³": "volume-cubic-meter", "ml": "volume-milliliter", "cl": "volume-centiliter", "l": "volume-liter",
    "mg": "mass-milligram", "g": "mass-gram", "kg": "mass-kilogram", "t": "mass-tonne",
    "ms": "duration-millisecond", "s": "duration-second", "min": "duration-minute", "h": "duration-hour",
    "km/h": "speed-kilometer-per-hour", "m/s": "speed-meter-per-second", "%": "concentr-percent",
    "°C": "temperature-celsius", "° C": "temperature-celsius", "°F": "temperature-fahrenheit", "°": "angle-degree",
    "℃": "temperature-celsius", "℉": "temperature-fahrenheit", "‰": "concentr-permille",
    "V": "electric-volt", "W": "power-watt", "kW": "power-kilowatt", "MW": "power-megawatt",
    "kWh": "energy-kilowatt-hour", "kcal": "energy-kilocalorie", "Hz": "frequency-hertz", "kHz": "frequency-kilohertz",
    "MHz": "frequency-megahertz", "GHz": "frequency-gigahertz", "hPa": "pressure-hectopascal",
    "kB": "digital-kilobyte", "MB": "digital-megabyte", "GB": "digital-gigabyte", "TB": "digital-terabyte",
}  # fmt: skip
_ROMAN = r"(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50}
_PHONE = (
    r"\+\d[\d ()/.-]{5,20}\d|(?:1[- ])?(?:\(\d{3}\) ?|\d{3}[-.])\d{3}[-.]\d{4}|(?!\d\d0-\d\d00)\d{3}-\d{4}"
    r"|\(?0\d{1,4}\)?(?: ?/ ?\d)?(?:(?: ?[/-] ?|[ .])\d{2,8}){1,5}"
)
_FEWEST_PHONE_DIGITS = 7


class AmountReader:
    def __init__(self, rules: AloudRules, numbers: NumberSpeller) -> None:
        self._rules = rules
        self._numbers = numbers
        self._units = _UNITS | rules.units
        self._currencies = {sign: currency for currency in rules.currencies for sign in currency.signs}

    def finders(self) -> list[Finder]:
        rules, number = self._rules, self._numbers.pattern
        sign, scale = f"(?P<sign>{any_of(self._currencies)})", rf"(?:\s?(?P<scale>{any_of(rules.scales)})(?![^\W\d]))?"
        amount = rf"(?P<amount>{number})(?:[.,][-–]{{1,2}})?"
        return [
            (rf"(?<![\w+.,-])(?:{_PHONE}){END}", self._phone),
            (rf"{START}\d{{2,}}(?:[ /-]\d{{2,}})*{END}", self._announced_phone),
            (rf"{START}(?:(?P<first>{number}){DASH})?{amount}{scale}\s?{sign}(?!\w)", self._money),
            (rf"(?<![\w$€£]){sign}\s?[-−–]{amount}{scale}{END}", self._debt),
            (rf"(?<!\w){sign}\s?(?:(?P<first>{number}){DASH}(?P=sign)?)?{amount}{scale}{END}", self._money),
            (rf"{START}(?P<amount>{number})\s?(?P<unit>{any_of(self._units)})(?![\w'’²³]|-\w)", self._measure),
            (rf"{START}(?P<amount>{number})\s(?P<scale>{any_of(rules.scales)})(?!\w)", self._scaled),
            (
                rf"(?<![\w/.,])(?:(?P<whole>\d{{1,3}})\s??)??(?P<part>{any_of(rules.fractions)})(?![\w/])",
                self._fraction,
            ),
            (rf"{START}(?P<n>\d{{1,6}})(?P<ending>{any_of(rules.ordinal_endings)})(?!\w)", self._ordinal),
            (
                rf"\b(?P<roman>[IVX]{{2,7}}|[IVX](?=er|re|ᵉ))(?P<ending>{any_of(rules.ordinal_endings)})(?!\w)",
                self._ordinal,
            ),
            (rf"{START}(?P<n>\d{{1,3}})\.(?!\d)", self._dotted_ordinal),
            (rf"\b(?P<roman>[IVX]{{1,6}})\.(?=\s(?:{rules.after_ordinals})\b)", self._dotted_ordinal),
            (rf"(?<![^\s(])\.(?P<decimals>\d+){END}", self._decimals),
            (rf"(?<=\w\s)(?P<roman>{_ROMAN})(?![\w'’]|-\w)(?P<dot>\.)?", self._roman),
            (rf"{START}\d{{1,3}}(?:\.\d{{1,2}}){{2,3}}{END}", self._version),
        ]

    def plain_numbers(self) -> Finder:
        return self._numbers.pattern, self._plain

    def _phone(self, match: re.Match[str]) -> str | None:
        return self._dialled(match[0]) if len(re.findall(r"\d", match[0])) >= _FEWEST_PHONE_DIGITS else None

    def _announced_phone(self, match: re.Match[str]) -> str | None:
        is_announced = ends_with(self._rules.before_phone_numbers, before(match))
        return self._dialled(match[0]) if is_announced and len(match[0]) > 2 and not self._noun(match) else None

    def _dialled(self, written: str) -> str:
        numbers = self._numbers
        groups = [
            numbers.amount(group) if self._rules.phone_in_pairs and len(group) == 2 else numbers.digits(group)
            for group in re.findall(r"\d+", written)
        ]
        return f"{numbers.word('plus')} " * written.startswith("+") + ", ".join(groups)

    def _debt(self, match: re.Match[str]) -> str | None:
        """As in "$-4.50". In "5 €-10 €", the dash is a range."""
        return (
            None if before(match).rstrip()[-1:].isdecimal() else f"{self._numbers.word('minus')} {self._money(match)}"
        )

    def _money(self, match: re.Match[str]) -> str:
        rules, numbers, currency = self._rules, self._numbers, self._currencies[match["sign"]]
        first = ""
        if match.groupdict().get("first"):
            has_cents = len(numbers.parts(match["first"])[1]) == 2 and not match["scale"]
            low = self._price(match["first"], match["sign"]) if has_cents else numbers.amount(match["first"])
            first = f"{low} {numbers.word('to')} "
        if not match["scale"]:
            return first + self._price(match["amount"], match["sign"])
        amount, scale = self._with_scale(match)
        return first + numbers.fill(rules.scaled_money, amount=amount, scale=scale, name=currency.other)

    def _price(self, written: str, sign: str) -> str:
        numbers, currency = self._numbers, self._currencies[sign]
        if sign[-1] in "$£" and re.fullmatch(
            r"[1-9]\d{0,2},\d{3}", written
        ):  # in every language, $1,500 is no fraction
            written = written.replace(",", "")
        whole, decimals = numbers.parts(written)
        if len(decimals) > 2 or (decimals.strip("0") and not currency.cents):
            return f"{numbers.amount(written)} {currency.other}"
        whole, cents = whole.lstrip("0") or "0", int(decimals.ljust(2, "0"))
        name = currency.one if whole == "1" else currency.other
        cent_name = currency.cent if cents == 1 else currency.cents
        said = f"{numbers.amount(_grouped(whole), name)} {name}"
        if not cents:
            return said
        if whole == "0":
            return f"{numbers.amount(str(cents), cent_name)} {cent_name}"
        return numbers.fill(self._rules.money, whole=said, cents=cents, cent_name=cent_name)

    def _with_scale(self, match: re.Match[str]) -> tuple[str, str]:
        one, _, other = self._rules.scales[match["scale"]].partition("|")
        scale = (one if match["amount"] == "1" else other or one).strip()
        return self._numbers.amount(match["amount"], scale), scale

    def _scaled(self, match: re.Match[str]) -> str:
        return " ".join(self._with_scale(match))

    def _measure(self, match: re.Match[str]) -> str:
        whole, decimals = self._numbers.parts(match["amount"])
        value = float(f"{whole[-6:]}.{decimals[:3]}") if decimals else int(whole[-6:])  # enough to choose the plural
        try:
            written = format_unit(value, self._units[match["unit"]], locale=self._numbers.locale)
        except UnknownUnitError as error:
            raise UserError(f'CLDR has no unit "{self._units[match["unit"]]}".') from error
        name = re.sub(r"\d(?:[\d.,\s]*\d)?", "", written).replace("\u00a0", " ").strip()
        return f"{self._numbers.amount(match['amount'], name)} {name}" + _final_dot(match)

    def _fraction(self, match: re.Match[str]) -> str | None:
        part = self._rules.fractions[match["part"]]
        if not match["whole"]:
            return part
        if match["part"][0].isdecimal() and match.end("whole") == match.start("part"):
            return None  # 11/2
        return f"{self._numbers.amount(match['whole'])} {self._numbers.word('and')} {part}"

    def _ordinal(self, match: re.Match[str]) -> str:
        return self._numbers.spell(_value(match), self._rules.ordinal_endings[match["ending"]])

    def _dotted_ordinal(self, match: re.Match[str]) -> str | None:
        """German writes "im 2. Stock", and also ends a sentence with "Es sind 2."."""
        if not self._rules.ordinal_dot:
            return None
        word = next_word(match)
        form = self._numbers.ordinal_form(before(match))
        opens = not before(match).strip() or before(match).rstrip()[-1] in ",:("
        if not (form or word[:1].islower() or (word and opens) or re.fullmatch(self._rules.after_ordinals, word)):
            return None
        is_feminine = re.fullmatch(self._rules.feminine, word)
        form = form or ("ordinal" if is_feminine else self._rules.numbers.ordinal)
        return self._numbers.spell(_value(match), form) + _final_dot(match)

    def _roman(self, match: re.Match[str]) -> str | None:
        romans, number = self._rules.romans, _roman_value(match["roman"])
        name = re.search(r"(\w+)\s$", before(match)[-40:])
        if not (name and match["roman"]):
            return None
        dot = match["dot"] or ""
        earlier = re.sub(r"(?:\b[^\Wa-zß-ÿ]\w+\s){0,2}\w+\s$", "", before(match)[-80:])  # less "König Ludwig"
        changed = next((its for words, its in romans.after.items() if ends_with(words, earlier)), None)
        for at, (names, table) in enumerate(((romans.kings, romans.king), (romans.queens, romans.queen))):
            if re.fullmatch(names, name[1]):
                said = self._numbers.pick({"other": changed[at]} if changed else table, number)
                article, _, numeral = said.rpartition(" ")
                said = f"{article} {numeral.capitalize()}".strip()
                return said + (_final_dot(match) if self._rules.ordinal_dot else dot)
        could_be_numeral = name[1][0].isupper() and not name[1].isupper() and re.fullmatch("[IVX]{2,}", match["roman"])
        if could_be_numeral or re.fullmatch(romans.numbered, name[1]):
            return self._numbers.spell(number).capitalize() + dot
        return None

    def _decimals(self, match: re.Match[str]) -> str:
        return self._numbers.amount(f"0{match[0]}")

    def _version(self, match: re.Match[str]) -> str:
        return f" {self._numbers.word('dot')} ".join(map(self._numbers.amount, match[0].split(".")))

    def _plain(self, match: re.Match[str]) -> str:
        is_label = ends_with(self._rules.labels, before(match)) or before(match)[-1:].isalpha()  # "Gleis 1 Nord"
        return self._numbers.amount(match[0], "" if is_label else self._noun(match))

    def _noun(self, match: re.Match[str]) -> str:
        word = next_word(match)
        return word if re.fullmatch(self._rules.nouns, word) else ""


def _grouped(whole: str) -> str:
    """So that a long price is not taken for a code."""
    return re.sub(r"(?<=\d)(?=(?:\d{3})+$)", "\u00a0", whole) if len(whole) < 20 else whole


def _final_dot(match: re.Match[str]) -> str:
    """The dot of a short form also ends the text."""
    return "." * (match[0].endswith(".") and match.end() == len(match.string))


def _value(match: re.Match[str]) -> int:
    return int(match["n"]) if "n" in match.re.groupindex else _roman_value(match["roman"])


def _roman_value(numeral: str) -> int:
    values = [_ROMAN_VALUES[letter] for letter in numeral]
    return sum(
        -value if value < following else value for value, following in zip(values, [*values[1:], 0], strict=True)
    )
