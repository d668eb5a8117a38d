// For the owner: the sheet of sign-in cards.

import { groupChoice } from "../groups/choice.js";
import { api, persist } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { notify, report } from "../lib/messages.js";
import { go } from "../lib/router.js";
import { counted } from "../lib/text.js";
import { button, primaryButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { qrCode } from "../parts/share.js";
import { followAddress } from "../shell/address.js";
import { classSteps } from "./steps.js";

const LONG_NAME = 20;

/** @param {Api.CardView} card @param {string} address */
function cardFace({ name, group, code, qr }, address) {
  return h(
    "div.card-face",
    h(
      "h2",
      { class: name.length + (group ?? "").length > LONG_NAME && "long" },
      name,
      group && [" ", h("small", group)],
    ),
    qrCode(qr),
    h(
      "div.by-hand",
      h("small", "Scan the square, or go to"),
      h("span.code.address", address),
      h("small", "and type"),
      h("strong.code.short-code", code),
    ),
  );
}

/** @param {string} name */
function mayReplace(name) {
  const text = `The old card stops working, and ${name} is signed out wherever it was used. Their games and spellings are kept.`;
  const title = `Replace the card of ${name}?`;
  return ask({ title, body: h("p", text), yes: "Replace", isRisky: true });
}

/**
 * One who was taken for a teacher may be a late joiner.
 * @param {Api.CardView[]} cards @param {App.Me} me
 */
async function withoutCards(cards, me) {
  const known = new Set([me.player_id, ...cards.map(({ player_id }) => player_id)]);
  const links = (await api.get("/players"))
    .filter(({ id, groups }) => !known.has(id) && !groups?.length)
    .map(({ id, label }) => h("li", h("a", { href: `#/cards?players=${id}` }, label)));
  const why = "These adults are in no group, so they have no card. Choose a name to make one.";
  return links.length > 0 && h("div.note", h("p", why), h("ul", links));
}

/** @param {App.Visit} visit */
export async function cardsPage({ me, query }) {
  const asked = query.players?.split(",").map(Number);
  const choice = await groupChoice(query, (group) =>
    go(`/cards?group=${group?.id ?? 0}`, { replace: true }),
  );
  // Cards that are asked for by name may be in any group, and a whole school's are too many.
  const onlyAsked = choice.groups.length > 0 ? asked : undefined;
  const read = () =>
    api.post("/cards", onlyAsked ? { players: onlyAsked } : { group: choice.chosen()?.id });
  const cards = await read();
  const heading = [
    h("h1", "Sign-in cards"),
    classSteps("#/cards"),
    onlyAsked ? h("p", h("a", { href: "#/cards" }, "Show the other cards")) : choice.element,
    !onlyAsked && !choice.chosen() && (await withoutCards(cards, me)),
  ];
  if (cards.length === 0) {
    const add = h("a.button.primary", { href: "#/class" }, "Add the names");
    const nobody = choice.chosen() ? "Nobody is in this group." : "There is nobody here but you.";
    return h("div.stack.roomy", heading, h("p", nobody), h("p", add));
  }
  // A browser takes an address with no scheme for plain HTTP.
  const typed = (/** @type {string} */ url) => url.replace(/^http:\/\//, "");
  let address = typed(me.base_url);
  const chosen = new Set(asked ?? cards.map(({ player_id }) => player_id));
  const sheet = h("ul.card-sheet", { tabindex: -1 });
  const printButton = primaryButton("", () =>
    toPrint() ? print() : notify("Tick a card to print."),
  );
  const toPrint = () => cards.filter(({ player_id }) => chosen.has(player_id)).length;
  const showCount = () => setText(printButton, `Print ${counted(toPrint(), "card")}`);

  /** @param {Api.CardView[]} some */
  function chooseOnly(some) {
    chosen.clear();
    for (const { player_id } of some) chosen.add(player_id);
    draw();
  }

  /** @param {Api.CardView} card */
  async function replace(card) {
    if (!(await mayReplace(card.label))) return;
    chooseOnly([Object.assign(card, await api.post(`/cards/${card.player_id}/replace`))]);
    notify(`${card.label} has a new card, ready to print.`);
    printButton.focus();
  }

  /** @param {Api.CardView} card */
  function line(card) {
    const { player_id, label: name } = card;
    function onchange() {
      if (!chosen.delete(player_id)) chosen.add(player_id);
      item.classList.toggle("unticked", !chosen.has(player_id));
      showCount();
    }
    const tick = { type: "checkbox", checked: chosen.has(player_id), onchange };
    const item = h(
      "li",
      { class: !chosen.has(player_id) && "unticked" },
      cardFace(card, address),
      h(
        "div.spread.screen-only",
        h("label.tick", h("input", { ...tick, "aria-label": `Print: ${name}` }), "Print"),
        button("Replace…", () => replace(card), {
          class: "small",
          "aria-label": `Replace: ${name}`,
        }),
      ),
    );
    return item;
  }

  function draw() {
    fill(sheet, cards.map(line));
    showCount();
  }

  /** @param {string} url */
  async function follow(url) {
    const moved = await persist(read);
    cards.splice(0, cards.length, ...moved);
    address = typed(url);
    draw();
  }

  draw();
  followAddress(sheet, (url) => follow(url).catch(report));
  return h(
    "div.stack.roomy.cards-page",
    h(
      "div.stack.roomy.screen-only",
      heading,
      !me.shared && onlyHereWarning(),
      h(
        "div.row",
        printButton,
        button("Tick all", () => chooseOnly(cards)),
        button("Tick none", () => chooseOnly([])),
      ),
      h(
        "p.muted",
        "Whoever has a card can play as that pupil, so keep this page off the projector. " +
          "Printing again gives the same cards. If one is lost, replace it.",
      ),
    ),
    sheet,
  );
}

function onlyHereWarning() {
  return h(
    "p.note",
    "This address opens only on this computer. Before you print, start the server with ",
    h("code", "wordstats serve --lan"),
    ".",
  );
}
