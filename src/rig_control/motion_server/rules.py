"""What follows from the rig file and the settings: which lanes a step needs, and who may start it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache

from avatar_core.profile.gestures import Gesture
from avatar_core.profile.skills import Skill
from avatar_core.protocol.causes import Cause, Reason, StandingRefusal
from avatar_core.protocol.steps import FACE_KINDS, GRIMACES, KINDS, MUSIC_KINDS, SKILL, Checked, Step, check
from avatar_core.rig.model import Rig
from rig_control.motion_server.gestures import built_in, mirrored
from rig_control.motion_server.outputs import GateCapabilities
from rig_control.motion_server.pointing import Bearings, pointing_lanes
from rig_control.motion_server.pose import can_look
from rig_control.motion_server.settings import GateSettings

_LANE = {"nod": "head", "head_shake": "head", "look": "head", "wave": "arms", "walk": "base", "turn": "base"}
_ASKERS = ("voice", "typed", "model")  # the sources to which the robot offers things, and whom it asks back


class Rules:
    def __init__(
        self,
        rig: Rig,
        settings: GateSettings,
        gestures: Mapping[str, Gesture],
        bearings: Bearings,
        skills: Mapping[str, Skill] | None = None,
    ) -> None:
        self.bearings = bearings
        self._rig = rig
        self._settings = settings
        self._own = gestures
        self._skills = skills or {}
        self.base = rig.driving(simulated=settings.simulated)
        self._unable = {kind: rig.why_not(kind, simulated=settings.simulated) for kind in KINDS}
        self._gestures = {**built_in(), **{f"gesture:{name}": gesture for name, gesture in gestures.items()}}
        if not any(role.startswith("right_shoulder") for role in rig.joints):
            self._gestures["wave"] = mirrored(self._gestures["wave"])
        self._grimaces = [name for name in GRIMACES if f"grimace:{name}" not in settings.deny] or list(GRIMACES)
        self._last_grimace = -1
        self.capabilities = cache(self._capabilities)

    def gesture(self, step: Step) -> Gesture | None:
        return self._gestures.get(str(step))

    def allowed(self, source: str, *, leading: bool = False) -> frozenset[str]:
        lanes = frozenset[str](self._rig.lanes(source, simulated=self._settings.simulated))
        denied = () if leading and self._settings.allow_leading else self._settings.deny_base_to
        # Text from the web is written by strangers, so no setting lets it drive.
        return lanes - {"base"} if source in ("research", *denied) else lanes

    def lanes(self, step: Step, source: str, handed_over: Collection[str]) -> frozenset[str]:
        """The lanes that a step holds while it runs."""
        if step.kind in FACE_KINDS:
            return frozenset({"face" if self._rig.screen else "head"})
        if step.kind in ("dance", "gesture") and (gesture := self.gesture(step)):
            wanted = frozenset[str](joint.lane for joint in gesture.joints(self._rig))
            wanted |= {"base"} if step.kind == "dance" and self.base else set()
            return (wanted & self.allowed(source)).difference(
                handed_over
            ) or wanted  # it uses only the lanes that are open
        if step.kind == "point":
            wanted = pointing_lanes(self._rig)
            return (wanted & self.allowed(source)).difference(handed_over) or wanted
        if step.kind in ("lie_down", "stand_up"):
            return frozenset({"base", *(self._rig.joints[role].lane for role in self._rig.postures.get("lying", ()))})
        return frozenset({_LANE[step.kind]} if step.kind in _LANE else ())

    def why_not(self, step: Step, source: str, handed_over: Collection[str]) -> Reason | None:
        """Why this source cannot start this step on this rig."""
        lanes = self.lanes(step, source, handed_over)
        return self._why_unable(step) or self._why_forbidden(step, lanes, source, handed_over)

    def why_not_skill(self, name: str, lanes: frozenset[str], source: str, *, leading: bool) -> Reason | None:
        step = Step(SKILL, name)
        if "base" in lanes and not self.base:
            return self._rig_lacks(step, "walk")
        return self._why_forbidden(step, lanes, source, (), leading=leading)

    def _why_forbidden(
        self, step: Step, lanes: frozenset[str], source: str, handed_over: Collection[str], *, leading: bool = False
    ) -> Reason | None:
        if step.kind in self._settings.deny or str(step) in self._settings.deny:
            return Reason(Cause.NOT_ALLOWED, f"{step} is on this robot's deny-list")
        if forbidden := sorted(lanes - self.allowed(source, leading=leading)):
            if source == "research" and "base" in forbidden:
                return Reason(Cause.NOT_ALLOWED, 'the source "research" may never use the base lane')
            by_profile = "base" in forbidden and source in self._settings.deny_base_to
            where = "deny_base_to" if by_profile else "sources in the rig file"
            if by_profile and leading:
                where = "sources in the rig file" if self._settings.allow_leading else "allow_leading"
            text = f'the source "{source}" may not use the {" or ".join(forbidden)} lane; see {where}'
            return Reason(Cause.NOT_ALLOWED, text)
        return why_taken(lanes, handed_over)

    def check(self, step: Step) -> Checked:
        """The safelist and its ranges, narrowed to this rig."""
        checked = check(step)
        step, notes = checked.step, checked.notes
        if checked.rejected:
            return checked
        if step.kind in MUSIC_KINDS:
            return Checked(step, ("music is not a motion: send it to the play_music action",), rejected=True)
        if step.kind == SKILL:
            return Checked(step, ("a skill is not a motion: send it to director/submit",), rejected=True)
        if step.kind == "grimace":
            later = [name for name in self._grimaces if GRIMACES.index(name) > self._last_grimace]
            step = replace(step, variant=step.variant or (later or self._grimaces)[0])
            self._last_grimace = GRIMACES.index(step.variant)
        elif step.kind == "gesture" and (gesture := self.gesture(step)):
            step = replace(step, duration_s=step.duration_s or gesture.duration_s)
            notes += tuple(gesture.out_of_reach(self._rig))[:3]  # `avatar rig check` lists them all
        elif self.base and step.distance_m and step.distance_m > (reach := self._longest_walk_m) + 1e-9:
            notes += (f"distance_m {step.distance_m:g} is clamped to {reach:g}, which this rig covers in one step",)
            step = replace(step, distance_m=reach)
        return Checked(step, notes)

    @property
    def _longest_walk_m(self) -> float:
        walk = KINDS["walk"]
        assert walk.duration_s and walk.distance_m
        return min(self.base.speed_m_s * walk.duration_s.high, walk.distance_m.high) if self.base else 0.0

    def _capabilities(self, handed_over: frozenset[str]) -> GateCapabilities:
        named = {"gesture": list(self._own), "point": list(self.bearings.places)}

        def variants(kind: str, *sources: str) -> list[str]:
            known = named[kind] if kind in named else list(filter(None, KINDS[kind].variants)) or [""]
            return [v for v in known if not all(self.why_not(Step(kind, v), source, handed_over) for source in sources)]

        def for_model(kind: str) -> list[str]:
            """The kind and, unless all its variants are open, those that are."""
            found = variants(kind, "model")
            some = kind in named or len(found) < len(set(KINDS[kind].variants) - {""})
            return [kind] * bool(found) + [f"{kind}:{variant}" for variant in found if some]

        def refusals(source: str) -> Iterator[tuple[str, Reason | None]]:
            for kind in kinds:
                if not variants(kind, source):
                    yield kind, self.why_not(Step(kind, variants(kind, *people)[0]), source, handed_over)
            for name, skill in self._skills.items():
                why = self.why_not_skill(name, frozenset(skill.lanes), source, leading=bool(skill.destination))
                yield f"{SKILL}:{name}", why

        people = ("voice", "typed", "operator")
        kinds = [kind for kind in KINDS if variants(kind, *people)]
        return GateCapabilities(
            rig=self._rig.name,
            kinds=kinds,
            model_kinds=[entry for kind in KINDS for entry in for_model(kind)],
            unprompted_kinds=[kind for kind in KINDS if variants(kind, "autonomy")],
            gestures=variants("gesture", *people),
            denied=list(self._settings.deny),
            screen=bool(self._rig.screen),
            refusals=[
                StandingRefusal(source, step, why.cause.value, why.text)
                for source in _ASKERS
                for step, why in refusals(source)
                if why
            ],
            longest_walk_m=float(self._longest_walk_m),
        )

    def _why_unable(self, step: Step) -> Reason | None:
        if self._unable.get(step.kind):
            return self._rig_lacks(step, step.kind)
        if step.kind == "point" and step.variant not in self.bearings.places:
            places = ", ".join(self.bearings.places) or "none"
            return Reason(Cause.INVALID, f'the profile has no place "{step.variant}". Its places: {places}')
        why = ""
        if step.kind == "look" and not can_look(self._rig, step.variant):
            why = "the rig has no joint or screen for that"
        elif step.kind == "gesture":
            if not (gesture := self.gesture(step)):
                known = ", ".join(self._own) or "none"
                return Reason(Cause.UNABLE, f'the profile has no gesture "{step.variant}". Its gestures: {known}')
            why = "" if gesture.joints(self._rig) else "the rig has none of its roles"
        return Reason(Cause.UNABLE, f"{self._rig.name} cannot do {step}: {why}") if why else None

    def _rig_lacks(self, step: Step, kind: str) -> Reason:
        only_switched_off = not self._rig.why_not(kind, simulated=True)
        cause = Cause.NOT_ALLOWED if only_switched_off else Cause.UNABLE
        return Reason(cause, f"{self._rig.name} cannot do {step}: {self._unable[kind]}")


def why_taken(lanes: frozenset[str], handed_over: Collection[str]) -> Reason | None:
    taken = sorted(lanes.intersection(handed_over))
    return Reason(Cause.HANDED_OVER, f"another controller has the {' and '.join(taken)} lane") if taken else None
