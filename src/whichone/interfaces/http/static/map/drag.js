// A thing, the robot or the speaker while it is moved by hand, with all that goes along.

export class Drag {
  #session;
  #mover;
  /** Where each of those that move was at the start. */
  #homes = new Map();

  constructor(session, mover) {
    const { scene } = session;
    [this.#session, this.#mover] = [session, mover];
    this.point = scene.positionOf(mover).slice(0, 2);
    this.#homes.set(mover, this.point);
    const takeAlong = ({ picture }) => {
      const others = picture.things.filter(({ id }) => id !== mover.id);
      for (const { id, centre } of others) this.#homes.set(scene.things.get(id), centre);
    };
    // This only lets them be seen to follow. If it fails, so will the drop, and say why.
    session.preview(mover, this.point).then(takeAlong, () => {});
  }

  /** Shows it moved by some metres from where it was. */
  shift([right, up]) {
    for (const [each, [x, y]] of this.#homes) this.#session.scene.shifts.set(each, { x: x + right, y: y + up });
    this.point = this.#session.scene.positionOf(this.#mover);
    this.#session.emit("motion");
  }

  async drop() {
    const session = this.#session;
    await session.edit(async () => (await session.preview(this.#mover, this.point)).patch).finally(() => this.cancel());
  }

  cancel() {
    for (const each of this.#homes.keys()) this.#session.scene.shifts.delete(each);
    this.#session.emit("motion");
  }
}
