"""What the robot keeps of its visitors' questions, and of people."""

import math
import time
from collections.abc import Iterator

from avatar_bringup.terminal.doctor.result import CheckResult
from avatar_core.files.paths import state_dir
from avatar_core.files.people import PeopleStore
from avatar_core.profile.file import Profile
from avatar_director.questions.store import QuestionStore


def kept_questions(profile: Profile, namespace: str) -> Iterator[CheckResult]:
    store = QuestionStore(state_dir(namespace))
    count = len(store.read(time.time(), since_s=math.inf))
    if profile.keep_questions_days:
        text = f"their text is kept for {profile.keep_questions_days:g} days; {store.path} holds {count}"
        yield CheckResult("questions", "ok", text)
    elif count:
        text = f"no new ones are kept, but {store.path} still holds {count}"
        yield CheckResult("questions", "warn", text, "`avatar forget` erases them.")
    else:
        yield CheckResult("questions", "ok", "none are kept")


def kept_people(profile: Profile, namespace: str) -> Iterator[CheckResult]:
    store = PeopleStore(state_dir(namespace))
    count = len(store.voices(time.time()))
    if profile.remember_people:
        text = f"each is kept until {profile.keep_people_days:g} days after they were heard; {store.path} holds {count}"
        yield CheckResult("people", "ok", text)
    elif count:
        text = f"no voice is recognised, but {store.path} still holds {count}"
        yield CheckResult("people", "warn", text, "Set `remember_people: true`, or erase them with `avatar forget`.")
