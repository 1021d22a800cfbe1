// Keeps the game's data folder, which is only in memory, in IndexedDB.
//
// That holds a copy of the database, and each change since as a record of its own. A tab only ever
// adds records, so two tabs cannot undo each other. The game takes them in as waiting files, and
// taking one twice does no harm. Now and then a tab folds those that it has into the copy, unless
// another has replaced the copy meanwhile.
const FOLDER = "/data";
const DATABASE = `${FOLDER}/progress.db`;
const RETRY_MS = 2000;
const MOST_UNFOLDED = 200;

const uniqueName = () => [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))].join("-");

function connect(onEmpty) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("wallfit", 1);
    request.onupgradeneeded = () => {
      for (const name of ["changes", "copy"]) request.result.createObjectStore(name);
      onEmpty();
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  #tell;
  #files;
  #connection = null;
  #otherTabs = new BroadcastChannel("wallfit");
  #copyName = null; // Of the copy that this tab's database grew from.
  #taken = new Set(); // The stored records that this tab has.
  #unsaved = new Map();
  #state = "saved";
  #isStarted = false;
  #isLoaded = false;
  #wasCleared = false; // Under this tab, which then holds all that there is.
  #folding = Promise.resolve();
  #willRetry = false;
  #isProtected = null;
  #hasWarned = false;

  constructor(tell) {
    this.#tell = tell;
    addEventListener("beforeunload", (event) => {
      if (!this.isSaved && this.#state !== "saved") event.preventDefault();
    });
  }

  get isSaved() {
    return this.#unsaved.size === 0 && !this.#wasCleared;
  }

  // Before the game starts.
  async load(files) {
    this.#files = files;
    files.mkdir(FOLDER);
    this.#otherTabs.onmessage = ({ data }) => this.#hear(data);
    // Safari sometimes fails a first try.
    for (let tries = 0; tries < 3 && !this.#isLoaded; ++tries) {
      await this.#read().catch(() => new Promise((resolve) => setTimeout(resolve, 200)));
    }
    if (!this.#isLoaded) this.#state = "refused";
  }

  async #read() {
    const [copy, keys, records] = await this.#transact("readonly", (changes, copies) => [
      copies.get("latest"),
      changes.getAllKeys(),
      changes.getAll(),
    ]);
    this.#copyName = copy.result?.name;
    if (copy.result) this.#files.writeFile(DATABASE, copy.result.bytes);
    keys.result.forEach((key, index) => this.#take(key, records.result[index]));
    this.#isLoaded = true;
  }

  // Another tab has stored a record, or made a copy of nothing but what this one has too.
  #hear({ key, bytes, folded }) {
    if (!folded) {
      this.#take(key, bytes);
      this.#tell("takeWaitingFiles");
    } else if (
      folded.from === this.#copyName &&
      folded.keys.every((each) => this.#taken.has(each))
    ) {
      this.#copyName = folded.name;
      for (const each of folded.keys) this.#taken.delete(each);
    }
  }

  // Once the game has started.
  start() {
    this.#isStarted = true;
    if (this.#state !== "saved") this.#tell("tellOfStorage", this.#state);
    this.#fold();
  }

  // A deleted child must leave the older records too, so that is folded in at once.
  async keep(bytes, deletes) {
    const key = uniqueName();
    this.#unsaved.set(key, bytes);
    // As on the desktop, each move that finds no room is told of, since the next move hides that.
    const wasFull = this.#state === "full";
    await this.#save([key]);
    if (wasFull && this.#state === "full") this.#tell("tellOfStorage", "full");
    if (deletes || this.#taken.size > MOST_UNFOLDED) this.#fold();
    this.#askForProtection();
  }

  // It is no matter for a child, and a grown-up is told once a visit.
  async warnIfUnprotected() {
    if (this.#hasWarned || this.#state !== "saved") return;
    this.#hasWarned = true;
    if (!(await this.#askForProtection())) this.#tell("tellOfStorage", "unprotected");
  }

  #askForProtection() {
    return (this.#isProtected ??= navigator.storage?.persist?.().catch(() => false));
  }

  #take(key, bytes) {
    this.#files.writeFile(`${FOLDER}/waiting-${key}.profiles`, bytes);
    this.#taken.add(key);
  }

  async #save(keys) {
    const records = keys.map((key) => ({ key, bytes: this.#unsaved.get(key) }));
    try {
      await this.#transact("readwrite", (changes) => {
        for (const { key, bytes } of records) changes.put(bytes, key);
        changes.transaction.commit(); // It then goes ahead even if the tab is closed.
      });
    } catch (error) {
      this.#report(error?.name === "QuotaExceededError" ? "full" : "refused");
      if (this.#willRetry) return;
      this.#willRetry = true;
      setTimeout(() => {
        this.#willRetry = false;
        this.#save([...this.#unsaved.keys()]);
      }, RETRY_MS);
      return;
    }
    for (const record of records) {
      this.#unsaved.delete(record.key);
      this.#taken.add(record.key);
      this.#otherTabs.postMessage(record);
    }
    if (this.#wasCleared) await this.#fold();
    // A tab that could not read what was stored must not look as if all were well.
    if (this.isSaved && this.#isLoaded) this.#report("saved");
  }

  #report(state) {
    if (state !== this.#state && this.#isStarted) this.#tell("tellOfStorage", state);
    this.#state = state;
  }

  #fold() {
    return (this.#folding = this.#folding.then(() => this.#foldNow()).catch(() => {}));
  }

  // Not while a record is waiting, as one from a later release would, nor after any damage. If it
  // fails, the records are still there.
  async #foldNow() {
    const isWhole = !this.#files.readdir(FOLDER).some((name) => /^waiting|damaged/.test(name));
    if (this.#taken.size === 0 || !isWhole) return;
    const folded = { from: this.#copyName, name: uniqueName(), keys: [...this.#taken] };
    const bytes = this.#files.readFile(DATABASE);
    let isOvertaken = false;
    await this.#transact("readwrite", (changes, copies) => {
      copies.get("latest").onsuccess = ({ target: { result } }) => {
        isOvertaken = result !== undefined && result.name !== folded.from;
        if (isOvertaken) return;
        copies.put({ name: folded.name, bytes }, "latest");
        for (const key of folded.keys) changes.delete(key);
      };
    });
    this.#wasCleared = false;
    for (const key of folded.keys) this.#taken.delete(key);
    if (isOvertaken) return;
    this.#copyName = folded.name;
    this.#otherTabs.postMessage({ folded });
  }

  // Gives what `work` returns, once all that it asked for is on the disk.
  async #transact(mode, work) {
    try {
      this.#connection ??= await connect(() => (this.#wasCleared = this.#isStarted));
      const stores = ["changes", "copy"];
      const transaction = this.#connection.transaction(stores, mode, { durability: "strict" });
      const requests = work(...stores.map((name) => transaction.objectStore(name)));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(requests);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      this.#connection?.close(); // It may have been lost, as when the site's data is cleared.
      this.#connection = null;
      throw error;
    }
  }
}
