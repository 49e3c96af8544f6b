//! The hex rule: its reader, its answers and its stored form.

mod support;

use std::time::Duration;

use lights_out::{Error, Goal, Lock, Note, Place, Puzzle, ReadOptions, Rule, blank_board, generate, read, solve};
use serde_json::json;
use support::oracle;

fn hex() -> ReadOptions {
    ReadOptions::default().with_rule(Rule::Hex)
}

fn boards(text: &str, options: &ReadOptions) -> Result<String, Error> {
    let board = |puzzle: &Puzzle| puzzle.board().to_string().replace('\n', "/");
    Ok(read(text, options)?.puzzles.iter().map(board).collect::<Vec<_>>().join(" "))
}

#[test]
fn one_hexagon_in_every_form_and_none_without_the_rule() {
    for text in [
        "10\n001\n11",
        "\u{feff}Level 3\r\n\r\n 1 0 \r\n0 0 1\r\n 1 1\r\n",
        "  1   0\n\n0   0   1\n\n  1   1",
        "1,0,\n0,0,1\n,1,1",
        ";1;;0;\n0;;0;;1\n;1;;1;",
        "\t1\t\t0\n0\t\t0\t\t1\n\t1\t\t1",
        "| 1 | 0 | |\n|---|---|---|\n| 0 | 0 | 1 |\n| | 1 | 1 |",
        "10/001/11",
        "10 001 11",
        "1,0;0,0,1;1,1",
        "2\n10\n001\n11",
        "3 3\n1 0\n0 0 1\n1 1",
        " # .\n. . #\n # #",
        "#_/__#/##",
        "[[1,0],[0,0,1],[1,1]]",
        r#"{"board": ["10", "001", "11"]}"#,
        "rows = [(1, 0), (0, 0, 1), (1, 1)]",
    ] {
        assert_eq!(boards(text, &hex()).as_deref(), Ok("10_/001/_11"), "{text}");
        assert_eq!(read(text, &hex()).unwrap().notes, [], "{text}");
        let error = boards(text, &ReadOptions::default()).unwrap_err();
        assert!(error.kind() == "ragged-row" && error.cause().contains("\"hex\""), "{text}: {error}");
    }
}

#[test]
fn a_first_row_is_not_taken_for_a_header_or_for_labels() {
    let dials = hex().with_states(6).with_lowest(1);
    for (text, expected) in [
        ("2 3\n1 2 1\n2 1", "12_/010/_10"),
        ("3 3\n1 2 1\n2 1", "22_/010/_10"),
        ("11\n111\n11", "00_/000/_00"),
        ("1,2,3\n1,1,1,1\n2,1,1,1,1\n3,1,1,1\n4,1,1", "012__/0000_/10000/_2000/__300"),
    ] {
        assert_eq!(boards(text, &dials).as_deref(), Ok(expected));
        assert_eq!(read(text, &dials).unwrap().notes, []);
    }
    assert_eq!(read(" 1 1\n1 1 1\n 1 1", &hex()).unwrap().notes, []);
}

#[test]
fn hexagons_follow_one_another() {
    for text in [
        "10\n001\n11\n000\n1111\n00000\n1111\n000",
        "First\n10\n001\n11\n\nSecond\n000\n1111\n00000\n1111\n000",
        "2\n2\n10\n001\n11\n3\n000\n1111\n00000\n1111\n000",
        "10/001/11\n000/1111/00000/1111/000",
    ] {
        assert_eq!(boards(text, &hex()).as_deref(), Ok("10_/001/_11 000__/1111_/00000/_1111/__000"), "{text}");
    }
}

#[test]
fn another_shape_has_a_note() {
    let notes = |text| read(text, &hex()).unwrap().notes;
    assert_eq!(boards("1 0 0 0 1 1 1", &hex()).as_deref(), Ok("10_/001/_11"));
    assert!(matches!(notes("1 0 0 0 1 1 1")[..], [Note::TakenAsHexagon { count: 7, .. }]));
    assert_eq!(notes("1 1 0\n 0 1 1\n1 0 1"), [Note::Slanted]);
    assert_eq!(notes("11_\n111\n_11"), []);
    assert_eq!(notes("11\n1_1\n11"), [Note::TakenAsHoles]);
}

