"""The node's topics, on a real rclpy, from a second process."""

import json
import math
import re
import shlex
import subprocess
from pathlib import Path

import pytest
import yaml
from builtin_interfaces.msg import Time
from hri_msgs.msg import LiveSpeech
from rosgraph_msgs.msg import Clock
from std_msgs.msg import String
from tests import doc_examples
from tests.ros2.peer import WHICHONE, FakeNav2, detection, running
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection3DArray

pytestmark = pytest.mark.ros

HERE = Path(__file__).parent
EXAMPLE = doc_examples.CHECKOUT / "examples" / "ros"
TUTORIAL = doc_examples.CHECKOUT / "docs" / "tutorial.md"
FILES = ("--world", HERE / "site.yaml", "--skills", HERE / "skills.yaml")
PARAMETERS = "speech_topics:=voice detection_topics:=[detections] detection_lifetime:=1 detection_classes:=[cup,chair]"


@pytest.fixture(scope="module")
def node():
    with running(*FILES, ros_args=[part for each in PARAMETERS.split() for part in ("-p", each)]) as peer:
        mounts = [peer.transform("map", "odom", 1, 0), peer.transform("base_link", "camera", 0.5, 0, 1)]
        annex = peer.transform("map", "annex", 0, 20, yaw=math.pi / 2)
        peer.send("tf_static", TFMessage(transforms=[*mounts, annex]))
        yield peer


@pytest.fixture
def peer(node):
    node.settle()
    node.robot_pose, node.in_view = (-1, 0, 0), []
    return node


def titles(peer):
    return [marker.text for marker in peer.drawn("world", "titles")]


def xy(point):
    return pytest.approx((point.x, point.y), abs=1e-3)


@pytest.mark.parametrize(
    ("package", "name", "upstream"),
    [
        ("vision_msgs", "Detection3DArray", "793f5eab9595ac1c0da07873cc859db42eae51f0ee76056db8562515d830e018"),
        ("hri_msgs", "LiveSpeech", "de61fbbcc7ef8727328315f4600d9e7cdab1b4e71e718f45e7a1eeb2d5d58080"),
        ("tf2_msgs", "TFMessage", "e369d0f05a23ae52508854b66f6aa0437f3449d652e8cbf22d5abe85d020f087"),
    ],
)
def test_the_node_subscribes_with_the_upstream_type_hashes(peer, package, name, upstream):
    topic = {"vision_msgs": "detections", "hri_msgs": "voice", "tf2_msgs": "tf"}[package]
    (info,) = peer.until(lambda: peer.node.get_subscriptions_info_by_topic(f"{peer.node.get_namespace()}/{topic}"))
    assert (info.topic_type, str(info.topic_type_hash)) == (f"{package}/msg/{name}", f"RIHS01_{upstream}")


def test_a_command_gives_a_reply_speech_a_plan_and_an_arrow(peer):
    reply = peer.say("put the red drum on the truck")
    assert reply["steps"] == [{"action": "put", "object": "red", "destination": "truck"}]
    assert peer.next("speech") == reply["text"]
    plan = peer.next("plan")
    assert plan["steps"] == reply["steps"]
    assert plan["entities"]["red"]["position"] == [4, 3, 0.5]
    last = peer.until(lambda: peer.drawn("markers", "plan"))[-1]
    assert [xy(point) for point in last.points] == [(4, 3), (10, 0)]


def test_a_question_lights_its_candidates_and_a_click_answers_it(peer):
    assert peer.say("go to the drum")["kind"] == "ask"
    lit = peer.until(lambda: peer.drawn("markers", "candidates"))
    assert {(4, 3), (4, -3)} <= {(marker.pose.position.x, marker.pose.position.y) for marker in lit}
    assert peer.drawn("markers", "options")[0].text == "1"
    assert not peer.heard["plan"]
    peer.click(math.nan, 0, 0)
    peer.click(4, 3, 1, frame="nowhere")
    peer.click(3.1, -3, 1, frame="odom")
    assert peer.next("reply")["steps"] == [{"action": "go", "destination": "blue"}]


def test_stop_is_published_and_clears_the_markers(peer):
    peer.say("go to the drum")
    peer.until(lambda: peer.drawn("markers", "candidates"))
    assert peer.say("Stop!")["kind"] == "stop"
    peer.next("stop")
    peer.until(lambda: not peer.drawn("markers", "candidates"))


