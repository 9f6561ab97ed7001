//! Functions that the page calls by name, with JSON in and out.

use serde::{Serialize, de::DeserializeOwned};

use crate::Error;

/// Runs the named call on a JSON array of arguments, and returns its answer as JSON. The last
/// parameter tells a search when its time is up.
pub type AnswerCall = fn(&str, &str, &dyn Fn() -> bool) -> Result<String, Error>;

/// Runs one call of [`calls!`](crate::calls).
#[doc(hidden)]
pub fn answer_call<A: DeserializeOwned, T: Serialize>(
    arguments: &str,
    body: impl FnOnce(A) -> Result<T, Error>,
) -> Result<String, Error> {
    Ok(serde_json::to_string(&body(serde_json::from_str(arguments)?)?)?)
}

/// Declares a struct that gives TypeScript each call's arguments and answer, and its
/// [`AnswerCall`], `answer`. The page writes the calls' names in camel case.
///
/// ```
/// asobiba_review::calls! {
///     /// The editor's calls.
///     pub struct EditorCalls(is_late) {
///         /// Returns `None` if time is up.
///         add_up(first: u32, second: u32) -> Option<u32> = (!is_late()).then_some(first + second);
///     }
/// }
///
/// assert_eq!(EditorCalls::answer("addUp", "[2, 3]", &|| false).unwrap(), "5");
/// assert!(EditorCalls::answer("divide", "[2, 3]", &|| false).is_err());
/// ```
#[macro_export]
macro_rules! calls {
    (
        $(#[$about_calls:meta])*
        pub struct $calls:ident($is_late:ident) {
            $($(#[$about:meta])* $name:ident($($argument:ident: $kind:ty),+) -> $answer:ty = $body:expr;)+
        }
    ) => {
        $(#[$about_calls])*
        #[derive(::ts_rs::TS)]
        #[ts(rename_all = "camelCase")]
        pub struct $calls {
            $($(#[$about])* pub $name: (($($kind,)+), $answer),)+
        }

        impl $calls {
            /// Runs the named call on a JSON array of arguments, and returns its answer as JSON.
            pub fn answer(
                name: &str,
                arguments: &str,
                $is_late: &dyn Fn() -> bool,
            ) -> Result<String, $crate::Error> {
                $(if stringify!($name).replace('_', "").eq_ignore_ascii_case(name) {
                    return $crate::answer_call(arguments, |($($argument,)+): ($($kind,)+)| {
                        let answer: $answer = $body;
                        Ok(answer)
                    });
                })+
                Err($crate::Error::message(&format!("there is no call {name}")))
            }
        }
    };
}
