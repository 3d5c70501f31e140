// Naming places on the map. A place is as the server lists it: a `name`, a `frame`, and `at` with any `yaw`, or an `outline`.
// Unlike all else that is moved in the console, a saved place changes the server's own world.

import { call, pathOfWorld } from "../api.js";
import { paintHeading } from "./painting/world.js";
import { distance } from "./picking.js";

/** Pixels from a point within which it is taken hold of. */
const REACH = 11;
const LEAST_METRES = 0.01;

export class Naming {
  /** Whether its panel is open. Only then can places be changed. */
  isActive = false;
  /** What the pointer draws: "point", "area" or null. */
  tool = null;
  places = new Map();
  /** The name of the file that the server saves them to, or null. */
  file = null;
  /** The place that is being drawn or edited. `was` is its saved name, if it has one. */
  draft = null;
  /** What takes back each change: the name of the place to be replaced, and the place to put there. Either may be missing. */
  undoings = [];
  #session;
  #selection;
  /** An area's first corner, while the second is awaited. */
  #corner = null;
  #asked = 0;

  constructor(session, selection) {
    [this.#session, this.#selection] = [session, selection];
    session.on("opened", () => {
      [this.places, this.undoings] = [new Map(), []];
      this.use(null);
    });
    session.on("world", () => this.isActive && this.#list());
    session.on("selected", (id) => this.isActive && (this.places.has(id) || this.draft?.was) && this.edit(id));
  }

  get path() {
    return `${pathOfWorld(this.#session.world.name)}/places`;
  }

  activate(isActive) {
    if (isActive === this.isActive) return;
    this.isActive = isActive;
    this.use(null);
    if (isActive && this.#session.world) this.#list();
  }

  use(tool) {
    this.tool = tool;
    this.show(null);
    this.#selection.set(null);
  }

  /** Whether a thing is one of the places that can be changed just now. */
  has(thing) {
    return this.isActive && this.places.has(thing?.id);
  }

  /** `isDrawn` says that it now only wants its name. */
  show(draft, isDrawn = false) {
    [this.draft, this.#corner] = [draft, null];
    this.#session.emit("draft", { isDrawn });
    this.#session.emit("motion");
  }

  edit(name) {
    this.show(this.places.has(name) ? { ...this.places.get(name), was: name } : null);
  }

  /** With a tool in hand. A point that is there already is taken up. */
  click(camera, pixel) {
    const near = this.#pointNear(camera, pixel);
    if (near) this.#selection.set(near.id);
    else this.mark(camera.toWorld(pixel));
  }

  /** Marks a point, or one of two opposite corners of an area. */
  mark(point) {
    if (this.tool === "point") return this.#draw({ at: point }, true);
    if (this.#corner) return this.#draw(areaBetween(this.#corner, point), true);
    this.#draw(null);
    this.#corner = point;
  }

  /** See `WorldMap.gripAt`. An area is moved only once it is selected, so that a drag across one still pans. */
  gripAt(camera, pixel) {
    const [point, { thing }] = [camera.toWorld(pixel), this.#selection];
    const isOnSelected = !this.tool && this.has(thing) && this.#session.scene.thingAt(point, 0) === thing;
    const held = this.#pointNear(camera, pixel) ?? (isOnSelected && thing);
    if (held) return () => this.dragOf(held);
    return this.tool ? () => this.#sketchFrom(point) : null;
  }

  /** Like a `Drag`, for a saved place. */
  dragOf(thing) {
    const session = this.#session;
    let by = [0, 0];
    const cancel = () => {
      session.scene.shifts.delete(thing);
      session.emit("motion");
    };
    const shift = (metres) => {
      by = metres;
      session.scene.shifts.set(thing, { x: thing.centre[0] + by[0], y: thing.centre[1] + by[1] });
      session.emit("motion");
    };
    const moved = (place) => mapped(place, ([x, y]) => [x + by[0], y + by[1]]);
    return { shift, cancel, drop: () => this.#change(thing.id, moved).finally(cancel) };
  }

  async save(name) {
    const { draft } = this;
    await this.#change(draft.was, () => ({ ...draft, name }));
    if (!this.draft || this.draft === draft || this.draft.was) this.use(this.tool);
  }

  remove(name) {
    return this.#change(name, () => null);
  }

  async undo() {
    const [name, place] = this.undoings.pop();
    await this.#change(name, () => place, false).catch((refusal) => {
      this.undoings.push([name, place]);
      throw refusal;
    });
  }

  paint(pen) {
    const { camera, scene } = pen;
    const { at, yaw, outline, frame } = this.draft ?? { at: this.#corner, frame: scene.frame };
    if (frame !== scene.frame || !(at || outline)) return;
    const path = at ? pen.circle(camera.toScreen(at), 5) : new Path2D(`M${outline.map((corner) => camera.toScreen(corner)).join("L")}Z`);
    pen.fill(path, "--accent", at ? 1 : 0.15);
    pen.stroke(path, "--accent", 2);
    if (yaw != null) paintHeading(pen, at, yaw, "--accent");
  }

  /** A drag gives a point its heading, or spans an area. */
  #sketchFrom(start) {
    let shape = null;
    const shift = ([right, up]) => {
      const end = [start[0] + right, start[1] + up];
      shape = this.tool === "point" ? { at: start, yaw: Math.atan2(up, right) } : areaBetween(start, end);
      this.#draw(shape);
    };
    return { shift, cancel: () => this.#draw(null), drop: () => this.#draw(shape, true) };
  }

  #draw(shape, isDrawn) {
    if (this.#selection.thing) this.#selection.set(null);
    this.show(shape && mapped({ ...shape, frame: this.#session.scene.frame }), isDrawn && Boolean(shape));
  }

  #pointNear(camera, pixel) {
    const isNear = (thing) => this.has(thing) && !thing.footprint && distance(camera.toScreen(thing.centre), pixel) <= REACH;
    return this.isActive && this.tool !== "area" ? this.#session.scene.layers.findLast(isNear) : undefined;
  }

  /** Saves what `make` makes of the place with this name, as it is once the earlier changes have been saved. */
  async #change(name, make, canBeUndone = true) {
    await this.#session.alter(async () => {
      const old = this.places.get(name);
      if (name && !old) return this.#session.emit("places", `“${name}” is no longer there.`);
      const place = make(old);
      const body = place ? { name: place.name, at: place.at, yaw: place.yaw, outline: place.outline, frame: place.frame } : undefined;
      const [method, query] = name ? [place ? "PUT" : "DELETE", `?${new URLSearchParams({ place: name })}`] : ["POST", ""];
      const saved = await call(method, this.path + query, body, { retry: false });
      if (canBeUndone) this.undoings.push([saved?.name, old]);
      await this.#list();
      if (name && this.draft?.was === name) this.edit(saved?.name);
      this.#session.emit("places", saved ? `Saved “${saved.name}”.` : `Deleted “${name}”.`);
    });
  }

  async #list() {
    const ticket = ++this.#asked;
    const { places, file } = await call("GET", this.path);
    if (ticket !== this.#asked) return;
    [this.places, this.file] = [new Map(places.map((place) => [place.name, place])), file];
    this.#session.emit("places");
  }
}

function areaBetween([x1, y1], [x2, y2]) {
  const isThin = Math.min(Math.abs(x2 - x1), Math.abs(y2 - y1)) < LEAST_METRES;
  return isThin ? null : { outline: [[x1, y1], [x2, y1], [x2, y2], [x1, y2]] };
}

/** The place with each of its points moved by a function, to the nearest millimetre. */
export function mapped(place, move = (point) => point) {
  const rounded = (number) => Number(number.toFixed(3));
  const moved = (point) => move(point).map(rounded);
  return { ...place, at: place.at && moved(place.at), yaw: place.yaw && rounded(place.yaw), outline: place.outline?.map(moved) };
}
