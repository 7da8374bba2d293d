// Writes the notices of the npm packages that are in the bundle, and then those of the server's libraries.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const read = (/** @type {string} */ file) => readFileSync(file, "utf8");
const { inputs } = JSON.parse(read("target/bundle.json"));
const folders = new Set(
  Object.keys(inputs).flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
);

const notices = [...folders].sort().map((folder) => {
  const { name, version } = JSON.parse(read(`${folder}/package.json`));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|thirdpartynotices)/i.test(file));
  if (texts.length === 0) {
    throw new Error(`${name} has no licence file`);
  }
  return `======== ${name} ${version} ========\n\n${texts.map((file) => read(`${folder}/${file}`)).join("\n")}`;
});
writeFileSync(
  "THIRD-PARTY-NOTICES.txt",
  [...notices, read("target/META-INF/THIRD-PARTY-NOTICES.txt")].join("\n"),
);
