// The solver's doc as a page of the site, so that Solve can link to it from a disk or any host.

import { readFileSync } from "node:fs";
import { marked } from "marked";

/** The other docs are not shipped, so a link to one is left as its words. */
const doc = readFileSync("docs/solver.md", "utf8").replace(/\[([^\]]+)\]\([\w-]+\.md[^)]*\)/g, "$1");

export const solverPage = readFileSync("www/site/solve/why/solver.html", "utf8").replace(
  "<!-- docs/solver.md -->",
  () => marked(doc, { async: false }),
);
