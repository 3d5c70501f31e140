// The map: it keeps the canvas painted, and says what a click or a move on it means.

import { toast } from "../toast.js";
import { Backdrop } from "./painting/backdrop.js";
import { Camera } from "./camera.js";
import { Drag } from "./drag.js";
import { paintBadges, paintCandidates, paintPlan } from "./painting/doubt.js";
import { paintNames } from "./painting/names.js";
import { ROBOT_RADIUS, actorsOf, paintActors, paintFocus, paintScale, paintWorld } from "./painting/world.js";
import { readTheme } from "./painting/palette.js";
import { Pen } from "./painting/pen.js";
import { distance, selectedAt, valueAt } from "./picking.js";

const FINGER = 11;
const DOUBLE_CLICK_MILLISECONDS = 500;

export class WorldMap {
  camera = new Camera();
  /** Whether the whole world is to be kept in view, as it is until the user pans or zooms. */
  #isFitted = true;
  #isDue = false;
  #theme = readTheme();
  #detailed = new Set();
  #banner;
  #backdrop;
  /** What was last painted with. */
  #pen;
  #answered = { pixel: [], time: 0 };

  constructor(canvas, banner, session, selection, naming) {
    Object.assign(this, { canvas, session, selection, naming, scene: session.scene });
    this.#banner = banner;
    this.#backdrop = new Backdrop(session);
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
    if (this.#isDue) this.#paint();
    const placed = things.filter((thing) => scene.positionOf(thing));
    if (placed.every((thing) => this.#detailed.has(thing) && camera.shows(camera.toScreen(thing.centre)))) return;
    const margin = Math.max(1, 8 * Math.min(...placed.map((thing) => thing.half[0] + thing.half[1])));
    const around = scene.bounds(placed).map((edge, index) => edge + (index < 2 ? -margin : margin));
    if (this.#detailed.size === scene.layers.length) this.fit();
    else this.#steer(() => camera.fit(around));
  }

  /** A function that begins what a drag from this pixel does, which is like a `Drag`; or nothing, and then the drag pans. */
  gripAt(pixel) {
    const mover = this.#movableAt(pixel);
    return this.naming.gripAt(this.camera, pixel) ?? (mover && (() => new Drag(this.session, mover)));
  }

  /** The robot, the speaker or a thing. */
  #movableAt(pixel) {
    const point = this.camera.toWorld(pixel);
    const [hit, near] = [5, FINGER].map((slack) => this.scene.thingAt(point, slack / this.camera.scale));
    const thing = hit?.kind === "place" || !hit ? near : hit;
    return this.#actorAt(pixel) ?? (thing?.kind !== "place" && this.#detailed.has(thing) ? thing : null);
  }

  /** Puts the robot in the middle of the view, in a world that does not say where it is. */
  placeRobot() {
    const { camera, scene } = this;
    return this.session.edit(() => ({ robot: { position: [camera.x, camera.y, scene.ground], yaw: 0, frame: scene.frame } }));
  }

  /** Answers the open question with what is at the pixel. If none is open, selects it, or turns the robot or the speaker.
   * While places are being drawn, it marks one instead. */
  click(pixel) {
    const { scene, session } = this;
    const [actor, last, time] = [this.#actorAt(pixel), this.#answered, performance.now()];
    if (time - last.time < DOUBLE_CLICK_MILLISECONDS && distance(pixel, last.pixel) < FINGER) return;
    if (this.naming.tool) {
      this.naming.click(this.camera, pixel);
    } else if (session.doubt.question) {
      this.#answered = { pixel, time };
      this.pointAt(pixel);
    } else if (actor) {
      session.edit(() => ({ [actor.pose]: { yaw: ((scene[actor.pose].yaw ?? 0) + Math.PI / 4) % (2 * Math.PI) } }));
    } else {
      this.selection.set(selectedAt(this.#pen, pixel)?.id);
    }
  }

  pointAt(pixel) {
    const value = valueAt(this.#pen, this.session.doubt, pixel);
    if (!value) toast("There is nothing there to answer with. Click a thing or its name.");
    else if (value.position && this.scene.frame !== this.scene.frames[0]) toast("A spot must be in the robot's own frame.");
    else this.session.point(value);
  }

  #actorAt(pixel) {
    const isNear = ({ pose }) => distance(this.camera.toScreen(this.scene.positionOf(pose)), pixel) <= ROBOT_RADIUS;
    return actorsOf(this.scene).findLast(isNear)?.pose;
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
    const detailed = paintWorld(pen, this.#backdrop);
    const inFocus = paintFocus(pen, detailed, session.doubt.inMind());
    [this.#pen, this.#detailed] = [pen, new Set(detailed)];
    paintCandidates(pen, session.doubt, (phrase) => this.#anchorOf(phrase));
    paintPlan(pen, session);
    paintActors(pen);
    paintBadges(pen, session.doubt);
    paintScale(pen);
    paintNames(pen, inFocus);
    this.naming.paint(pen);
    this.#paintCursor(pen);
  }

  /** Outlines the selected thing, and marks the middle if the keyboard points at that. */
  #paintCursor(pen) {
    const { thing } = this.selection;
    const isSelected = this.scene.positionOf(thing);
    if (isSelected) pen.stroke(pen.outline(thing, 4), "--ink", 2, 1, [4, 4]);
    if ((!isSelected || this.naming.tool) && this.canvas.matches(":focus-visible")) {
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
