// The pictures: the room's, the lock's backdrop, one for each state, and the sealed one.

import { byId } from "../shared/page.js";
import { edit, editEntry, editRoom, entryDraft, isQuestion, lockDraft, onDraft, roomDraft } from "./draft.js";
import { catchPictures, PictureSlot } from "./picture-slot.js";

// In pixels, on the longer side.
const LARGE = 1600;
const SMALL = 256;

/** @param {import("../../lib/types.js").Art} fields @param {string} [source] */
export const editArt = (fields, source) => edit({ art: { ...lockDraft().art, ...fields } }, source);

/** @param {number} state */
const lightSlot = (state) =>
  new PictureSlot(
    `light-${state}`,
    (words) => words("lightPicture", { state, form: (!lockDraft().puzzle.states && ["off", "on"][state]) || "other" }),
    SMALL,
    (src) => editArt({ lights: Object.assign([...(lockDraft().art?.lights ?? [])], { [state]: src }) }),
  );

/** A lock has a sealed picture, and so has a question. */
const sealedPicture = () => (isQuestion() ? entryDraft() : lockDraft())?.picture;
/** @type {(picture: import("../../lib/types.js").Picture | undefined, source?: string) => void} */
const setSealedPicture = (picture, source) => (isQuestion() ? editEntry : edit)({ picture }, source);

export function connectArt() {
  const backdrop = new PictureSlot("backdrop", "backdrop", LARGE, (src) =>
    editArt(src ? { backdrop: src } : { backdrop: "", places: [] }),
  );
  const lights = Array.from({ length: 10 }, (_, state) => lightSlot(state));
  const sealed = new PictureSlot("picture", "sealedPicture", LARGE, (src) =>
    setSealedPicture(src ? { ...sealedPicture(), src } : undefined),
  );
  const alt = byId("input", "alt");
  alt.oninput = () => {
    const picture = sealedPicture();
    if (picture) setSealedPicture({ ...picture, alt: alt.value }, alt.id);
  };
  const scene = new PictureSlot("room-backdrop", "roomBackdrop", LARGE, (src) =>
    editRoom({ backdrop: src || undefined }),
  );
  byId("div", "spot-placer").before(scene.element);
  byId("div", "placer").before(backdrop.element);
  byId("div", "light-pictures").append(...lights.map(({ element }) => element));
  byId("label", "alt-field").before(sealed.element);
  catchPictures(() => (roomDraft() ? scene : backdrop));

  onDraft(({ art, puzzle }, source) => {
    const picture = sealedPicture();
    scene.show(roomDraft()?.backdrop);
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
