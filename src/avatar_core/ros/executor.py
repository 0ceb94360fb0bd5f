"""An executor that costs little for each message and tick, which are nearly all that an idle node handles."""

from contextlib import ExitStack, suppress
from importlib import metadata
from typing import Any

from rclpy.exceptions import InvalidHandle
from rclpy.executors import SingleThreadedExecutor, TimeoutException
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.node import Node
from rclpy.subscription import Subscription
from rclpy.utilities import timeout_sec_to_nsec
from rclpy.waitable import NumberOfEntities

# LightExecutor uses private parts, which any release may change. The wheel that PyPI numbers 7.1.6 holds 7.1.5.
TESTED_RCLPY = ("7.1.5", "7.1.11")


def make_executor(node: Node) -> SingleThreadedExecutor:
    """Ours on a version of rclpy that we have run it on, and otherwise rclpy's own."""
    with suppress(metadata.PackageNotFoundError):
        if metadata.version("rclpy") in TESTED_RCLPY:
            return LightExecutor(node)
    executor = SingleThreadedExecutor(context=node.context)
    executor.add_node(node)
    return executor


class LightExecutor(SingleThreadedExecutor):
    """rclpy's own builds a new wait set twice for each callback. This one keeps it, and leaves all else to rclpy.

    The callback of a subscription or a timer must be a plain function. Whoever completes a future that a coroutine
    awaits must call `wake`.
    """

    def __init__(self, node: Node) -> None:
        super().__init__(context=node.context)
        self._may_have_more = False
        self.add_node(node)
        self._node = node
        self._waiting = _WaitSet(node, self._wanted(), self._guard)

    def spin_once(self, timeout_sec: float | None = None) -> None:
        """Runs all that is ready."""
        if self._may_have_more:  # rclpy wakes its executor whenever the node's entities change
            self._renew_wait_set()
        self._waiting.wait(timeout_sec)
        self._waiting.run_simple_callbacks()
        if self._waiting.has_other_work:
            self._run_other_work()
            self._renew_wait_set()

    def wake(self) -> None:
        self._may_have_more = True
        super().wake()

    def create_task(self, *args: Any, **options: Any) -> Any:
        task = super().create_task(*args, **options)
        self.wake()
        return task

    def _run_other_work(self) -> None:
        """One round of rclpy's. It swallows any wake-up that comes meanwhile, so that is given again."""
        self._may_have_more = False
        with suppress(TimeoutException):
            while True:
                task, _, _ = self.wait_for_ready_callbacks(timeout_sec=0)
                task()
                if task.done():
                    task.result()  # it raises what the callback raised
                    self._may_have_more = True
        if self._may_have_more:
            self.wake()

    def _renew_wait_set(self) -> None:
        if (wanted := self._wanted()) != self._waiting.entities:
            self._waiting.release()
            self._waiting = _WaitSet(self._node, wanted, self._guard)

    def _wanted(self) -> dict[str, list[Any]]:
        kinds = ("subscriptions", "guards", "timers", "clients", "services", "waitables")
        return {kind: list(filter(self.can_execute, getattr(self._node, kind))) for kind in kinds}


class _WaitSet:
    def __init__(self, node: Node, entities: dict[str, list[Any]], wake_guard: Any) -> None:
        self.entities = entities
        self.has_other_work = False
        self._wake_guard = wake_guard.handle
        self._in_use = ExitStack()  # what is in use cannot be destroyed during a wait
        self._subscriptions, self._guards, self._timers, self._clients, self._services = (
            {each.handle.pointer: each for each in entities[kind] if self._hold(each.handle)}
            for kind in ("subscriptions", "guards", "timers", "clients", "services")
        )
        self._waitables = list(filter(self._hold, entities["waitables"]))
        count = NumberOfEntities(
            len(self._subscriptions), len(self._guards) + 1, len(self._timers), len(self._clients), len(self._services)
        )
        for waitable in self._waitables:
            count += waitable.get_num_entities()
        self._set = rclpy_implementation.WaitSet(
            count.num_subscriptions,
            count.num_guard_conditions,
            count.num_timers,
            count.num_clients,
            count.num_services,
            count.num_events,
            node.context.handle,
        )
        self._additions = [
            (add, each.handle)
            for add, by_pointer in (
                (self._set.add_subscription, self._subscriptions),
                (self._set.add_guard_condition, self._guards),
                (self._set.add_timer, self._timers),
                (self._set.add_client, self._clients),
                (self._set.add_service, self._services),
            )
            for each in by_pointer.values()
        ]
        self._additions.append((self._set.add_guard_condition, self._wake_guard))

    def wait(self, timeout_s: float | None) -> None:
        self._set.clear_entities()
        for add, handle in self._additions:
            add(handle)
        for waitable in self._waitables:
            waitable.add_to_wait_set(self._set)
        self._set.wait(timeout_sec_to_nsec(timeout_s))
        self.has_other_work = (
            self._wake_guard.pointer in self._set.get_ready_entities("guard_condition")
            or bool(self._set.get_ready_entities("client") or self._set.get_ready_entities("service"))
            or any(waitable.is_ready(self._set) for waitable in self._waitables)
        )

    def run_simple_callbacks(self) -> None:
        """In rclpy's order. A callback may destroy or cancel what would have come after it."""
        for timer in self._ready("timer", self._timers):
            if _exists(timer.handle) and timer.handle.is_timer_ready():
                timer.handle.call_timer()
                timer.callback()
        for subscription in self._ready("subscription", self._subscriptions):
            handle = subscription.handle
            if _exists(handle) and (taken := handle.take_message(subscription.msg_type, subscription.raw)):
                wants_info = subscription._callback_type is not Subscription.CallbackType.MessageOnly
                subscription.callback(*(taken if wants_info else taken[:1]))
        for guard in self._ready("guard_condition", self._guards):
            guard.callback()

    def release(self) -> None:
        self._set.destroy_when_not_in_use()
        self._in_use.close()

    def _ready(self, kind: str, by_pointer: dict[int, Any]) -> list[Any]:
        return [by_pointer[pointer] for pointer in self._set.get_ready_entities(kind) if pointer in by_pointer]

    def _hold(self, handle: Any) -> bool:
        try:
            self._in_use.enter_context(handle)
        except InvalidHandle:
            return False
        return True


def _exists(handle: Any) -> bool:
    with suppress(InvalidHandle), handle:
        return True
    return False
