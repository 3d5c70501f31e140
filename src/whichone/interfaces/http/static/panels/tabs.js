// The tabs over the panels. On a narrow screen the chat is one of them. Their list has an event, "chosen", with the panel's id.

import { byId } from "../dom.js";

export function setUpTabs() {
  const tabs = [...byId("tabs").children];
  const narrow = matchMedia("(max-width: 860px)");
  const select = (chosen) => {
    document.body.dataset.tab = chosen.getAttribute("aria-controls");
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      if (tab !== tabs[0]) byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
    }
    byId("tabs").dispatchEvent(new CustomEvent("chosen", { detail: document.body.dataset.tab }));
  };
  for (const tab of tabs) {
    tab.onclick = () => select(tab);
    tab.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      const shown = tabs.slice(narrow.matches ? 0 : 1);
      const next = shown.at((shown.indexOf(tab) + step) % shown.length);
      select(next);
      next.focus();
    };
  }
  narrow.onchange = () => select(tabs[narrow.matches ? 0 : 1]);
  narrow.onchange();
}
