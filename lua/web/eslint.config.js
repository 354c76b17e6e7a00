import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(js.configs.recommended, typescript.configs.strict, {
  files: ["src/**"],
  extends: [typescript.configs.recommendedTypeChecked, hooks.configs["recommended-latest"]],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    "react-hooks/exhaustive-deps": "error",
    "no-restricted-syntax": [
      "error",
      {
        selector:
          ":matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInnerHTML|innerHTML|insertAdjacentHTML)$/]",
        message: "A mod's text must stay text.",
      },
    ],
  },
});
