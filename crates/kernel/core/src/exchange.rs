//! One side's garbage to and from the other seats of a crowd.
//!
//! A game knows only one opponent: its [`GarbageQueue`](crate::GarbageQueue) holds a single total.
//! In a crowd, the exchange stands in for that opponent.
//!
//! - What the game generates first offsets its own queue, oldest first, whoever sent that garbage.
//!   The rest is sent to the target.
//! - Each pair of seats has a counter on either side, which only grows. Sending raises one's own
//!   counter, and an attack carries the new value. The receiver gets the difference to its own
//!   counter, and raises that to match. So two attacks that cross cancel in any order.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{Attack, AttackStep, Digest, Frame, Role, Schedule, SentAttack};

/// The most seats of a round in which an attack may go to every opponent.
const MAX_SEATS_TO_ATTACK_ALL: usize = 4;

/// What a side keeps about another seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Account {
    kind: u8,
    is_opponent: bool,
    /// This side's counter for the pair, in the unit that the two share.
    counter: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exchange {
    pub(crate) role: Role,
    /// One for each seat. This side's own is unused.
    accounts: Vec<Account>,
    /// `None` stands for every opponent.
    pub(crate) target: Option<usize>,
    /// The game's total once all garbage that it has been given has fallen or been offset.
    ceiling: u32,
    /// The sender of each attack that may still be pending, with the totals that it lies between.
    senders: VecDeque<(usize, u32, u32)>,
    /// Hundredths of garbage that the attack factor has left over.
    carry: u32,
    /// The frame and the amount of each recent step that it has sent.
    recent: VecDeque<(Frame, u32)>,
    pub(crate) attacks: u32,
    pub(crate) last_attack: Option<SentAttack>,
    pub(crate) last_attacker: Option<usize>,
    pub(crate) last_landed: Option<usize>,
    /// Makes random targets differ between rounds and seats. It reveals nothing of the seed.
    pub(crate) salt: u32,
}

impl Exchange {
    pub(crate) fn new(roles: &[Role], seat: usize, salt: u32) -> Self {
        let role = roles[seat];
        let account = |(other, theirs): (usize, &Role)| Account {
            kind: theirs.kind,
            is_opponent: other != seat && (role.team.is_none() || role.team != theirs.team),
            counter: 0,
        };
        let mut exchange = Self {
            role,
            accounts: roles.iter().enumerate().map(account).collect(),
            target: None,
            ceiling: 0,
            senders: VecDeque::new(),
            carry: 0,
            recent: VecDeque::new(),
            attacks: 0,
            last_attack: None,
            last_attacker: None,
            last_landed: None,
            salt,
        };
        if !exchange.may_attack_all() {
            let mut clockwise = (1..roles.len()).map(|step| (seat + step) % roles.len());
            exchange.target = clockwise.find(|&other| exchange.is_opponent(other));
        }
        exchange
    }

    pub(crate) fn is_opponent(&self, seat: usize) -> bool {
        self.accounts.get(seat).is_some_and(|account| account.is_opponent)
    }

    pub(crate) fn may_attack_all(&self) -> bool {
        self.role.may_attack_all && (3..=MAX_SEATS_TO_ATTACK_ALL).contains(&self.accounts.len())
    }

    /// Ignores a target that is not allowed.
    pub(crate) fn aim(&mut self, target: Option<usize>) {
        if target.map_or(self.may_attack_all(), |seat| self.is_opponent(seat)) {
            self.target = target;
        }
    }

    /// Takes an attack of the game's, and returns each receiver's seat with its schedule.
    pub(crate) fn send(
        &mut self,
        own: &Schedule,
        memory: Frame,
        convert: fn(u32, u32, [u8; 2]) -> u32,
    ) -> Vec<(usize, Schedule)> {
        let mut amounts = Vec::new();
        for &AttackStep { frame, total } in &own.steps {
            let surplus = total.saturating_sub(self.ceiling);
            self.ceiling += surplus;
            let hundredths = surplus * u32::from(self.role.attack_percent) + self.carry;
            self.carry = hundredths % 100;
            self.recent.retain(|&(then, _)| then + memory > frame);
            let recent = self.recent.iter().map(|&(_, amount)| amount).sum();
            self.recent.push_back((frame, hundredths / 100));
            amounts.push((frame, hundredths / 100, recent));
        }
        let mut sent = Vec::new();
        for (seat, account) in self.accounts.iter_mut().enumerate() {
            if account.is_opponent && self.target.is_none_or(|target| target == seat) {
                let kinds = [self.role.kind, account.kind];
                let shared = amounts
                    .iter()
                    .map(|&(frame, amount, recent)| (frame, convert(amount, recent, kinds)));
                sent.extend(schedule(&mut account.counter, shared, own.due).map(|one| (seat, one)));
            }
        }
        if !sent.is_empty() {
            self.attacks += 1;
            self.last_attack = Some(SentAttack {
                targets: sent.iter().map(|&(seat, _)| seat).collect(),
                amount: amounts.iter().map(|&(_, amount, _)| amount).sum(),
                due: own.due,
            });
        }
        sent
    }

