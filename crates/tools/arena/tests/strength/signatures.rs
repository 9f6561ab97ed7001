use asobiba_arena::signatures;

/// A change that is meant to alter a search, its weights or its network also changes these.
#[test]
fn the_searches_keep_their_signatures_on_any_number_of_threads() {
    for threads in [1, 4] {
        let nodes = signatures(threads.try_into().unwrap()).map(|signature| signature.nodes);
        assert_eq!(nodes, [1_211_342, 851_874, 1_937_398]);
    }
}
