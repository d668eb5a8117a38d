// The house rules as a list, where each can be forgotten.

import { api } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { button, card } from "../parts/controls.js";

/** @param {Api.HouseRules} rules @param {App.Me} me */
export function houseRulesCard({ own_by_language: own, everyone_by_language: everyone }, me) {
  const namesLanguages = [...own, ...everyone].some(({ language }) => language !== "en");
  /** @param {string} whose @param {Api.LanguageRuling} ruling */
  const title = (whose, { name }) => (namesLanguages ? `${whose}, in ${name}` : whose);
  const lists = [
    ...own.map((ruling) => ruleList(title("Yours", ruling), ruling, forgetButton)),
    ...everyone.map((ruling) =>
      ruleList(
        title("Everyone’s", ruling),
        ruling,
        (rule) => me.isOwner && forgetButton({ ...rule, everyone: true }),
      ),
    ),
  ];
  const help = "After a game, you can allow a word that was refused, or block one that counted.";
  return card(
    "House rules",
    h("p.muted", lists.length ? help : `There are none yet. ${help}`),
    lists.length > 0 && h("div.columns", lists),
  );
}

/**
 * @param {string} title @param {Api.LanguageRuling} ruling
 * @param {(rule: Api.Rule) => Dom.Child} control
 */
function ruleList(title, { language, allowed, blocked }, control) {
  /** @param {string} word @param {boolean} allow */
  const row = (word, allow) =>
    h(
      "li",
      h("span.caption", h("strong", word), h("small", allow ? "Allowed" : "Blocked")),
      control({ word, allow, language }),
    );
  const rows = [
    ...allowed.map((word) => row(word, true)),
    ...blocked.map((word) => row(word, false)),
  ];
  return h("div", h("h3", title), h("ul.rows.rule-list", rows));
}

/** Its row stays until the page is left, so that it can be undone. @param {Api.Rule} rule */
function forgetButton(rule) {
  let isForgotten = false;
  async function toggle() {
    const change = isForgotten ? rule : { ...rule, allow: null };
    announce((await api.post("/house-rules", change)).message);
    isForgotten = !isForgotten;
    setText(element, isForgotten ? "Undo" : "Forget");
    element.setAttribute("aria-label", `${element.textContent} ${rule.word}`);
    element.closest("li")?.classList.toggle("forgotten", isForgotten);
  }
  const element = button("Forget", toggle, { class: "small", "aria-label": `Forget ${rule.word}` });
  return element;
}
