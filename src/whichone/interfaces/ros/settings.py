"""The node's parameters."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StrictBool

from whichone.dialog.settings import QUESTION_TYPES
from whichone.world.validation import Listed, Name, Record

_Positive = Annotated[float, Field(gt=0, le=1e6)]


class NodeSettings(Record):
    """One field for each ROS parameter. Its description is what `ros2 param describe` shows."""

    world: Annotated[tuple[Path, ...], Listed] = Field((), description="The static maps, merged into one world.")
    labels: Path | None = Field(None, description="The label table of a Spark-DSG map.")
    skills: Path | None = Field(None, description="What the robot can do, in YAML.")
    example: str | None = Field(None, description="The bundled example that stands in for files not given.")
    memory: str | None = Field(None, description="A SQLite file or a database URL that keeps what is learned.")
    model: Path | None = Field(None, description="Weights from `whichone train`.")
    learn: StrictBool | Literal["batch"] = Field(True, description="Whether dialogs add to the memory.")
    act_at: float | None = Field(None, description="Act only at this probability or above.")
    max_questions: int | None = Field(None, description="Questions for one command, after which it declines.")
    questions: Annotated[tuple[str, ...], Listed] = Field(QUESTION_TYPES, description="The types that it may ask.")
    metric: str | None = Field(None, description="How questions are chosen.")
    seed: int | None = Field(None, description="For the metric `random`.")
    false_yes: float | None = Field(None, description="The chance that a person says yes to what is wrong.")
    false_no: float | None = Field(None, description="The chance that a person says no to what is right.")

    clock: StrictBool = Field(True, description="Whether to take orders for later, by the node's clock.")
    zone: str | None = Field(None, description="A time zone such as Europe/London, if not the machine's.")
    robot: str | None = Field(None, description="The name under which the memory keeps orders for later.")

    frame: Name = Field("map", description="The fixed frame that everything is converted to.")
    robot_frame: Name = Field("base_link", description="The frame whose pose is the robot's.")
    speaker_frame: Name | None = Field(None, description="The frame whose pose is the speaker's.")
    tf_tolerance: _Positive = Field(1.0, description="Seconds by which a transform may miss the time asked for.")

    voice: StrictBool = Field(False, description="Whether to listen to a microphone of this machine.")
    speech_model: str | None = Field(None, description="Whisper's size, its repository on the hub, or a folder.")
    speak: StrictBool = Field(True, description="With `voice`, whether to speak the replies too.")
    speak_with: str | None = Field(None, description="The command that turns text into sound.")
    microphone: str | None = Field(None, description="A part of the device's name.")
    loudspeaker: str | None = Field(None, description="A part of the device's name.")

    speech_topics: Annotated[tuple[Name, ...], Listed] = Field(
        (), description="Topics of hri_msgs/LiveSpeech; * matches."
    )
    detection_topics: Annotated[tuple[Name, ...], Listed] = Field(
        (), description="Topics of vision_msgs/Detection3DArray."
    )
    detection_classes: tuple[str, ...] = Field((), description="The label of each numeric class id, from 0 up.")
    detection_lifetime: _Positive = Field(5.0, description="Seconds after which a thing no longer seen is dropped.")
    detection_range: _Positive = Field(100.0, description="Metres from the sensor or the robot that a thing may be.")

    navigate: StrictBool = Field(False, description="Whether to carry plans out, driving `go` steps with Nav2.")
    navigate_action: Name = Field("navigate_to_pose", description="Nav2's NavigateToPose action.")
    navigate_frame: Name | None = Field(None, description="Nav2's global frame, in which goals are sent.")
    robot_radius: _Positive = Field(0.3, description="Metres round a goal that must be free.")
    robot_height: _Positive = Field(1.5, description="Metres above the floor up to which a thing is in the way.")
    standoff: _Positive = Field(0.3, description="Metres left between the robot and the thing that it goes to.")
