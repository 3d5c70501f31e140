// Calls the server. A call that the network loses is repeated under the same key, so that it counts only once.

const PAUSES = [200, 800, 2000];

export class Refusal extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The reply's JSON. With `retry` false, a lost call is not repeated. */
export async function call(method, path, body, { retry = true } = {}) {
  const token = sessionStorage.getItem("token");
  const headers = {
    "Content-Type": "application/json",
    "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-"),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const response = await send(`api/${path}`, { method, headers, body: JSON.stringify(body) }, retry ? PAUSES : []);
  if (response.ok) return response.status === 204 ? null : response.json();
  const problem = await response.json().catch(() => ({ detail: response.statusText }));
  throw new Refusal(response.status, problem.detail);
}

async function send(url, request, [wait, ...later]) {
  try {
    return await fetch(url, request);
  } catch {
    if (wait === undefined) throw new Refusal(0, "The server cannot be reached.");
    await pause(wait);
    return send(url, request, later);
  }
}
