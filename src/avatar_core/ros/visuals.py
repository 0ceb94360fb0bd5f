"""Between a Visual and its message."""

from avatar import msg
from avatar_core.protocol.visuals import Bar, Visual

_PLAIN = ("id", "cue", "kind", "title", "text", "left_out", "address", "prompt")


def visual_to_msg(visual: Visual) -> msg.Visual:
    return msg.Visual(
        items=visual.items,
        bars=[msg.VisualBar(label=bar.label, value=float(bar.value), text=bar.text) for bar in visual.bars],
        rows=[msg.VisualRow(cells=row) for row in visual.rows],
        **{name: getattr(visual, name) for name in _PLAIN},
    )


def visual_from_msg(visual: msg.Visual) -> Visual:
    return Visual(
        items=tuple(visual.items),
        bars=tuple(Bar(bar.label, bar.value, bar.text) for bar in visual.bars),
        rows=tuple(tuple(row.cells) for row in visual.rows),
        **{name: getattr(visual, name) for name in _PLAIN},
    )
