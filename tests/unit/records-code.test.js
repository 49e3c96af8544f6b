// The records' code, against its description in docs/formats.md and Node's own gzip.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { codeOf, recordsIn } from "../../www/site/play/records-code.js";
import { recordsOf } from "./players.js";

const frozen = JSON.parse(readFileSync("tests/frozen/records-code-1.json", "utf8"));
const packed = (content) => `1.records.${gzipSync(JSON.stringify(content)).toString("base64url")}`;

test("the frozen code opens whole, bare, in its link and in its file", async () => {
  for (const text of [frozen.code, `See (https://example.org/index.html#records=${frozen.code}).`, frozen.file])
    assert.deepEqual(await recordsIn(text), frozen.records);
});

test("a code is gzipped lists, by chapter and by year", async () => {
  const levels = { "wrap-3": { count: 12, stars: 2 }, "wrap-1": { count: 1, stars: 3 } };
  const code = await codeOf({ levels, days: { "2028-01-02": { count: 11, stars: 1 } } });
  assert.equal(
    `${gunzipSync(Buffer.from(code.replace("1.records.", ""), "base64url"))}`,
    '{"levels":{"wrap":[13,0,122]},"days":{"2028":[0,111]}}',
  );
});

test("no records, a year's and a lifetime's come back as they were, in any time zone", async () => {
  for (const zone of ["Pacific/Auckland", "America/Los_Angeles"]) {
    process.env.TZ = zone;
    for (const records of [{ levels: {}, days: {} }, recordsOf(366), recordsOf(80 * 365)])
      assert.deepEqual(await recordsIn(await codeOf(records)), records);
  }
});

test("a code that is cut anywhere is refused, and no changed character changes a result", async () => {
  const { code, records } = frozen;
  let refused = 0;
  for (let at = "1.records.".length; at < code.length; at++) {
    assert.equal(await recordsIn(code.slice(0, at)), "recordsDamaged", `cut at ${at}`);
    const read = await recordsIn(code.slice(0, at) + (code[at] === "x" ? "Q" : "x") + code.slice(at + 1));
    if (read === "recordsDamaged") refused++;
    else assert.deepEqual(read, records, `changed at ${at}`);
  }
  // Gzip's header has a time and a system, which nothing reads.
  assert.ok(refused >= code.length - 22, `${refused}`);
});

test("a later version, no code, and a well-packed code of something else each get their reason", async () => {
  assert.equal(await recordsIn(frozen.code.replace("1", "2")), "recordsNewer");
  assert.equal(await recordsIn("https://example.org/index.html#daily"), "recordsMissing");
  for (const content of [
    null,
    { levels: {} },
    ...[[14], [3], [-13], [13.5], ["13"], [null], [1e300], "13", Array(367).fill(13)].map((wrap) => ({
      levels: { wrap },
      days: {},
    })),
    { levels: { "<b>": [13] }, days: {} },
    { levels: {}, days: { 99: [13] } },
    { levels: {}, days: {}, padding: " ".repeat(2 ** 21) },
  ])
    assert.equal(await recordsIn(packed(content)), "recordsDamaged", JSON.stringify(content).slice(0, 60));
});
