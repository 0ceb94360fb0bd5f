"""Runs the graph's processes for `avatar run`, which needs no `launch` package."""

import os
import signal
import subprocess
import sys
import time

from avatar_bringup.launching.exits import End
from avatar_bringup.launching.graph import Graph, NodeSpec
from avatar_core.errors import UserError
from avatar_core.process.supervisor import SUPERVISOR_PID

_GRACE_S = 5.0


def supervise(graph: Graph) -> None:
    """Returns when the run is over or interrupted, with no process left. A failed run is a UserError."""
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: signals.append(number))
    # Linux drops Ctrl-Z's signal where no shell has job control. Its sender must be able to count on the halt.
    signal.signal(signal.SIGTSTP, lambda *_: signal.raise_signal(signal.SIGSTOP))
    processes: dict[str, subprocess.Popen[bytes]] = {}
    try:
        for node in graph.nodes:
            processes[node.name] = _start(graph, node)
        while not signals:
            time.sleep(0.1)
            for node in graph.nodes:
                status = processes[node.name].poll()
                if status is None or signals:
                    continue
                decision = graph.on_exit(node.name, status)
                if isinstance(decision, End):
                    if decision.failure:
                        raise UserError(f"{decision.failure} Its reason is above.")
                    return
                print(decision.message, file=sys.stderr, flush=True)
                processes[node.name] = _start(graph, node)
    finally:
        # The rig must still hear the gate's last zero, and the monitor everyone's last events.
        _end([process for name, process in processes.items() if name == "motion_server"])
        _end([process for name, process in processes.items() if not name.endswith("monitor")])
        _end(list(processes.values()))
        graph.close()


def _start(graph: Graph, node: NodeSpec) -> subprocess.Popen[bytes]:
    rules = [("__node", node.name), ("__ns", graph.namespace), *graph.remappings]
    arguments = ["--ros-args", "--enclave", node.enclave, "--params-file", str(node.parameter_file)]
    arguments += [word for old, new in rules for word in ("-r", f"{old}:={new}")]
    # A session of its own keeps the terminal's Ctrl-C from the node, so that the nodes end in our order.
    # The node watches this process: it ends when we are killed, and the gate halts while we are suspended.
    return subprocess.Popen(
        [*node.command, *arguments],
        env=os.environ | graph.environment | {SUPERVISOR_PID: str(os.getpid())},
        stdin=subprocess.DEVNULL,
        start_new_session=True,
    )


def _end(processes: list[subprocess.Popen[bytes]]) -> None:
    for process in processes:
        process.terminate()
    deadline = time.monotonic() + _GRACE_S
    for process in processes:
        try:
            process.wait(max(deadline - time.monotonic(), 0.0))
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
