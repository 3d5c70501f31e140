// The parse of each clause: its logical form, and its derivation as a tree.

import { element, fill } from "../dom.js";

export function showParse(panel, doubt) {
  const clauses = doubt.clauses.map((clause) => [
    element("h2", {}, "Logical form"),
    element("p.form", {}, clause.logical_form),
    element("h2", {}, "Derivation"),
    element("ul.derivation", {}, node(clause.derivation)),
  ]);
  fill(panel, clauses.length ? clauses : element("p.empty", {}, "Give a command to see how it is parsed."));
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
