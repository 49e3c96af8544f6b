// The designer hands out only addresses that other people can open.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileAt, uploadedAddress } from "../../www/site/designer/model/addresses.js";
import { digestOf, offerFor } from "../../www/site/designer/model/offer.js";
import { publicSite } from "../../www/site/shared/site.js";

const SITE = "https://example.org/play/";
const LOCAL = ["file:///C:/site/", "http://localhost:8000/", "http://a.localhost/", "http://127.1/", "http://[::1]/"];

test("a designer on a disk or on loopback points at the published site, and any other at its own", () => {
  for (const folder of LOCAL)
    assert.deepEqual(
      [SITE, ""].map((site) => publicSite(`${folder}designer.html`, site)),
      [SITE, undefined],
    );
  assert.equal(publicSite("https://127.example.com/a/designer.html?b/c#d", SITE), "https://127.example.com/a/");
});

test("an uploaded file's address must be whole, and not this computer's", () => {
  assert.equal(uploadedAddress(" example.com/my lock.html "), "https://example.com/my%20lock.html");
  assert.equal(uploadedAddress("192.168.1.20/lock.html"), "http://192.168.1.20/lock.html");
  for (const typed of ["", "lock.html", "lock.zip", "C:\\lock.html", "javascript:1", SITE + "a".repeat(2000), ...LOCAL])
    assert.equal(uploadedAddress(typed), undefined, typed);
});

test("the file must be uploaded where there is no site, or the address would be too long", () => {
  const obstacles = (site, length) =>
    ["site", "phones", "computer", "course"].map(
      (place) => offerFor({ place, uploaded: "" }, site, { code: "a".repeat(length) }).obstacle ?? "-",
    );
  assert.deepEqual(obstacles(SITE, 1900), ["-", "-", "-", "-"]);
  assert.deepEqual(obstacles(SITE, 2000), ["-", "link", "-", "-"]);
  assert.deepEqual(obstacles(SITE, 30_000), ["iframe", "link", "-", "-"]);
  assert.deepEqual(obstacles(undefined, 100), ["local", "local", "-", "-"]);
});

test("the site's address never stands in for a typed one, though that is half typed", () => {
  const offer = (uploaded) => offerFor({ place: "phones", uploaded }, SITE, { code: "code" });
  assert.equal(offer("example.com/lock.html").uploaded, "https://example.com/lock.html");
  assert.deepEqual([offer("exam").waiting.includes("link"), offer("").waiting.includes("link")], [true, false]);
});

test("a link onward that is only a file's name cannot be reached from the site's address", () => {
  const obstacle = (place, design) => offerFor({ place, uploaded: "" }, SITE, { code: "code", design }).obstacle;
  const room = { locks: [{ question: "?" }, { lock: { next: SITE } }, { lock: { next: "../map.pdf" } }] };
  for (const place of ["site", "phones"])
    assert.deepEqual(
      [{ next: "clue.zip" }, room, { next: SITE }, {}].map((design) => obstacle(place, design)),
      ["beside", "beside", undefined, undefined],
    );
});

test("an uploaded file's address is offered only for the design that was downloaded", () => {
  const design = { title: "Chest", words: { goal: "a", rule: "b" } };
  const plan = { place: "phones", uploaded: `${SITE}a.html`, downloaded: digestOf(design) };
  const best = (design, change) => offerFor({ ...plan, ...change }, SITE, { code: "code", design }).best;
  assert.equal(best({ words: { rule: "b", goal: "a" }, clue: undefined, title: "Chest" }), "link");
  assert.equal(best({ ...design, title: "Chets" }), "file");
  assert.equal(best(design, { downloaded: "" }), "file");
  assert.deepEqual([`${SITE}My-lock.html?a#b`, SITE].map(fileAt), ["My-lock.html", undefined]);
});
