// Calls the server. A call that the network loses is repeated under the same key, so that it counts only once.

const PAUSES = [200, 800, 2000];
/** What a proxy says when the server behind it is down. */
const GATEWAY_FAULTS = [502, 503, 504];

export class Refusal extends Error {
  /** The status is 0 if no answer came. */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** After each call it has an event, "status", whose detail is the answer's status. */
export const link = new EventTarget();

export const pathOfWorld = (name) => `worlds/${encodeURIComponent(name)}`;

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The reply's JSON, or with `asFile` a blob. With `retry` false, a lost call is not repeated. After `seconds`, it is given up. */
export async function call(method, path, body, { retry = true, key = newKey(), seconds = 30, asFile = false } = {}) {
  const token = sessionStorage.getItem("token");
  const headers = {
    "Content-Type": "application/json",
    "Idempotency-Key": key,
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(1000 * seconds) };
  const { status, text, blob } = await send(`api/${path}`, request, asFile, retry ? PAUSES : []);
  link.dispatchEvent(new CustomEvent("status", { detail: status }));
  if (!status) throw new Refusal(0, "The server is not answering.");
  if (status >= 400) throw new Refusal(status, text.startsWith("{") ? JSON.parse(text).detail : `The server gave error ${status}.`);
  return blob ?? (text ? JSON.parse(text) : null);
}

async function send(url, request, asFile, [wait, ...later]) {
  const answer = await fetch(url, request)
    .then(async (response) => ({
      status: response.status,
      ...(asFile && response.ok ? { blob: await response.blob() } : { text: await response.text() }),
    }))
    .catch(() => null);
  if (answer && !GATEWAY_FAULTS.includes(answer.status)) return answer;
  if (wait === undefined || request.signal.aborted) return { status: 0 };
  await new Promise((resolve) => setTimeout(resolve, wait));
  return send(url, request, asFile, later);
}