def test_live_speech_acts_only_when_final_but_stops_at_once(peer):
    peer.send("voice", LiveSpeech(incremental="go to the kitchen"))
    peer.send("voice", LiveSpeech(incremental="go to the truck", final="go to the truck", confidence=0.99))
    assert peer.next("reply")["steps"] == [{"action": "go", "destination": "truck"}]
    peer.send("voice", LiveSpeech(incremental="stop"))
    peer.next("stop")


def test_an_unfinished_stop_closes_the_question(peer):
    assert peer.say("go to the drum")["kind"] == "ask"
    peer.send("voice", LiveSpeech(incremental="stop"))
    peer.next("stop")
    assert peer.say("yes")["kind"] in ("inform", "decline")
    peer.click(4, 3, 1)
    assert peer.next("reply")["steps"] == []
    assert not peer.heard["plan"]


def test_a_warning_that_began_with_a_stop_is_not_taken_for_a_destination(peer):
    assert peer.say("go to the truck")["kind"] == "act"
    peer.send("voice", LiveSpeech(incremental="stop"))
    peer.send("voice", LiveSpeech(final="stop behind the red drum"))
    assert peer.next("reply")["kind"] == "stop"


def test_the_executor_reports_and_a_report_on_an_earlier_plan_is_passed_over(peer):
    def report(**fields):
        peer.send("whichone/report", String(data=json.dumps(fields)))

    for command in ("go to the truck", "go to the kitchen"):
        assert peer.say(command)["kind"] == "act"
    earlier, latest = (peer.next("plan")["id"] for _ in range(2))
    report(status="failed", reason="too late", plan=earlier)
    report(status="failed", step=5)
    report(state="lost")
    report(status="failed", reason="the door is shut", plan=latest)
    assert "the door is shut" in peer.next("reply")["text"]
    assert peer.say("try again")["steps"] == [{"action": "go", "destination": "kitchen"}]


def test_orders_go_by_the_nodes_clock_and_the_agents_options_count():
    options = ("--zone", "Asia/Tokyo", "--max-questions", 0, "--no-learn")
    with running(*FILES, *options, ros_args=["-p", "use_sim_time:=true"]) as peer:
        assert peer.say("go to the drum")["kind"] == "decline"
        peer.settle()
        assert peer.say("a zorb is a drum")["learned"] == []
        assert peer.say("go to the kitchen at 13:00")["kind"] == "inform"
        peer.send("/clock", Clock(clock=Time(sec=4 * 3600 - 1)))
        peer.spin(0.5)
        assert not peer.heard["plan"]
        peer.retry(lambda: peer.send("/clock", Clock(clock=Time(sec=4 * 3600))), lambda: peer.heard["plan"])
        assert peer.next("plan")["steps"] == [{"action": "go", "destination": "kitchen"}]


def test_left_follows_the_robots_pose_from_tf(peer):
    for pose, left in (((7, 0, math.pi), "blue"), ((-1, 0, 0), "red")):
        peer.robot_pose = pose
        wanted = [{"action": "go", "destination": left}]
        peer.until(lambda wanted=wanted: peer.say("go to the drum on your left")["steps"] == wanted)


def test_a_mapped_thing_in_another_frame_is_converted(peer):
    peer.until(lambda: peer.say("go to the bench")["steps"] and peer.next("plan")["entities"]["bench"].get("yaw"))
    peer.say("go to the bench")
    bench = peer.next("plan")["entities"]["bench"]
    assert (*bench["position"], bench["yaw"]) == pytest.approx((0, 21, 0.25, math.pi / 2))
    assert "frame" not in bench


def test_a_detection_joins_the_map_and_expires(peer):
    peer.robot_pose = (1, 1, math.pi / 2)
    seen_drum = detection("", "drum", 1.5, -2, -0.5, size=0.6)
    peer.in_view = [detection("t7", "1", 2, 0, -0.8), seen_drum, detection("bad", "cup", math.nan, 0, 0)]
    peer.until(lambda: "chair" in titles(peer))
    assert sorted(title for title in titles(peer) if "drum" in title or "cup" in title) == ["blue drum", "red drum"]
    assert peer.say("go to the chair")["steps"] == [{"action": "go", "destination": "t7"}]
    assert peer.next("plan")["entities"]["t7"]["position"] == pytest.approx([2, 3.5, 0.2], abs=1e-3)
    peer.in_view = []
    peer.until(lambda: "chair" not in titles(peer))
    assert "red drum" in titles(peer)
    assert peer.say("go to the chair")["kind"] != "act"


