// usage: node notices.mjs PAGE WORK...
// Prints the licence notices of those works, which are among those that the page carries.

import { readFileSync } from "node:fs";

const { licences } = JSON.parse(/\{"artists":[^<]*/.exec(readFileSync(process.argv[2], "utf8"))[0]);
for (const work of process.argv.slice(3)) {
  console.log(`${work}\n\n${licences.find(({ works }) => works.split(", ").includes(work)).text}\n\n`);
}
