//! Runs code with the x86 bit-manipulation instructions, which make a search a tenth faster.

#![allow(unsafe_code)]

/// Runs `work`, with BMI if the processor has it. Only code that is inlined into `work` benefits.
#[inline(always)]
pub(super) fn with_bmi<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
        #[target_feature(enable = "bmi1,bmi2")]
        fn run<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has both features.
        return unsafe { run(work) };
    }
    work()
}
