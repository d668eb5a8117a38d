// The owner's backups, exports and imports.

import { api, queryString } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { shownPlayer } from "../lib/player.js";
import { withProgress } from "../lib/progress.js";
import { capitalised, counted } from "../lib/text.js";
import { card, choice } from "../parts/controls.js";
import { importCard } from "./importing.js";
import { playerSelect } from "./player-select.js";

const FORMATS = ["json", "xlsx", "csv"];
const LOOK_MS = 200;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/**
 * A download is a plain link, so that the browser writes it straight to the disk. With no
 * `download` attribute, a refusal is shown and not saved as a file.
 * @param {string} path @param {import("../lib/api.js").Query} query
 */
const download = (path, query = {}) => `/api${path}${queryString({ ...query, as: shownPlayer() })}`;

/** A page cannot see a download begin, so the server sets a cookie when it does. */
async function downloadBegun() {
  const before = lastDownload();
  while (lastDownload() === before) await new Promise((wake) => setTimeout(wake, LOOK_MS));
}

const lastDownload = () => /(?:^|; )wordstats_download=(\w+)/.exec(document.cookie)?.[1];

/** @param {string} text @param {string} doing @param {string} [href] */
function downloadLink(text, doing, href) {
  const onclick = () => void withProgress(doing, downloadBegun());
  return h("a.button", { href, onclick }, text);
}

/** With those who have left, and with namesakes told apart. */
async function everyone() {
  const players = await api.get("/players", { left: 1 });
  return players.map(({ id, label }) => ({ id, name: label }));
}

export async function dataPage() {
  const [backups, players] = await Promise.all([api.get("/data/backups"), everyone()]);
  const exporting = exportCard();
  exporting.show(players);
  const importing = importCard(async () => exporting.show(await everyone()));
  return h(
    "div.stack.roomy",
    h("h1", "Your data"),
    h(
      "div.columns",
      h("div.stack.roomy", deletedCard(), backupsCard(backups)),
      h("div.stack.roomy", exporting.element, importing),
    ),
  );
}

function deletedCard() {
  return card(
    "Undo",
    h("p.muted", "Bring back a player, a game or a list, or take back a merge or an import."),
    h("a.button", { href: "#/deleted" }, "Recently deleted"),
  );
}

/** @param {Api.Backups} state */
function backupsCard({ folder, backups, warnings }) {
  if (folder === null) {
    const advice = "wordstats does not back up PostgreSQL. Use pg_dump, or export everyone.";
    return card("Backups", h("p.muted", advice));
  }
  const [latest] = backups;
  const status = latest
    ? `The latest is from ${WHEN.format(new Date(latest.made_at))}.`
    : "There is none yet.";
  return h(
    "section.card.stack.backups",
    h("h2", "Backups"),
    warnings.map((warning) => h("p.problem", warning)),
    h("p", `A backup is made on each day that wordstats is used. ${status}`),
    latest &&
      h(
        "details.kept-backups",
        h("summary", `${counted(backups.length, "backup")} on this computer`),
        h("ul.rows", backups.map(backupLine)),
        h("p.muted", "They are in ", h("code", folder), "."),
        h(
          "p.muted",
          "To restore one, stop the server and run ",
          h("code", "wordstats restore"),
          ".",
        ),
      ),
    h("p.muted", "They are on the same disk as your data, so keep a copy somewhere else too."),
    downloadLink("Download a backup", "Making the backup…", download("/data/backup")),
  );
}

/** @param {Api.BackupSummary} backup */
function backupLine({ made_at, expires_on, kind, players, games }) {
  const holds =
    players === null || games === null
      ? "cannot be read"
      : `${counted(players, "player")}, ${counted(games, "game")}`;
  const expires = DAY.format(new Date(`${expires_on}T00:00`));
  const facts = `${capitalised(kind.replace("-", " "))}: ${holds}. Expires ${expires}.`;
  return h("li", h("div.caption", h("strong", WHEN.format(new Date(made_at))), h("small", facts)));
}

function exportCard() {
  const whose = playerSelect("Whose history", "Everyone");
  const format = choice("Format", "format", FORMATS, "json", (name) => name.toUpperCase());
  const link = downloadLink("Download the export", "Making the export…");
  function point() {
    const chosen = [...format.querySelectorAll("input")].find(({ checked }) => checked);
    link.href = download("/data/export", { only: whose.chosen()?.name, format: chosen?.value });
  }
  const help =
    "JSON holds all the history, and can be imported. Sign-in cards and links are only in a " +
    "backup. XLSX and CSV are for a spreadsheet.";
  const element = card("Export", whose.element, format, h("p.muted", help), link);
  element.addEventListener("change", point);
  return {
    element,
    /** @param {Api.Named[]} players */
    show(players) {
      whose.show(players);
      point();
    },
  };
}
