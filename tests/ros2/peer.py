"""The rest of a robot, in the test's process: it starts the node as a second process and plays all its neighbours."""

import json
import math
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from itertools import count

import rclpy
from geometry_msgs.msg import PointStamped, TransformStamped
from hri_msgs.msg import LiveSpeech
from nav2_msgs.action import NavigateToPose
from nav_msgs.msg import OccupancyGrid
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.signals import SignalHandlerOptions
from rclpy.task import Future
from rosgraph_msgs.msg import Clock
from std_msgs.msg import Empty, String, UInt32
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection3D, Detection3DArray, ObjectHypothesisWithPose
from visualization_msgs.msg import MarkerArray

DEADLINE = 15
WHICHONE = (sys.executable, "-m", "whichone")
_LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_OUTPUTS = {"speech": String, "reply": String, "plan": String, "stop": Empty}
_INPUTS = {
    "whichone/text": (String, 100),
    "whichone/holding": (String, 10),
    "whichone/report": (String, 10),
    "clicked_point": (PointStamped, 10),
    "tf": (TFMessage, 100),
    "tf_static": (TFMessage, _LATCHED),
    "voice": (LiveSpeech, 10),
    "detections": (Detection3DArray, 10),
    "/clock": (Clock, 10),
    "map": (OccupancyGrid, _LATCHED),
    "whichone/step_done": (UInt32, 10),
    "whichone/step_failed": (UInt32, 10),
}
_serials = count()


@contextmanager
def running(*options, ros_args=(), command=(*WHICHONE, "ros"), cwd=None):
    """A `Peer` of a new node, each pair in a namespace of its own."""
    namespace = f"/robot{next(_serials)}"
    remaps = ["-r", f"__ns:={namespace}", "-r", "/tf:=tf", "-r", "/tf_static:=tf_static"]
    process = subprocess.Popen([*command, *map(str, options), "--ros-args", *remaps, *ros_args], cwd=cwd)
    context = rclpy.Context()
    rclpy.init(context=context, signal_handler_options=SignalHandlerOptions.NO)
    peer = Peer(rclpy.create_node("peer", namespace=namespace, context=context), process)
    try:
        peer.connect()
        yield peer
        process.terminate()
        peer.until(lambda: process.poll() is not None, "the node's end")
        assert process.returncode == 0
    finally:
        process.kill()
        process.wait()
        peer.close()
        context.shutdown()


