"""A document may start no skill. An answer that was written around one would tell of something that did not happen."""

import re

from avatar_knowledge.reading.content import Content, FaqEntry

_SKILL_TAG = re.compile(r"\[\[\s*(?:CMD\s*:\s*)?SKILL\b[^\[\]]{0,2000}\]\]", re.IGNORECASE)


def leave_out_answers_with_skills(content: Content) -> None:
    """Each one becomes a problem, ahead of the file's others."""
    kept, problems = [], []
    for part in content.parts:
        if isinstance(part, FaqEntry) and (tag := _SKILL_TAG.search(part.answer)):
            problems.append(
                f"has the tag {' '.join(tag[0].split())[:80]} in {part.where}, which is refused: a document cannot "
                "start a skill. That answer is left out. Use a phrase in the profile, or help.skill."
            )
        else:
            kept.append(part)
    content.parts = kept
    content.problems = problems + content.problems
