// What an author means by the link onward.

import topLevelDomains from "tlds" with { type: "json" };
import { draftOf } from "./draft.js";

const ON_A_LOCAL_NETWORK = /^(\d+\.\d+\.\d+\.\d+|localhost|.*\.(local|lan|internal))$/i;

/** Top-level domains that, at the end of a bare name, more often mean a kind of file. */
const FILE_TYPES = "cab java map md mobi mov one ps pub py sh zip".split(" ");

/** `example.com/room` is a valid relative link, but is meant as a site. `clue.docx` and `clue.zip` are not. @param {string} text */
export function withScheme(text) {
  const [, host, port, after] = text.match(/^([^\s/?#:@.][^\s/?#:@]*)(:\d+)?([/?#]|$)/) ?? [];
  if (!host) return text;
  if (ON_A_LOCAL_NETWORK.test(host)) return `http://${text}`;
  const labels = host.toLowerCase().split(".");
  const ending = `${labels.at(-1)}`;
  const isFile = FILE_TYPES.includes(ending) && !port && after !== "/";
  const isSite = labels.length > 1 && (labels[0] === "www" || (topLevelDomains.includes(ending) && !isFile));
  return isSite ? `https://${text}` : text;
}

/**
 * Where a link leads from the page at `base`. Nothing if it is only words, or no address at all.
 * @param {string} link
 * @param {string} base
 */
export function destination(link, base) {
  const isRelative = !/^[a-z][\w+.-]*:/i.test(link);
  const [path] = link.split(/[?#]/);
  const isWords = isRelative && (/\s/.test(path) ? !/\.[a-z\d]{2,5}$/i.test(path) : /^[^/]*@|^https?\//i.test(path));
  const isAddress = !isWords && (isRelative || /^https?:\/\/[^\s/]+(\/|$)/i.test(path));
  try {
    return isAddress ? { href: new URL(link, base).href, isRelative } : undefined;
  } catch {
    return undefined;
  }
}

/** The first link onward that is only a file's name. @param {import("./draft.js").Design} design */
export const fileOnward = (design) =>
  draftOf(design)
    .locks.map(({ lock }) => lock?.next)
    .find((next) => next && destination(next, "file:///")?.isRelative);
