//! The root of the wasm that only plays locks. It is no module of the library, and only links it.

use lights_out as _;
