//! A puzzle as it is written in JSON: without its defaults, and with each step beside its light.

use serde::{Serialize, Serializer};

use super::{Cell, Goal, Grid, Puzzle, Rule, Setup};

#[derive(Serialize)]
#[serde(rename = "Setup", rename_all = "camelCase")]
struct Written<'a> {
    board: &'a Grid,
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'a Rule>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wrap: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<&'a Goal>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    fixed: &'a [Cell],
    #[serde(skip_serializing_if = "Option::is_none")]
    wiring: Option<Vec<WrittenWire<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count_from: Option<u8>,
}

#[derive(Serialize)]
#[serde(rename = "Wire")]
struct WrittenWire<'a> {
    button: Cell,
    lights: Lights<'a>,
}

/// Those of the wire at this place in the wiring.
struct Lights<'a>(&'a Setup, usize);

impl Serialize for Lights<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.lights_on(self.1).map(|([row, col], step)| {
            [row.into(), col.into(), i32::from(step)][..if step == 1 { 2 } else { 3 }].to_vec()
        }))
    }
}

fn written(setup: &Setup, count_from: u8) -> Written<'_> {
    let Setup { board, states, rule, wrap, goal, fixed, wiring } = setup;
    Written {
        board,
        states: (*states != 2).then_some(*states),
        rule: (!matches!(rule, Rule::Plus | Rule::Steps(_))).then_some(rule),
        wrap: *wrap,
        goal: (!matches!(goal, Goal::Off)).then_some(goal),
        fixed,
        wiring: wiring.as_ref().map(|wiring| {
            (0..).zip(wiring).map(|(at, wire)| WrittenWire { button: wire.button, lights: Lights(setup, at) }).collect()
        }),
        count_from: (count_from != 0).then_some(count_from),
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        written(self, 0).serialize(serializer)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        written(self.setup(), self.count_from()).serialize(serializer)
    }
}
