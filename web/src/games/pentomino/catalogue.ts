import type { Layout } from '$generated/types/pentomino/Layout';
import * as rules from '$generated/wasm/asobiba_wasm_pentomino';

export interface Listed {
  name: string;
  link: string;
  distinct: number;
}

let lists: { boards: Listed[]; levels: Listed[] } | undefined;

export function catalogue() {
  if (lists) return lists;
  const read: [string, string, number][][] = JSON.parse(rules.catalogue());
  const [boards = [], levels = []] = read.map((list) =>
    list.map(([name, link, distinct]) => ({ name, link, distinct })),
  );
  return (lists = { boards, levels });
}

export function findListed(holds: (listed: Listed) => boolean): Listed | undefined {
  return catalogue().boards.find(holds) ?? catalogue().levels.find(holds);
}

/** Returns undefined after the last level, and for a puzzle that is no level. */
export function levelAfter(link: string): Listed | undefined {
  const { levels } = catalogue();
  return levels.find((_, at) => levels[at - 1]?.link === link);
}

export function hrefOf({ name }: Listed): string {
  return `pentomino?board=${name}`;
}

/** Returns undefined if the link is damaged. */
export function layoutOf(link: string): Layout | undefined {
  try {
    return JSON.parse(rules.layoutOf(link));
  } catch {
    return undefined;
  }
}

/** Returns the areas of the board and of the pieces, if they differ. */
export function mismatchOf({ board, pieces }: Layout) {
  const covered = pieces.flatMap(({ cells }) => cells).length;
  return covered === board.length ? undefined : { board: board.length, pieces: covered };
}
