//! One form for every setting's value, so that a table can read and write fields of any type.

use super::Strategy;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// Left to the level table, the map or the difficulty.
    Auto,
    /// A number, the number of a choice, or 0 and 1 for a switch.
    Number(u32),
    Strategies(Vec<Strategy>),
}

impl Value {
    pub(crate) fn number(&self) -> Option<u32> {
        match self {
            Value::Number(number) => Some(*number),
            _ => None,
        }
    }
}

/// A type that a setting can have.
pub(super) trait Field: Sized {
    const ALLOWS_AUTO: bool = false;

    fn get(&self) -> Value;

    /// `None` for a value of another type.
    fn from_value(value: Value) -> Option<Self>;
}

impl Field for u32 {
    fn get(&self) -> Value {
        Value::Number(*self)
    }

    fn from_value(value: Value) -> Option<u32> {
        value.number()
    }
}

impl Field for bool {
    fn get(&self) -> Value {
        Value::Number((*self).into())
    }

    fn from_value(value: Value) -> Option<bool> {
        Some(value.number()? == 1)
    }
}

impl Field for Vec<Strategy> {
    fn get(&self) -> Value {
        Value::Strategies(self.clone())
    }

    fn from_value(value: Value) -> Option<Vec<Strategy>> {
        match value {
            Value::Strategies(strategies) => Some(strategies),
            _ => None,
        }
    }
}

/// `None` is `auto`.
impl<T: Field> Field for Option<T> {
    const ALLOWS_AUTO: bool = true;

    fn get(&self) -> Value {
        self.as_ref().map_or(Value::Auto, T::get)
    }

    fn from_value(value: Value) -> Option<Option<T>> {
        Some(T::from_value(value))
    }
}
