// The sign that the server is out of reach or wants its token; and that token, which is kept for this tab.

import { link } from "../api.js";
import { byId, onSubmit } from "../dom.js";

const SIGNS = { 0: "The server is not answering. Still trying…", 401: "The server needs its token." };

export function setUpAccess(session) {
  const dialog = byId("token");
  const problem = dialog.querySelector(".problem");
  let isLocked = false;
  link.addEventListener("status", ({ detail: status }) => {
    if (status === 401 && !isLocked) {
      problem.textContent = sessionStorage.getItem("token") ? "The server does not take that token." : "";
      dialog.showModal();
    } else if (status && status !== 401) {
      dialog.close();
    }
    if (status) isLocked = status === 401;
    const sign = SIGNS[status] ?? "";
    if (byId("sign-text").textContent !== sign) byId("sign-text").textContent = sign;
    byId("sign").hidden = !sign;
    byId("unlock").hidden = status !== 401;
    document.body.classList.toggle("cut-off", Boolean(sign));
  });
  byId("unlock").onclick = () => dialog.showModal();
  onSubmit(dialog.querySelector("form"), (fields) => {
    sessionStorage.setItem("token", fields.get("token").trim());
    isLocked = false;
    session.look();
  });
  addEventListener("hashchange", takeTokenFromAddress);
  takeTokenFromAddress();
}

function takeTokenFromAddress() {
  const given = location.hash.match(/^#token=([!-~]+)$/);
  if (!given) return;
  sessionStorage.setItem("token", given[1]);
  history.replaceState(null, "", location.pathname);
}
