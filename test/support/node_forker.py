"""A program that starts nodes by fork, so that a restart does not spend seconds on imports.

Its arguments are a socket to listen on and the modules to import. Each request is a line of JSON with a node's module
and arguments, and is answered with the new process id.
"""

import gc
import importlib
import json
import os
import runpy
import signal
import socket
import sys
from unittest import mock

from rig_control.face.poses import clips
from rig_control.motion_server.gestures import built_in


def serve(address, modules):
    """Returns only in a child, with its request."""
    with mock.patch("avatar_core.ros.node.run_node"):  # so that a __main__ only makes its imports
        for module in modules:
            importlib.import_module(module)
            if module.endswith("__main__"):
                del sys.modules[module]
    clips(), built_in()  # they are cached, and take half of the gate's start
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.create_server(address, family=socket.AF_UNIX) as server:
        client, _ = server.accept()
    with client, client.makefile() as lines:
        for line in lines:
            if not (pid := os.fork()):
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return json.loads(line)
            client.sendall(f"{pid}\n".encode())
    os.killpg(0, signal.SIGKILL)  # the test has gone, and its nodes share our process group


if __name__ == "__main__":
    sys.argv = serve(f"\0{sys.argv[1]}", sys.argv[2:])
    runpy.run_module(sys.argv[0], run_name="__main__")
