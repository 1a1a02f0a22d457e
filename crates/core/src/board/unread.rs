use serde::{Deserialize, Serialize};

/// A part of an input that may hold a rule, and that no verdict covers.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Unread {
    /// Rules in words.
    Prose(String),
    /// Lines, shapes and labels that belong to no known rule.
    Drawings,
    Colours,
    /// Candidates in the centres of cells, which the setter may mean as limits.
    CentreMarks,
    /// The path to a document's key that is unknown, repeated or of the wrong type.
    Key(String),
    /// The name of a record's other field.
    Field(String),
    /// Lines, dots, cages or outside clues that were seen in a picture.
    PictureMarks,
    /// The name of a rule that is written as a program, which is never run.
    Code(String),
    /// Shaded cells in a picture, which may be no more than an app's highlight.
    PictureShading,
}

impl Unread {
    /// The name in JSON and in links.
    pub const fn id(&self) -> &'static str {
        match self {
            Self::Prose(_) => "prose",
            Self::Drawings => "drawings",
            Self::Colours => "colours",
            Self::CentreMarks => "centre-marks",
            Self::Key(_) => "key",
            Self::Field(_) => "field",
            Self::PictureMarks => "picture-marks",
            Self::Code(_) => "code",
            Self::PictureShading => "picture-shading",
        }
    }

    /// From its [`id`](Self::id) and [`text`](Self::text).
    pub fn new(id: &str, text: &str) -> Option<Self> {
        Some(match id {
            "prose" => Self::Prose(text.into()),
            "drawings" => Self::Drawings,
            "colours" => Self::Colours,
            "centre-marks" => Self::CentreMarks,
            "key" => Self::Key(text.into()),
            "field" => Self::Field(text.into()),
            "picture-marks" => Self::PictureMarks,
            "code" => Self::Code(text.into()),
            "picture-shading" => Self::PictureShading,
            _ => return None,
        })
    }

    /// The prose, path or name.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Prose(text) | Self::Key(text) | Self::Field(text) | Self::Code(text) => {
                Some(text)
            }
            _ => None,
        }
    }

    /// Without the control characters that would act on a terminal. Prose keeps its line breaks.
    pub(super) fn printable(mut self) -> Self {
        let is_prose = matches!(self, Self::Prose(_));
        if let Self::Prose(text) | Self::Key(text) | Self::Field(text) | Self::Code(text) =
            &mut self
        {
            text.retain(|symbol| !symbol.is_control() || is_prose && symbol == '\n');
        }
        self
    }
}
