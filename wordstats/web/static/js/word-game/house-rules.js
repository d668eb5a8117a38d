// Allowing and blocking words after a game, and undoing it.

import { api } from "../lib/api.js";
import { setText } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { button } from "../parts/controls.js";

/** Null if there is no rule for the word. @param {Api.Ruling} rules @param {string} word */
function ruleFor({ allowed, blocked }, word) {
  if (allowed.includes(word)) return true;
  return blocked.includes(word) ? false : null;
}

/** @param {number} game */
async function ownRules(game) {
  return (await api.get("/house-rules", { game })).own;
}

/** The player's own rules in a game's language, as its review changes them. */
export class HouseRules {
  #game;
  #opening;
  #note;
  /** @type {Map<string, { before: boolean | null, now: boolean | null }>} */
  #changes = new Map();

  /** @param {Api.ReviewView} review */
  static async of({ id, text }) {
    return new HouseRules(id, await ownRules(id), text.house_rules);
  }

  /**
   * @param {number} game @param {Api.Ruling} opening
   * @param {string} note What to add if this game ignores them.
   */
  constructor(game, opening, note) {
    this.#game = game;
    this.#opening = opening;
    this.#note = note;
  }

  /** It makes the rule; then it puts back what was there. @param {string} word @param {boolean} allow */
  button(word, allow) {
    const [offer, done] = allow ? [`Allow “${word}”`, `✓ “${word}” allowed`] : ["Block", "Blocked"];
    const label = () => (this.#rule(word) === allow ? `${done}: undo` : offer);
    const decide = async () => {
      await (this.#rule(word) === allow ? this.#undo(word) : this.#make(word, allow));
      setText(element, label());
    };
    const element = button(label(), decide, { class: "small" });
    return element;
  }

  /** @param {string} word */
  #rule(word) {
    const change = this.#changes.get(word);
    return change ? change.now : ruleFor(this.#opening, word);
  }

  /** @param {string} word @param {boolean} allow */
  async #make(word, allow) {
    const before = ruleFor(await ownRules(this.#game), word); // Another tab may have ruled.
    const { message } = await api.post("/house-rules", { word, allow, game: this.#game });
    this.#changes.set(word, { before: before === allow ? null : before, now: allow });
    notify(`${message} ${this.#note}`.trim());
  }

  /** @param {string} word */
  async #undo(word) {
    const before = this.#changes.get(word)?.before ?? null;
    const { message } = await api.post("/house-rules", { word, allow: before, game: this.#game });
    this.#changes.set(word, { before: null, now: before });
    notify(message);
  }
}
