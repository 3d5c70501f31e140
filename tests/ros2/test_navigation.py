"""Plans carried out through a NavigateToPose server in a second process."""

import math
import sys
from pathlib import Path

import numpy as np
import pytest
from hri_msgs.msg import LiveSpeech
from nav_msgs.msg import OccupancyGrid
from std_msgs.msg import String, UInt32
from tests.ros2.peer import FakeNav2, detection, running
from tf2_msgs.msg import TFMessage

pytestmark = pytest.mark.ros

HERE = Path(__file__).parent
OPTIONS = ("--world", HERE / "site.yaml", "--skills", HERE / "skills.yaml", "--navigate")
AT_THE_TRUCK, IN_THE_KITCHEN = pytest.approx((7.4, 0, 0), abs=1e-3), pytest.approx((-6, 0, math.pi), abs=1e-3)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("node")


@pytest.fixture(scope="module")
def node(folder):
    with running(*OPTIONS, command=(sys.executable, HERE / "slow_node.py"), cwd=folder) as peer:
        peer.nav2 = FakeNav2(peer)
        for name in ("status", "step"):
            peer.listen(name)
        peer.until(lambda: peer.say("go to the truck and then wave")["kind"] == "act" and peer.heard["status"])
        yield peer


@pytest.fixture
def peer(node):
    node.settle()
    node.nav2.goals.clear()
    node.nav2.cancelled.clear()
    node.nav2.accepts, node.nav2.on_request = True, lambda: None
    return node


def drive(peer, command="go to the truck"):
    assert peer.say(command)["kind"] == "act"
    peer.until(lambda: peer.nav2.active, "a goal")


def ending(peer):
    """The plan's last status."""
    return peer.until(lambda: (status := peer.next("status"))["status"] != "started" and status)


def test_go_steps_are_driven_one_after_the_other(peer):
    drive(peer, "go to the truck and then go to the kitchen")
    assert peer.nav2.goals == [AT_THE_TRUCK]
    peer.nav2.finish()
    peer.until(lambda: 1 in peer.nav2.active)
    assert peer.nav2.goals == [AT_THE_TRUCK, IN_THE_KITCHEN]
    peer.nav2.finish()
    assert ending(peer) == {"status": "done"}


def test_a_path_is_driven_before_its_destination(peer):
    drive(peer, "go past the red drum to the truck")
    assert math.dist(peer.nav2.goals[0][:2], (4, 3)) < 3
    peer.nav2.finish()
    peer.until(lambda: 1 in peer.nav2.active)
    assert peer.nav2.goals[1] == AT_THE_TRUCK


def test_stop_cancels_the_goal_and_the_rest_of_the_plan(peer):
    drive(peer, "go to the truck and then go to the kitchen")
    assert peer.say("stop")["kind"] == "stop"
    peer.until(lambda: peer.nav2.cancelled)
    assert ending(peer) == {"status": "cancelled"}
    peer.settle()
    assert peer.nav2.goals == [AT_THE_TRUCK]


@pytest.mark.parametrize(("cry", "waiting"), [("stop", 40), ("no no no", 2)])
def test_stop_cancels_while_a_turn_is_still_running_and_no_earlier_command_acts(peer, folder, cry, waiting):
    drive(peer)
    peer.next("plan")
    (folder / "held").unlink(missing_ok=True)
    (folder / "hold").touch()
    try:
        peer.send("whichone/text", String(data="go to the kitchen"))
        peer.until((folder / "held").exists)
        for text in [*["go to the red drum"] * waiting, cry]:
            peer.send("whichone/text", String(data=text))
        peer.until(lambda: peer.nav2.cancelled)
        peer.next("stop")
        assert peer.next("reply")["kind"] == "stop"
    finally:
        (folder / "hold").unlink()
    assert peer.say("yes")["kind"] in ("inform", "decline")
    assert not peer.heard["plan"]
    assert peer.nav2.goals == [AT_THE_TRUCK]


def test_stop_before_the_goal_is_accepted_cancels_it_on_acceptance(peer):
    def stop_first():
        peer.send("whichone/text", String(data="stop"))
        peer.until(lambda: peer.heard["stop"])

    peer.nav2.on_request = stop_first
    peer.send("whichone/text", String(data="go to the truck"))
    assert peer.until(lambda: peer.nav2.cancelled) == [0]


def test_a_new_command_replaces_the_goal_and_a_question_does_not(peer):
    drive(peer)
    assert peer.say("go to the drum")["kind"] == "ask"
    assert not peer.nav2.cancelled
    assert peer.say("the red one")["kind"] == "act"
    peer.until(lambda: list(peer.nav2.active) == [1])
    assert peer.nav2.cancelled == [0]
    x, y, yaw = peer.nav2.goals[1]
    assert yaw == pytest.approx(math.atan2(3 - y, 4 - x))


def test_a_failed_or_refused_drive_ends_the_plan_aloud(peer):
    drive(peer, "go to the truck and then go to the kitchen")
    peer.nav2.finish("abort")
    status = ending(peer)
    assert (status["status"], status["step"]["destination"]) == ("failed", "truck")
    assert status["reason"].rstrip(".") in peer.next("reply")["text"] == [peer.next("speech") for _ in range(2)][1]
    peer.nav2.accepts = False
    peer.say("go to the kitchen")
    assert "refused" in ending(peer)["reason"]
    assert len(peer.nav2.goals) == 1


