// What the page's address says, and what the browser remembers for it.

/** A browser may refuse to remember anything. */
export const memory = {
  get(key) {
    const text = keepsakes.read(key);
    return text instanceof Error ? null : text;
  },
  set: keepsakes.write,
};

export class Address {
  /** Null once the browser remembers it, so that a newer one from another tab counts here too. */
  #token = null;
  #project = null;

  constructor() {
    const parts = new URLSearchParams(location.hash.slice(1));
    this.wanted = { project: parts.get("project"), example: parts.get("example") };
    this.#project = this.wanted.project;
    this.#takeToken();
    window.addEventListener("hashchange", () => this.#takeToken() || location.reload());
  }

  get token() {
    return this.#token ?? memory.get("token") ?? "";
  }

  asks(name) {
    return new URLSearchParams(location.search).has(name);
  }

  /** So that a reload comes back to it. */
  showProject(id) {
    this.#project = id;
    const hash = id === null ? "" : `#${new URLSearchParams({ project: id })}`;
    history.replaceState(null, "", location.pathname + location.search + hash);
  }

  /** It leaves the address, which people show and pass on. */
  #takeToken() {
    const token = new URLSearchParams(location.hash.slice(1)).get("token");
    if (token) {
      this.#token = memory.set("token", token) ? null : token;
      this.showProject(this.#project);
    }
    return Boolean(token);
  }
}
