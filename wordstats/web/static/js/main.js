// Which page each address opens.

import { guessingPage } from "./guessing/page.js";
import { api } from "./lib/api.js";
import { byId } from "./lib/dom.js";
import { ApiError } from "./lib/errors.js";
import { pinnedPlayer, pinPlayer } from "./lib/memory.js";
import { actAs } from "./lib/player.js";
import { startRouter } from "./lib/router.js";
import { newMatchPage } from "./match/new.js";
import { joinMatchPage, matchPage } from "./match/page.js";
import { newOxoPage } from "./oxo/new.js";
import { oxoPage } from "./oxo/page.js";
import { homePage } from "./pages/home.js";
import { playersPage } from "./pages/players.js";
import { settingsPage } from "./pages/settings.js";
import { welcomePage } from "./pages/welcome.js";
import { statsPage } from "./stats/page.js";
import { gamePage } from "./word-game/page.js";
import { reviewPage } from "./word-game/review.js";

/**
 * A pattern's groups are the visit's `id` and `name`.
 * @type {[RegExp, (visit: App.Visit) => Promise<App.View>][]}
 */
const ROUTES = [
  [/^\/$/, homePage],
  [/^\/game\/(?<id>\d+)$/, gamePage],
  [/^\/review\/(?<id>\d+)$/, reviewPage],
  [/^\/match$/, newMatchPage],
  [/^\/match\/(?<id>\d+)$/, matchPage],
  [/^\/match\/(?<id>\d+)\/join$/, joinMatchPage],
  [/^\/(?<name>apples|hangman)(\/(?<id>\d+))?$/, guessingPage],
  [/^\/oxo$/, newOxoPage],
  [/^\/oxo\/(?<id>\d+)$/, oxoPage],
  [/^\/stats(\/(?<name>[\w-]+))?$/, statsPage],
  [/^\/settings$/, settingsPage],
  [/^\/players$/, playersPage],
];

/** @param {App.Me} me @param {string} path */
function markMenu(me, path) {
  const menu = byId("menu");
  menu.hidden = !me.player;
  for (const link of menu.querySelectorAll("a")) {
    link.setAttribute("aria-current", `#${path}`.startsWith(link.hash) ? "page" : "false");
  }
}

const asked = new URLSearchParams(location.search);
actAs(asked.has("who") ? null : Number(asked.get("as")) || pinnedPlayer());
history.replaceState(null, "", `/${location.hash}`);

startRouter(byId("page"), async ({ path, query, signal }) => {
  const reply = await api.get("/me");
  const me = { ...reply, isOwner: reply.role === "owner" };
  actAs(me.player_id);
  pinPlayer(me.player_id);
  markMenu(me, path);
  if (!me.player) return me.isOwner ? playersPage({ me }) : welcomePage();
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(path);
    if (!match) continue;
    const { id = "0", name = "" } = match.groups ?? {};
    return page({ id: Number(id), name, me, query, signal });
  }
  throw new ApiError(404, "There is no page at this address.");
});
