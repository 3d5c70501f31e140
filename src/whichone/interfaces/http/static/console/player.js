// Plays a plan: shows its arrows, animates each step's simulated effect, and then applies that to the dialog's world.
// It reports each step's end, as a robot's executor would.

const PREVIEW_MILLISECONDS = 800;
const LEG_MILLISECONDS = 750;

export class Player {
  /** The steps that have yet to begin. */
  steps = [];
  /** Asked as each step begins. It gives a `reason` if that step is to fail. */
  failure = () => null;
  /** Resolves once the server has heard of the latest step to have ended. */
  reported = Promise.resolve();
  #session;
  #isReplaced = false;
  #state = "idle";
  #plan = [];
  #ended = Promise.resolve();

  constructor(session) {
    this.#session = session;
  }

  get isIdle() {
    return this.#state === "idle";
  }

  /** Leaves things where they are, and drops the rest of the plan. Resolves once the world says so too. */
  halt() {
    if (this.#state !== "idle") this.#state = "halted";
    return this.#ended;
  }

  /** Skips to the plan's end, and resolves there. */
  hurry() {
    if (this.#state === "playing") this.#state = "hurried";
    return this.#ended;
  }

  /** A stop, a new plan or a question about one halts the plan, unless it is for other robots of a fleet. */
  async giveWayTo({ kind, robots, guess }) {
    if (!["stop", "act", "ask"].includes(kind)) return;
    this.#isReplaced ||= kind === "act";
    const actorsOf = (steps) => steps.map((step) => this.#session.scene.actorOf(step));
    const [ours, theirs] = [actorsOf(this.#plan), robots ?? actorsOf(guess?.steps ?? [])];
    const isForOthers = theirs.length && ours.every(Boolean) && theirs.every((robot) => robot && !ours.includes(robot));
    if (!isForOthers) await this.halt();
    else if (kind === "act") await this.hurry();
  }

  async play(steps) {
    const playing = this.#play(steps);
    this.#ended = playing.catch(() => {});
    await playing;
    await this.#session.poll();
  }

  async #play(steps) {
    const session = this.#session;
    [this.#state, this.#plan, this.steps, this.#isReplaced] = ["playing", steps, steps, false];
    session.emit("motion");
    try {
      await this.#during(PREVIEW_MILLISECONDS, () => {});
      for (const [index, step] of steps.entries()) {
        await this.#during(0, () => {});
        if (this.#state === "halted") break;
        const failure = this.failure();
        if (failure) return await this.#report({ status: "failed", step: index, ...failure });
        const { patch, picture } = await session.call("POST", "simulate", step);
        this.steps = this.steps.slice(1);
        await this.#animate(step, picture);
        await this.#during(0, () => {});
        await (this.#state === "halted" ? this.#freeze(step) : this.#report({ status: "done", step: index }, patch));
      }
    } finally {
      [this.#state, this.steps] = ["idle", []];
      session.scene.shifts.clear();
      session.emit("motion");
    }
  }

  /** A report is about the server's latest plan, so none is made on one that has been replaced. */
  #report(report, patch) {
    const session = this.#session;
    const telling = Promise.resolve(patch && session.apply(patch)).then(() => this.#isReplaced || session.call("POST", "report", report));
    this.reported = telling.catch(() => {});
    return telling;
  }

  /** Makes it so that the robot is where it is shown, and sets down there what it was moving. */
  async #freeze(step) {
    const session = this.#session;
    const { robot, things, shifts, skills } = session.scene;
    const ids = [session.scene.actorOf(step), step[skills[step.action].effect?.moves]].filter((id) => id !== robot.holding);
    const movers = [robot, ...ids.map((id) => things.get(id))].filter((mover) => shifts.has(mover));
    if (!movers.length) return;
    const yaw = shifts.get(robot)?.yaw;
    const previews = await Promise.all(movers.map((mover) => session.preview(mover, session.scene.positionOf(mover))));
    const upsert = previews.flatMap(({ patch }) => patch.upsert ?? []);
    await session.apply({ upsert, robot: movers[0] === robot ? { ...previews[0].patch.robot, yaw } : undefined });
  }

  /** First the robot fetches any thing that is to move, and then both go to where they end. */
  async #animate(step, after) {
    const { scene } = this.#session;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { moves, holds } = scene.skills[step.action].effect ?? {};
    const start = scene.robot.position;
    const end = after.robot.position;
    const drives = start && (start[0] !== end[0] || start[1] !== end[1]);
    const fetched = scene.robot.holding === step[moves] ? null : scene.things.get(step[moves])?.centre;
    const halfway = drives && (holds ? end : fetched);
    if (halfway) await this.#move([[scene.robot, start, halfway]]);
    const things = after.things.filter((thing) => thing.centre && scene.things.get(thing.id)?.centre);
    const legs = things.map(({ id, centre }) => [scene.things.get(id), scene.things.get(id).centre, centre]);
    if (drives) legs.push([scene.robot, halfway || start, end]);
    if (legs.length) await this.#move(legs);
  }

  /** Slides things or the robot, each given as [it, from, to]. */
  #move(legs) {
    return this.#during(LEG_MILLISECONDS, (share) => {
      const eased = share * share * (3 - 2 * share);
      for (const [mover, from, to] of legs) {
        const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        const yaw = dx || dy ? Math.atan2(dy, dx) : undefined;
        this.#session.scene.shifts.set(mover, { x: from[0] + eased * dx, y: from[1] + eased * dy, yaw });
      }
      this.#session.emit("motion");
    });
  }

  /** Its time stands still, and it does not end, while the user waits for a reply. */
  async #during(milliseconds, show) {
    const session = this.#session;
    for (let passed = 0; this.#state === "playing" && (passed < milliseconds || session.isWaiting); ) {
      const began = performance.now();
      await new Promise(requestAnimationFrame);
      if (session.isWaiting || this.#state !== "playing") continue;
      passed += performance.now() - began;
      show(Math.min(passed / milliseconds, 1));
    }
  }
}
