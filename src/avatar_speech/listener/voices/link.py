"""The listener node's part in remembering people: the service that enrols, and the end of a conversation."""

from typing import Any

from avatar import msg, srv
from avatar_core.errors import UserError
from avatar_core.protocol.people import NEW_SPEAKER, EnrolmentProblem
from avatar_core.ros import qos
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.slow_services import Respond, serve_slowly
from avatar_speech.listener.voices.speakers import Speakers
from avatar_speech.listener.voices.speech import SpeechSample
from avatar_speech.listener.voices.voiceprint import NotEnrolled


class SpeakersLink:
    def __init__(self, node: AvatarNode[Any], speakers: Speakers) -> None:
        self._node = node
        self._speakers = speakers
        node.create_subscription(msg.Event, "events", self._on_event, qos.RELIABLE)
        serve_slowly(node, srv.Enrol, "listener/enrol", self._on_enrol)

    def _on_event(self, event: msg.Event) -> None:
        if (event.type, event.state) == ("conversation", "ended") and event.reason != NEW_SPEAKER:
            self._speakers.end_conversation()

    def _on_enrol(self, request: Any, respond: Respond) -> None:
        parts = (id.rpartition("-") for id in request.utterances)
        numbers = [
            int(number) for instance, _, number in parts if instance == self._node.instance and number.isdecimal()
        ]
        self._node.in_background(self._enrol, request.name, self._speakers.sentences(numbers), respond)

    def _enrol(self, name: str, sentences: list[SpeechSample], respond: Respond) -> None:
        try:
            voice = self._speakers.enrol(name, sentences, keep_days=self._node.profile.keep_people_days)
        except NotEnrolled as refusal:
            respond(False, refusal.problem.value)
        except UserError as error:
            self._node.notice(str(error))
            respond(False, EnrolmentProblem.FAILED.value)
        else:
            self._node.post(self._speakers.introduce, name, voice)
            respond(True, "")
