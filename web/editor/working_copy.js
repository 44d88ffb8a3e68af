// Keeps the open project's folder and its shelf in step, in both directions.
//
// A shelf is a BrowserShelf or a ServerShelf. A version of a project on it is `{id, revision, files}`, and it has:
//   list()                the projects, as `{id, name, updatedAt}`
//   create(name, wish)    the first version of a new one, whose id is like `wish`
//   get(id, known)        the present version; `known` are files that need not be sent again
//   revision(id)          its number alone
//   put(base, files)      the new revision, once it is safe. It saves all or nothing, and only on top of `base`
//   remove(id)
import { differingPaths, isSame } from "./disk.js";

/** Someone else has saved since. */
export class Stale extends Error {}

export class Missing extends Error {
  constructor() {
    super("the project has been deleted elsewhere");
  }
}

export class WorkingCopy {
  /** Why the last try to save failed, until one succeeds. */
  failure = "";

  #shelf;
  #disk;
  #page;
  /** The version that the folder last agreed with; null while the shelf has none. */
  #base;
  /** The files of a save whose answer has not come. It may have happened all the same. */
  #sent = new Map();
  #writes = 0;
  #keptWrites = 0;
  #isDeleted = false;
  #isClosed = false;
  #work = null;

  constructor(folder, base, shelf, disk, page) {
    this.folder = folder;
    this.#base = base;
    this.#shelf = shelf;
    this.#disk = disk;
    this.#page = page;
    page.address.showProject(this.id);
    if (!base) {
      this.noteWrite();
    }
  }

  get id() {
    return this.#base?.id ?? null;
  }

  get isPending() {
    return this.#writes !== this.#keptWrites || this.#isDeleted;
  }

  noteWrite() {
    ++this.#writes;
    this.#isDeleted = false;
    // By then the editor has written all that belongs together.
    queueMicrotask(() => this.sync());
  }

  /** Saves what is pending, or else looks for someone else's save. */
  sync() {
    if (!this.#isDeleted && !this.#isClosed) {
      this.#work ??= this.#catchUp().finally(() => { this.#work = null; });
    }
  }

  /** Resolves once it has stopped. */
  close() {
    this.#isClosed = true;
    return this.#work;
  }

  async #catchUp() {
    const before = this.failure;
    let wasPending = false;
    try {
      if (!this.isPending && await this.#shelf.revision(this.id) !== this.#base.revision) {
        await this.#merge();
      }
      for (; this.isPending && !this.#isClosed; wasPending = true) {
        await this.#save();
      }
      this.failure = "";
    } catch (error) {
      if (error instanceof Missing && !this.#isClosed) {
        // To save it anew at once would undo what someone meant. The next change does.
        this.#isDeleted = !this.isPending;
        this.#base = null;
        this.#page.address.showProject(null);
      }
      this.failure = this.isPending ? error.message : "";
    }
    if (wasPending || this.failure !== before) {
      this.#page.changed();
    }
  }

  async #save() {
    const writes = this.#writes;
    const files = this.#disk.readFolder(this.folder);
    if (!this.#base) {
      const wish = this.folder.slice(this.folder.lastIndexOf("/") + 1);
      this.#base = await this.#shelf.create(nameIn(files) ?? wish, wish);
    }
    try {
      if (differingPaths(files, this.#base.files).length > 0) {
        const sentBefore = this.#sent;
        this.#sent = files;
        const revision = await this.#shelf.put(this.#base, files).catch((error) => {
          this.#sent = error instanceof Stale ? sentBefore : files;
          throw error;
        });
        this.#base = { id: this.id, revision, files };
        this.#sent = new Map();
      }
    } catch (error) {
      if (!(error instanceof Stale)) {
        throw error;
      }
      await this.#merge();
      return;
    }
    this.#keptWrites = writes;
    if (!this.#isClosed) {
      this.#page.address.showProject(this.id);
    }
  }

  /** Takes each file that someone else has changed. Where it has changed here too, the editor keeps both. */
  async #merge() {
    const theirs = await this.#shelf.get(this.id, this.#base.files);
    if (this.#isClosed) {
      return;
    }
    const mine = this.#disk.readFolder(this.folder);
    const isOurEcho = (path) => this.#sent.size > 0 && isSame(theirs.files.get(path), this.#sent.get(path));
    const incoming = differingPaths(theirs.files, this.#base.files)
      .filter((path) => !isSame(theirs.files.get(path), mine.get(path)) && !isOurEcho(path));
    const contested = incoming.filter((path) => mine.has(path) && !isSame(mine.get(path), this.#base.files.get(path)));
    this.#page.makeWay(contested.filter((path) => theirs.files.has(path)));
    // What they have removed and we have changed stays.
    for (const path of incoming.filter((path) => theirs.files.has(path) || !contested.includes(path))) {
      this.#disk.write(`${this.folder}/${path}`, theirs.files.get(path));
    }
    this.#base = theirs;
    this.#sent = new Map();
  }
}

/** Nothing where project.json is more than JSON, or damaged. */
export function nameIn(files) {
  try {
    const { name } = JSON.parse(new TextDecoder().decode(files.get("project.json")));
    return typeof name === "string" && name.trim() ? name : undefined;
  } catch {
    return undefined;
  }
}
