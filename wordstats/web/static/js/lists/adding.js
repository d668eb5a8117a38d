// For the owner: a new list, pasted or from a file, and its preview.

import { api } from "../lib/api.js";
import { fill, h, setText, whenChanged } from "../lib/dom.js";
import { messageOf } from "../lib/errors.js";
import { notify } from "../lib/messages.js";
import { go, guardLeaving } from "../lib/router.js";
import { listed } from "../lib/text.js";
import { button, card, form, submitButton, VERBATIM } from "../parts/controls.js";
import { mayDiscardCorrections } from "../preview/preview.js";
import { contentOf, fileField } from "../preview/upload.js";
import { listPath } from "./addresses.js";
import { languageField, wordsPreview } from "./fields.js";
import { savingFields } from "./saving.js";

/**
 * @param {Api.ListForm} listForm @param {Api.GroupReply[]} groups
 * @param {Api.Planner} plan @param {AbortSignal} signal
 * @param {() => Promise<void>} onSaved Called when lists have been saved and the page stays.
 */
export function addingCard(listForm, groups, plan, signal, onSaved) {
  const place = h("div.stack");
  const problem = h("p.problem", { role: "alert" });
  const saving = savingFields(listForm, groups, plan);
  /** @type {ReturnType<typeof wordsPreview> | null} */
  let current = null;
  guardLeaving(signal, () => current?.hasCorrections() ?? false, mayDiscardCorrections);

  /** @param {string | File} given */
  async function open(given) {
    const content = await contentOf(given, listForm);
    /** @type {string | null} Null until one is chosen, so that the server suggests one. */
    let language = null;
    /** @param {Event} event */
    function onchange({ target }) {
      if (target instanceof HTMLSelectElement) language = target.value;
      preview.read().catch((error) => setText(problem, messageOf(error)));
    }
    const facts = h("div.list-facts", { onchange });
    /** @param {string | null} code */
    const showLanguage = (code) => fill(facts, languageField(listForm, code));
    const suggest = whenChanged(showLanguage);
    const preview = wordsPreview(
      (choices) => api.post("/list-preview", { ...content, ...choices, language }),
      {
        heard(reply) {
          if (preview !== current) return;
          saving.showSections(reply.sections);
          if (language === null) suggest(reply.language);
        },
      },
    );

    /** @param {Record<string, string>} values */
    async function save({ name }) {
      const { reply, choices } = await preview.settled();
      const words = {
        source: { ...content, ...choices },
        language: language ?? reply.language,
        ignores_accents: reply.has_accents && preview.ignoresAccents(),
        accept: true,
      };
      await saved(await saving.save(words, name));
    }

    current = preview;
    await preview.read();
    if (preview !== current) return;
    const heading = h("p", { tabindex: -1 }, "Check it, put right what is wrong, and save it.");
    const buttons = h("div.row", saving.submit, button("Back", back));
    fill(
      place,
      heading,
      form(save, preview.element, facts, preview.accents, saving.element, buttons),
    );
    heading.focus();
  }

  /** @param {string[]} names */
  async function saved(names) {
    current = null;
    if (names.length === 1) {
      notify(`Saved ${names[0]}.`);
      go(listPath(names[0]));
      return;
    }
    const href = `#/work?lists=${encodeURIComponent(JSON.stringify(names))}`;
    const toPlan = h("a.button.primary", { href }, "Plan their weeks");
    box.value = "";
    fill(
      place,
      h("p.note", `Saved ${listed(names)}.`),
      h("div.row", toPlan, button("Add more", back)),
    );
    toPlan.focus();
    await onSaved();
  }

  /** @param {string | File} given */
  async function take(given) {
    setText(problem, "");
    await open(given).catch((error) => setText(problem, messageOf(error)));
  }

  async function back() {
    if (current?.hasCorrections() && !(await mayDiscardCorrections())) return;
    current = null;
    setText(problem, "");
    fill(place, start);
    box.focus();
  }

  const box = h("textarea.pasting", {
    ...VERBATIM,
    name: "text",
    rows: 7,
    required: true,
    "data-focus": true,
  });
  const start = form(
    ({ text }) => take(text),
    h("label.field", h("span", "Paste the words"), box),
    h("p.help", "As you have them. To give a clue, write: island: land with water all round"),
    submitButton("Preview", { class: "primary" }),
    fileField(listForm, take),
    h("p.help", "Word, Excel, CSV or text. It can hold a whole term."),
  );
  fill(place, start);
  return card("A new list", place, problem);
}
