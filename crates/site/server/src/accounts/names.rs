//! Generated names, which are the only ones that some sites allow.

use asobiba_api::{GeneratedName, Language};
use asobiba_store::Name;
use axum::Json;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::http::Query;

#[derive(Deserialize, IntoParams)]
pub(super) struct Wish {
    /// `en` unless given.
    #[param(inline)]
    language: Option<Language>,
    /// A name to return instead, if it is a generated one.
    keep: Option<String>,
}

/// A generated name
///
/// It is random, and an account may have it already.
#[utoipa::path(get, path = "/names", params(Wish), responses((status = OK, body = GeneratedName)))]
pub(super) async fn generated_name(Query(wish): Query<Wish>) -> Json<GeneratedName> {
    let name = first_generated(wish.keep.as_deref(), wish.language.unwrap_or_default());
    Json(GeneratedName { name: name.as_str().into() })
}

/// Returns the first of these names that is a generated one, or else a new one.
pub(super) fn first_generated<'a>(
    names: impl IntoIterator<Item = &'a str>,
    language: Language,
) -> Name {
    let found = names.into_iter().map(Name::of_guest).find(Name::is_generated);
    found.unwrap_or_else(|| Name::generate(language))
}
