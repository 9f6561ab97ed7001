import type { EditorCalls } from '$generated/types/puyo/EditorCalls';
import { editorCalls } from '../../../features/study/calls';

export const { call, ask } = editorCalls<EditorCalls>('puyo');
