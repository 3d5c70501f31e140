// The dialog that loads a world from files, and removes worlds.

import { call, pathOfWorld } from "../api.js";
import { byId, element, fill, onSubmit } from "../dom.js";
import { counted } from "./wording.js";

const FIELDS = ["maps", "skills", "labels"];
const LONGEST_NAME = 60;
const UPLOAD_SECONDS = 600;

const nameOf = (file) => file.name.slice(-LONGEST_NAME);

export function setUpFiles(session) {
  const dialog = byId("files");
  const form = dialog.querySelector("form");
  const inputs = FIELDS.map((field) => form.elements[field]);
  /** The load that the user is waiting for. */
  let awaited = null;
  const show = (load, problem = "") => {
    awaited = load;
    for (const control of [...inputs, byId("load")]) control.disabled = Boolean(load);
    byId("load").textContent = load ? "Loading…" : "Load";
    dialog.querySelector(".problem").textContent = problem;
  };
  const remove = (name) => removeWorld(name, session).catch((refusal) => show(null, refusal.message));
  for (const type of ["opened", "worlds"]) session.on(type, () => showRemovable(session.worlds.slice(1), remove));
  byId("open").onclick = () => dialog.showModal();
  byId("cancel").onclick = () => dialog.close();
  dialog.onclose = () => show(null);
  onSubmit(form, async () => {
    const load = upload(inputs);
    show(load);
    try {
      const world = await load;
      // The server cannot be called back, so a cancelled world is taken away again.
      if (load !== awaited) return await call("DELETE", pathOfWorld(world.name));
      dialog.close();
      form.reset();
      await session.open(world.name);
      const text = `${counted(world.warnings.length, "warning")} about “${world.name}”`;
      if (world.warnings.length) session.emit("notice", { text, details: world.warnings });
    } catch (refusal) {
      if (load === awaited) show(null, blame(refusal.message, inputs));
      else if (!dialog.open && refusal.status !== 422) throw refusal;
    }
  });
}

async function upload(inputs) {
  const [maps, [skills], [labels]] = await Promise.all(inputs.map(({ files }) => Promise.all([...files].map(encoded))));
  return call("POST", "worlds", { maps, skills, labels }, { retry: false, seconds: UPLOAD_SECONDS });
}

/** The problem, with the files' names. One that is at fault is let go, since a browser will not read it once it changes. */
function blame(problem, inputs) {
  const namesIn = ({ files }) => [...files].map(nameOf);
  const faulty = inputs.filter((input) => namesIn(input).some((name) => problem.includes(name)));
  if (!faulty.length) return `${inputs.flatMap(namesIn).join(", ")} could not be loaded: ${problem}`;
  for (const input of faulty) input.value = "";
  return `${problem}\nCorrect the file, and choose it again.`;
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: nameOf(file), content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${nameOf(file)}: cannot be read, or has changed since it was chosen`));
    reader.readAsDataURL(file);
  });
}

function showRemovable(worlds, remove) {
  byId("removable").hidden = !worlds.length;
  fill(byId("removable").querySelector("ul"), worlds.map(({ name }) =>
    element("li", {}, element("span", {}, name),
      element("button", { type: "button", onclick: () => remove(name), "aria-label": `Remove ${name}` }, "Remove"))));
}

async function removeWorld(name, session) {
  if (!confirm(`Remove “${name}” from the server, for all its clients? Its learned words are kept.`)) return;
  if (name === session.world.name) await session.open();
  await call("DELETE", pathOfWorld(name));
  session.worlds = await call("GET", "worlds");
  session.emit("worlds");
}
