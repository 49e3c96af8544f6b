// Asks where people will play, and shows the ways out that lead there.

import { computed, effect, signal } from "@preact/signals-core";
import { because, phrase, say, together } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { publicSite } from "../../shared/site.js";
import { calm } from "../calm.js";
import { WAYS_OUT } from "../exports/ways-out.js";
import { uploadedAddress } from "../model/addresses.js";
import { picturesOf } from "../model/draft.js";
import { offerFor } from "../model/offer.js";
import { fileOnward } from "../model/onward.js";
import { causeOf } from "../model/seal-design.js";
import { plan, planned } from "../sharing-plan.js";

/** @import { Page } from "../main.js" */

/** @type {Record<string, import("../../shared/language.js").Phrase | undefined>} */
const ADVICE = { site: "siteAdvice", phones: "newTeamAdvice", computer: "newTeamAdvice" };

/** What stands in the way of sharing, or may disappoint. @param {Page} page */
function warnings({ store, sealing }) {
  effect(() => {
    const draft = store.draft.value;
    const { clue, reward, next, picture, code } = draft.locks[0].lock ?? {};
    const showsNothing = draft.isLone && !(clue || reward || next || picture);
    say(byId("p", "no-clue"), showsNothing ? together(["noClue", !!code && "onlyHiddenCode"]) : undefined);
    const link = fileOnward(draft);
    say(byId("p", "file-onward"), link ? phrase("fileOnward", { link }) : undefined);
    byId("p", "outside-pictures").hidden = picturesOf(draft).every((src) => /^data:/i.test(src));
  });
  effect(() => {
    const { design, error } = sealing.whole.value ?? {};
    for (const id of ["refusal", "room-refusal"])
      say(byId("p", id), error && ((words) => words("fixFirst", { cause: causeOf(error, words, design) })));
  });
}

function questions() {
  const [uploaded, newTeam] = [byId("input", "uploaded"), byId("input", "new-team")];
  const places = [...byId("div", "places").querySelectorAll("input")];
  for (const place of places) place.onchange = () => plan({ place: place.value });
  uploaded.oninput = () => plan({ uploaded: uploaded.value });
  newTeam.onchange = () => plan({ hasNewTeam: newTeam.checked });
  function judge() {
    const isFaulty = !!uploaded.value.trim() && !uploadedAddress(uploaded.value);
    // An address that is still being typed is not at fault yet.
    if (isFaulty && document.activeElement === uploaded && byId("small", "not-uploaded").hidden) return;
    [byId("small", "not-uploaded").hidden, uploaded.ariaInvalid] = [!isFaulty, `${isFaulty}`];
  }
  uploaded.onblur = judge;
  effect(() => {
    for (const place of places) place.checked = place.value === planned.value.place;
    newTeam.checked = planned.value.hasNewTeam;
    if (uploaded.value !== planned.value.uploaded) uploaded.value = planned.value.uploaded;
    judge();
  });
}

/** @param {Page} page */
export function share(page) {
  const { store, sealing, dealing } = page;
  const [note, site] = [byId("p", "share-note"), publicSite()];
  warnings(page);
  questions();
  // The script is then the harder way, as it has to be uploaded too.
  if (!site) byId("label", "new-team-field").before(byId("button", "share-script"));

  /** A typed address is used until it is deleted, and its field must not vanish while it is being replaced. */
  const hasFocus = signal(false);
  const isTyping = calm(hasFocus);
  for (const type of ["focus", "blur"])
    byId("input", "uploaded").addEventListener(type, () => {
      hasFocus.value = type === "focus";
    });
  /** @param {import("../model/offer.js").Sealed} sealed */
  function routeOf(sealed) {
    const offer = offerFor(planned.value, site, sealed);
    const isForUpload = offer.needsUpload || isTyping.value;
    return { ...offer, isForUpload, hasNewTeam: planned.value.hasNewTeam };
  }

  /** What was shared before may be of an older draft or plan, and must not be copied by mistake. */
  function clear() {
    byId("figure", "qr").hidden = true;
    byId("label", "shared-field").hidden = true;
    document.body.classList.remove("has-sheet");
    say(byId("p", "share-shortfall"));
    say(note);
  }
  effect(() => {
    store.draft.value;
    planned.value;
    clear();
  });

  for (const [way, send] of Object.entries(WAYS_OUT)) {
    byId("button", `share-${way}`).onclick = async () => {
      if (!sealing.isCurrent) say(note, "finishingFirst");
      const { code, design } = (await sealing.ready()) ?? {};
      clear();
      const [route, draft] = [routeOf({ code, design }), store.latestDraft.peek()];
      if (!code || !design || route.waiting.includes(way)) return;
      const [outcome] = await Promise.allSettled([send({ ...route, code, design, site: site ?? "" })]);
      // On a slow line the author may have typed on while a part was loading.
      if (draft !== store.latestDraft.peek()) return clear();
      say(byId("p", "share-shortfall"), dealing.note.value);
      const hasFailed = outcome.status === "rejected";
      say(note, hasFailed ? because("notShared", outcome.reason) : outcome.value).classList.toggle("fault", hasFailed);
    };
  }

  const route = computed(() => routeOf(sealing.whole.value ?? {}));
  effect(() => {
    const { ways, best, waiting, obstacle, isForUpload, isOutdated } = route.value;
    for (const way of Object.keys(WAYS_OUT)) {
      const button = byId("button", `share-${way}`);
      button.hidden = !(way === "sheet" || ways.includes(way) || (way === "file" && isForUpload));
      button.disabled = !!sealing.whole.value?.error || waiting.includes(way);
      button.classList.toggle("primary", way === best);
    }
    byId("div", "ways").hidden = ways.length === 0;
    byId("label", "uploaded-field").hidden = !isForUpload;
    byId("label", "new-team-field").hidden = !ways.includes("script") || !store.draft.value.isLone;
    const steps = together([obstacle && phrase("needsUpload", { form: obstacle }), "uploadSteps"]);
    say(byId("p", "upload-steps"), isForUpload ? steps : undefined);
    say(byId("p", "outdated"), isOutdated ? "uploadOutdated" : undefined);
    say(byId("p", "place-advice"), ways.length > 0 ? ADVICE[planned.value.place] : undefined);
  });
}
