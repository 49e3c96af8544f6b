//! A lock as JSON: what `seal` takes and the designer saves.

use serde::{Deserialize, Deserializer};

use super::art::{Art, Picture, Placement};
use super::model::{Lock, Secret, Terms};
use crate::error::{Error, Fault, Result};
use crate::format::json::{Field, Members, count, flag, object, required, text, through_json, value};
use crate::format::puzzle::{cell, puzzle_from_json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct LockFields<'a> {
    #[serde(borrow)]
    version: Field<'a>,
    puzzle: Field<'a>,
    title: Field<'a>,
    theme: Field<'a>,
    lang: Field<'a>,
    clue: Field<'a>,
    reward: Field<'a>,
    next: Field<'a>,
    code: Field<'a>,
    hints: Field<'a>,
    press_limit: Field<'a>,
    allow_open: Field<'a>,
    origin: Field<'a>,
    words: Field<'a>,
    art: Field<'a>,
    sound: Field<'a>,
    picture: Field<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ArtFields<'a> {
    #[serde(borrow)]
    lights: Field<'a>,
    backdrop: Field<'a>,
    places: Field<'a>,
    colours: Field<'a>,
    font: Field<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlaceFields {
    cell: [f64; 2],
    x: f64,
    y: f64,
    size: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PictureFields<'a> {
    #[serde(borrow)]
    src: Field<'a>,
    alt: Field<'a>,
}

impl Lock {
    pub(crate) fn from_json(json: &str) -> Result<Self> {
        let fields: LockFields = object(json)?;
        check_version(fields.version)?;
        let mut lock = Self {
            puzzle: puzzle_from_json(required("puzzle", fields.puzzle)?.get())?,
            title: text("title", fields.title)?,
            theme: text("theme", fields.theme)?,
            lang: text("lang", fields.lang)?,
            origin: text("origin", fields.origin)?,
            terms: Terms {
                hints: count("hints", fields.hints)?.unwrap_or(0),
                press_limit: count("pressLimit", fields.press_limit)?,
                allow_open: flag("allowOpen", fields.allow_open)?.unwrap_or(false),
            },
            secret: Secret {
                clue: text("clue", fields.clue)?,
                reward: text("reward", fields.reward)?,
                code: text("code", fields.code)?,
                next: text("next", fields.next)?,
                words: Default::default(),
            },
            words: words(fields.words),
            art: Art::from_field(fields.art)?,
            sound: flag("sound", fields.sound)?.unwrap_or(false),
            picture: picture(fields.picture)?,
        };
        lock.hide_words();
        Ok(lock)
    }
}

impl Art {
    pub(crate) fn from_field(field: Field) -> Result<Self> {
        let Some(fields) = value::<ArtFields>("art", field, Fault::NotArt)? else { return Ok(Self::default()) };
        let lights: Vec<&serde_json::value::RawValue> = value("art", fields.lights, Fault::NotArt)?.unwrap_or_default();
        let places: Vec<PlaceFields> = value("art", fields.places, Fault::NotArt)?.unwrap_or_default();
        let mut art =
            Self { backdrop: text("art", fields.backdrop)?, font: text("art", fields.font)?, ..Self::default() };
        for (name, colour) in value::<Members>("art", fields.colours, Fault::NotArt)?.unwrap_or_default().0 {
            let (name, colour) = (text("art", Some(name))?, value("art", Some(colour), Fault::NotArt)?);
            art.colours.retain(|earlier| earlier.0 != name);
            art.colours.extend(Option::flatten(colour).map(|colour| (name, colour)));
        }
        for picture in lights {
            art.lights.push(text("art", Some(picture))?);
        }
        for PlaceFields { cell: at, x, y, size } in places {
            art.places.push(Placement::new(cell("art", at)?, x as f32, y as f32, size as f32));
        }
        Ok(art)
    }
}

pub(crate) fn words(field: Field) -> String {
    field.map(|json| json.get()).filter(|&json| json != "{}").unwrap_or_default().into()
}

pub(crate) fn check_version(field: Field) -> Result<()> {
    let unknown = count("version", field)?.filter(|&version| version != 1);
    unknown.map_or(Ok(()), |version| Err(Error::field("version", Fault::UnknownVersion { version })))
}

pub(crate) fn picture(field: Field) -> Result<Option<Picture>> {
    let Some(fields) = value::<PictureFields>("picture", field, Fault::NotAPicture)? else { return Ok(None) };
    let (src, alt) = (text("picture", fields.src)?, text("picture", fields.alt)?);
    if src.is_empty() { Err(Error::field("picture", Fault::NotAPicture)) } else { Ok(Some(Picture { src, alt })) }
}

impl<'de> Deserialize<'de> for Lock {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        through_json(source, Self::from_json)
    }
}
