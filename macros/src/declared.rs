//! `#[derive(Declared)]`.

use crate::field::{Field, fields_of};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{DeriveInput, Ident, Result};

pub fn derive(input: &DeriveInput) -> Result<TokenStream> {
    let owner = &input.ident;
    let fields = fields_of(input)?;
    let definitions = fields.iter().map(definition);
    let constants = fields.iter().map(constant);
    let is_checked = |field: &&Field| (field.says("range") || field.says("like")) && !field.says("clamps");
    let checks = fields.iter().filter(is_checked).map(|field| {
        let (ident, constant) = (&field.ident, constant(field));
        quote!(Self::#constant.check(&self.#ident)?;)
    });
    Ok(quote! {
        impl #owner {
            #(#definitions)*
        }

        impl crate::lot::Declared for #owner {
            const FIELDS: &'static [crate::lot::Field] = &[#(Self::#constants),*];

            fn check_ranges(&self) -> crate::lot::Result<()> {
                #(#checks)*
                Ok(())
            }
        }
    })
}

fn constant(field: &Field) -> Ident {
    format_ident!("{}", field.ident.to_string().to_uppercase())
}

fn definition(field: &Field) -> TokenStream {
    let constant = constant(field);
    let name = &field.name;
    let doc = field.doc();
    let words = field.ident.to_string().replace('_', " ");
    let label = words[..1].to_uppercase() + &words[1..];
    let calls = field.calls.iter().map(|(method, argument)| quote!(.#method(#argument)));
    let required = field.is_required().then(|| quote!(.required()));
    let comment = format!("The declaration of `{name}`.");
    quote! {
        #[doc = #comment]
        pub const #constant: crate::lot::Field = crate::lot::Field::new(#name, #label, #doc) #(#calls)* #required;
    }
}
