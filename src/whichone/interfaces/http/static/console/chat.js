// The dialog as a chat, and the line to type in.

import { byId, element, fill, onSubmit } from "../dom.js";
import { forget, learnedText } from "../panels/words.js";
import { answers } from "./answers.js";
import { percent, stepText, thresholdText, valueText } from "./wording.js";

const KINDS = { act: "Acts", ask: "Asks", stop: "Stops", decline: "Declines", inform: "Says" };
const MOST_MESSAGES = 400;
const FEW_DETAILS = 3;

export function setUpChat(session) {
  const log = byId("log");
  /** The message of each turn that has had no reply yet. These stay at the end. */
  const pending = new Map();
  const add = (...messages) => {
    for (const message of messages) log.insertBefore(message, log.querySelector(".pending"));
    while (log.children.length > MOST_MESSAGES) log.firstChild.remove();
    log.scrollTop = log.scrollHeight;
  };
  const messagesOf = (turn) => [...(turn.polled ? [] : [userMessage(turn, session)]), replyMessage(turn.reply, session)];
  const settle = (turn) => {
    pending.get(turn).remove();
    pending.delete(turn);
  };
  session.on("opened", (turns) => {
    fill(log, welcome(session.scene), [...pending.values()]);
    add(...turns.flatMap(messagesOf));
  });
  session.on("heard", (turn) => {
    pending.set(turn, log.appendChild(userMessage(turn, session, ".pending")));
    add();
  });
  session.on("replied", (turn) => {
    if (!turn.polled) settle(turn);
    add(...messagesOf(turn));
  });
  session.on("unsent", (turn) => {
    settle(turn);
    add(userMessage(turn, session, ".unsent"));
  });
  session.on("notice", (notice) => add(noticeMessage(notice)));
  session.on("doubt", () => {
    const commands = [...log.querySelectorAll(".user")].filter((said) => said.textContent === session.doubt.command);
    if (commands.length) fill(commands.at(-1), session.doubt.marked());
    showAnswers(log, session, false);
  });
  session.on("captions", () => showAnswers(log, session, true));
  new ResizeObserver(() => add()).observe(log);
  setUpSuggestions(session);
  setUpInput(session);
}

function setUpSuggestions(session) {
  const list = byId("suggestions");
  const tryOut = ({ target }) => {
    list.append(target);
    focusInput();
    session.say(target.textContent);
  };
  session.on("opened", () => fill(list, session.world.commands.map((text) => element("button", { onclick: tryOut }, text))));
}

/** What is typed outlasts a reload, and comes back if it could not be sent. */
function setUpInput(session) {
  const input = byId("text");
  const draft = (text) => sessionStorage.setItem("draft", (input.value = text));
  draft(input.value || (sessionStorage.getItem("draft") ?? ""));
  input.oninput = () => sessionStorage.setItem("draft", input.value);
  session.on("unsent", ({ said = "" }) => draft(input.value || said));
  onSubmit(byId("composer"), () => {
    const text = input.value.trim();
    draft("");
    if (text) session.say(text);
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

function welcome(scene) {
  return element("div.welcome", {},
    element("h2", {}, "Give the robot a job"),
    element("p", {}, "Each phrase lights up the things that it may mean. When the robot is in doubt, it asks."),
    scene.layers.length > 0 && element("p", {}, "Click the map to answer, and drag things to move them."),
  );
}

/** Only the open question has buttons. */
function showAnswers(log, session, hasMoved) {
  const old = log.querySelector(".answers");
  if (old?.contains(document.activeElement)) focusInput();
  old?.remove();
  if (session.doubt.question) [...log.querySelectorAll("[data-kind=ask] .text")].at(-1)?.after(answers(session, hasMoved));
  log.scrollTop = log.scrollHeight;
}

function noticeMessage({ text, details }) {
  if (!details) return element("p.message.notice", {}, text);
  const list = element("ul", {}, details.map((each) => element("li", {}, each)));
  return element("details.message.notice", { open: details.length <= FEW_DETAILS ? "" : null }, element("summary", {}, text), list);
}

function userMessage({ said, pointed }, { scene }, state = "") {
  if (typeof said === "string") return element(`p.message.user${state}`, {}, said);
  return element(`p.message.user.gesture${state}`, {}, `points at ${valueText(pointed, scene)}`);
}

function replyMessage(reply, session) {
  const { scene } = session;
  const guess = ["ask", "act"].includes(reply.kind) && reply.guess;
  return element("div.message.robot", { "data-kind": reply.kind },
    element("p.kind", {}, KINDS[reply.kind],
      guess && element("span", {}, `${percent(guess.probability)} sure · ${thresholdText(guess.steps, scene)}`)),
    element("p.text", {}, reply.text),
    reply.steps.length > 0 && element("ol.steps", {}, reply.steps.map((step) => element("li", {}, stepText(step, scene)))),
    reply.robots && element("p.muted", {}, `For ${valueText(reply.robots, scene)}`),
    reply.learned.map((word) => learned(word, session)),
  );
}

function learned(word, session) {
  const note = element("p.learned", {}, element("span", {}, learnedText(word)));
  const undo = async () => {
    await forget(word, session);
    fill(note, `Forgot “${word.phrase}”.`);
  };
  note.append(element("button.link", { onclick: undo }, "Undo"));
  return note;
}
