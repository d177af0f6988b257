//! Reads a JSON value into a type. Unlike serde_json's own reader it says where a fault is, in a JavaScript
//! caller's words, and never takes an array for an object. It hands a struct its fields as a list, and an
//! enum its variant as a number, so that no type carries code to match names into the download.
//! No struct takes a field that it does not know.

use super::Error;
use serde::de::value::{StrDeserializer, U32Deserializer};
use serde::de::{self, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};
use serde_json::Value;

type Result<T> = super::Result<T>;

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a Value);

/// Stands for a field that was left out. Only an `Option` takes it.
static ABSENT: Value = Value::Null;

impl de::Error for Error {
    fn custom<T: std::fmt::Display>(reason: T) -> Self {
        Self::invalid("", reason.to_string())
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let expected = expected.to_string();
        let expected = match expected.as_str() {
            "f64" => "a number",
            "i32" => "a whole number",
            "u8" => "a small whole number, 0 or more",
            "u32" | "u64" => "a whole number, 0 or more",
            "a sequence" => "an array",
            "a map" => "an object",
            name => name,
        };
        let found = match found {
            Unexpected::Unit => "null".into(),
            Unexpected::Seq => "an array".into(),
            Unexpected::Map => "an object".into(),
            Unexpected::Str(text) => format!("the text \"{}\"", text.chars().take(40).collect::<String>()),
            Unexpected::Float(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            other => other.to_string(),
        };
        Self::invalid("", format!("must be {expected}, not {found}"))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::invalid_type(Unexpected::Other("a shorter array"), expected)
    }
}

impl<'a> Reader<'a> {
    #[inline(never)]
    fn slots(self, names: &'static [&'static str]) -> Result<Slots<'a>> {
        let Value::Object(members) = self.0 else { return Err(self.mismatch(&"an object")) };
        match members.keys().find(|key| !names.contains(&key.as_str())) {
            Some(key) => Err(Error::invalid(key, format!("is not a field here; there are: {}", names.join(", ")))),
            None => Ok(Slots { members, names: names.iter(), name: "", is_absent: false }),
        }
    }

    #[inline(never)]
    fn variant(self, names: &'static [&'static str]) -> Result<(u32, Member<'a>)> {
        let member = match self.0 {
            Value::String(name) => Member(name, &Value::Null),
            Value::Object(members) => match members.iter().next().filter(|_| members.len() == 1) {
                Some((name, value)) => Member(name, value),
                None => return Err(Error::invalid("", "must have exactly one field")),
            },
            _ => return Err(self.mismatch(&"a name")),
        };
        let index = names.iter().position(|&name| name == member.0);
        Ok((index.ok_or_else(|| Error::unknown("", member.0, names.iter().copied()))? as u32, member))
    }

    #[inline(never)]
    fn mismatch(self, expected: &dyn Expected) -> Error {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Bool(flag) => Unexpected::Bool(*flag),
            Value::Number(number) => Unexpected::Float(number.as_f64().unwrap_or(0.0)),
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, expected)
    }
}

