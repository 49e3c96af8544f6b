// What an author means by the link onward.

import topLevelDomains from "tlds" with { type: "json" };
import { refusal } from "../../lib/engine/errors.js";

const ON_A_LOCAL_NETWORK = /^(\d+\.\d+\.\d+\.\d+|localhost|.*\.(local|lan|internal))$/i;

/** `example.com/room` is a valid relative link, but is meant as a site. `clue.docx` is not. @param {string} text */
export function withScheme(text) {
  const [, host] = text.match(/^([^\s/?#:@.][^\s/?#:@]*)(:\d+)?([/?#]|$)/) ?? [];
  if (!host) return text;
  if (ON_A_LOCAL_NETWORK.test(host)) return `http://${text}`;
  const labels = host.toLowerCase().split(".");
  return labels.length > 1 && (labels[0] === "www" || topLevelDomains.includes(`${labels.at(-1)}`))
    ? `https://${text}`
    : text;
}

/**
 * Where a link leads from the page at `base`. Throws if it is only words, or no address at all.
 * @param {string} link
 * @param {string} base
 */
export function destination(link, base) {
  const isRelative = !/^[a-z][\w+.-]*:/i.test(link);
  const [path] = link.split(/[?#]/);
  const isWords = isRelative && (/\s/.test(path) ? !/\.[a-z\d]{2,5}$/i.test(path) : /^[^/]*@|^https?\//i.test(path));
  try {
    const { href } = new URL(link, base);
    if (!isWords && (isRelative || /^https?:\/\/[^\s/]+(\/|$)/i.test(path))) return { href, isRelative };
  } catch {
    // It is refused below.
  }
  throw refusal("not-an-address", "it is not a web address or a file's name", "next");
}
