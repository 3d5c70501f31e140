// Why the robot believes what it does: the graph, each phrase's candidates with their factors, and the plans.

import { mark } from "../console/doubt.js";
import { percent, stepText, thresholdText, valueText } from "../console/wording.js";
import { element, fill } from "../dom.js";
import { groundingGraph } from "./graph.js";
import { meter } from "./meter.js";

const MOST_SHOWN = 4;

export function showGrounding(panel, { doubt, scene }) {
  if (!doubt.command) return fill(panel, element("p.empty", {}, "Give a command to see what each phrase may mean, and why."));
  const plans = likely(doubt.plans.filter((plan) => plan.steps.length)).map(({ steps, probability }) => {
    const text = element("code", {}, steps.map((step) => stepText(step, scene)).join("; "));
    return element("div.meter", {}, meter(text, percent(probability), probability));
  });
  const misunderstood = meter("something else", percent(doubt.misunderstood), doubt.misunderstood);
  fill(panel,
    doubt.phrases.length > 0 && [element("h2", {}, "Grounding graph"), groundingGraph(doubt)],
    doubt.phrases.map((phrase, index) => phraseSection(phrase, index, scene)),
    element("h2", {}, "Plans"),
    element("p.muted", {}, `The robot ${thresholdText(doubt.plans[0]?.steps ?? [], scene)}.`),
    plans,
    element("div.meter.muted", {}, misunderstood),
  );
}

const likely = (ranked) => ranked.filter((each, index) => index < 2 || each.probability > 0.01).slice(0, MOST_SHOWN);

function phraseSection(phrase, index, scene) {
  return element("section.phrase", { "--colour": `var(${phrase.colour})` },
    element("h3", {}, element("b", {}, `γ${index + 1}`), mark(phrase), element("small", {}, phrase.role ?? "landmark")),
    likely(phrase.candidates).map(({ entity, probability, factors }) => {
      const label = valueText(entity, scene);
      const name = [label, " ", label !== entity && element("code", {}, entity)];
      return element("details", {},
        element("summary.meter", {}, meter(name, percent(probability), probability)),
        element("dl.factors", {}, factors.map((factor) => [
          element("dt", {}, factor.name),
          element("dd", {}, signed.format(factor.score)),
        ])),
      );
    }),
    phrase.candidates.length === 0 && element("p.muted", {}, "Nothing here fits."),
  );
}

const signed = new Intl.NumberFormat("en", { signDisplay: "exceptZero", minimumFractionDigits: 2, maximumFractionDigits: 2 });
