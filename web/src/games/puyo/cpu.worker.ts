import { initSync, PuyoMatch } from '$generated/wasm/asobiba_wasm_puyo';
import odds from '../../../../crates/games/puyo/engine/src/duel/odds.bin?url';
import field from '../../../../crates/games/puyo/engine/src/network.bin?url';
import { fetchWeights, networkLoader } from '../../features/play/cpuNetworks';
import { answerQuestions } from '../../features/play/cpuProtocol';

const prepare = networkLoader(
  (question) => (PuyoMatch.needsNetworks(question) ? 0 : undefined),
  async () =>
    PuyoMatch.loadNetworks(...(await Promise.all([fetchWeights(field), fetchWeights(odds)]))),
);

answerQuestions(initSync, PuyoMatch, prepare);
