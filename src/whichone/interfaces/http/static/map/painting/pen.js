// Drawing on the canvas, in pixels: outlines, arrows, and labels that keep clear of each other.

import { reachOf } from "../scene.js";

const SMALLEST_HALF = 4.5;

export class Pen {
  /** Boxes that labels keep off. One has the thing that it is the `body` of, or that it is text `about`. */
  #taken = [];

  constructor(context, camera, scene, theme) {
    Object.assign(this, { context, camera, scene, theme });
  }

  /** The pixel at a thing's centre, and how far it reaches from there: [x, y, across, down]. */
  extent(thing) {
    const reach = reachOf(thing).map((metres) => Math.max(metres * this.camera.scale, SMALLEST_HALF));
    return [...this.camera.toScreen(this.scene.positionOf(thing)), ...reach];
  }

  /** A thing's outline. A box is grown by `margin` pixels, and shrinks up a stack so that each level shows. */
  outline(thing, margin = 0) {
    const path = new Path2D();
    const centre = this.scene.positionOf(thing);
    if (thing.footprint) {
      const [dx, dy] = [centre[0] - thing.centre[0], centre[1] - thing.centre[1]];
      for (const [x, y] of thing.footprint) path.lineTo(...this.camera.toScreen([x + dx, y + dy]));
      path.closePath();
      return path;
    }
    const scale = this.camera.scale * 0.74 ** (thing.level ?? 0);
    const [along, across] = thing.half.map((half) => Math.max(half * scale, SMALLEST_HALF) + margin);
    const isRound = ["person", "robot"].includes(thing.kind) || !(thing.half[0] || thing.half[1]);
    const box = new Path2D();
    box.roundRect(-along, -across, 2 * along, 2 * across, isRound ? Math.min(along, across) : 3 + margin);
    const placing = new DOMMatrix().translate(...this.camera.toScreen(centre)).rotate((-thing.yaw * 180) / Math.PI);
    path.addPath(box, placing);
    return path;
  }

  circle([x, y], radius) {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    return path;
  }

  /** Colours are CSS variables' names, or colours as they are. */
  fill(path, colour, opacity = 1) {
    Object.assign(this.context, { fillStyle: this.#colour(colour), globalAlpha: opacity });
    this.context.fill(path);
  }

  stroke(path, colour, width = 1, opacity = 1, dashes = []) {
    Object.assign(this.context, { strokeStyle: this.#colour(colour), lineWidth: width, globalAlpha: opacity });
    this.context.setLineDash(dashes);
    this.context.stroke(path);
  }

  /** An arrowhead with its tip at a pixel, heading at an angle on the screen. */
  head([x, y], angle, size) {
    const path = new Path2D();
    for (const [turn, back] of [[0, 0], [0.5, 1], [0, 0.68], [-0.5, 1]]) {
      path.lineTo(x - back * size * Math.cos(angle + turn), y - back * size * Math.sin(angle + turn));
    }
    path.closePath();
    return path;
  }

  widthOf(text, weight = 500) {
    this.context.font = `${weight} 12px ${this.theme("--font")}`;
    return this.context.measureText(text).width;
  }

  /** Writes centred text, and keeps later labels off it. */
  write(text, [x, y], colour, { weight = 500, halo, about } = {}) {
    const { context } = this;
    this.reserve([x, y], this.widthOf(text, weight) / 2 + 2, 7, { about });
    Object.assign(context, { textAlign: "center", textBaseline: "middle", globalAlpha: 1 });
    if (halo) {
      context.setLineDash([]);
      Object.assign(context, { strokeStyle: this.#colour(halo), lineWidth: 3.5 });
      context.strokeText(text, x, y + 0.5);
    }
    context.fillStyle = this.#colour(colour);
    context.fillText(text, x, y + 0.5);
  }

  /** Writes text at the first of some pixels where it has room, and returns whether any has. */
  label(text, places, colour, style, mayCover = () => false) {
    const across = this.widthOf(text, style.weight) / 2;
    const isFree = ([x, y]) => !this.#taken.some((box) =>
      Math.abs(box.x - x) < box.across + across && Math.abs(box.y - y) < box.down + 6 && !(box.body && mayCover(box.body)));
    const place = places.find(isFree);
    if (place) this.write(text, place, colour, style);
    return Boolean(place);
  }

  reserve([x, y], across, down, whose = {}) {
    this.#taken.push({ x, y, across, down, ...whose });
  }

  /** The thing whose label or badge is at a pixel. */
  namedAt([left, top]) {
    const isHit = ({ x, y, across, down }) => Math.abs(x - left) <= across + 4 && Math.abs(y - top) <= down + 2;
    return this.#taken.find((box) => box.about && isHit(box))?.about;
  }

  #colour(colour) {
    return colour.startsWith("--") ? this.theme(colour) : colour;
  }
}
