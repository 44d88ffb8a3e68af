// Projects on `pinwheel serve`, through the routes in docs/server.md. working_copy.js says what a shelf does.
import { Missing, Stale } from "./working_copy.js";

const patienceMilliseconds = 60_000;
const largestPicture = 4 << 20;

function projectRoute(id, ...rest) {
  return ["projects", id, ...rest].map(encodeURIComponent).join("/");
}

function asText(bytes) {
  try {
    return bytes.includes(0) ? null : new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}

function asBase64(bytes) {
  const pieces = [];
  for (let start = 0; start < bytes.length; start += 0x4000) {
    pieces.push(String.fromCharCode(...bytes.subarray(start, start + 0x4000)));
  }
  return btoa(pieces.join(""));
}

export class ServerShelf {
  isServer = true;

  #address;
  #contentHash;
  #hashes = new WeakMap();

  constructor(address, contentHash) {
    this.#address = address;
    this.#contentHash = contentHash;
  }

  list() {
    return this.#json("GET", "projects");
  }

  async create(name) {
    const answer = await this.#json("POST", "projects", JSON.stringify({ name: [...name].slice(0, 50).join("") }));
    return await this.#versionFrom(answer, new Map()) ?? this.get(answer.id, new Map());
  }

  async get(id, known) {
    let version = null;
    while (!version) {
      version = await this.#versionFrom(await this.#json("GET", projectRoute(id)), known);
    }
    return version;
  }

  async revision(id) {
    return (await this.#json("GET", projectRoute(id, "revision"))).revision;
  }

  async put(base, files) {
    const there = this.#byHash(base.files);
    const entries = [];
    for (const [path, bytes] of files) {
      const hash = this.#hashOf(bytes);
      entries.push([path, there.has(hash) ? { hash } : await this.#entryFor(path, bytes)]);
    }
    const body = JSON.stringify({ revision: base.revision, project: { files: Object.fromEntries(entries) } });
    return (await this.#json("PUT", projectRoute(base.id), body)).revision;
  }

  remove(id) {
    return this.#ask("DELETE", projectRoute(id));
  }

  pictures() {
    return this.#json("GET", "textures");
  }

  picture(file) {
    return this.#ask("GET", `textures/${encodeURIComponent(file)}`);
  }

  removePicture(file) {
    return this.#ask("DELETE", `textures/${encodeURIComponent(file)}`);
  }

  /** A picture that the server will not offer to others is still saved with its project. */
  async #entryFor(path, bytes) {
    const isPicture = /\.(png|jpe?g|webp|gif)$/i.test(path) && bytes.length <= largestPicture;
    const upload = isPicture ? await this.#json("POST", "textures", bytes).catch(() => null) : null;
    return upload ? { texture: upload.file } : asText(bytes) ?? { base64: asBase64(bytes) };
  }

  /** Null if the project has changed while its files were fetched. */
  async #versionFrom({ id, revision, project }, known) {
    const here = this.#byHash(known);
    const files = new Map();
    for (const [path, entry] of Object.entries(project.files)) {
      const bytes = typeof entry === "string" ? new TextEncoder().encode(entry)
        : here.get(entry.hash) ?? await this.#file(id, path);
      if (!bytes || (entry.hash && this.#hashOf(bytes) !== entry.hash)) {
        if (await this.revision(id) === revision) {
          throw new Error(`the server does not hand out ${path}`);
        }
        return null;
      }
      files.set(path, bytes);
    }
    return { id, revision, files };
  }

  #file(id, path) {
    return this.#ask("GET", projectRoute(id, "files", ...path.split("/"))).catch(() => null);
  }

  #byHash(files) {
    return new Map([...files.values()].map((bytes) => [this.#hashOf(bytes), bytes]));
  }

  #hashOf(bytes) {
    if (!this.#hashes.has(bytes)) {
      this.#hashes.set(bytes, this.#contentHash(bytes));
    }
    return this.#hashes.get(bytes);
  }

  async #json(method, route, body) {
    return JSON.parse(new TextDecoder().decode(await this.#ask(method, route, body)));
  }

  async #ask(method, route, body) {
    let response;
    let bytes;
    try {
      response = await fetch(`api/${route}`, {
        method, body, headers: { Authorization: `Bearer ${this.#address.token}` },
        signal: AbortSignal.timeout(patienceMilliseconds),
      });
      bytes = new Uint8Array(await response.arrayBuffer());
    } catch {
      throw new Error("the server does not answer");
    }
    switch (response.status) {
    case 200: case 201: case 204: return bytes;
    case 401: throw new Error("the server wants its token. Open the address that it printed");
    case 404: throw new Missing();
    case 409: throw new Stale();
    default: throw new Error(`the server says: ${reasonIn(bytes) ?? response.status}`);
    }
  }
}

/** A proxy in between may answer with a page. */
function reasonIn(bytes) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes)).error;
  } catch {
    return undefined;
  }
}
