// The editor's file system, which lies in memory and ends with the page. A folder's files are a Map from path to bytes.
import { memory } from "./address.js";

const preferences = "/settings/preferences.json";

export function isSame(one, other) {
  return one === other ||
    (one !== undefined && one.length === other?.length && one.every((byte, index) => byte === other[index]));
}

/** Those that only one of the two has, or that differ. */
export function differingPaths(one, other) {
  return [...new Set([...one.keys(), ...other.keys()])].filter((path) => !isSame(one.get(path), other.get(path)));
}

export class Disk {
  /** Is told the path of each file that is replaced or removed. */
  onChange = () => {};

  #fs;
  /** By inode, so that a file which has not changed gives the very same bytes again. */
  #known = new Map();
  #arrivals = 0;

  /** As src/editor/web/page_editor.cpp has it. */
  static folderOf(id) {
    return `/Pinwheel/${id}`;
  }

  constructor(fs) {
    this.#fs = fs;
    this.write(preferences, memory.get("preferences") ?? "{}");
    // The editor writes no file in its place: it writes beside it, and renames.
    const { rename, unlink } = fs;
    fs.rename = (from, to) => {
      rename(from, to);
      if (to === preferences) {
        memory.set("preferences", this.readText(to));
      }
      this.onChange(to);
    };
    fs.unlink = (path) => {
      unlink(path);
      this.onChange(path);
    };
  }

  readText(path) {
    return path && this.#exists(path) ? this.#fs.readFile(path, { encoding: "utf8" }) : null;
  }

  /** Without the hidden ones. */
  readFolder(folder) {
    const files = new Map();
    const known = new Map();
    for (const path of this.#pathsIn(folder, false)) {
      const { ino } = this.#fs.stat(path);
      known.set(ino, this.#known.get(ino) ?? this.#fs.readFile(path));
      files.set(path.slice(folder.length + 1), known.get(ino));
    }
    this.#known = known;
    return files;
  }

  /** With no bytes, it removes the file. */
  write(path, bytes) {
    if (this.#exists(path)) {
      this.#fs.unlink(path);
    }
    if (bytes !== undefined) {
      this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#fs.writeFile(path, bytes);
    }
  }

  removeFolder(folder) {
    for (const path of this.#exists(folder) ? [...this.#pathsIn(folder, true), folder] : []) {
      this.#fs[this.#isFolder(path) ? "rmdir" : "unlink"](path);
    }
  }

  /** Gives `use` the paths of a user's files. They stay until the next ones arrive. */
  async receive(files, use) {
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    this.removeFolder("/tmp/received");
    this.#arrivals++;
    use(files.map((file, index) => {
      // They share a folder, where a map finds its pictures, unless two have one name.
      const name = file.name.replaceAll("/", "-");
      const shared = `/tmp/received/${this.#arrivals}/${name}`;
      const path = this.#exists(shared) ? `/tmp/received/${this.#arrivals}-${index}/${name}` : shared;
      this.write(path, new Uint8Array(contents[index]));
      return path;
    }));
  }

  #exists(path) {
    return this.#fs.analyzePath(path).exists;
  }

  #isFolder(path) {
    return this.#fs.isDir(this.#fs.stat(path).mode);
  }

  /** With `everything`, hidden files too, and each folder after what it holds. */
  *#pathsIn(folder, everything) {
    for (const name of this.#fs.readdir(folder)) {
      const path = `${folder}/${name}`;
      if (name === "." || name === ".." || (name.startsWith(".") && !everything)) {
        continue;
      }
      if (this.#isFolder(path)) {
        yield* this.#pathsIn(path, everything);
      }
      if (everything || !this.#isFolder(path)) {
        yield path;
      }
    }
  }
}
