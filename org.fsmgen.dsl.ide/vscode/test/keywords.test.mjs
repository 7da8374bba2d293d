import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the highlighting knows exactly the keywords of the language", () => {
  const language = readFileSync("../../org.fsmgen.dsl/src/main/java/org/fsmgen/dsl/Game.xtext", "utf8");
  const keywords = [...language.matchAll(/'([a-z]{2,})'/g)].map((match) => match[1]);

  const { repository } = JSON.parse(readFileSync("syntaxes/game.tmLanguage.json", "utf8"));
  const highlighted = repository.keywords.patterns.flatMap(
    (pattern) => /\(([a-z|]+)\)/.exec(pattern.match)?.[1].split("|") ?? [],
  );

  assert.deepEqual(new Set(highlighted), new Set(keywords));
});
