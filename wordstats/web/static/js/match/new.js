import { groupChoice } from "../groups/choice.js";
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { go } from "../lib/router.js";
import { thisWeeksFirst } from "../lists/order.js";
import { choice, form, select, submitButton, valuesOf } from "../parts/controls.js";
import { chosenSettings, settingField } from "../parts/setting.js";

const SMALLEST = { value: "", caption: "Smallest" };

/** @param {App.Visit} visit */
export async function newMatchPage({ me, query }) {
  const [usual, lists] = await Promise.all([api.get("/matches/form"), api.get("/lists")]);
  if (query.words && !lists.some(({ name }) => name === query.words)) {
    throw new ApiError(404, `No word list is called ${query.words}.`);
  }
  const names = thisWeeksFirst(lists).map(({ name }) => [name, name]);
  const which = select(
    "Hide the words of a list",
    "words",
    [["", "No list"], ...names],
    query.words,
  );
  const options = { label: "Who may join", everyone: "Everyone, from any group" };
  const whom = me.isOwner ? await groupChoice(query, () => {}, options) : null;
  const fields = h("div.stack");
  let rows = usual;

  /** A list brings its own size and its language's words. What else was chosen is kept. */
  function showFields() {
    const values = valuesOf(element);
    const kept = chosenSettings(rows, values);
    rows = usual.flatMap((row) => {
      if (row.name === "dictionary") return values.words ? [] : [row];
      if (row.name !== "size") return [{ ...row, value: kept[row.name] ?? row.value }];
      const help = "The smallest that holds the list. A list that does not fit takes more matches.";
      return [
        values.words ? { ...row, help, value: "", choices: [SMALLEST, ...row.choices] } : row,
      ];
    });
    fill(fields, rows.map(settingField));
  }

  /** @param {Record<string, string>} values */
  async function open(values) {
    const asked = chosenSettings(rows, values);
    if (asked.size === SMALLEST.value) delete asked.size;
    const [words, group] = [values.words || undefined, whom?.chosen()?.id];
    const match = await api.post("/matches", { ...asked, words, group });
    if (values.part === "Watch") await api.post(`/matches/${match.id}/leave`);
    go(`/match/${match.id}`, { replace: true });
  }

  const element = form(
    open,
    whom?.element,
    lists.length > 0 && which,
    fields,
    choice("You will", "part", ["Play", "Watch"], "Play"),
    submitButton("Open the lobby", { class: "primary" }),
  );
  which.addEventListener("change", showFields);
  showFields();
  return h(
    "div.card.narrow.stack",
    h("h1", "Host a match"),
    h("p.muted", "Everyone gets the same board and the same clock."),
    element,
  );
}
