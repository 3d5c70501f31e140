// Numbers, values and steps, as short text.

export function percent(probability) {
  if (probability > 0 && probability < 0.005) return "<1%";
  return probability < 1 && probability >= 0.995 ? ">99%" : `${Math.round(100 * probability)}%`;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const shortened = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/** A role's value: an entity, a literal, a position value, or a list of those. */
export function valueText(value, scene) {
  if (Array.isArray(value)) return value.map((each) => valueText(each, scene)).join(", ");
  if (typeof value === "number") return String(Number(value.toFixed(2)));
  if (typeof value === "boolean") return String(value);
  if (typeof value === "string") return scene.things.get(value)?.label ?? value;
  if (value.position) return `the spot (${valueText(value.position.slice(0, 2), scene)})`;
  return [value.relation, (value.landmarks ?? []).map((id) => valueText(id, scene)).join(" and ")].join(" ").trim();
}

/** How sure the robot must be to carry out some steps unasked. */
export function thresholdText(steps, scene) {
  const needed = Math.max(...(steps.length ? steps.map(({ action }) => scene.actAt[action]) : Object.values(scene.actAt)));
  return needed < 1 ? `acts at ${Number((100 * needed).toFixed(2))}%` : "always asks first";
}

/** A step as a call, with ids, which tell look-alikes apart: put(pallet1, truck), or r2: go(dock). An unknown role is "?". */
export function stepText({ action, ...roles }, scene) {
  const { roles: kinds = {}, optional = [] } = scene.skills[action] ?? {};
  const values = Object.keys(kinds).map((role) => roles[role] ?? (optional.includes(role) ? null : "?"));
  const textOf = (value) => {
    if (Array.isArray(value)) return `[${value.map(textOf).join(", ")}]`;
    return typeof value === "string" ? value : valueText(value, scene);
  };
  const texts = values.filter((value) => value !== null).map(textOf);
  const actor = scene.actorOf({ action, ...roles });
  return `${actor ? `${actor}: ` : ""}${action}(${texts.join(", ")})`;
}
