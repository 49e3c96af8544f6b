mod support;

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, standard output and standard error.
fn run(args: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lights-out"));
    let command =
        command.args(args.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its flags ends without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn it_prints_one_line_a_board_and_nothing_else() {
    for (args, input, status, output) in [
        ("", "3 3\n100\n010\n001\n", 0, "3\n"),
        ("", "3 3\n110\n101\n011\n", 0, "2\n"),
        ("", "1 2\n10\n1 1\n1\n", 1, "unsolvable\n1\n"),
        ("--presses", "100/010/001", 0, "3\n100\n010\n001\n"),
        ("--all", "1 2\n10\n1 1\n1\n", 1, "unsolvable (0 solutions, 0 shortest)\n1 (1 solution, 1 shortest)\n"),
        ("--all --presses", "11", 0, "1 (2 solutions, 2 shortest)\n10\n\n01\n"),
        ("--on O", "O##\n#O#\n##O", 0, "3\n"),
        ("--states 3 --rule lines --wrap --goal on", "11", 0, "1\n"),
        ("--states 3", "{\"board\":\"1\"}\n{\"board\":\"1\",\"states\":5}", 0, "2\n4\n"),
        ("--json", "1", 0, "{\"status\":\"proven\",\"count\":1,\"lowerBound\":1,\"presses\":[\"1\"]}\n"),
        ("--json", "{\"board\":\"1\",\"fixed\":[[0,0]]}", 1, "{\"status\":\"unsolvable\",\"nearest\":[\"0\"]}\n"),
    ] {
        assert_eq!(run(args, input), (status, output.into(), String::new()), "{args} on {input:?}");
    }
}

#[test]
fn all_adds_the_counts_that_there_is_time_for() {
    let counted = r#""solutions":"2","shortestCount":2,"shortest":[["10"],["01"]]}"#;
    assert!(run("--all --json", "11").1.trim_end().ends_with(counted));
    let twins = |count| format!(r#"{{"board": ["{}"], "rule": "lines", "states": 10}}"#, "9".repeat(count));
    assert_eq!(run("--all --time-limit 600", &twins(9)), (0, "1 (100000000 solutions)\n".into(), String::new()));
    assert_eq!(run("--all --time-limit 0", &twins(8)), (3, "1 (10000000 solutions)\n".into(), String::new()));
}

#[test]
fn a_title_is_noted_on_standard_error() {
    assert_eq!(
        run("", "Level two\n1\n"),
        (0, "1\n".into(), "lights-out: note: line 1 was skipped as a title\n".into())
    );
}

#[test]
fn bad_input_prints_no_answers_and_exits_2() {
    for (args, input, cause) in [
        ("", "1 2\n10\n1 2\n1\n", "line 4"),
        ("", "bw", "--on SYMBOL"),
        ("--states 4", "2413", "--lowest"),
        ("no-such-file.txt", "", "cannot read no-such-file.txt"),
        ("--time-limit -1", "1", "0 or more"),
        ("--time-limit nan", "1", "0 or more"),
        ("--states 11", "1", "2..=10"),
        ("--threads 0", "1", "--threads"),
        ("--rule bishop", "1", "plus, diagonal"),
        ("generate --size 5x5 --minimum 16", "", "more than 15"),
        ("generate --size 0x5 --minimum 1", "", "at least one row"),
        ("generate --size five --minimum 1", "", "5x5"),
    ] {
        let (status, output, error) = run(args, input);
        assert!(status == 2 && output.is_empty() && error.contains(cause), "{args}: {status} {output} {error}");
    }
}

#[test]
fn out_of_time_is_never_called_the_minimum_and_outranks_unsolvable() {
    let input = format!("1 2\n10\n123 123\n{}\n", support::plain::random_solvable(123, 123, 0).board());
    let (status, output, _) = run("--time-limit 0.5", &input);
    assert!(status == 3 && output.starts_with("unsolvable\n<= "), "{status} {output}");
    assert_eq!(run("--time-limit 0", &support::plain::random_solvable(900, 900, 0).board().to_string()).1, "unknown\n");
    assert_eq!(run("generate --size 123x123 --minimum 7200 --time-limit 0.05", "").0, 3);
}

#[test]
fn the_answers_and_their_order_do_not_depend_on_the_threads() {
    let all_on = |side: usize| format!(r#"{{"board": {:?}}}"#, vec!["1".repeat(side); side]);
    let random = |rows, cols| serde_json::to_string(&support::plain::random_solvable(rows, cols, 4)).unwrap();
    let lines =
        r#"{"board": ["0000000", "0000000", "0000000", "0000000", "0000000", "0000000", "0000000"], "states": 6"#;
    let variants = [format!(r#"{lines}, "rule": "lines", "goal": "on"}}"#), format!(r#"{lines}, "goal": "on"}}"#)];
    let dials = r#"{"board": "11111/11111/11111/11111/11111", "states": 10, "wrap": true}"#;
    let last = vec![dials.into(), random(61, 61)];
    let boards = [vec![random(47, 95), all_on(65)], (1..40).map(all_on).collect(), variants.into(), last];
    let answers = |threads| run(&format!("--json --time-limit 600 --threads {threads}"), &boards.concat().join("\n"));
    let alone = answers(1);
    assert!(alone.1.lines().count() == 45 && alone.1.matches(r#""proven""#).count() >= 43);
    assert!([2, 7].map(answers).iter().all(|together| *together == alone));

    let ties = r#"{"board": ["1111111"], "states": 10, "rule": "lines"}"#;
    let listed = |threads| run(&format!("--all --presses --time-limit 600 --threads {threads}"), ties);
    assert!(listed(1).1.starts_with("9 (1000000 solutions, 5005 shortest)\n") && listed(1) == listed(7));
}

#[test]
fn what_generate_prints_can_be_solved() {
    let (_, board, _) = run("generate --size 4x6 --minimum 9 --seed 3", "");
    assert!(board.starts_with("4 6\n"));
    assert_eq!(run("", &board).1, "9\n");
    assert_eq!(
        run("", &run("generate --size 3x2 --minimum 5 --states 4 --rule diagonal --wrap --goal on --json", "").1).1,
        "5\n"
    );
}

#[test]
fn help_lists_the_flags_and_exit_statuses() {
    let (status, help, _) = run("--help", "");
    assert!(
        status == 0
            && ["--presses", "--on", "--time-limit", "generate", "Exit status"].iter().all(|word| help.contains(word))
    );
}

#[test]
fn a_closed_pipe_changes_no_exit_status() {
    for (input, status) in [("Title\n1 1\n1\n1 2\n10\n", 1), ("Title\n1\n", 0), ("12", 2)] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lights-out"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // Both are closed before it has its input, and so before it writes.
        drop((child.stdout.take(), child.stderr.take()));
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{input:?}");
    }
}
