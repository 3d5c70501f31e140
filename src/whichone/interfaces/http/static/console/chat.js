// The dialog as a chat, with buttons that answer the open question.

import { byId, element, fill, onSubmit } from "../dom.js";
import { forget } from "../panels/words.js";
import { letterOf } from "./doubt.js";
import { percent, stepText, valueText } from "./wording.js";

const KINDS = { act: "Acts", ask: "Asks", stop: "Stops", decline: "Declines", inform: "Says" };
const MOST_MESSAGES = 400;

export function setUpChat(session) {
  const log = byId("log");
  const add = (message) => {
    log.append(message);
    if (log.children.length > MOST_MESSAGES) log.firstChild.remove();
    log.scrollTop = log.scrollHeight;
  };
  const tryOut = (text) => {
    focusInput();
    session.say(text);
  };
  session.on("opened", () => {
    fill(log, welcome());
    const suggestion = (text) => element("button", { onclick: () => tryOut(text) }, text);
    fill(byId("suggestions"), session.world.commands.map(suggestion));
  });
  session.on("heard", ({ text, value }) => {
    const tried = [...byId("suggestions").children].find((button) => button.textContent === text);
    if (tried) byId("suggestions").append(tried);
    const words = text ?? `points at ${valueText(value, session.scene)}`;
    add(element(text === undefined ? "p.message.user.gesture" : "p.message.user", {}, words));
  });
  session.on("replied", (reply) => {
    if (reply.kind !== "inform" || !session.doubt.question) dropAnswers(log);
    const commands = [...log.querySelectorAll(".user")].filter((said) => said.textContent === session.doubt.command);
    if (commands.length) fill(commands.at(-1), session.doubt.marked());
    add(replyMessage(reply, session));
  });
  setUpInput(session);
}

function setUpInput(session) {
  const input = byId("text");
  onSubmit(byId("composer"), () => {
    if (input.value.trim() && session.world) session.say(input.value.trim());
    input.value = "";
  });
  byId("stop").onclick = () => session.stop();
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.repeat && !document.querySelector("dialog[open]")) session.stop();
  });
}

/** Except on a touch screen, where that would raise the keyboard over the map. */
export function focusInput() {
  if (matchMedia("(pointer: fine)").matches) byId("text").focus();
}

function welcome() {
  return element("div.welcome", {},
    element("h2", {}, "Give the robot a job"),
    element("p", {}, "Each phrase lights up the things that it may mean. When the robot is in doubt, it asks."),
  );
}

function dropAnswers(log) {
  for (const answers of log.querySelectorAll(".answers")) {
    if (answers.contains(document.activeElement)) focusInput();
    answers.remove();
  }
}

function replyMessage(reply, session) {
  const isSureOfSomething = reply.guess && ["ask", "act"].includes(reply.kind);
  return element("div.message.robot", { "data-kind": reply.kind },
    element("p.kind", {}, KINDS[reply.kind],
      isSureOfSomething && element("span", {}, `${percent(reply.guess.probability)} sure`)),
    element("p", {}, reply.text),
    reply.steps.length > 0 &&
      element("ol.steps", {}, reply.steps.map((step) => element("li", {}, stepText(step, session.scene)))),
    reply.robots && element("p.muted", {}, `For ${valueText(reply.robots, session.scene)}`),
    reply.question && answers(reply.question, session),
    reply.learned.map((word) => learned(word, session)),
  );
}

function answers(question, session) {
  const saying = (text) => element("button", { onclick: () => session.say(text.toLowerCase()) }, text);
  if (["yes_no", "confirm"].includes(question.type)) return element("div.answers", {}, saying("Yes"), saying("No"));
  if (question.type !== "choice") return null;
  const option = (value, index) => {
    const text = valueText(value, session.scene);
    const canPoint = question.role !== "action" && (value.position || session.scene.things.has(value));
    const onclick = () => (canPoint ? session.point(value) : session.say(text.replaceAll("_", " ")));
    return element("button.option", { onclick }, element("span.letter", {}, letterOf(index)), text);
  };
  const colour = { "--colour": `var(${session.doubt.askedColour})` };
  return element("div.answers", colour, question.options.map(option), saying("None of those"));
}

function learned(word, session) {
  const note = element("p.learned", {}, element("span", {}, `Learned “${word.phrase}”: ${word.meaning}`));
  const undo = async () => {
    await forget(word, session);
    fill(note, `Forgot “${word.phrase}”.`);
  };
  note.append(element("button.link", { onclick: undo }, "Undo"));
  return note;
}
