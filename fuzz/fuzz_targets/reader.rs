//! No file panics the reader, and what it reads comes back the same from its own JSON.
#![no_main]

use lights_out::{ReadOptions, Rule, read, read_bytes};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (states, lowest, rule) in [(2, 0, Rule::Plus), (10, 0, Rule::Plus), (10, 1, Rule::Plus), (6, 1, Rule::Hex)] {
        match read_bytes(bytes, &ReadOptions::default().with_states(states).with_lowest(lowest).with_rule(rule)) {
            Err(error) => assert!(!error.kind().is_empty() && !error.cause().is_empty()),
            Ok(reading) => {
                for puzzle in reading.puzzles {
                    let json = serde_json::to_string(&puzzle).unwrap();
                    assert_eq!(read(&json, &ReadOptions::default()).and_then(|again| again.only()), Ok(puzzle));
                }
            }
        }
    }
});
