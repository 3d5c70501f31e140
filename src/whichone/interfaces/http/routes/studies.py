"""Study mode. Participants need no token, and reach only what their own key leads to."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from whichone.dialog.reply import Json
from whichone.interfaces.http.dialogs.retries import RetryKey
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.schemas import Sent
from whichone.interfaces.http.study.design import SCALE
from whichone.interfaces.http.study.study import Study

router = APIRouter(prefix="/study", tags=["study"])


class Message(Sent):
    text: str = Field(min_length=1, max_length=500)


class Survey(Sent):
    ratings: dict[str, Annotated[int, Field(ge=0, lt=len(SCALE))]]
    comment: str = Field("", max_length=2000)


class Admission(BaseModel):
    key: str


class Progress(BaseModel):
    stage: Literal["chat", "between", "survey", "done"]
    goal: str
    number: int
    goals: int
    turns: list[dict[str, str]]
    turns_left: int
    ending: Literal["acted", "gave_up", "out_of_turns"] | None = Field(description="Why this goal is over, if it is.")
    code: str | None = Field(description="Once they are done: their id in the results, as proof of it.")


async def _study(request: Request) -> Study:
    study: Study = request.app.state.study
    return study


Running = Annotated[Study, Depends(_study)]


@router.get("/briefing")
def get_briefing(study: Running) -> Json:
    """The instructions, the directory, the items and the survey's statements."""
    return study.briefing()


@router.get("/pictures/{index}", response_class=Response, responses={200: {"content": {"image/*": {}}}})
def get_item_picture(index: int, study: Running) -> Response:
    if not 0 <= index < len(study.materials.pictures):
        raise Refusal(404, "there is no such picture")
    content, media_type = study.materials.pictures[index]
    return Response(content, media_type=media_type, headers={"Content-Security-Policy": "sandbox"})


@router.post("/participants", status_code=201)
def join_study(study: Running, retry_key: RetryKey = None) -> Admission:
    """Whoever has the `Idempotency-Key` can get the participant's key, so it must not be guessable."""
    return Admission(key=study.join(retry_key))


@router.get("/participants/{key}", response_model=Progress)
def get_progress(key: str, study: Running) -> Json:
    return study.participants.use(key).progress()


@router.post("/participants/{key}/say", response_model=Progress)
def say_in_study(key: str, message: Message, study: Running, retry_key: RetryKey = None) -> Json:
    return study.participants.use(key).say(message.text, retry_key)


@router.post("/participants/{key}/give-up", response_model=Progress)
def give_up_goal(key: str, study: Running) -> Json:
    study.participants.use(key).give_up()
    return get_progress(key, study)


@router.post("/participants/{key}/next", response_model=Progress)
def start_next_goal(key: str, study: Running) -> Json:
    study.participants.use(key).next_goal()
    return get_progress(key, study)


@router.post("/participants/{key}/survey", response_model=Progress)
def answer_survey(key: str, survey: Survey, study: Running) -> Json:
    study.participants.use(key).rate(survey.ratings, survey.comment)
    return get_progress(key, study)


@router.get("/results.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
def get_results(study: Running) -> Response:
    """A row for each participant and goal, of all phases. It needs the token."""
    return Response(study.results.as_csv().encode("utf-8-sig"), media_type="text/csv")
