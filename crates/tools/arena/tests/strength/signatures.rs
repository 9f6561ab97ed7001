use asobiba_arena::signatures;

/// A change that is meant to alter a search, its weights or its network also changes these.
const NODES: [u64; 3] = [1_307_160, 2_276_334, 1_301_837];

fn nodes(threads: usize) -> [u64; 3] {
    signatures(threads.try_into().unwrap()).map(|signature| signature.nodes)
}

#[test]
fn the_searches_keep_their_signatures() {
    assert_eq!(nodes(1), NODES);
}

mod slow {
    #[test]
    fn the_signatures_are_the_same_on_four_threads() {
        assert_eq!(super::nodes(4), super::NODES);
    }
}
