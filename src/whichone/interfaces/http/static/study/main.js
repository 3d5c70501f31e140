// A participant's page. The server holds their progress, so a reload loses nothing.

import { call } from "../api.js";
import { byId, element, fill, onSubmit } from "../dom.js";
import { toastRefusals } from "../toast.js";
import { showBriefing } from "./briefing.js";

const FOCUS = { welcome: "#join", chat: "#text", between: "#next", survey: "#survey input" };

toastRefusals();
const briefing = await call("GET", "study/briefing");
showBriefing(briefing);

byId("join").onclick = () => inTurn(async () => {
  sessionStorage.setItem("participant", (await call("POST", "study/participants", undefined, { retry: false })).key);
  await send("GET", "");
});
byId("give-up").onclick = () => inTurn(() => send("POST", "/give-up"));
byId("next").onclick = () => inTurn(() => send("POST", "/next"));
byId("again").onclick = leave;
onSubmit(byId("composer"), () => inTurn(async () => {
  await send("POST", "/say", { text: byId("text").value });
  byId("text").value = "";
}));
onSubmit(byId("survey"), (fields) => {
  const ratings = Object.keys(briefing.survey).map((name, index) => [name, Number(fields.get(`rating-${index}`))]);
  inTurn(() => send("POST", "/survey", { ratings: Object.fromEntries(ratings), comment: fields.get("comment") }));
});

if (sessionStorage.getItem("participant")) await send("GET", "");
else showStage("welcome");

/** Ignores a second press while the first is on its way. */
async function inTurn(work) {
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  await work().finally(() => (document.body.ariaBusy = null));
}

async function send(method, path, body) {
  try {
    showProgress(await call(method, `study/participants/${sessionStorage.getItem("participant")}${path}`, body));
  } catch (refusal) {
    if (refusal.status === 404) leave();
    throw refusal;
  }
}

function leave() {
  sessionStorage.removeItem("participant");
  byId("survey").reset();
  showStage("welcome");
}

function showProgress({ stage, goal, number, goals, turns, code }) {
  const log = byId("log");
  byId("goal-number").textContent = `Your task, ${number} of ${goals}`;
  byId("goal").textContent = goal;
  byId("code").textContent = code;
  const robot = (text) => element("p.message.robot", {}, text);
  if (!turns.length || !log.children.length) fill(log, robot("How can I help?"));
  for (const { said, reply } of turns.slice((log.children.length - 1) / 2)) {
    log.append(element("p.message.user", {}, said), robot(reply));
  }
  showStage(stage);
  log.scrollTop = log.scrollHeight;
}

function showStage(stage) {
  for (const part of document.querySelectorAll("[data-stages]")) part.hidden = !part.dataset.stages.split(" ").includes(stage);
  if (FOCUS[stage]) document.querySelector(FOCUS[stage])?.focus();
}
