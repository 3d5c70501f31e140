// A participant's page. The server holds their progress, so a reload or a lost reply loses nothing.

import { call, newKey } from "../api.js";
import { byId, element, fill, ignoreDoubleClicks, onSubmit } from "../dom.js";
import { showBriefing } from "./briefing.js";

const FOCUS = { welcome: "#join", chat: "#text", between: "#next", survey: "#survey input" };
const ENDINGS = {
  acted: "The robot has set off, so that task is over.",
  gave_up: "You gave that task up.",
  out_of_turns: "That task is over, because you have used all the messages that it allows.",
};
const FEW_TURNS = 3;
const PATIENCE_SECONDS = 15;

let briefing;
/** The progress that is on the page. */
let shown = null;
let joinKey = newKey();

ignoreDoubleClicks();
byId("retry").onclick = () => inTurn(catchUp);
byId("join").onclick = () => inTurn(async () => {
  const { key } = await call("POST", "study/participants", undefined, { key: joinKey, seconds: PATIENCE_SECONDS });
  sessionStorage.setItem("participant", key);
  await catchUp();
});
byId("give-up").onclick = () => inTurn(() => send("POST", "/give-up"));
byId("next").onclick = () => inTurn(() => send("POST", "/next"));
byId("again").onclick = leave;
// The key names the turn, so however often it is sent, it counts once.
onSubmit(byId("composer"), () => inTurn(() => send("POST", "/say", { text: byId("text").value }, `${shown.number}-${shown.turns.length}`)));
onSubmit(byId("survey"), (fields) => {
  const ratings = Object.keys(briefing.survey).map((name, index) => [name, Number(fields.get(`rating-${index}`))]);
  inTurn(() => send("POST", "/survey", { ratings: Object.fromEntries(ratings), comment: fields.get("comment") }));
});
inTurn(catchUp);

/** Ignores a second press while the first is on its way. What goes wrong stays on the page until something goes right. */
async function inTurn(work) {
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  try {
    await work();
    byId("sign").hidden = true;
  } catch (refusal) {
    const hasLapsed = refusal.status === 404 && sessionStorage.getItem("participant");
    if (hasLapsed) leave();
    byId("sign-text").textContent = hasLapsed ? "Sorry, your session has ended. Please start again." : `Sorry, that did not work: ${refusal.message}`;
    byId("retry").hidden = Boolean(hasLapsed);
    byId("sign").hidden = false;
    byId("sign").scrollIntoView({ block: "nearest" });
  } finally {
    document.body.ariaBusy = null;
  }
}

async function catchUp() {
  if (!briefing) showBriefing((briefing = await call("GET", "study/briefing", undefined, { seconds: PATIENCE_SECONDS })));
  if (sessionStorage.getItem("participant")) await send("GET", "");
  else showStage("welcome");
}

/** A conflict means that the server is further on than the page, so the page catches up. */
async function send(method, path, body, key) {
  const address = `study/participants/${sessionStorage.getItem("participant")}${path}`;
  try {
    showProgress(await call(method, address, body, { key, seconds: PATIENCE_SECONDS }));
  } catch (refusal) {
    if (refusal.status !== 409 || method === "GET") throw refusal;
    await catchUp();
  }
}

/** Leaves nothing of one participant for the next. */
function leave() {
  sessionStorage.removeItem("participant");
  [shown, joinKey] = [null, newKey()];
  for (const form of document.forms) form.reset();
  for (const part of ["log", "code"]) fill(byId(part));
  showStage("welcome");
}

function showProgress(progress) {
  const { stage, goal, number, goals, turns, turns_left: left, ending, code } = progress;
  const [log, input, isSameGoal] = [byId("log"), byId("text"), shown?.number === number];
  const robot = (text) => element("p.message.robot", {}, text);
  const news = turns.slice(isSameGoal ? shown.turns.length : 0);
  shown = progress;
  byId("goal-number").textContent = `Your task, ${number} of ${goals}`;
  byId("goal").textContent = goal;
  byId("code").textContent = code;
  byId("status").textContent = ENDINGS[ending] ?? (left <= FEW_TURNS ? `Messages left for this task: ${left}` : "");
  if (!isSameGoal) fill(log, robot("How can I help?"));
  if (!isSameGoal || news.at(-1)?.said === input.value) input.value = "";
  for (const { said, reply } of news) log.append(element("p.message.user", {}, said), robot(reply));
  showStage(stage);
  log.scrollTop = log.scrollHeight;
}

function showStage(stage) {
  for (const part of document.querySelectorAll("[data-stages]")) part.hidden = !part.dataset.stages.split(" ").includes(stage);
  if (FOCUS[stage]) document.querySelector(FOCUS[stage])?.focus();
  if (stage === "chat") byId("composer").scrollIntoView({ block: "nearest" });
}
