"""Events as lines for people."""

from avatar_core.process.private_output import LEFT_OUT
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import KINDS, SKILL, Step


def without_words(event: Event) -> Event:
    """Only the fields that cannot hold what a person or the robot said. A notice about a turn may quote that."""
    if event.type == "notice" and not event.turn:
        return event
    step = event.step and Step(event.step.kind if event.step.kind in (*KINDS, SKILL) else "unknown step")
    is_in_documents = (event.type, event.state) == ("lookup", "answered")  # its reason is a file and a line
    reason = event.reason if is_in_documents else event.reason and LEFT_OUT
    text = event.text and LEFT_OUT
    return Event(
        event.type, state=event.state, kind=event.kind, source=event.source, step=step, text=text, reason=reason
    )


def narrate(event: Event) -> str:
    """Empty for an event that only a program cares about."""
    because = f" ({event.reason})" if event.reason else ""
    match event.type, event.state:
        case "heard", _:
            line = f"{event.speaker or 'you':<6} {event.text}"
        case "help", _:
            line = f"HELP   {event.kind}"
        case "said", "started":
            line = f"robot  {event.text}"
        case "said", "interrupted":
            line = "       (interrupted)"
        case "step", "started":
            line = f"       [{event.step}]"
        case "step", "rejected" | "cancelled":
            line = f"       [{event.step}] {event.state}{because}"
        case "stop", _ if event.source == "voice":
            line = f"stop   {event.text}{because}"
        case "skill", "started" | "done" | "cancelled":
            line = f"       [{event.kind}{f' {event.text}' if event.text else ''}] {event.state}"
        case "visual", "shown":
            line = f"       [shows {event.kind}]"
        case "visual", _:
            line = f"note   {event.reason}"
        case "research", "started":
            line = f"       [looks up {event.text}]"
        case "lookup", "answered":
            line = f"       [from {event.reason}]"
        case "lookup", "declined":
            line = "       [not in the documents]"
        case "body", _:
            line = f"body   {event.kind}"
        case "notice", _:
            line = f"note   {event.text}"
        case _:
            line = ""
    # Words from people and models must not steer the terminal.
    return "".join(character if character.isprintable() else " " for character in line)
