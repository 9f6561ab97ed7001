/** The study's module reads and writes fumens, so that the game's own is smaller. */
async function withStudyModule<Part>(loading: Promise<Part>): Promise<Part> {
  const study = import('../../features/study/calls').then((calls) => calls.loadStudyModule());
  return (await Promise.all([loading, study]))[0];
}

export const loadSetUp = () => withStudyModule(import('./SetUp.svelte'));
export const loadCopyFumen = () => withStudyModule(import('./CopyFumen.svelte'));
export const loadFaults = () => withStudyModule(import('./study/Faults.svelte'));
