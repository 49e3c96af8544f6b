// A SCORM 1.2 package. Its one page is index.html, so a game portal takes the same zip.

import { strToU8, zipSync } from "fflate";
import { loadRoomEngine } from "../../../lib/room/visit.js";
import { isRoom } from "../model/draft.js";
import { escaped, titleOf } from "./pages.js";
import { standalonePage } from "./standalone.js";

/** @import { Design } from "../model/draft.js" */

/**
 * Moodle keeps learners' results while the item's identifier stays, so it must outlast a mending and no more. A room is
 * known by its fingerprint, and a lock by its puzzle.
 * @type {(code: string, design: Design) => Promise<string>}
 */
async function identifierOf(code, design) {
  if (isRoom(design)) {
    const room = new (await loadRoomEngine()).Room(code);
    const { key } = room.plan();
    room.free();
    return `room-${key}`;
  }
  const text = JSON.stringify(design.puzzle);
  return `lock-${strToU8(text).reduce((sum, byte) => (sum * 257 + byte) % 4_294_967_291, 0)}`;
}

/** @type {(identifier: string, design: Design) => string} */
function manifest(identifier, design) {
  // XML has no way at all to write these.
  const title = escaped(titleOf(design).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="lights-out-${identifier}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="${identifier}" identifierref="page" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

/** @type {(code: string, design: Design) => Promise<Uint8Array<ArrayBuffer>>} */
export const coursePackage = async (code, design) =>
  zipSync({
    "imsmanifest.xml": strToU8(manifest(await identifierOf(code, design), design)),
    "index.html": strToU8(await standalonePage(code, design, true)),
  });
