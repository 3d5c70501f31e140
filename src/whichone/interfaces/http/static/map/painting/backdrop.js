// The robot's occupancy map, under everything else.

import { call, pathOfWorld } from "../../api.js";

const UNKNOWN = "#cdcdcd";

export class Backdrop {
  #image = null;
  #loads = 0;

  constructor(session) {
    session.on("opened", async () => {
      const ticket = ++this.#loads;
      this.#image = null;
      if (!session.scene.grid) return;
      const file = await call("GET", `${pathOfWorld(session.world.name)}/occupancy.png`, undefined, { asFile: true });
      const image = await createImageBitmap(file);
      if (ticket === this.#loads) this.#image = image;
      session.emit("motion");
    });
  }

  /** Returns whether there is one to paint. What lies beyond its edge is as unknown as its grey cells are. */
  paint(pen) {
    const { camera, context, scene } = pen;
    if (!scene.backdrop || !this.#image) return false;
    const { origin, yaw, size } = scene.backdrop;
    const [across, down] = size.map((metres) => metres * camera.scale);
    const view = new Path2D(`M0 0H${camera.width}V${camera.height}H0`);
    pen.fill(view, UNKNOWN);
    context.save();
    context.translate(...camera.toScreen(origin));
    context.rotate(-yaw);
    Object.assign(context, { imageSmoothingEnabled: across < 2 * this.#image.width, imageSmoothingQuality: "high" });
    context.drawImage(this.#image, 0, -down, across, down);
    context.restore();
    if (matchMedia("(prefers-color-scheme: dark)").matches) {
      context.globalCompositeOperation = "difference";
      pen.fill(view, "#fff");
      context.globalCompositeOperation = "source-over";
    }
    pen.fill(view, "--floor", 0.35);
    return true;
  }
}
