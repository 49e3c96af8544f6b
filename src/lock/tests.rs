use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use serde_json::{Value, json};

use super::Lock;
use crate::error::Result;

fn read(fields: Value) -> Result<Lock> {
    let mut lock = json!({ "puzzle": { "board": ["1_", "_0"], "wiring": [{ "button": [1, 0], "lights": [[0, 0]] }] } });
    lock.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    Lock::from_json(&lock.to_string())
}

fn seal(fields: Value) -> Result<String> {
    read(fields)?.seal([7; 12]).run_while(|| true).unwrap()
}

fn places(cells: &[[u16; 2]], size: f32) -> Value {
    json!({ "art": { "places": cells.iter().map(|cell| json!({ "cell": cell, "x": 0.31, "y": 1, "size": size })).collect::<Vec<_>>() } })
}

/// These were made by a release. Add to the file; never change or remove a line.
#[test]
fn frozen_codes_of_versions_2_to_4_open_whole() {
    let files = [
        include_str!("../../tests/frozen/version-2.jsonl"),
        include_str!("../../tests/frozen/version-3.jsonl"),
        include_str!("../../tests/frozen/version-4.jsonl"),
    ];
    assert!(files.iter().all(|file| file.lines().count() >= 3));
    for (version, line) in (2..).zip(files).flat_map(|(version, file)| file.lines().map(move |line| (version, line))) {
        let sample: Value = serde_json::from_str(line).unwrap();
        let code = sample["code"].as_str().unwrap();
        assert!(code.starts_with(&format!("{version}.")));
        let lock = Lock::from_code(code).unwrap();
        assert_eq!(lock, serde_json::from_value(sample["lock"].clone()).unwrap());
        // Saved progress is bound to a puzzle's bytes, so they must also be written as they were.
        let salt = URL_SAFE_NO_PAD.decode(&code[2..]).unwrap()[..12].try_into().unwrap();
        assert_eq!(super::code::encode(&lock, salt).unwrap(), code);
    }
}

#[test]
fn decor_survives_sealing_and_only_decor_takes_the_new_version() {
    for address in [
        "a.png",
        "../b,c.png",
        "https://example.com/a,QUJD",
        "data:image/png;base64,QUI=",
        "data:image/png;base64,QUJ",
        "data:image/svg+xml,<svg>\n</svg>",
    ] {
        for fields in [
            json!({ "art": { "lights": ["", address], "backdrop": address } }),
            json!({ "picture": { "src": address, "alt": "地图" } }),
            json!({ "words": { "goal": address } }),
            places(&[[1, 1], [0, 0], [1, 0]], 0.12),
        ] {
            let code = seal(fields.clone()).unwrap();
            assert_eq!((&code[..2], Lock::from_code(&code)), ("2.", read(fields)));
        }
    }
    assert!(
        seal(json!({ "words": {}, "art": { "lights": [] }, "picture": null, "theme": "candles" }))
            .unwrap()
            .starts_with("1.")
    );
}

#[test]
fn a_picture_is_encoded_once_and_a_sealed_one_cannot_be_seen_or_edited() {
    let src = format!("data:image/png;base64,{}", STANDARD.encode(b"treasure map".repeat(10_000)));
    let code = seal(json!({ "picture": { "src": src, "alt": "treasure" } })).unwrap();
    assert!(code.len() < src.len() + 200);
    assert!(!URL_SAFE_NO_PAD.decode(&code[2..]).unwrap().windows(8).any(|run| run == b"treasure"));

    let code =
        seal(json!({ "words": { "goal": "Go" }, "art": { "backdrop": "a.png" }, "picture": { "src": "b.png" } }))
            .unwrap();
    let bytes = URL_SAFE_NO_PAD.decode(&code[2..]).unwrap();
    let flipped = (0..bytes.len())
        .map(|at| format!("2.{}", URL_SAFE_NO_PAD.encode([&bytes[..at], &[bytes[at] ^ 1], &bytes[at + 1..]].concat())));
    for damaged in flipped.chain((1..code.len()).map(|len| code[..len].into())).chain([code.replacen('2', "1", 1)]) {
        assert_eq!(Lock::from_code(&damaged).unwrap_err().kind(), "damaged-code");
    }
}

