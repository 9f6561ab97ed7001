import type { ClientMessage } from '$generated/types/ClientMessage';
import type { CloseReason } from '$generated/types/CloseReason';
import type { ServerMessage } from '$generated/types/ServerMessage';
import { OnlineClient } from '$generated/wasm/asobiba_wasm_online';
import { apiUrl } from '../../lib/net/api';
import { reloadNewest } from '../../lib/net/offline/versions';

const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 3000;
/** A socket that neither opens nor fails in this time is given up. */
const OPEN_TIMEOUT_MS = 4000;

/** A socket that opens again whenever it breaks, until the server says why it should not. */
export class Line {
  isBroken = $state(false);
  closed: CloseReason | undefined = $state();
  /** The present socket has brought more than its farewell. */
  hasHeard = false;

  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;
  #unsent: string[] = [];
  readonly #url: URL;

  constructor(
    game: string,
    path: string,
    private readonly onmessage: (message: ServerMessage | Uint8Array) => void,
  ) {
    this.#url = apiUrl(`${path}/socket?version=${OnlineClient.version(game)}`);
    this.#url.protocol = this.#url.protocol.replace('http', 'ws');
    this.open();
  }

  get isOpen(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** In place of the present socket, if there is one. */
  open(): void {
    this.close();
    this.hasHeard = false;
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.binaryType = 'arraybuffer';
    this.#timer = setTimeout(() => this.#retry(), OPEN_TIMEOUT_MS);
    socket.onopen = () => {
      clearTimeout(this.#timer);
      for (const text of this.#unsent.splice(0)) socket.send(text);
    };
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      [this.isBroken, this.#retryMs] = [false, FIRST_RETRY_MS];
      if (typeof data !== 'string') return this.onmessage(new Uint8Array(data));
      const message: ServerMessage = JSON.parse(data);
      if (message.type === 'closed') return this.#end(message.reason);
      this.hasHeard = true;
      this.onmessage(message);
    };
  }

  close(): void {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
  }

  /** It waits for the socket to open. */
  say(message: ClientMessage): void {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
    else this.#unsent.push(JSON.stringify(message));
  }

  /** It is dropped while the socket is down, since a new one starts from a snapshot. */
  send(message: Uint8Array): void {
    if (this.isOpen) this.#socket?.send(message.slice());
  }

  #retry(): void {
    this.close();
    this.isBroken = true;
    this.#timer = setTimeout(() => this.open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS);
  }

  #end(reason: CloseReason): void {
    this.close();
    this.closed = reason;
    // Once for each version, or a cache that keeps the old page would make a loop.
    if (reason === 'stale' && history.state?.stale !== this.#url.search) {
      history.replaceState({ stale: this.#url.search }, '');
      void reloadNewest();
    }
  }
}
