import type { TableUi } from '../../features/events/tableUi';
import { options } from './saved';
import Spectator from './Spectator.svelte';
import Editor from './TableEditor.svelte';
import { STYLES } from './text';

export default {
  chosenRules: () => options.rules,
  cpus: STYLES,
  Editor,
  Spectator,
} satisfies TableUi;
