// The packed package, as its users consume it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import {
  clickDiagonal,
  DIAGONAL,
  example,
  newFolder,
  says,
  scrambled,
  seal,
  serve,
  withBrowser,
} from "../browser/support.js";

const open = withBrowser();
const folder = newFolder();
const tool = (name) => realpathSync(`node_modules/.bin/${name}`);
const run = (command, args, cwd = `${folder}/app`) =>
  execFileSync(command, args, { cwd, encoding: "utf8", timeout: 120_000 });
const write = (name, text) => writeFileSync(`${folder}/app/${name}`, text);
const typeCheck = (...args) =>
  run(tool("tsc"), ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", ...args]);
const node = (code) => run("node", ["--input-type=module", "-e", code]);

// npm pack always runs `prepare`. Packing a copy without it spares a second build, which would replace dist/ in use.
for (const path of ["pkg", "dist", "README.md", "LICENSE"])
  cpSync(path, `${folder}/source/${path}`, { recursive: true });
const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
writeFileSync(`${folder}/source/package.json`, JSON.stringify(manifest));
const tarball = `${folder}/source/${run("npm", ["pack", "--silent"], `${folder}/source`).trim()}`;
mkdirSync(`${folder}/app`);
write("package.json", '{"type":"module"}');
run("npm", ["install", "--offline", "--silent", tarball]);

test("publint finds nothing", () => {
  assert.match(run(tool("publint"), ["run", tarball, "--strict"]), /All good/);
});

test("the docs' example prints what its comments say", () => {
  const code = example("docs/javascript.md", "functions");
  assert.deepEqual(
    node(code).trim().split("\n"),
    [...code.matchAll(/\/\/ (.*)/g)].map((match) => match[1]),
  );
});

test("importing does no work and needs no DOM", () => {
  const output = node(`
    for (const name of ["WebAssembly", "atob", "document", "window"]) Object.defineProperty(globalThis, name, { get() { throw new Error(name) } });
    await import("lights-out/element");
    await import("lights-out/lock");
    await import("lights-out/room");
    console.log(Object.keys(await import("lights-out")).join());`);
  assert.equal(output, "generate,parse,readPicture,seal,solve\n");
});

test("in Node a search reports, obeys its limit and its signal, and the process then ends by itself", () => {
  const output = node(`
    import { solve } from "lights-out";
    const puzzle = ${JSON.stringify(scrambled(123))};
    // Half a second is then as much work on a busy machine as on an idle one.
    performance.now = () => process.cpuUsage().user / 1000;
    const stop = new AbortController();
    const onProgress = ({ lowerBound, elapsed }) => lowerBound > 0 && elapsed > 0 && setTimeout(() => stop.abort());
    console.log(await solve(puzzle, { signal: stop.signal, onProgress, timeLimit: Infinity }).catch((error) => error.name));
    console.log(await solve(puzzle, { timeLimit: -1 }).catch((error) => error.field));
    console.log((await solve(puzzle, { timeLimit: 0.5 })).status);`);
  assert.equal(output, "AbortError\ntimeLimit\nunproven\n");
});

test("the types accept good use and refuse bad", () => {
  write(
    "use.ts",
    `import { solve, seal, type Puzzle, type Result } from "lights-out";
    import type { Element } from "lights-out/element";
    import { sealRoom, type Room } from "lights-out/room";
    const puzzle: Puzzle = { board: ["10"], rule: "lines" };
    const result: Result = await solve(puzzle, { timeLimit: 1 });
    if (result.status === "proven") result.count.toFixed();
    (document.querySelector("lights-out") as Element).press(0, 0);
    const room: Room = { locks: [{ id: "a", lock: { puzzle } }] };
    document.querySelector("lights-out-room")!.room = await sealRoom(room);
    // @ts-expect-error
    await sealRoom({ locks: [{ lock: { puzzle } }] });
    // @ts-expect-error
    result.count;
    // @ts-expect-error
    await seal({ puzzle, hints: "two" });`,
  );
  assert.equal(typeCheck("use.ts"), "");
});

test("the tag passes tsc in a React project", () => {
  symlinkSync(realpathSync("node_modules/@types"), `${folder}/app/node_modules/@types`);
  write(
    "use.tsx",
    `import "lights-out/element";
    export const good = <lights-out className="a" puzzle={undefined} storage-key="k" ref={(box) => box?.newGame()}
      onlights-out-change={({ detail }) => detail.progress.length} />;
    // @ts-expect-error
    export const bad = <lights-out lock={7} />;`,
  );
  assert.equal(typeCheck("--jsx", "react-jsx", "use.tsx"), "");
});

test("the docs' React example works in a Vite build, worker and all", async () => {
  for (const name of ["react", "react-dom"])
    symlinkSync(realpathSync(`node_modules/${name}`), `${folder}/app/node_modules/${name}`);
  write("Box.jsx", example("docs/embedding.md", "react"));
  write("index.html", '<div id="root"></div><script type="module" src="/main.jsx"></script>');
  write(
    "main.jsx",
    `import { solve } from "lights-out";
    import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { Box } from "./Box.jsx";
    window.solve = solve;
    createRoot(root).render(<StrictMode><Box lock="${await seal({ puzzle: DIAGONAL, code: "42" })}" /></StrictMode>);`,
  );
  run(tool("vite"), ["build", "--base", "./", "--logLevel", "error"]);
  const page = await open((await serve(`${folder}/app/dist`)).url("index.html"));
  await clickDiagonal(page);
  await says(page.locator("output"), "42");
  const workerReply = await page.evaluate(
    (puzzle) =>
      new Promise((resolve) => {
        window.Worker = class extends Worker {
          constructor(url) {
            super(url);
            this.addEventListener("message", ({ data }) => {
              const reply = data.error ?? data.value?.status;
              // On a busy machine the first slices may end before there is a solution.
              if (reply && reply !== "unknown") resolve(reply);
            });
            this.addEventListener("error", ({ message }) => resolve(message));
          }
        };
        solve(puzzle, { onProgress() {}, timeLimit: 60 }).then(() => resolve("no worker"));
      }),
    scrambled(123),
  );
  assert.equal(workerReply, "unproven");
});
