use serde_json::json;

use super::*;

/// Three rows of four gears, just after a press of the second in the top row.
fn pressed_train(states: u8) -> Board {
    let cells = || (0..3i8).flat_map(|row| (0..4i8).map(move |col| (row, col)));
    let wire = |(row, col): (i8, i8)| {
        let near = cells().filter(|(y, x)| (y - row).abs() + (x - col).abs() <= 1);
        let lights: Vec<_> = near.map(|(y, x)| [y, x, if (y, x) == (row, col) { 1 } else { -1 }]).collect();
        json!({ "button": [row, col], "lights": lights })
    };
    let wiring: Vec<_> = cells().map(wire).collect();
    let mut board = board(&json!({ "board": "1001/0110/1100", "states": states, "wiring": wiring }).to_string());
    board.puzzle.press(1, 1);
    board
}

/// Each wheel's teeth, turn and tip.
fn wheels(board: &Board, theme: Theme, age: f32) -> Vec<(f32, f32, f32)> {
    let wheel = |shape: Shape| match shape.figure {
        Figure::Gear { teeth, turn, tip, .. } if shape.paint == Paint::Fill => Some((teeth.into(), turn, tip)),
        _ => None,
    };
    shapes(board, theme, 60.0, Moment { age, ..Moment::STILL }).into_iter().filter_map(wheel).collect()
}

#[test]
fn a_tooth_always_faces_a_gap_or_is_clear_of_its_neighbour() {
    for (states, age) in (2..=10).flat_map(|states| [0.0, 0.1, 0.23, 0.4, f32::INFINITY].map(|age| (states, age))) {
        let all = wheels(&pressed_train(states), Theme::Neon, age);
        let across = (0..12).filter(|at| at % 4 < 3).map(|at| (at, at + 1, 0.25));
        for (from, to, bearing) in across.chain((0..8).map(|at| (at, at + 4, 0.5))) {
            let ((teeth, own, tip), (_, other, other_tip)) = (all[from], all[to]);
            let offset = (teeth * (bearing - own) + teeth * (bearing + 0.5 - other)).rem_euclid(1.0);
            let is_meshed = (offset - 0.5).abs() < 1e-3 && tip + other_tip > 1.1;
            let must_mesh = age == 0.0 || age.is_infinite() || from == 1 || to == 1;
            assert!(is_meshed || (!must_mesh && tip + other_tip < 1.001), "{states} states, {from}, {to} at {age}");
        }
    }
}

#[test]
fn the_pressed_gear_turns_clockwise_and_its_neighbour_against_it() {
    let [early, late] = [0.1, 0.4].map(|age| wheels(&pressed_train(4), Theme::Lockbox, age));
    assert!(late[1].1 > early[1].1 && late[0].1 < early[0].1 && late[3].1 == early[3].1);
    let motion =
        |age| view(&pressed_train(4), &Look::default(), 60.0, Moment { age, ..Moment::STILL }, |it| it.motion());
    assert_eq!([motion(0.4), motion(0.6)], [Motion::Changing, Motion::Still]);
}

#[test]
fn only_dials_that_are_wired_as_gears_have_teeth() {
    let count = |lights: &str, theme| {
        let wiring = format!(r#"[{{"button":[0,1],"lights":{lights}}}]"#);
        wheels(&board(&format!(r#"{{"board":"123","states":4,"wiring":{wiring}}}"#)), theme, 9.0).len()
    };
    for (lights, expected) in [
        ("[[0,0,-1],[0,1],[0,2,-1]]", 3),
        ("[[0,2,3],[0,1],[0,0,3]]", 3),
        ("[[0,0],[0,1,-1],[0,2]]", 3),
        ("[[0,0],[0,1],[0,2]]", 0),
        ("[[0,0,-1],[0,1],[0,2,-2]]", 0),
        ("[[0,0,-1],[0,1]]", 0),
        ("[[0,0,-1],[0,2,-1]]", 0),
    ] {
        assert_eq!(count(lights, Theme::Contrast), expected, "{lights}");
    }
    assert_eq!(count("[[0,0,-1],[0,1],[0,2,-1]]", Theme::Candles), 0);
}
