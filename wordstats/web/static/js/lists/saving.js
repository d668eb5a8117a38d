// How a new list is to be saved: whole, or as a list for each of its weeks.

import { api } from "../lib/api.js";
import { fill, h, setText, whenChanged } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { choice, field, submitButton } from "../parts/controls.js";
import { listNameField } from "./fields.js";
import { groupTicks, replaced } from "./for-whom.js";

const [APART, WHOLE] = ["A list for each", "One list"];
const LONGEST_NAME = 40;

/** @param {Api.ListForm} listForm @param {Api.GroupReply[]} groups @param {Api.Planner} plan */
export function savingFields(listForm, groups, plan) {
  const thisWeek = h("input", { type: "checkbox", checked: true, onchange: update });
  const forWhom = groupTicks(groups);
  const naming = listNameField(listForm.suggested_name);
  const effect = h("span");
  const tick = h("label.tick", thisWeek, effect);
  forWhom.element?.addEventListener("change", update);
  const whole = h("fieldset.stack.plain", naming, tick, forWhom.element);
  const parts = h("div.list-facts");
  const start = h("input", { autocomplete: "off", oninput: drawNames });
  const prefix = h("label.field", h("span", "Start each name with (optional)"), start);
  const apart = h("fieldset.stack.plain", prefix, parts);
  /** @type {Api.ListSection[]} */
  let shown = [];
  const how = choice("It has several parts. Save it as", "how", [APART, WHOLE], APART);
  const submit = submitButton("", { class: "primary" });
  /** @type {Map<string, string>} */
  const typedNames = new Map();
  const [asApart, asWhole] = how.querySelectorAll("input");
  let hasChosen = false;
  how.addEventListener("change", () => {
    hasChosen = true;
    update();
  });

  const names = () => [...parts.querySelectorAll("input")].map(({ value }) => value);
  const isApart = () => names().length > 0 && asApart.checked;

  function update() {
    how.hidden = names().length === 0;
    apart.hidden = apart.disabled = !isApart();
    whole.hidden = whole.disabled = isApart();
    if (forWhom.element) forWhom.element.hidden = !thisWeek.checked;
    const old = replaced(plan, forWhom.chosenGroups());
    setText(effect, `Make it this week’s list${old && `, in place of ${old}`}`);
    submit.textContent = isApart() ? `Save ${names().length} lists` : "Save the list";
  }

  /** @param {Api.ListSection} section */
  const nameField = ({ name, count }) =>
    field(`${name}: ${counted(count, "word")}`, {
      value:
        typedNames.get(name) ??
        `${start.value.trim()} ${name}`.trim().slice(0, LONGEST_NAME).trim(),
      required: true,
      autocomplete: "off",
      oninput: ({ target }) =>
        target instanceof HTMLInputElement && typedNames.set(name, target.value),
    });

  function drawNames() {
    fill(parts, shown.map(nameField));
  }

  /** @param {Api.ListSection[]} sections */
  function showSections(sections) {
    shown = sections;
    drawNames();
    // Weeks have numbers or dates. Parts such as "Challenge words" are usually of one week's list.
    const areWeeks = sections.every(({ name }) => /\d/.test(name));
    if (!hasChosen) (areWeeks ? asApart : asWhole).checked = true;
    update();
  }

  return {
    element: h("div.stack", how, apart, whole),
    submit,
    showSections: whenChanged(showSections),

    /**
     * Gives the names as they were stored.
     * @param {Pick<Api.NewLists, "source" | "language" | "ignores_accents" | "accept">} words
     * @param {string} name
     */
    async save(words, name) {
      if (isApart()) return (await api.post("/list-sections", { ...words, names: names() })).names;
      const setting = { this_week: thisWeek.checked, groups: forWhom.chosen() };
      return [(await api.post("/lists", { ...words, ...setting, name })).name];
    },
  };
}
