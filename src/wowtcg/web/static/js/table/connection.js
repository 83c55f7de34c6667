import { language } from "../lib/api.js";

const LINK_IS_DEAD = 4404;
const LONGEST_WAIT_MS = 5000;

/** A socket to the table that opens again by itself. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;

  /**
   * @param {string} key
   * @param {(message: any) => void} receive
   * @param {(status: "open" | "lost" | "dead") => void} report
   */
  constructor(key, receive, report) {
    this.url = `${location.protocol.replace("http", "ws")}//${location.host}/t/${key}/ws?lang=${language}`;
    this.receive = receive;
    this.report = report;
  }

  open() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    socket.onopen = () => this.report("open");
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (message.type === "table") this.#failures = 0;
      this.receive(message);
    };
    socket.onclose = ({ code }) => {
      this.report(code === LINK_IS_DEAD ? "dead" : "lost");
      if (code !== LINK_IS_DEAD) setTimeout(() => this.open(), Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT_MS));
    };
  }

  /** Gives whether it went. @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }
}
