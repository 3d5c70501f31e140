// The middle of the console: the command, over the world as a map or as cards.

import { byId, element, fill } from "../dom.js";
import { showCards } from "./cards.js";
import { listenToPointers } from "./gestures.js";
import { listenToKeys } from "./keys.js";
import { WorldMap } from "./map.js";
import { Naming } from "./naming.js";
import { Selection } from "./selection.js";

/** Returns the map. */
export function setUpStage(session) {
  const selection = new Selection(byId("selection"), session);
  const map = new WorldMap(byId("map"), byId("command"), session, selection, new Naming(session, selection));
  const refresh = () => {
    if (byId("cards").hidden) map.repaint();
    else showCards(byId("card-groups"), session, byId("filter").value);
  };
  const show = (view) => {
    showView(view);
    refresh();
  };
  listenToPointers(map);
  listenToKeys(map);
  setUpTools(map, show);
  byId("filter").oninput = refresh;
  session.on("opened", () => {
    byId("filter").value = "";
    show(session.scene.hasMap ? "map" : "cards");
    map.fit();
  });
  session.on("world", refresh);
  session.on("motion", () => map.repaint());
  session.on("doubt", () => {
    const { doubt, scene } = session;
    fill(byId("command"), doubt.marked()).hidden = !doubt.command;
    const inMind = doubt.options.length ? doubt.options.map(({ value }) => value) : [...doubt.candidates().keys()];
    refresh();
    map.reveal(inMind.map((id) => scene.things.get(id)));
    byId("cards").querySelector(".option")?.scrollIntoView({ block: "nearest" });
  });
  return map;
}

function showView(view) {
  byId("stage").dataset.view = view;
  for (const name of ["map", "cards"]) {
    byId(name).hidden = name !== view;
    byId(`show-${name}`).setAttribute("aria-pressed", name === view);
  }
}

function setUpTools(map, show) {
  const { scene, session } = map;
  const frames = byId("frames");
  byId("show-map").onclick = () => show("map");
  byId("show-cards").onclick = () => show("cards");
  byId("zoom-in").onclick = () => map.zoom(1.5);
  byId("zoom-out").onclick = () => map.zoom(1 / 1.5);
  byId("zoom-fit").onclick = () => map.fit();
  byId("place-robot").onclick = () => map.placeRobot();
  frames.onchange = () => {
    scene.showFrame(frames.value);
    map.fit();
  };
  session.on("world", () => {
    fill(frames, scene.frames.map((frame) => element("option", { value: frame }, frame)));
    Object.assign(frames, { value: scene.frame, hidden: scene.frames.length < 2 });
    byId("place-robot").hidden = Boolean(scene.robot.position) || !scene.hasMap;
    byId("views").hidden = !scene.hasMap && frames.hidden;
  });
}
