// Projects in this browser's IndexedDB: a record for each, and one for each file under the key [id, path].
// working_copy.js says what a shelf does.
import { differingPaths } from "./disk.js";
import { Missing, Stale, nameIn } from "./working_copy.js";

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function filesOf(id) {
  // An array sorts after every text.
  return IDBKeyRange.bound([id], [id, []]);
}

function explained(error) {
  if (error instanceof Stale || error instanceof Missing) {
    return error;
  }
  return new Error(error?.name === "QuotaExceededError" ? "this browser's storage is full"
    : `this browser refuses its storage (${error?.name ?? "no reason given"})`);
}

async function recordOf(projects, id) {
  const record = await resultOf(projects.get(id));
  if (!record) {
    throw new Missing();
  }
  return record;
}

export class BrowserShelf {
  isServer = false;

  #database = null;

  list() {
    return this.#transact("readonly", (projects) => resultOf(projects.getAll()));
  }

  /** It writes nothing: the first `put` does. */
  async create(name, wish) {
    const taken = await this.#transact("readonly", (projects) => resultOf(projects.getAllKeys()));
    let id = wish;
    for (let number = 2; taken.includes(id); ++number) {
      id = `${wish} ${number}`;
    }
    // Or else the browser may clear it when the disk gets full.
    navigator.storage?.persist?.().catch(() => {});
    return { id, revision: 0, files: new Map() };
  }

  get(id) {
    return this.#transact("readonly", async (projects, files) => {
      const { revision } = await recordOf(projects, id);
      const keys = await resultOf(files.getAllKeys(filesOf(id)));
      const contents = await resultOf(files.getAll(filesOf(id)));
      return { id, revision, files: new Map(keys.map(([, path], index) => [path, contents[index]])) };
    });
  }

  revision(id) {
    return this.#transact("readonly", async (projects) => (await recordOf(projects, id)).revision);
  }

  put(base, wanted) {
    const { id } = base;
    return this.#transact("readwrite", async (projects, files) => {
      const old = base.revision === 0 ? await resultOf(projects.get(id)) : await recordOf(projects, id);
      if (old && old.revision !== base.revision) {
        throw new Stale();
      }
      for (const path of differingPaths(wanted, base.files)) {
        if (wanted.has(path)) {
          files.put(wanted.get(path), [id, path]);
        } else {
          files.delete([id, path]);
        }
      }
      // By the clock, so that a project which takes a deleted one's id never has that one's revision.
      const revision = Math.max(base.revision + 1, Date.now());
      projects.put({ id, name: nameIn(wanted) ?? id, revision, updatedAt: new Date().toISOString() });
      return revision;
    });
  }

  remove(id) {
    return this.#transact("readwrite", (projects, files) => {
      projects.delete(id);
      files.delete(filesOf(id));
    });
  }

  #open() {
    const request = indexedDB.open("pinwheel", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("projects", { keyPath: "id" });
      request.result.createObjectStore("files");
    };
    return resultOf(request);
  }

  /** Resolves only once all of `work` is on the disk. */
  async #transact(mode, work) {
    let transaction = null;
    try {
      this.#database ??= await this.#open();
      transaction = this.#database.transaction(["projects", "files"], mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const done = (async () => work(transaction.objectStore("projects"), transaction.objectStore("files")))();
      return (await Promise.all([done, ended]))[0];
    } catch (error) {
      abandon(transaction);
      if (!transaction) {
        // The browser closes it when the user clears the site's data.
        this.#database = null;
      }
      throw explained(error);
    }
  }
}

function abandon(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}
