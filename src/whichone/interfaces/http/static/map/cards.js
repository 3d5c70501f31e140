// The world as cards, for things that have no geometry.

import { counted, percent } from "../console/wording.js";
import { element, fill } from "../dom.js";
import { colourOf } from "./painting/palette.js";
import { factsOf } from "./selection.js";

const TITLES = { robot: "Robots", person: "People", object: "Things", place: "Places" };
const MOST_OF_A_KIND = 90;

/** Shows the things that match `filter`. Where there are too many, those that the robot has in mind come first. */
export function showCards(container, session, filter) {
  const { scene, doubt } = session;
  const candidates = doubt.candidates();
  const letters = new Map(doubt.options.map(({ value, letter }) => [value, letter]));
  const inMind = doubt.inMind();
  const textOf = (thing) => [thing.id, thing.label, ...factsOf(thing, scene)].join(" ").toLowerCase();
  const things = [...scene.things.values()].filter((thing) => !filter || textOf(thing).includes(filter.toLowerCase()));
  const groups = Object.entries(TITLES).map(([kind, title]) => {
    const all = things.filter((thing) => thing.kind === kind);
    const left = all.length - MOST_OF_A_KIND;
    const shown = left > 0 ? all.sort((a, b) => inMind.has(b.id) - inMind.has(a.id)).slice(0, MOST_OF_A_KIND) : all;
    return all.length > 0 && [
      element("h2", {}, title),
      element("div.card-grid", {}, shown.map((each) => card(each, candidates.get(each.id), letters.get(each.id), session))),
      left > 0 && element("p.muted", {}, `${counted(left, "more card")}: filter to find them.`),
    ];
  });
  const focused = container.querySelector(":focus")?.dataset.id;
  fill(container, groups, things.length === 0 && element("p.empty", {}, "There is nothing to show."));
  [...container.querySelectorAll(".card")].find((each) => each.dataset.id === focused)?.focus();
}

function card(thing, candidate, letter, session) {
  const colour = letter ? session.doubt.askedColour : candidate?.phrase.colour;
  const attributes = {
    onclick: () => session.point(thing.id),
    "data-id": thing.id,
    "--colour": colour && `var(${colour})`,
    "--probability": candidate?.probability,
  };
  return element(`button.card${colour ? ".candidate" : ""}${letter ? ".option" : ""}`, attributes,
    element("strong", {},
      letter && element("span.letter", {}, letter),
      colourOf(thing) && element("i.swatch", { "--swatch": colourOf(thing) }),
      element("span", {}, thing.label),
      candidate && element("b", {}, percent(candidate.probability))),
    element("small", {}, factsOf(thing, session.scene).map((fact) => element("span", {}, fact))),
  );
}
