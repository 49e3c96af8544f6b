//! The root of the wasm that has rooms in it. It is no module of the library, and only links it.

use lights_out as _;
