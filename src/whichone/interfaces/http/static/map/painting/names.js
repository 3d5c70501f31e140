// Paints the names, each where it cannot be taken for another thing's.

import { shortened } from "../../console/wording.js";
import { MANY, actorsOf } from "./world.js";
import { inkOn } from "./palette.js";

/** How far a thing must reach, in pixels, for labels to be written on it. */
const ROOMY = 32;
/** How far other names keep from a place that is only a point. */
const CLEARING = 10;

/** Names the actors, the places and then the things, the topmost first, wherever a name has room. */
export function paintNames(pen, things) {
  const { camera, scene } = pen;
  for (const body of things) {
    const [x, y, across, down] = pen.extent(body);
    if (body.kind === "place") pen.reserve([x, y], Math.max(across - 1, CLEARING), Math.max(down - 1, CLEARING), { body });
    else if (across < ROOMY) pen.reserve([x, y], across - 1, down - 1, { body });
  }
  for (const { pose, name, colour, radius } of actorsOf(scene)) {
    const extent = [...camera.toScreen(scene.positionOf(pose)), radius - 2, radius - 2];
    const style = { weight: 600, halo: "--floor" };
    pen.label(name, around(extent, pen.widthOf(name) / 2), colour, style, ({ kind }) => kind === "place");
  }
  const topmostFirst = things.toReversed();
  for (const place of topmostFirst.filter(({ kind }) => kind === "place")) namePlace(pen, place);
  for (const thing of topmostFirst.filter(({ kind }) => kind !== "place")) nameThing(pen, thing, things.length > MANY ? 1 : 4);
}

/** A place's name keeps off the places beside it. It covers things rather than go unwritten. */
function namePlace(pen, place) {
  const extent = pen.extent(place);
  const [x, y, across, down] = extent;
  const text = shortened(place.label, 24);
  const half = pen.widthOf(text, 600) / 2;
  const left = Math.min(x - across + half + 9, x);
  const inside = half < across + 3 && down > 8 ? [[left, Math.min(y - down + 14, y)], [left, y + down - 13], [x, y]] : [];
  const pixels = [...inside, ...around(extent, half, 9), ...around(extent, half, 16)];
  const style = { weight: 600, halo: "--place", about: place };
  const isNested = (other) => other.kind === "place" && (holds(pen, other, place) || holds(pen, place, other));
  if (!pen.label(text, pixels, "--place-ink", style, isNested)) {
    pen.label(text, pixels, "--place-ink", style, (other) => other.kind !== "place" || isNested(other));
  }
}

/** `tries` is how many places round the thing to try: among many things, a name is clear only just below its own. */
function nameThing(pen, thing, tries) {
  const extent = pen.extent(thing);
  const [x, y, across, down] = extent;
  const text = shortened(thing.label, 24);
  const half = pen.widthOf(text) / 2;
  const isFloor = (other) => other.kind === "place" && (pen.extent(other)[2] >= ROOMY || holds(pen, other, thing));
  const fits = half < across - 1 && down > 8 && across >= ROOMY;
  if (fits && pen.label(text, [[x, y]], inkOn(thing), { about: thing }, isFloor)) return;
  pen.label(text, around(extent, half).slice(0, tries), "--soft-ink", { halo: "--floor", about: thing }, isFloor);
}

/** Whether the box round one thing has another's centre in it. */
function holds(pen, outer, inner) {
  const [[x, y, across, down], [left, top]] = [pen.extent(outer), pen.extent(inner)];
  return Math.abs(left - x) <= across && Math.abs(top - y) <= down;
}

/** The places for a label round a box: below, above, right and left. */
function around([x, y, across, down], half, gap = 14) {
  return [[x, y + down + gap], [x, y - down - gap + 1], [x + across + half + gap - 4, y], [x - across - half - gap + 4, y]];
}
