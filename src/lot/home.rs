//! Where something belongs on its roof, while it has had to slide away from there.

use super::{Milli, Point};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The place on its roof that something goes back to, once there is room for it again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Home {
    /// In the roof's own axes.
    pub offset: Point,
    /// The bearing in which its slope runs down, in those axes. A flat one has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<Milli>,
    /// It keeps its distance from the ridge, and not from the eave.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub at_ridge: bool,
}
