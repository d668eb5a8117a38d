// The rows that someone has changed. Only these are sent back to the server.

/** @typedef {{ text: string, detail: string, section?: string }} Entry */
/** @typedef {{ text: string, why: string, detail?: string, section?: string }} LeftOut */
/** @typedef {{ number: number, section: string, entries: Entry[], left_out: LeftOut[] }} Row */

export const TAKEN_OUT = "you took it out";

export class Corrections {
  /** @type {Map<number, Row>} */
  rows = new Map();
  /** @type {Row[]} Those of them that come after the file's own. */
  added = [];

  /** A row as it stands. @param {Row} row */
  of(row) {
    return this.rows.get(row.number) ?? row;
  }

  /** The same, to be changed. @param {Row} row */
  open(row) {
    const { number, section, entries, left_out } = row;
    const own = this.rows.get(number) ?? {
      number,
      section,
      entries: entries.map(({ text, detail, section }) => ({ text, detail, section })),
      left_out: [...left_out],
    };
    this.rows.set(number, own);
    return own;
  }

  /** Gives the new row's number. @param {number} rowCount Of the file's own rows. */
  add(rowCount) {
    const number = rowCount + this.added.length + 1;
    const entries = [{ text: "", detail: "" }];
    this.added.push(this.open({ number, section: "", entries, left_out: [] }));
    return number;
  }

  /** The table without the rows that were added, which stay on its last page. @param {Api.TableView} table */
  withoutAdded(table) {
    const row_count = this.added.length > 0 ? this.added[0].number - 1 : table.row_count;
    return { ...table, row_count, rows: table.rows.filter(({ number }) => number <= row_count) };
  }

  /** @param {Row} row @param {number} place */
  takeOut(row, place) {
    const { entries, left_out } = this.open(row);
    const [entry] = entries.splice(place, 1);
    if (entry.text.trim()) left_out.push({ ...entry, why: TAKEN_OUT });
  }

  /** @param {Row} row */
  drop(row) {
    while (this.of(row).entries.length > 0) this.takeOut(row, 0);
  }

  /** @param {Row} row @param {number} place */
  putBack(row, place) {
    const { entries, left_out } = this.open(row);
    const [{ text, detail, section }] = left_out.splice(place, 1);
    // The server names an entry that had a clue as "word: clue".
    const [word, ...clue] = detail === undefined ? text.split(": ") : [text, detail];
    entries.push({ text: word, detail: clue.join(": "), section });
  }

  toSend() {
    /** @param {Entry} entry */
    const isFilled = ({ text, detail }) => text.trim() || detail.trim();
    const rows = [...this.rows.values()];
    return Object.fromEntries(
      rows.map(({ number, entries }) => [number, entries.filter(isFilled)]),
    );
  }
}
