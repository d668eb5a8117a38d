import { api } from "../lib/api.js";
import { namePage } from "../parts/name.js";
import { become } from "../shell/tab.js";

/** For an owner who has not yet said who they are. */
export function ownersWelcomePage() {
  return namePage({
    title: "Welcome!",
    text: "What is your name? Your games are kept under it, and other players will see it.",
    label: "Let’s play",
    async onName(name) {
      become((await api.put("/me/name", { name })).id);
    },
  });
}
