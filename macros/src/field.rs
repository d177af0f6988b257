//! Reads one field and its `#[field(...)]` attribute.

use heck::ToLowerCamelCase;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Data, DeriveInput, Error, Expr, Ident, Result, Type};

pub struct Field {
    pub ident: Ident,
    /// As JavaScript and files spell it.
    pub name: String,
    pub stored: Type,
    /// The type that callers give it in, where that is not the stored one.
    pub given: Option<Type>,
    pub default: Option<Expr>,
    /// The rest of the attribute, as calls on `lot::Field`: `range = [0.0, 1.0]` is `.range([0.0, 1.0])`.
    pub calls: Vec<(Ident, Option<Expr>)>,
    pub attributes: Vec<Attribute>,
}

pub fn fields_of(input: &DeriveInput) -> Result<Vec<Field>> {
    match &input.data {
        Data::Struct(data) => data.fields.iter().map(Field::read).collect(),
        Data::Enum(_) | Data::Union(_) => Err(Error::new_spanned(input, "only a struct has fields to declare")),
    }
}

impl Field {
    fn read(source: &syn::Field) -> Result<Self> {
        let ident = source.ident.clone().ok_or_else(|| Error::new_spanned(source, "the field needs a name"))?;
        let mut field = Self {
            name: ident.to_string().to_lower_camel_case(),
            ident,
            stored: source.ty.clone(),
            given: None,
            default: None,
            calls: Vec::new(),
            attributes: source.attrs.clone(),
        };
        for attribute in source.attrs.iter().filter(|attribute| attribute.path().is_ident("field")) {
            attribute.parse_nested_meta(|item| {
                let key = item.path.require_ident()?.clone();
                if key == "default" {
                    field.default = Some(item.value()?.parse()?);
                } else if key == "given" {
                    field.given = Some(item.value()?.parse()?);
                } else if item.input.peek(syn::Token![=]) {
                    field.calls.push((key, Some(item.value()?.parse()?)));
                } else {
                    field.calls.push((key, None));
                }
                Ok(())
            })?;
        }
        Ok(field)
    }

    pub fn says(&self, key: &str) -> bool {
        self.calls.iter().any(|(call, _)| call == key)
    }

    pub fn attributes_named(&self, name: &str) -> Vec<&Attribute> {
        self.attributes.iter().filter(|attribute| attribute.path().is_ident(name)).collect()
    }

    /// Its doc comment as one string.
    pub fn doc(&self) -> TokenStream {
        let comments = self.attributes_named("doc");
        let lines =
            comments.iter().filter_map(|comment| comment.meta.require_name_value().ok()).map(|line| &line.value);
        quote!(concat!(#(#lines),*).trim_ascii())
    }

    /// Whether the struct can do without it.
    pub fn is_optional(&self) -> bool {
        matches!(&self.stored, Type::Path(stored) if stored.path.segments[0].ident == "Option")
    }

    /// Whether a caller who makes something new must give it.
    pub fn is_required(&self) -> bool {
        !self.is_optional() && self.default.is_none() && !self.says("usual")
    }
}
