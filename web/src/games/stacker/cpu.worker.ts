import { initSync, StackerMatch } from '$generated/wasm/asobiba_wasm_stacker';
import guideline from '../../../../crates/games/stacker/engine/src/guideline.bin?url';
import league from '../../../../crates/games/stacker/engine/src/league.bin?url';
import { networkLoader } from '../../features/play/cpuNetworks';
import { answerQuestions } from '../../features/play/cpuProtocol';

const prepare = networkLoader(
  [guideline, league],
  (question) => StackerMatch.networkFor(question),
  (index, weights) => StackerMatch.loadNetwork(index, weights),
);

answerQuestions(initSync, StackerMatch, prepare);
