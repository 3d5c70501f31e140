// The buttons that answer the open question.

import { element } from "../dom.js";
import { letterOf } from "./doubt.js";
import { valueText } from "./wording.js";

/** With `hasMoved`, it says that the question's own words are out of date. */
export function answers(session, hasMoved = false) {
  const { question, askedColour } = session.doubt;
  const saying = (text) => element("button", { onclick: () => session.say(text.toLowerCase()) }, text);
  const buttons = {
    yes_no: () => [saying("Yes"), saying("No")],
    confirm: () => [saying("Yes"), saying("No")],
    choice: () => [options(session), saying("None of those")],
  }[question.type]?.();
  const hint = hasMoved ? "Things have moved. The buttons say where they are now." : hintFor(session);
  return element("div.answers", { "--colour": `var(${askedColour})` }, buttons, hint && element("small.muted", {}, hint));
}

function options(session) {
  const { scene, doubt: { question, captions } } = session;
  const texts = question.options.map((value, index) => captions[index] ?? valueText(value, scene));
  return question.options.map((value, index) => {
    const text = texts[index];
    const canPoint = question.role !== "action" && (value.position || scene.things.has(value));
    const onclick = () => (canPoint ? session.point(value) : session.say(text.replaceAll("_", " ")));
    const isTwin = canPoint && texts.indexOf(text) !== texts.lastIndexOf(text);
    const detail = isTwin ? ` (${value.position ? valueText(value.position.slice(0, 2), scene) : value})` : "";
    return element("button.option", { onclick }, element("span.letter", {}, letterOf(index)), text + detail);
  });
}

function hintFor({ doubt, scene }) {
  if (!scene.layers.length || !doubt.question.role || doubt.question.role === "action") return null;
  const hasSides = scene.robot.position && /\b(left|right)/.test(`${doubt.asking} ${doubt.captions}`);
  const sides = hasSides ? " Left and right are as the robot or you face, along the arrows." : "";
  return `You can also click the map.${sides}`;
}
