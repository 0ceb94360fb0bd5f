"""The node director: messages become inputs, and effects become messages."""

import random
import uuid
from typing import Any

from std_msgs.msg import Bool, Int8

from avatar import action, msg, srv
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.profile.schedule import QUIET_TOPIC
from avatar_core.protocol.events import Event
from avatar_core.protocol.voice_steps import SPEED_STEPS_TOPIC, VOLUME_STEPS_TOPIC
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, step_from_msg, step_to_msg, to_stamp
from avatar_core.ros.liveness import Peer
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.stops import StopTopic
from avatar_director.director import effects, inputs
from avatar_director.director.decisions import Director, DirectorStatus
from avatar_director.director.dialogue.request_checks import checked_request
from avatar_director.director.ros.body_link import BodyLink
from avatar_director.director.ros.clients_link import ClientsLink
from avatar_director.director.ros.gate_link import GateLink
from avatar_director.director.ros.goals import GoalSender
from avatar_director.director.ros.greeting_marks import GreetingMarks
from avatar_director.director.ros.help_link import HelpLink
from avatar_director.director.ros.history_store import HistoryStore
from avatar_director.director.ros.journal import DirectorJournal
from avatar_director.director.ros.knowledge_link import KnowledgeLink
from avatar_director.director.ros.model_link import ModelLink
from avatar_director.director.ros.people_link import PeopleLink
from avatar_director.director.ros.profiles import Profiles
from avatar_director.director.ros.questions_link import QuestionsLink
from avatar_director.director.ros.reloading import Reloading
from avatar_director.director.ros.remembered_link import RememberedLink
from avatar_director.director.ros.run_memory import RunMemory
from avatar_director.director.ros.skills_link import SkillsLink
from avatar_director.director.ros.speech_clock import SpeechClock
from avatar_director.director.ros.stage_link import StageLink
from avatar_director.director.ros.switches import offer_switches
from avatar_director.director.settings import DirectorSettings
from avatar_director.director.start import Start
from avatar_director.parser.stops import without_stop_words

_PEER_DEADLINE_S = 3.0
_MAX_TOLD = 200  # characters of another node's text that go into an event


