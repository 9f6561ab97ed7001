//! Passwords, tokens and codes. Only hashes of them are stored.

use std::sync::LazyLock;

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use asobiba_core::Seed;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Queue, Result};

pub(crate) const MIN_PASSWORD_LENGTH: usize = 8;
pub(crate) const MAX_PASSWORD_LENGTH: usize = 256;

/// Without I, O, 0 and 1, which are mistaken for each other.
const CODE_LETTERS: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

pub fn random_seed() -> Seed {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    Seed(bytes)
}

/// Up to 32 letters and digits that are easy to read out, five bits each.
pub fn random_code(length: usize) -> String {
    let letter = |byte: &u8| char::from(CODE_LETTERS[usize::from(byte % 32)]);
    random_seed().0[..length].iter().map(letter).collect()
}

/// For what is too random to guess, so that a quick hash is enough.
pub(crate) fn digest(secret: impl AsRef<[u8]>) -> String {
    Seed(Sha256::digest(secret).into()).to_string()
}

/// A hundred bits in four groups.
pub(crate) fn new_recovery_code() -> String {
    [(); 4].map(|()| random_code(5)).join("-")
}

pub(crate) fn recovery_digest(typed: &str) -> String {
    digest(
        typed.nfkc().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_uppercase(),
    )
}

/// An input method may give full-width letters on one device and plain ones on another.
fn normalise(password: &str) -> String {
    password.nfkc().collect()
}

fn argon2id(password: &str) -> String {
    Argon2::default()
        .hash_password(password.as_bytes())
        .expect("the defaults are valid")
        .to_string()
}

pub(crate) async fn hash_password(password: &str) -> Result<String> {
    let password = normalise(password);
    if !(MIN_PASSWORD_LENGTH..=MAX_PASSWORD_LENGTH).contains(&password.chars().count()) {
        return Err(Error::BadPassword);
    }
    Queue::Passwords.try_run(move || argon2id(&password)).await
}

/// Takes as long without a hash as with one.
pub(crate) async fn verify_password(password: &str, hash: Option<String>) -> Result<()> {
    static DECOY: LazyLock<String> = LazyLock::new(|| argon2id(&random_code(32)));
    let password = normalise(password);
    let is_right = Queue::Passwords.try_run(move || {
        PasswordHash::new(hash.as_ref().unwrap_or_else(|| &DECOY))
            .is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
    });
    is_right.await?.then_some(()).ok_or(Error::WrongCredentials)
}
