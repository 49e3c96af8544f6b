// Every catalogue has every text, and every error has a text.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(path, "utf8");
const catalogue = (file) => JSON.parse(read(`www/locales/${file}`));
const sources = (pattern) =>
  readdirSync("www", { recursive: true })
    .filter((path) => /^(lib|site)/.test(path) && pattern.test(path))
    .map((path) => read(`www/${path}`))
    .join("\n");
const english = catalogue("en.json");
const texts = Object.assign({}, ...Object.values(english));
const placeholders = (text) => [...new Set(JSON.stringify(text).match(/\{\w+\}/g))].sort();

/** Each text's placeholders, by its path. Plurals differ between languages, so only their `other` form is listed. */
function outline(sections) {
  const forms = (entry) =>
    typeof entry === "string"
      ? [["", entry]]
      : Object.entries(entry).filter(([form]) => !["zero", "one", "two", "few", "many"].includes(form));
  return Object.entries(sections)
    .flatMap(([section, entries]) =>
      Object.entries(entries).flatMap(([key, entry]) =>
        forms(entry).map(
          ([form, text]) => `${section} ${key} ${form.replace("other", "")} ${text ? placeholders(text) : "EMPTY"}`,
        ),
      ),
    )
    .sort();
}

for (const file of readdirSync("www/locales").filter((file) => file !== "en.json")) {
  test(`${file} has the keys, forms and placeholders of English`, () => {
    assert.deepEqual(outline(catalogue(file)), outline(english));
  });
}

test("no key stands twice, and every key in the HTML exists", () => {
  assert.equal(Object.values(english).flatMap(Object.keys).length, Object.keys(texts).length);
  const used = [...sources(/\.html$/).matchAll(/data-(?:text|placeholder|label)="(\w+)"/g)].map((match) => match[1]);
  assert.ok(used.length > 50);
  assert.deepEqual(
    used.filter((key) => !texts[key]),
    [],
  );
});

test("every kind of error that a person can cause has a text, made of its own arguments", () => {
  // Only a program's own calls lead to these, and they reach it as a rejection or an event.
  const forPrograms =
    "not-a-rectangle bad-cell size-or-board not-pixels not-corners bad-side too-many-pixels open-not-allowed damaged-progress foreign-progress not-plain-data bad-time-limit storage-full picture-failed".split(
      " ",
    );
  const kebab = (name) => name.replace(/(?<=.)[A-Z]/g, "-$&").toLowerCase();
  // A transparent variant only wraps the kinds of another file.
  const variants = (path) => [...read(path).matchAll(/(?<!transparent)\)\]\n {4}(\w+)(.*)/g)];
  const kinds = [
    ...["src/error/fault.rs", "src/error/room.rs"].flatMap(variants).map(([, name, fields]) => [kebab(name), fields]),
    ...[...sources(/\.js$/).matchAll(/refusal\(\s*"([\w-]+)"(.*?);\n/gs)].map(([, kind, call]) => [
      kind,
      call.replace(/(\w) \}/g, "$1: }"),
    ]),
  ].filter(([kind]) => !forPrograms.includes(kind));
  assert.ok(kinds.length > 70);
  for (const [kind, fields] of kinds) {
    assert.ok(texts[kind], `${kind} has no text`);
    for (const name of placeholders(texts[kind])) assert.match(fields, new RegExp(` ${name.slice(1, -1)}:`), kind);
    assert.doesNotMatch(JSON.stringify(texts[kind]), /--|\{detail\}/);
  }
});

test("the lock's script carries the lock's texts and not the site's", () => {
  const script = read("dist/lights-out.js");
  assert.deepEqual(
    [english.lock.unlocked, english.solve.solveHeading, english.designer.designerHeading].map((text) =>
      script.includes(text),
    ),
    [true, false, false],
  );
});
