// What every participant is shown: the instructions, the directory, the items and the survey's statements.

import { byId, element, fill } from "../dom.js";

export function showBriefing({ title, instructions, directory, items, survey, scale }) {
  document.title = byId("title").textContent = title;
  byId("instructions").textContent = instructions;
  fill(byId("directory"), directory.map(({ name, note }) => [element("dt", {}, name), element("dd", {}, note)]));
  fill(byId("items"), items.map(({ label, alt }, index) =>
    element("figure", {}, element("img", { src: `api/study/pictures/${index}`, alt }), element("figcaption", {}, label))));
  for (const list of [byId("directory"), byId("items")]) list.parentElement.hidden = !list.children.length;
  fill(byId("statements"), Object.values(survey).map((statement, index) =>
    element("fieldset", {},
      element("legend", {}, statement),
      scale.map((answer, value) =>
        element("label", {}, element("input", { type: "radio", name: `rating-${index}`, value, required: "" }), answer)),
    )));
}
