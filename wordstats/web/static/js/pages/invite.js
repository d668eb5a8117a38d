// For the owner: the invitation, large enough for a projector.

import { api } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { MoveQueue, poll } from "../lib/timing.js";
import { button } from "../parts/controls.js";
import { isSameLink, sharedLink } from "../parts/share.js";

const POLL_MS = 3000;

/** @param {App.Visit} visit */
export async function invitePage({ me, signal }) {
  const queue = new MoveQueue();
  const [link, arrived] = [h("div.invitation"), h("p.muted", { role: "status" })];
  /** @param {string} why @param {string} way @param {() => Promise<unknown>} mend */
  const bar = (why, way, mend) =>
    h(
      "p.note.spread",
      { hidden: true },
      why,
      button(way, async () => show(await queue.add(() => mend().then(read))), { class: "small" }),
    );
  const closed = bar("The door is closed to new players.", "Open the door", () =>
    api.put("/door", { open: true }),
  );
  const revoked = bar(
    "The invitation has been revoked. A new one lets in anyone who sees it.",
    "Make a new one",
    () => draw(true),
  );
  /** @type {string | null} */
  let urlOnShow = null;

  async function draw(renew = false) {
    const { url } = await api.post("/network/invitation", { renew });
    fill(link, url && (await sharedLink("Invitation", url, me)));
    urlOnShow = url;
  }

  const read = () => Promise.all([api.get("/links"), api.get("/door")]);

  /** @param {[Api.LinkView[], Api.DoorState]} state */
  function show([links, door]) {
    const own = links.find(({ url }) => isSameLink(url, urlOnShow));
    closed.hidden = door.open;
    revoked.hidden = Boolean(own);
    link.hidden = !own;
    const count = own?.came_in.length ?? 0;
    setText(arrived, count ? `Came in by it so far: ${count}.` : "");
  }

  await draw();
  show(await read());
  poll(
    signal,
    () => POLL_MS,
    () => queue.look(read, show),
  );
  return h(
    "div.stack",
    h("h1", "Let phones in"),
    h("section.card.stack", closed, revoked, link, arrived),
    h(
      "div.row",
      h("a.button.primary", { href: "#/match" }, "Host a match"),
      h("a.button", { href: "#/players" }, "Players and links"),
    ),
  );
}
