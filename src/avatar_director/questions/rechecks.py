"""Which stored questions to put to the documents again, so that one leaves the unanswered once it has an answer."""

from collections.abc import Callable, Sequence

from avatar_director.questions.store import AskedQuestion, without_punctuation

_MOST_RECHECKED = 200


class Rechecks:
    """Each costs a search. So they begin only when the owner looks at the list, or teaches."""

    def __init__(self, read: Callable[[], Sequence[AskedQuestion]]) -> None:
        self._read = read
        self._is_due = True
        self._queue: list[AskedQuestion] = []

    def documents_changed(self) -> None:
        self._is_due = True

    def list_wanted(self) -> None:
        if self._is_due:
            self._is_due = False
            newest = {without_punctuation(question.text): question for question in self._read()}
            unanswered = [it for it in newest.values() if not it.answered and it not in self._queue]
            unanswered.sort(key=lambda question: question.t, reverse=True)
            self._queue = [*self._queue, *unanswered][:_MOST_RECHECKED]

    def taught(self, text: str) -> None:
        """That question comes first, also if it had an answer."""
        words = without_punctuation(text)
        self._queue[:0] = [question for question in self._read() if without_punctuation(question.text) == words][-1:]

    def take(self) -> AskedQuestion | None:
        return self._queue.pop(0) if self._queue else None
