"""The text of Office's drawings: text boxes, diagrams, and the titles of charts."""

from avatar_knowledge.reading.content import tidy
from avatar_knowledge.reading.markup import Element

_RUNS = ".//*[local-name()='t'][not(../*[@strike='sngStrike' or @strike='dblStrike'])]/text()"
CHART_VALUES = "the values in charts"


def drawing_text(drawing: Element) -> str:
    return tidy("\n".join("".join(paragraph.xpath(_RUNS)) for paragraph in drawing.iter("{*}p")))
