// Runs in an empty page, where it renders themes offline through the site's own conductor.

import { Conductor } from '../../src/lib/audio/music/conductor';
import { scoresOf } from '../../src/lib/audio/music/score';

const themes = import.meta.glob('../../src/{features,games}/*/music.ts', {
  eager: true,
  import: 'default',
});
const TICK_SECONDS = 0.25;

function toBase64(samples: Float32Array) {
  return new Uint8Array(samples.buffer).toBase64();
}

/** Keeps only the pitched notes in the two bars on each side of the loop point. */
function seamOf(score) {
  const beats = 2 * score.beatsPerBar;
  const loop = [...score.loop.slice(0, beats), ...score.loop.slice(-beats)];
  const pitched = loop.map((beat) => beat.filter((note) => !note.instrument.isDrum));
  return { ...score, once: [], loop: pitched };
}

/** Returns the channels at full volume, and when each note was due and was scheduled. */
window.render = async ({ folder, seconds, sampleRate, danger, ending, stall, isSeam }) => {
  const scores = await scoresOf(themes[`../../src/${folder}/music.ts`]);
  const context = new OfflineAudioContext(2, Math.ceil(seconds * sampleRate), sampleRate);
  const conductor = new Conductor(context.destination);
  await conductor.room.ready;
  conductor.choose(isSeam ? { ...scores, theme: seamOf(scores.theme) } : scores, 0);

  const notes = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at) {
    notes.push({ at, scheduledAt: context.currentTime });
    start.call(this, at);
  };
  const isWithin = (now, [from, to] = []) => now >= from && now < to;
  function tick(now) {
    if (isWithin(now, stall)) return;
    const isOver = now >= ending?.at;
    conductor.direct({ gain: 1, isTense: isWithin(now, danger), isOver }, now);
    if (isOver && now < ending.at + TICK_SECONDS) conductor.end(ending.outcome, 1, now);
    conductor.tick(now);
  }
  tick(0);
  for (let now = TICK_SECONDS; now < seconds - TICK_SECONDS; now += TICK_SECONDS) {
    void context.suspend(now).then(() => {
      tick(now);
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  AudioBufferSourceNode.prototype.start = start;
  return { notes, channels: [0, 1].map((channel) => toBase64(buffer.getChannelData(channel))) };
};
