import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

import { browserslist } from "./browsers.mjs";

export default [
  js.configs.recommended,
  {
    ...compat.configs["flat/recommended"],
    files: ["static/**/*.js"],
    // The last edition whose syntax all of those browsers can parse.
    languageOptions: { ecmaVersion: 2019, sourceType: "script", globals: globals.browser },
    // The scripts look for these two before they use them.
    settings: { browsers: browserslist, lintAllEsApis: true, polyfills: ["AbortController", "AudioContext"] },
  },
  { files: ["tests/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
