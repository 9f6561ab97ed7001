import { expect, test } from 'vitest';
import { roomCode } from '../../src/features/online/roomCode';

test.each([
  'kq7m2x',
  ' KQ7 M2X ',
  'ｋｑ７－ｍ２ｘ',
  'https://games.example/room/KQ7M2X/',
  'https://games.example/room/KQ7M2X?fbclid=a/ABC234#top',
  'Please join: <https://games.example/asobiba/room/KQ7M2X>, thanks!',
  'ここだよ→https://games.example/room/KQ7M2X。まってるね',
  'https://out.example/?u=https%3A%2F%2Fgames.example%2Froom%2FKQ7M2X&h=ABC234',
  'Please use kq7m2x, thanks',
  'コードはKQ7M2Xです',
])('the code is found in %s', (typed) => {
  expect(roomCode(typed)).toBe('KQ7M2X');
});

test('a code of letters alone is told from the words around it by its capitals', () => {
  expect(roomCode('Please use KQWMZX, thanks')).toBe('KQWMZX');
});
