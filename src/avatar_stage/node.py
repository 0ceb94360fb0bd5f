"""Topics to and from the Connections, which live on the server's thread."""

import asyncio
from array import array
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from nav_msgs.msg import Odometry
from rclpy.qos import QoSProfile
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, Empty, Float32, String

from avatar import msg
from avatar_core.files.environment import read_environment
from avatar_core.files.paths import state_dir
from avatar_core.protocol.events import Event
from avatar_core.rig.file import load_rig
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, to_stamp
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.profiles import ProfileFollower
from avatar_core.ros.visuals import visual_from_msg
from avatar_stage import views
from avatar_stage.alerts import HelpAlerts
from avatar_stage.board import Board
from avatar_stage.connections import Connections
from avatar_stage.controls import Controls
from avatar_stage.health import Health
from avatar_stage.library import MediaLibrary
from avatar_stage.open_pages import WHY_STILL, OpenPages
from avatar_stage.page import Page
from avatar_stage.pictures import Pictures
from avatar_stage.places import Places
from avatar_stage.protocol import MAX_TYPED_CHARACTERS, Location, MediaReport, Request, SavePlace
from avatar_stage.saving_places import save_this_place
from avatar_stage.senses import PageSenses
from avatar_stage.server import NO_PAGE, StageServer, page_folder
from avatar_stage.settings import StageSettings
from avatar_stage.stop_presses import StopPresses
from avatar_stage.words import words_script

Stream = tuple[type, Callable[[Any], None], QoSProfile]

_MOST_AHEAD_S = 0.3


