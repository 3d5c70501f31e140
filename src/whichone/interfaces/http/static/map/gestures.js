// The mouse and fingers on the map: click, drag a thing, pan, wheel and pinch.

const CLICK_SLOP = 5;

export function listenToPointers(map) {
  const { canvas, camera, scene } = map;
  const pointers = new Map();
  const pixelOf = (event) => [event.offsetX, event.offsetY];
  let press = null;

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    if (press?.mover) scene.shifts.delete(press.mover);
    press = pointers.size > 1 ? { hasMoved: true } : pressAt(map, pixelOf(event));
  };

  canvas.onpointermove = (event) => {
    const [pixel, last] = [pixelOf(event), pointers.get(event.pointerId)];
    if (!last) {
      canvas.style.cursor = map.session.doubt.question ? "pointer" : map.movableAt(pixel) ? "move" : "grab";
      return;
    }
    press.hasMoved ||= distance(pixel, press.pixel) > CLICK_SLOP;
    if (!press.hasMoved) return;
    pointers.set(event.pointerId, pixel);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      map.zoom(Math.max(distance(pixel, other), 1) / Math.max(distance(last, other), 1), other);
    } else if (press.mover) {
      const [x, y] = camera.toWorld(pixel);
      scene.shifts.set(press.mover, { x: x + press.grip[0], y: y + press.grip[1] });
      map.repaint();
    } else {
      map.pan(pixel[0] - last[0], pixel[1] - last[1]);
    }
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    const { mover, hasMoved } = press;
    press = null;
    if (event.type === "pointercancel") scene.shifts.delete(mover);
    else if (!hasMoved) map.click(pixelOf(event));
    else if (scene.shifts.has(mover)) map.drop(mover, scene.positionOf(mover));
    map.repaint();
  };

  // Otherwise Chromium starts an unseen fling, and spends the next tap on ending it, even a tap on Stop.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    map.zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), pixelOf(event));
  }, { passive: false });
}

function pressAt(map, pixel) {
  const mover = map.movableAt(pixel);
  const grip = mover && map.camera.toWorld(pixel).map((metres, axis) => map.scene.positionOf(mover)[axis] - metres);
  return { pixel, mover, grip, hasMoved: false };
}

const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
