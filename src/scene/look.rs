#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Lockbox,
    Neon,
    Contrast,
}

impl Theme {
    pub fn named(name: &str) -> Self {
        match name {
            "neon" => Self::Neon,
            "contrast" => Self::Contrast,
            _ => Self::Lockbox,
        }
    }
}
