// Plays a plan: shows its arrows, animates each step's simulated effect, and then applies that to the dialog's world.

const PREVIEW_MILLISECONDS = 800;
const LEG_MILLISECONDS = 750;

export class Player {
  #session;
  #state = "idle";

  constructor(session) {
    this.#session = session;
  }

  /** Drops the step under way, and those after it. */
  halt() {
    if (this.#state !== "idle") this.#state = "halted";
  }

  /** Skips to the plan's end. */
  hurry() {
    if (this.#state === "playing") this.#state = "hurried";
  }

  async play(steps) {
    const session = this.#session;
    this.#state = "playing";
    try {
      await this.#during(PREVIEW_MILLISECONDS, () => {});
      for (const [index, step] of steps.entries()) {
        const { patch, picture } = await session.call("POST", "simulate", step);
        session.doubt.steps = steps.slice(index + 1);
        await this.#animate(step, picture);
        if (this.#state === "halted") break;
        await session.apply(patch);
      }
    } finally {
      this.#state = "idle";
      session.doubt.steps = [];
      session.scene.shifts.clear();
      session.emit("motion");
    }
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

  async #during(milliseconds, show) {
    const began = performance.now();
    for (let share = 0; share < 1 && this.#state === "playing" && !document.hidden; ) {
      await new Promise(requestAnimationFrame);
      share = Math.min((performance.now() - began) / milliseconds, 1);
      show(share);
    }
  }
}
