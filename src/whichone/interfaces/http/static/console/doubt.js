// What the robot believes about the current command, with a colour for each phrase.

import { element } from "../dom.js";

const COLOURS = 5;
const NOTHING = { command: "", clauses: [], phrases: [], plans: [], misunderstood: 0, questions: [] };

export class Doubt {
  /** For each option, words that tell it from the others. */
  captions = [];

  /** An `inform` reply leaves open the question of the doubt `before` it. */
  constructor(explanation = NOTHING, reply = null, before = null) {
    Object.assign(this, explanation);
    const phrases = explanation.phrases.toSorted((one, other) => one.span[0] - other.span[0]);
    this.phrases = phrases.map((phrase, index) => ({ ...phrase, colour: `--phrase-${index % COLOURS}` }));
    const isSameCommand = before?.command === this.command;
    const isStillOpen = reply?.kind === "inform" && isSameCommand && explanation.questions.length > 0;
    const isAsking = reply?.kind === "ask";
    this.question = isStillOpen ? before.question : (reply?.question ?? null);
    /** The open question's words. */
    this.asking = isStillOpen ? before.asking : isAsking ? reply.text : "";
    this.isWildGuess = isStillOpen ? before.isWildGuess : isAsking && reply.guess?.probability < 0.15;
    /** While a question is open, the steps of the guess. */
    this.steps = isStillOpen ? before.steps : (isAsking && reply.guess?.steps) || [];
    const followsOn = isSameCommand && (before.question || reply.kind === "inform");
    if (!this.questions.length && followsOn) this.questions = before.questions;
  }

  /** Whether a click may answer with a "place" or a "position". It may not where that would replace what was said. */
  wants(kind, scene) {
    if (!this.question) return true;
    const { type, role, step } = this.question;
    const steps = step === null ? this.steps : this.steps.slice(step, step + 1);
    if (["confirm", "reset"].includes(type)) {
      return steps.some((each) => Object.keys(each).some((name) => scene.kindsOf(each.action, name).includes(kind)));
    }
    if (!role) return kind === "place";
    const isUnnamed = (value) => value?.relation === "at" && !value.landmarks?.length;
    if (kind === "position" && steps.flatMap(Object.values).some(isUnnamed)) return true;
    const actions = step === null ? Object.keys(scene.skills) : steps.map(({ action }) => action);
    return actions.some((action) => scene.kindsOf(action, role).includes(kind));
  }

  /** The open question's options that are things or spots, and not skills or amounts. */
  get options() {
    const options = this.question && this.question.role !== "action" ? this.question.options : [];
    return options.map((value, index) => ({ value, letter: letterOf(index) }));
  }

  /** The colour of the phrase that the open question is about. */
  get askedColour() {
    const { span, role } = this.question ?? {};
    const asked = this.phrases.find((phrase) => (span ? phrase.span[0] === span[0] : role && phrase.role === role));
    return asked?.colour ?? "--accent";
  }

  /** For each entity that a phrase may well mean, the phrase that is likeliest to, and that probability. */
  candidates() {
    const found = new Map();
    for (const phrase of this.phrases) {
      for (const { entity, probability } of phrase.candidates) {
        if (probability > (found.get(entity)?.probability ?? 0.02)) found.set(entity, { phrase, probability });
      }
    }
    return found;
  }

  /** The ids of the options, and then of the other candidates. */
  inMind() {
    const options = this.options.map(({ value }) => value).filter((value) => typeof value === "string");
    return new Set([...options, ...this.candidates().keys()]);
  }

  /** The command, with each stretch marked in the colour of the shortest phrase that covers it. */
  marked() {
    const shortestFirst = this.phrases.toSorted((a, b) => a.span[1] - a.span[0] - (b.span[1] - b.span[0]));
    const runs = [];
    [...this.command].forEach((letter, at) => {
      const phrase = shortestFirst.find(({ span }) => span[0] <= at && at < span[1]);
      if (!runs.length || runs.at(-1).phrase !== phrase) runs.push({ phrase, text: "" });
      runs.at(-1).text += letter;
    });
    return runs.map(({ phrase, text }) => (phrase ? [mark(phrase, text.trimEnd()), text.slice(text.trimEnd().length)] : text));
  }
}

/** Options are lettered, since their own names often have numbers. */
export const letterOf = (index) => String.fromCharCode(65 + index);

/** Text in a phrase's colour. */
export function mark(phrase, text = phrase.text) {
  return element("mark", { "--colour": `var(${phrase.colour})`, "data-span": phrase.span }, text);
}
