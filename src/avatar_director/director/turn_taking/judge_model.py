"""One question to the judge model, about speech that the rules are unsure of."""

from typing import Literal

from avatar_director.director import effects, inputs
from avatar_director.judge.rules import Verdict

_DISMISSALS: dict[str, Literal["backchannel", "noise", "echo"]] = {
    "backchannel": "backchannel",
    "noise": "noise",
    "echo": "echo",
    "side_talk": "noise",
}


class JudgeCall:
    def __init__(self, out: effects.Outbox, turn: str, heard: inputs.Utterance, played: str, timeout_s: float) -> None:
        self._out = out
        self._deadline = out.now + timeout_s
        self._goal = out.new_goal(turn, "voice")
        question = effects.Message("user", f'The robot is saying: "{played}"\nHeard: "{heard.text}"')
        out.add(effects.Generate(self._goal, "judge", (question,), heard.language))

    def verdict(self, incoming: inputs.GoalEnded | inputs.Tick) -> Verdict | None:
        """None while the model has time left. Whatever it does not dismiss in time interrupts."""
        if isinstance(incoming, inputs.GoalEnded) and incoming.goal == self._goal.id:
            word = incoming.text.strip(' \n.*"').lower().replace(" ", "_") if incoming.outcome == "done" else ""
            said = f"the judge model says {word[:40]}" if word else "the judge model gave no answer"
            return Verdict(_DISMISSALS.get(word, "interrupt"), said)
        if self._out.now < self._deadline:
            return None
        self.cancel()
        return Verdict("interrupt", "the judge model took too long")

    def cancel(self) -> None:
        self._out.add(effects.Cancel(self._goal.id))
