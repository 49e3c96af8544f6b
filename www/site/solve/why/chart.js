// How many solutions take each number of presses, as bars and as a table.

import { effect } from "@preact/signals-core";
import { make } from "../../../lib/dom.js";
import { say } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { numeral } from "./reasons.js";

/** @type {(tag: "span" | "td" | "th", value: number) => HTMLElement} */
const number = (tag, value) => say(make(tag), (words) => numeral(value, words));

/** @param {import("@preact/signals-core").ReadonlySignal<import("./reasons.js").Survey | undefined>} survey */
export function chart(survey) {
  effect(() => {
    const spread = survey.value?.spread ?? [];
    byId("figure", "spread").hidden = spread.length < 2;
    if (spread.length < 2) return;
    const [least, most] = [spread[0][0], spread[spread.length - 1][0]];
    const peak = Math.max(...spread.map(([, solutions]) => solutions));
    const gap = Math.min(...spread.slice(1).map(([presses], before) => presses - spread[before][0]));
    const span = most - least + gap;
    const bars = spread.map(([presses, solutions]) => {
      const bar = make("i");
      bar.style.cssText = `--at: ${(presses - least) / span}; --width: ${gap / span}; --height: ${solutions / peak}`;
      return bar;
    });
    byId("div", "bars").replaceChildren(number("span", peak), ...bars);
    byId("div", "axis").replaceChildren(
      number("span", least),
      say(make("span"), "pressesColumn"),
      number("span", most),
    );
    byId("tbody", "spread-rows").replaceChildren(
      ...spread.map(([presses, solutions]) => make("tr", {}, number("th", presses), number("td", solutions))),
    );
  });
}
