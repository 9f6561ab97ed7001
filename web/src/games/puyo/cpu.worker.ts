import { initSync, PuyoMatch } from '$generated/wasm/asobiba_wasm_puyo';
import url from '../../../../crates/games/puyo/engine/src/network.bin?url';
import { networkLoader } from '../../features/play/cpuNetworks';
import { answerQuestions } from '../../features/play/cpuProtocol';

const prepare = networkLoader(
  [url],
  (question) => (PuyoMatch.needsNetwork(question) ? 0 : undefined),
  (_, weights) => PuyoMatch.loadNetwork(weights),
);

answerQuestions(initSync, PuyoMatch, prepare);
