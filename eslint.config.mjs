import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { "curly": "error", "eqeqeq": "error", "max-len": ["error", 120], "prefer-const": "error" } },
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  {
    files: ["web/**"],
    ignores: ["web/devices.js"],
    languageOptions: {
      globals: Object.fromEntries(
        ["createEditor", "createPlayer", "loading", "loudspeaker", "keepsakes", "Gamepads",
          "PointerLock", "followMouse", "followFingers"]
          .map((name) => [name, "readonly"])),
    },
  },
  { files: ["web/devices.js"], languageOptions: { sourceType: "script" } },
];
