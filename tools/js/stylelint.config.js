// Only whether the styles work in the oldest browsers. Each plugin sees things that the other
// misses: one reads MDN's tables, and the other those of caniuse.

import html from "postcss-html";
import stylelint from "stylelint";
import { BROWSERSLIST } from "./oldest-browsers.js";

/** A page's <style> and style="", without the template's own tags. */
const template = {
  ...html,
  parse: (text, options) => html.parse(String(text).replace(/\{%.*?%\}/g, ""), options),
};

/** Where these are missing, a page looks a little plainer and works the same. */
const HARMLESS = {
  mdn: [
    "at-rules.media.forced-colors",
    "at-rules.page",
    "properties.-webkit-tap-highlight-color",
    "properties.accent-color",
    "properties.field-sizing",
    "properties.resize",
    "properties.text-size-adjust",
    "selectors.focus-visible", // The browser draws a ring of its own.
  ],
  caniuse: [
    "css-color-adjust",
    "css-focus-visible",
    "css-paged-media",
    "css-resize",
    "css-touch-action", // Only a Mac lacks it, and has no touch screen.
    "text-size-adjust",
  ],
};

const BARE_NOT = "local/media-not-needs-a-type";
const bareNot = stylelint.createPlugin(BARE_NOT, () => (root, result) => {
  root.walkAtRules("media", (node) => {
    const message = 'Safari 15 reads only "not all and (...)"';
    if (/\bnot\s*\(/.test(node.params)) {
      stylelint.utils.report({ ruleName: BARE_NOT, result, node, message });
    }
  });
});

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features", bareNot],
  reportNeedlessDisables: true,
  overrides: [{ files: ["/**/*.html"], customSyntax: template }],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        browserslist: BROWSERSLIST,
        allow: { features: HARMLESS.mdn, partialImplementation: true },
      },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers: BROWSERSLIST, ignore: HARMLESS.caniuse, ignorePartialSupport: true },
    ],
    // Both miss these.
    [BARE_NOT]: true,
    "media-feature-range-notation": "prefix",
    "declaration-property-value-disallowed-list": {
      "overflow-wrap": ["anywhere"],
      "text-decoration": [/ /],
      content: [/ \/ "/],
    },
  },
};
