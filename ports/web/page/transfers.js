// Files and text on their way in and out: opening, dropping, pasting, copying, saving, printing.
const FOLDER = "/opened";
const LARGEST_FILE = 256 << 20; // The game's own limit.
const ADDRESS_LIFE_MS = 600_000;

function addressOf(name, bytes) {
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const address = URL.createObjectURL(new Blob([bytes], { type }));
  setTimeout(() => URL.revokeObjectURL(address), ADDRESS_LIFE_MS);
  return address;
}

// The children's files among what was dropped, and in its folders to this depth.
async function profilesIn(entries, levels) {
  const files = [];
  for (const entry of entries) {
    if (entry.isFile && entry.name.includes(".profiles"))
      files.push(await new Promise((take, refuse) => entry.file(take, refuse)));
    if (!entry.isDirectory || levels === 0) continue;
    const reader = entry.createReader();
    const readSome = () => new Promise((take) => reader.readEntries(take, () => take([])));
    for (let some = await readSome(); some.length > 0; some = await readSome())
      files.push(...(await profilesIn(some, levels - 1)));
  }
  return files;
}

export class Transfers {
  #files;
  #tell;
  #paths = [];
  #chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });

  constructor(files, tell) {
    this.#files = files;
    this.#tell = tell;
    this.#chooser.addEventListener("change", async () => {
      const paths = await this.#bringIn(this.#chooser.files);
      if (paths.length === 1) tell("takeChosenFile", paths[0]);
      if (paths.length > 1) tell("drop", paths);
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  askForFile() {
    this.#chooser.value = ""; // Or the same file again would be no change.
    this.#chooser.click();
  }

  async askToPaste() {
    try {
      const text = await navigator.clipboard.readText();
      if (text) this.#tell("paste", text);
    } catch {
      this.#tell("tellOfFailed", "clipboard");
    }
  }

  // A page from a server without HTTPS has only the old way.
  copy(text) {
    const failed = () => this.#tell("tellOfFailed", "clipboard");
    if (navigator.clipboard) return void navigator.clipboard.writeText(text).catch(failed);
    document.oncopy = (event) => {
      event.preventDefault();
      event.clipboardData.setData("text/plain", text);
    };
    if (!document.execCommand("copy")) queueMicrotask(failed);
    document.oncopy = null;
  }

  download(name, bytes) {
    const link = document.createElement("a");
    Object.assign(link, { href: addressOf(name, bytes), download: name }).click();
  }

  // The browser's own viewer prints it.
  print(name, bytes) {
    const isShown = navigator.pdfViewerEnabled !== false && open(addressOf(name, bytes));
    if (!isShown) this.download(name, bytes);
  }

  async #receive(event, data) {
    event.preventDefault();
    const text = data.getData("text/plain");
    if (data.files.length > 0 && !text) {
      // Both lists are emptied once this handler waits.
      const files = [...data.files];
      const entries = [...data.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
      const hasFolder = entries.some((entry) => entry.isDirectory);
      const paths = await this.#bringIn(hasFolder ? await profilesIn(entries, 3) : files);
      // The game says what a folder lacks, so it is shown an empty one.
      if (hasFolder) this.#files.mkdirTree(`${FOLDER}/empty`);
      this.#tell("drop", hasFolder ? [...paths, `${FOLDER}/empty`] : paths);
    } else if (text) {
      this.#tell("paste", text);
    }
  }

  // Into the game's memory, in place of those before. Each has a folder, as names may be the same.
  async #bringIn(list) {
    const chosen = [...list];
    for (const path of this.#paths.splice(0)) this.#files.unlink(path);
    try {
      for (const [index, file] of chosen.entries()) {
        if (file.size > LARGEST_FILE) throw new RangeError();
        const bytes = new Uint8Array(await file.arrayBuffer());
        const path = `${FOLDER}/${index}/${file.name}`;
        this.#files.mkdirTree(`${FOLDER}/${index}`);
        this.#files.writeFile(path, bytes, { canOwn: true });
        this.#paths.push(path);
      }
    } catch {
      this.#tell("tellOfFailed", "file");
      return [];
    }
    return this.#paths;
  }
}
