// Gets the server's token, from the address or from the user, and keeps it for this tab.

import { byId, onSubmit } from "../dom.js";
import { toast } from "../toast.js";

/** Runs `start` until the server admits it. */
export async function withToken(start) {
  const given = location.hash.match(/^#token=([!-~]+)$/);
  if (given) {
    sessionStorage.setItem("token", given[1]);
    history.replaceState(null, "", location.pathname);
  }
  const dialog = byId("token");
  const attempt = async () => {
    try {
      await start();
    } catch (refusal) {
      if (refusal.status !== 401) throw refusal;
      if (sessionStorage.getItem("token")) toast("That token is not the right one.");
      dialog.showModal();
    }
  };
  onSubmit(dialog.querySelector("form"), (fields) => {
    sessionStorage.setItem("token", fields.get("token"));
    dialog.close();
    attempt();
  });
  await attempt();
}
