// The line to the host. The key stays after the # of the address, and goes only in a header.

const SILENCE_MS = 15000;
const RETRY_MS = 1000;
const UNAUTHORIZED = 401;

const key = location.hash.slice(1);
const tab = sessionStorage.getItem("tab") || crypto.getRandomValues(new Uint32Array(2)).join("-");
sessionStorage.setItem("tab", tab);
addEventListener("hashchange", () => location.reload());

/** The host has answered, and said no. */
export class Refusal extends Error {
  /** @param {number} status @param {string} text */
  constructor(status, text) {
    super(text);
    this.isForGood = status === UNAUTHORIZED;
  }
}

/** @param {string} path @param {object} [body] @param {AbortSignal} [signal] @returns {Promise<Response>} */
export async function call(path, body, signal) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), SILENCE_MS);
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${key}` },
      body: body && JSON.stringify({ tab, ...body }),
      signal: signal || patience.signal,
    });
    if (!response.ok) throw new Refusal(response.status, (await response.json()).error);
    return response;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {() => void} onNews @returns {Promise<void>} */
async function readEvents(onNews) {
  const line = new AbortController();
  let timer = setTimeout(() => line.abort(), SILENCE_MS);
  const response = await call("events", undefined, line.signal);
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => line.abort(), SILENCE_MS);
    if (/[^:\n]/.test(new TextDecoder().decode(chunk.value))) onNews();
  }
}

/**
 * Listens until the key is revoked. Each new line begins with news, so nothing is missed in between.
 * @param {() => void} onNews @param {(trouble: unknown) => void} onTrouble @returns {Promise<void>}
 */
export async function listen(onNews, onTrouble) {
  for (;;) {
    try {
      await readEvents(onNews);
    } catch (trouble) {
      onTrouble(trouble);
      if (trouble instanceof Refusal && trouble.isForGood) return;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * Runs a job whenever it is asked for, but one at a time: all that is asked for meanwhile is done once.
 * @param {() => Promise<void>} job @returns {() => Promise<void>}
 */
export function latestOnly(job) {
  let isBusy = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isBusy) return;
    isBusy = true;
    while (isWanted) {
      isWanted = false;
      await job().catch(() => {});
    }
    isBusy = false;
  };
}
