use super::board::{Board, Facts};
use super::layout::Layout;
use super::look::Theme;
use super::shape::{Figure, Ink, Shape};
use super::view::{Moment, View};
use crate::{Cell, ReadOptions, read};

fn board(text: &str) -> Board {
    Board::still(read(text, &ReadOptions::default()).unwrap().only().unwrap())
}

fn shapes(board: &Board, theme: Theme, pixels_per_cell: f32, moment: Moment) -> Vec<Shape> {
    View { board, layout: &Layout::grid(&board.puzzle), theme, pixels_per_cell, moment }.shapes()
}

/// The cells that hold a shape in this ink.
fn cells_with(shapes: &[Shape], ink: Ink) -> Vec<Cell> {
    let mut cells: Vec<Cell> = shapes.iter().filter(|shape| shape.ink == ink).map(cell_of).collect();
    cells.dedup();
    cells
}

fn cell_of(shape: &Shape) -> Cell {
    [(shape.y - 0.1) as u16, (shape.x - 0.1) as u16]
}

#[test]
fn every_state_and_kind_of_cell_differs_in_shape_and_not_only_in_colour() {
    let kinds = [
        r#"{"board":"0"}"#,
        r#"{"board":"1"}"#,
        r#"{"board":"0","fixed":[[0,0]]}"#,
        r#"{"board":"1","fixed":[[0,0]]}"#,
        r#"{"board":"0","wiring":[]}"#,
        r#"{"board":"_0","wiring":[{"button":[0,0],"lights":[]}]}"#,
        r#"{"board":"0","states":3}"#,
        r#"{"board":"1","states":3}"#,
        r#"{"board":"2","states":3}"#,
    ];
    for theme in ["lockbox", "neon", "contrast"].map(Theme::named) {
        let figures = kinds.map(|kind| {
            let shapes = shapes(&board(kind), theme, 60.0, Moment::STILL);
            shapes.iter().filter(|shape| cell_of(shape) == [0, 0]).map(|shape| shape.figure).collect::<Vec<_>>()
        });
        for (index, own) in figures.iter().enumerate() {
            assert!(!figures[..index].contains(own), "{} in {theme:?}", kinds[index]);
        }
    }
}

#[test]
fn a_preview_outlines_the_lights_that_a_press_would_change() {
    let view = shapes(&board("000/_00/000"), Theme::Lockbox, 60.0, Moment { preview: Some([0, 0]), ..Moment::STILL });
    assert_eq!(cells_with(&view, Ink::Preview), [[0, 0], [0, 1]]);
}

#[test]
fn marks_and_flags_fall_on_their_cells_at_any_size() {
    let board = Board { marks: vec![0, 1, 1, 0], nearest: Some(board("10/01").before), ..board("10/00") };
    for size in [3.0, 60.0] {
        let view = shapes(&board, Theme::Neon, size, Moment::STILL);
        assert_eq!(cells_with(&view, Ink::Mark), [[0, 1], [1, 0]]);
        assert_eq!(cells_with(&view, Ink::Warning), [[1, 1]]);
        assert_eq!(cells_with(&view, Ink::On), [[0, 0]]);
    }
}

#[test]
fn the_wave_of_a_win_passes_and_leaves_nothing() {
    let flashing = |wave| {
        cells_with(&shapes(&board("000/000"), Theme::Lockbox, 60.0, Moment { wave, ..Moment::STILL }), Ink::Success)
            .len()
    };
    assert_eq!([flashing(0.0), flashing(0.999), flashing(1.0)], [0; 3]);
    assert!(flashing(0.4) > 0);
}

#[test]
fn a_point_falls_in_the_cell_that_is_drawn_there() {
    let board = board("10110/01001");
    let layout = Layout::grid(&board.puzzle);
    for shape in shapes(&board, Theme::Lockbox, 60.0, Moment::STILL) {
        assert_eq!(layout.cell_at(&board.before, shape.x / 5.2, shape.y / 2.2), Some(cell_of(&shape)));
    }
    let [left, top, width, height] = layout.bounds(8);
    assert_eq!(layout.cell_at(&board.before, left + width * 0.99, top + height * 0.01), Some([1, 3]));
    for (x, y) in [(0.001, 0.5), (0.5, 0.999), (-1.0, 0.5), (f32::NAN, 0.5)] {
        assert_eq!(layout.cell_at(&board.before, x, y), None);
    }
}

#[test]
fn the_facts_of_a_cell_tell_a_picture_goal() {
    let board = board(r#"{"board":"1_","goal":["2_"],"states":3}"#);
    assert_eq!(board.facts(0), Facts { state: Some(1), goal: Some(2), is_button: true, mark: 0, is_flagged: false });
    assert_eq!((board.facts(1).state, board.facts(1).goal), (None, None));
}

#[test]
fn a_goal_at_half_the_size_has_numbers_as_large_as_the_boards() {
    let board = board(r#"{"board":"0000","goal":"4719","states":10}"#);
    let view = View {
        board: &board,
        layout: &Layout::grid(&board.puzzle),
        theme: Theme::Lockbox,
        pixels_per_cell: 12.0,
        moment: Moment::STILL,
    };
    let numbers = |shapes: Vec<Shape>| -> Vec<(char, f32)> {
        let number =
            |shape: Shape| if let Figure::Text { symbol, size } = shape.figure { Some((symbol, size)) } else { None };
        shapes.into_iter().filter_map(number).collect()
    };
    let (goal, own) = (numbers(view.goal_shapes()), numbers(shapes(&board, Theme::Lockbox, 24.0, Moment::STILL)));
    assert_eq!(goal.iter().map(|number| number.0).collect::<String>(), "4719");
    assert!(goal[0].1 / 2.0 >= own[0].1);
}

#[test]
fn small_unlit_cells_stay_visible_where_they_have_the_plates_colour() {
    assert_eq!(cells_with(&shapes(&board("01"), Theme::Contrast, 14.0, Moment::STILL), Ink::Rim), [[0, 0]]);
}
