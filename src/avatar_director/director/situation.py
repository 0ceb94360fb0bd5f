"""The running profile, and what the other nodes have last reported. All parts read it, and only `observe` writes it."""

from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from avatar_core.profile.file import Profile
from avatar_core.profile.help import HelpCall
from avatar_core.profile.schedule import is_quiet
from avatar_director.director import inputs
from avatar_director.director.lines import Lines
from avatar_director.director.start import Start
from avatar_director.parser.direct import DirectParser
from avatar_director.parser.help import HelpFinder


class CameraView:
    """What the robot can see at present."""

    def __init__(self) -> None:
        self.people: tuple[inputs.SeenPerson, ...] = ()  # without faces that may be pictures
        self._camera: inputs.CameraChanged | None = None
        self._has_tracker = False

    @property
    def can_see(self) -> bool:
        """An owner's own tracker reports no camera."""
        return self._camera.state == "on" if self._camera else self._has_tracker

    @property
    def is_on(self) -> bool:
        """Also while its picture is of no use."""
        return self._camera.state != "off" if self._camera else self._has_tracker

    @property
    def camera_is_out(self) -> bool:
        """Whether people may be there unseen. A video that has ended counts as an empty room."""
        return self._camera is not None and self._camera.state != "on" and self._camera.source != "file"

    @property
    def remark(self) -> str:
        """As a model is told it. Empty in a run that has no camera."""
        if not self.can_see:
            return "Your camera gives no picture, so you see nothing." if self._camera else ""
        count = {0: "nobody", 1: "one person"}.get(len(self.people), f"{len(self.people)} people")
        return f"Your camera shows {count} in front of you. You cannot tell who anyone is."

    def observe(self, incoming: inputs.Input) -> None:
        match incoming:
            case inputs.PeopleSeen():
                self.people = tuple(person for person in incoming.people if not person.motionless)
                self._has_tracker = True
            case inputs.CameraChanged():
                self._camera = incoming


class Situation:
    def __init__(self, start: Start) -> None:
        self.motion = inputs.Motion()
        self.capabilities = inputs.Capabilities()
        self.talk_model = inputs.TalkModel()
        self.music: inputs.MusicStarted | None = None  # the track that plays
        self.view = CameraView()
        self._seed = start.seed
        self.zone = ZoneInfo(start.settings.time_zone) if start.settings.time_zone else None
        self._reported_place = ""
        self._help_meant: inputs.HelpMeant | None = None
        self._adopt(start.profile)

    def observe(self, incoming: inputs.Input) -> None:
        self.view.observe(incoming)
        match incoming:
            case inputs.Motion():
                self.motion = incoming
            case inputs.Capabilities():
                self.capabilities = incoming
            case inputs.TalkModel():
                self.talk_model = incoming
            case inputs.MusicStarted():
                self.music = incoming
            case inputs.GoalEnded() if self.music and incoming.goal == self.music.goal:
                self.music = None
            case inputs.HelpMeant():
                self._help_meant = incoming
            case inputs.Located():
                self._reported_place = incoming.place
            case inputs.ProfileChosen() | inputs.ProfileEdited():
                self._adopt(incoming.profile)

    def help_call_in(self, text: str) -> HelpCall | None:
        meant = self._help_meant
        return self.help.call_in(text, meant.need if meant and meant.text == text else None)

    def local_time(self, now: float) -> datetime:
        return datetime.fromtimestamp(now, self.zone)

    def is_quiet(self, now: float) -> bool:
        """In the quiet hours, the robot starts nothing by itself."""
        return is_quiet(self.profile.quiet_hours, self.local_time(now))

    def time_and_place(self, now: float) -> str:
        """As a model is told them."""
        place = self._reported_place or self.profile.place
        return describe_time(now, self.zone) + (f"\nYou are in {place}." if place else "")

    def _adopt(self, profile: Profile) -> None:
        self.profile = profile
        self.lines = Lines(profile, self._seed)
        # Typed turns never need the wake word, so turn-taking checks it and the parser does not.
        self.parser = DirectParser(profile.model_copy(update={"listening_mode": "open"}))
        self.help = HelpFinder(profile, self.parser)


def describe_time(now: float, zone: tzinfo | None) -> str:
    """`zone` None is this machine's."""
    moment = datetime.fromtimestamp(now, zone).astimezone(zone)
    offset = moment.isoformat(timespec="seconds")[19:]
    return f"It is {moment:%A, %Y-%m-%d, %H:%M}, time zone {zone or moment.tzname()} (UTC{offset})."
