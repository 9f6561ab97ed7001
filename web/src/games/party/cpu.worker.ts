import { initSync, PartyMatch } from '$generated/wasm/asobiba_wasm_party';
import { answerQuestions } from '../../features/play/cpuProtocol';

answerQuestions(initSync, PartyMatch);
