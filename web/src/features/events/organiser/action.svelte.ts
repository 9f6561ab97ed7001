import { explain } from '../../../lib/net/text';

/** Runs one of the organiser's requests at a time, and keeps the reason if it is refused. */
export class Action {
  #failure: unknown = $state.raw();
  #isBusy = false;

  get error(): string | undefined {
    return this.#failure ? explain(this.#failure) : undefined;
  }

  /** Returns whether it has succeeded. */
  async run(request: () => Promise<unknown>): Promise<boolean> {
    if (this.#isBusy) return false;
    this.#isBusy = true;
    this.#failure = undefined;
    await request().catch((error: unknown) => (this.#failure = error));
    this.#isBusy = false;
    return !this.#failure;
  }
}
