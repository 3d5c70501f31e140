// The orders for later, the simulated clock, and a way to make a step fail. Times are shown in the clock's own zone.

import { byId, element, fill, onSubmit } from "../dom.js";

const MOST_SHOWN = 200;

export function setUpAgenda(session) {
  let [orders, asked] = [[], 0];
  const nextDue = () => orders.find(({ due, held }) => due && !held && new Date(due) > new Date(session.now))?.due;
  const refresh = async () => {
    const ticket = ++asked;
    const latest = await session.call("GET", "agenda").catch(() => orders);
    if (ticket !== asked) return;
    orders = latest;
    byId("now").textContent = session.now.slice(0, 19).replace("T", " ");
    byId("order-count").textContent = orders.length ? ` ${orders.length}` : "";
    byId("to-next").disabled = !nextDue();
    showOrders(orders, session, refresh);
  };
  for (const type of ["opened", "replied", "time"]) session.on(type, refresh);
  for (const button of document.querySelectorAll("[data-seconds]")) {
    button.onclick = () => session.advance({ seconds: Number(button.dataset.seconds) });
  }
  byId("to-next").onclick = () => session.advance({ to: nextDue() });
  session.player.failure = () => {
    if (!byId("fail").checked) return null;
    byId("fail").checked = false;
    return { reason: byId("reason").value };
  };
}

function showOrders(orders, session, refresh) {
  const edit = async (method, { id }, body) => {
    await session.call(method, `agenda/${id}`, body, { retry: false }).finally(refresh);
    await session.poll();
  };
  const row = (order) => {
    const name = order.kind === "rule" ? `keep out of ${order.text}` : order.text;
    const time = { name: "due", type: "datetime-local", required: "", value: order.due?.slice(0, 16) };
    const move = element("form.teach", {}, element("input", { ...time, "aria-label": `New time to ${name}` }), element("button", {}, "Move"));
    onSubmit(move, (fields) => edit("PATCH", order, Object.fromEntries(fields)));
    return element("div.word.order", {},
      element("p", {}, element("strong", {}, name)),
      element("small.muted", {}, [order.when, order.held && "on hold: say “carry on”"].filter(Boolean).join(" · ")),
      element("button", { onclick: () => edit("DELETE", order), "aria-label": `Cancel: ${name}` }, "Cancel"),
      order.kind === "order" && move,
    );
  };
  fill(byId("order-list"),
    orders.slice(0, MOST_SHOWN).map(row),
    orders.length > MOST_SHOWN && element("p.muted", {}, `And ${orders.length - MOST_SHOWN} more.`),
    orders.length === 0 && element("p.empty", {}, "None yet. Add “in ten minutes” or “when …” to a command."),
  );
}
