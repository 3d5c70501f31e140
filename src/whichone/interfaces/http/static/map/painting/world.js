// Paints the floor, the things and the robot. A crowd of things is painted as plain rectangles.

import { colourOf } from "./palette.js";

const MOST_IN_DETAIL = 400;
export const MANY = 60;
const MOST_GRID_LINES = 100;
export const ROBOT_RADIUS = 13;

/** Returns the things that were painted in detail. */
export function paintWorld(pen, backdrop) {
  const { camera, scene } = pen;
  if (!backdrop.paint(pen)) paintGrid(pen);
  const isInView = (thing) =>
    camera.shows(camera.toScreen(scene.positionOf(thing)), (thing.half[0] + thing.half[1]) * camera.scale + 8);
  const shown = scene.layers.filter(isInView);
  const isLarge = (thing) => Math.max(thing.half[0], thing.half[1]) * camera.scale > 40;
  const detailed = shown.length <= MOST_IN_DETAIL ? shown : shown.filter(isLarge).slice(0, MOST_IN_DETAIL);
  for (const thing of detailed) (thing.kind === "place" ? paintPlace : paintThing)(pen, thing);
  if (detailed !== shown) paintCrowd(pen, shown, new Set(detailed));
  return detailed;
}

/** Among many things, veils all but those with some ids. Returns the things that are left in focus. */
export function paintFocus(pen, detailed, ids) {
  const { camera, scene } = pen;
  const chosen = [...ids].map((id) => scene.things.get(id)).filter((thing) => scene.positionOf(thing));
  if (scene.layers.length <= MANY || !chosen.length) return detailed;
  pen.fill(new Path2D(`M0 0H${camera.width}V${camera.height}H0`), "--floor", 0.6);
  for (const thing of chosen.filter(({ kind }) => kind !== "place")) paintThing(pen, thing);
  return [...new Set([...detailed.filter(({ kind }) => detailed.length <= MANY || kind === "place"), ...chosen])];
}

/** The grid's pitch in metres: a round number that is at least 40 pixels long. */
function pitchAt(scale) {
  const power = 10 ** Math.floor(Math.log10(40 / scale));
  return [1, 2, 5, 10].map((step) => step * power).find((pitch) => pitch * scale >= 40);
}

function paintGrid(pen) {
  const { camera, context } = pen;
  const pitch = pitchAt(camera.scale);
  const step = pitch * camera.scale;
  const [left, top] = camera.toScreen(camera.toWorld([0, 0]).map((metres) => Math.floor(metres / pitch) * pitch));
  Object.assign(context, { globalAlpha: 1, fillStyle: pen.theme("--floor") });
  context.fillRect(0, 0, camera.width, camera.height);
  context.fillStyle = pen.theme("--grid");
  for (let x = left; x < camera.width; x += step) context.fillRect(Math.round(x), 0, 1, camera.height);
  for (let y = top; y < camera.height; y += step) context.fillRect(0, Math.round(y), camera.width, 1);
}

export function paintScale(pen) {
  const pitch = pitchAt(pen.camera.scale);
  const [left, top, length] = [18, pen.camera.height - 20, pitch * pen.camera.scale];
  pen.stroke(new Path2D(`M${left} ${top - 4}v4h${length}v-4`), "--muted", 1.25);
  pen.write(`${Number(pitch.toPrecision(1))} m`, [left + length / 2, top - 11], "--muted", { halo: "--floor" });
}

function paintCrowd(pen, things, painted) {
  const { camera, context, scene } = pen;
  const [plain, place] = [pen.theme("--crowd"), pen.theme("--place-edge")];
  let current;
  context.globalAlpha = 1;
  for (const thing of things) {
    if (painted.has(thing)) continue;
    const colour = thing.kind === "place" ? place : (colourOf(thing) ?? plain);
    if (colour !== current) context.fillStyle = current = colour;
    const [x, y] = camera.toScreen(scene.positionOf(thing));
    const isTurned = Math.abs(Math.sin(thing.yaw)) > Math.SQRT1_2;
    const across = Math.max(thing.half[+isTurned] * camera.scale, 1);
    const down = Math.max(thing.half[+!isTurned] * camera.scale, 1);
    context.fillRect(x - across, y - down, 2 * across, 2 * down);
  }
}

