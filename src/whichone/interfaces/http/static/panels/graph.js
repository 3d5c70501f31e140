// The grounding graph: a variable (circle) for each phrase, its factors (squares), and the plan that joins them.

import { shortened } from "../console/wording.js";
import { shape } from "../dom.js";

const WIDTH = 310;
const ROW = 17;
const GAP = 12;
const [PLAN_X, VARIABLE_X, FACTOR_X] = [17, 86, 138];
const MOST_FACTORS = 4;

export function groundingGraph(doubt) {
  let top = 4;
  const rows = doubt.phrases.map((phrase) => {
    const factors = tellingFactors(phrase);
    const height = Math.max(factors.length * ROW, 30);
    top += height + GAP;
    return { phrase, factors, y: top - GAP - height / 2 };
  });
  const roots = rows.filter((row) => !parentOf(row, rows));
  const middle = (roots[0].y + roots.at(-1).y) / 2;
  const attributes = { viewBox: `0 -4 ${WIDTH} ${top}`, role: "img", "aria-label": "The grounding graph" };
  return shape("svg.graph", attributes,
    rows.map((row, index) => branch(row, index, parentOf(row, rows), middle)),
    shape("circle.plan", { cx: PLAN_X, cy: middle, r: 16 }),
    shape("text.plan", { x: PLAN_X, y: middle }, "plan"),
  );
}

/** The noun's factor, and those that do most to tell the phrase's candidates apart, in their own order. */
function tellingFactors({ candidates }) {
  const likely = candidates.filter(({ probability }) => probability > 0.01);
  const spreads = (candidates[0]?.factors ?? []).map(({ name }, index) => {
    const scores = likely.map(({ factors }) => factors[index]?.score ?? 0);
    return { name, spread: index ? Math.max(...scores, 0) - Math.min(...scores, 0) : Number.MAX_VALUE };
  });
  const kept = spreads.toSorted((a, b) => b.spread - a.spread).slice(0, MOST_FACTORS);
  return spreads.filter((factor) => kept.includes(factor) && factor.spread > 0.05).map(({ name }) => name);
}

/** A landmark hangs on the phrase that it is part of, and any other phrase on the plan. */
function parentOf(row, rows) {
  const [start, end] = row.phrase.span;
  const earlier = row.phrase.role ? [] : rows.slice(0, rows.indexOf(row));
  return earlier.findLast(({ phrase: { span } }) => span[0] <= start && end <= span[1]);
}

function branch({ phrase, factors, y }, index, parent, middle) {
  const link = parent
    ? `M${VARIABLE_X - 12} ${parent.y + 6}C${VARIABLE_X - 34} ${parent.y + 18} ${VARIABLE_X - 34} ${y} ${VARIABLE_X} ${y}`
    : `M${PLAN_X} ${middle}C${PLAN_X + 44} ${middle} ${PLAN_X + 14} ${y} ${VARIABLE_X - 12} ${y}`;
  return shape("g", { "--colour": `var(${phrase.colour})` },
    shape("path", { d: link }),
    factors.map((name, at) => {
      const level = y + (at - (factors.length - 1) / 2) * ROW;
      return [
        shape("path", { d: `M${VARIABLE_X} ${y}C${FACTOR_X - 18} ${y} ${FACTOR_X - 24} ${level} ${FACTOR_X} ${level}` }),
        shape("rect", { x: FACTOR_X - 4, y: level - 4, width: 8, height: 8, rx: 1.5 }),
        shape("text", { x: FACTOR_X + 11, y: level }, shortened(name, 27), shape("title", {}, name)),
      ];
    }),
    shape("circle", { cx: VARIABLE_X, cy: y, r: 13 }, shape("title", {}, phrase.text)),
    shape("text.variable", { x: VARIABLE_X, y }, `γ${index + 1}`),
  );
}
