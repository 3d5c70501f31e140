// Shows for a while what went wrong.

import { Refusal } from "./api.js";
import { byId } from "./dom.js";

let timer;

export function toast(text) {
  Object.assign(byId("toast"), { textContent: text, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(() => (byId("toast").hidden = true), 7000);
}

/** Shows every refusal that nothing else has handled. */
export function toastRefusals() {
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    toast(event.reason.status === 401 ? "The server needs its token." : event.reason.message);
  });
}
