"""The services and the topic that change how the robot listens while it runs."""

from collections.abc import Callable
from typing import Any, get_args

from std_msgs.msg import Bool
from std_srvs.srv import SetBool

from avatar import srv
from avatar_core.files.marks import MUTED, Mark
from avatar_core.files.paths import state_dir
from avatar_core.profile.file import ListeningMode
from avatar_core.ros import qos
from avatar_core.ros.node import AvatarNode
from avatar_director.director import inputs
from avatar_director.director.ros.run_memory import RunMemory
from avatar_director.director.settings import DirectorSettings


def offer_switches(node: AvatarNode[DirectorSettings], take: Callable[[inputs.Input], None], memory: RunMemory) -> None:
    # A wizard's robot must not begin to answer because its director was restarted, nor a muted one to listen.
    mute = Mark(state_dir(node.get_namespace()) / MUTED)
    switched = ({"listening_mode": "muted"} if mute.is_set else {}) | memory.recall("switched", {})
    if mute.is_set:
        node.notice("The microphone is muted, as it was before this start. Choose another listening mode to end that.")
    if switched:
        take(inputs.Switched(**switched))

    def change(**fields: Any) -> None:
        switched.update(fields)
        take(inputs.Switched(**fields))
        memory.remember("switched", switched)
        if "listening_mode" in fields and (problem := mute.set(fields["listening_mode"] == "muted")):
            node.notice(f"The listening mode will not outlive a restart: {problem}.")

    def set_mode(request: Any, response: Any) -> Any:
        modes = get_args(ListeningMode)
        response.success = request.choice in modes
        if response.success:
            change(listening_mode=request.choice)
        else:
            response.message = f'"{request.choice[:40]}" is no listening mode. The modes: {", ".join(modes)}.'
        return response

    def switch(name: str) -> Callable[[Any, Any], Any]:
        def set_it(request: Any, response: Any) -> Any:
            change(**{name: request.data})
            response.success = True
            return response

        return set_it

    node.create_service(srv.Choose, "director/set_listening_mode", set_mode)
    for name in ("voice_interrupts", "wizard"):
        node.create_service(SetBool, f"director/set_{name}", switch(name))
    node.create_subscription(Bool, "director/push_to_talk", lambda m: take(inputs.TalkButton(m.data)), qos.RELIABLE)
