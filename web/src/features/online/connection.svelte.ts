import type { ClientMessage } from '$generated/types/ClientMessage';
import type { CloseReason } from '$generated/types/CloseReason';
import type { ServerMessage } from '$generated/types/ServerMessage';
import { OnlineClient } from '$generated/wasm/asobiba_wasm_online';
import { apiUrl } from '../../lib/net/api';
import { me } from '../../lib/net/me.svelte';
import { reloadNewest } from '../../lib/net/offline/versions';

const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 3000;
/** A socket that neither opens nor fails in this time is retried. */
const OPEN_TIMEOUT_MS = 4000;

/** Returns the path of a room's or a queue's socket, which names this page's version of the game. */
export function gameSocket(game: string, path: string): string {
  return `${path}/socket?version=${OnlineClient.version(game)}`;
}

/** A WebSocket that reconnects whenever it breaks, until the server sends a reason for closing. */
export class Connection<Message = ServerMessage> {
  isBroken = $state(false);
  closed: CloseReason | undefined = $state();
  /** Whether the current socket has received a JSON message other than `closed`. */
  hasReceived = false;

  #socket: WebSocket | undefined;
  #former: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;
  #unsent: string[] = [];
  readonly #url: URL;

  constructor(
    path: string,
    private readonly onmessage: (message: Message | Uint8Array) => void,
  ) {
    this.#url = apiUrl(path);
    this.#url.protocol = this.#url.protocol.replace('http', 'ws');
    this.open();
  }

  get isOpen(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * Opens a new socket in place of the current one. That one stays open, unheard, until the new one
   * has been answered, since a room with no one in it would close in the gap.
   */
  open(): void {
    if (this.isOpen) this.#former ??= this.#socket;
    this.#detach();
    this.hasReceived = false;
    this.closed = undefined;
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.binaryType = 'arraybuffer';
    this.#timer = setTimeout(() => this.#retry(), OPEN_TIMEOUT_MS);
    socket.onopen = () => {
      clearTimeout(this.#timer);
      for (const text of this.#unsent.splice(0)) socket.send(text);
    };
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      this.#closeFormer();
      this.isBroken = false;
      this.#retryMs = FIRST_RETRY_MS;
      if (typeof data !== 'string') return this.onmessage(new Uint8Array(data));
      const message = JSON.parse(data);
      if (message.type === 'closed') return this.end(message.reason);
      this.hasReceived = true;
      this.onmessage(message);
    };
  }

  close(): void {
    this.#detach();
    this.#closeFormer();
  }

  #detach(): void {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    if (this.#socket !== this.#former) this.#socket?.close();
  }

  #closeFormer(): void {
    this.#former?.close();
    this.#former = undefined;
  }

  /** Sends a message, or queues it until the socket opens. */
  sendMessage(message: ClientMessage): void {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
    else this.#unsent.push(JSON.stringify(message));
  }

  /**
   * Sends a packet. It is dropped while the socket is down, since a new one starts from a snapshot.
   */
  sendBytes(message: Uint8Array): void {
    if (this.isOpen) this.#socket?.send(message.slice());
  }

  #retry(): void {
    this.close();
    this.isBroken = true;
    // A refused socket does not say why, and the invitation may have been replaced.
    if (me.site.invitation) void me.refresh();
    this.#timer = setTimeout(() => this.open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS);
  }

  /** Closes the socket for good. */
  end(reason: CloseReason): void {
    this.close();
    this.closed = reason;
    // This finds out whether the cause is a ban.
    if (reason === 'notLoggedIn') void me.refresh();
    // Reload only once for each version, or a cache that keeps the old page would cause a loop.
    if (reason === 'stale' && history.state?.stale !== this.#url.search) {
      history.replaceState({ stale: this.#url.search }, '');
      void reloadNewest();
    }
  }
}
