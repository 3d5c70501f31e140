// What a click on the map is aimed at. It goes by what was painted, and forgives a near miss.

/** Pixels: from an option's letter; from a thing; and from a thing that a spot beside it may be meant instead of. */
const [LETTER_REACH, REACH, TIGHT_REACH] = [18, 24, 6];
/** A place that reaches no further than this is aimed at as a thing is. */
const DOT = 8;

/** An option, an entity's id or a position value; or undefined if nothing is there that could answer. */
export function valueAt(pen, doubt, pixel) {
  const { camera, scene } = pen;
  const gapTo = (value) => (scene.locate(value) ? distance(camera.toScreen(scene.locate(value)), pixel) : Infinity);
  const option = nearest(doubt.options.map(({ value }) => value), gapTo, () => LETTER_REACH);
  if (option) return option;
  const [takesSpots, inMind] = [doubt.wants("position", scene), doubt.inMind()];
  const thing = thingNear(pen, pixel, ({ id }) => (takesSpots && !inMind.has(id) ? TIGHT_REACH : REACH));
  if (thing) return thing.id;
  const place = placeAt(pen, pixel);
  const isOffered = doubt.options.some(({ value }) => value === place?.id);
  if (place && (isOffered || (!takesSpots && doubt.wants("place", scene)))) return place.id;
  const floor = place ? place.centre[2] - place.half[2] : 0;
  return takesSpots ? { position: [...camera.toWorld(pixel), floor].map((metres) => Number(metres.toFixed(3))) } : undefined;
}

/** The thing or the place that a click selects. */
export const selectedAt = (pen, pixel) => thingNear(pen, pixel, () => REACH) ?? placeAt(pen, pixel);

const placeAt = ({ camera, scene }, pixel) => scene.thingAt(camera.toWorld(pixel), 0);

/** The thing whose label is at the pixel, or that is there itself, or else the nearest that is within its reach. */
function thingNear(pen, pixel, reachOf) {
  const under = pen.scene.thingAt(pen.camera.toWorld(pixel), 0);
  const hit = pen.namedAt(pixel) ?? (under?.kind === "place" ? null : under);
  const gapTo = (thing) => {
    const [x, y, across, down] = pen.extent(thing);
    if (thing.kind === "place" && Math.max(across, down) > DOT) return Infinity;
    return Math.hypot(Math.max(Math.abs(pixel[0] - x) - across, 0), Math.max(Math.abs(pixel[1] - y) - down, 0));
  };
  return hit ?? nearest(pen.scene.layers, gapTo, reachOf);
}

function nearest(items, gapTo, reachOf) {
  return items.filter((item) => gapTo(item) <= reachOf(item)).sort((a, b) => gapTo(a) - gapTo(b))[0];
}

export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
