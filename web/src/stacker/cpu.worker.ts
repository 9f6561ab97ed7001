import { initSync, StackerMatch } from '$generated/wasm/asobiba_wasm_stacker';
import { answerQuestions } from '../play/thinking';

answerQuestions(initSync, StackerMatch);
