//! Every cause for refusing an input. A variant's name, in kebab-case, is its public `kind` and never changes.
//! Its fields are the arguments of its translations in `www/locales`.

use std::fmt;

use serde::Serialize;

const SIZES: &str = "a plain board may be up to 2,000 a side, and any other up to 4,096 cells";
const AS_HEXAGON: &str = "; if this is a hexagon, set the option \"rule\" to \"hex\"";
const FROM_ONE: &str = ", which count from 0; if these count from 1, set the option \"lowest\" to 1";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
// Some causes arise only in the page's wasm.
#[cfg_attr(not(feature = "web"), allow(dead_code))]
pub(crate) enum Fault {
    // Board text
    #[error("the input is too long: the limit is 32 MiB")]
    InputTooLong,
    #[error("it is too long: the limit for a line is 8 MiB")]
    LineTooLong,
    #[error("there are too many lines: the limit is 1,000,000")]
    TooManyLines,
    #[error("there are too many lines of words above the board: the limit is 1,000")]
    TooManyTitles,
    #[error("there are too many boards: the limit is 100,000")]
    TooManyBoards,
    #[error("there is no board: the input is empty")]
    EmptyInput,
    #[error("there is no board here: {text} is not a row of cells")]
    NoBoard { text: Quoted },
    #[error("there are {count} boards here; give one at a time")]
    SeveralBoards { count: usize },
    #[error(
        "a second block of rows starts after an empty line, so these may be several boards; \
         put a header (rows columns) above each, or remove the empty line"
    )]
    SeveralBlocks,
    #[error("a title stands between rows, so these may be several boards; put a header (rows columns) above each")]
    TitleAmongRows,
    #[error("it promises {count} boards, but there are {found}")]
    BoardCount { count: usize, found: usize },
    #[error("it has both words and a full row, so it is neither a title nor a row; remove one of them")]
    TitleOrRow,
    #[error("the header needs at least one row and one column")]
    EmptyHeader,
    #[error("the header promises {rows} rows, but there are {found}")]
    HeaderRows { rows: usize, found: usize },
    #[error("it has {}, but the header on line {header} promises {rows} rows of {cols} cells", cells(*.count))]
    HeaderColumns { count: usize, header: usize, rows: usize, cols: usize },
    #[error("this is past the end of the board, as the header on line {header} promises {rows} rows of {cols} cells")]
    PastTheEnd { header: usize, rows: usize, cols: usize },
    #[error("it looks like a header (column numbers, or the size); remove it, or if these are cells, give more states")]
    HeaderOrRow,
    #[error("the first column looks like row numbers; remove it, or if these are cells, give more states")]
    RowNumbers,
    #[error("it is empty")]
    EmptyRow,
    #[error("its cells are all empty, and may be unlit lights; fill them in, or remove the line")]
    BlankRow,
    #[error(
        "only {symbol} is written, so spaces or empty cells may be unlit lights; \
         write those as {unlit}, or remove the blanks"
    )]
    BlankCells { symbol: Quoted, unlit: Quoted },
    /// `is_hexagon` says that the rows would do under the hex rule.
    #[serde(rename_all = "camelCase")]
    #[error("it has {}, but the first row has {expected}{}", cells(*.count), if *.is_hexagon { AS_HEXAGON } else { "" })]
    RaggedRow { count: usize, expected: usize, is_hexagon: bool },
    #[error("it has {}, but a hexagon whose first row has {side} needs {expected} here", cells(*.count))]
    HexagonRow { count: usize, expected: usize, side: usize },
    #[error("a hexagon whose first row has {side} cells needs {rows} rows, not {found}")]
    HexagonRows { side: usize, rows: usize, found: usize },
    #[error("a hexagon starts with a whole side; if yours stands on a corner, write each of its columns as a row")]
    HexagonTip,
    #[error("its tabs do not line up with the rows above, so a cell is empty")]
    UnevenTabs,
    #[error("it has both {first} and {second} between cells; use one separator")]
    MixedSeparators { first: Quoted, second: Quoted },
    #[error("cell {cell} is empty")]
    EmptyCell { cell: usize },
    #[error("{text} is not one cell; write the cells all together, or all apart with one separator")]
    NotOneCell { text: Quoted },
    /// `from_one` says that the digits would fit if they counted from 1.
    #[serde(rename_all = "camelCase")]
    #[error("{symbol} in cell {cell} is too high for {states} states{}", if *.from_one { FROM_ONE } else { "" })]
    DigitTooHigh { symbol: Quoted, cell: usize, states: u8, from_one: bool },
    #[error("cell {cell} is 0, but the lowest digit is given as 1")]
    DigitTooLow { cell: usize },
    #[error("{symbol} in cell {cell} is a digit among other symbols")]
    StrayDigit { symbol: Quoted, cell: usize },
    #[error("{symbol} in cell {cell} is a stray symbol among digits")]
    StraySymbol { symbol: Quoted, cell: usize },
    #[error("stray symbol {symbol}: a board has at most two symbols")]
    ThirdSymbol { symbol: Quoted },
    #[error("it holds bytes that are not text, as a picture does; save a board's text as UTF-8")]
    NotText,
    #[error("it is unclear whether {first} or {second} means lit; set the option \"on\" to the lit symbol")]
    UnclearSymbols { first: Quoted, second: Quoted },
    #[error("it is unclear whether {symbol} means lit; set the option \"on\" to the lit symbol")]
    UnclearSymbol { symbol: Quoted },
    #[error("{text} is not one symbol")]
    LitNotOneSymbol { text: Quoted },
    #[error("on a board of digits it must be 0 or 1, with two states")]
    LitNotABit,
    #[error("the lit symbol is given as {symbol}, but the symbols are {first} and {second}")]
    LitNotOnBoard { symbol: Quoted, first: Quoted, second: Quoted },

    // JSON
    #[error("this is not valid JSON: {detail}, at character {column}")]
    InvalidJson { column: usize, detail: String },
    #[error("it is nested too deeply")]
    TooDeep,
    #[error("unknown field {name}{detail}")]
    UnknownField { name: Quoted, detail: String },
    #[error("the field {name} is given twice")]
    RepeatedField { name: Quoted },
    #[error("this field is missing")]
    MissingField,
    #[error("must be an object, with named fields")]
    NotAnObject,
    #[error("must be a whole number, not negative")]
    NotWhole,
    #[error("must be text, in quotes")]
    NotAString,
    #[error("must be true or false")]
    NotAFlag,
    #[error("must be 0 or 1")]
    NotZeroOrOne,
    #[error("must be a list of rows, each a string or a list of digits")]
    NotRows,
    #[error("{at} is not a digit")]
    NotADigit { at: At },
    #[error("a cell must be [row, column], in whole numbers from 0")]
    NotACell,
    #[error("each entry needs a button and its lights, which are [row, column] or [row, column, step]")]
    NotWiring,
    #[error("{text} is not one of {names}")]
    UnknownName { text: Quoted, names: &'static str },

    // Puzzles
    #[error("the cells do not fill a rectangle")]
    NotARectangle,
    #[error("a cell is neither a digit nor a hole")]
    BadCell,
    #[error("it needs at least one row and one column")]
    NoSize,
    #[error("the board is too large: {SIZES}")]
    TooLarge,
    #[error("{rows}×{cols} is too large to draw: the limit is {limit} a side")]
    TooLargeToDraw { rows: usize, cols: usize, limit: usize },
    #[error("must be a whole number from 2 to 10")]
    BadStates,
    #[error("has no lights at all, only holes")]
    OnlyHoles,
    #[error("{at} is {digit}, too high for {states} states")]
    StateTooHigh { at: At, digit: u8, states: u8 },
    #[error("its shape is {rows}×{cols}, but the board's is {height}×{width}")]
    GoalShape { rows: usize, cols: usize, height: usize, width: usize },
    #[error("its shape is not the board's: only one has a hole at {at}")]
    GoalHole { at: At },
    #[error("a stencil needs an odd height and width, but this is {rows}×{cols}")]
    EvenStencil { rows: usize, cols: usize },
    #[error("{at} of the stencil is not a digit below {states}, the number of states")]
    StencilDigit { at: At, states: u8 },
    #[error("{at} is off the board")]
    OffBoard { at: At },
    #[error("the button at {at} is wired twice")]
    WiredTwice { at: At },
    #[error("the button at {at} is wired to a hole, at {hole}")]
    WiredToHole { at: At, hole: At },
    #[error("the step from the button at {at} to the light at {light} must be a whole number from -9 to 9")]
    BadStep { at: At, light: At },
    #[error("the button at {at} lists the light at {light} twice, with different steps")]
    TwoSteps { at: At, light: At },

    // Boards in pictures
    #[error("must have a width, a height, and data with four bytes for each pixel, as a canvas gives it")]
    NotPixels,
    #[error("must be four points, each [x, y]")]
    NotCorners,
    #[error("a corner is outside the picture")]
    CornerOutside,
    #[error("the corners are crossed; they must go clockwise round the board, from the top left")]
    CornersCrossed,
    #[error("must be a whole number from 1 to 128")]
    BadSide,

    // Generating
    #[error("give either rows and cols, or a board for its shape")]
    SizeOrBoard,
    #[error("{minimum} is impossible: no board of this shape and rule needs more than {most}")]
    ImpossibleMinimum { minimum: u32, most: u32 },
    #[error("no board that needs {minimum} presses was found; the hardest found needs {hardest}")]
    MinimumNotFound { minimum: u32, hardest: u32 },

    // Locks
    #[error("this release knows version 1, not {version}")]
    UnknownVersion { version: u32 },
    #[error("it is already solved, so the lock would start open")]
    AlreadySolved,
    #[error("it is unsolvable, so the lock could never open")]
    Unsolvable,
    #[error("{limit} is below the minimum: the puzzle needs at least {minimum} presses")]
    LimitBelowMinimum { limit: u32, minimum: u32 },
    #[error("too long: the limit is {limit} characters")]
    TooLong { limit: usize },
    #[error("too high: the limit is 1,000,000")]
    TooHigh,
    #[error("{text} is not an http, https or relative link")]
    BadLink { text: Quoted },
    #[error("{text} is not an origin such as https://example.com, with no path")]
    BadOrigin { text: Quoted },
    #[error("the lock code is too long: the limit is 8 MiB, pictures included")]
    CodeTooLong,
    #[error("the lock code is empty")]
    EmptyCode,
    #[error("the lock code is damaged or cut off; copy all of it again")]
    DamagedCode,
    #[error("this is not a lock code, or its start is cut off")]
    NotACode,
    #[error("the lock code is of a newer version; update lights-out.js")]
    NewerCode,

    // Art
    #[error(
        "must be lights, a list of pictures; backdrop, a picture; places, a list of cell, x, y and size; \
         colours, by name; and font"
    )]
    NotArt,
    #[error("{text} is not a colour such as #101814")]
    BadColour { text: Quoted },
    #[error("must be a src and its alt text")]
    NotAPicture,
    #[error("{text} is not a data:image/, http, https or relative address")]
    BadPicture { text: Quoted },
    #[error("there are {count} pictures of lights, but {states} states")]
    LightPictures { count: usize, states: u8 },
    #[error("the place of {at} needs x and y from 0 to 1, and a size above 0 and up to 1")]
    BadPlace { at: At },
    #[error("{at} has no place; give every light and button one, or none")]
    MissingPlace { at: At },
    #[error("{at} is placed twice, or is neither a light nor a button")]
    StrayPlace { at: At },

    // Play
    #[error("only a lock sealed with allowOpen can be forced open")]
    OpenNotAllowed,
    #[error("it is damaged, or from a newer version")]
    DamagedProgress,
    #[error("it belongs to another puzzle")]
    ForeignProgress,

    #[cfg(any(feature = "rooms", test))]
    #[serde(untagged)]
    #[error(transparent)]
    Room(super::RoomFault),
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

/// A row and a column from 0, which people read from 1. It may lie off any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct At(pub [i32; 2]);

impl From<[u16; 2]> for At {
    fn from(cell: [u16; 2]) -> Self {
        Self(cell.map(i32::from))
    }
}

impl fmt::Display for At {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "row {}, column {}", self.0[0].saturating_add(1), self.0[1].saturating_add(1))
    }
}

/// A piece of the user's input, cut short so that the message stays readable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Quoted(String);

impl From<&str> for Quoted {
    fn from(text: &str) -> Self {
        let mut chars = text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
        let mut start: String = chars.by_ref().take(24).collect();
        start.extend(chars.next().map(|_| '…'));
        Self(start)
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\"{}\"", self.0)
    }
}
