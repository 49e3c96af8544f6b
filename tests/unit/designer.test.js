// The designer's state and edits, with no page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { designer, site } from "../../www/generated/texts.js";
import { meshed } from "../../www/lib/board/gears.js";
import { addTexts, wordsFor } from "../../www/lib/words.js";
import { designOf, needsOf } from "../../www/site/designer/model/draft.js";
import { inGrid, withArt, withBackdrop, withLock, withWord } from "../../www/site/designer/model/edits.js";
import { fieldValue, meaning, withValue } from "../../www/site/designer/model/fields.js";
import { linked, relinked } from "../../www/site/designer/model/nearest-wiring.js";
import { destination, withScheme } from "../../www/site/designer/model/onward.js";
import { added, duplicated, moved, removed, waitingFor } from "../../www/site/designer/model/room-edits.js";
import {
  choosing,
  edited,
  filed,
  following,
  holdsWork,
  startedOn,
  stateOf,
  stepped,
} from "../../www/site/designer/model/state.js";
import { resized, settled, withSymbol } from "../../www/site/editor/edits.js";
import { together } from "../../www/site/shared/language.js";

addTexts(site, designer);

const LOCK = { version: 1, puzzle: { board: ["100", "010", "001"] } };
const question = (id, needs) => ({ id, name: id, question: "?", answers: [id], ...(needs && { needs }) });
const room = (...locks) => stateOf({ version: 1, locks }, false);
const design = (state) => designOf(state.history.present);
const notice = (state) => (state.notice ? together(state.notice.phrases)(wordsFor("en")) : "");
const order = (state) => design(state).locks.map(({ id }, index, locks) => `${id}<${needsOf(locks, index)}`);
const typed = (state, field, text) =>
  edited(state, (draft, id) => withValue(draft, id, field, meaning(field, text)), { group: field });
const dealt = (state, puzzle) => edited(state, (draft, id) => withLock(draft, id, { puzzle }));
const copy = (draft, id) => duplicated(draft, id, "copy");
const blank = (rows, cols) => ({ board: Array(rows).fill("0".repeat(cols)) });

function seeded(seed) {
  return (below) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % below;
  };
}

/** A lock whose lights stand at these points, in reading order. */
function placed(puzzle, points) {
  const cols = puzzle.board[0].length;
  const places = points.map(([x, y], at) => ({ cell: [Math.floor(at / cols), at % cols], x, y, size: 0.1 }));
  return stateOf({ version: 1, puzzle, art: { backdrop: "house.png", places } }, false);
}
const HOUSE = [0.2, 0.6].flatMap((y) => [0.1, 0.3, 0.6, 0.9].map((x) => [x, y]));
const pointsOf = (state) => design(state).art.places.map(({ x, y }) => [x, y]);

test("typing in one field is one step of Undo, and an edit that changes nothing is none", () => {
  const start = stateOf(LOCK, true);
  const state = [..."abc"].reduce((state, _, at) => typed(state, "clue", "abc".slice(0, at + 1)), start);
  assert.equal(typed(state, "clue", "abc"), state);
  assert.deepEqual(design(stepped(state, "undo")), LOCK);
  assert.deepEqual(design(stepped(stepped(state, "undo"), "redo")), { ...LOCK, clue: "abc" });
  assert.deepEqual(design(typed(state, "clue", "")), LOCK);
});

