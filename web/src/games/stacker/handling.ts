import type { Handling } from '$generated/types/stacker/Handling';

type Speeds = Pick<Handling, 'das' | 'arr' | 'dasCut' | 'softDrop' | 'instantSoftDrop'>;

export const PRESETS = {
  relaxed: { das: 250, arr: 66, dasCut: 0, softDrop: 12, instantSoftDrop: false },
  standard: { das: 167, arr: 33, dasCut: 0, softDrop: 20, instantSoftDrop: false },
  quick: { das: 125, arr: 16, dasCut: 0, softDrop: 40, instantSoftDrop: false },
  instant: { das: 100, arr: 0, dasCut: 17, softDrop: 40, instantSoftDrop: true },
} satisfies Record<string, Speeds>;

export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export function presetOf(handling: Handling): Preset | undefined {
  return PRESET_NAMES.find((name) =>
    Object.entries(PRESETS[name]).every(([key, value]) => handling[key as keyof Speeds] === value),
  );
}
