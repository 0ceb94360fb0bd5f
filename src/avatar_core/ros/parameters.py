"""Declares a node's settings as ROS parameters."""

from collections.abc import Callable
from typing import TypeVar

from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor, SetParametersResult
from rclpy.node import Node
from rclpy.parameter import Parameter

from avatar_core.errors import UserError
from avatar_core.files.yaml_files import validate
from avatar_core.process.settings import NodeSettings

S = TypeVar("S", bound=NodeSettings)

_ROS_OWN = ("use_sim_time", "start_type_description_service", "qos_overrides.")


def declare_settings(node: Node, model: type[S]) -> S:
    """The node's settings. Overrides are checked by the model first, whose messages are the more helpful."""
    # rclpy has no public way to see an override that was never declared, which is how a misspelt key shows.
    given = {name: p.value for name, p in node._parameter_overrides.items() if not name.startswith(_ROS_OWN)}
    settings = validate(model, given, "parameters")
    for name, schema in model.model_json_schema()["properties"].items():
        value = getattr(settings, name)
        descriptor = ParameterDescriptor(
            description=schema.get("description", ""),
            additional_constraints=", ".join(schema.get("enum", ())),
            read_only=not schema.get("live"),
        )
        if "minimum" in schema and "maximum" in schema:
            low, high = schema["minimum"], schema["maximum"]
            if isinstance(value, float):
                descriptor.floating_point_range = [FloatingPointRange(from_value=float(low), to_value=float(high))]
            else:
                descriptor.integer_range = [IntegerRange(from_value=low, to_value=high)]
        if isinstance(value, tuple):
            value = list(value) or Parameter.Type.STRING_ARRAY  # an empty list does not tell its type
        node.declare_parameter(name, value, descriptor, ignore_override=True)
    return settings


def follow_settings(node: Node, settings: S, changed: Callable[[S], None]) -> None:
    """Calls `changed` with all the settings whenever a live one has been set."""

    def with_values(parameters: list[Parameter]) -> S:
        values = {each.name: each.value for each in parameters if each.name in type(settings).model_fields}
        return validate(type(settings), dict(settings) | values, "parameters")

    def check(parameters: list[Parameter]) -> SetParametersResult:
        try:
            with_values(parameters)
        except UserError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

    def adopt(parameters: list[Parameter]) -> None:
        nonlocal settings
        settings = with_values(parameters)
        changed(settings)

    node.add_on_set_parameters_callback(check)
    node.add_post_set_parameters_callback(adopt)
