//! The keys of both games.

use asobiba_core::KeyChange;
use asobiba_puyo as puyo;
use asobiba_stacker as stacker;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A key of either game, under the name that it has there. A seat ignores the other game's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "each is documented in its game")]
pub enum Key {
    Left,
    Right,
    TurnLeft,
    TurnRight,
    Down,
    TurnHalf,
    SoftDrop,
    HardDrop,
    Hold,
}

macro_rules! convert_keys {
    ($game:ident: $($key:ident),+) => {
        impl From<$game::Key> for Key {
            fn from(key: $game::Key) -> Self {
                match key {
                    $($game::Key::$key => Self::$key,)+
                }
            }
        }

        impl TryFrom<Key> for $game::Key {
            type Error = ();

            fn try_from(key: Key) -> Result<Self, ()> {
                match key {
                    $(Key::$key => Ok(Self::$key),)+
                    _ => Err(()),
                }
            }
        }
    };
}

convert_keys!(puyo: Left, Right, TurnLeft, TurnRight, Down);
convert_keys!(stacker: Left, Right, TurnLeft, TurnRight, TurnHalf, SoftDrop, HardDrop, Hold);

/// Returns the change as one game's own, or `None` if that game has no such key.
pub(crate) fn in_game<K: TryFrom<Key>>(change: &KeyChange<Key>) -> Option<KeyChange<K>> {
    Some(KeyChange { key: change.key.try_into().ok()?, down: change.down, ms: change.ms })
}
