// The little of a browser that the scripts need to talk to a server and to show a notice.

class FakeElement {
  textContent = "";

  replaceChildren(...children) {
    this.textContent = children.join("");
  }
}

/** Sets up an empty page and a clock that waits for nothing. Gives the page's elements by id. */
export function openPage(t) {
  const elements = { notice: new FakeElement(), connection: new FakeElement() };
  globalThis.Node = FakeElement;
  globalThis.document = { getElementById: (id) => elements[id] };
  globalThis.reportError = (error) => {
    throw error;
  };
  const waits = [];
  t.mock.method(globalThis, "setTimeout", (done, ms) => {
    waits.push(ms);
    if (ms < 5000) setImmediate(done); // A notice stays up for longer than any test.
  });
  return { ...elements, waits };
}

/** Answers each request with the next of `[status, reply]`, or fails it for "offline". */
export function serve(t, ...answers) {
  const requests = [];
  t.mock.method(globalThis, "fetch", async (url, { method, body }) => {
    requests.push({ method, url, body: body && JSON.parse(body) });
    const answer = answers.shift() ?? [500, {}]; // Never one that would be tried again for ever.
    if (answer === "offline") throw new TypeError("Failed to fetch");
    const [status, reply] = answer;
    if (typeof reply === "object") return Response.json(reply, { status });
    return new Response(reply, { status });
  });
  return requests;
}

export function useStorage() {
  const stored = new Map();
  globalThis.sessionStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  };
  return stored;
}

/** A promise, with the means to settle it. */
export function pending() {
  const handle = {};
  handle.promise = new Promise((resolve, reject) => Object.assign(handle, { resolve, reject }));
  return handle;
}
