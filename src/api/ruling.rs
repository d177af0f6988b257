//! A shop's rules, and its say in each edit of the user's.

use super::Viewer;
use super::boundary::{give, give_all, plain};
use crate::commands::{Limit, Rules, Scrutiny, Subject};
use crate::lot::json::Value;
use crate::lot::{Change, Material, Result};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn read_rules(given: JsValue) -> Result<Option<Rules>> {
    match plain(given)? {
        Value::Null => Ok(None),
        rules => Rules::read(rules).map(Some).map_err(|error| error.at("rules")),
    }
}

#[wasm_bindgen]
impl Viewer {
    /// Puts the user under these rules, or with null under none.
    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(&mut self, #[wasm_bindgen(unchecked_param_type = "Rules | null")] rules: JsValue) -> Result<()> {
        self.editor.set_rules(&mut self.document.borrow_mut(), read_rules(rules)?)
    }

    /// What the user may make of the row at this path, in the panel of this type of thing.
    pub fn limit(&self, subject: &str, path: &str) -> Result<Ts<Limit>> {
        let subject = Subject::named(subject)?;
        Ok(give(self.editor.rules().map_or(&Limit::Free, |rules| rules.limit_at(subject, path))))
    }

    /// Fails for a number that the row at this path may not have.
    #[wasm_bindgen(js_name = checkNumber)]
    pub fn check_number(&self, subject: &str, path: &str, value: f64) -> Result<()> {
        let subject = Subject::named(subject)?;
        self.editor.rules().map_or(Ok(()), |rules| rules.check_number(subject, path, value))
    }

    /// Whether the user may make this type of thing.
    #[wasm_bindgen(js_name = mayAdd)]
    pub fn may_add(&self, subject: &str) -> Result<bool> {
        let subject = Subject::named(subject)?;
        Ok(self.editor.rules().is_none_or(|rules| rules.may_add(subject)))
    }

    /// Whether the user may remove this type of thing.
    #[wasm_bindgen(js_name = mayRemove)]
    pub fn may_remove(&self, subject: &str) -> Result<bool> {
        let subject = Subject::named(subject)?;
        Ok(self.editor.rules().is_none_or(|rules| rules.may_remove(subject)))
    }

    /// The materials that a brush offers. With none, it offers them all.
    #[wasm_bindgen(js_name = brushMaterials)]
    pub fn brush_materials(&self) -> Vec<Ts<Material>> {
        give_all(&self.editor.rules().map(Rules::materials).unwrap_or_default())
    }

    /// Fails if the user may not open this file in place of the lot.
    #[wasm_bindgen(js_name = checkFile)]
    pub fn check_file(&self, file: String) -> Result<()> {
        self.editor.check_file(&mut self.document.borrow_mut(), file)
    }

    /// Opens the transaction for an edit that a panel makes. `submitEdit` or the lot's `abort` must follow.
    #[wasm_bindgen(js_name = beginEdit)]
    pub fn begin_edit(&self) {
        self.document.borrow_mut().begin_users_edit();
    }

    /// Has that edit wait for the host, or else takes it back and fails.
    #[wasm_bindgen(js_name = submitEdit)]
    pub fn submit_edit(&mut self) -> Result<()> {
        self.editor.submit(&mut self.document.borrow_mut(), Scrutiny::Values)
    }

    /// What the edit that waits for the host changes, if there is one.
    #[wasm_bindgen(js_name = pendingEdit)]
    pub fn pending_edit(&self) -> Option<Ts<Change>> {
        self.editor.pending().map(give)
    }

    /// Lets it happen.
    #[wasm_bindgen(js_name = allowEdit)]
    pub fn allow_edit(&mut self) {
        self.editor.allow(&mut self.document.borrow_mut());
    }

    /// Takes it back, and shows the reason at the pointer.
    #[wasm_bindgen(js_name = forbidEdit)]
    pub fn forbid_edit(&mut self, reason: Option<String>) -> Result<()> {
        self.editor.forbid(&mut self.document.borrow_mut(), reason)
    }
}
