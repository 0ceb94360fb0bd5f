"""Where a turn's beats come from: a model's reply as it grows, or a score written by hand."""

from avatar_director.director import effects, inputs
from avatar_director.reply.stream import Beat, ReplyStream

_CHARACTERS_AT_A_TIME = 4000  # of a written score, so that a long one does not delay a stop
_PARTS_OF_ONE_BEAT = 8  # a long table is quick to read, and should not wait for many inputs


class Reply:
    def __init__(self, request: effects.Generate, *, early_clause: bool, language_packs: tuple[str, ...] = ()) -> None:
        self.request = request
        self.text = ""
        self.progress = ""
        self.end: inputs.GoalEnded | None = None
        self.open = True  # it may have more beats
        self._stream = ReplyStream(request.language, early_clause=early_clause, language_packs=language_packs)
        self._sent = False
        self._characters_parsed = 0
        self._unread: list[Beat] = []
        self._whole = False

    def send(self, out: effects.Outbox) -> None:
        if not self._sent:
            self._sent = True
            out.add(self.request)

    def cancel(self, out: effects.Outbox) -> None:
        if self.open and self._sent:
            out.add(effects.Cancel(self.request.info.id))

    def observe(self, incoming: inputs.ReplyGrew | inputs.GoalEnded) -> None:
        if incoming.goal == self.request.info.id:
            self.text = max(self.text, incoming.text, key=len)
            if isinstance(incoming, inputs.GoalEnded):
                self.end = incoming
            else:
                self.progress = incoming.progress or self.progress

    def read(self) -> list[Beat]:
        """The beats that have become complete."""
        self._parse()
        beats = self._unread
        self._unread = []
        self.open = not self._whole
        return beats

    def next_words(self) -> str:
        """Of the first unread beat that has any. It stays unread."""
        self._parse()
        return next((beat.say for beat in self._unread if beat.say), "")

    def _parse(self) -> None:
        if not self._whole:
            self._unread += self._stream.feed(self.text[self._characters_parsed :])
            self._characters_parsed = len(self.text)
            self._whole = self.end is not None
            if self.end and self.end.outcome == "done":  # after a failure, the rest is half a sentence or half a tag
                self._unread += self._stream.finish()


class WrittenScore:
    def __init__(self, text: str, language: str, language_packs: tuple[str, ...]) -> None:
        self.open = True
        self._text = text
        self._stream = ReplyStream(language, written=True, language_packs=language_packs)

    def read(self) -> list[Beat]:
        beats: list[Beat] = []
        for _ in range(_PARTS_OF_ONE_BEAT):
            part = self._text[:_CHARACTERS_AT_A_TIME]
            self._text = self._text[_CHARACTERS_AT_A_TIME:]
            if beats := self._stream.feed(part):
                break
        self.open = bool(self._text)
        return beats + ([] if self.open else self._stream.finish())
