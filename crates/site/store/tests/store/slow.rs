//! A PostgreSQL whose connections go silent, and stay open.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use asobiba_store::{Error, Location, NewRecord, Scope, Store};
use futures_util::future::join_all;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy},
    net::{TcpListener, TcpStream},
};
use xtask::postgres::Postgres;

use crate::support::*;

/// Starts a proxy and returns its URL. The next `to_silence` connections that send `word` go silent
/// at that word.
async fn start_proxy(
    server: &Postgres,
    word: &'static str,
    to_silence: Arc<AtomicUsize>,
) -> String {
    let (listener, url) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), server.url());
    let target = url.split(['@', '/']).nth(3).unwrap().to_owned();
    let own_url = url.replace(&target, &listener.local_addr().unwrap().to_string());
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let server = TcpStream::connect(&target).await.unwrap();
            client.set_nodelay(true).unwrap();
            server.set_nodelay(true).unwrap();
            let ((mut from, mut back), (mut answers, mut to)) =
                (client.into_split(), server.into_split());
            tokio::spawn(async move { copy(&mut answers, &mut back).await });
            let to_silence = to_silence.clone();
            tokio::spawn(async move {
                let mut bytes = vec![0; 1 << 16];
                while let Ok(length @ 1..) = from.read(&mut bytes).await {
                    if String::from_utf8_lossy(&bytes[..length]).contains(word)
                        && to_silence
                            .fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1))
                            .is_ok()
                    {
                        return std::future::pending().await;
                    }
                    _ = to.write_all(&bytes[..length]).await;
                }
            });
        }
    });
    own_url
}

#[tokio::test]
async fn writes_work_again_after_every_writer_has_gone_silent_with_its_locks() {
    let (server, to_silence) = (Postgres::start().unwrap(), Arc::new(AtomicUsize::new(0)));
    let url = start_proxy(&server, "COMMIT", to_silence.clone()).await;
    let store = Store::open(&Location::Url(url)).await.unwrap();
    let mut records = Vec::new();
    for seed in 0..4 {
        let users = [guest(&store, "A").await, guest(&store, "B").await];
        records.push(NewRecord::online(&round(seed, 0, ["A", "B"]), "quick", 1, users));
    }
    assert!(!store.outages().any_within(Duration::MAX));

    to_silence.store(records.len(), SeqCst);
    let saves = join_all(records.iter().map(|record| store.save_online(record, &[]))).await;
    assert!(saves.iter().all(|saved| matches!(saved, Err(Error::Database(_)))), "{saves:?}");
    assert!(store.outages().any_within(Duration::MAX));

    for record in &records {
        assert!(store.save_online(record, &[]).await.unwrap().is_new);
    }
    store.probe().await.unwrap();
    assert_eq!(names(&store, Scope::Anyone).await.len(), 4);
}
