// One seat at Noughts and Crosses, for whoever holds its link.

import { api } from "./lib/api.js";
import { byId } from "./lib/dom.js";
import { recall, remember } from "./lib/memory.js";
import { reopen, startRouter } from "./lib/router.js";
import { oxoTable } from "./oxo/table.js";
import { namePage } from "./parts/name.js";

startRouter(byId("page"), async ({ signal }) => {
  const game = await api.get("/seat");
  const isSeated = recall(`seated/${game.uuid}`);
  if (game.result || isSeated) return oxoTable({ game, path: "/seat", signal });

  const [mark] = game.yours;
  const host = game.seats[mark === "X" ? "O" : "X"];
  return namePage({
    title: "Noughts and Crosses",
    text: `${host.name} has kept a seat for you. You play ${mark}.`,
    label: "Take the seat",
    async onName(name) {
      await api.post("/seat/join", { name });
      remember(`seated/${game.uuid}`, true);
      reopen();
    },
  });
});
