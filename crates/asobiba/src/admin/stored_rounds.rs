//! Telling whether a file is an export of a round that the site has.
//!
//! The store cannot tell: a round's kifu is another record than the round, and an upload is told
//! apart by its sender.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use asobiba_api::{RecordEntry, Source};
use asobiba_core::Digest;
use asobiba_games::{Opened, Selection};
use asobiba_store::{Filter, Scope, Store};

const PAGE: usize = 500;

/// The game, the winner and the scores, which all forms of a round share.
type Outcome = (String, Option<usize>, Vec<i64>);

#[derive(Default)]
struct Candidates {
    /// The ids of the records that have not been read yet.
    unread: Vec<String>,
    /// The digests of each form of the records that have been read.
    digests: HashSet<String>,
}

pub(super) struct StoredRounds<'a> {
    store: &'a Store,
    by_outcome: HashMap<Outcome, Candidates>,
}

impl<'a> StoredRounds<'a> {
    pub(super) async fn list(store: &'a Store) -> Result<Self> {
        let mut by_outcome = HashMap::<Outcome, Candidates>::new();
        let mut next = Some(Filter { scope: Scope::ListedOrOnline, ..Filter::default() });
        while let Some(filter) = next {
            let page = store.records(&filter, PAGE, None).await?;
            next = filter.after(&page);
            // An imported kifu has one form, and is told apart by its names too.
            let is_kifu =
                |entry: &RecordEntry| entry.source == Source::Imported && entry.mode == "kifu";
            for entry in page.records.into_iter().filter(|entry| !is_kifu(entry)) {
                let scores = entry.seats.iter().map(|seat| seat.score).collect();
                let candidates = by_outcome.entry((entry.game, entry.winner, scores)).or_default();
                candidates.unread.push(entry.id);
            }
        }
        Ok(Self { store, by_outcome })
    }

    pub(super) async fn contains(&mut self, file: &Opened) -> Result<bool> {
        let summary = file.replay.summary();
        let scores = summary.seats.iter().map(|seat| seat.score.into()).collect();
        let outcome = (file.game.info.name.into(), summary.winner, scores);
        let Some(candidates) = self.by_outcome.get_mut(&outcome) else { return Ok(false) };
        for id in candidates.unread.drain(..) {
            let stored = match self.store.record(&id, None).await {
                Err(asobiba_store::Error::NotFound(_)) => continue,
                stored => stored?.document()?.open()?,
            };
            let kifu =
                stored.export("kifu", Selection::default()).and_then(|text| Opened::parse(&text));
            candidates.digests.extend([&stored].into_iter().chain(&kifu).map(digest));
        }
        Ok(candidates.digests.contains(&digest(file)))
    }
}

/// Returns a digest without the names, which may have changed since the export.
fn digest(record: &Opened) -> String {
    let mut digest = Digest::default();
    record.replay.body().bytes().for_each(|byte| digest.add(byte));
    digest.finish()
}
