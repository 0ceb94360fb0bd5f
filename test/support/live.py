"""Runs real nodes as processes in a DDS domain of their own, and talks to them as a foreign client would."""

import contextlib
import fcntl
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from concurrent import futures
from pathlib import Path

import psutil
import rclpy
import yaml
from rclpy.executors import SingleThreadedExecutor

from avatar import msg
from avatar_bringup.launching.nodes import NODES
from avatar_core.process.private_output import PRINT_WORDS
from avatar_core.ros import qos
from avatar_core.ros.clients import Handshake, action_client, service_client
from avatar_core.ros.convert import event_from_msg

PATIENCE_S = 60  # only ever waited out by a test that fails
HARD_LIMIT_S = 900
ON_A_BUSY_MACHINE = ("--params-file", Path(__file__).with_name("busy_machine.yaml"))  # for `avatar run`


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def claim_domain():
    """A domain that no other test on this machine uses while the returned file stays open."""
    for domain in range(40, 100):
        lock = (Path(tempfile.gettempdir()) / f"avatar-test-domain-{domain}").open("w")
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return domain, lock
        except BlockingIOError:
            lock.close()
    raise RuntimeError("every test domain is taken")


class Live:
    """A context manager. `events` holds every event so far as its JSON line."""

    def __init__(self, folder, namespace="", limit_s=HARD_LIMIT_S):
        self.folder, self._limit_s = Path(folder), limit_s
        self.domain, self._lock = claim_domain()
        self.env = {key: value for key, value in os.environ.items() if not key.startswith("LLM_")} | {
            "ROS_DOMAIN_ID": str(self.domain),
            "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST",
            "ROS_LOG_DIR": str(self.folder / "ros-log"),
            "XDG_STATE_HOME": str(self.folder / "state"),
            PRINT_WORDS: "on",  # for nodes that a test starts by themselves. A run goes by its own arguments
        }
        self.processes = {}
        self.events = []
        self._clients = {}
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
        self._context = rclpy.Context()
        rclpy.init(args=[], context=self._context, domain_id=self.domain)
        self.node = rclpy.create_node(
            "probe", namespace=f"/{namespace}", context=self._context, start_parameter_services=False
        )
        self.node.create_subscription(
            msg.Event, "events", lambda event: self.events.append(event_from_msg(event).as_json()), qos.EVENTS
        )
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._open = True
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()

    def _spin(self):
        while self._open:
            self._executor.spin_once(timeout_sec=0.1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes.values():
            self._signal(process, signal.SIGINT)
        for name, process in self.processes.items():
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(10)
            self.kill(name)
        self._open = False
        self._thread.join()
        self._executor.shutdown()
        self.node.destroy_node()
        self._context.shutdown()
        self._lock.close()

    def spawn(self, name, command, env=None):
        """Starts any command in the domain, in a process group of its own and under a hard timeout."""
        with (self.folder / f"{name}.log").open("a") as log:
            self.processes[name] = subprocess.Popen(
                ["timeout", "--signal=KILL", str(self._limit_s), *map(str, command)],
                env=self.env | (env or {}),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                pass_fds=[self._lock.fileno()],  # a process that outlives a killed test keeps its domain
            )
        return self.processes[name]

    def start(self, name, env=None, **parameters):
        """Starts one of our nodes. Follow it with `wait_ready`."""
        command = [sys.executable, "-m", NODES[name]]
        if parameters:
            file = self.folder / f"{name}.params.yaml"
            file.write_text(yaml.safe_dump({"/**": {"ros__parameters": parameters}}))
            command += ["--ros-args", "--params-file", file]
        return self.spawn(name, command, env)

    def run(self, *arguments, env=None, patience_s=120):
        """Starts `avatar run` and waits for the ready event."""
        before = len(self.events)
        with Path(__file__).open() as lock:
            fcntl.flock(
                lock, fcntl.LOCK_EX
            )  # one start keeps two cores busy, and two would starve a third worker's test
            process = self.spawn("run", [sys.executable, "-m", "avatar_bringup", "run", *arguments], env)
            self.wait(lambda: process.poll() is not None or self.find(type="ready", since=before), "ready", patience_s)
        assert self.find(type="ready", since=before), self.log("run")
        return process

    def avatar(self, *arguments):
        """Runs an `avatar` command in the domain, to its end."""
        command = [sys.executable, "-m", "avatar_bringup", *map(str, arguments)]
        return subprocess.run(command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=120)

    def kill(self, name):
        """As `kill -9`."""
        self._signal(self.processes[name], signal.SIGKILL)
        self.processes[name].wait()

    def interrupt(self, name):
        """As Ctrl-C in its terminal."""
        self._signal(self.processes[name], signal.SIGINT)

    def node_processes(self, parent="run"):
        """The nodes that `avatar run` or `ros2 launch` has started, by name."""
        children = psutil.Process(self.processes[parent].pid).children(recursive=True)
        return {name: child for child in children for name in NODES if f"__node:={name}" in child.cmdline()}

    def kill_node(self, name, parent="run"):
        self.node_processes(parent)[name].kill()

    @staticmethod
    def _signal(process, number):
        if process.poll() is None:
            os.killpg(process.pid, number)

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def wait(self, condition, what="a condition", patience_s=PATIENCE_S):
        """The first truthy result of `condition()`."""
        deadline = time.monotonic() + patience_s
        while not (result := condition()):
            if time.monotonic() > deadline:
                logs = "\n".join(f"--- {name}\n{self.log(name)[-3000:]}" for name in self.processes)
                events = "\n".join(map(str, self.events[-30:]))
                raise AssertionError(f"gave up waiting for {what}\n{logs}\n--- events\n{events}")
            time.sleep(0.01)
        return result

    def wait_ready(self, *names):
        for name in names:
            beats, process = self.watch(msg.Heartbeat, f"{name}/heartbeat", qos.SENSOR), self.processes.get(name)

            def ready(beats=beats, process=process, name=name):
                assert process is None or process.poll() is None, self.log(name)
                return any(beat.ready for beat in beats)

            self.wait(ready, f"{name} to be ready", 120)

    def find(self, since=0, **keys):
        """The events from number `since` on that have these keys."""
        return [event for event in self.events[since:] if keys.items() <= event.items()]

    def wait_event(self, since=0, **keys):
        return self.wait(lambda: self.find(since, **keys), f"an event {keys}")[0]

    def watch(self, kind, topic, profile=qos.RELIABLE):
        """A list that grows by every message on the topic."""
        messages = []
        self.node.create_subscription(kind, topic, messages.append, profile)
        return messages

    def on_executor(self, work, *args):
        """The result of `work(*args)`. An action client used on another thread drops an answer that comes quickly."""
        done = futures.Future()

        def run():
            try:
                done.set_result(work(*args))
            except Exception as error:
                done.set_exception(error)

        self._executor.create_task(run)
        return done.result(PATIENCE_S)

    def forget(self, subscription):
        """On the executor's thread, which must not lose a subscription that it waits on."""
        self._executor.create_task(self.node.destroy_subscription, subscription)

    def publisher(self, kind, topic, profile=qos.RELIABLE, subscribers=1):
        """A publisher, once that many subscribers have found it."""
        publisher = self.node.create_publisher(kind, topic, profile)
        self.wait(lambda: publisher.get_subscription_count() >= subscribers, f"a subscriber of {topic}")
        return publisher

    def call(self, kind, service, /, **fields):
        if service not in self._clients:
            self._clients[service] = service_client(self.node, kind, service), Handshake(self.node, service)
        client, handshake = self._clients[service]
        self.wait(lambda: client.service_is_ready() and handshake.is_done(), f"the service {service}")
        return self.result(client.call_async(kind.Request(**fields)))

    def send(self, action, name, /, **fields):
        """Sends a goal and returns it once it is accepted."""
        if name not in self._clients:
            client = self.on_executor(action_client, self.node, action, name)
            self._clients[name] = client, Handshake(self.node, f"{name}/_action/send_goal")
        client, handshake = self._clients[name]
        self.wait(lambda: client.server_is_ready() and handshake.is_done(), f"the action {name}")
        return Goal(self, client, action.Goal(**fields))

    def result(self, future):
        self.wait(future.done, "an answer")
        return future.result()


class Goal:
    def __init__(self, live, client, goal):
        self.feedback = []
        self._live = live
        sent = live.on_executor(client.send_goal_async, goal, lambda m: self.feedback.append(m.feedback))
        self._handle = live.result(sent)
        self.id = self._handle.goal_id
        self._result = live.on_executor(self._handle.get_result_async)

    def done(self):
        return self._result.done()

    def cancel(self):
        self._live.on_executor(self._handle.cancel_goal_async)

    def result(self):
        return self._live.result(self._result).result
