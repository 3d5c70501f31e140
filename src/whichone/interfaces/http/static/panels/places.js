// The places that have been named on the map: the tools that draw one, the form that names it, and their list.

import { call } from "../api.js";
import { byId, element, fill, onSubmit } from "../dom.js";
import { mapped } from "../map/naming.js";

const MOST_SHOWN = 200;
const DEGREE = Math.PI / 180;
const HINTS = {
  point: "Click the map, or drag to give a heading. By keyboard: pan the map with the arrows, and press Enter.",
  area: "Drag across the map, or click two opposite corners. By keyboard: pan to each corner, and press Enter.",
  null: "Choose what to draw. To change a place, click it; to move it, drag it.",
};

export function setUpPlaces(map) {
  const { naming, session } = map;
  const tools = [...document.querySelectorAll("[data-tool]")];
  const tell = (text, isGood = true) => Object.assign(byId("named"), { textContent: text, className: isGood ? "muted" : "problem" });
  const attempt = (work) => work.catch((refusal) => tell(refusal.message, false));
  byId("tabs").addEventListener("chosen", ({ detail }) => naming.activate(detail === "places"));
  for (const button of tools) {
    button.onclick = () => {
      naming.use(naming.tool === button.dataset.tool ? null : button.dataset.tool);
      byId("show-map").click();
      if (naming.tool) map.canvas.focus();
    };
  }
  session.on("opened", () => tell(""));
  session.on("draft", () => {
    for (const button of tools) button.setAttribute("aria-pressed", button.dataset.tool === naming.tool);
    byId("drawing-hint").textContent = HINTS[naming.tool];
  });
  session.on("places", (news) => {
    if (news) tell(news);
    showPlaces(map, attempt);
  });
  setUpForm(map, attempt);
  byId("undo-place").onclick = () => naming.undoings.length && attempt(naming.undo());
  byId("download-places").onclick = () => attempt(download(naming));
}

function setUpForm(map, attempt) {
  const { naming, session } = map;
  const form = byId("place");
  const fields = form.elements;
  /** The saved name of the place that the form was filled for. A name that is half typed outlasts a move. */
  let filledFor = null;
  let isTyping = false;
  session.on("draft", ({ isDrawn }) => {
    const { draft } = naming;
    if (!draft && form.contains(document.activeElement)) map.canvas.focus();
    form.hidden = !draft;
    if (isTyping) return;
    if (!draft || draft.was !== filledFor) fields.name.value = draft?.was ?? "";
    filledFor = draft?.was;
    if (!draft) return;
    const measures = measuresOf(draft);
    for (const field of form.querySelectorAll("[type=number]")) {
      field.disabled = field.parentElement.hidden = !(field.name in measures);
      field.value = measures[field.name] == null ? "" : Number(measures[field.name].toFixed(field.name === "heading" ? 1 : 3));
    }
    if (isDrawn) fields.name.focus();
  });
  form.oninput = ({ target }) => {
    if (target.type !== "number" || !target.validity.valid) return;
    isTyping = true;
    naming.show(withMeasure(naming.draft, target.name, target.value === "" ? null : target.valueAsNumber));
    isTyping = false;
  };
  onSubmit(form, () => attempt(naming.save(fields.name.value)));
  byId("cancel-place").onclick = () => naming.use(naming.tool);
}

/** Of a point, or of the box round an area. */
function measuresOf({ at, yaw, outline }) {
  if (at) return { x: at[0], y: at[1], heading: yaw == null ? null : yaw / DEGREE };
  const [[left, right], [bottom, top]] = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...outline.map((corner) => corner[axis]))));
  return { x: (left + right) / 2, y: (bottom + top) / 2, width: right - left, depth: top - bottom };
}

function withMeasure(place, name, value) {
  if (name === "heading") return mapped({ ...place, yaw: value && value * DEGREE });
  const old = measuresOf(place);
  const now = { ...old, [name]: value };
  const [across, up] = place.at ? [1, 1] : [now.width / old.width, now.depth / old.depth];
  return mapped(place, ([x, y]) => [now.x + (x - old.x) * across, now.y + (y - old.y) * up]);
}

function showPlaces(map, attempt) {
  const { naming, scene, selection } = map;
  const places = [...naming.places.values()];
  const edit = (name) => {
    selection.set(name);
    naming.edit(name);
    map.reveal([selection.thing]);
    byId("place").elements.name.select();
  };
  const row = (place) => {
    const { name, is_free: isFree } = place;
    const { x, y, heading, width, depth } = measuresOf(place);
    const facts = [`${x.toFixed(2)}, ${y.toFixed(2)}`, heading != null && `${Math.round(heading)}°`,
      width && `${width.toFixed(1)} × ${depth.toFixed(1)} m`, scene.frames.length > 1 && place.frame];
    return element("div.word.place", {},
      element("p", {}, element("strong", {}, name)),
      element("small.muted", {}, facts.filter(Boolean).join(" · "), isFree === false && element("span.problem", {}, " · not on free floor")),
      element("button", { onclick: () => edit(name), "aria-label": `Edit ${name}` }, "Edit"),
      element("button", { onclick: () => attempt(naming.remove(name)), "aria-label": `Delete ${name}` }, "Delete"),
    );
  };
  const list = byId("place-list");
  const focused = list.querySelector(":focus")?.ariaLabel;
  fill(list,
    places.slice(0, MOST_SHOWN).map(row),
    places.length > MOST_SHOWN && element("p.muted", {}, `And ${places.length - MOST_SHOWN} more: click them on the map.`),
    places.length === 0 && element("p.empty", {}, "None yet."),
  );
  if (focused) ([...list.querySelectorAll("button")].find((each) => each.ariaLabel === focused) ?? byId("undo-place")).focus();
  byId("undo-place").setAttribute("aria-disabled", !naming.undoings.length);
  byId("places-kept").textContent = naming.file
    ? `Each change is saved to ${naming.file}.`
    : "They last only until the server stops. Download them, or start it with --places FILE.";
}

async function download(naming) {
  const href = URL.createObjectURL(await call("GET", `${naming.path}.yaml`, undefined, { asFile: true }));
  element("a", { href, download: "named-places.yaml" }).click();
  URL.revokeObjectURL(href);
}
