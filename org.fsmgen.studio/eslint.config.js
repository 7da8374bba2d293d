import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["target"] },
  js.configs.recommended,
  {
    files: ["src/main/**/*.js"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // tsc knows the browser's names.
      "no-undef": "off",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true, allowNullish: false }],
      // A game's names must stay text.
      "no-restricted-syntax": ["error", "Identifier[name=/innerHTML|outerHTML|insertAdjacentHTML/i]"],
    },
  },
  {
    files: ["src/test/**/*.js"],
    languageOptions: {
      globals: {
        URL: "readonly",
        crypto: "readonly",
        process: "readonly",
        document: "readonly",
        OffscreenCanvas: "readonly",
      },
    },
  },
  { rules: { curly: "error", eqeqeq: "error", "max-lines": ["error", 250] } },
);
