"""A thousand turns on the whole graph: memory, threads, file handles and latency after every hundred.

It has documents, a skill and a camera. Of every ten turns one is spoken, one is a direct request, one finds a
document, one starts the skill and one stops it. The rest are typed questions whose reply has a tag.
Most replies are interrupted at their first sound, which is where things get left behind.
"""

import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from race.call import call
from recordings import Clip

from avatar import srv
from support import lobby
from support.live import Live, free_port
from support.scripted_llm import ScriptedLLM
from support.voices import spoken

TURNS = int(sys.argv[1]) if sys.argv[1:] else 1000
OTHER_TURNS = {
    2: ("Where is the shop?", {"type": "lookup", "state": "answered"}),
    5: ("Vision, wink", {"type": "step", "state": "started"}),
    7: ("Take me to {}", {"type": "skill", "state": "started"}),
    8: ("Stop", {"type": "stop"}),
}


def take_turn(live, port, number, question):
    """The seconds from a typed question to its first sound."""
    live.events.clear()
    if number % 10 == 0:
        call(port, question, block_s=0.04, lead_s=0.3)
        live.wait_event(type="heard", source="voice")
        return None
    text, event = OTHER_TURNS.get(number % 10, (f"Tell me about item {number}.", {"type": "said", "state": "started"}))
    began, place = time.time(), ("the shop", "the dinosaurs")[number // 10 % 2]
    turn = live.call(srv.Submit, "director/submit", kind="say", text=text.format(place)).turn
    started = live.wait_event(**event, turn=turn)
    return None if number % 10 in OTHER_TURNS else started["t"] - began


with tempfile.TemporaryDirectory() as folder, Live(folder, limit_s=7200) as live, ScriptedLLM() as model:
    model.reply = lambda _: f"[[CMD:EMOTION interest]] Number {len(model.requests) % 97}."
    Path(folder, "soak.yaml").write_text(json.dumps(lobby.profile(keep_history=True)))
    live.run("--config", "soak.yaml", "--camera", "topic", "--port", port := free_port(), env=model.env)
    lobby.show_visitor(live)
    nodes, question, waits = live.node_processes(), Clip("", "en", "", spoken("Why is the sky blue?")), []
    print("turns   PSS MB  threads  handles  median ms   PSS by node")
    for number in range(1, TURNS + 1):
        waits.append(take_turn(live, port, number, question))
        if number % 100 == 0:
            time.sleep(4)
            assert live.node_processes() == nodes, live.log("run")
            memory = {name: round(node.memory_full_info().pss / 1e6) for name, node in nodes.items()}
            threads, handles = (
                sum(getattr(n, count)() for n in nodes.values()) for count in ("num_threads", "num_fds")
            )
            wait_ms, waits = statistics.median(filter(None, waits)) * 1000, []
            print(f"{number:5} {sum(memory.values()):8} {threads:8} {handles:8} {wait_ms:10.0f}   {memory}", flush=True)
