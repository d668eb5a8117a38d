// Adding, renaming, merging and removing players.

/** @import { Change, Household } from "./players.js" */
import { groupsLine, isFound } from "../groups/search.js";
import { api } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { button, card, field, form, submitButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { liveList } from "../parts/live-list.js";
import { vocabularyField } from "../parts/vocabulary.js";
import { showName } from "../shell/masthead.js";
import { become, HANDING_OVER } from "../shell/tab.js";
import { erase } from "../undo/erasing.js";
import { CAN_BE_UNDONE, offerUndo, offerUndoAfterReload } from "../undo/offer.js";
import { playerSelect } from "./player-select.js";

const FEW = 20;

/** @param {string} label @param {string} value */
const nameInput = (label, value = "") =>
  field(label, { name: "name", value, required: true, autocomplete: "off" });

/** @param {number} id */
const belongings = async (id) => (await api.get(`/players/${id}/belongings`)).contents;

/** For an owner whose own profile has gone. They then come back to this page. */
const chooseAnother = () => location.replace(HANDING_OVER + location.hash);

/** @param {App.Me} me @param {Change} change */
export function playerListCard(me, change) {
  /** @type {Api.PlayerView[]} */
  let everyone = [];
  const [title, list] = [h("span"), h("ul.rows.player-list", { tabindex: -1 })];
  const showLines = liveList(list, line);
  const search = h("input", { type: "search", autocomplete: "off", oninput: draw });
  const searching = h("label.field", h("span", "Search"), search);
  const [withLeft, leftText] = [h("input", { type: "checkbox", onchange: draw }), h("span")];
  const leftChoice = h("label.tick", withLeft, leftText);
  const narrowing = h("div.stack");

  function draw() {
    const here = everyone.filter(({ id, has_left }) => !has_left || id === me.player_id);
    const left = everyone.length - here.length;
    const controls = [everyone.length > FEW && searching, left > 0 && leftChoice].filter(Boolean);
    if (controls.length !== narrowing.children.length) fill(narrowing, controls);
    setText(title, `Players (${here.length})`);
    setText(leftText, `Show those who have left (${left})`);
    const typed = searching.isConnected ? search.value : "";
    showLines((withLeft.checked ? everyone : here).filter((player) => isFound(player, typed)));
  }

  /** @param {string} news */
  function done(news) {
    notify(news);
    list.focus({ preventScroll: true });
  }

  /** @param {Record<string, string>} values */
  async function add({ name, vocabulary }) {
    const player = await change(() => api.post("/players", { name, vocabulary }));
    adder.reset();
    notify(`Added ${player.name}.`);
  }

  /** @param {Api.PlayerView} player @param {Record<string, string>} values */
  async function edit({ id }, { name, email }) {
    const saved = await change(() => api.patch(`/players/${id}`, { name, email }));
    if (id === me.player_id) showName(saved.name);
    done(`Saved ${saved.name}.`);
  }

  /** @param {Api.PlayerView} player @param {Api.PlayerView | undefined} kept */
  async function merge({ id, name, label }, kept) {
    if (!kept) return;
    const text = `${label} has ${await belongings(id)}. All that is theirs goes to ${kept.label}, with their links and devices, and the name ${label} goes.`;
    const body = [h("p", text), h("p", CAN_BE_UNDONE)];
    const title = `Merge ${label} into ${kept.label}?`;
    if (!(await ask({ title, body, yes: "Merge", isRisky: true }))) return;
    const request = () => api.post(`/players/${id}/merge`, { into: kept.id });
    if (id === me.player_id) {
      await request();
      offerUndoAfterReload("merge_players", name);
      return become(kept.id);
    }
    await change(request);
    await offerUndo("merge_players", name);
    list.focus({ preventScroll: true });
  }

  /** @param {Api.PlayerView} player */
  async function remove({ id, name, label }) {
    const text =
      `${label} goes, with ${await belongings(id)}, and their devices are shut out. ` +
      "To keep them from coming back on another device, close the door too.";
    const body = [h("p", text), h("p", CAN_BE_UNDONE)];
    if (!(await ask({ title: `Remove ${label}?`, body, yes: "Remove", isRisky: true }))) return;
    const request = () => api.delete(`/players/${id}`);
    if (id === me.player_id) {
      await request();
      offerUndoAfterReload("remove_player", name);
      return chooseAnother();
    }
    await change(request);
    await offerUndo("remove_player", name);
    list.focus({ preventScroll: true });
  }

  /** @param {Api.PlayerView} player */
  async function eraseForGood({ id, label }) {
    const request = () => api.post(`/players/${id}/erase`);
    const isOwn = id === me.player_id;
    const send = isOwn ? request : () => change(request);
    if (!(await erase(label, await belongings(id), send))) return;
    if (isOwn) chooseAnother();
    else list.focus({ preventScroll: true });
  }

  /** @param {Api.PlayerView} player */
  function editor(player) {
    const email = { name: "email", value: player.email, inputmode: "email", autocomplete: "off" };
    const others = everyone.filter(({ id }) => id !== player.id);
    const into = playerSelect("The same person as", "Choose…", { required: true });
    into.show(others);
    return h(
      "div.stack.editor",
      form(
        (values) => edit(player, values),
        nameInput("Name", player.name),
        h("div.inline", field("Email (optional)", email), submitButton("Save")),
      ),
      others.length > 0 &&
        form(
          () =>
            merge(
              player,
              others.find(({ id }) => id === into.chosen()?.id),
            ),
          h("div.inline", into.element, submitButton("Merge…")),
        ),
      h(
        "div.row",
        button("Remove…", () => remove(player), { class: "small" }),
        button("Erase for good…", () => eraseForGood(player), { class: "small danger" }),
      ),
    );
  }

  /** @param {Api.PlayerView} player @returns {Element} */
  function line(player) {
    const about = [groupsLine(player), player.email].filter(Boolean).join(" · ");
    const summary = h(
      "summary",
      h("span.caption", h("strong", player.label), h("small", about)),
      player.id === me.player_id && h("span.chip", "You"),
      h("span.more", "Edit"),
    );
    const ontoggle = () => {
      summary.nextElementSibling?.remove();
      if (details.open) details.append(editor(player));
    };
    /** @type {HTMLDetailsElement} */
    const details = h("details", { name: "player", ontoggle }, summary);
    return h("li", details);
  }

  const adder = form(
    add,
    h("div.inline", nameInput("A new player’s name"), submitButton("Add")),
    vocabularyField(me),
  );
  return {
    element: card(title, adder, narrowing, list),
    /** @param {Household} household */
    show({ players }) {
      everyone = players;
      draw();
    },
  };
}
