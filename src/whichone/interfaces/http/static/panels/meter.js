// A row with a label, a figure and a bar.

import { element } from "../dom.js";

/** The parts of a row whose bar is `share` full. */
export function meter(label, figure, share) {
  return [element("span.name", {}, label), element("b", {}, figure), element("i.track", { "--share": share })];
}
