// For the owner: a class's names, pasted or from a file.

/** @import { Kind } from "../preview/preview.js" */
/** @import { Content } from "../preview/upload.js" */
import { api } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { messageOf } from "../lib/errors.js";
import { guardLeaving } from "../lib/router.js";
import { groupsInUse } from "../lists/for-whom.js";
import { button, card, form, submitButton, VERBATIM } from "../parts/controls.js";
import { settingField } from "../parts/setting.js";
import { mayDiscardCorrections, PAUSE_MS, tablePreview } from "../preview/preview.js";
import { contentOf, fileField } from "../preview/upload.js";
import { classSteps } from "./steps.js";

/** @type {Kind} */
const NAMES = {
  text: "Name",
  detail: "Class",
  roles: {
    name: "Whole name",
    forename: "First name",
    surname: "Surname",
    class: "Class",
    role: "Pupil or staff",
    unused: "Not used",
  },
};
/** @type {[Api.Namesakes, string][]} */
const ANSWERS = [
  ["different", "A different child with the same name"],
  ["moved", "The same child, who leaves their other groups"],
  ["same", "The same child, who stays in their other groups too"],
];
const MOST_CHIPS = 60;

/** @param {App.Visit} visit */
export async function classPage({ me, signal }) {
  const outcome = h("div.stack", { tabindex: -1 });
  const everyone = h("div.stack");
  const steps = h("div", classSteps("#/class"));

  async function showEveryone() {
    const players = await api.get("/players");
    const chips = players.slice(0, MOST_CHIPS).map(({ label }) => h("li.chip", label));
    fill(
      everyone,
      h("ul.chips", chips),
      players.length > MOST_CHIPS && h("p.muted", `And ${players.length - MOST_CHIPS} more.`),
      h("p", h("a", { href: "#/players" }, "Rename, merge or remove someone")),
      players.length > 1 &&
        h("p", h("a", { href: "#/paper/report?of=all" }, "Reports for parents")),
    );
  }

  /** @param {Api.AddedNames} reply */
  async function showAdded({ added, account }) {
    fill(steps, classSteps("#/class")); // A register may have made the first groups.
    await showEveryone();
    const href = `#/cards?players=${added.map(({ id }) => id)}`;
    fill(
      outcome,
      account.map((line) => h("p.note", line)),
      added.length > 0 && h("a.button.primary", { href }, "Make their sign-in cards"),
    );
    outcome.focus();
  }

  const [limit, groups] = await Promise.all([api.get("/list-form"), groupsInUse(), showEveryone()]);
  const adder = registerForm({ me, signal }, limit, groups, showAdded);
  adder.addEventListener("input", () => fill(outcome));
  return h(
    "div.stack.roomy",
    h("h1", "Your class"),
    steps,
    h("div.lists-page", card("Add names", outcome, adder), card("Who is here", everyone)),
  );
}

/**
 * One class for the whole register. With no groups yet, it has to be asked for.
 * @param {Api.GroupReply[]} groups @param {() => void} changed
 */
function classField(groups, changed) {
  const box = h("input", { autocomplete: "off", list: "classes", onchange: changed });
  const options = groups.map(({ name }) => h("option", { value: name }));
  const field = h(
    "label.field",
    h("span", "Put them all in this class (optional)"),
    box,
    h("datalist", { id: "classes" }, options),
  );
  function reveal() {
    fill(element, field);
    box.focus();
  }
  const offer = button("Put them in a class…", reveal, { class: "small" });
  const element = h("div.stack", groups.length > 0 ? field : offer);
  return { element, box, name: () => box.value.trim() || null };
}

/** @param {Api.NamesakeQuestion} question @param {() => void} changed */
function namesakeQuestion({ name, text }, changed) {
  const radio = { type: "radio", name: `who ${name}`, onchange: changed };
  const radios = ANSWERS.map(() => h("input", radio));
  const options = ANSWERS.map(([, label], at) => h("label.tick", radios[at], label));
  const attributes = { role: "radiogroup", "aria-label": text };
  return {
    name,
    text,
    element: h("div.doubt", attributes, h("p", h("strong", text)), options),
    answer: () => ANSWERS.find((_, at) => radios[at].checked)?.[0],
    focus: () => radios[0].focus(),
  };
}

/** One for each name that is here in another class. @param {() => void} changed */
function namesakeQuestions(changed) {
  const element = h("div.stack", { hidden: true });
  /** @type {ReturnType<typeof namesakeQuestion>[]} */
  let asked = [];
  function answers() {
    /** @type {[string, Api.Namesakes][]} */
    const given = [];
    for (const { name, answer } of asked) {
      const chosen = answer();
      if (chosen) given.push([name, chosen]);
    }
    return Object.fromEntries(given);
  }
  return {
    element,
    answers,
    unanswered: () => asked.find(({ answer }) => !answer()),
    /** An answer lasts as long as its question. @param {Api.NamesakeQuestion[]} questions */
    show(questions) {
      const before = asked;
      asked = questions.map(
        (each) => before.find(({ text }) => text === each.text) ?? namesakeQuestion(each, changed),
      );
      if (asked.length === before.length && asked.every((each, at) => each === before[at])) return;
      element.replaceChildren(...asked.map((each) => each.element));
      element.hidden = asked.length === 0;
    },
  };
}

