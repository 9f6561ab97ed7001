//! A hash that is the same on every platform and compiler, which `std::hash` does not promise.

/// 64-bit FNV-1a over little-endian words. It detects divergence; it is not for security.
#[derive(Clone, Copy, Debug)]
pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Digest {
    /// Adds one word to the hash.
    pub fn add(&mut self, word: impl Into<u32>) {
        for byte in word.into().to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// Returns the hash folded to 32 bits.
    pub fn short(self) -> u32 {
        (self.0 ^ (self.0 >> 32)) as u32
    }

    /// Returns the hash as 16 hexadecimal digits, because JavaScript numbers cannot hold 64 bits.
    pub fn finish(self) -> String {
        format!("{:016x}", self.0)
    }
}
