// The top bar: choosing a world, loading one from files, and resetting it.

import { call } from "../api.js";
import { byId, element, fill, onSubmit } from "../dom.js";
import { counted } from "./wording.js";

/** Returns the function that lists the worlds and opens the one named, or else the first. */
export function setUpWorlds(session) {
  const menu = byId("worlds");
  const open = async (name) => {
    const worlds = await call("GET", "worlds");
    const chosen = worlds.find((world) => world.name === name) ?? worlds[0];
    fill(menu, worlds.map((world) => element("option", { value: world.name }, world.name)));
    menu.value = chosen.name;
    await session.open(chosen);
  };
  menu.onchange = byId("reset").onclick = () => open(menu.value);
  session.on("world", () => {
    const state = session.hasOwnWorld ? "your own copy" : "live";
    byId("world-state").textContent = `${counted(session.scene.things.size, "thing")} · ${state}`;
  });
  setUpFiles(byId("files"), open);
  return open;
}

function setUpFiles(dialog, open) {
  const form = dialog.querySelector("form");
  const problem = dialog.querySelector(".problem");
  byId("open").onclick = () => {
    problem.textContent = "";
    dialog.showModal();
  };
  dialog.querySelector("[type=button]").onclick = () => dialog.close();
  onSubmit(form, async () => {
    const read = (field) => Promise.all([...form.elements[field].files].map(encoded));
    try {
      const [maps, [skills], [labels]] = await Promise.all(["maps", "skills", "labels"].map(read));
      const world = await call("POST", "worlds", { maps, skills, labels }, { retry: false });
      await open(world.name);
      dialog.close();
      form.reset();
    } catch (refusal) {
      problem.textContent = refusal.message;
    }
  });
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name.slice(-60), content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
