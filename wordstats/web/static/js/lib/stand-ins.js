// What the pages use and Safari 15.0 lacks, each only as far as they use it.
// tools/js/oldest-browsers.js lists these, so that the linter lets them by.

/** @param {object} owner @param {string} name @param {Function} value */
function supply(owner, name, value) {
  if (name in owner) return;
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** @this {unknown[]} @param {number} index */
function at(index) {
  return this[index < 0 ? this.length + index : index];
}

/** @param {number} ms */
function timeout(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/** @this {HTMLFormElement} */
function requestSubmit() {
  const button = this.appendChild(document.createElement("button"));
  button.click();
  button.remove();
}

/** A style keeps the pointer off what is inert. This keeps off the keyboard and screen readers. */
function supplyInert() {
  Object.defineProperty(HTMLElement.prototype, "inert", {
    configurable: true,
    get() {
      return this.hasAttribute("inert");
    },
    set(isInert) {
      this.toggleAttribute("inert", isInert);
      if (isInert) this.setAttribute("aria-hidden", "true");
      else this.removeAttribute("aria-hidden");
    },
  });
  /** @param {Event} event */
  const drop = (event) => {
    if (!(event.target instanceof Element && event.target.closest("[inert]"))) return;
    event.stopPropagation();
    if (event.type !== "keydown") event.preventDefault(); // Tab still leads out.
  };
  for (const type of ["click", "keydown", "beforeinput", "submit"]) {
    addEventListener(type, drop, { capture: true });
  }
}

supply(Array.prototype, "at", at);
supply(AbortSignal, "timeout", timeout);
supply(HTMLFormElement.prototype, "requestSubmit", requestSubmit);
supply(globalThis, "reportError", console.error);
if (!Object.getOwnPropertyDescriptor(HTMLElement.prototype, "inert")) supplyInert();
