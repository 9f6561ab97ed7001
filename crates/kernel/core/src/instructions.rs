//! Runs a search's inner loop with the instructions that x86 processors have had since 2013.

#![allow(unsafe_code)]

/// Runs `work`, with AVX2 and the bit-manipulation instructions if the processor has them. Only
/// code that is inlined into `work` benefits.
#[inline(always)]
pub fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has all of these features.
        return unsafe { run(work) };
    }
    work()
}