    /// Takes another seat's attack, and returns what is left of it for the game.
    pub(crate) fn receive<P>(
        &mut self,
        sender: usize,
        Attack { schedule: theirs, pattern, .. }: Attack<P>,
        convert: fn(u32, [u8; 2]) -> u32,
    ) -> Option<Attack<P>> {
        let account = &mut self.accounts[sender];
        let kinds = [account.kind, self.role.kind];
        let amounts = theirs.steps.iter().map(|step| {
            let shared = step.total.saturating_sub(account.counter);
            account.counter += shared;
            (step.frame, convert(shared, kinds))
        });
        let above = self.ceiling;
        let schedule = schedule(&mut self.ceiling, amounts, theirs.due)?;
        self.senders.push_back((sender, above, self.ceiling));
        self.last_attacker = Some(sender);
        Some(Attack { schedule, pattern, above })
    }

    /// Notes that garbage has landed, and has raised the game's total to `total`.
    pub(crate) fn note_landing(&mut self, total: u32) {
        while self.senders.pop_front_if(|&mut (_, _, last)| last < total).is_some() {}
        if let Some(&(sender, ..)) = self.senders.front().filter(|&&(_, above, _)| above < total) {
            self.last_landed = Some(sender);
        }
    }

    pub(crate) fn digest(&self, digest: &mut Digest) {
        digest.add(self.ceiling);
        self.accounts.iter().for_each(|account| digest.add(account.counter));
    }
}

