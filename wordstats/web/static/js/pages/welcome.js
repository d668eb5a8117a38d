import { api } from "../lib/api.js";
import { reopen } from "../lib/router.js";
import { namePage } from "../parts/name.js";

/** For a guest with an invitation. The address is left alone, so they go on to where it points. */
export function welcomePage() {
  return namePage({
    title: "Welcome!",
    text: "Choose the name that other players will see. Your games are kept under it.",
    label: "Let’s play",
    async onName(name) {
      await api.post("/players", { name });
      reopen();
    },
  });
}
