//! `#[derive(Patchable)]`.

use crate::field::{Field, fields_of};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{DeriveInput, Ident, Result};

pub fn derive(input: &DeriveInput) -> Result<TokenStream> {
    let owner = &input.ident;
    let patch = format_ident!("{owner}Patch");
    let fields = fields_of(input)?;
    let idents: Vec<&Ident> = fields.iter().map(|field| &field.ident).collect();
    let members = fields.iter().map(member);
    let defaults = fields.iter().map(default);
    let offered = fields.iter().map(offered);
    let accepted = fields.iter().map(accepted);
    let is_checked = |field: &&Field| (field.says("range") || field.says("like")) && field.given.is_none();
    let checks = fields.iter().filter(is_checked).filter(|field| !field.says("clamps")).map(|field| {
        let ident = &field.ident;
        let constant = format_ident!("{}", field.ident.to_string().to_uppercase());
        quote!(Self::#constant.check(&patch.#ident)?;)
    });
    let comment = " Fields to set or to change. Any of them may be left out.";

    let stands_on = input.attrs.iter().find(|attribute| attribute.path().is_ident("stands_on"));
    let support: Option<Ident> = stands_on.map(|attribute| attribute.parse_args()).transpose()?;
    let entity = support.map(|support| entity(owner, &support, &fields));
    Ok(quote! {
        #[doc = #comment]
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, tsify::Tsify)]
        #[serde(default, deny_unknown_fields, rename_all = "camelCase")]
        #[tsify(missing_as_null, hashmap_as_object)]
        pub struct #patch {
            #(#members),*
        }

        impl crate::lot::Patchable for #owner {
            type Patch = #patch;

            fn defaults() -> #patch {
                #patch { #(#idents: #defaults),* }
            }

            fn to_patch(&self) -> #patch {
                #patch { #(#idents: Some(#offered)),* }
            }

            fn layered(over: #patch, under: #patch) -> #patch {
                #patch { #(#idents: over.#idents.or(under.#idents)),* }
            }

            fn from_patch(patch: #patch) -> crate::lot::Result<Self> {
                Ok(Self { #(#idents: #accepted),* })
            }

            fn check_patch(patch: &#patch) -> crate::lot::Result<()> {
                #(#checks)*
                Ok(())
            }
        }

        #entity
    })
}

fn member(field: &Field) -> TokenStream {
    let (ident, given) = (&field.ident, field.given.as_ref().unwrap_or(&field.stored));
    let comments = field.attributes_named("doc");
    let typescript = if field.given.is_none() { field.attributes_named("tsify") } else { Vec::new() };
    quote! {
        #(#comments)*
        #(#typescript)*
        #[serde(deserialize_with = "crate::lot::json::given", skip_serializing_if = "Option::is_none")]
        pub #ident: Option<#given>
    }
}

fn default(field: &Field) -> TokenStream {
    match &field.default {
        Some(value) if field.is_optional() => quote!(Some(Some((#value).into()))),
        Some(value) => quote!(Some((#value).into())),
        None => quote!(None),
    }
}

/// From the stored type to the given one.
fn offered(field: &Field) -> TokenStream {
    let ident = &field.ident;
    match field.given {
        Some(_) => quote!(crate::lot::Accepts::offer(&self.#ident)),
        None => quote!(Clone::clone(&self.#ident)),
    }
}

/// From the given type to the stored one.
fn accepted(field: &Field) -> TokenStream {
    let (ident, name) = (&field.ident, &field.name);
    let required = quote!(crate::lot::json::required(patch.#ident, #name)?);
    match field.given {
        Some(_) => quote!(crate::lot::Accepts::accept(#required)),
        None if field.is_optional() => quote!(patch.#ident.flatten()),
        None => required,
    }
}

/// What only an entity has: its TypeScript spec, and a way to be put on its host.
fn entity(owner: &Ident, support: &Ident, fields: &[Field]) -> TokenStream {
    let is_attached = support != "Storey";
    let side = (support == "Wall").then(|| quote!(patch.side = Some(seat.side);));
    let seating = is_attached.then(|| {
        quote! {
            fn seat(patch: &mut Self::Patch, seat: crate::lot::Seat) {
                (patch.host, patch.offset) = (Some(seat.host), Some(seat.offset));
                #side
            }

            fn is_seated(patch: &Self::Patch) -> bool {
                patch.offset.is_some()
            }
        }
    });

    let union = |is_listed: fn(&Field) -> bool| {
        let names = fields.iter().filter(|field| is_listed(field)).map(|field| format!("\"{}\"", field.name));
        names.reduce(|all, name| format!("{all} | {name}")).unwrap_or("never".into())
    };
    let required = union(Field::is_required);
    // A field that is stored even when it is null may also be null in a spec.
    let left_out_when_null = union(|field| field.is_optional() && !field.attributes_named("serde").is_empty());
    let typescript = format!(
        "/** What makes a new `{owner}`. */\n\
         export interface {owner}Spec extends On{support}<Spec<{owner}Patch, {required}, {left_out_when_null}>> {{}}\n\
         /** A stored `{owner}`, as `get` returns it. */\n\
         export type Placed{owner} = {owner}{};",
        if is_attached { " & Required<Placement>" } else { "" }
    );
    quote! {
        impl crate::lot::Supported for #owner {
            const SUPPORT: crate::lot::Support = crate::lot::Support::#support;
            #seating
        }

        const _: () = {
            #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
            const SPEC: &str = #typescript;
        };
    }
}