/// Methods that take one shape of JSON alone, so that each type's code for the other shapes is never built.
macro_rules! only {
    ($read:ident: $($method:ident($($ignored:ty),*))*) => {
        $(fn $method<V: Visitor<'de>>(self, $(_: $ignored,)* visitor: V) -> Result<V::Value> { self.$read(visitor) })*
    };
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Value::Null if std::ptr::eq(self.0, &ABSENT) => Err(self.mismatch(&visitor)),
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::String(text) => visitor.visit_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
            Value::Number(_) => self.deserialize_f64(visitor),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match (self.0.as_i64(), self.0.as_f64()) {
            (Some(whole), _) => visitor.visit_i64(whole),
            (_, Some(number)) => visitor.visit_f64(number),
            _ => Err(self.mismatch(&visitor)),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if let Value::String(text) = self.0 { visitor.visit_str(text) } else { Err(self.mismatch(&visitor)) }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Value::Array(values) = self.0 else { return Err(self.mismatch(&visitor)) };
        let mut items = Items { values, next: 0 };
        let read = visitor.visit_seq(&mut items)?;
        if items.next < values.len() { Err(Error::invalid("", "has too many items")) } else { Ok(read) }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Value::Object(members) = self.0 else { return Err(self.mismatch(&visitor)) };
        visitor.visit_map(Members { rest: members.iter(), current: Member("", self.0) })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let mut slots = self.slots(names)?;
        visitor.visit_seq(&mut slots).map_err(|error| slots.blame(error))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let (index, member) = self.variant(names)?;
        visitor.visit_enum(Variant(index, member.1)).map_err(|error| member.blame(error))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if let Value::Bool(flag) = self.0 { visitor.visit_bool(*flag) } else { Err(self.mismatch(&"true or false")) }
    }

    only!(deserialize_f64: deserialize_u8() deserialize_u32() deserialize_u64() deserialize_i32());
    only!(deserialize_str: deserialize_string() deserialize_identifier());
    only!(deserialize_seq: deserialize_tuple(usize) deserialize_tuple_struct(&'static str, usize));

    serde::forward_to_deserialize_any!(i8 i16 i64 u16 f32 char bytes byte_buf unit unit_struct newtype_struct ignored_any);
}

struct Items<'a> {
    values: &'a [Value],
    next: usize,
}

impl Items<'_> {
    /// A coordinate is blamed on its point, and a point on its ring.
    fn blame(&self, error: Error) -> Error {
        if error.field.is_some() { error.at(&format!("[{}]", self.next - 1)) } else { error }
    }
}

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let Some(value) = self.values.get(self.next) else { return Ok(None) };
        self.next += 1;
        seed.deserialize(Reader(value)).map(Some).map_err(|error| self.blame(error))
    }
}

/// An object's members in the order of a struct's fields.
struct Slots<'a> {
    members: &'a serde_json::Map<String, Value>,
    names: std::slice::Iter<'static, &'static str>,
    name: &'static str,
    is_absent: bool,
}

impl<'a> Slots<'a> {
    #[inline(never)]
    fn advance(&mut self) -> Reader<'a> {
        self.name = self.names.next().copied().unwrap_or_default();
        let value = self.members.get(self.name);
        self.is_absent = value.is_none();
        Reader(value.unwrap_or(&ABSENT))
    }

    #[inline(never)]
    fn blame(&self, error: Error) -> Error {
        if self.is_absent { Error::invalid(self.name, "is required") } else { error.at(self.name) }
    }

    /// A field that was left out gets its default, if it has one.
    #[inline(never)]
    fn excuse(&self, error: Error) -> Result<()> {
        if self.is_absent { Ok(()) } else { Err(error) }
    }
}

impl<'de> de::SeqAccess<'de> for Slots<'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        seed.deserialize(self.advance()).map(Some).or_else(|error| self.excuse(error).map(|()| None))
    }
}

/// An object's member, or an enum's variant with its content.
#[derive(Clone, Copy)]
struct Member<'a>(&'a str, &'a Value);

impl Member<'_> {
    #[inline(never)]
    fn blame(self, error: Error) -> Error {
        error.at(self.0)
    }
}

struct Members<'a> {
    rest: serde_json::map::Iter<'a>,
    current: Member<'a>,
}

impl<'de> de::MapAccess<'de> for Members<'de> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.current = Member(key, value);
        seed.deserialize(StrDeserializer::new(key)).map(Some).map_err(|error: Error| error.at(key))
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value> {
        seed.deserialize(Reader(self.current.1)).map_err(|error| self.current.blame(error))
    }
}

/// A variant's number and its content.
struct Variant<'a>(u32, &'a Value);

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Error;
    type Variant = Reader<'de>;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Reader<'de>)> {
        Ok((seed.deserialize(U32Deserializer::<Error>::new(self.0))?, Reader(self.1)))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        if self.0.is_null() { Ok(()) } else { Err(Error::invalid("", "must be a name")) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: &'static [&'static str], visitor: V) -> Result<V::Value> {
        self.deserialize_struct("", names, visitor)
    }
}
