// The words that have been learned at this site: teaching one, and undoing one.

import { call, pathOfWorld } from "../api.js";
import { percent } from "../console/wording.js";
import { byId, element, fill, onSubmit } from "../dom.js";

const MOST_SHOWN = 300;

const pathOf = (session) => `${pathOfWorld(session.world.name)}/words`;

export function setUpWords(session) {
  const refresh = async () => showWords(await call("GET", pathOf(session)), session);
  for (const type of ["opened", "words"]) session.on(type, refresh);
  session.on("replied", ({ reply }) => (reply.learned.length || reply.kind === "inform") && refresh());
  onSubmit(byId("teach"), async (fields) => {
    const tell = (text, isGood) => Object.assign(byId("taught"), { textContent: text, className: isGood ? "muted" : "problem" });
    tell("Teaching…", true);
    try {
      const [word] = await call("POST", pathOf(session), Object.fromEntries(fields), { retry: false });
      tell(word ? learnedText(word) : "Nothing was learned.", word?.saved);
      if (word?.saved) byId("teach").reset();
    } catch (refusal) {
      return tell(refusal.message, false);
    }
    await refresh();
  });
}

export function learnedText({ phrase, meaning, saved }) {
  const text = `“${phrase}”: ${meaning}`;
  return saved === false ? `Not saved: the memory cannot be written. For now, ${text}` : `Learned ${text}`;
}

/** Forgets one sense of a word, unless it is gone already. */
export async function forget({ phrase, value }, session) {
  await call("DELETE", `${pathOf(session)}?${new URLSearchParams({ phrase, ...(value && { value }) })}`).catch((refusal) => {
    if (refusal.status !== 404) throw refusal;
  });
  byId("taught").textContent = "";
  session.emit("words");
}

function showWords(words, session) {
  const row = (word) => {
    const sources = Object.entries(word.sources ?? {}).map(([source, count]) => `${source} × ${count}`);
    return element("div.word", {},
      element("p", {}, element("strong", {}, word.phrase), " ", word.meaning || word.value),
      element("small.muted", {}, [`${percent(word.belief)} sure`, ...sources].join(" · ")),
      element("button", { onclick: () => forget(word, session), "aria-label": `Undo ${word.phrase}` }, "Undo"),
    );
  };
  fill(byId("word-list"),
    words.slice(0, MOST_SHOWN).map(row),
    words.length > MOST_SHOWN && element("p.muted", {}, `And ${words.length - MOST_SHOWN} more, which “whichone words” lists.`),
    words.length === 0 && element("p.empty", {}, "None yet. Use a new word, and answer the question about it."),
  );
}
