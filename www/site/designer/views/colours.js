// The author's own colours. Each box shows what the lock shows, be it the author's, the theme's or derived from both.

import { computed, effect } from "@preact/signals-core";
import { make } from "../../../lib/dom.js";
import { adoptPlateStyles, dressPlate } from "../../../lib/element/plate.js";
import { phrase, say, together } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { unreadable } from "../model/contrast.js";
import { withArt, withColour } from "../model/edits.js";

/** Each colour that can be set here, and its name in the element's colours.css. */
const OFFERED = {
  plate: "plate",
  text: "text",
  on: "on",
  off: "off",
  rim: "rim",
  "label-background": "sheet",
  label: "script",
};

/** A plate out of sight, on which the browser works the colours out as it does for the lock. */
function colourProbe() {
  // It must be laid out: WebKit keeps the first computed colour of what is not.
  const root = document.body.appendChild(make("div", { class: "unseen" })).attachShadow({ mode: "closed" });
  const probe = make("i");
  const plate = root.appendChild(make("div", { class: "plate" }, probe));
  plate.style.background = "none";
  adoptPlateStyles(root);
  // A computed colour may be in any notation, and a canvas reads them all.
  const pixel = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d", { willReadFrequently: true }));
  pixel.globalCompositeOperation = "copy";
  /** @param {string} name */
  function shown(name) {
    probe.style.color = `var(--${name})`;
    pixel.fillStyle = getComputedStyle(probe).color;
    pixel.fillRect(0, 0, 1, 1);
    return [...pixel.getImageData(0, 0, 1, 1).data];
  }
  return { plate, shown };
}

/** @param {number[]} colour */
const hex = (colour) =>
  `#${colour
    .slice(0, 3)
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("")}`;

/** @param {import("../main.js").Page} page */
export function colours({ store }) {
  const { plate, shown } = colourProbe();
  const boxes = Object.entries(OFFERED).map(([name, shownAs]) => {
    const input = make("input", { id: `colour-${name}`, type: "color" });
    input.oninput = () => store.edit((draft, id) => withColour(draft, id, name, input.value), { group: input.id });
    const label = say(make("span"), phrase("colourOf", { form: shownAs }));
    byId("div", "colours").append(make("label", { class: "check" }, input, label));
    return { input, shownAs };
  });
  const reset = byId("button", "theme-colours");
  reset.onclick = () => store.edit((draft, id) => withArt(draft, id, { colours: {} }));

  const theme = computed(() => store.lock.value?.theme || store.draft.value.theme || "lockbox");
  const art = computed(() => store.lock.value?.art);
  effect(() => {
    dressPlate(plate, theme.value, art.value);
    for (const { input, shownAs } of boxes) input.value = hex(shown(shownAs));
    reset.ariaDisabled = `${!art.value?.colours}`;
    byId("small", "host-font").hidden = art.value?.font !== "host";
    const faults = unreadable(shown, theme.value, art.value ?? {}).map((form) => phrase("unreadable", { form }));
    say(byId("p", "unreadable"), together([...faults, faults.length > 0 && "makeReadable"]));
  });
}
