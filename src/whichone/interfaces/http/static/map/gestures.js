// The mouse and fingers on the map: click, drag a thing, draw a place, pan, wheel and pinch.

import { distance } from "./picking.js";

const CLICK_SLOP = 5;

export function listenToPointers(map) {
  const { canvas, camera, session } = map;
  const pointers = new Map();
  const pixelOf = (event) => [event.offsetX, event.offsetY];
  let press = null;

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    press?.drag?.cancel();
    press = pointers.size > 1 ? { hasMoved: true } : { pixel: pixelOf(event), grip: map.gripAt(pixelOf(event)) };
  };

  canvas.onpointermove = (event) => {
    const [pixel, last] = [pixelOf(event), pointers.get(event.pointerId)];
    if (!last) {
      canvas.style.cursor = map.naming.tool ? "crosshair" : session.doubt.question ? "pointer" : map.gripAt(pixel) ? "move" : "grab";
      return;
    }
    press.hasMoved ||= distance(pixel, press.pixel) > CLICK_SLOP;
    if (!press.hasMoved) return;
    pointers.set(event.pointerId, pixel);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      map.zoom(Math.max(distance(pixel, other), 1) / Math.max(distance(last, other), 1), other);
    } else if (press.grip) {
      press.drag ??= press.grip();
      press.drag.shift([(pixel[0] - press.pixel[0]) / camera.scale, (press.pixel[1] - pixel[1]) / camera.scale]);
    } else {
      map.pan(pixel[0] - last[0], pixel[1] - last[1]);
    }
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    const { drag, hasMoved } = press;
    press = null;
    if (event.type === "pointercancel") drag?.cancel();
    else if (!hasMoved) map.click(pixelOf(event));
    else drag?.drop();
  };

  // Otherwise Chromium starts an unseen fling, and spends the next tap on ending it, even a tap on Stop.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    map.zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), pixelOf(event));
  }, { passive: false });
}
