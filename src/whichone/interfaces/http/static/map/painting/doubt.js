// Paints the robot's doubt: each phrase's candidates and its ties to them, the question's options, and the plan.

import { percent } from "../../console/wording.js";
import { ROBOT_RADIUS } from "./world.js";
import { colourOf } from "./palette.js";

const MOST_ARROWS = 60;

/** Shades each candidate by its probability, and ties it to its phrase. `anchorOf` gives a phrase's pixel. */
export function paintCandidates(pen, doubt, anchorOf) {
  for (const { thing, phrase, probability } of shownCandidates(pen.scene, doubt)) {
    const [x, y, across, down] = pen.extent(thing);
    const margin = thing.level ? 0 : 4;
    const outline = pen.outline(thing, margin);
    const anchor = anchorOf(phrase);
    if (anchor && y - down > anchor[1] + 12) {
      pen.stroke(tie(anchor, [x, y, across + 4, down + 4]), phrase.colour, 1 + 1.5 * probability, 0.25 + 0.45 * probability);
    }
    if (colourOf(thing)) pen.stroke(pen.outline(thing, margin + 3), phrase.colour, 6, 0.3 * Math.sqrt(probability));
    else pen.fill(outline, phrase.colour, (thing.kind === "place" ? 0.22 : 0.6) * Math.sqrt(probability));
    pen.stroke(outline, phrase.colour, 1.5 + 1.5 * probability, 0.4 + 0.6 * probability);
  }
}

function shownCandidates(scene, doubt) {
  const candidates = [...doubt.candidates()].map(([id, found]) => ({ thing: scene.things.get(id), ...found }));
  return candidates.filter(({ thing }) => scene.positionOf(thing));
}

/** A curve down from a phrase: to the top of a wide box, or round to the side of a narrow one, clear of its row. */
function tie([left, top], [x, y, across, down]) {
  if (across > 32) {
    const middle = (top + y - down) / 2;
    return new Path2D(`M${left} ${top}C${left} ${middle} ${x} ${middle} ${x} ${y - down}`);
  }
  const side = left > x + 70 ? 1 : -1;
  const swing = x + side * Math.max(side * (left - x), 50 + 0.3 * (y - top));
  return new Path2D(`M${left} ${top}C${left} ${top + 0.35 * (y - top)} ${swing} ${y} ${x + side * across} ${y}`);
}

/** Each candidate's probability, and each option's ring and letter. */
export function paintBadges(pen, doubt) {
  const { camera, scene } = pen;
  for (const { thing, phrase, probability } of shownCandidates(scene, doubt)) {
    const [x, y, across, down] = pen.extent(thing);
    const text = percent(probability);
    const half = pen.widthOf(text, 700) / 2 + 6;
    const beside = [x + across + half - 4, y - down - 8 - 20 * thing.level];
    const centre = thing.kind === "place" ? [x, y - down - 10] : beside;
    const pill = new Path2D();
    pill.roundRect(centre[0] - half, centre[1] - 9, 2 * half, 18, 9);
    pen.fill(pill, "--surface");
    pen.stroke(pill, phrase.colour, 1.25);
    pen.write(text, centre, phrase.colour, { weight: 700, about: thing });
  }
  for (const { value, letter } of doubt.options.filter((option) => scene.locate(option.value))) {
    const thing = scene.things.get(value);
    const pixel = camera.toScreen(scene.locate(value));
    const ring = thing ? pen.outline(thing, 8) : pen.circle(pixel, 17);
    pen.stroke(ring, doubt.askedColour, 8, 0.2);
    if (!thing) pen.stroke(ring, doubt.askedColour, 2);
    pen.reserve(pixel, 12, 12);
    pen.fill(pen.circle(pixel, 11), "--surface");
    pen.fill(pen.circle(pixel, 9.5), doubt.askedColour);
    pen.write(doubt.options.length > 1 ? letter : "?", pixel, "--surface", { weight: 700 });
  }
}

/** The plan as arrows, which are dashed while it is only a guess. */
export function paintPlan(pen, { doubt, player }) {
  const { camera, scene } = pen;
  const isGuess = !player.steps.length;
  if (isGuess && doubt.isWildGuess) return;
  const reached = new Map();
  const endOf = (value) => {
    const thing = value === scene.robot ? value : scene.things.get(value);
    const position = thing ? scene.positionOf(thing) : value?.position;
    if (!position) return null;
    const isSolid = thing?.half && thing.kind !== "place";
    const reach = isSolid ? pen.extent(thing).slice(2) : Array(2).fill(value === scene.robot ? ROBOT_RADIUS : 2);
    return { pixel: camera.toScreen(position), reach, isSpot: !thing };
  };
  for (const { action, ...roles } of (isGuess ? doubt : player).steps.slice(0, MOST_ARROWS)) {
    const { moves, to, holds, goes } = scene.skills[action]?.effect ?? {};
    const actor = scene.actorOf({ action, ...roles });
    const robot = reached.get(actor) ?? actor ?? scene.robot;
    const valuesOf = (...kinds) => Object.keys(roles)
      .filter((role) => role !== "avoid" && scene.kindsOf(action, role).some((kind) => kinds.includes(kind)))
      .flatMap((role) => roles[role]);
    const located = valuesOf("object", "place", "person", "robot", "position").find((value) => scene.locate(value));
    const goal = roles[to ?? holds ?? goes] ?? (moves ? null : located);
    const waypoints = valuesOf("path").filter((value) => value !== goal);
    const ends = [moves ? roles[moves] : robot, ...waypoints, goal].map(endOf).filter(Boolean);
    ends.slice(1).forEach((end, index) => paintArrow(pen, ends[index], end, isGuess));
    reached.set(actor, goal ?? robot);
  }
}

function paintArrow(pen, from, to, isGuess) {
  const [dx, dy] = [to.pixel[0] - from.pixel[0], to.pixel[1] - from.pixel[1]];
  const bend = [from.pixel[0] + dx / 2 + dy * 0.16, from.pixel[1] + dy / 2 - dx * 0.16];
  const [start, end] = [from, to].map((each) => edgeTowards(each, bend));
  const angle = Math.atan2(end[1] - bend[1], end[0] - bend[0]);
  const neck = [end[0] - 8 * Math.cos(angle), end[1] - 8 * Math.sin(angle)];
  const opacity = isGuess ? 0.65 : 1;
  if (to.isSpot) pen.stroke(pen.circle(to.pixel, 6), "--ink", 1.5, opacity);
  pen.stroke(new Path2D(`M${start}Q${bend} ${neck}`), "--ink", isGuess ? 2 : 2.75, opacity, isGuess ? [6, 6] : []);
  pen.fill(pen.head(end, angle, 14), "--ink", opacity);
}

/** Where the line from a box's centre to a pixel leaves the box and its margin. */
function edgeTowards({ pixel: [x, y], reach }, [toX, toY]) {
  const share = Math.min((reach[0] + 9) / Math.abs(toX - x), (reach[1] + 9) / Math.abs(toY - y), 0.8);
  return [x + share * (toX - x), y + share * (toY - y)];
}
