use super::scene::{Dice, Drawn, Scene, Style};
use crate::picture::doubt::Doubt;
use crate::picture::{Frame, read};

/// A scene's cells are so wide, at five a side.
const CELL: f32 = 48.0;
/// The ground's colour, as a scene is lit.
const GROUND: [f32; 3] = [13.0; 3];

fn scene(board: &str, style: Style) -> Scene {
    let cells = board.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    Scene { margin: 1.5, ..Scene::new(cells, board.find('/').unwrap(), style, false) }
}

fn draw(board: &str, style: Style) -> Drawn {
    scene(board, style).draw(&mut Dice(1))
}

const BOARD: &str = "01001/10111/11010/10110/00010";

/// Reads the cells between some lines of a board that is five a side.
fn doubt(drawn: &Drawn, lines: [i8; 4], states: u8) -> Option<Doubt> {
    let pixels = drawn.pixels();
    let corners = Frame::new(&pixels, drawn.corners).unwrap().part(lines.map(|line| f32::from(line) / 5.0));
    let [cols, rows] = [0, 1].map(|axis| Some((lines[axis + 2] - lines[axis]) as usize));
    read(&Frame::new(&pixels, corners).unwrap(), rows, cols, states).unwrap().doubt
}

const WHOLE: [i8; 4] = [0, 0, 5, 5];

#[test]
fn a_line_too_few_or_too_many_is_in_doubt() {
    for style in [Style::Tiles, Style::Ruled, Style::Discs] {
        let drawn = draw(BOARD, style);
        assert_eq!(doubt(&drawn, WHOLE, 2), None, "{style:?}");
        for lines in [[1, 0, 5, 5], [0, 1, 5, 5], [0, 0, 4, 5], [0, 0, 5, 4], [1, 1, 5, 5]] {
            assert_eq!(doubt(&drawn, lines, 2), Some(Doubt::Beyond), "{style:?} {lines:?}");
        }
        for lines in [[-1, 0, 5, 5], [0, 0, 6, 6], [0, 1, 5, 6]] {
            assert!(doubt(&drawn, lines, 2).is_some(), "{style:?} {lines:?}");
        }
        assert_eq!(doubt(&drawn, [0, 0, 5, 2], 2), Some(Doubt::Size));
    }
}

#[test]
fn a_board_that_the_picture_cuts_short_is_in_doubt() {
    // At a line, in the gap beyond one, and both ways.
    for (right, bottom, cols) in [(6.0, 4.0, 5), (6.0, 4.12, 5), (4.12, 4.12, 4)] {
        let mut drawn = Scene { fill: 0.7, ..scene(BOARD, Style::Tiles) }.draw(&mut Dice(1));
        let [left, top] = drawn.corners[0];
        drawn.crop((left + right * CELL) as usize, (top + bottom * CELL) as usize);
        let (guess, _, doubt) = drawn.read_at_once();
        assert_eq!((guess.rows, guess.cols, doubt), (4, cols, Some(Doubt::Beyond)), "{right} {bottom}");
    }
}

#[test]
fn colours_that_contradict_the_states_are_in_doubt() {
    let three = "01201/10121/21010/10110/00012";
    let (plain, hovered) = ("00000/00000/00000/00000/00000", "01001/10111/11210/10110/00010");
    for (board, states) in [(BOARD, 3), (three, 2), (three, 4), (plain, 2), (hovered, 2), (hovered, 3)] {
        assert_eq!(doubt(&draw(board, Style::Tiles), WHOLE, states), Some(Doubt::Colours), "{board} {states}");
    }
}

#[test]
fn is_sure_only_where_the_brighter_colour_is_plainly_lit() {
    for (name, darker, brighter, is_sure, is_dark_lit) in [
        ("grey, yellow", [128, 128, 128], [255, 255, 0], true, false),
        ("grey, white", [160, 160, 160], [255, 255, 255], true, false),
        ("slate, cyan", [38, 50, 56], [0, 190, 210], true, false),
        ("red, white", [250, 40, 40], [240, 240, 240], false, true),
        ("blue, grey", [0, 0, 255], [160, 160, 160], false, true),
        ("navy, grey", [0, 0, 128], [200, 200, 200], false, true),
        ("magenta, cyan", [255, 40, 200], [70, 250, 240], false, true),
        ("red, green", [220, 0, 0], [0, 255, 0], false, false),
        ("pale blue, pale yellow", [205, 228, 235], [255, 255, 215], false, false),
    ] {
        let mut scene = scene(BOARD, Style::Tiles);
        [scene.palette[0], scene.palette[1]] = [darker, brighter].map(|colour: [u8; 3]| colour.map(f32::from));
        let (guess, board, doubt) = scene.draw(&mut Dice(1)).read_at_once();
        let expected = (!is_sure).then_some(Doubt::WhichIsLit);
        assert_eq!((board, doubt, guess.is_dark_lit), (scene.board, expected, is_dark_lit), "{name}");
    }
}

