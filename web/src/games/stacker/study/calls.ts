import type { EditorCalls } from '$generated/types/stacker/EditorCalls';
import { editorCalls } from '../../../features/study/calls';

export const { call, ask } = editorCalls<EditorCalls>('stacker');
