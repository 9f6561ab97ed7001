//! Friendly names such as "Brave Otter 42", for sites on which no one may type a name.

use asobiba_api::Language;

use crate::{Name, Result, connection::Connection, random_seed};

/// The parts of one language's names. The longest name fits [`crate::MAX_NAME_LENGTH`].
struct Words {
    adjectives: &'static str,
    animals: &'static str,
    separator: &'static str,
}

const ENGLISH: Words = Words {
    adjectives: "Brave Bright Calm Cheery Clever Cosy Daring Eager Fluffy Gentle Glad Grand Happy \
        Jolly Keen Kind Lively Lucky Merry Mighty Neat Nimble Plucky Polite Quick Shiny Smart Snowy \
        Speedy Starry Sunny Wise",
    animals: "Alpaca Badger Bear Bee Crane Deer Dragon Duck Eagle Falcon Finch Fox Frog Gecko Heron \
        Koala Lemur Lion Llama Lynx Moose Otter Owl Panda Parrot Puffin Rabbit Robin Seal Tiger \
        Turtle Zebra",
    separator: " ",
};

const JAPANESE: Words = Words {
    adjectives: "げんきな ゆかいな やさしい かしこい すばやい あかるい ゆうかんな のんびり にこにこ \
        きらきら ふわふわ わくわく ぽかぽか すてきな おしゃれな ほがらかな まじめな しずかな たのしい \
        つよい はやおき ものしり ごきげん うきうき さわやか はりきり なかよし ひらめき そらとぶ うたう \
        おどる ほしぞら",
    animals: "アルパカ イルカ インコ ウサギ オオカミ カエル カメ カモメ カワウソ キツネ キリン クジラ \
        クマ コアラ シカ シマウマ スズメ ゾウ タヌキ ツバメ トラ ドラゴン ネコ ハムスター パンダ ヒツジ \
        フクロウ ペンギン ライオン ラッコ リス ワシ",
    separator: "",
};

/// These are left out, because they have rude or hateful meanings.
const AVOIDED_NUMBERS: [u8; 4] = [14, 18, 69, 88];

fn numbers() -> impl Iterator<Item = u8> {
    (10..100).filter(|number| !AVOIDED_NUMBERS.contains(number))
}

impl Words {
    fn has(&self, name: &str) -> bool {
        let after = |text, words: &str| {
            let rest = |word| str::strip_prefix(text, word)?.strip_prefix(self.separator);
            words.split(' ').find_map(rest)
        };
        let number = after(name, self.adjectives).and_then(|rest| after(rest, self.animals));
        number.is_some_and(|text| numbers().any(|number| number.to_string() == text))
    }
}

impl Name {
    pub fn generate(language: Language) -> Self {
        let words = match language {
            Language::En => ENGLISH,
            Language::Ja => JAPANESE,
        };
        let numbers = Vec::from_iter(numbers().map(|number| number.to_string())).join(" ");
        let parts = [words.adjectives, words.animals, &numbers].into_iter().zip(random_seed().0);
        let picked = parts.map(|(list, byte)| {
            let choices = Vec::from_iter(list.split(' '));
            choices[usize::from(byte) % choices.len()]
        });
        Self::of_guest(&Vec::from_iter(picked).join(words.separator))
    }

    pub fn is_generated(&self) -> bool {
        is_generated(self.as_str())
    }
}

pub(crate) fn is_generated(name: &str) -> bool {
    ENGLISH.has(name) || JAPANESE.has(name)
}

/// If the site has generated names only, blanks the names that were typed into an upload. An
/// account's name stays, and so does one that an admin chose.
pub(crate) async fn remove_typed_names(tx: &mut Connection, record: &str) -> Result<()> {
    let find = sqlx::query_as(
        "SELECT seq, seat, s.name FROM records r JOIN seats s USING (seq)
         LEFT JOIN users u ON u.id = user_id
         WHERE r.id = $1 AND u.name_key IS NULL AND COALESCE(is_name_fixed, 0) = 0 AND s.name <> ''
         AND EXISTS (SELECT 1 FROM settings WHERE has_generated_names = 1)",
    );
    let seats: Vec<(i64, i64, String)> = find.bind(record).fetch_all(&mut *tx).await?;
    for (seq, seat, _) in seats.into_iter().filter(|(.., name)| !is_generated(name)) {
        let blank =
            sqlx::query("UPDATE seats SET name = '', name_key = '' WHERE seq = $1 AND seat = $2");
        blank.bind(seq).bind(seat).execute(&mut *tx).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_generated_name_is_recognised_and_can_be_registered() {
        for Words { adjectives, animals, separator } in [ENGLISH, JAPANESE] {
            for (adjective, animal) in
                adjectives.split(' ').flat_map(|one| animals.split(' ').map(move |it| (one, it)))
            {
                let name = [adjective, animal, "42"].join(separator);
                assert!(Name::new(&name).unwrap().is_generated(), "{name}");
            }
        }
        assert!([Language::En, Language::Ja].map(Name::generate).iter().all(Name::is_generated));
        for typed in ["", "Brave Otter", "Brave Otter 69", "Brave Otter 042", "Brave ラッコ42"] {
            assert!(!is_generated(typed), "{typed}");
        }
    }
}
