//! How a game's rules learn which version of them is being played.

/// A game's `Rules`, which carry the version that they are played under.
///
/// A record's `rulesVersion` is put into its rules as it is read. From there it reaches all that is
/// made from those rules: the replay, a review, and a round that takes the record over. A new
/// match or room always gets the game's `RULES_VERSION`.
///
/// A game whose rules have never changed needs an empty `impl`. To change the rules, raise
/// `RULES_VERSION`, give `Rules` a field for the version, and branch on that field:
///
/// ```
/// use asobiba_core::Versioned;
///
/// struct Rules {
///     version: u16,
/// }
///
/// impl Versioned for Rules {
///     fn version(&self) -> u16 {
///         self.version
///     }
///
///     fn with_version(self, version: u16) -> Self {
///         Self { version }
///     }
/// }
///
/// let lock_delay = |rules: &Rules| if rules.version() == 1 { 30 } else { 32 };
/// assert_eq!(lock_delay(&Rules { version: 2 }.with_version(1)), 30);
/// ```
///
/// Let the field default to `RULES_VERSION`, and serialise it like any other, so that it also
/// reaches a CPU or a review that runs in a worker.
pub trait Versioned: Sized {
    /// Returns the version that these rules are played under.
    fn version(&self) -> u16 {
        1
    }

    /// Returns the same options under that version.
    fn with_version(self, _version: u16) -> Self {
        self
    }
}