def test_what_the_robot_holds_is_known(peer):
    peer.send("whichone/holding", String(data="blue"))
    wanted = [{"action": "put", "object": "blue", "destination": "truck"}]
    peer.until(lambda: peer.say("put your load on the truck")["steps"] == wanted)
    peer.send("whichone/holding", String(data=""))


def test_noise_and_a_flood_leave_the_node_answering(peer):
    for text in ["", "\N{ROBOT FACE}" * 100_000, *["thank you"] * 60]:
        peer.send("whichone/text", String(data=text))
    peer.send("whichone/text", String(data="stop"))
    peer.until(lambda: peer.next("reply")["kind"] == "stop")
    assert not peer.heard["plan"]
    assert peer.say("go to the truck")["kind"] == "act"


def test_with_no_map_the_world_is_what_is_seen_by_the_simulators_clock():
    with running(ros_args=["-p", "use_sim_time:=true", "-p", "detection_topics:=detections"]) as peer:
        sight = Detection3DArray(detections=[detection("c", "cone", 1, 0, 0)])
        sight.header.frame_id, sight.header.stamp = "map", Time(sec=50)

        def show():
            peer.send("/clock", Clock(clock=Time(sec=51)))
            peer.send("detections", sight)

        peer.retry(show, lambda: titles(peer) == ["cone"])
        peer.retry(lambda: peer.send("/clock", Clock(clock=Time(sec=60))), lambda: not titles(peer))


def tutorial_command():
    (line,) = re.findall("^whichone ros .*", TUTORIAL.read_text(), re.MULTILINE)
    return line


def launch_command():
    """The launch file's command, with the substitutions that `ros2 launch` would make."""
    launch = yaml.safe_load((EXAMPLE / "whichone.launch.yaml").read_text())["launch"]
    values = {item["arg"]["name"]: item["arg"].get("default") for item in launch if "arg" in item}
    (command,) = (item["executable"]["cmd"] for item in launch if "executable" in item)
    for name, value in (values | {"world": "site.csv", "skills": "skills.yaml"}).items():
        command = command.replace(f"$(var {name})", value)
    return command.replace("$(dirname)", shlex.quote(str(EXAMPLE)))


@pytest.mark.parametrize("command", [tutorial_command, launch_command])
def test_the_tutorials_robot_drives_and_stops(command, tmp_path):
    for block in doc_examples.blocks(TUTORIAL):
        block.save(tmp_path)
    vague, answer, stop = re.findall('/whichone/text std_msgs/msg/String "data: (.*)"', TUTORIAL.read_text())
    program, *arguments = shlex.split(command())
    assert program == "whichone"
    with running(command=(*WHICHONE, *arguments), cwd=tmp_path) as peer:
        peer.nav2 = FakeNav2(peer)
        peer.until(lambda: peer.say(vague)["kind"] == "ask" and peer.say(answer)["kind"] == "act")
        ((x, y, yaw),) = peer.until(lambda: peer.nav2.goals)
        assert 1 < math.dist((x, y), (5, -2)) < 1.5
        assert yaw == pytest.approx(math.atan2(-2 - y, 5 - x))
        assert peer.say(stop)["kind"] == "stop"
        peer.until(lambda: peer.nav2.cancelled)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--ros-args -p robot_radius:=-1", "robot_radius"),
        ("--ros-args -p act_at:=7", "act_at"),
        ("--ros-args -p world:=missing.yaml", "missing.yaml"),
        ("--ros-args --params-file missing.yaml", "--ros-args"),
        ("--ros-args -p speech_topics:=no//way", "no//way"),
        ("--false-yes 0.9", "false_yes"),
        ("--navigate", "needs a map"),
    ],
)
def test_bad_settings_exit_with_a_message(arguments, message):
    done = subprocess.run([*WHICHONE, "ros", *arguments.split()], capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert message in done.stderr.partition("whichone: ")[2]
    assert "Traceback" not in done.stderr
