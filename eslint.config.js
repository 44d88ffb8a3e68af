import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { "curly": "error", "eqeqeq": "error", "max-len": ["error", 120], "prefer-const": "error" } },
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  {
    files: ["web/**"],
    languageOptions: { globals: { createEditor: "readonly", createPlayer: "readonly", loading: "readonly" } },
  },
];
