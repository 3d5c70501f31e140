// The thing that is selected, and the card that describes it.

import { valueText } from "../console/wording.js";
import { element, fill } from "../dom.js";

export class Selection {
  #id = null;
  #card;
  #session;

  constructor(card, session) {
    this.#card = card;
    this.#session = session;
    session.on("opened", () => this.set(null));
    session.on("heard", () => this.set(null));
    session.on("world", () => this.set(this.#id));
  }

  get thing() {
    return this.#session.scene.things.get(this.#id);
  }

  set(id) {
    const isNew = id !== this.#id;
    this.#id = id;
    const { thing } = this;
    const session = this.#session;
    this.#card.hidden = !thing;
    fill(this.#card, thing && [
      element("strong", {}, thing.label),
      element("code", {}, thing.id),
      factsOf(thing, session.scene).map((fact) => element("span.muted", {}, fact)),
      thing.centre && element("span.muted", {}, `at ${valueText(thing.centre, session.scene)}`),
      element("button", { onclick: () => session.point(thing.id) }, "Point at it"),
    ]);
    if (isNew) session.emit("selected", id);
    session.emit("motion");
  }
}

/** What there is to say of a thing besides its label. */
export function factsOf(thing, scene) {
  const attributes = Object.entries(thing.attributes).map(
    ([key, value]) => `${key}: ${typeof value === "boolean" || value === thing.id ? value : valueText(value, scene)}`,
  );
  const isHeld = scene.robot.holding === thing.id;
  const tags = thing.tags.filter((tag) => !thing.label.includes(tag));
  return [...tags, ...attributes, isHeld && "held by the robot"].filter(Boolean);
}
