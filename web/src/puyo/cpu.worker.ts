import { initSync, PuyoMatch } from '$generated/wasm/asobiba_wasm_puyo';
import { answerQuestions } from '../play/thinking';

answerQuestions(initSync, PuyoMatch);
