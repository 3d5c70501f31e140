// The keyboard on the map.

import { Drag } from "./drag.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const PAN_PIXELS = 40;
const NUDGE_PIXELS = 16;

export function listenToKeys(map) {
  const { camera, naming, selection, session } = map;
  const actions = {
    "+": () => map.zoom(1.4),
    "=": () => map.zoom(1.4),
    "-": () => map.zoom(1 / 1.4),
    0: () => map.fit(),
    n: () => selectNext(map, 1),
    p: () => selectNext(map, -1),
    Enter: () => {
      const middle = [camera.width / 2, camera.height / 2];
      if (naming.tool) naming.mark(camera.toWorld(middle));
      else if (selection.thing) session.point(selection.thing.id);
      else map.pointAt(middle);
    },
    Delete: () => naming.has(selection.thing) && naming.remove(selection.thing.id),
  };
  map.canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    const action = arrow ? () => (event.shiftKey ? nudge : pan)(map, arrow) : actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
}

function pan(map, [right, up]) {
  map.selection.set(null);
  map.pan(-right * PAN_PIXELS, up * PAN_PIXELS);
}

function nudge(map, arrow) {
  const { thing } = map.selection;
  if (!map.scene.positionOf(thing)) return;
  const drag = map.naming.has(thing) ? map.naming.dragOf(thing) : new Drag(map.session, thing);
  drag.shift(arrow.map((way) => (way * NUDGE_PIXELS) / map.camera.scale));
  drag.drop();
}

/** Steps through the options, then the candidates, then all else from the top down. */
function selectNext(map, step) {
  const { scene, selection, session } = map;
  const ids = [...new Set([...session.doubt.inMind(), ...scene.layers.map((thing) => thing.id).reverse()])];
  const things = ids.map((id) => scene.things.get(id)).filter((thing) => scene.positionOf(thing));
  const at = things.indexOf(selection.thing);
  const next = things.at((Math.max(at, step > 0 ? -1 : 0) + step) % things.length);
  if (!next) return;
  selection.set(next.id);
  map.reveal([next]);
}
