//! The root of the wasm of lights-out.js. It is no module of the library, and only links it.

use lights_out as _;
