// The entry of dist/lights-out-room.js.

import "../script.js";
import { sealRoom } from "./index.js";

/** @type {any} */ (globalThis).LightsOut.sealRoom ??= sealRoom;
