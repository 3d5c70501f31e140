// The top bar's menu of worlds, and Reset.

import { byId, element, fill } from "../dom.js";
import { counted } from "./wording.js";

export function setUpWorlds(session) {
  const menu = byId("worlds");
  const show = () => {
    fill(menu, session.worlds.map(({ name }) => element("option", { value: name }, name)));
    menu.value = session.world?.name;
  };
  session.on("opened", show);
  session.on("worlds", show);
  menu.onchange = () => session.open(menu.value).finally(show);
  byId("reset").onclick = () => session.open(session.world?.name);
  session.on("world", () => {
    byId("world-size").textContent = counted(session.scene.things.size, "thing");
    byId("world-source").textContent = ` · ${session.hasOwnWorld ? "your own copy" : "live"}`;
  });
}
