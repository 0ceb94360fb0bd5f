"""What is shown beside the robot."""

from collections import deque

from avatar_core.protocol.events import Event
from avatar_core.protocol.visuals import MAX_UPCOMING, VISUALS, Visual
from avatar_director.director import effects, inputs
from avatar_director.reply.show import tag_for_visual

MAX_CLIP_S = 600.0  # in case its end is never reported
LINGER_S = 45.0  # how long the last visual stays once the robot has finished


class Screen:
    def __init__(self, out: effects.Outbox) -> None:
        self.attached = False
        self._out = out
        self._shown = Visual()
        self._sent = effects.Show()
        self._shown_at = 0.0
        self._wanted_at = 0.0
        self._ended: deque[str] = deque(maxlen=MAX_UPCOMING)

    @property
    def kinds(self) -> tuple[str, ...]:
        """The visuals that a model is offered."""
        return tuple(VISUALS) if self.attached else ()

    @property
    def remark(self) -> str:
        return f"Your screen now shows {tag_for_visual(self._shown)}" if self.attached and self._shown.kind else ""

    def show(self, visual: Visual, turn: str) -> None:
        self._shown = visual
        self._shown_at = self._out.now
        self._wanted_at = self._out.now
        about = visual.title or visual.text
        self._out.add(Event("visual", turn=turn, id=visual.id, state="shown", kind=visual.kind, text=about))

    def clear(self) -> None:
        self._shown = Visual()

    def observe(self, incoming: inputs.Input) -> None:
        match incoming:
            case inputs.Audience():
                self.attached = incoming.screen
            case inputs.ClipEnded():
                self._ended.append(incoming.id)

    def is_playing(self, visual: Visual) -> bool:
        on = self.attached and visual.kind == "clip" and visual.id == self._shown.id
        return on and visual.id not in self._ended and self._out.now < self._shown_at + MAX_CLIP_S

    def send(self, upcoming: list[Visual], research: tuple[str, str], *, wanted: bool, buttons: Visual | None) -> None:
        """Tells the stage of any change. `wanted`: something goes on, or may go on, that the visual belongs to.

        The `buttons` of the open question cover it.
        """
        if wanted:
            self._wanted_at = self._out.now
        elif self._out.now >= self._wanted_at + LINGER_S:
            self.clear()
        if (state := effects.Show(buttons or self._shown, tuple(upcoming[:MAX_UPCOMING]), *research)) != self._sent:
            self._sent = state
            self._out.add(state)