def test_nav2s_results_are_reports_so_a_retry_goes_on_from_the_failed_step(peer):
    drive(peer, "go to the truck and then go to the kitchen")
    peer.nav2.finish()
    peer.until(lambda: 1 in peer.nav2.active)
    peer.nav2.finish("abort")
    assert "kitchen" in peer.next("reply")["text"]
    assert peer.say("try again")["steps"] == [{"action": "go", "destination": "kitchen"}]


def test_an_order_for_later_waits_for_the_drive_under_way(peer):
    drive(peer)
    assert peer.say("go to the kitchen in 1 second")["kind"] == "inform"
    peer.spin(1.5)
    assert not peer.heard["reply"]
    peer.nav2.finish()
    assert peer.next("reply")["kind"] == "act"
    peer.until(lambda: 1 in peer.nav2.active)
    assert peer.nav2.goals == [AT_THE_TRUCK, IN_THE_KITCHEN]


def test_other_steps_wait_for_the_robots_own_executor(peer):
    assert peer.say("wave and then go to the truck")["kind"] == "act"
    handed = peer.next("step")
    assert handed["step"] == {"action": "wave"}
    peer.send("whichone/step_done", UInt32(data=handed["id"] - 1))
    peer.spin(0.3)
    assert not peer.nav2.goals
    peer.send("whichone/step_done", UInt32(data=handed["id"]))
    assert peer.until(lambda: peer.nav2.goals) == [AT_THE_TRUCK]
    peer.say("wave")
    assert ending(peer) == {"status": "cancelled"}
    peer.send("whichone/step_failed", UInt32(data=peer.next("step")["id"]))
    assert ending(peer)["status"] == "failed"


@pytest.mark.parametrize("thing", ["ladder", "bench"])
def test_a_plan_with_a_goal_that_is_off_the_map_does_nothing(peer, thing):
    reply = peer.say(f"go to the truck and then go to the {thing}")
    assert (reply["kind"], reply["steps"]) == ("decline", [])
    assert "where" in reply["text"]
    assert not (peer.heard["plan"] or peer.nav2.goals)


def test_a_goal_keeps_clear_of_the_occupancy_grid(peer):
    cells = np.zeros((100, 200), np.int8)
    cells[45:55, 65:80] = 100  # From x = 6.5 to the truck, and half a metre to each side.
    grid = OccupancyGrid(data=cells.ravel().tolist())
    grid.header.frame_id, grid.info.resolution, grid.info.width, grid.info.height = "map", 0.1, 200, 100
    grid.info.origin.position.y = -5.0
    peer.send("map", grid)
    peer.retry(lambda: peer.say("go to the truck"), lambda: peer.nav2.goals and peer.nav2.goals[-1] != AT_THE_TRUCK)
    x, y, _ = peer.nav2.goals[-1]
    assert 7 < x < 8 and 0.7 < abs(y) < 1.2
    peer.send("map", OccupancyGrid())


def test_without_its_neighbours_the_node_declines_and_on_shutdown_it_cancels():
    with running(*OPTIONS) as peer:
        assert "navigation is not running" in peer.say("go to the truck")["text"]
        peer.nav2 = FakeNav2(peer)
        peer.until(lambda: peer.say("go to the truck")["kind"] == "act")
        peer.until(lambda: peer.nav2.active)
        assert "only drive" in peer.say("go to the kitchen and then wave")["text"]
        peer.nav2.close()
        peer.until(lambda: "does not answer" in peer.next("speech"))
        peer.nav2 = FakeNav2(peer)
        peer.until(lambda: peer.say("go to the kitchen")["kind"] == "act")
        peer.until(lambda: peer.nav2.active)
    assert peer.nav2.cancelled == [0]


def test_a_new_voice_sends_it_to_a_depth_cameras_sight_in_nav2s_own_frame():
    parameters = [
        "frame:=odom",
        "navigate_frame:=map",
        "detection_topics:=detections",
        "speech_topics:=voices/*/speech",
    ]
    with running(*OPTIONS, ros_args=[each for parameter in parameters for each in ("-p", parameter)]) as peer:
        peer.nav2, peer.robot_pose = FakeNav2(peer), (0, 0, 0)
        peer.listen("status")
        camera = peer.transform("base_link", "camera", 0, 0)
        peer.send("tf_static", TFMessage(transforms=[camera]))
        peer.in_view = [bottle := detection("b", "bottle", 200, 150, 0, size=60)]
        bottle.results[0].pose.pose.position.x = 1.5
        peer.until(lambda: peer.say("go to the bottle")["kind"] == "act")
        assert "navigation map" in ending(peer)["reason"] and not peer.nav2.goals
        peer.send("tf_static", TFMessage(transforms=[camera, peer.transform("map", "odom", 100, 0, yaw=math.pi / 2)]))
        voice = peer.node.create_publisher(LiveSpeech, "voices/v7/speech", 10)
        peer.retry(lambda: voice.publish(LiveSpeech(final="go to the bottle")), lambda: peer.nav2.goals)
        assert peer.nav2.goals[0] == pytest.approx((100, 0.9, math.pi / 2), abs=1e-3)
        topic = voice.topic_name
        peer.node.destroy_publisher(voice)
        peer.until(lambda: not peer.node.count_subscribers(topic))
