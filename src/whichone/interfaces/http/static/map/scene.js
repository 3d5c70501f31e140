// The world as the page holds it, in metres.

export class Scene {
  things = new Map();
  /** The things of the shown frame, in the order of drawing: places from large to small, then the rest upwards. */
  layers = [];
  /** Where things or the robot are shown while they are dragged or animated: each maps to {x, y, yaw}. */
  shifts = new Map();
  frames = [];
  frame = null;
  robot = {};
  speaker = {};
  skills = {};
  /** For each skill, the probability from which it is carried out unasked. */
  actAt = {};
  revision = null;
  /** Where the occupancy map lies, if the world has one. */
  grid = null;

  replace(picture) {
    this.things = new Map();
    Object.assign(this, { skills: picture.skills, actAt: picture.act_at, revision: picture.revision, grid: picture.grid });
    this.update(picture);
  }

  update({ things, robot, speaker, frames }) {
    for (const thing of things) this.things.set(thing.id, thing);
    Object.assign(this, { robot: { ...robot, pose: "robot" }, speaker: { ...speaker, pose: "speaker" }, frames });
    this.shifts.clear();
    this.showFrame(frames.includes(this.frame) ? this.frame : frames[0]);
  }

  /** Positions in different frames do not compare, so one frame is shown at a time.
   * A thing's `level` counts the things of its size that it hides, which is what a stack does from above. */
  showFrame(frame) {
    this.frame = frame;
    const placed = [...this.things.values()].filter((thing) => thing.frame === frame);
    const places = placed.filter((thing) => thing.kind === "place").sort((a, b) => areaOf(b) - areaOf(a));
    const others = placed.filter((thing) => thing.kind !== "place").sort((a, b) => bottomOf(a) - bottomOf(b));
    this.layers = [...places, ...others];
    const stacks = new Map();
    for (const thing of others) {
      const spot = `${Math.round(100 * thing.centre[0])} ${Math.round(100 * thing.centre[1])} ${thing.half[0]}`;
      thing.level = stacks.get(spot) ?? 0;
      stacks.set(spot, thing.level + 1);
    }
  }

  /** The [x, y] at which a thing, the robot or the speaker is shown, or null if it is not on the map. */
  positionOf(it) {
    const shift = this.shifts.get(it);
    if (shift) return [shift.x, shift.y];
    if (it?.centre) return it.frame === this.frame ? it.centre : null;
    return it?.position && this.frame === this.frames[0] ? it.position : null;
  }

  /** The kinds of value that a skill's role takes, whether it is written as a list or as a mapping. */
  kindsOf(action, role) {
    const takes = this.skills[action]?.roles?.[role] ?? [];
    return Array.isArray(takes) ? takes : (takes.kinds ?? (takes.one_of ? [] : ["object", "place", "person"]));
  }

  /** The id of the fleet's robot that takes a step, if it has one. */
  actorOf(step) {
    return this.skills[step.action]?.roles?.robot ? undefined : step.robot;
  }

  /** As `positionOf`, for a role's value. */
  locate(value) {
    return typeof value === "string" ? this.positionOf(this.things.get(value)) : (value?.position ?? null);
  }

  /** The topmost thing at a point. One that is smaller than `slack` counts as that large. */
  thingAt(point, slack) {
    return this.layers.findLast((thing) => covers(thing, point, slack)) ?? null;
  }

  /** The grid, if it is in the shown frame. */
  get backdrop() {
    return this.grid?.frame === this.frame ? this.grid : null;
  }

  /** Whether the shown frame has anything to draw. */
  get hasMap() {
    return Boolean(this.layers.length || this.backdrop);
  }

  /** The height of the lowest floor. */
  get ground() {
    return this.layers.reduce((lowest, thing) => Math.min(lowest, bottomOf(thing)), this.layers.length ? Infinity : 0);
  }

  /** [left, bottom, right, top] round some things; by default round all, the robot, the speaker and the backdrop. */
  bounds(things) {
    const box = !things && this.backdrop ? [...this.backdrop.bounds] : [Infinity, Infinity, -Infinity, -Infinity];
    for (const thing of things ?? [...this.layers, this.robot, this.speaker]) {
      const centre = this.positionOf(thing);
      if (!centre) continue;
      reachOf(thing).forEach((reach, axis) => {
        box[axis] = Math.min(box[axis], centre[axis] - reach);
        box[axis + 2] = Math.max(box[axis + 2], centre[axis] + reach);
      });
    }
    return box[0] <= box[2] ? box : [-5, -5, 5, 5];
  }
}

const areaOf = (thing) => thing.half[0] * thing.half[1];
const bottomOf = (thing) => thing.centre[2] - thing.half[2];

/** How far a thing reaches from its centre along x and y. */
export function reachOf({ half = [0, 0], yaw = 0 }) {
  const [cos, sin] = [Math.abs(Math.cos(yaw)), Math.abs(Math.sin(yaw))];
  return [half[0] * cos + half[1] * sin, half[0] * sin + half[1] * cos];
}

function covers({ centre, half, yaw, footprint }, [x, y], slack) {
  const [dx, dy, cos, sin] = [x - centre[0], y - centre[1], Math.cos(yaw), Math.sin(yaw)];
  const isInBox =
    Math.abs(dx * cos + dy * sin) <= Math.max(half[0], slack) && Math.abs(dy * cos - dx * sin) <= Math.max(half[1], slack);
  return isInBox && (!footprint || half[0] < slack || isInside(footprint, x, y));
}

function isInside(corners, x, y) {
  const crossings = corners.filter(([x1, y1], index) => {
    const [x2, y2] = corners.at(index - 1);
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}
