import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["**/target", "dist", ".tools", "test-results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["**/*.ts"],
    ignores: ["tests/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
);
