"""Starts the node from its parameters, and spins it until a signal comes."""

import signal
import time
from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any

import rclpy
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.exceptions import InvalidTopicNameException
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from whichone import examples
from whichone.agent import Agent
from whichone.dialog.settings import Settings
from whichone.errors import SettingsError
from whichone.interfaces.cli.common import options
from whichone.interfaces.ros.node import DialogNode
from whichone.interfaces.ros.settings import NodeSettings
from whichone.world import Skills, World
from whichone.world.validation import validate

_AGENT_SETTINGS = {"memory", "model", "learn", *(field.name for field in fields(Settings))}


def run(defaults: Mapping[str, Any], ros_args: Sequence[str]) -> None:
    """Runs the node. `defaults` are for the parameters that `ros_args` do not set."""
    try:
        rclpy.init(args=list(ros_args), signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise SettingsError(f"--ros-args: {error}") from None
    try:
        node = Node("whichone")
        settings = _declared(node, defaults)
        world, skills = _load(settings)
        with Agent(skills, **settings.model_dump(include=_AGENT_SETTINGS, exclude_none=True)) as agent:
            dialog = DialogNode(node, settings, agent, world)
            node.get_logger().info(f"listening in the world {world.id!r}, which maps {len(world):,} entities")
            _spin(node, dialog)
    except InvalidTopicNameException as error:
        raise SettingsError(f"parameters: {error}") from None
    finally:
        rclpy.shutdown()


def _declared(node: Node, defaults: Mapping[str, Any]) -> NodeSettings:
    """Typing is left to `NodeSettings`, so that 5 may stand for 5.0 and one name for a list. Empty text means unset."""
    values = {}
    for name, field in NodeSettings.model_fields.items():
        descriptor = ParameterDescriptor(description=field.description, read_only=True, dynamic_typing=True)
        default = field.default if defaults.get(name) is None else defaults[name]
        is_empty = default in ((), [])  # ROS cannot tell the type of an empty list.
        declared = node.declare_parameter(name, None if is_empty else default, descriptor).value
        values[name] = default if declared is None else declared
    given = {name: value for name, value in values.items() if value not in (None, "")}
    return validate(NodeSettings, given, SettingsError, "parameters")


def _load(settings: NodeSettings) -> tuple[World, Skills]:
    """A robot that sees or drives is never put in the example's world unless that is asked for."""
    world, skills = options.load(settings.world, settings.skills, settings.example, settings.labels)
    if settings.world or settings.example:
        return world, skills
    if settings.detection_topics:
        return World.from_dict({}), skills
    if settings.navigate:
        raise SettingsError(f"navigate needs a map: give --world FILE, or --example {examples.DEFAULT} to try it")
    return world, skills


def _spin(node: Node, dialog: DialogNode) -> None:
    """ROS's own signal handlers would end the context before the goal could be cancelled."""
    signals = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: signals.append(received))
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    try:
        while not signals:
            executor.spin_once(timeout_sec=0.1)
    finally:
        dialog.abandon()
        deadline = time.monotonic() + 2
        while dialog.is_driving and time.monotonic() < deadline:
            executor.spin_once(timeout_sec=0.1)
        dialog.close()
