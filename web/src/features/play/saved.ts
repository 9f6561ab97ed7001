import { bindingsSchema, type Bindings } from '../../lib/input/bindings';
import { persisted } from '../../lib/storage/persisted.svelte';
import { objectWithDefaults } from '../../lib/storage/saved';

/** No game uses these keys, unless the player has changed its own. */
export function usualAimBindings(): Bindings {
  return {
    solo: { aimMode: ['KeyQ'], aimNext: ['KeyW'] },
    first: { aimMode: ['KeyQ'], aimNext: ['KeyE'] },
    second: { aimMode: ['KeyK'], aimNext: ['KeyL'] },
    pad: { aimMode: ['Pad6'], aimNext: ['Pad7'] },
  };
}

/** The keys that choose a target in a party, whichever game the seat plays. */
export const aiming = persisted(
  'party.aiming',
  objectWithDefaults({ bindings: bindingsSchema(usualAimBindings()) }),
);
