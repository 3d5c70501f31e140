"""The plan under way: the executor's reports on it, and trying again, skipping, carrying on and undoing."""

from collections.abc import Sequence

from whichone.agenda.means import move, setter, whereabouts
from whichone.dialog.questions.plan_words import PlanWords
from whichone.dialog.responses import Next, Turn
from whichone.dialog.state import Accepted, Job, State
from whichone.grounding.actions.plans import Text, entities_of
from whichone.grounding.actions.tasks import Sketch, Task
from whichone.grounding.reference.describe import Describer
from whichone.grounding.space.scene import Scene
from whichone.language.wording.templates import quoted, say


def reported(turn: Turn, has_failed: bool, step: int | None, reason: str) -> State:
    """A failure takes back what the plan's dialog taught, and leaves its remaining steps to be corrected."""
    if (job := turn.state.job) is None:
        return turn.state
    if not has_failed:
        job = job._replace(done=len(job.tasks) if step is None else step + 1, has_failed=False, notice="")
        return turn.state._replace(job=job, is_moving=turn.state.is_moving and not is_over(job))
    index = min(job.done, len(job.tasks) - 1) if step is None else step
    plan = job.words if step is None and not job.done else _in_words(turn, job.tasks[index]) or job.words
    skip = say("job.skip") * (len(job.tasks) > 1)
    notice = say("job.failed", plan=plan, reason=f": {quoted(reason)}" * bool(quoted(reason)), skip=skip)
    job = job._replace(done=index, has_failed=True, notice=notice, taught=None)
    return turn.untaught().state._replace(job=job, accepted=Accepted(Sketch(job.tasks[index:])), is_moving=False)


def is_over(job: Job) -> bool:
    """Whether all its steps have been reported done."""
    return job.done == len(job.tasks)


def _in_words(turn: Turn, task: Task) -> str:
    is_there = all(
        each in turn.grounder.scene.world.row for value in task.values.values() for each in entities_of(value)
    )
    return PlanWords(Describer(turn.grounder), False).use(task.frame, task.values) if is_there else ""


def status(turn: Turn, has_reports: bool) -> str:
    """What it is doing. Where the executor does not report, it only knows what it set out to do."""
    job = turn.state.job
    if job and job.has_failed:
        return say("status.failed", plan=_in_words(turn, job.tasks[job.done]) or job.words)
    if not (job and turn.state.is_moving):
        return say("status.idle")
    rest = ", then ".join(_in_words(turn, task) for task in job.tasks[job.done :][:4]) if job.done else job.words
    return say("status.busy" if has_reports else "status", plan=rest)


def _again(turn: Turn, tasks: Sequence[Task], may_act: bool = True, remark: str = "") -> Next:
    return turn.begin(turn.order_for(Sketch(tuple(tasks))), may_act, remark)


def retried(turn: Turn) -> Next | None:
    """From the step that failed; or else the whole of the last order."""
    job = turn.state.job
    if job and (job.has_failed or (job.done and not is_over(job))):
        return _again(turn, job.tasks[job.done :])
    return turn.begin(turn.repeat()) if turn.state.accepted else None


def skipped(turn: Turn) -> Next | None:
    """On from the step after the one that failed, or that is under way. What is left may depend on that step."""
    job = turn.state.job
    if not job or is_over(job) or not (job.has_failed or turn.state.is_moving):
        return None
    if rest := job.tasks[job.done + 1 :]:
        return _again(turn, rest, may_act=job.has_failed or bool(job.done))
    turn = turn._replace(state=turn.state._replace(job=job._replace(done=len(job.tasks), has_failed=False, notice="")))
    return turn.stop() if turn.state.is_moving else turn.aside(say("job.skipped"))


def resumed(turn: Turn, remark: str) -> Next | None:
    """What a stop has left undone. A step that goes by an amount may be partly done, so it is confirmed."""
    job = turn.state.job
    if not job or is_over(job) or job.is_cancelled or turn.state.is_moving:
        return None
    if job.has_failed:
        return _again(turn, job.tasks[job.done + 1 :] or job.tasks[job.done :], False, remark)
    tasks = job.tasks[job.done :]
    is_relative = any(isinstance(value, int | float | Text) for task in tasks for value in task.values.values())
    return _again(turn, tasks, not is_relative, say("job.relative") if is_relative else remark)


def undone(turn: Turn) -> Next | None:
    """The steps that put things back as they were. They are confirmed unless the plan has been reported done."""
    job, grounder = turn.state.job, turn.grounder
    if not job or any(entity.id not in grounder.scene.world.row for entity in job.before):
        return None
    if turn.state.accepted and turn.state.accepted.kept:
        return None  # What is to be undone is the order for later.
    before, tasks = Scene(grounder.scene.world.patch(job.before)), list[Task | None]()
    for task in reversed(job.tasks[: job.done if job.has_failed else None]):
        effect, values, theme = task.frame.skill.effect, task.values, task.frame.by_function.get("theme")
        moved = values.get(theme.name) if theme and task.frame.motion in ("carry", "take") else None
        if isinstance(moved, str):
            row = before.world.row[moved]
            tasks.append(move(grounder, task.frame, row, whereabouts(before, row)))
        for name, given in effect.sets.items():
            for entity in entities_of(values.get(name)):
                was = {key: before.attribute(before.world.row[entity], key) for key in given}
                tasks.append(setter(grounder, entity, was))
        tasks += [None] * (not (moved or effect.sets or task.frame.motion == "go"))
    steps = list(dict.fromkeys(task for task in tasks if task))
    return _again(turn.untaught(), steps, may_act=is_over(job)) if steps and all(tasks) else None
