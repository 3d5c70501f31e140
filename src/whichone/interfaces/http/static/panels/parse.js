// The parse of each clause: its logical form, and its derivation as a tree.

import { element, fill } from "../dom.js";

const LEGEND = {
  "λe.": "the action e, of which all that follows holds",
  "∧": "and",
  "ιx.": "the one thing x such that",
  "λx.": "any x such that",
  "N, NP, PP": "a noun, a noun phrase, a prepositional phrase",
  "A/B, A\\B": "makes an A with a B that follows, or that comes before",
  ">, <": "joined with what follows, or with what comes before",
};

export function showParse(panel, doubt) {
  const clauses = doubt.clauses.map((clause) => [
    element("h2", {}, "Logical form"),
    element("p.form", {}, clause.logical_form),
    element("h2", {}, "Derivation"),
    element("ul.derivation", {}, node(clause.derivation)),
  ]);
  const legend = [
    element("h2", {}, "Legend"),
    element("dl.legend", {}, Object.entries(LEGEND).map(([sign, meaning]) =>
      [element("dt", {}, element("code", {}, sign)), element("dd", {}, meaning)])),
  ];
  fill(panel, clauses.length ? [clauses, legend] : element("p.empty", {}, "Give a command to see how it is parsed."));
}

function node({ category, rule, text, children }) {
  return element("li", {},
    element("p", { title: rule },
      element("code", {}, category),
      element(children.length ? "span.muted" : "strong", {}, text),
      children.length > 0 && rule.length < 4 && element("small", {}, rule)),
    children.length > 0 && element("ul", {}, children.map(node)),
  );
}
