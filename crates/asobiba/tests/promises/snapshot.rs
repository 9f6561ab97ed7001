//! Snapshots that may be brought up to date only in ways that break nobody.

use std::{collections::BTreeSet, env, fs};

use crate::fixture;

/// What an interface's description means for a program written against it.
#[derive(Default)]
pub(crate) struct Terms {
    offers: BTreeSet<String>,
    /// Each with the offer whose users must meet it.
    demands: BTreeSet<(String, String)>,
}

impl Terms {
    pub(crate) fn offer(&mut self, fact: impl Into<String>) {
        self.offers.insert(fact.into());
    }

    pub(crate) fn demand(&mut self, of_users_of: &str, fact: impl Into<String>) {
        self.demands.insert((of_users_of.into(), fact.into()));
    }

    /// How a program written against these terms could fail under `newer` ones.
    pub(crate) fn breaks_in(&self, newer: &Self) -> Vec<String> {
        let lost = self.offers.difference(&newer.offers).map(|fact| format!("lost: {fact}"));
        let demands = newer.demands.difference(&self.demands);
        let added = demands.filter(|(offer, _)| self.offers.contains(offer));
        lost.chain(added.map(|(offer, fact)| format!("new: {offer} {fact}"))).collect()
    }
}

pub(crate) fn hold(name: &str, current: &str, terms_of: fn(&str) -> Terms) {
    let kept = fs::read_to_string(fixture(name)).unwrap();
    let breaks = terms_of(&kept).breaks_in(&terms_of(current));
    assert!(breaks.is_empty(), "this breaks fixtures/{name}:\n{}", breaks.join("\n"));
    if env::var_os("ASOBIBA_SNAPSHOT").is_some() {
        fs::write(fixture(name), current).unwrap();
    } else {
        assert!(kept == current, "nothing breaks: update fixtures/{name} with ASOBIBA_SNAPSHOT=1");
    }
}
