"""Which speech is meant for the robot: the listening mode, the follow-up window, the talk button and who faces it."""

import math

from avatar_core.profile.file import ListeningMode, Profile
from avatar_director.director import inputs

_BUTTON_LAPSES_S = 2.5  # a page that has been closed cannot release the button
_LOOK_LASTS_S = 1.0  # people glance away as they begin to speak
_QUIETER_DB = 6.0  # a follow-up this much below the person who was answered comes from the crowd


class Listening:
    def __init__(self, profile: Profile) -> None:
        self.mode: ListeningMode = profile.listening_mode
        self.voice_interrupts = profile.voice_interrupts
        self.wizard = profile.wizard
        self._profile = profile
        self._answer_expected = False
        self._window_until = -math.inf
        self._button_until = -math.inf
        self._faced_until = -math.inf
        self._least_db = -math.inf

    @property
    def may_interrupt(self) -> bool:
        """Whether speech that counts may cut the robot's own. A pressed button is no accident."""
        return not self.wizard and (self.voice_interrupts or self.mode == "push_to_talk")

    def attends(self, start: float, level_db: float = 0.0, *, named: bool = False) -> bool:
        """Whether speech that began at `start` counts. `named`: it begins with a wake word."""
        match self.mode:
            case "facing" if start <= self._faced_until:
                return True
            case "wake_word" | "facing":
                return named or self._answer_expected or (start <= self._window_until and level_db >= self._least_db)
            case "push_to_talk":
                return start < self._button_until
        return self.mode == "open"

    def observe(self, now: float, incoming: inputs.Input) -> None:
        match incoming:
            case inputs.Switched():
                self._switch(incoming)
            case inputs.TalkButton():
                self._button_until = now + _BUTTON_LAPSES_S if incoming.held else min(now, self._button_until)
            case inputs.PeopleSeen():
                is_faced = any(person.faces_from_within(self._profile.camera.near_m) for person in incoming.people)
                self._faced_until = math.inf if is_faced else min(now + _LOOK_LASTS_S, self._faced_until)
            case inputs.ProfileChosen() | inputs.ProfileEdited():
                self._adopt(incoming.profile)

    def expect_answer(self, expected: bool) -> None:
        """While a program waits for the answer to its question, no wake word is needed."""
        self._answer_expected = expected

    def note_speaker(self, level_db: float) -> None:
        self._least_db = level_db - _QUIETER_DB

    def open_follow_up_window(self, now: float) -> None:
        self._window_until = now + self._profile.follow_up_s

    def close_follow_up_window(self) -> None:
        self._window_until = -math.inf
        self._least_db = -math.inf

    def _switch(self, incoming: inputs.Switched) -> None:
        if incoming.listening_mode:
            self.mode = incoming.listening_mode
            self._window_until = -math.inf
        if incoming.voice_interrupts is not None:
            self.voice_interrupts = incoming.voice_interrupts
        if incoming.wizard is not None:
            self.wizard = incoming.wizard

    def _adopt(self, profile: Profile) -> None:
        """Changes only what the two profiles differ in, so that it does not undo what an operator has set."""
        differs = [name for name in vars(inputs.Switched()) if getattr(profile, name) != getattr(self._profile, name)]
        self._switch(inputs.Switched(**{name: getattr(profile, name) for name in differs}))
        self._profile = profile