class Peer:
    """Everything is spun from `until`, on the test's own thread."""

    def __init__(self, node, process):
        self.node, self.process = node, process
        self.heard = defaultdict(list)
        self.nav2 = None
        self.robot_pose = None
        """x, y and yaw in odom, published while it is set."""
        self.in_view = []
        """Detections in the camera's frame, published while there are any."""
        self._executor = SingleThreadedExecutor(context=node.context)
        self._executor.add_node(node)
        self._publishers = {topic: node.create_publisher(kind, topic, qos) for topic, (kind, qos) in _INPUTS.items()}
        self._subscriptions = {name: self.listen(name, kind) for name, kind in _OUTPUTS.items()}
        for name in ("markers", "world"):
            self.listen(name, MarkerArray, _LATCHED)
        node.create_timer(0.05, self._stream)

    def listen(self, name, kind=String, qos=100):
        return self.node.create_subscription(kind, f"whichone/{name}", lambda m: self.heard[name].append(m), qos)

    def connect(self):
        """Matching is not mutual at once, so the line counts as open only when a stop has come back on every topic."""
        self.until(lambda: all(s.get_publisher_count() for s in self._subscriptions.values()), "discovery")
        self.retry(lambda: self.send("whichone/text", String(data="stop")), lambda: self._has_echoed())
        self.settle()

    def _has_echoed(self):
        return all(self.heard[name] for name in ("stop", "reply", "speech"))

    def settle(self):
        """Stops the robot, waits out whatever was on its way, and forgets it."""
        self.heard.clear()
        self.send("whichone/text", String(data="stop"))
        self.until(self._has_echoed, "the stop")
        self.until(lambda: not (self.nav2 and self.nav2.active), "the goal's end")
        self.spin(0.2)
        self.heard.clear()

    def close(self):
        if self.nav2:
            self.nav2.close()
        self._executor.shutdown()
        self.node.destroy_node()

    def spin(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self._executor.spin_once(timeout_sec=0.01)

    def until(self, condition, what="the condition"):
        deadline = time.monotonic() + DEADLINE
        while not (found := condition()):
            assert time.monotonic() < deadline, f"{what} did not come"
            assert self.process.poll() in (None, 0), "the node died"
            self._executor.spin_once(timeout_sec=0.01)
        return found

    def retry(self, action, condition):
        """For what depends on another topic's message having arrived."""
        self.until(lambda: (action(), self.spin(0.1), condition())[-1], "the effect")

    def send(self, topic, message):
        publisher = self._publishers[topic]
        self.until(publisher.get_subscription_count, f"a subscriber of {topic}")
        publisher.publish(message)

    def next(self, name):
        """The oldest unread message of one of the node's topics, decoded if it is JSON."""
        message = self.until(lambda: self.heard[name], f"a message on {name}").pop(0)
        if not isinstance(message, String):
            return message
        return message.data if name == "speech" else json.loads(message.data)

    def say(self, text):
        self.send("whichone/text", String(data=text))
        return self.next("reply")

    def click(self, x, y, z, frame="map"):
        message = PointStamped()
        message.header.frame_id = frame
        _set(message.point, x, y, z)
        self.send("clicked_point", message)

    def drawn(self, name, group):
        """The markers of one namespace in the latest array."""
        return [marker for array in self.heard[name][-1:] for marker in array.markers if marker.ns == group]

    def transform(self, parent, child, x, y, z=0, yaw=0):
        message = TransformStamped(child_frame_id=child)
        message.header.frame_id, message.header.stamp = parent, self.node.get_clock().now().to_msg()
        _set(message.transform.translation, x, y, z)
        message.transform.rotation.z, message.transform.rotation.w = math.sin(yaw / 2), math.cos(yaw / 2)
        return message

    def _stream(self):
        if self.robot_pose:
            x, y, yaw = self.robot_pose
            self._publishers["tf"].publish(TFMessage(transforms=[self.transform("odom", "base_link", x, y, 0, yaw)]))
        if self.in_view:
            array = Detection3DArray(detections=self.in_view)
            array.header.frame_id, array.header.stamp = "camera", self.node.get_clock().now().to_msg()
            self._publishers["detections"].publish(array)


def detection(track, label, x, y, z, size=0.4):
    result = ObjectHypothesisWithPose()
    result.hypothesis.class_id, result.hypothesis.score = label, 0.99
    message = Detection3D(id=track, results=[result])
    _set(message.bbox.center.position, x, y, z)
    _set(message.bbox.size, size, size, size)
    return message


def _set(vector, x, y, z):
    vector.x, vector.y, vector.z = float(x), float(y), float(z)


class FakeNav2:
    """A real action server, whose goals end only when the test or a cancellation says so."""

    def __init__(self, peer):
        self.goals, self.cancelled, self.active = [], [], {}
        self.accepts = True
        self.on_request = lambda: None
        self._timer = peer.node.create_timer(0.01, self._end_cancelled)
        self._server = ActionServer(
            peer.node,
            NavigateToPose,
            "navigate_to_pose",
            self._execute,
            goal_callback=self._consider,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
            callback_group=ReentrantCallbackGroup(),
        )

    def finish(self, how="succeed"):
        """Ends the one active goal with `succeed` or `abort`."""
        (index,) = self.active
        self.active[index][1].set_result(how)

    def close(self):
        self._timer.cancel()
        self._server.destroy()

    def _consider(self, _):
        self.on_request()
        return GoalResponse.ACCEPT if self.accepts else GoalResponse.REJECT

    async def _execute(self, handle):
        stamped, index, ending = handle.request.pose, len(self.goals), Future()
        position, turn = stamped.pose.position, stamped.pose.orientation
        assert (stamped.header.frame_id, stamped.header.stamp.sec) == ("map", 0)
        self.goals.append((position.x, position.y, 2 * math.atan2(turn.z, turn.w)))
        self.active[index] = handle, ending
        getattr(handle, await ending)()
        del self.active[index]
        return NavigateToPose.Result()

    def _end_cancelled(self):
        for index, (handle, ending) in self.active.items():
            if handle.is_cancel_requested and not ending.done():
                self.cancelled.append(index)
                ending.set_result("canceled")
