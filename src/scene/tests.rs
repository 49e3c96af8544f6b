mod gears;
mod hexagons;

use super::board::{Board, Facts};
use super::layout::Layout;
use super::look::{Look, Theme};
use super::shape::{Figure, Ink, Paint, Shape};
use super::view::{Moment, Motion, View};
use crate::lock::Placement;
use crate::{Cell, ReadOptions, read};

fn board(text: &str) -> Board {
    Board::still(read(text, &ReadOptions::default()).unwrap().only().unwrap())
}

fn shapes(board: &Board, theme: Theme, pixels_per_cell: f32, moment: Moment) -> Vec<Shape> {
    view(board, &Look { theme, ..Look::default() }, pixels_per_cell, moment, |view| view.shapes())
}

fn view<T>(board: &Board, look: &Look, pixels_per_cell: f32, moment: Moment, ask: fn(View) -> T) -> T {
    ask(View { board, look, layout: &Layout::new(&board.puzzle, look), pixels_per_cell, moment })
}

/// Four lights on a backdrop twice as wide as it is high, out of their reading order. The last two overlap.
fn placed() -> Look {
    let places = [([0, 0], 0.8, 0.2), ([0, 1], 0.2, 0.25), ([1, 0], 0.3, 0.8), ([1, 1], 0.35, 0.8)];
    Look {
        backdrop: Some(2.0),
        places: places.map(|(cell, x, y)| Placement { cell, x, y, size: 0.1 }).into(),
        ..Look::default()
    }
}

/// The cells that hold a shape in this ink.
fn cells_with(shapes: &[Shape], ink: Ink) -> Vec<Cell> {
    let mut cells: Vec<Cell> = shapes.iter().filter(|shape| shape.ink == ink).map(cell_of).collect();
    cells.dedup();
    cells
}

/// Each number that is drawn, with its size.
fn numbers(shapes: Vec<Shape>) -> Vec<(i8, f32)> {
    let number = |shape: Shape| match shape.figure {
        Figure::Number { value, size, .. } => Some((value, size)),
        _ => None,
    };
    shapes.into_iter().filter_map(number).collect()
}