class StageNode(AvatarNode[StageSettings]):
    def __init__(self) -> None:
        super().__init__("stage", StageSettings)
        self._started = self.now()
        self._loop = asyncio.new_event_loop()
        self._connections = Connections(self)
        self._profiles = ProfileFollower(self, self._show_profile)
        self._capabilities: msg.Capabilities | None = None
        alerts_file = state_dir(self.get_namespace()) / "help_alerts.json"
        self._alerts = HelpAlerts(alerts_file, self.profile.help.skill, self.notice)
        self._show_alerts()
        self._board = self._make_board()
        self._places = Places(self.settings.nominatim_url, self.profile.languages[0])
        self._controls = Controls(self)
        self._stop_presses = StopPresses(self.emit)
        self._senses = PageSenses(self)
        self._nodes = Health(self.get_namespace())
        self._streams: dict[str, Any] = {}
        self._positions: views.Fields = {}
        self._published: dict[Any, Any] = {}
        self._state = self.create_publisher(msg.StageState, "stage/state", qos.LATCHED)
        self._preferences = self.create_publisher(msg.Preferences, "preferences", qos.LATCHED)
        self._place = self.create_publisher(msg.Place, "stage/place", qos.LATCHED)
        self._mic = self.create_publisher(msg.Audio, "browser/mic", qos.RELIABLE)
        self._clock_reports = self.create_publisher(msg.AudioClock, "browser/clock", qos.RELIABLE)
        self._talk_button = self.create_publisher(Bool, "director/push_to_talk", qos.RELIABLE)
        self.create_subscription(msg.Event, "events", self._on_event, qos.EVENTS)
        self.create_subscription(msg.Speech, "speaker/speech", self._on_speech, qos.RELIABLE)
        self.create_subscription(msg.Audio, "browser/speaker", self._on_sound, qos.RELIABLE)
        self.create_subscription(Float32, "browser/volume", self._forwarder("volume"), qos.LATCHED)
        for name in ("volume", "speed"):
            self.create_subscription(Float32, f"speaker/{name}_now", self._forwarder(f"voice_{name}"), qos.LATCHED)
        self.create_subscription(msg.AudioState, "audio/state", self._forwarder("audio"), qos.LATCHED)
        self.create_subscription(msg.DirectorState, "director/state", self._on_director, qos.LATCHED)
        self.create_subscription(msg.Screen, "screen", self._on_screen, qos.LATCHED)
        self.create_subscription(msg.MotionState, "motion/state", self._on_motion, qos.LATCHED)
        self.create_subscription(msg.Capabilities, "motion/capabilities", self._on_capabilities, qos.LATCHED)
        changed = self._forwarder("questions_changed", lambda _: {"at": self.now()})
        self.create_subscription(Empty, "director/questions_changed", changed, qos.RELIABLE)
        self.pages_changed(self._connections.pages)
        self._serve()
        self.ready = True

    def _make_board(self) -> Board:
        painter, ended = self.profile.painter, self.create_publisher(String, "stage/clip_ended", qos.RELIABLE)
        key = read_environment().get(painter.api_key_env, "") if painter.api_key_env else ""
        if painter.api_key_env and not key:
            self.notice(f"{painter.api_key_env} is not set, so the painter is asked without a key.")
        if (folder := self.profile.media.folders[0]) and not folder.is_dir():
            self.notice(f"The profile's media.folder, {folder}, is no folder.")
        return Board(
            MediaLibrary(self.profile.media),
            Pictures(painter, key),
            show=partial(self._connections.set_state, "screen"),
            emit=self.emit,
            clip_ended=lambda id: ended.publish(String(data=id)),
        )

    def _serve(self) -> None:
        rig = load_rig(self.settings.rig)
        self._neck = {role: rig.joints[role] for role in ("neck_yaw", "neck_pitch") if role in rig.joints}
        meshes = {address: path for address in rig.urdf.meshes if (path := rig.urdf.mesh_path(address))}
        robot = {
            "urdf": rig.urdf.text,
            "meshes": {address: f"meshes/{number}" for number, address in enumerate(meshes)},
            "screen": rig.screen and rig.screen.model_dump(),
            "max_typed_characters": MAX_TYPED_CHARACTERS,
            "wants_location": bool(self.settings.nominatim_url),
            "camera": self.settings.camera,
            "max_message_bytes": self.settings.max_message_bytes,
            "places": views.places(self.profile, simulated=self.settings.simulated),
            "clip_sound": self.profile.media.clip_sound,
        }
        self._connections.set_state("robot", robot)
        self._show_profile()
        server = StageServer(
            self.settings, self._connections, self._board, list(meshes.values()), words_script(self.profile)
        )
        self._loop.run_until_complete(server.listen())
        self.in_background(self._loop.run_forever)
        self.emit(Event("stage", text=server.url))
        if self.settings.token:
            self.notice(f"The stage has a token. In each browser, open {server.url}/?token=THE-TOKEN once.")
        if not (page_folder() / "index.html").is_file():
            self.notice(NO_PAGE)
            self.diagnose("page", "error", NO_PAGE)

    def on_heartbeat(self) -> None:
        self._controls.poll()
        if self._streams:
            self._on_server_thread(self._connections.set_state, "offered", {"requests": self._controls.offered})
        if "/diagnostics" in self._streams:
            nodes = list(map(asdict, self._nodes.summary(self.now())))
            self._on_server_thread(self._connections.set_state, "health", {"nodes": nodes})

    # Connections calls the public methods below, on the server's thread.

    def pages_changed(self, pages: OpenPages) -> None:
        summary, animations = pages.summary, pages.animations
        if self._is_new(self._state, summary):
            self._state.publish(msg.StageState(stamp=to_stamp(self.now()), instance=self.instance, **asdict(summary)))
        if self._is_new(self._preferences, animations):
            self._preferences.publish(msg.Preferences(animations=animations == "on", reason=WHY_STILL[animations]))
        self._board.watched_by([page.id for page in pages.screens])
        shows_body = any(page.shows_body for page in pages.all)
        has_console = any(page.role == "operator" for page in pages.all)
        self.post(self._subscribe_to_streams, bool(pages.all), shows_body, has_console)

    def request(self, message: Request, page: Page) -> None:
        self.post(self._request, message, page)

    def push_to_talk(self, held: bool) -> None:
        self._talk_button.publish(Bool(data=held))

    def captured(self, pcm: bytes, *, rate: int, index: int, at: float) -> None:
        self._mic.publish(msg.Audio(stamp=to_stamp(at), sample_rate=rate, index=index, samples=array("h", pcm)))

    def played(self, index: int, at: float) -> None:
        self._clock_reports.publish(msg.AudioClock(stamp=to_stamp(at), index=index))

    def media_reported(self, report: MediaReport, page: Page) -> None:
        self._board.media_reported(page.id, report.id, report.state)

    def stroke(self) -> None:
        self._senses.stroke()

    def acknowledge(self, alert: str) -> None:
        self.post(self._acknowledge, alert)

    def take_picture(self, jpeg: bytes, page: Page) -> bool:
        return self._senses.take_picture(jpeg, page.id)

    def locate(self, location: Location) -> None:
        if self.settings.nominatim_url:
            asyncio.run_coroutine_threadsafe(self._name_place(location), self._loop)

    async def _name_place(self, location: Location) -> None:
        try:
            name = await self._places.name(location.latitude, location.longitude)
        except ConnectionError as error:
            self.notice(f"Nominatim did not name the browser's location, so the profile's place applies: {error}.")
        else:
            self._place.publish(msg.Place(name=name))
            self._connections.set_state("place", {"name": name})

    def _request(self, message: Request, page: Page) -> None:
        answer = partial(self._on_server_thread, self._connections.answer, page, message)
        if isinstance(message, SavePlace):
            self.in_background(save_this_place, self, message.name, answer)
            return
        self._controls.request(message, answer)
        if message.type == "stop":
            self._stop_presses.press(page.role, self.now())
        elif message.type == "release":
            self._stop_presses.ask_release(page.role, self.now())

    def _acknowledge(self, alert: str) -> None:
        if self._alerts.acknowledge(alert):
            self.emit(Event("help_acknowledged", turn=alert))
            self._show_alerts()

    def _show_alerts(self) -> None:
        self._on_server_thread(self._connections.set_state, "alerts", {"alerts": self._alerts.open})

    def _show_profile(self) -> None:
        self._on_server_thread(self._connections.set_state, "identity", views.identity(self.profile))
        if self._capabilities:
            repertoire = views.repertoire(self._capabilities, self.profile)
            self._on_server_thread(self._connections.set_state, "repertoire", repertoire)

    def _is_new(self, publisher: Any, value: Any) -> bool:
        before = self._published.get(publisher)
        self._published[publisher] = value
        return bool(value != before)

    def _subscribe_to_streams(self, face: bool, body: bool, health: bool) -> None:
        """Each message wakes the process, so the fast streams are only taken while a page shows them."""
        wanted: dict[str, Stream] = {}
        if face:
            wanted["face"] = msg.Face, self._forwarder("face"), qos.LATCHED
        if body or (face and self.settings.eyes_show_head):
            wanted["joint_states"] = JointState, self._on_joints, qos.SENSOR
        if body:
            wanted["odom"] = Odometry, self._forwarder("pose", views.pose), qos.SENSOR
        if health:
            wanted["/diagnostics"] = DiagnosticArray, self._on_diagnostics, qos.RELIABLE
        for topic in self._streams.keys() - wanted.keys():
            self.destroy_subscription(self._streams.pop(topic))
        for topic in wanted.keys() - self._streams.keys():
            kind, callback, profile = wanted[topic]
            self._streams[topic] = self.create_subscription(kind, topic, callback, profile)

    def _on_server_thread(self, work: Callable[..., None], *args: Any) -> None:
        self._loop.call_soon_threadsafe(work, *args)

    def _forwarder(self, kind: str, view: Callable[[Any], views.Fields] = views.plain) -> Callable[[Any], None]:
        return lambda message: self._on_server_thread(self._connections.set_state, kind, view(message))

    def _on_director(self, state: msg.DirectorState) -> None:
        self._profiles.choose(state.profile)
        self._on_server_thread(self._connections.set_state, "director", views.plain(state))

    def _on_motion(self, state: msg.MotionState) -> None:
        self._on_server_thread(self._connections.set_state, "motion", views.plain(state))
        self._stop_presses.observe(state.emergency_stopped, state.emergency_reason, self.now())

    def _on_screen(self, screen: msg.Screen) -> None:
        shown, *upcoming = map(visual_from_msg, (screen.shown, *screen.upcoming))
        self._on_server_thread(self._board.present, shown, upcoming, screen.question, screen.progress)

    def _on_joints(self, state: JointState) -> None:
        self._positions = self._positions | views.joints(state)  # several drivers may each report a few
        self._on_server_thread(self._connections.set_state, "joints", {"positions": self._positions})
        if self.settings.eyes_show_head:
            turn = {role: round(j.value(self._positions.get(j.name, j.rest)), 2) for role, j in self._neck.items()}
            self._on_server_thread(self._connections.set_state, "head", turn)

    def _on_capabilities(self, can: msg.Capabilities) -> None:
        self._on_server_thread(self._connections.set_state, "capabilities", views.plain(can))
        self._capabilities = can
        self._show_profile()

    def _on_diagnostics(self, report: DiagnosticArray) -> None:
        self._nodes.update([(line.name, ord(line.level), line.message) for line in report.status], self.now())

    def _on_event(self, event: msg.Event) -> None:
        fresh = from_stamp(event.stamp) >= self._started
        fields = views.event(event)
        self._on_server_thread(partial(self._connections.log_event, fields, fresh=fresh))
        if self._alerts.observe(fields):
            self._show_alerts()

    def _on_speech(self, speech: msg.Speech) -> None:
        # Playback is reported a little ahead. The limit is for a speaker on a machine whose clock differs.
        now = self.now()
        times = {"sent_s": now, "heard_s": min(from_stamp(speech.stamp), now + _MOST_AHEAD_S)}
        self._on_server_thread(self._connections.broadcast, "speech", views.plain(speech) | times)

    def _on_sound(self, audio: msg.Audio) -> None:
        self._on_server_thread(self._connections.send_audio, audio.index, audio.sample_rate, audio.samples.tobytes())