test("each field edits its own owner, and what is half typed is kept", () => {
  let state = room({ id: "a", lock: LOCK }, question("b"));
  const given = {
    "room-minutes": "7,5",
    "entry-name": "Desk",
    hints: "３",
    pressLimit: "8-10",
    origin: " school.org ",
  };
  for (const [field, text] of Object.entries(given)) state = typed(state, field, text);
  state = typed(typed(choosing(state, "b"), "clue", "Hoot"), "entry-answers", "owl\n \nan owl");
  assert.deepEqual(design(state), {
    version: 1,
    minutes: 7.5,
    locks: [
      { id: "a", name: "Desk", lock: { ...LOCK, hints: 3, pressLimit: "8-10", origin: "https://school.org" } },
      { ...question("b"), clue: "Hoot", answers: ["owl", "an owl"] },
    ],
  });
  assert.deepEqual(
    ["a", "b"].map((id) => fieldValue(state.history.present, id, "clue")),
    [undefined, "Hoot"],
  );
  const worded = edited(state, (draft) => withWord(withWord(draft, "a", "goal", ""), undefined, "back", "Out"));
  assert.deepEqual([design(worded).words, design(worded).locks[0].lock.words], [{ back: "Out" }, { goal: "" }]);
});

test("a draft holds work unless it is new, or a file holds it", () => {
  const drawn = dealt(stateOf(LOCK, true), blank(2, 2));
  const reloaded = stateOf(design(drawn), false);
  assert.deepEqual(
    [stateOf(LOCK, true), drawn, stepped(drawn, "undo"), reloaded, filed(reloaded), startedOn(drawn, LOCK)].map(
      holdsWork,
    ),
    [false, true, false, true, false, false],
  );
  assert.deepEqual(design(stepped(startedOn(drawn, LOCK), "undo")), design(drawn));
});

test("Undo never takes back another tab's edits", () => {
  const mine = typed(stateOf(LOCK, true), "title", "Mine");
  const theirs = { ...design(mine), clue: "a", code: "b", hints: 1, theme: "neon" };
  assert.deepEqual(design(stepped(following(mine, theirs), "undo")), theirs);
  assert.equal(following(mine, structuredClone(design(mine))), mine);
});

test("Undo takes the lock that it changes in hand", () => {
  const state = choosing(typed(room(question("a"), question("b")), "clue", "x"), "b");
  assert.equal(stepped(state, "undo").chosen, "a");
  const without = edited(state, removed);
  assert.deepEqual([without.chosen, stepped(without, "undo").chosen], ["a", "b"]);
});

test("a lone lock becomes a room, and is told that its allowed site no longer holds", () => {
  const state = edited(stateOf({ ...LOCK, lang: "de", origin: "https://a.org" }, false), (draft) =>
    added(draft, { id: "lock-2", question: "" }),
  );
  assert.deepEqual(design(state), {
    version: 1,
    lang: "de",
    locks: [
      { id: "lock-1", lock: { puzzle: LOCK.puzzle, origin: "https://a.org" } },
      { id: "lock-2", question: "" },
    ],
  });
  assert.equal(state.chosen, "lock-2");
  assert.match(notice(state), /no allowed site/);
});

test("a copy takes nothing that waited for its original, unless the room is a chain, which is then said", () => {
  const forked = edited(room(question("desk"), question("a"), question("b", ["desk"])), copy);
  assert.deepEqual([order(forked), notice(forked)], [["desk<", "copy<", "a<desk", "b<desk"], ""]);
  const chain = edited(room(question("desk"), question("a")), copy);
  assert.deepEqual(order(chain), ["desk<", "copy<desk", "a<copy"]);
  assert.equal(notice(chain), "“3. a” now waits for “2. desk”.");
});

test("what waited for a removed lock waits for what that did, and the author is told", () => {
  const start = room(question("a"), question("b"), question("c", []), question("d", ["b", "c"]));
  const second = edited(choosing(start, "b"), removed);
  assert.deepEqual([order(second), notice(second)], [["a<", "c<", "d<a,c"], "“3. d” now waits for “1. a” and “2. c”."]);
  assert.match(notice(edited(start, removed)), /^“1\. b” now waits for nothing/);
});

