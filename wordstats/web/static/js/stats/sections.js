// The one drawer of each kind of section.

import { h } from "../lib/dom.js";
import { primaryButton } from "../parts/controls.js";
import { heatMapDrawing } from "../review/heat-map.js";
import { replayDrawing } from "../review/replay.js";
import { timelineDrawing } from "../review/timeline.js";
import { startGame } from "../word-game/start.js";
import { barsDrawing } from "./bars.js";
import { calendarDrawing } from "./calendar.js";
import { chartDrawing } from "./chart.js";
import { tableDrawing } from "./table.js";

const WIDE_COLUMNS = 4;

/** @param {Api.Highlights} section */
function highlightsDrawing({ items }) {
  return h(
    "dl.highlights",
    items.map(({ label, value, detail }) =>
      h("div", h("dt", label), h("dd.value", value), detail && h("dd", detail)),
    ),
  );
}

/** @param {string} word */
const plainChip = (word) => h("span.chip", word);

/** @param {Api.WordGroups} section @param {(word: string) => Element} chip */
export function wordGroupsDrawing({ groups }, chip = plainChip) {
  return h(
    "dl.word-groups",
    groups.map(({ head, words }) =>
      h(
        "div",
        h("dt", head),
        h(
          "dd.chips",
          words.map((word) => chip(word)),
        ),
      ),
    ),
  );
}

/** A section without its title, notes and offer. @param {Api.Section} section @returns {Element | null} */
export function drawing(section) {
  switch (section.type) {
    case "table":
      return tableDrawing(section);
    case "chart":
      return chartDrawing(section);
    case "calendar":
      return calendarDrawing(section);
    case "highlights":
      return highlightsDrawing(section);
    case "bars":
      return barsDrawing(section);
    case "timeline":
      return timelineDrawing(section);
    case "heatmap":
      return heatMapDrawing(section);
    case "wordgroups":
      return wordGroupsDrawing(section);
    case "replay":
      return replayDrawing(section);
  }
}

/** @param {Api.Section} section */
function isWide(section) {
  if (section.type === "table") return section.columns.length > WIDE_COLUMNS;
  return section.type === "highlights";
}

/** @param {Api.Section} section @param {App.Me} me */
export function sectionCard(section, me) {
  const { title, notes, offer } = section;
  return h(
    "section.card.stack",
    { class: isWide(section) && "wide" },
    title && h("h2", title),
    drawing(section),
    notes.map((note) => h("p.muted", note)),
    offer &&
      h(
        "div.row",
        primaryButton(offer.label, () => startGame(me, offer.request)),
      ),
  );
}
