// The entry of dist/lights-out.js.

import "./element/index.js";
import { generate, parse, readPicture, seal, solve } from "./index.js";

/** @type {any} */ (globalThis).LightsOut ??= { solve, parse, readPicture, generate, seal };
