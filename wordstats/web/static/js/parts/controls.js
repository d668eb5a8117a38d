// Buttons, forms and fields.

import { h } from "../lib/dom.js";
import { report } from "../lib/messages.js";

/** A handler that shows the server's refusal, and ignores a second press while it works. */
function once(task, onError = report) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await task();
    } catch (error) {
      onError(error);
    } finally {
      busy = false;
    }
  };
}

export function button(label, task, attributes = {}) {
  return h("button.button", { type: "button", onclick: once(task), ...attributes }, label);
}

export const primaryButton = (label, task, attributes) =>
  button(label, task, { class: "primary", ...attributes });

export const submitButton = (label, attributes = {}) => h("button.button", attributes, label);

export const valuesOf = (element) => Object.fromEntries(new FormData(element));

/** `task` gets the fields' values by name. A refusal is shown at the foot of the form. */
export function form(task, ...children) {
  const problem = h("p.problem", { role: "alert" });
  const submit = () => {
    problem.textContent = "";
    return task(valuesOf(element));
  };
  const onsubmit = once(submit, (error) => (problem.textContent = error.message));
  const element = h("form.stack", { onsubmit }, children, problem);
  return element;
}

/** For fields of letters and codes, which a phone must not correct. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};

export function field(label, attributes) {
  return h("label.field", h("span", label), h("input", attributes));
}

/** `options` are pairs of a value and its text. */
export function select(label, name, options, chosen) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return h("label.field", h("span", label), h("select", { name }, options.map(option)));
}

/** A row of radio buttons. */
export function choice(label, name, values, chosen, describe = String) {
  const option = (value) =>
    h(
      "label",
      h("input", { type: "radio", name, value, checked: value === chosen }),
      h("span", describe(value)),
    );
  return h("fieldset.choice", h("legend", label), h("div", values.map(option)));
}

export function card(title, ...children) {
  return h("section.card.stack", h("h2", title), children);
}
