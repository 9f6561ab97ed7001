import { initSync, PuyoMatch } from '$generated/wasm/asobiba_wasm_puyo';
import { answerQuestions } from '../../features/play/cpuProtocol';

answerQuestions(initSync, PuyoMatch);
