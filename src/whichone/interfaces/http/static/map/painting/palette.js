// The map's colours: the page's theme, and each thing's own.

const SOFTENED = new Map(Object.entries({
  red: "#e5786d", orange: "#f0a35e", yellow: "#f0d264", green: "#79bf84", blue: "#6fa3e8", purple: "#a98bd9",
  pink: "#eea0c3", brown: "#b08a68", black: "#555b69", white: "#fbfbfc", grey: "#a9aeb9", gray: "#a9aeb9",
}));

/** A function from a CSS variable's name to its colour in the current theme. */
export function readTheme() {
  const style = getComputedStyle(document.documentElement);
  const known = {};
  return (name) => (known[name] ??= style.getPropertyValue(name));
}

/** The measured or named colour of a thing, or undefined. */
export function colourOf({ attributes }) {
  return attributes.rgb ?? SOFTENED.get(attributes.color ?? attributes.colour);
}

/** A colour of text that can be read on a thing. */
export function inkOn(thing) {
  const channels = colourOf(thing)?.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  if (!channels) return "--ink";
  return 0.3 * channels[0] + 0.6 * channels[1] + 0.1 * channels[2] > 125 ? "#1c2133" : "#fff";
}
