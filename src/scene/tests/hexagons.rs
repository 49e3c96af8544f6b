use super::*;

const HEXAGON: &str = r#"{"board":"101/0110/10011/0101/110","rule":"hex"}"#;

#[test]
fn a_press_reaches_just_the_cells_that_are_drawn_touching_it() {
    for text in [HEXAGON, r#"{"board":"1010/0110/1001","rule":"hex"}"#] {
        let puzzle = board(text).puzzle;
        let layout = Layout::new(&puzzle, &Look::default());
        let drawn = || layout.squares.iter().enumerate().filter_map(|(index, square)| Some((index, (*square)?)));
        for (index, from) in drawn() {
            let touching = drawn().filter(|(_, to)| (to.x - from.x).hypot(to.y - from.y) < 1.001);
            let touching: Vec<_> = touching.map(|(index, _)| puzzle.board().cell(index)).collect();
            assert_eq!(touching, puzzle.reach(puzzle.board().cell(index)));
            // Anywhere on a light's rim is that light.
            for (right, down) in [(0.41, 0.0), (-0.41, 0.0), (0.0, 0.41), (0.2, -0.35), (-0.29, 0.29)] {
                let hit = layout.cell_at((from.x + right) / layout.width, (from.y + down) / layout.height);
                assert_eq!(hit, Some(index));
            }
        }
        let edges = drawn().flat_map(|(_, at)| [at.x, at.y, layout.width - at.x, layout.height - at.y]);
        for side in 0..4 {
            let nearest = edges.clone().skip(side).step_by(4).fold(f32::MAX, f32::min);
            assert!((nearest - 0.6).abs() < 1e-4, "{text} has a margin of {nearest}");
        }
    }
}

#[test]
fn only_a_lever_brings_back_what_lies_beyond_a_hexagon() {
    let drawn = |button: &str| {
        let wiring = format!(r#""wiring":[{{"button":{button},"lights":[[1,1,-1]]}}]"#);
        let puzzle = board(&format!(r#"{{"board":"10/010/11","rule":"hex",{wiring}}}"#)).puzzle;
        let layout = Layout::new(&puzzle, &Look::default());
        assert!(layout.row_height < 1.0);
        layout.squares.iter().flatten().count()
    };
    assert_eq!([drawn("[0,0]"), drawn("[0,2]")], [7, 9]);
}

#[test]
fn the_same_stencil_without_the_name_is_drawn_square() {
    let layout = Layout::new(&board(r#"{"board":"10_/010/_11","rule":"110/111/011"}"#).puzzle, &Look::default());
    assert_eq!(layout.squares, Layout::new(&board("100/010/011").puzzle, &Look::default()).squares);
}
