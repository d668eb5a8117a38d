// For the owner, beside a QR code: why phones may not get in, and the choice of address.

import { api } from "../lib/api.js";
import { fill, h, setText, whenChanged } from "../lib/dom.js";
import { report } from "../lib/messages.js";
import { MoveQueue, poll } from "../lib/timing.js";
import { addressWasChosen } from "../shell/address.js";
import { select } from "./controls.js";

const POLL_MS = 3000;

/** @param {(address: string | null) => void} choose */
function addressChoice(choose) {
  const element = h("div");
  /** @param {Pick<Api.NetworkStatus, "offered" | "chosen">} network */
  function draw({ offered, chosen }) {
    if (offered.length < 2) return fill(element);
    const likeliest = ["", `Automatic: ${offered[0].label}`];
    const options = [likeliest, ...offered.map(({ address, label }) => [address, label])];
    const hadFocus = element.contains(document.activeElement);
    fill(element, select("The address in every link", "address", options, chosen ?? ""));
    if (hadFocus) element.querySelector("select")?.focus();
  }
  element.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) choose(target.value || null);
  });
  return { element, draw };
}

/** It opens by itself when nobody has got through for a while, and ends when it leaves the page. */
export async function networkHelp() {
  const [queue, life] = [new MoveQueue(), new AbortController()];
  const [lead, causes] = [h("p.note", { role: "status" }), h("ul.causes")];
  const choice = addressChoice((address) => choose(address).catch(report));
  const summary = h("summary", "If phones cannot get in");
  const element = h("details.network-help", summary, h("div.stack", lead, causes, choice.element));
  const showChoice = whenChanged(choice.draw);
  const showCauses = whenChanged((/** @type {Api.NetworkStatus["causes"]} */ all) =>
    fill(
      causes,
      all.map(({ name, way_out }) => h("li", h("strong", `${name}. `), way_out)),
    ),
  );
  let waiting = { url: "", since: 0, isOverdue: false };

  /** @param {Api.NetworkStatus} network */
  function show({ url, offered, chosen, reached, ...advice }) {
    const wasOverdue = waiting.isOverdue;
    if (url !== waiting.url) waiting = { url: url ?? "", since: Date.now(), isOverdue: false };
    waiting.isOverdue = !reached && Date.now() - waiting.since >= advice.patience_ms;
    if (waiting.isOverdue && !wasOverdue) element.open = true;
    if (reached && wasOverdue) element.open = false;
    setText(lead, waiting.isOverdue ? advice.nobody_yet : "");
    showCauses(advice.causes);
    showChoice({ offered, chosen });
  }

  /** @param {string | null} address */
  async function choose(address) {
    try {
      const network = await queue.add(() => api.put("/network", { address }));
      if (network.url) addressWasChosen(network.url);
      show(network);
    } catch (error) {
      choice.draw(await read());
      throw error;
    }
  }

  const read = () => api.get("/network");
  show(await read());
  poll(
    life.signal,
    () => POLL_MS,
    () => (element.isConnected ? queue.look(read, show) : life.abort()),
  );
  return element;
}