test("a chain follows its new order, and ticks outlast a move", () => {
  const earlier = (state) => edited(state, (draft, id) => moved(draft, id, -1));
  const chain = choosing(room(question("a"), question("b"), question("c")), "c");
  assert.deepEqual(order(earlier(chain)), ["a<", "c<a", "b<c"]);
  const ticked = choosing(room(question("a"), question("b", []), question("c", ["a", "b"])), "c");
  assert.deepEqual(order(earlier(earlier(ticked))), ["c<a,b", "a<", "b<"]);
  const reversed = choosing(room(question("door", ["key"]), question("key", [])), "key");
  assert.deepEqual(design(earlier(choosing(earlier(reversed), "door"))), design(reversed));
  const tick = (state, waits) => edited(state, (draft, id) => waitingFor(draft, id, "a", waits));
  assert.deepEqual(order(tick(chain, true)), ["a<", "b<a", "c<b,a"]);
  assert.deepEqual(design(tick(tick(chain, true), false)), design(chain));
});

test("no run of edits changes in silence what a lock waits for, or cannot be undone", () => {
  const random = seeded(7);
  const start = room(question("a"), question("b"), question("c", ["a"]));
  let [state, told] = [start, 0];
  for (let step = 0; step < 150; step++) {
    const ids = design(state).locks.map(({ id }) => id);
    const before = choosing(state, ids[random(ids.length)]);
    const other = ids[random(ids.length)];
    const edits = [
      (draft, id) => duplicated(draft, id, `c${step}`),
      removed,
      (draft) => added(draft, question(`q${step}`)),
    ];
    state = edited(before, edits[random(3)]);
    const ownOf = (state) => new Map(order(state).map((line) => line.split("<")));
    const changed = [...ownOf(state)].filter(([id, needs]) => ownOf(before).has(id) && ownOf(before).get(id) !== needs);
    if (state !== before) assert.equal(state.notice?.phrases.length ?? 0, changed.length);
    told += changed.length;
    for (const needs of ownOf(state).values()) assert.ok(needs.split(",").every((id) => !id || ownOf(state).has(id)));
    if (step % 5 === 0 && ownOf(state).has(other) && other !== state.chosen)
      state = edited(state, (draft, id) => waitingFor(draft, id, other, true));
  }
  assert.ok(told > 20);
  while (state.history.past.length > 0) state = stepped(state, "undo");
  assert.deepEqual(design(state), design(start));
});

test("placed lights outlast any other board, and the author is told of new and spare ones", () => {
  const house = placed(blank(2, 4), HOUSE);
  const larger = dealt(house, blank(5, 5));
  for (const point of HOUSE) assert.ok(pointsOf(larger).some((other) => `${other}` === `${point}`));
  assert.equal(new Set(pointsOf(larger).map(String)).size, 25);
  assert.match(notice(larger), /kept their places\. 17 new ones/);

  const ring = dealt(house, { board: ["000", "0_0", "000"] });
  assert.deepEqual([pointsOf(ring).sort(), notice(ring)], [HOUSE.toSorted(), ""]);
  const smaller = dealt(house, blank(1, 4));
  assert.match(notice(smaller), /4 fewer lights/);
  const huge = dealt(house, blank(13, 13));
  assert.deepEqual([design(huge).art, /too many/.test(notice(huge))], [{ backdrop: "house.png" }, true]);
  for (const state of [larger, smaller, huge]) assert.deepEqual(design(dealt(state, blank(2, 4))), design(house));
});

test("places wait for the next backdrop, a light's picture for its state, and both are under Undo", () => {
  const house = placed({ ...blank(2, 4), states: 3 }, HOUSE);
  const backdrop = (state, src) => edited(state, (draft, id) => withBackdrop(draft, id, src));
  assert.equal(design(backdrop(house, "")).art, undefined);
  assert.deepEqual(pointsOf(backdrop(backdrop(house, ""), "barn.png")), HOUSE);
  const gridded = edited(dealt(house, blank(1, 4)), inGrid);
  assert.deepEqual(design(dealt(gridded, blank(2, 4))).art, { backdrop: "house.png" });
  assert.deepEqual(pointsOf(dealt(stepped(gridded, "undo"), blank(2, 4))), HOUSE);

  const lit = edited(house, (draft, id) => withArt(draft, id, { lights: ["", "a.png", "b.png"] }));
  assert.deepEqual(design(dealt(lit, blank(2, 4))).art.lights, ["", "a.png"]);
  assert.deepEqual(design(dealt(dealt(lit, blank(2, 4)), design(lit).puzzle)), design(lit));
});

