// The questions that the robot weighed, each with what it expected to learn for the person's effort.

import { element, fill } from "../dom.js";
import { meter } from "./meter.js";

const TYPES = { yes_no: "yes or no", choice: "choice", targeted: "open", reset: "reword", confirm: "confirm" };

export function showQuestions(panel, { command, question, questions }) {
  if (!questions.length) {
    const why = command ? "No question is open." : "Give a vague command to see which questions the robot weighs.";
    return fill(panel, element("p.empty", {}, why));
  }
  const worthOf = ({ gain, cost }) => Math.max(gain, 0) / cost;
  const best = Math.max(...questions.map(worthOf), 1e-9);
  fill(panel,
    element("h2", {}, question ? "Questions considered" : "Questions last considered"),
    element("p.muted", {}, "The robot ranks them by gain, the expected fall in doubt about the plan, over cost, the effort of answering."),
    !questions[0].chosen && element("p.muted", {}, "It passed over the first. It confirms a plan only once that is likely, and prefers a question that can end the dialog."),
    questions.map(({ type, text, gain, cost, chosen }) =>
      element(chosen ? "div.question.chosen" : "div.question", {},
        element("p.kind", {}, TYPES[type] ?? type, chosen && element("span", {}, "asked")),
        element("p", {}, text),
        element("div.meter", {},
          meter(`gain ${gain.toFixed(2)} ÷ cost ${cost.toFixed(2)}`, worthOf({ gain, cost }).toFixed(2), worthOf({ gain, cost }) / best)),
      )),
  );
}
