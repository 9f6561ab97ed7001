import type { GameBuild } from '../../features/play/gameBuild';

// The pattern matches every key, since the party is not on the way to a first move.
export default { lateKeys: [''] } satisfies GameBuild;
