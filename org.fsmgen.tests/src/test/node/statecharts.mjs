// Sends each folder's events to its agents' statecharts in SCION, and writes down their states.
import { readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import scxml from "@scion-scxml/scxml";

async function compile(file) {
  const model = await promisify(scxml.documentStringToModel)(file, readFileSync(file, "utf8"));
  return promisify(model.prepare.bind(model))();
}

function start(model) {
  const chart = new scxml.core.Statechart(model);
  chart.on("onError", (error) => {
    throw new Error(`a condition failed: ${JSON.stringify(error)}`);
  });
  chart.start();
  return chart;
}

for (const folder of readFileSync("folders.txt", "utf8").trim().split("\n")) {
  const { files, plays } = JSON.parse(readFileSync(`${folder}/script.json`, "utf8"));
  const models = await Promise.all(files.map((file) => compile(`${folder}/${file}`)));
  let seen = "";
  for (const play of plays) {
    const charts = models.map(start);
    for (const events of play) {
      for (const { agent, name, data } of events) {
        charts[agent].gen({ name, data });
      }
      seen += charts.map((chart) => chart.getConfiguration().join("+")).join(" ") + "\n";
    }
  }
  writeFileSync(`${folder}/actual.txt`, seen);
}
