"""The entries of a table that has columns for questions and answers."""

import re
from collections.abc import Iterator

from avatar_knowledge.reading.content import MAX_ANSWER_CHARACTERS, FaqEntry, as_speech, without_tags, wordings_in
from avatar_knowledge.reading.headers import Section

_LANGUAGE_CODE = re.compile(r"([a-z]{2})(?:[-_][a-z]{2})?")


def entries_in(section: Section, headings: tuple[str, ...], problems: list[str]) -> Iterator[FaqEntry]:
    columns = section.faq
    assert columns
    used = {columns.language, *(column for questions, answer in columns.pairs for column in (*questions, answer))}
    for its_headings, line in section.whole_lines(headings, problems):
        cells = [cell.text for cell in line.cells]
        code = _LANGUAGE_CODE.fullmatch(cells[columns.language].lower()) if columns.language is not None else None
        keywords = tuple(
            without_tags(f"{name}: {as_speech(text)}" if name else as_speech(text))
            for column, (name, text) in enumerate(zip(section.names, cells, strict=True))
            if column not in used and any(map(str.isalpha, text))
        )
        for question_columns, answer_column in columns.pairs:
            questions = tuple(question for column in question_columns for question in wordings_in(cells[column]))
            answer = as_speech(cells[answer_column])
            if len(answer) > MAX_ANSWER_CHARACTERS:
                limit = f"the limit of {MAX_ANSWER_CHARACTERS:,} characters"
                problems.append(f"{line.where} has an answer that is longer than {limit}, and is left out.")
            elif questions and answer:
                yield FaqEntry(questions, answer, line.where, code[1] if code else "", its_headings, keywords)
            elif questions or answer or len(columns.pairs) == 1:
                problems.append(f"{line.where} has no {'answer' if questions else 'question'}, and is left out.")
