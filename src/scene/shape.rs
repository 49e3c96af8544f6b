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
    Wall,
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
    /// A toothed wheel, with a tooth this many turns clockwise from straight up.
    Gear {
        teeth: u8,
        turn: f32,
        root: f32,
        tip: f32,
    },
    Text {
        symbol: char,
        size: f32,
    },
    /// A signed one has its sign even when that is plus.
    Number {
        value: i8,
        is_signed: bool,
        size: f32,
    },
    /// An SVG path in hundredths of a cell, stretched, and leant to the right by this share of its height.
    Path {
        outline: &'static str,
        stretch: [f32; 2],
        lean: f32,
    },
    /// The author's picture of a state, or else the backdrop, as large as fits.
    Picture {
        state: Option<u8>,
        half_width: f32,
        half_height: f32,
    },
}

impl Figure {
    pub fn tile(half_width: f32, half_height: f32, corner: f32) -> Self {
        Self::Tile { half_width, half_height, corner }
    }

    pub fn disc(radius: f32) -> Self {
        Self::tile(radius, radius, radius)
    }

    pub fn path(outline: &'static str) -> Self {
        Self::Path { outline, stretch: [1.0; 2], lean: 0.0 }
    }

    pub fn number(value: u8, size: f32) -> Self {
        // Two digits must fit where one does.
        Self::Number { value: value as i8, is_signed: false, size: if value > 9 { 0.8 * size } else { size } }
    }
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
    /// The shade in a hollow. The ink is not used.
    Hollow,
    /// Light that fades out at this radius.
    Halo(f32),
}

/// A figure centred on a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shape {
    pub x: f32,
    pub y: f32,
    /// The size of the cell that the figure is measured in.
    pub scale: f32,
    pub figure: Figure,
    pub paint: Paint,
    pub ink: Ink,
    pub opacity: f32,
}
