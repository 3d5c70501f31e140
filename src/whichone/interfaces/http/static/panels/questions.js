// The questions that the robot weighed, each with what it expected to learn for the person's effort.

import { element, fill } from "../dom.js";
import { meter } from "./meter.js";

const TYPES = { yes_no: "yes or no", choice: "choice", targeted: "open", reset: "reword", confirm: "confirm" };

export function showQuestions(panel, { command, questions }) {
  if (!questions.length) {
    const why = command ? "No question is open." : "Give a vague command to see which questions the robot weighs.";
    return fill(panel, element("p.empty", {}, why));
  }
  const best = Math.max(...questions.map(({ gain }) => gain), 1e-9);
  fill(panel,
    element("h2", {}, "Questions considered"),
    element("p.muted", {}, "Gain is the expected fall in doubt about the plan. Cost is the effort of answering."),
    questions.map(({ type, text, gain, cost, chosen }) =>
      element(chosen ? "div.question.chosen" : "div.question", {},
        element("p.kind", {}, TYPES[type] ?? type, chosen && element("span", {}, "asked")),
        element("p", {}, text),
        element("div.meter", {}, meter(`cost ${cost.toFixed(2)}`, `gain ${gain.toFixed(2)}`, Math.max(gain, 0) / best)),
      )),
  );
}