/// Adds the amounts to `total`, one step each. Returns `None` if they are all zero.
fn schedule(
    total: &mut u32,
    amounts: impl Iterator<Item = (u32, u32)>,
    due: u32,
) -> Option<Schedule> {
    let step = |(frame, amount)| {
        *total += amount;
        AttackStep { frame, total: *total }
    };
    let steps = Vec::from_iter(amounts.filter(|&(_, amount)| amount > 0).map(step));
    (!steps.is_empty()).then_some(Schedule { steps, due })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{GarbageQueue, MAX_SEATS, Rng, Seed, Stream};

    const PLAIN: Role = Role { team: None, kind: 0, attack_percent: 100, may_attack_all: false };

    struct Seat {
        exchange: Exchange,
        queue: GarbageQueue<()>,
    }

    fn seats(roles: &[Role]) -> Vec<Seat> {
        let seat = |seat| Seat { exchange: Exchange::new(roles, seat, 0), queue: <_>::default() };
        (0..roles.len()).map(seat).collect()
    }

    impl Seat {
        fn fire(&mut self, amount: u32) -> Vec<(usize, Schedule)> {
            self.queue.offset(amount);
            let steps = vec![AttackStep { frame: 0, total: self.queue.total() }];
            self.exchange.send(&Schedule { steps, due: 0 }, 0, |amount, _, _| amount)
        }

        fn see(&mut self, sender: usize, schedule: Schedule) {
            if let Some(attack) =
                self.exchange.receive(sender, Attack::new(schedule, ()), |amount, _| amount)
            {
                self.queue.receive(attack);
            }
        }

        fn pending(&self) -> u32 {
            self.queue.tray(1)
        }

        fn drop_garbage(&mut self, cap: u32) -> u32 {
            let fallen = self.queue.take(self.queue.settled(1), cap);
            self.exchange.note_landing(self.queue.total());
            fallen.map_or(0, |(amount, ())| amount)
        }
    }

    fn attack(seats: &mut [Seat], sender: usize, amount: u32) {
        for (receiver, schedule) in seats[sender].fire(amount) {
            seats[receiver].see(sender, schedule);
        }
    }

    fn trays(seats: &[Seat]) -> Vec<u32> {
        seats.iter().map(Seat::pending).collect()
    }

    #[test]
    fn garbage_that_fell_on_a_seat_is_not_passed_on_with_its_attack() {
        let mut seats = seats(&[PLAIN; 3]);
        attack(&mut seats, 0, 10);
        assert_eq!(seats[1].drop_garbage(30), 10);
        attack(&mut seats, 1, 4);
        assert_eq!(trays(&seats), [0, 0, 4]);
    }

    #[test]
    fn an_attack_offsets_the_oldest_garbage_from_anyone_and_the_last_to_land_gets_the_credit() {
        let mut seats = seats(&[PLAIN; 3]);
        seats[0].exchange.aim(Some(2));
        attack(&mut seats, 0, 5);
        attack(&mut seats, 1, 6);
        attack(&mut seats, 2, 4);
        assert_eq!(trays(&seats), [0, 0, 7]);
        seats[2].drop_garbage(1);
        assert_eq!(seats[2].exchange.last_landed, Some(0));
        seats[2].drop_garbage(1);
        assert_eq!(seats[2].exchange.last_landed, Some(1));
        attack(&mut seats, 2, 8);
        assert_eq!(trays(&seats), [3, 0, 0]);
    }

    #[test]
    fn a_small_round_may_be_attacked_as_a_whole_but_never_a_team_mate() {
        let role = |team| Role { team, may_attack_all: true, ..PLAIN };
        let mut four = seats(&[Some(0), Some(0), Some(1), None].map(role));
        four[0].exchange.aim(Some(1));
        attack(&mut four, 0, 6);
        assert_eq!(trays(&four), [0, 0, 6, 6]);

        let mut five = seats(&[Some(0), Some(0), None, None, None].map(role));
        five[0].exchange.aim(None);
        attack(&mut five, 0, 6);
        assert_eq!(trays(&five), [0, 0, 6, 0, 0]);
    }

    #[test]
    fn a_conversion_is_told_what_was_sent_within_its_memory() {
        let mut exchange = Exchange::new(&[PLAIN; 2], 0, 0);
        let recents = [(0, 3), (50, 4), (99, 6), (100, 7)].map(|(frame, total)| {
            let own = Schedule { steps: vec![AttackStep { frame, total }], due: frame };
            let before = exchange.accounts[1].counter;
            exchange.send(&own, 100, |_, recent, _| recent);
            exchange.accounts[1].counter - before
        });
        assert_eq!(recents, [0, 3, 4, 3]);
    }

    #[test]
    fn an_attack_factor_loses_no_fraction() {
        let mut seats = seats(&[Role { attack_percent: 25, ..PLAIN }, PLAIN]);
        (0..10).for_each(|_| attack(&mut seats, 0, 2));
        assert_eq!(trays(&seats), [0, 5]);
    }

    #[test]
    fn garbage_that_arrives_during_a_chain_shows_at_its_own_size() {
        let mut seats = seats(&[PLAIN; 3]);
        let steps = vec![AttackStep { frame: 50, total: 200 }];
        seats[0].exchange.send(&Schedule { steps, due: 60 }, 0, |amount, _, _| amount);
        attack(&mut seats, 2, 4);
        assert_eq!(seats[0].pending(), 4);
        seats[0].queue.offset(200);
        assert_eq!(seats[0].drop_garbage(30), 4);
    }

    /// Each unit that is generated either lands, or cancels exactly one other unit.
    #[test]
    fn garbage_is_conserved_among_any_number_of_seats_with_any_delays() {
        let mut all_crossed = 0;
        for seed in 0..150 {
            let mut rng = Rng::new(Seed::from(seed), Stream::Garbage);
            let count = 2 + seed as usize % (MAX_SEATS - 1);
            let mut seats = seats(&vec![PLAIN; count]);
            let mut links = vec![vec![VecDeque::new(); count]; count];
            // What each seat has sent to each other, and how much of that has come out there.
            let mut sent = vec![vec![0; count]; count];
            let mut arrived = sent.clone();
            let (mut generated, mut offset, mut fallen) = (0, 0, 0);
            let mut deliver = |seats: &mut [Seat], from: usize, to: usize, schedule| {
                let before = seats[to].pending();
                seats[to].see(from, schedule);
                arrived[from][to] += seats[to].pending() - before;
            };
            for _ in 0..60 * count {
                let [seat, other] = [(); 2].map(|()| rng.below(count as u32) as usize);
                match rng.below(6) {
                    0 => {
                        let amount = 1 + rng.below(40);
                        let cancelled = amount.min(seats[seat].pending());
                        generated += amount;
                        offset += cancelled;
                        seats[seat].exchange.aim(Some(other));
                        for (receiver, schedule) in seats[seat].fire(amount) {
                            sent[seat][receiver] += amount - cancelled;
                            links[seat][receiver].push_back(schedule);
                        }
                    }
                    1 => fallen += seats[seat].drop_garbage(8),
                    _ => {
                        if let Some(schedule) = links[seat][other].pop_front() {
                            deliver(&mut seats, seat, other, schedule);
                        }
                    }
                }
            }
            let pairs = || (0..count).flat_map(|from| (0..count).map(move |to| (from, to)));
            for (from, to) in pairs() {
                for schedule in links[from][to].drain(..) {
                    deliver(&mut seats, from, to, schedule);
                }
            }
            let lost = |from: usize, to: usize| sent[from][to] - arrived[from][to];
            assert!(pairs().all(|(from, to)| lost(from, to) == lost(to, from)), "seed {seed}");
            let crossed: u32 = pairs().map(|(from, to)| lost(from, to)).sum();
            let pending: u32 = trays(&seats).iter().sum();
            assert_eq!(generated, fallen + pending + 2 * offset + crossed, "seed {seed}");
            all_crossed += crossed;
        }
        assert!(all_crossed > 0);
    }
}
