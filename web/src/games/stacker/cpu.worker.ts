import { initSync, StackerMatch } from '$generated/wasm/asobiba_wasm_stacker';
import guideline from '../../../../crates/games/stacker/engine/src/guideline.bin?url';
import league from '../../../../crates/games/stacker/engine/src/league.bin?url';
import { fetchWeights, networkLoader } from '../../features/play/cpuNetworks';
import { answerQuestions } from '../../features/play/cpuProtocol';

const prepare = networkLoader(
  (question) => StackerMatch.networkFor(question),
  async (index) => StackerMatch.loadNetwork(index, await fetchWeights(index ? league : guideline)),
);

answerQuestions(initSync, StackerMatch, prepare);
