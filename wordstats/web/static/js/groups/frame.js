import { classSteps } from "../classroom/steps.js";
import { h } from "../lib/dom.js";

/** What each page about groups begins with. @param {string} title @param {Dom.Child[]} children */
export const groupFrame = (title, ...children) =>
  h("div.stack.roomy", h("h1", title), classSteps("#/groups"), children);
