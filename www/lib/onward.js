/**
 * Follows a link onward in a new tab, as the next page should not open inside a small frame. Where a sandbox allows no
 * tab, it opens in the frame after all. One with a `target` must not replace its page, and shows its address instead.
 * @param {HTMLAnchorElement} link
 */
export function leadOutOfFrames(link) {
  link.onclick = (event) => {
    if (parent === window || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const tab = open(link.href);
    if (tab || link.target) event.preventDefault();
    if (!tab && link.target) link.textContent = link.href;
    try {
      if (tab) tab.opener = null;
    } catch {
      // The tab has this frame's sandbox, so it can lead no other page astray.
    }
  };
  return link;
}