#[test]
fn the_words_of_an_open_lock_are_sealed() {
    let fields =
        json!({ "words": { "goal": "next", "unlocked": "Swordfish", "next": "" }, "picture": { "src": "b.png" } });
    let mut built = read(json!({ "picture": { "src": "b.png" } })).unwrap();
    built.words = r#"{ "\u0075nlocked": "Swordfish", "goal": "next", "next": "" }"#.into();
    for code in [seal(fields).unwrap(), built.seal([7; 12]).run_while(|| true).unwrap().unwrap()] {
        assert!(code.starts_with("4."));
        assert!(!URL_SAFE_NO_PAD.decode(&code[2..]).unwrap().windows(5).any(|run| run == b"Sword"));
        let lock = Lock::from_code(&code).unwrap();
        assert_eq!(lock.words, r#"{"goal":"next"}"#);
        assert_eq!(json!(lock.secret.words), json!({ "unlocked": "Swordfish", "next": "" }));
    }
    assert!(seal(json!({ "words": { "unlocked": null } })).unwrap().starts_with("2."));
}

#[test]
fn looks_sound_and_a_reward_survive_sealing_and_the_reward_cannot_be_seen() {
    for fields in [
        json!({ "art": { "colours": { "plate": "#101814", "label-background": "#FFF8" } } }),
        json!({ "art": { "font": "host" } }),
        json!({ "sound": true }),
        json!({ "reward": "SWORDFISH-10" }),
    ] {
        let code = seal(fields.clone()).unwrap();
        assert_eq!((&code[..2], Lock::from_code(&code)), ("4.", read(fields)));
        assert!(!URL_SAFE_NO_PAD.decode(&code[2..]).unwrap().windows(5).any(|run| run == b"SWORD"));
    }
    let unset = json!({ "reward": "", "sound": false, "art": { "colours": { "on": null }, "font": "" } });
    assert!(seal(unset).unwrap().starts_with("1."));
}

#[test]
fn faulty_decor_is_refused_with_its_cause() {
    for (fields, kind) in [
        (json!({ "art": { "lights": ["a.png"] } }), "light-pictures"),
        (json!({ "art": { "lights": "a.png" } }), "not-art"),
        (json!({ "art": { "colours": { "plate": "url(x)" } } }), "bad-colour"),
        (json!({ "art": { "colours": { "plate": "" } } }), "bad-colour"),
        (json!({ "art": { "colours": { "lid": "#fff" } } }), "unknown-name"),
        (json!({ "art": { "colours": ["#fff"] } }), "not-art"),
        (json!({ "art": { "font": "Comic Sans" } }), "unknown-name"),
        (json!({ "reward": "x".repeat(201) }), "too-long"),
        (json!({ "art": { "background": "a.png" } }), "unknown-field"),
        (json!({ "art": { "backdrop": "javascript:alert(1)" } }), "bad-picture"),
        (json!({ "art": { "lights": ["a.png", "data:text/html,x"] } }), "bad-picture"),
        (json!({ "art": { "places": [{ "cell": [0, 0] }] } }), "not-art"),
        (json!({ "picture": { "src": " javascript:x" } }), "bad-picture"),
        (json!({ "picture": { "alt": "A map" } }), "not-a-picture"),
        (json!({ "picture": "map.png" }), "not-a-picture"),
        (json!({ "picture": { "src": format!("data:image/png;base64,{}", "A".repeat(8 << 20)) } }), "code-too-long"),
        (places(&[[0, 0], [1, 1]], 0.1), "missing-place"),
        (places(&[[0, 0], [1, 1], [1, 0], [0, 1]], 0.1), "stray-place"),
        (places(&[[0, 0], [0, 0]], 0.1), "stray-place"),
        (places(&[[2, 0]], 0.1), "off-board"),
        (places(&[[0, 0], [1, 1], [1, 0]], 0.0), "bad-place"),
        (places(&[[0, 0], [1, 1], [1, 0]], 12.0), "bad-place"),
    ] {
        assert_eq!(seal(fields).unwrap_err().kind(), kind);
    }
}
