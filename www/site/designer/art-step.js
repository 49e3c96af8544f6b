// The pictures: the backdrop, one for each state, and the sealed one.

import { byId } from "../shared/page.js";
import { drafts, edit, onDraft } from "./draft.js";
import { catchPictures, PictureSlot } from "./picture-slot.js";

// In pixels, on the longer side.
const LARGE = 1600;
const SMALL = 256;

/** @param {import("../../lib/types.js").Art} fields @param {string} [source] */
export const editArt = (fields, source) => edit({ art: { ...drafts.value.art, ...fields } }, source);

/** @param {number} state */
const lightSlot = (state) =>
  new PictureSlot(
    `light-${state}`,
    (words) => words("lightPicture", { state, form: (!drafts.value.puzzle.states && ["off", "on"][state]) || "other" }),
    SMALL,
    (src) => editArt({ lights: Object.assign([...(drafts.value.art?.lights ?? [])], { [state]: src }) }),
  );

export function connectArt() {
  const backdrop = new PictureSlot("backdrop", "backdrop", LARGE, (src) =>
    editArt(src ? { backdrop: src } : { backdrop: "", places: [] }),
  );
  const lights = Array.from({ length: 10 }, (_, state) => lightSlot(state));
  const sealed = new PictureSlot("picture", "sealedPicture", LARGE, (src) =>
    edit({ picture: src ? { ...drafts.value.picture, src } : undefined }),
  );
  const alt = byId("input", "alt");
  alt.oninput = () => drafts.value.picture && edit({ picture: { ...drafts.value.picture, alt: alt.value } }, alt.id);
  byId("div", "placer").before(backdrop.element);
  byId("div", "light-pictures").append(...lights.map(({ element }) => element));
  byId("label", "alt-field").before(sealed.element);
  catchPictures(backdrop);

  onDraft(({ art, picture, puzzle }, source) => {
    backdrop.show(art?.backdrop);
    sealed.show(picture?.src);
    for (const [state, slot] of lights.entries()) {
      slot.element.hidden = state >= (puzzle.states ?? 2);
      slot.show(art?.lights?.[state]);
    }
    byId("label", "alt-field").hidden = !picture;
    if (source !== alt.id) alt.value = picture?.alt ?? "";
  });
}
