// Making, showing and revoking the links that let people in.

/** @import { Change, Household } from "./players.js" */
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { counted, listed } from "../lib/text.js";
import { button, card, field, form, submitButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { liveList } from "../parts/live-list.js";
import { isSameLink, sharedLink } from "../parts/share.js";
import { playerSelect } from "./player-select.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const FEW_NAMES = 4;

/** @param {string[]} names */
function cameIn(names) {
  if (names.length === 0) return null;
  if (names.length <= FEW_NAMES) return h("small", `Came in by it: ${listed(names)}`);
  const summary = h("summary", `${counted(names.length, "player")} came in by it`);
  return h("details.came-in", summary, h("small", listed(names)));
}

/** @param {App.Me} me @param {Change} change */
export function linksCard(me, change) {
  /** @type {Api.LinkView[]} */
  let open = [];
  /** @type {string | null} */
  let urlOnShow = null;
  const [display, list] = [
    h("div.stack.on-show", { tabindex: -1 }),
    h("ul.rows", { tabindex: -1 }),
  ];
  const showLines = liveList(list, line);
  const whose = playerSelect("For", "Anyone new");
  const linkOnShow = () => open.find(({ url }) => isSameLink(url, urlOnShow));

  function hide() {
    urlOnShow = null;
    fill(display);
  }

  /** @param {string} url */
  async function present(url) {
    urlOnShow = url;
    const shared = await sharedLink("Link", url, me);
    const link = linkOnShow();
    if (!link || url !== urlOnShow) return;
    const close = () => {
      hide();
      list.focus({ preventScroll: true });
    };
    const heading = h("div.spread", h("h3", link.purpose), button("Hide", close));
    fill(display, heading, shared);
    display.focus({ preventScroll: true });
    display.scrollIntoView({ block: "nearest" });
  }

  /** @param {Record<string, string>} values */
  async function make({ note }) {
    const wanted = { player: whose.chosen()?.label ?? null, note: note.trim() || null };
    const { url } = await change(() => api.post("/links", wanted));
    maker.reset();
    await present(url);
  }

  /** @param {Api.LinkView} link */
  async function revoke({ id, role, purpose, came_in }) {
    const also = role === "owner" ? " That may include this browser." : "";
    const body = [
      h("p", h("strong", purpose)),
      h("p", `Everyone who came in by it is shut out. Their games are kept.${also}`),
      cameIn(came_in),
    ];
    if (!(await ask({ title: "Revoke this link?", body, yes: "Revoke", isRisky: true }))) return;
    await change(() => api.delete(`/links/${id}`));
    notify("Revoked.");
    list.focus({ preventScroll: true });
  }

  /** @param {Api.LinkView} link @returns {Element} */
  function line(link) {
    const { purpose, url, came_in } = link;
    const when = WHEN.format(new Date(link.created_at));
    /** @param {string} label @param {() => unknown} task */
    const action = (label, task) =>
      button(label, task, { class: "small", "aria-label": `${label}: ${purpose}, ${when}` });
    return h(
      "li.link-line",
      h("div.caption", h("strong", purpose), h("small", when), cameIn(came_in)),
      h(
        "div.row",
        url && action("Show", () => present(url)),
        action("Revoke", () => revoke(link)),
      ),
    );
  }

  const note = field("Note (optional)", { name: "note", autocomplete: "off" });
  const maker = form(make, whose.element, h("div.inline", note, submitButton("Make a link")));
  return {
    element: card("Links", maker, display, list),
    /** @param {Household} household */
    show({ links, players }) {
      open = links;
      if (!linkOnShow()) hide();
      whose.show(players);
      showLines(links);
    },
  };
}