function paintPlace(pen, place) {
  const outline = pen.outline(place);
  const [isArea, isOverWalls] = [place.half[0] || place.half[1], pen.scene.backdrop];
  if (isArea && isOverWalls) pen.fill(outline, "--accent", 0.1);
  else pen.fill(outline, isArea ? "--place" : "--place-ink", 0.8);
  pen.stroke(outline, isOverWalls ? "--place-ink" : "--place-edge", 1.5);
  if (place.heading !== undefined) paintHeading(pen, pen.scene.positionOf(place), place.heading, "--place-ink");
  const cell = place.attributes.cell_size * pen.camera.scale;
  const [x, y, across, down] = pen.extent(place);
  if (!(cell > 6 && 2 * Math.max(across, down) < MOST_GRID_LINES * cell) || Math.abs(Math.sin(2 * place.yaw)) > 0.01) return;
  for (let at = cell; at < 2 * across - 1; at += cell) {
    pen.stroke(new Path2D(`M${x - across + at} ${y - down}v${2 * down}`), "--place-edge");
  }
  for (let at = cell; at < 2 * down - 1; at += cell) {
    pen.stroke(new Path2D(`M${x - across} ${y - down + at}h${2 * across}`), "--place-edge");
  }
}

export function paintHeading(pen, point, yaw, colour) {
  const [x, y] = pen.camera.toScreen(point);
  pen.fill(pen.head([x + 16 * Math.cos(yaw), y - 16 * Math.sin(yaw)], -yaw, 11), colour);
}

function paintThing(pen, thing) {
  const outline = pen.outline(thing, -0.5);
  pen.context.translate(0, 2);
  pen.fill(outline, "#000", 0.1);
  pen.context.translate(0, -2);
  pen.fill(outline, colourOf(thing) ?? ({ person: "--person", robot: "--ink" }[thing.kind] ?? "--thing"));
  pen.stroke(outline, "--thing-edge", 1.25);
  const [x, y, across, down] = pen.extent(thing);
  const { facing } = thing.attributes;
  if (facing !== undefined && Math.min(across, down) > 12) {
    const reach = Math.min(across / Math.abs(Math.cos(facing)), down / Math.abs(Math.sin(facing))) - 7;
    pen.fill(pen.head([x + reach * Math.cos(facing), y - reach * Math.sin(facing)], -facing, 11), "#000", 0.35);
  }
}

/** The robot, and the speaker unless a person stands for them, as far as they are on the map. */
export function actorsOf(scene) {
  const isEmbodied = scene.layers.some((thing) => thing.kind === "person" && thing.tags.includes("speaker"));
  return [
    { pose: isEmbodied ? null : scene.speaker, name: "you", colour: "--muted", radius: 9 },
    { pose: scene.robot, name: "robot", colour: "--ink", radius: ROBOT_RADIUS },
  ].filter(({ pose }) => scene.positionOf(pose));
}

export function paintActors(pen) {
  const { camera, scene } = pen;
  for (const { pose, colour, radius } of actorsOf(scene)) {
    const [x, y] = camera.toScreen(scene.positionOf(pose));
    const yaw = scene.shifts.get(pose)?.yaw ?? pose.yaw;
    pen.fill(pen.circle([x, y], radius + 2), "--surface");
    pen.fill(pen.circle([x, y], radius), colour);
    pen.reserve([x, y], radius, radius);
    if (yaw === undefined) continue;
    const tip = [x + 0.62 * radius * Math.cos(yaw), y - 0.62 * radius * Math.sin(yaw)];
    pen.fill(pen.head(tip, -yaw, 1.15 * radius), "--surface");
  }
}
