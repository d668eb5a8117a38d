// Only whether the scripts run in the oldest browsers. Biome checks the rest.

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import { BROWSERSLIST, STOOD_IN_FOR } from "./oldest-browsers.js";
import typed from "./typed-compat.js";

export default [
  es.configs["flat/restrict-to-es2021"],
  compat.configs["flat/recommended"],
  {
    plugins: { local: { rules: { "typed-compat": typed } } },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    settings: { browsers: BROWSERSLIST, polyfills: STOOD_IN_FOR },
    rules: {
      "local/typed-compat": "error",
      // Of ES2021 and before, Safari 15.0 lacks only this.
      "es-x/no-regexp-lookbehind-assertions": "error",
      // Of what came later, it has these, or a stand-in.
      "es-x/no-class-instance-fields": "off",
      "es-x/no-class-private-fields": "off",
      "es-x/no-class-private-methods": "off",
      "es-x/no-class-static-fields": "off",
      "es-x/no-error-cause": "off",
      "es-x/no-array-prototype-at": "off",
    },
  },
  {
    // It speaks to the browsers that can read none of the rest.
    files: ["**/js/start.js"],
    ignores: ["**/js/*/start.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
