// What the editor knows of where projects are kept. Its other half is src/editor/storage.h.
import { Disk } from "./disk.js";
import { WorkingCopy } from "./working_copy.js";

/** Milliseconds between two looks at the shelf, and between two tries of a save. */
const lookInterval = 2000;

export class Storage {
  projects = [];
  pictures = [];

  #shelf;
  #disk;
  #page;
  #copy = null;
  /** The version that was last put into a folder, until that is followed. */
  #fetched = null;
  #fetches = 0;
  #listFailure = "";
  /** Null for one that is on its way. */
  #pictureBytes = new Map();

  constructor(shelf, disk, page) {
    this.#shelf = shelf;
    this.#disk = disk;
    this.#page = page;
    disk.onChange = (path) => this.#copy && path.startsWith(`${this.#copy.folder}/`) && this.#copy.noteWrite();
    // A server reads every project to list them, so the start page asks only when the user comes back to it.
    setInterval(() => this.#copy ? this.#copy.sync() : this.#listFailure && this.refresh(), lookInterval);
    window.addEventListener("focus", () => this.refresh());
  }

  get isServer() {
    return this.#shelf.isServer;
  }

  get isPending() {
    return this.#copy?.isPending ?? false;
  }

  get failure() {
    return this.#copy?.failure ?? this.#listFailure;
  }

  async refresh() {
    try {
      const projects = await this.#shelf.list();
      projects.sort((one, other) => other.updatedAt.localeCompare(one.updatedAt));
      this.projects = projects.map(({ id, name, updatedAt }) => ({
        folder: this.#copy?.id === id ? this.#copy.folder : Disk.folderOf(id), name, note: savedAt(updatedAt),
      }));
      this.#listFailure = "";
    } catch (error) {
      this.#listFailure = error.message;
    }
    this.#page.changed();
  }

  async fetch(request, folder) {
    const ticket = ++this.#fetches;
    try {
      const version = await this.#shelf.get(folder.slice(Disk.folderOf("").length), new Map());
      // The user may have gone on to another one.
      if (ticket === this.#fetches) {
        this.#disk.removeFolder(folder);
        version.files.forEach((bytes, path) => this.#disk.write(`${folder}/${path}`, bytes));
        this.#fetched = { folder, version };
        this.#page.answer(request, [folder]);
      }
    } catch (error) {
      this.#page.answer(request, [], `The project cannot be opened: ${error.message}`);
      this.refresh();
    }
  }

  follow(folder) {
    this.#drop();
    if (folder) {
      ++this.#fetches;
      const base = this.#fetched?.folder === folder ? this.#fetched.version : null;
      this.#copy = new WorkingCopy(folder, base, this.#shelf, this.#disk, this.#page);
    }
    this.#fetched = null;
    this.refresh();
  }

  async remove() {
    const copy = this.#copy;
    await this.#drop();
    try {
      await (copy.id !== null && this.#shelf.remove(copy.id));
    } catch (error) {
      this.#page.answer(-1, [], `The project was not deleted: ${error.message}`);
    }
    this.refresh();
  }

  async lookForPictures() {
    const pictures = await this.#shelf.pictures().catch(() => this.pictures);
    this.pictures = pictures.sort((one, other) => other.updatedAt.localeCompare(one.updatedAt));
    // Those that did not come get another chance.
    this.#pictureBytes.forEach((bytes, file) => bytes || this.#pictureBytes.delete(file));
    this.#page.changed();
  }

  picture(file) {
    if (!this.#pictureBytes.has(file)) {
      this.#pictureBytes.set(file, null);
      this.#shelf.picture(file).then((bytes) => {
        this.#pictureBytes.set(file, bytes);
        this.#page.changed();
      }, () => {});
    }
    return this.#pictureBytes.get(file) ?? "";
  }

  /** If it fails, the picture is still there to be seen. */
  async removePicture(file) {
    await this.#shelf.removePicture(file).catch(() => {});
    await this.lookForPictures();
  }

  #drop() {
    const copy = this.#copy;
    this.#copy = null;
    this.#page.address.showProject(null);
    if (copy) {
      this.#disk.removeFolder(copy.folder);
    }
    return copy?.close();
  }
}

/** In Latin letters and digits, which the editor's fonts have. */
function savedAt(time) {
  return `Saved ${new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}`;
}
