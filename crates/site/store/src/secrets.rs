//! Passwords, tokens and codes. Only hashes of them are stored.

use argon2::{
    Argon2, Params,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use asobiba_core::Seed;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result, WorkQueue};

pub(crate) const MIN_PASSWORD_LENGTH: usize = 8;
pub(crate) const MAX_PASSWORD_LENGTH: usize = 256;

pub const ROOM_CODE_LENGTH: usize = 6;
const ID_LENGTH: usize = 12;

/// These leave out I, O, 0 and 1, which are easily confused.
const CODE_LETTERS: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

pub fn random_seed() -> Seed {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    Seed(bytes)
}

/// Returns up to 32 random letters and digits that are easy to read out. Each has five bits.
pub fn random_code(length: usize) -> String {
    let letter = |byte: &u8| char::from(CODE_LETTERS[usize::from(byte % 32)]);
    random_seed().0[..length].iter().map(letter).collect()
}

/// Returns an id for a record or a match, which cannot be guessed.
pub fn new_id() -> String {
    random_code(ID_LENGTH).to_lowercase()
}

/// Hashes a secret that is too random to guess, so that a fast hash is enough.
pub(crate) fn digest(secret: impl AsRef<[u8]>) -> String {
    Seed(Sha256::digest(secret).into()).to_string()
}

/// Returns 100 random bits as four groups of characters.
pub(crate) fn new_recovery_code() -> String {
    [(); 4].map(|()| random_code(5)).join("-")
}

pub(crate) fn recovery_digest(typed: &str) -> String {
    digest(
        typed.nfkc().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_uppercase(),
    )
}

/// Compares a typed code as recovery codes are compared. The time taken shows nothing of the code.
pub fn is_same_code(typed: &str, code: &str) -> bool {
    recovery_digest(typed) == recovery_digest(code)
}

/// An input method may give full-width letters on one device and plain ones on another.
fn normalise(password: &str) -> String {
    password.nfkc().collect()
}

fn argon2id(password: &str, cost: Params) -> String {
    Argon2::from(cost)
        .hash_password(password.as_bytes())
        .expect("the parameters are valid")
        .to_string()
}

pub(crate) async fn hash_password(password: &str, cost: &Params) -> Result<String> {
    let password = normalise(password);
    if !(MIN_PASSWORD_LENGTH..=MAX_PASSWORD_LENGTH).contains(&password.chars().count()) {
        return Err(Error::BadPassword);
    }
    let cost = cost.clone();
    WorkQueue::Passwords.try_run(move || argon2id(&password, cost)).await
}

/// Takes as long without a hash as with one, so that the time does not show whether an account exists.
pub(crate) async fn verify_password(
    password: &str,
    hash: Option<String>,
    cost: &Params,
) -> Result<()> {
    let password = normalise(password);
    let cost = cost.clone();
    let is_right = WorkQueue::Passwords.try_run(move || match hash {
        Some(hash) => PasswordHash::new(&hash).is_ok_and(|hash| {
            Argon2::default().verify_password(password.as_bytes(), &hash).is_ok()
        }),
        None => {
            std::hint::black_box(argon2id(&password, cost));
            false
        }
    });
    is_right.await?.then_some(()).ok_or(Error::WrongCredentials)
}
