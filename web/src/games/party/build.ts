import type { GameBuild } from '../../features/play/gameBuild';

// The pattern matches every key. A part of the font for this page would add to every other's size.
export default { lateKeys: [''] } satisfies GameBuild;
