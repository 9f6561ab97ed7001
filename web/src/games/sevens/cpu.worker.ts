import { initSync, SevensSeries } from '$generated/wasm/asobiba_wasm_sevens';
import { answerQuestions } from '../../features/play/cpuProtocol';

answerQuestions(initSync, SevensSeries);
