/**
 * Makes a group of buttons one stop for Tab, with the arrow keys moving inside it.
 * @param {HTMLElement[]} buttons
 */
export function rove(buttons, columns = 1) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  let stop = buttons[0];
  buttons.forEach((button, index) => {
    button.tabIndex = button === stop ? 0 : -1;
    button.addEventListener("focus", () => {
      stop.tabIndex = -1;
      stop = button;
      stop.tabIndex = 0;
    });
    button.addEventListener("keydown", (event) => {
      if (!(event.key in steps) || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons[index + steps[event.key]]?.focus();
    });
  });
}