/** How many groups of lights there are that no wire joins. */
function groupsOf({ wiring }) {
  const groups = [];
  for (const cells of wiring.map(({ lights }) => lights.map(([row, col]) => `${row},${col}`))) {
    const joined = groups.filter((group) => cells.some((cell) => group.includes(cell)));
    groups.splice(0, groups.length, ...groups.filter((group) => !joined.includes(group)), [cells, joined].flat(2));
  }
  return groups.length;
}

test("removing or adding a light never splits a linked house", () => {
  const random = seeded(3);
  let splits = 0;
  for (let round = 0; round < 40; round++) {
    const points = Array.from({ length: 8 }, () => [random(1000) / 1000, random(1000) / 1000]);
    const house = placed(blank(2, 4), points);
    const puzzle = linked(blank(2, 4), design(house).art.places, 1.5);
    const [entry] = dealt(house, puzzle).history.present.locks;
    const cell = [random(2), random(4)];
    const wiring = puzzle.wiring.filter(({ button }) => `${button}` !== `${cell}`);
    const cut = settled({ board: withSymbol(puzzle.board, cell, "_"), wiring });
    splits += groupsOf(cut) > 1;
    for (const [shape, lights] of [
      [cut, 7],
      [resized(puzzle, 3, 4), 12],
    ]) {
      const mended = relinked(entry, shape, 1.5);
      assert.deepEqual([groupsOf(mended), mended.wiring.length], [1, lights]);
    }
  }
  assert.ok(splits > 10);
});

test("a wired board that grows in the editor says that its new lights are not wired", () => {
  const gears = { ...meshed(["000"]), states: 4 };
  const state = stateOf({ puzzle: gears }, false);
  assert.match(notice(dealt(state, resized(gears, 1, 4))), /No switch reaches/);
  assert.equal(notice(dealt(state, resized(gears, 1, 2))), "");
});

test("gears in a grid stay meshed when a row is added, and levers are left alone", () => {
  const gears = { ...meshed(["000"]), states: 4 };
  const grown = relinked({ lock: { puzzle: gears } }, resized(gears, 2, 3), 1.5);
  assert.deepEqual(grown, { ...meshed(["000", "000"]), states: 4 });
  const levers = { board: ["1", "_"], wiring: [{ button: [1, 0], lights: [[0, 0]] }] };
  assert.equal(relinked({ lock: { puzzle: levers } }, resized(levers, 2, 2), 1), undefined);
});

test("the link onward goes where it is meant to, and words lead nowhere", () => {
  const leads = (text) => destination(withScheme(text), "https://site.test/some/folder/embed.html");
  for (const [text, href] of [
    ["example.com?room=2", "https://example.com/?room=2"],
    ["Example.co.uk:8443#door", "https://example.co.uk:8443/#door"],
    ["192.168.1.20/room2", "http://192.168.1.20/room2"],
    ["localhost:3000", "http://localhost:3000/"],
    ["clue.docx", "https://site.test/some/folder/clue.docx"],
    ...["clue.zip", "my.Video.MOV#t=9", "notes.md", "solve.py?v=2"].map((file) => [
      file,
      `https://site.test/some/folder/${file}`,
    ]),
    ["www.escape.zip", "https://www.escape.zip/"],
    ["escape.md/room", "https://escape.md/room"],
    ["escape.pl", "https://escape.pl/"],
    ["my clue.pdf", "https://site.test/some/folder/my%20clue.pdf"],
    ["../rooms/2", "https://site.test/some/rooms/2"],
  ])
    assert.deepEqual(leads(text), { href, isRelative: href.includes("site.test") });
  for (const text of ["Go to the library", "https://", "https:/example.com", "http://the library", "me@example.com"])
    assert.equal(leads(text), undefined, text);
});