class DirectorNode(AvatarNode[DirectorSettings]):
    USES_PHRASES = True

    def __init__(self) -> None:
        super().__init__("director", DirectorSettings)
        self._store = HistoryStore(state_dir(self.get_namespace()))
        stored = self.attempt(self._store.load) if self.profile.keep_history else None
        seed = self.settings.seed or random.randrange(2**31)
        self._marks = GreetingMarks(self.settings.start_folder)
        start = Start(self.profile, self.settings, self.instance, seed, stored or (), self._marks.read())
        self._director = Director(start)
        self._journal = DirectorJournal(self, start)
        self._status: tuple[DirectorStatus, str] | None = None
        self._help = HelpLink(self, self._director, self._decide)
        self._speech_clock = SpeechClock(self.now())

        names = {"listener", "speaker", "llm", "motion_server", "music", "stage", *self.settings.wait_for}
        names |= {"knowledge"} if self.profile.knowledge.files else set()
        names |= {"skills"} if self.profile.skills else set()
        self._peers = {name: Peer(self, name, deadline_s=_PEER_DEADLINE_S) for name in sorted(names)}
        self._up: dict[str, str] = {}  # each live peer's instance
        self._speak = GoalSender(self, action.Speak, "speak", self._peers["speaker"], on_end=self._take)
        self._perform = GoalSender(self, action.Perform, "perform", self._peers["motion_server"], on_end=self._take)
        self._model = ModelLink(self, self._take, self._peers["llm"], self._journal)
        self._music = GoalSender(
            self, action.PlayMusic, "play_music", self._peers["music"], on_end=self._take, on_feedback=self._on_music
        )
        self._skills = SkillsLink(self, self._take, self._peers["skills"]) if self.profile.skills else None
        self._senders = [self._speak, self._perform, self._model.sender, self._music]
        self._senders += [self._skills.sender] if self._skills else []

        self._state = self.create_publisher(msg.DirectorState, "director/state", qos.LATCHED)
        self._stops = StopTopic(self, self._on_stop)
        self._intents = self.create_publisher(msg.Intent, "intent", qos.RELIABLE)
        self._prepare = self.create_publisher(msg.Speech, "speaker/prepare", qos.RELIABLE)
        self._audio = self.create_publisher(msg.AudioControl, "audio/control", qos.RELIABLE)
        self._volume_steps = self.create_publisher(Int8, VOLUME_STEPS_TOPIC, qos.LATCHED)
        self._speed_steps = self.create_publisher(Int8, SPEED_STEPS_TOPIC, qos.LATCHED)
        self._carry_out(effects.SetVoiceSteps())  # after a restart, the last visitor's wishes are gone
        self._quiet = self.create_publisher(Bool, QUIET_TOPIC, qos.LATCHED)
        self._carry_out(effects.SetQuiet(False))
        self.create_subscription(msg.Utterance, "listener/utterance", self._on_utterance, qos.RELIABLE)
        self.create_subscription(msg.Speech, "speaker/speech", self._on_speech, qos.RELIABLE)
        self._gate = GateLink(self, self._take)
        self.create_subscription(msg.RigState, "rig/state", self._on_rig, qos.LATCHED)
        self.create_subscription(msg.Event, "events", self._on_event, qos.RELIABLE)
        self.create_service(srv.Submit, "director/submit", self._on_submit)
        self._knowledge = KnowledgeLink(self, self._take, self._peers.get("knowledge"))
        self._body = BodyLink(self, self._take)
        self._questions = QuestionsLink(self, self._director, self._knowledge)
        self._people = PeopleLink(self, self._take)
        self._remembered = RememberedLink(self, self._take)
        self._stage = StageLink(self, self._take, self._peers["stage"])
        memory = RunMemory(self.settings.start_folder)
        self._profiles = Profiles(self, self._take, memory)
        self._programs = ClientsLink(self, self._take, self._profiles)
        self._reloading = Reloading(self, start, self._profiles, self._knowledge)
        for language in without_stop_words(self.profile.packs):
            self.notice(
                f'The language "{language}" has no stop words, so its own word for "stop" does not stop the robot. '
                "`avatar languages` says what it lacks."
            )
        # Last, since these two restore at once what was chosen before a restart.
        self._profiles.restore()
        offer_switches(self, self._take, memory)

    def on_heartbeat(self) -> None:
        self._speech_clock.note_running(self.now())
        up = {name: peer.instance for name, peer in self._peers.items() if peer.up}
        lost = [name for name, instance in self._up.items() if up.get(name) != instance]
        self._up = up
        for name in lost:
            self._take(inputs.NodeLost(name))
        for sender in self._senders:
            sender.check()
        awaited = self.settings.wait_for
        missing = [name for name in awaited if name not in up]
        missing += [sender.server for sender in self._senders if sender.server in awaited and not sender.ready]
        missing += ["knowledge"] if "knowledge" in awaited and not self._knowledge.ready else []
        missing += [] if self._help.ready else ["model for calls for help"]
        self._knowledge.follow(self._profiles.running)
        self.diagnose("graph", "warn" if missing else "ok", ", ".join(f"no {name}" for name in dict.fromkeys(missing)))
        if not self.ready and not missing:
            self.ready = True
            self._status = None  # so that the state is published again
            self.emit(Event("ready"))
            self._take(inputs.GraphReady())
        self._knowledge.check()
        self._body.check()
        self._stage.check()
        self._people.check()
        self._questions.check()
        self._remembered.check()
        self._programs.check()
        self._take(inputs.Tick())

    def close(self) -> None:
        self._take(inputs.Shutdown())
        self._help.close()

    # In

    def _on_utterance(self, heard: msg.Utterance) -> None:
        sent = from_stamp(heard.stamp)
        offset = self._speech_clock.sent_at(self.now()) - sent
        start, end = ((from_stamp(stamp) or sent) + offset for stamp in (heard.start, heard.end))
        told = (
            heard.recognition_s,
            heard.level_db,
            heard.ending,
            heard.unintelligible,
            heard.speaker,
            heard.new_speaker,
        )
        utterance = inputs.Utterance(heard.id, heard.state, heard.text, heard.language, start, end, *told)
        self._take(self._remembered.with_facts(utterance))

    def _on_speech(self, speech: msg.Speech) -> None:
        self._take(inputs.Speech(speech.id, speech.state, speech.text, speech.played_text))

    def _on_stop(self, stop: msg.Stop) -> None:
        told = stop.source[:_MAX_TOLD], stop.reason[:_MAX_TOLD]
        self._take(inputs.StopSeen(stop.scope, stop.turn, *told, stop.emergency))

    def _on_rig(self, rig: msg.RigState) -> None:
        self._take(inputs.RigState(rig.start_id, rig.state))

    def _on_event(self, event: msg.Event) -> None:
        if event.type in ("step", "said") and event.source != "autonomy":
            self._take(inputs.Busied())

    def _on_music(self, goal: str, feedback: Any) -> None:
        if feedback.state == "playing":
            self._take(inputs.MusicStarted(goal, from_stamp(feedback.beat_at), feedback.beat_s))

    def _on_submit(self, request: Any, response: Any) -> Any:
        steps = tuple(map(step_from_msg, request.steps))
        asked = inputs.Submitted(
            uuid.uuid4().hex[:12],
            request.kind,
            request.source,
            request.text,
            request.language,
            steps,
            request.timeout_s,
            request.answer_kind,
        )
        try:
            if not self.ready:
                raise UserError("The robot is still starting.")
            self._take(checked_request(asked, self._profiles.running, open_turns=self._director.open_turns))
            self._programs.tie(asked.turn, request.client)
            response.accepted = True
            response.turn = asked.turn
        except UserError as error:
            response.reason = str(error)
        return response

    # Out

    def _take(self, incoming: inputs.Input) -> None:
        self._help.take(incoming)

    def _decide(self, incoming: inputs.Input) -> None:
        now = self.now()
        for effect in self._journal.follow(now, incoming, lambda: self._director.handle(now, incoming)):
            self._carry_out(effect)
        status = self._director.status
        if (status, self._profiles.name) != self._status:
            self._status = status, self._profiles.name
            self._state.publish(
                msg.DirectorState(
                    stamp=to_stamp(self.now()),
                    ready=self.ready,
                    profile=self._profiles.name,
                    profiles=self._profiles.offered,
                    **vars(status),
                )
            )

    def _carry_out(self, effect: effects.Effect) -> None:
        match effect:
            case Event():
                if effect.type == "greeting":
                    self._marks.note(effect.state, self.now())
                self.emit(effect)
                self._questions.count(effect)
            case effects.Speak():
                self._speak.send(effect.info, text=effect.text, language=effect.language)
            case effects.Prepare():
                self._prepare.publish(msg.Speech(**vars(effect)))
            case effects.Perform():
                steps, beat_at = [step_to_msg(effect.step)], to_stamp(effect.beat_at)
                self._perform.send(effect.info, steps=steps, beat_at=beat_at, beat_s=effect.beat_s)
            case effects.Generate():
                self._model.ask(effect, self._profiles.switched_to)
            case effects.ReadAhead():
                self._model.read_ahead(effect, self._profiles.switched_to)
            case effects.LookUp():
                self._knowledge.look_up(effect)
            case effects.RunSkill() if self._skills:
                self._skills.run(effect)
            case effects.MatchSkill() if self._skills:
                self._skills.match(effect)
            case effects.LookAtPerson():
                self._people.look(effect)
            case effects.Show():
                self._stage.show(effect)
            case effects.PlayMusic():
                self._music.send(effect.info, query=effect.query)
            case effects.Announce(intent, text, language, source, turn):
                slots = [msg.IntentSlot(name=name, value=value) for name, value in intent.slots]
                heard = {"text": text, "language": language, "source": source, "turn": turn}
                self._intents.publish(msg.Intent(stamp=to_stamp(self.now()), name=intent.name, slots=slots, **heard))
            case effects.Cancel():
                for sender in self._senders:
                    sender.cancel(effect.goal)
            case effects.Stop():
                self._stops.send(reason="stopped on request", **vars(effect))
            case effects.LatchEmergencyStop():
                self._gate.latch()
            case effects.EndHold():
                self._gate.end_hold(effect)
            case effects.Duck():
                self._audio.publish(msg.AudioControl(action="duck" if effect.on else "unduck"))
            case effects.SetVoiceSteps():
                self._volume_steps.publish(Int8(data=effect.volume_steps))
                self._speed_steps.publish(Int8(data=effect.speed_steps))
            case effects.SetQuiet():
                self._quiet.publish(Bool(data=effect.on))
            case effects.Receipt():
                self._body.report(effect)
            case effects.Store():
                self.attempt(self._store.append, effect.messages)
            case effects.KeepQuestion():
                self._questions.keep(effect)
            case effects.Enrol() | effects.KeepFacts() | effects.ForgetPerson():
                self._remembered.carry_out(effect)
            case effects.EraseStored():
                self.attempt(self._store.erase)
