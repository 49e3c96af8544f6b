/// A colour by its role. The page's CSS says what each is, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    On,
    Off,
    Mid,
    Rim,
    Symbol,
    Mark,
    Preview,
    Warning,
    Success,
    Label,
    LabelBackground,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    /// A rounded rectangle, by half its width and height. It is a circle when the corner is as large.
    Tile {
        half_width: f32,
        half_height: f32,
        corner: f32,
    },
    /// Evenly spaced spokes, the first this many turns clockwise from straight up.
    Rays {
        count: u8,
        turn: f32,
        from: f32,
        to: f32,
    },
    Text {
        symbol: char,
        size: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    Fill,
    /// Filled, with a halo of this radius.
    Glow(f32),
    /// Outlined, at this width.
    Stroke(f32),
    /// Light and shade, as on a dome lit from above. The ink is not used.
    Dome,
}

/// A figure centred on a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shape {
    pub x: f32,
    pub y: f32,
    pub figure: Figure,
    pub paint: Paint,
    pub ink: Ink,
    pub opacity: f32,
}