/** For a register with a row for each parent. @param {() => void} changed */
function repeatsTick(changed) {
  const tick = h("input", { type: "checkbox", onchange: changed });
  const text = "A name that comes again in a class is one child";
  const element = h("label.tick", { hidden: true }, tick, text);
  let shown = "";
  return {
    element,
    isOn: () => tick.checked,
    /** The tick does not carry over to other names. @param {string[]} names */
    show(names) {
      const wasOn = tick.checked;
      if (shown !== String(names)) tick.checked = false;
      [shown, element.hidden] = [String(names), names.length === 0];
      if (wasOn !== tick.checked) changed();
    },
  };
}

/**
 * @param {Pick<App.Visit, "me" | "signal">} visit @param {Api.ListForm} limit
 * @param {Api.GroupReply[]} groups @param {(reply: Api.AddedNames) => Promise<void>} onAdded
 */
function registerForm({ me, signal }, limit, groups, onAdded) {
  const found = h("div.stack.register");
  const problem = h("p.problem", { role: "alert" });
  const check = () => void current?.preview.check();
  const oneClass = classField(groups, check);
  const namesakes = namesakeQuestions(check);
  const repeats = repeatsTick(check);
  const words = settingField({ ...me.vocabulary_form, value: limit.register_vocabulary });
  words.addEventListener("change", check);
  /** @type {{ content: Content, preview: ReturnType<typeof previewOf> } | null} */
  let current = null;
  /** @type {Promise<unknown>} */
  let opening = Promise.resolve();
  let timer = 0;
  const hasCorrections = () => current?.preview.hasCorrections() ?? false;
  const answered = () => ({
    group: oneClass.name(),
    vocabulary: [...words.querySelectorAll("input")].find(({ checked }) => checked)?.value,
    namesakes: namesakes.answers(),
    merge_repeats: repeats.isOn(),
  });
  guardLeaving(signal, hasCorrections, mayDiscardCorrections);

  /** @param {Content} content */
  function previewOf(content) {
    return tablePreview(
      NAMES,
      (choices) => api.post("/class/preview", { ...content, ...choices, ...answered() }),
      (roll) => {
        if (current?.content !== content) return null;
        found.classList.toggle("one-class", !roll.has_classes || oneClass.name() !== null);
        namesakes.show(roll.questions);
        repeats.show(roll.repeated);
        return h("p.muted", { role: "status" }, roll.summary.join(" "));
      },
    );
  }

  /** @param {string | File} given */
  async function open(given) {
    const content = await contentOf(given, limit);
    const mine = { content, preview: previewOf(content) };
    current = mine;
    try {
      await mine.preview.read();
    } catch (error) {
      if (current !== mine) return;
      current = null;
      throw error;
    }
    if (current !== mine) return;
    fill(found, namesakes.element, repeats.element, mine.preview.element);
    if (given instanceof File) showSource(given.name);
  }

  /** @param {string | File} given */
  function take(given) {
    clearTimeout(timer);
    timer = 0;
    setText(problem, "");
    opening = open(given).catch((error) => {
      fill(found);
      setText(problem, messageOf(error));
    });
    return opening;
  }

  function oninput() {
    clearTimeout(timer);
    if (box.value.trim()) timer = setTimeout(() => take(box.value), PAUSE_MS);
    else reset();
  }

  /** In place of the box and the file's field. @param {string} name */
  function showSource(name) {
    source.hidden = true;
    fill(chosen, h("div.spread", h("strong", name), button("Back", back, { class: "small" })));
  }

  function reset() {
    [current, timer, source.hidden] = [null, 0, false];
    setText(problem, "");
    namesakes.show([]);
    repeats.show([]);
    fill(chosen);
    fill(found);
  }

  const mayStartAgain = async () => !hasCorrections() || mayDiscardCorrections();

  /** Corrections belong to the rows of this text, and would not fit another. @param {Event} event */
  function onbeforeinput(event) {
    if (!hasCorrections()) return;
    event.preventDefault();
    back();
  }

  async function back() {
    if (!(await mayStartAgain())) return;
    reset();
    box.focus();
    oninput();
  }

  async function add() {
    await (timer ? take(box.value) : opening);
    if (!current) {
      if (!problem.textContent) setText(problem, "Paste the names, or choose a file.");
      return;
    }
    const { content, preview } = current;
    const { choices } = await preview.settled();
    const waiting = namesakes.unanswered();
    if (waiting) {
      waiting.focus();
      throw new Error(`Nobody has been added yet. Say whether ${waiting.name} is the same child.`);
    }
    const answers = { ...answered(), accept: true };
    const added = await api.post("/class", { ...content, ...choices, ...answers });
    box.value = oneClass.box.value = "";
    reset();
    await onAdded(added);
  }

  const box = h("textarea.pasting", {
    ...VERBATIM,
    rows: 8,
    oninput,
    onbeforeinput,
    "data-focus": true,
  });
  const chosen = h("div.stack");
  const source = h(
    "div.stack",
    h("label.field", h("span", "Names"), box),
    h("p.help", "One on each line, or with commas. A numbered list or a spreadsheet will do."),
    fileField(limit, async (file) => (await mayStartAgain()) && take(file)),
  );
  return form(
    add,
    [source, chosen, oneClass.element, problem, found],
    words,
    submitButton("Add them", { class: "primary" }),
  );
}
