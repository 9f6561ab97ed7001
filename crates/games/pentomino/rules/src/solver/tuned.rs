//! Running code with the processor's bit instructions, which saves a tenth of a search.

#![allow(unsafe_code)]

/// Only what is inlined into `work` gains.
#[inline(always)]
pub(super) fn tuned<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
        #[target_feature(enable = "bmi1,bmi2")]
        fn with_bmi<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has both features.
        return unsafe { with_bmi(work) };
    }
    work()
}
