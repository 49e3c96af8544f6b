use super::*;
use crate::{ReadOptions, read};

fn puzzle(text: &str) -> Puzzle {
    read(text, &ReadOptions::default()).unwrap().only().unwrap()
}

/// The cells that hold a shape in this ink.
fn cells_with(view: &View, ink: Ink) -> Vec<Cell> {
    let mut cells: Vec<Cell> = view.shapes().iter().filter(|shape| shape.ink == ink).map(cell_of).collect();
    cells.dedup();
    cells
}

fn cell_of(shape: &Shape) -> Cell {
    [(shape.y - MARGIN) as u16, (shape.x - MARGIN) as u16]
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
    for theme in [Theme::Lockbox, Theme::Neon, Theme::Contrast] {
        let figures = kinds.map(|kind| {
            let shapes = View::still(&puzzle(kind), theme, 60.0).shapes();
            shapes.iter().filter(|shape| cell_of(shape) == [0, 0]).map(|shape| shape.figure).collect::<Vec<_>>()
        });
        for (index, own) in figures.iter().enumerate() {
            assert!(!figures[..index].contains(own), "{} in {theme:?}", kinds[index]);
        }
    }
}

#[test]
fn a_preview_outlines_the_lights_that_a_press_would_change() {
    let puzzle = puzzle("000/_00/000");
    let view = View { preview: Some([0, 0]), ..View::still(&puzzle, Theme::Lockbox, 60.0) };
    assert_eq!(cells_with(&view, Ink::Preview), [[0, 0], [0, 1]]);
}

#[test]
fn marks_and_flags_fall_on_their_cells_at_any_size() {
    let (puzzle, nearest) = (puzzle("10/00"), puzzle("10/01"));
    for size in [3.0, 60.0] {
        let view =
            View { marks: &[0, 1, 1, 0], nearest: Some(nearest.board()), ..View::still(&puzzle, Theme::Neon, size) };
        assert_eq!(cells_with(&view, Ink::Mark), [[0, 1], [1, 0]]);
        assert_eq!(cells_with(&view, Ink::Warning), [[1, 1]]);
        assert_eq!(cells_with(&view, Ink::On), [[0, 0]]);
    }
}

#[test]
fn the_wave_of_a_win_passes_and_leaves_nothing() {
    let puzzle = puzzle("000/000");
    let flashing = |wave| cells_with(&View { wave, ..View::still(&puzzle, Theme::Lockbox, 60.0) }, Ink::Success).len();
    assert_eq!([flashing(0.0), flashing(0.999), flashing(1.0)], [0; 3]);
    assert!(flashing(0.4) > 0);
}

#[test]
fn a_point_falls_in_the_cell_that_is_drawn_there() {
    let puzzle = puzzle("10110/01001");
    for shape in View::still(&puzzle, Theme::Lockbox, 60.0).shapes() {
        let found = cell_at(puzzle.board(), shape.x / (5.0 + 2.0 * MARGIN), shape.y / (2.0 + 2.0 * MARGIN));
        assert_eq!(found, Some(cell_of(&shape)));
    }
    for (x, y) in [(0.001, 0.5), (0.5, 0.999), (-1.0, 0.5), (f32::NAN, 0.5)] {
        assert_eq!(cell_at(puzzle.board(), x, y), None);
    }
}
