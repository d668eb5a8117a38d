// The link that joins a match, for whoever is in charge of it.

import { api } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { report } from "../lib/messages.js";
import { MoveQueue, poll } from "../lib/timing.js";
import { button } from "../parts/controls.js";
import { sharedLink } from "../parts/share.js";

const POLL_MS = 2500;
const MATCH_IS_OVER = 409;

/**
 * Why a link lets nobody new in, and what would mend that.
 * @typedef {{ why: string, way?: string, mend?: () => Promise<unknown> }} Bar
 * @type {Record<"group" | "guest" | "door" | "invitation", Bar>}
 */
const BARS = {
  group: { why: "It works only for the pupils of this group, once they are signed in." },
  guest: { why: "It works for those who have already been let in to this server." },
  door: {
    why: "Nobody new can join by it: the door is closed.",
    way: "Open the door",
    mend: () => api.put("/door", { open: true }),
  },
  invitation: {
    why: "Nobody new can join by it: there is no invitation.",
    way: "Make an invitation",
    mend: () => api.post("/links", {}),
  },
};

/** @param {App.Me} me @param {string | null} group */
async function barFor(me, group) {
  if (group) return BARS.group;
  if (!me.isOwner) return BARS.guest;
  return (await api.get("/door")).open ? BARS.invitation : BARS.door;
}

/**
 * The link changes when an invitation is made or revoked, so it is asked for again and again.
 * @param {Api.MatchView} match @param {App.Me} me @param {AbortSignal} signal
 */
export function entrance({ id, group }, me, signal) {
  const queue = new MoveQueue();
  const [link, why] = [h("div.link"), h("p.muted", { role: "status" })];
  const mendButton = button("", mend, { class: "small", hidden: true });
  const element = h(
    "section.card.stack.entrance",
    { hidden: true },
    h("h2", "Scan to join"),
    link,
    why,
    mendButton,
  );
  let shownUrl = "";
  /** @type {Bar | null} */
  let bar = null;

  async function redraw() {
    const { url, admits_newcomers } = await api.post(`/matches/${id}/link`);
    if (url !== shownUrl) {
      fill(link); // The old one is dead, even if the new one cannot be drawn.
      shownUrl = "";
      fill(link, await sharedLink("Link to this match", url, me));
      shownUrl = url;
    }
    bar = admits_newcomers ? null : await barFor(me, group);
    setText(why, bar?.why ?? "");
    setText(mendButton, bar?.way ?? "");
    why.hidden = !bar;
    mendButton.hidden = !bar?.way;
  }

  async function refresh() {
    try {
      if (!element.hidden) await queue.add(redraw);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === MATCH_IS_OVER)) throw error;
    }
  }

  async function mend() {
    await bar?.mend?.();
    await refresh();
  }

  /** @param {Api.MatchView} match */
  function show({ may }) {
    const wasHidden = element.hidden;
    element.hidden = !may.includes("put_out");
    if (wasHidden) refresh().catch(report);
  }

  poll(signal, () => POLL_MS, refresh);
  return { element, show };
}
