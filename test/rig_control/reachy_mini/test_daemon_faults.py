"""What the maker's simulator will not give on demand: an IMU, limp motors and a dropped connection."""

import asyncio
import contextlib
import threading

import pytest
from aiohttp import web
from sensor_msgs.msg import Imu

from avatar_core.ros import qos
from support.live import free_port


class ScriptedDaemon:
    def __init__(self):
        self.port, self.connected = free_port(), True
        self.state = {
            "control_mode": "enabled",
            "head_pose": dict.fromkeys(("x", "y", "z", "roll", "pitch", "yaw"), 0.0),
            "body_yaw": 0.0,
            "antennas_position": [0.0, 0.0],
            "imu": {"accelerometer": [0.1, 0.2, 9.8], "gyroscope": [0, 0, 0.5], "quaternion": [0.8, 0, 0, 0.6]},
        }

    async def states(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        with contextlib.suppress(ConnectionError):
            while self.connected:
                await socket.send_json(self.state)
                await asyncio.sleep(0.02)
        return socket

    async def targets(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.receive()
        return socket


@pytest.fixture
def daemon():
    daemon, app, loop = ScriptedDaemon(), web.Application(), asyncio.new_event_loop()
    app.add_routes([web.get("/api/state/ws/full", daemon.states), web.get("/api/move/ws/set_target", daemon.targets)])
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", daemon.port).start())
    threading.Thread(target=loop.run_forever, daemon=True).start()
    yield daemon
    asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
    loop.call_soon_threadsafe(loop.stop)


def test_it_passes_the_imu_on_and_tells_of_limp_motors_and_a_lost_daemon(daemon, live):
    def notice(words, since):
        live.wait(lambda: any(words in event["text"] for event in live.find(since, type="notice")), words)

    imu = live.watch(Imu, "imu/data", qos.SENSOR)
    live.start("reachy_mini", url=f"http://127.0.0.1:{daemon.port}")
    reading = live.wait(lambda: imu, "the IMU")[0]
    assert (reading.linear_acceleration.z, reading.angular_velocity.z, reading.orientation.w) == (9.8, 0.5, 0.8)
    daemon.state["control_mode"] = "disabled"
    notice("motors are disabled", 0)
    daemon.connected = False
    notice("is lost", 0)
    since = len(live.events)
    daemon.state["control_mode"], daemon.connected = "enabled", True
    notice("can move again", since)


def test_with_no_daemon_it_ends_and_says_what_to_do(daemon, live):
    daemon.connected = False
    assert live.start("reachy_mini", url=f"http://127.0.0.1:{daemon.port}", connect_timeout_s=0.5).wait(60) == 2
    assert "Start the daemon" in live.log("reachy_mini")