#[test]
fn the_ends_of_rows_are_not_counted_towards_a_hexagon() {
    // Each has 7 or 19 characters.
    for text in ["101/011", "1/0/1/1", "1010/0101/1100/0011"] {
        assert_eq!(boards(text, &hex()).as_deref(), Ok(text));
    }
    assert_eq!(boards(".../...", &hex()).as_deref(), Ok("000/000"));
}

#[test]
fn a_ragged_goal_is_not_blamed_on_a_hexagon() {
    assert_eq!("10/011/111".parse::<Goal>().unwrap_err().kind(), "ragged-row");
}

#[test]
fn a_faulty_hexagon_is_refused_at_its_line() {
    for (text, kind, line) in [
        ("000\n1111\n0000\n1111\n000", "hexagon-row", 3),
        ("000\n111\n00000\n1111\n000", "hexagon-row", 2),
        ("Mine\n000\n1111\n00000\n1111", "hexagon-rows", 2),
        ("10\n001\n11\n11", "hexagon-rows", 4),
        ("10/001/11/11", "hexagon-rows", 1),
        ("1\n11\n111\n11\n1", "hexagon-tip", 2),
        ("10\n0O1\n11", "stray-symbol", 2),
        ("10\n021\n11", "digit-too-high", 2),
        ("10\n001\n11\nthanks", "no-board", 4),
        ("5\n10\n001\n11", "board-count", 1),
        ("10_\n00\n_11", "ragged-row", 2),
    ] {
        let error = boards(text, &hex()).unwrap_err();
        assert_eq!((error.kind(), error.place()), (kind, Place::Line(line)), "{text}: {error}");
    }
}

#[test]
fn a_goal_is_a_hexagon_too() {
    let expected = json!({ "board": ["10_", "001", "_11"], "rule": "hex", "goal": ["01_", "1?1", "_00"] });
    let flagged = hex().with_lowest(1).with_goal("12/2?2/11".parse::<Goal>().unwrap());
    assert_eq!(json!(read("21/112/22", &flagged).unwrap().only().unwrap()), expected);
    for goal in [json!("01/1?1/00"), json!(["01", "1?1", "00"])] {
        let puzzle: Puzzle =
            serde_json::from_value(json!({ "board": "10/001/11", "rule": "hex", "goal": goal })).unwrap();
        assert_eq!(json!(puzzle), expected);
    }
}

#[test]
fn generated_boards_need_what_the_oracle_says() {
    for (rows, cols, states, wrap) in
        [(3, 3, 2, false), (3, 3, 4, false), (3, 3, 3, true), (3, 4, 2, false), (2, 3, 3, true)]
    {
        let template = hex().with_states(states).with_wrap(wrap).template(blank_board(rows, cols).unwrap());
        let puzzle = generate(Puzzle::new(template).unwrap(), 2, 1).run_while(|| true).unwrap().unwrap();
        assert_eq!(puzzle.is_hexagon(), rows == cols);
        assert_eq!(solve(&puzzle, Duration::MAX).minimum(), Some(2));
        assert!(oracle::layers(puzzle.setup())[2].iter().any(|board| board == puzzle.board().cells()));
    }
}

#[test]
fn a_lock_keeps_the_rule_apart_from_its_stencil() {
    let wiring = json!([{ "button": [0, 0], "lights": [[0, 0, -1]] }]);
    for (puzzle, version) in [
        (json!({ "board": "11/110/00", "rule": "hex" }), "4."),
        (json!({ "board": "10/000/00", "rule": "hex", "states": 3, "wiring": wiring }), "4."),
        (json!({ "board": "11_/110/_00", "rule": "110/111/011" }), "1."),
    ] {
        let lock = Lock::new(serde_json::from_value(puzzle.clone()).unwrap());
        let code = lock.clone().seal([7; 12]).run_while(|| true).unwrap().unwrap();
        assert!(code.starts_with(version));
        assert_eq!(Lock::from_code(&code).unwrap(), lock);
        assert_eq!(lock.puzzle.is_hexagon(), puzzle["rule"] == "hex");
    }
}
