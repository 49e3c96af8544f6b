import binaryen from "binaryen";

// With panic=abort every panic ends in a trap, and no one sees its message. Trapping at once does the same,
// and lets the optimiser drop the code that only formats those messages.
const PANIC_ONLY =
  /::panicking::|::panic_|_panic\b|_fail(ed|_rt)?\b|handle_(alloc_)?error|capacity_overflow|fmt::Debug>::fmt|PadAdapter/;

/**
 * Zeroes the file, line and column of each possible panic. Nothing reads them once panics trap at once,
 * they do not compress, and they name folders of the machine that built them.
 * @param {Buffer} bytes Changed in place.
 */
function blankPanicLocations(bytes) {
  // Binaryen's type declarations lag behind its functions.
  const module = /** @type {any} */ (binaryen.readBinary(bytes));
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const original = Buffer.from(data);
  const start = bytes.indexOf(original);
  for (let at = 0; at + 16 <= original.length; at += 4) {
    // A location is four words: a pointer to a name that ends in a zero byte, its length, a line and a column.
    const name = original.readUInt32LE(at) - Number(offset);
    const end = name + original.readUInt32LE(at + 4);
    if (name >= 0 && end - name > 3 && original.toString("latin1", end - 3, end + 1) === ".rs\0") {
      bytes.fill(0, start + at, start + at + 16).fill(0, start + name, start + end);
    }
  }
}

/** @param {Buffer} bytes A module with its function names. */
export function shrinkWasm(bytes) {
  blankPanicLocations(bytes);
  const { Features } = binaryen;
  const module = binaryen.readBinary(bytes);
  module.setFeatures(
    Features.SIMD128 |
      Features.BulkMemory |
      Features.BulkMemoryOpt |
      Features.ReferenceTypes |
      Features.CallIndirectOverlong |
      Features.Multivalue |
      Features.SignExt |
      Features.NontrappingFPToInt |
      Features.MutableGlobals,
  );
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    if (body && PANIC_ONLY.test(name)) /** @type {any} */ (binaryen).Function.setBody(func, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  module.optimize();
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  if (!module.validate()) throw new Error("The optimised wasm is not valid.");
  return module.emitBinary();
}
