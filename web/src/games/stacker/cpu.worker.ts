import { initSync, StackerMatch } from '$generated/wasm/asobiba_wasm_stacker';
import { answerQuestions } from '../../features/play/cpuProtocol';

answerQuestions(initSync, StackerMatch);