fn values(shapes: Vec<Shape>) -> Vec<i8> {
    numbers(shapes).into_iter().map(|number| number.0).collect()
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
    for theme in ["lockbox", "neon", "contrast", "bare", "candles", "windows"].map(Theme::named) {
        let figures = kinds.map(|kind| {
            shapes(&board(kind), theme, 60.0, Moment::STILL).iter().map(|shape| shape.figure).collect::<Vec<_>>()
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
    let flashing = |wave: f32| {
        cells_with(
            &shapes(&board("000/000"), Theme::Lockbox, 60.0, Moment { age: 0.9 * wave, is_win: true, ..Moment::STILL }),
            Ink::Success,
        )
        .len()
    };
    assert_eq!([flashing(0.0), flashing(0.999), flashing(1.0)], [0; 3]);
    assert!(flashing(0.4) > 0);
}

#[test]
fn a_point_falls_in_the_cell_that_is_drawn_there() {
    let board = board("10110/01001");
    let layout = Layout::new(&board.puzzle, &Look::default());
    for shape in shapes(&board, Theme::Lockbox, 60.0, Moment::STILL) {
        assert_eq!(layout.cell_at(shape.x / 5.2, shape.y / 2.2), board.before.index(cell_of(&shape)));
    }
    let [left, top, width, height] = layout.bounds(8).unwrap();
    assert_eq!(layout.cell_at(left + width * 0.99, top + height * 0.01), Some(8));
    for (x, y) in [(0.001, 0.5), (0.5, 0.999), (-1.0, 0.5), (f32::NAN, 0.5)] {
        assert_eq!(layout.cell_at(x, y), None);
    }
}

#[test]
fn the_facts_of_a_cell_tell_a_picture_goal() {
    let board = board(r#"{"board":"1_","goal":["2_"],"states":3}"#);
    assert_eq!(
        board.facts(0),
        Facts { state: Some(1), goal: Some(2), is_any: false, step: None, is_button: true, mark: 0, is_flagged: false }
    );
    assert_eq!((board.facts(1).state, board.facts(1).goal), (None, None));
}

#[test]
fn a_goal_at_half_the_size_has_numbers_as_large_as_the_boards() {
    let board = board(r#"{"board":"0000","goal":"4719","states":10}"#);
    let goal = view(&board, &Look::default(), 12.0, Moment::STILL, |view| view.goal_shapes());
    let (goal, own) = (numbers(goal), numbers(shapes(&board, Theme::Lockbox, 24.0, Moment::STILL)));
    assert_eq!(goal.iter().map(|number| number.0).collect::<Vec<_>>(), [4, 7, 1, 9]);
    assert!(goal[0].1 / 2.0 >= own[0].1);
}

#[test]
fn dials_and_their_goal_may_count_from_1() {
    let board = board(r#"{"board":"09","goal":"30","states":10,"countFrom":1}"#);
    for theme in [Theme::Lockbox, Theme::Candles] {
        assert_eq!(values(shapes(&board, theme, 60.0, Moment::STILL)), [1, 10]);
    }
    assert_eq!(values(view(&board, &Look::default(), 30.0, Moment::STILL, |view| view.goal_shapes())), [4, 1]);
}

#[test]
fn a_light_that_does_not_matter_is_a_question_mark_in_the_goal_and_in_its_editor() {
    let played = board(r#"{"board":"11","goal":"?2","states":3}"#);
    let edited = Board::of_goal(played.puzzle.clone());
    let goal = view(&played, &Look::default(), 30.0, Moment::STILL, |view| view.goal_shapes());
    for shapes in [goal, shapes(&edited, Theme::Lockbox, 60.0, Moment::STILL)] {
        let marks = shapes.iter().filter(|shape| matches!(shape.figure, Figure::Text { symbol: '?', .. }));
        assert_eq!(marks.map(cell_of).collect::<Vec<_>>(), [[0, 0]]);
        assert_eq!(values(shapes), [2]);
    }
    assert_eq!(
        [0, 1].map(|index| (played.facts(index).is_any, played.facts(index).goal)),
        [(true, None), (false, Some(2))]
    );
    assert!(edited.facts(0).is_any && !edited.has_picture_goal());
}

#[test]
fn the_wires_of_the_selected_switch_show_any_step_but_1() {
    let mut board = board(r#"{"board":"0000","wiring":[{"button":[0,0],"lights":[[0,0],[0,1,-1],[0,3,2]]}]}"#);
    board.select([0, 0]);
    let view = shapes(&board, Theme::Lockbox, 60.0, Moment { preview: Some([0, 0]), is_editor: true, ..Moment::STILL });
    assert_eq!(cells_with(&view, Ink::Success), [[0, 0], [0, 1], [0, 3]]);
    assert_eq!(values(view), [-1, 2]);
    assert_eq!([0, 1, 2, 3].map(|index| board.facts(index).step), [Some(1), Some(-1), None, Some(2)]);
}

#[test]
fn small_unlit_cells_stay_visible_where_they_have_the_plates_colour() {
    assert_eq!(cells_with(&shapes(&board("01"), Theme::Contrast, 14.0, Moment::STILL), Ink::Rim), [[0, 0]]);
}

#[test]
fn lights_marks_previews_and_goals_follow_the_places() {
    let board = Board { marks: vec![0, 0, 1, 0], ..board(r#"{"board":"10/00","goal":"01/00"}"#) };
    let places_of = |shapes: &[Shape], ink| {
        let shapes = shapes.iter().filter(|shape| shape.ink == ink && (shape.scale - 0.9).abs() < 1e-3);
        let mut places: Vec<_> =
            shapes.map(|shape| [shape.x / 9.0, shape.y / 4.5].map(|at| (at * 100.0).round() as u8)).collect();
        places.dedup();
        places
    };
    let shapes = view(&board, &placed(), 3.0, Moment { preview: Some([0, 0]), ..Moment::STILL }, |view| view.shapes());
    assert_eq!(shapes[0].figure, Figure::Picture { state: None, half_width: 4.5, half_height: 2.25 });
    assert_eq!((places_of(&shapes, Ink::On), places_of(&shapes, Ink::Mark)[0]), (vec![[80, 20]], [30, 80]));
    assert_eq!(places_of(&shapes, Ink::Preview), [[80, 20], [20, 25], [30, 80]]);
    assert_eq!(
        places_of(&view(&board, &placed(), 30.0, Moment::STILL, |view| view.goal_shapes()), Ink::On),
        [[20, 25]]
    );
}

#[test]
fn points_and_arrows_find_placed_lights() {
    let layout = Layout::new(&board("10/00").puzzle, &placed());
    let hits = [(0.84, 0.28), (0.5, 0.5), (0.32, 0.8), (0.33, 0.8)].map(|(x, y)| layout.cell_at(x, y));
    assert_eq!(hits, [Some(0), None, Some(2), Some(3)]);
    let arrows = |from| [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]].map(|way| layout.neighbour(from, way));
    assert_eq!(arrows(0), [None, Some(3), Some(1), None]);
    assert_eq!(arrows(2), [Some(1), None, Some(1), Some(3)]);
}

#[test]
fn a_grid_lies_within_any_backdrop_or_house() {
    for text in ["1", "1111111111111", "1/1/1/1/1/1/1", "111/111"] {
        for (theme, backdrop) in [(Theme::Windows, None), (Theme::Neon, Some(0.2)), (Theme::Windows, Some(5.0))] {
            let layout = Layout::new(&board(text).puzzle, &Look { theme, backdrop, ..Look::default() });
            assert!(backdrop.is_none_or(|ratio| (layout.width / layout.height - ratio).abs() < 1e-4));
            for [left, top, width, height] in (0..layout.squares.len()).map(|index| layout.bounds(index).unwrap()) {
                assert!(left > 0.0 && top > 0.0 && left + width < 1.0 && top + height < 1.0, "{text} on {backdrop:?}");
            }
        }
    }
}

#[test]
fn a_state_with_no_picture_is_drawn() {
    let look = Look { pictured: std::array::from_fn(|state| state == 1), ..Look::default() };
    let shapes = view(&board("10"), &look, 60.0, Moment::STILL, |view| view.shapes());
    assert!(matches!(shapes[0].figure, Figure::Picture { state: Some(1), .. }));
    assert!(shapes.len() > 2 && shapes[1..].iter().all(|shape| cell_of(shape) == [0, 1]));
}

#[test]
fn flames_flicker_and_smoke_clears() {
    let look = Look { theme: Theme::Candles, ..Look::default() };
    let (burning, snuffed) = (board("1"), Board { before: board("1").before, ..board("0") });
    let at = |time, age| Moment { time, age, ..Moment::STILL };
    let motion = |board, moment| view(board, &look, 60.0, moment, |view| view.motion());
    assert_ne!(
        shapes(&burning, Theme::Candles, 60.0, at(1.0, 9.0)),
        shapes(&burning, Theme::Candles, 60.0, at(1.1, 9.0))
    );
    assert_eq!([motion(&burning, at(1.0, 9.0)), motion(&burning, Moment::STILL)], [Motion::Flickering, Motion::Still]);
    assert_eq!([motion(&snuffed, at(1.0, 1.0)), motion(&snuffed, at(1.0, 2.0))], [Motion::Changing, Motion::Still]);
    let smoke = |age| cells_with(&shapes(&snuffed, Theme::Candles, 60.0, at(1.0, age)), Ink::Preview).len();
    assert_eq!([smoke(1.0), smoke(2.0)], [1, 0]);
}
