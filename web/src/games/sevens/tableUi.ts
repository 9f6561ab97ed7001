import type { TableUi } from '../../features/events/tableUi';
import { options } from './saved';
import Spectator from './Spectator.svelte';
import Editor from './TableEditor.svelte';

export default { chosenRules: () => options.rules, Editor, Spectator } satisfies TableUi;
