// A click is lost if its button moves between the press and the release, so the page holds still meanwhile.

import { computed, signal } from "@preact/signals-core";

/** In milliseconds: should the release never be heard, and for a touch's click, which comes just after its release. */
const [LONGEST_CLICK, CLICK_DELAY] = [1500, 100];

const isClicking = signal(false);
let timer = 0;

/** @param {number} delay */
function endIn(delay) {
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    isClicking.value = false;
  }, delay);
}

/** @type {(event: Event, selector: string) => boolean} */
const isOn = ({ target }, selector) => target instanceof Element && !!target.closest(selector);

/** @type {Record<string, (event: Event) => void>} */
const listeners = {
  pointerdown(event) {
    isClicking.value = isOn(event, ":not(.handles) > button, a, summary, .check, #places label");
    endIn(LONGEST_CLICK);
  },
  pointerup: () => endIn(CLICK_DELAY),
  pointercancel: () => endIn(0),
  click(event) {
    // Drawing a box anew now would undo its tick, before the change is heard.
    if (isOn(event, ".check, #places label")) endIn(0);
    else isClicking.value = false;
  },
};
for (const [type, listener] of Object.entries(listeners)) addEventListener(type, listener, { capture: true });

/**
 * A signal that follows another, except during a click.
 * @template Value
 * @param {import("@preact/signals-core").ReadonlySignal<Value>} source
 */
export function calm(source) {
  let shown = source.peek();
  return computed(() => {
    if (!isClicking.value) shown = source.value;
    return shown;
  });
}