#[test]
fn holes_are_in_doubt() {
    for holes in [&[[2.0, 2.0]][..], &[[0.0, 0.0], [4.0, 0.0], [0.0, 4.0], [4.0, 4.0]], &[[1.0, 1.0], [3.0, 3.0]]] {
        for style in [Style::Tiles, Style::Discs] {
            let mut drawn = draw(BOARD, style);
            for &[col, row] in holes {
                drawn.fill(CELL, [col, row, col + 1.0, row + 1.0], GROUND);
            }
            assert!(drawn.read_at_once().2.is_some(), "{style:?} {holes:?}");
        }
    }
}

#[test]
fn dials_are_in_doubt_even_where_some_are_lit() {
    let pointers = [[0.46, 0.15, 0.54, 0.5], [0.5, 0.46, 0.85, 0.54], [0.46, 0.5, 0.54, 0.85], [0.15, 0.46, 0.5, 0.54]];
    for (board, expected) in [("11111/11111/11111/11111/11111", Doubt::Colours), (BOARD, Doubt::Uneven)] {
        let mut drawn = draw(board, Style::Discs);
        for (index, turns) in Dice(2).board(25, 4).into_iter().enumerate() {
            let cell = [(index % 5) as f32, (index / 5) as f32];
            drawn.fill(CELL, [0, 1, 2, 3].map(|side| cell[side % 2] + pointers[usize::from(turns)][side]), [0.0; 3]);
        }
        assert_eq!(drawn.read_at_once().2, Some(expected));
    }
}

#[test]
fn a_hexagonal_board_is_in_doubt() {
    let (mut drawn, board) = (draw(BOARD, Style::Discs), Dice(3).board(25, 2));
    drawn.paint(|[x, y], _| {
        let is_at = |index: &usize| {
            let (col, row) = ((index % 5) as f32, (index / 5) as f32);
            (x - 50.0 - CELL * (col + row / 2.0)).hypot(y - 90.0 - 0.87 * CELL * row) < 20.0
        };
        (0..25).find(is_at).map_or(GROUND, |index| [80.0 + 170.0 * f32::from(board[index]); 3])
    });
    let (_, reading, doubt) = drawn.read_at_once();
    assert_eq!((reading, doubt), (board, Some(Doubt::Shape)));
}

#[test]
fn a_hexagon_is_in_doubt_whatever_its_size_and_whichever_way_up() {
    for (side, radius, is_turned) in
        [(2i32, 0.45, false), (3, 0.3, true), (3, 0.5, false), (4, 0.45, true), (4, 0.3, false)]
    {
        let (mut drawn, board, pitch) =
            (draw(BOARD, Style::Discs), Dice(3).board(49, 2), 4.5 * CELL / (2 * side - 1) as f32);
        drawn.paint(|[x, y], _| {
            let [x, y] = if is_turned { [y, x] } else { [x, y] }.map(|at| (at - 3.0 * CELL) / pitch);
            let is_at = |index: &i32| {
                let (col, row) = (index % 7 - 3, index / 7 - 3);
                let is_within = col.abs().max(row.abs()).max((col - row).abs()) < side;
                is_within && (x - col as f32 + row as f32 / 2.0).hypot(y - 0.87 * row as f32) < radius
            };
            (0..49).find(is_at).map_or(GROUND, |index| [80.0 + 170.0 * f32::from(board[index as usize]); 3])
        });
        assert!(drawn.read_at_once().2.is_some(), "side {side}, radius {radius}");
    }
}

#[test]
fn a_table_and_a_bar_chart_are_in_doubt() {
    assert_eq!(draw("11111/00000/00000/00000/00000", Style::Ruled).read_at_once().2, Some(Doubt::Stripes));
    let mut chart = draw("00000/00000/00000/00000/00000", Style::Ruled);
    for (col, height) in [(0.0, 1.0), (1.0, 5.0), (2.0, 2.0), (3.0, 4.0), (4.0, 3.0)] {
        chart.fill(CELL, [col + 0.1, 5.0 - height, col + 0.9, 5.0], [250.0, 200.0, 60.0]);
    }
    assert_eq!(doubt(&chart, WHOLE, 2), Some(Doubt::Outline));
    assert!(chart.read_at_once().2.is_some());
}

#[test]
fn a_board_without_gaps_is_in_doubt() {
    assert_eq!(doubt(&draw(BOARD, Style::Gapless), WHOLE, 2), Some(Doubt::Outline));
}
