// Builds the page. Text only ever goes in as text nodes and attribute values, so none of it can become markup.

export const byId = (id) => document.getElementById(id);

/** An element, from a name such as "p.muted". Keys that start with "on" are listeners, and with "--" CSS variables. */
export function element(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return filled(document.createElement(tag), classes, attributes, children);
}

/** As `element`, for SVG. */
export function shape(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, attributes, children);
}

/** Replaces a node's children. Lists are flattened, and what is false, null or undefined is left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return node;
}

function filled(node, classes, attributes, children) {
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (value == null) continue;
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (key.startsWith("--")) node.style.setProperty(key, value);
    else node.setAttribute(key, value);
  }
  return fill(node, children);
}

/** Handles a form in script, without leaving the page. */
export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(new FormData(form));
  });
}

/** The second click of a double click would land on whatever the first has put there. `data-repeats` lets it through. */
export function ignoreDoubleClicks() {
  addEventListener("click", (event) => {
    if (event.detail < 2 || !event.target.closest("button:not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
