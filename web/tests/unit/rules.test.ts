import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { initSync, PuyoMatch } from '../../generated/wasm/asobiba_wasm_puyo';
import { initSync as initOnline, Replay } from '../../generated/wasm/asobiba_wasm_online';
import { initSync as initStacker, StackerMatch } from '../../generated/wasm/asobiba_wasm_stacker';
import { call, initSync as initStudy } from '../../generated/wasm/asobiba_wasm_study';
import { rivals } from '../../src/lib/ui/avatars';

const here = (path: string) => new URL(path, import.meta.url);
initSync({ module: readFileSync(here('../../generated/wasm/asobiba_wasm_puyo_bg.wasm')) });
initStacker({ module: readFileSync(here('../../generated/wasm/asobiba_wasm_stacker_bg.wasm')) });
initOnline({ module: readFileSync(here('../../generated/wasm/asobiba_wasm_online_bg.wasm')) });
initStudy({ module: readFileSync(here('../../generated/wasm/asobiba_wasm_study_bg.wasm')) });

const RECORDS = ['puyo', 'stacker', 'sevens', 'pentomino', 'party'].flatMap((game) => {
  const folder = `../../../crates/games/${game}/rules/tests/records/`;
  return readdirSync(here(folder)).map((name) => folder + name);
});

test.each(RECORDS)('%s replays to its native hash in WebAssembly', (name) => {
  const text = readFileSync(here(name), 'utf8');
  const { hash } = JSON.parse(text);
  expect(JSON.parse(new Replay(text).json()).hash).toBe(hash);
  expect(() => new Replay(text.replace(hash, 'other'))).toThrow(`lead to position ${hash}`);
});

test('every chain case gives its answer in WebAssembly', () => {
  const cases = readFileSync(
    here('../../../crates/games/puyo/rules/tests/cases/puyo-chains.jsonl'),
    'utf8',
  );
  for (const { field, ...answer } of cases
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))) {
    const drawing = { rows: field, moves: [], goal: null };
    const { scenes } = JSON.parse(call('puyo.timeline', JSON.stringify([drawing]), Infinity));
    const end = scenes.at(-1);
    expect({ chain: end.link, score: end.chainPoints, after: end.field }).toEqual(answer);
  }
});

test('every CPU level has a toy', () => {
  for (const game of [PuyoMatch, StackerMatch]) expect(rivals).toHaveLength(game.levels());
});

test('a bad configuration is an error that names the cause', () => {
  const config = { mode: { kind: 'practice' }, rules: { colours: 9 }, seat: {} };
  expect(() => new PuyoMatch(JSON.stringify(config), '0'.repeat(64))).toThrow('3, 4 or 5 colours');
});
