// The map: it keeps the canvas painted, and says what a click or a move on it means.

import { toast } from "../toast.js";
import { Camera } from "./camera.js";
import { paintBadges, paintCandidates, paintPlan } from "./paint-doubt.js";
import { ROBOT_RADIUS, paintActors, paintFocus, paintNames, paintScale, paintWorld } from "./paint-world.js";
import { readTheme } from "./palette.js";
import { Pen } from "./pen.js";

const FINGER = 11;

export class WorldMap {
  camera = new Camera();
  /** Whether the whole world is to be kept in view, as it is until the user pans or zooms. */
  #isFitted = true;
  #isDue = false;
  #theme = readTheme();
  #detailed = new Set();
  #banner;

  constructor(canvas, banner, session, selection) {
    Object.assign(this, { canvas, session, selection, scene: session.scene });
    this.#banner = banner;
    new ResizeObserver(() => this.#resize()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => {
      this.#theme = readTheme();
      this.repaint();
    };
    canvas.onfocus = canvas.onblur = () => this.repaint();
  }

  repaint() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => this.#paint());
  }

  fit() {
    this.#isFitted = true;
    this.camera.fit(this.scene.bounds());
    this.repaint();
  }

  pan(right, down) {
    this.#steer(() => this.camera.pan(right, down));
  }

  zoom(factor, pixel) {
    this.#steer(() => this.camera.zoom(factor, pixel));
  }

  /** Brings things into view, if any of them is out of it or lost in a crowd. */
  reveal(things) {
    const { camera, scene } = this;
    const placed = things.filter((thing) => scene.positionOf(thing));
    if (placed.every((thing) => this.#detailed.has(thing) && camera.shows(camera.toScreen(thing.centre)))) return;
    const margin = Math.max(1, 8 * Math.min(...placed.map((thing) => thing.half[0] + thing.half[1])));
    const around = scene.bounds(placed).map((edge, index) => edge + (index < 2 ? -margin : margin));
    if (this.#detailed.size === scene.layers.length) this.fit();
    else this.#steer(() => camera.fit(around));
  }

  /** The robot, the speaker or the thing that a drag from this pixel moves; or null, and then the drag pans. */
  movableAt(pixel) {
    const actor = [this.scene.robot, this.scene.speaker].find((pose) => this.#isNear(this.scene.positionOf(pose), pixel));
    const thing = this.#thingAt(pixel);
    return actor ?? (thing?.kind !== "place" && this.#detailed.has(thing) ? thing : null);
  }

  /** Puts a thing, the robot or the speaker at a point. */
  async drop(mover, point) {
    const { scene } = this;
    const pose = mover.id === undefined && { position: [...point, mover.position[2]] };
    const patch = pose
      ? { [mover === scene.robot ? "robot" : "speaker"]: pose }
      : { upsert: [{ id: mover.id, position: scene.restingAt(mover, point) }] };
    await this.session.edit(patch).finally(() => scene.shifts.delete(mover));
    this.repaint();
  }

  /** Answers the open question with what is at the pixel; or if none is open, selects it. */
  click(pixel) {
    if (this.session.doubt.question) this.pointAt(pixel);
    else this.selection.set(this.#thingAt(pixel)?.id);
  }

  pointAt(pixel) {
    const value = this.#valueAt(pixel);
    if (value.position && this.scene.frame !== this.scene.frames[0]) toast("A spot must be in the robot's own frame.");
    else this.session.point(value);
  }

  /** What pointing at a pixel means: an option, a thing, a place that the robot has in mind, or a spot on the floor. */
  #valueAt(pixel) {
    const { doubt } = this.session;
    const option = doubt.options.find(({ value }) => this.#isNear(this.scene.locate(value), pixel));
    if (option) return option.value;
    const thing = this.#thingAt(pixel);
    const { action } = doubt.steps[doubt.question?.step ?? 0] ?? {};
    const takesSpots = this.scene.kindsOf(action, doubt.question?.role).includes("position");
    const isInMind = doubt.inMind().has(thing?.id);
    if (thing && (thing.kind !== "place" || !takesSpots || (isInMind && !thing.attributes.cell_size))) return thing.id;
    const floor = thing ? thing.centre[2] - thing.half[2] : 0;
    return { position: [...this.camera.toWorld(pixel), floor].map((metres) => Number(metres.toFixed(3))) };
  }

  #thingAt(pixel) {
    const point = this.camera.toWorld(pixel);
    const [hit, near] = [5, FINGER].map((slack) => this.scene.thingAt(point, slack / this.camera.scale));
    return hit?.kind === "place" || !hit ? near : hit;
  }

  #isNear(position, [left, top]) {
    const [x, y] = position ? this.camera.toScreen(position) : [];
    return Math.hypot(x - left, y - top) <= ROBOT_RADIUS;
  }

  #steer(move) {
    this.#isFitted = false;
    move();
    this.repaint();
  }

  #resize() {
    const { canvas, camera } = this;
    if (!canvas.clientWidth) return;
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [camera.width * devicePixelRatio, camera.height * devicePixelRatio];
    if (this.#isFitted) camera.fit(this.scene.bounds());
    this.#paint();
  }

  #paint() {
    const { canvas, camera, scene, session } = this;
    this.#isDue = false;
    if (!canvas.clientWidth || !camera.width) return;
    const context = canvas.getContext("2d", { alpha: false });
    context.setTransform(canvas.width / camera.width, 0, 0, canvas.height / camera.height, 0, 0);
    Object.assign(context, { lineCap: "round", lineJoin: "round" });
    const pen = new Pen(context, camera, scene, this.#theme);
    const detailed = paintWorld(pen);
    const inFocus = paintFocus(pen, detailed, session.doubt.inMind());
    this.#detailed = new Set(detailed);
    paintCandidates(pen, session.doubt, (phrase) => this.#anchorOf(phrase));
    paintPlan(pen, session.doubt);
    paintActors(pen);
    paintBadges(pen, session.doubt);
    paintScale(pen);
    paintNames(pen, inFocus);
    this.#paintCursor(pen);
  }

  /** Outlines the selected thing; or without one, marks the middle, at which the keyboard points. */
  #paintCursor(pen) {
    const { thing } = this.selection;
    if (this.scene.positionOf(thing)) {
      pen.stroke(pen.outline(thing, 4), "--ink", 2, 1, [4, 4]);
    } else if (this.canvas.matches(":focus-visible")) {
      pen.stroke(new Path2D(`M${this.camera.width / 2 - 9} ${this.camera.height / 2}h18m-9 -9v18`), "--ink", 1.5);
    }
  }

  /** The pixel just under a phrase in the banner. */
  #anchorOf(phrase) {
    const words = this.#banner.querySelector(`[data-span="${phrase.span}"]`)?.getBoundingClientRect();
    const [banner, canvas] = [this.#banner, this.canvas].map((node) => node.getBoundingClientRect());
    return words && [words.left + words.width / 2 - canvas.left, banner.bottom - canvas.top];
  }
}
