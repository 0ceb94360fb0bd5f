"""Fills the page's template."""

from datetime import UTC, datetime

import jinja2

from avatar_bringup.recording.bags.reading import Bag
from avatar_bringup.recording.report.lanes import lanes
from avatar_bringup.recording.report.story import Story
from avatar_bringup.recording.report.turns import between_turns, turns


def render(bag: Bag, story: Story) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("avatar_bringup.recording.report", "page"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    length = max(story.end - story.start, 1.0)
    return templates.get_template("report.html").render(
        name=bag.name,
        counts=bag.survey.counts,
        began=datetime.fromtimestamp(bag.survey.first_ns * 1e-9, UTC),
        story=story,
        length=length,
        topics=sorted(bag.topics.values(), key=lambda topic: topic.name),
        lanes=lanes(story),
        turns=turns(story),
        between=between_turns(story),
        sounds={name: track.as_address(length) for name, track in story.tracks.items()},
    )
