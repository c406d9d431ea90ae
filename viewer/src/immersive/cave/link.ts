import { Matrix4, Ray } from "three";
import { listen } from "../steering";
import type { Frame, Message, Outcome, Status } from "./protocol";

const RETRY_MS = 500;

export const WAITING = "Waiting for the master…";
const ELSEWHERE = `${WAITING} If it has restarted with a new certificate or port, open the address that it printed.`;
const REFUSED = "The master has restarted with a new token. Open the address that it printed.";

/** One master's run, as a page sees it. */
export interface Life {
  signal: AbortSignal;
  /** End it, and show this page of another run. */
  replace(markup: string): void;
}

interface Listeners {
  draw(frame: Frame): Outcome;
  /** Why there is no connection, and what to do; null once there is one. */
  trouble(text: string | null): void;
  status?(status: Status): void;
}

/** A page's connection to the master, which it keeps trying to restore. */
export class Link {
  frame?: Frame;
  private socket?: WebSocket;
  private request = 0;
  private reason = WAITING;
  /** Whether the master has restarted since this page was made. */
  private outdated = false;

  /** `window` is null for the operator. */
  constructor(
    private run: string,
    private window: string | null,
    private life: Life,
    private listeners: Listeners,
  ) {
    this.open();
    life.signal.addEventListener("abort", () => this.socket?.close());
    document.body.tabIndex = -1;
    document.body.focus();
    listen(
      document.body,
      {
        steer: (steer) => this.send({ type: "steer", ...steer }),
        act: (action) => {
          if (action !== "pick") this.send({ type: "act", action });
          else if (this.frame) this.point(new Ray().applyMatrix4(new Matrix4().fromArray(this.frame.head)));
        },
      },
      life.signal,
    );
  }

  send(message: Message): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  point({ origin, direction }: Ray): void {
    this.send({ type: "point", origin: origin.toArray(), direction: direction.clampScalar(-1, 1).toArray() });
  }

  /** Draw the latest frame at the display's next refresh, and tell the master. */
  redraw = (): void => {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      const { frame } = this;
      if (frame && !this.life.signal.aborted)
        this.send({ type: "drawn", frame: frame.number, ...this.listeners.draw(frame) });
    });
  };

  private open(): void {
    // The page's own query holds the token.
    const address = new URL(`/socket${location.search}`, location.href.replace(/^http/, "ws"));
    if (this.window !== null) address.searchParams.set("window", this.window);
    this.socket = new WebSocket(address);
    this.socket.onopen = () => {
      this.reason = WAITING;
      this.listeners.trouble(null);
    };
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.recover();
  }

  /** A socket does not say why it was refused, but the page's own address does. */
  private async recover(): Promise<void> {
    if (this.life.signal.aborted) return;
    this.listeners.trouble(this.reason);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    try {
      // Only a page that is out of date fetches the result again.
      const head = await fetch(location.href, { method: "HEAD" });
      const text =
        head.status === 404 || (head.ok && this.outdated) ? await (await fetch(location.href)).text() : "";
      if (head.ok && text) return this.life.replace(text);
      this.reason = head.status === 403 ? REFUSED : head.status === 404 ? text : WAITING;
    } catch {
      this.reason = ELSEWHERE;
    }
    this.open();
  }

  private receive(message: Frame | Status): void {
    if (message.type === "status") this.listeners.status?.(message);
    else if (message.run !== this.run) {
      this.outdated = true;
      this.socket?.close();
    } else {
      this.frame = message;
      this.redraw();
    }
  }
}
